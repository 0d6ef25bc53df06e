"""Reading the config file."""

import os
from typing import TypeAlias

import msgspec

from generator import read_data
from router._config import Config

ConfigLike: TypeAlias = Config | str | os.PathLike[str] | None


def load_config(config: ConfigLike) -> Config:
    if config is None or isinstance(config, Config):
        return config or Config()
    return msgspec.convert(read_data(config) or {}, Config)
