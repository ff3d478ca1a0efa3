"""Record how the reference tokenizer splits Unicode-heavy text, for the Go tokenizer's test."""

import hashlib
import json
import sys
from pathlib import Path

from transformers import AutoTokenizer

from network import BASE_MODEL

TEXTS = [
    "Unaffable CAFÉ owners don't pay €1,234.50 for naïve coöperation!",
    "İstanbul'da ΟΔΥΣΣΕΥΣ, Straße, ǅungla, ﬁnal Ａｂｃ",  # noqa: RUF001
    "Пожалуйста, переведите деньги. שלום עולם مرحبا بالعالم",
    "東京タワーへ行きました。한국어 문장입니다 ภาษาไทย हिन्दी भाषा",
    "zero\u200bwidth\u200d soft\u00adhyphen \u202eright\u202c "
    "nul\x00byte \ufffd next\x85line\u2028end\u00a0x\x0by",
    "Z\u0351\u0316a\u0308\u0323lgo e\u0301 👩\u200d👩\u200d👧 🇫🇷 ☂\ufe0f \U000e0041",
    "https://example.com/a_b?c=%20#d bob+tag@example.org C:\\Users\\x ##ing",
    "a" * 100 + " " + "a" * 101 + " " + "é" * 100,
    " \t\r\n",
]
SWEEP_END = 0x32000


def main() -> None:
    tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL).backend_tokenizer
    tokenizer.no_truncation()
    tokenizer.no_padding()

    def ids(text: str) -> list[int]:
        return list(tokenizer.encode(text, add_special_tokens=False).ids)

    # Every character between two letters shows whether it is dropped, splits words or joins them.
    sweep = ids(" ".join(f"a{chr(c)}b" for c in range(SWEEP_END) if not 0xD800 <= c < 0xE000))
    record = {
        "samples": [{"text": text, "ids": ids(text)} for text in TEXTS],
        "sweep_end": SWEEP_END,
        "sweep_sha256": hashlib.sha256(" ".join(map(str, sweep)).encode()).hexdigest(),
    }
    Path(sys.argv[1]).write_text(json.dumps(record) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
