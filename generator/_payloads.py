"""Reading request bodies: which media type is sent, and whether its properties become arguments."""

from generator._definitions import types_of
from generator._document import Raw, flag, mapping, text
from generator._operation import Input, Payload
from generator._parameters import holds_file, read_parameter, styled_slot
from generator._route import FORM, MULTIPART, Body, Schema, Slot, essence, is_json
from generator._schemas import Schemas

_JSON = "application/json"
_OBJECT_CONSTRAINTS = (
    "required",
    "oneOf",
    "anyOf",
    "not",
    "if",
    "then",
    "else",
    "dependentRequired",
    "dependentSchemas",
    "minProperties",
    "maxProperties",
)


def form_payload(parameters: list[Raw], consumes: list[str], schemas: Schemas, *, swagger: bool) -> Payload:
    """The body that `formData` parameters make up."""
    fields = tuple(read_parameter(raw, "body", schemas, swagger=swagger) for raw in parameters)
    offered = set(map(essence, consumes))
    multipart = any(field.slot.file for field in fields) or (MULTIPART in offered and FORM not in offered)
    return Payload(Body(MULTIPART if multipart else FORM, any(field.required for field in fields)), fields=fields)


def swagger_request_body(parameters: list[Raw], consumes: list[str]) -> Raw:
    """Swagger's `in: body` parameter as an OpenAPI 3 request body."""
    first = parameters[0]
    schema = first.get("schema", {"type": first.get("type")})
    required = [text(raw["name"]) for raw in parameters if flag(raw.get("required"))]
    if len(parameters) > 1:  # not allowed, but exports list a body's fields this way
        members = {
            text(raw["name"]): {"allOf": [raw.get("schema")], "description": raw.get("description")}
            for raw in parameters
        }
        schema = {"properties": members, "required": required}
    content = {media_type: {"schema": schema} for media_type in consumes or [_JSON]}
    return {"content": content, "required": bool(required), "description": first.get("description")}


def read_payload(raw: Raw, schemas: Schemas) -> Payload | None:
    content = mapping(raw.get("content"))
    offers = sorted(content, key=_preference)
    if not offers:
        return None
    if MULTIPART in (kinds := [essence(offer) for offer in offers]):
        offer = offers[kinds.index(MULTIPART)]
        multipart = _payload(offer, mapping(content[offer]), raw, schemas)
        if multipart and any(field.slot.file and field.required for field in multipart.fields):
            return multipart  # no other media type can carry the file
    return _payload(offers[0], mapping(content[offers[0]]), raw, schemas)


def _preference(media_type: str) -> int:
    kind = essence(media_type)
    ranks = (kind == _JSON, "merge-patch" in kind, is_json(kind) and "*" not in kind, is_json(kind), kind == "*/*")
    return (*ranks, kind == FORM, kind == MULTIPART, True).index(True)


def _payload(media_type: str, media: Raw, raw: Raw, schemas: Schemas) -> Payload | None:
    declared = schemas.convert(media.get("schema"))
    schema = _without_null_choice(declared, schemas)
    required, kind = flag(raw.get("required")), essence(media_type)
    is_file = schema.get("format") == "binary"
    if is_file and kind == "text/plain" and "default" in schema:  # YApi's "raw" body: typed text, marked as binary
        is_file, schema = False, {"type": "string"}
    if "*" in kind:
        binary = is_file or not kind.startswith(("*/", "application/", "text/"))
        kind = media_type = "application/octet-stream" if binary else "text/plain" if kind == "text/*" else _JSON
    note = {"description": text(raw["description"])} if text(raw.get("description")) else {}
    if kind == "application/json-patch+json" and "array" not in types_of(schema):
        declared = schema = {"type": "array", "items": {"type": "object"}}
    if not (is_json(kind) or kind == FORM or kind.startswith("multipart/")) or (is_file and not is_json(kind)):
        is_text = kind.startswith("text/") or kind.endswith(("xml", "yaml", "json", "jsonl", "graphql", "sql"))
        file = is_file or not (is_text or "string" in types_of(schema))
        whole = {"type": "string", "format": "binary"} if file else _text_schema(schema, kind)
        return Payload(Body(media_type, required, "body", file), note | whole)

    members = _members(schema, schemas)
    encodings = mapping(media.get("encoding"))
    demanded = schema.get("required", ())
    fields = tuple(
        Input(_field_slot(name, member, mapping(encodings.get(name)), kind, schemas), member, name in demanded)
        for name, member in members.items()
    )
    if schema.get("properties"):
        constraints = {keyword: schema[keyword] for keyword in _OBJECT_CONSTRAINTS if keyword in schema}
        return Payload(Body(media_type, required, constraints=constraints or None), fields=fields)
    if not members and schema.get("additionalProperties") is False:
        return Payload(Body(media_type, required)) if required else None
    return Payload(Body(media_type, required, "body"), note | declared, () if is_json(kind) else fields)


def _without_null_choice(schema: Schema, schemas: Schemas) -> Schema:
    """`Model | None` is still that model."""
    schema = schemas.resolve(schema)
    choices = schema.get("anyOf") or schema.get("oneOf") or ()
    others = [choice for choice in choices if choice.get("type") != "null"]
    return schemas.resolve(others[0]) if len(others) == 1 < len(choices) and "properties" not in schema else schema


def _text_schema(schema: Schema, kind: str) -> Schema:
    if {"string", "integer", "number", "boolean"}.intersection(types_of(schema)):
        return schema
    fields = f", with the fields {', '.join(schema['properties'])}" if schema.get("properties") else ""
    return {"type": "string", "description": f"The body as {kind} text{fields}."}


def _members(schema: Schema, schemas: Schemas) -> dict[str, Schema]:
    """An object's properties, those that only its `oneOf` or `anyOf` choices declare included."""
    members: dict[str, Schema] = dict(schema.get("properties", {}))
    variants: dict[str, list[Schema]] = {}
    for choice in (*schema.get("oneOf", ()), *schema.get("anyOf", ())):
        for name, member in schemas.resolve(choice).get("properties", {}).items():
            if name not in members and member not in variants.setdefault(name, []):
                variants[name].append(member)
    members |= {name: found[0] if len(found) == 1 else {"anyOf": found} for name, found in variants.items()}
    return members | {name: {} for name in schema.get("required", ()) if members and name not in members}


def _field_slot(name: str, schema: Schema, encoding: Raw, kind: str, schemas: Schemas) -> Slot:
    if is_json(kind):
        return Slot(name, name, "body")
    media_type = text(encoding.get("contentType")) or None
    if kind != FORM:
        untyped_upload = media_type and not is_json(media_type) and set(schema) <= {"description"}  # 3.1's way
        if untyped_upload or holds_file(schema, schemas):
            return Slot(
                name, name, "body", media_type=media_type or schemas.resolve(schema).get("contentMediaType"), file=True
            )
    if {"style", "explode", "allowReserved"}.isdisjoint(encoding):
        return Slot(name, name, "body", media_type=media_type)
    return styled_slot(name, "body", encoding | {"contentType": None})
