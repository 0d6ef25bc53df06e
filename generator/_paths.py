"""Reading a path as web frameworks leave it in their exports."""

import re
from collections.abc import Collection

_QUERY_TEMPLATE = re.compile(r"\{[?&][^{}]*\}")  # Springfox: `/users{?name,age}`
_DECORATED = re.compile(r"\{[*+]?(\w[\w.-]*?)(?:[*+?]|\.\.\.|:(?:[^{}]|\{\d*,?\d*\})*)?\}")  # `{id:[0-9]+}`, `{*rest}`
_UNBRACED = re.compile(r"(?<=/)[:*]([A-Za-z_]\w*)(?=[/.?#]|$)")  # gin and Express: `/:id`, `/*rest`


def path_template(keyed: str, declared: Collection[str]) -> str:
    """The path with every variable as a plain `{name}`. `declared` holds the names of its path parameters."""
    path = _QUERY_TEMPLATE.sub("", keyed.strip())
    path = _DECORATED.sub(lambda match: match[0] if match[0][1:-1] in declared else f"{{{match[1]}}}", path)
    return _UNBRACED.sub(r"{\1}", path)
