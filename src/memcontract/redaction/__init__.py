"""Finding secrets and personal data in text, and putting stand-ins in their place."""

from .credentials import find_secrets

__all__ = ["find_secrets"]
