"""`import --each`: a case for every conversation, again and again."""

import json
import random

import pytest
import yaml

from tests.support.logs import chat, lines_of
from tests.support.project import SANDBOX
from .test_formats import ASKED, LOGS
from .test_locomo import TALK

FACTS = (
    "I live in Paris.",
    "I live in Lyon.",
    "Bed two gets only warm black ink.",
    "Our dog is allergic to chicken and wheat.",
    "Never book me on early flights.",
)
KEY = "sk-proj-9fK2mQ7xL4vB8nR3tW6yZ1cH5jD0gS"


def rows(name, *texts, user=None):
    ids = {"conversation_id": name} | ({"user_id": user} if user else {})
    return [ids | message | {"turn": number} for number, message in enumerate(chat(*texts))]


def log_of(*facts):
    return [row for number, fact in enumerate(facts) for row in rows(f"chat-{number}", fact, "Noted.")]


def imported(project, log, *options, code=0):
    path = project.root.parent / "log"
    path.write_text(log if isinstance(log, str) else lines_of(*log), encoding="utf-8")
    result = project.cli("import", path, "--each", *options, "--id", "prod")
    assert result.code == code, result.text
    return result


def files(project):
    return {path: path.read_text() for path in project.root.glob("*/prod/*.yaml")}


def cases(project):
    return [yaml.safe_load(path.read_text()) for path in sorted(project.root.glob("expectations/prod/*.yaml"))]


def said(project):
    """What the user says in each case."""
    transcripts = (yaml.safe_load(path.read_text()) for path in project.root.glob("transcripts/prod/*.yaml"))
    adds = (transcript["conversations"].values() for transcript in transcripts)
    return sorted(" ".join(m["user"] for add in each for m in add if "user" in m) for each in adds)


def test_each_conversation_becomes_a_case_that_lint_reads(project):
    assert "Wrote 5 cases under prod/" in imported(project, log_of(*FACTS)).out
    assert said(project) == sorted(FACTS)
    assert all({"list": "all", "supported": "if-sure"} in case["steps"] for case in cases(project))
    assert project.cli("lint").code == 0


def test_each_user_becomes_a_case(project):
    log = [*rows("a", FACTS[0], user="u-1"), *rows("b", FACTS[2], user="u-2"), *rows("c", FACTS[3], user="u-1")]
    imported(project, [*log, *rows("d", FACTS[4]), *rows("e", FACTS[1])], "user")
    assert said(project) == sorted([f"{FACTS[0]} {FACTS[3]}", FACTS[1], FACTS[2], FACTS[4]])


def test_every_format_gives_the_same_case(project):
    for log in LOGS.values():
        imported(project, log if isinstance(log, str) else json.dumps(log))
    assert said(project) == [ASKED]


def test_in_text_a_break_starts_the_next_conversation(project):
    talks = [f"User: {FACTS[0]}\nAgent: Noted.", "User: Hm.\nDana: Yes.\nDana: No.", f"User: {FACTS[1]}"]
    result = imported(project, "\n--- New conversation ---\n".join(talks))
    assert "session 2 (line 6): cannot tell whether `Dana`" in result.out and said(project) == sorted(FACTS[:2])


def test_locomo_gives_its_sessions_without_the_speakers_names(project):
    imported(project, json.dumps([{"conversation": TALK, "qa": []}]))
    assert said(project) == ["I bought a kayak.", "I sold\nthe kayak."]
    assert not any(name in text for name in ("Ana", "Bo") for text in files(project).values())


def test_the_log_may_follow_the_option(project):
    assert project.cli("import", "--each", project.write("log", lines_of(*log_of(*FACTS))), "--id", "prod").code == 0
    assert len(cases(project)) == 5


@pytest.mark.parametrize("seed", range(3))
def test_again_only_what_is_new_is_added(project, seed):
    imported(project, log_of(*FACTS[:3]))
    for path in files(project):
        path.write_text(path.read_text().replace("Paris", "Rome") + "# edited\n")
    before = files(project)
    log = [*log_of(*FACTS), {"conversation_id": "chat-2", "role": "user", "content": "And linen.", "turn": 2}]
    log = [row | {"conversation_id": f"renamed-{row['conversation_id']}"} for row in log]
    random.Random(seed).shuffle(log)
    result = imported(project, log)
    assert "Wrote 2 new cases" in result.out and "imported before: 2" in result.out and "grown since: 1" in result.out
    assert before.items() < files(project).items()
    assert "Nothing is new" in imported(project, log).out


