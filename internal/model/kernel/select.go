package kernel

import (
	"log/slog"
	"math"
	"math/bits"
	"sync"
)

// Available returns the sets that this processor can run, fastest first. The
// last is the portable one.
func Available() []*Set {
	return append(accelerated(), portable)
}

var best = sync.OnceValue(func() *Set { return firstSound(accelerated()) })

// Best returns the fastest set that gives the known answer to a small problem.
func Best() *Set { return best() }

func firstSound(sets []*Set) *Set {
	for _, s := range sets {
		if s.answer() == knownAnswer {
			return s
		}
		slog.Warn("kernels gave a wrong answer on this processor; using slower ones", "kernels", s.Name)
	}
	return portable
}

// knownAnswer is the portable set's answer.
const knownAnswer = 0x1285ebdb

// answer chains all kernels over fixed inputs, and returns a checksum of the result.
func (s *Set) answer() uint32 {
	var p struct {
		x         [2]Panel
		quantized Quantized
		scores    Scores
		affine    Affine
		outputs   Outputs
		weights   Weights
		strips    [Lanes]Strip
	}
	state := uint32(1)
	next := func() int8 {
		state = state*1664525 + 1013904223
		return int8(state>>24) >> 2
	}
	fraction := func() float32 { return float32(next()) / 32 }
	var pattern [2 * Width]int8
	var runningSum [len(pattern) + 1]float32
	for i := range pattern {
		pattern[i] = next()
		runningSum[i+1] = runningSum[i] + float32(pattern[i])
	}
	for c := range Width {
		copy(p.weights[c][:], pattern[c:])
		p.affine[c].Scale, p.affine[c].Shift = fraction(), fraction()
		p.outputs[c].Scale, p.outputs[c].Bias = fraction()/256, fraction()
		p.outputs[c].Sum = runningSum[c+Width] - runningSum[c]
		p.strips[c%Lanes][c/Lanes] = [2]byte{byte(next()), byte(next())}
		for lane := range Lanes {
			p.x[0][c][lane] = fraction()
		}
	}

	epsilon := float32(1e-12)
	s.Quantize(&p.quantized, &p.x[0], &p.affine)
	s.Project(&p.x[1], &p.quantized, &p.weights, &p.outputs)
	s.GELU(&p.x[1])
	s.Accumulate(&p.x[1], &p.quantized, &p.weights, &p.outputs)
	s.Normalize(&p.x[1], &p.affine, &epsilon)
	query := p.x[1]
	s.Attend(&query, p.x[:], p.x[:], 0, HeadSize, 2*Lanes, &p.scores)
	var combined [StripSize]float32
	s.Combine(&combined, query[0][:], p.strips[:])
	query[Width-2], query[Width-1] = Row(combined[:Lanes]), Row(combined[Lanes:])
	return checksum(&query)
}

func checksum(p *Panel) uint32 {
	var sum uint32
	for c := range p {
		for _, x := range &p[c] {
			sum = bits.RotateLeft32(sum, 5)*16777619 ^ math.Float32bits(x)
		}
	}
	return sum
}
