"""Colours and layout."""

import pytest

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
BACKGROUND = "getComputedStyle(document.body).backgroundColor"
CUT_OFF = """() => [...document.querySelectorAll("main :is(td, th, p, .row)")]
  .filter((node) => !node.closest(".stacked thead") && node.getBoundingClientRect().right > innerWidth).length"""


@pytest.mark.parametrize("name", ["success", "regression", "promotion", "real_services", "explored", "drafted"])
def test_both_themes_are_legible_and_nothing_is_cut_off(show, width, name):
    page, backgrounds = show(name), set()
    for keys in ("o", "j", "t", "o", "/e\n"):
        page.keyboard.type(keys)
        backgrounds.add(page.evaluate(BACKGROUND))
        assert page.evaluate(LOWEST_CONTRAST) >= 4.5
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate(CUT_OFF) == 0
    assert len(backgrounds) == 2


def test_the_theme_follows_the_system_until_one_is_chosen_and_is_then_remembered(show, expect):
    page = show("failure")
    light = page.evaluate(BACKGROUND)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(BACKGROUND) != light
    page.get_by_role("button", name="Light theme").click()
    page.reload()
    assert page.evaluate(BACKGROUND) == light
    expect(page.get_by_role("button", name="Dark theme")).to_be_visible()
