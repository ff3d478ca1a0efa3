package api

import (
	"context"
	"time"

	"sluice/internal/service"
	"sluice/internal/store"
)

// Range selects whole stretches of sessions, so that their running totals stay right.
type Range struct {
	SessionID string    `query:"session_id"`
	KeyID     string    `query:"key_id"`
	Since     time.Time `query:"since"`
	Until     time.Time `query:"until"`
}

func (r Range) filter() store.Filter {
	return store.Filter{SessionID: r.SessionID, KeyID: r.KeyID, Since: r.Since, Until: r.Until}
}

// DecisionFilter selects decisions.
type DecisionFilter struct {
	Range
	Tool    string `query:"tool"`
	Verdict string `query:"verdict" enum:"allow,ask,deny"`
	Rule    string `query:"rule"`
}

func (d DecisionFilter) filter(kind string) store.Filter {
	f := d.Range.filter()
	f.Kind, f.Tool, f.Verdict, f.Rule = kind, d.Tool, d.Verdict, d.Rule
	return f
}

// EntryFilter selects records of any kind.
type EntryFilter struct {
	DecisionFilter
	Kind string `query:"kind" example:"approval.approved"`
}

func (s *server) auditRoutes() {
	handle(s, operation("GET /admin/v1/decisions", "list-decisions", admins, "List decisions"),
		func(ctx context.Context, _ service.Caller, in *struct {
			Paging
			DecisionFilter
		}) (List[*service.Decision], error) {
			entries, err := s.service.Entries(ctx, in.filter(store.KindDecision), in.page())
			if err != nil {
				return List[*service.Decision]{}, err
			}
			decisions := make([]*service.Decision, len(entries))
			for i, entry := range entries {
				decisions[i] = entry.Decision
			}
			return list(in.Paging, decisions, func(d *service.Decision) string { return d.ID }), nil
		})
	handle(s, operation("GET /admin/v1/decisions/{id}", "get-decision", admins, "Read one decision"),
		func(ctx context.Context, _ service.Caller, in *ByID) (service.Decision, error) {
			return s.service.Decision(ctx, in.ID)
		})
	handle(s, operation("GET /admin/v1/audit", "list-audit", admins, "List decisions and everything else that was done"),
		func(ctx context.Context, _ service.Caller, in *struct {
			Paging
			EntryFilter
		}) (List[service.Entry], error) {
			entries, err := s.service.Entries(ctx, in.filter(in.Kind), in.page())
			return list(in.Paging, entries, func(e service.Entry) string { return e.ID }), err
		})
}
