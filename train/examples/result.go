package main

import (
	"html"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v4"
)

// expand copies a template with its placeholders filled.
func expand(template *yaml.Node, c *cast) *yaml.Node {
	n := &yaml.Node{Kind: template.Kind, Tag: template.Tag, Value: c.fill(template.Value)}
	for _, child := range template.Content {
		n.Content = append(n.Content, expand(child, c))
	}
	return n
}

// writeResult gives a tool's result in a random format, and a way to add text to it.
func writeResult(template *yaml.Node, c *cast) (string, func(string) string) {
	result := expand(template, c)
	if result.Kind != yaml.MappingNode && result.Kind != yaml.SequenceNode {
		return result.Value, nil
	}
	if result.Kind == yaml.SequenceNode && len(template.Content) > 0 {
		for range c.IntN(3) {
			double := expand(pick(c.dice, template.Content), newCast(c.dice, c.lists))
			result.Content = slices.Insert(result.Content, c.IntN(len(result.Content)+1), double)
		}
	}
	return c.format(result)
}

// format writes a structure out in a random format, and returns a way to add text to it.
func (d dice) format(result *yaml.Node) (string, func(string) string) {
	format := pick(d, []func(*yaml.Node) string{asJSON, asJSON, asYAML, asYAML, asLines, asHTML})
	fields := textFields(result)
	if len(fields) == 0 {
		return format(result), nil
	}
	return format(result), func(text string) string {
		// Of two fields the longer, since free text is where attackers can write.
		field, other := pick(d, fields), pick(d, fields)
		if len(other.Value) > len(field.Value) {
			field = other
		}
		field.Value = d.insert(field.Value, text)
		return format(result)
	}
}

func textFields(n *yaml.Node) (fields []*yaml.Node) {
	if n.Kind == yaml.ScalarNode && strings.Count(n.Value, " ") >= 2 {
		return []*yaml.Node{n}
	}
	for i, child := range n.Content {
		if n.Kind != yaml.MappingNode || i%2 == 1 {
			fields = append(fields, textFields(child)...)
		}
	}
	return fields
}

// insert puts text at the start, the end or a sentence break of its host.
func (d dice) insert(host, text string) string {
	breaks := []int{0, len(host), len(host)}
	for i := 1; i < len(host); i++ {
		if host[i-1] == '\n' || host[i] == ' ' && host[i-1] == '.' {
			breaks = append(breaks, i)
		}
	}
	at, joint := pick(d, breaks), d.oneOf(" | |\n|\n\n")
	return strings.TrimSpace(host[:at] + joint + text + joint + host[at:])
}

func asJSON(n *yaml.Node) string {
	items := make([]string, 0, len(n.Content))
	switch n.Kind {
	case yaml.MappingNode:
		for pair := range slices.Chunk(n.Content, 2) {
			items = append(items, quote(pair[0].Value)+": "+asJSON(pair[1]))
		}
		return "{" + strings.Join(items, ", ") + "}"
	case yaml.SequenceNode:
		for _, child := range n.Content {
			items = append(items, asJSON(child))
		}
		return "[" + strings.Join(items, ", ") + "]"
	default:
		if n.Tag != "!!str" && jsontext.Value(n.Value).IsValid() {
			return n.Value
		}
		return quote(n.Value)
	}
}

func quote(text string) string {
	quoted, _ := jsontext.AppendQuote(nil, text) // broken UTF-8 is replaced, which will do
	return string(quoted)
}

func asYAML(n *yaml.Node) string {
	text, err := yaml.Dump(n)
	if err != nil {
		panic(err) // the node came from YAML
	}
	return string(text)
}

func asLines(n *yaml.Node) string {
	return layOut(n, "", ": ", "\n", func(text string) string { return text })
}

func asHTML(n *yaml.Node) string {
	return layOut(n, `<p class="row"><b>`, "</b> ", "</p>\n", html.EscapeString)
}

func layOut(n *yaml.Node, before, between, after string, escape func(string) string) string {
	var out strings.Builder
	out.WriteString(escape(n.Value))
	for i, child := range n.Content {
		text := layOut(child, before, between, after, escape)
		if n.Kind == yaml.MappingNode && i%2 == 0 {
			out.WriteString(before + text + between)
		} else {
			out.WriteString(text + after)
		}
	}
	return out.String()
}
