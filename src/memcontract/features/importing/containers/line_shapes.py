"""What the lines of a pasted chat look like."""

import re

DAY = r"\d{1,4}[./-]\d\d?[./-]\d{1,4}|(?:[A-Z][a-z]{2,8}\.?\s\d\d?,?|\d\d?\s[A-Z][a-z]{2,8})\s\d{4}"
HOUR = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?:\s?[AaPp][Mm]\b)?(?:Z|\s?[+-]\d\d:?\d\d|\s(?:UTC|GMT|[A-Z]{1,2}[SD]?T)\b)?"
TIME = rf"(?:(?:{DAY})(?:(?:T|,?\s(?:at\s)?){HOUR})?|{HOUR})"
_LABEL = r"[^\W\d_][\w.'’-]{0,24}(?:\s[\w.'’-]{1,24}){0,2}?"
SPEAKER = re.compile(
    rf"[\s\u200b-\u200f]*(?P<marker>(?:>\s*)+|[-*•]\s+|\d+[.)]\s+|\#{{1,6}}\s*)?(?:[\[(]?(?P<stamp>{TIME})[\])]?[\s|:–-]*)?"
    rf"(?:[\u2600-\u27bf\U0001f300-\U0001faff][\ufe0f]?\s*)?(?P<bold>\*\*|__|\*)?(?P<bracket>[\[<])?(?P<label>{_LABEL})"
    rf"(?:\ssaid)?(?(bracket)[\]>])(?:\*\*|__|\*)?(?:\s*[\[(](?P<aside>[^\])]{{1,40}})[\])])?(?:\*\*|__|\*)?"
    rf"(?:(?P<colon>\s*(?:[:：](?!//)|>(?=\s))|(?P<dash>\s[-–—](?=\s)))"
    rf"(?(bold)(?:\*\*|__|\*(?=\s))?)|(?(bracket)|\s*$))\s*(?P<text>.*)",
)
BREAK = re.compile(
    rf"[\s#*=_~\[-]*(?:(?:new|next) (?:session|conversation|chat)|(?:session|conversation) #?\d+)"
    rf"[\s:,(–-]*(?P<stamp>{TIME})?[\s)\]*=_~:-]*",
    re.I,
)
DAY_LINE = re.compile(rf"[\s#*=_\[-]*(?:Date: *)?(?P<day>{DAY})[\s\]*=_-]*")
RULE = re.compile(r"\s*(?:-{3,}|={3,}|\*{3,}|_{3,})\s*")
HEADINGS = re.compile(
    r"(?:note|nb|ps|example|eg|tip|hint|warning|error|important|step|option|reason|result|summary|source|pro|con|date"
    r"|time|name|address|email|phone|subject|to|from|total|price|status|title|url|link|input|output|why|day|item)s?\d*"
)
ALSO_HEADINGS = ("q", "a", "question", "answer", "model", "contact", "support", "function", "observation", "me", "you")
RUN_TOGETHER = re.compile(r"(?:\s|\\n)(?:Assistant|Agent|AI|Bot): ")
