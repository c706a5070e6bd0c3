"""The case for a conversation that nobody has complained of: it asserts what must hold for any conversation."""

import textwrap
from collections.abc import Sequence

from memcontract.base.yaml_io import OneLine
from memcontract.model.base import FORMAT_VERSION
from ..incident import Incident, adds_of, writing_steps
from ..new_case import Draft, NewCase, draft_from

TAG = "imported"


def draft_each(incident: Incident, secrets: Sequence[str], new: NewCase) -> Draft:
    """`secrets` are the stand-ins of those that the conversation held."""
    adds = adds_of(incident, new.add_per)
    steps = writing_steps(incident, adds)
    if incident.complaint.probe:
        steps.append({"search": incident.complaint.probe})
    never = {"forbidden": [OneLine(text=secret, never=True) for secret in secrets]} if secrets else {}
    steps.append({"list": "all", "supported": True} | never)
    opening = next((text for text in incident.user_texts if len(text.split()) > 3), "".join(incident.user_texts[:1]))
    fields = {
        "version": FORMAT_VERSION,
        "description": incident.description or textwrap.shorten(opening[:1000], 80, placeholder=" ..."),
        "ticket": new.ticket,
        "tags": list(dict.fromkeys((TAG, *new.tags))),
        "steps": steps,
    }
    return draft_from(new.id, fields, adds)
