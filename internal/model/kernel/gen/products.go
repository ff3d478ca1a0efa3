package main

const outputBytes = 12 // of one element of kernel.Outputs

func (b *builder) project(name string, accumulate bool) {
	const signature = "out *Panel, in *Quantized, weights *Weights, outputs *Outputs"
	b.function(name, signature, func(arguments []scalar) {
		out, in, weights, outputs := arguments[0], arguments[1], arguments[2], arguments[3]
		tile := b.traits().tileRows
		b.repeat(width/tile, func() {
			sums := b.zeroRows(tile)
			for i := range tile {
				b.prefetch(out.at(i * rowBytes))
			}
			b.scope(func() { b.dotRows(sums, in, weights) })

			scale, offset := b.rowAt(in.at(quantizedScale)), b.rowAt(in.at(quantizedOffset))
			for i, sum := range sums {
				output := outputs.at(i * outputBytes)
				b.transform(toFloat, sum)
				b.scope(func() { b.addProduct(sum, offset, output.plus(4), b.register()) })
				b.apply(multiply, sum, sum, scale)
				b.scope(func() { b.mulAdd(sum, sum, b.numberAt(output), b.numberAt(output.plus(8))) })
				if accumulate {
					b.scope(func() { b.apply(add, sum, sum, b.rowAt(out.at(i*rowBytes))) })
				}
				b.storeRow(out.at(i*rowBytes), sum)
			}
			b.advance(out, tile*rowBytes)
			b.advance(weights, tile*width)
			b.advance(outputs, tile*outputBytes)
		})
	})
}

// dotRows multiplies all inputs by one tile of weights, while it fetches the next.
func (b *builder) dotRows(sums []value, in, weights scalar) {
	const depth, cacheLine = 32, 64
	inputs, column, ahead := b.copyOf(in), b.copyOf(weights), b.copyOf(weights)
	b.repeat(width/depth, func() {
		for offset := 0; offset < len(sums)*depth; offset += cacheLine {
			b.prefetch(ahead.at(len(sums)*width + offset))
		}
		for k := 0; k < depth; k += b.traits().dotDepth {
			b.scope(func() { b.dot(b, sums, inputs.at(k*lanes), column.at(k)) })
		}
		b.advance(inputs, depth*lanes)
		b.advance(column, depth)
		b.advance(ahead, len(sums)*depth)
	})
}

func (b *builder) combine() {
	const signature = "out *[StripSize]float32, in *float32, weights *Strip, count int"
	b.function("combine", signature, func(arguments []scalar) {
		out, in, weights, count := arguments[0], arguments[1], arguments[2], arguments[3]
		const stripBytes = 2 * stripSize
		sums := b.zeroRows(stripSize / lanes)
		b.loop(count, 1, func() {
			b.prefetch(weights.at(32 * stripBytes))
			x := b.numberAt(in.at(0))
			for i, sum := range sums {
				w := b.row()
				for j, r := range w {
					b.loadInt16(r, weights.at((i*rowBytes+j*b.traits().vectorBytes)/2))
				}
				b.transform(toFloat, w)
				b.mulAdd(sum, w, x, sum)
			}
			b.advance(in, 4)
			b.advance(weights, stripBytes)
		})
		for i, sum := range sums {
			b.storeRow(out.at(i*rowBytes), sum)
		}
	})
}
