"""One piece of logic for sync and async: a generator yields whatever waits, and a thin driver does the waiting."""

import asyncio
import inspect
import time
from collections.abc import Awaitable, Callable, Generator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar, cast

T = TypeVar("T")


class Step(NamedTuple):
    blocking: Callable[[], Any]
    awaiting: Callable[[], Awaitable[Any]]


Steps: TypeAlias = Generator[Step, Any, T]
"""Receives each step's value, or has its exception raised at the `yield`."""


class Procedure(Generic[T]):
    def __init__(self, steps: Steps[T]) -> None:
        self._steps = steps

    def run(self) -> T:
        try:
            step = next(self._steps)
            while True:
                try:
                    value = step.blocking()
                except Exception as error:
                    step = self._steps.throw(error)
                else:
                    step = self._steps.send(value)
        except StopIteration as end:
            return cast(T, end.value)

    async def arun(self) -> T:
        try:
            step = next(self._steps)
            while True:
                try:
                    value = await step.awaiting()
                except Exception as error:
                    step = self._steps.throw(error)
                else:
                    step = self._steps.send(value)
        except StopIteration as end:
            return cast(T, end.value)


def sleep(seconds: float) -> Step:
    return Step(lambda: time.sleep(seconds), lambda: asyncio.sleep(seconds))


def invoke(function: Callable[[], Any]) -> Step:
    """Call code that may block or be async, from either driver."""

    def blocking() -> Any:
        if not inspect.isawaitable(value := function()):
            return value
        with ThreadPoolExecutor(1) as thread:  # this one may be running a loop already, as in a notebook
            return thread.submit(asyncio.run, _settled(value)).result()

    async def awaiting() -> Any:
        return await _settled(
            function() if inspect.iscoroutinefunction(function) else await asyncio.to_thread(function)
        )

    return Step(blocking, awaiting)


async def _settled(value: Any) -> Any:
    return await value if inspect.isawaitable(value) else value
