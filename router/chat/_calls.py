"""Running a reply's calls, and the records and events that tell of them."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

import msgspec

from generator import ConfigError, ToolRouterError
from router.chat._reply import ToolCall
from router.execution import CallResult

_MAX_PARALLEL = 8


@dataclass(frozen=True)
class CallRecord:
    """A call that the model made, and what came of it."""

    id: str
    name: str
    arguments: Any
    """Parsed; the model's own text where that is not JSON."""
    result: CallResult
    refusal: ToolRouterError | None = None
    """Why nothing was sent: an unknown tool, wrong arguments, or no approval."""

    @property
    def ok(self) -> bool | None:
        return self.result.ok

    @property
    def status(self) -> int | None:
        return self.result.status


@dataclass(frozen=True)
class ChatEvent:
    """`text` has a piece of the reply, `call` a call about to run, and `result` its record.

    `retry` says why the model is asked again; the text since the last event of another kind is then void.
    """

    kind: Literal["text", "call", "result", "retry"]
    text: str = ""
    call: ToolCall | None = None
    record: CallRecord | None = None


def run_calls(
    calls: Sequence[ToolCall],
    run: Callable[[ToolCall], CallResult],
    is_free_read: Callable[[ToolCall], bool],
    on_start: Callable[[ToolCall], None],
) -> Iterator[CallRecord]:
    """Neighbouring reads run together. Anything else runs alone and in order, since later calls may depend on it."""
    for together, neighbours in groupby(calls, is_free_read):
        batch = list(neighbours)
        if not together or len(batch) == 1:
            for call in batch:
                on_start(call)
                yield _recorded(run, call)
            continue
        for call in batch:
            on_start(call)
        pool = ThreadPoolExecutor(min(len(batch), _MAX_PARALLEL))
        try:
            for future in [pool.submit(copy_context().run, _recorded, run, call) for call in batch]:
                yield future.result()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)


def _recorded(run: Callable[[ToolCall], CallResult], call: ToolCall) -> CallRecord:
    try:
        arguments = msgspec.json.decode(call.arguments)
    except (msgspec.DecodeError, RecursionError):
        arguments = call.arguments
    try:
        return CallRecord(call.id, call.name, arguments, run(call))
    except ConfigError:
        raise  # no change to the call can mend it
    except ToolRouterError as error:
        return CallRecord(call.id, call.name, arguments, CallResult(ok=False, note=str(error)), error)
