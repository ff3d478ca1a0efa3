"""Lay a BERT classifier out as encoder.bin, in the order of internal/model/network.go."""

import math
from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor, nn

from quantize_inputs import HEADS, POSITIONS, WIDTH
from quantize_rounding import Rounded, Smoothing, round_linear, smoothing_for
from quantize_statistics import Moments

STRIP = 32
# The kernels' softmax works in base 2 and does not scale its scores.
QUERY_FACTOR = math.log2(math.e) / math.sqrt(WIDTH // HEADS)


def eight_bit_linears(model: Any) -> list[nn.Linear]:
    return [m for m in model.bert.encoder.layer[:-1].modules() if isinstance(m, nn.Linear)]


@torch.no_grad()
def encode(model: Any, moments: dict[nn.Module, Moments]) -> bytes:
    *layers, last = model.bert.encoder.layer
    tensors = list(embeddings(model.bert.embeddings))
    for layer in layers:
        tensors += attention(layer.attention, moments)
        tensors += feed_forward(layer, moments)
    tensors += last_layer(last)
    for linear in (model.bert.pooler.dense, model.classifier):
        tensors += dense(linear.weight, linear.bias)
    arrays = (tensor.detach().numpy() for tensor in tensors)
    return b"".join(array.astype(array.dtype.newbyteorder("<")).tobytes() for array in arrays)


def embeddings(tables: Any) -> Iterator[Tensor]:
    words = tables.word_embeddings.weight
    # Layer normalisation follows, so a row's midpoint carries no information.
    words = words - (words.amax(dim=1, keepdim=True) + words.amin(dim=1, keepdim=True)) / 2
    integers, scale = round_rows(words, torch.int8)
    yield from (integers, scale)
    yield tables.position_embeddings.weight[:POSITIONS]
    yield tables.token_type_embeddings.weight
    yield norm(tables.LayerNorm)


def attention(module: Any, moments: dict[nn.Module, Moments]) -> Iterator[Tensor]:
    readers = [module.self.query, module.self.key, module.self.value]
    smoothing = smoothing_for(readers, moments)
    yield affine(smoothing)
    for linear, factor in zip(readers, (QUERY_FACTOR, 1, 1), strict=True):
        r = round_linear(linear, smoothing, moments[linear])
        yield from block(r.weights, r.scale * factor, r.bias * factor)
    smoothing, r = smooth_and_round(module.output.dense, moments)
    yield affine(smoothing)
    yield from block(r.weights, r.scale, r.bias)
    yield norm(module.output.LayerNorm)


def feed_forward(layer: Any, moments: dict[nn.Module, Moments]) -> Iterator[Tensor]:
    expand_input, expand = smooth_and_round(layer.intermediate.dense, moments)
    contract_input, contract = smooth_and_round(layer.output.dense, moments)
    yield affine(expand_input)
    for first in range(0, len(expand.weights), WIDTH):
        chunk = slice(first, first + WIDTH)
        yield from block(expand.weights[chunk], expand.scale[chunk], expand.bias[chunk])
        yield affine(contract_input)[chunk]
        # The chunks' results are summed, so only one carries the bias.
        yield from block(contract.weights[:, chunk], contract.scale, contract.bias * (first == 0))
    yield norm(layer.output.LayerNorm)


def last_layer(layer: Any) -> Iterator[Tensor]:
    heads, output = layer.attention.self, layer.attention.output
    yield from dense(heads.query.weight * QUERY_FACTOR, heads.query.bias * QUERY_FACTOR)
    # The key's bias adds the same to every score, which softmax ignores.
    yield from dense(heads.key.weight.T, torch.zeros(WIDTH))
    for linear in (heads.value, output.dense):
        yield from dense(linear.weight, linear.bias)
    yield norm(output.LayerNorm)
    for linear in (layer.intermediate.dense, layer.output.dense):
        yield from dense(linear.weight, linear.bias)
    yield norm(layer.output.LayerNorm)


def smooth_and_round(
    linear: nn.Linear, moments: dict[nn.Module, Moments]
) -> tuple[Smoothing, Rounded]:
    smoothing = smoothing_for([linear], moments)
    return smoothing, round_linear(linear, smoothing, moments[linear])


def block(weights: Tensor, scale: Tensor, bias: Tensor) -> Iterator[Tensor]:
    yield weights
    yield torch.stack([scale, weights.float().sum(dim=1), bias], dim=1)


def dense(weights: Tensor, bias: Tensor) -> Iterator[Tensor]:
    padding = -len(weights) % STRIP
    integers, scale = round_rows(nn.functional.pad(weights, (0, 0, 0, padding)), torch.int16)
    yield integers.reshape(-1, STRIP, weights.shape[1]).transpose(1, 2)
    yield torch.stack([scale, nn.functional.pad(bias, (0, padding))], dim=1)


def round_rows(weights: Tensor, dtype: torch.dtype) -> tuple[Tensor, Tensor]:
    scale = (weights.abs().amax(dim=1) / torch.iinfo(dtype).max).clamp(min=1e-20)
    return (weights / scale[:, None]).round().to(dtype), scale


def affine(smoothing: Smoothing) -> Tensor:
    return torch.stack([1 / smoothing.spread, -smoothing.center / smoothing.spread], dim=1)


def norm(layer_norm: nn.LayerNorm) -> Tensor:
    return torch.stack([layer_norm.weight, layer_norm.bias], dim=1)
