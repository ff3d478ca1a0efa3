package model

// Example is one record of a reference.json: an input, and what the float
// model answered.
type Example struct {
	IDs   []int32 `json:"ids"`
	Types []uint8 `json:"types"`
	Heads Heads   `json:"heads"`
}
