package jupyter

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/reprint-reports/reprint/compute/step"
)

var variableName = regexp.MustCompile(`^[^\s/\\:.,()\[\]]+$`)

// keep has the kernel write each variable as a table among the results, or as JSON for WriteKept.
func (r *run) keep(names []string) error {
	for _, name := range names {
		_, isKept := r.kept[name]
		switch {
		case r.dialect.keep == nil:
			return fmt.Errorf("keep works in kernels of Python, R and Julia; in this one, write %s or NAME.csv into $REPRINT_OUT", step.ValuesFile)
		case !variableName.MatchString(name):
			return fmt.Errorf("keep takes a list of variables' names, as in keep: [r2, points], and %q is none", name)
		case isKept:
			return fmt.Errorf("%s is kept twice; give one of its values another name", name)
		}
		value, table := filepath.Join(r.Scratch, "kept.json"), filepath.Join(r.Out, name+".csv")
		if err := r.quietly(r.dialect.keep(name, value, table)); err != nil {
			return fmt.Errorf("cannot keep %s: %w", name, err)
		}
		r.kept[name], _ = os.ReadFile(value) // a table has none
		if err := os.RemoveAll(value); err != nil {
			return err
		}
	}
	return nil
}
