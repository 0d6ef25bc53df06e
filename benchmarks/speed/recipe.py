"""The usual recipe: sentence-transformers with our default model, and a flat FAISS index of names and descriptions.

`python -m benchmarks.speed.recipe build|select|batch|serve|mcp FOLDER ARGUMENT`
"""

import json
import sys
from pathlib import Path

import faiss
from sentence_transformers import SentenceTransformer

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def load_model() -> SentenceTransformer:
    return SentenceTransformer(MODEL, device="cpu", local_files_only=True)  # no time is lost asking the hub


def build(folder: Path, tools: list[dict], model: SentenceTransformer | None = None) -> None:
    texts = [f"{tool['function']['name']}: {tool['function']['description']}" for tool in tools]
    vectors = (model or load_model()).encode(texts, normalize_embeddings=True)
    index = faiss.IndexFlatIP(vectors.shape[1])
    index.add(vectors)
    folder.mkdir(exist_ok=True)
    faiss.write_index(index, str(folder / "vectors.faiss"))
    (folder / "tools.json").write_text(json.dumps(tools), encoding="utf-8")


class Recipe:
    def __init__(self, folder: Path, model: SentenceTransformer | None = None) -> None:
        self.model = model or load_model()
        self.index = faiss.read_index(str(folder / "vectors.faiss"))
        self.tools = json.loads((folder / "tools.json").read_bytes())

    def select(self, texts: list[str]) -> list[list[dict]]:
        _, rows = self.index.search(self.model.encode(texts, normalize_embeddings=True), 8)
        return [[self.tools[row] for row in found] for found in rows]


def serve(recipe: Recipe, port: int) -> None:
    from starlette.applications import Starlette
    from starlette.concurrency import run_in_threadpool
    from starlette.responses import JSONResponse
    from starlette.routing import Route

    from router.serving import run_http

    async def select(request):
        return JSONResponse({"tools": (await run_in_threadpool(recipe.select, [(await request.json())["query"]]))[0]})

    run_http(Starlette(routes=[Route("/select", select, methods=["POST"])]), "127.0.0.1", port)


def serve_mcp(recipe: Recipe) -> None:
    from mcp.server import MCPServer

    server = MCPServer("recipe", log_level="ERROR")

    @server.tool()
    def search_tools(queries: list[str]) -> str:
        return json.dumps(recipe.select(queries))

    server.run()


if __name__ == "__main__":
    action, folder, argument = sys.argv[1], Path(sys.argv[2]), sys.argv[-1]
    if action == "build":
        build(folder, json.loads(Path(argument).read_bytes()))
    elif action == "select":
        print(json.dumps(Recipe(folder).select([argument])))
    elif action == "batch":
        queries = [json.loads(line)["query"] for line in Path(argument).read_bytes().splitlines()]
        print(json.dumps(Recipe(folder).select(queries)))
    elif action == "serve":
        serve(Recipe(folder), int(argument))
    else:
        serve_mcp(Recipe(folder))
