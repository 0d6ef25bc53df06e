"""Trains the ranker's two networks on the tuning sets: `python -m benchmarks.train_ranker [--folds N]`.

With `--folds`, nothing is written. Each set is instead scored by networks that never saw its catalogue, which is how a
change to selection is judged.
"""

import argparse
import random
from collections import defaultdict
from dataclasses import dataclass

import numpy as np
import safetensors.numpy
import torch

from benchmarks.datasets import Dataset, tuning_sets
from indexer import ToolIndex, map_on_cores
from router.selection._network import WEIGHTS, Network
from router.selection._request import Request, read_phrase, read_request
from router.selection._scorer import Examination, Scorer

MAX_CASES = 500
RELEVANCE_WIDTH, NEED_WIDTH = 64, 32
BATCH = 64


@dataclass
class Sample:
    dataset: str
    variant: str
    kind: str
    weight: float
    scorer: Scorer
    request: Request
    seen: Examination
    needed: np.ndarray
    """By candidate."""
    targets: np.ndarray
    """The needed tools less those that only look up an id for another."""
    reachable: bool
    phrases: Examination | None
    phrase_targets: np.ndarray | None


def collect(dataset: Dataset) -> list[Sample]:
    """Each set is seen without examples and, where it has some, with all of them and with a few."""
    cases, examples = dataset.cases[:MAX_CASES], dataset.examples
    examples = (
        examples
        or [case for case in dataset.cases[MAX_CASES:] if len(case["expected_tools"]) == 1 and not case.get("history")][
            :800
        ]
    )
    samples = _examine(dataset, dataset.index(), cases, "")
    if len(examples) >= 50:
        few = random.Random(0).sample(examples, len(examples) // 5)
        samples += _examine(dataset, dataset.index(examples, "+examples"), cases[:200], "+examples")
        samples += _examine(dataset, dataset.index(few, "+few"), cases[:200], "+few")
    if dataset.examples:  # they were written apart from the queries, so they are more requests to learn from
        samples += _examine(
            dataset, dataset.index(), random.Random(0).sample(examples, min(250, len(examples))), "+asked"
        )
    return samples


def _examine(dataset: Dataset, index: ToolIndex, cases: list[dict], variant: str) -> list[Sample]:
    scorer = Scorer(index)
    rows = {tool.name: row for row, tool in enumerate(index.catalogue)}
    has_routes = index.catalogue.tools[0].route is not None

    def sample(case: dict) -> Sample:
        request = read_request(case["query"], case.get("history"), index.glossary)
        seen = scorer.examine_request(request)
        tools = [index.catalogue.find(label) for label in case["expected_tools"]]
        needed = np.isin(seen.candidates, [rows[tool.name] for tool in tools])
        targets = np.isin(seen.candidates, [rows[tool.name] for tool in _targets(case, tools)])
        phrases = phrase_targets = None
        if len(case.get("searches", ())) == len(tools):
            phrases = scorer.examine([read_phrase(phrase, index.glossary) for phrase in case["searches"]])
            phrase_targets = phrases.candidates == np.array([[rows[tool.name]] for tool in tools])
        weight = (1 if has_routes else 0.6) * (0.5 if variant else 1)
        reachable = needed.sum() == len({tool.name for tool in tools})
        kind = case.get("kind", "")
        return Sample(
            dataset.name,
            variant,
            kind,
            weight,
            scorer,
            request,
            seen,
            needed,
            targets,
            reachable,
            phrases,
            phrase_targets,
        )

    return list(map_on_cores(sample, cases))


def _targets(case: dict, tools: list) -> list:
    if case.get("kind") == "chain":
        return tools[1:] or tools
    lookups = {name for tool in tools for lookup in tool.lookups if not lookup.optional for name in lookup.tools}
    return [tool for tool in tools if tool.name not in lookups] or tools


def relevance_lists(samples: list[Sample]):
    """A list is some candidates' features, which of them are right, and its weight."""
    for sample in samples:
        features = sample.seen.evidence.transpose(1, 2, 0)
        # With a history, the part that tells is whichever the label agrees with: the blend for a follow-up.
        yield features[-1 if sample.request.history else 0], sample.targets, sample.weight
        if sample.phrases:
            for features, targets in zip(
                sample.phrases.evidence.transpose(1, 2, 0), sample.phrase_targets, strict=True
            ):
                yield features, targets, sample.weight / 2


def need_features(sample: Sample, relevance: Network) -> np.ndarray:
    return sample.scorer.need_features(sample.request, sample.seen, relevance(sample.seen.evidence))


def fit(lists: list, width: int, epochs: int) -> Network:
    """Each right tool is pushed above the wrong ones of its list, while the scores stay usable as log-odds."""
    lists = sorted((item for item in lists if item[1].any() and not item[1].all()), key=lambda item: len(item[1]))
    rows = np.concatenate([features for features, _, _ in lists[::5]])
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 0.05
    batches = [_padded(lists[start : start + BATCH], mean, spread) for start in range(0, len(lists), BATCH)]
    torch.manual_seed(0)
    inner, outer = torch.nn.Linear(len(mean), width + 1), torch.nn.Linear(width, 1)
    torch.nn.init.constant_(outer.bias, -5)
    optimiser = torch.optim.AdamW(
        [{"params": [inner.weight, outer.weight]}, {"params": [inner.bias, outer.bias], "weight_decay": 0}],
        weight_decay=0.3,
    )
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=epochs * len(batches))
    for _ in range(epochs):
        for number in torch.randperm(len(batches)).tolist():
            features, right, wrong, weights = batches[number]
            hidden = inner(features)
            odds = outer(hidden[..., :-1].relu())[..., 0] + hidden[..., -1]
            rivals = odds.masked_fill(wrong == 0, -1e4).logsumexp(dim=1, keepdim=True)
            ranking = (torch.nn.functional.softplus(rivals - odds) * right).sum(dim=1) / right.sum(dim=1).sqrt()
            calibration = torch.nn.functional.binary_cross_entropy_with_logits(
                odds, right, right + wrong, reduction="none"
            )
            optimiser.zero_grad()
            ((ranking + 0.3 * calibration.sum(dim=1)) * weights).mean().backward()
            optimiser.step()
            schedule.step()
    weights = inner.weight.detach().numpy().T / spread[:, None]
    bias = inner.bias.detach().numpy() - mean @ weights
    bias[-1] += outer.bias.item()
    return Network(np.ascontiguousarray(weights), bias, outer.weight.detach().numpy()[0])


