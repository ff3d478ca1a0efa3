package policy

import (
	"fmt"
	"math"
	"slices"

	"github.com/shopspring/decimal"
	"go.yaml.in/yaml/v4"
)

var (
	conditionKinds = []string{"all", "any", "not", "signal", "argument", "count", "sum"}
	argumentTests  = []string{"equals", "one_of", "glob", "path_under", "host_in", "between", "present", "gt", "lt"}
	conditionKeys  = slices.Concat(conditionKinds, argumentTests, []string{"tools"})
	// companions are the keys that may stand beside each kind.
	companions = map[string][]string{
		"signal":   {"gt", "lt"},
		"count":    {"gt", "lt"},
		"sum":      {"tools", "gt", "lt"},
		"argument": argumentTests,
	}
)

// condition compiles one condition of a rule that covers the given tools.
func (p *parser) condition(n *yaml.Node, tools globs) condition {
	f := p.fields(n, conditionKeys...)
	kind, subject := p.need(f, conditionKinds...)
	if subject == nil {
		return nil
	}
	for _, key := range conditionKeys {
		if value := f.get[key]; value != nil && key != kind && !slices.Contains(companions[kind], key) {
			p.misplaced(value, key, kind)
			f.flawed = true
		}
	}
	switch kind {
	case "all":
		parts := p.conditions(subject, tools)
		p.checkCompatible(parts, subject)
		return allOf(parts)
	case "any":
		return anyOf(p.conditions(subject, tools))
	case "not":
		return negation{p.condition(subject, tools)}
	case "signal":
		return p.signalTest(f, subject)
	case "count":
		return p.meterTest(meter{tools: p.tools(subject)}, p.bounds(f, counts), "")
	case "sum":
		if own := f.get["tools"]; own != nil {
			tools = p.tools(own)
		}
		argument := p.selector(subject)
		return p.meterTest(meter{tools, &argument}, p.bounds(f, sums),
			fmt.Sprintf("Argument %s was missing or not a plain number, in this call or an earlier one.", argument.name))
	}
	return p.argumentTest(f, subject)
}

func (p *parser) misplaced(value *yaml.Node, key, kind string) {
	p.failf(value, "%s does not go with %s; a condition makes one test, and all or any joins several", key, kind)
}

func (p *parser) conditions(n *yaml.Node, tools globs) []condition {
	var parts []condition
	for _, item := range p.filledList(n) {
		parts = append(parts, p.condition(item, tools))
	}
	return parts
}

// checkCompatible reports tests of one signal that cannot all hold.
func (p *parser) checkCompatible(parts []condition, list *yaml.Node) {
	narrowest := map[string]signalTest{}
	for i, part := range parts {
		test, ok := part.(signalTest)
		if !ok || !test.possible() {
			continue
		}
		if earlier, ok := narrowest[test.name]; ok {
			test.gt, test.lt = max(test.gt, earlier.gt), min(test.lt, earlier.lt)
		}
		if !test.possible() {
			p.failf(list.Content[i], "impossible: %s cannot be above %v and below %v", test.name, test.gt, test.lt)
		}
		narrowest[test.name] = test
	}
}

func (p *parser) signalTest(f fields, name *yaml.Node) condition {
	if p.choice(name, "signal", allSignals) < 0 {
		p.bounds(f, numbers)
		return nil
	}
	test := signalTest{name: name.Value, head: slices.Contains(headSignals, name.Value), gt: math.Inf(-1), lt: math.Inf(1)}
	within := p.bounds(f, scaleOf(test.name))
	if within.low != nil {
		test.gt = within.low.InexactFloat64()
	}
	if within.high != nil {
		test.lt = within.high.InexactFloat64()
	}
	return test
}

func (p *parser) meterTest(m meter, within interval, note string) condition {
	p.meters = append(p.meters, m)
	return meterTest{meter: m, index: len(p.meters) - 1, within: within, note: note}
}

// scale is the values that a quantity can take.
type scale struct {
	description string
	limits      interval
	whole       bool
}

var (
	numbers       = scale{}
	probabilities = scale{description: "a probability is from 0 to 1", limits: interval{&decimal.Zero, &one, true}}
	sums          = scale{description: "a sum is 0 or more", limits: interval{low: &decimal.Zero, closed: true}}
	counts        = scale{description: "a count is a whole number, 0 or more", limits: sums.limits, whole: true}
)

func scaleOf(signal string) scale {
	if slices.Contains(headSignals, signal) {
		return probabilities
	}
	return counts
}

func (s scale) has(number decimal.Decimal) bool {
	return s.limits.contains(number) && (!s.whole || number.IsInteger())
}

// bounds reads gt and lt, and refuses those that make a test always or never hold.
func (p *parser) bounds(f fields, s scale) interval {
	p.need(f, "gt", "lt")
	threshold := func(key string, unreachable *decimal.Decimal) *decimal.Decimal {
		number := p.number(f.get[key])
		if number != nil && (!s.has(*number) || unreachable != nil && number.Equal(*unreachable)) {
			p.failf(f.get[key], "impossible threshold %s: %s; %s", key, number, s.description)
			return nil
		}
		return number
	}
	within := interval{low: threshold("gt", s.limits.high), high: threshold("lt", s.limits.low)}
	if within.low != nil && within.high != nil {
		if gap := within.high.Sub(*within.low); !gap.IsPositive() || s.whole && gap.Equal(one) {
			p.failf(f.get["lt"], "impossible: no value is above %s and below %s", within.low, within.high)
		}
	}
	return within
}
