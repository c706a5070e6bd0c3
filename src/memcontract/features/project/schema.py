"""JSON Schemas of the files that people write, made from the models and widened by their shorthands."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema

from memcontract.model.base import seconds
from memcontract.model.config import Config
from memcontract.model.transcript import ROLES, Transcript, joined
from memcontract.steps.syntax import STEP_TYPES, ExpectationsFile

Schema = dict[str, Any]

# An editor reads `007` or `true` as a number or a boolean; memcontract keeps them as the text that was typed.
_YAML_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_NUMBER: Schema = {"type": "number", "minimum": 0}
_PART: Schema = {
    "type": "object",
    "properties": {"text": _YAML_TEXT, "filler": _YAML_TEXT | {"description": "So much generated text: 40KB."}},
    "anyOf": [{"required": ["text"]}, {"required": ["filler"]}],
}
_PARTS: Schema = {"type": "array", "items": {"anyOf": [_YAML_TEXT, _PART]}}
_DURATION = r"^\s*[0-9]*\.?[0-9]+ ?[A-Za-z]*\s*$"


def schemas() -> dict[str, Schema]:
    """By kind of file: `config`, `transcript` and `expectations`."""
    return {
        "config": _schema(Config, "config", _Generator),
        "transcript": _schema(Transcript, "transcript", _YamlGenerator),
        "expectations": _schema(ExpectationsFile, "expectations", _YamlGenerator),
    }


class _Generator(GenerateJsonSchema):
    """Writes draft 7, the one that both YAML and TOML editors know in full."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> Schema:
        written = super().function_before_schema(schema)
        name = getattr(schema["function"]["function"], "__name__", "")
        if schema["schema"]["type"] == "tuple":  # one item may stand without brackets
            return {"anyOf": [written, written["items"]]}
        if name == joined.__name__:
            return {"anyOf": [written, _PARTS]}
        return (
            {"type": ["string", "number"], "pattern": _DURATION, "minimum": 0} if name == seconds.__name__ else written
        )

    def tuple_schema(self, schema: core_schema.TupleSchema) -> Schema:
        written = super().tuple_schema(schema)
        if "prefixItems" in written:
            written["items"] = written.pop("prefixItems")
        return written

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> Schema:
        return {"anyOf": super().tagged_union_schema(schema)["oneOf"]}


class _YamlGenerator(_Generator):
    def str_schema(self, schema: core_schema.StringSchema) -> Schema:
        return super().str_schema(schema) | _YAML_TEXT

    def bool_schema(self, schema: core_schema.BoolSchema) -> Schema:
        return {"anyOf": [{"type": "boolean"}, {"type": "string", "pattern": "^([Yy]es|[Nn]o|[Oo]n|[Oo]ff)$"}]}

    def datetime_schema(self, schema: core_schema.DatetimeSchema) -> Schema:
        return {"type": "string", "pattern": r"^(\d{4}-\d\d-\d\d|-[0-9.])"}  # `date-time` would refuse a day alone


def _schema(model: type[BaseModel], kind: str, generator: type[GenerateJsonSchema]) -> Schema:
    root = model.model_json_schema(ref_template="#/definitions/{model}", schema_generator=generator)
    text = _YAML_TEXT if generator is _YamlGenerator else {"type": "string"}
    definitions = {name: _widened(name, long_form, text) for name, long_form in root.pop("$defs").items()}
    head = {"$schema": "http://json-schema.org/draft-07/schema#"}
    return dict(_tidied(head | root | {"title": f"memcontract {kind}", "definitions": definitions}))


def _widened(name: str, long_form: Schema, text: Schema) -> Schema:
    fields = long_form["properties"]
    if name == "Message":
        return _message(long_form)
    if "unless" in fields:
        fields["unless"]["anyOf"].append({"type": "array", "items": {"$ref": "#/definitions/Matcher"}, "minItems": 1})
    if name in {step.__name__ for step in STEP_TYPES.values()}:  # a step refuses a key with no value
        for field in fields.values():
            if {"type": "null"} in field.get("anyOf", ()):
                field["anyOf"].remove({"type": "null"})
    short_forms = {
        **dict.fromkeys(("Matcher", "Required", "Unwanted", "Relevant", "Seed"), text),
        **dict.fromkeys(("Range", "OperationBounds"), _NUMBER),
        "Pending": {"type": ["string", "number"]},
        "Operations": {"enum": ["none", "None", "NONE"]},
        "Conversation": fields.get("messages"),
    }
    if name not in short_forms:
        return long_form
    return {"description": long_form.pop("description"), "anyOf": [short_forms[name], long_form | {"minProperties": 1}]}


def _any_case(word: str) -> str:
    return "".join(f"[{letter}{letter.upper()}]" for letter in word)


def _message(long_form: Schema) -> Schema:
    content = {"anyOf": [_YAML_TEXT, _PARTS, {"type": "null"}]}
    role = f"^({'|'.join(map(_any_case, ROLES))})$"
    fields = long_form["properties"] | dict.fromkeys((*ROLES, "content"), content)
    fields["role"] = {"anyOf": [{"enum": list(ROLES)}, {"type": "string", "pattern": role}]}
    fields["tool_calls"] = {"anyOf": [fields["tool_calls"], {"type": "null"}]}
    unused = "^(refusal|annotations|audio|function_call)$"  # OpenAI's, accepted and ignored
    del long_form["required"]
    return long_form | {"properties": fields, "patternProperties": {role: content, unused: {}}, "minProperties": 1}


def _tidied(value: Any) -> Any:
    if isinstance(value, list):
        return [_tidied(item) for item in value]
    if not isinstance(value, dict):
        return value
    # An editor would offer an empty default as a value.
    tidy = {key: _tidied(item) for key, item in value.items() if key != "default" or item not in (None, [], {}, "")}
    # Pydantic misnames a bound that follows a validator.
    if "gt" in tidy:
        tidy["exclusiveMinimum"] = tidy.pop("gt")
    if "anyOf" in tidy and "minLength" in tidy:
        tidy["minItems"] = tidy.pop("minLength")
    return tidy.pop("anyOf")[0] | tidy if len(tidy.get("anyOf", ())) == 1 else tidy
