"""What the report says."""

import json
import re

import pytest

from tests.support.print_shop import AWKWARD

pytestmark = pytest.mark.live


def colour(locator, name="color"):
    return locator.first.evaluate("(node, name) => getComputedStyle(node)[name]", name)


def test_a_failure_opens_on_its_timeline_with_the_words_marked(show, expect):
    page = show("failure")
    expect(page.locator("h1")).to_have_text("failed")
    expect(page.locator("h2")).to_have_text("press-bed")
    expect(page.locator(".finding").last).to_contain_text("expectations/press-bed.yaml:9")
    expect(page.locator("#step-1 .said")).to_contain_text("Bed two gets three sheets of packing.")
    expect(page.locator("#step-2 .created .text")).to_have_text("Bed two gets four sheets of packing.")
    expect(page.locator("#step-3 mark.fault")).to_have_text("three sheets")
    expect(page.locator("#step-3 mark.match")).to_have_text("four sheets")
    page.locator(".finding").last.get_by_role("link", name="step 3").click()
    expect(page.locator("#step-3")).to_be_focused()
    expect(page.locator("#step-3")).to_be_in_viewport()


def test_a_known_failure_is_named_coloured_and_explained(show, expect):
    page = show("success")
    expect(page.locator("header")).to_contain_text("But 1 case misses its expectations, as a known failure.")
    legend = page.get_by_label("Key to the colours")
    expect(legend).to_contain_text(re.compile("1 known failure.*misses an expectation.*6 passed"))
    known = colour(legend.locator(".state", has_text="known failure"))
    assert known not in (colour(legend.locator(".state", has_text="passed")), colour(legend.locator("dd")))
    page.locator("main").get_by_role("link", name="known", exact=True).click()
    expect(page.locator(".title .state")).to_contain_text("known failure")
    expect(page.locator(".finding")).to_contain_text("Known failure: It drops tea.")
    assert colour(page.locator(".finding"), "borderLeftColor") == known


def test_a_real_run_with_known_failures_never_says_that_all_is_well(show, expect):
    page = show("real_services")
    expect(page.locator("header")).to_contain_text(re.compile(r"But \d+ results miss their expectations"))
    words = page.locator("body").text_content().replace("with pending", "")
    assert not re.search(r"\bpending\b|expectations hold", words, re.IGNORECASE)


def test_a_gate_says_what_to_do_names_both_sides_and_explains_its_colours(show, expect):
    page = show("promotion")
    expect(page.get_by_text("Do not promote next.")).to_be_in_viewport()
    expect(page.locator(".sides-line")).to_have_text("Candidate: next Baseline: production")
    expect(page.get_by_label("Key to the colours").locator("dt")).to_contain_text(["1 broken", "1 unchanged"])
    key = page.get_by_label("Key to the plot")
    swatches = {colour(dot, "backgroundColor") for dot in key.locator(".dot").all()}
    assert len(swatches) == 3 and colour(page.locator(".whole circle"), "fill") in swatches
    row = page.get_by_role("row", name="number of a search's results, median")
    expect(row.locator("td")).to_have_text(["1 memory", "1.5 memories", "1.50", "none"])


def test_a_gate_plots_the_drop_and_sets_both_sides_together(show, expect):
    page = show("regression")
    expect(page.locator("h1")).to_have_text("regressed")
    expect(page.locator(".sides-line")).to_have_text("Candidate: sandbox Baseline: the stored baseline of sandbox")
    plot = page.locator(".plot-row.whole", has_text="mrr").locator("svg")
    expect(plot).to_have_attribute("aria-label", re.compile(r"Drop 1.000, 95% interval .* to 1.000, margin 0.050"))
    zero, margin, low, drop = (
        plot.locator(part).bounding_box()["x"] for part in (".zero", ".margin", ".interval", "circle")
    )
    # The marks stand where their values say, on a scale from 0 to the drop of 1.
    lowest = float(re.search(r"interval (\S+) to", plot.get_attribute("aria-label"))[1])
    assert [(x - zero) / (drop - zero) for x in (margin, low)] == pytest.approx([0.05, lowest], abs=0.03)
    assert zero < min(margin, low)
    expect(page.locator(".ranking .side").first.locator(".relevant")).to_contain_text("is kept in the cellar")
    page.locator("table").get_by_role("link", name="press-bed").click()
    expect(page.locator(".side h4")).to_have_text([re.compile("baseline.*5/5"), re.compile("candidate.* 0/")])
    expect(page.locator(".side").last).to_contain_text("three sheets of packing.only here")


