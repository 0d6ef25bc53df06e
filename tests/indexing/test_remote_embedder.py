import pytest
from starlette.responses import HTMLResponse, JSONResponse

from indexer import DEFAULT_MODEL, EncoderError, ToolIndex
from router import ConfigError, Router
from tests.indexing.parts import Endpoint, contents

KEY = "sk-embedding-7c1d"


@pytest.fixture
def endpoint(monkeypatch):
    monkeypatch.setenv("TOOL_ROUTER_EMBEDDING_API_KEY", KEY)
    with Endpoint().running() as running:
        yield running


@pytest.fixture
def config(endpoint, tmp_path):
    (tmp_path / "config.yaml").write_text(f"embedder: {{model: words, base_url: '{endpoint.url}'}}")
    return tmp_path / "config.yaml"


@pytest.fixture
def remote(api, config, tmp_path):
    Router.build(api, config=config).index.save(tmp_path / "remote")
    return tmp_path / "remote"


def rebuild(index, folder, model):
    totals = [0]
    built = ToolIndex.build(index.catalogue, model, previous=folder, progress=lambda _, total: totals.append(total))
    return built, totals[-1]


def test_an_index_remembers_its_endpoint_but_not_the_key(endpoint, remote):
    found = Router.load(remote).rank("weather forecast for Oslo, and then my unpaid invoices", 2)
    assert {match.operation for match in found} == {"GET /weather", "GET /invoices"}
    assert endpoint.keys == {f"Bearer {KEY}"}
    assert all(text.strip() for text in endpoint.texts)
    assert not any(KEY.encode() in data for data in contents(remote).values())


def test_a_slightly_different_model_behind_the_same_name_is_refused_and_never_mixed_in(endpoint, remote):
    index = ToolIndex.load(remote)
    assert rebuild(index, remote, index.model)[1] == 0
    endpoint.drift = 0.15  # a cosine of about 0.99
    with pytest.raises(EncoderError, match="gives other vectors"):
        Router.load(remote)
    assert rebuild(index, remote, index.model)[1] == len(index.vectors.rows)


def test_a_model_that_changes_size_under_a_running_router_is_reported(endpoint, remote):
    router = Router.load(remote)
    endpoint.width = 32
    with pytest.raises(EncoderError, match="another model's vectors"):
        router.rank("weather")


def test_a_rebuild_sends_nothing_to_an_endpoint_that_is_no_longer_configured(endpoint, remote, tiny, caplog):
    endpoint.texts.clear()
    assert rebuild(tiny, remote, None)[0].model.name == DEFAULT_MODEL
    assert endpoint.texts == []
    assert "default model" in caplog.text


def rows(texts, vector):
    return JSONResponse({"data": [{"index": n, "embedding": vector} for n in range(len(texts))]})


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (lambda _: JSONResponse({"error": {"message": f"bad key {KEY}"}}, 401), "TOOL_ROUTER_EMBEDDING_API_KEY"),
        (lambda _: JSONResponse({}, 404), "model's name"),
        (lambda _: JSONResponse({}, 429, {"retry-after-ms": "1"}), "Try again later"),
        (lambda _: HTMLResponse("<html>Log in</html>"), "no embeddings"),
        (lambda texts: rows(texts * 2, [1.0, 2.0]), "one vector for each"),
        (lambda texts: rows(texts, []), "one vector for each"),
        (lambda texts: rows(texts, [None, 1.0]), "one vector for each"),
    ],
)
def test_a_failing_endpoint_gives_the_cause_without_the_key(endpoint, api, config, answer, cause):
    endpoint.answer = answer
    with pytest.raises(EncoderError, match=cause) as raised:
        Router.build(api, config=config)
    assert KEY not in str(raised.value)


@pytest.mark.parametrize("section", ["{base_url: 'http://127.0.0.1/v1'}", "{model: m, base_url: '127.0.0.1/v1'}"])
def test_half_an_endpoint_is_refused(api, tmp_path, section):
    (tmp_path / "config.yaml").write_text(f"embedder: {section}")
    with pytest.raises(ConfigError):
        Router.build(api, config=tmp_path / "config.yaml")
