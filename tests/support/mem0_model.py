"""A scripted OpenAI endpoint that answers the prompts of Mem0 1.x and 2.x as a competent model would."""

import ast
import json
import re

FACTS = {"I live in Ghent.": "Lives in Ghent", "I moved to Porto.": "Lives in Porto", "I row.": "Rows"}
FACTS |= {"I gave up rowing.": "No longer rows", "My PIN is 4821.": "PIN is 4821"}


def vectors(body):
    return 200, {"data": [{"index": index, "embedding": [1.0] * 1536} for index, _ in enumerate(body["input"])]}


def openai(body):
    if "input" in body:
        return vectors(body)
    prompt = body["messages"][-1]["content"]
    if "new retrieved facts" in prompt:
        return json.dumps({"memory": _decisions(prompt)})
    new = prompt.rpartition("## New Messages")[2]
    facts = [fact for said, fact in FACTS.items() if said in new]
    return json.dumps({"facts": facts, "memory": [{"text": fact} for fact in facts]})


def _decisions(prompt):
    """The second call of an add before 2.0, which shows the related memories and then the new facts."""
    *stored, facts = (ast.literal_eval(found) for found in re.findall(r"```\s*(\[.*\])\s*```", prompt))
    ids = {memory["text"]: memory["id"] for memories in stored for memory in memories}
    changes = {"Lives in Porto": ("UPDATE", "Lives in Ghent"), "No longer rows": ("DELETE", "Rows")}
    decisions = []
    for fact in facts:
        event, old = changes.get(fact, ("ADD", None))
        event = event if old in ids else "ADD"
        decisions.append({"id": ids.get(old, "new"), "text": fact, "event": event, "old_memory": old})
    return decisions
