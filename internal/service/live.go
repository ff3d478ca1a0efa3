package service

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/maypok86/otter/v2"

	"sluice/internal/gate"
	"sluice/internal/policy"
	"sluice/internal/secret"
	"sluice/internal/session"
	"sluice/internal/store"
)

// event is one step of a session, as it is stored. Its texts are redacted.
type event struct {
	Kind string `json:"kind"`
	// Name is the source of content, or a tool.
	Name string `json:"name,omitzero"`
	// Text is a user's turn, content, a description or a call's arguments.
	Text     string `json:"text,omitzero"`
	Proposal string `json:"proposal,omitzero"`

	DecisionID string         `json:"decision_id,omitzero"`
	Verdict    policy.Verdict `json:"verdict,omitzero"`
	// A call that was held names its approval, and the hashes of its exact arguments and its target.
	ApprovalID string `json:"approval_id,omitzero"`
	CallHash   string `json:"call_hash,omitzero"`
	TargetHash string `json:"target_hash,omitzero"`
}

// The kinds of event.
const (
	goalEvent        = "goal"
	contentEvent     = "content"
	descriptionEvent = "description"
	callEvent        = "call"
	// answerEvent is a later check of the held call that DecisionID names, which has already been counted.
	answerEvent = "answer"
)

// live is a replica's copy of a session.
type live struct {
	// turn is held by whoever uses the rest.
	turn chan struct{}
	// waited tells the holder that another request went first.
	waited bool

	standing store.Standing // as last read; its Session counts the events applied
	policy   *activePolicy
	judge    *gate.Session // nil until the session is first read
	goal     []session.Turn
	// inTexts holds the secrets of the goal and the content; known adds those of the calls.
	inTexts, known secret.Known
	described      map[string]string // by tool
	asked          map[string]string // approvals that no check has finished with, by call hash
	targets        map[string]bool   // hashes of those that were ever asked about
	weight         uint32
}

// An index takes several times the memory of its text.
const (
	sessionCacheBytes = 512 << 20
	bytesPerSession   = 8 << 10
	bytesPerTextByte  = 6
	sessionCacheIdle  = 15 * time.Minute
)

func newSessionCache() *otter.Cache[string, *live] {
	return otter.Must(&otter.Options[string, *live]{
		MaximumWeight:    sessionCacheBytes,
		Weigher:          func(_ string, l *live) uint32 { return l.weight },
		ExpiryCalculator: otter.ExpiryAccessing[string, *live](sessionCacheIdle),
	})
}

// hold waits for the session's turn. Call release when done.
func (s *Service) hold(ctx context.Context, id string) (l *live, release func(), err error) {
	l, _ = s.sessions.ComputeIfAbsent(id, func() (*live, bool) {
		return &live{turn: make(chan struct{}, 1), described: map[string]string{}, asked: map[string]string{}, targets: map[string]bool{}, weight: bytesPerSession}, false
	})
	busy := len(l.turn) > 0
	select {
	case l.turn <- struct{}{}:
		l.waited = busy
	case <-ctx.Done():
		return nil, nil, ctx.Err()
	}
	return l, func() {
		s.sessions.ComputeIfPresent(id, func(cached *live) (*live, otter.ComputeOp) {
			if cached != l {
				return cached, otter.CancelOp
			}
			l.weight = uint32(bytesPerSession + bytesPerTextByte*l.standing.Session.Bytes)
			return l, either(l.judge == nil, otter.InvalidateOp, otter.WriteOp)
		})
		<-l.turn
	}, nil
}

// maxRaces is how often a change to a session is retried when another replica gets in first.
const maxRaces = 64

// upToDate runs a change on the session's latest state, again if it loses a race.
func (s *Service) upToDate(ctx context.Context, by Caller, id string, l *live, change func() error) error {
	for range maxRaces {
		err := s.catchUp(ctx, by, id, l)
		if err == nil {
			err = change()
		}
		if !errors.Is(err, ErrConflict) {
			return err
		}
		by.standing = nil
	}
	return errors.New("other replicas keep changing the session")
}

