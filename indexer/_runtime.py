"""ONNX Runtime, with its telemetry off: its official builds report to their maker unless told otherwise at import."""

import os

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import onnxruntime

onnxruntime.disable_telemetry_events()  # for an application that imported it first

__all__ = ["onnxruntime"]
