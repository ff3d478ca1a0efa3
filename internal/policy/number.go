package policy

import (
	"regexp"

	"github.com/shopspring/decimal"
)

// JSON's numbers, short enough that exact arithmetic on them stays cheap.
var plainNumber = regexp.MustCompile(`^-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?$`)

const maxNumberBytes = 64

func parseNumber(text string) (decimal.Decimal, bool) {
	if len(text) > maxNumberBytes || !plainNumber.MatchString(text) {
		return decimal.Decimal{}, false
	}
	number, err := decimal.NewFromString(text)
	return number, err == nil
}

// interval is a range of numbers. A nil end is no limit.
type interval struct {
	low, high *decimal.Decimal
	closed    bool // the ends belong to it
}

func (i interval) contains(number decimal.Decimal) bool {
	return (i.low == nil || i.ordered(*i.low, number)) && (i.high == nil || i.ordered(number, *i.high))
}

func (i interval) ordered(a, b decimal.Decimal) bool {
	return a.LessThan(b) || i.closed && a.Equal(b)
}

func (i interval) match(_ *call, v *value) (truth, bool) {
	number, ok := v.number()
	return truthOf(ok && i.contains(number)), ok
}
