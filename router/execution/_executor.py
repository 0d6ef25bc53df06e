"""The course of one call: check, bind, draft, approve, send, report."""

import copy
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import urljoin, urlsplit

import httpx2
import msgspec

from generator import Catalogue, ConfigError, Credential, Tool, is_url, origin_of, public_url
from router._config import Config, Decision, expand_variables
from router._errors import ArgumentError, CallRefusedError, NotApprovedError
from router.execution._approval import Approve, PendingCall, question
from router.execution._base_urls import BaseUrls
from router.execution._binding import Binding
from router.execution._connections import Connections, Response
from router.execution._credentials import Identity, Keyring, is_client_pair, presented
from router.execution._delivery import Courier, NoAnswerError
from router.execution._draft import Draft, Layout
from router.execution._excerpt import Excerpt
from router.execution._functions import PythonFunction
from router.execution._masking import MASK, Echoes, SecretFields
from router.execution._oauth import Tokens
from router.execution._policy import Rules
from router.execution._report import Report
from router.execution._result import CallResult
from router.execution._secret_names import is_secret_header
from router.execution._steps import Procedure, Steps, invoke
from router.execution._styles import escape
from router.execution._uploads import Uploads
from router.execution._validation import BodyChecker, Checker
from router.execution._values import read_arguments

Arguments: TypeAlias = Mapping[str, Any] | str | None


@dataclass
class _Plan:
    """What is worked out once for a tool."""

    offered: Tool
    complete: Tool
    """With its bound arguments."""
    decision: Decision
    checker: Checker
    body_checker: BodyChecker | None
    is_secret: Callable[[str, str], bool]
    layout: Layout | None = None


class _Given(NamedTuple):
    checked: dict[str, Any]
    """The model's arguments."""
    bound: dict[str, Any]
    """With the application's added."""
    excerpt: Excerpt


