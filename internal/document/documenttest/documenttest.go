// Package documenttest resolves small projects that are written out in tests.
package documenttest

import (
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// Files is a project, by path. A folder of compute/frozen that lacks a manifest is given one.
type Files = map[string]string

// Resolved is all that renderers are given.
type Resolved struct {
	Project *project.Project
	Results *results.Set
	Report  *document.Report
}

// Resolve fails the test if the project has a fault.
func Resolve(t testing.TB, files Files) Resolved {
	t.Helper()
	resolved, err := Try(t, files)
	if err != nil {
		t.Fatal(err)
	}
	return resolved
}

// Try returns the faults of the pages, and fails the test only on those of the project file.
func Try(t testing.TB, files Files) (Resolved, error) {
	t.Helper()
	fsys := Folder(t, files)
	p, err := project.Load(fsys)
	if err != nil {
		t.Fatal(err)
	}
	var faults diag.List
	sources, err := markup.Parse(p)
	faults.Add(diag.Pos{}, err)
	faults.Add(diag.Pos{}, sources.AddSteps(p))
	set := results.Open(p)
	report, err := document.Resolve(p, sources, set)
	faults.Add(diag.Pos{}, err)
	return Resolved{p, set, report}, faults.Err()
}

// Folder returns the project as it would be stored.
func Folder(t testing.TB, files Files) fstest.MapFS {
	fsys, manifests := fstest.MapFS{}, map[string]*frozen.Manifest{}
	for name, text := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(text)}
		if inFrozen, ok := strings.CutPrefix(name, project.FrozenDir+"/"); ok {
			step, output, _ := strings.Cut(inFrozen, "/")
			if manifests[step] == nil {
				manifests[step] = &frozen.Manifest{Format: frozen.Format, Outputs: frozen.Hashes{}}
			}
			manifests[step].Outputs[output] = frozen.Hash([]byte(text))
		}
	}
	for step, manifest := range manifests {
		data, err := manifest.Encode()
		if err != nil {
			t.Fatal(err)
		}
		if name := path.Join(project.FrozenDir, step, frozen.ManifestFile); fsys[name] == nil {
			fsys[name] = &fstest.MapFile{Data: data}
		}
	}
	return fsys
}
