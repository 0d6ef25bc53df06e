"""What a call gives back."""

from dataclasses import dataclass
from typing import Any

import msgspec


@dataclass(frozen=True)
class CallResult:
    """The outcome of a call, masked and cut to fit a model."""

    ok: bool | None
    """None when the answer shows neither success nor failure, as with an envelope whose code is unknown."""
    status: int | None = None
    """None when no HTTP response came."""
    body: Any = None
    note: str = ""
    """What went wrong or was left out, and what to do about it."""

    def to_dict(self) -> dict[str, Any]:
        known = {"status": self.status, "note": self.note or None, "body": self.body}
        return {"ok": self.ok} | {key: value for key, value in known.items() if value is not None}

    @property
    def text(self) -> str:
        """Compact JSON, for the model."""
        return msgspec.json.encode(self.to_dict()).decode()
