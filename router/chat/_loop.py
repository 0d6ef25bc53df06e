"""One user turn, from the message to the answer."""

import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from router._errors import ModelError, QueryError
from router.chat._calls import CallRecord, ChatEvent
from router.chat._conversation import Conversation
from router.chat._leaks import TextGate
from router.chat._reply import Message, Usage
from router.execution import Approve, CallResult

if TYPE_CHECKING:
    from router._router import Router

logger = logging.getLogger(__name__)

MAX_ROUNDS = 12
_OUT_OF_ROUNDS = {"role": "user", "content": "No more calls are possible. Tell me what was done, and what is left."}


@dataclass(frozen=True)
class ChatResult:
    answer: str
    calls: list[CallRecord]
    """This turn's, in order: searches and refused calls too."""
    usage: Usage
    """This turn's."""
    finished: bool
    """False when the answer was cut short, by `max_rounds` or by the model's output limit."""
    messages: list[Message] = field(repr=False)
    """The whole conversation, fit to pass as `history`."""
    conversation: Conversation = field(repr=False)

    def __str__(self) -> str:
        return self.answer


def run_chat(
    router: "Router",
    message: str,
    *,
    approve: Approve = None,
    history: Iterable[Any] | None = None,
    conversation: Conversation | None = None,
    credentials: Mapping[str, str] | None = None,
    context: Mapping[str, Any] | None = None,
    on_event: Callable[[ChatEvent], None] | None = None,
    max_rounds: int = MAX_ROUNDS,
    plan: bool = False,
    searches: Sequence[str] | None = None,
    **settings: Any,
) -> ChatResult:
    """Answer a message, running the model's calls for at most `max_rounds` replies.

    With `on_event` the replies are streamed. `settings` go to a new `Conversation`: `instructions`, `top_n`, `group`.
    """
    if max_rounds < 1:
        raise QueryError(f"max_rounds is at least 1, not {max_rounds}.")
    if conversation is None:
        conversation = Conversation(router, history=history, **settings)
    elif history or settings or conversation.router is not router:
        raise QueryError("A conversation has its own router, history and settings. Pass either it or them.")
    router.llm.check()
    usage_before, calls_before = conversation.usage, len(conversation.calls)
    conversation.add_user(message, searches=searches, plan=plan)
    try:
        for _ in range(max_rounds):
            finished = _ask(conversation, on_event)
            if conversation.answer is not None:
                break
            conversation.answer_calls(approve=approve, credentials=credentials, context=context, on_event=on_event)
        else:
            finished = False
            _wind_up(conversation, on_event, max_rounds)
    except ModelError as error:
        if ran := _writes_sent(router, conversation.calls[calls_before:]):  # or the user would simply ask again
            raise ModelError(f"{error} These calls had already been sent: {', '.join(ran)}.") from None
        raise
    calls, usage = conversation.calls[calls_before:], conversation.usage - usage_before
    return ChatResult(conversation.answer or "", calls, usage, finished, list(conversation.messages), conversation)


def _ask(conversation: Conversation, on_event: Callable[[ChatEvent], None] | None, *, last: bool = False) -> bool:
    """Get and record one reply, and say whether it is whole."""
    tell = on_event or (lambda event: None)
    gate = TextGate(conversation.leaks, lambda text: tell(ChatEvent("text", text)))

    def retrying(reason: str) -> None:
        gate.restart()
        tell(ChatEvent("retry", reason))

    while True:
        reply = conversation.add_reply(
            conversation.router.llm.complete(
                [*conversation.messages, _OUT_OF_ROUNDS] if last else conversation.messages,
                conversation.tools,
                tool_choice="none" if last else None,
                on_text=gate.feed if on_event else None,
                on_retry=retrying,
            )
        )
        if reply.content or reply.tool_calls:
            break
        retrying("The model wrote a tool call as text.")
    gate.finish(reply.content)
    if reply.finish_reason == "length":
        logger.warning("The answer was cut off at the model's output limit. Ask it to go on.")
    return reply.finish_reason != "length"


def _wind_up(conversation: Conversation, on_event: Callable[[ChatEvent], None] | None, max_rounds: int) -> None:
    stopped = f"The model was still calling tools after {max_rounds} rounds. Ask for less at once, or raise max_rounds."
    _ask(conversation, on_event, last=True)
    for call in conversation.pending:
        conversation.add_result(call.id, CallResult(ok=False, note="Not run: the limit of rounds was reached.").text)
    if conversation.answer is None:
        raise ModelError(stopped)
    logger.warning(stopped)


def _writes_sent(router: "Router", records: Sequence[CallRecord]) -> list[str]:
    writes = {name for tool in router.catalogue if tool.writes for name in (tool.name, tool.operation)}
    return [record.name for record in records if record.name in writes and not record.refusal]
