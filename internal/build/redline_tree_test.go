package build_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/build"
	"github.com/reprint-reports/reprint/internal/document"
	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/review/redline"
	"github.com/reprint-reports/reprint/internal/typeset/chart"
	"github.com/reprint-reports/reprint/internal/typeset/vector"
)

func sourceOf(t *testing.T, files documenttest.Files) *build.Source {
	t.Helper()
	stored := documenttest.Files{}
	for name, text := range files {
		stored[name] = strings.ReplaceAll(text, "´", "`")
	}
	return build.Read(documenttest.Folder(t, stored))
}

// submitted is the reviewed project as a paper, with tables whose cells span and hold blocks.
func submitted() documenttest.Files {
	files := reviewed()
	files["reprint.yaml"] += "pdf:\n  paper.pdf: [index.md, more.md]\n"
	files["content/index.md"] = strings.Replace(everything, "subtitle:", `author:
  - {name: zzann, affiliation: zzschool, email: a@example.org}
  - {name: zzbo, affiliation: zzfirm}
keywords: [zzrents, zztowns]
date: 2020-03-04
subtitle:`, 1)
	files["content/more.md"] += `
$$x = 1$$ {#eq-one}

<table>
<tr><th colspan="2">zzwide</th></tr>
<tr><td rowspan="2">zztall</td><td>1.5</td></tr>
<tr><td><p>zzupper</p><ul><li>zzlower</li></ul></td></tr>
</table>

<table>
<tr><th>zzkey</th><th>zzvalue</th></tr>
<tr><td colspan="2">zzsection</td></tr>
<tr><td>zzthree</td><td>3</td></tr>
<tr><td>zzfour</td><td align="center">4</td></tr>
</table>

See @eq-one and @tbl-rows.
`
	return files
}

// revisions yields pairs of projects that build, and that are a few edits apart.
func revisions(t *testing.T, count int, visit func(old, now documenttest.Files)) {
	t.Helper()
	random, names := rand.New(rand.NewPCG(17, 3)), slices.Sorted(maps.Keys(submitted()))
	names = slices.DeleteFunc(names, func(name string) bool { return name == "reprint.yaml" || strings.HasSuffix(name, ".svg") })
	names = append(names, slices.Repeat([]string{"content/index.md", "content/more.md"}, 10)...)
	for count > 0 {
		old, now := submitted(), submitted()
		for range 1 + random.IntN(6) {
			files, name := []documenttest.Files{old, now}[random.IntN(2)], names[random.IntN(len(names))]
			before := files[name]
			files[name] = mutated(random, before)
			source := sourceOf(t, files)
			if _, _, err := source.Resolve(); err != nil || source.ProjectFaults != nil {
				files[name] = before
			}
		}
		if !maps.Equal(old, now) {
			count--
			visit(old, now)
		}
	}
}

func versionOf(t *testing.T, files documenttest.Files) redline.Version {
	t.Helper()
	source := sourceOf(t, files)
	_, report, err := source.Resolve()
	if err != nil {
		t.Fatal(err)
	}
	version := redline.Version{Report: report, Authors: source.Project.Author}
	for _, name := range source.Project.PDFs[0].Pages {
		version.Pages = append(version.Pages, report.Page(name.Text))
	}
	return version
}

// reader spells all that an edition shows of a tree, without what one kind of change marks.
type reader struct {
	strings.Builder
	without document.Change
	styles  string
}

func reading(report *document.Report, pages []*document.Page, without document.Change) string {
	r := &reader{without: without}
	r.read(pages[0].AuthorLine(), pages[0].AuthorNotes, pages[0].DateLine())
	for _, page := range pages {
		if !r.skips(page.Change) {
			r.read(page.Title, page.Subtitle, page.Abstract, page.KeywordLine(), page.Blocks)
		}
	}
	r.read(report.References(pages))
	return r.String()
}

func (r *reader) skips(change document.Change) bool {
	return change != document.Unchanged && change == r.without
}

func (r *reader) text(text string) {
	for _, c := range text {
		fmt.Fprintf(r, "%s%c", r.styles, c)
	}
}

