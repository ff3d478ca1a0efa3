package main

import "math"

func (b *builder) attend() {
	const signature = "query *Row, keys *Row, values *Row, depth int, tokens int, scores *Scores"
	b.function("attend", signature, func(arguments []scalar) {
		query, keys, values := arguments[0], arguments[1], arguments[2]
		depth, tokens, scores := arguments[3], arguments[4], arguments[5]
		// One row holds first the highest score, then the weights' normaliser.
		row := b.filledRow(float32(math.Inf(-1)))
		b.scope(func() { b.score(row, query, keys, depth, b.copyOf(tokens), b.copyOf(scores)) })
		b.scope(func() { b.exponentiate(row, b.copyOf(tokens), b.copyOf(scores)) })
		b.mix(row, query, values, depth, tokens, scores)
	})
}

// score fills a row of scores for each key of every panel, spare lanes included.
func (b *builder) score(highest value, query, keys, depth, tokens, scores scalar) {
	const channels = 8
	tile := b.traits().tileRows
	b.loop(tokens, lanes, func() {
		b.repeat(lanes/tile, func() {
			sums := b.zeroRows(tile)
			q, k := b.copyOf(query), b.copyOf(keys)
			b.loop(b.copyOf(depth), channels, func() {
				for c := range channels {
					b.prefetch(k.at(panelBytes + c*rowBytes))
					b.addProducts(sums, q.at(c*rowBytes), k.at(c*rowBytes), 4)
				}
				b.advance(q, channels*rowBytes)
				b.advance(k, channels*rowBytes)
			})
			for i, sum := range sums {
				b.storeRow(scores.at(i*rowBytes), sum)
				b.apply(maximum, highest, highest, sum)
			}
			b.advance(scores, tile*rowBytes)
			b.advance(keys, tile*4)
		})
		b.advance(keys, panelBytes-rowBytes)
	})
}

// exponentiate turns scores into weights, zero for spare lanes, and replaces
// highest with the reciprocal of their sum.
func (b *builder) exponentiate(highest value, tokens, scores scalar) {
	total := b.zeroRow()
	coefficients := b.numbers(exp2Terms[:])
	least, rounder := b.number(leastExponent), b.number(roundingBias)
	b.loop(tokens, 1, func() {
		x, whole := b.rowAt(scores.at(0)), b.row()
		b.apply(subtract, x, x, highest)
		b.apply(maximum, x, least, x)
		b.apply(add, whole, x, rounder)
		b.scope(func() {
			rounded := b.row()
			b.apply(subtract, rounded, whole, rounder)
			b.apply(subtract, x, x, rounded)
		})
		weight := b.polynomial(coefficients, x)
		b.shift(whole, 23)
		b.apply(addInteger, weight, weight, whole)
		b.storeRow(scores.at(0), weight)
		b.apply(add, total, total, weight)
		b.advance(scores, rowBytes)
	})
	b.apply(divide, highest, b.number(1), total)
	zero := b.number(0)
	for i := range lanes - 1 {
		b.storeRow(scores.at(i*rowBytes), zero)
	}
}

// mix writes the weighted sums of the values to out.
func (b *builder) mix(normalizer value, out, values, depth, tokens, weights scalar) {
	tile := b.traits().tileRows
	b.loop(depth, tile, func() {
		sums := b.zeroRows(tile)
		w, v := b.copyOf(weights), b.copyOf(values)
		b.loop(b.copyOf(tokens), lanes, func() {
			for i := range tile {
				b.prefetch(v.at(2*panelBytes + i*rowBytes))
			}
			for t := range lanes {
				b.addProducts(sums, w.at(t*rowBytes), v.at(t*4), rowBytes)
			}
			b.advance(w, lanes*rowBytes)
			b.advance(v, panelBytes)
		})
		for i, sum := range sums {
			b.apply(multiply, sum, sum, normalizer)
			b.storeRow(out.at(i*rowBytes), sum)
		}
		b.advance(out, tile*rowBytes)
		b.advance(values, tile*rowBytes)
	})
}

// addProducts adds to each sums[i] a row times the float at factors + i*stride.
func (b *builder) addProducts(sums []value, row, factors address, stride int) {
	b.scope(func() {
		x, spare := b.rowAt(row), b.register()
		for i, sum := range sums {
			b.addProduct(sum, x, factors.plus(i*stride), spare)
		}
	})
}
