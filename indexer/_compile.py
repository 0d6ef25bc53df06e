"""Compiling a sentence-transformers model to ONNX. Only this module needs torch, and only once for each model."""

import copy
import errno
import re
import sys
from contextlib import chdir, redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import numpy as np
import onnx
import torch
from huggingface_hub import constants, get_session
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.fusion_options import FusionOptions
from onnxruntime.transformers.optimizer import optimize_model
from sentence_transformers import SentenceTransformer

from indexer._embedder import Passage
from indexer._encoder import GRAPH, SETTINGS, WEIGHTS, Encoder, EncoderSettings
from indexer._errors import EncoderError
from indexer._tokenizer import save_tokenizer

MIN_COSINE = 0.98
_CLOSE_TO_MEAN = 0.9
_HUB_TIMEOUT = 15
_ALTERNATIVES = "Choose another model, or serve this one behind an embeddings endpoint."

_PROBES = (
    "Cancel an order",
    "查一下用户 123 的订单",
    "把这份 report.pdf 上传到共享文件夹，然后通知所有成员",
    "who approved the last two invoices?",
    "List the comments of a ticket, newest first. Use it to list comments. GET /tickets/{id}/comments",
    "Please find the cheapest flight for next Friday, book a window seat, and email the receipt to accounting. " * 3,
)


def compile_encoder(name: str, folder: Path) -> None:
    """Write the model into `folder`: in int8, unless that strays from the original."""
    model = _load(name)
    queries, documents = _prompts(model, name)
    expected = model.encode([queries + probe for probe in _PROBES], prompt="", normalize_embeddings=True)
    if queries and not all(getattr(module, "include_prompt", True) for module in model):
        raise EncoderError(f"{name} leaves its prompt out of pooling. Serve it behind an embeddings endpoint instead.")
    if not hasattr(model[0], "auto_model") or not hasattr(model.tokenizer, "backend_tokenizer"):
        raise EncoderError(f"{name} is not a transformer with a fast tokenizer. {_ALTERNATIVES}")
    save_tokenizer(model.tokenizer, folder, _PROBES)
    max_tokens, by_mean = min(model.max_seq_length or 512, 512), _pools_by_mean(model)
    for precision in ("int8", "float32"):
        settings = EncoderSettings(Path(name).name, precision, max_tokens, queries, documents, by_mean)
        (folder / SETTINGS).write_bytes(msgspec.json.encode(settings))
        try:
            # onnx refuses to write weights if the working folder has a file of their name.
            with TemporaryDirectory(dir=folder) as empty, chdir(empty):
                _export(model, folder, int8=precision == "int8")
            encoder = Encoder(folder)
            actual = np.concatenate([encoder.embed_query(Passage(probe)).vectors for probe in _PROBES])
        except OSError:
            raise
        except Exception as error:  # torch, onnx and its runtime share no narrower base
            failure = f"cannot be exported to ONNX ({str(error.__cause__ or error)[:200]})"
            continue
        cosine = float(np.min(np.sum(actual * expected, axis=1)))
        if cosine >= MIN_COSINE:
            return
        failure = f"strays from the original when compiled (cosine {cosine:.3f})"
    raise EncoderError(f"{name} {failure}. {_ALTERNATIVES}")


def _load(name: str) -> Any:
    offline = Path(name).is_dir() or not _hub_answers()
    try:
        options = {"attn_implementation": "eager"}
        return SentenceTransformer(name, device="cpu", local_files_only=offline, model_kwargs=options).float().eval()
    except Exception as error:  # the hub, the network and the model's own files each fail in their own way
        if errno.ENOSPC in (getattr(error, "errno", None), getattr(error.__cause__, "errno", None)):
            fix = "The disk is full: free some space, or set HF_HOME to another folder."
        elif Path(name).is_dir():
            fix = "Check that the folder holds a whole sentence-transformers model, with its config and weights."
        else:
            fix = (
                "Check its name. If the model hub is out of reach, set HF_ENDPOINT to a mirror, "
                "or download the model elsewhere and pass its folder as --model."
            )
        raise EncoderError(f"Cannot load the model {name} ({type(error).__name__}). {fix}") from error


def _hub_answers() -> bool:
    """Asked once, because the hub's client would retry each of a model's files, for minutes in all."""
    try:
        get_session().head(constants.ENDPOINT, timeout=_HUB_TIMEOUT)
    except Exception:  # its HTTP library, and so its errors, differ from release to release
        return False
    return True


def _pools_by_mean(model: Any) -> bool:
    """Measured, since a projection after the pooling may keep the vectors' size, and other poolings may be close."""
    for probe in _PROBES:
        features = model.encode(probe, prompt="", output_value=None)
        text, mean = features["sentence_embedding"], features["token_embeddings"].mean(dim=0)
        if text.shape != mean.shape or torch.cosine_similarity(text, mean, dim=0) < _CLOSE_TO_MEAN:
            return False
    return True


