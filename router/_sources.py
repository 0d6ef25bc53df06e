"""Generating a catalogue under a config."""

import os
from collections.abc import Sequence

from generator import Catalogue, SourceLike, as_source, generate
from router._config import Config


def generate_catalogue(sources: Sequence[SourceLike], config: Config) -> Catalogue:
    """The tools of the given sources or, where none is given, of the config's."""
    given = [config.configured(as_source(s)) if isinstance(s, str | os.PathLike) else s for s in sources]
    return generate(*(given or config.sources()), settings=config.generator_settings())
