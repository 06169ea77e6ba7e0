// Package pdftest reads a PDF back with poppler, for tests.
package pdftest

import (
	"bytes"
	"compress/zlib"
	"encoding/xml"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/reprint-reports/reprint/compute/fixture"
)

// Run returns the output of a poppler program. The file takes the place of the argument "FILE".
// Any complaint about the file fails the test.
func Run(t testing.TB, pdf []byte, program string, args ...string) []byte {
	t.Helper()
	name := filepath.Join(t.TempDir(), "test.pdf")
	if err := os.WriteFile(name, pdf, 0o600); err != nil {
		t.Fatal(err)
	}
	args[slices.Index(args, "FILE")] = name
	var complaints bytes.Buffer
	command := exec.Command(fixture.Program(t, program), args...)
	command.Stderr = &complaints
	output, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return output
}

// Inflated returns the compressed streams of a file, one after another.
func Inflated(t testing.TB, pdf []byte) string {
	t.Helper()
	var all strings.Builder
	for _, stream := range bytes.Split(pdf, []byte(">>\nstream\n")) {
		if inflater, err := zlib.NewReader(bytes.NewReader(stream)); err == nil {
			if _, err := io.Copy(&all, inflater); err != nil {
				t.Fatal(err)
			}
		}
	}
	return all.String()
}

// Picture returns the first page at one pixel to the point.
func Picture(t testing.TB, pdf []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(Run(t, pdf, "pdftoppm", "-png", "-r", "72", "-singlefile", "FILE")))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// Box is a word or a line, in points from the top left corner of its page, which counts from 1.
type Box struct {
	Text   string  `xml:",chardata"`
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
	Page   int
}

// Page is the words of a page.
type Page struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Words  []Box   `xml:"word"`
}

// Document is the text of a PDF, with its places.
type Document struct {
	t     testing.TB
	Pages []Page `xml:"body>doc>page"`
	Lines []Box  // in the order of drawing
}

// Read finds the words and lines of a PDF.
func Read(t testing.TB, pdf []byte) *Document {
	t.Helper()
	d := &Document{t: t}
	if err := xml.Unmarshal(Run(t, pdf, "pdftotext", "-raw", "-bbox", "FILE", "-"), d); err != nil {
		t.Fatal(err)
	}
	for i, page := range d.Pages {
		for j := range page.Words {
			page.Words[j].Page = i + 1
			d.addToLines(page.Words[j])
		}
	}
	return d
}

func (d *Document) addToLines(word Box) {
	const sameLine, touching = 6, 1
	if n := len(d.Lines); n > 0 {
		if line := &d.Lines[n-1]; line.Page == word.Page && math.Abs(line.Bottom-word.Bottom) < sameLine {
			if math.Abs(word.Left-line.Right) > touching {
				line.Text += " "
			}
			line.Text, line.Left, line.Right = line.Text+word.Text, min(line.Left, word.Left), max(line.Right, word.Right)
			return
		}
	}
	d.Lines = append(d.Lines, word)
}

// LinesWith returns the lines that hold text.
func (d *Document) LinesWith(text string) []Box {
	return slices.DeleteFunc(slices.Clone(d.Lines), func(line Box) bool { return !strings.Contains(line.Text, text) })
}

// Line returns the last line that holds text: a heading, say, and not its entry in the contents.
func (d *Document) Line(text string) Box {
	d.t.Helper()
	lines := d.LinesWith(text)
	if len(lines) == 0 {
		d.t.Fatalf("no line holds %q", text)
	}
	return lines[len(lines)-1]
}

// Word returns the first word that is text.
func (d *Document) Word(text string) Box {
	d.t.Helper()
	for _, page := range d.Pages {
		if i := slices.IndexFunc(page.Words, func(word Box) bool { return word.Text == text }); i >= 0 {
			return page.Words[i]
		}
	}
	d.t.Fatalf("no word is %q", text)
	return Box{}
}
