"""Golden cases, and how well selection and the model do on them."""

from typing import TYPE_CHECKING

from generator import lazy_exports
from router.evaluation._case import Case
from router.evaluation._case_files import read_cases
from router.evaluation._estimates import Estimate
from router.evaluation._outcome import Choice, Outcome
from router.evaluation._report import Report
from router.evaluation._scores import ChoiceScores, Scores

if TYPE_CHECKING:
    from router.evaluation._ablation import INGREDIENTS, without
    from router.evaluation._run import evaluate

__all__ = [
    "INGREDIENTS",
    "Case",
    "Choice",
    "ChoiceScores",
    "Estimate",
    "Outcome",
    "Report",
    "Scores",
    "evaluate",
    "read_cases",
    "without",
]

__getattr__ = lazy_exports(
    __name__, {"router.evaluation._ablation": ("INGREDIENTS", "without"), "router.evaluation._run": ("evaluate",)}
)
