"""Failures of calls and of the model, by who has to act."""

from generator import ToolRouterError


class QueryError(ToolRouterError):
    """A selection was asked for wrongly: an empty query, an unknown group, a bad number."""


class CallRefusedError(ToolRouterError):
    """A call was refused, and nothing was sent."""


class ArgumentError(CallRefusedError):
    """The model has to correct its call and try again."""


class NotApprovedError(CallRefusedError):
    """The call needs an approval that nobody gave."""


class ModelError(ToolRouterError):
    """The model's service failed, or gave no usable reply."""
