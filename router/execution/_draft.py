"""Putting each argument in its place in the request."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import unquote

from generator import FORM, VARIABLE, Credential, Route, Slot, essence, is_json
from router._errors import ArgumentError, CallRefusedError
from router.execution._bodies import Payload, form_pairs
from router.execution._connections import Request
from router.execution._styles import Pair, escape, expanded, joined, keep_escapes, pairs, text_of
from router.execution._uploads import Upload

MAX_URL_LENGTH = 65_536
_LITERAL = "/:@!$&'()*+,;="
_HEADER_NAME = re.compile(r"[!#$%&'*+.^_`|~0-9A-Za-z-]+")
_DOT_SEGMENT = re.compile(r"(?i)(?:^|/)(?:\.|%2e){1,2}(?:$|[/;]|%3b)")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")


class Layout:
    """What every request of one route has in common."""

    def __init__(self, route: Route, base_url: str) -> None:
        self.route, self.base_url = route, base_url
        base = Request.to(base_url, route.method, {})
        self.origin, self.base_path = base.origin, base.target.rstrip("/")
        path, _, query = route.path.partition("#")[0].partition("?")
        self.path = _template(path if path.startswith("/") or not path else f"/{path}", _LITERAL)
        self.query = [_template(field, _LITERAL + "?") for field in query.split("&") if field]
        self.fields = {slot.name: slot for slot in route.slots if slot.location == "body"}
        self.reserved = {(c.location, c.parameter.lower()) for c in route.all_credentials}
        self.reserved |= {(slot.location, slot.name.lower()) for slot in route.slots if slot.argument in route.fixed}
        self.headers = {
            "User-Agent": "openapi-tool-router",
            "Accept": route.accept or "application/json, */*;q=0.8",
            "Accept-Encoding": "gzip, deflate",
        }


class Draft:
    """A request without its credentials. Whatever would make it unsafe is refused here, before anyone approves it."""

    def __init__(self, layout: Layout, arguments: Mapping[str, Any], locate: Callable[[Any], Upload]) -> None:
        self._layout = layout
        self._variables: dict[str, str] = {}
        self._query: list[str] = []
        self._headers: dict[str, str] = {}
        self._cookies: list[Pair] = []
        self.fields: dict[str, Any] = {}
        """The body's properties, under their wire names."""
        for slot in layout.route.slots:
            if slot.argument in arguments:
                self._place(slot, arguments[slot.argument])
        body = layout.route.body
        self.payload: Payload | None = None
        if body and body.argument in arguments:
            self.payload = Payload(body, layout.fields, arguments[body.argument or ""], locate)
        elif body and (self.fields or (body.required and not body.file)):
            self.payload = Payload(body, layout.fields, self.fields, locate)
        self.url = layout.origin + self._target({}, [])
        if len(self.url) > MAX_URL_LENGTH:
            raise ArgumentError(f"The URL would be over {MAX_URL_LENGTH:,} characters. Send fewer values at a time.")

    def request(
        self, secrets: Mapping[Credential, str], configured: Mapping[str, str], *, outline: bool = False
    ) -> Request:
        """The request to send. Credentials beat configured headers, which beat arguments."""
        layout = self._layout
        placed: dict[str, dict[str, str]] = {"path": {}, "query": {}, "header": {}, "cookie": {}, "body": {}}
        for credential, secret in secrets.items():
            placed.get(credential.location, placed["query"])[credential.parameter] = secret
        payload, content, described = self.payload, None, {}
        if payload is None and placed["body"] and layout.route.body:
            payload = Payload(layout.route.body, {}, {}, _no_upload)
        if payload:
            described["Content-Type"], content = payload.encode(placed["body"], outline=outline)
        headers = {
            name.lower(): (name, checked_header(name, value))
            for layer in (described, self._headers, configured, placed["header"])
            for name, value in layer.items()
        }
        if cookies := [pair for pair in self._cookies if pair[0] not in placed["cookie"]] + [*placed["cookie"].items()]:
            earlier = [headers["cookie"][1]] if "cookie" in headers else []
            headers["cookie"] = "Cookie", checked_header("Cookie", "; ".join([*earlier, joined(cookies, "; ")]))
        defaults = {name: value for name, value in layout.headers.items() if name.lower() not in headers}
        target = self._target(placed["path"], [(escape(name), escape(text)) for name, text in placed["query"].items()])
        return Request(layout.route.method, layout.origin, target, defaults | dict(headers.values()), content)

    def _place(self, slot: Slot, value: Any) -> None:
        if slot.location == "body":
            self._guard(slot, [*value] if slot.explode and isinstance(value, dict) else [])
            self.fields[slot.name] = value
        elif slot.location == "path":
            self._variables[slot.name] = _path_value(slot, value)
        elif slot.location == "header":
            as_json = slot.media_type and is_json(slot.media_type)
            text = json.dumps(value, separators=(",", ":")) if as_json else expanded(slot, value)
            if text is not None:
                self._headers[slot.name] = checked_header(slot.name, text, ArgumentError)
        elif slot.location == "cookie":
            cookies = pairs(slot, value)
            if any(re.search(r"[;=\s]", name) or ";" in text or _CONTROL.search(name + text) for name, text in cookies):
                raise ArgumentError(f"{slot.argument!r} is a cookie, so it cannot hold `;` or a line break.")
            self._guard(slot, [name for name, _ in cookies])
            self._cookies += cookies
        else:
            fields = _query_fields(slot, value)
            self._guard(slot, [unquote(field.partition("=")[0]) for field in fields])
            self._query += fields

    def _guard(self, slot: Slot, names: list[str]) -> None:
        """An object's keys become parameters, and must not pose as one that the application sets."""
        location = "query" if slot.location == "querystring" else slot.location
        for name in names:
            if name != slot.name and (location, name.lower()) in self._layout.reserved:
                raise ArgumentError(f"{slot.argument!r} cannot hold {name!r}, which the application sets.")

    def _target(self, path_secrets: Mapping[str, str], query_secrets: list[Pair]) -> str:
        layout = self._layout
        variables = self._variables | {name: keep_escapes(secret, ":@*") for name, secret in path_secrets.items()}
        path = _filled(layout.path, variables)
        if self._variables and _DOT_SEGMENT.search(path):
            raise ArgumentError("The path would hold the segment `.` or `..`, which addresses another resource.")
        query = self._query + [f"{name}={text}" for name, text in query_secrets]
        if layout.query:  # a supplied parameter replaces the one that the path's key spells out
            supplied = {field.partition("=")[0] for field in query}
            written = [_filled(field, variables) for field in layout.query]
            query = [field for field in written if field.partition("=")[0] not in supplied] + query
        return (layout.base_path + path or "/") + ("?" + "&".join(query) if query else "")


