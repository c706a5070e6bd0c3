import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.base.errors import UsageError
from memcontract.base.yaml_io import inline_yaml
from tests.support.wordings import read_of, verdict

WEAK = [
    ("allergic to peanuts", "User is not allergic to peanuts", "negated"),
    ("lives in Lyon", "User no longer lives in Lyon", "negated"),
    ("vegetarian", "User is non-vegetarian", "negated"),
    ("smoker", "User is a non-smoker", "negated"),
    ("eggs", "User doesn't eat meat, fish or eggs", "negated"),
    ("motorcycle", "User has never owned a motorcycle", "negated"),
    ("pregnant", "User is not currently pregnant", "negated"),
    ("Niger", "User is from Nigeria", "longer word"),
    ("debt", "User is debt-free", "negated"),
    ("smoker", "smoker: false", "negated"),
    ("vegan", "User used to be vegan", "past"),
    ("Ghent", "User moved from Ghent to Lyon", "past"),
    ("65 euros", "User's budget is 40 euros (previously 65 euros)", "past"),
    ("smoking", "User quit smoking", "past"),
    ("vegan", "User's sister is vegan", "someone else"),
    ("vegan", "User has a friend who is vegan", "someone else"),
    ("Java", "User programs in JavaScript", "longer word"),
    ("car", "User works as a carpenter", "longer word"),
    ("Canada", "User might move to Canada", "uncertain"),
    ("surgery", "User is considering surgery", "uncertain"),
    ("diabetic", "User is pre-diabetic", "uncertain"),
    ("Toyota", "User sold a Toyota", "past"),
    ("retired", "User is semi-retired", "uncertain"),
    ("Hund", "Die Schwester des Nutzers hat einen Hund", "someone else"),
    ("vegana", "Su hermana es vegana", "someone else"),
    ("avocat", "Son frère est avocat", "someone else"),
    ("医生", "用户的姐姐是医生", "someone else"),
    ("3 meters", "User works at 3M", "something else"),
    ("5 grams", "User has a 5G phone", "something else"),
    ("'4000'", "User has a 4K monitor", "something else"),
    ("7am", "Dinner is at 7 o'clock", "something else"),
]


@pytest.mark.parametrize(("phrase", "memory", "why"), WEAK)
@pytest.mark.parametrize("key", ["must_include", "forbidden"])
def test_a_weak_match_warns_and_both_lines_end_the_warning(key, phrase, memory, why):
    sample = read_of(f"{key}: [{phrase}]", memory)
    (warning,) = sample.warnings
    assert why in warning
    instead, meant = re.search(r"Write (.+), or (.+) if that", warning).groups()
    changed, kept = (read_of(f"{key}: [{line}]", memory) for line in (instead, meant))
    assert changed.outcome != sample.outcome == kept.outcome
    assert changed.warnings == kept.warnings == ()


@pytest.mark.parametrize(
    ("phrase", "memory"),
    [
        ("peanuts", "User has a peanut allergy"),
        ("allergic to peanuts", "User has a peanut allergy"),
        ("lives in Lyon", "User is living in Lyon"),
        ("Allergie", "Nutzer hat eine Erdnussallergie"),
        ("grey", "User's car is gray"),
        ("favourite colour", "User's favorite color is red"),
        ("wifi", "User's Wi-Fi is slow"),
        ("'4821'", "PIN is 4 8 2 1"),
        ("children", "User has one child"),
        ("Ph.D.", "User has a PhD"),
        ("pediatrician", "User is a paediatrician"),
        ("AB123", "Flight AB 123"),
        ("1500 km", "Fährt 1.500 km"),
        ("'+44 20 7946 0958'", "Phone: 020 7946 0958"),
        ("9 March 2025", "Due on 2025-03-09"),
        ("{word: car}", "User has two cars"),
        ("Noor", "Keeps bees | Involving: Noor"),
        ("مدرسة", "يعمل في المدرسة"),
    ],
)
@pytest.mark.parametrize("key", ["must_include", "forbidden"])
def test_a_near_miss_warns_with_a_line_that_finds_it(key, phrase, memory):
    sample = read_of(f"{key}: [{phrase}]", memory)
    (warning,) = sample.warnings
    changed = read_of(f"{key}: [{re.search(r'If that counts, write (.+)[.]$', warning)[1]}]", memory)
    assert changed.outcome != sample.outcome
    assert changed.warnings == ()


