"""A catalogue, made searchable."""

import logging
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import faiss
import msgspec
import numpy as np
import safetensors.numpy

from generator import ActionMap, Catalogue, DocumentError, vocabulary
from indexer._embedder import Embedder, Floats, Passage
from indexer._encoder import Encoder
from indexer._encoder_cache import cached_encoder
from indexer._errors import EncoderError, IndexFolderError
from indexer._folder import bundled_encoder, earlier_manifest, read_parts, write_parts
from indexer._glossary import Glossary
from indexer._keywords import KeywordIndex
from indexer._lexicon import Lexicon, Phrases
from indexer._manifest import Model
from indexer._model import model_to_load, model_to_rebuild, open_embedder
from indexer._topics import TopicIndex
from indexer._vectors import Progress, VectorIndex, by_digest
from indexer._views import views_of

_PARTS = ("tools.json", "lexicon.json", "vectors.faiss", "arrays.safetensors")
_PROBE = Passage("查询订单 list orders")
_SAME_MODEL = 0.97  # int8 gives slightly other vectors on other processors
_SAME_RUN = 0.999  # an endpoint has no such excuse, and neither have vectors that are to be mixed

_log = logging.getLogger(__name__)


class _Words(msgspec.Struct):
    terms: list[str]
    phrases: Phrases
    via: dict[str, tuple[str, ...]]
    glossary: dict[str, tuple[str, ...]] = {}


@dataclass(frozen=True)
class ToolIndex:
    """Immutable, and safe to share between threads."""

    catalogue: Catalogue
    model: Model
    embedder: Embedder
    lexicon: Lexicon
    via: dict[str, tuple[str, ...]]
    """For each action, the broader ones that often carry it out."""
    keywords: KeywordIndex
    topics: TopicIndex
    vectors: VectorIndex
    probe: Floats
    """A fixed text's vector, by which another model is told from this one."""
    glossary: Glossary

    @classmethod
    def build(
        cls,
        catalogue: Catalogue,
        model: Model | None = None,
        *,
        actions: ActionMap | None = None,
        glossary: Mapping[str, Sequence[str]] | None = None,
        previous: str | os.PathLike[str] | None = None,
        progress: Progress = lambda done, total: None,
        threads: int | None = None,
    ) -> "ToolIndex":
        """Index a catalogue.

        Texts that the index in the folder `previous` already holds are not embedded again, and its model is kept
        unless `model` names another.
        """
        if not catalogue.tools:
            raise DocumentError("There are no tools to index. Check the source, and any include or exclude filters.")
        earlier = earlier_manifest(Path(previous)) if previous else None
        model = model or model_to_rebuild(earlier)
        bundled = bundled_encoder(Path(previous), earlier, model) if previous else None
        embedder = open_embedder(model, cached_encoder(model.key) or bundled, threads)  # so a damaged copy is mended
        probe = embedder.embed_query(_PROBE).vectors[0]
        actions = actions or ActionMap()
        via = {name: action.via for name, action in actions.actions.items()}
        known = _reusable_vectors(Path(previous), model, probe) if previous else {}
        searchable = _searchable(
            catalogue, embedder, lexicon := build_lexicon(actions, glossary or {}), known, progress
        )
        return cls(catalogue, model, embedder, lexicon, via, *searchable, probe, Glossary(glossary or {}))

    def with_catalogue(self, catalogue: Catalogue, *, reuse: bool = True) -> "ToolIndex":
        """An index of other tools that shares this one's encoder and words, and the vectors that both need."""
        known = by_digest(self.vectors.digests, self.vectors.rows) if reuse else {}
        searchable = _searchable(catalogue, self.embedder, self.lexicon, known, lambda done, total: None)
        return ToolIndex(
            catalogue, self.model, self.embedder, self.lexicon, self.via, *searchable, self.probe, self.glossary
        )

    def save(self, folder: str | os.PathLike[str], *, bundle_encoder: bool | None = None) -> None:
        """Write the index. By default the encoder is copied into it only if the index that it replaces had a copy."""
        arrays = {"probe": self.probe}
        for name in ("keywords", "topics", "vectors"):
            part = getattr(self, name)
            values = {field.name: getattr(part, field.name) for field in fields(part)}
            arrays |= {
                f"{name}.{key}": np.ascontiguousarray(v) for key, v in values.items() if isinstance(v, np.ndarray)
            }
        contents = (
            self.catalogue.to_snapshot(),
            msgspec.json.encode(_Words(self.keywords.terms, self.lexicon.phrases, self.via, self.glossary.entries)),
            faiss.serialize_index(self.vectors.finder).tobytes(),
            safetensors.numpy.save(arrays),
        )
        encoder = self.embedder.folder if isinstance(self.embedder, Encoder) else None
        if bundle_encoder is None:
            earlier = earlier_manifest(Path(folder))
            bundle_encoder = bool(earlier and earlier.bundled)
        if bundle_encoder and not encoder:
            _log.warning("No encoder is bundled: selection asks %s for each query's vector.", self.model.base_url)
        write_parts(
            Path(folder), self.model, dict(zip(_PARTS, contents, strict=True)), encoder if bundle_encoder else None
        )

    @classmethod
    def load(
        cls, folder: str | os.PathLike[str], model: Model | None = None, *, threads: int | None = None
    ) -> "ToolIndex":
        """Open an index. `model` says where the index's own model is on this machine; another one is refused."""
        manifest, parts = read_parts(Path(folder), _PARTS)
        model = model_to_load(manifest, model)
        embedder = open_embedder(model, bundled_encoder(Path(folder), manifest, model), threads)
        arrays = safetensors.numpy.load(parts.pop("arrays.safetensors"))
        least = _SAME_RUN if model.base_url and manifest.model.base_url else _SAME_MODEL
        if not _agree(embedder.embed_query(_PROBE).vectors[0], arrays["probe"], least):
            raise EncoderError(
                f"The index in {folder} was built with {manifest.model.name}, and {model.name} here gives other "
                "vectors. Use the same model, or build the index again."
            )
        words = msgspec.json.decode(parts["lexicon.json"], type=_Words)
        finder = faiss.deserialize_index(np.frombuffer(parts.pop("vectors.faiss"), np.uint8))
        return cls(
            Catalogue.from_snapshot(parts["tools.json"], str(folder)),
            model,
            embedder,
            Lexicon(words.phrases),
            words.via,
            KeywordIndex(words.terms, **_section(arrays, "keywords")),
            TopicIndex(**_section(arrays, "topics")),
            VectorIndex(finder, **_section(arrays, "vectors")),
            arrays["probe"],
            Glossary(words.glossary),
        )


