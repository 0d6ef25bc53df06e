"""The part of a catalogue that models may see."""

import logging

from msgspec.structs import replace

from generator import Catalogue, Tool
from router._config import Config
from router._config_file import idle_services
from router.execution import Binding, Rules

logger = logging.getLogger(__name__)


def offered_catalogue(catalogue: Catalogue, config: Config) -> Catalogue:
    """The catalogue without denied tools and bound arguments. Entries that match nothing are logged as warnings."""
    rules, binding = Rules(config.policy), Binding(config.calls.bind)
    for warning in (
        *rules.idle_entries(catalogue),
        *binding.idle_entries(catalogue),
        *idle_services(config, catalogue.services),
    ):
        logger.warning(warning)
    denied = {tool.name for tool in catalogue if rules.decide(tool) == "deny"}
    if denied:
        catalogue = catalogue.replace(_unlinked(tool, denied) for tool in catalogue if tool.name not in denied)
    return binding.hide(catalogue)


def _unlinked(tool: Tool, denied: set[str]) -> Tool:
    lookups = [replace(one, tools=tuple(name for name in one.tools if name not in denied)) for one in tool.lookups]
    return replace(tool, lookups=tuple(lookup for lookup in lookups if lookup.tools))
