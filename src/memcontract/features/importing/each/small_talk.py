"""Tells the conversations in which there is plainly nothing to remember."""

import re

from ..incident import Incident

_PLEASANTRY = re.compile(
    r"(?:hi|hello|hey|hiya|yo|there|again|good (?:morning|afternoon|evening|night|day)|how are you(?: doing| today)?"
    r"|what s up|any(?:one|body)|are you|thanks?(?: you)?|thx|a lot|(?:so|very) much|ok(?:ay)?|cool|great|bye|goodbye"
    r"|see you|help|test(?:ing)?|ping|start|hallo|danke|hola|gracias|bonjour|salut|merci|ciao|olá|привет|你好|谢谢"
    r"|こんにちは)(?: |$)"
)


def is_small_talk(incident: Incident) -> bool:
    """Questions are not: "Where can I buy insulin?" tells much. Nor is a greeting that a tool answers."""
    if any(entry.role == "tool" for entry in incident.entries()):
        return False
    return not any(_PLEASANTRY.sub("", " ".join(re.findall(r"\w+", text.casefold()))) for text in incident.user_texts)
