//go:build !windows

package main

import (
	"fmt"
	"io"
)

func runShell(_ []string, _, stderr io.Writer) int {
	fmt.Fprintln(stderr, "only the Windows program has a shell of its own")
	return exitUsage
}
