package execute

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/builtin"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/process"
	"github.com/reprint-reports/reprint/internal/execute/shellwords"
	"github.com/reprint-reports/reprint/internal/project"
)

// stage makes the step's scratch folder, which becomes the result's, and says what to run there.
func (r *runner) stage(n *node, needs map[string]step.Results, result *result) (spec process.Spec, err error) {
	s := n.step
	result.scratch = r.state(workDir, s.Name+"-"+rand.Text()[:12])
	job := step.Job{
		Params: n.recipe.Params, Seed: n.recipe.Seed, Inputs: n.inputs.Files, Needs: needs,
		Out: result.out(), Checkpoint: r.state(checkpointDir, s.Name, n.recipe.Key()),
	}
	result.private = localPathsOf(result.scratch, job.Checkpoint)
	spec = process.Spec{Dir: join(result.scratch, "project"), Timeout: s.Timeout}
	for _, dir := range []string{spec.Dir, job.Out, job.Checkpoint} {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			return spec, err
		}
	}
	if s.Uses != "" {
		err = stageBuiltin(s, job, result.scratch, &spec)
	} else {
		err = r.stageCommand(s, job, result, &spec)
	}
	if s.CPUs > 0 {
		for _, variable := range []string{"GOMAXPROCS", "OMP_NUM_THREADS", "REPRINT_CPUS"} {
			spec.Env = append(spec.Env, fmt.Sprintf("%s=%d", variable, s.CPUs))
		}
	}
	return launched(r.Launcher, s, spec), err
}

// stageBuiltin copies nothing: a built-in reads its inputs and needs in place.
func stageBuiltin(s *project.Step, job step.Job, scratch string, spec *process.Spec) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	data, err := json.Marshal(job)
	if err != nil {
		return err
	}
	jobPath := join(scratch, "job.json")
	spec.Argv = []string{self, builtin.Command, s.Uses, jobPath}
	return os.WriteFile(jobPath, data, 0o666)
}

func (r *runner) stageCommand(s *project.Step, job step.Job, result *result, spec *process.Spec) error {
	parsed, err := shellwords.Parse(s.Run)
	if err != nil {
		return err
	}
	spec.Argv = parsed.Argv(func(word string) (string, bool) {
		name, err := project.CleanPath(word)
		if err == nil && r.finder.InEnvironment(name) || strings.HasPrefix(word, "../") && isProgram(join(r.dir, word)) {
			result.private.addEnvironment(environmentOf(join(r.dir, word)))
			return join(r.dir, word), true
		}
		return "", false
	})
	needsDir, paramsPath := join(result.scratch, "needs"), join(result.scratch, "params.json")
	spec.Env = []string{
		"REPRINT_OUT=" + job.Out, "REPRINT_NEEDS=" + needsDir, "REPRINT_PARAMS=" + paramsPath,
		"REPRINT_SEED=" + fmt.Sprint(job.Seed), "REPRINT_CHECKPOINT=" + job.Checkpoint,
		"PYTHONHASHSEED=0", "PYTHONUNBUFFERED=1", // the order of sets, and progress as it happens
	}
	failures := []error{os.WriteFile(paramsPath, job.Params, 0o666), os.Mkdir(needsDir, 0o777)}
	if s.Script != nil {
		failures = append(failures, os.WriteFile(join(spec.Dir, s.Script.File), []byte(s.Script.Code), 0o666))
	}
	for _, input := range job.Inputs {
		failures = append(failures, copyFile(input.Path, join(spec.Dir, input.Name)))
	}
	for name, results := range job.Needs {
		failures = append(failures, os.Mkdir(join(needsDir, name), 0o777))
		for output, path := range results {
			failures = append(failures, copyFile(path, join(needsDir, name+"/"+output)))
		}
	}
	return errors.Join(failures...)
}

// isProgram tells an interpreter beside the project, as in ../env/bin/python, from data there.
func isProgram(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && holdsPrograms(filepath.Dir(path))
}

func holdsPrograms(dir string) bool {
	return slices.Contains([]string{"bin", "Scripts"}, filepath.Base(dir))
}

// environmentOf returns the folder that holds an interpreter and its libraries.
func environmentOf(program string) string {
	dir := filepath.Dir(program)
	if holdsPrograms(dir) {
		dir = filepath.Dir(dir)
	}
	return dir + string(filepath.Separator)
}

// copyFile copies a file with its permission to run, and text with LF line ends.
func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close() //nolint:errcheck // only read
	info, err := source.Stat()
	if err := errors.Join(err, os.MkdirAll(filepath.Dir(to), 0o777)); err != nil {
		return err
	}
	if info.Mode()&0o111 != 0 {
		// A child forked meanwhile would hold the copy open for writing, and running it would fail as "text file busy".
		syscall.ForkLock.RLock()
		defer syscall.ForkLock.RUnlock()
	}
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666|info.Mode().Perm())
	if err != nil {
		return err
	}
	return errors.Join(frozen.CopyLF(target, source), target.Close())
}
