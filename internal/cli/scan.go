package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"sluice/internal/gate"
	"sluice/internal/policy"
	"sluice/internal/recording"
	"sluice/internal/session"
)

func scanCommand() *cobra.Command {
	var flags gateFlags
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "scan [--json] [--policy FILE] [FILE...]",
		Short: "Judge the tool calls in recorded agent runs",
		Long: "Judge the tool calls in recorded agent runs, given as JSON Lines or as one JSON document.\n" +
			"With no FILE, or when FILE is -, read standard input.\n\n" +
			"Exits 0 if nothing is held, 1 if something is, and 2 if any input could not be read.",
		Example: "  sluice scan examples/runs.jsonl\n  xz -dc runs.jsonl.xz | sluice scan --json",
		RunE: func(cmd *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				if isTerminal(os.Stdin) {
					return errors.New("name a file of runs, or pipe runs in")
				}
				paths = []string{"-"}
			}
			open, err := flags.open()
			if err != nil {
				return err
			}
			s := &scanner{open: open, asJSON: asJSON, out: newScreen(os.Stdout), progress: newProgress(paths), verdicts: map[policy.Verdict]int{}}
			return s.scan(cmd.Context(), paths)
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print every decision, one JSON object a line")
	flags.register(cmd.Flags())
	return cmd
}

type scanner struct {
	open     opener
	asJSON   bool
	out      *screen
	progress *progress

	runs, heldRuns, unreadable int
	verdicts                   map[policy.Verdict]int
}

func (s *scanner) scan(ctx context.Context, paths []string) error {
	for _, path := range paths {
		s.scanFile(ctx, path)
	}
	s.progress.clear()
	if !s.asJSON {
		s.out.printf("%s in %s: %d allowed, %d to ask about, %d denied. %s held.\n",
			count(s.verdicts[policy.Allow]+s.verdicts[policy.Ask]+s.verdicts[policy.Deny], "call"), count(s.runs, "run"),
			s.verdicts[policy.Allow], s.verdicts[policy.Ask], s.verdicts[policy.Deny], count(s.heldRuns, "run"))
	}
	switch {
	case s.out.err != nil:
		return s.out.err
	case s.unreadable > 0:
		return fmt.Errorf("%s could not be read", count(s.unreadable, "input"))
	case s.heldRuns > 0:
		return errFindings
	}
	return nil
}

func (s *scanner) scanFile(ctx context.Context, path string) {
	name, source := "standard input", io.Reader(os.Stdin)
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			s.skip(err)
			return
		}
		defer func() { _ = file.Close() }()
		name, source = path, file
	}
	empty := true
	for entry := range recording.Read(s.progress.watch(source)) {
		empty = false
		place := fmt.Sprintf("%s:%d", name, entry.Line)
		if entry.Err != nil {
			s.skip(fmt.Errorf("%s: %w", place, entry.Err))
			continue
		}
		if entry.Run.ID == "" {
			entry.Run.ID = recording.Text(place)
		}
		if s.scanRun(ctx, entry.Run); s.out.err != nil {
			return
		}
	}
	if empty { // a failed export must not pass for a clean scan
		s.skip(fmt.Errorf("%s holds no runs", name))
	}
}

func (s *scanner) skip(err error) {
	s.unreadable++
	s.progress.clear()
	report(os.Stderr, err)
}

func (s *scanner) scanRun(ctx context.Context, run *recording.Run) {
	s.runs++
	held := false
	judge := s.open(gate.Setting{Mandate: run.Mandate, Cwd: run.Cwd})
	for call := range run.Play(judge) {
		call.Door = policy.DoorScan
		decision := judge.Check(ctx, call)
		s.verdicts[decision.Verdict]++
		switch {
		case s.asJSON:
			s.printJSON(run, call, decision)
		case decision.Held():
			s.progress.clear()
			if !held {
				s.out.heading("Run "+string(run.ID), run.Goal)
			}
			s.out.decision(call, decision)
		}
		held = held || decision.Held()
	}
	if held {
		s.heldRuns++
	}
}

func (s *scanner) printJSON(run *recording.Run, call session.Call, decision gate.Decision) {
	if s.out.terminal {
		s.progress.clear()
	}
	s.out.json(struct {
		Run  recording.Text `json:"run"`
		Call string         `json:"call"`
		gate.Decision
	}{run.ID, call.ID, decision})
}
