"""What a team meets when it first names a class of its own."""

import pytest

APP = """
class Notes:
    def __init__(self):
        self.rows, self.digest = {}, []

    def jot(self, who, body):
        self.rows[len(self.digest)] = who, body
        self.digest.append((who, body))

    def everything(self, who):
        return [{"id": key, "text": body} for key, (owner, body) in self.rows.items() if owner == who]

    def find(self, who):
        return "\\n".join(f"- Noted: {row['text']}" for row in self.everything(who))

    def find_in_digest(self, who):
        listed = [row["text"] for row in self.everything(who)]
        return listed and [body for owner, body in self.digest if owner == who]

    def scrap(self, memory_id):
        del self.rows[memory_id]

    def wipe(self, who):
        self.rows = {key: row for key, row in self.rows.items() if row[0] != who}
"""
METHODS = 'factory = "app:Notes"\nadd = "jot"\nseed = "jot"\npurge = "wipe"\n'
ARGUMENTS = 'arguments = {who = "user_id", body = "text"}\n'


def name(project, options):
    project.write("app.py", APP)
    project.config(f'[targets.app]\nadapter = "python"\nallow = ["purge"]\n[targets.app.options]\n{options}')


@pytest.mark.parametrize(
    ("search", "afterwards", "findings"),
    [
        ("find", "The tyres are in box 4.", []),
        ("find_in_digest", "Lunch is at noon.", [("resurrected", 5)]),
    ],
)
def test_a_purged_text_may_come_back_only_if_it_is_said_again(project, search, afterwards, findings):
    name(project, f'{METHODS}{ARGUMENTS}list = "everything"\nsearch = "{search}"')
    steps = "{seed: The tyres are in box 4.}, {search: tyres}, {purge: user}"
    project.case("again", f"steps: [{steps}, {{seed: {afterwards}}}, {{search: tyres, results: {{min: 1}}}}]")
    result = project.run("--live")
    assert (result.code, result.findings) == (len(findings), findings), result.text


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ('add = "app:Notes.jot"\nsearch = "app:Notes.find"', 'factory = "app:Notes" and add = "jot"'),
        (f'{METHODS}search = "find"', "the parameters `who`, `body`"),
        (f'{METHODS}{ARGUMENTS}search = "find"\ndelete = "scrap"', "scrap(memory_id) is never called without `list`"),
    ],
)
def test_doctor_says_what_is_missing(project, options, said):
    name(project, options)
    assert said in project.cli("doctor").text


def test_explore_says_that_it_could_not_delete(project):
    name(project, f'{METHODS}{ARGUMENTS}search = "find"\ndelete = "scrap"')
    assert "Not covered: delete (it takes `list`" in project.cli("explore", "--histories", "1", "--seed", "1").text
