package docx

import (
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/docx/docxtest"
)

const onePage = "docx:\n  a.docx: [index.md]\n"

func try(t *testing.T, files documenttest.Files) ([]byte, error) {
	t.Helper()
	r := documenttest.Resolve(t, files)
	data, _, err := Render(r.Project, r.Project.WordFiles[0], r.Report)
	return data, err
}

func render(t *testing.T, files documenttest.Files) []byte {
	t.Helper()
	data, err := try(t, files)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func open(t *testing.T, files documenttest.Files) docxtest.File {
	t.Helper()
	return docxtest.Open(t, render(t, files))
}

func page(text string) documenttest.Files {
	return documenttest.Files{"reprint.yaml": onePage, "content/index.md": text}
}

// paper returns the project that has every block.
func paper(t *testing.T) documenttest.Files {
	t.Helper()
	files, folder := documenttest.Files{}, os.DirFS("testdata/paper")
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func holds(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("lacks %q", want)
		}
	}
}

func TestAPaperHasStylesFieldsAndObjects(t *testing.T) {
	data := render(t, paper(t))
	if !bytes.Equal(data, render(t, paper(t))) {
		t.Error("a second run gives other bytes")
	}
	file := docxtest.Open(t, data)
	for style := range strings.FieldsSeq("Title Author Abstract Heading1 Heading2 FirstParagraph Compact BlockText SourceCode TableCaption ImageCaption Bibliography") {
		holds(t, file.Body(), value("pStyle", style))
	}
	holds(t, file.Body(), "<w:tblHeader/>", number("gridSpan", 2), value("vMerge", "continue"), "<m:oMathPara>", "asvg:svgBlip", number("numId", 2))
	holds(t, file.Text(), "Section 2, Figure 1, Figure 2 (a), Table 1, Equation 1 and Theorem 1", "Figure 1. Growth by day.\n", "The inner note.", "One University")
	counted := docxtest.All(`SEQ (\w+)`, file.Body())
	if want := strings.Fields("Equation Theorem Figure Figure Table Table"); !slices.Equal(counted, want) {
		t.Errorf("counts %v, want %v", counted, want)
	}
	if fields := docxtest.All(`> (REF) `, file.Body()); len(fields) != 6 {
		t.Errorf("%d of the 6 references are fields", len(fields))
	}
	if notes := file["word/footnotes.xml"]; strings.Count(notes, "<w:footnoteRef/>") != 2 || strings.Contains(notes, "<w:footnoteReference") {
		t.Errorf("each note must stand once, and within no other: %s", notes)
	}
}

func TestTextStaysText(t *testing.T) {
	files := page("{{ d.text }} [x](<https://example.org/a b>)")
	files["reprint.yaml"] += "data:\n  d: d.json\n"
	files["d.json"] = `{"text": "</w:t> & \uffff \"q\""}`
	file := open(t, files)
	holds(t, file.Text(), "</w:t> & \ufffd \"q\"")
	holds(t, file["word/_rels/document.xml.rels"], "https://example.org/a%20b")
}

func TestChaptersLinkToEachOther(t *testing.T) {
	file := open(t, documenttest.Files{
		"reprint.yaml":     "url: https://example.org/\ndocx:\n  a.docx: [index.md, b.md]\n",
		"content/index.md": "See @tbl-b, [b](b.md) and [c](c.md).",
		"content/b.md":     "# Second\n\n## Part\n\n| a |\n|---|\n| 1 |\n\n: Of b. {#tbl-b}",
		"content/c.md":     "Elsewhere.",
	})
	holds(t, file.Body(), value("pStyle", "Heading1")+"<w:pageBreakBefore/>", value("pStyle", "Heading2"), " REF ")
	holds(t, file["word/_rels/document.xml.rels"], "https://example.org/c.html")
}

func TestAWideTableKeepsEveryCell(t *testing.T) {
	var head, rule, row string
	for i := range 100 {
		head, rule, row = head+fmt.Sprintf("| h%d ", i), rule+"|---", row+fmt.Sprintf("| v%d ", i)
	}
	file := open(t, page(head+"|\n"+rule+"|\n"+row+"|\n"))
	for i := range 100 {
		holds(t, file.Text(), fmt.Sprintf("v%d\n", i))
	}
	for _, width := range docxtest.All(`<w:tblW w:w="(\d+)"`, file.Body()) {
		if len(width) > 4 || width > "9026" {
			t.Errorf("a band is %s wide", width)
		}
	}
}

