"""Turning an operation's inputs into one flat set of arguments, and the route that puts each back in its place."""

import re
from collections import Counter

from msgspec.structs import replace

from generator._hidden_credentials import HiddenCredentials
from generator._operation import Input, Operation
from generator._route import Body, Credential, Route, Schema, Slot
from generator._text import plain
from generator._tool import Language

_PAGING = {
    "page": r"page[_-]?(n(o|um|umber)|index)?|current[_-]?page",
    "size": r"limit|per[_-]?page|page[_-]?size|max[_-]?results",
    "offset": r"offset|skip",
    "cursor": r"(next[_-]?)?cursor|(next[_-]?)?page[_-]?token|next[_-]?token|starting_after|continue",
}
_PAGING_HINTS = {
    "page": {"zh": "分页页码", "en": "Page number, for paging"},
    "size": {"zh": "分页时每页的条数", "en": "Items per page; keep it small"},
    "offset": {"zh": "分页时跳过的条数", "en": "Items to skip, for paging"},
    "cursor": {"zh": "分页游标，取自上一页的结果", "en": "Paging cursor from the previous result"},
}
_ANY_PAGING = re.compile("|".join(f"(?P<{role}>{pattern})" for role, pattern in _PAGING.items()), re.I)
_NEEDED_WITH_BODY = {"zh": "必填（发送请求体时）。", "en": "Required with a body. "}


def paging_role(name: str) -> str | None:
    """`page`, `size`, `offset` or `cursor`, where an argument's name says so."""
    match = _ANY_PAGING.fullmatch(name)
    return next(role for role in _PAGING if match[role]) if match else None


def build_arguments(
    operation: Operation, hidden: HiddenCredentials, language: Language, *, pages: bool
) -> tuple[Schema, Route]:
    inputs, credentials = _without_credentials(operation, hidden)
    payload = operation.payload
    body = payload.body if payload else None
    if payload and payload.whole is not None:
        needed = payload.body.required and payload.whole.get("properties") != {}
        inputs.append(Input(Slot("body", "body", "body"), payload.whole, needed))

    properties: dict[str, Schema] = {}
    required, slots = [], []
    for item, argument in zip(inputs, _argument_names(inputs), strict=True):
        schema = item.schema
        if pages and (role := paging_role(item.slot.name)) and not schema.get("description"):
            schema = schema | {"description": _PAGING_HINTS[role][language]}
        if item.required and item.slot.location == "body" and body and not body.required:
            schema = schema | {
                "description": (_NEEDED_WITH_BODY[language] + plain(schema.get("description", ""), 200)).strip()
            }
        elif item.required:
            required.append(argument)
        properties[argument] = schema
        slots.append(item.slot if argument == item.slot.argument else replace(item.slot, argument=argument))
    if payload and payload.whole is not None:
        body = replace(payload.body, argument=slots.pop().argument)
        slots += [replace(field.slot, argument="") for field in payload.fields]
    elif body:
        body = _demanding(body, [item.slot.name for item in inputs if item.required and item.slot.location == "body"])

    route = Route(
        operation.method,
        operation.path,
        operation.server,
        tuple(slots),
        body,
        operation.security,
        credentials,
        operation.returns.accept,
        keyed_path=operation.keyed_path,
    )
    return {"type": "object", "properties": properties} | ({"required": required} if required else {}), route


def _without_credentials(operation: Operation, hidden: HiddenCredentials) -> tuple[list[Input], tuple[Credential, ...]]:
    secured = {(c.location, c.parameter.lower()) for alternative in operation.security for c in alternative}
    inputs, credentials = [], []
    for item in operation.inputs:
        credential = hidden.credential(item, operation)
        if credential is None:
            inputs.append(item)
        elif (credential.location, credential.parameter.lower()) not in secured:
            credentials.append(credential)
    return inputs, tuple(credentials)


def _argument_names(inputs: list[Input]) -> list[str]:
    counts = Counter(item.slot.name for item in inputs)
    taken = {name for name, count in counts.items() if count == 1}
    names = []
    for item in inputs:
        name = item.slot.name
        if counts[name] > 1:
            name = f"{item.slot.location}_{name}"
            while name in taken:
                name += "_"
            taken.add(name)
        names.append(name)
    return names


def _demanding(body: Body, required: list[str]) -> Body:
    """An optional body's required properties are demanded only when it is sent; a required body's are arguments."""
    constraints = {keyword: value for keyword, value in (body.constraints or {}).items() if keyword != "required"}
    if required and not body.required:
        constraints["required"] = required
    return replace(body, constraints=constraints or None)