def _padded(lists: list, mean: np.ndarray, spread: np.ndarray) -> tuple:
    def pad(arrays):
        return torch.nn.utils.rnn.pad_sequence(
            [torch.from_numpy(a.astype(np.float32)) for a in arrays], batch_first=True
        )

    features, right, weights = zip(*lists, strict=True)
    return pad((f - mean) / spread for f in features), pad(right), pad(~r for r in right), torch.tensor(weights)


def train(samples: list[Sample]) -> tuple[Network, Network]:
    relevance = fit(list(relevance_lists(samples)), RELEVANCE_WIDTH, epochs=8)
    asked = [sample for sample in samples if sample.variant != "+asked"]
    return relevance, fit([(need_features(s, relevance).T, s.needed, s.weight) for s in asked], NEED_WIDTH, epochs=10)


def cross_validate(samples: list[Sample], folds: int) -> None:
    names = list(dict.fromkeys(sample.dataset for sample in samples))
    complete = defaultdict(list)
    for fold in range(folds):
        held_out = names[fold::folds]
        relevance, need = train([sample for sample in samples if sample.dataset not in held_out])
        for sample in samples:
            if sample.dataset in held_out and sample.variant in ("", "+examples"):
                best = np.argsort(-need(need_features(sample, relevance)))[:8]
                hit = sample.reachable and sample.needed[best].sum() == sample.needed.sum()
                complete[sample.dataset + sample.variant].append(hit)
                if sample.kind:
                    complete[f"(documents{sample.variant})"].append(hit)
                    complete[f"({sample.kind}{sample.variant})"].append(hit)
    for name in sorted(complete):
        print(f"{name:32}{100 * np.mean(complete[name]):5.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folds", type=int)
    folds = parser.parse_args().folds
    torch.set_num_threads(1)
    samples = [sample for dataset in tuning_sets() for sample in collect(dataset)]
    if folds:
        cross_validate(samples, folds)
    else:
        networks = dict(zip(("relevance", "need"), train(samples), strict=True))
        arrays = {
            f"{name}.{field}": array for name, network in networks.items() for field, array in vars(network).items()
        }
        WEIGHTS.write_bytes(safetensors.numpy.save(arrays))


if __name__ == "__main__":
    main()
