package secret

import (
	"strings"
	"unicode/utf8"
)

// separators split a field into ever smaller words. A secret may hold the later
// ones, so each piece is tried whole before it is split again. Dots, hyphens
// and @ never split: a part of a host or of an e-mail address is not a word.
var separators = [...]string{";|<>(){}", ",[]", "&", "?#", "=", ":", "/", "*"}

// A wordFinder looks for known secrets where they stand bare.
type wordFinder struct {
	scanner
	isSecret func(word string) bool
}

// findWords returns the words of text for which isSecret holds. It asks about
// each byte a bounded number of times.
func findWords(text string, isSecret func(word string) bool) []match {
	f := wordFinder{scanner{text: text}, isSecret}
	for start := 0; start < len(text); {
		end, next := fieldEnd(text, start)
		if end-start >= minSecretLen {
			f.field(start, end)
		}
		start = next
	}
	return f.matches
}

// fieldEnd finds the next white space, quote or escape, and what follows it.
func fieldEnd(text string, i int) (end, next int) {
	for {
		i = skip(text, i, hostChars)
		r, size := utf8.DecodeRuneInString(text[i:])
		switch {
		case r == '\\' && oneOf(text, i+1, "nrt"):
			return i, i + 2
		case r == '\\' || !secretRune(r) || quotes.has(text[i]):
			return i, i + size
		}
		i += size
	}
}

func (f *wordFinder) field(start, end int) {
	f.word(start, end, 0)
	for {
		n := strings.Index(f.text[start:end], "://")
		if n < 0 {
			return
		}
		start += n + len("://")
		if m, ok := userinfoPassword(f.text, start); ok && f.isSecret(m.secret) {
			f.add(m)
		}
	}
}

// word tries text[start:end], then its pieces between separators[level:].
func (f *wordFinder) word(start, end, level int) {
	word := f.text[start:end]
	if len(word) < minSecretLen || f.tryInSentence(start, word) || hostChars.spells(word) {
		return
	}
	// In name=value the value may hold separators, as base64 does.
	if n := strings.IndexAny(word, "=:") + 1; n > 0 && f.tryInSentence(start+n, word[n:]) {
		word = word[:n]
	}
	for ; level < len(separators); level++ {
		if strings.ContainsAny(word, separators[level]) {
			f.split(start, start+len(word), level)
			return
		}
	}
}

func (f *wordFinder) split(start, end, level int) {
	for start < end {
		n := strings.IndexAny(f.text[start:end], separators[level])
		if n < 0 {
			n = end - start
		}
		f.word(start, start+n, level+1)
		start += n + 1
	}
}

// tryInSentence tries word with and without the punctuation that ends it.
func (f *wordFinder) tryInSentence(start int, word string) bool {
	if f.try(start, word) {
		return true
	}
	if !oneOf(word, len(word)-1, ".,:?!") {
		return false
	}
	return f.try(start, strings.TrimRight(word, ".,:?")) || f.try(start, strings.TrimRight(word, ".,:?!"))
}

func (f *wordFinder) try(start int, word string) bool {
	secret := word
	if !f.isSecret(secret) {
		if secret = unescapeURL(word); secret == word || !f.isSecret(secret) {
			return false
		}
	}
	f.add(match{start, start + len(word), secret})
	return true
}
