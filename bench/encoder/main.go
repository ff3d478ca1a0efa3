// Command encoder is Sluice's side of bench/speed.py. For each JSON request on
// standard input it runs the model, and answers with its heads and timings.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"io"
	"log"
	"os"
	"time"

	"sluice/internal/model"
)

type request struct {
	model.Example
	Repeats int `json:"repeats"`
}

type answer struct {
	Kernels      string      `json:"kernels"`
	Heads        model.Heads `json:"heads"`
	Milliseconds []float64   `json:"ms"`
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: encoder MODEL_DIR")
	}
	if err := serve(flag.Arg(0)); !errors.Is(err, io.EOF) {
		log.Fatal(err)
	}
}

func serve(dir string) error {
	m, err := model.Load(dir)
	if err != nil {
		return err
	}
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for {
		var r request
		if err := in.Decode(&r); err != nil {
			return err
		}
		a := answer{Kernels: m.Kernels()}
		for range r.Repeats {
			start := time.Now()
			if a.Heads, err = m.Predict(context.Background(), r.IDs, r.Types); err != nil {
				return err
			}
			a.Milliseconds = append(a.Milliseconds, time.Since(start).Seconds()*1000)
		}
		if err := out.Encode(a); err != nil {
			return err
		}
	}
}
