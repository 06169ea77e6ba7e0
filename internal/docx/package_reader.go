package docx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"strings"
)

// The limits of a template, in bytes once unpacked. Only the parts that are used count.
const (
	mostXML    = 20 << 20
	mostCopied = 100 << 20
)

// packageReader reads the parts of a template. It keeps the first error, and reads nothing after it.
type packageReader struct {
	files           map[string]*zip.File // by their names in lower case
	trees           map[string]element
	types           element
	copied          []part
	isCopied        map[string]bool
	parsed, carried int
	err             error
}

func openPackage(data []byte) (*packageReader, error) {
	if bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return nil, errors.New("it is in the old .doc format, or has a password; save it from Word as .docx, with none")
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("it is no Word file, or is damaged (%w)", err)
	}
	r := &packageReader{files: map[string]*zip.File{}, trees: map[string]element{}, isCopied: map[string]bool{}}
	for _, file := range archive.File {
		r.files[strings.ToLower(file.Name)] = file
	}
	if r.files[strings.ToLower(typesName)] == nil || r.files[relationsName("")] == nil {
		return nil, errors.New("it is no Word file; save it from Word or LibreOffice as .docx")
	}
	r.types = r.tree(typesName)
	return r, r.err
}

func (r *packageReader) failf(format string, args ...any) {
	r.err = cmp.Or(r.err, fmt.Errorf(format, args...))
}

// read unpacks a part, and counts it against a limit. The archive's reader holds a part to its stated size.
func (r *packageReader) read(name string, spent *int, limit int) []byte {
	file := r.files[strings.ToLower(name)]
	if file == nil {
		r.failf("it lacks its part %s", name)
	} else if file.UncompressedSize64 > uint64(limit-*spent) {
		r.failf("with %s it is over %d MB unpacked; delete the text and pictures that it need not hold", name, limit>>20)
	}
	if r.err != nil {
		return nil
	}
	var data []byte
	reader, err := file.Open()
	if err == nil {
		data, err = io.ReadAll(reader)
	}
	if *spent += len(data); err != nil {
		r.failf("its part %s is damaged (%v)", name, err)
	}
	return data
}

// tree parses a part. The name "" gives the zero element.
func (r *packageReader) tree(name string) element {
	root, known := r.trees[name]
	if known || name == "" {
		return root
	}
	if data := r.read(name, &r.parsed, mostXML); r.err == nil {
		if err := xml.Unmarshal(data, &root); err != nil {
			r.failf("its part %s is damaged (%v)", name, err)
		}
	}
	r.trees[name] = root
	return root
}

func (r *packageReader) relationsOf(name string) []element {
	if r.files[strings.ToLower(relationsName(name))] == nil {
		return nil
	}
	return r.tree(relationsName(name)).Children
}

func targetOf(from string, relation element) string {
	target := relation.attribute("Target")
	if !strings.HasPrefix(target, "/") {
		target = path.Join("/", path.Dir(from), target)
	}
	return path.Clean(target)[1:]
}

// related returns the name of the part of a kind to which another leads, or "".
func (r *packageReader) related(from, kind string) string {
	for _, relation := range r.relationsOf(from) {
		if path.Base(relation.attribute("Type")) == kind {
			return targetOf(from, relation)
		}
	}
	return ""
}

// target returns the name of the part to which an id leads.
func (r *packageReader) target(from, id string) string {
	for _, relation := range r.relationsOf(from) {
		if relation.attribute("Id") == id {
			return targetOf(from, relation)
		}
	}
	r.failf("%s refers to %q, which it does not have", from, id)
	return ""
}

func (r *packageReader) typeOf(name string) string {
	var byEnding string
	for _, entry := range r.types.Children {
		if strings.EqualFold(entry.attribute("PartName"), "/"+name) {
			return entry.attribute("ContentType")
		} else if strings.EqualFold("."+entry.attribute("Extension"), path.Ext(name)) {
			byEnding = entry.attribute("ContentType")
		}
	}
	return cmp.Or(byEnding, "application/octet-stream")
}

// copy takes a part over with all that it leads to, such as a header with its logo. It returns its new name within word/.
func (r *packageReader) copy(name string) string {
	const mostParts = 500
	renamed := "template-" + url.PathEscape(strings.ReplaceAll(strings.TrimPrefix(strings.ToLower(name), "word/"), "/", "-"))
	if len(r.isCopied) > mostParts {
		r.failf("its headers and footers have over %d parts", mostParts)
	}
	if r.isCopied[renamed] || r.err != nil {
		return renamed
	}
	r.isCopied[renamed] = true
	if path.Ext(name) == ".xml" {
		r.tree(name) // so that one which is damaged is reported
	}
	r.copied = append(r.copied, part{"word/" + renamed, r.typeOf(name), r.read(name, &r.carried, mostCopied)})
	var onward relations
	for _, e := range r.relationsOf(name) {
		to := relation{e.attribute("Id"), e.attribute("Type"), e.attribute("Target"), e.attribute("TargetMode") == "External"}
		if !to.isExternal {
			to.target = r.copy(targetOf(name, e))
		}
		onward.list = append(onward.list, to)
	}
	r.copied = append(r.copied, onward.parts("word/"+renamed)...)
	return renamed
}
