"""The one file of an index folder that says which others make up the index."""

from typing import Annotated

from msgspec import Meta, Struct

MANIFEST = "tool-index.json"
FORMAT = 1
PART_NAME = r"^(tools|lexicon|vectors|arrays)-[0-9a-f]{16}\.(json|faiss|safetensors)$"
"""A part is named by its content's digest, which also proves it whole."""
ENCODER_FILE = r"^[a-z]+\.(onnx|bin|json|model)$"


class Model(Struct, frozen=True, omit_defaults=True):
    name: str
    key: Annotated[str, Meta(pattern=r"^[\w-]*$")] = ""
    """The compiled encoder's folder."""
    base_url: str | None = None


class Versioned(Struct, frozen=True):
    format: int


class Manifest(Versioned, frozen=True):
    model: Model
    parts: dict[str, Annotated[str, Meta(pattern=PART_NAME)]]
    bundled: tuple[Annotated[str, Meta(pattern=ENCODER_FILE)], ...] = ()
    """The encoder's files, where the folder holds a copy of them."""
