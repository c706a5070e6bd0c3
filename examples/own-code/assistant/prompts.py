"""What the model is asked."""

import json

TOPICS = ["home", "job", "allergy", "pet", "other"]
INSTRUCTIONS = "List the lasting facts that the user states about themselves, each with its topic."

_FACT = {
    "type": "object",
    "properties": {"topic": {"enum": TOPICS}, "text": {"type": "string"}},
    "required": ["topic", "text"],
}
_FACTS = {"type": "object", "properties": {"facts": {"type": "array", "items": _FACT}}, "required": ["facts"]}
FACTS_FORMAT = {"type": "json_schema", "json_schema": {"name": "facts", "schema": _FACTS}}

_ANSWER = [{"topic": "job", "text": "Works as a nurse"}, {"topic": "home", "text": "Lives in Oslo"}]
EXAMPLES = [
    {"role": "user", "content": "I am a nurse, and I moved to Oslo."},
    {"role": "assistant", "content": json.dumps({"facts": _ANSWER})},
]
