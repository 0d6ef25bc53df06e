"""Reading what an operation returns, from which lookups are inferred."""

from typing import Any
from urllib.parse import unquote

from generator._document import Document, Raw, mapping, sequence, text
from generator._operation import Returns
from generator._route import is_json
from generator._schemas import Schemas

_WRAPPERS = ("data", "result", "results", "list", "items", "records", "rows", "content", "value")
_MAX_ENVELOPES = 4


def read_returns(operation: Raw, produces: list[str], document: Document, schemas: Schemas) -> Returns:
    responses = mapping(operation.get("responses"))
    success = min((code for code in responses if code.startswith("2")), default="default")
    response = document.follow(responses.get(success))
    content = mapping(response.get("content"))
    offered = list(content) or produces
    accept = next(filter(is_json, offered), None)
    schema = mapping(content.get(accept or next(iter(content), ""))).get("schema", response.get("schema"))
    many, record, fields = _record(schema, schemas)
    links = tuple(
        (text(link.get("operationId")) or _operation_key(text(link.get("operationRef"))), name.rpartition(".")[2])
        for link in map(document.follow, mapping(response.get("links")).values())
        for name, value in mapping(link.get("parameters")).items()
        if "$response" in text(value)
    )
    return Returns(many, record, fields, links, accept if accept and "*" not in accept and accept.isascii() else None)


def _record(schema: Any, schemas: Schemas) -> tuple[bool, str, frozenset[str]]:
    many, name, members = False, "", {}
    for _ in range(_MAX_ENVELOPES):
        if not isinstance(schema, dict):
            break
        parts = schemas.parts(schema)
        name = parts.name or name
        if items := sequence(parts.get("items")):
            many, schema = True, items[0]
            continue
        members = {key: value for layer in parts.constraints for key, value in mapping(layer.get("properties")).items()}
        schema = None if many or "id" in members else _wrapped(members)
    return many, name, frozenset(members)


def _wrapped(members: Raw) -> Any:
    """The payload of an envelope: the member with a wrapper's name, or else its only list."""
    if wrapper := next((name for name in _WRAPPERS if name in members), None):
        return members[wrapper]
    lists = [member for member in members.values() if "items" in mapping(member)]
    return lists[0] if len(lists) == 1 else None


def _operation_key(reference: str) -> str:
    path, _, method = unquote(reference).rpartition("#/paths/")[2].rpartition("/")
    return f"{method.upper()} {path.replace('~1', '/').replace('~0', '~')}"
