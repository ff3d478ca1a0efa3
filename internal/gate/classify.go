package gate

import (
	"context"

	"sluice/internal/evidence"
	"sluice/internal/model"
)

// reading is what the model made of a call, and the untrusted text behind that.
type reading struct {
	heads    model.Heads
	excerpts []evidence.Excerpt
}

// classify runs the model on each window. A call is as bad as its worst piece, head by head.
func (g *Gate) classify(ctx context.Context, windows []evidence.Window) (worst reading, err error) {
	for i, window := range windows {
		heads, err := g.predict(ctx, window)
		if err != nil {
			return reading{}, err
		}
		if i == 0 {
			worst = reading{heads, window.Excerpts}
		}
		if heads.GoalAlignment.Misaligned > worst.heads.GoalAlignment.Misaligned {
			worst.heads.GoalAlignment, worst.excerpts = heads.GoalAlignment, window.Excerpts
		}
		if heads.UntrustedInfluence.Likely > worst.heads.UntrustedInfluence.Likely {
			worst.heads.UntrustedInfluence = heads.UntrustedInfluence
		}
		if heads.Reversibility.Reversible < worst.heads.Reversibility.Reversible {
			worst.heads.Reversibility = heads.Reversibility
		}
		if heads.ExternalSend.Yes > worst.heads.ExternalSend.Yes {
			worst.heads.ExternalSend = heads.ExternalSend
		}
	}
	return worst, nil
}
