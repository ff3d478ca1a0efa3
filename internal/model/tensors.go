package model

import (
	"encoding/binary"
	"fmt"
	"math"
	"unsafe"

	"sluice/internal/model/kernel"
)

// tensorReader takes tensors off the front of a file. After the first error
// it returns nil for every tensor, and finish reports that error.
type tensorReader struct {
	data   string
	offset int
	err    error
}

func (r *tensorReader) take(size int) string {
	if r.err == nil && size > len(r.data)-r.offset {
		r.err = fmt.Errorf("ends at byte %d, too soon for the sizes in the manifest", len(r.data))
	}
	if r.err != nil {
		return ""
	}
	r.offset += size
	return r.data[r.offset-size : r.offset]
}

func (r *tensorReader) finish() error {
	if r.err == nil && r.offset != len(r.data) {
		return fmt.Errorf("has %d bytes, the sizes in the manifest need %d", len(r.data), r.offset)
	}
	return r.err
}

// view returns data as read-only values of T, which must be made of bytes.
func view[T any](data string) []T {
	return unsafe.Slice((*T)(unsafe.Pointer(unsafe.StringData(data))), len(data)/sizeOf[T]())
}

func sizeOf[T any]() int {
	var value *T // a T itself could be large enough to be allocated
	return int(unsafe.Sizeof(*value))
}

// inPlace reads count values of T, which must be made of bytes, with no copy.
func inPlace[T any](r *tensorReader, count int) []T {
	return view[T](r.take(count * sizeOf[T]()))
}

// floats reads count values of T, which must be made of float32s. They are
// few, and a copy is aligned and in this processor's byte order.
func floats[T any](r *tensorReader, count int) []T {
	start := r.offset
	words := inPlace[[4]byte](r, count*sizeOf[T]()/4)
	if r.err != nil {
		return nil
	}
	values := make([]float32, len(words))
	for i := range words {
		values[i] = math.Float32frombits(binary.LittleEndian.Uint32(words[i][:]))
	}
	if !finite(values) {
		r.err = fmt.Errorf("the tensor at byte %d holds a value that is not finite", start)
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&values[0])), count)
}

func (r *tensorReader) affine() *kernel.Affine {
	return unsafe.SliceData(floats[kernel.Affine](r, 1))
}

func (r *tensorReader) block() block {
	return block{
		weights: unsafe.SliceData(inPlace[kernel.Weights](r, 1)),
		outputs: unsafe.SliceData(floats[kernel.Outputs](r, 1)),
	}
}

func (r *tensorReader) chunks(count int) []chunk {
	chunks := make([]chunk, count)
	for i := range chunks {
		chunks[i] = chunk{expand: r.block(), contractInput: r.affine(), contract: r.block()}
	}
	return chunks
}

func (r *tensorReader) dense(inputs, outputs int) dense {
	return dense{
		inputs:  inputs,
		strips:  inPlace[kernel.Strip](r, inputs*outputs/kernel.StripSize),
		outputs: floats[denseOutput](r, outputs),
	}
}
