package kernel

import "golang.org/x/sys/cpu"

func accelerated() []*Set {
	var sets []*Set
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VNNI {
		sets = append(sets, &Set{
			"avx512-vnni", quantizeAVX512, projectAVX512, accumulateAVX512,
			normalizeAVX512, geluAVX512, attendAVX512, combineAVX512,
		})
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		sets = append(sets, &Set{
			"avx2", quantizeAVX2, projectAVX2, accumulateAVX2,
			normalizeAVX2, geluAVX2, attendAVX2, combineAVX2,
		})
	}
	return sets
}
