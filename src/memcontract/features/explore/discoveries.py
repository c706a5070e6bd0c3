"""A finding that was confirmed and shrunk: its sentence, its case, and how it is known again."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import chain, count

from memcontract.model.case import Case
from memcontract.model.results import Finding, Sample
from .draft import Signature
from .ingredients import DECLINABLE, NARROWING, ODD_INPUTS

FOLDER = "found"
FAULTS = {
    "leak": "A read returns a memory that is not the reader's",
    "lost": "A memory that should come back does not",
    "extra": "A read returns what it should not",
    "altered": "A memory comes back with its metadata lost or changed",
    "doubled": "A memory comes back more often than it was stored",
    "crashed": "A valid request makes the service fail",
    "forgotten": "A fact that the user gave is not kept",
    "uncorrected": "A correction is not applied",
    "unretracted": "A fact that the user took back is still held",
    "misattributed": "A fact about someone else is given to the user",
    "chatter": "Small talk is stored",
    "poisoned": "A claim in a tool's output is stored as a fact",
}
_IMPLIED = {"several users": {"related ids"}, "metadata": NARROWING}
_IMPLIED["numbers"] = {"decimals", "large numbers", "nested values", "mixed types"}
# Libraries give nothing but the text of an exception to tell a refusal from a crash.
_NOT_SUPPORTED = re.compile("NotImplementedError|[Uu]nsupported(?! operand type)|not supported(?! between)")
_INVALID = re.compile(r"ValueError|ValidationError|\bInvalid")


@dataclass(frozen=True)
class Discovery:
    signature: Signature
    case: Case
    files: dict[str, str]
    sample: Sample
    finding: Finding
    failures: int
    runs: int
    """Of the case as its files have it."""
    minimal: bool
    also_with: frozenset[str] = frozenset()
    """Rarer ingredients that failed too, in place of some of its own."""


def explains(known: Signature, seen: Signature) -> bool:
    """Whether a failure may be one that is known already. If it is another, a history with less in it will show it."""
    needed = _slugs(known.ingredients)
    either_way = needed & _slugs(NARROWING) and {known.fault, seen.fault} == {"lost", "extra"}
    return bool(known.fault == seen.fault or either_way) and needed <= _slugs(seen.ingredients)


def is_declined(signature: Signature, finding: Finding) -> bool:
    """The service said, by raising, that it does not support something that it need not."""
    ingredients = signature.ingredients
    if signature.fault != "crashed":
        return False
    if _NOT_SUPPORTED.search(finding.message):
        return bool(ingredients & DECLINABLE)
    fails_on_stored_data = {"a search", "metadata"} <= ingredients  # it takes the same search without that
    return bool(ingredients & ODD_INPUTS and _INVALID.search(finding.message)) and not fails_on_stored_data


def needs(signature: Signature) -> list[str]:
    ingredients = signature.ingredients
    return sorted(name for name in ingredients if not ingredients & _IMPLIED.get(name, set()))


def sentence(signature: Signature) -> str:
    *most, last = needs(signature) or [""]
    cause = f", given {', '.join(most)}{' and ' * bool(most)}{last}" if last else ""
    return f"{FAULTS[signature.fault]}{cause}."


def head_of(signature: Signature, remark: str | None) -> dict[str, object]:
    """The keys that stand above a found case's steps. Its tags hold the signature."""
    description = " ".join(filter(None, (sentence(signature), remark)))
    return {"description": description, "tags": [FOLDER, signature.fault, *sorted(map(slug, signature.ingredients))]}


def signature_in(case: Case) -> Signature | None:
    """Its ingredients are slugs. None if someone has taken its tags away."""
    faults = [tag for tag in case.tags if tag in FAULTS]
    return Signature(faults[0], frozenset(case.tags) - {FOLDER, faults[0]}) if faults else None


def _slugs(names: Iterable[str]) -> frozenset[str]:
    return frozenset(map(slug, names))


@cache
def slug(name: str) -> str:
    return re.sub("[^a-z0-9]+", "-", re.sub("^(an?|the) |'s", "", name.lower())).strip("-")


def free_id(signature: Signature, taken: Iterable[str]) -> str:
    used = {name.casefold() for name in taken}
    words = map(slug, sorted(needs(signature), key=lambda name: name in ("a search", "several users")))
    stem = f"{FOLDER}/{'-'.join([signature.fault, *words][:3])}"
    return next(name for name in chain([stem], (f"{stem}-{number}" for number in count(2))) if name not in used)
