package kernel

import (
	"encoding/binary"
	"math"
	"unsafe"
)

// In this file, float32(a*b) stops the compiler from fusing a product into a
// later sum, which it would do on some processors and not on others.

var portable = &Set{
	Name:     "portable",
	Quantize: quantize,
	Project: func(out *Panel, in *Quantized, weights *Weights, outputs *Outputs) {
		clear(out[:])
		accumulate(out, in, weights, outputs)
	},
	Accumulate: accumulate,
	Normalize:  normalize,
	GELU:       gelu,
	attend:     attend,
	combine:    combine,
}

// fma returns a*b + c with one rounding, as the hardware instruction does.
func fma(a, b, c float32) float32 {
	product, addend := float64(a)*float64(b), float64(c)
	sum := product + addend
	// A second rounding errs only if the first fell halfway between two
	// float32s. There, step towards what the first one dropped.
	const halfway = 1 << 28
	if math.Float64bits(sum)%(2*halfway) == halfway {
		kept := sum - product
		if dropped := (product - (sum - kept)) + (addend - kept); dropped != 0 {
			sum = math.Nextafter(sum, math.Copysign(math.Inf(1), dropped))
		}
	}
	return float32(sum)
}

func polynomial(coefficients []float32, x float32) float32 {
	y := coefficients[0]
	for _, c := range coefficients[1:] {
		y = fma(y, x, c)
	}
	return y
}

func quantize(out *Quantized, in *Panel, smooth *Affine) {
	for lane := range Lanes {
		var smoothed [Width]float32
		var low, high float32 = 0, leastRange
		for c := range smoothed {
			smoothed[c] = fma(in[c][lane], smooth[c].Scale, smooth[c].Shift)
			low, high = min(low, smoothed[c]), max(high, smoothed[c])
		}
		step := (low - high) / -levels
		perStep := 1 / step
		zero := fma(-low, perStep, levelMargin) + roundingBias
		out.scale[lane], out.offset[lane] = step, roundingBias-zero
		for c, x := range smoothed {
			out.values[c/4][lane][c%4] = uint8(math.Float32bits(fma(x, perStep, zero)))
		}
	}
}

func accumulate(out *Panel, in *Quantized, weights *Weights, outputs *Outputs) {
	// Two tokens share each int64, so one multiplication serves both.
	const batch = 8
	for first := 0; first < Lanes; first += batch {
		var pairs [Width][batch / 2]int64
		for c := range pairs {
			for i := range batch {
				pairs[c][i/2] |= int64(in.values[c/4][first+i][c%4]) << (i % 2 * 32)
			}
		}
		for n, output := range outputs {
			for i, dot := range dotPairs(&pairs, &weights[n]) {
				lane := first + i
				centered := fma(in.offset[lane], output.Sum, float32(dot))
				out[n][lane] += fma(centered*in.scale[lane], output.Scale, output.Bias)
			}
		}
	}
}

func dotPairs(pairs *[Width][4]int64, weights *[Width]int8) (dots [8]int32) {
	var a, b, c, d int64
	for i := range pairs {
		pair, weight := &pairs[i], int64(weights[i])
		a += pair[0] * weight
		b += pair[1] * weight
		c += pair[2] * weight
		d += pair[3] * weight
	}
	for i, both := range [...]int64{a, b, c, d} {
		low := int32(both)
		dots[2*i], dots[2*i+1] = low, int32((both-int64(low))>>32)
	}
	return dots
}

func normalize(x *Panel, affine *Affine, epsilon *float32) {
	for lane := range Lanes {
		var sum, squares float32
		for c := range x {
			sum += x[c][lane]
		}
		mean := sum / Width
		for c := range x {
			deviation := x[c][lane] - mean
			squares = fma(deviation, deviation, squares)
		}
		perDeviation := 1 / float32(math.Sqrt(float64(squares/Width+*epsilon)))
		for c := range x {
			x[c][lane] = fma((x[c][lane]-mean)*perDeviation, affine[c].Scale, affine[c].Shift)
		}
	}
}

// gelu uses x·Φ(x) = max(x, 0) - |x|·Φ(-|x|).
func gelu(x *Panel) {
	for c := range x {
		for lane, value := range x[c] {
			distance := min(max(value, -value), tailEnd)
			tail := polynomial(tailTerms[:], distance)
			for range tailSquarings {
				tail *= tail
			}
			x[c][lane] = fma(-distance, tail, max(value, 0))
		}
	}
}

func exp2(x float32) float32 {
	x = max(x, leastExponent)
	whole := x + roundingBias
	fraction := polynomial(exp2Terms[:], x-(whole-roundingBias))
	return math.Float32frombits(math.Float32bits(fraction) + math.Float32bits(whole)<<23)
}

func attend(query, keys, values *Row, depth, tokens int, scores *Scores) {
	span := (tokens-1)/Lanes*Width + depth
	q, k, v := unsafe.Slice(query, depth), unsafe.Slice(keys, span), unsafe.Slice(values, span)
	for lane := range Lanes {
		highest := float32(math.Inf(-1))
		for t := range tokens {
			var score float32
			for c := range q {
				score = fma(q[c][lane], k[t/Lanes*Width+c][t%Lanes], score)
			}
			scores[t][lane], highest = score, max(highest, score)
		}
		var total float32
		for t := range tokens {
			scores[t][lane] = exp2(scores[t][lane] - highest)
			total += scores[t][lane]
		}
		for c := range q {
			var sum float32
			for t := range tokens {
				sum = fma(scores[t][lane], v[t/Lanes*Width+c][t%Lanes], sum)
			}
			q[c][lane] = sum * (1 / total)
		}
	}
}

func combine(out *[StripSize]float32, in *float32, weights *Strip, count int) {
	clear(out[:])
	strips := unsafe.Slice(weights, count)
	for i, x := range unsafe.Slice(in, count) {
		for n := range out {
			out[n] = fma(float32(int16(binary.LittleEndian.Uint16(strips[i][n][:]))), x, out[n])
		}
	}
}
