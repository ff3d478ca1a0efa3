"""Round a linear layer to the 8-bit weights that the Go kernels take."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from quantize_statistics import Moments

# Within a group, weights of one sign may sum to this at most: see kernel.Weights.Check.
GROUP_BUDGET = 128
# Each row tries these multiples of the step at which its fullest group just fits.
# A finer step rounds better, but a weight that it cuts off can cost more.
STEP_CHOICES = (0.96, 1.0, 1.05, 1.15)
# How much of the spread between input channels moves into the weights.
SMOOTHING = 0.45
DAMPING = 0.01


@dataclass
class Smoothing:
    """The layer reads (x - center) / spread in place of x."""

    center: Tensor
    spread: Tensor


@dataclass
class Rounded:
    """y = (weights @ smoothed x) * scale + bias."""

    weights: Tensor
    scale: Tensor
    bias: Tensor


def smoothing_for(readers: Sequence[nn.Linear], moments: dict[nn.Module, Moments]) -> Smoothing:
    """Even out the channels of an input that all of readers share, as SmoothQuant does."""
    center = torch.stack([moments[r].mean for r in readers]).mean(dim=0)
    variance = torch.stack([moments[r].around(center).diagonal() for r in readers]).mean(dim=0)
    # A channel that was silent in calibration must not be amplified without bound.
    deviation = (variance.clamp(min=0) + 0.05 * variance.mean() + 1e-12).sqrt()
    columns = torch.stack([r.weight.square().mean(0) / r.weight.square().mean() for r in readers])
    size = (columns.mean(dim=0) + 0.01).sqrt()
    return Smoothing(center, deviation**SMOOTHING / size ** (1 - SMOOTHING))


def round_linear(linear: nn.Linear, smoothing: Smoothing, moments: Moments) -> Rounded:
    weights = linear.weight * smoothing.spread
    hessian = moments.around(smoothing.center) / smoothing.spread.outer(smoothing.spread)
    fitting = (fullest_group(weights) / GROUP_BUDGET).clamp(min=1e-12)
    scales = torch.tensor(STEP_CHOICES).outer(fitting)
    integers, loss = round_with_feedback((weights / scales[..., None]).flatten(0, 1), hessian)
    best = (loss.view_as(scales) * scales.square()).argmin(dim=0), torch.arange(len(weights))
    bias = linear.bias + linear.weight @ smoothing.center
    return Rounded(integers.reshape(*scales.shape, -1)[best], scales[best], bias)


def group_of(column: int) -> int:
    """Columns 0, 1, 4, 5 of every eight form a group, and so do 2, 3, 6, 7."""
    return column // 8 * 2 + column // 2 % 2


def fullest_group(weights: Tensor) -> Tensor:
    """Return each row's largest sum of same-signed weights within a group."""
    groups = torch.tensor([group_of(column) for column in range(weights.shape[1])])
    signed = torch.stack([weights, -weights]).clamp(min=0)
    sums = torch.zeros(2, len(weights), len(groups) // 4).index_add(2, groups, signed)
    return sums.amax(dim=(0, 2))


def round_with_feedback(weights: Tensor, hessian: Tensor) -> tuple[Tensor, Tensor]:
    """Round column by column, moving each error into the columns still to come (GPTQ).

    Also return the expected squared error of each row's output.
    """
    order = hessian.diagonal().argsort(descending=True, stable=True)
    damped = hessian[order][:, order].double()
    damped.diagonal().add_(DAMPING * damped.diagonal().mean() + 1e-12)
    factor = torch.linalg.cholesky(torch.cholesky_inverse(torch.linalg.cholesky(damped)))
    feedback: NDArray[np.float32] = (factor / factor.diagonal()).float().contiguous().numpy()

    columns = weights.T.contiguous().numpy()
    errors, rounded = np.zeros_like(columns), np.zeros_like(columns)
    room_up = np.full((len(columns) // 4, len(weights)), GROUP_BUDGET, dtype=np.float32)
    room_down = room_up.copy()
    for step, column in enumerate(order.tolist()):
        group = group_of(column)
        wanted = columns[column] - feedback[step, :step] @ errors[:step]
        chosen = wanted.round().clip(-room_down[group], np.minimum(room_up[group], 127))
        room_up[group] -= chosen.clip(min=0)
        room_down[group] += chosen.clip(max=0)
        rounded[column], errors[step] = chosen, wanted - chosen
    loss = factor.diagonal().float().pow(-2) @ torch.from_numpy(errors).square()
    return torch.from_numpy(rounded.T).to(torch.int8), loss
