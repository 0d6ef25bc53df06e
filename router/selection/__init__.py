"""Choosing the few tools that a request needs."""

from router.selection._budget import estimate_tokens, within_budget
from router.selection._match import GroupMatch, Match
from router.selection._ranker import Ranker, check_limit

__all__ = ["GroupMatch", "Match", "Ranker", "check_limit", "estimate_tokens", "within_budget"]
