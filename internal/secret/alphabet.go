package secret

import "strings"

// An alphabet is a set of ASCII characters, one bit for each.
type alphabet struct{ low, high uint64 }

const (
	digitBits  = (1<<10 - 1) << '0'
	upperBits  = (1<<26 - 1) << ('A' - 64)
	lowerBits  = (1<<26 - 1) << ('a' - 64)
	letterBits = upperBits | lowerBits
	underscore = 1 << ('_' - 64)
)

var (
	digits     = alphabet{low: digitBits}
	uppers     = alphabet{high: upperBits}
	lowers     = alphabet{high: lowerBits}
	letters    = alphabet{high: letterBits}
	alnum      = alphabet{digitBits, letterBits}
	upperAlnum = alphabet{digitBits, upperBits}
	lowerHex   = alphabet{digitBits, (1<<6 - 1) << ('a' - 64)}
	identifier = alphabet{digitBits, letterBits | underscore}
	base64URL  = alphabet{digitBits | 1<<'-', letterBits | underscore}
	base64Std  = alphabet{digitBits | 1<<'+' | 1<<'/', letterBits}
	hostChars  = alphabet{digitBits | 1<<'-' | 1<<'.', letterBits | underscore}
	pathChars  = alphabet{digitBits | 1<<'-' | 1<<'/', letterBits | underscore}
	blanks     = alphabet{low: 1<<' ' | 1<<'\t'}
	quotes     = alphabet{1<<'"' | 1<<'\'', 1 << ('`' - 64)}
)

// alphabetOf is for sets that are built at run time.
func alphabetOf(chars string) (a alphabet) {
	for _, c := range []byte(chars) {
		a.low |= 1 << c
		a.high |= 1 << (c - 64)
	}
	return a
}

// has relies on shifts of 64 or more giving zero.
func (a alphabet) has(c byte) bool { return (a.low>>c|a.high>>(c-64))&1 != 0 }

// at reports whether text[i] exists and is in a.
func (a alphabet) at(text string, i int) bool { return uint(i) < uint(len(text)) && a.has(text[i]) }

// spells reports whether text is not empty and is all in a.
func (a alphabet) spells(text string) bool { return text != "" && skip(text, 0, a) == len(text) }

func (a alphabet) count(text string) (n int) {
	for i := range len(text) {
		if a.has(text[i]) {
			n++
		}
	}
	return n
}

// skip returns the end of the run of a that starts at text[i].
func skip(text string, i int, a alphabet) int {
	for a.at(text, i) {
		i++
	}
	return i
}

// oneOf reports whether text[i] exists and is among chars.
func oneOf(text string, i int, chars string) bool {
	return uint(i) < uint(len(text)) && strings.IndexByte(chars, text[i]) >= 0
}

// afterEscape reports whether text[i] follows an escape such as \n or %3D,
// whose last character is no part of the next word.
func afterEscape(text string, i int) bool {
	return oneOf(text, i-2, `\`) && oneOf(text, i-1, "nrt") || oneOf(text, i-3, "%") && oneOf(text, i-2, "023")
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

// anyOf reports whether test holds for text and an item of a space-separated list.
func anyOf(text, list string, test func(text, item string) bool) bool {
	for item := range strings.SplitSeq(list, " ") {
		if test(text, item) {
			return true
		}
	}
	return false
}
