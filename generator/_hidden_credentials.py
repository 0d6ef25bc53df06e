"""Recognising credentials that a document declares as ordinary parameters."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from generator._operation import Input, Operation
from generator._route import Credential, is_json
from generator._text import singular, words

_NOUNS = re.compile(
    r"(token|secret|key|jwt|auth|authorization|authentication|session|sessionid|sessid|password|credentials?)\d*$"
)
_PLAIN = re.compile(
    r"x?(authorization|jwt|(access|auth|api|bearer|private|oauth|session|sa)token|(api|app|access|secret|auth|subscription)key"
    r"|(app|api|client|corp)secret)"
)
_NOT_SECRET = frozenset(
    {"page", "paging", "pagination", "next", "prev", "previous", "continuation", "cursor", "sync", "scroll", "resume"}
    | {
        "idempotency",
        "idempotent",
        "request",
        "lock",
        "cache",
        "routing",
        "partition",
        "sort",
        "device",
        "push",
        "captcha",
    }
)
_SAYS_CREDENTIAL = re.compile(
    r"(?i)\bauth(?:entication|orization)? (?:token|key)|access token|api[ -]?key|bearer"
    "|鉴权|认证|访问令牌|登录(?:令牌|凭证|token)"
)
_SAYS_OTHERWISE = re.compile(
    r"(?i)\bpag(?:e|ing|ination)|cursor|\bnext\b|continu|reset|invit|verif|confirm|分页|下一页|翻页|重置|邀请|验证码"
)


class HiddenCredentials:
    """Judges by an input's name, place and description, and by how much of the document asks for it."""

    def __init__(self, operations: Sequence[Operation], schemes: Iterable[Credential]) -> None:
        self._schemes = {
            (scheme.location, scheme.parameter.lower()): scheme for scheme in schemes if scheme.kind == "key"
        }
        self._operations = len(operations)
        self._uses = Counter(
            item.slot.name for operation in operations for item in operation.inputs if _noun(item.slot.name)
        )

    def credential(self, item: Input, operation: Operation) -> Credential | None:
        """What fills this input instead of an argument, or None when it is an argument."""
        name, location = item.slot.name, item.slot.location
        if scheme := self._schemes.get((location, name.lower())):
            return scheme
        return Credential(name, "key", location, name) if _noun(name) and self._is_credential(item, operation) else None

    def _is_credential(self, item: Input, operation: Operation) -> bool:
        name, location, noun = item.slot.name, item.slot.location, _noun(item.slot.name)
        kind = item.schema.get("type", "string")
        if "enum" in item.schema or "string" not in kind or item.slot.file:
            return False
        plain = _PLAIN.fullmatch("".join(words(name))) is not None
        if location in ("header", "cookie"):
            return (
                plain
                or noun != "key"
                or not {"api", "app", "access", "secret", "auth", "subscription"}.isdisjoint(words(name))
            )
        description = item.schema.get("description", "")[:300]
        if noun == "secret" and _belongs_to_resource(description, operation):
            return False
        if plain and location == "query":
            return True
        said = _SAYS_CREDENTIAL.search(description) is not None
        if _SAYS_OTHERWISE.search(description) and not (said or plain):
            return False
        uses = self._uses[name]
        if (
            uses >= 3
            and uses >= self._operations * (0.8 if location == "path" else 0.5)
            and (noun not in ("key", "password", "session") or plain or said)
        ):
            return location != "path" or not _follows_its_collection(name, operation)
        if any(noun == singular(word) for segment in operation.literals for word in segment):
            return False  # the operation is about such a thing: `DELETE /tokens/{token}`
        if location == "path":
            return said and not _follows_its_collection(name, operation)
        in_json = location == "body" and operation.payload is not None and is_json(operation.payload.body.media_type)
        bare = name.lower() in ("token", "key", "secret", "auth")
        if in_json:  # bodies also carry other systems' secrets, such as a webhook's
            return bare and noun == "token" and said
        unexplained = name.lower() == "token" and not description and (item.required or uses * 2 >= self._operations)
        return plain or (bare and said) or (unexplained and location == "query")


@lru_cache(maxsize=2**14)
def _noun(name: str) -> str:
    """The kind of secret that a name ends in, unless another of its words explains it away."""
    found = _NOUNS.search("".join(words(name)))
    return found[1] if found and _NOT_SECRET.isdisjoint(words(name)) else ""


def _belongs_to_resource(description: str, operation: Operation) -> bool:
    """As in "the client secret of the payment", on a path under `/payments`."""
    owner = "".join(words(description.partition(" of the ")[2]))
    return any(owner.startswith(singular("".join(segment))) for segment in operation.literals)


def _follows_its_collection(name: str, operation: Operation) -> bool:
    return re.search(rf"s/\{{{re.escape(name)}\}}", operation.path) is not None
