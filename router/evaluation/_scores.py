"""The figures of a set of cases."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from router.evaluation._estimates import Estimate, mean_score, mean_size, percentile, share
from router.evaluation._outcome import Choice, Outcome


@dataclass(frozen=True, slots=True)
class ChoiceScores:
    """How well the model chose."""

    cases: int
    """Those that it answered."""
    right_tool: Estimate
    args_cases: int
    right_args: Estimate | None
    prompt_tokens: Estimate
    latency_p50_ms: float
    latency_p99_ms: float

    @classmethod
    def of(cls, choices: Sequence[Choice | None]) -> Self | None:
        answered = [choice for choice in choices if choice and not choice.error]
        if not answered:
            return None
        compared = [choice.right_args for choice in answered if choice.right_args is not None]
        latencies = [choice.latency_ms for choice in answered]
        return cls(
            len(answered),
            share([choice.right_tool for choice in answered]),
            len(compared),
            share(compared) if compared else None,
            mean_size([choice.prompt_tokens for choice in answered]),
            percentile(latencies, 50),
            percentile(latencies, 99),
        )


@dataclass(frozen=True, slots=True)
class Scores:
    cases: int
    complete: Estimate
    """The share of cases with every needed tool selected."""
    recall: Estimate
    mrr: Estimate
    ndcg: Estimate
    tokens: Estimate
    latency_p50_ms: float
    latency_p99_ms: float
    routed: ChoiceScores | None
    all_tools: ChoiceScores | None

    @classmethod
    def of(cls, outcomes: Sequence[Outcome]) -> Self:
        """The scores of any outcomes, of which there is at least one."""
        latencies = [outcome.latency_ms for outcome in outcomes]
        return cls(
            len(outcomes),
            share([outcome.complete for outcome in outcomes]),
            mean_score([outcome.recall for outcome in outcomes]),
            mean_score([outcome.reciprocal_rank for outcome in outcomes]),
            mean_score([outcome.ndcg for outcome in outcomes]),
            mean_size([outcome.tokens for outcome in outcomes]),
            percentile(latencies, 50),
            percentile(latencies, 99),
            ChoiceScores.of([outcome.routed for outcome in outcomes]),
            ChoiceScores.of([outcome.all_tools for outcome in outcomes]),
        )
