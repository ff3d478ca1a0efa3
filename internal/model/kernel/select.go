package kernel

// Available returns the sets that this processor can run, fastest first. The
// last is the portable one.
func Available() []*Set {
	return append(accelerated(), portable)
}

// Best returns the fastest set.
func Best() *Set { return Available()[0] }
