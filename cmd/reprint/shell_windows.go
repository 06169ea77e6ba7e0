package main

import (
	"io"
	"os"

	"github.com/reprint-reports/reprint/internal/execute/shell"
)

func runShell(argv []string, stdout, stderr io.Writer) int {
	return shell.Run(argv, ".", os.Environ(), stdout, stderr)
}
