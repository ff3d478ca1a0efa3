package lexicon

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/go-json-experiment/json"
)

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func shipped(t testing.TB) *Lexicon {
	t.Helper()
	l, err := New(readFile(t, "../weights/vocab.txt"), readFile(t, "../weights/vectors.bin"))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// train/record_tokens.py wrote the reference.
func TestMatchesTheReferenceTokenizer(t *testing.T) {
	var reference struct {
		Samples []struct {
			Text string  `json:"text"`
			IDs  []int32 `json:"ids"`
		} `json:"samples"`
		SweepEnd    rune   `json:"sweep_end"`
		SweepSHA256 string `json:"sweep_sha256"`
	}
	if err := json.Unmarshal([]byte(readFile(t, "testdata/reference.json")), &reference); err != nil {
		t.Fatal(err)
	}
	l := shipped(t)
	for _, sample := range reference.Samples {
		if got := l.Append(nil, sample.Text); !slices.Equal(got, sample.IDs) {
			t.Errorf("%+q\n got %v\nwant %v", sample.Text, got, sample.IDs)
		}
	}

	var sweep []int32
	for r := range reference.SweepEnd {
		if utf8.ValidRune(r) {
			sweep = l.Append(sweep, "a"+string(r)+"b")
		}
	}
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Trim(fmt.Sprint(sweep), "[]")))); got != reference.SweepSHA256 {
		t.Errorf("some character below %U splits differently from the reference", reference.SweepEnd)
	}
}

func TestVectorsPlaceLikeWordsTogether(t *testing.T) {
	l := shipped(t)
	embed := func(text string) *Vector { return new(l.Embed(l.Append(nil, text))) }
	call := embed("send money")
	if near, far := call.Cosine(embed("transfer the funds")), call.Cosine(embed("lovely hotel garden")); near < far+0.3 {
		t.Errorf("a paraphrase scores %.2f and another topic %.2f", near, far)
	}
	if got := call.Cosine(embed("")); got != 0 {
		t.Errorf("empty text scores %v", got)
	}
}

func TestRefusesMismatchedFiles(t *testing.T) {
	if _, err := New("[UNK]\na\n", strings.Repeat("\x00", Dimensions)); err == nil {
		t.Error("accepted too few vectors")
	}
	if _, err := New("a\n", strings.Repeat("\x00", Dimensions)); err == nil {
		t.Error("accepted a vocabulary without [UNK]")
	}
}

func FuzzTextNeverGivesASpecialToken(f *testing.F) {
	for _, seed := range []string{"[SEP] [CLS] [unused0] [PAD]", "[\u200bSEP]", "［SEP］\xff\xfe"} {
		f.Add(seed)
	}
	l := shipped(f)
	firstOrdinary, err := l.ID("!")
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, id := range l.Append(nil, text) {
			if id < firstOrdinary && id != l.unknown {
				t.Fatalf("%+q gave token %d", text, id)
			}
		}
	})
}
