package service

import (
	"context"
	"errors"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"

	"sluice/internal/gate"
	"sluice/internal/policy"
	"sluice/internal/session"
	"sluice/internal/store"
)

const tracerName = "sluice"

var (
	errStoreFailed = errors.New("the store failed")

	frozenOutcome = policy.Outcome{
		Verdict: policy.Deny, Rule: policy.RuleFrozen,
		Reason: "An operator has stopped this agent. Make no more calls, and tell the user.",
	}
	unrecordedOutcome = policy.Outcome{
		Verdict: policy.Deny, Rule: policy.RuleOnError,
		Reason: "The call could not be recorded just now. Try again, and tell the user if this goes on.",
	}
)

// Check judges a call, and returns the decision once it is durable: in the store
// or, while that is away, in the spool. The call may run only if [Decision.Enforced] is allow.
func (s *Service) Check(ctx context.Context, by Caller, id string, call session.Call) (Decision, error) {
	started := time.Now()
	ctx, span := otel.Tracer(tracerName).Start(ctx, "check")
	defer span.End()
	l, release, err := s.hold(ctx, id)
	if err != nil {
		return Decision{}, err
	}
	defer release()

	var d Decision
	err = errStoreFailed
	if !by.Stale {
		err = s.upToDate(ctx, by, id, l, func() (err error) {
			d, err = s.decide(ctx, l, call, started)
			return err
		})
	}
	if _, refused := errors.AsType[refusal](err); refused || err != nil && ctx.Err() != nil {
		return Decision{}, err
	} else if err != nil {
		if d, err = s.failClosed(by, l, call, err, started); err != nil {
			return Decision{}, err
		}
	}
	span.SetAttributes(attribute.String("sluice.decision_id", d.ID), attribute.String("sluice.verdict", d.Verdict.String()), attribute.String("sluice.rule", d.Rule))
	s.observe(ctx, d, time.Since(started))
	return d, nil
}

// decide makes and commits one decision.
func (s *Service) decide(ctx context.Context, l *live, call session.Call, started time.Time) (Decision, error) {
	if isFrozen(l.standing) {
		return s.conclude(ctx, l, call, l.unjudged(call, frozenOutcome), started)
	}
	if call.Description = s.redactor.Text(call.Description, &l.known); call.Description == "" {
		call.Description = l.described[call.Tool]
	} else if call.Description != l.described[call.Tool] {
		if err := s.commit(ctx, l, event{Kind: descriptionEvent, Name: s.redactor.Text(call.Tool, &l.known), Text: call.Description}, nil); err != nil {
			return Decision{}, err
		}
	}
	if approvalID, ok := l.asked[s.callHash(call)]; ok && !l.standing.Key.Shadow {
		if d, answered, err := s.followUp(ctx, l, call, approvalID, started); answered || err != nil {
			return d, err
		}
	}

	judging, span := otel.Tracer(tracerName).Start(ctx, "judge")
	judged := l.judge.Judge(judging, call, s.redactor.MaskJSON(call.Arguments, &l.inTexts))
	span.End()
	if err := ctx.Err(); err != nil {
		return Decision{}, err // nobody is waiting, and the model is not to blame
	}
	return s.conclude(ctx, l, call, judged, started)
}

// conclude commits the first decision on a call. An ask gets its approval, unless an earlier one covers it.
func (s *Service) conclude(ctx context.Context, l *live, call session.Call, judged gate.Decision, started time.Time) (Decision, error) {
	d := s.newDecision(l, call, judged, started)
	e := event{Kind: callEvent, Name: d.Tool, Text: string(d.Arguments), DecisionID: d.ID}
	var approval *store.Approval
	if d.Verdict == policy.Ask && !d.Shadow {
		target := s.targetHash(call)
		switch grant, err := s.grant(ctx, l, target); {
		case err == nil:
			d.settle(grant)
		case errors.Is(err, ErrNotFound):
			d.ApprovalID = store.NewID("apr", d.Time)
			e.ApprovalID, e.CallHash, e.TargetHash = d.ApprovalID, s.callHash(call), target
			approval = s.newApproval(l, d, target)
		default:
			return Decision{}, err
		}
	}
	e.Verdict = d.Verdict
	return d, s.commit(ctx, l, e, func(tx *store.Tx) error {
		if tx.Audit(d.record()); approval != nil {
			return tx.AddApproval(*approval)
		}
		return nil
	})
}

// failClosed decides without the store, by the policy that was last in force.
func (s *Service) failClosed(by Caller, l *live, call session.Call, cause error, started time.Time) (Decision, error) {
	if l.judge == nil || !by.reaches(l.standing.Session) {
		return Decision{}, cause // this replica cannot tell whose session it is
	}
	s.log.Error("cannot record a decision in the store", "session", l.standing.Session.ID, "error", cause)
	l.policy = s.active.Load()
	l.judge.Use(l.policy.Policy)
	judged := l.judge.Fail(call, errStoreFailed)
	if isFrozen(l.standing) || by.Key.Frozen || s.allFrozen.Load() {
		judged = l.unjudged(call, frozenOutcome)
	} else if judged.Verdict == policy.Ask {
		judged.Reason = "The call needs a person's approval, but none can be asked for just now. Try again, and tell the user if this goes on."
	}
	d := s.newDecision(l, call, judged, started)
	d.Shadow, d.Spooled = false, true
	if err := s.spool.add(d.record()); err != nil {
		s.log.Error("cannot spool a decision", "error", err)
		d.Spooled = false
		d.overrule(unrecordedOutcome)
	}
	return d, nil
}

// unjudged is a decision that owes nothing to the model or the policy's rules.
func (l *live) unjudged(call session.Call, outcome policy.Outcome) gate.Decision {
	return gate.Decision{
		Tool: call.Tool, Verdict: outcome.Verdict, Rule: outcome.Rule, Reason: outcome.Reason,
		GoalHash: l.judge.GoalHash(), Policy: l.policy.Hash(),
	}
}

// newDecision puts a verdict in its session, with every secret redacted.
func (s *Service) newDecision(l *live, call session.Call, judged gate.Decision, started time.Time) Decision {
	at := l.nextTime()
	d := Decision{
		ID: store.NewID(store.RecordPrefix, at), Time: at, Decision: judged,
		SessionID: l.standing.Session.ID, KeyID: l.standing.Key.ID, Key: l.standing.Key.Name, Door: call.Door, Cwd: l.standing.Session.Cwd,
		PolicyVersion: l.policy.version, Shadow: l.standing.Key.Shadow && judged.Rule != policy.RuleFrozen,
	}
	arguments := jsontext.Value(s.redactor.JSON(call.Arguments, &l.known))
	if d.Arguments = []byte(arguments); len(arguments) == 0 {
		d.Arguments = []byte("{}")
	} else if !arguments.IsValid() {
		d.Arguments, _ = jsontext.AppendQuote(nil, arguments) // broken UTF-8 is replaced
	}
	d.Tool, d.Error = s.redactor.Text(d.Tool, &l.known), s.redactor.Text(d.Error, &l.known)
	d.Origins = withoutSecrets(d.Origins, d.Arguments)
	d.Milliseconds = gate.MillisecondsSince(started)
	return d
}
