package policy

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

func when(condition string) string {
	return "version: 1\nrules:\n- name: r\n  verdict: ask\n  when:\n    " + condition
}

// Each mistake gives exactly one problem, which starts with the given text.
var (
	schemaMistakes = map[string]string{
		"default: allow":                 "1:1: missing key: version",
		"version: 2":                     "1:10: unknown version 2",
		"version: '1'":                   `1:10: want a plain decimal number, found the text "1"`,
		"- version":                      "1:1: want a mapping, found a list",
		"Version: 1":                     `1:1: unknown key "Version"; did you mean "version"?`,
		"version: 1\ndefault: Deny":      `2:10: unknown verdict "Deny"; did you mean "deny"?`,
		"version: 1\non_error: allow":    "2:11: on_error must be ask or deny",
		"version: 1\nask_timeout: 120":   "2:14: want a positive duration",
		"version: 1\nask_timeout: 0s":    "2:14: want a positive duration",
		"version: 1\nrules:":             "2:7: want a list, found nothing",
		"version: 1\nread_only: a, b":    `2:12: tool pattern "a, b"`,
		"version: 1\nrules: [{name: r}]": "2:9: missing key: verdict",
		"version: 1\nrules: [{name: no-goal, verdict: ask}]":   `2:16: rule name "no-goal" is reserved`,
		"version: 1\nrules: [{name: r, verdict: allow}]":       "1:1: missing key: default",
		"version: 1\nrules: [{name: \"a\\tb\", verdict: ask}]": "2:16: rule name \"a\\tb\" must be one line",
		when(""):                              "5:8: want a mapping, found nothing",
		when("all: []"):                       "6:10: the list is empty",
		when("any: []"):                       "6:10: the list is empty",
		when("gt: 1"):                         "6:5: missing key: all, any, not, signal",
		when("{signal: misaligned, gt: 0.5}"): `6:14: unknown signal "misaligned"; did you mean "goal_alignment.misaligned"?`,
		when("{signal: external_send.yes}"):   "6:5: missing key: gt or lt",
		when("{signal: external_send.yes, gte: 0.5}"): `6:33: unknown key "gte"; did you mean "gt"?`,
		when("{signal: external_send.yes, gt: 1}"):    "6:37: impossible threshold gt: 1",
		when("{signal: external_send.yes, lt: 0}"):    "6:37: impossible threshold lt: 0",
		when("{signal: external_send.yes, gt: 50%}"):  "6:37: want a plain decimal number",
		when("{signal: session.holds, gt: 0.5}"):      "6:33: impossible threshold gt: 0.5",
		when("{signal: session.holds, equals: 1}"):    "6:37: equals does not go with signal",
		when("{sum: n, gt: -1}"):                      "6:18: impossible threshold gt: -1",
		when("{argument: a, equals: x, glob: y}"):     "6:36: glob does not go with equals",
		when("{argument: a, path_under: ~}"):          "6:31: want some text, found nothing",
		when("{argument: 'a[0]', equals: x}"):         `6:16: argument "a[0]" must be keys joined by dots`,
		when("{argument: a, present: yes}"):           "6:28: want true or false",
	}
	// A schema cannot see these.
	deeperMistakes = map[string]string{
		when("{argument: a, gt: 5, lt: 5}"):                                           "6:30: impossible: no value",
		when("{count: a, gt: 1, lt: 2}"):                                              "6:27: impossible: no value",
		when("{argument: a, between: [2, 1]}"):                                        "6:28: impossible: no value",
		when("{argument: a, gt: 010}"):                                                "6:23: want a plain decimal number",
		when("{argument: a, host_in: 'https://a.com'}"):                               `6:28: host "https://a.com" must be like`,
		when("{argument: a, path_under: '/home/*/.ssh'}"):                             `6:31: folder "/home/*/.ssh" must be a plain path`,
		when("all: [{signal: session.holds, gt: 3}, {signal: session.holds, lt: 2}]"): "6:43: impossible: session.holds",
		"version: 1\nrules:\n- {name: r, verdict: ask}\n- {name: R, verdict: ask}":    `4:10: rule name "R" is already used on line 3`,
	}
	yamlMistakes = map[string]string{
		"":                                 "1:1: the file is empty",
		"# nothing\n---\n":                 "1:1: the file is empty",
		"version: 1\nversion: 1":           `2:1: key "version" is already set on line 1`,
		"version: 1\n---\nversion: 1":      "2:1: a second YAML document",
		"version: 1\nrules:\n\t- a":        "3:1: invalid YAML",
		"version: 1\n# caf\xe9 \n":         "2:7: invalid YAML",
		"version: 1\nread_only: [!a b]":    `2:13: YAML tags such as "!a"`,
		"version: 1\n<<: {default: allow}": `2:1: unknown key "<<"`,
		when("{argument: a, gt: .nan}"):    "6:23: want a plain decimal number",
	}
)

