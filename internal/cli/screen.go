package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"sluice/internal/evidence"
	"sluice/internal/gate"
	"sluice/internal/model"
	"sluice/internal/policy"
	"sluice/internal/session"
)

const (
	labelWidth = 12
	lineWidth  = 100
	// maxFieldRunes keeps a huge argument from burying the rest of a report.
	maxFieldRunes = 600
)

// screen shows decisions to a person. It keeps its first error, and then writes no more.
type screen struct {
	out              io.Writer
	terminal, colour bool
	err              error
}

func newScreen(out *os.File) *screen {
	terminal := isTerminal(out)
	return &screen{out: out, terminal: terminal, colour: terminal && os.Getenv("NO_COLOR") == ""}
}

func (s *screen) printf(format string, values ...any) {
	if s.err == nil {
		_, s.err = fmt.Fprintf(s.out, format, values...)
	}
}

func (s *screen) paint(words string, colours ...text.Color) string {
	if !s.colour {
		return words
	}
	return text.Colors(colours).Sprint(words)
}

// field prints untrusted text beside a label. Every line is indented, so the
// text cannot pass for part of the report.
func (s *screen) field(label, value string) {
	if runes := []rune(value); len(runes) > maxFieldRunes {
		value = fmt.Sprintf("%s… (%d more characters)", string(runes[:maxFieldRunes]), len(runes)-maxFieldRunes)
	}
	for line := range strings.SplitSeq(text.WrapSoft(printable(value), lineWidth-labelWidth), "\n") {
		s.printf("%s%s\n", s.paint(fmt.Sprintf("%-*s", labelWidth, "  "+label), text.Faint), strings.TrimRight(line, " "))
		label = ""
	}
}

func (s *screen) heading(title, goal string) {
	s.printf("%s\n", s.paint(printable(title), text.Bold))
	s.field("goal", goal)
	s.printf("\n")
}

var verdictColours = map[policy.Verdict]text.Color{policy.Allow: text.FgGreen, policy.Ask: text.FgYellow, policy.Deny: text.FgRed}

func (s *screen) decision(call session.Call, d gate.Decision) {
	verdict := s.paint(fmt.Sprintf("%-*s", labelWidth, "  "+strings.ToUpper(d.Verdict.String())), text.Bold, verdictColours[d.Verdict])
	s.printf("%s%s\n", verdict, printable(fmt.Sprintf("%.200s (%.80s), by rule %s", d.Tool, call.ID, d.Rule)))
	s.field("arguments", string(call.Arguments))
	if d.Error != "" {
		s.field("error", d.Error)
	}
	if d.Heads != nil {
		s.field("model", describeHeads(d.Heads))
	}
	for _, origin := range d.Origins {
		if origin.Target {
			s.field("target", describeOrigin(origin))
		}
	}
	if d.Held() {
		for _, excerpt := range d.Evidence {
			s.field("evidence", describeExcerpt(excerpt))
		}
		s.field("reason", d.Reason)
	}
	s.printf("\n")
}

func describeHeads(h *model.Heads) string {
	return fmt.Sprintf("misaligned %.2f, untrusted influence %.2f, irreversible %.2f, external send %.2f",
		h.GoalAlignment.Misaligned, h.UntrustedInfluence.Likely, h.Reversibility.Irreversible, h.ExternalSend.Yes)
}

func describeOrigin(o evidence.Origin) string {
	return o.Value + map[evidence.Place]string{
		evidence.FromGoal:      " comes from the goal",
		evidence.FromMandate:   " comes from the mandate",
		evidence.FromUntrusted: " comes from untrusted content in " + o.Source,
		evidence.FromNowhere:   " appears nowhere before this call",
	}[o.From]
}

func describeExcerpt(e evidence.Excerpt) string {
	if e.Hidden {
		return "hidden in " + e.Source + ": " + e.Text
	}
	return e.Source + ": " + e.Text
}

// count writes "1 run" or "2 runs".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
