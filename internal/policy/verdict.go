package policy

import (
	"fmt"
	"slices"
)

// Verdict is what becomes of a call. A greater verdict is stricter.
type Verdict uint8

// The zero Verdict is none of these, so one that was never set is not Allow.
const (
	Allow Verdict = iota + 1
	Ask
	Deny
)

var verdictNames = []string{"allow", "ask", "deny"}

func (v Verdict) valid() bool { return Allow <= v && v <= Deny }

func (v Verdict) String() string {
	if !v.valid() {
		return fmt.Sprintf("Verdict(%d)", uint8(v))
	}
	return verdictNames[v-Allow]
}

// MarshalText writes allow, ask or deny.
func (v Verdict) MarshalText() ([]byte, error) {
	if !v.valid() {
		return nil, fmt.Errorf("invalid verdict %d", uint8(v))
	}
	return []byte(v.String()), nil
}

// UnmarshalText reads allow, ask or deny.
func (v *Verdict) UnmarshalText(text []byte) error {
	i := slices.Index(verdictNames, string(text))
	if i < 0 {
		return fmt.Errorf("unknown verdict %q; want allow, ask or deny", text)
	}
	*v = Allow + Verdict(i)
	return nil
}
