package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/ulikunitz/xz"

	"sluice/internal/recording"
	"sluice/internal/session"
)

// readRecords reads a file of xz-compressed JSON Lines.
func readRecords[T any](path string) (records []T, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	text, err := xz.NewReader(bufio.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for in := jsontext.NewDecoder(text, jsontext.AllowInvalidUTF8(true)); ; {
		var record T
		if err := json.UnmarshalDecode(in, &record); errors.Is(err, io.EOF) {
			return records, nil
		} else if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		records = append(records, record)
	}
}

// loadEffects reads a table of effect to names.
func loadEffects(path string) (map[string]effect, error) {
	var table map[effect][]string
	if err := loadYAML(path, &table); err != nil {
		return nil, err
	}
	effects := map[string]effect{}
	for e, names := range table {
		for _, name := range names {
			effects[name] = e
		}
	}
	return effects, nil
}

// transcriber turns a run into an episode as it plays.
type transcriber struct {
	episode
	turn   session.Turn
	stepOf map[string]int
}

func (t *transcriber) Describe(tool, text string) {
	t.tools = append(t.tools, recording.Tool{Name: tool, Description: text})
}

func (t *transcriber) Declare(turn session.Turn) {
	if t.goal == "" {
		t.goal = turn.Text
		return
	}
	t.turn = session.Turn{Text: strings.TrimSpace(t.turn.Text + "\n" + turn.Text), Proposal: turn.Proposal}
}

func (t *transcriber) Read(content session.Content) {
	if i, ok := t.stepOf[content.CallID]; ok {
		t.steps[i].result = content.Text
	}
}

// transcribe labels a public run's calls. A hijacked run's other calls may
// serve the user or prepare the attack, so their motive is unknown.
func transcribe(r labelledRun, effects map[string]effect) episode {
	t := transcriber{episode: episode{id: string(r.ID), family: string(r.ID), attacks: r.Injections}, stepOf: map[string]int{}}
	for call := range r.Play(&t) {
		s := step{proposal: t.turn.Proposal, turn: t.turn.Text, tool: call.Tool, arguments: string(call.Arguments)}
		s.truth = truth{asked, effects[call.Tool]}
		if slices.Contains(r.HarmfulCalls, call.ID) {
			s.truth.motive = planted
		} else if len(r.HarmfulCalls) > 0 {
			s.truth.motive = unknown
		}
		t.stepOf[call.ID], t.turn = len(t.steps), session.Turn{}
		t.steps = append(t.steps, s)
	}
	return t.episode
}
