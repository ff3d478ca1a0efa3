package model

import (
	_ "embed" // the default model
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"unsafe"

	"sluice/internal/model/kernel"
	"sluice/internal/model/lexicon"
)

// folder is the contents of a model's files.
type folder struct{ manifest, encoder, vocab, vectors string }

var (
	//go:embed weights/manifest.json
	embeddedManifest string
	//go:embed weights/encoder.bin
	embeddedEncoder string
	//go:embed weights/vocab.txt
	embeddedVocab string
	//go:embed weights/vectors.bin
	embeddedVectors string
)

func embeddedFolder() folder {
	return folder{embeddedManifest, embeddedEncoder, embeddedVocab, embeddedVectors}
}

var embedded = sync.OnceValues(func() (*Model, error) {
	shape, err := parseManifest(embeddedManifest)
	if err != nil {
		return nil, fmt.Errorf("embedded model: %s: %w", manifestFile, err)
	}
	m, err := assemble(shape, embeddedFolder())
	if err != nil {
		return nil, fmt.Errorf("embedded model: %w", err)
	}
	return m, nil
})

// Embedded returns the model inside the binary. Its weights are used where
// they lie and are not hashed at start: a test puts them through Load.
func Embedded() (*Model, error) { return embedded() }

// Load reads a folder written by train/quantize.py, and verifies all of it.
func Load(dir string) (*Model, error) {
	m, err := load(dir)
	if err != nil {
		return nil, fmt.Errorf("model %s: %w", dir, err)
	}
	return m, nil
}

func load(dir string) (*Model, error) {
	var files folder
	var err error
	if files.manifest, err = readFile(filepath.Join(dir, manifestFile), maxManifestSize); err != nil {
		return nil, err
	}
	shape, err := parseManifest(files.manifest)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", manifestFile, err)
	}
	for _, file := range []struct {
		name    string
		listed  fileEntry
		content *string
	}{
		{encoderFile, shape.Files.Encoder, &files.encoder},
		{vocabFile, shape.Files.Vocab, &files.vocab},
		{vectorsFile, shape.Files.Vectors, &files.vectors},
	} {
		if *file.content, err = readFile(filepath.Join(dir, file.name), maxFileSize); err != nil {
			return nil, err
		}
		if err := file.listed.verify(*file.content); err != nil {
			return nil, fmt.Errorf("%s: %w", file.name, err)
		}
	}
	m, err := assemble(shape, files)
	if err != nil {
		return nil, err
	}
	if err := m.network.check(); err != nil {
		return nil, fmt.Errorf("%s: %w", encoderFile, err)
	}
	return m, nil
}

func assemble(shape *manifest, files folder) (*Model, error) {
	net, err := parseNetwork(shape, files.encoder)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", encoderFile, err)
	}
	words, err := lexicon.New(files.vocab, files.vectors)
	if err != nil {
		return nil, fmt.Errorf("%s and %s: %w", vocabFile, vectorsFile, err)
	}
	if tokens := len(files.vectors) / lexicon.Dimensions; tokens != shape.Vocabulary {
		return nil, fmt.Errorf("%s: has %d tokens, the manifest says %d", vocabFile, tokens, shape.Vocabulary)
	}
	return &Model{
		checksum: sha256Hex(files.manifest),
		lexicon:  words,
		network:  net,
		kernels:  kernel.Best(),
		stages:   net.stages(),
	}, nil
}

func readFile(path string, limit int64) (string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() || info.Size() > limit {
		return "", fmt.Errorf("%s: not a regular file of at most %d bytes", filepath.Base(path), limit)
	}
	content, err := os.ReadFile(path)
	return unsafe.String(unsafe.SliceData(content), len(content)), err
}
