package jupyter

import (
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/software"
)

// plotlyOf returns what finds the author's plotly.js. Python's kernel leaves its own copy in the scratch folder.
// For saved outputs and other kernels, it is that of any Python which could run the page.
func plotlyOf(job *cellrun.Job) func() []byte {
	return sync.OnceValue(func() []byte {
		if library, err := os.ReadFile(filepath.Join(job.Scratch, "plotly.min.js")); err == nil {
			return library
		}
		place := inputs.Place{Dir: job.Project, Repository: job.Project}
		dir := place.Path(job.Script.Dir)
		pythons := slices.Concat([]string{software.OwnPython(dir, place)}, software.ChosenPythons(dir), software.PathPythons(dir))
		for _, python := range pythons {
			for _, folder := range software.Libraries(python, dir) {
				if library, err := os.ReadFile(filepath.Join(folder, "plotly", "package_data", "plotly.min.js")); err == nil {
					return library
				}
			}
		}
		return nil
	})
}
