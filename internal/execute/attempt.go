package execute

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/process"
)

// attempt stages a step, runs it and collects its result. Its error completes the sentence "The step ...".
func (r *runner) attempt(n *node, needs map[string]step.Results, result *result) (usage process.Usage, err error) {
	sources := r.hasher.Watch(r.sources(n))
	spec, err := r.stage(n, needs, result)
	if edited := cmp.Or(sources.Differing(), sources.Written()); edited != "" {
		return usage, fmt.Errorf("was about to run when %s was edited; build again", edited)
	} else if err != nil {
		return usage, fmt.Errorf("could not be set up: %w", err)
	}
	usage, err = r.execute(n, spec)
	if n.step.Uses != "" && sources.Written() != "" {
		// A built-in reads the originals, so even an edit that is undone spoils all its work.
		r.remove(r.state(checkpointDir, n.step.Name))
		return usage, overtaken(sources.Written())
	} else if err != nil {
		return usage, err
	}
	if edited := sources.Differing(); edited != "" {
		return usage, overtaken(edited)
	}
	if err := r.collect(result); err != nil {
		return usage, fmt.Errorf("wrote a result that cannot be kept: %w", err)
	}
	if len(result.outputs) == 0 {
		if name := misplaced(n, spec.Dir); name != "" {
			return usage, fmt.Errorf("wrote %s into its scratch folder, which is not kept; write results into $REPRINT_OUT", name)
		}
	}
	return usage, nil
}

// execute's error quotes the step's last lines.
func (r *runner) execute(n *node, spec process.Spec) (process.Usage, error) {
	log := r.openLog(n.step.Name, r.Observer)
	spec.Output = log
	usage, err := process.Run(r.ctx, spec)
	tail := strings.ReplaceAll(log.close(), spec.Dir+string(filepath.Separator), "")
	if err != nil {
		lines := slices.DeleteFunc([]string{err.Error(), tail, r.hint(n, tail)}, func(line string) bool { return line == "" })
		err = errors.New(strings.Join(lines, "\n"))
	}
	return usage, err
}

func overtaken(edited string) error {
	return fmt.Errorf("ran while %s was edited, so its result is not kept; build again", edited)
}

// sources lists the files that a step reads and that an author or git may write meanwhile, with the hashes that its recipe rests on.
func (r *runner) sources(n *node) ([]step.File, frozen.Hashes) {
	files, hashes := slices.Clone(n.inputs.Files), maps.Clone(n.recipe.Inputs)
	for _, need := range n.needs {
		committed := need.current().Outputs.Where(frozen.Committed)
		for _, output := range committed.Names() {
			name := frozen.Path(need.step.Name, output)
			files, hashes[name] = append(files, step.File{Name: name, Path: join(r.dir, name)}), committed[output]
		}
	}
	return files, hashes
}
