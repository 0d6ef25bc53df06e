"""The peers' converters, as whole processes: `python -m benchmarks.speed.converters NAME DOCUMENT OUTPUT`.

Each takes its quickest way from a file to tools: libyaml for parsing, and no dependency graph.
"""

import json
import sys
from pathlib import Path


def load(path: Path) -> dict:
    if path.suffix == ".json":
        return json.loads(path.read_bytes())
    import yaml

    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def fastmcp(document: dict) -> list[tuple]:
    import asyncio

    import httpx2
    from fastmcp import FastMCP

    server = FastMCP.from_openapi(document, httpx2.AsyncClient(base_url="http://127.0.0.1:9"))
    return [(tool.name, tool.description, tool.parameters) for tool in asyncio.run(server.list_tools())]


def graph_tool_call(document: dict) -> list[tuple]:
    from graph_tool_call.ingest.openapi import ingest_openapi

    tools, _ = ingest_openapi(document, skip_deprecated=False)
    return [
        (
            tool.name,
            tool.description,
            {"properties": {p.name: {"type": p.type, "description": p.description} for p in tool.parameters}},
        )
        for tool in tools
    ]


CONVERTERS = {"fastmcp": fastmcp, "graph-tool-call": graph_tool_call}

if __name__ == "__main__":
    name, source, output = sys.argv[1:]
    functions = [
        dict(zip(("name", "description", "parameters"), tool, strict=True))
        for tool in CONVERTERS[name](load(Path(source)))
    ]
    tools = [{"type": "function", "function": function} for function in functions]
    Path(output).write_text(json.dumps(tools, ensure_ascii=False, default=str), encoding="utf-8")
