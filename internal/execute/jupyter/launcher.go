package jupyter

import (
	"embed"
	"os"
	"path/filepath"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
)

//go:embed python/*.py
var pythonFiles embed.FS

// withLauncher returns a program that starts ipykernel through python/launch.py, and any other as it is.
func withLauncher(program cellrun.Program, scratch string) (launched cellrun.Program, isIPyKernel bool, err error) {
	module := slices.IndexFunc(program.Argv, func(word string) bool { return word == "ipykernel_launcher" || word == "ipykernel" })
	// The user's own IPython settings would make a result that no clone can repeat.
	program.Env = append(slices.Clone(program.Env), "IPYTHONDIR="+filepath.Join(scratch, "ipython"))
	if module < 2 || program.Argv[module-1] != "-m" {
		return program, false, nil
	}
	program.Argv = slices.Concat(program.Argv[:module-1], []string{filepath.Join(scratch, "python", "launch.py")}, program.Argv[module+1:])
	program.Env = append(program.Env, "PYTHONUNBUFFERED=1", "MPLBACKEND=module://matplotlib_inline.backend_inline")
	return program, true, os.CopyFS(scratch, pythonFiles)
}
