"""openapi-core, which shares no code with us, reads back from our requests the values that were put in."""

import io
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openapi_core import OpenAPI
from openapi_core.contrib.werkzeug import WerkzeugOpenAPIRequest
from werkzeug.test import EnvironBuilder
from werkzeug.wrappers import Request

from tests.execution.api import INTEGER, STRING, Api, body, obj, parameter

# The oracle decodes before it splits, so it cannot tell a delimiter in an item from one between items.
WORD = st.text("abzAZ09_-~中文é&+%#", min_size=1, max_size=6)
TEXT = st.text(st.characters(exclude_categories=("Cs",)), min_size=1, max_size=12)
ASCII = st.text("abzAZ09_-~%", min_size=1, max_size=6)
NUMBER = st.integers(-(2**70), 2**70)
BOOLEAN = {"type": "boolean"}


def scalars(text):
    return [(STRING, text), (INTEGER, NUMBER), (BOOLEAN, st.booleans())]


def arrays(text):
    return [({"type": "array", "items": item}, st.lists(one, min_size=1, max_size=3)) for item, one in scalars(text)]


def objects(text):
    return [(obj(a=STRING, b=STRING), st.fixed_dictionaries({"a": text, "b": text}))]


PATH_WORD = st.text("abzAZ09_-~中文é&+", min_size=1, max_size=6)
# It cannot read label, matrix, spaceDelimited or an exploded form object; the wire cases cover those.
PARAMETERS = [
    *(
        ("path", "simple", e, k)
        for e in (False, True)
        for k in scalars(PATH_WORD) + arrays(PATH_WORD) + objects(PATH_WORD)
    ),
    *(("query", "form", True, kind) for kind in scalars(TEXT) + arrays(TEXT)),
    *(("query", style, False, kind) for style in ("form", "pipeDelimited") for kind in arrays(WORD) + objects(WORD)),
    ("query", "deepObject", True, objects(TEXT)[0]),
    *(("header", "simple", e, k) for e in (False, True) for k in scalars(ASCII) + arrays(ASCII) + objects(ASCII)),
    *(("cookie", "form", False, kind) for kind in scalars(st.text("abz09", min_size=1))),
]
BODIES = [
    ("application/json", [*scalars(TEXT), *arrays(TEXT), *objects(TEXT)]),
    ("application/x-www-form-urlencoded", [*scalars(TEXT), *arrays(TEXT)]),
    ("multipart/form-data", [scalars(WORD)[0], arrays(WORD)[0], *objects(TEXT)]),
]


@pytest.fixture(scope="module")
def server():
    with Api() as api:
        yield api


def read_back(source, api):
    sent = api.last
    path, _, query = sent.target.partition("?")
    environ = EnvironBuilder(
        base_url=api.url, query_string=query, method=sent.method, headers=list(sent.headers.items())
    ).get_environ()
    environ |= {
        "PATH_INFO": unquote(path, "latin-1"),
        "wsgi.input": io.BytesIO(sent.body),
        "CONTENT_TYPE": sent.headers.get("content-type", ""),
        "CONTENT_LENGTH": str(len(sent.body)),
    }
    result = OpenAPI.from_dict(source).unmarshal_request(WerkzeugOpenAPIRequest(Request(environ)))
    assert not result.errors, (sent.target, result.errors)
    return result


@settings(max_examples=200)
@given(st.data())
def test_parameters_are_read_back(server, data):
    location, style, explode, (schema, values) = data.draw(st.sampled_from(PARAMETERS))
    key, value = "GET /things/{p}" if location == "path" else "GET /things", data.draw(values)
    source = server.document(key, parameters=[parameter("p", location, schema, style=style, explode=explode)])
    with server.toolbox(source) as toolbox:
        toolbox.execute(key, {"p": value})
    assert getattr(read_back(source, server).parameters, location) == {"p": value}


@settings(max_examples=90)
@given(st.data())
def test_bodies_are_read_back(server, data):
    media_type, kinds = data.draw(st.sampled_from(BODIES))
    fields = data.draw(st.dictionaries(st.sampled_from(["x", "y_z", "w"]), st.sampled_from(kinds), min_size=1))
    arguments = {name: data.draw(values) for name, (_, values) in fields.items()}
    source = server.document(
        "POST /things", **body(obj(**{name: kind[0] for name, kind in fields.items()}), media_type)
    )
    with server.toolbox(source) as toolbox:
        toolbox.execute("POST /things", arguments, approve=True)
    assert read_back(source, server).body == arguments
