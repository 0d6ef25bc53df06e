"""Failures of an index or its encoder; the operator has to act."""

from generator import ToolRouterError


class IndexFolderError(ToolRouterError):
    """An index folder is missing, damaged or of another format, or cannot be written."""


class EncoderError(ToolRouterError):
    """An embedding model cannot be loaded or reached, or is not the index's."""
