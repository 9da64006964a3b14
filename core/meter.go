package core

import "context"

// A meter counts the work of a long loop, and yields now and then. It throws if the work is cancelled, or passes the
// step limit.
type meter struct {
	ctx   context.Context
	items int
	steps int64
}

const (
	itemsPerPoll  = 2048
	stepsPerItem  = 32
	stepsPerEntry = 16 // to look at one file or directory
)

// tick counts so many items of a loop.
func (m *meter) tick(items int) {
	m.items += items
	if m.items >= itemsPerPoll {
		m.poll()
	}
}

// poll stays out of line, so that tick is small enough to be inlined into every loop.
//
//go:noinline
func (m *meter) poll() {
	m.items = 0
	throwIf(Yield(m.ctx))
}

// spend also counts steps toward the limit. It is for work that a small scenario can make very long, such as
// matching globs.
func (m *meter) spend(steps int) {
	m.steps += int64(steps)
	limit(OfSteps, m.steps, maxSteps)
	m.tick(1 + steps/stepsPerItem)
}
