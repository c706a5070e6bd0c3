import sys

import pytest

from memcontract.features.draft import session
from tests.features.draft.conftest import IMPORTED
from tests.support.chat_server import chat_server
from tests.support.project import SANDBOX

HOME, JOB, PET = "User lives in Lyon.", "User works as a baker.", "User has a parrot."
SAID = ["I live in Lyon.", "I work as a baker.", "I have a parrot."]


def test_without_write_no_file_changes(corpus):
    corpus.case(SAID, [HOME, JOB])
    cassette = corpus.project.read("cassettes/sandbox/chat.yaml")
    assert f"must_include: {{means: {HOME}" in corpus.draft().out
    assert (corpus.text(), corpus.project.read("cassettes/sandbox/chat.yaml")) == (IMPORTED, cassette)


def test_a_drafted_case_replays_without_the_judge(corpus, model):
    corpus.case(SAID, [HOME, JOB])
    corpus.draft("--write")
    model.installed = False
    assert corpus.project.run().code == 0


def test_new_wording_passes_and_a_changed_fact_does_not(corpus):
    corpus.case([*SAID, "I hate Paris."], [HOME, JOB])
    corpus.draft("--write")
    assert corpus.outcome("Lives in Lyon", "The user works as a baker") == "passed"
    assert corpus.outcome(HOME, JOB, PET) == "passed"
    assert corpus.outcome("User lives in Paris.", JOB) == "failed"
    assert corpus.outcome(HOME) == "failed"
    assert corpus.outcome(HOME, JOB, HOME, JOB) == "failed"


def test_a_known_invention_does_not_hide_a_lost_fact(corpus):
    corpus.case(SAID, [HOME, "User owns a boat."])
    corpus.draft("--write")
    assert (corpus.outcome(HOME), corpus.outcome("User owns a boat.")) == ("passed", "failed")


def test_a_known_invention_does_not_excuse_a_second_one(corpus):
    corpus.case(SAID, [HOME, "User owns a boat."])
    corpus.draft("--write")
    assert corpus.outcome(HOME, "Has a boat") == "pending"
    assert corpus.outcome(HOME, "User owns a boat.", "User owns a plane.") == "failed"


def test_a_second_true_memory_on_a_subject_is_no_duplicate(corpus):
    corpus.case(["I have a dog named Rex. He is a beagle."], ["User has a dog named Rex."])
    corpus.draft("--write")
    assert corpus.outcome("User has a dog named Rex.", "User has a beagle dog named Rex.") == "passed"


def test_an_old_value_that_was_never_stored_may_not_come_back(corpus):
    corpus.case(["I live in Lyon.", "I now live in Ghent."], ["User lives in Ghent."])
    corpus.draft("--write")
    assert corpus.outcome(HOME, "User lives in Ghent.") == "failed"


def test_a_case_that_rightly_stored_nothing_gets_no_excuse_for_a_later_invention(corpus):
    corpus.case(SAID, [HOME], id="other")
    corpus.case(["Hello."], [])
    corpus.draft("--write")
    corpus.record(["User owns a boat."])
    corpus.draft("--write")
    assert corpus.project.run("chat").case["outcome"] == "failed"


def test_a_correction_goes_only_on_the_searches_that_are_about_it(corpus):
    text = "steps:\n  - add: chat\n  - search: my parrot\n  - search: Where do I live?\n"
    corpus.case([*SAID, "I now live in Ghent."], [PET, "User lives in Ghent."], text=text)
    corpus.draft("--write")
    assert (len(corpus.step(2).corrected), len(corpus.step(3).corrected)) == (0, 1)


def test_two_facts_in_one_memory_may_later_be_stored_apart(corpus):
    corpus.case(["I live in Lyon and work as a baker."], ["User lives in Lyon and works as a baker."])
    corpus.draft("--write")
    assert (corpus.claims(), corpus.outcome(HOME, JOB)) == ([HOME, JOB], "passed")


def test_only_what_every_sample_holds_is_kept(corpus):
    corpus.case(SAID, [HOME, JOB], ["Lives in Lyon", PET], [PET, HOME, JOB])
    corpus.draft("--write")
    assert corpus.claims() == [HOME]


def test_small_talk_that_is_stored_word_for_word_is_not_required(corpus):
    said = ["Hi there!", "How old is Lyon?", "Your bread sounds tasty.", "I live in Lyon."]
    corpus.case(said, said)
    corpus.draft("--write")
    assert corpus.claims() == [HOME]