def _prompts(model: Any, name: str) -> tuple[str, str]:
    prompts = model.prompts
    default = prompts.get(model.default_prompt_name) or ""
    queries = prompts.get("query") or default
    documents = prompts.get("document") or prompts.get("passage") or prompts.get("corpus") or default
    # The E5 family needs these prefixes, but says so only in its model card.
    if (
        not queries
        and not documents
        and "e5" in re.split(r"[^a-z0-9]", f"{Path(name).name} {_card_title(name)}".lower())
    ):
        return "query: ", "passage: "
    return queries, documents


def _card_title(name: str) -> str:
    """A folder may be called anything, but its card still names the model."""
    card = Path(name, "README.md")
    text = card.read_text(encoding="utf-8", errors="replace") if card.is_file() else ""
    return next((line for line in text.splitlines() if line.startswith("#")), "")


class _Graph(torch.nn.Module):  # type: ignore[misc]
    """One text in; its vector, by the model's own pooling, and its tokens' vectors out."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: Any) -> tuple[Any, Any]:
        features = self.model({"input_ids": ids, "attention_mask": torch.ones_like(ids)})
        return features["sentence_embedding"], features["token_embeddings"]


class _Int8Table(torch.nn.Module):  # type: ignore[misc]
    """Word embeddings with a scale for each row. One scale for the whole table would lose far more."""

    def __init__(self, table: Any) -> None:
        super().__init__()
        scales = table.detach().abs().amax(dim=1, keepdim=True).clamp(min=1e-12) / 127
        self.register_buffer("rows", (table.detach() / scales).round().to(torch.int8))
        self.register_buffer("scales", scales)

    def forward(self, ids: Any) -> Any:
        return torch.nn.functional.embedding(ids, self.rows).float() * torch.nn.functional.embedding(ids, self.scales)


def _export(model: Any, folder: Path, *, int8: bool) -> None:
    transformer = model[0].auto_model
    table = transformer.get_input_embeddings()
    scratch = folder / "scratch.onnx"
    try:
        if int8 and type(table) is torch.nn.Embedding:
            transformer.set_input_embeddings(_Int8Table(table.weight))
        sample = torch.tensor([model.tokenizer(_PROBES[4])["input_ids"]])
        names = {"input_names": ["ids"], "output_names": ["text", "tokens"]}
        lengths = {"ids": {1: "length"}, "tokens": {1: "length"}}
        torch.onnx.export(
            _Graph(model).eval(), (sample,), scratch, dynamo=False, dynamic_axes=lengths, opset_version=17, **names
        )
    finally:
        transformer.set_input_embeddings(table)
    options = FusionOptions("bert")
    options.enable_embed_layer_norm = False
    config = transformer.config
    graph = optimize_model(
        str(scratch), "bert", config.num_attention_heads, config.hidden_size, options, opt_level=0
    ).model
    _split_skip_norms(graph.graph)
    if all(opset.domain != "com.microsoft" for opset in graph.opset_import):  # the fused operators live there
        graph.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
    if int8:
        quantize_dynamic(
            graph,
            scratch,
            op_types_to_quantize=["MatMul", "Attention"],
            per_channel=True,
            reduce_range=True,  # eight-bit weights overflow on processors without VNNI, and a cache may be copied
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )
        graph = onnx.load(scratch)
    scratch.unlink()
    (folder / WEIGHTS).unlink(missing_ok=True)
    (folder / WEIGHTS).touch()  # onnx would create it readable by its owner alone
    # Weights in a file of their own are mapped, so rows of the word table that no query uses cost no memory.
    onnx.save(graph, folder / GRAPH, save_as_external_data=True, location=WEIGHTS)


def _split_skip_norms(graph: Any) -> None:
    """Fusing attention needs this operator as a landmark, but on a CPU its parts run several times faster than it."""
    nodes = []
    for node in graph.node:
        if node.op_type != "SkipLayerNormalization" or any(node.output[1:]):
            nodes.append(copy.deepcopy(node))
            continue
        total, skip, scale, shift, *bias = node.input
        for step, addend in enumerate([*bias, skip]):
            nodes.append(onnx.helper.make_node("Add", [total, addend], [total := f"{node.output[0]}_sum{step}"]))
        epsilon = next((attribute.f for attribute in node.attribute if attribute.name == "epsilon"), 1e-12)
        nodes.append(
            onnx.helper.make_node("LayerNormalization", [total, scale, shift], node.output[:1], epsilon=epsilon)
        )
    del graph.node[:]
    graph.node.extend(nodes)


if __name__ == "__main__":
    try:
        with redirect_stdout(sys.stderr):  # the exporters narrate; standard output is for our own verdict
            compile_encoder(sys.argv[1], Path(sys.argv[2]))
    except EncoderError as error:
        print(error)
        sys.exit(1)
