import json
import random
import subprocess
from pathlib import Path

import pytest
import torch
from transformers import BertConfig, BertForSequenceClassification

from quantize import quantize
from quantize_rounding import GROUP_BUDGET, fullest_group, round_with_feedback

ROOT = Path(__file__).resolve().parent.parent
TOKENS = 50


@pytest.fixture(scope="module")
def checkpoint(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkpoint")
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=TOKENS,
        hidden_size=384,
        num_hidden_layers=2,
        num_attention_heads=12,
        intermediate_size=768,
        type_vocab_size=3,
        num_labels=11,
        initializer_range=0.05,
    )
    model = BertForSequenceClassification(config)
    with torch.no_grad():
        # Biases start at zero and norms at one, which would hide a misplaced one.
        for parameter in model.parameters():
            if parameter.dim() == 1:
                parameter += 0.1 * torch.randn_like(parameter)
    model.save_pretrained(folder)
    (folder / "vocab.txt").write_text("[UNK]\n" + "".join(f"w{i}\n" for i in range(1, TOKENS)))
    (folder / "vectors.bin").write_bytes(bytes(64 * TOKENS))
    return folder


def example_lines(count):
    draw = random.Random(0)
    for _ in range(count):
        size = draw.randint(3, 40)
        ids, types = draw.choices(range(TOKENS), k=size), draw.choices(range(3), k=size)
        yield json.dumps({"ids": ids, "types": types})


def test_go_agrees_with_pytorch_on_a_new_model(checkpoint, tmp_path):
    examples, out = tmp_path / "examples.jsonl", tmp_path / "model"
    examples.write_bytes(("\ufeff" + "\r\n\r\n".join(example_lines(100))).encode())
    quantize(checkpoint, examples, out)
    command = ["go", "run", "./bench/parity", out, out / "reference.json"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.stdout.startswith("48 of 48"), result.stdout + result.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{", r"examples.jsonl:2: Expecting"),
        ("[]", r":2: ids must be a list"),
        ('{"ids": [50], "types": [0]}', r":2: ids must be integers from 0 to 49"),
        ('{"ids": [1, 2], "types": [0]}', r":2: ids and types differ"),
        ('{"ids": [1], "types": [0]}', r"2 distinct examples, need 96"),
    ],
)
def test_bad_examples_are_refused(checkpoint, tmp_path, line, message):
    examples = tmp_path / "examples.jsonl"
    examples.write_text(next(example_lines(1)) + "\n" + line)
    with pytest.raises(ValueError, match=message):
        quantize(checkpoint, examples, tmp_path / "model")
    assert not (tmp_path / "model").exists()


def test_rounding_keeps_the_budget_when_weights_do_not():
    torch.manual_seed(0)
    integers, _ = round_with_feedback(200 * torch.randn(64, 32), torch.eye(32))
    assert fullest_group(integers.float()).max() == GROUP_BUDGET


def test_feedback_beats_plain_rounding_on_correlated_inputs():
    torch.manual_seed(0)
    inputs = torch.randn(500, 8) @ torch.randn(8, 64) + 0.1 * torch.randn(500, 64)
    weights = 5 * torch.randn(32, 64)
    integers, _ = round_with_feedback(weights, inputs.T @ inputs)
    plain = (inputs @ (weights.round() - weights).T).norm()
    assert (inputs @ (integers - weights).T).norm() < plain / 2
