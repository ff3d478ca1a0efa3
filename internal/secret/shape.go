package secret

import (
	"net/netip"
	"strings"
	"unicode"
)

const (
	minSecretLen     = 6
	minRandomLen     = 16
	minPassphraseLen = 20
	minSentenceWords = 5
	maxTopLevelLen   = 14 // of a domain's last label
)

// secretRune reports whether r can be part of a secret in text. Other scripts
// are left out because some write whole sentences without spaces.
func secretRune(r rune) bool {
	return '!' <= r && r <= '~' || 'À' <= r && r <= 'ɏ' || r == '£' || r == '§' || r == '€'
}

// hideable reports whether value can be replaced without costing the
// classifier a sentence or a destination.
func hideable(value string) bool {
	return !strings.ContainsFunc(value, func(r rune) bool { return !secretRune(r) }) &&
		!isAddress(value) && !isSentence(value) && !hasFingerprint(value)
}

// traceable reports whether a known secret may be replaced where it stands
// bare. Anyone can make a session know a string, so commands and ordinary words
// must not qualify.
func traceable(word string) bool {
	if len(word) < minSecretLen || len(word) < minPassphraseLen && isWords(word) {
		return false
	}
	for i := range len(word) - 1 {
		if word[i] == '&' && !digits.has(word[i+1]) {
			return false
		}
	}
	return word[0] != '-' && !strings.ContainsAny(word, ";|<>(){}\"'`\\") && !isVariable(word) && hideable(word)
}

// isWords reports whether value reads as a word, or as words joined into a name.
func isWords(value string) bool {
	var upper, lower int
	for _, r := range value {
		switch {
		case unicode.IsLower(r):
			lower++
		case unicode.IsUpper(r):
			upper++
		case !strings.ContainsRune("_-./+:,'", r):
			return false
		}
	}
	// Random letters are about half capitals; camel case has far fewer.
	return lower == 0 || 2*upper <= lower
}

// isSentence reports whether value is mostly words, and many of them.
func isSentence(value string) bool {
	var words, length int
	for part := range strings.FieldsFuncSeq(value, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if len(part) > 1 && isWords(part) {
			words++
			length += len(part) + 1
		}
	}
	return words >= minSentenceWords && 5*length >= 4*len(value)
}

// isRandom reports whether value looks generated, whatever it is called.
func isRandom(value string) bool {
	return len(value) >= minRandomLen && !isWords(value) && letters.count(value) > 1
}

// isAddress reports whether value is a path, or holds a URL or a host. A file
// name or a dotted name in code has the shape of a host too.
func isAddress(value string) bool {
	if strings.Contains(value, "://") || isPath(value) {
		return true
	}
	if !strings.Contains(value, ".") {
		return false
	}
	for start := 0; start < len(value); start++ {
		end := skip(value, start, hostChars)
		if isHost(strings.Trim(value[start:end], ".-_")) {
			return true
		}
		start = end
	}
	return false
}

func isHost(name string) bool {
	dot := strings.LastIndexByte(name, '.')
	if dot < 0 {
		return false
	}
	top := name[dot+1:]
	if digits.spells(top) {
		_, err := netip.ParseAddr(name)
		return err == nil
	}
	return len(top) >= 2 && len(top) <= maxTopLevelLen && letters.spells(top) || hasPrefixFold(top, "xn--")
}

func isPath(value string) bool {
	if oneOf(value, 0, "/") { // base64 may start with a slash, but is rich in capitals
		return 5*uppers.count(value) < len(value)
	}
	return oneOf(value, 0, ".~") && anyOf(value, "./ ../ ~/ .ssh/", strings.HasPrefix)
}

// standsAsHost reports whether text[start:end] names the site in a URL or an
// e-mail address. A subdomain does not: secrets are smuggled out in those.
func standsAsHost(text string, start, end int) bool {
	if !strings.HasSuffix(text[:start], "://") && !oneOf(text, start-1, "@") {
		return false
	}
	rest := text[end:authorityEnd(text, end)]
	return !strings.Contains(rest, "@") && strings.Count(rest, ".") < 2
}

// isVariable reports whether value is $NAME, ${NAME}, $env:NAME or %NAME%.
func isVariable(value string) bool {
	if !oneOf(value, 0, "$%") {
		return false
	}
	name := strings.TrimPrefix(strings.Trim(value[1:], "{}%"), "env:")
	return identifier.spells(name) && (isWords(name) || lowers.count(name) == 0)
}

// isPlaceholder reports whether value stands in for a secret.
func isPlaceholder(value string) bool {
	lower := strings.ToLower(value)
	switch {
	case alnum.count(value) == 0, isVariable(strings.Trim(value, `"'`)):
		return true
	case oneOf(value, 0, "<[{(") && oneOf(value, len(value)-1, ">]})"):
		return true
	case anyOf(lower, "${ $( {{ {} #{ %( *** xxxx ...", strings.Contains):
		return true
	case len(value) < minRandomLen && anyOf(lower, jargon, strings.HasPrefix):
		return true
	case anyOf(value, "self. this.", strings.HasPrefix):
		return true
	case !isWords(value):
		return false
	}
	isConstant := lowers.count(value) == 0 && strings.Contains(value, "_")
	return isConstant || anyOf(value, fillerWords, strings.EqualFold) || anyOf(lower, fillerParts, strings.Contains)
}
