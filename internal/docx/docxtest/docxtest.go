// Package docxtest reads Word files in tests.
package docxtest

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"html"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"testing"
)

// File is the parts of a Word file, by name.
type File map[string]string

// Open unpacks a file. It fails the test if a part is not well formed, or refers to what is not there.
func Open(t testing.TB, data []byte) File {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	file := File{}
	for _, entry := range archive.File {
		content, err := fs.ReadFile(archive, entry.Name)
		if ending := path.Ext(entry.Name); err == nil && (ending == ".xml" || ending == ".rels") {
			err = xml.Unmarshal(content, new(struct{}))
		}
		if err != nil {
			t.Fatalf("%s: %v", entry.Name, err)
		}
		file[entry.Name] = string(content)
	}
	file.checkReferences(t)
	return file
}

// All returns the first group of each match in a text.
func All(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func (f File) checkReferences(t testing.TB) {
	t.Helper()
	check := func(pattern, text, declaration, within string) {
		t.Helper()
		for _, name := range All(pattern, text) {
			if count := strings.Count(within, declaration+`="`+name+`"`); count != 1 {
				t.Errorf("%s is declared %d times as %s", name, count, declaration)
			}
		}
	}
	stories := f.Body() + f["word/footnotes.xml"]
	check(`(?:w:anchor="|REF |bookmarkStart [^>]*w:name=")(\w+)`, stories, "w:name", stories)
	check(`<w:(?:pStyle|rStyle|tblStyle|basedOn) w:val="([^"]*)"`, stories+f["word/styles.xml"], "w:styleId", f["word/styles.xml"])
	check(`<w:numId w:val="([1-9]\d*)"`, stories, "w:numId", f["word/numbering.xml"])
	check(`<w:footnoteReference w:id="(\d+)"`, stories, "<w:footnote w:id", stories)
	for name, content := range f {
		folder, base := path.Split(name)
		relations := f[folder+"_rels/"+base+".rels"]
		check(` r:(?:id|embed)="([^"]+)"`, content, " Id", relations)
		for _, target := range All(`Target="([^"]+)"/>`, relations) {
			if _, found := f[folder+target]; !found {
				t.Errorf("%s refers to %s, which is not in the file", name, target)
			}
		}
	}
}

// Body returns the XML of the main text.
func (f File) Body() string { return f["word/document.xml"] }

var shown = regexp.MustCompile(`<[wm]:t(?: [^>]*)?>([^<]*)<|</w:p>|<w:br/>`)

// Text returns the words of the body and then of the footnotes, with a line for each paragraph.
func (f File) Text() string {
	var text strings.Builder
	for _, match := range shown.FindAllStringSubmatch(f.Body()+f["word/footnotes.xml"], -1) {
		if text.WriteString(html.UnescapeString(match[1])); strings.HasSuffix(match[0], ">") {
			text.WriteByte('\n')
		}
	}
	return text.String()
}
