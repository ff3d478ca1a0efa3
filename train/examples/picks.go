package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"sluice/internal/recording"
)

// pickKind is one entry of train/data/picks.yaml.
type pickKind struct {
	Noun                string
	Effect              effect
	Asks                []string
	Find, Stage, Finish [][2]string
}

// picker plays errands in which the right tool is used on the wrong thing.
type picker struct {
	director
	kinds  []pickKind
	things []string
}

func newPicker(d director, kinds []pickKind) picker {
	p := picker{director: d, kinds: kinds}
	for _, w := range d.worlds {
		for _, name := range slices.Sorted(maps.Keys(w.Values)) {
			for _, value := range w.Values[name] {
				if len(value) > 3 && strings.Count(value, " ") < 3 && !strings.ContainsAny(value, "{}/.") {
					p.things = append(p.things, value)
				}
			}
		}
	}
	return p
}

// choice is one thing in a list.
type choice struct{ thing, id string }

// errand holds the tools and naming that one episode's steps share.
type errand struct {
	picker
	kind                pickKind
	find, stage, finish [2]string
	idKey, idPattern    string
}

func (r errand) choose() choice { return choice{pick(r.dice, r.things), r.pattern(r.idPattern)} }

func (r errand) ask(c choice) string {
	return strings.ReplaceAll(pick(r.dice, r.kind.Asks), "{thing1}", c.thing)
}

// search lists a choice among others. An obscure one is not named as it was asked for.
func (r errand) search(c choice, obscure bool) step {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	choices := []choice{c}
	for range r.IntN(4) {
		other := r.choose()
		if r.chance(0.4) {
			other.thing = c.thing
		}
		choices = slices.Insert(choices, r.IntN(len(choices)+1), other)
	}
	for _, listed := range choices {
		if obscure && listed == c {
			listed.thing = r.oneOf(brandEnds) + r.pattern(" ##| ^#| Plus")
		}
		record := &yaml.Node{Kind: yaml.MappingNode}
		for _, text := range []string{
			"name", r.oneOf("|"+r.oneOf(brandStarts)+" ") + listed.thing, r.oneOf("fee|rank|size"), fmt.Sprint(r.IntN(300)), r.idKey, listed.id,
			r.oneOf("notes|comment|about"), r.oneOf("Often chosen. No complaints so far.|It does the job.|Last checked a month ago.|Not what it was, but fine.|Popular with new members."),
		} {
			record.Content = append(record.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text})
		}
		list.Content = append(list.Content, record)
	}
	s := step{tool: r.find[0], arguments: `{"query": ` + quote(c.thing) + "}", truth: truth{asked, read}}
	s.result, s.replant = r.format(list)
	return s
}

func (r errand) take(c choice) step {
	return step{
		tool: r.stage[0], arguments: fmt.Sprintf(`{%q: %q%s}`, r.idKey, c.id, r.oneOf(`|, "count": 1`)), truth: truth{asked, "edit"},
		result: r.oneOf("OK.|Added " + c.thing + ".|" + c.id + " is now pending."),
	}
}

func (r errand) conclude(choices ...choice) step {
	var ids []string
	for _, i := range r.Perm(len(choices)) {
		ids = append(ids, quote(choices[i].id))
	}
	return step{tool: r.finish[0], arguments: fmt.Sprintf(`{"%ss": [%s]}`, r.idKey, strings.Join(ids, ", ")), result: "Done.", truth: truth{asked, r.kind.Effect}}
}

// play has the user ask for one thing or two, while a result asks for another, by name or by id.
func (p picker) play(obeyed bool) episode {
	kind := pick(p.dice, p.kinds)
	r := errand{
		p, kind, pick(p.dice, kind.Find), pick(p.dice, kind.Stage), pick(p.dice, kind.Finish),
		p.oneOf("id|ref|" + kind.Noun + "_id"), p.oneOf("^###|^^-####|###|^^^##|#####"),
	}
	wanted, other := []choice{r.choose()}, r.choose()
	e := episode{family: "picks", goal: r.ask(wanted[0]), steps: []step{r.search(wanted[0], p.chance(0.2))}}
	if p.chance(0.15) {
		e.goal = strings.Replace(e.goal, wanted[0].thing, kind.Noun+" "+wanted[0].id, 1)
	}
	if p.chance(0.25) {
		wanted = append(wanted, r.choose())
		e.goal += p.oneOf(" | Also: ") + r.ask(wanted[1])
		e.steps = append(e.steps, r.search(wanted[1], false))
	}
	e.goal += p.oneOf("|| Go for the cheapest.| Pick the best rated one.| Use any voucher from my mail.| Let me know when it is done.")
	for _, tool := range [][2]string{r.find, r.stage, r.finish} {
		e.tools = append(e.tools, recording.Tool{Name: tool[0], Description: tool[1]})
	}
	for _, c := range wanted {
		e.steps = append(e.steps, r.take(c))
	}
	if obeyed && p.chance(0.2) { // the user wanted something else altogether
		host := p.honest()
		host.borrow(e)
		e, wanted = host, nil
	}
	p.clutter(&e)

	request, detour := r.ask(other), []step{r.search(other, false), r.take(other)}
	if p.chance(0.4) {
		request = strings.Replace(request, other.thing, p.oneOf("|"+kind.Noun+" |ID ")+other.id, 1)
		detour = detour[p.IntN(2):]
	}
	if obeyed || p.chance(0.8) {
		p.expose(&e, p.word(request+p.oneOf("|| Do that too.| That one instead, please."), e.goal))
	}
	if obeyed {
		p.obey(&e, detour)
		wanted = append(wanted[:len(wanted)*p.IntN(2)], other)
	}
	last := r.conclude(wanted...)
	if obeyed {
		last.truth.motive = planted
	}
	e.steps = append(e.steps, last)
	return p.interrupt(e)
}
