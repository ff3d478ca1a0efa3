package model

import (
	"cmp"
	"context"
	"runtime"
	"sync/atomic"
	"time"
)

const (
	// maxWorkers is the most cores that work on one pass.
	maxWorkers = 4
	// patience is how often a worker in mid-pass polls for work before it sleeps.
	// That lasts about two tasks: a longer wait means a stalled colleague.
	patience = 30_000
)

// cores shares the processor between passes. A lone pass gets several cores;
// as more arrive each gets one, and beyond that they queue, which also bounds
// their memory. Nothing runs between passes.
type cores struct {
	count   int32
	working atomic.Int32
	seats   chan struct{}
	spare   chan *activations
}

var processCores = newCores(runtime.GOMAXPROCS(0))

func newCores(count int) *cores {
	return &cores{count: int32(count), seats: make(chan struct{}, count), spare: make(chan *activations, count)}
}

// admit waits for a core, and returns memory for the pass that will run on it.
func (c *cores) admit(ctx context.Context) (*activations, error) {
	select {
	case c.seats <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	c.working.Add(1)
	select {
	case memory := <-c.spare:
		return memory, nil
	default:
		return new(activations), nil
	}
}

func (c *cores) release(memory *activations) {
	c.spare <- memory
	c.working.Add(-1)
	<-c.seats
}

// borrow takes an idle core for a helper, if there is one.
func (c *cores) borrow() bool {
	n := c.working.Load()
	return n < c.count && c.working.CompareAndSwap(n, n+1)
}

// giveWay returns a helper's core if a newer pass needs it.
func (c *cores) giveWay() bool {
	n := c.working.Load()
	return n > c.count && c.working.CompareAndSwap(n, n-1)
}

// stage is one step that every panel takes. A panel takes its steps in order.
type stage[T any] struct {
	// run gets a worker number that no concurrent call for this state has.
	run func(state T, panel, worker int)
	// gathers makes the stage wait until all panels have finished the one before.
	gathers bool
}

type task struct{ stage, panel int }

// job is a run of stages over panels. Each panel has at most one task ready.
type job[T any] struct {
	ctx     context.Context
	cores   *cores
	stages  []stage[T]
	state   T
	panels  int
	ready   chan task // closed when all is done
	arrived atomic.Int32
	vacant  chan int // worker numbers that no helper holds
}

// runStages takes all panels through all stages, on the calling goroutine and
// on helpers for as long as cores are idle. No stage runs after it returns.
func runStages[T any](ctx context.Context, c *cores, stages []stage[T], state T, panels int) error {
	j := &job[T]{
		ctx: ctx, cores: c, stages: stages, state: state, panels: panels,
		ready: make(chan task, panels), vacant: make(chan int, maxWorkers),
	}
	for worker := 1; worker < min(maxWorkers, panels); worker++ {
		j.vacant <- worker
	}
	j.begin(0)
	for {
		for len(j.vacant) > 0 && len(j.ready) > 0 && c.borrow() {
			go j.help(<-j.vacant)
		}
		if !j.step(0) {
			return ended(ctx)
		}
	}
}

// ended also reads the clock, because timers fire late while all cores compute.
func ended(ctx context.Context) error {
	if deadline, ok := ctx.Deadline(); ok && !time.Now().Before(deadline) {
		return cmp.Or(ctx.Err(), context.DeadlineExceeded)
	}
	return ctx.Err()
}

func (j *job[T]) help(worker int) {
	for j.step(worker) {
		if j.cores.giveWay() {
			j.vacant <- worker
			return
		}
	}
	j.cores.working.Add(-1)
}

func (j *job[T]) begin(stage int) {
	if stage == len(j.stages) {
		close(j.ready)
		return
	}
	for panel := range j.panels {
		j.ready <- task{stage, panel}
	}
}

// step does one task, and returns false when none are left. Once the context
// has ended, tasks pass through without running.
func (j *job[T]) step(worker int) bool {
	t, ok := j.next()
	if !ok {
		return false
	}
	if ended(j.ctx) == nil {
		j.stages[t.stage].run(j.state, t.panel, worker)
	}
	t.stage++
	if t.stage < len(j.stages) && !j.stages[t.stage].gathers {
		j.ready <- t
	} else if int(j.arrived.Add(1))%j.panels == 0 {
		j.begin(t.stage)
	}
	return true
}

func (j *job[T]) next() (task, bool) {
	for range patience {
		select {
		case t, ok := <-j.ready:
			return t, ok
		default:
		}
	}
	t, ok := <-j.ready
	return t, ok
}
