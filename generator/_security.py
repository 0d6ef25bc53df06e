"""Reading security schemes and requirements."""

from typing import Any

from msgspec.structs import replace

from generator._document import Document, Raw, mapping, sequence, text
from generator._route import Credential, Location

_KEY_LOCATIONS: dict[str, Location] = {"query": "query", "cookie": "cookie"}


def read_schemes(document: Document) -> dict[str, Credential]:
    root = document.root
    declared = mapping(root.get("securityDefinitions")) | mapping(
        document.follow(root.get("components")).get("securitySchemes")
    )
    schemes = {name: _scheme(name, document.follow(raw), document) for name, raw in declared.items()}
    return {name: scheme for name, scheme in schemes.items() if scheme}


def read_security(raw: Any, schemes: dict[str, Credential], document: Document) -> tuple[tuple[Credential, ...], ...]:
    alternatives = []
    for requirement in map(mapping, sequence(raw)):
        for name in sorted(requirement.keys() - schemes.keys()):
            document.warn(
                f"The security scheme {name!r} is required but not usable; send it with `headers` in the config."
            )
        alternative = tuple(
            replace(schemes[name], scopes=tuple(map(text, sequence(scopes))))
            for name, scopes in requirement.items()
            if name in schemes
        )
        alternatives.append(alternative)
    return tuple(filter(None, alternatives))


def _scheme(name: str, raw: Raw, document: Document) -> Credential | None:
    kind, http_scheme = text(raw.get("type")).lower(), text(raw.get("scheme")).lower()
    if kind == "apikey":
        return Credential(
            name, "key", _KEY_LOCATIONS.get(text(raw.get("in")).lower(), "header"), text(raw.get("name")) or name
        )
    if "basic" in (kind, http_scheme):
        return Credential(name, "basic")
    if kind == "oauth2":
        flow = raw if raw.get("flow") == "application" else mapping(mapping(raw.get("flows")).get("clientCredentials"))
        return Credential(name, "oauth2", token_url=text(flow.get("tokenUrl")) or None)
    if kind == "openidconnect" or (kind == "http" and http_scheme in ("bearer", "jwt", "")):
        return Credential(name, "bearer")
    if kind == "http":
        document.warn(
            f"The scheme {name!r} is HTTP {http_scheme}: its credential is sent as the whole Authorization header."
        )
        return Credential(name, "key")
    return None
