package model

import (
	"fmt"
	"testing"
)

func BenchmarkPredict(b *testing.B) {
	m := embeddedModel(b)
	for _, tokens := range []int{64, 128, 224, 256} {
		ids, types := sequence(b, tokens)
		b.Run(fmt.Sprint(tokens), func(b *testing.B) {
			for b.Loop() {
				if _, err := m.Predict(b.Context(), ids, types); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkAssemble is what Embedded costs on its first call.
func BenchmarkAssemble(b *testing.B) {
	files := embeddedFolder()
	for b.Loop() {
		if _, err := assemble(shapeOf(b, files), files); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkConcurrentPredict(b *testing.B) {
	m := embeddedModel(b)
	ids, types := sequence(b, 224)
	for _, perCore := range []int{1, 32} {
		b.Run(fmt.Sprint(perCore, "-per-core"), func(b *testing.B) {
			b.SetParallelism(perCore)
			b.RunParallel(func(pb *testing.PB) {
				for pb.Next() {
					if _, err := m.Predict(b.Context(), ids, types); err != nil {
						b.Error(err)
					}
				}
			})
		})
	}
}