def test_the_timeline_shows_changes_scopes_support_and_warnings(show, expect):
    page = show("success", "#case=press-bed")
    expect(page.locator(".updated del")).to_have_text("three")
    expect(page.locator(".updated ins")).to_have_text("four")
    expect(page.locator(".scope")).to_have_count(0)
    page.evaluate("location.hash = 'case=emoji'")
    expect(page.locator("#step-2 mark")).to_have_text("tea")
    expect(page.locator(".deleted .text")).to_contain_text("🙂🙂 likes tea")
    page.evaluate("location.hash = 'case=shared'")
    expect(page.locator("#step-1 .scope")).to_have_text(
        ["user ann", "agent clerk", "session monday", "team red", "said 3d earlier", "expires in 7d"]
    )
    expect(page.locator("#step-4 .scope")).to_have_text(["user bob", "team red", "clock +8d"])
    page.evaluate("location.hash = 'case=ink'")
    expect(page.locator("#step-2 .support")).to_have_text("Supported by I use warm black ink.")
    page.evaluate("location.hash = 'case=worded'")
    expect(page.locator(".notice")).to_contain_text(re.compile("warning step 2: .*never"))
    expect(page.locator(".list .entry", has_text="worded")).to_contain_text("Warning")


def test_a_traceback_and_a_late_commit_are_shown(show, expect):
    page = show("crash")
    expect(page.locator(".message .text")).to_have_text("KeyError: 7")
    assert page.locator(".traceback").text_content() == '  File "app.py", line 3\n    notes[7]'
    expect(page.locator("#step-2")).to_contain_text(re.compile("earlier writes committed:created.*Likes tea"))


def test_the_overview_has_model_calls_latency_and_sizes(show, expect):
    page = show("success")
    expect(page.get_by_role("row", name="a real model").locator("td")).to_have_text(["3", "1,200"])
    expect(page.get_by_role("row", name="a recording").locator("td")).to_have_text(["18", "9,000"])
    for name, unit in {"add latency": "s", "search latency": "s", "size of a search": "characters"}.items():
        figure = re.compile(rf"\d m?{unit}$")
        expect(page.get_by_role("row", name=name).locator("td")).to_have_text([figure, figure, re.compile(r"\d")])


def test_explore_shows_what_it_covered_and_what_not(show, built, expect):
    page, coverage = show("explored"), json.loads(built("explored").read("record.json"))["exploration"]
    expect(page.locator("header")).to_contain_text(f"1 finding in {coverage['histories']} histor")
    covered = page.locator("section", has_text="What was covered")
    expect(covered.locator("tbody th")).to_have_text([name.replace("`", "") for name in coverage["covered"]])
    expect(covered.locator("td.right")).to_have_text([*map(str, coverage["covered"].values())])
    expect(page.locator("section", has_text="What was not covered")).to_contain_text("ranking")


def test_draft_shows_its_rates_and_leads_to_each_wrong_memory(show, expect):
    page = show("drafted")
    expect(page.locator("header")).to_contain_text("1 of 2 memories in 1 case found wrong")
    expect(page.get_by_role("row", name="invented").locator("td.right")).to_have_text(["1", "50.0%", "1"])
    page.locator("li", has_text="invented").get_by_role("link").click()
    expect(page.locator("h2")).to_have_text("ink")
    expect(page.locator("#step-2")).to_be_in_viewport()


def test_awkward_text_stays_text(show, expect):
    page = show("awkward")
    expect(page.locator("#step-2 .memories .text")).to_contain_text(AWKWARD[:50])
    expect(page.locator("#step-2 .memories .text")).to_contain_text("\\x1b[31mred")
    for keys in ("j", "o", "/<script>\n", ""):
        assert page.locator("script, a[href^=javascript]").count() == 0
        page.keyboard.type(keys)
    expect(page.locator("main mark.found").first).to_have_text("<script>")


def test_without_scripts_the_page_still_tells_the_failure(browser, built, expect):
    with browser.new_page(java_script_enabled=False) as page:
        page.goto((built("failure").root / "report.html").as_uri())
        expect(page.locator("pre")).to_contain_text("three sheets of packing.  <- forbidden")
