"""Getting about: search, keys, Back and links."""

import pytest

pytestmark = pytest.mark.live


def test_filters_search_and_keys(show, expect):
    page = show("failure")
    listed, title = page.locator(".list .id"), page.locator("h2")
    expect(listed).to_have_text(["press-bed", "ink", "stock/brayer", "stock/quoin"])
    page.keyboard.type("jjk")
    expect(title).to_have_text("ink")
    expect(title).to_be_focused()  # so a screen reader says where the reader is
    assert page.title().startswith("ink · ")
    page.get_by_role("link", name="stock/brayer →").click()
    page.reload()
    expect(title).to_have_text("stock/brayer")
    page.keyboard.type("/WARM black")
    expect(listed).to_have_text(["ink"])
    page.keyboard.press("Enter")
    expect(title).to_have_text("ink")
    page.keyboard.press("Escape")
    page.keyboard.type("o")
    page.get_by_role("button", name="3 passed").click()
    page.get_by_label("Tag").select_option("exact")
    expect(listed).to_have_text(["stock/brayer", "stock/quoin"])
    expect(page.get_by_role("status")).to_have_text("2 of 4 cases")
    page.locator(".list a").first.press("ArrowDown")
    expect(title).to_have_text("stock/brayer")


def test_search_is_always_at_hand_and_its_matches_are_in_view(show, expect):
    page = show("success")
    expect(page.get_by_role("searchbox")).to_be_in_viewport()
    page.evaluate("location.hash = 'case=long&step=3'")
    expect(page.locator("header")).not_to_be_in_viewport()
    expect(page.get_by_role("searchbox")).to_be_in_viewport()
    page.get_by_role("searchbox").fill("heron")
    expect(page.locator(".list .entry")).to_be_in_viewport()
    page.get_by_role("searchbox").fill("xylophone")
    expect(page.locator(".list").get_by_text("No case matches.")).to_be_in_viewport()
    page.get_by_role("button", name="Clear filters").click()
    expect(page.get_by_role("status")).to_have_text("7 cases")


def test_the_searched_word_is_marked_and_brought_into_view(show, expect):
    page = show("success")
    page.keyboard.type("/ZITHER")
    expect(page.locator(".list mark.found")).to_have_text("zither")
    page.keyboard.press("Enter")
    expect(page.locator("main mark.found").first).to_be_in_viewport()
    assert page.evaluate("scrollY") > 0
    page.keyboard.type("/cafe ea\n")  # after emoji, without its accent, and inside a matcher's mark
    expect(page.locator("#step-2 .memories mark.found")).to_have_text(["ea", "Café"])
    expect(page.locator("#step-2 .memories .text")).to_have_text("🙂🙂 likes tea at Café Süd")
    page.keyboard.press("Escape")
    expect(page.locator("mark.found")).to_have_count(0)


@pytest.mark.parametrize("keys", ["j", "/ink\n"])
def test_back_stays_in_the_report(show, keys, expect):
    page = show("failure", "#overview")
    page.keyboard.type(keys)
    expect(page.locator(".timeline")).to_be_visible()
    opened = page.locator("h2").text_content()
    page.go_back()
    expect(page.locator("h2")).to_have_text("Overview")
    page.go_forward()
    expect(page.locator("h2")).to_have_text(opened)


def test_back_and_reload_return_to_the_same_place_far_down_a_long_table(show, expect):
    page = show("many_cases", "#overview")
    for _ in range(2):
        page.locator("main .more").first.dispatch_event("click")
    link = page.locator("main").get_by_role("link", name="case-350", exact=True)
    link.scroll_into_view_if_needed()
    link.focus()
    top = page.evaluate("scrollY")
    link.press("Enter")
    expect(page.locator("h2")).to_have_text("case-350")
    page.go_back()
    expect(link).to_be_focused()
    assert page.evaluate("scrollY") == top > 5000
    page.reload()
    assert page.evaluate("scrollY") == top


def test_a_link_to_what_the_report_lacks_says_so(show, expect):
    page = show("three_targets", "#case=%3Cb%3Egone")
    expect(page.get_by_role("alert")).to_contain_text("This report has no case named <b>gone.")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.evaluate("location.hash = 'case=stock/brayer&target=first'")
    expect(page.get_by_role("alert")).to_have_text("This case was not run on first. Here it is on stale.")


def test_page_keys_scroll_the_case_and_not_the_list(show, width):
    page = show("success")
    page.locator(".list").get_by_role("link", name="long").click()
    for focus in ("input", ".list [aria-current]" if width > 820 else ".theme"):
        page.locator(focus).focus()
        page.keyboard.press("PageDown")
        assert page.evaluate("scrollY > innerHeight / 2")
        page.keyboard.press("PageUp")
        assert page.evaluate("scrollY") == 0
    page.locator("h2").focus()
    page.keyboard.press("PageDown")  # here the browser scrolls, and takes its time
    page.wait_for_function("() => scrollY > innerHeight / 2")


def test_only_a_page_of_5000_cases_is_drawn_and_all_can_be_reached(show, expect):
    page = show("many_cases", "#overview")
    assert page.locator(".list li").count() == 150
    page.get_by_role("button", name="4,600 passed").click()
    page.locator(".list .more").evaluate("button => button.scrollIntoView()")
    expect(page.locator(".list li").nth(200)).to_be_attached()
    page.keyboard.type("/case-4999\n")
    expect(page.locator("h2")).to_have_text("case-4999")
