"""The part of a catalogue that models may see."""

import logging

from generator import Catalogue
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
    kept = [tool for tool in catalogue if rules.decide(tool) != "deny"]
    return binding.hide(catalogue if len(kept) == len(catalogue) else catalogue.keeping(kept))
