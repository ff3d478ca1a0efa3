package service

import (
	"context"
	"time"

	"sluice/internal/policy"
	"sluice/internal/session"
	"sluice/internal/store"
)

// followUp answers a call that was held before, from its approval. It declines if
// the approval no longer speaks for the call, which is then judged afresh.
func (s *Service) followUp(ctx context.Context, l *live, call session.Call, approvalID string, started time.Time) (d Decision, answered bool, err error) {
	a, err := s.current(ctx, approvalID)
	if err != nil {
		return d, false, err
	}
	approval, err := readApproval(a)
	if err != nil {
		return d, false, err
	}
	first := approval.Decision
	stale := a.Status == store.Approved && now().After(a.SettledAt.Add(a.ExpiresAt.Sub(a.CreatedAt)))
	// The user may have withdrawn the request since, or have made it after all.
	if stale || first.GoalHash != l.judge.GoalHash() {
		return d, false, nil
	}

	call.ID = first.ID
	d = s.newDecision(l, call, l.judge.Reconsider(call, first.Decision), started)
	d.Repeats = first.ID
	d.settle(a)
	// A pending approval is still to be answered, and a rejection stands for as long as the goal does.
	finished := d.Verdict == policy.Allow || a.Status == store.Approved || a.Status == store.Expired
	e := event{Kind: answerEvent, DecisionID: first.ID, Verdict: d.Verdict, CallHash: either(finished, s.callHash(call), "")}
	return d, true, s.commit(ctx, l, e, func(tx *store.Tx) error {
		if tx.Audit(d.record()); finished {
			return tx.UseApproval(a.ID)
		}
		return nil
	})
}

// grant finds an approval that covers a target for the rest of the session.
func (s *Service) grant(ctx context.Context, l *live, targetHash string) (store.Approval, error) {
	if !l.targets[targetHash] {
		return store.Approval{}, ErrNotFound
	}
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	return s.store.Grant(ctx, l.standing.Session.ID, targetHash)
}
