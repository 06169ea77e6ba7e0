package builtin

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

var sources = map[string]string{
	"go.mod":                     "module example.org/m\nrequire (\nexample.org/used v1.0.0\nexample.org/other v1.0.0\n)\n",
	"compute/fit/fit.go":         "package fit\n\nimport _ \"example.org/m/compute/sum\"\n\n// Rate is small.\nconst Rate = 1\n",
	"compute/fit/fit_test.go":    "package fit\n\nimport _ \"example.org/other\"\n",
	"compute/sum/sum_arm64.go":   "//go:build arm64\n\npackage sum\n\nimport _ \"example.org/used/sub\"\n",
	"compute/sum/sum_amd64.s":    "TEXT ·sum(SB), 0, $0 // adds\n\tRET\n",
	"compute/unrelated/other.go": "package unrelated\n",
}

func codeAfter(t *testing.T, file, old, replacement string) frozen.Hashes {
	t.Helper()
	source := fstest.MapFS{}
	for name, text := range sources {
		if name == file {
			text = strings.ReplaceAll(text, old, replacement)
		}
		source[name] = &fstest.MapFile{Data: []byte(text)}
	}
	code := frozen.Hashes{}
	if err := newModule(source).collect("example.org/m/compute/fit", code); err != nil {
		t.Fatal(err)
	}
	return code
}

func TestCodeIsWhatCanChangeAResult(t *testing.T) {
	before := codeAfter(t, "", "", "")
	if want := []string{"compute/fit", "compute/sum", "example.org/used"}; !slices.Equal(before.Names(), want) {
		t.Fatalf("the code is %v, want %v", before.Names(), want)
	}
	for _, edit := range []struct {
		file, old, replacement string
		counts                 bool
	}{
		{"compute/fit/fit.go", "= 1", "= 2", true},
		{"compute/fit/fit.go", "is small", "is\n// tiny", false},
		{"compute/fit/fit.go", "\n", "\r\n", false},
		{"compute/fit/fit_test.go", "other", "used", false},
		{"compute/sum/sum_arm64.go", "build arm64", "build !arm64", true},
		{"compute/sum/sum_amd64.s", "RET", "NOP", true},
		{"compute/sum/sum_amd64.s", "adds", "sums", false},
		{"compute/unrelated/other.go", "unrelated", "renamed", false},
		{"go.mod", "used v1.0.0", "used v1.0.1", true},
		{"go.mod", "other v1.0.0", "other v1.0.1", false},
	} {
		if changed := !maps.Equal(before, codeAfter(t, edit.file, edit.old, edit.replacement)); changed != edit.counts {
			t.Errorf("%+v: changed is %v", edit, changed)
		}
	}
}
