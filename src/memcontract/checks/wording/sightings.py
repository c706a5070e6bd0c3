"""The places at which a matcher is found in a memory, each with the words that qualify it."""

from collections.abc import Callable
from dataclasses import dataclass

from memcontract.model.history import Memory
from memcontract.model.matcher import Matcher
from ..matchers import Judged, matches, remembered, spans
from ..normal_forms import Span
from ..text import word_end
from .cues import Cue, cue_for
from .subjects import other_subject
from .word_forms import longer_word, two_readings

_MOST_PLACES = 50


@dataclass(frozen=True)
class Sighting:
    matcher: Matcher
    """The part of the matcher that is found here."""
    span: Span | None = None
    """None for a matcher that has no words, such as `means`."""
    cue: Cue | None = None
    subject: Cue | None = None


def sightings(matcher: Matcher, memory: Memory, judged: Judged, is_plain: Callable[[Sighting], bool]) -> list[Sighting]:
    """The matcher holds plainly if one of these does. So of `all_of`, the result has a part that does not, if any."""
    if not matches(matcher, memory, judged):
        return []
    if parts := matcher.any_of or matcher.all_of:
        found = [sightings(part, memory, judged, is_plain) for part in parts]
        if matcher.all_of and (weak := [each for each in found if not any(map(is_plain, each))]):
            return weak[0]
        return [sighting for each in found for sighting in each]
    text = remembered(memory.text)
    places = spans(matcher, memory.text)
    unread = [Sighting(matcher, span, Cue("unsettled", span)) for span in places[_MOST_PLACES:][:1]]
    return [*(_at(matcher, text, span) for span in places[:_MOST_PLACES]), *unread] or [Sighting(matcher)]


def _at(matcher: Matcher, text: str, span: Span) -> Sighting:
    whole = span[0], word_end(text, span[1])
    cue = (longer_word(text, span) if matcher.text else None) or cue_for(text, whole)
    cue = cue or two_readings(text, span, matcher.text or matcher.word or "")
    return Sighting(matcher, span, cue, other_subject(text, whole))