class Executor:
    def __init__(
        self,
        complete: Catalogue,
        offered: Catalogue,
        config: Config,
        base_urls: BaseUrls,
        functions: Mapping[str, PythonFunction],
    ) -> None:
        self._complete, self._offered, self._config = complete, offered, config
        self._base_urls, self._functions = base_urls, functions
        self.connections = Connections(config.calls.timeout)
        self._courier = Courier(self.connections, config.calls)
        self._tokens = Tokens(self._courier)
        self._uploads = Uploads(config.calls, self._courier)
        self._keyring = Keyring(complete, config)
        self._binding = Binding(config.calls.bind)
        self._rules = Rules(config.policy)
        self._secret_fields = SecretFields(offered, config.calls.reveal)
        self._plans: dict[str, _Plan] = {}

    def call(
        self,
        name: str,
        arguments: Arguments,
        approve: Approve,
        credentials: Mapping[str, str] | None,
        context: Mapping[str, Any] | None,
    ) -> Procedure[CallResult]:
        plan = self._plan(name)
        if plan.offered.route is None:
            return Procedure(self._call_function(plan, arguments, approve, context))
        return Procedure(self._call_api(plan, arguments, approve, credentials, context))

    def preview(
        self, name: str, arguments: Arguments, credentials: Mapping[str, str] | None, context: Mapping[str, Any] | None
    ) -> dict[str, Any]:
        plan = self._plan(name)
        if plan.offered.route is None:
            return {"function": plan.offered.name, "arguments": self._prepare(plan, arguments, context).bound}
        _, draft = self._draft(plan, arguments, context)
        identity = self._keyring.identity(plan.offered.service, plan.offered.route, credentials)
        scrub = Echoes(identity.private)
        masks = {
            one: {"key": MASK, "basic": f"Basic {MASK}"}.get(one.kind, f"Bearer {MASK}") for one in identity.secrets
        }
        headers = {name: MASK if is_secret_header(name) else scrub(value) for name, value in identity.headers.items()}
        request = draft.request(masks, headers, outline=True)
        body = None if request.content is None else request.content.decode(errors="replace").replace(escape(MASK), MASK)
        return {
            "method": request.method,
            "url": request.url.replace(escape(MASK), MASK),
            "headers": request.headers,
            "body": body,
        }

    def _plan(self, name: str) -> _Plan:
        offered = self._offered.find(name)
        if offered.name not in self._plans:
            complete = self._complete.find(offered.name)
            constraints = complete.route and complete.route.body and complete.route.body.constraints
            self._plans[offered.name] = _Plan(
                offered,
                complete,
                self._rules.decide(offered),
                Checker(offered, self._offered),
                BodyChecker(complete, self._complete, constraints) if constraints else None,
                self._secret_fields.of(offered),
            )
        return self._plans[offered.name]

    def _prepare(self, plan: _Plan, arguments: Arguments, context: Mapping[str, Any] | None) -> _Given:
        tool = plan.offered
        try:
            read = read_arguments(arguments)
            excerpt = Excerpt() if tool.writes else Excerpt.taken_from(read, tool.schema["properties"])
            checked = plan.checker.checked(read)
        except ArgumentError as error:
            raise ArgumentError(f"{tool.name}: {error}") from None
        definitions = self._complete.services[plan.complete.service].definitions
        return _Given(checked, self._binding.fill(plan.complete, checked, context or {}, definitions), excerpt)

    def _draft(self, plan: _Plan, arguments: Arguments, context: Mapping[str, Any] | None) -> tuple[_Given, Draft]:
        given, layout = self._prepare(plan, arguments, context), self._layout(plan)
        draft = Draft(layout, given.bound | layout.route.fixed, self._uploads.locate)
        if draft.payload and plan.body_checker:
            plan.body_checker.check(draft.fields)
        return given, draft

    def _layout(self, plan: _Plan) -> Layout:
        route = plan.complete.route
        assert route is not None
        base_url = self._base_urls.of(plan.complete.service, route)  # it may come from a variable, so it is read anew
        layout = plan.layout
        if layout is None or layout.base_url != base_url:
            try:
                layout = plan.layout = Layout(route, base_url)
            except (httpx2.InvalidURL, ValueError):
                raise ConfigError(f"The base URL {public_url(base_url)!r} is malformed. Correct it.") from None
        return layout

    def _call_api(
        self,
        plan: _Plan,
        arguments: Arguments,
        approve: Approve,
        credentials: Mapping[str, str] | None,
        context: Mapping[str, Any] | None,
    ) -> Steps[CallResult]:
        tool, route = plan.offered, plan.offered.route
        assert route is not None
        given, draft = self._draft(plan, arguments, context)
        identity = self._keyring.identity(tool.service, route, credentials)
        yield from _approval(plan, approve, given.checked, route.method, draft.url)
        yield from self._uploads.load(draft.payload.uploads if draft.payload else [])
        try:
            response = yield from self._send(plan, draft, identity, renew=False)
            if response.status == 401 and any(self._token_url(plan, *pair) for pair in identity.secrets.items()):
                response = yield from self._send(plan, draft, identity, renew=True)  # the token was revoked early
        except NoAnswerError as error:
            return self._report(plan, given, identity.private).of(False, note=str(error))
        envelope = self._config.service(tool.service).envelope
        return self._report(plan, given, identity.private).of_response(response, envelope, identity.advice)

    def _send(self, plan: _Plan, draft: Draft, identity: Identity, *, renew: bool) -> Steps[Response]:
        secrets = {}
        for credential, secret in identity.secrets.items():
            if url := self._token_url(plan, credential, secret):
                secret = yield from self._tokens.token(url, secret, credential.scopes, renew=renew)
                identity.private.append(secret)
            secrets[credential] = presented(credential, secret)
        request = draft.request(secrets, identity.headers)
        return (yield from self._courier.deliver(request, repeatable=not plan.offered.writes))

    def _token_url(self, plan: _Plan, credential: Credential, secret: str) -> str | None:
        """Where to exchange a secret for a token; None when it is sent as it is."""
        if not is_client_pair(credential, secret):
            return None
        if configured := self._config.service(plan.offered.service).token_url:
            return expand_variables(configured)
        if credential.token_url is None:
            return None
        layout, url = self._layout(plan), credential.token_url
        try:
            if is_url(url) and origin_of(url) == origin_of(layout.route.server):  # it moves with the server
                url = urlsplit(url)._replace(scheme="", netloc="").geturl()
            return urljoin(layout.base_url + "/", url)
        except ValueError:
            return url

    def _call_function(
        self, plan: _Plan, arguments: Arguments, approve: Approve, context: Mapping[str, Any] | None
    ) -> Steps[CallResult]:
        name = plan.offered.name
        if name not in self._functions:
            raise CallRefusedError(
                f"{name} is a plain function tool, with no HTTP route. "
                "If it was generated from a document, use that document or a snapshot of it. "
                "Otherwise run it in your own code, or pass a Python function of that name in `functions`."
            )
        given = self._prepare(plan, arguments, context)
        call = self._functions[name].bound_to(given.bound)
        yield from _approval(plan, approve, given.checked)
        report = self._report(plan, given, [])
        try:
            value = yield invoke(call)
            body = msgspec.json.decode(msgspec.json.encode(value, enc_hook=str))
        except Exception as error:
            return report.of(False, note=f"{name} raised {type(error).__name__}: {error}")
        return report.of(True, body=body)

    def _report(self, plan: _Plan, given: _Given, private: list[str]) -> Report:
        return Report(plan.offered, given.checked, given.excerpt, self._config.calls, plan.is_secret, Echoes(private))


def _approval(
    plan: _Plan, approve: Approve, arguments: dict[str, Any], method: str | None = None, url: str | None = None
) -> Steps[None]:
    if plan.decision == "allow" or approve is True:
        return
    tool = plan.offered
    if callable(approve):
        if (yield invoke(question(approve, PendingCall(tool, copy.deepcopy(arguments), method, url)))) is True:
            return
        raise NotApprovedError(f"The call to {tool.name} was declined, and nothing was sent.")
    why = f"it counts as a write ({tool.effect_reason})" if tool.writes else "the policy says so"
    raise NotApprovedError(f"{tool.name} needs approval, because {why}. Nobody gave it, so nothing was sent.")
