package engine

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/frozen"
	"github.com/reprint-reports/reprint/internal/inputs"
	"github.com/reprint-reports/reprint/internal/process"
)

// attempt stages a step, runs it and collects its result. Its error completes the sentence "The step ...".
func (r *runner) attempt(n *node, needs map[string]step.Results, result *result) (usage process.Usage, err error) {
	sources, hashes := r.sources(n)
	written := inputs.Watch(sources)
	if edited := r.edited(sources, hashes); len(edited) > 0 {
		return usage, fmt.Errorf("was about to run when %s was edited; build again", strings.Join(edited, ", "))
	}
	spec, err := r.stage(n, needs, result)
	if err != nil {
		return usage, fmt.Errorf("could not be set up: %w", err)
	}
	// An edit that is undone matters only while the originals are read: by a built-in, or to be copied for a command.
	edited := written()
	if usage, err = r.execute(n, spec); err != nil {
		return usage, err
	}
	if n.step.Uses != "" {
		edited = written()
	}
	if len(edited) == 0 {
		edited = r.edited(sources, hashes)
	}
	if len(edited) > 0 {
		return usage, fmt.Errorf("ran while %s was edited, so its result is not kept; build again", strings.Join(edited, ", "))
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

// edited names the files that no longer have the given hashes.
func (r *runner) edited(files []step.File, hashes frozen.Hashes) []string {
	now, _ := r.hasher.All(files) // an unreadable file has no hash, so it counts as edited
	return now.Where(func(name string) bool { return now[name] != hashes[name] }).Names()
}