// catchUp applies the events that other replicas have added.
func (s *Service) catchUp(ctx context.Context, by Caller, id string, l *live) error {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	var standing store.Standing
	var err error
	// A request that had to wait reads again, since a freeze may have come meanwhile.
	if known := by.standing; known != nil && known.Session.ID == id && known.Session.Seq >= l.standing.Session.Seq && !l.waited {
		standing = *known
	} else {
		standing, err = s.store.Standing(ctx, id)
	}
	if errors.Is(err, ErrNotFound) {
		s.sessions.Invalidate(id)
	} else if err == nil && (!by.reaches(standing.Session) || !standing.Key.Live(now())) {
		err = ErrNotFound
	}
	if err != nil {
		return named(err, "session")
	}
	p, err := s.policyAt(ctx, standing.PolicyVersion)
	if err != nil {
		return err
	}
	var events []store.Event
	if applied, last := l.standing.Session.Seq, standing.Session.Seq; applied < last {
		if events, err = s.store.Events(ctx, id, applied, last); err != nil {
			return err
		}
		if int64(len(events)) != last-applied {
			return ErrConflict // it is being erased
		}
	} else if applied > last { // the database was restored from a backup
		s.sessions.Invalidate(id)
		return errors.New("the store has lost some of the session's events")
	}

	parsed := make([]event, len(events))
	for i, e := range events {
		if err := json.Unmarshal([]byte(e.Payload), &parsed[i]); err != nil {
			return fmt.Errorf("event %d of %s: %w", e.Seq, id, err)
		}
	}
	if l.judge == nil {
		l.judge = s.gate.Open(p.Policy, gate.Setting{Mandate: standing.Session.Mandate, Cwd: standing.Session.Cwd, Key: standing.Key.Name})
		l.learn(standing.Session.Mandate)
	}
	l.standing, l.policy = standing, p
	l.judge.Use(p.Policy)
	for _, e := range parsed {
		l.apply(e)
	}
	return nil
}

func (l *live) learn(text string) {
	l.inTexts.Learn(text)
	l.known.Learn(text)
}

func (l *live) apply(e event) {
	switch e.Kind {
	case goalEvent:
		turn := session.Turn{Text: e.Text, Proposal: e.Proposal}
		l.judge.Declare(turn)
		l.goal = append(l.goal, turn)
		l.learn(e.Text + "\n" + e.Proposal)
	case contentEvent:
		l.judge.Read(session.Content{Source: e.Name, Text: e.Text})
		l.learn(e.Text)
	case descriptionEvent:
		l.judge.Describe(e.Name, e.Text)
		l.described[e.Name] = e.Text
		l.learn(e.Text)
	case callEvent:
		l.judge.Record(session.Call{ID: e.DecisionID, Tool: e.Name, Arguments: jsontext.Value(e.Text)}, e.Verdict)
		l.known.Learn(e.Text)
		if e.ApprovalID != "" {
			l.asked[e.CallHash], l.targets[e.TargetHash] = e.ApprovalID, true
		}
	case answerEvent:
		if delete(l.asked, e.CallHash); e.Verdict == policy.Allow {
			l.judge.Release(e.DecisionID)
		}
	}
}

// Limits on one session.
const (
	MaxSessionBytes  = 32 << 20
	MaxSessionEvents = 100_000
)

// commit stores the session's next event together with whatever else the change
// writes, and then applies it. It gives ErrConflict if the session has moved on.
func (s *Service) commit(ctx context.Context, l *live, e event, also func(*store.Tx) error) error {
	payload, err := json.Marshal(e, jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	header := &l.standing.Session
	if header.Bytes+int64(len(payload)) > MaxSessionBytes || header.Seq >= MaxSessionEvents {
		return refuse(ErrTooLarge, "a session holds at most %d MiB and %d events; open a new one", MaxSessionBytes>>20, MaxSessionEvents)
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	at := l.nextTime()
	err = s.store.Write(ctx, header.ID, func(tx *store.Tx) error {
		if err := tx.AddEvent(store.Event{SessionID: header.ID, Seq: header.Seq + 1, Payload: string(payload)}, at); err != nil || also == nil {
			return err
		}
		return also(tx)
	})
	if err == nil {
		header.Seq, header.Bytes, header.ActiveAt = header.Seq+1, header.Bytes+int64(len(payload)), at
		l.apply(e)
	}
	return err
}

// nextTime keeps a session's records in order when the replicas' clocks disagree.
func (l *live) nextTime() time.Time {
	if at := now(); at.After(l.standing.Session.ActiveAt) {
		return at
	}
	return l.standing.Session.ActiveAt.Add(time.Microsecond)
}
