package model

import (
	"context"
	"errors"
	"flag"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"
)

func TestStagesRunInOrder(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		panels := rapid.IntRange(1, maxPanels).Draw(t, "panels")
		gathers := rapid.SliceOfN(rapid.Bool(), 1, 8).Draw(t, "gathers")
		done := make([]atomic.Int32, panels)
		var busy [maxWorkers]atomic.Bool
		stages := make([]stage[*rapid.T], len(gathers))
		for i := range stages {
			stages[i] = stage[*rapid.T]{gathers: gathers[i], run: func(t *rapid.T, panel, worker int) {
				if busy[worker].Swap(true) {
					t.Errorf("worker %d runs twice at once", worker)
				}
				for other := range done {
					if gathers[i] && int(done[other].Load()) < i {
						t.Errorf("stage %d began before panel %d arrived", i, other)
					}
				}
				runtime.Gosched()
				if int(done[panel].Add(1)) != i+1 {
					t.Errorf("panel %d took stage %d out of turn", panel, i)
				}
				busy[worker].Store(false)
			}}
		}
		if err := runStages(t.Context(), newCores(rapid.IntRange(0, 6).Draw(t, "idle cores")), stages, t, panels); err != nil {
			t.Fatal(err)
		}
		for panel := range done {
			if got := int(done[panel].Load()); got != len(stages) {
				t.Errorf("panel %d took %d of %d stages", panel, got, len(stages))
			}
		}
	})
}

// Each panel waits for the other, so the pass ends only if two workers run it.
func TestIdleCoreHelpsAndIsReturned(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCores(2)
		memory, err := c.admit(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		var both sync.WaitGroup
		both.Add(2)
		meet := stage[*sync.WaitGroup]{run: func(both *sync.WaitGroup, _, _ int) { both.Done(); both.Wait() }}
		if err := runStages(t.Context(), c, []stage[*sync.WaitGroup]{meet}, &both, 2); err != nil {
			t.Fatal(err)
		}
		c.release(memory)
		synctest.Wait()
		if n := c.working.Load(); n != 0 {
			t.Errorf("%d cores still count as working", n)
		}
	})
}

func TestHelperGivesWayToANewPass(t *testing.T) {
	c := newCores(1)
	var helped atomic.Int32
	arrived := make(chan struct{})
	stages := []stage[*cores]{{run: func(c *cores, _, worker int) {
		if worker != 0 && helped.Add(1) == 1 {
			c.working.Add(1)
			close(arrived)
		}
		<-arrived
	}}}
	stages = append(stages, stage[*cores]{gathers: true, run: stages[0].run})
	if err := runStages(t.Context(), c, stages, c, maxPanels); err != nil {
		t.Fatal(err)
	}
	if n := helped.Load(); n != 1 {
		t.Errorf("the helper took %d tasks, want only the one that it had begun", n)
	}
}

func TestCancellationSkipsTheRest(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stages := []stage[*testing.T]{
		{run: func(*testing.T, int, int) { cancel() }},
		{gathers: true, run: func(t *testing.T, _, _ int) { t.Error("a stage ran after cancellation") }},
	}
	if err := runStages(ctx, newCores(2), stages, t, 5); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestQueuedPassGivesUpAtItsDeadline(t *testing.T) {
	c := newCores(1)
	if _, err := c.admit(t.Context()); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
	defer cancel()
	if _, err := c.admit(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
