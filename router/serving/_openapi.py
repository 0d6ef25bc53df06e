"""The service's own OpenAPI document."""

from importlib.metadata import version
from typing import Any

import msgspec

from router.serving._access import TOKEN_HEADER
from router.serving._shapes import CallAnswer, CallRequest, Failure, Health, Listing, Selection, SelectRequest

PRODUCT = "openapi-tool-router"
_SHAPES = (SelectRequest, Selection, CallRequest, CallAnswer, Listing, Health, Failure, dict)


def service_document(*, needs_token: bool) -> dict[str, Any]:
    references, schemas = msgspec.json.schema_components(_SHAPES, ref_template="#/components/schemas/{name}")
    content = {shape: {"application/json": {"schema": one}} for shape, one in zip(_SHAPES, references, strict=True)}

    def operation(name: str, summary: str, gives: type | None, takes: type | None = None, **more: Any) -> Any:
        responses = {
            "200": {"description": "Done.", "content": content[gives] if gives else {"text/plain": {}}},
            "default": {"description": "The cause, and the fix.", "content": content[Failure]},
        }
        body = {"requestBody": {"required": True, "content": content[takes]}} if takes else {}
        return {"operationId": name, "summary": summary, **body, "responses": responses, **more}

    name = {"name": "name", "in": "path", "required": True, "schema": {"type": "string"}}
    chat = operation("createChatCompletion", "Forward a chat request with its tools narrowed", dict, dict)
    return {
        "openapi": "3.1.0",
        "info": {"title": PRODUCT, "version": version(PRODUCT)},
        "security": [{"token": []}] if needs_token else [],
        "paths": {
            "/select": {"post": operation("selectTools", "Select the tools for a request", Selection, SelectRequest)},
            "/call": {"post": operation("callTool", "Execute one tool call", CallAnswer, CallRequest)},
            "/tools": {"get": operation("listTools", "List the tools on offer", Listing)},
            "/tools/{name}": {"get": operation("getTool", "Get a tool's definition", dict, parameters=[name])},
            "/v1/chat/completions": {"post": chat},
            "/healthz": {"get": operation("getHealth", "Check that the server is up", Health, security=[])},
            "/metrics": {"get": operation("getMetrics", "Get metrics for Prometheus", None)},
        },
        "components": {
            "schemas": schemas,
            "securitySchemes": {"token": {"type": "apiKey", "in": "header", "name": TOKEN_HEADER}},
        },
    }
