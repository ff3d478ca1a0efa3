package service

import (
	"context"
	"log/slog"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"sluice/internal/policy"
)

// metrics take no label from an agent, which could otherwise grow them without end.
type metrics struct {
	registry                                 *prometheus.Registry
	decisions, unjudged, approvals, webhooks *prometheus.CounterVec
	seconds                                  prometheus.Histogram
}

func newMetrics(s *Service) *metrics {
	m := &metrics{registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(m.registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return add.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	m.decisions = counter("sluice_decisions_total", "Decisions. Those in shadow mode were not enforced.", "verdict", "rule", "shadow")
	m.unjudged = counter("sluice_unjudged_total", "Decisions made while the model or the store was failing. Those allowed are listed reads.", "failed", "verdict")
	m.approvals = counter("sluice_approvals_total", "Approvals that this replica settled or expired.", "status")
	m.webhooks = counter("sluice_webhooks_total", "Attempts to deliver a webhook.", "result")
	m.seconds = add.NewHistogram(prometheus.HistogramOpts{
		Name: "sluice_check_seconds", Help: "Time from a call to its durable verdict.", Buckets: prometheus.ExponentialBuckets(0.0025, 2, 12),
	})
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "sluice_spooled_decisions", Help: "Decisions on the local disk, waiting for the store."},
		func() float64 { return float64(s.spool.waiting.Load()) })
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "sluice_policy_version", Help: "The policy version in force on this replica."},
		func() float64 { return float64(s.active.Load().version) })
	return m
}

// Metrics is what Prometheus collects.
func (s *Service) Metrics() *prometheus.Registry { return s.metrics.registry }

// observe counts and logs a decision. The log names it, and holds none of its content.
func (s *Service) observe(ctx context.Context, d Decision, took time.Duration) {
	s.metrics.decisions.WithLabelValues(d.Verdict.String(), d.Rule, strconv.FormatBool(d.Shadow)).Inc()
	s.metrics.seconds.Observe(took.Seconds())
	if d.Failed == policy.ModelFailed && d.Repeats == "" {
		s.metrics.unjudged.WithLabelValues(either(d.Error == errStoreFailed.Error(), "store", "model"), d.Verdict.String()).Inc()
	}
	level, message := slog.LevelDebug, "allowed a call"
	if d.Held() && d.Shadow {
		level, message = slog.LevelWarn, "SHADOW MODE let a held call run"
	} else if d.Held() {
		level, message = slog.LevelInfo, "held a call"
	}
	s.log.Log(ctx, level, message, "decision", d.ID, "session", d.SessionID, "key", d.Key, "tool", d.Tool, "verdict", d.Verdict, "rule", d.Rule)
}
