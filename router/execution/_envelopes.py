"""Failures that an API reports inside a 200 answer."""

import re
from typing import Any, NamedTuple

from router._config import Envelope
from router.execution._styles import text_of

_FLAGS = ("ok", "success", "succeeded", "issuccess", "successful")
_ERROR_CODES = ("errcode", "errorcode", "errno", "errorno")
_CODES = ("code", "retcode", "ret", "resultcode", "returncode", "respcode", "statuscode", "status")
_MESSAGES = ("msg", "message", "errmsg", "errormsg", "errormessage", "retmsg", "resultmsg", "returnmsg", "info")
_PAYLOADS = ("data", "result", "rows")
_BESIDE_AN_ERROR = {"error", "errors", "jsonrpc", "id", "extensions", "errordescription", "requestid", *_MESSAGES}
_SUCCESS = re.compile(r"(?i)0+|20[0-6]|ok|success|succeeded")
_FAILURE = re.compile(r"(?i)-\d+|[45]\d\d|error|fail(?:ed|ure)?")
_SAYS_FAILURE = re.compile(
    r"(?i)\b(?:fail|error|invalid|denied|unauthori|forbidden|expired|not found)"
    "|失败|错误|异常|无效|不存在|不足|过期|未登录"
)


class Verdict(NamedTuple):
    ok: bool | None
    field: str = ""
    message: str = ""


def judge(body: Any, rule: Envelope | None) -> Verdict:
    """Whether a body tells of success, and by which field."""
    if not isinstance(body, dict):
        return Verdict(True)
    if rule and (code := _at(body, rule.field)) is not None:
        succeeded = text_of(code) in map(text_of, rule.success)
        return Verdict(succeeded, rule.field, text_of(_at(body, rule.message)) if rule.message else "")
    names = {name.replace("_", "").replace("-", "").lower(): name for name in body} if len(body) <= 50 else {}
    fields = {key: body[name] for key, name in names.items()}
    message = next((fields[key] for key in _MESSAGES if isinstance(fields.get(key), str)), "")
    has_payload = any(fields.get(key) not in (None, "", [], {}) for key in _PAYLOADS)
    error = next((key for key in ("error", "errors") if fields.get(key)), None)
    if (
        error
        and not has_payload
        and fields.keys() <= {*_BESIDE_AN_ERROR, *_PAYLOADS}
        and fields.keys() != {"id", error}
    ):
        return Verdict(False, names[error], message)
    full_envelope = not (fields.keys().isdisjoint(_MESSAGES) or fields.keys().isdisjoint(_PAYLOADS))
    if "id" in fields and not (full_envelope and fields.keys() & {"code", *_ERROR_CODES}):
        # A record, whose `status` or `code` is its own.
        return Verdict(True)
    wrapped = not fields.keys().isdisjoint((*_MESSAGES, *_PAYLOADS, "error"))
    verdicts = [Verdict(fields[key], names[key], message) for key in _FLAGS if isinstance(fields.get(key), bool)]
    for key in (*_ERROR_CODES, *(_CODES if wrapped else ())):
        code = fields.get(key)
        if key == "status" and isinstance(code, bool):
            verdicts.append(Verdict(code, names[key], message))
        elif type(code) in (int, str) and code != "":
            ok = _meaning(key, str(code), message, has_payload)
            if ok is not None or key != "status" or str(code).isdigit():  # `pending` is a state, not a code
                verdicts.append(Verdict(ok, names[key], message))
                break
    return min(verdicts, key=lambda verdict: (False, True, None).index(verdict.ok), default=Verdict(True))


def _meaning(key: str, code: str, message: str, has_payload: bool) -> bool | None:
    if _SUCCESS.fullmatch(code):
        # Some APIs count 1 as success and 0 as failure.
        return None if not has_payload and "失败" in message[-12:] else True
    if key in _ERROR_CODES or _FAILURE.fullmatch(code):
        return False
    return False if not has_payload and _SAYS_FAILURE.search(message[:300]) else None


def _at(body: Any, path: str) -> Any:
    for key in path.split("."):
        body = body.get(key) if isinstance(body, dict) else None
    return body