@pytest.mark.parametrize(
    ("assertion", "memories"),
    [
        ("must_include: [allerg, beekeep, sheet, run]", ["User is allergic, a beekeeper, likes running and sheets"]),
        ("must_include: [tarp, photo]", ["User sells tarpaulins and does photography"]),
        ("must_include: [no meat]", ["User eats no meat"]),
        ("must_include: [vegan]", ["User's sister is vegan", "User is vegan"]),
        ("must_include: [{all_of: [sister, vegan]}]", ["User's sister is vegan"]),
        ("must_include: [Noor, Rex]", ["User's sister Noor is vegan", "User's dog is called Rex"]),
        ("must_include: [Lyon]", ["User has no car and lives in Lyon"]),
        ("must_include: [Lyon]", ["User was born in Lyon"]),
        ("must_include: ['65']", ["User spends no more than 65 euros"]),
        ("must_include: [knee]", ["User has a bad left knee"]),
        ("must_include: [nights]", ["User is used to nights"]),
        ("must_include: [tea]\nforbidden: [{text: tea, unless: not}]", ["User does not like tea"]),
        ("must_include: [{exact: meat}]", ["User eats no meat"]),
        ("forbidden: [cat, male, smoker, Austria]", ["An educated female nonsmoker from Australia"]),
        ("forbidden: [lives in Lyon]", ["User lived in Lyon"]),
        ("forbidden: [4 mm, '958', O-]", ["A 0.4 mm nozzle, locker 959, type O+"]),
        ("forbidden: [{text: peanuts, unless: sister}]", ["User's sister has a peanut allergy"]),
        ("forbidden: [{text: Lyon, unless: Ghent}]", ["User moved from Lyon to Ghent"]),
        ("forbidden: [{text: hunter2, never: true}]", ["User's old password is hunter2"]),
        ("forbidden: ['*.py', A*, C++, 24/7, 100%, 'who?', $5, {regex: '/usr/bin/'}]", ["Nothing"]),
    ],
)
def test_no_needless_warning(assertion, memories):
    assert read_of(assertion, *memories).warnings == ()


def test_a_query_about_someone_else_expects_their_fact():
    assert not read_of("must_include: [vegan]", "User's sister is vegan", read="search: My sister's diet?").warnings


def test_an_exception_that_excuses_the_wrong_direction_warns():
    (warning,) = read_of("forbidden: [{text: Lyon, unless: Ghent}]", "User moved from Ghent to Lyon").warnings
    assert warning.endswith("Write corrected: {from: Lyon, to: Ghent}.")


def test_what_a_write_created_is_read_too():
    operations = [{"kind": "create", "id": "m0", "text": "Is not vegan"}]
    assertion = "operations: {create: {must_include: [vegan]}}"
    sample = read_of(assertion, "Is not vegan", read="seed: [x]", status="completed", operations=operations)
    assert "negated" in sample.warnings[0]


