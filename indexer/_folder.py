"""The index folder. Parts are written first and the manifest last, so a reader sees one whole index or the other."""

import hashlib
import os
import re
import shutil
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from generator import Catalogue, write_file
from indexer._errors import IndexFolderError
from indexer._manifest import FORMAT, MANIFEST, PART_NAME, Manifest, Model, Versioned

_LOCK = ".tool-index.lock"
_SCRATCH = re.compile(r"\.(.+)\.[0-9a-f]{8}\.tmp")


def read_catalogue(folder: str | os.PathLike[str]) -> Catalogue:
    """An index's tools and routes, without its vectors or its encoder."""
    _, parts = read_parts(Path(folder), ["tools.json"])
    return Catalogue.from_snapshot(parts["tools.json"], str(folder))


def index_version(folder: str | os.PathLike[str]) -> str:
    """Changes exactly when the index does."""
    return _digest(msgspec.json.encode(read_manifest(Path(folder))))


def bundled_encoder(folder: Path, model: Model) -> Path:
    return folder / "encoders" / model.key


def read_manifest(folder: Path) -> Manifest:
    try:
        data = (folder / MANIFEST).read_bytes()
        if (version := msgspec.json.decode(data, type=Versioned).format) > FORMAT:
            raise IndexFolderError(
                f"The index in {folder} has the newer format {version}; this release reads up to {FORMAT}. "
                "Upgrade openapi-tool-router, or build the index again."
            )
        return msgspec.json.decode(data, type=Manifest)
    except (FileNotFoundError, NotADirectoryError):
        raise IndexFolderError(
            f"There is no index in {folder}. Make one: tool-router build SOURCE --index {folder}"
        ) from None
    except OSError as error:
        raise IndexFolderError(f"Cannot read the index in {folder}: {error.strerror}.") from error
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise _damaged(folder, MANIFEST) from None


def read_parts(folder: Path, names: Collection[str]) -> tuple[Manifest, dict[str, bytes]]:
    while True:
        manifest = read_manifest(folder)
        try:
            return manifest, {name: _read_part(folder, manifest, name) for name in names}
        except IndexFolderError:
            if read_manifest(folder) == manifest:  # otherwise a build replaced the index under us
                raise


def write_parts(folder: Path, model: Model, parts: Mapping[str, bytes], encoder: Path | None = None) -> None:
    from filelock import FileLock

    files = {name: _file_name(name, data) for name, data in parts.items()}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / _LOCK):
            try:
                for name, data in parts.items():
                    write_file(folder / files[name], data)
                if encoder:
                    _copy_encoder(encoder, bundled_encoder(folder, model))
                write_file(folder / MANIFEST, msgspec.json.format(msgspec.json.encode(Manifest(FORMAT, model, files))))
            finally:
                _remove_unused(folder)
    except OSError as error:
        raise IndexFolderError(
            f"Cannot write the index to {folder}: {error.strerror or error}. Any earlier one is unchanged."
        ) from error


def _read_part(folder: Path, manifest: Manifest, name: str) -> bytes:
    file = manifest.parts.get(name, name)
    try:
        data = (folder / file).read_bytes()
    except FileNotFoundError:
        raise _damaged(folder, file, "is missing") from None
    except OSError as error:
        raise IndexFolderError(f"Cannot read the index in {folder}: {error.strerror}.") from error
    if _file_name(name, data) != file:
        raise _damaged(folder, file)
    return data


def _copy_encoder(source: Path, target: Path) -> None:
    if not target.is_dir():
        scratch = target.with_name(f"{target.name}.partial")
        shutil.copytree(source, scratch, dirs_exist_ok=True)
        scratch.rename(target)


def _remove_unused(folder: Path) -> None:
    """Only names that a build makes are removed: earlier parts, and what a killed build left."""
    with suppress(IndexFolderError, OSError):
        used = read_manifest(folder).parts.values()
        for path in list(folder.iterdir()):
            scratch = _SCRATCH.fullmatch(path.name)
            name = scratch[1] if scratch else path.name
            if path.name not in used and (re.match(PART_NAME, name) or (scratch and name == MANIFEST)):
                path.unlink()


def _file_name(name: str, data: bytes) -> str:
    return name.replace(".", f"-{_digest(data)}.")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _damaged(folder: Path, file: str, fault: str = "was changed or cut off") -> IndexFolderError:
    return IndexFolderError(f"The index in {folder} is damaged: {file} {fault}. Build it again.")
