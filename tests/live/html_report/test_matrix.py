"""Several targets side by side."""

import json
import re
from collections import Counter

import pytest

from .reports import REAL_TARGETS

pytestmark = pytest.mark.live

LOOKS = """cell => {
  const [box, word] = [cell, cell.querySelector(".word")].map((node) => getComputedStyle(node));
  const isLink = word.display === "none" ? box.boxShadow !== "none" : word.textDecorationLine === "underline";
  return {fill: box.backgroundColor, isLink};
}"""


def numbers(locator):
    return [int(re.search(r"\d+", text)[0]) for text in locator.all_text_contents()]


def test_wrong_results_stand_out_and_cells_are_links(show, expect):
    page = show("three_targets")
    expect(page.locator("h1")).to_have_text("failed on stale")
    wrong, right = (page.get_by_role("link", name=f"press-bed on {end}") for end in ("stale: failed", "first: passed"))
    assert right.evaluate(LOOKS) == {"fill": "rgba(0, 0, 0, 0)", "isLink": True}
    assert wrong.evaluate(LOOKS)["isLink"] and wrong.evaluate(LOOKS)["fill"] != "rgba(0, 0, 0, 0)"
    expect(page.locator(".matrix tr", has_text="brayer").locator("td").first).to_have_text("not run")
    right.click()
    expect(page.locator(".title .state")).to_contain_text("passed on first")


def test_search_filters_and_j_open_the_target_that_matched(show, expect):
    page = show("three_targets")
    opened = page.locator(".title")
    page.keyboard.type("j")
    expect(opened).to_have_text(re.compile("press-bed.*failed on stale"))
    page.keyboard.type("/vermilion\n")
    expect(opened).to_have_text(re.compile("ink.*skipped on third"))
    page.keyboard.type("/passed four\n")  # where it passed, and not where it is gravest
    expect(opened).to_have_text(re.compile("press-bed.*passed on first"))
    page.keyboard.press("Escape")
    page.keyboard.type("o")
    page.get_by_role("button", name="6 passed").click()
    expect(page.locator(".cell.match")).to_have_count(6)
    page.keyboard.type("j")
    expect(opened).to_contain_text("passed on first")
    page.keyboard.type("o")
    page.get_by_label("Target", exact=True).select_option("third")
    expect(page.get_by_role("status")).to_have_text("2 of 3 cases, 2 of 8 results")
    page.locator(".matrix").get_by_role("link", name="press-bed", exact=True).click()
    page.keyboard.type("j")
    expect(opened).to_have_text(re.compile("stock/brayer.*passed on third"))


def test_the_counts_of_real_services_add_up(show, built, expect):
    page = show("real_services")
    records = [json.loads(built("real_services").read(f"{target}.json")) for target in REAL_TARGETS]
    counts = [Counter(case["outcome"] for case in record["cases"]) for record in records]
    cases, states = len(records[0]["cases"]), ("pending", "skipped", "passed")
    totals = [sum(each[state] for each in counts) for state in states]
    expect(page.get_by_role("status")).to_have_text(f"{cases} cases, {sum(totals)} results")
    chips = page.get_by_role("group", name="Outcome").get_by_role("button")
    assert numbers(chips) == numbers(page.locator(".legend dt")) == totals
    assert numbers(page.locator("tfoot td")) == [each[state] for state in states for each in counts] + [cases] * 5
    chips.first.click()
    expect(page.locator(".cell.match")).to_have_count(totals[0])
    chips.first.click()
    page.get_by_role("searchbox").fill("sheets")
    matching = page.locator(".cell.match").count()
    assert 0 < sum(numbers(chips)) == matching < sum(totals)
    expect(page.get_by_role("status")).to_contain_text(f"{matching} of {sum(totals)} results")


def test_five_targets_fit_and_more_than_fit_have_a_cue(show, width, expect):
    page = show("real_services")
    last = page.locator(".matrix tbody tr").first.locator(".cell").last.bounding_box()
    assert last["x"] + last["width"] <= width
    expect(page.get_by_text("Scroll sideways").first).to_be_hidden()
    page = show("many_targets")
    expect(page.get_by_text("Scroll sideways").first).to_be_visible()
    page.get_by_role("link", name="tea on target-15").scroll_into_view_if_needed()
    expect(page.locator(".matrix tbody th")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= width
