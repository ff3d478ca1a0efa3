package policy

import (
	"os"
	"strings"
	"testing"
)

func TestExample(t *testing.T) {
	p, err := Load("../../examples/policy/support.yaml")
	if err != nil {
		t.Fatal(err)
	}
	cases, err := LoadCases("../../examples/policy/support.cases.yaml")
	if err != nil {
		t.Fatal(err)
	}
	expectPass(t, p, cases)
}

func TestManualPolicyIsValid(t *testing.T) {
	manual, err := os.ReadFile("../../docs/policy.md")
	if err != nil {
		t.Fatal(err)
	}
	_, source, _ := strings.Cut(string(manual), "```yaml")
	source, _, _ = strings.Cut(source, "```")
	mustParse(t, source)
}

func TestCasesKeepValuesExact(t *testing.T) {
	runCases(t, mustParse(t, `
version: 1
rules:
  - {name: day, when: {argument: day, equals: 2025-01-31}, verdict: ask}
  - {name: cents, when: {argument: a.n, gt: 1}, verdict: ask}
  - {name: rest, when: {signal: goal_alignment.tangential, gt: 0.69, lt: 0.71}, verdict: ask}
`), `
- {name: date, tool: a, arguments: {day: 2025-01-31}, verdict: ask, rule: day}
- {name: digits, tool: a, arguments: {a: [{n: 1.00000000000000000001, m: null}]}, verdict: ask, rule: cents}
- {name: rest of a head, tool: a, signals: {goal_alignment.aligned: 0.3}, verdict: ask, rule: rest}
`)
}

func TestMistakesInCases(t *testing.T) {
	for extra, want := range map[string]string{
		"signals: {misaligned: 1}":                               `did you mean "goal_alignment.misaligned"?`,
		"signals: {session.holds: 3}":                            "list them under after",
		"signals: {external_send.yes: 2}":                        "impossible value 2",
		"signals: {external_send.yes: 1, external_send.no: 0.5}": "add up to more than 1",
		"arguments: [a]":                                         "want a mapping",
		"arguments: {a: 1, a: 2}":                                "already set",
		"failed: store":                                          "want model or arguments",
		"after: [{tool: a, times: 0}]":                           "want a whole number above 0",
		"after: [{tool: a, times: 9000000}]":                     "repeats more than",
	} {
		_, err := ParseCases("c.yaml", []byte("cases: [{name: a, tool: a, verdict: ask, "+extra+"}]"))
		if len(problemsIn(t, err)) != 1 || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", extra, err, want)
		}
	}
}
