"""Record a float checkpoint's probabilities, for the Go encoder to be compared with."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch

from quantize_inputs import HEAD_SIZES, LABELS, Example, load_checkpoint, logits_of, read_examples


def write_reference(model: Any, examples: Sequence[Example], path: Path) -> None:
    records = (
        json.dumps({**example, "heads": heads_of(model, example)}, separators=(",", ":"))
        for example in examples
    )
    path.write_text("[\n" + ",\n".join(records) + "\n]\n")


@torch.no_grad()
def heads_of(model: Any, example: Example) -> dict[str, dict[str, float]]:
    parts = torch.split(logits_of(model, example), HEAD_SIZES)
    return {
        head: {
            label: round(p, 6) for label, p in zip(labels, part.softmax(0).tolist(), strict=True)
        }
        for (head, labels), part in zip(LABELS.items(), parts, strict=True)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path, help="a saved BertForSequenceClassification")
    parser.add_argument("examples", type=Path, help="JSON lines with ids and types")
    parser.add_argument("out", type=Path, help="the file to write, for bench/parity")
    arguments = parser.parse_args()
    try:
        model = load_checkpoint(arguments.checkpoint)
        write_reference(model, read_examples(arguments.examples, model.config), arguments.out)
    except (OSError, ValueError) as error:
        sys.exit(f"quantize_reference: {error}")


if __name__ == "__main__":
    main()
