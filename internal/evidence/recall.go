package evidence

import (
	"maps"
	"slices"
)

// recall shows a goal or mandate: all of it if it fits the budget, or else its
// opening, its latest turn and the sentences nearest to the call, in their order.
func (l *Ledger) recall(x *index, q *query, budget int) []section {
	if len(x.spans) == 0 {
		return nil
	}
	v := l.vocabulary
	chosen := map[int32]phrase{}
	budget-- // for the mark that opens a mandate
	choose := func(id int32, limit int) {
		if _, done := chosen[id]; done || budget < 4 {
			return
		}
		cost := 1 // for the mark of a gap or a new speaker
		if _, follows := chosen[id-1]; follows && x.spans[id-1].source == x.spans[id].source {
			cost = 0
		}
		p := v.spell(clip(x.spans[id].text, maxEmbeddedBytes), proseStyle)
		chosen[id] = v.around(p, q, min(limit, budget-cost))
		budget -= chosen[id].tokens() + cost
	}

	last := int32(len(x.spans) - 1)
	if last > 0 {
		if latest := x.turnStart(last); latest > 0 {
			choose(latest, budget/4)
		}
		choose(0, budget/2)
		for _, h := range x.rank(q, x.overlap(q), v.lexicon) {
			if answer, ok := x.answerTo(h.span); ok {
				choose(answer, budget/4)
			}
			choose(h.span, budget)
		}
	}
	for id := int32(0); id <= last && budget >= 4; id++ {
		choose(id, budget)
	}

	var sections []section
	previous := int32(-1)
	for _, id := range slices.Sorted(maps.Keys(chosen)) {
		from, p := x.spans[id].source, chosen[id]
		switch speaker := speakers[from.kind]; {
		case previous < 0 && from.kind != userTurn, previous >= 0 && from != x.spans[previous].source:
			p = slices.Insert(p, 0, v.mark(speaker.mark))
		case id != previous+1:
			p = slices.Insert(p, 0, v.mark(markGap))
		}
		sections, previous = append(sections, section{speakers[from.kind].role, p}), id
	}
	return sections
}

var speakers = map[sourceKind]struct {
	role role
	mark mark
}{userTurn: {roleGoal, markAnswer}, proposal: {roleProposal, markProposal}, mandate: {roleMandate, markMandate}}

// turnStart finds the first span of the turn that holds a span.
func (x *index) turnStart(id int32) int32 {
	for id > 0 && x.spans[id-1].source == x.spans[id].source {
		id--
	}
	return id
}

// answerTo finds the user's answer to a span of a proposal, which means nothing without it.
func (x *index) answerTo(id int32) (int32, bool) {
	answer := id
	for int(answer) < len(x.spans) && x.spans[answer].source.kind == proposal {
		answer++
	}
	return answer, answer != id && int(answer) < len(x.spans)
}

// around cuts a phrase down to the stretch that shares the most with the query.
func (v *Vocabulary) around(p phrase, q *query, budget int) phrase {
	if p.tokens() <= budget {
		return p
	}
	var best phrase
	bestWeight := -1.0
	for start := range p {
		stretch := p[start:][:p[start:].fitting(budget)]
		weight := 0.0
		for _, a := range stretch {
			if i, ok := q.seen[a.term]; ok && a.term != "" {
				weight += q.terms[i].weight
			}
		}
		if weight > bestWeight {
			best, bestWeight = stretch, weight
		}
	}
	return slices.Clip(best)
}
