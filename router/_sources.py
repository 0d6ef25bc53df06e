"""Generating a catalogue under a config."""

import logging
import os
from collections.abc import Sequence

from generator import Catalogue, Source, SourceLike, as_source, generate, reapply
from router._config import Config

_log = logging.getLogger(__name__)


def generate_catalogue(sources: Sequence[SourceLike], config: Config) -> Catalogue:
    """The tools of the given sources or, where none is given, of the config's."""
    given = [config.configured(as_source(s)) if isinstance(s, str | os.PathLike) else s for s in sources]
    return generate(*(given or config.sources()), settings=config.generator_settings())


def reconfigured(stored: Catalogue, config: Config) -> Catalogue:
    """An index's tools under a config that may be newer: what it hides, excludes or calls a write must hold at once."""
    services = {name: config.service(name) for name in stored.services}
    sources = [Source("", name, include=service.include, exclude=service.exclude) for name, service in services.items()]
    current = reapply(stored, sources, config.generator_settings())
    if current is not stored:
        _log.warning(
            "The config's filters or overrides are newer than the index. They apply, but build again to keep them."
        )
    return current
