"""The one file that all the cases of a target share loses no line."""

from concurrent.futures import ThreadPoolExecutor

from memcontract.cassettes.confirmations import Confirmations, Deployment

CASES = [f"shop/é {number}" for number in range(8)]
NEW = Deployment(identity="v2", files={"the file a.py": "1"})


def test_writers_that_run_side_by_side_keep_each_others_lines(project):
    def confirm(case_id):
        project.write(f"cassettes/t/{case_id}.yaml", "")
        Confirmations(project.root, "t").note(case_id, "sum", NEW)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(confirm, CASES))
    assert [Confirmations(project.root, "t").of(case_id, "sum") for case_id in CASES] == [[NEW]] * len(CASES)


def test_lines_that_cannot_be_read_say_nothing(project):
    Confirmations(project.root, "t").note("tea", "sum", NEW)
    text = project.read(file := "cassettes/t/confirmed.jsonl")
    project.write(
        file, '3\nnull\n"version"\n["deployment"]\n{"case": "tea"}\n{"deployment": 1, "files": 2}\n{\n' + text
    )
    assert Confirmations(project.root, "t").of("tea", "sum") == [NEW]
    project.write(file, text.replace('"1"', '"2"'))
    assert Confirmations(project.root, "t").of("tea", "sum") == []
