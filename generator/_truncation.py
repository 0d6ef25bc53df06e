"""Noticing a YAML document that was cut off. Unlike JSON, what is left usually still parses."""

from generator._document import Document, mapping, sequence, text
from generator._errors import DocumentError


def refuse_if_cut_off(document: Document) -> None:
    """Call it after conversion, which finds the references that dangle."""
    if document.is_json:
        return
    if sign := _lost_schemas(document) or _lost_operations(document):
        raise DocumentError(f"{document.label} seems cut off: {sign}. Download or export it again.")
    if _stops_inside_paths(document):
        document.warn(f"{document.label} ends without a line break. If operations are missing, it was cut off.")


def _stops_inside_paths(document: Document) -> bool:
    return document.ends_mid_line and list(document.root)[-1] == "paths"


def _lost_schemas(document: Document) -> str:
    sections = [reference.split("/")[1] for reference in document.dangling if reference.startswith("#/")]
    absent = [section for section in sections if section not in document.root]
    if len(absent) >= (1 if document.ends_mid_line else 5):
        return f"it refers to `{absent[0]}`, which it lacks"
    if document.ends_mid_line and len(sections) >= 3:
        return f"it ends in the middle of a line, and {len(sections)} references point at nothing"
    return ""


def _lost_operations(document: Document) -> str:
    items = list(mapping(document.root.get("paths")).values())
    if not (items and _stops_inside_paths(document)):
        return ""
    operations = [mapping(v) for item in items for v in mapping(item).values() if not isinstance(v, list | str)]
    answered = [bool(operation.get("responses")) for operation in operations]
    if not mapping(items[-1]) or (len(answered) > 1 and all(answered[:-1]) and not answered[-1]):
        return "it ends in the middle of an operation"
    declared = {text(mapping(tag).get("name")) for tag in sequence(document.root.get("tags"))}
    unused = declared - {text(tag) for operation in operations for tag in sequence(operation.get("tags"))}
    if len(unused) >= max(3, len(declared) / 4):
        return f"it ends in the middle of a line, and {len(unused)} of its tags have no operations"
    return ""
