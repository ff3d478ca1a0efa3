"""Build a model folder's network from ONNX Runtime's fused, dynamic int8 operators."""

import math
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from model_folder import Array, Layer, Linear, ModelFolder, side_by_side

FUSED = "com.microsoft"
# The query weights already hold the usual scale, and give scores in base 2.
SCORE_SCALE = math.log(2)


def requantized(linear: Linear) -> Linear:
    """Round as quantize_dynamic(per_channel=True, reduce_range=True) does, without smoothing."""
    weights = linear.floats()
    scale = np.maximum(np.abs(weights).max(axis=0) / 64, 1e-20)
    return Linear((weights / scale).round().astype(np.int8), scale, linear.bias)


class Graph:
    """With same_integers, the 8-bit weights are Sluice's, at the price of a Mul before each
    product. With first_token, the last layer computes only what the heads read.
    """

    def __init__(self, model: ModelFolder, *, same_integers: bool, first_token: bool) -> None:
        self.manifest, self.same_integers = model.manifest, same_integers
        self.nodes: list[Any] = []
        self.constants: list[Any] = []
        x, _ = self.nodes_of(
            2, "EmbedLayerNormalization", "ids", "types", model.words, model.positions,
            model.types, *model.embedding_norm, domain=FUSED, epsilon=self.manifest["epsilon"],
        )  # fmt: skip
        for layer in model.layers:
            if first_token and layer is model.layers[-1]:
                first = self.first_token(x)
                x = self.rest_of_layer(first, self.cross_attention(first, x, layer), layer)
            else:
                x = self.rest_of_layer(x, self.attention(x, layer), layer)
        pooled = self.node("Tanh", self.linear(self.first_token(x), model.pooler))
        self.logits = self.linear(pooled, model.classifier)

    def serialize(self) -> bytes:
        inputs = [
            helper.make_tensor_value_info(name, TensorProto.INT32, [1, "tokens"])
            for name in ("ids", "types")
        ]
        output = helper.make_tensor_value_info(self.logits, TensorProto.FLOAT, None)
        graph = helper.make_graph(self.nodes, "encoder", inputs, [output], self.constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        return bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString()
        )

    def nodes_of(self, outputs: int, op: str, *inputs: str | Array, **attributes: Any) -> list[str]:
        names = [f"{op}_{len(self.nodes)}_{i}" for i in range(outputs)]
        self.nodes.append(helper.make_node(op, [self.name(i) for i in inputs], names, **attributes))
        return names

    def node(self, op: str, *inputs: str | Array, **attributes: Any) -> str:
        return self.nodes_of(1, op, *inputs, **attributes)[0]

    def name(self, value: str | Array) -> str:
        if isinstance(value, str):
            return value
        name = f"constant_{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(value, name))
        return name

    def first_token(self, x: str) -> str:
        return self.node("Gather", x, np.array([0]), axis=1)

    def operands(self, x: str, *parts: Linear) -> tuple[str, Linear]:
        if not self.same_integers or parts[0].integers.dtype != np.int8:
            return x, side_by_side([requantized(part) for part in parts])
        linear = side_by_side(list(parts))
        assert linear.input_scale is not None
        return self.node("Mul", x, linear.input_scale), linear

    def linear(self, x: str, linear: Linear) -> str:
        x, w = self.operands(x, linear)
        return self.node("DynamicQuantizeMatMul", x, w.integers, w.scale, "", w.bias, domain=FUSED)

    def attention(self, x: str, layer: Layer) -> str:
        x, w = self.operands(x, layer.query, layer.key, layer.value)
        levels, scale, zero = self.nodes_of(3, "DynamicQuantizeLinear", x)
        return self.node(
            "QAttention", levels, w.integers, w.bias, scale, w.scale, "", zero,
            domain=FUSED, num_heads=self.manifest["heads"], scale=SCORE_SCALE,
        )  # fmt: skip

    def cross_attention(self, first: str, x: str, layer: Layer) -> str:
        return self.node(
            "MultiHeadAttention", self.linear(first, layer.query), self.linear(x, layer.key),
            self.linear(x, layer.value), domain=FUSED, num_heads=self.manifest["heads"],
            scale=SCORE_SCALE,
        )  # fmt: skip

    def rest_of_layer(self, x: str, attended: str, layer: Layer) -> str:
        x = self.add_and_normalize(x, self.linear(attended, layer.output), layer.attention_norm)
        inner = self.node("Gelu", self.linear(x, layer.expand), domain=FUSED)
        return self.add_and_normalize(
            x, self.linear(inner, layer.contract), layer.feed_forward_norm
        )

    def add_and_normalize(self, x: str, update: str, norm: Array) -> str:
        epsilon = self.manifest["epsilon"]
        return self.node("SkipLayerNormalization", update, x, *norm, domain=FUSED, epsilon=epsilon)
