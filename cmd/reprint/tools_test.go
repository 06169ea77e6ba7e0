package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/reprint-reports/reprint/compute/fixture"
)

// needsModules PYTHON MODULE... skips the scenario unless that Python has them.
func needsModules(ts *testscript.TestScript, _ bool, args []string) {
	const check = "import importlib.util, sys; sys.exit(not all(map(importlib.util.find_spec, sys.argv[1:])))"
	if exec.Command(args[0], append([]string{"-c", check}, args[1:]...)...).Run() != nil {
		fixture.Skip(ts.Value(testKey{}).(testing.TB), args[0]+" with "+strings.Join(args[1:], ", "))
	}
}

// wheel NAME VERSION writes into wheels/ a Python package whose module NAME has that version.
func wheel(ts *testscript.TestScript, _ bool, args []string) {
	name, version := args[0], args[1]
	records := fmt.Sprintf("%s-%s.dist-info/", name, version)
	files := fstest.MapFS{
		name + "/__init__.py": {Data: fmt.Appendf(nil, "version = %q\n", version)},
		records + "METADATA":  {Data: fmt.Appendf(nil, "Metadata-Version: 2.1\nName: %s\nVersion: %s\n", name, version)},
		records + "WHEEL":     {Data: []byte("Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")},
	}
	listed := append(slices.Sorted(maps.Keys(files)), records+"RECORD")
	files[records+"RECORD"] = &fstest.MapFile{Data: []byte(strings.Join(listed, ",,\n") + ",,\n")}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	ts.Check(archive.AddFS(files))
	ts.Check(archive.Close())
	ts.Check(os.MkdirAll(ts.MkAbs("wheels"), 0o777))
	ts.Check(os.WriteFile(ts.MkAbs(fmt.Sprintf("wheels/%s-%s-py3-none-any.whl", name, version)), packed.Bytes(), 0o666))
}
