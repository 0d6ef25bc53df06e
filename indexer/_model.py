"""Which embedding model an index uses, and opening it."""

from pathlib import Path

from generator import public_url
from indexer._embedder import Embedder
from indexer._encoder import Encoder
from indexer._encoder_cache import compiled_encoder, encoder_key
from indexer._manifest import Model

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def choose_model(name: str | None = None, base_url: str | None = None) -> Model:
    """A hub name or a folder; with `base_url`, the name of a model at that embeddings endpoint."""
    name = name or DEFAULT_MODEL
    if base_url:
        return Model(name, base_url=public_url(base_url))
    if Path(name).expanduser().is_dir() or name.startswith((".", "~")):
        name = str(Path(name).expanduser().resolve())
    return Model(name, encoder_key(name))


def open_embedder(model: Model, bundled: Path | None = None, threads: int | None = None) -> Embedder:
    if model.base_url:
        from indexer._remote import RemoteEmbedder  # the openai SDK takes longer to import than all the rest

        return RemoteEmbedder(model.name, model.base_url)
    return Encoder(bundled if bundled and bundled.is_dir() else compiled_encoder(model.name, model.key), threads)
