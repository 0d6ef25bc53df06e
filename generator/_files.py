"""Reading and writing the files that users hand us."""

import json
import math
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from generator._errors import DocumentError, ToolRouterError
from generator._values import MAX_NESTING, nesting

MAX_FILE_BYTES = 256 * 2**20


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            if (
                os.fstat(file.fileno()).st_size > MAX_FILE_BYTES
                or len(data := file.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES
            ):
                raise DocumentError(f"{path} is over the limit of {MAX_FILE_BYTES // 2**20} MB. Split it.")
            return data
    except (OSError, ValueError) as error:
        raise DocumentError(f"Cannot read {path}: {getattr(error, 'strerror', error)}. Check the path.") from error


def decode_text(data: bytes, label: str) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise DocumentError(f"{label} is not UTF-8 text (byte {error.start}). Save it as UTF-8.") from error


def read_text(path: str | os.PathLike[str]) -> str:
    return decode_text(read_bytes(path), str(path))


def parse_data(text: str, label: str) -> Any:
    """JSON or YAML, told apart by content."""
    start = text[:2000].lstrip()
    if start.startswith("<"):
        raise DocumentError(
            f"{label} is an HTML or XML page, not JSON or YAML. If it is a login page, "
            "fetch the document with a credential (`source_headers` in the config) or export it to a file."
        )
    looks_like_json = re.match(r'\{\s*["}]|\[\s*[\[\]{"]', start)
    value = _parse_json(text, label) if looks_like_json else _parse_yaml(text, label)
    # YAML's nesting is bounded as it is read, but aliases can deepen it.
    return _within_nesting(value, label) if looks_like_json or "&" in text else value


def _parse_yaml(text: str, label: str) -> Any:
    from generator._yaml import parse_yaml  # selecting from an index never needs PyYAML

    return parse_yaml(text, label)


def _parse_json(text: str, label: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except RecursionError:
        raise _too_deep(label) from None
    except msgspec.DecodeError:
        with suppress(DocumentError):
            return _parse_yaml(text, label)  # it reads hand-edited JSON too, such as trailing commas
    return _parse_lenient_json(text, label)


def as_json_data(value: Any, label: str) -> Any:
    """A copy with only JSON's values. Another parser may have left `200` as a key, dates or NaN."""
    try:
        text = json.dumps(value, default=str)
    except (TypeError, ValueError, RecursionError) as error:
        raise DocumentError(f"{label} is not plain data ({error}). Give its file instead.") from None
    return _within_nesting(_parse_lenient_json(text, label), label)


def _within_nesting(value: Any, label: str) -> Any:
    if nesting(value) > MAX_NESTING:
        raise _too_deep(label)
    return value


def _too_deep(label: str) -> DocumentError:
    return DocumentError(f"{label} is nested over the limit of {MAX_NESTING} levels. Flatten it with $ref.")


def _parse_lenient_json(text: str, label: str) -> Any:
    """The standard parser is slower, but takes raw line breaks in strings and tells the line of a fault."""
    try:
        value = json.loads(text, strict=False, parse_constant=lambda _: None, parse_float=_finite)
        return json.loads(json.dumps(value, ensure_ascii=False).encode(errors="replace"))  # no lone surrogates
    except json.JSONDecodeError as error:
        cut_off = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        fix = "It seems cut off: download or export it again." if cut_off else "Correct it there."
        fix = "Remove the comment: JSON has none." if text.startswith(("//", "/*"), error.pos) else fix
        raise DocumentError(
            f"{label} is not valid JSON: {error.msg.removesuffix(' starting at')} (line {error.lineno}). {fix}"
        ) from error
    except (RecursionError, ValueError) as error:
        raise DocumentError(f"{label} is not readable JSON: {error}.") from None


def _finite(number: str) -> float | None:
    return value if math.isfinite(value := float(number)) else None


def read_data(path: str | os.PathLike[str]) -> Any:
    return parse_data(read_text(path), str(path))


def write_file(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace a file in one step, so that a failure leaves the earlier one whole."""
    target = Path(path)
    try:
        if target.exists() and not target.is_file():  # a pipe or a device cannot be replaced
            target.write_bytes(data)
            return
        target = target.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        scratch = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
        try:
            with scratch.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise ToolRouterError(f"Cannot write {path}: {error.strerror}. Any earlier file is unchanged.") from error


def cache_folder() -> Path:
    """Where compiled encoders and fetched documents are kept."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("TOOL_ROUTER_CACHE") or user_cache_path("tool-router", appauthor=False))
