"""The one pass from Swagger 2.0 or OpenAPI 3.0 to 3.2 to typed operations."""

from typing import Any, cast
from urllib.parse import urljoin, urlsplit

from generator._document import Document, Raw, flag, mapping, sequence, text
from generator._errors import DocumentError
from generator._operation import VARIABLE, Input, Operation, Payload
from generator._parameters import location_of, read_parameter
from generator._paths import path_template
from generator._payloads import form_payload, read_payload, swagger_request_body
from generator._responses import read_returns
from generator._route import Location, Schema
from generator._schemas import Schemas
from generator._security import read_schemes, read_security
from generator._text import plain
from generator._urls import public_url

_METHODS = frozenset({"get", "put", "post", "delete", "options", "head", "patch", "trace", "query"})
_TRANSPORT_HEADERS = frozenset(
    {"accept", "accept-encoding", "connection", "content-length", "content-type", "expect", "host"}
    | {"keep-alive", "proxy-authorization", "te", "trailer", "transfer-encoding", "upgrade", "user-agent"}
)


class Reader:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._root: Raw = document.root
        self._swagger = "openapi" not in self._root
        self._shared_parameters: dict[int, tuple[Raw, Input]] = {}
        _check_version(self._root, document.label)
        self.schemas = Schemas(document)
        self.schemes = read_schemes(document)
        self.title = plain(text(mapping(self._root.get("info")).get("title")), 100)

    def operations(self) -> list[Operation]:
        """Every operation that can be converted, in an order that does not depend on the document's."""
        operations = []
        for path, node in sorted(self._document.follow(self._root.get("paths")).items()):
            if path.startswith("x-"):
                continue
            if not (item := self._document.follow(node)) and node != {}:
                self._document.warn(f"Skipped {path}: it holds no operations that can be read.")
            for method, raw in sorted(_methods(item).items()):
                try:
                    operations.append(self._operation(method, path, item, raw))
                except DocumentError as error:
                    self._document.warn(f"Skipped {method} {path}: {error}.")
                except RecursionError:
                    self._document.warn(f"Skipped {method} {path}: a schema is nested too deeply.")
        return operations

    def _operation(self, method: str, keyed: str, item: Raw, node: Any) -> Operation:
        if not isinstance(node, dict):
            raise DocumentError("the operation is not an object. The document may be cut off")
        if not (method.isascii() and method.replace("-", "").isalpha()):
            raise DocumentError("that is not an HTTP method")
        raw = self._document.follow(node)
        listed = [self._document.follow(one) for holder in (item, raw) for one in sequence(holder.get("parameters"))]
        path = path_template(keyed, [text(one.get("name")) for one in listed])
        if not path.isprintable():
            raise DocumentError("its path holds a control character")
        declared = self._declared_parameters(f"{method} {keyed}", path, listed)
        payload = self._payload(raw, declared)
        if method == "GET" and payload and payload.whole is not None and _is_placeholder(payload.whole):
            payload = None
        return Operation(
            method=method,
            path=path,
            keyed_path="" if keyed == path else keyed,
            identifier=text(raw.get("operationId")),
            summary=plain(text(raw.get("summary") or item.get("summary")), 200),
            details=plain(text(raw.get("description") or item.get("description")), 400),
            tags=tuple(filter(None, (plain(text(tag), 100) for tag in sequence(raw.get("tags"))))),
            deprecated=flag(raw.get("deprecated")),
            server=self._server(raw, item),
            parameters=tuple(self._parameter(p, where) for where, p in declared if where not in ("body", "form")),
            payload=payload,
            security=read_security(raw.get("security", self._root.get("security")), self.schemes, self._document),
            returns=read_returns(raw, self._media_types(raw, "produces"), self._document, self.schemas),
        )

    def _declared_parameters(self, key: str, path: str, listed: list[Raw]) -> list[tuple[str, Raw]]:
        variables = VARIABLE.findall(path.partition("#")[0])
        # A parameter is known by its location and name, so a query `id` never replaces a path `id`.
        declared: dict[tuple[str, str], Raw] = {
            ("path", name): {"name": name, "type": ["string", "integer"]} for name in variables
        }
        for raw in listed:
            location, name = location_of(raw), text(raw.get("name"))
            if location == "body" and not name:
                name, raw = "body", raw | {"name": "body"}
            if not name:
                self._document.warn(f"{key}: a parameter without a name was dropped.")
            elif location == "path" and name not in variables:
                self._document.warn(f"{key}: the path has no {{{name}}}, so that path parameter was dropped.")
            elif location != "header" or name.lower() not in _TRANSPORT_HEADERS:
                declared[location, name.lower() if location == "header" else name] = raw
        return [(location, raw) for (location, _), raw in declared.items()]

    def _parameter(self, raw: Raw, location: str) -> Input:
        if id(raw) not in self._shared_parameters:  # large documents refer to a few parameters thousands of times
            parameter = read_parameter(raw, cast(Location, location), self.schemas, swagger=self._swagger)
            self._shared_parameters[id(raw)] = raw, parameter
        return self._shared_parameters[id(raw)][1]

    def _payload(self, operation: Raw, declared: list[tuple[str, Raw]]) -> Payload | None:
        consumes = self._media_types(operation, "consumes")
        form = [raw for location, raw in declared if location == "form"]
        bodies = [raw for location, raw in declared if location == "body"]
        body = swagger_request_body(bodies, consumes) if bodies else self._document.follow(operation.get("requestBody"))
        if not body and "$ref" in mapping(operation.get("requestBody")):  # it dangles, yet a body is expected
            body = {"content": {"application/json": {}}}
        content = {kind: self._document.follow(media) for kind, media in mapping(body.get("content")).items()}
        payload = read_payload(body | {"content": content}, self.schemas)
        if not form:
            return payload
        spread = payload.fields if payload and payload.whole is None else ()
        made = form_payload(form if spread else form + bodies, consumes, self.schemas, swagger=self._swagger)
        return Payload(made.body, fields=tuple({field.slot.name: field for field in (*spread, *made.fields)}.values()))

    def _media_types(self, operation: Raw, keyword: str) -> list[str]:
        return [kind for kind in map(text, sequence(operation.get(keyword) or self._root.get(keyword))) if "/" in kind]

    def _server(self, operation: Raw, item: Raw) -> str:
        root, source = self._root, self._document.url
        try:
            if self._swagger:
                offered = [text(scheme).lower() for scheme in sequence(operation.get("schemes") or root.get("schemes"))]
                scheme = "https" if "https" in offered else "http" if "http" in offered else urlsplit(source).scheme
                host = text(root.get("host")).rstrip("/")
                origin = f"{scheme or 'https'}://{host}" if host and "://" not in host else host
                url = f"{origin}/{text(root.get('basePath')).lstrip('/')}"
            else:
                server = mapping(
                    sequence(operation.get("servers") or item.get("servers") or root.get("servers") or {})[0]
                )
                defaults = {
                    name: text(mapping(v).get("default")) for name, v in mapping(server.get("variables")).items()
                }
                url = (
                    VARIABLE.sub(lambda match: defaults.get(match[1], match[0]), text(server.get("url")).strip()) or "/"
                )
            return public_url(urljoin(source, url)).rstrip("/")
        except ValueError:
            self._document.warn("The document's server is not a URL; calls need a base URL.")
            return ""


