"""The part of an answer that somebody asked for: an override's `response_fields`, or a call's `_keep` and `_skip`."""

import re
from collections.abc import Container, Iterable
from itertools import islice
from typing import Any, NamedTuple

import msgspec

from router._errors import ArgumentError
from router.execution._json import ENVELOPE_DEPTH, RECORD_WIDTH, opened
from router.execution._masking import LABELS

KEEP, SKIP = "_keep", "_skip"
_MAX_FIELDS = 100


class Excerpt(NamedTuple):
    """Every read takes these two, which are never sent. No schema pays for them: a result that was cut names them."""

    keep: tuple[str, ...] = ()
    skip: int = 0

    @classmethod
    def taken_from(cls, arguments: dict[str, Any], declared: Container[str]) -> "Excerpt":
        """Remove the two from the arguments, unless the API has its own of that name."""
        keep, skip = (None if name in declared else arguments.pop(name, None) for name in (KEEP, SKIP))
        keep = keep.split(",") if isinstance(keep, str) else keep or []
        if not isinstance(keep, list) or len(keep) > _MAX_FIELDS or not all(isinstance(name, str) for name in keep):
            raise ArgumentError(f'{KEEP!r} takes up to {_MAX_FIELDS} names of fields, such as ["id", "user.name"].')
        if skip is not None and (type(skip) is not int or skip < 0):
            raise ArgumentError(f"{SKIP!r} takes the number of items to pass over, such as 20.")
        return cls(tuple(keep), skip or 0)

    def of(self, body: Any, most: int) -> Any:
        """The body, which is changed, without the first items of its main list and with fewer fields in the rest."""
        if not (self.keep or self.skip):
            return body
        main = main_collection(body)
        if main is None:
            return project(body, self.keep, most)
        fields = [_within_items(field, body, main) for field in self.keep]
        items = project(list(main.values() if isinstance(main, dict) else main)[self.skip :], fields, most)
        if isinstance(main, list):
            main[:] = items
        else:
            kept = dict(zip(islice(main, min(self.skip, len(main)), None), items, strict=True))
            main.clear()
            main.update(kept)
        return body


def _within_items(field: str, body: Any, main: Any) -> str:
    """A model may spell a field from the top, as `data.list[].title`."""
    path = _path(field)
    while body is not main and path and isinstance(body, dict):
        body = body.get(path.pop(0))
    return ".".join(path) if body is main else field


def _path(field: str) -> list[str]:
    return re.findall(r"[^.\[\]*]+", field.strip())


def main_collection(value: Any) -> Any:
    """The list that makes a body large, however deep in its envelope."""
    for _ in range(ENVELOPE_DEPTH):
        if not isinstance(value, dict) or not 0 < len(value) <= RECORD_WIDTH:
            break
        value = max(value.values(), key=lambda member: len(msgspec.json.encode(member)))
    return value if isinstance(value, dict | list) else None


def project(body: Any, fields: Iterable[str], size: int) -> Any:
    """Only the fields that the dotted paths name. A path passes through lists, as far as `size` characters can show."""

    def kept(value: Any, paths: list[list[str]]) -> Any:
        if [] in paths:
            return value
        if isinstance(value := opened(value), list):
            return [kept(item, paths) for item in value[: size // 2]] + value[size // 2 :]
        if not isinstance(value, dict):
            return value
        inner = {key: [path[1:] for path in paths if path[0] == key] for key in value}
        if inner.get("value"):  # only its label tells whether a value must be masked
            inner |= {key: [[]] for key in LABELS if key in value}
        return {key: kept(value[key], rest) for key, rest in inner.items() if rest}

    paths = list(map(_path, fields))
    return kept(body, paths) if paths else body
