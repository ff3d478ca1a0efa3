package kernel

import "fmt"

// Weights is a square matrix with one row for each output.
type Weights [Width][Width]int8

// groupBudget times the largest activation, 255, still fits in an int16.
const groupBudget = 128

// Check reports weights on which the sets would disagree: those with the wrong
// Sum, and those that overflow on AVX2, which sums the products of inputs
// 0, 1, 4, 5 and of inputs 2, 3, 6, 7 of every eight in 16 bits.
func (w *Weights) Check(outputs *Outputs) error {
	for output := range w {
		row, sum := &w[output], 0
		for block := 0; block < Width; block += 8 {
			for _, first := range [...]int{block, block + 2} {
				var positive, negative int
				for _, weight := range [...]int8{row[first], row[first+1], row[first+4], row[first+5]} {
					positive += max(int(weight), 0)
					negative -= min(int(weight), 0)
				}
				if total := max(positive, negative); total > groupBudget {
					return fmt.Errorf("output %d, input %d: weights of one sign in a group sum to %d, over %d",
						output, first, total, groupBudget)
				}
				sum += positive - negative
			}
		}
		if float32(sum) != outputs[output].Sum {
			return fmt.Errorf("output %d: weights sum to %d, not to the recorded %g", output, sum, outputs[output].Sum)
		}
	}
	return nil
}
