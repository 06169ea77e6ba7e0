package execute

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/execute/builtin"
	"github.com/reprint-reports/reprint/internal/execute/cellrun"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/execute/inputs"
	"github.com/reprint-reports/reprint/internal/execute/machine"
	"github.com/reprint-reports/reprint/internal/execute/mirror"
	"github.com/reprint-reports/reprint/internal/execute/process"
	"github.com/reprint-reports/reprint/internal/execute/shellwords"
	"github.com/reprint-reports/reprint/internal/execute/software"
	"github.com/reprint-reports/reprint/internal/execute/supervise"
	"github.com/reprint-reports/reprint/internal/project"
)

// What lies in a scratch folder.
const (
	outDir       = "out"
	needsDir     = "needs"
	mirrorDir    = "mirror"
	hooksDir     = "hooks"
	paramsFile   = "params.json"
	orderFile    = "order.json"
	reportFile   = "report.json"
	failuresFile = "failures.txt"
)

// mirrored returns what stands for a path of this machine in the step's mirror.
func (a *attempt) mirrored(path string) string {
	return filepath.Join(a.result.path(mirrorDir), strings.TrimPrefix(path, filepath.VolumeName(path)))
}

// chooseGiven finds the files that the step has from its start.
func (a *attempt) chooseGiven() (err error) {
	switch a.known {
	case frozen.Declared:
		a.given = a.record
	case frozen.Observed:
		a.given = a.record.Selected(a.view)
	case frozen.Assumed:
		err = a.assume()
	}
	return err
}

// stage makes the step's scratch folder, which becomes the result's, and says what to run there.
// A page's cells are run by cellsCommand.
func (a *attempt) stage(scratch, checkpoint, cellsCommand string) (spec process.Spec, err error) {
	s := a.step
	a.result.scratch, a.checkpoint = scratch, checkpoint
	if s.Branch != nil && s.Uses == "" {
		a.takeSpare(a.result.scratch)
	}
	a.result.private = localPathsOf(a.result.scratch, a.checkpoint)
	job := step.Job{
		Params: a.recipe.Params, Seed: a.recipe.Seed, Inputs: a.given.Files, Needs: a.needed,
		Out: a.result.out(), Checkpoint: a.checkpoint,
	}
	spec = process.Spec{Dir: a.result.scratch, Timeout: s.Timeout, Env: machine.Fixed()}
	if s.Branch != nil {
		spec.Env = append(spec.Env, s.Branch.Variables()...)
	}
	if s.CPUs > 0 {
		for _, variable := range []string{"GOMAXPROCS", "OMP_NUM_THREADS", "REPRINT_CPUS"} {
			spec.Env = append(spec.Env, fmt.Sprintf("%s=%d", variable, s.CPUs))
		}
	}
	if err := errors.Join(a.dropStaleCheckpoint(), os.MkdirAll(job.Out, 0o777), os.MkdirAll(job.Checkpoint, 0o777)); err != nil {
		return spec, err
	}
	if s.Uses != "" {
		spec.Argv, err = writeOrder(a, orderFile, job, builtin.Command, s.Uses) // a built-in reads its inputs and needs in place
	} else {
		err = a.stageCommand(job, cellsCommand, &spec)
	}
	return launched(a.Launcher, s, spec), err
}

// writeOrder writes down a task for another process of this binary, and returns what starts that.
func writeOrder[T step.Job | supervise.Order | cellrun.Job](a *attempt, file string, task T, command ...string) ([]string, error) {
	self, selfErr := os.Executable()
	data, err := json.Marshal(task)
	path := a.result.path(file)
	return append(append([]string{self}, command...), path), errors.Join(selfErr, err, os.WriteFile(path, data, 0o666))
}

