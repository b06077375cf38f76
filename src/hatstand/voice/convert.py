"""Turns wav2vec2's published weights into a quantised ONNX graph, without PyTorch."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = Mapping[str, NDArray[np.float32]]


class _Graph:
    """Collects nodes and constants. Every method gives the name of its result."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []

    def op(self, kind: str, *inputs: str | NDArray[Any] | Sequence[int], **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        result = f"{kind}{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def _constant(self, value: NDArray[Any] | Sequence[int]) -> str:
        array = value if isinstance(value, np.ndarray) else np.array(value, np.int64)
        self.constants.append(numpy_helper.from_array(array, f"constant{len(self.constants)}"))
        return self.constants[-1].name

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain="com.microsoft")

    def norm(self, x: str, name: str) -> str:
        weight, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.op("LayerNormalization", x, weight, bias)

    def linear(self, x: str, name: str) -> str:
        weight, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.op("Add", self.op("MatMul", x, weight.T), bias)

    def small_linear(self, x: str, name: str) -> str:
        """`linear` in 8-bit arithmetic.

        Weights keep to 7 bits, or sums overflow on processors with only AVX2. Each frame is
        scaled by itself, so that one extreme frame does not coarsen all the others.
        """
        weight, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-9) / 63
        rounded = np.round(weight.T / scale).astype(np.int8)
        peak = self.op("ReduceMax", self.op("Abs", x), axes=[-1])
        x = self.op("Div", x, peak)
        x = self.op("DynamicQuantizeMatMul", x, rounded, scale, domain="com.microsoft")
        return self.op("Add", self.op("Mul", x, peak), bias)


def _features(graph: _Graph, sound: str, strides: Sequence[int]) -> str:
    """Convolutions that turn samples into a vector for every 20 ms."""
    x = sound
    for i, stride in enumerate(strides):
        layer = f"feature_extractor.conv_layers.{i}"
        x = graph.op("Conv", x, graph.weights[f"{layer}.conv.weight"], strides=[stride])
        if i == 0:
            scale, bias = (graph.weights[f"{layer}.layer_norm.{k}"] for k in ("weight", "bias"))
            x = graph.op("InstanceNormalization", x, scale, bias)
        x = graph.gelu(x)
    x = graph.norm(graph.op("Transpose", x, perm=[0, 2, 1]), "feature_projection.layer_norm")
    return graph.linear(x, "feature_projection.projection")


def _positions(graph: _Graph, x: str, groups: int) -> str:
    """Adds to each vector what a wide convolution makes of its neighbours."""
    name = "encoder.pos_conv_embed.conv"
    direction, length = graph.weights[f"{name}.weight_v"], graph.weights[f"{name}.weight_g"]
    weight = direction * length / np.sqrt((direction**2).sum(axis=(0, 1), keepdims=True))
    width = weight.shape[2]
    around = graph.op(
        "Conv",
        graph.op("Transpose", x, perm=[0, 2, 1]),
        weight,
        graph.weights[f"{name}.bias"],
        group=groups,
        pads=[width // 2, (width - 1) // 2],
    )
    around = graph.op("Transpose", graph.gelu(around), perm=[0, 2, 1])
    return graph.norm(graph.op("Add", x, around), "encoder.layer_norm")


def _transformer_layer(graph: _Graph, x: str, name: str, heads: int) -> str:
    query_key_value = [graph.small_linear(x, f"{name}.attention.{k}_proj") for k in "qkv"]
    mixed = graph.op(
        "MultiHeadAttention", *query_key_value, num_heads=heads, domain="com.microsoft"
    )
    mixed = graph.small_linear(mixed, f"{name}.attention.out_proj")
    x = graph.norm(graph.op("Add", x, mixed), f"{name}.layer_norm")
    wide = graph.gelu(graph.small_linear(x, f"{name}.feed_forward.intermediate_dense"))
    narrow = graph.small_linear(wide, f"{name}.feed_forward.output_dense")
    return graph.norm(graph.op("Add", x, narrow), f"{name}.final_layer_norm")


def convert(weights: Weights, config: Mapping[str, Any]) -> onnx.ModelProto:
    """A graph from `sound` (one channel) to each letter's log-probability in each frame."""
    graph = _Graph({name.removeprefix("wav2vec2."): value for name, value in weights.items()})
    x = _features(graph, "sound", config["conv_stride"])
    x = _positions(graph, x, config["num_conv_pos_embedding_groups"])
    for i in range(config["num_hidden_layers"]):
        x = _transformer_layer(graph, x, f"encoder.layers.{i}", config["num_attention_heads"])
    letters = graph.op("LogSoftmax", graph.linear(x, "lm_head"))
    return helper.make_model(
        helper.make_graph(
            graph.nodes,
            "wav2vec2",
            [helper.make_tensor_value_info("sound", TensorProto.FLOAT, [1, 1, "samples"])],
            [helper.make_tensor_value_info(letters, TensorProto.FLOAT, [1, "frames", None])],
            graph.constants,
        ),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=8,
    )
