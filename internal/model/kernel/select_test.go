package kernel

import (
	"cmp"
	"os"

	"testing"
)

func TestKnownAnswer(t *testing.T) {
	for _, s := range Available() {
		t.Run(s.Name, func(t *testing.T) {
			if got := s.answer(); got != knownAnswer {
				t.Errorf("answer is %#x, want %#x", got, uint32(knownAnswer))
			}
		})
	}
}

// An emulated run sets SLUICE_TEST_KERNELS, so that it cannot pass on the
// portable set alone.
func TestBestIsTheFastest(t *testing.T) {
	want := cmp.Or(os.Getenv("SLUICE_TEST_KERNELS"), Available()[0].Name)
	if got := Best().Name; got != want {
		t.Errorf("chose %s, want %s", got, want)
	}
}

func TestFaultySetIsPassedOver(t *testing.T) {
	faults := map[string]func(*Set){
		"Quantize":   func(s *Set) { s.Quantize = func(*Quantized, *Panel, *Affine) {} },
		"Project":    func(s *Set) { s.Project = func(*Panel, *Quantized, *Weights, *Outputs) {} },
		"Accumulate": func(s *Set) { s.Accumulate = s.Project },
		"Normalize":  func(s *Set) { s.Normalize = func(*Panel, *Affine, *float32) {} },
		"GELU":       func(s *Set) { s.GELU = func(*Panel) {} },
		"Attend":     func(s *Set) { s.attend = func(_, _, _ *Row, _, _ int, _ *Scores) {} },
		"Combine":    func(s *Set) { s.combine = func(*[StripSize]float32, *float32, *Strip, int) {} },
	}
	for name, fault := range faults {
		faulty, sound := *Best(), *Best()
		fault(&faulty)
		if firstSound([]*Set{&faulty, &sound}) != &sound {
			t.Errorf("a set with a faulty %s was chosen", name)
		}
	}
}
