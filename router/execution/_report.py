"""Turning whatever came back into a result that fits a model."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from generator import Tool, essence, is_json, public_url, shorten, size_of
from router._config import Calls, Envelope
from router.execution._connections import Response
from router.execution._delivery import retry_after
from router.execution._envelopes import judge
from router.execution._excerpt import Excerpt, project
from router.execution._fitting import Fitter
from router.execution._json import parsed
from router.execution._narrowing import describe_cuts, how_to_narrow, paging_headers
from router.execution._result import CallResult

_FRAME = len('{"ok":false,"status":200,"note":"","body":}')
_MAX_CUT_NOTE = 450
_BINARY = re.compile(
    r"(?:image|audio|video|font)/(?!svg)|application/(?:pdf|zip|gzip|x-tar|.*protobuf|.*officedocument)"
)


@dataclass(frozen=True, repr=False)
class Report:
    """Makes the result of one call."""

    tool: Tool
    arguments: Mapping[str, Any]
    excerpt: Excerpt
    calls: Calls
    is_secret: Callable[[str, str], bool]
    scrub: Callable[[str], str]

    def of_response(self, response: Response, envelope: Envelope | None, advice: str) -> CallResult:
        status = response.status
        ok: bool | None = 200 <= status < 300 or status == 304
        notes = [_status_note(response, advice), paging_headers(self.tool, response.headers)]
        body, remark = self._decoded(response)
        if ok and response.content is None:
            ok = None if self.tool.writes else False
        elif status in (302, 303) and self.tool.writes:  # how a form says "done", and also "log in first"
            ok = None
        elif ok and _is_page(body, self.tool):
            ok, remark = None, "An HTML page came instead of JSON. The base URL may be wrong, or a login needed."
        elif ok:
            ok, field, message = judge(body, envelope)
            if ok is False:
                said = f": {self.scrub(message)[:200]}" if message else "."
                remark = f"The API reports a failure in `{field}`{said}"
                opening = message[:300] + (response.content or b"")[:600].decode(errors="ignore")
                if re.search(r"(?i)auth|token|\b40[13]\b|登录|令牌", opening) and "missing" in advice:
                    notes.append(advice)
            elif ok is None:
                remark = f"The value of `{field}` is not known to mean success. Judge by the body."
        if ok and self.tool.route and self.tool.route.response_fields:
            body = project(body, self.tool.route.response_fields, self.calls.max_result_chars + 2 * self.excerpt.skip)
        return self.of(ok, status, body, " ".join(filter(None, (remark, *notes))))

    def of(self, ok: bool | None, status: int | None = None, body: Any = None, note: str = "") -> CallResult:
        limit = self.calls.max_result_chars
        note = _within(self.scrub(note), limit // 2 if body is not None else limit - _FRAME)
        room = limit - _FRAME - size_of(note)
        body = body if ok is False else self.excerpt.of(body, limit)
        fitter = Fitter(body, self.is_secret, self.scrub)
        spare = min(_MAX_CUT_NOTE, room // 2)
        fitted = fitter.whole(room)
        if fitted is None or fitted.cuts:
            fitted = fitter.cut(room - spare)
            excerpt = None if isinstance(body, str) else self.excerpt
            advice = how_to_narrow(self.tool, self.arguments, fitted.items, excerpt) if ok is not False else ""
            note = f"{note} {_within(self.scrub(f'{describe_cuts(fitted.cuts)} {advice}'), spare)}".strip()
        return CallResult(ok, status, fitted.body, note)

    def _decoded(self, response: Response) -> tuple[Any, str]:
        content, declared = response.content, response.headers.get("content-type", "")
        kind = essence(declared)
        if content is None:
            advice = how_to_narrow(self.tool, self.arguments, None, None)
            return None, f"The answer is over the limit of {self.calls.max_response_mb:g} MB, and was dropped. {advice}"
        if not content:
            return None, ""
        text = None if _BINARY.match(kind) else _text(content, declared)
        if text is None:
            named = re.search(r'filename="?([^";]{1,100})', response.headers.get("content-disposition", ""))
            facts = [kind[:100], f"{len(content):,} bytes", f"named {named[1]}" if named else ""]
            return None, f"The answer is binary ({', '.join(filter(None, facts))}) and is not shown."
        return parsed(text, kind), ""


def _within(note: str, size: int) -> str:
    while size_of(note) > size:
        note = shorten(note, min(len(note) - 1, size - 2) if len(note) > size - 2 else len(note) * 9 // 10)
    return note


def _text(content: bytes, declared: str) -> str | None:
    if content.isascii() and b"\0" not in content:
        return content.decode()
    charset = re.search(r'(?i)charset="?([\w-]+)', declared)
    textual = declared.startswith("text/") or is_json(declared)
    # Servers that send UTF-8 often label it Latin-1, while other text is rarely valid UTF-8 by chance.
    for encoding in ("utf-8-sig", *([charset[1]] if charset else ()), *(("gb18030", "latin-1") if textual else ())):
        try:
            text = content.decode(encoding)
        except (UnicodeError, LookupError):
            continue
        if "\0" not in text:
            return text
    return None


def _is_page(body: Any, tool: Tool) -> bool:
    expects_json = tool.route is not None and tool.route.accept is not None
    return expects_json and isinstance(body, str) and re.match(r"(?i)\s*<(?:!doctype html|html)", body) is not None


def _status_note(response: Response, advice: str) -> str:
    status, location = response.status, response.headers.get("location")
    if status in (401, 403):
        return advice
    if location and 300 <= status < 400:
        return f"A redirect to {public_url(location)} was not followed. If the API has moved, change the base URL."
    if location:
        return f"Location: {public_url(location)}"
    if status >= 400 and (seconds := retry_after(response)) is not None:
        return f"The API asks to wait {seconds:.0f} s before another call."
    return ""
