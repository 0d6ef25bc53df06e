"""An OpenAI-compatible embeddings endpoint."""

import os
from collections.abc import Callable, Sequence

import numpy as np
import openai

from generator import public_url
from indexer._embedder import Embedded, Floats, Passage, unit, without_tokens
from indexer._errors import EncoderError

KEY_VARIABLE = "TOOL_ROUTER_EMBEDDING_API_KEY"

_BATCH = 10  # the smallest limit among common providers
_FIXES = dict.fromkeys((401, 403), f"Set {KEY_VARIABLE}.") | dict.fromkeys((429, 500), "Try again later.")


class RemoteEmbedder:
    def __init__(self, model: str, base_url: str) -> None:
        self._model = model
        self._url = public_url(base_url)
        self._width = 0
        key = os.environ.get(KEY_VARIABLE, "").strip() or "none"
        self._client = openai.OpenAI(base_url=base_url, api_key=key, timeout=30)

    def embed_documents(self, texts: Sequence[str], advance: Callable[[int], None]) -> Floats:
        batches = []
        for start in range(0, len(texts), _BATCH):
            batches.append(self._embed(texts[start : start + _BATCH]))
            advance(start + len(batches[-1]))
        return np.concatenate(batches)

    def embed_query(self, passage: Passage) -> Embedded:
        return without_tokens(self.embed_documents(passage.texts(), lambda _: None))

    def _embed(self, texts: Sequence[str]) -> Floats:
        try:
            answer = self._client.embeddings.create(model=self._model, input=list(texts), encoding_format="float")
            rows = sorted(answer.data, key=lambda row: row.index)
            vectors = np.array([row.embedding for row in rows], dtype=np.float32)
        except openai.APIStatusError as error:  # its text may quote the key
            fix = _FIXES.get(min(error.status_code, 500), "Check the model's name and the address.")
            raise EncoderError(f"{self._url} answered HTTP {error.status_code}. {fix}") from None
        except (openai.OpenAIError, ValueError, TypeError, AttributeError) as error:
            raise EncoderError(f"{self._url} gave no embeddings ({type(error).__name__}). Check the address.") from None
        if vectors.ndim != 2 or len(vectors) != len(texts) or not vectors.size or not np.isfinite(vectors).all():
            raise EncoderError(f"{self._url} did not give one vector for each text. Check the model's name.")
        self._width = self._width or vectors.shape[1]
        if vectors.shape[1] != self._width:
            raise EncoderError(f"{self._url} now gives another model's vectors. Restore it, or build the index again.")
        return unit(vectors)
