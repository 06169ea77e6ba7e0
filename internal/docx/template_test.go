package docx

import (
	"archive/zip"
	"bytes"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/internal/document/documenttest"
	"github.com/reprint-reports/reprint/internal/docx/docxtest"
)

// journal returns the parts of a template as German Word would name its styles, with a logo in its header.
func journal() map[string]string {
	list := func(targets ...string) string {
		var r relations
		for i := 0; i < len(targets); i += 2 {
			r.to(targets[i], targets[i+1])
		}
		return string(r.parts("")[0].data)
	}
	word := func(root, content string) string { return string(wordPart("", root, content).data) }
	return map[string]string{
		typesName:                      `<Types><Default Extension="png" ContentType="image/png"/></Types>`,
		"_rels/.rels":                  list("officeDocument", "word/document.xml"),
		"word/_rels/document.xml.rels": list("header", "header1.xml", "styles", "/word/styles.xml", "numbering", "numbering.xml"),
		"word/_rels/header1.xml.rels":  list("image", "media/logo.png"),
		"word/media/logo.png":          "a logo",
		"word/header1.xml":             word("hdr", `<w:p><a:blip r:embed="rId1"/></w:p>`),
		"word/numbering.xml":           word("numbering", `<w:abstractNum w:abstractNumId="0"/><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`),
		"word/styles.xml": word("styles", `<w:style w:type="paragraph" w:styleId="Standard"><w:name w:val="Normal"/></w:style>`+
			`<w:style w:type="paragraph" w:styleId="berschrift1"><w:name w:val="Heading 1"/><w:rPr><w:color w:val="ABCDEF"/></w:rPr></w:style>`),
		"word/document.xml": word("document", `<w:body><w:p><w:r><w:t>Advice to authors</w:t></w:r></w:p>`+
			`<w:sectPr><w:headerReference w:type="default" r:id="rId1"/><w:pgSz w:w="7000" w:h="9000"/></w:sectPr></w:body>`),
	}
}

func zipped(t *testing.T, parts map[string]string) string {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		entry, _ := archive.Create(name)
		_, _ = entry.Write([]byte(parts[name])) // Close reports
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func withTemplate(template string) documenttest.Files {
	files := page("## Heading\n\n- item\n")
	files["reprint.yaml"], files["j.docx"] = "reference-doc: j.docx\n"+onePage, template
	return files
}

func TestATemplateGivesStylesAndPages(t *testing.T) {
	file := open(t, withTemplate(zipped(t, journal())))
	holds(t, file.Body(), value("pStyle", "berschrift1"), `w:w="7000"`, "<w:headerReference")
	holds(t, file["word/styles.xml"], "ABCDEF", value("basedOn", "Standard"))
	holds(t, file["word/template-media-logo.png"], "a logo")
	if strings.Contains(file.Text(), "Advice") {
		t.Error("has the template's own text")
	}
}

func TestALastSectionKeepsTheHeadersThatItInherits(t *testing.T) {
	parts := journal()
	const opening = `<w:sectPr><w:headerReference w:type="default" r:id="rId1"/><w:headerReference w:type="first" r:id="rId1"/><w:titlePg/></w:sectPr>`
	parts["word/document.xml"] = string(wordPart("", "document", `<w:body><w:p><w:pPr>`+opening+`</w:pPr></w:p>`+
		`<w:sectPr><w:pgSz w:w="7000" w:h="9000"/><w:cols w:num="2"/><w:docGrid w:linePitch="360"/></w:sectPr></w:body>`).data)
	file := open(t, withTemplate(zipped(t, parts)))
	holds(t, file.Body(), `<w:headerReference w:type="default"`, `<w:headerReference w:type="first"`, `<w:titlePg></w:titlePg><w:docGrid`, `</w:cols><w:docGrid`)
}

func TestFormatsAskForAWordFile(t *testing.T) {
	for name, front := range map[string]string{
		"index.qmd": "format:\n  html: default\n  docx:\n    reference-doc: j.docx",
		"index.Rmd": "output:\n  word_document:\n    reference_docx: j.docx",
	} {
		file := open(t, documenttest.Files{
			"reprint.yaml": "", "content/" + name: "---\n" + front + "\n---\n## Heading\n", "content/j.docx": zipped(t, journal()),
		})
		holds(t, file.Body(), "berschrift1")
	}
}

func TestABadTemplateIsNamedWithItsFault(t *testing.T) {
	changed := func(name, content string) string {
		parts := journal()
		if parts[name] = content; content == "" {
			delete(parts, name)
		}
		return zipped(t, parts)
	}
	for want, template := range map[string]string{
		"no Word file, or is damaged":   "plain text",
		"old .doc format":               "\xd0\xcf\x11\xe0",
		"save it from Word":             zipped(t, map[string]string{"content.xml": "<a/>"}),
		"no Word document":              changed("word/document.xml", "<workbook/>"),
		"word/styles.xml is damaged":    changed("word/styles.xml", "<w:styles>\n<"),
		"lacks its part word/media/log": changed("word/media/logo.png", ""),
		"over 20 MB":                    changed("word/styles.xml", strings.Repeat(" ", mostXML+1)),
		"less than an inch":             changed("word/document.xml", strings.Replace(journal()["word/document.xml"], "7000", "3000", 1)),
	} {
		_, err := try(t, withTemplate(template))
		if err == nil || !strings.HasPrefix(err.Error(), "reprint.yaml:1: j.docx") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestADamagedTemplateGivesAFaultOrASoundFile(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 40 {
		parts := journal()
		name := slices.Sorted(maps.Keys(parts))[random.IntN(len(parts))]
		parts[name] = parts[name][:random.IntN(len(parts[name]))]
		if data, err := try(t, withTemplate(zipped(t, parts))); err == nil {
			holds(t, docxtest.Open(t, data).Text(), "Heading")
		}
	}
}

func TestAPassageTakesAStyleOfTheTemplate(t *testing.T) {
	parts := journal()
	parts["word/styles.xml"] = strings.Replace(parts["word/styles.xml"], "<w:style ", `<w:style w:type="paragraph" w:styleId="Dank"><w:name w:val="Our Thanks"/></w:style><w:style `, 1)
	files := withTemplate(zipped(t, parts))
	files["content/index.md"] = "::: {custom-style=\"our thanks\"}\nTo all\n:::\n\n::: {custom-style=Absent}\nMore\n:::"
	holds(t, open(t, files).Body(), value("pStyle", "Dank"), value("pStyle", "FirstParagraph"))
}

func TestNotesCountThroughATemplatesSections(t *testing.T) {
	parts := journal()
	parts["word/document.xml"] = strings.Replace(parts["word/document.xml"], "<w:pgSz", `<w:footnotePr><w:numFmt w:val="lowerRoman"/><w:numRestart w:val="eachSect"/></w:footnotePr><w:pgSz`, 1)
	if body := open(t, withTemplate(zipped(t, parts))).Body(); strings.Contains(body, "numRestart") || !strings.Contains(body, "lowerRoman") {
		t.Error(body)
	}
}