// The model counts as Word does: a level starts at its start value, and again after any level above it.
func TestWordCountsHeadingsAsTheSiteDoes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var n numbering
		n.after(&template{})
		parts, counters := []int{0}, map[int][]int{}
		for range 12 {
			depth := random.IntN(min(len(parts)+1, 4))
			parts = append(parts, 0)[:depth+1]
			parts[depth] += 1 + random.IntN(8)/7
			want := strings.ReplaceAll(strings.Trim(fmt.Sprint(parts), "[]"), " ", ".")
			m, _ := n.heading(want)
			_, format, _ := strings.Cut(n.formats.String(), fmt.Sprintf(`w:abstractNumId="%d"`, m.list-1))
			starts, counter := docxtest.All(`<w:start w:val="(\d+)"`, format), counters[m.list]
			if len(counter) > m.level {
				counter = counter[:m.level+1]
				counter[m.level]++
			}
			for len(counter) <= m.level {
				counter = append(counter, countsOf(starts[len(counter)])[0].value)
			}
			if counters[m.list] = counter; !slices.Equal(counter, parts) {
				t.Fatalf("Word would show %v for %s", counter, want)
			}
		}
	}
}

func TestTheLayoutKeys(t *testing.T) {
	files := page("---\ntitle: Long\n---\nText.")
	files["reprint.yaml"] = "docx:\n  a.docx: {pages: [index.md], paper: letter, fontsize: 12pt, linestretch: 2, margin: 0.5in, line-numbers: true, running-head: Short}\n"
	file := open(t, files)
	holds(t, file.Body(), `w:w="12240"`, `w:left="720"`, lineNumbers)
	holds(t, file["word/styles.xml"], `w:line="480"`, sized(24)+"<w:lang")
	holds(t, file["word/header.xml"], "Short")
}

func TestAPictureThatCannotBeReadIsAFault(t *testing.T) {
	files := page("Text.\n\n![Cut](a.png)")
	files["content/a.png"] = "\x89PNG\r\n\x1a\n"
	if _, err := try(t, files); err == nil || !strings.Contains(err.Error(), "index.md:3: the Word file cannot show a.png") {
		t.Errorf("got %v", err)
	}
}

func TestReferencesHaveTheirStyleWhereverTheyStand(t *testing.T) {
	for _, place := range []string{"", "# References", "# References\n\n::: {#refs}\n:::"} {
		files := page("As [@a] has it.\n\n" + place)
		files["content/a.bib"] = "@book{a, author={Ann Author}, year=2001, title={A book}}"
		if body := open(t, files)["word/document.xml"]; strings.Count(body, `"Bibliography"`) != 1 {
			t.Errorf("with %q the entry has another style: %s", place, body)
		}
	}
}

func TestTheTitleSpansTwoColumns(t *testing.T) {
	files := page("---\ntitle: Wide\n---\nNarrow")
	files["reprint.yaml"] = "docx:\n  a.docx: {pages: [index.md], columns: 2}\n"
	opening, rest, _ := strings.Cut(open(t, files).Body(), "</w:sectPr>")
	holds(t, rest, "Narrow", value("type", "continuous"), `<w:cols w:num="2"`)
	if !strings.Contains(opening, "Wide") || strings.Contains(opening, "<w:cols") {
		t.Error(opening)
	}
}

func TestLineNumbersHaveRoomBetweenColumns(t *testing.T) {
	files := page("Text.")
	files["reprint.yaml"] = "docx:\n  a.docx: {pages: [index.md], columns: 2, line-numbers: true}\n"
	holds(t, open(t, files).Body(), `<w:cols w:num="2" w:space="860"/>`)
}

// A reader who lacks Times New Roman gets another font, such as DejaVu Serif, whose digits are 0.636 em wide.
func TestANumberFitsItsColumnInAWiderFont(t *testing.T) {
	const number, twipsPerDigit = "123456789", 636 * 12 * 20 / 1000
	files := page("| n |\n|--:|\n| " + number + " |\n")
	files["reprint.yaml"] = "docx:\n  a.docx: {pages: [index.md], fontsize: 12pt}\n"
	width, err := strconv.Atoi(docxtest.All(`<w:gridCol w:w="(\d+)"`, open(t, files).Body())[0])
	if need := len(number)*twipsPerDigit + 2*cellPadding; err != nil || width < need {
		t.Errorf("the column is %d wide, and needs %d: %v", width, need, err)
	}
}
