package docx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
)

// part is a file within the archive. A list of relations needs no kind.
type part struct {
	name, kind string
	data       []byte
}

const (
	typesName = "[Content_Types].xml"
	wordKind  = "application/vnd.openxmlformats-officedocument.wordprocessingml."
)

func wordPart(name, root, content string) part {
	kind := wordKind + name + when(name == "document", ".main") + "+xml"
	return part{"word/" + name + ".xml", kind, []byte(declaration + "<w:" + root + namespaces + ">\n" + content + "</w:" + root + ">\n")}
}

// settings name the separators of the notes, and keep Word out of its mode for old files.
const settings = `<w:footnotePr><w:footnote w:id="-1"/><w:footnote w:id="0"/></w:footnotePr>` +
	`<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>` +
	`<m:mathPr><m:mathFont m:val="Cambria Math"/><m:dispDef/></m:mathPr>`

func (w *writer) parts() []part {
	t := w.template
	parts := []part{wordPart("document", "document", within("body", w.body.String()+t.section))}
	for _, other := range [][2]string{
		{"styles", cmp.Or(t.defaults, defaults(w.language(), t.textSize)) + t.styles},
		{"numbering", t.formats + w.numbering.formats.String() + t.lists + w.numbering.lists.String()},
		{"footnotes", separators + w.footnotes.String()},
		{"settings", t.settings + settings},
	} {
		w.body.relations.to(other[0], other[0]+".xml")
		parts = append(parts, wordPart(other[0], other[0], other[1]))
	}
	for _, p := range w.media {
		parts = append(parts, part{"word/" + p.name + p.ending, document.ImageType(p.ending), p.bitmap})
		if p.vector != nil {
			parts = append(parts, part{"word/" + p.name + ".svg", document.ImageType(".svg"), p.vector})
		}
	}
	properties := w.properties()
	var root relations
	root.to("officeDocument", parts[0].name)
	root.add(relation{kind: schemas + "package/2006/relationships/metadata/core-properties", target: properties.name})
	return slices.Concat(root.parts(""), parts, t.parts, []part{properties},
		w.body.relations.parts(parts[0].name), w.footnotes.relations.parts("word/footnotes.xml"))
}

// properties describes the file. It has no dates, which would change its bytes.
func (w *writer) properties() part {
	var out markup
	out.write(declaration, `<cp:coreProperties xmlns:cp="`, schemas, `package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/">`)
	for _, property := range [][2]string{
		{"dc:title", document.Plain(w.pages[0].Title)}, {"dc:creator", strings.Join(w.authors(), "; ")},
		{"dc:description", w.pages[0].Description}, {"dc:language", w.language()},
	} {
		out.write(when(property[1] != "", "<"+property[0]+">"+escape(property[1])+"</"+property[0]+">"))
	}
	out.write("</cp:coreProperties>")
	return part{"docProps/core.xml", "application/vnd.openxmlformats-package.core-properties+xml", out.Bytes()}
}

func typesOf(parts []part) part {
	var out markup
	out.write(declaration, `<Types xmlns="`, schemas, `package/2006/content-types">`)
	out.write(`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>`)
	out.write(`<Default Extension="xml" ContentType="application/xml"/>`)
	for _, p := range parts {
		out.write(when(p.kind != "", `<Override PartName="/`+escape(p.name)+`" ContentType="`+escape(p.kind)+`"/>`))
	}
	out.write("</Types>")
	return part{name: typesName, data: out.Bytes()}
}

func (w *writer) archive() ([]byte, error) {
	const firstDay = 1<<5 | 1 // of 1980, the earliest that the format has
	parts := w.parts()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, p := range slices.Concat([]part{typesOf(parts)}, parts) {
		header := &zip.FileHeader{Name: p.name, Method: zip.Deflate, ModifiedDate: firstDay} //nolint:staticcheck // Modified would add a time zone
		if p.kind == "image/png" || p.kind == "image/jpeg" {
			header.Method = zip.Store
		}
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(p.data)
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return file.Bytes(), err
}
