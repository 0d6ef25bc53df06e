"""Planning: the model restates a request as the operations that it needs."""

from collections.abc import Sequence
from typing import Any

from generator import Catalogue, plain
from router._errors import ModelError
from router.chat._briefing import describe_api, documentation_language
from router.chat._client import ModelClient
from router.chat._messages import as_message, text_of
from router.chat._phrases import phrases_in
from router.chat._reply import Usage

_DEADLINE = 10.0
_RECENT_MESSAGES = 6
_QUERY_END = 2000
_STYLE_SAMPLES = 8
_INSTRUCTIONS = """\
You find the API operations that a user's request needs. {api}
Its operations are titled like these: {samples}

Write one short search phrase for each operation that the latest request needs, in {language}, worded as such a \
title: an action and a resource, without names, ids or values.
Where the user gives a name or a description and the operation will need an id, add a phrase for the operation that \
lists or searches that resource.
Use earlier messages only to understand the latest request. Write at most 6 phrases, the main operations first, and \
none if no operation is needed.
Answer with JSON alone: {{"searches": ["...", "..."]}}"""


def plan_searches(
    llm: ModelClient,
    catalogue: Catalogue,
    query: str,
    history: Sequence[Any] | None = None,
    *,
    timeout: float = _DEADLINE,
) -> list[str]:
    """Phrases worded as the documentation would be; none where the request needs no tool. Raises `ModelError`."""
    return make_plan(llm, catalogue, query, history, timeout)[0]


def make_plan(
    llm: ModelClient,
    catalogue: Catalogue,
    query: str,
    history: Sequence[Any] | None,
    timeout: float = _DEADLINE,
) -> tuple[list[str], Usage]:
    instructions = _INSTRUCTIONS.format(
        api=describe_api(catalogue), samples=_sample_titles(catalogue), language=documentation_language(catalogue)
    )
    # People put the request before or after what they paste, so both ends are kept.
    request = query if len(query) <= 2 * _QUERY_END else f"{query[:_QUERY_END]}\n…\n{query[-_QUERY_END:]}"
    if earlier := _transcript(history or ()):
        request = f"Earlier messages:\n{earlier}\n\nLatest request:\n{request}"
    messages = [{"role": "system", "content": instructions}, {"role": "user", "content": request}]
    reply = llm.complete(
        messages,
        thinking=False,
        timeout=min(timeout, llm.timeout),
        retries=min(llm.retries, 1),
        **llm.json_options(300),
    )
    phrases = phrases_in(reply.content)
    if phrases is None:
        raise ModelError("The model's plan held no search phrases. Try again, or pass searches of your own.")
    return phrases, reply.usage


def _sample_titles(catalogue: Catalogue) -> str:
    spread = catalogue.tools[:: max(len(catalogue) // _STYLE_SAMPLES, 1)][:_STYLE_SAMPLES]
    return "; ".join(plain(tool.summary or tool.description or tool.name, 60) for tool in spread)


def _transcript(history: Sequence[Any]) -> str:
    """What was said, without tool results: they are long, and say little about what is wanted."""
    said = [(message["role"], text_of(message)) for message in map(as_message, history)]
    lines = [f"{role}: {plain(text, 400)}" for role, text in said if text and role in ("user", "assistant")]
    return "\n".join(lines[-_RECENT_MESSAGES:])
