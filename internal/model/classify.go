package model

import (
	"math"

	"sluice/internal/model/kernel"
)

// dense is a matrix of 16-bit weights, for multiplying a single vector.
type dense struct {
	inputs  int
	strips  []kernel.Strip // [outputs/StripSize][inputs]
	outputs []denseOutput
}

type denseOutput struct{ scale, bias float32 }

// strip computes the outputs from first on, from the inputs from skipped on.
func (d *dense) strip(p *pass, out, in []float32, first, skipped int) {
	sums := (*[kernel.StripSize]float32)(out[first:])
	p.Combine(sums, in, d.strips[first/kernel.StripSize*d.inputs+skipped:])
	for i, output := range d.outputs[first:][:len(sums)] {
		sums[i] = float32(sums[i]*output.scale) + output.bias
	}
}

func (d *dense) apply(p *pass, in []float32) []float32 {
	out := make([]float32, len(d.outputs))
	for first := 0; first < len(out); first += kernel.StripSize {
		d.strip(p, out, in, first, 0)
	}
	return out
}

// classify runs the last layer and the heads. They need only the first token.
func (n *network) classify(p *pass) logits {
	l := &n.last
	// The panel kernels are reused for the one token, in lane 0.
	state := &p.scratch[0].panel
	*state = p.hidden[0]
	addAndNormalize := func(update []float32, norm *kernel.Affine) []float32 {
		for c := range state {
			state[c][0] += update[c]
		}
		p.Normalize(state, norm, &n.epsilon)
		return readLane(make([]float32, kernel.Width), state, 0)
	}

	x := addAndNormalize(l.output.apply(p, l.attend(p)), l.attentionNorm)
	inner := l.expand.apply(p, x)
	activate(p, inner)
	x = addAndNormalize(l.contract.apply(p, inner), l.feedForwardNorm)

	pooled := n.pooler.apply(p, x)
	for c, value := range pooled {
		pooled[c] = float32(math.Tanh(float64(value)))
	}
	return logits(n.classifier.apply(p, pooled))
}

// attend is the first token's attention, with no key or value projected. A
// score q·(Kx) equals (Kᵀq)·x, and a weighted sum of Vx equals V times the
// weighted sum of x. So each head takes a lane and attends to the states x.
func (l *lastLayer) attend(p *pass) []float32 {
	buffer := make([]float32, kernel.Width)
	query := l.query.apply(p, readLane(buffer, &p.hidden[0], 0))
	heads := &p.query[0]
	clear(heads[:])
	for head := range attentionHeads {
		from := head * kernel.HeadSize
		for first := 0; first < kernel.Width; first += kernel.StripSize {
			l.keyTransposed.strip(p, buffer, query[from:][:kernel.HeadSize], first, from)
		}
		for c, value := range buffer {
			heads[c][head] = value
		}
	}
	p.Attend(heads, p.hidden[:], p.hidden[:], 0, kernel.Width, len(p.ids), &p.scratch[0].scores)
	out := make([]float32, kernel.Width)
	for head := range attentionHeads {
		l.value.strip(p, out, readLane(buffer, heads, head), head*kernel.HeadSize, 0)
	}
	return out
}

// activate applies GELU to values, of which a panel holds all.
func activate(p *pass, values []float32) {
	panel := &p.query[0]
	for i, value := range values {
		panel[i/kernel.Lanes][i%kernel.Lanes] = value
	}
	p.GELU(panel)
	for i := range values {
		values[i] = panel[i/kernel.Lanes][i%kernel.Lanes]
	}
}

func readLane(out []float32, panel *kernel.Panel, lane int) []float32 {
	for c := range panel {
		out[c] = panel[c][lane]
	}
	return out
}
