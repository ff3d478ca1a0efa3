package model

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sluice/internal/model/kernel"
	"sluice/internal/model/lexicon"
)

func shapeOf(t testing.TB, files folder) *manifest {
	t.Helper()
	shape, err := parseManifest(files.manifest)
	if err != nil {
		t.Fatal(err)
	}
	return shape
}

// sealed returns files under an edited manifest with fresh checksums.
func sealed(t testing.TB, files folder, edit func(*manifest)) folder {
	t.Helper()
	shape := shapeOf(t, files)
	edit(shape)
	entry := func(content string) fileEntry { return fileEntry{len(content), sha256Hex(content)} }
	shape.Files.Encoder, shape.Files.Vocab, shape.Files.Vectors = entry(files.encoder), entry(files.vocab), entry(files.vectors)
	text, err := json.Marshal(shape)
	if err != nil {
		t.Fatal(err)
	}
	files.manifest = string(text)
	return files
}

// save leaves out files that are empty.
func save(t *testing.T, files folder) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range map[string]string{
		manifestFile: files.manifest, encoderFile: files.encoder, vocabFile: files.vocab, vectorsFile: files.vectors,
	} {
		if content == "" {
			continue
		}
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func overwrite(content string, offset int, patch string) string {
	return content[:offset] + patch + content[offset+len(patch):]
}

// layerSpan returns where the first layer begins in encoder.bin, and its size.
func layerSpan(shape *manifest) (start, size int) {
	affine, block := sizeOf[kernel.Affine](), sizeOf[kernel.Weights]()+sizeOf[kernel.Outputs]()
	chunks := shape.Intermediate / kernel.Width
	start = shape.Vocabulary*(kernel.Width+4) + (shape.Positions+shape.Types)*sizeOf[vector]() + affine
	return start, (5+chunks)*affine + (4+2*chunks)*block
}

func TestEmbeddedModelPassesVerification(t *testing.T) {
	m, err := Load("weights")
	if err != nil {
		t.Fatal(err)
	}
	if want := embeddedModel(t).Checksum(); m.Checksum() != want {
		t.Errorf("checksum is %s, want %s", m.Checksum(), want)
	}
	if got, want := forward(t, m, processCores, 20), forward(t, embeddedModel(t), processCores, 20); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLoadTakesDeeperModels(t *testing.T) {
	files := embeddedFolder()
	start, size := layerSpan(shapeOf(t, files))
	files.encoder = files.encoder[:start] + strings.Repeat(files.encoder[start:][:size], 6) + files.encoder[start:]
	m, err := Load(save(t, sealed(t, files, func(shape *manifest) { shape.Layers += 6 })))
	if err != nil {
		t.Fatal(err)
	}
	got := forward(t, m, processCores, 20)
	if !finite(got[:]) || got == forward(t, embeddedModel(t), processCores, 20) {
		t.Errorf("six more layers gave %v", got)
	}
}

func TestLoadTakesAManifestSavedOnWindows(t *testing.T) {
	files := embeddedFolder()
	files.manifest = "\ufeff" + strings.ReplaceAll(files.manifest, "\n", "\r\n")
	if _, err := Load(save(t, files)); err != nil {
		t.Error(err)
	}
}

func TestLoadNamesTheDamage(t *testing.T) {
	start, _ := layerSpan(shapeOf(t, embeddedFolder()))
	reshape := func(edit func(*manifest)) func(*folder) {
		return func(f *folder) { *f = sealed(t, *f, edit) }
	}
	reseal := func(edit func(*folder)) func(*folder) {
		return func(f *folder) { edit(f); *f = sealed(t, *f, func(*manifest) {}) }
	}
	for want, damage := range map[string]func(*folder){
		"vectors.bin":                       func(f *folder) { f.vectors = "" },
		"manifest.json: jsontext":           func(f *folder) { f.manifest = f.manifest[:40] },
		"manifest.json: not a regular file": func(f *folder) { f.manifest += strings.Repeat(" ", maxManifestSize) },
		"encoder.bin: has 1000 bytes":       func(f *folder) { f.encoder = f.encoder[:1000] },
		"encoder.bin: has SHA-256":          func(f *folder) { f.encoder = overwrite(f.encoder, start, "damage") },
		"vocab.txt: has SHA-256":            func(f *folder) { f.vocab = overwrite(f.vocab, 900, "damage") },
		"format is 2, must be 1":            reshape(func(m *manifest) { m.Format = 2 }),
		"hidden is 768, must be 384":        reshape(func(m *manifest) { m.Hidden = 768 }),
		"layers is -1, must be from 1":      reshape(func(m *manifest) { m.Layers = -1 }),
		"must be a multiple of 384":         reshape(func(m *manifest) { m.Intermediate = 1000 }),
		"epsilon is 0":                      reshape(func(m *manifest) { m.Epsilon = 0 }),
		"too soon":                          reseal(func(f *folder) { f.encoder = f.encoder[:len(f.encoder)-1] }),
		"the sizes in the manifest need":    reseal(func(f *folder) { f.encoder += "x" }),
		"not finite":                        reseal(func(f *folder) { f.encoder = overwrite(f.encoder, start, "\x00\x00\xc0\x7f") }),
		"layer 0, block 0: output 0": reseal(func(f *folder) {
			f.encoder = overwrite(f.encoder, start+sizeOf[kernel.Affine](), "\x7f\x7f")
		}),
		"tokens, the manifest says": reseal(func(f *folder) {
			f.vocab = strings.TrimSpace(f.vocab) + "\nextra\n"
			f.vectors += f.vectors[:lexicon.Dimensions]
		}),
	} {
		t.Run(want, func(t *testing.T) {
			files := embeddedFolder()
			damage(&files)
			// The folder's name repeats the test's, so it is left out of the comparison.
			dir := save(t, files)
			if _, err := Load(dir); err == nil || !strings.Contains(strings.ReplaceAll(err.Error(), dir, ""), want) {
				t.Errorf("got %v", err)
			}
		})
	}
}

// Whatever parses must run, and must give probabilities or an error.
func FuzzParse(f *testing.F) {
	start, _ := layerSpan(shapeOf(f, embeddedFolder()))
	f.Add(embeddedManifest, uint32(0), uint32(0), "")
	f.Add(embeddedManifest, uint32(0), uint32(start), "\xff\xff\x7f\x7f")
	f.Add(embeddedManifest, uint32(3), uint32(0), "")
	f.Add(`{"format":1}`, uint32(0), uint32(0), "")
	f.Fuzz(func(t *testing.T, text string, cut, offset uint32, patch string) {
		shape, err := parseManifest(text)
		if err != nil {
			return
		}
		size := uint32(len(embeddedEncoder) - len(patch))
		data := overwrite(embeddedEncoder, int(offset%size), patch)
		net, err := parseNetwork(shape, data[:len(data)-int(cut%size)])
		if err != nil {
			return
		}
		m := &Model{network: net, kernels: kernel.Best(), stages: net.stages()}
		heads, err := m.Predict(t.Context(), []int32{0, int32(shape.Vocabulary - 1)}, []uint8{0, uint8(shape.Types - 1)})
		for name, p := range heads.Signals() {
			if err == nil && !(p >= 0 && p <= 1) {
				t.Errorf("%s is %g", name, p)
			}
		}
	})
}
