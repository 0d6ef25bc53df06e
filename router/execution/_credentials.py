"""Finding the secrets of one call: the caller's own, or else the environment's, and never a mixture."""

import base64
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from generator import Catalogue, Credential, Route, credential_variable
from router._config import Config, expand_variables
from router._errors import CallRefusedError
from router.execution._secret_names import is_secret_header

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SCHEME_WORD = re.compile(r"(?i)(?:bearer|basic|token) +")


@dataclass(repr=False)
class Identity:
    """What one call presents."""

    secrets: dict[Credential, str] = field(default_factory=dict)
    headers: dict[str, str] = field(default_factory=dict)
    private: list[str] = field(default_factory=list)
    """Every text that must not come back in a result."""
    advice: str = ""
    """What to say when the API turns the call away."""


class Keyring:
    def __init__(self, catalogue: Catalogue, config: Config) -> None:
        self._catalogue = catalogue
        self._config = config

    def identity(self, service: str, route: Route, given: Mapping[str, str] | None) -> Identity:
        own = None if given is None else {key.lower(): value for key, value in given.items()}
        found = {one: secret for one in route.all_credentials if (secret := self._secret(service, one, own))}
        # The first alternative that is complete; failing that, whatever there is of the fullest.
        alternative = max(
            route.security,
            key=lambda option: (
                (True, 0) if all(one in found for one in option) else (False, len(found.keys() & option))
            ),
            default=(),
        )
        wanted = (*alternative, *route.credentials)
        identity = Identity({one: found[one] for one in wanted if one in found})
        for credential, secret in identity.secrets.items():
            identity.private += _forms(secret, paired=credential.kind in ("basic", "oauth2"))
        withheld = self._add_headers(identity, service, own)
        if missing := [one for one in wanted if one not in found]:
            ways = [missing]
            if any(one not in found for one in alternative):
                others = (option for option in route.security if option != alternative)
                ways += ([one for one in (*option, *route.credentials) if one not in found] for option in others)
            advice = dict.fromkeys(self._how_to_supply(service, way, own) for way in ways)
            identity.advice = f"A credential is missing: {', or '.join(advice)}."
            if any(one.location == "path" for one in missing):
                raise CallRefusedError(identity.advice)
        elif withheld:
            identity.advice = f"A credential is missing: pass {' and '.join(withheld)} among the call's credentials."
        elif wanted:
            identity.advice = (
                f"The credential was not accepted, or lacks a permission ({self._labels(service, wanted, own)})."
            )
        elif not identity.headers:
            identity.advice = (
                "The document declares no credential for this call. Send one with `headers` in the config."
            )
        return identity

    def _secret(self, service: str, credential: Credential, own: Mapping[str, str] | None) -> str:
        variable = self._variable(service, credential)
        if own is None:
            return os.environ.get(variable, "").strip()
        variables = (variable, credential_variable(service, credential.name))
        return self._given(own, service, (credential.name, credential.parameter), variables)

    def _given(self, own: Mapping[str, str], service: str, names: Iterable[str], variables: Iterable[str] = ()) -> str:
        for key in (*variables, *(f"{service}:{name}" for name in names)):
            if value := own.get(key.lower()):
                return value.strip()
        for name in names:
            if value := own.get(name.lower()):
                if len(self._users[name.lower()]) > 1:
                    raise CallRefusedError(f"Several services take a credential {name!r}. Pass it as 'SERVICE:{name}'.")
                return value.strip()
        return ""

    def _variable(self, service: str, credential: Credential) -> str:
        named = self._config.service(service).auth.get(credential.name)
        return named.strip("${}") if named else credential_variable(service, credential.name)

    def _add_headers(self, identity: Identity, service: str, own: Mapping[str, str] | None) -> list[str]:
        """Add the config's headers, and name those left out because they would speak for someone else."""
        withheld, settings = [], self._config.service(service)
        for name, template in settings.headers.items():
            secret, variables = is_secret_header(name) or name in settings.auth, _VARIABLE.findall(template)
            if own is not None and secret:
                if not (value := self._given(own, service, (name,)) or _filled(template, own)):
                    withheld.append(repr(name))
                    continue
            elif own and (_filled(template, own) or own.keys() & {name.lower(), f"{service}:{name}".lower()}):
                # Ignoring it would run the call for another tenant than the caller meant.
                raise CallRefusedError(
                    f"The config sets the header {name!r}, and a call's credentials cannot replace it. "
                    "Leave it out or, if it is a credential, list it under `auth` in the config."
                )
            else:
                value = expand_variables(template)
                identity.private += [text for variable in variables if len(text := os.environ[variable].strip()) >= 8]
            identity.headers[name] = value = value.strip()
            if secret:
                identity.private += _forms(value, paired=False)
                if name.lower() == "cookie":
                    identity.private += re.findall(r"=([^;]{8,})", value)
        return withheld

    def _how_to_supply(self, service: str, missing: list[Credential], own: Mapping[str, str] | None) -> str:
        labels = self._labels(service, missing, own)
        return f"set {labels}" if own is None else f"pass {labels} among the call's credentials"

    def _labels(self, service: str, credentials: Iterable[Credential], own: Mapping[str, str] | None) -> str:
        labels = []
        for credential in credentials:
            label = self._variable(service, credential) if own is None else repr(credential.name)
            if own is None and not (label.isidentifier() and label.isupper()):
                label = f"the variable that `auth.{credential.name}` names"  # people paste the secret itself there
            labels.append(label)
        return " and ".join(labels)

    @cached_property
    def _users(self) -> dict[str, set[str]]:
        """The services that know each name."""
        users = defaultdict(set)
        for tool in self._catalogue:
            for credential in tool.route.all_credentials if tool.route else ():
                users[credential.name.lower()].add(tool.service)
                users[credential.parameter.lower()].add(tool.service)
        for service in self._catalogue.services:
            for header in self._config.service(service).headers:
                users[header.lower()].add(service)
        return users


def presented(credential: Credential, secret: str) -> str:
    """A secret as it goes on the wire. One that is written as a whole header value stays as it is."""
    if credential.kind == "key" or _SCHEME_WORD.match(secret):
        return secret
    return f"Basic {_base64(secret)}" if credential.kind == "basic" else f"Bearer {secret}"


def is_client_pair(credential: Credential, secret: str) -> bool:
    """Whether an OAuth 2 secret is `client_id:client_secret`, rather than a token."""
    return credential.kind == "oauth2" and ":" in secret and not _SCHEME_WORD.match(secret)


def _filled(template: str, own: Mapping[str, str]) -> str:
    """A configured header with the caller's values for its variables; empty unless the caller gave them all."""
    variables = _VARIABLE.findall(template)
    if not (variables and all(own.get(variable.lower()) for variable in variables)):
        return ""
    return _VARIABLE.sub(lambda match: own[match[1].lower()], template)


def _base64(pair: str) -> str:
    return base64.b64encode((pair if ":" in pair else f"{pair}:").encode(errors="surrogateescape")).decode()


def _forms(secret: str, *, paired: bool) -> list[str]:
    if word := _SCHEME_WORD.match(secret):
        return [secret[word.end() :]]
    user, _, password = secret.partition(":")
    return [secret, _base64(secret), password or user] if paired else [secret]
