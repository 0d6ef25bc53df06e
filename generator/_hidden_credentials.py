"""Recognising credentials that a document declares as ordinary parameters."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from generator._operation import Input, Operation
from generator._route import Credential, Schema, is_json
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
    | {"idempotency", "idempotent", "request", "lock", "cache", "routing", "partition", "sort"}
    | {"device", "push", "captcha"}
)
_ALWAYS_SECRET = ("token", "secret", "password", "jwt")
_KINDS_OF_KEY = frozenset({"api", "app", "access", "secret", "auth", "subscription"})
_SAYS_ONLY_TOKEN = re.compile(
    r"(?i)((the )?user(.s)? |用户的?)?(token|令牌|凭证)?值?[.。]?"
)  # Springfox repeats the name
_SAYS_CREDENTIAL = re.compile(
    r"(?i)\bauth(?:entication|orization)? (?:token|key)|access token|api[ -]?key|bearer"
    "|login token|鉴权|认证|(?:登录|登陆|身份|授权|访问)的? ?(?:令牌|凭证|token)"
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
        certain = location == "header" and (name.lower() == "cookie" or _is_plain(name))
        if certain or (_noun(name) and self._is_credential(item, operation)):
            return Credential(name, "key", location, name)
        return None

    def _is_credential(self, item: Input, operation: Operation) -> bool:
        name, location, noun = item.slot.name, item.slot.location, _noun(item.slot.name)
        if "enum" in item.schema or "string" not in item.schema.get("type", "string") or item.slot.file:
            return False
        plain = _is_plain(name)
        if location in ("header", "cookie"):
            return plain or noun != "key" or not _KINDS_OF_KEY.isdisjoint(words(name))
        description = item.schema.get("description", "")[:300]
        if noun == "secret" and _belongs_to_resource(description, operation):
            return False
        if plain and location == "query":
            return True
        said = _SAYS_CREDENTIAL.search(description) is not None
        if _SAYS_OTHERWISE.search(description) and not (said or plain):
            return False
        if self._is_widespread(item, plain=plain) and (noun not in ("key", "password", "session") or plain or said):
            return location != "path" or not _follows_its_collection(name, operation)
        if any(noun == singular(word) for segment in operation.literals for word in segment):
            return False  # the operation is about such a thing: `DELETE /tokens/{token}`
        if location == "path":
            return said and not _follows_its_collection(name, operation)
        if location == "body" and operation.payload and is_json(operation.payload.body.media_type):
            return name.lower() == "token" and said  # bodies also carry other systems' secrets, such as a webhook's
        if plain or (said and name.lower() in ("token", "key", "secret", "auth")):
            return True
        unexplained = name.lower() == "token" and _SAYS_ONLY_TOKEN.fullmatch(description) is not None
        usual = self._uses[name] * 2 >= self._operations
        return unexplained and location == "query" and (item.required or usual)

    def _is_widespread(self, item: Input, *, plain: bool) -> bool:
        uses, share = self._uses[item.slot.name], 0.8 if item.slot.location == "path" else 0.5
        return (uses >= 3 and uses >= self._operations * share) or (plain and uses == self._operations > 1)


def without_sample_secret(name: str, schema: Schema) -> Schema:
    """Exports keep whatever their author last typed, so a secret that stays an argument loses its samples too."""
    if ("default" in schema or "examples" in schema) and (_is_plain(name) or _noun(name) in _ALWAYS_SECRET):
        kept = {k: v for k, v in schema.items() if k not in ("default", "examples")}
        return schema if "enum" in schema or "string" not in schema.get("type", "string") else kept
    return schema


def _is_plain(name: str) -> bool:
    return _PLAIN.fullmatch("".join(words(name))) is not None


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
