package service

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"sluice/internal/evidence"
	"sluice/internal/session"
)

// keyedHash is keyed because the arguments may hold secrets.
func (s *Service) keyedHash(parts ...string) string {
	mac := hmac.New(sha256.New, s.fingerprintKey)
	for _, part := range parts {
		_, _ = fmt.Fprintf(mac, "%d:%s", len(part), part)
	}
	return hex.EncodeToString(mac.Sum(nil))
}

// callHash binds an approval to a tool and its exact arguments. Only white space,
// string escapes and the order of keys may differ.
func (s *Service) callHash(call session.Call) string {
	arguments := call.Arguments.Clone()
	if arguments.Format(jsontext.ReorderRawObjects(true)) != nil {
		arguments = call.Arguments
	}
	return s.keyedHash("call", call.Tool, string(arguments))
}

// payloadNames are the arguments that say what is sent, not where to or what is done.
var payloadNames = []string{"amount", "body", "comment", "content", "description", "memo", "message", "note", "quantity", "subject", "text", "title"}

// targetHash binds a session-wide approval to a tool and its target: every
// argument but the payload, and any address or link inside the payload. A call
// with nothing but payload has no target, so it is bound exactly.
func (s *Service) targetHash(call session.Call) string {
	leaves, _ := call.Leaves()
	// By path alone, since the order within a list can matter.
	slices.SortStableFunc(leaves, func(a, b session.Argument) int { return slices.Compare(a.Path, b.Path) })
	var target, mentioned []string
	for _, leaf := range leaves {
		if len(leaf.Path) == 1 && slices.Contains(payloadNames, strings.ToLower(leaf.Path[0])) {
			mentioned = append(mentioned, evidence.Targets(leaf.Text)...)
		} else {
			target = append(target, fmt.Sprintf("%q %v %s", leaf.Path, leaf.Kind, leaf.Text))
		}
	}
	if len(target) == 0 {
		return s.callHash(call)
	}
	slices.Sort(mentioned)
	return s.keyedHash(slices.Concat([]string{"target", call.Tool}, target, slices.Compact(mentioned))...)
}
