"""The HTML report in real Chromium, which must be on PATH."""

import json
import re
import shutil

import pytest

from tests.support.print_shop import AWKWARD, configure, regress, write_awkward, write_shop

pytestmark = pytest.mark.live

LOWEST_CONTRAST = """() => {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const light = (colours) => {
    for (const colour of colours) { canvas.fillStyle = colour; canvas.fillRect(0, 0, 1, 1); }
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((v) => ((v / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const behind = (node) => (node ? [...behind(node.parentElement), getComputedStyle(node).backgroundColor] : []);
  const written = [...document.body.querySelectorAll("*")].filter((n) => [...n.childNodes].some((c) => c.data?.trim()));
  return Math.min(...written.map((node) => {
    const ratio = light(behind(node)) / light([getComputedStyle(node).color]);
    return Math.max(ratio, 1 / ratio);
  }));
}"""


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=60_000)
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    assert program, "put Chromium on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture
def show(browser, project):
    """Runs a command with --html and opens the file. No test may see an error, a dialog or a request."""
    mishaps, pages = [], []

    def show(*arguments, **options):
        file = project.root / "report.html"
        project.cli(*arguments, "--html", file)
        page = browser.new_page(**options)
        pages.append(page)
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda what: mishaps.append(what))
        page.on("request", lambda request: request.url.startswith(file.as_uri()) or mishaps.append(request.url))
        page.goto(file.as_uri())
        return page

    yield show
    for page in pages:
        page.close()
    assert mishaps == []


@pytest.fixture
def failure(project):
    write_shop(project, searches=2)
    configure(project, "stale-after-correction")
    return "run", "--live"


@pytest.fixture
def success(project):
    write_shop(project)
    return "run", "--live"


@pytest.fixture
def regression(project):
    regress(project)
    return "gate", "--live"


def test_a_failure_opens_on_its_timeline_with_the_words_marked(show, failure, expect):
    page = show(*failure)
    expect(page.locator("h1")).to_have_text("failed")
    expect(page.locator("h2")).to_have_text("press-bed")
    expect(page.locator(".finding").last).to_contain_text("expectations/press-bed.yaml:9")
    expect(page.locator("#step-1 .said")).to_contain_text("Bed two gets three sheets of packing.")
    expect(page.locator("#step-2 .created .text")).to_have_text("Bed two gets four sheets of packing.")
    expect(page.locator("#step-3 mark.fault")).to_have_text("three sheets")
    expect(page.locator("#step-3 mark:not(.fault)")).to_have_text("four sheets")


def test_an_update_is_a_word_diff_and_a_delete_is_shown(show, success, project, expect):
    project.case("emoji", "steps: [{seed: ['🙂🙂 likes tea']}, {list: all, must_include: [tea]}, {delete: tea}]")
    page = show(*success)
    page.locator("aside").get_by_text("press-bed").click()
    expect(page.locator(".updated del")).to_have_text("three")
    expect(page.locator(".updated ins")).to_have_text("four")
    page.locator("aside").get_by_text("emoji").click()
    expect(page.locator("#step-2 mark")).to_have_text("tea")
    expect(page.locator(".deleted .text")).to_have_text("🙂🙂 likes tea")


def test_filters_search_and_keys(show, failure, expect):
    page = show(*failure)
    listed, title = page.locator(".list .id"), page.locator("h2")
    expect(listed).to_have_text(["press-bed", "ink", "stock/brayer", "stock/quoin"])
    page.keyboard.type("jjk")
    expect(title).to_have_text("ink")
    page.keyboard.press("ArrowDown")
    expect(title).to_have_text("stock/brayer")
    page.reload()
    expect(title).to_have_text("stock/brayer")
    page.keyboard.type("/WARM black")
    expect(listed).to_have_text(["ink"])
    page.keyboard.press("Enter")
    expect(title).to_have_text("ink")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="3 passed").click()
    page.get_by_label("Tag").select_option("exact")
    expect(listed).to_have_text(["stock/brayer", "stock/quoin"])
    expect(page.get_by_role("status")).to_have_text("2 of 4 cases")


