package model

import (
	"fmt"

	"sluice/internal/model/kernel"
)

// vector is one token's state.
type vector [kernel.Width]float32

type embeddings struct {
	words      [][kernel.Width]int8
	wordScales []float32
	positions  []vector
	types      []vector
	norm       *kernel.Affine
}

func (e *embeddings) check(ids []int32, types []uint8) error {
	if len(ids) == 0 || len(ids) > MaxTokens {
		return fmt.Errorf("%d tokens, must be from 1 to %d", len(ids), MaxTokens)
	}
	if len(types) != len(ids) {
		return fmt.Errorf("%d types for %d tokens", len(types), len(ids))
	}
	for i, id := range ids {
		if id < 0 || int(id) >= len(e.words) {
			return fmt.Errorf("token %d has id %d, the vocabulary has %d", i, id, len(e.words))
		}
		if int(types[i]) >= len(e.types) {
			return fmt.Errorf("token %d has type %d, the model has %d", i, types[i], len(e.types))
		}
	}
	return nil
}

// lookUp fills out with the tokens from first on. Spare lanes repeat the last
// token, as kernel.Set.Attend requires.
func (e *embeddings) lookUp(out *kernel.Panel, ids []int32, types []uint8, first int) {
	for lane := range kernel.Lanes {
		t := min(first+lane, len(ids)-1)
		word, scale := &e.words[ids[t]], e.wordScales[ids[t]]
		position, kind := &e.positions[t], &e.types[types[t]]
		for c := range out {
			// The conversion forbids a fused multiply-add, which only some processors would use.
			out[c][lane] = float32(float32(word[c])*scale) + position[c] + kind[c]
		}
	}
}
