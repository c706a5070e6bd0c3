"""A program that loads `--json` into `RunRecord` by itself gets whole listings too."""

import json

import memcontract


def test_a_record_with_short_listings_is_whole_however_it_is_loaded(project):
    notes = [f"Note {number}" for number in range(9)]
    project.case("notes", f"steps: [{{seed: {notes}}}, {{list: all, must_include: [Note]}}]")
    data = project.run("--live").record
    text = project.read("record.json")
    assert data["version"] == 2
    whole = memcontract.read_record(project.root / "record.json")
    assert len(whole.cases[0].samples[0].history.steps[1].memories) == 9
    assert memcontract.RunRecord.model_validate_json(text) == memcontract.RunRecord.model_validate(data) == whole
    assert data == json.loads(text)
