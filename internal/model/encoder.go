package model

import (
	"context"

	"sluice/internal/model/kernel"
)

const maxPanels = MaxTokens / kernel.Lanes

// headsPerStage keeps a stage's keys and values within a core's own cache.
const headsPerStage = 4

// activations is the working memory of one forward pass. Its fields are all
// whole cache lines, so cores that work on different panels share none.
type activations struct {
	hidden, query [maxPanels]kernel.Panel
	quantized     [maxPanels]kernel.Quantized
	// Layers take turns with two copies, because one panel can begin the next
	// layer while others still attend in this one.
	keys, values [2][maxPanels]kernel.Panel
	scratch      [maxWorkers]scratch
}

// scratch is the working memory of one core.
type scratch struct {
	panel     kernel.Panel
	quantized kernel.Quantized
	scores    kernel.Scores
}

// pass is one sequence on its way through the network.
type pass struct {
	*activations
	*kernel.Set
	ids   []int32
	types []uint8
}

func (m *Model) forward(ctx context.Context, cores *cores, ids []int32, types []uint8) (logits, error) {
	memory, err := cores.admit(ctx)
	if err != nil {
		return logits{}, err
	}
	defer cores.release(memory)
	p := &pass{activations: memory, Set: m.kernels, ids: ids, types: types}
	if err := runStages(ctx, cores, m.stages, p, (len(ids)+kernel.Lanes-1)/kernel.Lanes); err != nil {
		return logits{}, err
	}
	return m.network.classify(p), nil
}

// stages lists the work for each panel, up to the last layer. Every stage
// reads few enough weights that they stay in cache from one panel to the next.
func (n *network) stages() []stage[*pass] {
	stages := []stage[*pass]{{run: func(p *pass, panel, _ int) {
		n.embeddings.lookUp(&p.hidden[panel], p.ids, p.types, panel*kernel.Lanes)
		p.Normalize(&p.hidden[panel], n.embeddings.norm, &n.epsilon)
	}}}
	for i := range n.layers {
		stages = append(stages, n.layers[i].attentionStages(i%2, &n.epsilon)...)
		stages = append(stages, n.layers[i].feedForwardStages(&n.epsilon)...)
	}
	return stages
}

func (l *layer) attentionStages(turn int, epsilon *float32) []stage[*pass] {
	stages := []stage[*pass]{{run: func(p *pass, panel, _ int) {
		in := &p.quantized[panel]
		p.Quantize(in, &p.hidden[panel], l.attentionInput)
		p.Project(&p.keys[turn][panel], in, l.key.weights, l.key.outputs)
		p.Project(&p.values[turn][panel], in, l.value.weights, l.value.outputs)
	}}, {run: func(p *pass, panel, _ int) {
		p.Project(&p.query[panel], &p.quantized[panel], l.query.weights, l.query.outputs)
	}}}
	for first := 0; first < attentionHeads; first += headsPerStage {
		stages = append(stages, stage[*pass]{gathers: first == 0, run: func(p *pass, panel, worker int) {
			for head := first; head < first+headsPerStage; head++ {
				p.Attend(&p.query[panel], p.keys[turn][:], p.values[turn][:],
					head*kernel.HeadSize, (head+1)*kernel.HeadSize, len(p.ids), &p.scratch[worker].scores)
			}
		}})
	}
	return append(stages, stage[*pass]{run: func(p *pass, panel, worker int) {
		in := &p.scratch[worker].quantized
		p.Quantize(in, &p.query[panel], l.outputInput)
		p.Accumulate(&p.hidden[panel], in, l.output.weights, l.output.outputs)
		p.Normalize(&p.hidden[panel], l.attentionNorm, epsilon)
		p.Quantize(&p.quantized[panel], &p.hidden[panel], l.expandInput)
	}})
}

func (l *layer) feedForwardStages(epsilon *float32) []stage[*pass] {
	stages := make([]stage[*pass], len(l.feedForward))
	for i, c := range l.feedForward {
		stages[i].run = func(p *pass, panel, worker int) {
			inner := &p.scratch[worker]
			p.Project(&inner.panel, &p.quantized[panel], c.expand.weights, c.expand.outputs)
			p.GELU(&inner.panel)
			p.Quantize(&inner.quantized, &inner.panel, c.contractInput)
			p.Accumulate(&p.hidden[panel], &inner.quantized, c.contract.weights, c.contract.outputs)
			if i == len(l.feedForward)-1 {
				p.Normalize(&p.hidden[panel], l.feedForwardNorm, epsilon)
			}
		}
	}
	return stages
}