def build_lexicon(actions: ActionMap, glossary: Mapping[str, Sequence[str]]) -> Lexicon:
    return Lexicon.build(vocabulary(glossary), actions)


def _searchable(
    catalogue: Catalogue, embedder: Embedder, lexicon: Lexicon, known: dict[bytes, Floats], progress: Progress
) -> tuple[KeywordIndex, TopicIndex, VectorIndex]:
    views = [views_of(tool, catalogue) for tool in catalogue]
    keywords = KeywordIndex.build(views, lexicon)
    topics, wording = TopicIndex.build(views, lexicon, keywords)
    return keywords, topics, VectorIndex.build(views, wording, embedder, known, progress)


def _reusable_vectors(folder: Path, model: Model, probe: Floats) -> dict[bytes, Floats]:
    with suppress(IndexFolderError):  # a missing or damaged index is simply built whole
        manifest, parts = read_parts(folder, ["arrays.safetensors"])
        arrays = safetensors.numpy.load(parts["arrays.safetensors"])
        if manifest.model == model and _agree(probe, arrays["probe"], _SAME_RUN):
            return by_digest(arrays["vectors.digests"], arrays["vectors.rows"])
    return {}


def _agree(first: Floats, second: Floats, least: float) -> bool:
    return first.shape == second.shape and float(first @ second) >= least


def _section(arrays: dict[str, Any], name: str) -> dict[str, Any]:
    return {key.partition(".")[2]: array for key, array in arrays.items() if key.startswith(f"{name}.")}
