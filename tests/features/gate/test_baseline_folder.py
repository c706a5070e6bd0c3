"""`baseline` removes only what it wrote itself."""

import json

import pytest


def without_id(text):
    return json.dumps({key: value for key, value in json.loads(text).items() if key != "case"})


@pytest.mark.parametrize("flags", [[], ["--changed"]])
@pytest.mark.parametrize("older", [False, True])
def test_only_the_files_of_removed_cases_are_removed(shop, flags, older):
    shop.set_up(3, staging="deterministic = true").store()
    kept, removed, archived = (shop.read(f"baselines/staging/press-{number}.json") for number in range(3))
    if older:
        kept, removed, archived = map(without_id, (kept, removed, archived))
    shop.write("baselines/staging/press-1.json", removed)
    for file in ("expectations/press-1.yaml", "expectations/press-2.yaml", "baselines/staging/press-2.json"):
        (shop.root / file).unlink()
    others = {"notes.json": '{"todo": []}', "empty.json": "", "press-0 copy.json": kept, "archive/q3.json": archived}
    for name, text in others.items():
        shop.write(f"baselines/staging/{name}", text)
    assert shop.gate("--live").labels == {"press-0": "unchanged", "press-1": "removed"}
    assert "Removed press-1." in shop.store(*flags).text
    assert not (shop.root / "baselines/staging/press-1.json").exists()
    assert {name: shop.read(f"baselines/staging/{name}") for name in others} == others


def test_renaming_a_case_does_not_get_round_accept_drop(shop):
    shop.set_up(2, staging="deterministic = true").store()
    for folder in ("expectations", "transcripts"):
        (shop.root / folder / "press-1.yaml").rename(shop.root / folder / "renamed.yaml")
    shop.deploy(fault="silent-empty", fault_cases=["renamed"])
    result = shop.cli("baseline", "--live")
    assert (result.code, "renamed: 1/1 to 0/1" in result.err) == (1, True)
    assert shop.stored() == {"press-0": "1/1", "press-1": "1/1"}


def test_a_damaged_file_does_not_hold_up_the_baseline_of_another_case(shop):
    shop.set_up(2, staging="deterministic = true").write("baselines/staging/press-1.json", "<<<<<<< ours")
    assert shop.cli("baseline", "--live", "press-0").code == 0


def test_a_report_does_not_overwrite_a_baseline(shop):
    shop.set_up(1, staging="deterministic = true").store()
    result = shop.cli("baseline", "--live", "--json", "baselines/staging/press-0.json")
    assert (result.code, "would overwrite" in result.err, shop.stored()) == (2, True, {"press-0": "1/1"})


def test_a_copy_of_an_older_file_is_not_lost_once_its_case_is_edited(shop):
    shop.set_up(1, staging="deterministic = true").store()
    older = without_id(shop.read("baselines/staging/press-0.json"))
    shop.edit("expectations/press-0.yaml", "three sheets", "sheets")
    shop.store()
    copies = [f"baselines/staging/{name}.json" for name in ("press-0 copy", "press-0.bak", "press-0 (2)")]
    for name in (*copies, "baselines/staging/q3.json"):
        shop.write(name, older)
    assert "Removed q3." in shop.store().text
    assert {shop.read(name) for name in (*copies, ".memcontract/removed/baselines/staging/q3.json")} == {older}
