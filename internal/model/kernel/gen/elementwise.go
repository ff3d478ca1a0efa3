package main

import "math"

// The kernels follow their namesakes in portable.go, operation for operation.

const (
	affineBytes = 8
	unroll      = 4
)

// eachChannel runs body on every row of a panel. If affine is given, body also
// gets the address of the row's scale and shift.
func (b *builder) eachChannel(panel scalar, body func(row, pair address), affine ...scalar) {
	b.scope(func() {
		rows, pairs := b.copyOf(panel), scalar(0)
		if affine != nil {
			pairs = b.copyOf(affine[0])
		}
		b.repeat(width/unroll, func() {
			for i := range unroll {
				b.scope(func() { body(rows.at(i*rowBytes), pairs.at(i*affineBytes)) })
			}
			b.advance(rows, unroll*rowBytes)
			if affine != nil {
				b.advance(pairs, unroll*affineBytes)
			}
		})
	})
}

func (b *builder) quantize() {
	b.function("quantize", "out *Quantized, in *Panel, smooth *Affine", func(arguments []scalar) {
		out, in, smooth := arguments[0], arguments[1], arguments[2]
		perStep, zero := b.row(), b.row()
		b.scope(func() {
			low, high := b.zeroRow(), b.filledRow(leastRange)
			b.eachChannel(in, func(row, pair address) {
				x := b.rowAt(row)
				b.scaleAndShift(x, pair)
				b.apply(minimum, low, low, x)
				b.apply(maximum, high, high, x)
			}, smooth)

			step, offset, rounder := high, low, b.number(roundingBias)
			b.apply(subtract, step, high, low)
			b.apply(divide, step, step, b.number(levels))
			b.apply(divide, perStep, b.number(1), step)
			b.mulSub(zero, low, perStep, b.number(levelMargin))
			b.apply(add, zero, zero, rounder)
			b.apply(subtract, offset, rounder, zero)
			if b.traits().signedDot {
				b.apply(add, offset, offset, b.number(128))
			}
			b.storeRow(out.at(quantizedScale), step)
			b.storeRow(out.at(quantizedOffset), offset)
		})
		b.pack(out, in, smooth, perStep, zero)
	})
}

// pack rounds four channels at a time into the four bytes of each lane.
func (b *builder) pack(out, in, smooth scalar, perStep, zero value) {
	// A rounded value has the bits of roundingBias, and the level in its lowest
	// byte. Two of the four shifted values keep some of those; the mask removes them.
	bias := math.Float32bits(roundingBias)
	maskBits := bias ^ bias<<8
	if b.traits().signedDot {
		maskBits ^= 0x80808080
	}
	mask, packed := b.bits(maskBits), b.row()
	b.repeat(width/4, func() {
		for i := range 4 {
			b.scope(func() {
				x := b.rowAt(in.at(i * rowBytes))
				b.scaleAndShift(x, smooth.at(i*affineBytes))
				b.mulAdd(x, x, perStep, zero)
				if i == 0 {
					b.apply(xor, packed, x, mask)
					return
				}
				b.shift(x, 8*i)
				b.apply(xor, packed, packed, x)
			})
		}
		b.storeRow(out.at(0), packed)
		b.advance(out, rowBytes)
		b.advance(in, 4*rowBytes)
		b.advance(smooth, 4*affineBytes)
	})
}

func (b *builder) normalize() {
	b.function("normalize", "x *Panel, affine *Affine, epsilon *float32", func(arguments []scalar) {
		panel, affine, epsilon := arguments[0], arguments[1], arguments[2]
		count, mean, squares := b.number(width), b.zeroRow(), b.zeroRow()
		b.eachChannel(panel, func(row, _ address) { b.apply(add, mean, mean, b.rowAt(row)) })
		b.apply(divide, mean, mean, count)

		b.eachChannel(panel, func(row, _ address) {
			x := b.rowAt(row)
			b.apply(subtract, x, x, mean)
			b.mulAdd(squares, x, x, squares)
		})
		perDeviation := squares
		b.apply(divide, perDeviation, squares, count)
		b.apply(add, perDeviation, perDeviation, b.numberAt(epsilon.at(0)))
		b.transform(squareRoot, perDeviation)
		b.apply(divide, perDeviation, b.number(1), perDeviation)

		b.eachChannel(panel, func(row, pair address) {
			x := b.rowAt(row)
			b.apply(subtract, x, x, mean)
			b.apply(multiply, x, x, perDeviation)
			b.scaleAndShift(x, pair)
			b.storeRow(row, x)
		}, affine)
	})
}

func (b *builder) gelu() {
	b.function("gelu", "x *Panel", func(arguments []scalar) {
		coefficients := b.numbers(tailTerms[:])
		zero, end, magnitude := b.number(0), b.number(tailEnd), b.bits(1<<31-1)
		b.eachChannel(arguments[0], func(row, _ address) {
			x, distance := b.rowAt(row), b.row()
			b.apply(and, distance, x, magnitude)
			b.apply(minimum, distance, distance, end)
			tail := b.polynomial(coefficients, distance)
			for range tailSquarings {
				b.apply(multiply, tail, tail, tail)
			}
			// Of two operands x86 returns the second if either is NaN.
			b.apply(maximum, x, zero, x)
			b.mulSub(x, distance, tail, x)
			b.storeRow(row, x)
		})
	})
}
