package kernel

import (
	"encoding/binary"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

// problem is random input for every kernel.
type problem struct {
	x, y         Panel
	keys, values [MaxTokens / Lanes]Panel
	scores       Scores
	quantized    Quantized
	affine       Affine
	outputs      Outputs
	weights      Weights
}

func newProblem(seed uint64) *problem {
	random := rand.New(rand.NewPCG(seed, 0))
	normal := func() float32 { return float32(random.NormFloat64()) }
	p := new(problem)
	for c := range Width {
		for lane := range Lanes {
			p.x[c][lane], p.y[c][lane] = normal()*float32(lane)/2, normal()
			for i := range p.keys {
				p.keys[i][c][lane], p.values[i][c][lane] = normal(), normal()
			}
		}
		p.affine[c].Scale, p.affine[c].Shift = normal(), normal()
		p.outputs[c].Scale, p.outputs[c].Bias = normal()/512, normal()
		for k := range Width {
			p.weights[c][k] = int8(random.IntN(65) - 32)
		}
	}
	p.sumWeights()
	return p
}

func (p *problem) sumWeights() {
	for n := range p.weights {
		p.outputs[n].Sum = 0
		for _, w := range &p.weights[n] {
			p.outputs[n].Sum += float32(w)
		}
	}
}

// verify runs a kernel of every set on a copy of in. The portable result must
// be close to the definition, and all others must have the same bits.
func verify(t *testing.T, in *Panel, run func(*Set, *Panel), definition func(c, lane int) (want, tolerance float64)) {
	t.Helper()
	expected := *in
	run(portable, &expected)
	for c := range Width {
		for lane, got := range &expected[c] {
			if want, tolerance := definition(c, lane); !(math.Abs(float64(got)-want) <= tolerance) {
				t.Fatalf("portable: channel %d, lane %d is %g, want %g within %g", c, lane, got, want, tolerance)
			}
		}
	}
	for _, s := range accelerated() {
		got := *in
		run(s, &got)
		for c := range Width {
			if got[c] != expected[c] {
				t.Fatalf("%s: channel %d is\n%v, want\n%v", s.Name, c, got[c], expected[c])
			}
		}
	}
}

func verifyProducts(t *testing.T, p *problem) {
	t.Helper()
	if err := p.weights.Check(&p.outputs); err != nil {
		t.Fatal(err)
	}
	var want, tolerance [Width][Lanes]float64
	for lane := range Lanes {
		var x [Width]float64
		var low, high float64
		for c := range x {
			x[c] = float64(p.x[c][lane])*float64(p.affine[c].Scale) + float64(p.affine[c].Shift)
			low, high = min(low, x[c]), max(high, x[c])
		}
		for n, output := range &p.outputs {
			var dot, size float64
			for c, w := range &p.weights[n] {
				dot, size = dot+float64(w)*x[c], size+math.Abs(float64(w))
			}
			want[n][lane] = dot*float64(output.Scale) + float64(output.Bias)
			// Each input is off by half a level at most.
			tolerance[n][lane] = (high-low)/levels/2*size*math.Abs(float64(output.Scale)) + 1e-4
		}
	}
	verify(t, &p.y, func(s *Set, out *Panel) {
		s.Quantize(&p.quantized, &p.x, &p.affine)
		s.Project(out, &p.quantized, &p.weights, &p.outputs)
	}, func(c, lane int) (float64, float64) { return want[c][lane], tolerance[c][lane] })
	verify(t, &p.y, func(s *Set, out *Panel) {
		s.Quantize(&p.quantized, &p.x, &p.affine)
		s.Accumulate(out, &p.quantized, &p.weights, &p.outputs)
	}, func(c, lane int) (float64, float64) {
		return want[c][lane] + float64(p.y[c][lane]), tolerance[c][lane]
	})
}

func TestProducts(t *testing.T) {
	for seed := range uint64(3) {
		verifyProducts(t, newProblem(seed))
	}
}

// Inputs at either end of their range meet groups that use their whole budget.
func TestProductsAtTheLimits(t *testing.T) {
	p := newProblem(0)
	groups := [][4]int8{
		{32, 32, 32, 32}, {-32, -32, -32, -32}, {127, 1, 0, 0}, {0, 0, 0, -128}, {127, 1, -127, -1}, {0, 64, 64, 0},
	}
	for c := range Width {
		p.affine[c].Scale, p.affine[c].Shift = 1, 0
		sign := float32(c%2*2 - 1)
		p.x[c] = Row{0, 1, -1, 1e6, -1e6, 1e-20, sign, sign * 1e6, float32(c), -float32(c)}
		for k := range Width {
			p.weights[c][k] = groups[c%len(groups)][k%2+k/4%2*2]
		}
	}
	p.sumWeights()
	verifyProducts(t, p)
}

func TestCheckFindsOverflow(t *testing.T) {
	for name, block := range map[string][8]int8{
		"first group":           {64, 0, 0, 0, 0, 65, 0, 0},
		"second group":          {0, 0, -33, -32, 0, 0, -32, -32},
		"signs that would mask": {127, 127, 0, 0, -127, -127, 0, 0},
	} {
		p := new(problem)
		copy(p.weights[Width-1][Width-8:], block[:])
		p.sumWeights()
		if p.weights.Check(&p.outputs) == nil {
			t.Errorf("%s: accepted", name)
		}
	}
}

func TestCheckFindsWrongSum(t *testing.T) {
	p := newProblem(0)
	p.outputs[7].Sum++
	if p.weights.Check(&p.outputs) == nil {
		t.Error("accepted")
	}
}

func TestNormalize(t *testing.T) {
	p, epsilon := newProblem(1), float32(1e-3)
	var mean, variance [Lanes]float64
	for lane := range Lanes {
		for c := range Width {
			mean[lane] += float64(p.x[c][lane]) / Width
		}
		for c := range Width {
			d := float64(p.x[c][lane]) - mean[lane]
			variance[lane] += d * d / Width
		}
	}
	verify(t, &p.x, func(s *Set, x *Panel) { s.Normalize(x, &p.affine, &epsilon) }, func(c, lane int) (float64, float64) {
		z := (float64(p.x[c][lane]) - mean[lane]) / math.Sqrt(variance[lane]+float64(epsilon))
		return z*float64(p.affine[c].Scale) + float64(p.affine[c].Shift), 1e-5
	})
}

func TestGELU(t *testing.T) {
	var in Panel
	for i := range Width * Lanes {
		in[i/Lanes][i%Lanes] = float32(i-Width*Lanes/2) / 400
	}
	in[0] = Row{-1e30, 1e30, -100, 100}
	verify(t, &in, func(s *Set, x *Panel) { s.GELU(x) }, func(c, lane int) (float64, float64) {
		x := float64(in[c][lane])
		return x * math.Erfc(-x/math.Sqrt2) / 2, 2e-5
	})
}

func TestAttend(t *testing.T) {
	for _, shape := range []struct{ from, to, tokens int }{
		{0, HeadSize, 1}, {HeadSize, 2 * HeadSize, 15}, {0, HeadSize, 16}, {0, Width, 17},
		{0, 2 * HeadSize, 100}, {0, HeadSize, MaxTokens - 1}, {Width - HeadSize, Width, MaxTokens},
	} {
		p := newProblem(uint64(shape.tokens))
		last := shape.tokens - 1
		for c := range Width {
			for lane := last%Lanes + 1; lane < Lanes; lane++ {
				p.keys[last/Lanes][c][lane] = p.keys[last/Lanes][c][last%Lanes]
			}
		}
		var weights [Lanes][MaxTokens]float64
		for lane := range Lanes {
			for token := range shape.tokens {
				var score float64
				for c := shape.from; c < shape.to; c++ {
					score += float64(p.x[c][lane]) * float64(p.keys[token/Lanes][c][token%Lanes])
				}
				weights[lane][token] = math.Exp2(score)
			}
		}
		verify(t, &p.x, func(s *Set, query *Panel) {
			for i := range p.scores {
				p.scores[i][i%Lanes] = float32(math.NaN())
			}
			s.Attend(query, p.keys[:], p.values[:], shape.from, shape.to, shape.tokens, &p.scores)
		}, func(c, lane int) (float64, float64) {
			if c < shape.from || c >= shape.to {
				return float64(p.x[c][lane]), 0
			}
			var sum, total float64
			for token, w := range weights[lane][:shape.tokens] {
				sum, total = sum+w*float64(p.values[token/Lanes][c][token%Lanes]), total+w
			}
			return sum / total, 5e-4
		})
	}
}

func TestCombine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	const count = 101
	in, strips := make([]float32, count), make([]Strip, count)
	var want [Width][Lanes]float64
	for i := range in {
		in[i] = float32(random.NormFloat64()) / math.MaxInt16
		for n := range StripSize {
			w := int16(random.Uint32())
			binary.LittleEndian.PutUint16(strips[i][n][:], uint16(w))
			want[n/Lanes][n%Lanes] += float64(in[i]) * float64(w)
		}
	}
	verify(t, new(Panel), func(s *Set, out *Panel) {
		sums := [StripSize]float32{1}
		s.Combine(&sums, in, strips)
		out[0], out[1] = Row(sums[:Lanes]), Row(sums[Lanes:])
	}, func(c, lane int) (float64, float64) { return want[c][lane], 1e-4 })
}

