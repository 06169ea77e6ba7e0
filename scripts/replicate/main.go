// Replicate runs both studies on real data, and writes the summaries that the showcase's replication page reads.
// `make replication` calls it, and docs/replication.md says what the data's folder must hold.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// settings are the command's flags. Their paths are made absolute, since reprint reads a relative one from its project.
type settings struct {
	binary, data, projects, out string
	jobs                        int
}

func main() {
	var at settings
	flag.StringVar(&at.binary, "reprint", "bin/reprint", "the binary that runs the studies")
	flag.StringVar(&at.data, "data", "", "the folder of real data")
	flag.StringVar(&at.projects, "projects", "", "a folder for the runs' projects, which a later call reuses")
	flag.StringVar(&at.out, "out", "replication", "the folder for the summaries")
	flag.IntVar(&at.jobs, "jobs", runtime.NumCPU(), "how many steps run at a time")
	flag.Parse()
	if err := replicate(at, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, "replicate:", err)
		os.Exit(1)
	}
}

// replicate makes the runs that are named, or without names all of them.
func replicate(at settings, names []string) (err error) {
	if at.data == "" || at.projects == "" {
		return errors.New("name the folder of real data, as in: make replication DATA=../data")
	}
	for _, path := range []*string{&at.binary, &at.data, &at.projects, &at.out} {
		if *path, err = filepath.Abs(*path); err != nil {
			return err
		}
	}
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	// Every run's data is looked for first, so that a missing file does not show only after the long runs.
	sources := make([][]source, len(chosen))
	for i, r := range chosen {
		if sources[i], err = r.sources(os.DirFS(at.data)); err != nil {
			return fmt.Errorf("in %s: %w", at.data, err)
		}
	}
	for i, r := range chosen {
		if err := r.repeat(at, sources[i]); err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
	}
	return nil
}

func choose(names []string) (chosen []run, err error) {
	if len(names) == 0 {
		return runs, nil
	}
	for _, name := range names {
		i := slices.IndexFunc(runs, func(r run) bool { return r.name == name })
		if i < 0 {
			return nil, fmt.Errorf("there is no run %s; docs/replication.md lists them", name)
		}
		chosen = append(chosen, runs[i])
	}
	return chosen, nil
}

func (r run) repeat(at settings, sources []source) error {
	project := filepath.Join(at.projects, r.name)
	if err := r.draft(at, project); err != nil {
		return err
	}
	if err := reprint(at, append([]string{"build", "-C", project, "--jobs", strconv.Itoa(at.jobs)}, r.only...)...); err != nil {
		return err
	}
	summary, err := r.summarise(os.DirFS(project), sources)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(at.out, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(at.out, r.name+".json"), summary, 0o644)
}

// draft gives a project the pages and steps of today's binary. It keeps the results, so only what changed is run again.
func (r run) draft(at settings, project string) error {
	if err := os.MkdirAll(project, 0o755); err != nil {
		return err
	}
	fresh, err := os.MkdirTemp(at.projects, "draft-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(fresh) }() // a draft left behind does no harm
	arguments := []string{"init", fresh, "--study", r.study, "--name", r.market}
	for _, in := range r.inputs {
		arguments = append(arguments, in.flag, filepath.Join(at.data, in.path))
	}
	if err := reprint(at, arguments...); err != nil {
		return err
	}
	if r.shuffled {
		if err := shuffleTimes(filepath.Join(fresh, "content", "steps.yaml")); err != nil {
			return err
		}
	}
	entries, err := os.ReadDir(fresh)
	for _, entry := range entries {
		if name := entry.Name(); err == nil && name != "compute" && name != ".reprint" {
			err = errors.Join(os.RemoveAll(filepath.Join(project, name)), os.Rename(filepath.Join(fresh, name), filepath.Join(project, name)))
		}
	}
	return err
}

func shuffleTimes(steps string) error {
	text, err := os.ReadFile(steps)
	if err != nil {
		return err
	}
	before, after, found := strings.Cut(string(text), "shuffle_times: false")
	if !found {
		return errors.New("the timing study no longer has shuffle_times")
	}
	return os.WriteFile(steps, []byte(before+"shuffle_times: true"+after), 0o644)
}

func reprint(at settings, arguments ...string) error {
	command := exec.Command(at.binary, arguments...)
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	return command.Run()
}
