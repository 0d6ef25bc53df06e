"""Embeds a catalogue, indexes its words, and keeps both in a folder.

Names load on first use, so that reading an index's tools loads neither numpy nor an encoder.
"""

from typing import TYPE_CHECKING

from generator import lazy_exports

if TYPE_CHECKING:
    from indexer._cores import map_on_cores, usable_cores
    from indexer._embedder import Embedded, Floats, Ints, Passage, Span, unit
    from indexer._errors import EncoderError, IndexFolderError
    from indexer._folder import index_version, read_catalogue
    from indexer._glossary import Glossary
    from indexer._index import ToolIndex
    from indexer._keywords import Postings
    from indexer._lexicon import ACTION, CONCEPT, CUE, Lexicon, normalised, tokenise, word_terms
    from indexer._manifest import Model
    from indexer._model import DEFAULT_MODEL, choose_model
    from indexer._vectors import Progress

__all__ = [
    "ACTION",
    "CONCEPT",
    "CUE",
    "DEFAULT_MODEL",
    "Embedded",
    "EncoderError",
    "Floats",
    "Glossary",
    "IndexFolderError",
    "Ints",
    "Lexicon",
    "Model",
    "Passage",
    "Postings",
    "Progress",
    "Span",
    "ToolIndex",
    "choose_model",
    "index_version",
    "map_on_cores",
    "normalised",
    "read_catalogue",
    "tokenise",
    "unit",
    "usable_cores",
    "word_terms",
]

__getattr__ = lazy_exports(
    __name__,
    {
        "indexer._cores": ("map_on_cores", "usable_cores"),
        "indexer._embedder": ("Embedded", "Floats", "Ints", "Passage", "Span", "unit"),
        "indexer._errors": ("EncoderError", "IndexFolderError"),
        "indexer._folder": ("index_version", "read_catalogue"),
        "indexer._glossary": ("Glossary",),
        "indexer._index": ("ToolIndex",),
        "indexer._keywords": ("Postings",),
        "indexer._lexicon": ("ACTION", "CONCEPT", "CUE", "Lexicon", "normalised", "tokenise", "word_terms"),
        "indexer._manifest": ("Model",),
        "indexer._model": ("DEFAULT_MODEL", "choose_model"),
        "indexer._vectors": ("Progress",),
    },
)