def test_a_user_is_known_again_in_any_order_and_after_more_conversations(project):
    talks = [rows(f"chat-{number}", fact, user="u-1") for number, fact in enumerate(FACTS)]
    imported(project, [*talks[0], *talks[1]], "user")
    assert "imported before: 1" in imported(project, [*talks[1], *talks[0]], "user").out
    assert "grown since: 1" in imported(project, [*talks[2], *talks[1]], "user").out
    assert len(cases(project)) == 1


def test_a_case_that_was_removed_does_not_come_back(project):
    imported(project, log_of(*FACTS))
    for path in list(files(project)):
        path.unlink()
    imported(project, log_of(*FACTS))
    assert not files(project)


def test_another_log_with_the_same_ids_is_new(project):
    imported(project, log_of(FACTS[0]))
    imported(project, log_of(FACTS[1]))
    assert said(project) == sorted(FACTS[:2])


def test_a_common_opening_hides_no_new_conversation(project):
    opening = ("Tell me about your plans.", "We have three.")
    imported(project, rows("a", *opening))
    imported(project, [*rows("a", *opening), *rows("b", *opening, FACTS[0])])
    imported(project, [*rows("c", *opening, FACTS[1]), *rows("d", *opening, FACTS[2])])
    assert len(cases(project)) == 4


def test_options_that_would_take_everything_again_are_refused(project):
    imported(project, log_of(*FACTS))
    assert "was imported with `--each`" in imported(project, log_of(*FACTS), "--no-redact", code=2).err
    assert "Nothing is new" in imported(project, log_of(*FACTS), "--add-per", "session", "--redact", "Acme").out


def test_a_conversation_with_nothing_to_remember_is_counted(project):
    log = [*log_of("Hi there! How are you?", "👍", "Where can I buy insulin?"), *rows("mute", "", "Welcome!")]
    result = imported(project, log)
    assert said(project) == ["Where can I buy insulin?"]
    assert "only small talk: 2" in result.out and "no message of a user: 1" in result.out


def test_a_log_that_gives_no_case_is_an_error(project):
    assert "no conversation could be made a case" in imported(project, log_of("Hello"), code=2).err


GOOD = [{"id": f"chat-{number}", "messages": chat(fact)} for number, fact in enumerate(FACTS[:2])]
BAD = {"id": "chat-9", "messages": [*chat(FACTS[2]), {"role": "Dana", "content": "Yes."}]}
HALF = [*log_of(*FACTS[:2]), *rows("chat-9", FACTS[2])]


@pytest.mark.parametrize(
    ("log", "named"),
    [
        (lines_of(GOOD[0], BAD, GOOD[1]), "chat-9 (line 2): cannot tell whether `Dana`"),
        (json.dumps([GOOD[0], BAD, GOOD[1]]), "chat-9 (line 1)"),
        (json.dumps({"data": [GOOD[0], BAD, GOOD[1]]}), "chat-9 (line 1)"),
        (lines_of(GOOD[0]) + json.dumps(BAD)[:50] + "\n" + lines_of(GOOD[1]), "chat-9 (line 2): the JSON"),
        (lines_of(*HALF) + '{"conversation_id": "chat-9", "role": "user", "content": "And', "chat-9 (line 6)"),
        (lines_of(*HALF, {"conversation_id": "chat-9", "role": "Dana", "content": "Yes."}), "chat-9 (line 6)"),
        (
            f"chat,role,text\na,user,{FACTS[0]}\nchat-9,user,Ink\nchat-9,user,1,2\nb,user,{FACTS[1]}\n",
            "chat-9 (line 4)",
        ),
        (lines_of(*GOOD, {"id": "chat-9", "transcript": "* * A: * * Hm."}), "chat-9 (line 3): found no message"),
        (lines_of(chat(FACTS[0]), BAD["messages"], chat(FACTS[1])), "(line 2): cannot tell"),
    ],
)
def test_a_conversation_that_cannot_be_read_is_named_and_the_rest_go_on(project, log, named):
    assert named in imported(project, log).out
    assert said(project) == sorted(FACTS[:2])


def test_a_record_that_is_no_message_does_not_spoil_its_conversation(project):
    imported(project, [*log_of(FACTS[0]), {"conversation": "chat-0", "event": "typing"}])
    assert said(project) == [FACTS[0]]


def test_skip_broken_takes_the_rest_of_a_conversation(project):
    imported(project, [*HALF, {"conversation_id": "chat-9", "role": "Dana", "content": "Yes."}], "--skip-broken")
    assert said(project) == sorted(FACTS[:3])


