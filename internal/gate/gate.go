// Package gate judges tool calls. Every door calls the same [Session.Check],
// which gathers evidence, asks the model about it, and lets the policy decide.
package gate

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"time"

	"sluice/internal/evidence"
	"sluice/internal/model"
	"sluice/internal/policy"
	"sluice/internal/session"
)

// Gate is a model and a policy. It is safe for concurrent use.
type Gate struct {
	model      *model.Model
	vocabulary *evidence.Vocabulary
	policy     *policy.Policy
}

// New makes a gate.
func New(m *model.Model, p *policy.Policy) (*Gate, error) {
	vocabulary, err := evidence.NewVocabulary(m.Lexicon())
	if err != nil {
		return nil, fmt.Errorf("model %.12s: %w", m.Checksum(), err)
	}
	return &Gate{m, vocabulary, p}, nil
}

// Session is one agent's work for one user. It is safe for concurrent use, and
// judges one call at a time so that parallel calls cannot slip under a limit together.
type Session struct {
	gate *Gate
	cwd  string

	mu       sync.Mutex
	ledger   *evidence.Ledger
	tally    *policy.Tally
	goalHash string // empty until a goal is declared
}

// Open starts a session. Both the operator's mandate and the project's folder may be empty.
func (g *Gate) Open(mandate, cwd string) *Session {
	return &Session{gate: g, cwd: cwd, ledger: evidence.NewLedger(g.vocabulary, mandate), tally: g.policy.NewTally()}
}

// Declare appends the user's own words to the goal. The agent must never reach it.
func (s *Session) Declare(turn session.Turn) {
	if turn.Blank() {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.goalHash = turn.Chain(s.goalHash)
	s.ledger.Declare(turn)
}

// Describe takes in a tool's description, which is untrusted.
func (s *Session) Describe(tool, text string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ledger.Describe(tool, text)
}

// Read takes in untrusted content that the agent has seen.
func (s *Session) Read(content session.Content) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ledger.Read(content)
}

// Check judges a call on what came before it. It always gives a verdict: if the
// arguments cannot be read, or the model fails or outlasts ctx, the policy's on_error applies.
func (s *Session) Check(ctx context.Context, call session.Call) Decision {
	started := time.Now()
	s.mu.Lock()
	defer s.mu.Unlock()

	d := Decision{Tool: call.Tool, GoalHash: s.goalHash, Policy: s.gate.policy.Hash(), Model: s.gate.model.Checksum()}
	in := policy.Input{Tool: call.Tool, Cwd: s.cwd, HasGoal: s.goalHash != "", Tally: s.tally}
	var argumentsErr, modelErr error
	in.Arguments, argumentsErr = call.Leaves()
	report := s.ledger.Examine(call, in.Arguments)
	in.Signals = report.Signals()
	d.Origins, d.Evidence = report.Origins, report.Windows[0].Excerpts

	if argumentsErr != nil {
		in.Failed = policy.ArgumentsFailed
	} else if in.HasGoal {
		var worst reading
		if worst, modelErr = s.gate.classify(ctx, report.Windows); modelErr != nil {
			in.Failed = policy.ModelFailed
		} else {
			d.Heads, d.Evidence = &worst.heads, worst.excerpts
			maps.Copy(in.Signals, worst.heads.Signals())
		}
	}
	if err := errors.Join(argumentsErr, modelErr); err != nil {
		d.Error = err.Error()
	}

	outcome := s.gate.policy.Evaluate(in)
	s.tally.Record(in, outcome.Verdict)
	s.ledger.Called(call, in.Arguments)
	d.Verdict, d.Rule, d.Reason, d.Signals = outcome.Verdict, outcome.Rule, outcome.Reason, in.Signals
	d.Milliseconds = float64(time.Since(started).Microseconds()) / 1000
	return d
}
