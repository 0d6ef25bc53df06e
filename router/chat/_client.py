"""The client for DeepSeek, or any other OpenAI-compatible model."""

import os
import random
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from generator import is_url, origin_of, printable, public_url, shorten
from router._errors import ModelError
from router.chat._completions import error_text, read_reply
from router.chat._reply import AccessError, Reply, TransientError, Usage

if TYPE_CHECKING:
    import openai

DEEPSEEK_URL = "https://api.deepseek.com"
DEFAULT_MODEL = "deepseek-flash"

_MAX_RESPONSE_BYTES = 256 * 2**20
_FIXES = {
    401: "Check DEEPSEEK_API_KEY.",
    402: "Top up the account's balance.",
    403: "Check that DEEPSEEK_API_KEY may use this model.",
    404: "Check TOOL_ROUTER_LLM_BASE_URL and TOOL_ROUTER_LLM_MODEL.",
}


class ModelClient:
    """Sends chat requests. It connects on first use, and threads may share it.

    `timeout` is the deadline of one `complete`, retries included; `backoff` is the first pause between attempts.
    `thinking=None` leaves the provider's default. `options` go into every request, such as `max_tokens`.
    """

    def __init__(
        self,
        api_key: str | None = None,
        base_url: str | None = None,
        model: str | None = None,
        *,
        thinking: bool | None = None,
        timeout: float = 600.0,
        retries: int = 3,
        backoff: float = 0.5,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        self._api_key = (os.environ.get("DEEPSEEK_API_KEY", "") if api_key is None else api_key).strip()
        self._base_url = (base_url or os.environ.get("TOOL_ROUTER_LLM_BASE_URL", "")).strip() or DEEPSEEK_URL
        self.model = (model or os.environ.get("TOOL_ROUTER_LLM_MODEL", "")).strip() or DEFAULT_MODEL
        self.thinking, self.timeout, self.retries, self.backoff = thinking, timeout, retries, backoff
        self.options = dict(options or {})
        self._sdk: openai.OpenAI | None = None
        self._lock = threading.Lock()

    def __repr__(self) -> str:
        return f"ModelClient(base_url={self.base_url!r}, model={self.model!r})"

    @property
    def base_url(self) -> str:
        """The endpoint, without any credential written in it."""
        return public_url(self._base_url)

    @property
    def is_deepseek(self) -> bool:
        """Told by the model's name too, since gateways serve DeepSeek at their own addresses."""
        return "deepseek" in self.model.lower() or self._base_url.lower().startswith(DEEPSEEK_URL)

    def check(self) -> None:
        """Raise unless the settings allow a request. Nothing is sent."""
        try:
            host = origin_of(self._base_url)[1] if is_url(self._base_url) and self._base_url.isprintable() else None
        except ValueError:
            host = None
        if not host:
            raise ModelError(f"TOOL_ROUTER_LLM_BASE_URL is not an http(s) URL. Write it like {DEEPSEEK_URL}.")
        if not self._api_key and host == origin_of(DEEPSEEK_URL)[1]:
            raise ModelError(
                "DEEPSEEK_API_KEY is not set. Set it, or set TOOL_ROUTER_LLM_BASE_URL to an endpoint that needs no key."
            )
        if not (self._api_key.isascii() and self._api_key.isprintable()):
            raise ModelError("DEEPSEEK_API_KEY holds a line break or a character that no key has. Copy it again.")

    def complete(
        self,
        messages: Sequence[Mapping[str, Any]],
        tools: Sequence[Mapping[str, Any]] | None = None,
        *,
        tool_choice: str | Mapping[str, Any] | None = None,
        thinking: bool | None = None,
        timeout: float | None = None,
        retries: int | None = None,
        on_text: Callable[[str], None] | None = None,
        on_retry: Callable[[str], None] | None = None,
        **options: Any,
    ) -> Reply:
        """One usable reply, or a `ModelError`. `options` are further fields of the request.

        With `on_text` the reply is streamed to it, unfiltered; `on_retry` hears why an attempt was given up.
        """
        body = self._body(messages, tools, tool_choice, self.thinking if thinking is None else thinking)
        if on_text:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        body["extra_body"] = self.options | options | body.get("extra_body", {})
        sdk = self._connected()
        deadline = time.monotonic() + (self.timeout if timeout is None else timeout)
        allowed = 1 + (self.retries if retries is None else retries)
        spent, attempts = Usage(), 0
        while True:
            attempts += 1
            try:
                reply = self._attempt(sdk, body, deadline, on_text)
                spent += reply.usage
                reply.check()
                return replace(reply, usage=spent)
            except TransientError as error:
                cause = self._without_key(str(error)).rstrip(".")
                pause = max(error.retry_after, self.backoff * 2 ** (attempts - 1) * random.uniform(0.75, 1.25))
            if attempts >= allowed or time.monotonic() + pause >= deadline:
                tried = f" ({attempts} attempts)" if attempts > 1 else ""
                raise ModelError(f"{cause}{tried}. Try again later, or check TOOL_ROUTER_LLM_BASE_URL.")
            if on_retry:
                on_retry(f"{cause}.")
            time.sleep(pause)

    def json_options(self, max_tokens: int) -> dict[str, Any]:
        """Options that ask for short JSON. Other providers may refuse them, or count thinking against the limit."""
        return {"response_format": {"type": "json_object"}, "max_tokens": max_tokens} if self.is_deepseek else {}

    def close(self) -> None:
        with self._lock:
            if self._sdk:
                self._sdk.close()
            self._sdk = None

    def _body(
        self,
        messages: Sequence[Mapping[str, Any]],
        tools: Sequence[Mapping[str, Any]] | None,
        tool_choice: str | Mapping[str, Any] | None,
        thinking: bool | None,
    ) -> dict[str, Any]:
        body: dict[str, Any] = {"model": self.model, "messages": list(messages)}
        if tools:
            body |= {"tools": list(tools)} | ({"tool_choice": tool_choice} if tool_choice else {})
        if not self.is_deepseek:
            return body
        if body.get("tool_choice") not in (None, "auto", "none"):
            if thinking:
                raise ModelError("DeepSeek refuses a forced tool_choice while thinking. Drop one of the two.")
            thinking = False
        if thinking is not None:
            body["extra_body"] = {"thinking": {"type": "enabled" if thinking else "disabled"}}
        if tools:  # the field is demanded even where its text was lost
            body["messages"] = [
                {**message, "reasoning_content": message.get("reasoning_content") or ""}
                if message.get("role") == "assistant"
                else message
                for message in messages
            ]
        return body

    def _connected(self) -> "openai.OpenAI":
        self.check()
        with self._lock:
            if self._sdk is None:
                import openai

                from router._certificates import trusted_certificates

                http = openai.DefaultHttpxClient(verify=trusted_certificates())
                self._sdk = openai.OpenAI(
                    api_key=self._api_key or "none", base_url=self._base_url, max_retries=0, http_client=http
                )
            return self._sdk

    def _attempt(
        self, sdk: "openai.OpenAI", body: dict[str, Any], deadline: float, on_text: Callable[[str], None] | None
    ) -> Reply:
        import httpx2
        import openai

        # Without these, the SDK would pass on what the environment holds for an OpenAI account.
        headers: dict[str, str | openai.Omit] = {"OpenAI-Organization": openai.omit, "OpenAI-Project": openai.omit}
        headers["Authorization"] = f"Bearer {self._api_key}" if self._api_key else openai.omit
        left = max(deadline - time.monotonic(), 0.01)
        timeout = httpx2.Timeout(left, connect=min(left, 10.0))
        create = sdk.chat.completions.with_streaming_response.create
        # No error is chained: a provider's own message may quote the key.
        try:
            with create(**body, extra_headers=headers, timeout=timeout) as response:
                lines = _lines(response.iter_bytes(), deadline)
                reply = read_reply(lines, on_text)
                if "transfer-encoding" in response.headers:  # only a connection that was read to its end is reused
                    with suppress(httpx2.RequestError, TransientError):
                        deque(lines, maxlen=0)
                return reply
        except openai.APIStatusError as error:
            failure = self._refusal(error)
        except (openai.APITimeoutError, httpx2.TimeoutException):
            failure = TransientError(f"The model at {self.base_url} did not answer in time.")
        except (openai.APIConnectionError, httpx2.RequestError):
            failure = TransientError(f"The connection to the model at {self.base_url} failed.")
        except UnicodeEncodeError:
            failure = ModelError("A message is not valid Unicode text. Check the encoding of the input.")
        raise failure

    def _refusal(self, error: "openai.APIStatusError") -> ModelError:
        status = error.status_code
        cause = f"The model's service answered {status}: {self._without_key(error_text(error.body)).rstrip('.')}."
        if status in (408, 409, 429) or status >= 500:
            wait = error.response.headers.get("retry-after", "")
            return TransientError(cause, float(wait) if wait.replace(".", "", 1).isdecimal() else 0.0)
        if status in _FIXES:
            return AccessError(f"{cause} {_FIXES[status]}")
        return ModelError(f"{cause} Check TOOL_ROUTER_LLM_MODEL, or start anew if the conversation is too long.")

    def _without_key(self, text: str) -> str:
        text = text.replace(self._api_key, "***") if len(self._api_key) > 3 else text
        return shorten(printable(" ".join(text.split())), 500)


def _lines(chunks: Iterable[bytes], deadline: float) -> Iterator[bytes]:
    """A busy DeepSeek sends keep-alive bytes for minutes, which no read timeout notices and the SDK's parser hides."""
    unfinished: list[bytes] = []
    size = 0
    for chunk in chunks:
        if time.monotonic() > deadline:
            raise TransientError("The model did not answer in time.")
        if (size := size + len(chunk)) > _MAX_RESPONSE_BYTES:
            raise ModelError("The model's service sends without end. Check TOOL_ROUTER_LLM_BASE_URL.")
        *ends, rest = chunk.split(b"\n")
        for end in ends:
            yield b"".join([*unfinished, end])
            unfinished.clear()
        unfinished.append(rest)
    yield b"".join(unfinished)
