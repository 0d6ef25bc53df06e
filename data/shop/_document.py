"""Routes and request checks, read from openapi.yaml so that the server cannot drift from it."""

import json
import math
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import jsonschema_rs
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request

from data.shop._errors import BadRequestError
from data.shop._store import Row, read_yaml


class Operation:
    def __init__(self, method: str, path: str, definition: Row, shared_parameters: list[Row]) -> None:
        self.id: str = definition["operationId"]
        self.method = method.upper()
        self.path = path
        self._parameters = {p["name"]: p["schema"] for p in [*shared_parameters, *definition.get("parameters", [])]}
        content = definition.get("requestBody", {}).get("content", {})
        self._media_type = next(iter(content), None)
        self._body: Row = content[self._media_type]["schema"] if content else {}

    async def arguments(self, request: Request) -> Row:
        given = {**request.query_params, **request.path_params}
        parameters = {name: _typed(text, self._parameters.get(name, {})) for name, text in given.items()}
        _check(parameters, {"properties": self._parameters})
        return await self._read_body(request) | parameters

    async def _read_body(self, request: Request) -> Row:
        if self._media_type is None:
            return {}
        try:
            if self._media_type == "application/json":
                body: Row = json.loads(await request.body(), parse_float=_finite, parse_constant=_finite)
                _check(body, self._body)
                return body
            # Only a file's name and size are kept, so it can be closed at once.
            async with request.form() as form:
                fields = dict(form)
        except (ValueError, HTTPException) as error:
            raise BadRequestError(f"请求体不是合法的 {self._media_type}") from error
        _check(dict.fromkeys(fields, ""), self._body)
        for name, value in fields.items():
            if isinstance(value, UploadFile) != (self._body["properties"][name].get("format") == "binary"):
                raise BadRequestError(f"参数错误：{name} 的类型不正确")
        return fields


def read_operations() -> list[Operation]:
    document = read_yaml("openapi.yaml")
    base = urlsplit(document["servers"][0]["url"]).path
    operations = [
        Operation(method, base + path, definition, item.get("parameters", []))
        for path, item in _inline(document["paths"], document).items()
        for method, definition in item.items()
        if method != "parameters"
    ]
    # Starlette takes the first match, so /orders/export must come before /orders/{orderId}.
    return sorted(operations, key=lambda operation: operation.path.count("{"))


def _inline(node: Any, document: Row) -> Any:
    if isinstance(node, list):
        return [_inline(child, document) for child in node]
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        _, _, section, name = node["$ref"].split("/")
        return _inline(document["components"][section][name], document)
    return {key: _inline(child, document) for key, child in node.items()}


def _typed(text: str, schema: Row) -> Any:
    # Text that does not convert stays text, for the schema to reject with its own message.
    if schema.get("type") == "integer":
        with suppress(ValueError):
            return int(text)
    if schema.get("type") == "boolean":
        return {"true": True, "false": False}.get(text, text)
    return text


def _finite(text: str) -> float:
    # Python reads NaN and 1e999, but once stored they could never be sent back as JSON.
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _check(values: Row, schema: Row) -> None:
    for error in jsonschema_rs.Draft4Validator(schema, validate_formats=True).iter_errors(values):
        raise BadRequestError(f"参数错误：{'.'.join(map(str, error.instance_path))} {error.message}")
    known = {name for part in [schema, *schema.get("allOf", [])] for name in part.get("properties", {})}
    if unknown := values.keys() - known:
        raise BadRequestError(f"未知参数：{'、'.join(sorted(unknown))}")
