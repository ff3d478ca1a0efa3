package store

import (
	"context"
	"fmt"
	"time"

	"github.com/go-json-experiment/json"
)

const maxProblems = 100

// Verification is what Verify found.
type Verification struct {
	Records int64
	// Lanes can be kept elsewhere, as the anchors of a later Verify.
	Lanes    []Lane
	Problems []string
}

// Verify walks every chain, and reports each record that was edited, removed or
// added. Someone who can write to the database can also hash a whole chain
// again; anchors from an earlier Verify show that.
func (s *Store) Verify(ctx context.Context, anchors []Lane) (Verification, error) {
	v := verifier{erased: map[string]bool{}, anchors: map[[2]int64]string{}}
	for _, anchor := range anchors {
		v.anchors[[2]int64{anchor.Lane, anchor.Seq}] = anchor.Hash
	}
	err := s.snapshot(ctx, func(q querier) (err error) {
		if v.Lanes, err = laneTable.all(ctx, q, "ORDER BY lane"); err != nil {
			return err
		}
		if err := recordTable.each(ctx, q, v.excuse, "WHERE kind IN ($1, $2)", KindErased, KindPruned); err != nil {
			return err
		}
		v.reached = map[int64]*link{}
		for _, l := range v.Lanes {
			v.reached[l.Lane] = &link{l.BaseSeq, l.BaseHash}
		}
		return recordTable.each(ctx, q, v.follow, "ORDER BY lane, seq")
	})
	v.checkEnds(anchors)
	return v.Verification, err
}

type link struct {
	seq  int64
	hash string
}

type verifier struct {
	Verification
	anchors map[[2]int64]string // by lane and seq
	reached map[int64]*link     // by lane
	// What the log itself says was erased or pruned.
	erased       map[string]bool
	bases        Position
	prunedBefore time.Time
}

func (v *verifier) problem(format string, args ...any) {
	if len(v.Problems) < maxProblems {
		v.Problems = append(v.Problems, fmt.Sprintf(format, args...))
	} else if len(v.Problems) == maxProblems {
		v.Problems = append(v.Problems, "there are more problems than these")
	}
}

func (v *verifier) excuse(r *Record) error {
	var p pruning
	if r.Kind == KindErased {
		v.erased[r.SessionID] = true
	} else if json.Unmarshal([]byte(r.Facts), &p) == nil { // if not, its hash will tell
		for lane, base := range p.Bases {
			v.bases[lane] = max(v.bases[lane], base)
		}
		if p.Before.After(v.prunedBefore) {
			v.prunedBefore = p.Before
		}
	}
	return nil
}

func (v *verifier) follow(r *Record) error {
	v.Records++
	last, ok := v.reached[r.Lane]
	if !ok {
		v.problem("record %s is in lane %d, which does not exist", r.ID, r.Lane)
		return nil
	}
	anchor, anchored := v.anchors[[2]int64{r.Lane, r.Seq}]
	switch {
	case r.Seq <= last.seq:
		v.problem("record %s was added before the start of lane %d", r.ID, r.Lane)
		return nil
	case r.Seq > last.seq+1:
		v.problem("lane %d lacks records %d to %d, just before %s", r.Lane, last.seq+1, r.Seq-1, r.ID)
	case r.Hash != r.chainHash(last.hash), !r.Erased() && r.ContentHash != r.contentHash():
		v.problem("record %s was edited", r.ID)
	case r.Erased() && !v.erased[r.SessionID] && !r.At.Before(v.prunedBefore):
		v.problem("record %s was blanked, but its session was never erased", r.ID)
	case anchored && anchor != r.Hash:
		v.problem("lane %d was rewritten at or before %s", r.Lane, r.ID)
	}
	*last = link{r.Seq, r.Hash}
	return nil
}

func (v *verifier) checkEnds(anchors []Lane) {
	if len(v.Lanes) != laneCount {
		v.problem("there are %d lanes, not %d", len(v.Lanes), laneCount)
	}
	for _, l := range v.Lanes {
		if last := v.reached[l.Lane]; last != nil && *last != (link{l.Seq, l.Hash}) {
			v.problem("lane %d ends at record %d, but not as it was written up to record %d", l.Lane, last.seq, l.Seq)
		}
		if l.Lane < 0 || l.Lane >= laneCount || l.BaseSeq > v.bases[l.Lane] {
			v.problem("lane %d lacks its first %d records, and retention did not remove them", l.Lane, l.BaseSeq)
		}
	}
	for _, anchor := range anchors {
		if last := v.reached[anchor.Lane]; last == nil || last.seq < anchor.Seq {
			v.problem("lane %d once reached record %d, and is now shorter", anchor.Lane, anchor.Seq)
		}
	}
}
