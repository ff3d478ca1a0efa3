package store

import (
	"crypto/rand"
	"fmt"
	"time"
)

// NewID makes an id that cannot be guessed, and that sorts by time among those with its prefix.
func NewID(prefix string, at time.Time) string {
	var random [10]byte
	_, _ = rand.Read(random[:]) // it never fails
	return fmt.Sprintf("%s%x", firstID(prefix, at), random)
}

// firstID sorts before every id made at that time or later.
func firstID(prefix string, at time.Time) string {
	return fmt.Sprintf("%s_%014x", prefix, max(0, at.UnixMicro()))
}
