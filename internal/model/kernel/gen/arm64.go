package main

import (
	"fmt"
	"strings"
)

// arm64 is Advanced SIMD with the dot-product extension. Go's assembler lacks
// most of its arithmetic, so those instructions are written as encoded words.
type arm64 struct {
	text       strings.Builder
	parameters []parameter
}

// These two are kept out of the builder's hands.
const (
	armSpare       register = 31
	armSpareScalar          = "R15"
)

type armOpcode struct {
	name string
	bits uint32
}

var (
	armOperations = map[operation]armOpcode{
		add: {"fadd.4s", 0x4e20d400}, subtract: {"fsub.4s", 0x4ea0d400},
		multiply: {"fmul.4s", 0x6e20dc00}, divide: {"fdiv.4s", 0x6e20fc00},
		minimum: {"fmin.4s", 0x4ea0f400}, maximum: {"fmax.4s", 0x4e20f400},
		and: {"and.16b", 0x4e201c00}, xor: {"eor.16b", 0x6e201c00}, addInteger: {"add.4s", 0x4ea08400},
		squareRoot: {"fsqrt.4s", 0x6ea1f800}, toFloat: {"scvtf.4s", 0x4e21d800},
	}
	armWiden           = armOpcode{"sxtl.4s", 0x0f10a400}
	armMulAddByElement = armOpcode{"fmla.4s", 0x4f801000}
	armDotByElement    = armOpcode{"sdot.4s", 0x4f80e000}
)

func (*arm64) traits() traits {
	return traits{suffix: "DotProd", vectorBytes: 16, registers: int(armSpare), tileRows: 4, dotDepth: 16, signedDot: true}
}

func (a *arm64) emit(format string, arguments ...any) {
	fmt.Fprintf(&a.text, "\t"+format+"\n", arguments...)
}

// encode writes op on a destination and one or two sources.
func (a *arm64) encode(op armOpcode, note string, registers ...register) {
	names := make([]string, len(registers))
	for i, r := range registers {
		op.bits |= uint32(r) << [...]int{0, 5, 16}[i]
		names[i] = fmt.Sprint("v", r)
	}
	a.emit("WORD $0x%08x // %s %s%s", op.bits, op.name, strings.Join(names, ", "), note)
}

// byElement writes op with one 32-bit element of m as its last operand.
func (a *arm64) byElement(op armOpcode, dst, n, m register, element int) {
	op.bits |= uint32(element&1<<21 | element>>1<<11)
	a.encode(op, fmt.Sprintf("[%d]", element), dst, n, m)
}

func armMemory(at address) string { return fmt.Sprintf("%d(R%d)", at.offset, at.base) }

func (a *arm64) begin(name string, parameters []parameter) {
	a.parameters = parameters
	fmt.Fprintf(&a.text, "\nTEXT ·%s(SB), NOSPLIT, $0-%d\n", name, 8*len(parameters))
}

func (a *arm64) end() { a.emit("RET") }

func (a *arm64) assembly() ([]byte, error) {
	return []byte(header + "#include \"textflag.h\"\n" + a.text.String()), nil
}

func (a *arm64) argument(dst scalar, index int) {
	a.emit("MOVD %s+%d(FP), R%d", a.parameters[index].name, 8*index, dst)
}

func (a *arm64) set(dst scalar, n int)     { a.emit("MOVD $%d, R%d", n, dst) }
func (a *arm64) move(dst, src scalar)      { a.emit("MOVD R%d, R%d", src, dst) }
func (a *arm64) advance(dst scalar, n int) { a.emit("ADD $%d, R%d", n, dst) }
func (a *arm64) label(name string)         { fmt.Fprintf(&a.text, "\n%s:\n", name) }

func (a *arm64) countDown(counter scalar, n int, label string) {
	a.emit("SUBS $%d, R%d", n, counter)
	a.emit("BGT %s", label)
}

func (a *arm64) prefetch(at address) {
	const reach = 1 << 15 // of PRFM's offset
	if at.offset < reach {
		a.emit("PRFM %s, PLDL1KEEP", armMemory(at))
		return
	}
	a.emit("ADD $%d, R%d, %s", at.offset, at.base, armSpareScalar)
	a.emit("PRFM (%s), PLDL1KEEP", armSpareScalar)
}

func (a *arm64) load(dst register, from address) { a.emit("FMOVQ %s, F%d", armMemory(from), dst) }
func (a *arm64) store(to address, src register)  { a.emit("FMOVQ F%d, %s", src, armMemory(to)) }

func (a *arm64) loadInt16(dst register, from address) {
	a.emit("FMOVD %s, F%d", armMemory(from), dst)
	a.encode(armWiden, "", dst, dst)
}

func (a *arm64) broadcast(dst register, from address) {
	a.emit("FMOVS %s, F%d", armMemory(from), dst)
	a.emit("VDUP V%d.S[0], V%[1]d.S4", dst)
}

func (a *arm64) constant(dst register, bits uint32) {
	a.emit("MOVD $0x%08x, %s", bits, armSpareScalar)
	a.emit("VDUP %s, V%d.S4", armSpareScalar, dst)
}

func (a *arm64) unary(op operation, dst, src register) { a.encode(armOperations[op], "", dst, src) }

func (a *arm64) binary(op operation, dst, x, y register) { a.encode(armOperations[op], "", dst, x, y) }

func (a *arm64) shiftLeft(dst, src register, bits int) {
	a.emit("VSHL $%d, V%d.S4, V%d.S4", bits, src, dst)
}

func (a *arm64) copy(dst, src register) {
	if dst != src {
		a.emit("VMOV V%d.B16, V%d.B16", src, dst)
	}
}

// The instruction adds to its destination, so a factor there must be spared.
func (a *arm64) fused(negate bool, dst, x, y, addend register) {
	name, sum := "VFMLA", dst
	if negate {
		name = "VFMLS"
	}
	if dst == x || dst == y {
		sum = armSpare
	}
	a.copy(sum, addend)
	a.emit("%s V%d.S4, V%d.S4, V%d.S4", name, y, x, sum)
	a.copy(dst, sum)
}

func (a *arm64) addProduct(sum, row value, factor address, spare register) {
	a.emit("FMOVS %s, F%d", armMemory(factor), spare)
	for i, r := range sum {
		a.byElement(armMulAddByElement, r, row[i], spare, 0)
	}
}

func (a *arm64) dot(b *builder, sums []value, inputs, weights address) {
	rows := make([]register, len(sums))
	for i := range rows {
		rows[i] = b.register()
		a.load(rows[i], weights.plus(i*width))
	}
	for element := range 4 {
		b.scope(func() {
			in := b.rowAt(inputs.plus(element * rowBytes))
			for i, sum := range sums {
				for j, r := range sum {
					a.byElement(armDotByElement, r, in[j], rows[i], element)
				}
			}
		})
	}
}
