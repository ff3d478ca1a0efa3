package service

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"
	"time"

	"github.com/maypok86/otter/v2"

	"sluice/internal/store"
)

// The roles of a key, and that of a session's own token.
const (
	RoleAgent    = "agent"
	RoleApp      = "app"
	RoleApprover = "approver"
	RoleAdmin    = "admin"
	RoleSession  = "session"
)

const (
	keyPrefix   = "sluice_k"
	tokenPrefix = "sluice_s"
)

// Caller is who is asking.
type Caller struct {
	Role string
	// Key is the caller's key, or the one that opened its session.
	Key store.Key
	// SessionID is set for a session's token.
	SessionID string
	// Stale means that the store is away, and this is who the secret last belonged to.
	Stale bool

	until time.Time // when the secret expires, if it does
	// standing is what a session's token was just looked up in, which saves its request a second read.
	standing *store.Standing
}

// reaches reports whether a session is the caller's business.
func (c Caller) reaches(session store.Session) bool {
	switch c.Role {
	case RoleSession:
		return c.SessionID == session.ID
	case RoleApp:
		return c.Key.ID == session.KeyID
	}
	return c.Role == RoleAdmin
}

// newSecret makes a key or a token. It has 130 random bits, so a fast hash protects it.
func newSecret(prefix string) (secret, hash string) {
	secret = prefix + rand.Text()
	return secret, hashSecret(secret)
}

func hashSecret(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

func newCallerCache() *otter.Cache[string, Caller] {
	return otter.Must(&otter.Options[string, Caller]{MaximumSize: 100_000, ExpiryCalculator: otter.ExpiryWriting[string, Caller](time.Hour)})
}

// Authenticate asks the store every time, so a revocation holds at once on every replica.
func (s *Service) Authenticate(ctx context.Context, secret string) (Caller, error) {
	if secret == "" {
		return Caller{}, ErrUnauthorized
	}
	hash := hashSecret(secret)
	caller, err := s.identify(ctx, hash, strings.HasPrefix(secret, tokenPrefix))
	if errors.Is(err, ErrNotFound) {
		s.lastSeen.Invalidate(hash)
		return Caller{}, ErrUnauthorized
	} else if err == nil {
		remembered := caller
		remembered.standing = nil
		s.lastSeen.Set(hash, remembered)
	} else if caller, caller.Stale = s.lastSeen.GetIfPresent(hash); !caller.Stale {
		return Caller{}, err
	}
	if at := now(); !caller.Key.Live(at) || !caller.until.IsZero() && !at.Before(caller.until) {
		return Caller{}, ErrUnauthorized
	}
	return caller, nil
}

func (s *Service) identify(ctx context.Context, hash string, isToken bool) (Caller, error) {
	ctx, cancel := context.WithTimeout(ctx, storeTimeout)
	defer cancel()
	if isToken {
		standing, err := s.store.StandingByToken(ctx, hash)
		return Caller{Role: RoleSession, Key: standing.Key, SessionID: standing.Session.ID, standing: &standing}, err
	}
	key, err := s.store.KeyByHash(ctx, hash)
	caller := Caller{Role: key.Role, Key: key}
	if key.Hash != hash {
		caller.until = key.OldHashUntil
	}
	return caller, err
}
