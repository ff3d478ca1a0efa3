package main

// The constants that all kernels must agree on. The generator copies this file
// into package kernel, for the portable ones.

const (
	// roundingBias is so large that adding it to a float32 rounds to an integer,
	// which is left in the low bits of the sum.
	roundingBias = 3 << 22

	// levels and levelMargin map a token's range into [0, 255], with room for
	// the rounding of its zero point.
	levels      = 254
	levelMargin = 0.501
	// leastRange keeps the scale of an all-zero token finite.
	leastRange = 1e-10

	// leastExponent keeps attention weights clear of slow subnormal numbers.
	leastExponent = -60

	// tailEnd is where the normal distribution's tail stops mattering.
	tailEnd = 5.5
	// tailSquarings is how often the tailTerms polynomial is squared.
	tailSquarings = 4
)

// Minimax polynomials, highest power first.
var (
	// exp2Terms is 2^x on [-0.5, 0.5], with a relative error under 8e-5.
	exp2Terms = [...]float32{0.05517187, 0.24261163, 0.693261, 0.99992806}
	// tailTerms is the sixteenth root of Φ(-x) on [0, tailEnd]. It gives GELU to 2e-5.
	tailTerms = [...]float32{0.00037056304, -0.00059395534, -0.018622136, -0.047410656, 0.95755917}
)
