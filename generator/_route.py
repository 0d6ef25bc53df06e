"""Where a tool's arguments and credentials go in its HTTP request."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

Schema: TypeAlias = dict[str, Any]
"""JSON Schema 2020-12, whatever dialect the document used."""

Location: TypeAlias = Literal["path", "query", "querystring", "header", "cookie", "body"]
Style: TypeAlias = Literal["simple", "label", "matrix", "form", "deepObject", "cookie"]


class Value(Struct, frozen=True, omit_defaults=True):
    """An immutable value that is stored as JSON."""


class Slot(Value, frozen=True):
    """The place of one argument: a parameter, or a top-level property of the body."""

    argument: str
    name: str
    location: Location
    style: Style | None = None
    """None where `media_type` rules instead, and for a body property that keeps its media type's defaults."""
    explode: bool = False
    delimiter: str = ","
    """Between unexploded items. It carries `spaceDelimited`, `pipeDelimited` and Swagger's `collectionFormat`."""
    media_type: str | None = None
    allow_reserved: bool = False
    multi_segment: bool = False
    file: bool = False
    """The value, or each of its items, names a file to upload."""


class Body(Value, frozen=True):
    """The request body. Without `argument`, it is the object that the route's `body` slots make up."""

    media_type: str
    required: bool = False
    argument: str | None = None
    """The one argument that is the whole body. The `body` slots then only say how its form fields are encoded."""
    file: bool = False
    constraints: Schema | None = None
    """What the assembled object must satisfy whenever it is sent (`required`, `oneOf`...), under its wire names."""


class Credential(Value, frozen=True):
    """A secret that a request carries. `name` is the security scheme's, or else the hidden parameter's."""

    name: str
    kind: Literal["key", "bearer", "basic", "oauth2"]
    location: Location = "header"
    parameter: str = "Authorization"
    token_url: str | None = None
    """Set when the scheme has a client-credentials flow; it may be relative to the server."""
    scopes: tuple[str, ...] = ()


class Route(Value, frozen=True):
    """How a call becomes a request."""

    method: str
    path: str
    """With each variable as `{name}`. Like a document's key, it may end in a `?query` or a `#fragment`."""
    server: str = ""
    """Absolute where the document or its URL tells the host, otherwise only the base path."""
    slots: tuple[Slot, ...] = ()
    body: Body | None = None
    security: tuple[tuple[Credential, ...], ...] = ()
    """Alternatives: one of them is sent, with all of its credentials."""
    credentials: tuple[Credential, ...] = ()
    """Credentials that the document declares as ordinary parameters."""
    accept: str | None = None
    fixed: dict[str, Any] = {}
    """Arguments that an override sets. They have slots, but are in no schema."""
    response_fields: tuple[str, ...] = ()
    """Dotted paths that an override keeps of the response; empty keeps all."""
    keyed_path: str = ""
    """The document's own spelling of `path`, where that differs: `/users/:id`."""

    @property
    def operation(self) -> str:
        return f"{self.method} {self.keyed_path or self.path}"

    @property
    def all_credentials(self) -> tuple[Credential, ...]:
        return tuple(credential for alternative in (*self.security, self.credentials) for credential in alternative)


def is_json(media_type: str) -> bool:
    return essence(media_type).endswith(("/json", "+json"))


def essence(media_type: str) -> str:
    """A media type in lower case, without its parameters."""
    return media_type.partition(";")[0].strip().lower()


FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data"
