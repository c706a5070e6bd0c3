import pytest

from memcontract.judges.claims import as_judged
from memcontract.judges.subjects import about_user


@pytest.mark.parametrize(
    ("statement", "wanted"),
    [
        ("I live in Lyon and work as a baker.", "User lives in Lyon and works as a baker."),
        ("I like to run and read.", "User likes to run and read."),
        ("I'm allergic to my cat.", "User is allergic to their cat."),
        ("I don't eat meat.", "User doesn't eat meat."),
        ("I usually fly when I am late.", "User usually flies when they are late."),
        ("I need a visa.", "User needs a visa."),
        ("I moved to Ghent.", "User moved to Ghent."),
        ("My budget is 50 euros.", "User's budget is 50 euros."),
        ("Lives in Lyon", "User lives in Lyon"),
        ("Name is Ann", "User's name is Ann"),
        ("Ted has a parrot.", "Ted has a parrot."),
        ("Isabel has a parrot.", "Isabel has a parrot."),
        ("Sister lives in Lyon", "Sister lives in Lyon"),
        ("User has a parrot.", "User has a parrot."),
        ("Ich wohne in Gent.", "Ich wohne in Gent."),
    ],
)
def test_the_user_becomes_the_subject(statement, wanted):
    assert about_user(statement) == wanted


@pytest.mark.parametrize(
    ("memory", "claim", "shown"),
    [
        ("Is a baker | When: today", "User works as a baker", "User is a baker"),
        ("Likes jazz", "The user's sister likes jazz", "User likes jazz"),
        ("Is a baker", "Ann is a baker", "Is a baker"),
        ("Sister is a baker", "The user is a baker", "Sister is a baker"),
    ],
)
def test_a_memory_without_a_subject_is_the_users(memory, claim, shown):
    assert as_judged(memory, claim) == shown
