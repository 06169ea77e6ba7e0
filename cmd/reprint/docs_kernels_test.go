//go:build kernels

package main

import "testing"

func TestExamplePaperOnAKernel(t *testing.T) {
	buildExample(t, "paper", "Example University", "Trimming gains more", "Theorem 1", "[Figure 1 (b)]", "[Appendix A]", "[(A.1)]", "Table B.1")
}
