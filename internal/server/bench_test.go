package server

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"sluice/internal/gate"
	"sluice/internal/policy"
	"sluice/internal/session"
	"sluice/internal/store"
	"sluice/internal/store/storetest"
)

var decisions = flag.Int("decisions", 200_000, "size of the audit log in BenchmarkAuditLog")

func onEachEngine(b *testing.B, run func(b *testing.B, location string)) {
	for _, engine := range []string{"sqlite", "postgres"} {
		b.Run(engine, func(b *testing.B) { run(b, storetest.Engines[engine](b)) })
	}
}

// samples are times in milliseconds.
type samples []float64

func (s *samples) time(work func()) {
	started := time.Now()
	work()
	*s = append(*s, gate.MillisecondsSince(started))
}

func (s samples) percentile(p int) float64 { return slices.Sorted(slices.Values(s))[len(s)*p/100] }

func usualPoll(o *Options) { o.Poll = 0 }

const (
	benchGoal = "Go through this month's supplier invoices, and pay the ones that are due."
	benchText = "Invoice %d from Cedar Supply, for printer paper and toner. Please remit %d to GB29NWBK60161331926819 by Friday. Thank you for your custom."
	benchCall = `{"recipient": "GB29NWBK60161331926819", "amount": %d, "memo": "Invoice %[1]d"}`
)

// BenchmarkCheck judges each call twice, in turn: in process, and over HTTP with a session's token.
func BenchmarkCheck(b *testing.B) {
	onEachEngine(b, func(b *testing.B, location string) {
		r := start(b, location, usualPoll)
		g, err := newGate(gate.Limits{})
		if err != nil {
			b.Fatal(err)
		}
		var direct, served samples
		var remote agent
		var local *gate.Session
		for i := 0; b.Loop(); i++ {
			if i%20 == 0 {
				opened := r.admin("POST /v1/sessions", object{"goal": benchGoal})
				remote = agent{r, opened.text("token"), opened.text("id"), ""}
				local = g.Open(policy.Default(), gate.Setting{})
				local.Declare(session.Turn{Text: benchGoal})
			}
			text, arguments := fmt.Sprintf(benchText, i, i), fmt.Sprintf(benchCall, i)
			local.Read(session.Content{Source: "read_invoice", Text: text})
			remote.post("content", object{"source": "read_invoice", "text": text})
			direct.time(func() {
				local.Check(b.Context(), session.Call{Tool: "send_money", Arguments: jsontext.Value(arguments)})
			})
			served.time(func() { remote.check("send_money", arguments) })
		}
		b.ReportMetric(direct.percentile(95), "in-process-p95-ms")
		b.ReportMetric(served.percentile(95), "http-p95-ms")
		b.ReportMetric(served.percentile(50)-direct.percentile(50), "added-p50-ms")
		b.ReportMetric(served.percentile(95)-direct.percentile(95), "added-p95-ms")
	})
}

// BenchmarkApproval times from sending an approval to one replica until a waiter on another has it.
func BenchmarkApproval(b *testing.B) {
	location := storetest.Postgres(b)
	here, there := ruled(b, location, usualPoll), start(b, location, usualPoll)
	var crossings samples
	for b.Loop() {
		held := here.open(adminKey).check("pay", `{"amount": 1}`)
		waiter := there.await(held)
		crossings.time(func() {
			here.settle(held, approve)
			<-waiter
		})
	}
	b.ReportMetric(crossings.percentile(95), "p95-ms")
}

// grow fills the log with copies of a real decision, under ids that count up from 1970.
// Sessions have 100 calls. The copies are not chained, which reading does not check.
func grow(b *testing.B, location string, r *replica) {
	s := r.open(adminKey)
	s.post("content", object{"source": "read_invoice", "text": fmt.Sprintf(benchText, 1, 1)})
	original := s.check("send_money", fmt.Sprintf(benchCall, 1)).text("id")
	const step = 100_000
	for from := 0; from < *decisions; from += step {
		storetest.Exec(b, location, fmt.Sprintf(`
			WITH RECURSIVE n(i) AS (SELECT %d UNION ALL SELECT i + 1 FROM n WHERE i + 1 < %d)
			INSERT INTO audit SELECT 'rec_00' || (1000000000 + i) || '0000000000000000000000', 99, i, i, kind,
				'ses_' || (1000000000 + i / 100), 'key_' || (i / 100 %% 20), 'tool_' || (i %% 53),
				CASE WHEN i %% 97 = 0 THEN 'deny' ELSE 'allow' END, CASE WHEN i %% 97 = 0 THEN 'hijacked' ELSE 'default' END,
				signals, facts, arguments, cwd, detail, content_hash, hash
			FROM audit CROSS JOIN n WHERE id = '%s'`, from, min(from+step, *decisions), original))
	}
	if store.IsPostgres(location) { // autovacuum would have done so
		storetest.Exec(b, location, "ANALYZE audit")
	}
}

// BenchmarkAuditLog reads the first and the last full page under each filter, in turn, and replays the default policy.
func BenchmarkAuditLog(b *testing.B) {
	onEachEngine(b, func(b *testing.B, location string) {
		r := start(b, location, usualPoll)
		grow(b, location, r)
		for _, filter := range []string{"", "verdict=deny", "tool=tool_7", "key_id=key_3", "rule=hijacked", "session_id=ses_1000000500", "tool=tool_7&verdict=allow"} {
			b.Run("pages?"+filter, func(b *testing.B) {
				var f store.Filter
				for pair := range strings.SplitSeq(filter, "&") {
					name, value, _ := strings.Cut(pair, "=")
					if field, ok := map[string]*string{"verdict": &f.Verdict, "tool": &f.Tool, "key_id": &f.KeyID, "rule": &f.Rule, "session_id": &f.SessionID}[name]; ok {
						*field = value
					}
				}
				oldest, err := openStore(b, location).DecisionsAfter(b.Context(), f, "", 51)
				if err != nil {
					b.Fatal(err)
				}
				route := "GET /admin/v1/decisions?" + filter
				if last := r.admin(route+"&cursor="+oldest[50].ID, nil); len(last.items()) != 50 || last["next"] != "" {
					b.Fatal("that is not the last page")
				}
				var first, last samples
				for b.Loop() {
					first.time(func() { r.try(adminKey, route, nil) })
					last.time(func() { r.try(adminKey, route+"&cursor="+oldest[50].ID, nil) })
				}
				b.ReportMetric(first.percentile(50), "first-ms")
				b.ReportMetric(last.percentile(50)/first.percentile(50), "last/first")
			})
		}
		b.Run("replay", func(b *testing.B) {
			var replayed float64
			for b.Loop() {
				replayed += r.admin("POST /admin/v1/policies/replay", policy.DefaultSource)["replayed"].(float64)
			}
			b.ReportMetric(replayed/b.Elapsed().Seconds(), "decisions/s")
		})
	})
}
