package build_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/xml"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/docx"
	"github.com/reprint-reports/reprint/internal/docx/docxtest"
)

func wordFileOf(t *testing.T, files documenttest.Files) []byte {
	t.Helper()
	source := sourceOf(t, files)
	_, report, _ := source.Resolve()
	file, _, err := docx.Render(source.Project, source.Project.PDFs[0], report)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []element  `xml:",any"`
}

func (e element) attribute(name string) string {
	for _, attribute := range e.Attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

func (e element) has(path ...string) bool {
	return len(path) == 0 || slices.ContainsFunc(e.Children, func(child element) bool {
		return child.XMLName.Local == path[0] && child.has(path[1:]...)
	})
}

// wordReader reads a Word file as it is once the revisions of one name, "ins" or "del", are taken out.
type wordReader struct {
	t       *testing.T
	file    docxtest.File
	without string
	part    string
	look    string // of the present run
	text    strings.Builder
}

func readWordFile(t *testing.T, file []byte, without string) string {
	t.Helper()
	r := &wordReader{t: t, file: docxtest.Open(t, file), without: without, part: "document.xml"}
	r.read(r.parsed(r.part), false)
	return strings.Join(strings.FieldsFunc(r.text.String(), func(c rune) bool { return c == '\n' }), "\n")
}

func (r *wordReader) parsed(name string) (root element) {
	if err := xml.Unmarshal([]byte(r.file["word/"+name]), &root); err != nil {
		r.t.Fatal(err)
	}
	return root
}

func (r *wordReader) entry(part, key, id string) element {
	entries := r.parsed(part).Children
	return entries[slices.IndexFunc(entries, func(e element) bool { return e.attribute(key) == id })]
}

func (r *wordReader) read(e element, isDeleted bool) {
	name := e.XMLName.Local
	switch {
	case name == r.without || name == "tr" && e.has("trPr", r.without):
		return
	case name == "t" || name == "delText":
		if isWords := !strings.HasSuffix(e.XMLName.Space, "/math"); isWords && isDeleted != (name == "delText") {
			r.t.Errorf("%q is in a %s", e.Text, name)
		}
		for _, c := range e.Text {
			r.text.WriteString(r.look + string(c))
		}
	case name == "r":
		r.look = ""
		for _, property := range []string{"b", "i", "u", "strike", "vertAlign"} {
			if e.has("rPr", property) {
				r.look += "‹" + property + "›"
			}
		}
	case name == "br":
		r.text.WriteString("\n")
	case name == "tr" || name == "tc":
		r.text.WriteString("<" + name + ">")
	case name == "svgBlip":
		picture := r.entry("_rels/"+r.part+".rels", "Id", e.attribute("embed")).attribute("Target")
		fmt.Fprintf(&r.text, "%.4x", sha256.Sum256([]byte(r.file["word/"+picture])))
	case name == "footnoteReference":
		r.part = "footnotes.xml"
		r.read(r.entry(r.part, "id", e.attribute("id")), false)
		r.part = "document.xml"
	}
	for _, child := range e.Children {
		r.read(child, isDeleted || name == "del")
	}
	if name == "p" && !e.has("pPr", "rPr", r.without) {
		if e.has("pPr", "numPr") {
			r.text.WriteString("<numbered>")
		}
		r.text.WriteString("\n")
	}
}

func checkTrackedChanges(t *testing.T, old, now documenttest.Files) {
	t.Helper()
	tracked := redlineOf(t, old, now, "docx", "").Data
	for without, files := range map[string]documenttest.Files{"del": now, "ins": old} {
		if want, got := readWordFile(t, wordFileOf(t, files), without), readWordFile(t, tracked, without); got != want {
			t.Errorf("without each %s it has %s", without, firstDifference(want, got))
		}
	}
}

func TestAcceptingTrackedChangesGivesTheNewFileAndRejectingThemTheOld(t *testing.T) {
	revisions(t, 5, func(old, now documenttest.Files) { checkTrackedChanges(t, old, now) })
}

// upheavals are versions that differ from each other in all that a few edits do not reach.
func upheavals() []documenttest.Files {
	bare, short, long := submitted(), submitted(), submitted()
	bare["content/index.md"], bare["content/more.md"] = "Bare.", "Bare."
	short["reprint.yaml"] = strings.Replace(short["reprint.yaml"], "[index.md, more.md]", "[index.md]", 1)
	long["content/more.md"] = strings.Replace(long["content/more.md"], "## zzfirst", `## zzzeroth {#sec-z}

Early.[^z] See @thm-a in @sec-z.

[^z]: zzearly

::: {#thm-a}
zzproven
:::

![zzearlier](a.svg)

$$y$$ {#eq-zero}

## zzfirst`, 1)
	longer := maps.Clone(long)
	longer["content/more.md"] = strings.Replace(long["content/more.md"], "## zzzeroth", "## zzbefore\n\n::: {#thm-b}\nzzlemma\n:::\n\n## zzzeroth", 1)
	return []documenttest.Files{bare, short, long, longer, submitted(), bare}
}

func TestWholePagesAndNewNumbersAreTracked(t *testing.T) {
	versions := upheavals()
	for i := range versions[1:] {
		checkTrackedChanges(t, versions[i], versions[i+1])
	}
	first, second := redlineOf(t, versions[0], versions[1], "docx", ""), redlineOf(t, versions[0], versions[1], "docx", "")
	if !bytes.Equal(first.Data, second.Data) {
		t.Error("the same versions give other bytes")
	}
}
