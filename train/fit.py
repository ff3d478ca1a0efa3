"""Fine-tune the encoder in one pass over the examples, resuming from a checkpoint."""

import logging
import time
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from batches import UNLABELLED, Example, collate, steps
from network import HEAD_SIZES, Network

GROUP_SIZE, GROUPS_A_STEP = 8, 2
ENCODER_RATE, NEW_RATE = 1e-4, 1.5e-3
WARM_UP = 0.04
# The verdict rests mostly on goal_alignment.
HEAD_WEIGHTS = [0.4, 1.0, 0.25, 0.25]
SMOOTHING = 0.01
CHECKPOINT_STEPS = 200

log = logging.getLogger(__name__)


def head_losses(logits: Tensor, labels: Tensor, smoothing: float = 0.0) -> Tensor:
    """Return each head's cross-entropy, summed over the examples that it has labels for."""
    return torch.stack(
        [
            functional.cross_entropy(head, wanted, ignore_index=UNLABELLED, reduction="sum", label_smoothing=smoothing)
            for head, wanted in zip(logits.split(HEAD_SIZES, 1), labels.T, strict=True)
        ]
    )


def fit(examples: list[Example], checkpoint: Path, seed: int) -> Network:
    torch.manual_seed(seed)
    network = Network().train()
    new = [*network.new_embeddings(), *network.bert.classifier.parameters()]
    pretrained = [p for p in network.bert.bert.parameters() if p.requires_grad]
    optimizer = torch.optim.AdamW(
        [{"params": pretrained, "lr": ENCODER_RATE}, {"params": new, "lr": NEW_RATE}], betas=(0.9, 0.98), fused=True
    )
    plan = steps(examples, GROUP_SIZE, GROUPS_A_STEP, seed)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * len(plan)), 1, (1 - step / len(plan)) / 0.7)
    )
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimizer.load_state_dict(saved["optimizer"])
        schedule.load_state_dict(saved["schedule"])
        torch.set_rng_state(saved["random"])

    losses, seen, started = torch.zeros(len(HEAD_SIZES)), 0, time.monotonic()
    for step in range(schedule.last_epoch, len(plan)):
        for group in plan[step]:
            batch = collate(group)
            loss = head_losses(network(batch.ids, batch.types), batch.labels, SMOOTHING)
            torch.autograd.backward(loss @ torch.tensor(HEAD_WEIGHTS) / (GROUP_SIZE * GROUPS_A_STEP))
            losses, seen = losses + loss.detach(), seen + len(group)
        torch.nn.utils.clip_grad_norm_([*pretrained, *new], 1.0, foreach=True)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == len(plan):
            rate = seen / (time.monotonic() - started)
            log.info("step %d of %d, %.1f examples a second, losses %s", step + 1, len(plan), rate, (losses / seen).numpy().round(3))
            losses, seen, started = torch.zeros_like(losses), 0, time.monotonic()
            state = {"network": network.state_dict(), "optimizer": optimizer.state_dict(), "schedule": schedule.state_dict()}
            torch.save({**state, "random": torch.get_rng_state()}, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
    return network.eval()
