"""Running a compiled model."""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from indexer._cores import map_on_cores, usable_cores
from indexer._embedder import Embedded, Floats, Passage, unit, without_tokens
from indexer._errors import EncoderError
from indexer._runtime import onnxruntime
from indexer._tokenizer import load_tokenizer

GRAPH = "model.onnx"
WEIGHTS = "weights.bin"
SETTINGS = "encoder.json"

_MAX_QUERY_THREADS = 4
_WORD = re.compile(r"[^\W_]")


class EncoderSettings(msgspec.Struct, frozen=True):
    model: str
    precision: str
    max_tokens: int
    query_prompt: str
    document_prompt: str
    pools_by_mean: bool = True
    """Whether a text's vector is close to the mean of its tokens', so that the two can be compared."""


class Encoder:
    """Each text runs alone: dynamic int8 scales a batch as a whole, so batch mates would change a vector.

    `threads` is how many cores one text may use. Callers that run many at once do best with one.
    """

    def __init__(self, folder: Path, threads: int | None = None) -> None:
        self.folder = folder
        self._threads = threads or min(usable_cores(), _MAX_QUERY_THREADS)
        try:
            self.settings = msgspec.json.decode((folder / SETTINGS).read_bytes(), type=EncoderSettings)
            self._tokenize = load_tokenizer(folder, self.settings.max_tokens)
            self._session = self._open_session(self._threads)
        except Exception as error:  # onnxruntime and the tokenizers share no narrower base
            raise EncoderError(
                f"The compiled encoder in {folder} is damaged. Delete that folder and run again."
            ) from error

    def embed_documents(self, texts: Sequence[str], advance: Callable[[int], None]) -> Floats:
        session = self._session if self._threads == 1 else self._open_session(1)

        vectors = []
        for vector in map_on_cores(lambda text: self._vector(session, self.settings.document_prompt + text), texts):
            vectors.append(vector)
            advance(len(vectors))
        return unit(np.array(vectors))

    def embed_query(self, passage: Passage) -> Embedded:
        """A span's vector is the mean of its tokens', which costs no second run and keeps the sentence's context."""
        if not self.settings.pools_by_mean:
            vectors = [self._vector(self._session, self.settings.query_prompt + text) for text in passage.texts()]
            return without_tokens(unit(np.array(vectors)))
        ids, ends = self._tokenize(prompted := self.settings.query_prompt + passage.text)
        if passage.words_only:
            kept = [
                position
                for position, (start, end) in enumerate(pairwise([0, *ends]))
                if position in (0, len(ids) - 1)
                or 0 < end <= len(self.settings.query_prompt)
                or _WORD.search(prompted, start, end)
            ]
            ids, ends = [ids[position] for position in kept], [ends[position] for position in kept]
        text, (tokens,) = self._session.run(None, {"ids": np.array([ids], dtype=np.int64)})
        offsets = np.array(ends) - len(self.settings.query_prompt)
        bounds = np.array([(0, len(passage.text)), *passage.spans])
        holds = (offsets > bounds[:, :1]) & (offsets <= bounds[:, 1:])
        holds[~holds.any(axis=1)] = True  # a span past the model's reach stands for the whole
        return Embedded(unit(np.concatenate([text, holds[1:].astype(np.float32) @ tokens])), unit(tokens), holds)

    def _vector(self, session: Any, text: str) -> Any:
        return session.run(["text"], {"ids": np.array([self._tokenize(text)[0]], dtype=np.int64)})[0][0]

    def _open_session(self, threads: int) -> Any:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.add_session_config_entry("session.force_spinning_stop", "1")  # idle workers must not burn a core
        return onnxruntime.InferenceSession(
            str(self.folder / GRAPH), options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
        )
