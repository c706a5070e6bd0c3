"""The secrets in a suite's files, for `lint`: what `import` would have replaced, apart from its stand-ins."""

from collections.abc import Iterator

from memcontract.base.errors import KeyPath, Location, Problem
from memcontract.base.yaml_io import locate
from memcontract.model.transcript import Transcript
from .credentials import find_answers, find_secrets, without_made_up_numbers
from .exchanges import Said, questions
from .numbers import digits
from .phones import find_phones, is_in_service_range
from .spans import Span
from .stand_ins import MARK

_EXEMPTION = f"# {MARK}"


def secrets_in(text: str, file: str, transcript: Transcript | None = None) -> Iterator[Problem]:
    """The text has comments and keys. The `transcript` read from it has replies, and texts free of YAML's escapes."""
    spans = _sensitive(text)
    found = {(text.count("\n", 0, span.start) + 1, span.kind) for span in spans}
    seen = {text[span.start : span.end] for span in spans}
    for path, kind, value in _in_messages(transcript) if transcript else ():
        if value not in seen:
            seen.add(value)
            # A conversation is a list of messages, or has one under `messages`.
            places = (path, (*path[:2], "messages", path[2]))
            found.add((max(locate(text, file, place).line or 1 for place in places), kind))
    lines = text.split("\n")
    for line, kind in sorted(found):
        if not lines[line - 1].rstrip().endswith(_EXEMPTION):
            what, revoke = (
                ("a real phone number", "") if kind == "phone number" else (f"a secret ({kind})", ", and revoke it")
            )
            remedy = f"Replace it with a stand-in{revoke}. If it is made up, end the line with `{_EXEMPTION}`."
            yield Problem(f"this looks like {what}", remedy, Location(file, line))


def _in_messages(transcript: Transcript) -> Iterator[tuple[KeyPath, str, str]]:
    """A question may end one conversation, and its reply begin the next, since `import` cuts a chat into turns."""
    places = [
        (("conversations", name, index), Said(message.role, message.name, message.content))
        for name, conversation in transcript.conversations.items()
        for index, message in enumerate(conversation.messages)
    ]
    for (path, said), question in zip(places, questions(said for _, said in places), strict=True):
        answers = without_made_up_numbers(find_answers(question, said.text), said.text)
        for span in (*_sensitive(said.text), *answers):
            yield path, span.kind, said.text[span.start : span.end]


def _sensitive(text: str) -> list[Span]:
    return [*find_secrets(text), *(span for span in find_phones(text) if _is_real(text[span.start : span.end]))]


def _is_real(phone: str) -> bool:
    return digits(phone)[-7:-2] != "55501" and is_in_service_range(phone)  # 555-01xx is set aside for fiction