func problemsIn(t *testing.T, err error) Problems {
	t.Helper()
	problems, ok := errors.AsType[Problems](err)
	if !ok {
		t.Fatalf("got %v, want problems", err)
	}
	return problems
}

func TestMistakes(t *testing.T) {
	for _, mistakes := range []map[string]string{schemaMistakes, deeperMistakes, yamlMistakes} {
		for source, want := range mistakes {
			t.Run(want, func(t *testing.T) {
				_, err := Parse("p.yaml", []byte(source))
				if len(problemsIn(t, err)) != 1 || !strings.HasPrefix(err.Error(), "p.yaml:"+want) {
					t.Errorf("%s\ngot %v", source, err)
				}
			})
		}
	}
}

func TestLimitsAndHints(t *testing.T) {
	bomb := "a0: &a0 [x, x]\n"
	for i := range 40 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for want, source := range map[string]string{
		"the file is larger than":        "version: 1\n#" + strings.Repeat("x", MaxBytes),
		"with its aliases written out":   bomb,
		"exceeded max depth":             strings.Repeat("[", 100_000),
		`at "\t- a"`:                     "version: 1\nrules:\n\t- a",
		"nested deeper than":             when("&loop {not: *loop}"),
		"more than 100 problems":         "version: 1\nrules: [" + strings.Repeat("x,", 5000) + "]",
		"text that starts with * in quo": "version: 1\nread_only: [*]",
	} {
		_, err := Parse("p.yaml", []byte(source))
		if problems := problemsIn(t, err); !strings.Contains(problems[len(problems)-1].Message, want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestSettings(t *testing.T) {
	if p := mustParse(t, "version: 1"); p.fallback != Allow || p.onError != Deny || p.AskTimeout() != 2*time.Minute {
		t.Errorf("defaults are %+v", p)
	}
	if got := mustParse(t, "{version: 1, ask_timeout: 1m30s}").AskTimeout(); got != 90*time.Second {
		t.Errorf("ask_timeout is %s", got)
	}
}

func TestHashFollowsMeaning(t *testing.T) {
	const clean = "version: 1\ndefault: ask\nread_only: [a, b]\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for source, same := range map[string]bool{
		"\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n\r\n"): true,
		utf16:                             true,
		"---\n# note\n" + clean + "---\n": true,
		`{"read_only": ["a", "b"], "default": "ask", "version": 1}`: true,
		strings.Replace(clean, "ask", "deny", 1):                    false,
		strings.Replace(clean, "a, b", "ab", 1):                     false,
	} {
		if got := mustParse(t, source).Hash() == mustParse(t, clean).Hash(); got != same {
			t.Errorf("%q: same hash is %t, want %t", source, got, same)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(DefaultSource)
	f.Add(everyFeature)
	f.Add("cases: [{name: a, tool: b, verdict: ask, arguments: {a: [1, x]}, signals: {external_send.no: 0}, after: [{tool: c, times: 2}]}]")
	f.Fuzz(func(t *testing.T, source string) {
		p, err := Parse("p.yaml", []byte(source))
		if err == nil {
			if got := p.Evaluate(withValue(source, "/a")); !got.Verdict.valid() || got.Rule == "" || got.Reason == "" {
				t.Errorf("incomplete outcome %+v", got)
			}
		}
		_, casesErr := ParseCases("p.yaml", []byte(source))
		for _, err := range []error{err, casesErr} {
			if err != nil && problemsIn(t, err)[0].Line < 1 {
				t.Errorf("%v has no place", err)
			}
		}
	})
}
