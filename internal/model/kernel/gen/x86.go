package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
	"github.com/mmcloughlin/avo/reg"
)

// x86 is all that AVX2 and AVX-512 share: everything but two inner products.
type x86 struct {
	asm       *build.Context
	size      reg.Spec
	constants []uint32
}

// X15 and R14 are free here: the Go wrapper of an assembly function restores them.
var x86Scalars = [...]reg.Register{
	reg.RAX, reg.RBX, reg.RCX, reg.RDX, reg.RSI, reg.RDI, reg.R8, reg.R9, reg.R10, reg.R11, reg.R12, reg.R13,
}

func (x *x86) vector(r register) operand.Op { return reg.Vector.Lookup(reg.Index(r), x.size) }

func memory(a address) operand.Mem { return operand.Mem{Base: x86Scalars[a.base], Disp: a.offset} }

// literal returns the address of a whole vector of bits.
func (x *x86) literal(bits uint32) operand.Mem {
	name := fmt.Sprintf("x%08x", bits)
	if !slices.Contains(x.constants, bits) {
		x.constants = append(x.constants, bits)
		x.asm.StaticGlobal(name)
		x.asm.DataAttributes(attr.RODATA | attr.NOPTR)
		for range x.size.Size() / 8 {
			x.asm.AppendDatum(operand.U64(uint64(bits)<<32 | uint64(bits)))
		}
	}
	return operand.NewDataAddr(operand.NewStaticSymbol(name), 0)
}

func (x *x86) begin(name string, parameters []parameter) {
	names := make([]string, len(parameters))
	for i, p := range parameters {
		names[i] = p.name
	}
	x.asm.Function(name)
	x.asm.Attributes(attr.NOSPLIT)
	x.asm.SignatureExpr("func(" + strings.Join(names, ", ") + " uintptr)")
}

func (x *x86) end() {
	x.asm.VZEROUPPER()
	x.asm.RET()
}

func (x *x86) assembly() ([]byte, error) {
	file, err := x.asm.Result()
	if err != nil {
		return nil, err
	}
	if err := pass.Compile.Execute(file); err != nil {
		return nil, err
	}
	return printer.NewGoAsm(printer.Config{Name: "gen"}).Print(file)
}

func (x *x86) argument(dst scalar, index int) { x.asm.Load(x.asm.ParamIndex(index), x86Scalars[dst]) }
func (x *x86) set(dst scalar, n int)          { x.asm.MOVQ(operand.I32(n), x86Scalars[dst]) }
func (x *x86) move(dst, src scalar)           { x.asm.MOVQ(x86Scalars[src], x86Scalars[dst]) }
func (x *x86) advance(dst scalar, n int)      { x.asm.ADDQ(operand.I32(n), x86Scalars[dst]) }
func (x *x86) label(name string)              { x.asm.Label(name) }
func (x *x86) prefetch(at address)            { x.asm.PREFETCHT0(memory(at)) }

func (x *x86) countDown(counter scalar, n int, label string) {
	x.asm.SUBQ(operand.I32(n), x86Scalars[counter])
	x.asm.JG(operand.LabelRef(label))
}

func (x *x86) load(dst register, from address)      { x.asm.VMOVUPS(memory(from), x.vector(dst)) }
func (x *x86) loadInt16(dst register, from address) { x.asm.VPMOVSXWD(memory(from), x.vector(dst)) }
func (x *x86) store(to address, src register)       { x.asm.VMOVUPS(x.vector(src), memory(to)) }
func (x *x86) broadcast(dst register, from address) { x.asm.VBROADCASTSS(memory(from), x.vector(dst)) }
func (x *x86) constant(dst register, bits uint32)   { x.asm.VMOVUPS(x.literal(bits), x.vector(dst)) }

