package policy

// truth is Kleene's three-valued logic: all is min, any is max.
type truth int8

const (
	no    truth = -1
	maybe truth = 0
	yes   truth = 1
)

func truthOf(b bool) truth {
	if b {
		return yes
	}
	return no
}

// agreed is the truth of a test that may be asked of either of two things.
func agreed(a, b truth) truth {
	if a != b {
		return maybe
	}
	return a
}

type condition interface {
	// eval tests a call. If the model has not judged the call, every test of
	// a head pushes the whole condition towards unjudged.
	eval(c *call, unjudged truth) truth
}

type allOf []condition

func (all allOf) eval(c *call, unjudged truth) truth {
	result := yes
	for _, part := range all {
		if result = min(result, part.eval(c, unjudged)); result == no {
			break
		}
	}
	return result
}

type anyOf []condition

func (some anyOf) eval(c *call, unjudged truth) truth {
	result := no
	for _, part := range some {
		if result = max(result, part.eval(c, unjudged)); result == yes {
			break
		}
	}
	return result
}

type negation struct{ of condition }

func (n negation) eval(c *call, unjudged truth) truth { return -n.of.eval(c, -unjudged) }
