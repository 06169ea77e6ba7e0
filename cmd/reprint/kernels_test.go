//go:build kernels

package main

import "testing"

// TestKernels runs the scenarios whose pages need real Jupyter kernels and knitr.
func TestKernels(t *testing.T) { runBothWays(t, "testdata/kernels") }