func (r *reader) read(nodes ...any) {
	for _, node := range nodes {
		switch node := node.(type) {
		case *document.Text:
			r.text(node.Text)
		case *document.Value:
			r.text(node.Text)
		case *document.Code:
			r.read(&document.Styled{Style: document.Keys, Content: []document.Inline{&document.Text{Text: node.Text}}})
		case *document.Styled:
			r.styled(node)
		case *document.Math:
			r.text(strings.Split(node.Formula.MathML(), "<annotation")[0])
		case *document.Equation:
			r.read(node.Label, node.Inline())
		case *document.Link:
			r.read(node.Content, &document.Text{Text: node.URL})
		case *document.Image:
			r.Write(node.File.Data)
		case *document.Break:
			r.text("↵")
		case *chart.Chart:
			r.Write(vector.SVG(node.Drawing(chart.PageWidth)))
		case document.Label:
			if r.without == document.Inserted {
				node, _ = node.Former()
			}
			r.text(node.Lead())
		case *document.Paragraph:
			if r.read(node.Content); node.Content != nil {
				r.text("\n")
			}
		case *document.Heading:
			r.read(node.Label, node.Content)
			r.text(fmt.Sprintln(node.Level))
		case *document.Division:
			if !r.skips(node.Change) {
				r.read(node.Blocks)
			}
		case *document.Entry:
			if !r.skips(node.Change) {
				r.read(&document.Paragraph{Content: node.Text})
			}
		case *document.Listing:
			r.lines(node.Lines, node.Changes)
		case *document.Output:
			r.lines(node.Lines, node.Changes)
		case *document.List:
			r.list(node)
		case *document.Table:
			r.table(node)
		default:
			r.parts(reflect.Indirect(reflect.ValueOf(node)))
		}
	}
}

func (r *reader) parts(node reflect.Value) {
	if node.Kind() == reflect.Slice {
		for _, item := range node.Seq2() {
			r.read(item.Interface())
		}
	} else if node.Kind() == reflect.Struct {
		for field, value := range node.Fields() {
			if field.IsExported() {
				r.read(value.Interface())
			}
		}
	}
}

func (r *reader) styled(node *document.Styled) {
	outer := r.styles
	if node.Style.Change() == document.Unchanged {
		r.styles += fmt.Sprint("‹", node.Style, "›")
	}
	if !r.skips(node.Style.Change()) {
		r.read(node.Content)
	}
	r.styles = outer
}

func (r *reader) lines(lines document.Verbatim, changes document.Changes) {
	for i := range lines {
		if !r.skips(changes[i]) {
			r.text(lines[i : i+1].Text())
		}
	}
}

func (r *reader) list(list *document.List) {
	for _, item := range list.Items {
		if r.skips(document.ChangeOf(item.Blocks)) {
			continue
		}
		r.text(fmt.Sprint("•", list.Ordered, item.Task, item.Done))
		r.read(item.Blocks)
	}
}

func (r *reader) table(table *document.Table) {
	r.read(table.Float, table.Title, table.Layout)
	for row := -len(table.Head()); row < len(table.Rows) && table.Layout == nil; row++ {
		for column := 0; column < len(table.Columns) && !r.skips(table.Changes[row]); column++ {
			at := document.Place{Row: row, Column: column}
			shape := table.Shape(at)
			r.text(fmt.Sprint("|", shape.Rows, shape.Columns, shape.Start == at))
			r.read(table.Text(at))
		}
	}
	r.read(table.Footer, &document.Text{Text: table.Note})
}

func TestAcceptingARedlinesTreeGivesTheNewAndRejectingItTheOld(t *testing.T) {
	marked := 0
	revisions(t, 100, func(oldFiles, files documenttest.Files) {
		old, now := versionOf(t, oldFiles), versionOf(t, files)
		was, is := reading(old.Report, old.Pages, document.Unchanged), reading(now.Report, now.Pages, document.Unchanged)
		merged, changed := redline.Merge(old, now)
		if got := reading(merged, merged.Pages, document.Deleted); got != is {
			t.Errorf("accepting gives %s", firstDifference(is, got))
		}
		if got := reading(merged, merged.Pages, document.Inserted); got != was {
			t.Errorf("rejecting gives %s", firstDifference(was, got))
		}
		if was != is && !changed {
			t.Errorf("no change is told for %s", firstDifference(was, is))
		}
		if changed {
			marked++
		}
	})
	if marked < 50 {
		t.Errorf("only %d redlines have a mark", marked)
	}
}
