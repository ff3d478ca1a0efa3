package model

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"

	"sluice/internal/model/kernel"
)

const (
	manifestFile = "manifest.json"
	encoderFile  = "encoder.bin"
	vocabFile    = "vocab.txt"
	vectorsFile  = "vectors.bin"

	format          = 1
	maxManifestSize = 64 << 10
	maxFileSize     = 512 << 20
)

// manifest gives the shape of a model and the checksums of its files.
type manifest struct {
	Format       int     `json:"format"`
	Layers       int     `json:"layers"`
	Hidden       int     `json:"hidden"`
	Heads        int     `json:"heads"`
	Intermediate int     `json:"intermediate"`
	Vocabulary   int     `json:"vocabulary"`
	Positions    int     `json:"positions"`
	Types        int     `json:"types"`
	Labels       int     `json:"labels"`
	Epsilon      float32 `json:"epsilon"`
	Files        struct {
		Encoder fileEntry `json:"encoder.bin"`
		Vocab   fileEntry `json:"vocab.txt"`
		Vectors fileEntry `json:"vectors.bin"`
	} `json:"files"`
}

type fileEntry struct {
	Size   int    `json:"size"`
	SHA256 string `json:"sha256"`
}

func parseManifest(text string) (*manifest, error) {
	var m manifest
	if err := json.Unmarshal([]byte(strings.TrimPrefix(text, "\ufeff")), &m); err != nil {
		return nil, err
	}
	for _, field := range []struct {
		name               string
		value, least, most int
	}{
		{"format", m.Format, format, format},
		{"layers", m.Layers, 1, 48},
		{"hidden", m.Hidden, kernel.Width, kernel.Width},
		{"heads", m.Heads, attentionHeads, attentionHeads},
		{"intermediate", m.Intermediate, kernel.Width, 16 * kernel.Width},
		{"vocabulary", m.Vocabulary, 1, 1 << 20},
		{"positions", m.Positions, MaxTokens, MaxTokens},
		{"types", m.Types, 1, 256},
		{"labels", m.Labels, len(logits{}), len(logits{})},
	} {
		if field.least == field.most && field.value != field.least {
			return nil, fmt.Errorf("%s is %d, must be %d", field.name, field.value, field.least)
		}
		if field.value < field.least || field.value > field.most {
			return nil, fmt.Errorf("%s is %d, must be from %d to %d", field.name, field.value, field.least, field.most)
		}
	}
	if m.Intermediate%kernel.Width != 0 {
		return nil, fmt.Errorf("intermediate is %d, must be a multiple of %d", m.Intermediate, kernel.Width)
	}
	if m.Epsilon <= 0 {
		return nil, fmt.Errorf("epsilon is %g, must be positive", m.Epsilon)
	}
	return &m, nil
}

func (e fileEntry) verify(content string) error {
	if len(content) != e.Size {
		return fmt.Errorf("has %d bytes, the manifest says %d", len(content), e.Size)
	}
	if sum := sha256Hex(content); !strings.EqualFold(sum, e.SHA256) {
		return fmt.Errorf("has SHA-256 %s, the manifest says %q", sum, e.SHA256)
	}
	return nil
}

func sha256Hex(content string) string {
	sum := sha256.Sum256(view[byte](content))
	return hex.EncodeToString(sum[:])
}
