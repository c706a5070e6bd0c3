"""Messages whose JSON a tracer has cut short are not taken for something that the user said."""

import json

import pytest

from tests.support.logs import Read

WHOLE = json.dumps([{"role": "user", "parts": [{"type": "text", "content": "Which ink goes on bed two?"}]}])


def span(trace, **attributes):
    return {"trace_id": trace, "name": "chat", "attributes": {"openinference.span.kind": "LLM", **attributes}}


@pytest.mark.parametrize(
    "record",
    [
        span("b", **{"gen_ai.input.messages": WHOLE[:-20]}),
        span("b", **{"gen_ai.input.messages": WHOLE[:5]}),
        span("b", **{"gen_ai.input.messages": WHOLE, "gen_ai.output.messages": WHOLE[:-20]}),
        span("b", **{"input.value": '{"model": "small", "messages": ' + WHOLE[:-20]}),
        {"id": "b", "run_type": "llm", "inputs": {"input": WHOLE[:-20]}, "outputs": {"output": "Cyan."}},
    ],
)
def test_the_record_is_refused_or_left_out(project, record):
    project.config()
    log = project.write(
        "log.jsonl", f"{json.dumps(span('a', **{'gen_ai.input.messages': WHOLE}))}\n{json.dumps(record)}"
    )
    command = ("import", log, "--id", "ink", "--must-include", "ink")
    refused = project.cli(*command)
    assert (refused.code, "log.jsonl:2" in refused.err, "cut short" in refused.err) == (2, True, True)
    assert "broken record" in project.cli(*command, "--skip-broken").text
    assert "parts" not in project.read("transcripts/ink.yaml")


def test_json_that_can_be_mended_is_read_and_other_text_stays():
    loose = " " + WHOLE[:-1] + ",]"
    assert Read([span("a", **{"gen_ai.input.messages": loose})]).said == [("user", "Which ink goes on bed two?")]
    pasted = '{"ink": "cyan", why is this not valid?'
    assert Read([span("a", **{"input.value": pasted})]).said == [("user", pasted)]
