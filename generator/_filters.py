"""Keeping the operations that a source's `include` and `exclude` ask for."""

from fnmatch import fnmatchcase

from msgspec.structs import asdict

from generator._catalogue import Catalogue
from generator._settings import Filter, Source
from generator._tool import Tool


def apply_filters(catalogue: Catalogue, source: Source) -> Catalogue:
    if not source.include and not source.exclude:
        return catalogue
    kept = [tool for tool in catalogue if is_wanted(tool, source)]
    idle = [rule for rule in (*source.include, *source.exclude) if not any(_matches(rule, tool) for tool in catalogue)]
    warnings = [*catalogue.warnings, *(f"The filter {_shown(rule)} matches no operation." for rule in idle)]
    return Catalogue(catalogue.keeping(kept), catalogue.services.values(), warnings)


def is_wanted(tool: Tool, source: Source, *, by_tag: bool = True) -> bool:
    """Without `by_tag`, a rule that names tags decides in the tool's favour."""
    included = not source.include or any((rule.tags and not by_tag) or _matches(rule, tool) for rule in source.include)
    return included and not any((by_tag or not rule.tags) and _matches(rule, tool) for rule in source.exclude)


def _matches(rule: Filter, tool: Tool) -> bool:
    method, _, path = (tool.operation or "").partition(" ")
    groups = [name.casefold().removeprefix(f"{tool.service.casefold()}:") for name in tool.groups]
    return (
        (not rule.tags or any(_fits(name, tag.casefold()) for tag in rule.tags for name in groups))
        and (not rule.paths or any(_fits(path, pattern) for pattern in rule.paths))
        and (not rule.methods or method in map(str.upper, rule.methods))
        and rule.deprecated in (None, tool.deprecated)
    )


def _fits(name: str, pattern: str) -> bool:
    """Only `*` is special: tags such as `[admin] users` hold brackets."""
    return fnmatchcase(name, pattern.replace("[", "[[]").replace("?", "[?]"))


def _shown(rule: Filter) -> str:
    given = {key: value for key, value in asdict(rule).items() if value not in (None, ())}
    return "{" + ", ".join(f"{k}: {list(v) if isinstance(v, tuple) else v}" for k, v in given.items()) + "}"
