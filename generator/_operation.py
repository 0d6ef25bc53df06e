"""An operation as every version of OpenAPI describes it, once normalised."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile

from generator._route import Body, Credential, Schema, Slot
from generator._text import words

VARIABLE = re.compile(r"\{([^{}]+)\}")
_BOILERPLATE = re.compile(r"(?i)apis?|rest|v\d+\w*(\.\d+)*|[\d.-]+")


@dataclass(frozen=True, slots=True)
class Input:
    """A parameter or a property of the body, before it has its argument name."""

    slot: Slot
    schema: Schema
    required: bool = False


@dataclass(frozen=True, slots=True)
class Payload:
    """A request body: either `whole` under one argument, or spread over `fields`."""

    body: Body
    whole: Schema | None = None
    fields: tuple[Input, ...] = ()


@dataclass(frozen=True, slots=True)
class Returns:
    """What a successful response holds, inside any envelope."""

    many: bool = False
    record: str = ""
    """The name of the record's schema."""
    fields: frozenset[str] = frozenset()
    links: tuple[tuple[str, str], ...] = ()
    """Pairs of an operation (its id, or `METHOD /path`) and the parameter that this response supplies to it."""
    accept: str | None = None


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    identifier: str = ""
    summary: str = ""
    details: str = ""
    tags: tuple[str, ...] = ()
    deprecated: bool = False
    server: str = ""
    parameters: tuple[Input, ...] = ()
    payload: Payload | None = None
    security: tuple[tuple[Credential, ...], ...] = ()
    returns: Returns = field(default_factory=Returns)
    keyed_path: str = ""
    """The document's own spelling of `path`, where that differs."""

    @property
    def key(self) -> str:
        return f"{self.method} {self.keyed_path or self.path}"

    @property
    def inputs(self) -> tuple[Input, ...]:
        spread = self.payload.fields if self.payload and self.payload.whole is None else ()
        return (*self.parameters, *spread)

    @cached_property
    def segments(self) -> tuple[str, ...]:
        return path_segments(self.path)

    @cached_property
    def literals(self) -> tuple[tuple[str, ...], ...]:
        return literal_words(self.path)

    @property
    def on_item(self) -> bool:
        """Whether the path ends in a variable."""
        return bool(self.segments) and self.segments[-1].endswith("}")


def path_segments(path: str) -> tuple[str, ...]:
    """The segments that say something: not `api`, a version or a format suffix."""
    path = re.sub(r"\.(json|xml|do|action|php|aspx?)$", "", re.split(r"[?#]", path)[0])
    return tuple(part for part in path.split("/") if part and not _BOILERPLATE.fullmatch(part))


def literal_words(path: str) -> tuple[tuple[str, ...], ...]:
    """The words of each segment that has any outside its variables."""
    found = (words(VARIABLE.sub(" ", segment)) for segment in path_segments(path))
    return tuple(filter(None, found)) or tuple(filter(None, [words(VARIABLE.sub(" ", path))]))


def shared_start(paths: Sequence[Sequence[str]]) -> list[str]:
    """The leading segments that all the paths have."""
    return [parts[0] for parts in takewhile(lambda parts: len(set(parts)) == 1, zip(*paths, strict=False))]
