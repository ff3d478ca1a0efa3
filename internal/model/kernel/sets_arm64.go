package kernel

import "golang.org/x/sys/cpu"

func accelerated() []*Set {
	if !cpu.ARM64.HasASIMDDP {
		return nil
	}
	return []*Set{{
		"arm64-dotprod", quantizeDotProd, projectDotProd, accumulateDotProd,
		normalizeDotProd, geluDotProd, attendDotProd, combineDotProd,
	}}
}
