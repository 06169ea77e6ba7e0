package markup

import (
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
)

// What the nodes mean is tested where they are resolved, in package document.

func TestPagesAndSteps(t *testing.T) {
	sources, err := parseFS(fstest.MapFS{
		"content/b.md":         {Data: []byte("\ufeff---\r\ntitle: B\r\n---\r\n\r\n- ```python {step=fit, inputs=[a.csv, b.csv] params={k: 3} run='uv run' hide}\r\n  x = 1\r\n  ```\r\n")},
		"content/a/_part.md":   {Data: []byte("::: if false\n```sh {step=other}\ntrue\n```\n:::")},
		"content/_drafts/c.md": {},
		"content/.#b.md":       {Data: []byte("::: x")},
		"content/a/index.md":   {Data: []byte("````\n```sh {step=quoted}\n```\n````\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(sources.Pages) != 2 || sources.Pages[0].Path != "content/a/index.md" || sources.Pages[1].Front.Title.Text != "B" {
		t.Errorf("the pages are %v", sources.Pages)
	}
	want := []project.InlineStep{
		{Name: "other", Language: "sh", Code: "true\n", Options: Options{}, Pos: diag.Pos{File: "content/a/_part.md", Line: 2}},
		{
			Name: "fit", Language: "python", Code: "x = 1\n", Pos: diag.Pos{File: "content/b.md", Line: 5},
			Options: Options{"inputs": "[a.csv, b.csv]", "params": "{k: 3}", "run": "uv run"},
		},
	}
	if got := sources.InlineSteps(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}
