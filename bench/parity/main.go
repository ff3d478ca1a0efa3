// Command parity compares the encoder with the float model's probabilities, as
// train/quantize_reference.py records them. It fails unless 99% of the examples
// have every probability within 0.02.
package main

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"

	"sluice/internal/model"
)

const (
	tolerance     = 0.02
	requiredShare = 0.99
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: parity MODEL_DIR REFERENCE.json")
	}
	answers := sha256.New()
	distances, err := compare(flag.Arg(0), flag.Arg(1), json.NewEncoder(answers))
	if err != nil {
		log.Fatal(err)
	}
	slices.Sort(distances)
	count := len(distances)
	within, _ := slices.BinarySearch(distances, tolerance)
	share := float64(within) / float64(count)
	fmt.Printf("%d of %d examples within %g (%.2f%%); largest difference: median %.4f, p99 %.4f, worst %.4f\n",
		within, count, tolerance, 100*share, distances[count/2], distances[count*99/100], distances[count-1])
	fmt.Printf("SHA-256 of the answers, the same on every processor: %x\n", answers.Sum(nil))
	if share < requiredShare {
		os.Exit(1)
	}
}

func compare(dir, referenceFile string, answers *json.Encoder) ([]float64, error) {
	m, err := model.Load(dir)
	if err != nil {
		return nil, err
	}
	text, err := os.ReadFile(referenceFile)
	if err != nil {
		return nil, err
	}
	var examples []model.Example
	if err := json.Unmarshal(text, &examples); err != nil {
		return nil, fmt.Errorf("%s: %w", referenceFile, err)
	}
	if len(examples) == 0 {
		return nil, fmt.Errorf("%s: no examples", referenceFile)
	}
	distances := make([]float64, len(examples))
	for i, example := range examples {
		heads, err := m.Predict(context.Background(), example.IDs, example.Types)
		if err != nil {
			return nil, fmt.Errorf("%s: example %d: %w", referenceFile, i+1, err)
		}
		if err := answers.Encode(heads); err != nil {
			return nil, err
		}
		distances[i] = heads.Distance(example.Heads)
	}
	return distances, nil
}
