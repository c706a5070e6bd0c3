"""The messages that make a case's expectations fair. Without them it would fail even on a service that works."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from memcontract.base.errors import NoVerdict, UsageError
from memcontract.checks.matchers import matches
from memcontract.checks.text import contains, words
from memcontract.checks.writes import OperationBounds
from memcontract.model.case import Action, Case
from memcontract.model.history import Memory
from memcontract.model.matcher import Matcher
from memcontract.model.step import Step
from memcontract.model.visibility import may_see
from memcontract.reduction.subset import Items, Symptom

_NAME_IT = "Name the message that must stay with --keep TEXT."
_SENTENCE = re.compile(r"[^.!?\n]+(?:\.(?=\d)[^.!?\n]+)*[.!?]*")
_SHORTEST_TELLING_WORD = 4


@dataclass(frozen=True)
class _Said:
    item: tuple[str, int]
    role: str
    text: str


@dataclass
class Evidence:
    needs: list[tuple[Items, int]] = field(default_factory=list)
    """Sets of messages, and how many of each must stay."""
    guesses: list[str] = field(default_factory=list)
    """Where no message had the very words, so that the nearest was kept."""

    def holds_in(self, kept: Items) -> bool:
        return all(len(among & kept) >= least for among, least in self.needs)

    def need(self, among: Iterable[_Said], least: int = 1) -> None:
        if items := frozenset(said.item for said in among):
            self.needs.append((items, min(least, len(items))))


def evidence_for(case: Case, symptoms: frozenset[Symptom], keep: Iterable[str] = ()) -> Evidence:
    """`keep` are phrases whose messages the user wants to stay."""
    evidence, keep = Evidence(), tuple(keep)
    everything = [said for action in case.actions for said in _sent_by(case, action)]
    for phrase in keep:
        holding = [said for said in everything if contains(said.text, phrase)]
        if not holding and not any(contains(text, phrase) for text in _stored_by(case.actions)):
            raise UsageError(f"no message or seed of this case holds `{phrase}`", "Copy a few words from one.")
        evidence.need(_most_direct(holding, None) if holding else (), len(holding))
    for index, action in enumerate(case.actions):
        kinds = kinds_at(action, symptoms)
        if kinds or has_control(action.step):
            earlier = [each for each in case.actions[: index + 1] if may_see(action.place, each.place)]
            _StepEvidence(case, action, earlier, evidence, trusted=bool(keep)).gather(kinds)
            evidence.need(_sent_by(case, action))
    return evidence


def kinds_at(action: Action, symptoms: frozenset[Symptom]) -> set[str]:
    return {kind for kind, path in symptoms if path[: len(action.path)] == action.path}


def has_control(step: Step) -> bool:
    return any(getattr(matcher, "control", False) for matcher in step.matchers())


def wanted_by(step: Step) -> list[Matcher]:
    """What some memory must match."""
    wanted: list[Matcher] = [*getattr(step, "must_include", ()), *(getattr(step, "relevant", None) or ())]
    wanted += [matcher for each in _bounds_of(step).values() for matcher in each.must_include]
    wanted += (getattr(step, "ranks_above", None) or ())[:1]
    wanted += [correction.new for correction in getattr(step, "corrected", ())]
    return wanted + ([step.selects] if step.selects else [])


def forbidden_by(step: Step) -> list[Matcher]:
    forbidden = [matcher for each in (step, *_bounds_of(step).values()) for matcher in getattr(each, "forbidden", ())]
    return forbidden + [correction.old for correction in getattr(step, "corrected", ())]


def _stored_by(actions: Iterable[Action]) -> list[str]:
    texts = (text for each in actions for text in (each.step.new_text, *(seed.text for seed in each.step.seeds)))
    return list(filter(None, texts))


class _StepEvidence:
    def __init__(self, case: Case, action: Action, earlier: list[Action], evidence: Evidence, trusted: bool) -> None:
        self._action, self._evidence, self._trusted = action, evidence, trusted
        self._said = [said for each in earlier for said in _sent_by(case, each)]
        self._own = list(_sent_by(case, action))
        self._seeds = _stored_by(earlier)

    def gather(self, kinds: set[str]) -> None:
        step = self._action.step
        wanted, forbidden = wanted_by(step), forbidden_by(step)
        # What is forbidden although the user said it was taken back later, and that must stay too.
        stale = [said for said in self._said if said.role == "user" and any(says(m, said.text) for m in forbidden)]
        since = self._said[self._said.index(stale[0]) + 1 :] if stale else []
        corrected = False
        for matcher in wanted:
            found = self._find(matcher, failing=bool(kinds))
            later = [said for said in found if stale and self._said.index(said) >= self._said.index(stale[-1])]
            corrected |= any(said in since for said in found)
            self._evidence.need(later or found, int(getattr(getattr(matcher, "count", None), "min", None) or 1))
        if kinds & {"forbidden", "stale"} and stale and not corrected:
            self._keep_retraction(stale, since)
        if "operations" in kinds and not wanted:
            self._keep_cause_of_operations()
        least = getattr(getattr(step, "results", None), "min", None)
        if "count" in kinds and least and self._said and not wanted and not self._trusted:
            raise UsageError(f"step {self._action.number} wants results, but does not say which", _NAME_IT)

    def _find(self, matcher: Matcher, *, failing: bool) -> list[_Said]:
        if any(says(matcher, seed) for seed in self._seeds):
            return []
        if found := [said for said in self._said if says(matcher, said.text)]:
            return _most_direct(found, matcher)
        if matcher.all_of:  # the parts of one memory may have been said apart
            for part in matcher.all_of:
                self._evidence.need(self._find(part, failing=failing))
            return []
        if self._trusted:
            return []
        text = " ".join(
            each.text or each.word or each.exact or each.means or each.regex or "" for each in matcher.walk()
        )
        nearest = self._guess(text, self._said, f"as the source of {matcher.describe()}")
        if not nearest and failing and self._said:
            raise UsageError(f"cannot tell which message says {matcher.describe()}", _NAME_IT)
        return nearest

    def _keep_retraction(self, stale: list[_Said], since: list[_Said]) -> None:
        if len(stale) > 1:
            self._evidence.need(stale[:1])
            self._evidence.need(stale[-1:])
        elif not self._trusted and not self._guess(stale[0].text, since, "as what takes the forbidden words back"):
            self._evidence.guesses.append(f"Found no message that takes the forbidden words back. {_NAME_IT}")

    def _keep_cause_of_operations(self) -> None:
        """Fewer messages commit fewer operations, so a lower bound would fail for want of anything to store."""
        wants = {kind for kind, bounds in _bounds_of(self._action.step).items() if bounds.min}
        if not wants or self._trusted or not self._own:
            return
        spoken = [said for said in self._own if said.role == "user"]
        self._evidence.need(spoken, len(spoken))
        if wants - {"create", "any"}:
            before = [said for said in self._said if said not in self._own]
            if not self._guess(" ".join(said.text for said in spoken), before, "as what the step changes"):
                raise UsageError(f"cannot tell which memory step {self._action.number} should change", _NAME_IT)

    def _guess(self, text: str, among: list[_Said], purpose: str) -> list[_Said]:
        wanted = _stems(text)
        scored = [(len(wanted & _stems(said.text)), said) for said in among]
        best = max(scored, key=lambda each: (each[0] > 0 and each[1].role == "user", each[0]), default=None)
        if not best or not best[0]:
            return []
        self._evidence.need([best[1]])
        name, index = best[1].item
        self._evidence.guesses.append(f"Kept message {index + 1} of `{name}` {purpose}. If it is not: {_NAME_IT}")
        return [best[1]]


def _bounds_of(step: Step) -> dict[str, OperationBounds]:
    return {kind: bounds for kind, bounds in getattr(step, "operations", None) or () if bounds}


def _stems(text: str) -> set[str]:
    return {word[:5] for word in words(text) if len(word) >= _SHORTEST_TELLING_WORD or word.isdigit()}


def _sent_by(case: Case, action: Action) -> Iterator[_Said]:
    if name := action.step.conversation:
        conversation = case.conversations[name]
        for index, message in enumerate(conversation.messages):
            yield _Said((name, index), message.role, message.content)


def says(matcher: Matcher, text: str) -> bool:
    try:
        return matches(matcher.model_copy(update={"topic": None, "metadata": None}), Memory(id="", text=text), {})
    except NoVerdict:
        return False


def _most_direct(found: list[_Said], matcher: Matcher | None) -> list[_Said]:
    """A user's own statement, if there is one: an assistant's echo or a question is no ground to remember anything."""

    def rank(said: _Said) -> tuple[bool, bool]:
        sentences = [each for each in _SENTENCE.findall(said.text) if matcher and says(matcher, each)]
        return not (sentences and all(each.endswith("?") for each in sentences)), said.role == "user"

    ranks = [rank(said) for said in found]
    return [said for said, own in zip(found, ranks, strict=True) if own == max(ranks)]
