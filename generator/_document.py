"""A parsed document, and the references that lead out from it."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import unquote, urljoin

from generator._errors import DocumentError
from generator._files import parse_data, read_data, read_text
from generator._settings import Source
from generator._urls import is_url, origin_of, public_url

Raw: TypeAlias = dict[str, Any]
"""A mapping from the document, of which nothing may be assumed."""

MAX_REFERENCED_FILES = 10_000


def mapping(value: Any) -> Raw:
    return value if isinstance(value, dict) else {}


def sequence(value: Any) -> list[Any]:
    """Authors write one item where a list is due."""
    return value if isinstance(value, list) else [] if value is None else [value]


def text(value: Any) -> str:
    return value if isinstance(value, str) else str(value) if isinstance(value, int | float) else ""


def flag(value: Any) -> bool:
    """Exports and YAML 1.1 habits spell true in several ways."""
    return value is True or (isinstance(value, str | int) and str(value).lower() in ("true", "yes", "on", "1"))


class Document:
    """Holds the root and the files that it refers to, which are loaded on demand and only from allowed places."""

    def __init__(self, source: Source, root: Any = None) -> None:
        self.warnings: dict[str, None] = {}
        self.source = source
        self._targets: dict[str, Any] = {}
        self.label = public_url(source.location) if is_url(source.location) else source.location
        self.url = self._address = ""
        self.dangling: list[str] = []
        self.is_json, self.ends_mid_line = True, False
        if root is None:
            if is_url(source.location):
                self.url, content, root = self._fetch(source.location, is_root=True)
            else:
                content = read_text(source.location)
                root = parse_data(content, self.label)
            self._address = self.url or os.path.realpath(source.location)
            self.is_json = content[:2000].lstrip().startswith(("{", "["))
            self.ends_mid_line = not content.endswith(("\n", "\r"))
        self.root = root
        self._files = {"": self.root, self._address: self.root}

    @property
    def functions(self) -> list[Any] | None:
        """The entries, where this is a list of function tools: bare, or inside a saved request or MCP answer."""
        if isinstance(self.root, list):
            return self.root
        holder = mapping(mapping(self.root).get("result", self.root))
        is_list = isinstance(holder.get("tools"), list) and holder.keys().isdisjoint(("paths", "services"))
        return holder["tools"] if is_list else None

    def warn(self, message: str) -> None:
        self.warnings[message] = None

    def follow(self, node: Any) -> Raw:
        """The object that `node` stands for. Fields beside a `$ref` win over its target's; a dead end is empty."""
        result, seen = mapping(node), set()
        while isinstance(reference := result.get("$ref"), str):
            target = {} if reference in seen else mapping(self.target(reference))
            seen.add(reference)
            result = target if len(result) == 1 else target | {k: v for k, v in result.items() if k != "$ref"}
        return result

    def target(self, reference: str) -> Any:
        """What a reference points at, or None with a warning."""
        if reference not in self._targets:
            self._targets[reference] = self._look_up(reference)
        return self._targets[reference]

    def _look_up(self, reference: str) -> Any:
        file, _, fragment = reference.partition("#")
        if (found := self._misfiled(reference)) is not None:
            return found
        shown = f"{public_url(file)}#{fragment}" if is_url(file) else reference
        try:
            root = self._file(file)
        except (DocumentError, ValueError) as error:
            self.warn(f"$ref {shown} was not followed: {error}")
            return None
        if (found := descend(root, fragment)) is not None:
            return found
        self.dangling.append(reference)
        self.warn(f"$ref {shown} points at nothing; any value is accepted in its place.")
        return None

    def _misfiled(self, reference: str) -> Any:
        """Exports refer to a schema by its bare name, or by its place in the other version of OpenAPI."""
        match = re.fullmatch(r"(?:#/definitions/|#/components/schemas/)(.+)|([^#/]+)", reference)
        if not match or (match[1] and descend(self.root, reference[1:]) is not None):
            return None
        places = (
            descend(self.root, f"/{home}/{match[1] or match[2]}") for home in ("definitions", "components/schemas")
        )
        return next((found for found in places if found is not None), None)

    def _file(self, reference: str) -> Any:
        address = _join(self._address, reference) if reference else ""
        if address not in self._files:
            if not self._may_reach(address):
                raise DocumentError("it leaves the document's own folder or origin. Allow it with `allow_refs`.")
            if len(self._files) > MAX_REFERENCED_FILES:
                raise DocumentError(f"the document refers to over {MAX_REFERENCED_FILES:,} files.")
            self._files[address] = None  # a file that fails is tried once
            content = self._fetch(address)[2] if is_url(address) else read_data(address)
            # Targets are handed out without their file, so references inside must not depend on it.
            holders = {id(node): node for node in _mappings(content) if isinstance(node.get("$ref"), str)}
            for node in holders.values():
                file, _, fragment = node["$ref"].partition("#")
                node["$ref"] = f"{_join(address, file) if file else address}#{fragment}"
            self._files[address] = content
        return self._files[address]

    def _may_reach(self, address: str) -> bool:
        own = self.url or (str(Path(self._address).parent) if self._address else "")
        places = [place for place in (own, *self.source.allow_refs) if place and is_url(place) == is_url(address)]
        if is_url(address):
            return any(origin_of(address) == origin_of(place) for place in places)
        return not self.url and any(Path(address).is_relative_to(Path(place).resolve()) for place in places)

    def _fetch(self, url: str, *, is_root: bool = False) -> tuple[str, str, Any]:
        from generator._fetch import fetch  # the HTTP client takes longer to import than a small document to convert

        at_home = is_root or (is_url(self.source.location) and origin_of(url) == origin_of(self.source.location))
        headers = self.source.headers if at_home else {}
        return fetch(url, headers, self.warn, lambda target: is_root or self._may_reach(target))


def _join(base: str, reference: str) -> str:
    if is_url(base) or is_url(reference):
        return urljoin(base, reference)
    return os.path.realpath(Path(base).parent / unquote(reference))


def descend(root: Any, fragment: str) -> Any:
    """What the part of a reference after `#` points at, or None. Exports differ on whether they percent-encode it."""
    found = _descend(root, unquote(fragment))
    return _descend(root, fragment) if found is None else found


def _descend(root: Any, pointer: str) -> Any:
    if pointer and not pointer.startswith("/"):
        return next((node for node in _mappings(root) if node.get("$anchor") == pointer), None)
    node = root
    steps = [step.replace("~1", "/").replace("~0", "~") for step in pointer.split("/")[1:]]
    for position, step in enumerate(steps):
        if isinstance(node, list) and step.isdecimal() and len(step) < 10 and int(step) < len(node):
            node = node[int(step)]
        elif step in mapping(node):
            node = node[step]
        else:
            return mapping(node).get("/".join(steps[position:]))  # exports forget to escape a slash in a name
    return node


def _mappings(root: Any) -> Iterator[Raw]:
    pending = [root]
    while pending:
        node = pending.pop()
        if isinstance(node, dict):
            yield node
            pending.extend(node.values())
        elif isinstance(node, list):
            pending.extend(node)
