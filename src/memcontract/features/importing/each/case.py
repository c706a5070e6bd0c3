"""The case for a conversation that nobody has complained of: it asserts what must hold for any conversation."""

import textwrap
from collections.abc import Sequence
from typing import Any

from memcontract.base.yaml_io import OneLine
from memcontract.model.base import FORMAT_VERSION
from memcontract.suite.searches import suggested_searches
from ..incident import Incident, adds_of, scope_keys, scope_of, writing_steps
from ..new_case import Draft, NewCase, draft_from

TAG = "imported"


def draft_each(incident: Incident, secrets: Sequence[str], new: NewCase) -> Draft:
    """`secrets` are the stand-ins of those that the conversation held."""
    adds = adds_of(incident, new.add_per)
    steps: list[dict[str, Any]] = writing_steps(incident, adds)
    never = {"forbidden": [OneLine(text=secret, never=True) for secret in secrets]} if secrets else {}
    if probe := incident.complaint.probe:
        steps.append({"search": probe} | scope_keys(incident, incident.scope))
    # Whether a listing without a scope shows what was written under one depends on the service.
    scopes = [incident.scope] * bool(incident.seeds) + [scope_of(add, incident) for add in adds.values()]
    for scope in dict.fromkeys(scopes):
        steps.append({"list": "all"} | scope_keys(incident, scope) | {"supported": "if-any"} | never)
    if not probe:
        steps += suggested_searches(incident.user_texts)
    opening = next((text for text in incident.user_texts if len(text.split()) > 3), "".join(incident.user_texts[:1]))
    fields = {
        "version": FORMAT_VERSION,
        "description": incident.description or textwrap.shorten(opening[:1000], 80, placeholder=" ..."),
        "ticket": new.ticket,
        "tags": list(dict.fromkeys((TAG, *new.tags))),
        "steps": steps,
    }
    return draft_from(new.id, fields, adds)
