"""Write the lexicon: the vocabulary, and a small static vector for each token.

Span retrieval sums these vectors, so no transformer has to read whole documents.
Each is the base model's reading of the token alone, reduced by PCA.
"""

from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

from network import BASE_MODEL

DIMENSIONS = 64  # lexicon.Dimensions in Go
FIRST_WORD = 1996  # BERT's vocabulary lists words by frequency from here on


@torch.no_grad()
def write_lexicon(folder: Path) -> None:
    tokenizer = AutoTokenizer.from_pretrained(BASE_MODEL)
    encoder = AutoModel.from_pretrained(BASE_MODEL).eval()
    ids = torch.arange(len(tokenizer))
    alone = torch.stack(
        [
            torch.full_like(ids, tokenizer.cls_token_id),
            ids,
            torch.full_like(ids, tokenizer.sep_token_id),
        ],
        1,
    )
    vectors = torch.cat(
        [encoder(batch).last_hidden_state.mean(1) for batch in torch.split(alone, 1024)]
    )
    vectors -= vectors[FIRST_WORD:].mean(0)
    _, _, axes = torch.linalg.svd(vectors[FIRST_WORD:], full_matrices=False)
    vectors = torch.nn.functional.normalize(vectors @ axes[:DIMENSIONS].T)

    # Zipf's law stands in for counts: the commonest words get the shortest vectors.
    rank = (ids - FIRST_WORD).clamp(min=0)
    vectors *= (rank / (rank + 150))[:, None]

    folder.mkdir(parents=True, exist_ok=True)
    tokens = tokenizer.convert_ids_to_tokens(ids.tolist())
    (folder / "vocab.txt").write_text("".join(f"{token}\n" for token in tokens), encoding="utf-8")
    (folder / "vectors.bin").write_bytes(
        (vectors * 127 / vectors.abs().max()).round().to(torch.int8).numpy().tobytes()
    )
