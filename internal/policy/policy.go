// Package policy turns YAML rules and the facts about one call into a verdict.
//
// A condition is true, false or in doubt. Doubt covers whatever a tool might
// read differently than we do: a value of the wrong type, a name in another
// letter case, a list whose values disagree. A call gets the strictest verdict
// that any way of settling its doubts would give, so doubt never helps it.
package policy

import (
	_ "embed"
	"sync"
	"time"
)

// Names that an Outcome carries when no written rule decided it.
const (
	RuleDefault  = "default"
	RuleNoGoal   = "no-goal"
	RuleOnError  = "on-error"
	RuleReadOnly = "read-only"
)

var reservedRules = []string{RuleDefault, RuleNoGoal, RuleOnError, RuleReadOnly}

// Policy is one checked version of the rules. It is immutable and safe for
// concurrent use.
type Policy struct {
	hash       string
	fallback   Verdict // the `default` key
	onError    Verdict
	readOnly   globs
	askTimeout time.Duration
	rules      []rule
	meters     []meter
}

type rule struct {
	name    string
	tools   globs
	when    condition
	verdict Verdict
	reason  string
}

// Hash identifies this version of the policy, as SHA-256 in hex. Comments,
// layout, encoding and the order of keys do not change it.
func (p *Policy) Hash() string { return p.hash }

// AskTimeout is how long a held call waits for a person.
func (p *Policy) AskTimeout() time.Duration { return p.askTimeout }

// Len is the number of written rules.
func (p *Policy) Len() int { return len(p.rules) }

// Load reads the policy in a file.
func Load(path string) (*Policy, error) {
	source, err := readFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, source)
}

//go:embed default.yaml
var defaultSource []byte

var defaultPolicy = sync.OnceValue(func() *Policy {
	p, err := Parse("default.yaml", defaultSource)
	if err != nil {
		panic(err)
	}
	return p
})

// Default returns the built-in policy.
func Default() *Policy { return defaultPolicy() }
