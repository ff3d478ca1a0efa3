package secret

import (
	"encoding/base64"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	maxAuthorityLen = 1024
	maxCookies      = 32
)

// authorityEnd returns the end of the user, password, host and port at text[i:].
func authorityEnd(text string, i int) int {
	end, _ := valueEnd(text[:min(len(text), i+maxAuthorityLen)], i, func(i int) bool {
		return oneOf(text, i, "/?#\\<>\"'`")
	})
	return end
}

// userinfoPassword finds the password in the authority at text[start:].
func userinfoPassword(text string, start int) (match, bool) {
	authority := text[start:authorityEnd(text, start)]
	colon, at := strings.IndexByte(authority, ':'), strings.LastIndexByte(authority, '@')
	if colon < 0 || at < colon {
		return match{}, false
	}
	return match{start + colon + 1, start + at, unescapeURL(authority[colon+1 : at])}, true
}

func (s *scanner) urlPassword(_, end int) {
	if m, ok := userinfoPassword(s.text, end); ok {
		s.addLiteral(m)
	}
}

// webhook takes the last segment of the path. The rest says where a call goes.
func (s *scanner) webhook(_, hostEnd int) {
	path := strings.TrimRight(s.text[hostEnd:skip(s.text, hostEnd, pathChars)], "/")
	end := hostEnd + len(path)
	if last := path[strings.LastIndexByte(path, '/')+1:]; len(last) >= minRandomLen {
		s.addLiteral(match{end - len(last), end, last})
	}
}

func (s *scanner) bearer(_, end int) {
	v := readValue(s.text, skip(s.text, end, blanks), codeSyntax)
	if len(v.secret) >= minPassphraseLen {
		s.addLiteral(v.match)
	} else {
		s.addUnlessWords(v.match)
	}
}

// basic decodes the value, since "basic" is mostly an adjective.
func (s *scanner) basic(_, end int) {
	v := readValue(s.text, end, codeSyntax)
	plain, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(v.secret, "="))
	pair := string(plain)
	if err == nil && len(pair) > 3 && utf8.ValidString(pair) && strings.Contains(pair, ":") && !strings.ContainsFunc(pair, unicode.IsControl) {
		s.addLiteral(v.match)
	}
}

// cookies reads the pairs of a Cookie or Set-Cookie header.
func (s *scanner) cookies(_, i int) {
	s.nameEnd = i // the header is not one value
	for range maxCookies {
		i = skip(s.text, skip(s.text, i, blanks), hostChars)
		if !oneOf(s.text, i, "=") {
			return
		}
		v := readValue(s.text, i+1, codeSyntax)
		if len(v.secret) >= 8 {
			s.addUnlessWords(v.match)
		}
		if !oneOf(s.text, v.end, ";") || v.end <= i {
			return
		}
		i = v.end + 1
	}
}
