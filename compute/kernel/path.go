// Package kernel holds the float32 loops that all heavy computation shares:
// matrix products and a few fused passes, in assembly chosen at run time, each
// with a portable twin.
//
// Results never depend on the number of cores. Nor do they depend on the path,
// except that the portable one may lack fused multiply-add.
// A wrong shape is a programming error, and panics.
package kernel

//go:generate go run ./gen

import (
	"fmt"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sys/cpu"
)

// A Path is a set of kernels for one kind of processor.
type Path uint8

// The paths. REPRINT_KERNELS forces one by its name in lower case.
const (
	Portable Path = iota
	AVX2
	AVX512
	NEON       // matrix products only; the other kernels are the portable ones
	AVX512BF16 // AVX512, and the functions on pairs
)

var pathTraits = [...]struct {
	name       string
	lanes      int // float32s in a vector
	panelWidth int // columns that one call of panel can multiply
}{
	Portable:   {"portable", 4, 16},
	AVX2:       {"avx2", 8, 16},
	AVX512:     {"avx512", 16, 64},
	NEON:       {"neon", 4, 16},
	AVX512BF16: {"avx512bf16", 16, 64},
}

func (p Path) String() string { return pathTraits[p].name }

var active = choosePath(os.Getenv("REPRINT_KERNELS"))

// Paths lists the paths that this processor can run, fastest first.
func Paths() []Path {
	var paths []Path
	if x := cpu.X86; runtime.GOARCH == "amd64" && x.HasAVX2 && x.HasFMA {
		if x.HasAVX512F && x.HasAVX512DQ && x.HasAVX512BW && x.HasAVX512VL {
			// Pairs are known to be quicker only on AMD's processors, and AMX marks Intel's.
			if x.HasAVX512BF16 && !x.HasAMXBF16 && pairsAgree() {
				paths = append(paths, AVX512BF16)
			}
			paths = append(paths, AVX512)
		}
		paths = append(paths, AVX2)
	}
	if runtime.GOARCH == "arm64" {
		paths = append(paths, NEON)
	}
	return append(paths, Portable)
}

func choosePath(name string) Path {
	paths := Paths()
	if i := slices.IndexFunc(paths, func(p Path) bool { return p.String() == name }); i >= 0 {
		return paths[i]
	}
	if name != "" {
		fmt.Fprintf(os.Stderr, "REPRINT_KERNELS=%s is ignored: this processor runs %v\n", name, paths)
	}
	return paths[0]
}

// Use switches to one of Paths, while no kernel runs, and returns the path it replaces.
func Use(p Path) (previous Path) {
	previous, active = active, p
	return previous
}
