from datetime import date

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.adapters.base import Settings
from memcontract.adapters.http import TemplateAdapter
from memcontract.adapters.mapped.templates import variables
from memcontract.base.errors import UsageError
from tests.support.stand_ins.notes import OPTIONS
from tests.support.wire import URL, make


def changed(call, **fields):
    return {call: OPTIONS[call] | fields}


MISTAKES = [
    (changed("delete", request="/notes/{{id}}"), "not a method and a path"),
    (changed("delete", request="DELETE http://127.0.0.1:9/{{id}}"), "not a method and a path"),
    (changed("delete", request="DELETE /notes?id={{id}}"), "under `query`"),
    (changed("delete", request="DELETE /notes/{id}"), "Write {{id}}"),
    (changed("delete", request="DELETE /notes/{{id"), "no valid slot"),
    (changed("delete", request="DELETE /notes"), "`delete` does not send {{id}}"),
    (changed("add", request="POST /customers/real-customer/chats"), "`add` does not send {{user_id}}"),
    (changed("add", body={"turns": "{{mesages}}"}), "Did you mean `messages`"),
    (changed("add", body={"on": date(2026, 1, 1)}), "options.add.body"),
    (changed("add", body='{"turns": {{messages}}}'), "as a TOML table"),
    (changed("add", run_id=""), "`poll` and a write's `run_id` need each other"),
    (changed("seed", body=["{{facts}}", "{{text}}"]), "Use one of the two"),
    (changed("search", memories="$.results"), "not a JMESPath expression"),
    (changed("search", memoires="results"), "Did you mean `memories`"),
    (changed("list", memories="data[?valid]"), "memory.current"),
    (changed("list", query={"a": "{{page}}", "b": "{{offset}}"}), "pages in two ways"),
    (changed("list", query={"a": "{{cursor}}"}), "`next_cursor` need each other"),
    (changed("memory", owner=""), "list.scoped = true"),
    ({"purge": {"request": "DELETE /customers"}}, "`purge` does not send {{user_id}}"),
    ({"container": True}, "needs a `purge` call"),
    ({"delete": None}, "nothing could be cleaned up"),
    ({"idempotent_writes": True}, "does not send {{key}}"),
    ({"headers": {"X Key": "a"}}, "not the name of a header"),
    ({"headers": {"X-Key": "{{apikey}}"}}, "Did you mean `api_key`"),
]


@pytest.mark.parametrize(("change", "message"), MISTAKES, ids=[message for _, message in MISTAKES])
def test_a_mistake_is_refused_with_a_remedy(change, message):
    with pytest.raises(UsageError) as raised:
        make(TemplateAdapter, **OPTIONS | change)
    assert message in str(raised.value)


def test_a_place_for_the_key_needs_a_key():
    with pytest.raises(UsageError, match="api_key_env"):
        TemplateAdapter(Settings(base_url=URL, options=OPTIONS), httpx.Client())


@pytest.mark.parametrize(
    ("template", "names"),
    [
        ("{{a}} and {{ b.c }}", {"a", "b"}),
        ("{{ a[?role == 'user'].{x: content} | [0:2] }}", {"a"}),
        ("{{ join('}}', sort_by(a, &n)[].text) || b }}", {"a", "b"}),
        ({"{{a}}": ["{{ {k: {l: b}} }}", 3]}, {"b"}),
    ],
)
def test_variables_are_the_names_that_a_slot_starts_from(template, names):
    assert variables(template) == names


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"{}[]()?.|&`'\"*@:,! 0", "{{", "}}", "id", "{{id}}"]), max_size=8).map("".join))
def test_any_template_is_accepted_or_refused_without_a_traceback(template):
    try:
        adapter = make(
            TemplateAdapter,
            httpx.Client(transport=httpx.BaseTransport()),
            **OPTIONS | changed("delete", body=[template]),
        )
    except UsageError as error:
        assert "options.delete" in str(error)
    else:
        assert variables(adapter.options.delete.body) <= {"id"}
