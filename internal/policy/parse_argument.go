package policy

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

func (p *parser) argumentTest(f fields, subject *yaml.Node) condition {
	s := p.selector(subject)
	kind, operand := p.need(f, argumentTests...)
	for _, key := range argumentTests {
		if value := f.get[key]; value != nil && key != kind && (kind != "gt" || key != "lt") {
			p.misplaced(value, key, kind)
		}
	}
	test := func(m matcher, reads string) condition {
		return argumentTest{s, m, fmt.Sprintf("Argument %s could not be read as %s.", s.name, reads)}
	}
	switch kind {
	case "equals":
		return test(p.valueSet([]*yaml.Node{operand}), "the expected type")
	case "one_of":
		return test(p.valueSet(p.filledList(operand)), "the expected type")
	case "glob":
		return test(p.globMatcher(operand), "text")
	case "path_under":
		return test(p.folderSet(operand), "a plain path")
	case "host_in":
		return test(p.hostSet(operand), "a plain URL or e-mail address")
	case "between":
		return test(p.between(operand), "a plain number")
	case "gt", "lt":
		return test(p.bounds(f, numbers), "a plain number")
	case "present":
		if p.boolean(operand) {
			return presenceTest{s}
		}
		return negation{presenceTest{s}}
	}
	return nil
}

func (p *parser) selector(n *yaml.Node) selector {
	var s selector
	var names []string
	for _, item := range p.texts(n) {
		path := splitKeys(item.Value)
		if slices.Contains(path, "") || strings.ContainsAny(item.Value, "*[]") {
			p.failf(item, "argument %q must be keys joined by dots; lists need no index or wildcard", clip(item.Value))
		}
		if name := strconv.Quote(item.Value); !slices.Contains(names, name) {
			names, s.paths, s.folded = append(names, name), append(s.paths, path), append(s.folded, foldPath(path))
		}
		if len(names) > maxSelectorNames {
			p.failf(item, "more than %d arguments in one test", maxSelectorNames)
			break
		}
	}
	s.name = strings.Join(names, " or ")
	return s
}

const maxSelectorNames = 64

// splitKeys cuts a.b into keys. The dot in a\.b is part of a key.
func splitKeys(name string) []string {
	keys := strings.Split(strings.ReplaceAll(name, `\.`, "\x00"), ".")
	for i, key := range keys {
		keys[i] = strings.ReplaceAll(key, "\x00", ".")
	}
	return keys
}

func (p *parser) valueSet(items []*yaml.Node) valueSet {
	s := valueSet{map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}}
	for _, n := range items {
		s.folded[spell(n.Value).folded] = true
		switch {
		case isNumber(n):
			if number := p.number(n); number != nil {
				s.numbers[number.String()] = true
			}
		case n.Tag == "!!bool":
			s.booleans[strconv.FormatBool(p.boolean(n))] = true
		case p.expect(n, isString(n), "text, a number, true or false"):
			s.strings[n.Value] = true
		}
	}
	return s
}

func (p *parser) globMatcher(n *yaml.Node) globMatcher {
	var m globMatcher
	for _, item := range p.texts(n) {
		m.patterns = append(m.patterns, newGlob(item.Value))
	}
	return m
}

func (p *parser) folderSet(n *yaml.Node) folderSet {
	var folders folderSet
	for _, item := range p.texts(n) {
		if _, ok := locate(item.Value, "/"); !ok {
			p.failf(item, "folder %q must be a plain path, such as /etc, ~/.ssh or src, with no wildcards or variables", clip(item.Value))
		}
		folders = append(folders, item.Value)
	}
	return folders
}

func (p *parser) hostSet(n *yaml.Node) hostSet {
	s := hostSet{map[string]bool{}, map[string]bool{}}
	for _, item := range p.texts(n) {
		name, wildcard := strings.CutPrefix(item.Value, "*.")
		switch host, ok := canonicalHost(name); {
		case !ok:
			p.failf(item, "host %q must be like example.com, *.example.com or an IP address, with no scheme, port or path", clip(item.Value))
		case wildcard:
			s.parents[host] = true
		default:
			s.names[host] = true
		}
	}
	return s
}

func (p *parser) between(n *yaml.Node) interval {
	if !p.expect(n, n.Kind == yaml.SequenceNode && len(n.Content) == 2, "two numbers, [lowest, highest]") {
		return interval{}
	}
	within := interval{p.number(n.Content[0]), p.number(n.Content[1]), true}
	if within.low != nil && within.high != nil && within.low.GreaterThan(*within.high) {
		p.failf(n, "impossible: no value is between %s and %s; put the lowest first", within.low, within.high)
	}
	return within
}
