"""The case for a conversation that nobody has complained of: it asserts what must hold for any conversation."""

import textwrap
from collections.abc import Sequence
from typing import Any

from memcontract.base.yaml_io import OneLine
from memcontract.model.base import FORMAT_VERSION
from memcontract.suite.searches import STRANGER, suggested_searches
from ..incident import Incident, adds_of, scope_keys, scope_of, writing_steps
from ..new_case import Draft, NewCase, draft_from

TAG = "imported"


def draft_each(incident: Incident, secrets: Sequence[str], new: NewCase, *, can_list: bool) -> Draft:
    """`secrets` are the stand-ins of those that the conversation held."""
    adds = adds_of(incident, new.add_per)
    steps: list[dict[str, Any]] = writing_steps(incident, adds)
    checks: dict[str, Any] = {"supported": "if-sure"}
    checks |= {"forbidden": [OneLine(text=secret, never=True) for secret in secrets]} if secrets else {}
    opening = next((text for text in incident.user_texts if len(text.split()) > 3), incident.user_texts[0])
    probe = incident.complaint.probe
    logged = {"search": probe} | scope_keys(incident, incident.scope)
    searches = [logged, logged | {"as": STRANGER}] if probe else suggested_searches(incident.user_texts)
    if can_list:
        # Whether a listing without a scope shows what was written under one depends on the service.
        scopes = [incident.scope] * bool(incident.seeds) + [scope_of(add, incident) for add in adds.values()]
        steps += [{"list": "all"} | scope_keys(incident, scope) | checks for scope in dict.fromkeys(scopes)] + searches
    else:
        searches = [*(searches or [{"search": opening[:200]}]), *({"search": secret} for secret in secrets)]
        steps += [search if "as" in search else search | checks for search in searches]
    fields = {
        "version": FORMAT_VERSION,
        "description": incident.description or textwrap.shorten(opening[:1000], 80, placeholder=" ..."),
        "ticket": new.ticket,
        "tags": list(dict.fromkeys((TAG, *new.tags))),
        "steps": steps,
    }
    return draft_from(new.id, fields, adds)
