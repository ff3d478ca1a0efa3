package secret

import (
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
)

const (
	// maxSeparators bounds the = and : in a value, and with that the number of
	// times that input such as "token=token=…" is read.
	maxSeparators = 6
	maxEscapes    = 7 // backslashes before a quote in JSON nested three deep
)

// A syntax says which characters end a value that has no quotes.
type syntax string

const (
	codeSyntax  syntax = ",;|<>()[]{}"
	shellSyntax syntax = ";|<>"
	querySyntax        = codeSyntax + "&#"
)

// A value is what follows a name, a flag or a scheme.
type value struct {
	match
	quoted bool
}

// quoteEnd returns the end of the quote, escaped or not, at text[i], or else i.
func quoteEnd(text string, i int) int {
	end := i
	for oneOf(text, end, `\`) && end-i < maxEscapes {
		end++
	}
	if quotes.at(text, end) {
		return end + 1
	}
	return i
}

// readValue reads the value at text[start:]. Its secret is empty if there is none.
func readValue(text string, start int, syn syntax) value {
	open := start
	if oneOf(text, open, "bru") && quoteEnd(text, open+1) > open+1 { // a Python string prefix
		open++
	}
	if end := quoteEnd(text, open); end > open {
		return readQuoted(text, end, text[open:end])
	}
	end, ok := valueEnd(text, start, func(i int) bool {
		return oneOf(text, i, string(syn)) || quotes.has(text[i]) || text[i] == '\\' || startsParameter(text, i)
	})
	if !ok || oneOf(text, end, "([{") { // a call, an index or a template
		return value{}
	}
	secret := strings.TrimRight(text[start:end], ".,:?")
	if !strings.ContainsAny(secret, "([{") {
		secret = strings.TrimRight(secret, ")]}")
	}
	m := match{start, start + len(secret), secret}
	if syn == querySyntax {
		m.secret = unescapeURL(secret)
	}
	return value{match: m}
}

func readQuoted(text string, start int, quote string) value {
	end, ok := valueEnd(text, start, func(i int) bool {
		return strings.HasPrefix(text[i:], quote) && text[i-1] != '\\'
	})
	if !ok || end < len(text) && !strings.HasPrefix(text[end:], quote) {
		return value{}
	}
	secret := text[start:end]
	// Each level of nesting doubles the backslashes, in the quote as in the value.
	for n := len(quote); n > 0 && strings.Contains(secret, `\`); n /= 2 {
		if plain, err := jsontext.AppendUnquote(nil, `"`+secret+`"`); err == nil {
			secret = string(plain)
		}
	}
	return value{match{start, end, secret}, true}
}

// valueEnd returns where stop first holds or no secret can go on.
func valueEnd(text string, start int, stop func(i int) bool) (end int, ok bool) {
	separators := 0
	for end = start; end < len(text); {
		r, size := utf8.DecodeRuneInString(text[end:])
		if !secretRune(r) || !alnum.has(text[end]) && stop(end) {
			break
		}
		if r == '=' || r == ':' {
			if separators++; separators > maxSeparators {
				return end, false
			}
		}
		end += size
	}
	return end, true
}

// startsParameter reports whether text[i:] starts with "&&" or "&name=".
func startsParameter(text string, i int) bool {
	return text[i] == '&' && (oneOf(text, i+1, "&") || oneOf(text, skip(text, i+1, hostChars), "="))
}

func unescapeURL(text string) string {
	if !strings.Contains(text, "%") {
		return text
	}
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

// addLiteral adds m, whose setting says it is a secret even if it is a plain word.
func (s *scanner) addLiteral(m match) {
	if len(m.secret) >= 4 && !isPlaceholder(m.secret) && hideable(m.secret) && !isAddress(unescapeURL(m.secret)) {
		s.add(m)
	}
}

// addUnlessWords adds m, in whose place prose or code could also stand.
func (s *scanner) addUnlessWords(m match) {
	if len(m.secret) >= minSecretLen && !isWords(strings.Trim(m.secret, "!*&")) && m.secret[0] != '-' || isRandom(m.secret) {
		s.addLiteral(m)
	}
}
