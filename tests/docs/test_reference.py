"""The manual's generated tables are current, and every page can be found."""

import pytest
from pydantic import Field

from memcontract.model.config import Target
from tests.docs.pages import PAGES, ROOT, links, name_of
from tests.docs.reference import regenerated


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_generated_tables_are_current(page):
    text = page.read_text(encoding="utf-8")
    assert regenerated(text) == text, "run: python -m tests.docs.reference"


def test_a_table_is_replaced_and_what_surrounds_it_stays():
    text = regenerated("Before.\n\n<!-- generated: target -->\n| Old | row |\n\n| Another | table |\n")
    assert text.startswith("Before.\n\n<!-- generated: target -->\n| Key | Meaning |\n|---|---|\n")
    assert text.endswith(" |\n\n| Another | table |\n")
    assert "Old" not in text
    assert "Default: `5s`." in text
    assert "`purge`, `restart`, `shared-topics`" in text


def test_a_key_without_a_description_is_refused(monkeypatch):
    monkeypatch.setitem(Target.model_fields, "colour", Field(None))
    with pytest.raises(AssertionError, match="`colour` needs a description"):
        regenerated("<!-- generated: target -->\n")


def test_the_index_or_the_table_of_adapters_leads_to_every_page():
    indexes = [ROOT / "docs" / "README.md", ROOT / "docs" / "adapters.md"]
    linked = {(index.parent / link.partition("#")[0]).resolve() for index in indexes for link in links(index)}
    assert set(PAGES) - linked == {indexes[0]}, "link each new page from docs/README.md"
