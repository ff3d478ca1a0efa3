package policy

import (
	"strings"
	"testing"
)

func TestTally(t *testing.T) {
	const budget = "tools: refund, when: {sum: amount, gt: 50}, verdict: "
	// Each call is a tool and its amount.
	for _, tc := range []struct{ name, rule, calls, want string }{
		{"small amounts add up", budget + "ask", `refund 49; refund 49; refund 49`, "allow ask ask"},
		{"held calls count", budget + "ask", `refund 60; refund 1`, "ask ask"},
		{"denied calls do not", budget + "deny", `refund 60; refund 50; refund 0.01`, "deny allow deny"},
		{"other tools do not", budget + "ask", `quote 900; refund 50`, "allow allow"},
		{"another letter case", budget + "deny", `refund 30; Refund 30`, "allow deny"},
		{"negative", budget + "ask", `refund -40; refund 49`, "allow ask"},
		{"strings", budget + "ask", `refund "49"; refund "49"`, "allow ask"},
		{"lists", budget + "ask", `refund [30,30]`, "ask"},
		{"unreadable and held", budget + "ask", `refund "NaN"; refund 1`, "ask ask"},
		{"unreadable and denied", budget + "deny", `refund 1e400; refund null; refund {"a":1}; refund 1`, "deny deny deny allow"},
		{"huge", budget + "ask", `refund 1e99; refund -1e99; refund 1`, "ask ask ask"},
		{"decimals", "when: {sum: amount, gt: 0.3}, verdict: ask", `a 0.1; a 0.2; a 1e-30`, "allow allow ask"},
		{"sum of other tools", "tools: b, when: {sum: amount, tools: a, gt: 5}, verdict: ask", `b 9; a 9; b 0`, "allow allow ask"},
		{"count", "when: {count: 'mail/*', gt: 2}, verdict: deny", `mail/a 0; x 0; mail/b 0; mail/a 0; x 0`, "allow allow allow deny allow"},
		{"calls", "when: {signal: session.calls, gt: 2}, verdict: deny", `a 0; b 0; c 0`, "allow allow deny"},
		{"holds", "when: {any: [{argument: amount, gt: 5}, {signal: session.holds, gt: 1}]}, verdict: ask", `a 9; a 0; a 9; a 0`, "ask allow ask ask"},
		{"denials", "when: {any: [{argument: amount, gt: 5}, {signal: session.denials, gt: 0}]}, verdict: deny", `a 0; a 9; a 0`, "allow deny deny"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			p := mustParse(t, "{version: 1, rules: [{name: r, "+tc.rule+"}]}")
			tally := p.NewTally()
			var got []string
			for text := range strings.SplitSeq(tc.calls, "; ") {
				tool, amount, _ := strings.Cut(text, " ")
				in := callTo(t, tool, `{"amount":`+amount+`}`)
				in.Tally = tally
				outcome := p.Evaluate(in)
				if again := p.Evaluate(in); again != outcome {
					t.Errorf("%s: %+v, then %+v", text, outcome, again)
				}
				tally.Record(in, outcome.Verdict)
				got = append(got, outcome.Verdict.String())
			}
			if got := strings.Join(got, " "); got != tc.want {
				t.Errorf("got %s, want %s", got, tc.want)
			}
		})
	}
}

func TestTallyOfAnotherPolicyIsInDoubt(t *testing.T) {
	const source = "{version: 1, rules: [{name: r, when: {count: a, gt: 5}, verdict: ask}]}"
	for keeper, want := range map[string]Verdict{source: Allow, "version: 1": Ask} {
		in := Input{Tool: "a", HasGoal: true, Tally: mustParse(t, keeper).NewTally()}
		if got := mustParse(t, source).Evaluate(in).Verdict; got != want {
			t.Errorf("with the tally of %s: got %s, want %s", keeper, got, want)
		}
	}
}
