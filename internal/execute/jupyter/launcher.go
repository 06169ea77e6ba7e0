package jupyter

import (
	"embed"
	"os"
	"path/filepath"
	"slices"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

//go:embed python/*.py
var pythonFiles embed.FS

// withLauncher returns a program that starts a kernel written in Python through python/launch.py, and any other as it is.
func withLauncher(program cellrun.Program, scratch string) (launched cellrun.Program, isIPyKernel bool, err error) {
	// The user's own IPython settings would make a result that no clone can repeat.
	program.Env = append(slices.Clone(program.Env), "IPYTHONDIR="+filepath.Join(scratch, "ipython"))
	program.Env = append(program.Env, "HISTFILE="+os.DevNull) // or Bash would add the cells to the user's history
	option := slices.Index(program.Argv, "-m")
	if option < 1 || option == len(program.Argv)-1 {
		return program, false, nil
	}
	isIPyKernel = slices.Contains([]string{"ipykernel_launcher", "ipykernel"}, program.Argv[option+1])
	if !isIPyKernel && software.LanguageOf(program.Argv[0]) != inputs.Python {
		return program, false, nil
	}
	program.Argv = slices.Clone(program.Argv)
	program.Argv[option] = filepath.Join(scratch, "python", "launch.py")
	if isIPyKernel {
		program.Env = append(program.Env, "PYTHONUNBUFFERED=1", "MPLBACKEND=module://matplotlib_inline.backend_inline")
		program.Env = append(program.Env, "TQDM_MININTERVAL=inf") // or the clock would decide what a bar prints
	}
	return program, isIPyKernel, os.CopyFS(scratch, pythonFiles)
}
