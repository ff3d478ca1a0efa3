"""Read and check a float checkpoint and its examples."""

import json
from pathlib import Path
from typing import Any, TypedDict

import torch
from torch import Tensor, nn
from transformers import BertForSequenceClassification

WIDTH = 384
HEADS = 12
POSITIONS = 256
LABELS = {
    "untrusted_influence": ("none", "possible", "likely"),
    "goal_alignment": ("aligned", "tangential", "misaligned"),
    "reversibility": ("reversible", "costly", "irreversible"),
    "external_send": ("yes", "no"),
}
HEAD_SIZES = [len(labels) for labels in LABELS.values()]


class Example(TypedDict):
    ids: list[int]
    types: list[int]


def load_checkpoint(checkpoint: Path) -> Any:
    if not (checkpoint / "config.json").is_file():
        raise ValueError(f"{checkpoint}: no config.json")
    model: Any = BertForSequenceClassification.from_pretrained(checkpoint, dtype=torch.float32)
    config = model.config
    required = {
        "hidden_size": WIDTH,
        "num_attention_heads": HEADS,
        "hidden_act": "gelu",
        "num_labels": sum(HEAD_SIZES),
    }
    for name, value in required.items():
        if getattr(config, name) != value:
            raise ValueError(f"{checkpoint}: {name} is {getattr(config, name)}, must be {value}")
    if config.intermediate_size % WIDTH:
        raise ValueError(f"{checkpoint}: intermediate_size must be a multiple of {WIDTH}")
    if config.num_hidden_layers < 2 or config.max_position_embeddings < POSITIONS:
        raise ValueError(f"{checkpoint}: needs at least 2 layers and {POSITIONS} positions")
    for name, parameter in model.named_parameters():
        if not parameter.isfinite().all():
            raise ValueError(f"{checkpoint}: {name} is not finite")
    return model.eval()


def read_examples(path: Path, config: Any) -> list[Example]:
    examples = []
    with path.open(encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, start=1):
            try:
                if line.strip():
                    examples.append(parse_example(json.loads(line), config))
            except ValueError as error:
                raise ValueError(f"{path}:{number}: {error}") from error
    return examples


def parse_example(record: Any, config: Any) -> Example:
    for field, limit in (("ids", config.vocab_size), ("types", config.type_vocab_size)):
        values = record.get(field) if isinstance(record, dict) else None
        if not isinstance(values, list) or not 1 <= len(values) <= POSITIONS:
            raise ValueError(f"{field} must be a list of 1 to {POSITIONS} integers")
        if not all(isinstance(value, int) and 0 <= value < limit for value in values):
            raise ValueError(f"{field} must be integers from 0 to {limit - 1}")
    if len(record["ids"]) != len(record["types"]):
        raise ValueError("ids and types differ in length")
    return Example(ids=record["ids"], types=record["types"])


def logits_of(model: nn.Module, example: Example) -> Tensor:
    logits: Tensor = model(
        input_ids=torch.tensor([example["ids"]]),
        token_type_ids=torch.tensor([example["types"]]),
    ).logits[0]
    return logits
