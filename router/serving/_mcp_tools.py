"""The three tools that MCP clients see. The list is fixed, since the protocol lets no request change it."""

from collections.abc import Mapping
from typing import Any

import msgspec
from mcp import MCPError, types

from generator import Tool, ToolRouterError
from router._errors import ArgumentError, CallRefusedError
from router._router import Router
from router.chat import SEARCH_TOOL, answer_search, search_tool
from router.serving._backend import Backend

READ_TOOL = "call_read_tool"
WRITE_TOOL = "call_write_tool"
_CALL_SCHEMA = {
    "type": "object",
    "properties": {
        "tool": {"type": "string", "description": f"The name of a tool that {SEARCH_TOOL} found."},
        "arguments": {"type": "object", "description": "As that tool's `parameters` describe them."},
    },
    "required": ["tool"],
    "additionalProperties": False,
}


class _Call(msgspec.Struct, forbid_unknown_fields=True):
    tool: str
    arguments: dict[str, Any] | str | None = None


class McpTools:
    def __init__(self, backend: Backend, context: Mapping[str, Any] | None) -> None:
        self._backend, self._context = backend, context
        search = search_tool(backend.router.catalogue)["function"]
        self.listed = [
            types.Tool(
                name=SEARCH_TOOL,
                title="Search the API",
                description=f"{search['description']} Each tool's `call_with` says how to run it.",
                input_schema=search["parameters"],
                annotations=_hints(writes=False, open_world=False),
            ),
            types.Tool(
                name=READ_TOOL,
                title="Read from the API",
                description=f"Run a tool that {SEARCH_TOOL} found, if it only reads. It refuses any other.",
                input_schema=_CALL_SCHEMA,
                annotations=_hints(writes=False, open_world=True),
            ),
            types.Tool(
                name=WRITE_TOOL,
                title="Change something through the API",
                description=f"Run a tool that {SEARCH_TOOL} found, if it changes something or needs approval.",
                input_schema=_CALL_SCHEMA,
                annotations=_hints(writes=True, open_world=True),
            ),
        ]

    async def run(
        self, name: str, arguments: dict[str, Any], credentials: Mapping[str, str] | None
    ) -> types.CallToolResult:
        if name not in (SEARCH_TOOL, READ_TOOL, WRITE_TOOL):
            advice = f"Find the API's tools with {SEARCH_TOOL}, and run them with {READ_TOOL} or {WRITE_TOOL}."
            raise MCPError(types.INVALID_PARAMS, f"Unknown tool {name[:200]!r}. {advice}")
        try:
            if name == SEARCH_TOOL:
                return _result(await self._backend.compute(self._search, self._backend.router, arguments))
            call, router = _read_call(arguments), self._backend.router
            if name == READ_TOOL and _runner(router, router.catalogue.find(call.tool)) != READ_TOOL:
                raise CallRefusedError(f"{call.tool} changes something or needs approval. Run it with {WRITE_TOOL}.")
            result = await self._backend.call(call.tool, call.arguments, credentials, self._context)
        except ToolRouterError as error:
            return _result({"ok": False, "note": str(error)}, failed=True)
        return _result(result.to_dict(), failed=result.ok is False)

    def _search(self, router: Router, arguments: dict[str, Any]) -> dict[str, Any]:
        found = answer_search(router, arguments)
        answer = found.to_dict()
        for tool, entry in zip(found.tools, answer["tools"], strict=True):
            entry["call_with"] = _runner(router, tool)
            if router.decision(tool) == "ask" and not self._backend.allow_writes:
                entry["note"] = "This server will refuse it, since writes are not enabled."
        return answer


def _runner(router: Router, tool: Tool) -> str:
    """Clients ask a person before a tool that is not read-only, so whatever needs approval goes through that one."""
    return WRITE_TOOL if tool.writes or router.decision(tool) == "ask" else READ_TOOL


def _read_call(arguments: dict[str, Any]) -> _Call:
    try:
        return msgspec.convert(arguments, _Call)
    except msgspec.ValidationError as error:
        raise ArgumentError(f'{error}. Write the call as {{"tool": "its name", "arguments": {{...}}}}.') from None


def _hints(*, writes: bool, open_world: bool) -> types.ToolAnnotations:
    return types.ToolAnnotations(
        read_only_hint=not writes, destructive_hint=writes, idempotent_hint=not writes, open_world_hint=open_world
    )


def _result(value: dict[str, Any], *, failed: bool = False) -> types.CallToolResult:
    return types.CallToolResult(content=[types.TextContent(text=msgspec.json.encode(value).decode())], is_error=failed)