def test_a_gate_plots_the_drop_and_sets_both_sides_together(show, regression, expect):
    page = show(*regression)
    expect(page.locator("h1")).to_have_text("regressed")
    plot = page.locator(".plot-row.whole", has_text="mrr").locator("svg")
    expect(plot).to_have_attribute("aria-label", re.compile(r"Drop 1.000, 95% interval .* to 1.000, margin 0.050"))
    zero, margin, low, drop = (
        plot.locator(part).bounding_box()["x"] for part in (".zero", ".margin", ".interval", "circle")
    )
    # The marks stand where their values say, on a scale from 0 to the drop of 1.
    lowest = float(re.search(r"interval (\S+) to", plot.get_attribute("aria-label"))[1])
    assert [(x - zero) / (drop - zero) for x in (margin, low)] == pytest.approx([0.05, lowest], abs=0.02)
    assert zero < min(margin, low)
    expect(page.locator(".ranking .side").first.locator(".relevant")).to_contain_text("is kept in the cellar")
    page.locator(".moved").get_by_text("press-bed").click()
    expect(page.locator(".side h4")).to_have_text([re.compile("baseline5/5"), re.compile("candidate0/")])
    expect(page.locator(".side").last).to_contain_text("three sheets of packing.only here")


def test_several_targets_give_a_matrix(show, failure, project, expect):
    project.cli(*failure, "--json", "old.json")
    project.config('[targets.next]\nadapter = "sandbox"')
    project.cli(*failure, "--json", "new.json")
    page = show("report", "old.json", "new.json")
    row = page.locator(".matrix tr", has_text="press-bed")
    expect(row.locator("td")).to_contain_text(["press-bed", "failed", "passed"])
    row.get_by_text("passed").click()
    expect(page.locator("h2 + .state")).to_contain_text("passed")


@pytest.mark.parametrize("kind", ["success", "failure", "regression"])
def test_both_themes_are_legible_and_fit_a_phone(show, request, kind):
    page = show(*request.getfixturevalue(kind), color_scheme="dark", viewport={"width": 360, "height": 700})
    backgrounds = set()
    for key in ("o", "j", "t", "o"):
        page.keyboard.press(key)
        backgrounds.add(page.evaluate("getComputedStyle(document.body).backgroundColor"))
        assert page.evaluate(LOWEST_CONTRAST) >= 4.5
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert len(backgrounds) == 2


def test_awkward_text_stays_text(show, project, expect):
    write_awkward(project)
    page = show("run", "--live")
    expect(page.locator("#step-2 .memories .text")).to_contain_text(AWKWARD[:50])
    expect(page.locator("#step-2 .memories .text")).to_contain_text("\\x1b[31mred")
    for key in "jo":
        assert page.locator("script, a[href^=javascript]").count() == 0
        page.keyboard.press(key)


def test_without_scripts_the_page_still_tells_the_failure(show, failure, expect):
    page = show(*failure, java_script_enabled=False)
    expect(page.locator("pre")).to_contain_text("three sheets of packing.  <- forbidden")


def test_only_a_page_of_5000_cases_is_drawn_and_all_can_be_reached(show, project, expect):
    cases = [{"id": f"case-{number}", "outcome": "passed"} for number in range(5000)]
    project.write("run.json", json.dumps({"target": "staging", "mode": "live", "cases": cases}))
    page = show("report", "run.json")
    assert page.locator(".list li").count() == 150
    page.locator(".list li").last.scroll_into_view_if_needed()
    page.locator(".list").evaluate("list => list.scrollTo(0, list.scrollHeight)")
    expect(page.locator(".list li").nth(200)).to_be_attached()
    page.keyboard.type("/case-4999\n")
    expect(page.locator("h2")).to_have_text("case-4999")
