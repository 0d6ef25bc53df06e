"""Which embedding model an index uses, and opening it."""

import logging
from pathlib import Path

from generator import ConfigError, is_url, public_url
from indexer._embedder import Embedder
from indexer._encoder import Encoder
from indexer._encoder_cache import cached_encoder, compiled_encoder, encoder_key, is_folder_name
from indexer._manifest import Manifest, Model

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_log = logging.getLogger(__name__)


def choose_model(name: str | None = None, base_url: str | None = None) -> Model:
    """A hub name or a folder; with `base_url`, the name of a model at that embeddings endpoint."""
    name = name or DEFAULT_MODEL
    if base_url:
        if not is_url(public_url(base_url)):
            raise ConfigError("The embeddings endpoint must be an http or https URL, such as http://localhost:8080/v1.")
        return Model(name, base_url=public_url(base_url))
    if Path(name).expanduser().is_dir() or name.startswith((".", "~")):
        name = str(Path(name).expanduser().resolve())
    return Model(name, encoder_key(name))


def model_to_rebuild(earlier: Manifest | None) -> Model:
    """The model for a build that names none: the one that the index had. Texts go to an endpoint only when asked."""
    if earlier is None:
        return choose_model()
    if earlier.model.base_url:
        _log.warning(
            "The index used %s, but no `embedder` is set now, so the default model is.", earlier.model.base_url
        )
        return choose_model()
    return earlier.model if _is_missing_folder(earlier.model) else choose_model(earlier.model.name)


def model_to_load(manifest: Manifest, named: Model | None) -> Model:
    """The config that built an index may name a folder that has changed since, or that this machine lacks."""
    own = manifest.model
    if named is None or (named.name, named.base_url) == (own.name, own.base_url):
        return own
    return own if manifest.bundled and _is_missing_folder(named) else named


def open_embedder(model: Model, bundled: Path | None = None, threads: int | None = None) -> Embedder:
    if model.base_url:
        from indexer._remote import RemoteEmbedder  # the openai SDK takes longer to import than all the rest

        return RemoteEmbedder(model.name, model.base_url)
    return Encoder(bundled or cached_encoder(model.key) or compiled_encoder(model.name), threads)


def _is_missing_folder(model: Model) -> bool:
    return not model.base_url and is_folder_name(model.name) and not Path(model.name).is_dir()
