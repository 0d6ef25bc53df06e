"""The index folder. Parts are written first and the manifest last, so a reader sees one whole index or the other."""

import filecmp
import hashlib
import os
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

import msgspec

from generator import Catalogue, ToolRouterError, write_file
from indexer._errors import IndexFolderError
from indexer._manifest import ENCODER_FILE, FORMAT, MANIFEST, PART_NAME, Manifest, Model, Versioned

_LOCK = ".tool-index.lock"
_SCRATCH = re.compile(r"\.(.+)\.[0-9a-f]{8}\.tmp")


def read_catalogue(folder: str | os.PathLike[str]) -> Catalogue:
    """An index's tools and routes, without its vectors or its encoder."""
    _, parts = read_parts(Path(folder), ["tools.json"])
    return Catalogue.from_snapshot(parts["tools.json"], str(folder))


def index_version(folder: str | os.PathLike[str]) -> str:
    """Changes exactly when the index does."""
    return _digest(msgspec.json.encode(read_manifest(Path(folder))))


def bundled_encoder(folder: Path, manifest: Manifest | None, model: Model) -> Path | None:
    """The folder's own copy of that model's encoder, if it has one."""
    copy = _bundle(folder, model)
    return copy if manifest and manifest.bundled and manifest.model == model and copy.is_dir() else None


def earlier_manifest(folder: Path) -> Manifest | None:
    """What a build can learn from the index that it replaces. A missing or damaged one tells nothing."""
    with suppress(IndexFolderError):
        return read_manifest(folder)
    return None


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
        if folder.is_file():
            raise IndexFolderError(
                f"There is no index in {folder}, which is a file. Make one: tool-router build SOURCE --index FOLDER"
            ) from None
        raise IndexFolderError(
            f"There is no index in {folder}. Make one: tool-router build SOURCE --index {folder}"
        ) from None
    except OSError as error:
        raise IndexFolderError(f"Cannot read the index in {folder}: {error.strerror}.") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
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

    try:
        sources = sorted(p for p in encoder.iterdir() if re.match(ENCODER_FILE, p.name)) if encoder else []
        names = {name: _file_name(name, data) for name, data in parts.items()}
        manifest = Manifest(FORMAT, model, names, tuple(source.name for source in sources))
        folder.mkdir(parents=True, exist_ok=True)
        _refuse_foreign_manifest(folder)
        with FileLock(folder / _LOCK):
            before, files = _files(folder, earlier_manifest(folder)), _files(folder, manifest)
            new = {path for path in files if not path.exists()}
            try:
                for name, data in parts.items():
                    write_file(folder / manifest.parts[name], data)
                for source in sources:
                    _copy(source, _bundle(folder, model) / source.name)
                write_file(folder / MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
            finally:
                replaced = earlier_manifest(folder) == manifest
                _remove(folder, (before | _leftovers(folder, manifest)) - files if replaced else new)
    except IndexFolderError:
        raise
    except (OSError, ToolRouterError) as error:
        cause = getattr(error.__cause__ or error, "strerror", None) or error
        raise IndexFolderError(
            f"Cannot write the index to {folder}: {cause}. Any earlier one is unchanged. "
            "Check that it is a folder that you may write to, with free space."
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


def _refuse_foreign_manifest(folder: Path) -> None:
    """A damaged manifest has parts beside it. Without them, the file is somebody else's."""
    if (
        (folder / MANIFEST).exists()
        and not earlier_manifest(folder)
        and not any(path.name == _LOCK or re.match(PART_NAME, path.name) for path in folder.iterdir())
    ):
        raise IndexFolderError(f"{folder / MANIFEST} belongs to no index. Move it, or build into another folder.")


def _bundle(folder: Path, model: Model) -> Path:
    return folder / "encoders" / model.key


def _files(folder: Path, manifest: Manifest | None) -> set[Path]:
    if manifest is None:
        return set()
    parts = {folder / file for file in manifest.parts.values()}
    return parts | {_bundle(folder, manifest.model) / file for file in manifest.bundled}


def _copy(source: Path, target: Path) -> None:
    if not (target.is_file() and filecmp.cmp(source, target, shallow=False)):
        write_file(target, source.read_bytes())


def _leftovers(folder: Path, manifest: Manifest) -> set[Path]:
    """What killed builds left: their scratch files, and parts whose digest proves that a build wrote them."""
    found = set()
    with suppress(OSError):
        for path in (*folder.iterdir(), *_bundle(folder, manifest.model).glob(".*")):
            if scratch := _SCRATCH.fullmatch(path.name):
                if scratch[1] in (MANIFEST, *manifest.bundled) or re.match(PART_NAME, scratch[1]):
                    found.add(path)
            elif path.name not in manifest.parts.values() and _is_part(path):
                found.add(path)
    return found


def _is_part(path: Path) -> bool:
    return re.match(PART_NAME, path.name) is not None and path.is_file() and _digest(path.read_bytes()) in path.name


def _remove(folder: Path, files: set[Path]) -> None:
    for path in files:
        with suppress(OSError):  # Windows keeps a file that a reader has open
            path.unlink(missing_ok=True)
            if path.parent != folder:  # a bundled encoder's folders go with their last file
                path.parent.rmdir()
                path.parent.parent.rmdir()


def _file_name(name: str, data: bytes) -> str:
    return name.replace(".", f"-{_digest(data)}.")


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _damaged(folder: Path, file: str, fault: str = "was changed or cut off") -> IndexFolderError:
    return IndexFolderError(f"The index in {folder} is damaged: {file} {fault}. Build it again.")
