"""A scripted stand-in for DeepSeek on loopback.

    with DeepSeek(calls(("get_order", {"orderId": 88})), say("It has shipped.")) as model:
        Router.load(index, llm=model.client()).chat("Where is order 88?")   # for a command: env=model.env
        assert len(model.requests) == 2 and not model.rejections

Each accepted request takes the script's next step, then `otherwise`. A step may be a function of the request's body.
Requests are checked by deepseek-recipe, DeepSeek's own validator. Token counts are a quarter of the bytes.
"""

import asyncio
import json
from collections import deque
from contextlib import ExitStack
from dataclasses import dataclass, field

from deepseek_recipe import (
    ChatCompletionRequest,
    ConversionError,
    ConversionOptions,
    DeepseekV41Encoding,
    ModelVersion,
    ReasoningContentBehavior,
)
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from router.chat import ModelClient
from tests.support.servers import serve

KEY = "sk-stand-in-5f1c9e7a"
_OPTIONS = (
    ConversionOptions(reasoning_content_behavior=ReasoningContentBehavior.Reject)
    .with_model_alias("deepseek-flash", ModelVersion.DeepseekV41Flash)
    .with_model_alias("deepseek-v4-pro", ModelVersion.DeepseekV4Pro)
)


@dataclass
class Step:
    content: str | None = None
    calls: tuple = ()
    reasoning: str = "Let me think."
    finish_reason: str | None = "stop"
    """None ends a stream without one."""
    keep_alives: float = 0
    """How many come before the reply, 20 ms apart; `math.inf` never answers."""
    piece: int = 3
    """Characters in each streamed chunk."""
    usage_apart: bool = False
    """OpenAI's shape: usage in a further chunk without choices, and only `cached_tokens`."""
    ids: tuple = field(default_factory=tuple)


def say(content, **options):
    return Step(content, **options)


def calls(*pairs, content=None, finish_reason="tool_calls", **options):
    """Each pair is a name and arguments: a dict, or text that is sent as it is."""
    return Step(content, pairs, finish_reason=finish_reason, **options)


def call(name, arguments=None, **options):
    return calls((name, {} if arguments is None else arguments), **options)


def fail(status, message="Something went wrong", retry_after=None):
    kind = "invalid_request_error" if status == 400 else "unknown_error"
    body = {"error": {"message": message, "type": kind, "param": None, "code": kind}}
    return JSONResponse(body, status, {} if retry_after is None else {"Retry-After": str(retry_after)})


def empty():
    return Step("", reasoning="")


def not_json():
    return Response("\n\n", media_type="application/json")


def error_in_200(message="Upstream failed"):
    return fail(200, message)


def call_as_text(name, arguments, lead="Let me check. ", **options):
    return Step(f"{lead}{name}{json.dumps(arguments, ensure_ascii=False)}", **options)


def markup(name, arguments, bar="｜", block=" calls", lead="Let me check.\n\n", **options):
    """A call left in the content as DSML. Resellers double the bar or write it in ASCII; V4's block is `tool_calls`."""
    tag = f"{bar}DSML{bar}"
    values = "".join(
        f'<{tag} parameter name="{key}" string="false">{json.dumps(value)}</{tag} parameter>\n'
        for key, value in arguments.items()
    )
    return Step(
        f'{lead}<{tag}{block}>\n<{tag} invoke name="{name}">\n{values}</{tag} invoke>\n</{tag}{block}>', **options
    )


def rejection(body):
    """Why DeepSeek would refuse this request, or None."""
    try:
        ChatCompletionRequest(body).convert(_OPTIONS)
    except (ConversionError, ValueError, RecursionError) as error:
        return str(error)
    if body.get("tools") and _thinks(body):  # the guide asks for more than the validator checks
        replies = [message for message in body["messages"] if message["role"] == "assistant"]
        if any(message.get("reasoning_content") is None for message in replies):
            return "The `reasoning_content` in the thinking mode must be passed back to the API."
    return None


