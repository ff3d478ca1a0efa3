package service

import (
	"context"
	"strings"

	"github.com/go-json-experiment/json"

	"sluice/internal/session"
	"sluice/internal/store"
)

// Opened is a new session. Its token is all that the agent needs, and is shown only this once.
type Opened struct {
	ID       string `json:"id"`
	Token    string `json:"token"`
	GoalHash string `json:"goal_hash" doc:"Empty until a goal is declared."`
	Shadow   bool   `json:"shadow,omitempty" doc:"This session's verdicts are recorded but NOT enforced."`
}

// Open starts a session. Its mandate follows the key's, and never replaces it.
func (s *Service) Open(ctx context.Context, by Caller, goal, mandate, cwd string) (Opened, error) {
	at := now()
	header := store.Session{
		ID: store.NewID(store.SessionPrefix, at), KeyID: by.Key.ID, CreatedAt: at, ActiveAt: at,
		Mandate: strings.TrimSpace(by.Key.Mandate + "\n" + s.redactor.Text(mandate, nil)), Cwd: s.redactor.Text(cwd, nil),
	}
	opened := Opened{ID: header.ID, Shadow: by.Key.Shadow}
	opened.Token, header.TokenHash = newSecret(tokenPrefix)
	turn := session.Turn{Text: s.redactor.Text(goal, nil)}
	if !turn.Blank() {
		opened.GoalHash = turn.Chain("")
	}
	payload, err := json.Marshal(event{Kind: goalEvent, Text: turn.Text})
	if err != nil {
		return Opened{}, err
	}
	err = s.store.Write(ctx, header.ID, func(tx *store.Tx) error {
		tx.Audit(goalRecord("session.opened", by, header.ID, turn, opened.GoalHash))
		if err := tx.AddSession(header); err != nil || turn.Blank() {
			return err
		}
		return tx.AddEvent(store.Event{SessionID: header.ID, Seq: 1, Payload: string(payload)}, at)
	})
	return opened, err
}

// goalRecord keeps the words behind a goal's hash for as long as the decisions that carry it.
func goalRecord(kind string, by Caller, sessionID string, turn session.Turn, goalHash string) store.Record {
	r := action(kind, by, sessionID, facts{"goal_hash": goalHash})
	r.Detail = encode(newDetail(detail{Goal: turn.Text, Proposal: turn.Proposal}))
	return r
}

// change runs a change to a session, in its turn and on its latest state.
func (s *Service) change(ctx context.Context, by Caller, id string, change func(*live) error) error {
	l, release, err := s.hold(ctx, id)
	if err != nil {
		return err
	}
	defer release()
	return s.upToDate(ctx, by, id, l, func() error { return change(l) })
}

// Declare appends a turn of the user's to the goal, and returns the goal's new hash.
func (s *Service) Declare(ctx context.Context, by Caller, id string, turn session.Turn) (goalHash string, err error) {
	if turn.Blank() {
		return "", refuse(ErrInvalid, "the goal is blank")
	}
	err = s.change(ctx, by, id, func(l *live) error {
		redacted := session.Turn{Text: s.redactor.Text(turn.Text, &l.known), Proposal: s.redactor.Text(turn.Proposal, &l.known)}
		goalHash = redacted.Chain(l.judge.GoalHash())
		return s.commit(ctx, l, event{Kind: goalEvent, Text: redacted.Text, Proposal: redacted.Proposal}, func(tx *store.Tx) error {
			tx.Audit(goalRecord("goal.declared", by, id, redacted, goalHash))
			return nil
		})
	})
	return goalHash, err
}

// Read adds untrusted content that the agent has seen.
func (s *Service) Read(ctx context.Context, by Caller, id string, content session.Content) error {
	return s.change(ctx, by, id, func(l *live) error {
		return s.commit(ctx, l, event{Kind: contentEvent, Name: s.redactor.Text(content.Source, &l.known), Text: s.redactor.Text(content.Text, &l.known)}, nil)
	})
}

// Sessions lists the sessions that have not expired, of one key if keyID is set.
func (s *Service) Sessions(ctx context.Context, keyID string, page store.Page) ([]store.Session, error) {
	return s.store.Sessions(ctx, keyID, page)
}

// Erase removes a session, even an expired one, and blanks its content in the audit log.
func (s *Service) Erase(ctx context.Context, by Caller, id string) error {
	defer s.sessions.Invalidate(id)
	return named(s.store.Write(ctx, id, func(tx *store.Tx) error { return tx.EraseSession(id, action("", by, id, nil)) }), "session")
}
