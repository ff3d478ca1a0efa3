// Package lexicon holds what the model knows about single words: BERT's uncased
// WordPiece vocabulary, and one small static vector for each of its tokens.
package lexicon

import (
	"fmt"
	"strings"
)

// Lexicon is immutable, and safe for concurrent use.
type Lexicon struct {
	starts  map[string]int32 // tokens that begin a word
	inner   map[string]int32 // tokens that continue one, without their "##"
	longest int
	unknown int32
	vectors string
}

// New reads a vocabulary of one token a line, and [Dimensions] signed bytes of
// vector for each token. It keeps both strings and copies neither.
func New(vocab, vectors string) (*Lexicon, error) {
	size := strings.Count(vocab, "\n") + 1
	l := &Lexicon{starts: make(map[string]int32, size), inner: make(map[string]int32, size/4), vectors: vectors}
	var id int32
	for line := range strings.Lines(vocab) {
		token := strings.TrimRight(line, "\r\n")
		if rest, ok := strings.CutPrefix(token, "##"); ok {
			l.inner[rest] = id
		} else {
			l.starts[token] = id
		}
		l.longest = max(l.longest, len(token))
		id++
	}
	if len(vectors) != int(id)*Dimensions {
		return nil, fmt.Errorf("%d tokens need %d bytes of vectors, not %d", id, int(id)*Dimensions, len(vectors))
	}
	var err error
	if l.unknown, err = l.ID("[UNK]"); err != nil {
		return nil, err
	}
	return l, nil
}

// ID looks up a whole token. It is the only way to get a special one such as [SEP].
func (l *Lexicon) ID(token string) (int32, error) {
	id, ok := l.starts[token]
	if !ok {
		return 0, fmt.Errorf("the vocabulary has no token %s", token)
	}
	return id, nil
}
