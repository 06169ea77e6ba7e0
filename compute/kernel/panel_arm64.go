package kernel

//go:noescape
func panelNEON(c []float32, cStride int, a []float32, aStride, aStep int, b []float32, bStride int,
	add []float32, addStride, m, n, k, mode int)

// panel gives whole vectors of columns to NEON, which has no masked moves, and the rest to the portable twin.
func panel(c []float32, cStride int, a []float32, aStride, aStep int, b []float32, bStride int,
	add []float32, addStride, m, n, k, mode int) {
	whole := 0
	if active == NEON {
		whole = n &^ 3
		panelNEON(c, cStride, a, aStride, aStep, b, bStride, add, addStride, m, whole, k, mode)
	}
	if whole < n {
		panelPortable(c[whole:], cStride, a, aStride, aStep, b[whole:], bStride, add[min(whole, len(add)):], addStride, m, n-whole, k, mode)
	}
}
