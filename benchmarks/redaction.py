"""Recall and false hits of redaction, by kind, on a labelled file.

    python benchmarks/redaction.py synth_dataset_v2.json [--names] [--each]

The file has the shape of presidio-research's sets: a list of {full_text, spans: [{entity_type, start_position,
end_position}]}. A value counts as found only if every letter and digit of it was replaced, as whatever kind.
A LoCoMo conversation has no labels, so each replacement in its messages is printed, and counts as false.
"""

import argparse
import json
import re
from collections import Counter
from pathlib import Path

from memcontract.redaction.exchanges import Said, questions
from memcontract.redaction.name_cues import find_names
from memcontract.redaction.names import NameModel
from memcontract.redaction.redactor import Redactor

KINDS = {
    "EMAIL_ADDRESS": "e-mail address",
    "PHONE_NUMBER": "phone number",
    "CREDIT_CARD": "card number",
    "IBAN_CODE": "IBAN",
    "IP_ADDRESS": "IP address",
    "PERSON": "name",
    "SECRET": "credential",
    "US_SSN": "id number",
    "US_DRIVER_LICENSE": "id number",
}
ONLY_WITH_EACH = ("name", "id number")
CREDENTIALS = ("key", "token", "private key", "password")


def measure(samples: list[dict], names: NameModel | None, each: bool) -> tuple[Counter, Counter]:
    texts = [sample["full_text"] for sample in samples]
    people = dict(zip(texts, names(texts), strict=True)) if names else {}
    counts, mistaken_for = Counter(), Counter()
    for sample, text in zip(samples, texts, strict=True):
        found = people.get(text, []) + (find_names([text])[0] if each else [])
        redactor = Redactor(names=lambda batch, found=found: [found] * len(batch), thorough=each)
        redactor.learn([text])
        hits = redactor.find(text)
        covered = {place for hit in hits for place in range(hit.start, hit.end)}
        labels = [(span["entity_type"], span["start_position"], span["end_position"]) for span in sample["spans"]]
        for label, start, end in labels:
            if (kind := KINDS.get(label)) and (each or kind not in ONLY_WITH_EACH or (names and kind == "name")):
                # An initial is no word of a name, and an extension no part of a number.
                parts = {"name": r"\w{2,}", "phone number": r"(?<![x\d])\d+"}.get(kind, r"[^\W_]+")
                words = re.compile(parts).finditer(text, start, end)
                counts[kind, "labelled"] += 1
                counts[kind, "found"] += all(covered.issuperset(range(*word.span())) for word in words)
        for hit in hits:
            kind = "credential" if hit.kind in CREDENTIALS else hit.kind
            under = [label for label, start, end in labels if start < hit.end and hit.start < end]
            counts[kind, "hits"] += 1
            if not any(label in KINDS or (label, kind) == ("STREET_ADDRESS", "street") for label in under):
                counts[kind, "false"] += 1
                mistaken_for[kind, under[0] if under else "unlabelled"] += 1
    return counts, mistaken_for


def hits_in_chat(conversation: dict, each: bool) -> None:
    sessions = [value for key, value in conversation.items() if re.fullmatch(r"session_\d+", key)]
    said = [Said("user", turn["speaker"], turn["text"]) for session in sessions for turn in session]
    texts = [message.text for message in said]
    redactor = Redactor(names=find_names if each else None, thorough=each)
    redactor.learn(texts)
    redactor.learn_answers(zip(questions(said), texts, strict=True))
    hits = [f"{kind}: {text[start:end]}" for text in texts for kind, start, end in redactor.find(text)]
    print(
        f"{len(texts)} messages, {len(hits)} replacements",
        *(f"{hit} ({count})" for hit, count in Counter(hits).most_common()),
        sep="\n",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--names", action="store_true", help="also measure names (downloads the model)")
    parser.add_argument("--each", action="store_true", help="also use the further rules of `import --each`")
    arguments = parser.parse_args()
    samples = json.loads(arguments.file.read_text("utf-8"))
    if isinstance(samples, dict) or "conversation" in samples[0]:
        for chat in samples if isinstance(samples, list) else [samples]:
            hits_in_chat(chat.get("conversation", chat), arguments.each)
        return
    counts, mistaken_for = measure(samples, NameModel() if arguments.names else None, arguments.each)
    print(f"{len(samples)} texts\n{'kind':16}{'labelled':>9}{'found':>7}{'recall':>8}{'hits':>7}{'false':>7}")
    for kind in (*dict.fromkeys(KINDS.values()), "street", "birth date"):
        labelled, found, hits, false = (counts[kind, column] for column in ("labelled", "found", "hits", "false"))
        print(f"{kind:16}{labelled:9}{found:7}{f'{found / labelled:.1%}' if labelled else '-':>8}{hits:7}{false:7}")
    for (kind, label), count in mistaken_for.most_common():
        print(f"false {kind}: {count} in {label}")


if __name__ == "__main__":
    main()
