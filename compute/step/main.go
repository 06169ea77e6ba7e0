package step

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// Main runs a step as a program of its own, which a project starts with run. The job's
// inputs are the files that the program's arguments name, and those in the folders that they name.
func Main(run Func) {
	job, err := commandJob(os.Getenv, os.Args[1:])
	if err == nil {
		err = run(job)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// commandJob reads what reprint tells every command.
func commandJob(variable func(name string) string, arguments []string) (*Job, error) {
	job := &Job{Out: variable("REPRINT_OUT"), Checkpoint: variable("REPRINT_CHECKPOINT"), Log: os.Stderr}
	if job.Out == "" {
		return nil, errors.New("this program is a step: name it under run in the project file, and start it with reprint build")
	}
	var faults [4]error
	job.Params, faults[0] = os.ReadFile(variable("REPRINT_PARAMS"))
	job.Seed, faults[1] = strconv.ParseUint(variable("REPRINT_SEED"), 10, 64)
	job.Needs, faults[2] = needsIn(variable("REPRINT_NEEDS"))
	job.Inputs, faults[3] = inputsAt(arguments)
	return job, errors.Join(faults[:]...)
}

func needsIn(dir string) (map[string]Results, error) {
	entries, err := os.ReadDir(dir)
	needs := map[string]Results{}
	for _, entry := range entries {
		own, results := filepath.Join(dir, entry.Name()), Results{}
		needs[entry.Name()] = results
		err = errors.Join(err, eachFile(own, func(output string) { results[output] = filepath.Join(own, output) }))
	}
	return needs, err
}

func inputsAt(paths []string) ([]File, error) {
	var files []File
	add := func(path string) { files = append(files, File{Name: filepath.ToSlash(path), Path: path}) }
	for _, path := range paths {
		info, err := os.Stat(path)
		if err == nil && info.IsDir() {
			err = eachFile(path, func(name string) { add(filepath.Join(path, name)) })
		} else if err == nil {
			add(filepath.Clean(path))
		}
		if err != nil {
			return nil, fmt.Errorf("a step's arguments name its inputs: %w", err)
		}
	}
	slices.SortFunc(files, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	return slices.Compact(files), nil
}

// eachFile visits the slash-separated names of the files below a folder.
func eachFile(dir string, visit func(name string)) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			visit(name)
		}
		return err
	})
}
