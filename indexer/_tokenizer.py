"""The model's tokenizer, stored in the form that loads fastest.

A multilingual vocabulary takes the `tokenizers` library half a second and 300 MB to load. SentencePiece reads the same
vocabulary in a fraction of both, so it is used wherever it gives the same tokens.
"""

import base64
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeAlias

Tokenize: TypeAlias = Callable[[str], tuple[list[int], list[int]]]
"""From a text to its tokens' ids, and the offset at which each ends. Marker tokens end at 0."""

_GENERAL = "tokenizer.json"
_PIECES = "tokenizer.model"
_MARKERS = "markers.json"


def load_tokenizer(folder: Path, max_tokens: int) -> Tokenize:
    if (folder / _PIECES).exists():
        return _load_pieces(folder, max_tokens)
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / _GENERAL))
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_tokens)

    def tokenize(text: str) -> tuple[list[int], list[int]]:
        encoding = tokenizer.encode(text)
        return encoding.ids, [end for _, end in encoding.offsets]

    return tokenize


def _load_pieces(folder: Path, max_tokens: int) -> Tokenize:
    from sentencepiece import SentencePieceProcessor

    processor = SentencePieceProcessor(model_file=str(folder / _PIECES))
    first, last = json.loads((folder / _MARKERS).read_bytes())

    def tokenize(text: str) -> tuple[list[int], list[int]]:
        found = processor.encode(text, out_type="offset_mapping")
        kept = slice(max_tokens - 2)
        return [first, *found["ids"][kept], last], [0, *(end for _, end in found["offsets"][kept]), 0]

    return tokenize


def save_tokenizer(original: Any, folder: Path, probes: Sequence[str]) -> None:
    backend = original.backend_tokenizer
    markers = original("")["input_ids"]
    if len(markers) == 2 and (pieces := _as_pieces(json.loads(backend.to_str()))):
        (folder / _PIECES).write_bytes(pieces)
        (folder / _MARKERS).write_text(json.dumps(markers), encoding="utf-8")
        tokenize = _load_pieces(folder, 512)
        if all(tokenize(probe)[0] == original(probe)["input_ids"] for probe in probes):
            return
        (folder / _PIECES).unlink()
    backend.save(str(folder / _GENERAL))


def _as_pieces(tokenizer: dict[str, Any]) -> bytes | None:
    from sentencepiece.sentencepiece_model_pb2 import ModelProto

    model, normalizer = tokenizer["model"], tokenizer["normalizer"] or {}
    tables = [step.get("precompiled_charsmap") for step in normalizer.get("normalizers", [normalizer])]
    if model["type"] != "Unigram" or model["unk_id"] is None or not any(tables):
        return None
    proto = ModelProto()
    proto.normalizer_spec.precompiled_charsmap = base64.b64decode(next(filter(None, tables)))
    special = {token["id"] for token in tokenizer["added_tokens"]}
    kinds = ModelProto.SentencePiece
    for number, (piece, score) in enumerate(model["vocab"]):
        kind = kinds.UNKNOWN if number == model["unk_id"] else kinds.CONTROL if number in special else kinds.NORMAL
        proto.pieces.add(piece=piece, score=score, type=kind)
    return bytes(proto.SerializeToString())
