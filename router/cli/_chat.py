"""`tool-router chat`"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from generator import printable, shorten
from router._errors import ModelError, NotApprovedError, QueryError
from router.cli._options import DEFAULT_INDEX, BaseUrlOption, ConfigOption, ContextOption, IndexOption, context_values
from router.cli._output import note, show

if TYPE_CHECKING:
    from router.chat import CallRecord, ChatEvent
    from router.execution import PendingCall


def command(
    message: Annotated[str | None, typer.Argument(help="Default: a conversation, one message a line.")] = None,
    index: IndexOption = DEFAULT_INDEX,
    base_url: BaseUrlOption = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Approve every write without asking.")] = False,
    plan: Annotated[bool, typer.Option("--plan", help="Have the model write searches before each turn.")] = False,
    top_n: Annotated[int, typer.Option(min=1, max=18, metavar="N", help="Tools selected for a turn.")] = 8,
    max_rounds: Annotated[int, typer.Option(min=1, metavar="N", help="Rounds of calls in a turn.")] = 12,
    no_thinking: Annotated[bool, typer.Option("--no-thinking", help="Turn DeepSeek's thinking off.")] = False,
    context: ContextOption = None,
    config: ConfigOption = None,
) -> None:
    """Let the model answer by calling the API."""
    from router.chat import Conversation, ModelClient

    values = context_values(context)
    llm = ModelClient(thinking=False if no_thinking else None)
    llm.check()  # before the encoder takes its time to load

    from router._router import Router

    attended, screen, finished = sys.stdin is not None and sys.stdin.isatty(), _Screen(), True
    approve = yes or (_ask_person if attended else None)
    with Router.load(index, config, base_url=base_url, llm=llm) as router:
        conversation = Conversation(router, top_n=top_n)
        for text in _typed(attended) if message is None else [message]:
            try:
                result = router.chat(
                    text,
                    conversation=conversation,
                    approve=approve,
                    context=values,
                    on_event=screen,
                    plan=plan,
                    max_rounds=max_rounds,
                )
            except (ModelError, QueryError) as error:
                screen.end_line()
                if message is not None or not attended:
                    raise
                note(f"error: {error}")
                continue
            screen.end_answer(result.answer)
            note(f"{result.usage}, {len(result.calls)} tool call{'' if len(result.calls) == 1 else 's'}.")
            if not attended and any(isinstance(call.refusal, NotApprovedError) for call in result.calls):
                note("A call needed approval, and there was nobody to ask. --yes approves writes.")
            finished &= result.finished
    if not finished:
        raise typer.Exit(1)


class _Screen:
    """A terminal sees the text as it comes. A pipe gets the answer alone, since streamed text may be taken back."""

    def __init__(self) -> None:
        self._live, self._mid_line = sys.stdout.isatty(), False

    def __call__(self, event: "ChatEvent") -> None:
        if event.kind == "text":
            if self._live:
                print(printable(event.text), end="", flush=True)
                self._mid_line = not event.text.endswith("\n")
            return
        self.end_line()
        if event.call:
            note(_one_line(f"→ {event.call.name} {event.call.arguments}"))
        elif event.record:
            note(_one_line(f"← {event.record.name}: {_outcome(event.record)}"))
        else:
            note(f"{event.text} Asking again.")

    def end_line(self) -> None:
        if self._mid_line:
            print(flush=True)
        self._mid_line = False

    def end_answer(self, answer: str) -> None:
        self.end_line()
        if not self._live:
            show(answer)
            sys.stdout.flush()


def _outcome(record: "CallRecord") -> str:
    verdict = "refused" if record.refusal else {True: "ok", False: "failed", None: "unclear"}[record.ok]
    return " ".join(filter(None, (verdict, f"({record.status})" if record.status else "", record.result.note)))


def _one_line(text: str) -> str:
    return shorten(" ".join(text.split()), 400)


def _ask_person(call: "PendingCall") -> bool:
    note(f"The model wants to run {call}")
    return (_prompt("Approve? [y/N] ") or "").lower() in ("y", "yes", "是")


def _typed(attended: bool) -> Iterator[str]:
    if attended:
        note("Type a message; `exit` or end of input leaves.")
    while (line := _prompt("> " if attended else "")) is not None and line.lower() not in ("exit", "quit"):
        if line:
            yield line


def _prompt(prompt: str) -> str | None:
    """The next line, or None at the end of input."""
    print(prompt, end="", file=sys.stderr, flush=True)
    with suppress(EOFError):
        try:
            return printable(input()).strip()
        except UnicodeDecodeError:
            raise QueryError("The input is not text in the terminal's encoding. Send it as UTF-8.") from None
    return None