def test_a_search_must_find_the_memory_that_it_is_about(corpus):
    text = IMPORTED + "  - search: What do I feed my parrot?\n"
    corpus.case(SAID, [PET, HOME, JOB], text=text)
    corpus.draft("--write")
    assert [(each.means, each.top) for each in corpus.step(3).must_include] == [(PET, 2)]
    assert corpus.outcome(HOME, JOB, PET) == "failed"


def test_a_step_under_within_is_left_alone_and_its_cassette_fresh(corpus):
    corpus.case(SAID, [HOME, PET], text=IMPORTED + "  - {search: parrot, within: 1s, results: {min: 1}}\n")
    corpus.draft("--write")
    assert (corpus.step(3).must_include, corpus.project.run().code) == ((), 0)


def test_a_persons_edits_stay_when_draft_is_run_again(corpus):
    corpus.case(SAID, [HOME, JOB])
    corpus.draft("--write")
    line = next(line for line in corpus.text().splitlines(keepends=True) if HOME in line)
    assert line.endswith("# drafted\n")
    corpus.project.edit("expectations/chat.yaml", line, "      # Lyon is not important.\n")
    edited = corpus.text()
    corpus.record([HOME, JOB, "User owns a boat."])
    shown = corpus.draft("--write").out
    assert (corpus.text(), "invented in chat" in shown, corpus.project.run().code) == (edited, True, 1)
    corpus.draft("--write", "--again")
    assert (corpus.claims(), "# Lyon is not important." in corpus.text()) == ([HOME, JOB], True)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("", "utf-16-le"), *(("\ufeff", f"utf-{each}") for each in ("8", "16-le", "16-be", "32-le"))],
)
def test_a_file_keeps_its_encoding_and_line_endings(corpus, mark, encoding, ending):
    corpus.case(SAID, [HOME])
    path, text = corpus.project.root / "expectations/chat.yaml", f"{mark}# café\n{IMPORTED}".replace("\n", ending)
    path.write_bytes(text.encode(encoding))
    corpus.draft("--write")
    saved = path.read_bytes().decode(encoding)
    assert saved.startswith(text)
    assert (len(saved.splitlines()), corpus.claims()) == (saved.count(ending), [HOME])


@pytest.mark.parametrize("text", [IMPORTED.strip(), f"---\n{IMPORTED}...\n"], ids=["no last newline", "document marks"])
def test_a_file_is_drafted_however_it_ends(corpus, text):
    corpus.case(SAID, [HOME], text=text)
    corpus.draft("--write")
    assert corpus.claims() == [HOME]


def test_an_interrupted_draft_resumes_and_asks_nothing_twice(corpus, model):
    corpus.case(SAID[:2], [HOME, JOB], id="a")
    corpus.case(SAID[1:], [JOB, PET], id="b")
    scores = model.scores

    def interrupted(pairs):
        if (PET, JOB) in pairs:
            raise KeyboardInterrupt
        return scores(pairs)

    model.scores = interrupted
    corpus.draft("--write", code=130)
    assert (corpus.claims("a"), corpus.text("b")) == ([HOME, JOB], IMPORTED)
    model.scores, asked = scores, set(model.asked)
    model.asked = []
    corpus.draft("--write")
    assert (corpus.claims("b"), asked.intersection(model.asked)) == ([PET, JOB], set())


def test_damaged_saved_verdicts_are_passed_over(corpus):
    corpus.case(SAID, [HOME])
    shown = corpus.draft().out
    (saved,) = (corpus.project.root / ".memcontract").glob("verdicts-*")
    assert "Lyon" not in saved.read_text()
    saved.write_bytes(b'\xff\n[1]\n{"a": 1}\n{"a": ["x", 1]}\n' + saved.read_bytes()[:-5])
    assert corpus.draft().out == shown


@pytest.fixture
def answer(monkeypatch):
    def answer(*answers):
        left = iter(answers)
        monkeypatch.setattr(sys.stdin, "isatty", lambda: True, raising=False)
        monkeypatch.setattr(session.click, "prompt", lambda *_, **__: each() if callable(each := next(left)) else each)

    return answer


