package main

// The shapes of package kernel. It is not imported, so that the generator
// builds when its own output is missing or broken.
const (
	lanes     = 16
	width     = 384
	stripSize = 32

	rowBytes   = 4 * lanes
	panelBytes = width * rowBytes
	// Offsets of the fields of kernel.Quantized.
	quantizedScale  = width * lanes
	quantizedOffset = quantizedScale + rowBytes
)

// register numbers a vector register.
type register int

// value is the registers that hold a row of lanes floats, or one register
// that stands for a row whose lanes are all alike.
type value []register

func (v value) part(i int) register { return v[i%len(v)] }

// scalar numbers a general register.
type scalar int

type address struct {
	base   scalar
	offset int
}

func (s scalar) at(offset int) address    { return address{s, offset} }
func (a address) plus(offset int) address { return address{a.base, a.offset + offset} }

// operation is a lane-wise instruction. Lanes are float32 unless it says otherwise.
type operation int

const (
	add operation = iota
	subtract
	multiply
	divide
	minimum
	maximum
	and
	xor
	addInteger
	squareRoot
	toFloat
)

// traits are the numbers that set one instruction set apart.
type traits struct {
	suffix      string // of the functions' names
	vectorBytes int
	registers   int
	// tileRows is how many rows of sums a matrix product keeps in registers.
	tileRows int
	// dotDepth is how many inputs one call of dot consumes.
	dotDepth int
	// signedDot is true if dot takes activations as int8, not uint8.
	signedDot bool
}

// machine writes the instructions of one instruction set.
type machine interface {
	traits() traits
	begin(name string, parameters []parameter)
	end()
	assembly() ([]byte, error)

	argument(dst scalar, index int)
	set(dst scalar, n int)
	move(dst, src scalar)
	advance(dst scalar, n int)
	label(name string)
	// countDown subtracts n from counter, and jumps if some is left.
	countDown(counter scalar, n int, label string)
	prefetch(at address)

	load(dst register, from address)
	loadInt16(dst register, from address)
	store(to address, src register)
	broadcast(dst register, from address)
	constant(dst register, bits uint32)
	unary(op operation, dst, src register)
	binary(op operation, dst, a, b register)
	shiftLeft(dst, src register, bits int)
	// fused sets dst to c + a*b, or to c - a*b, with one rounding.
	fused(negate bool, dst, a, b, c register)
	// addProduct adds row times the float at factor to sum. It may overwrite spare.
	addProduct(sum, row value, factor address, spare register)
	// dot adds to each sums[i] the products of dotDepth quantised inputs with
	// the weights at weights + i*width.
	dot(b *builder, sums []value, inputs, weights address)
}
