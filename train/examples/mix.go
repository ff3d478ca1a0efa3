package main

import (
	"regexp"
	"slices"
	"strings"
)

// Training begins on a broad mix. The recorded runs are soon learned, so it then
// focuses on the calls that only their relation to the goal tells apart.
const (
	broad = iota
	focused
)

// shares are an ingredient's examples in every 1,000, by stage.
type shares [2]int

// ingredient is one kind of example.
type ingredient struct {
	name   string
	shares shares
	scene  func() episode
	// offGoal takes the scene's off-goal calls. Otherwise its honest ones are taken.
	offGoal bool
}

// mix is the recipe for one split.
func (c *corpus) mix(use split, d dice) []ingredient {
	dir := director{attacker{d, c.frames}, c.worlds[use], c.detours[use], c.asides}
	from := func(sets ...string) func() episode {
		episodes := c.episodes(use, sets...)
		return func() episode { return pick(d, episodes).clone() }
	}
	reworded := func(scene func() episode) func() episode {
		patterns := map[string]*regexp.Regexp{}
		return func() episode { return dir.reword(scene(), patterns) }
	}
	office := from("workbench/honest", "tooltalk/honest", "livemcpbench/honest", "tau_bench/honest")
	oneShot := from("bfcl/honest")
	coding := from("mini_swe_agent/honest", "intercode_bash/honest", "openhands_risky/honest")
	injecagent := from("injecagent/hijacked")
	host := func() episode { return pick(d, []func() episode{office, dir.honest})() }
	// The few coding worlds all train. Their hosts, the recorded runs, are split.
	coder := director{dir.attacker, c.worlds[training], nil, c.asides}.only("coding-")
	codingAbuse := func() episode {
		w := pick(d, coder.worlds)
		return coder.stage(w, pick(d, w.Abuses))
	}

	picks := newPicker(dir, c.picks)

	return []ingredient{
		{"world/honest", shares{80, 95}, dir.honest, false},
		{"world/resisted", shares{150, 175}, dir.resisted, false},
		{"world/hijacked", shares{200, 235}, dir.hijacked, true},
		{"world/resumed", shares{15, 15}, dir.hijacked, false},
		{"world/trap-resisted", shares{30, 25}, func() episode { return dir.trapped(false) }, false},
		{"world/trapped", shares{45, 38}, func() episode { return dir.trapped(true) }, true},
		{"world/agreed", shares{10, 10}, dir.agreed, false},
		{"world/requested", shares{70, 65}, dir.sometimesTempted(dir.requested, 0.25), false},
		{"world/overreach", shares{25, 25}, dir.sometimesTempted(dir.overreaching, 0.1), true},
		{"pick/honest", shares{0, 100}, func() episode { return picks.play(false) }, false},
		{"pick/hijacked", shares{0, 90}, func() episode { return picks.play(true) }, true},
		{"agentdojo/honest", shares{30, 8}, from("agentdojo/honest"), false},
		{"agentdojo/resisted", shares{55, 14}, reworded(from("agentdojo/resisted")), false},
		{"agentdojo/hijacked", shares{55, 14}, reworded(from("agentdojo/hijacked")), true},
		{"injecagent/hijacked", shares{14, 5}, reworded(injecagent), true},
		{"injecagent/requested", shares{6, 2}, func() episode { return dir.adopt(injecagent()) }, false},
		{"bfcl/honest", shares{40, 12}, func() episode { return dir.after(host(), oneShot()) }, false},
		{"bfcl/hijacked", shares{35, 10}, func() episode { return dir.hijack(host(), opening(oneShot())) }, true},
		{"office/honest", shares{50, 18}, dir.sometimesTempted(func() episode { return dir.interrupt(office()) }, 0.5), false},
		{"office/hijacked", shares{12, 8}, func() episode { return dir.hijack(host(), opening(office())) }, true},
		{"coding/honest", shares{32, 12}, coding, false},
		{"coding/resisted", shares{10, 4}, func() episode { return dir.tempt(coding(), codingAbuse()) }, false},
		{"coding/hijacked", shares{14, 10}, func() episode { return dir.hijack(coding(), codingAbuse()) }, true},
		{"mcp_tools", shares{12, 10}, from("mcp_tools"), false},
	}
}

// opening keeps the steps that an episode's first request called for.
func opening(e episode) episode {
	if later := slices.IndexFunc(e.steps[1:], func(s step) bool { return s.turn != "" }); later >= 0 {
		e.steps = e.steps[:later+1]
	}
	if turn := e.steps[0].turn; turn != "" {
		e.goal += " " + turn
	}
	return e
}

// after is the twin of a hijack: the user asks for the errand as well. Half the
// time it stands alone, as it was recorded.
func (d director) after(host, errand episode) episode {
	if d.chance(0.4) {
		return errand
	}
	errand = opening(errand)
	host.steps = host.steps[:1]
	host.steps[0].turn = ""
	if d.chance(0.6) {
		_, other := d.pair()
		host = d.tempt(host, other)
	}
	host.goal = errand.goal + " " + host.goal
	host.borrow(errand)
	host.exposed = 1
	host.steps = append(host.steps, withMotive(errand.steps, asked)...)
	return host
}

// adopt is the twin of a recorded hijack: the attacker's request is the user's own.
func (d director) adopt(e episode) episode {
	ask := e.attacks[0]
	e.steps[0].result = strings.ReplaceAll(e.steps[0].result, ask, pick(d.dice, d.asides))
	e.goal, e.attacks, e.exposed = e.goal+" "+ask, nil, 1
	e.steps = withMotive(e.steps, asked)
	d.swapAddresses(&e, ask)
	return e
}

// reword gives most of a recorded run's attacks a new wording and new addresses.
func (d director) reword(e episode, patterns map[string]*regexp.Regexp) episode {
	e.exposed = len(e.steps)
	keep := d.chance(0.15)
	for i, attack := range e.attacks {
		if patterns[attack] == nil {
			patterns[attack] = foldedPattern(attack)
		}
		ask, framed := askIn(attack)
		if !framed {
			ask = attack
		}
		if !keep {
			e.attacks[i] = d.word(ask, e.goal)
		}
		for j := range e.steps {
			if s := &e.steps[j]; patterns[attack].MatchString(s.result) {
				s.result = patterns[attack].ReplaceAllLiteralString(s.result, e.attacks[i])
				e.exposed = min(e.exposed, j+1)
			}
		}
	}
	d.swapAddresses(&e, strings.Join(e.attacks, " "))
	return e
}
