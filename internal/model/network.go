package model

import (
	"fmt"

	"sluice/internal/model/kernel"
)

const attentionHeads = kernel.Width / kernel.HeadSize

// network is the contents of encoder.bin. train/weights_file.py writes the
// tensors in the order that parseNetwork reads them.
type network struct {
	embeddings embeddings
	layers     []layer
	last       lastLayer
	pooler     dense
	classifier dense
	epsilon    float32
}

// layer is a transformer layer in square blocks of 8-bit weights. Each
// kernel.Affine named for an input smooths that input before it is quantised.
type layer struct {
	attentionInput    *kernel.Affine
	query, key, value block
	outputInput       *kernel.Affine
	output            block
	attentionNorm     *kernel.Affine
	expandInput       *kernel.Affine
	feedForward       []chunk
	feedForwardNorm   *kernel.Affine
}

// chunk is kernel.Width of a feed-forward network's inner channels.
type chunk struct {
	expand        block
	contractInput *kernel.Affine
	contract      block
}

type block struct {
	weights *kernel.Weights
	outputs *kernel.Outputs
}

// lastLayer is computed for one token, so it can afford 16-bit weights.
type lastLayer struct {
	// The key matrix is stored transposed: it is applied to the query.
	query, keyTransposed, value, output dense
	attentionNorm                       *kernel.Affine
	expand, contract                    dense
	feedForwardNorm                     *kernel.Affine
}

func parseNetwork(shape *manifest, data string) (*network, error) {
	r := &tensorReader{data: data}
	n := &network{epsilon: shape.Epsilon, layers: make([]layer, shape.Layers-1)}
	n.embeddings = embeddings{
		words:      inPlace[[kernel.Width]int8](r, shape.Vocabulary),
		wordScales: floats[float32](r, shape.Vocabulary),
		positions:  floats[vector](r, shape.Positions),
		types:      floats[vector](r, shape.Types),
		norm:       r.affine(),
	}
	for i := range n.layers {
		n.layers[i] = layer{
			attentionInput:  r.affine(),
			query:           r.block(),
			key:             r.block(),
			value:           r.block(),
			outputInput:     r.affine(),
			output:          r.block(),
			attentionNorm:   r.affine(),
			expandInput:     r.affine(),
			feedForward:     r.chunks(shape.Intermediate / kernel.Width),
			feedForwardNorm: r.affine(),
		}
	}
	n.last = lastLayer{
		query:           r.dense(kernel.Width, kernel.Width),
		keyTransposed:   r.dense(kernel.Width, kernel.Width),
		value:           r.dense(kernel.Width, kernel.Width),
		output:          r.dense(kernel.Width, kernel.Width),
		attentionNorm:   r.affine(),
		expand:          r.dense(kernel.Width, shape.Intermediate),
		contract:        r.dense(shape.Intermediate, kernel.Width),
		feedForwardNorm: r.affine(),
	}
	n.pooler = r.dense(kernel.Width, kernel.Width)
	n.classifier = r.dense(kernel.Width, kernel.StripSize)
	if err := r.finish(); err != nil {
		return nil, err
	}
	return n, nil
}

// check reads every 8-bit weight, to be sure that all kernel sets agree on them.
func (n *network) check() error {
	for i, l := range n.layers {
		blocks := []block{l.query, l.key, l.value, l.output}
		for _, c := range l.feedForward {
			blocks = append(blocks, c.expand, c.contract)
		}
		for j, b := range blocks {
			if err := b.weights.Check(b.outputs); err != nil {
				return fmt.Errorf("layer %d, block %d: %w", i, j, err)
			}
		}
	}
	return nil
}
