// Package session is the plain data that the gate judges: what the user asked
// for, what the agent has read, and the calls that it wants to make.
package session

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"
)

// Turn is one thing that the user said. A session's goal is its turns, in order.
type Turn struct {
	Text string `json:"text"`
	// Proposal is the agent's message that this turn answers, if any. It is
	// the only prose of the agent's that counts: "yes, go ahead" needs it.
	Proposal string `json:"proposal,omitempty"`
}

// Blank reports whether the turn says nothing.
func (t Turn) Blank() bool { return strings.TrimSpace(t.Text) == "" }

// Chain returns the goal's hash once this turn follows the goal that hashed to
// previous. The hash of no turns is the empty string.
func (t Turn) Chain(previous string) string {
	// Lengths keep one field from posing as part of another.
	sum := sha256.Sum256(fmt.Appendf(nil, "%s\n%d\n%s%s", previous, len(t.Proposal), t.Proposal, t.Text))
	return hex.EncodeToString(sum[:])
}

// Content is untrusted text that the agent has read: a tool's result, a
// document, a tool's description.
type Content struct {
	// Source names where the text came from, usually a tool.
	Source string
	// CallID is the call that returned the text. If it is empty, that is taken
	// to be a recent call to the tool named by Source.
	CallID string
	Text   string
}
