// Package kernel holds the encoder's arithmetic, once for each instruction set.
//
// Activations are stored channel by channel with sixteen tokens side by side,
// so every kernel works on its lanes independently and none sums across a
// vector. The order of operations therefore does not depend on vector width,
// and all sets give the same bits. The portable set defines those bits; the
// program in gen/ writes the others.
package kernel

//go:generate go run -C gen . -dir ..

const (
	// Lanes is the number of tokens that a kernel handles at once.
	Lanes = 16
	// Width is the number of channels in a token's state.
	Width = 384
	// HeadSize is the number of channels in an attention head.
	HeadSize = 32
	// MaxTokens is the longest sequence that Attend takes.
	MaxTokens = 256
	// StripSize is the number of outputs that Combine computes.
	StripSize = 32
)

// Row is one channel of Lanes tokens.
type Row [Lanes]float32

// Panel is every channel of Lanes tokens.
type Panel [Width]Row

// Quantized is a Panel in eight bits. Only the Set that wrote it can read it.
type Quantized struct {
	values [Width / 4][Lanes][4]uint8
	// A token's channel is (value + offset) * scale.
	scale, offset Row
}

// Affine scales and then shifts each channel.
type Affine [Width]struct{ Scale, Shift float32 }

// Outputs turns each integer dot product into a float. Sum is the sum of that
// output's weights.
type Outputs [Width]struct{ Scale, Sum, Bias float32 }

// Scores is Attend's working memory.
type Scores [MaxTokens + Lanes]Row

// Strip is one input's weights for StripSize outputs, as little-endian int16.
type Strip [StripSize][2]byte

// Set is the kernels for one instruction set.
type Set struct {
	Name string

	// Quantize applies smooth, then rounds each token over its own range.
	Quantize func(out *Quantized, in *Panel, smooth *Affine)
	// Project multiplies in by weights, which must pass Weights.Check.
	Project func(out *Panel, in *Quantized, weights *Weights, outputs *Outputs)
	// Accumulate is Project, but adds to out.
	Accumulate func(out *Panel, in *Quantized, weights *Weights, outputs *Outputs)
	// Normalize is layer normalisation, in place.
	Normalize func(x *Panel, affine *Affine, epsilon *float32)
	// GELU is the error-function form of that activation, in place.
	GELU func(x *Panel)

	attend  func(query, keys, values *Row, depth, tokens int, scores *Scores)
	combine func(out *[StripSize]float32, in *float32, weights *Strip, count int)
}

// Attend replaces channels [from, to) of each lane's query with the mean of the
// tokens' values, weighted by 2^(query·key). The bounds are multiples of
// HeadSize. Lanes of the last panel past tokens must repeat an earlier token.
func (s *Set) Attend(query *Panel, keys, values []Panel, from, to, tokens int, scores *Scores) {
	if from >= to || to > Width || (to-from)%HeadSize != 0 ||
		tokens < 1 || tokens > min(MaxTokens, len(keys)*Lanes, len(values)*Lanes) {
		panic("kernel: Attend out of range")
	}
	s.attend(&query[from], &keys[0][from], &values[0][from], to-from, tokens, scores)
}

// Combine sets out to the sum of in[i] * weights[i]. in must not be empty.
func (s *Set) Combine(out *[StripSize]float32, in []float32, weights []Strip) {
	s.combine(out, &in[0], &weights[:len(in)][0], len(in))
}
