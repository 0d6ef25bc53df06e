"""Reading parameters, in Swagger's spelling or OpenAPI 3's."""

from typing import Any, cast, get_args

from generator._definitions import types_of
from generator._document import Raw, flag, mapping, text
from generator._hidden_credentials import without_sample_secret
from generator._keywords import annotations
from generator._operation import Input
from generator._route import Location, Schema, Slot, Style
from generator._schemas import Schemas

_DELIMITERS = {"ssv": " ", "tsv": "\t", "pipes": "|", "spaceDelimited": " ", "pipeDelimited": "|"}
_STYLES: dict[str, tuple[Style, ...]] = {
    "path": ("simple", "label", "matrix"),
    "header": ("simple",),
    "cookie": ("form", "cookie"),
}
_NOT_SCHEMA = ("name", "in", "required", "schema", "content", "style", "explode")


def location_of(raw: Raw) -> str:
    """Where a parameter goes, with Swagger's `formData` as `form`."""
    location = text(raw.get("in")).lower()
    if location in ("formdata", "form") or (location in ("", "query") and _declares_file(raw)):
        return "form"  # Spring's exports call an uploaded file a query parameter
    return location if location in get_args(Location) else "query"


def _declares_file(raw: Raw) -> bool:
    schema = mapping(raw.get("schema")) or raw
    return any(
        node.get("type") == "file" or node.get("format") == "binary" for node in (schema, mapping(schema.get("items")))
    )


def read_parameter(raw: Raw, location: Location, schemas: Schemas, *, swagger: bool) -> Input:
    name = text(raw["name"])
    media_type, media = next(iter(mapping(raw.get("content")).items()), (None, None))
    declared = mapping(media).get("schema") if media_type else raw.get("schema")
    if declared is None or (swagger and raw.get("type") not in (None, "ref")):
        declared = {keyword: value for keyword, value in raw.items() if keyword not in _NOT_SCHEMA}
    schema = schemas.convert(declared)
    resolved = schemas.resolve(schema)
    schema = without_sample_secret(name, schema | annotations(raw, types_of(resolved)))
    if media_type:
        slot = Slot(name, name, location, media_type=media_type)
    else:
        slot = styled_slot(
            name, location, raw, swagger=swagger, file=location == "body" and holds_file(resolved, schemas)
        )
    return Input(slot, schema, location == "path" or flag(raw.get("required")))


def styled_slot(name: str, location: Location, raw: Raw, *, swagger: bool = False, file: bool = False) -> Slot:
    """A slot serialised as `style` and `explode` say, or as `collectionFormat` does."""
    allowed = _STYLES.get(location, ("form", "deepObject"))
    declared: Any = text(raw.get("collectionFormat") if swagger else raw.get("style"))
    style = cast(Style, declared) if declared in allowed else allowed[0]
    if swagger:
        # Swagger has no object parameters; where exports write one, the server reads its fields one by one.
        explode = declared == "multi" or file or (style == "form" and raw.get("type") != "array")
    else:
        explode = (
            flag(raw["explode"]) if "explode" in raw else style in ("form", "cookie") and declared not in _DELIMITERS
        )
    return Slot(
        name,
        name,
        location,
        style,
        explode,
        _DELIMITERS.get(declared, ","),
        media_type=text(raw.get("contentType")) or None,
        allow_reserved=raw.get("allowReserved") is True,
        multi_segment=raw.get("x-multi-segment") is True,
        file=file,
    )


def holds_file(schema: Schema, schemas: Schemas) -> bool:
    """Whether a value is a file or a list of files, perhaps as one choice beside null."""
    choices = [schemas.resolve(choice) for choice in (schema, *schema.get("anyOf", ()), *schema.get("oneOf", ()))]
    items = [schemas.resolve(choice["items"]) for choice in choices if isinstance(choice.get("items"), dict)]
    return any(choice.get("format") == "binary" for choice in (*choices, *items))
