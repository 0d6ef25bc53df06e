"""The two small learned scorers. `benchmarks/train_ranker.py` writes their weights."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import safetensors.numpy

from indexer import Floats

WEIGHTS = Path(__file__).with_name("ranker.safetensors")


@dataclass(frozen=True)
class Network:
    """One hidden layer beside a linear term. It gives the log-odds that a tool is needed."""

    inner: Floats
    """The last column is the linear term."""
    bias: Floats
    outer: Floats

    def __call__(self, features: Floats) -> Floats:
        """The features lie along the first axis."""
        hidden = self.inner.T @ features.reshape(len(features), -1)
        hidden += self.bias[:, None]
        scores: Floats = self.outer @ np.maximum(hidden[:-1], 0) + hidden[-1]
        return scores.reshape(features.shape[1:])


@cache
def trained(name: str) -> Network:
    arrays = safetensors.numpy.load(WEIGHTS.read_bytes())
    return Network(*(arrays[f"{name}.{field}"] for field in ("inner", "bias", "outer")))