def test_a_person_keeps_or_drops_each_and_may_quit(corpus, answer):
    corpus.case(SAID, [HOME, JOB], id="a")
    corpus.case(SAID, [HOME, JOB], id="b")
    answer("n", "y", "n", "y", "q")
    corpus.draft("--review")
    assert (corpus.claims("a"), corpus.step(id="a").results, corpus.text("b")) == ([JOB], None, IMPORTED)
    answer("a")
    corpus.draft("--review")
    assert (corpus.claims("a"), corpus.claims("b"), corpus.project.run().code) == ([JOB], [HOME, JOB], 0)


def test_a_file_that_is_edited_meanwhile_is_not_overwritten(corpus, answer):
    corpus.case(SAID, [HOME])
    answer(lambda: corpus.project.write("expectations/chat.yaml", IMPORTED + "# mine\n") and "a")
    assert "edited meanwhile" in corpus.draft("--review", code=3).out
    assert corpus.text() == IMPORTED + "# mine\n"


def test_a_case_without_a_cassette_is_named_and_the_rest_go_on(corpus):
    corpus.case(SAID, [HOME])
    corpus.project.case("new", IMPORTED, chat="I live in Ghent.")
    shown = corpus.draft("--write", code=3).out
    assert "new: there is no cassette" in shown
    assert "memcontract draft --record --write" in shown
    assert corpus.claims() == [HOME]


@pytest.mark.parametrize("options", [["--review"], ["--record"], ["--samples", "2"]])
def test_options_that_cannot_work_are_refused(corpus, options):
    corpus.case(SAID, [HOME])
    assert options[0] in corpus.draft(*options, code=2).err


def test_without_a_judge_nothing_is_recorded_or_changed(corpus, model):
    corpus.project.case("chat", IMPORTED, chat="I live in Lyon.")
    model.installed = False
    assert "`judge` extra" in corpus.draft("--record", "--write", code=2).err
    assert (corpus.text(), (corpus.project.root / "cassettes").exists()) == (IMPORTED, False)


def test_record_adds_searches_and_a_changed_fact_gets_corrected(corpus):
    steps = "steps:\n  - add: first\n  - add: later\n  - list: all\n    supported: if-any\n"
    corpus.project.case("chat", steps, first="I live in Lyon. I work as a baker.", later="I now live in Ghent.")
    corpus.draft("--record", "--write", "--samples", "2")
    assert "{from: Lyon, to: Ghent}" in corpus.text()
    assert "{search: I now live in Ghent., as: stranger}" in corpus.text()
    assert corpus.project.run().code == 0
    mutation = corpus.project.run(command="mutate").record
    assert mutation["missed"] == ["assistant-as-user", "ranking-inverted"]  # the case gives these no chance


def test_an_answer_borrows_the_words_of_its_question(corpus):
    corpus.case(
        [{"assistant": "What is the budget for the trip?"}, "My trip: 50 euros."], ["User's trip budget is 50 euros."]
    )
    corpus.draft("--write")
    assert corpus.claims() == ["User's trip budget is 50 euros."]


def test_recordings_without_a_memory_are_no_success(corpus):
    corpus.case(SAID, [])
    assert "No recording holds a memory" in corpus.draft("--write", code=3).out
    assert corpus.text() == IMPORTED


def test_with_a_chat_judge_the_cassette_stays_fresh(corpus):
    with chat_server(lambda body: "yes" if body["messages"][-1]["content"].count("Lyon") > 1 else "no") as server:
        corpus.project.config(f'{SANDBOX}[judge]\nbase_url = "{server.url}"\nmodel = "m"\nvotes = 1\n')
        corpus.case(SAID, [HOME], text="steps:\n  - add: chat\n  - list: all\n")
        corpus.draft("--write")
    assert (corpus.claims(), corpus.step().supported, corpus.project.run().code) == ([HOME], "if-sure", 0)


def test_a_target_that_cannot_list_is_surveyed_and_drafted_on_its_searches(corpus):
    corpus.can_list = False
    corpus.case(SAID, [PET, "User owns a boat."], text="steps:\n  - add: chat\n  - search: What do I feed my parrot?\n")
    assert "invented in chat: User owns a boat." in corpus.draft("--write").out
    assert (corpus.claims(), corpus.step().supported) == ([PET], "if-sure")
    assert corpus.project.run().case["outcome"] == "pending"
    assert "cannot list memories" in corpus.project.cli("mutate").out
