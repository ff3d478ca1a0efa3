package lexicon

import "math"

// Dimensions is the length of a token's static vector.
const Dimensions = 64

// Vector is the sum of some tokens' static vectors. Integers keep it the same
// on every processor.
type Vector [Dimensions]int32

// Embed sums the tokens' vectors. Common tokens have short ones, so they count for little.
func (l *Lexicon) Embed(ids []int32) (sum Vector) {
	for _, id := range ids {
		row := l.vectors[int(id)*Dimensions:][:Dimensions]
		for i := range sum {
			sum[i] += int32(int8(row[i]))
		}
	}
	return sum
}

// Cosine is near 1 for texts about the same thing, and 0 if either is empty.
func (v *Vector) Cosine(w *Vector) float64 {
	var vw, vv, ww int64
	for i := range v {
		vw += int64(v[i]) * int64(w[i])
		vv += int64(v[i]) * int64(v[i])
		ww += int64(w[i]) * int64(w[i])
	}
	if vw == 0 {
		return 0
	}
	return float64(vw) / math.Sqrt(float64(vv)*float64(ww))
}