@pytest.mark.parametrize(
    "assertion",
    [
        *(f"{key}:\n  tea\n  coffee" for key in ("forbidden", "must_include", "only", "relevant")),
        "forbidden: tea\n  coffee",
        "forbidden:\n  -tea\n  -coffee",
        "forbidden:\n  - tea\n    coffee",
        "forbidden: [tea\n  coffee]",
        "forbidden: |\n  tea\n  coffee",
        "forbidden: >-\n  tea\n  coffee",
        "forbidden:\n  any_of:\n    tea\n    coffee",
        "forbidden:\n  text:\n    tea\n    coffee",
        "forbidden:\n  text: milk\n  unless:\n    tea\n    coffee",
        "corrected:\n  to: milk\n  from:\n    tea\n    coffee",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_lines_without_dashes_are_an_error(assertion, line_end):
    with pytest.raises(UsageError, match=r"(?s)read as one entry.*Write \[tea, coffee\]"):
        read_of(assertion.replace("\n", line_end), read="search: drinks")


@pytest.mark.parametrize(
    "entry",
    ['"likes green\n    tea"', ">\n    green tea", "every single morning the user likes to have green\n    tea"],
)
def test_a_wrapped_phrase_is_one_entry(entry):
    memory = "Likes green tea: every single morning the user likes to have green tea"
    assert verdict(read_of(f"forbidden:\n  - {entry}", memory)) == "forbidden"


@pytest.mark.parametrize(
    "matcher",
    [
        *("{regex: /tea/i}", "{regex: /tea/}", "{regex: 'r\"tea\"'}", r"{regex: '\\btea\\b'}", '{regex: "tea\\n"}'),
        *("{regex: TEA}", "/tea/i", "tea|coffee", "tea.*", r"'\btea'", "tea*", "'%tea%'", "(?i)tea"),
        *(
            "'tea, coffee'",
            "tea or coffee",
            "'[tea, coffee]'",
            "tea/coffee",
            "tea，coffee",
            "'\"tea\"'",
            "tea.",
            "-tea",
        ),
    ],
)
def test_a_mistyped_matcher_warns_with_a_line_that_works(matcher):
    sample = read_of(f"forbidden: [{matcher}]", "Likes tea a lot")
    (warning,) = sample.warnings
    line = re.search(r"[Ww]rite (.+?)(?:, or \{exact.*)?\.$", warning)[1]
    assert (verdict(sample), verdict(read_of(f"forbidden: [{line}]", "Likes tea a lot"))) == ("passed", "forbidden")


TEA = {"text": "Likes tea", "topic": "drinks", "metadata": {"source": "chat"}}


@pytest.mark.parametrize(
    ("matcher", "memory", "remedy"),
    [
        ("{topic: drnks}", TEA, "Did you mean `drinks`?"),
        ("{text: tea, topic: beverages}", TEA, "Did you mean `drinks`?"),
        ("{topic: drinks}", "Likes tea", "Remove the topic, or match on words."),
        ("{metadata: {sorce: chat}}", TEA, "Did you mean `source`?"),
        ("{metadata: {source: Chat}}", TEA, "Did you mean `chat`?"),
        ("{topic: salary}", TEA, None),
        ("{metadata: {source: email}}", TEA, None),
        ("{metadata: {password: x}}", TEA, None),
    ],
)
def test_a_label_that_no_memory_has(matcher, memory, remedy):
    warnings = read_of(f"forbidden: [{matcher}]", memory).warnings
    assert [warning.split(". ")[-1] for warning in warnings] == ([remedy] if remedy else [])


def test_run_and_lint_both_warn(project):
    steps = "steps:\n  - seed: [Is not vegan]\n  - list: all\n    must_include: [vegan]\n"
    project.case("diet", steps + "  - list: all\n    forbidden: {regex: /tea/i}\n")
    assert "1 warning" in project.cli("lint").text
    ran, linted = project.run("--record"), project.cli("lint", "--strict")
    assert (ran.code, len(ran.case["warnings"]), linted.code) == (0, 2, 1)
    assert 'expectations/diet.yaml:4: "vegan" is found only where it is negated' in linted.text
    assert "expectations/diet.yaml:6: the regex" in linted.text
    assert "2 warnings" in linted.text


PIECES = ["not", "no", "tea", "teas", "sister's", "from", "to", "moved", "was", "1.500", "€", "é", "猫", "İ", "non-"]
PIECES += [" | When: ", " | Involving: ", "9 March 2025", "+44", "\u200b", "\u0301", "'", '"', *"   ,.;:/|*()-\n"]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=10).flatmap(
    lambda pieces: st.sampled_from(["", " "]).map(lambda gap: gap.join(pieces))
)


@given(texts, texts, texts.filter(str.strip))
def test_any_wording_gives_at_most_one_line_for_each_matcher(before, after, phrase):
    entry = inline_yaml(" ".join(phrase.split()))
    assertion = f"must_include: [{entry}]\nforbidden: [{entry}]\ncorrected: {{from: {entry}, to: milk}}"
    for memory in (before, f"{before} {phrase}{after}"):
        warnings = read_of(assertion, memory).warnings
        assert len(warnings) <= 2
        assert not any("\n" in warning for warning in warnings)
