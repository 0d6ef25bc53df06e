"""Checking arguments against the full schema, with errors from which a model can mend its call."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from typing import Any

import msgspec
from jsonschema_rs import ValidationError

from generator import Catalogue, Schema, Tool, essence, is_json, shorten, slim, suggest
from router._errors import ArgumentError
from router.execution._validators import Validator
from router.execution._values import choices_of, with_integers

_MAX_PROBLEMS = 5
_SCHEMA_BUDGET = 1500
_UNIONS = ("anyOf", "oneOf")
_EXPECTED = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "exclusiveMinimum": "more than {}",
    "exclusiveMaximum": "less than {}",
    "multipleOf": "a multiple of {}",
    "minLength": "at least {} characters",
    "maxLength": "at most {} characters",
    "minItems": "at least {} items",
    "maxItems": "at most {} items",
    "minProperties": "at least {} properties",
    "maxProperties": "at most {} properties",
    "pattern": "text that matches {}",
    "uniqueItems": "no repeated items",
    "falseSchema": "a value that its schema allows",
    "anyOf": "a value that fits one of its choices",
    "oneOf": "a value that fits exactly one of its choices",
}


class Checker:
    """Checks the calls of one tool, as the model knows it."""

    def __init__(self, tool: Tool, catalogue: Catalogue) -> None:
        self._tool, self._catalogue = tool, catalogue
        self._definitions = catalogue.services[tool.service].definitions
        self._members: dict[str, Schema] = tool.schema["properties"]

    def checked(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """The arguments as they are to be sent."""
        if not self._tool.schema.get("additionalProperties") and not arguments.keys() <= self._members.keys():
            raise ArgumentError(self._unknown([name for name in arguments if name not in self._members]))
        arguments = {name: value for name, value in arguments.items() if value is not None or self._keeps_null(name)}
        if errors := _causes(self._validator.errors(arguments)):
            problems = dict.fromkeys(map(_problem, errors))
            raise ArgumentError(" ".join([*problems, *self._lessons(errors)]))
        return dict(with_integers(arguments, [self._tool.schema], self._definitions))

    @cached_property
    def _validator(self) -> Validator:
        return Validator(self._catalogue.full_schema(self._tool))

    def _keeps_null(self, name: str) -> bool:
        """Null means "not supplied", except where JSON can carry it."""
        if name in self._tool.schema.get("required", ()):
            return True
        if route := self._tool.route:
            body = route.body
            in_body = any(slot.argument == name and slot.location == "body" for slot in route.slots)
            if not (body and is_json(body.media_type) and (in_body or name == body.argument)):
                return False
            if "merge-patch" in essence(body.media_type):  # there it means "remove", which must not pass unnoticed
                return True
        return not any(error.instance_path == [name] for error in self._validator.errors({name: None}))

    def _unknown(self, names: list[str]) -> str:
        told = [f"Unknown argument {name[:80]!r}.{suggest(name, self._members)}" for name in names[:_MAX_PROBLEMS]]
        return " ".join([*told, f"The arguments are: {shorten(', '.join(self._members), 2000) or 'none'}."])

    def _lessons(self, errors: list[ValidationError]) -> Iterator[str]:
        """The part of the full schema that each error is about, which the model may have seen only folded."""
        paths = [(*e.instance_path, e.kind.value) if e.kind.name == "required" else (*e.instance_path,) for e in errors]
        told = [path for path, error in zip(paths, errors, strict=True) if path and error.kind.name != "enum"]
        for path in list(dict.fromkeys(told))[:2]:
            if schema := self._schema_at(path):
                holder = {"properties": {"it": schema}, "required": ["it"]}
                shown = slim(holder, self._definitions, _SCHEMA_BUDGET)["properties"]["it"]
                if shown.keys() - {"type"} or "required" in {error.kind.name for error in errors}:
                    yield f"Schema of {_place(path)}: {_json(shown, 2 * _SCHEMA_BUDGET)}"

    def _schema_at(self, path: tuple[Any, ...]) -> Schema | None:
        schemas: list[Any] = [self._tool.schema]
        for key in path:
            choices = list(choices_of(schemas, self._definitions))
            inner = (c.get("items") if isinstance(key, int) else c.get("properties", {}).get(key) for c in choices)
            schemas = [schema for schema in inner if isinstance(schema, dict)]
        return {"anyOf": schemas} if len(schemas) > 1 else next(iter(schemas), None)


class BodyChecker:
    """Checks what a document asks of a body as a whole, such as "either `email` or `phone`"."""

    def __init__(self, tool: Tool, catalogue: Catalogue, constraints: Schema) -> None:
        self._constraints, self._definitions = constraints, catalogue.services[tool.service].definitions
        self._validator = Validator(catalogue.with_definitions(tool, constraints))

    def check(self, fields: Mapping[str, Any]) -> None:
        if not (errors := list(islice(self._validator.errors(fields), 5))):
            return
        # Values are not quoted: some are the application's, not the model's.
        told = [f"The body needs {error.kind.value!r} too." for error in errors if error.kind.name == "required"]
        if len(told) < len(errors):
            choices = [
                choice.get("required", [])
                for choice in choices_of([self._constraints], self._definitions)
                if choice is not self._constraints
            ]
            needs = " or ".join(dict.fromkeys("+".join(names) for names in reversed(choices) if names))
            rule = f"It takes one of: {needs}. " if needs else ""
            told.append(
                f"The body's arguments ({', '.join(fields) or 'none'}) do not fit together. "
                f"{rule}The rule is {_json(self._rule(), _SCHEMA_BUDGET)}"
            )
        raise ArgumentError(" ".join(told))

    def _rule(self) -> Schema:
        unions = {key: self._constraints[key] for key in _UNIONS if key in self._constraints}
        holder = {"properties": {"it": unions}, "required": ["it"]}
        shown = slim(holder, self._definitions, _SCHEMA_BUDGET)["properties"]["it"]
        return {key: value for key, value in self._constraints.items() if not (shown and key in unions)} | dict(shown)


def _causes(errors: Iterable[ValidationError]) -> list[ValidationError]:
    """The first few errors, each traced into the one choice of a union that the value was meant for."""
    causes: list[ValidationError] = []
    for error in islice(errors, 4 * _MAX_PROBLEMS):
        if error.kind.name in _UNIONS and len(meant := _meant_choices(error)) == 1 and meant[0]:
            causes += _causes(meant[0])
        elif not (error.kind.name == "pattern" and error.message.startswith("Error executing regex")):
            causes.append(error)  # a pattern that gave up leaves the judging to the API
    return causes[:_MAX_PROBLEMS]


def _meant_choices(error: ValidationError) -> list[list[ValidationError]]:
    depth = len(error.instance_path)
    choices: list[list[ValidationError]] = error.kind.as_dict()["context"]
    typed = [c for c in choices if not any(e.kind.name == "type" and len(e.instance_path) == depth for e in c)]
    tagged = [c for c in typed if not any(e.kind.name == "enum" and len(e.instance_path) == depth + 1 for e in c)]
    return tagged or typed


def _problem(error: ValidationError) -> str:
    keyword, value, path = error.kind.name, error.kind.value, tuple(error.instance_path)
    if keyword == "required":
        return f"{_place((*path, value))} is required, and missing."
    if keyword == "additionalProperties":
        return f"{_place(path)} has no property {', '.join(map(repr, value))[:200]}."
    hint = ""
    if keyword == "enum":
        expected = f"one of {_json(value, _SCHEMA_BUDGET)}"
        hint = suggest(str(error.instance), map(str, value)) if isinstance(error.instance, str) else ""
    elif keyword == "type":
        expected = " or ".join(value)
    else:
        expected = (
            _EXPECTED[keyword].format(str(value)[:300] if keyword not in _UNIONS else "")
            if keyword in _EXPECTED
            else f"a value that meets its `{keyword}` rule"
        )
    return f"{_place(path)}: expected {expected}, got {_json(error.instance, 120)}.{hint}"


def _place(path: tuple[Any, ...]) -> str:
    text = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in path).removeprefix(".")
    return repr(text[-200:]) if text else "The arguments"


def _json(value: Any, limit: int) -> str:
    text = msgspec.json.encode(value).decode()
    return text if len(text) <= limit else text[:limit] + "…"
