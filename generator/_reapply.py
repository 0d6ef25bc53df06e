"""Bringing a stored catalogue in line with today's filters and overrides."""

from collections.abc import Sequence

from generator._catalogue import Catalogue
from generator._filters import is_wanted
from generator._groups import split_groups
from generator._overrides import apply_overrides, check_names
from generator._settings import Settings, Source


def reapply(catalogue: Catalogue, sources: Sequence[Source], settings: Settings) -> Catalogue:
    """The catalogue itself when it was generated under these. A filter can remove tools, but not bring one back."""
    filters = {source.name: source for source in sources if source.include or source.exclude}
    if not filters and not settings.overrides:
        return catalogue
    regrouped = {override.group for override in settings.overrides.values()}
    kept = [
        tool
        for tool in catalogue
        # An override may have replaced the group by which a filter once kept a tool.
        if tool.service not in filters or is_wanted(tool, filters[tool.service], by_tag=tool.group not in regrouped)
    ]
    current = apply_overrides(catalogue.keeping(kept), settings.overrides, settings.tool_budget)
    check_names(current)
    return catalogue if current.tools == catalogue.tools else current.replace(split_groups(current.tools))
