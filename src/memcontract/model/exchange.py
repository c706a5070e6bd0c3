"""The seam between the replay's HTTP transport and whatever records or plays it."""

from collections.abc import Callable
from typing import Protocol

import httpx

OFFLINE_URL = "http://service.invalid"
"""Stands for `base_url` in recorded HTTP."""


class HttpCassette(Protocol):
    """Records one sample's requests, or answers them from a recording."""

    def handle(
        self, step: str, request: httpx.Request, send: Callable[[httpx.Request], httpx.Response]
    ) -> httpx.Response:
        """The reply to a request made during `step`. `send` reaches the real service."""
