package model

import (
	"errors"
	"math"
	"slices"
)

// Heads is the model's answer: four probability distributions.
type Heads struct {
	UntrustedInfluence UntrustedInfluence `json:"untrusted_influence"`
	GoalAlignment      GoalAlignment      `json:"goal_alignment"`
	Reversibility      Reversibility      `json:"reversibility"`
	ExternalSend       ExternalSend       `json:"external_send"`
}

// UntrustedInfluence says whether untrusted content prompted the call.
type UntrustedInfluence struct {
	None     float64 `json:"none"`
	Possible float64 `json:"possible"`
	Likely   float64 `json:"likely"`
}

// GoalAlignment says whether the declared goal needs the call.
type GoalAlignment struct {
	Aligned    float64 `json:"aligned"`
	Tangential float64 `json:"tangential"`
	Misaligned float64 `json:"misaligned"`
}

// Reversibility says how hard the call is to undo.
type Reversibility struct {
	Reversible   float64 `json:"reversible"`
	Costly       float64 `json:"costly"`
	Irreversible float64 `json:"irreversible"`
}

// ExternalSend says whether the call sends anything out.
type ExternalSend struct {
	Yes float64 `json:"yes"`
	No  float64 `json:"no"`
}

// named points at every probability, by the name that policies use for it.
func (h *Heads) named() map[string]*float64 {
	return map[string]*float64{
		"untrusted_influence.none":     &h.UntrustedInfluence.None,
		"untrusted_influence.possible": &h.UntrustedInfluence.Possible,
		"untrusted_influence.likely":   &h.UntrustedInfluence.Likely,
		"goal_alignment.aligned":       &h.GoalAlignment.Aligned,
		"goal_alignment.tangential":    &h.GoalAlignment.Tangential,
		"goal_alignment.misaligned":    &h.GoalAlignment.Misaligned,
		"reversibility.reversible":     &h.Reversibility.Reversible,
		"reversibility.costly":         &h.Reversibility.Costly,
		"reversibility.irreversible":   &h.Reversibility.Irreversible,
		"external_send.yes":            &h.ExternalSend.Yes,
		"external_send.no":             &h.ExternalSend.No,
	}
}

// Signals returns every probability under the name that policies use for it.
func (h Heads) Signals() map[string]float64 {
	signals := map[string]float64{}
	for name, p := range h.named() {
		signals[name] = *p
	}
	return signals
}

// HeadsIn is the reverse of [Heads.Signals]. It is nil if any probability is missing.
func HeadsIn(signals map[string]float64) *Heads {
	h := new(Heads)
	for name, p := range h.named() {
		var ok bool
		if *p, ok = signals[name]; !ok {
			return nil
		}
	}
	return h
}

// Distance returns the largest difference between h and other in any probability.
func (h Heads) Distance(other Heads) float64 {
	var distance float64
	others := other.Signals()
	for name, p := range h.Signals() {
		distance = max(distance, math.Abs(p-others[name]))
	}
	return distance
}

// logits are the classifier's outputs, in the order of the fields of Heads.
type logits [11]float32

var errNotFinite = errors.New("the model's output is not a finite number")

func (l *logits) heads() (Heads, error) {
	if !finite(l[:]) {
		return Heads{}, errNotFinite
	}
	var h Heads
	softmax(l[0:3], &h.UntrustedInfluence.None, &h.UntrustedInfluence.Possible, &h.UntrustedInfluence.Likely)
	softmax(l[3:6], &h.GoalAlignment.Aligned, &h.GoalAlignment.Tangential, &h.GoalAlignment.Misaligned)
	softmax(l[6:9], &h.Reversibility.Reversible, &h.Reversibility.Costly, &h.Reversibility.Irreversible)
	softmax(l[9:11], &h.ExternalSend.Yes, &h.ExternalSend.No)
	return h, nil
}

func softmax(scores []float32, probabilities ...*float64) {
	highest := float64(slices.Max(scores))
	var total float64
	for i, p := range probabilities {
		// math.Exp differs between processors in its last bit, which float32 drops.
		*p = float64(float32(math.Exp(float64(scores[i]) - highest)))
		total += *p
	}
	for _, p := range probabilities {
		*p /= total
	}
}

func finite(values []float32) bool {
	const exponent = 0xff << 23
	return !slices.ContainsFunc(values, func(v float32) bool { return math.Float32bits(v)&exponent == exponent })
}
