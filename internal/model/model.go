// Package model runs the gate's classifier: a BERT encoder in 8-bit integers
// with four heads on its first token. docs/inference.md describes the design
// and the model folder.
package model

import (
	"context"
	"fmt"

	"sluice/internal/model/kernel"
	"sluice/internal/model/lexicon"
)

// MaxTokens is the longest input that Predict takes.
const MaxTokens = kernel.MaxTokens

// Model is a loaded classifier. It is safe for concurrent use.
type Model struct {
	checksum string
	lexicon  *lexicon.Lexicon
	network  *network
	kernels  *kernel.Set
	stages   []stage[*pass]
}

// Checksum returns the SHA-256, in hexadecimal, of the model's manifest, which
// in turn holds the SHA-256 of each of its files.
func (m *Model) Checksum() string { return m.checksum }

// Lexicon returns the tokenizer and static vectors that belong to the model.
func (m *Model) Lexicon() *lexicon.Lexicon { return m.lexicon }

// Kernels names the instruction set that the model runs on.
func (m *Model) Kernels() string { return m.kernels.Name }

// Predict classifies one sequence of token ids, each with its token type. The
// result depends on nothing else: not on the processor, nor on how many cores
// took part. If ctx ends first, Predict stops and returns its error.
func (m *Model) Predict(ctx context.Context, ids []int32, types []uint8) (Heads, error) {
	if err := m.network.embeddings.check(ids, types); err != nil {
		return Heads{}, fmt.Errorf("model input: %w", err)
	}
	out, err := m.forward(ctx, processCores, ids, types)
	if err != nil {
		return Heads{}, err
	}
	return out.heads()
}
