"""Noticing a YAML document that was cut off. Unlike JSON, what is left usually still parses."""

from generator._document import Document, Raw, mapping
from generator._errors import DocumentError


def refuse_if_cut_off(document: Document) -> None:
    """Call it after conversion, which finds the references that dangle."""
    if document.is_json:
        return
    sections = [reference.split("/")[1] for reference in document.dangling if reference.startswith("#/")]
    homeless = [section for section in sections if section not in document.root]
    if len(homeless) >= 5 or (document.ends_mid_line and homeless):
        sign = f"it refers to `{homeless[0]}`, which it lacks"
    elif document.ends_mid_line and len(sections) >= 3:
        sign = f"it ends in the middle of a line, and {len(sections)} references point at nothing"
    elif document.ends_mid_line and _ends_in_an_unfinished_operation(document.root):
        sign = "it ends in the middle of an operation"
    else:
        return
    raise DocumentError(f"{document.label} seems cut off: {sign}. Download or export it again.")


def _ends_in_an_unfinished_operation(root: Raw) -> bool:
    items = list(mapping(root.get("paths")).values())
    if list(root)[-1] != "paths" or not items:
        return False
    operations = [value for item in items for value in mapping(item).values() if not isinstance(value, list | str)]
    answered = [bool(mapping(operation).get("responses")) for operation in operations]
    return not mapping(items[-1]) or (len(answered) > 1 and all(answered[:-1]) and not answered[-1])
