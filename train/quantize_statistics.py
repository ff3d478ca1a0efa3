"""Measure what each linear layer reads, weighted by how much it matters."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from quantize_inputs import Example, logits_of

# Share of each example's weight that is spread evenly over its tokens.
EVEN_SHARE = 0.25
# Tokens drawn from each example for each layer.
DRAWS = 64


@dataclass
class Moments:
    """Weighted first and second moments of a layer's input."""

    mean: Tensor
    second: Tensor

    def around(self, center: Tensor) -> Tensor:
        """Return E[(x - center)(x - center)ᵀ]."""
        drift = self.mean - center
        return self.second - self.mean.outer(self.mean) + drift.outer(drift)


@torch.enable_grad()
def measure(
    model: nn.Module, linears: Sequence[nn.Linear], examples: Sequence[Example]
) -> dict[nn.Module, Moments]:
    """Return the moments of each linear layer's input over the examples.

    A token counts by the squared gradient of the logits at that layer's output,
    so precision goes to the few tokens that decide the answer.
    """
    moments: dict[nn.Module, Moments] = {
        linear: Moments(
            torch.zeros(linear.in_features), torch.zeros(linear.in_features, linear.in_features)
        )
        for linear in linears
    }
    inputs: dict[nn.Module, Tensor] = {}
    outputs: dict[nn.Module, Tensor] = {}

    def record(linear: nn.Module, arguments: tuple[Any, ...], output: Tensor) -> None:
        inputs[linear], outputs[linear] = arguments[0].detach()[0], output

    hooks = [linear.register_forward_hook(record) for linear in linears]
    random = torch.Generator().manual_seed(0)
    for example in examples:
        logits = logits_of(model, example)
        probe = logits @ torch.randn(len(logits), generator=random)
        gradients = torch.autograd.grad(probe, list(outputs.values()))
        for linear, gradient in zip(outputs, gradients, strict=True):
            importance = gradient[0].square().sum(dim=1) + 1e-30
            share = (1 - EVEN_SHARE) * importance / importance.sum() + EVEN_SHARE / len(importance)
            tokens, draws = systematic_sample(share)
            sample = inputs[linear][tokens]
            weighted = sample * (draws / DRAWS / len(examples))[:, None]
            moments[linear].mean += weighted.sum(dim=0)
            moments[linear].second.addmm_(weighted.T, sample)
    for hook in hooks:
        hook.remove()
    return moments


def systematic_sample(share: Tensor) -> tuple[Tensor, Tensor]:
    """Draw tokens in proportion to share. Return those drawn, and how often each was."""
    marks = (torch.arange(DRAWS) + 0.5) / DRAWS
    draws = torch.bincount(torch.searchsorted(share.cumsum(dim=0), marks))
    tokens = draws.nonzero()[:, 0]
    return tokens, draws[tokens]