def test_a_later_log_that_gives_nothing_but_errors_is_an_error(project):
    imported(project, GOOD)
    imported(
        project, [*rows("chat-9", FACTS[2]), {"conversation_id": "chat-9", "role": "Dana", "content": "Yes."}], code=2
    )


def test_where_nothing_can_be_read_the_cause_is_given(project):
    assert '--role "Dana=user"' in imported(project, [BAD], code=2).err
    assert '--role "Dana=user"' in imported(project, 'id,transcript\n1,"Dana: a\nSam: b\nDana: c"\n', code=2).err


def test_a_sample_passes_over_near_copies_and_is_the_same_in_any_order(project):
    copies = [f"Where is my order {1000 + number}? It should have come on day {number}." for number in range(40)]
    log = log_of(*copies, *FACTS[2:])
    imported(project, log, "--sample", "4")
    first = said(project)
    assert set(FACTS[2:]) < set(first) and len(first) == 4
    for path in list(project.root.glob("*/prod/*")):
        path.unlink()
    assert "nearly the same as a case: 39" in imported(project, log[::-1], "--sample", "10").out
    assert said(project) == first


def test_copies_that_differ_in_names_are_near_copies_on_every_run(project):
    log = log_of(*(f"My name is {name}. I like tea." for name in ("Ilse Marie Dekker", "Tendai Moyo", "Radka Jara")))
    for _ in range(2):
        imported(project, log, "--sample", "3")
        assert len(cases(project)) == 1


def test_a_sample_is_filled_up_and_never_replaced(project):
    imported(project, log_of(*FACTS[:3]), "--sample", "2")
    before = files(project)
    assert "holds 2 cases already" in imported(project, log_of(*FACTS), "--sample", "2").out
    imported(project, log_of(*FACTS), "--sample", "4")
    assert before.items() < files(project).items() and len(set(said(project))) == 4


def test_secrets_are_forbidden_by_their_stand_ins(project):
    talk = (f"My key is {KEY}, and my card 4539 1488 0343 6467.", "What is your PIN?", "8305")
    imported(project, rows("a", *talk, "Thanks.", "Track aZ3kP9qW2xN7vB4mL8tR5 for ada@mill.org."))
    [case] = cases(project)
    never = next(step for step in case["steps"] if "list" in step)["forbidden"]
    assert len(never) == 3 and all(each["never"] and each["text"] in said(project)[0] for each in never)
    assert not any(real in project.everything_on_disk() for real in (KEY, "4539", "8305", "aZ3kP9", "mill.org"))


@pytest.mark.parametrize(
    ("talk", "gone", "kept"),
    [
        (("Hi, my name is Zofia Kowalczyk.", "Thanks, ZOFIA."), "zofia kowalczyk", "name is"),
        (("my name is tendai moyo, and i bake",), "tendai moyo", "bake"),
        (("I'm Ngozi, and I'm Italian. I live in Paris.",), "ngozi", "Italian Paris"),
        (("\x1b[32mI'm Ngozi. I bake.",), "ngozi", "bake"),
        (("I need a table.", "May I have your name?", "oksana"), "oksana", "table"),
        (
            ("Sarah O'Neil met my wife Ilse in San Diego.", "Say hi to Dr. Achterberg."),
            "sarah neil ilse achterberg",
            "Diego",
        ),
        (("Write to wim.dekker@mill.org about Dekker's order.",), "dekker", "order"),
        (("Ship it to 12 Mill Lane, Leeds.", "To mill lane?"), "mill", "Leeds"),
        (("I was born on 7 May 1971; my SSN is 512-84-9921. We meet on 9 May 2026.",), "1971 512 9921", "2026"),
        (("Is u-4417 my account? I like tea.", "It is."), "4417", "tea"),
    ],
)
def test_personal_values_reach_no_file(project, talk, gone, kept):
    imported(project, rows("a", *talk, user="u-4417"))
    written = "\n".join(files(project).values())
    assert not [word for word in gone.split() if word in written.lower()]
    assert all(word in written for word in kept.split())


@pytest.mark.parametrize(
    "fields", [{"user_name": "Tendai Moyo"}, {"metadata": {"firstName": "Tendai"}}, {"user": "tendai"}]
)
def test_a_name_in_the_logs_own_fields_is_replaced(project, fields):
    imported(project, [fields | {"messages": chat("The guest room is booked under Tendai, or tendai.")}])
    assert said(project) == ["The guest room is booked under Robin, or robin."]