func (x *x86) instruction(op operation) func(...operand.Op) {
	return map[operation]func(...operand.Op){
		add: x.asm.VADDPS, subtract: x.asm.VSUBPS, multiply: x.asm.VMULPS, divide: x.asm.VDIVPS,
		minimum: x.asm.VMINPS, maximum: x.asm.VMAXPS, and: x.asm.VANDPS, xor: x.asm.VXORPS,
		addInteger: x.asm.VPADDD, squareRoot: x.asm.VSQRTPS, toFloat: x.asm.VCVTDQ2PS,
	}[op]
}

func (x *x86) unary(op operation, dst, src register) { x.instruction(op)(x.vector(src), x.vector(dst)) }

func (x *x86) binary(op operation, dst, a, b register) {
	x.instruction(op)(x.vector(b), x.vector(a), x.vector(dst))
}

func (x *x86) shiftLeft(dst, src register, bits int) {
	x.asm.VPSLLD(operand.U8(bits), x.vector(src), x.vector(dst))
}

func (x *x86) fused(negate bool, dst, a, b, c register) {
	intoAddend, intoFactor := x.asm.VFMADD231PS, x.asm.VFMADD213PS
	if negate {
		intoAddend, intoFactor = x.asm.VFNMADD231PS, x.asm.VFNMADD213PS
	}
	switch dst {
	case a:
		intoFactor(x.vector(c), x.vector(b), x.vector(dst))
	case b:
		intoFactor(x.vector(c), x.vector(a), x.vector(dst))
	case c:
		intoAddend(x.vector(b), x.vector(a), x.vector(dst))
	default:
		x.asm.VMOVAPS(x.vector(c), x.vector(dst))
		intoAddend(x.vector(b), x.vector(a), x.vector(dst))
	}
}

type avx512 struct{ x86 }

func newAVX512() machine { return &avx512{x86{asm: build.NewContext(), size: reg.S512}} }

func (*avx512) traits() traits {
	return traits{suffix: "AVX512", vectorBytes: 64, registers: 32, tileRows: 16, dotDepth: 4}
}

func (x *avx512) addProduct(sum, row value, factor address, _ register) {
	x.asm.VFMADD231PS_BCST(memory(factor), x.vector(row[0]), x.vector(sum[0]))
}

func (x *avx512) dot(b *builder, sums []value, inputs, weights address) {
	in := b.rowAt(inputs)
	for i, sum := range sums {
		x.asm.VPDPBUSD_BCST(memory(weights.plus(i*width)), x.vector(in[0]), x.vector(sum[0]))
	}
}

type avx2 struct{ x86 }

func newAVX2() machine { return &avx2{x86{asm: build.NewContext(), size: reg.S256}} }

func (*avx2) traits() traits {
	return traits{suffix: "AVX2", vectorBytes: 32, registers: 16, tileRows: 4, dotDepth: 8}
}

func (x *avx2) addProduct(sum, row value, factor address, spare register) {
	x.broadcast(spare, factor)
	for i, r := range sum {
		x.fused(false, r, row[i], spare, r)
	}
}

// dot adds two sets of products in 16 bits before it widens them, so it needs
// three multiplications where the usual sequence has four. Weights that pass
// kernel.Weights.Check cannot overflow that sum.
func (x *avx2) dot(b *builder, sums []value, inputs, weights address) {
	first, second := b.rowAt(inputs), b.rowAt(inputs.plus(rowBytes))
	early, late := b.row(), b.row()
	multiply := func(products, in value, weights address) {
		x.broadcast(products[1], weights)
		for j, r := range products {
			x.asm.VPMADDUBSW(x.vector(products[1]), x.vector(in[j]), x.vector(r))
		}
	}
	for i, sum := range sums {
		multiply(early, first, weights.plus(i*width))
		multiply(late, second, weights.plus(i*width+4))
		for j, r := range early {
			x.asm.VPADDW(x.vector(late[j]), x.vector(r), x.vector(r))
		}
		for _, r := range early {
			x.asm.VPMADDWD(x.literal(0x00010001), x.vector(r), x.vector(r))
		}
		b.apply(addInteger, sum, sum, early)
	}
}