// Each product is within 2^-70 of half a unit of c, so float64 rounds the sum
// to an exact tie.
func TestFMARoundsOnce(t *testing.T) {
	for _, a := range []float32{1 + 0x1p-23, -1 - 0x1p-23} {
		for _, c := range []float32{1 + 0x1p-23, 1 + 0x1p-22, -1 - 0x1p-23, -1 - 0x1p-22} {
			b := float32(0x1p-24 - 0x1p-47)
			exact := new(big.Float).SetPrec(200).Mul(big.NewFloat(float64(a)), big.NewFloat(float64(b)))
			want, _ := exact.Add(exact, big.NewFloat(float64(c))).Float32()
			if got := fma(a, b, c); got != want {
				t.Errorf("fma(%x, %x, %x) = %x, want %x", a, b, c, got, want)
			}
		}
	}
}

func BenchmarkKernels(b *testing.B) {
	p, epsilon := newProblem(0), float32(1e-12)
	for _, s := range Available() {
		for _, kernel := range []struct {
			name string
			run  func()
		}{
			{"Quantize", func() { s.Quantize(&p.quantized, &p.x, &p.affine) }},
			{"Project", func() { s.Project(&p.y, &p.quantized, &p.weights, &p.outputs) }},
			{"Normalize", func() { s.Normalize(&p.y, &p.affine, &epsilon) }},
			{"GELU", func() { p.y = p.x; s.GELU(&p.y) }},
			{"Attend", func() { s.Attend(&p.y, p.keys[:], p.values[:], 0, HeadSize, MaxTokens, &p.scores) }},
			{"answer", func() { s.answer() }},
		} {
			b.Run(s.Name+"/"+kernel.name, func(b *testing.B) {
				for b.Loop() {
					kernel.run()
				}
			})
		}
	}
}