GIVES_AWAY = rows("a", "I'm Zofia, and my password is Tulip#4471x. My PIN is 8305.", user="u-1")
BARE = rows("b", "Neither Tulip#4471x nor 8305 works for Zofia.", user="u-1")


def test_what_one_conversation_gives_away_is_replaced_in_the_others(project):
    imported(project, [*BARE, *GIVES_AWAY, *rows("c", "Tulip#4471x is on flight 8305.", user="u-2")])
    assert [word for word in ("Tulip", "Zofia", "8305") for text in said(project) if word in text] == ["8305"]
    assert all("never: true" in text for path, text in files(project).items() if "expectations" in path.parts)


def test_a_log_that_has_lost_that_conversation_does_not_bring_the_value_back(project):
    imported(project, [*GIVES_AWAY, *BARE])
    assert "Nothing is new" in imported(project, BARE).out


def test_an_earlier_case_with_a_new_term_is_named(project):
    imported(project, log_of(*FACTS))
    assert (
        "Earlier cases hold a term to redact, so remove them: prod/"
        in imported(project, log_of(*FACTS), "--redact", "Lyon").out
    )


def test_requests_without_ids_are_one_case_in_any_order(project):
    talk = chat(FACTS[0], "Noted.", FACTS[2], "Fine.")
    requests = [{"request": {"messages": talk[:end]}, "response": talk[end]["content"]} for end in (1, 3)]
    imported(project, requests[::-1])
    assert "Nothing is new" in imported(project, requests).out
    assert said(project) == [f"{FACTS[0]} {FACTS[2]}"]


def test_a_service_that_stores_the_secret_fails_the_case(project):
    imported(project, rows("a", f"Bed two gets warm black ink. My printer uses {KEY} to log in."))
    [path] = project.root.glob("expectations/prod/*.yaml")
    path.write_text(path.read_text().replace("supported: if-sure", "supported: false"))  # it needs a judge
    assert project.run("--live").code == 0
    project.config(f'{SANDBOX}options = {{fault = "secret-stored"}}\n')
    assert [(each["kind"], each["never"]) for each in project.run("--live").case["findings"]] == [("forbidden", True)]


def test_for_a_target_that_cannot_list_the_searches_have_the_checks(project):
    project.config('[targets.app]\nadapter = "python"\noptions = {add = "app:add", search = "app:search"}\n')
    imported(project, log_of(f"My printer uses {KEY} to log in."))
    reads = [step for step in cases(project)[0]["steps"] if not {"add", "as"} & set(step)]
    assert reads and all(set(step) == {"search", "supported", "forbidden"} for step in reads)


def log_with_a_search():
    search = {"conversation_id": "a", "event": "memory.search", "query": "ink", "results": ["Likes cyan"]}
    return [search, *rows("a", FACTS[2], "Noted.")]


@pytest.mark.parametrize("can_seed", [True, False])
def test_own_code_gets_seeds_only_if_it_has_a_function_for_them(project, can_seed):
    seed = ', seed = "app:seed"' * can_seed
    project.config(f'[targets.app]\nadapter = "python"\noptions = {{add = "app:add", search = "app:search"{seed}}}\n')
    result = imported(project, log_with_a_search())
    assert ({"seed": ["Likes cyan"]} in cases(project)[0]["steps"]) == can_seed
    assert ("The target has no `seed` function" in result.out) != can_seed


def test_an_option_that_came_too_late_for_earlier_cases_is_pointed_out(project):
    imported(project, log_with_a_search())
    assert "remove" not in imported(project, log_with_a_search()).out
    again = imported(project, log_with_a_search(), "--without", "seeds")
    assert "remove expectations/prod and transcripts/prod" in again.out


def test_a_postcode_goes_with_its_street(project):
    imported(project, log_of("I live at 14 Larch Close, Bath BA2 6PL. Is ba2 6pl in your area?"))
    assert said(project) == ["I live at 14 Alderton Road, Bath ZZ1 9ZZ. Is ZZ1 9ZZ in your area?"]


@pytest.mark.parametrize("option", [("--probe", "x"), ("--live",), ("--samples", "3"), ("--pending",)])
def test_options_for_one_case_are_refused(project, option):
    assert f"{option[0]} is for one case" in imported(project, log_of(*FACTS), *option, code=2).err


def test_a_dry_run_writes_nothing(project):
    assert len(list(yaml.safe_load_all(imported(project, log_of(*FACTS), "--dry-run").out))) == 10
    assert not list(project.root.glob("*/prod"))
