package main

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"path"

	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/document/results"
)

// source is a file of the data, named from the data's folder.
type source struct{ file, hash, credit string }

func (r run) sources(data fs.FS) (all []source, err error) {
	for _, in := range r.inputs {
		pattern := path.Join(in.path, in.files)
		files, _ := fs.Glob(data, pattern) // our patterns are well formed
		if len(files) == 0 {
			return nil, fmt.Errorf("no file is at %s; docs/replication.md says what the folder must hold", pattern)
		}
		for _, file := range files {
			content, err := fs.ReadFile(data, file)
			if err != nil {
				return nil, err
			}
			hash := sha256.Sum256(content)
			all = append(all, source{file, hex.EncodeToString(hash[:]), in.credit})
		}
	}
	return all, nil
}

// summarise spells a project's summary results as JSON, under the names by which its own pages know them.
func (r run) summarise(project fs.FS, sources []source) ([]byte, error) {
	read := build.Read(project)
	if read.ProjectFaults != nil {
		return nil, read.ProjectFaults
	}
	set := results.Open(read.Project)
	var data []value.Any
	for _, s := range sources {
		data = append(data, new(value.Record).Set("file", s.file).Set("sha256", s.hash).Set("credit", s.credit))
	}
	params := new(value.Record)
	summary := new(value.Record).Set("market", r.market).Set("data", data).Set("params", params)
	for _, k := range r.kept {
		own, err := k.results(project, set)
		if err != nil {
			return nil, err
		}
		settings, err := set.Eval("params." + k.step)
		if err != nil {
			return nil, err
		}
		summary.Set(k.step, own)
		params.Set(k.step, settings.Any)
	}
	if r.only == nil {
		summary.Set("marks", marks(set))
	}
	text, err := value.JSON(summary)
	if err != nil {
		return nil, err
	}
	return append(text, '\n'), checkCoarse(text)
}

func (k kept) results(project fs.FS, set *results.Set) (*value.Record, error) {
	text, err := fs.ReadFile(project, path.Join("compute/frozen", k.step, "values.json"))
	if err != nil {
		return nil, err
	}
	values, err := value.FromJSON(text)
	frozen, isGroup := values.(value.Object)
	if !isGroup {
		return nil, fmt.Errorf("the values of %s are no group: %w", k.step, err)
	}
	own := new(value.Record)
	for _, name := range append(frozen.Names(), k.tables...) {
		if name == "example" { // it names a single hour
			continue
		}
		expression := k.step + "." + name
		if rows, isCut := keptRows[expression]; isCut {
			expression = fmt.Sprintf("filter(%s, %s)", expression, rows)
		}
		result, err := set.Eval(expression)
		if err != nil {
			return nil, err
		}
		own.Set(name, result.Any)
	}
	return own, nil
}

func marks(set *results.Set) *value.Record {
	all := new(value.Record)
	for _, mark := range set.Marks() {
		all.Set(mark.Name, new(value.Record).Set("about", mark.About).Set("passed", mark.Passed).Set("measured", mark.Account()))
	}
	return all
}