def _is_placeholder(body: Schema) -> bool:
    """YApi and Apifox give every operation an empty object as its body."""
    return body.get("properties") == {} and not body.get("additionalProperties")


def _methods(item: Raw) -> Raw:
    usual = {method.upper(): raw for method, raw in sorted(item.items()) if method.lower() in _METHODS}
    additional = mapping(item.get("additionalOperations"))  # 3.2: each key is spelled as it is to be sent
    return {key.upper() if key.lower() in _METHODS else key: raw for key, raw in additional.items()} | usual


def _check_version(root: Raw, label: str) -> None:
    version = text(root.get("openapi", root.get("swagger")))
    if not version and "paths" not in root:
        found = f" It has the keys {', '.join(list(root)[:6])}." if root else ""
        raise DocumentError(
            f"{label} is not an OpenAPI document: it has no `openapi` or `swagger` version.{found} "
            "Export the API as OpenAPI or Swagger."
        )
    if not version:
        raise DocumentError(
            f"{label} has no `openapi` or `swagger` version. Add it, or export it again if it is cut off."
        )
    if not version.startswith(("2", "3")):
        raise DocumentError(f"{label} is version {version}; Swagger 2.0 and OpenAPI 3.0 to 3.2 are read. Convert it.")
    if not isinstance(root.get("paths"), dict) and "webhooks" not in root:
        raise DocumentError(f"{label} has no `paths`. It may be cut off: download or export it again.")
