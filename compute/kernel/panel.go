package kernel

// The bits of panel's mode.
const (
	rectify = 1 << iota // negative results become zero
	resume              // the sums go on from what c holds; not on the x86 paths
)

// panelPortable sets the m x n matrix c to a * b, plus add unless that is empty. k is at least 1.
func panelPortable(c []float32, cStride int, a []float32, aStride, aStep int, b []float32, bStride int,
	add []float32, addStride, m, n, k, mode int) {
	for i := range m {
		for j := 0; j < n; j += 8 {
			var sums [8]float32
			row := c[i*cStride+j:][:min(8, n-j)]
			if mode&resume != 0 {
				copy(sums[:], row)
			}
			addRowTimesColumns(&sums, a[i*aStride:], aStep, b[j:], bStride, len(row), k)
			for l, sum := range sums[:len(row)] {
				if len(add) > 0 {
					sum += add[i*addStride+j+l]
				}
				if mode&rectify != 0 {
					sum = max(sum, 0)
				}
				row[l] = sum
			}
		}
	}
}

// addRowTimesColumns multiplies a row by up to eight columns.
func addRowTimesColumns(sums *[8]float32, a []float32, aStep int, b []float32, bStride, n, k int) {
	if n < 8 {
		for p := range k {
			addScaledPortable(sums[:n], b[p*bStride:], a[p*aStep])
		}
		return
	}
	// An array would not stay in registers.
	s0, s1, s2, s3, s4, s5, s6, s7 := sums[0], sums[1], sums[2], sums[3], sums[4], sums[5], sums[6], sums[7]
	for p := range k {
		x, y := a[p*aStep], (*[8]float32)(b[p*bStride:])
		s0, s1, s2, s3 = s0+x*y[0], s1+x*y[1], s2+x*y[2], s3+x*y[3]
		s4, s5, s6, s7 = s4+x*y[4], s5+x*y[5], s6+x*y[6], s7+x*y[7]
	}
	*sums = [8]float32{s0, s1, s2, s3, s4, s5, s6, s7}
}
