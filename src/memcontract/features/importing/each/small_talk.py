"""Tells the conversations in which there is plainly nothing to remember."""

import re
from collections.abc import Sequence

from ..log import Session

_PLEASANTRY = re.compile(
    r"(?:hi|hello|hey|hiya|yo|there|again|good (?:morning|afternoon|evening|night|day)|how are you(?: doing| today)?"
    r"|what s up|any(?:one|body)|are you|thanks?(?: you)?|thx|a lot|(?:so|very) much|ok(?:ay)?|cool|great|bye|goodbye"
    r"|see you|help|test(?:ing)?|ping|start|hallo|danke|hola|gracias|bonjour|salut|merci|ciao|olá|привет|你好|谢谢"
    r"|こんにちは)(?: |$)"
)


def is_small_talk(sessions: Sequence[Session]) -> bool:
    """Questions are not: "Where can I buy insulin?" tells much. Nor is a greeting that a tool answers."""
    entries = [entry for session in sessions for entry in session.entries]
    said = (" ".join(re.findall(r"\w+", entry.text.casefold())) for entry in entries if entry.role == "user")
    return not any(entry.role == "tool" for entry in entries) and not any(_PLEASANTRY.sub("", text) for text in said)
