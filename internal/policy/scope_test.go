package policy

import "testing"

func TestRulesCanBeLimitedToKeysAndDoors(t *testing.T) {
	runCases(t, mustParse(t, `
version: 1
default: ask
rules:
  - {name: trusted, keys: [ops], verdict: allow}
  - {name: interns, keys: "intern-*", doors: api, verdict: deny}
  - {name: offline, tools: wipe, doors: [scan], verdict: deny}
`), `
- {name: its key, tool: a, key: ops, verdict: allow, rule: trusted}
- {name: a look-alike key gains nothing, tool: a, key: OPS, verdict: ask, rule: default}
- {name: and escapes nothing, tool: a, key: Intern-7, verdict: deny, rule: interns}
- {name: another door, tool: a, key: intern-7, door: scan, verdict: ask, rule: default}
- {name: no key, tool: a, verdict: ask, rule: default}
- {name: its door, tool: wipe, door: scan, verdict: deny, rule: offline}
`)
}
