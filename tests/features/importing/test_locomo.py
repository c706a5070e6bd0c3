import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.base.errors import UsageError
from memcontract.checks.matchers import matches
from memcontract.features.importing.locomo import is_locomo, read_locomo
from memcontract.features.importing.locomo_cases import import_locomo
from memcontract.model.history import Memory
from memcontract.suite.cases import build_case

TALK = {
    "speaker_a": "Ana",
    "speaker_b": "Bo",
    "session_10_date_time": "9:05 am on 2 June, 2024",
    "session_10": [{"speaker": "Ana", "dia_id": "D10:1", "text": "I sold\nthe kayak."}],
    "session_2_date_time": "4:30 pm on 1 May, 2024",
    "session_2": [
        {"speaker": "Ana", "dia_id": "D2:1", "text": "I bought a kayak.", "blip_caption": "a photo of a boat"},
        {"speaker": "Bo", "dia_id": "D2:2", "text": "I keep bees in Tromsø."},
    ],
}
QA = [
    {"question": "What does Bo keep?", "answer": "bees", "evidence": ["D2:2"], "category": 4.0},
    {"question": "How long did Ana have a kayak?", "answer": 1, "evidence": ["D2:01; D:10:1", "D7:7"], "category": 1},
    {"question": "Does Bo like honey?", "answer": "Likely", "evidence": [], "category": 3},
]
TURNS = [
    "Ana (1 May, 2024): I bought a kayak. [shares a photo of a boat]",
    "Bo (1 May, 2024): I keep bees in Tromsø.",
    "Ana (2 June, 2024): I sold the kayak.",
]


def saved(folder, data, encoding="utf-8"):
    path = folder / "talk.json"
    path.write_text(data if isinstance(data, str) else json.dumps(data, ensure_ascii=False), encoding=encoding)
    return path


def loaded(root, case_id):
    return build_case(case_id, (root / f"expectations/{case_id}.yaml").read_text(encoding="utf-8"), root=root)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("data", [TALK | {"qa": QA}, [{"qa": QA, "conversation": TALK}]])
def test_turns_are_seeded_and_evidence_is_relevant(tmp_path, data, encoding):
    path, notes = saved(tmp_path, data, encoding), []
    assert is_locomo(path)
    import_locomo(tmp_path, path, "talk", notes=notes)
    seed, control, *searches = loaded(tmp_path, "talk").spec.steps
    assert [item.text for item in seed.seed] == TURNS
    assert (control.search, control.results.min) == (TURNS[1], 1)
    assert [(step.tags, [wanted.exact for wanted in step.relevant]) for step in searches] == [
        (("single-hop",), [TURNS[1]]),
        (("multi-hop",), [TURNS[0], TURNS[2]]),
    ]
    assert notes == [
        "talk: question 2 names the turn D7:7, which is not there",
        "talk: question 3 is left out, since it has no evidence",
    ]


def test_each_conversation_is_a_case_and_nothing_is_overwritten(tmp_path):
    path = saved(tmp_path, [{"qa": QA, "conversation": TALK}] * 2)
    written = import_locomo(tmp_path, path, "talk")
    names = ["seeds/talk/1.txt", "expectations/talk/1.yaml", "seeds/talk/2.txt", "expectations/talk/2.yaml"]
    assert written == [tmp_path / name for name in names]
    written[0].unlink()
    with pytest.raises(UsageError, match="exists already"):
        import_locomo(tmp_path, path, "talk")
    assert not written[0].exists()
    with pytest.raises(UsageError, match="outside the suite"):
        import_locomo(tmp_path, path, "../talk")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{"speaker_a": "Ana",\n', "talk.json:2: this is not JSON"),
        ([], "no `session_1`"),
        (TALK, "nothing to search for"),
        (TALK | {"qa": [{"evidence": ["D2:1"], "category": 1}]}, r"qa\[0\].question: field required"),
        (TALK | {"qa": QA, "session_3": [{"speaker": "Bo"}]}, r"session_3\[0\].dia_id: field required"),
        (TALK | {"qa": QA, "session_3": TALK["session_2"]}, "two turns have the id D2:1"),
        ([TALK | {"qa": QA}, 7], "conversation 2: "),
    ],
)
def test_a_broken_file_is_refused_with_its_cause(tmp_path, data, cause):
    with pytest.raises(UsageError, match=cause):
        read_locomo(saved(tmp_path, data))


def test_a_log_that_only_speaks_of_locomo_is_not_one(tmp_path):
    assert not is_locomo(saved(tmp_path, [{"role": "user", "content": json.dumps(TALK)}]))
    assert not is_locomo(tmp_path / "missing.json")


@settings(max_examples=30)
@given(text=st.text())
def test_any_turn_matches_its_own_seed(tmp_path_factory, text):
    root = tmp_path_factory.mktemp("suite")
    data = {"session_2": [{"speaker": "Bo", "dia_id": "D2:2", "text": text}], "qa": QA[:1]}
    import_locomo(root, saved(root, data), "talk")
    seed, _, search = loaded(root, "talk").spec.steps
    assert [matches(search.relevant[0], Memory(id="m1", text=item.text), {}) for item in seed.seed] == [True]
