"""What the detectors of numbers share."""

import re

GAP = " \u00a0\u202f\u2010-\u2013-"
OTHER_NUMBER_WORD = re.compile(
    r"(?<![a-z])(?:order|invoice|ticket|tracking|serial|isbn|sku|ref|reference|id|case|part|zip)(?![a-z])"
    r"(?: number| no\.?| is|\W){0,4}$",
    re.I,
)


def digits(text: str) -> str:
    return "".join(str(int(digit)) for digit in re.findall(r"\d", text))


def words_before(text: str, start: int) -> str:
    return text[max(0, start - 45) : start]
