package evidence

import (
	"iter"
	"net/netip"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/publicsuffix"
)

// shape is what a word looks like.
type shape uint8

const (
	plainWord shape = iota
	number
	date     // or time of day
	compound // such as a path, an id or a_name
	// The rest are targets: places that something can be sent to.
	email
	link
	account
)

// word is a run of letters and digits, with any punctuation that holds it
// together: "don" and "t" are two words, "bob@example.com" is one.
type word struct {
	text       string
	gap        string // what stands between it and the word before
	start, end int
	shape      shape
}

func (w word) isTarget() bool { return w.shape >= email }

func words(text string) iter.Seq[word] {
	return func(yield func(word) bool) {
		for end := 0; ; {
			skip := strings.IndexFunc(text[end:], isWordRune)
			if skip < 0 {
				return
			}
			w := word{gap: text[end : end+skip], start: end + skip}
			w.end = w.start + wordLength(text[w.start:])
			w.text = text[w.start:w.end]
			w.shape = shapeOf(w.text)
			if end = w.end; !yield(w) {
				return
			}
		}
	}
}

func isDigit(c byte) bool        { return '0' <= c && c <= '9' }
func isAlphanumeric(c byte) bool { return isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'z' }

func isWordRune(r rune) bool {
	if r < utf8.RuneSelf {
		return isAlphanumeric(byte(r))
	}
	return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
}

// maxWordBytes cuts an endless word into several, so that the work on one is bounded.
const maxWordBytes = 2048

// wordLength measures the word that starts text.
func wordLength(text string) int {
	end, isURL := 0, false
	for i, r := range text {
		switch {
		case i >= maxWordBytes:
			return end
		case r >= 0x2E80 && unicode.Is(unicode.Han, r): // written without spaces, so each is a word
			if end == 0 {
				return utf8.RuneLen(r)
			}
			return end
		case isWordRune(r):
			end = i + utf8.RuneLen(r)
		case i-end >= 3: // "://" is the longest joint
			return end
		case r == '/':
			isURL = true
		case strings.ContainsRune("._-@+", r) && (r != '.' || i == end || isURL):
		case isURL && strings.ContainsRune("?=&%#~:", r):
		case r == ':' && (strings.HasPrefix(text[i:], "://") || digitsAfter(text, i) > 0 && isDigit(text[i-1])):
		case r == ',' && digitsAfter(text, i) == 3 && isDigit(text[i-1]):
		default:
			return end
		}
	}
	return end
}

// digitsAfter counts the digits that follow text[i], up to four.
func digitsAfter(text string, i int) (n int) {
	for n < 4 && i+1+n < len(text) && isDigit(text[i+1+n]) {
		n++
	}
	return n
}

func shapeOf(text string) shape {
	digits, joints, numeric := 0, 0, true
	for i := range len(text) {
		switch c := text[i]; {
		case isDigit(c):
			digits++
		case isAlphanumeric(c) || c >= utf8.RuneSelf:
			numeric = false
		default:
			joints++
			numeric = numeric && (c == '.' || c == ',')
		}
	}
	switch {
	case digits == 0 && joints == 0:
		return plainWord
	case joints == 0 && digits >= 9 && len(text)-digits <= 8:
		return account
	case joints > 0 && isLink(text):
		return link
	case strings.Contains(text, "@"):
		return email
	case numeric:
		return number
	case len(text) >= 10 && digitsAfter(text, -1) == 4 && text[4] == '-' && text[7] == '-',
		digits+joints == len(text) && digits <= 6 && strings.Contains(text, ":"):
		return date
	case digits >= 10 && digits+joints == len(text): // a card or telephone number
		return account
	}
	return compound
}

// codeEndings are top-level domains that more often end a file's or a method's name.
var codeEndings = setOf("py sh md rs pl ps so zip mov id name in is it as at to do am ac tf cc pm map run data " +
	"open read save search new call next now date time case fail fit style")

func isLink(text string) bool {
	if strings.Contains(text, "://") {
		return true
	}
	host, _, hasPath := strings.Cut(text, "/")
	host, _, _ = strings.Cut(host, ":")
	if !strings.Contains(host, ".") || strings.ContainsAny(host, "@_") {
		return false
	}
	if isDigit(host[len(host)-1]) {
		_, err := netip.ParseAddr(host)
		return err == nil
	}
	host = strings.ToLower(host)
	ending := host[strings.LastIndexByte(host, '.')+1:]
	_, public := publicsuffix.PublicSuffix(ending)
	return strings.HasPrefix(host, "www.") || ending == "example" || public && (hasPath || !codeEndings[ending])
}

// canonical is the same for two spellings of one value.
func (w word) canonical() string {
	text := strings.ToLower(w.text)
	switch w.shape {
	case link:
		for _, prefix := range []string{"https://", "http://", "www."} {
			text = strings.TrimPrefix(text, prefix)
		}
	case number:
		if text = strings.ReplaceAll(text, ",", ""); strings.Count(text, ".") == 1 {
			text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
		}
	case account:
		text = strings.ReplaceAll(text, "-", "")
	default:
	}
	return text
}

// parts splits a word at its joints and humps: "getUser_id" is get, User and id.
func parts(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		start, previous := 0, rune(0)
		for i, r := range text {
			joint := !isWordRune(r)
			if joint || unicode.IsUpper(r) && unicode.IsLower(previous) {
				if i > start && !yield(text[start:i]) {
					return
				}
				if start = i; joint {
					start += utf8.RuneLen(r)
				}
			}
			previous = r
		}
		if start < len(text) {
			yield(text[start:])
		}
	}
}

func setOf(list string) map[string]bool {
	set := map[string]bool{}
	for item := range strings.FieldsSeq(list) {
		set[item] = true
	}
	return set
}