def checked_header(name: str, value: str, refusal: type[CallRefusedError] = CallRefusedError) -> str:
    if not _HEADER_NAME.fullmatch(name):
        raise refusal(f"{name!r} cannot be sent, since HTTP allows no such header name.")
    if _CONTROL.search(value):
        raise refusal(f"The header {name!r} cannot hold a line break or another control character.")
    return value.strip(" \t")


def _template(text: str, safe: str) -> list[str]:
    """Literal text, escaped, and the names of variables, in turn."""
    return [piece if position % 2 else keep_escapes(piece, safe) for position, piece in enumerate(VARIABLE.split(text))]


def _filled(template: list[str], variables: Mapping[str, str]) -> str:
    """A variable without a value is a credential, in a URL that will be shown."""
    pieces = template.copy()
    pieces[1::2] = [variables.get(name, "***") for name in template[1::2]]
    return "".join(pieces)


def _path_value(slot: Slot, value: Any) -> str:
    text = expanded(slot, value)
    if not text or value in (None, "", ".", "..") or (slot.multi_segment and "" in text.removesuffix("/").split("/")):
        raise ArgumentError(
            f"{slot.argument!r} is part of the path, so it cannot be empty, `.` or `..`; got {text_of(value)[:80]!r}."
        )
    return text


def _query_fields(slot: Slot, value: Any) -> list[str]:
    if slot.location == "query":
        return [f"{name}={text}" for name, text in pairs(slot, value)]
    if essence(slot.media_type or FORM) != FORM:
        return list(filter(None, [escape(text_of(value, slot.media_type))]))
    if isinstance(value, dict):
        return [f"{name}={text}" for name, text in form_pairs(value, {})]
    return list(filter(None, keep_escapes(text_of(value), _LITERAL + "?").split("&")))


def _no_upload(_: Any) -> Upload:
    raise ArgumentError("The file to send is missing.")
