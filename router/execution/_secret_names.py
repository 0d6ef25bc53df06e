"""Telling from a field's name whether it holds a secret."""

import re
from functools import lru_cache
from typing import Literal

from generator import words

_SECRET = re.compile(
    r"(?:pass(?:word|wd|phrase|code)s?|pwd|secrets?|credentials?|authorization|cookie|jwt|sessionid"
    r"|(?:api|app|access|secret|private|signing|sign|encryption|aes|auth|master|session|subscription|client)keys?"
    r"|(?:access|refresh|auth|api|bearer|session|security|private|id|bot|login)tokens?"
    r"|(?:recovery|backup)codes|connectionstring)(?:hash|digest|salt|value|pem|data|\d+)?$"
)
_SECRET_IN_CHINESE = re.compile("(?:密码|口令|密钥|秘钥|私钥|令牌)$")
_SECRET_HEADER = re.compile(r"(?i)(?:auth|authentication|session|signature|ticket|^(?:x-)?key)$")
_DESCRIPTIVE = re.compile(
    r"\b(?:ids?|(?:user)?name|user|owner|email|type|kind|label|title|description|status|state|visibility|scopes?"
    r"|issuer|url|count|total|version|at|time|date|created|updated|expires(?: in)?|expiry)$"
)
_PAGING = re.compile(
    r"pag(?:e|ing|ination)|next|prev|continu|cursor|marker|scroll|sync|delta|resume|start|分页|翻页|下一页"
)


@lru_cache(maxsize=2**12)
def secrecy(name: str) -> Literal["secret", "token", None]:
    """`token` is for a name such as `file_token`, which may be a credential or only a handle."""
    found = words(name)
    if _SECRET.search(text := "".join(found)) or found[-1:] == ("pass",):
        return "secret"
    if text.endswith("token") or _SECRET_IN_CHINESE.search(text):
        return None if speaks_of_paging(text) else "token"
    return None


def speaks_of_paging(text: str) -> bool:
    return _PAGING.search(text.lower()) is not None


def is_secret_header(name: str) -> bool:
    return is_secret_name(name) or _SECRET_HEADER.search(name) is not None


def describes_a_secret(name: str) -> bool:
    """Whether a field inside an object with a secret's name only says which secret it is, or when it ends."""
    return _DESCRIPTIVE.search(" ".join(words(name[:100]))) is not None


def is_secret_name(name: str) -> bool:
    return len(name) <= 100 and secrecy(name) is not None