class DeepSeek:
    """`key=None` asks for no key. `strict=False` stands for another provider, and accepts any request."""

    def __init__(self, *steps, otherwise=None, key=KEY, strict=True):
        self.script = deque(steps)
        self.otherwise = otherwise
        self.key = key
        self.strict = strict
        self.requests = []
        """The body of every request, refused ones too."""
        self.headers = []
        self.rejections = []
        self._prompts = []
        self._reasoning_by_call = {}
        self._exits = ExitStack()

    def __enter__(self):
        routes = [Route(f"{prefix}/chat/completions", self._complete, methods=["POST"]) for prefix in ("", "/v1")]
        self.url = self._exits.enter_context(serve(Starlette(routes=routes)))
        return self

    def __exit__(self, *_):
        self._exits.close()

    @property
    def env(self):
        return {"TOOL_ROUTER_LLM_BASE_URL": self.url} | ({"DEEPSEEK_API_KEY": self.key} if self.key else {})

    def client(self, **options):
        client = ModelClient(**{"api_key": self.key or "", "base_url": self.url, "backoff": 0} | options)
        self._exits.callback(client.close)
        return client

    async def _complete(self, request):
        body = await request.json()
        self.requests.append(body)
        self.headers.append(dict(request.headers))
        given = request.headers.get("authorization", "").removeprefix("Bearer ")
        if self.key and given != self.key:
            return fail(401, f"Authentication Fails, Your api key: {given} is invalid")
        if self.strict and (reason := rejection(body) or self._altered_reasoning(body)):
            self.rejections.append(reason)
            return fail(400, reason)
        step = self.script.popleft() if self.script else self.otherwise
        if callable(step) and not isinstance(step, Response):
            step = await asyncio.to_thread(step, body)
        if step is None:
            return fail(400, "The stand-in's script has run out")
        if isinstance(step, Response):
            return step
        message = self._message(step, body)
        usage = self._usage(step, body, message)
        if body.get("stream"):
            return _slowly(step, ": keep-alive\n\n", _events(step, message, usage), "text/event-stream")
        choice = {"index": 0, "message": message, "finish_reason": step.finish_reason}
        completion = _frame("chat.completion", choices=[choice], usage=usage)
        return _slowly(step, "\n", [json.dumps(completion, ensure_ascii=False)], "application/json")

    def _altered_reasoning(self, body):
        for message in body["messages"]:
            for made in message.get("tool_calls") or ():
                sent = self._reasoning_by_call.get(made["id"])
                if body.get("tools") and sent is not None and message.get("reasoning_content") != sent:
                    return "The `reasoning_content` was not passed back as it was received."
        return None

    def _message(self, step, body):
        message = {"role": "assistant", "content": step.content}
        if _thinks(body) and step.reasoning is not None:
            message["reasoning_content"] = step.reasoning
        for index, (name, arguments) in enumerate(step.calls):
            call_id = step.ids[index] if step.ids else f"call_{index:02}_{len(self.requests)}"
            text = arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
            made = {"index": index, "id": call_id, "type": "function", "function": {"name": name, "arguments": text}}
            message.setdefault("tool_calls", []).append(made)
            self._reasoning_by_call[call_id] = message.get("reasoning_content")
        return message

    def _usage(self, step, body, message):
        """A hit is the longest earlier prompt that this one starts with, whole."""
        prompt = _prompt(body) if self.strict else json.dumps(body["messages"])
        hits = max((_tokens(earlier) for earlier in self._prompts if prompt.startswith(earlier)), default=0)
        self._prompts.append(prompt)
        thought = _tokens(message.get("reasoning_content", ""))
        written = thought + _tokens((step.content or "") + "".join(map(str, step.calls)))
        usage = {
            "prompt_tokens": _tokens(prompt),
            "completion_tokens": written,
            "total_tokens": _tokens(prompt) + written,
            "prompt_tokens_details": {"cached_tokens": hits},
            "completion_tokens_details": {"reasoning_tokens": thought},
        }
        own = {"prompt_cache_hit_tokens": hits, "prompt_cache_miss_tokens": _tokens(prompt) - hits}
        return usage if step.usage_apart else usage | own


def _thinks(body):
    if "thinking" in body:
        return body["thinking"]["type"] != "disabled"
    return body.get("reasoning_effort") != "none"


def _prompt(body):
    conversation = ChatCompletionRequest(body).convert(_OPTIONS).conversation
    return DeepseekV41Encoding().render_conversation(conversation).prompt


def _tokens(text):
    return (len(text.encode()) + 3) // 4


def _frame(kind, **fields):
    return {"id": "stand-in", "object": kind, "created": 0, "model": "deepseek-flash", **fields}


def _events(step, message, usage):
    def pieces(text):
        return [text[start : start + step.piece] for start in range(0, len(text or ""), step.piece)]

    def chunk(delta, finish_reason=None, **fields):
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        return _frame("chat.completion.chunk", choices=[choice], **fields)

    deltas = [
        {"role": "assistant", "content": None} | ({"reasoning_content": ""} if "reasoning_content" in message else {})
    ]
    deltas += [{"reasoning_content": piece} for piece in pieces(message.get("reasoning_content"))]
    deltas += [{"content": piece} for piece in pieces(step.content)]
    for made in message.get("tool_calls", ()):
        deltas.append({"tool_calls": [made | {"function": made["function"] | {"arguments": ""}}]})
        for piece in pieces(made["function"]["arguments"]):
            deltas.append({"tool_calls": [{"index": made["index"], "function": {"arguments": piece}}]})
    chunks = [chunk(delta) for delta in deltas]
    if step.finish_reason and step.usage_apart:
        chunks += [chunk({}, step.finish_reason), _frame("chat.completion.chunk", choices=[], usage=usage)]
    elif step.finish_reason:
        chunks.append(chunk({"content": ""}, step.finish_reason, usage=usage))
    events = [f"data: {json.dumps(each, ensure_ascii=False)}\n\n" for each in chunks]
    return [*events, "data: [DONE]\n\n"] if step.finish_reason else events


def _slowly(step, keep_alive, parts, media_type):
    async def body():
        sent = 0
        while sent < step.keep_alives:
            yield keep_alive
            sent += 1
            await asyncio.sleep(0.02)
        for part in parts:
            yield part

    return StreamingResponse(body(), media_type=media_type)
