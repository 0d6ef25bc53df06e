"""The cache of compiled encoders."""

import hashlib
import logging
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

from generator import cache_folder
from indexer._errors import EncoderError

_RECIPE = 1
"""Part of each folder's name, to be raised when compiling gives other vectors."""

_log = logging.getLogger(__name__)


def encoder_key(model: str) -> str:
    """The name of a model's folder in the cache. A local model gets a new one when its files change."""
    identity = [model]
    if Path(model).is_dir():
        files = sorted(path for path in Path(model).rglob("*") if path.is_file() and ".git" not in path.parts)
        identity += [f"{path.relative_to(model)} {path.stat().st_size} {path.stat().st_mtime_ns}" for path in files]
    digest = hashlib.sha256("\n".join(identity).encode()).hexdigest()[:10]
    return f"{re.sub(r'[^A-Za-z0-9_-]+', '-', Path(model).name)[:60]}-{_RECIPE}-{digest}"


def is_folder_name(model: str) -> bool:
    """Whether a model is named by its place, on whichever system built the index."""
    return bool(PureWindowsPath(model).anchor)


def cached_encoder(key: str) -> Path | None:
    """The folder of a compiled model, which exists only once it is complete."""
    folder = cache_folder() / "encoders" / key
    return folder if key and folder.is_dir() else None


def compiled_encoder(model: str) -> Path:
    """The folder of the model as it is now, compiled first if need be."""
    key = encoder_key(model)
    if cached := cached_encoder(key):
        return cached
    if is_folder_name(model) and not Path(model).is_dir():
        raise EncoderError(
            f"The model folder {model} does not exist. Say where the model is, "
            "with build's --model or the config's `embedder.model`."
        )
    folder = cache_folder().absolute() / "encoders" / key
    from filelock import FileLock

    scratch = folder.with_name(f"{key}.partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f"{key}.lock")):
            if not folder.is_dir():
                _compile_apart(model, scratch)
                (scratch / str(os.getpid())).rename(folder)
                shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        raise EncoderError(
            f"Cannot write the compiled encoder to {folder.parent}: {error.strerror}. "
            "Free some space, or set TOOL_ROUTER_CACHE to another folder."
        ) from error
    return folder


def _compile_apart(model: str, scratch: Path) -> None:
    """Compile in a process of its own, so that this one never holds torch and its gigabyte."""
    _log.warning("Compiling %s for fast selection. This happens once, and downloads the model if need be.", model)
    shutil.rmtree(scratch, ignore_errors=True)
    target = scratch / str(os.getpid())  # the compiler of a killed run may still be writing its own
    target.mkdir(parents=True)
    environment = {"ORT_DISABLE_TELEMETRY": "1", "HF_HUB_DISABLE_TELEMETRY": "1"} | dict(os.environ)
    environment |= {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "PYTHONUTF8": "1"}
    command = [sys.executable, "-P", "-m", "indexer._compile", model, str(target)]
    done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        shutil.rmtree(scratch, ignore_errors=True)
        last_line = (done.stderr.strip().splitlines() or [f"exit status {done.returncode}"])[-1]
        if "ModuleNotFoundError" in last_line:
            raise EncoderError(
                f"{model} is not compiled on this machine, and compiling needs torch and sentence-transformers "
                f"({last_line}). Install them, or build the index with --bundle-encoder where they are installed."
            )
        raise EncoderError(
            done.stdout.strip() or f"Compiling {model} failed ({last_line}). Check free memory and disk space."
        )
