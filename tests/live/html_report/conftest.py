import functools
import shutil

import pytest

from tests.support.project import Project
from tests.support.scripted_model import ScriptedModel
from . import reports

WIDTHS = (1280, 390)
HEIGHT = 700


@pytest.fixture(scope="package")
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


@pytest.fixture(scope="package")
def built(tmp_path_factory):
    """built(name) is the project in which that function of `reports` has run. Each runs once."""

    @functools.cache
    def built(name):
        project = Project(tmp_path_factory.mktemp(name))
        project.config()
        with pytest.MonkeyPatch.context() as patch:
            ScriptedModel(patch)
            getattr(reports, name)(project)
        return project

    return built


@pytest.fixture(scope="package")
def tab(browser):
    """One tab for all tests, and the list of what no test may see: an error, a dialog or a request."""
    page, mishaps = browser.new_page(permissions=["clipboard-read", "clipboard-write"]), []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda what: mishaps.append(what))
    page.on("request", lambda sent: sent.url.partition("#")[0].endswith("/report.html") or mishaps.append(sent.url))
    return page, mishaps


@pytest.fixture(params=WIDTHS)
def width(request):
    return request.param


@pytest.fixture
def show(tab, built, width):
    """show(name, address) opens that report as a new visit, so that Back from its first page leaves it."""
    page, mishaps = tab
    mishaps.clear()
    page.set_viewport_size({"width": width, "height": HEIGHT})
    page.emulate_media(color_scheme="light")

    def show(name, address=""):
        if page.url != "about:blank":
            page.evaluate("localStorage.clear()")
            page.goto("about:blank")
        page.goto((built(name).root / "report.html").as_uri() + address)
        return page

    yield show
    assert mishaps == []
