"""Simulates what three ways of offering tools cost under DeepSeek's prompt cache: `python -m benchmarks.cost`.

No model is called. Each turn makes one request for each needed tool and one for the answer. A request hits the cache as
far as an earlier one began the same way: tools precede the messages, so a changed list misses everything after the
system prompt. `--sweep` tries the stable list's threshold on the conversations that the report leaves out.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from statistics import mean

from benchmarks.datasets import Dataset, public_sets, shop
from router import Conversation, Router, estimate_tokens
from router.chat import MissingRule

HIT, MISS, OUTPUT = 0.006, 0.30, 1.20
"""US dollars for a million tokens of deepseek-flash, at peak hours."""
TOOL_PREAMBLE, CALL, RESULT, ANSWER = 240, 120, 400, 120
"""Tokens: what offering any tool adds, a call with its reasoning, its result, and the answer."""


@dataclass(frozen=True)
class Turn:
    query: str
    needed: tuple[str, ...] | None
    """None for a turn that has no label; it makes one call."""


Offer = Callable[[Router, list[Turn]], list[list[dict]]]


def all_tools(router: Router, turns: list[Turn]) -> list[list[dict]]:
    return [router.catalogue.definitions()] * len(turns)


def fresh_selection(router: Router, turns: list[Turn]) -> list[list[dict]]:
    messages = [{"role": "user", "content": turn.query} for turn in turns]
    return [router.select_tools(turn.query, history=messages[:number]) for number, turn in enumerate(turns)]


def stable_list(router: Router, turns: list[Turn], **settings) -> list[list[dict]]:
    conversation, lists = Conversation(router, **settings), []
    for turn in turns:
        conversation.add_user(turn.query)
        lists.append(conversation.tools)
    return lists


def dollars(turns: list[Turn], lists: list[list[dict]], system: int, *, shared: bool) -> float:
    """`shared` says that other conversations keep this tool list in the cache. They always keep the system prompt."""
    cached: dict[str, int] = {}
    total = messages = 0.0
    for turn, tools in zip(turns, lists, strict=True):
        key, head = repr(tools), system + TOOL_PREAMBLE + estimate_tokens(tools)
        messages += estimate_tokens([{"content": turn.query}])
        for output, result in [(CALL, RESULT)] * len(turn.needed or "1") + [(ANSWER, 0)]:
            hit = cached.get(key, head if shared else system)
            total += hit * HIT + (head + messages - hit) * MISS + output * OUTPUT
            cached[key] = head + messages + output
            messages += output + result
    return total / 1e6


def report(name: str, router: Router, conversations: list[list[Turn]], offer: Offer, *, shared: bool = False) -> None:
    system = estimate_tokens(Conversation(router).messages)
    costs, complete = [], []
    for turns in conversations:
        lists = offer(router, turns)
        costs.append(dollars(turns, lists, system, shared=shared))
        for turn, tools in zip(turns, lists, strict=True):
            offered = {tool["function"]["name"] for tool in tools}
            if turn.needed:
                complete.append(all(router.catalogue.find(label).name in offered for label in turn.needed))
    print(f"| {name} | {1000 * mean(costs):.2f} | {100 * mean(complete):.1f} |", flush=True)


def numbered_turns(dataset: Dataset) -> list[list[Turn]]:
    grouped = defaultdict(list)
    for case in sorted(dataset.cases, key=lambda case: int(case["id"].rpartition("-t")[2])):
        grouped[case["id"].rpartition("-t")[0]].append(Turn(case["query"], tuple(case["expected_tools"])))
    return [grouped[name] for name in sorted(grouped)]


def shop_visits(dataset: Dataset) -> list[list[Turn]]:
    """Each follow-up after the turn that it follows, and then two unrelated requests."""
    others = [Turn(case["query"], tuple(case["expected_tools"])) for case in dataset.cases if not case.get("history")]
    follow_ups = [case for case in dataset.cases if case.get("history")]
    return [
        [
            Turn(case["history"][0]["content"], None),
            Turn(case["query"], tuple(case["expected_tools"])),
            *others[number :: len(follow_ups)][::2][:2],
        ]
        for number, case in enumerate(follow_ups)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sweep", action="store_true")
    sweep = parser.parse_args().sweep
    multiturn, own = next(found for found in public_sets(slice(None)) if found.name == "bfcl-multiturn"), shop()
    shop_index, visits = own.index(own.examples, "+examples"), shop_visits(own)
    for name, index, conversations in (
        (multiturn.name, multiturn.index(), numbered_turns(multiturn)),
        ("Shop, one subject", shop_index, [turns[:2] for turns in visits]),
        ("Shop, three subjects", shop_index, visits),
    ):
        router, conversations = Router(index), conversations[sweep::2]
        print(f"\n| {name}: {len(conversations)} conversations | $ per 1,000 | Complete turns, % |")
        print("|---|--:|--:|")
        report("All tools, cache cold", router, conversations, all_tools)
        report("All tools, cache kept warm by others", router, conversations, all_tools, shared=True)
        report("A new selection each turn", router, conversations, fresh_selection)
        report("The stable list", router, conversations, stable_list)
        for top_n, threshold in [(n, t) for n in (8, 12, 16) for t in (0.1, 0.2, 0.35, 0.5)] * sweep:
            offer = partial(stable_list, top_n=top_n, is_missing=MissingRule(threshold))
            report(f"Stable, top_n {top_n}, threshold {threshold}", router, conversations, offer)


if __name__ == "__main__":
    main()
