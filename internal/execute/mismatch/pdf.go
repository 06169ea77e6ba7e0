package mismatch

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
)

// A date of another length moves all that follows it in a PDF, and cairo packs its date among other objects.
// So a PDF is compared object by object, unpacked, and without the offsets and lengths that only find them.

var (
	pdfObjectStart = regexp.MustCompile(`(\d+)\s+\d+\s+obj\b`)
	pdfHeadEnd     = regexp.MustCompile(`\bendobj\b|>>\s*stream\r?\n`)
	pdfLength      = regexp.MustCompile(`/Length\s+(\d+)(\s+\d+\s+R)?`)
	pdfStamp       = regexp.MustCompile(`/(?:CreationDate|ModDate)\s*\((?:D:)?[\d+'Z-]*\)|/ID\s*\[(?:\s*<[[:xdigit:]]*>){2}\s*\]`)
	pdfOffsets     = regexp.MustCompile(`\bstartxref\s+\d+|\b\d{10} \d{5} n\b`)
	pdfFirst       = regexp.MustCompile(`/First\s+(\d+)`)
	pdfXRef        = regexp.MustCompile(`/Type\s*/XRef\b`)
	pdfPack        = regexp.MustCompile(`/Type\s*/ObjStm\b`)
	pdfWidths      = regexp.MustCompile(`/W\s*\[[\d\s]*\]`)

	errPDF = errors.New("not a plain PDF")
)

type pdfReader struct {
	file    side
	parts   []part
	seen    map[string]bool
	lengths map[string]bool // the objects that hold the length of a stream
}

func objectName(number []byte) string { return fmt.Sprintf("object %.20s", number) }

func openPDF(file side) ([]part, error) {
	r := &pdfReader{file: file, seen: map[string]bool{}, lengths: map[string]bool{}}
	var frame []byte // what lies between the objects
	rest := file.data
	for start := pdfObjectStart.FindSubmatchIndex(rest); start != nil; start = pdfObjectStart.FindSubmatchIndex(rest) {
		frame = append(frame, rest[:start[0]]...)
		var err error
		rest, err = r.read(objectName(rest[start[2]:start[3]]), rest[start[1]:])
		if err != nil {
			return nil, err
		}
	}
	frame = pdfOffsets.ReplaceAll(pdfStamp.ReplaceAll(append(frame, rest...), nil), nil)
	parts := slices.DeleteFunc(r.parts, func(p part) bool {
		_, err := strconv.Atoi(string(p.data))
		return r.lengths[p.name] && err == nil
	})
	return append(parts, part{"its header or trailer", file.with(frame)}), nil
}

// read takes the object that starts text, and returns what follows it.
func (r *pdfReader) read(name string, text []byte) (rest []byte, err error) {
	end := pdfHeadEnd.FindIndex(text)
	if end == nil {
		return nil, errPDF
	}
	head, rest := text[:end[0]], text[end[1]:]
	if text[end[0]] != '>' {
		return rest, r.add(name, head)
	}
	packed, rest, closed := bytes.Cut(rest, []byte("endstream"))
	if !closed {
		return nil, errPDF
	}
	if length := pdfLength.FindSubmatch(head); length != nil && length[2] != nil {
		r.lengths[objectName(length[1])] = true
	}
	head = pdfLength.ReplaceAll(head, nil)
	if pdfXRef.Match(head) {
		return rest, r.add(name, pdfWidths.ReplaceAll(head, nil))
	}
	stream := r.unpacked(head, packed)
	if pdfPack.Match(head) {
		return rest, r.addPacked(head, stream.data)
	}
	r.parts = append(r.parts, part{"the stream of " + name, stream})
	return rest, r.add(name, head)
}

// unpacked returns a stream inflated, or as it is if it has another filter.
func (r *pdfReader) unpacked(head, packed []byte) side {
	if bytes.Contains(head, []byte("/FlateDecode")) {
		stream, rest, err := r.file.inflate(packed)
		if err == nil && len(bytes.TrimSpace(rest)) == 0 {
			return stream
		}
	}
	return r.file.with(packed)
}

func (r *pdfReader) add(name string, body []byte) error {
	if r.seen[name] {
		return errPDF // only the offsets say which of the two counts
	}
	r.seen[name] = true
	r.parts = append(r.parts, part{name, r.file.with(bytes.TrimSpace(pdfStamp.ReplaceAll(body, nil)))})
	return r.file.allowance.spend(0)
}

// addPacked adds the objects of a stream that opens with the number and the offset of each.
func (r *pdfReader) addPacked(head, stream []byte) error {
	match := pdfFirst.FindSubmatch(head)
	if match == nil {
		return errPDF
	}
	first, err := strconv.Atoi(string(match[1]))
	if err != nil || first > min(len(stream), mostSpans) {
		return errPDF
	}
	index, bodies := bytes.Fields(stream[:first]), stream[first:]
	slices.Reverse(index) // each object ends where the next starts
	for pair := range slices.Chunk(index, 2) {
		start, err := strconv.Atoi(string(pair[0]))
		if err != nil || len(pair) < 2 || start < 0 || start > len(bodies) {
			return errPDF
		}
		if err := r.add(objectName(pair[1]), bodies[start:]); err != nil {
			return err
		}
		bodies = bodies[:start]
	}
	if len(bytes.TrimSpace(bodies)) > 0 {
		return errPDF
	}
	return nil
}

// PDFObjects returns the objects of a PDF file, unpacked, or none if it is damaged or too large.
func PDFObjects(data []byte) (objects [][]byte) {
	parts, _ := openPDF(side{data, allowanceFor(data)})
	for _, part := range parts {
		objects = append(objects, part.data)
	}
	return objects
}
