"""Reading the config file."""

import os
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeAlias

import msgspec

from generator import ConfigError, DocumentError, Layout, is_url, layout_of, parse_data, read_text, suggest
from router._config import Config, ServiceConfig

ConfigLike: TypeAlias = Config | dict[str, Any] | str | os.PathLike[str] | None


def load_config(config: ConfigLike) -> Config:
    """A file's mistakes are all reported at once, and its relative paths start from its own folder."""
    if config is None or isinstance(config, Config):
        return config or Config()
    if isinstance(config, dict):
        return _reviewed(
            msgspec.json.decode(msgspec.json.encode(config, enc_hook=str)), Layout(), "The config", Path.cwd()
        )
    label = os.fspath(config)
    try:
        text = read_text(config)
        values = parse_data(text, label)
    except DocumentError as error:
        raise ConfigError(str(error)) from error
    return _reviewed(values, layout_of(text), label, Path(config).absolute().parent)


def _reviewed(values: Any, layout: Layout, label: str, folder: Path) -> Config:
    from router._config_review import ConfigReview

    if isinstance(values, dict) and not values.keys().isdisjoint(("openapi", "swagger")):
        raise ConfigError(f"{label} is an OpenAPI document, not a config. Give it as a source.")
    review = ConfigReview(values, layout)
    if mistakes := sorted(set(review.mistakes)):
        count = f"{len(mistakes)} mistakes" if mistakes[1:] else "a mistake"
        listed = (f"  line {line}: {what}" if layout.lines else f"  {what}" for line, what in mistakes)
        raise ConfigError("\n".join([f"{label} has {count}:", *listed]))
    _anchor_paths(review.values, folder)
    return msgspec.convert(review.values, Config)


def idle_services(config: Config, in_play: Collection[str]) -> list[str]:
    """A warning for each service whose settings, filters among them, apply to none of the tools."""
    warnings = [
        f"The config's service {name!r} is not among the sources, so its settings do nothing."
        + (suggest(name, in_play) or f" Give its document as {name}=SOURCE.")
        for name in config.services
        if name not in in_play
    ]
    if "" not in in_play and (
        idle := [k for k in ServiceConfig.__struct_fields__ if k != "source" and getattr(config, k)]
    ):
        warnings.append(f"Named services do not inherit the config's {', '.join(idle)}. Put that under each service.")
    return warnings


def _anchor_paths(values: dict[str, Any], folder: Path) -> None:
    def anchored(path: str) -> str:
        return path if is_url(path) or path.startswith("${") else str(folder / os.path.expanduser(path))  # noqa: PTH111 (never raises)

    for service in (values, *values.get("services", {}).values()):
        if service.get("source"):
            service["source"] = anchored(service["source"])
        service["allow_refs"] = list(map(anchored, service.get("allow_refs", ())))
    values["examples"] = list(map(anchored, values.get("examples", ())))
    if (calls := values.get("calls", {})).get("upload_folder"):
        calls["upload_folder"] = anchored(calls["upload_folder"])
    embedder = values.get("embedder", {})
    if (model := embedder.get("model")) and "base_url" not in embedder:
        is_folder = model.startswith((".", "~")) or os.path.isdir(anchored(model))  # noqa: PTH112 (never raises)
        embedder["model"] = anchored(model) if is_folder else model
