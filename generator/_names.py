"""Tool names: unique, at most 64 characters, and the same however the document is ordered."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence

from generator._operation import VARIABLE, Operation
from generator._text import words

MAX_NAME = 64
VALID_NAME = re.compile(rf"[a-zA-Z0-9_-]{{1,{MAX_NAME}}}")

# Exporters number these by the order of their classes, or hash them, so they shift from one export to the next.
_GENERATED = re.compile(
    r"Using(?:GET|POST|PUT|DELETE|PATCH|HEAD|OPTIONS|TRACE)(?:_?\d+)?$|_\d{1,3}$|^[\da-f-]{32,36}$|^[\W\d_]*$"
)
_BARE_VERB = re.compile(r"(?i)get|post|put|patch|delete|list|add|create|update|edit|save|remove|page|index|show|detail")


def name_operations(operations: Sequence[Operation], prefix: str) -> list[tuple[str, str]]:
    """Each operation's name, and the one that it lost, if any: all that claim a name step back to their next."""
    kinds = [_candidates(operation, prefix) for operation in operations]
    names = [""] * len(operations)
    taken: set[str] = set()
    for rank in range(3):
        claims = Counter(kind[rank] for kind, name in zip(kinds, names, strict=True) if not name)
        for position, kind in enumerate(kinds):
            if not names[position] and claims[kind[rank]] == 1 and kind[rank] not in taken:
                names[position] = kind[rank]
        taken = set(names)
    wanted = [next(filter(None, kind)) for kind in kinds]
    return [(name, "" if name == first else first) for name, first in zip(names, wanted, strict=True)]


def prefixed(prefix: str, name: str) -> str:
    name = f"{prefix}_{name}" if prefix else name
    return name if len(name) <= MAX_NAME else _with_digest(name, name)


def _candidates(operation: Operation, prefix: str) -> tuple[str, str, str]:
    identifier = operation.identifier
    meaningful = identifier.isascii() and not _GENERATED.search(identifier) and not _BARE_VERB.fullmatch(identifier)
    from_id = prefixed(prefix, "_".join(words(identifier))) if meaningful else ""
    path_words = words(VARIABLE.sub(r" by \1 ", operation.path))
    from_path = prefixed(
        prefix, "_".join([*words(operation.method), *(filter(str.isascii, path_words) if path_words else ["root"])])
    )
    return from_id, from_path if operation.path.isascii() else "", _with_digest(from_path, operation.key, 12)


def _with_digest(name: str, identity: str, length: int = 8) -> str:
    return f"{name[: MAX_NAME - length - 1].rstrip('_')}_{hashlib.sha256(identity.encode()).hexdigest()[:length]}"