func (a *attempt) stageCommand(job step.Job, cellsCommand string, spec *process.Spec) error {
	parsed, err := shellwords.Parse(a.step.Run)
	if err != nil {
		return err
	}
	spec.Dir = a.mirrored(a.dir)
	hooks, err := software.Hook(a.result.path(hooksDir), a.view.Repository, a.environment.Get("PYTHONPATH"), a.known == frozen.Observed)
	if err := errors.Join(err, os.MkdirAll(spec.Dir, 0o777), a.stageFiles(), a.stageNeeds(), a.stageWritten()); err != nil {
		return err
	}
	spec.Env = append(spec.Env,
		"REPRINT_OUT="+job.Out, "REPRINT_NEEDS="+a.result.path(needsDir), "REPRINT_PARAMS="+a.result.path(paramsFile),
		"REPRINT_SEED="+fmt.Sprint(job.Seed), "REPRINT_CHECKPOINT="+job.Checkpoint, shellwords.FailuresVariable+"="+a.result.path(failuresFile))
	managed := software.Manage(parsed.Words(), a.view.Place)
	spec.Env = append(append(spec.Env, hooks...), managed.Variables...)
	locate := func(word string) (string, bool) {
		if path, ok := managed.Words[word]; ok {
			return path, true
		}
		return a.locateProgram(word)
	}
	order := supervise.Order{Argv: parsed.Argv(locate), Out: job.Out, Report: a.result.path(reportFile)}
	order.Dir = spec.Dir
	if a.step.Page != nil {
		order.Argv, err = a.stageCells(cellsCommand)
	} else if runtime.GOOS == "windows" {
		order.Argv, err = inOwnShell(order.Argv)
	}
	if err != nil {
		return err
	}
	if len(a.Launcher) == 0 { // else they pass through the launcher, which may add to them
		order.Env = spec.Env
	}
	if a.known == frozen.Observed {
		order.Mirror = &mirror.Plan{View: a.view, Root: a.result.path(mirrorDir), Own: a.ownFolders(), Journal: a.journal()}
	}
	if supervise.CanPool && len(a.Launcher) == 0 {
		var self string
		self, err = os.Executable()
		spec.Argv, a.pooled = []string{self, supervise.Command}, &order
	} else {
		spec.Argv, err = writeOrder(a, orderFile, order, supervise.Command)
	}
	return errors.Join(err, os.WriteFile(a.result.path(paramsFile), job.Params, 0o666))
}

// ShellCommand is the first argument with which the Windows binary runs a step's command, which follows.
const ShellCommand = "run-shell"

// inOwnShell is also for a plain command, since that may name a program which Windows lacks, such as cp or python3.
func inOwnShell(argv []string) ([]string, error) {
	self, err := os.Executable()
	return append([]string{self, ShellCommand}, argv...), err
}

// ownFolders are the step's to write in. Those of its tools may lie in the project, as when that is a container's home.
func (a *attempt) ownFolders() []string {
	own := []string{a.result.scratch, a.checkpoint}
	for _, written := range []string{os.TempDir(), "~/.cache", "~/.config", "~/.local"} {
		dir := inputs.WithoutLinks(inputs.Locate(a.dir, written))
		if name, inProject := a.view.Name(dir); inProject && name != "." {
			own = append(own, dir)
		}
	}
	return own
}

// locateProgram gives an installed program its own path, by which it finds its libraries.
func (a *attempt) locateProgram(word string) (string, bool) {
	name, err := project.CleanPath(word)
	path := join(a.dir, word)
	if err == nil && a.finder.InEnvironment(name) || strings.HasPrefix(word, "../") && isProgram(path) {
		a.result.private.addEnvironment(software.PrefixOf(path) + string(filepath.Separator))
		return path, true
	}
	return "", false
}

// isProgram tells an interpreter beside the project, as in ../env/bin/python, from data there.
func isProgram(path string) bool {
	info, err := os.Stat(path)
	isThere := err == nil && info.Mode().IsRegular() || runtime.GOOS == "windows" && software.OnWindows(path, "") != ""
	return isThere && software.HoldsCommands(filepath.Dir(path))
}

func (a *attempt) stageFiles() error {
	var failures []error
	for _, file := range a.given.Files {
		failures = append(failures, mirror.Copy(file.Path, a.mirrored(a.view.Path(file.Name))))
	}
	if script := a.step.Script; script != nil {
		code := script.Code
		if filepath.Ext(script.File) == ".sh" {
			code = shellwords.GuardPipelines(code)
		}
		failures = append(failures, os.WriteFile(a.mirrored(a.view.Path(script.File)), []byte(code), 0o666))
	}
	if a.known == frozen.Assumed {
		failures = append(failures, a.stageTheRest())
	}
	return errors.Join(failures...)
}

func (a *attempt) stageNeeds() error {
	failures := []error{os.MkdirAll(a.result.path(needsDir), 0o777)}
	for _, need := range giversOf(a.needs) {
		dir := a.result.path(needsDir + "/" + need.folder)
		failures = append(failures, os.MkdirAll(dir, 0o777))
		for output, path := range a.needed[need.folder] {
			failures = append(failures, a.copyAsWritten(path, join(dir, output), output, need.current()))
		}
	}
	return errors.Join(failures...)
}

// copyAsWritten hands a result on with the line ends that its step gave it, whatever git has made of them.
func (a *attempt) copyAsWritten(from, to, output string, manifest *frozen.Manifest) error {
	if err := mirror.Copy(from, to); err != nil || isLocal(output) && !manifest.Folded() {
		return err
	}
	sums, err := a.hasher.Sum(from)
	if err != nil || sums.Exact == manifest.Outputs[output] {
		return err
	}
	data, err := os.ReadFile(to)
	data, _ = frozen.AsWritten(data, manifest.Outputs[output]) // an edit is caught with the other sources
	return errors.Join(err, os.WriteFile(to, data, 0o666))
}
