"""The service's requests and answers. Its OpenAPI document is made from them."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from router._config import Decision
from router._router import DEFAULT_TOP_N


class SelectRequest(Struct, forbid_unknown_fields=True):
    query: Annotated[str, Meta(description="The request, in the user's words.")]
    top_n: Annotated[Annotated[int, Meta(ge=1)] | None, Meta(description="The most tools; null for all.")] = (
        DEFAULT_TOP_N
    )
    group: Annotated[str | None, Meta(description="Rank within this group.")] = None
    history: Annotated[list[dict[str, Any]] | None, Meta(description="Earlier OpenAI chat messages.")] = None
    searches: Annotated[list[str] | None, Meta(description="The request, restated as operations by a model.")] = None
    plan: Annotated[bool, Meta(description="Ask the server's model for searches first.")] = False
    max_tokens: Annotated[Annotated[int, Meta(ge=1)] | None, Meta(description="A budget for the definitions.")] = None
    explain: Annotated[bool, Meta(description="Add each tool's reason, and token estimates.")] = False


class SelectedTool(Struct):
    name: str
    operation: str | None
    score: float
    definition: Annotated[dict[str, Any], Meta(description="An item for a chat request's `tools`.")]
    reason: str | UnsetType = UNSET


class Tokens(Struct):
    """Estimates of what the selected tools, and all of them, take in a prompt."""

    selected: int
    all: int


class Selection(Struct):
    query: str
    tools: Annotated[list[SelectedTool], Meta(description="Best first.")]
    tokens: Tokens | UnsetType = UNSET


class CallRequest(Struct, forbid_unknown_fields=True):
    tool: Annotated[str, Meta(description='A name, or "METHOD /path".')]
    arguments: Annotated[dict[str, Any] | str | None, Meta(description="An object, or the model's JSON text.")] = None
    credentials: Annotated[dict[str, str] | None, Meta(description="By scheme. When given, no others are used.")] = None
    context: Annotated[dict[str, Any] | None, Meta(description="Values of the arguments that the config binds.")] = None


class CallAnswer(Struct):
    """What came of a call that was sent, fit to give to the model."""

    ok: bool | None
    status: Annotated[int, Meta(description="The API's. Absent if it never answered.")] | UnsetType = UNSET
    note: str | UnsetType = UNSET
    body: Any = UNSET


class ListedTool(Struct):
    name: str
    operation: str | None
    description: str
    group: str
    writes: bool
    decision: Annotated[Decision, Meta(description='"ask" means that a person should approve each call.')]


class Listing(Struct):
    title: str
    tools: list[ListedTool]


class Health(Struct):
    status: str
    index: Annotated[str | None, Meta(description="Changes exactly when the index does.")]
    stale: Annotated[bool, Meta(description="The folder holds a broken index, so an earlier one is served.")]


class Cause(Struct):
    message: str
    type: str


class Failure(Struct):
    error: Cause
