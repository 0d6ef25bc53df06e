"""JSON in and out, and the status of each kind of failure. Errors have OpenAI's shape, which its SDKs can show."""

import codecs
from http import HTTPStatus
from typing import Any, TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from generator import ToolRouterError, UnknownToolError
from indexer import EncoderError
from router._errors import CallRefusedError, NotApprovedError, QueryError

_Body = TypeVar("_Body")
_STATUSES = {QueryError: 400, NotApprovedError: 403, UnknownToolError: 404, CallRefusedError: 422, EncoderError: 502}


class RefusalError(ToolRouterError):
    """A request that is answered with this status."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


def read_json(body: bytes, shape: type[_Body]) -> _Body:
    try:
        return msgspec.json.decode(body.removeprefix(codecs.BOM_UTF8), type=shape)
    except msgspec.ValidationError as error:
        raise RefusalError(400, f"{str(error)[:300]}. /openapi.json describes the fields.") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise RefusalError(400, f"The body is not valid JSON in UTF-8 ({error}). Send one JSON object.") from None
    except RecursionError:
        raise RefusalError(400, "The body's JSON is nested too deeply.") from None


def answer(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def refusal(error: ToolRouterError) -> Response:
    statuses = (status for kind, status in _STATUSES.items() if isinstance(error, kind))
    status = error.status if isinstance(error, RefusalError) else next(statuses, 500)
    message = str(error).encode(errors="replace").decode()
    return answer({"error": {"message": message, "type": HTTPStatus(status).name.lower()}}, status)


async def on_error(request: Request, error: Exception) -> Response:
    if isinstance(error, ToolRouterError):
        return refusal(error)
    if not isinstance(error, HTTPException):
        return refusal(RefusalError(500, "The server failed. Its log says why."))
    asked = f"{request.method} {request.scope['path'][:200]}"
    response = refusal(RefusalError(error.status_code, f"There is no {asked}. /openapi.json lists what there is."))
    response.headers.update(error.headers or {})
    return response
