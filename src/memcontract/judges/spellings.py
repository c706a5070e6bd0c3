"""An entailment model takes `€65` and "65 euros", or `19:00` and "7pm", for different values."""

import re

from memcontract.checks.normal_forms import VALUES, in_original, normalise
from memcontract.checks.text import find

_MONEY_OR_TIME = re.compile(r"\bt\d{4}t\b|[\d.]+ (?:[€$£¥₹₩₽]|chf|cny|cad|aud|brl|pln)_")
"""As they stand in the `VALUES` form."""
_EITHER_HALF_OF_THE_DAY = re.compile(r"(?:[1-9]|1[012])(?::\d\d| o['’]clock| Uhr)")


def in_spelling_of(claim: str, text: str) -> str:
    """The text, with each sum of money and time of day that the claim also names spelt as the claim spells it."""
    values = [match.span() for match in _MONEY_OR_TIME.finditer(normalise(claim, VALUES))]
    for spelling in dict.fromkeys(claim[start:end] for start, end in in_original(claim, VALUES, values)):
        for start, end in reversed(find(text, spelling)):
            if not (_EITHER_HALF_OF_THE_DAY.fullmatch(text, start, end) or text.startswith(spelling, start)):
                text = f"{text[:start]}{spelling}{text[end:]}"
    return text
