package policy

import (
	"cmp"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"
	"go.yaml.in/yaml/v4"
)

const maxProblems = 100

// reader takes typed values from YAML nodes, and collects every problem
// instead of stopping at the first. A nil node is a key that was left out:
// reading it gives the zero value and no problem.
type reader struct {
	file     string
	problems Problems
}

func (r *reader) failf(at *yaml.Node, format string, args ...any) {
	if len(r.problems) > maxProblems {
		return
	}
	if len(r.problems) == maxProblems {
		format, args = "more than %d problems; the rest are not shown", []any{maxProblems}
	}
	// An alias brings the walk to the same mistake again.
	if p := (Problem{r.file, at.Line, at.Column, fmt.Sprintf(format, args...)}); !slices.Contains(r.problems, p) {
		r.problems = append(r.problems, p)
	}
}

func (r *reader) err() error {
	if len(r.problems) == 0 {
		return nil
	}
	slices.SortStableFunc(r.problems[:min(len(r.problems), maxProblems)], func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return r.problems
}

// expect reports a node that is not what its place calls for.
func (r *reader) expect(n *yaml.Node, ok bool, want string) bool {
	if ok {
		return true
	}
	found := n.Value
	switch n.Tag {
	case "!!map":
		found = "a mapping"
	case "!!seq":
		found = "a list"
	case "!!null":
		found = "nothing"
	case "!!str":
		found = fmt.Sprintf("the text %q", clip(n.Value))
	}
	r.failf(n, "want %s, found %s", want, clip(found))
	return false
}

func (r *reader) unknown(n *yaml.Node, what string, valid []string) {
	// Finding the nearest name is too slow to repeat for every alias of a node.
	reported := slices.ContainsFunc(r.problems, func(p Problem) bool { return p.Line == n.Line && p.Column == n.Column })
	if !reported && len(r.problems) <= maxProblems {
		r.failf(n, "unknown %s %q; %s", what, clip(n.Value), suggest(n.Value, valid))
	}
}

// entries yields a mapping's keys and values, each key once.
func (r *reader) entries(n *yaml.Node) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if n == nil || !r.expect(n, n.Kind == yaml.MappingNode, "a mapping") {
			return
		}
		lines := map[string]int{}
		for pair := range slices.Chunk(n.Content, 2) {
			key := pair[0]
			if line, repeated := lines[key.Value]; repeated {
				r.failf(key, "key %q is already set on line %d", clip(key.Value), line)
			} else if r.expect(key, key.Kind == yaml.ScalarNode, "a name as the key") {
				lines[key.Value] = key.Line
				if !yield(key, pair[1]) {
					return
				}
			}
		}
	}
}

// fields is a mapping whose keys are known.
type fields struct {
	node *yaml.Node
	get  map[string]*yaml.Node
	// flawed means that a key that seems missing may be one already reported.
	flawed bool
}

func (r *reader) fields(n *yaml.Node, known ...string) fields {
	f := fields{node: n, get: map[string]*yaml.Node{}, flawed: n.Kind != yaml.MappingNode}
	for key, value := range r.entries(n) {
		if slices.Contains(known, key.Value) {
			f.get[key.Value] = value
		} else {
			r.unknown(key, "key", known)
			f.flawed = true
		}
	}
	return f
}

// need returns the value of the first of some keys that is set. One must be.
func (r *reader) need(f fields, keys ...string) (key string, value *yaml.Node) {
	for _, key := range keys {
		if value := f.get[key]; value != nil {
			return key, value
		}
	}
	if !f.flawed {
		r.failf(f.node, "missing key: %s", oneOf(keys))
	}
	return "", nil
}

func (r *reader) required(f fields, key string) *yaml.Node {
	_, value := r.need(f, key)
	return value
}

func (r *reader) list(n *yaml.Node) []*yaml.Node {
	if n == nil || !r.expect(n, n.Kind == yaml.SequenceNode, "a list") {
		return nil
	}
	return n.Content
}

// filledList is for places where an empty list would switch a rule off unseen.
func (r *reader) filledList(n *yaml.Node) []*yaml.Node {
	if n != nil && n.Kind == yaml.SequenceNode && len(n.Content) == 0 {
		r.failf(n, "the list is empty")
	}
	return r.list(n)
}

// isString counts 2025-01-31, which is a date only in YAML 1.1.
func isString(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && (n.Tag == "!!str" || n.Tag == "!!timestamp")
}

func isNumber(n *yaml.Node) bool { return n.Tag == "!!int" || n.Tag == "!!float" }

func (r *reader) text(n *yaml.Node) (string, bool) {
	if n == nil || !r.expect(n, isString(n) && n.Value != "", "some text") {
		return "", false
	}
	return n.Value, true
}

// texts reads a list of strings, or one string in place of the list.
func (r *reader) texts(n *yaml.Node) []*yaml.Node {
	items := []*yaml.Node{n}
	if n != nil && n.Kind == yaml.SequenceNode {
		items = slices.Clone(r.filledList(n))
	}
	return slices.DeleteFunc(items, func(item *yaml.Node) bool {
		_, ok := r.text(item)
		return !ok
	})
}

// choice returns the index of the word that a node holds, or -1.
func (r *reader) choice(n *yaml.Node, what string, words []string) int {
	word, ok := r.text(n)
	i := slices.Index(words, word)
	if ok && i < 0 {
		r.unknown(n, what, words)
	}
	return i
}

func (r *reader) verdict(n *yaml.Node) Verdict {
	return Verdict(int(Allow) + r.choice(n, "verdict", verdictNames))
}

func (r *reader) boolean(n *yaml.Node) bool {
	return r.expect(n, n.Tag == "!!bool", "true or false") && strings.EqualFold(n.Value, "true")
}

var bareFraction = regexp.MustCompile(`^(-?)\.`)

// number reads a decimal exactly. It refuses 010, which is 8 to some readers.
func (r *reader) number(n *yaml.Node) *decimal.Decimal {
	if n == nil {
		return nil
	}
	text := strings.Trim(strings.ReplaceAll(n.Value, "_", ""), "+")
	number, ok := parseNumber(bareFraction.ReplaceAllString(text, "${1}0."))
	if !r.expect(n, ok && isNumber(n), "a plain decimal number") {
		return nil
	}
	return &number
}
