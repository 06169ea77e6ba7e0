// Package shown is the frozen form of what a page's cells show.
//
// A cell that shows anything has the file cells/NAME.json, with text a line at a time, and
// its pictures beside it. The values of inline expressions are in cells/inline.json.
package shown

import (
	"path"
	"strings"

	"github.com/reprint-reports/reprint/compute/step"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// Folders and files among a step's results.
const (
	Dir        = "cells"
	LibraryDir = Dir + "/libraries"
	InlineFile = Dir + "/inline.json"

	writtenDir  = Dir + "/written"
	handedDir   = step.CacheDir + "written"
	DroppedFile = Dir + "/dropped.txt" // hashes of the names of the other files that cells wrote
)

// Record is what one cell showed, in order.
type Record struct {
	// Options are those that say how to show it, where the engine worked them out as it ran.
	Options cells.Options `json:"options,omitempty"`
	Outputs []Output      `json:"outputs"`
}

// Kind says what an Output is.
type Kind string

// The kinds of Output.
const (
	Code        Kind = "code"    // the cell's code, as knitr echoes it between the results
	Text        Kind = "text"    // printed, or the plain form of a value
	Message     Kind = "message" // a warning, a message, or what went to standard error
	Error       Kind = "error"   // of a cell that is allowed to fail
	Markdown    Kind = "markdown"
	HTML        Kind = "html" // without scripts; tables among it become the page's own
	Picture     Kind = "picture"
	Interactive Kind = "interactive" // HTML with scripts, which runs apart from the page
	End         Kind = "end"         // the code has ended the page here, as knit_exit() does
)

// Output is one thing that a cell showed.
type Output struct {
	Kind     Kind     `json:"kind"`
	Language string   `json:"language,omitempty"` // of Code, if it is not the cell's
	Lines    []string `json:"lines,omitempty"`    // of all but a Picture

	// File is the image of a Picture, or one that stands for an Interactive on paper.
	File *File `json:"file,omitempty"`
	// Width and Height are the size to show it at, in inches, or 0 for its own.
	Width  float64 `json:"width,omitempty"`
	Height float64 `json:"height,omitempty"`

	// Title is what an Interactive calls itself, if that is known.
	Title string `json:"title,omitempty"`
	// Libraries are the files that an Interactive needs, which its Lines name by their paths below LibraryDir.
	Libraries []*File `json:"libraries,omitempty"`
}

// File is a file among the step's results. Only its name stands in a Record's JSON.
type File struct {
	// Name is its path below Dir once it is written. Before, that of a
	// picture is only its ending, such as ".svg", and that of a library is its path below LibraryDir.
	Name string
	Data []byte // nil in a Record that was read
}

// MarshalText implements encoding.TextMarshaler.
func (f *File) MarshalText() ([]byte, error) { return []byte(f.Name), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (f *File) UnmarshalText(name []byte) error {
	f.Name = string(name)
	return nil
}

// Of returns an Output that holds some text.
func Of(kind Kind, text string) Output {
	return Output{Kind: kind, Lines: strings.Split(strings.TrimSuffix(text, "\n"), "\n")}
}

// Text returns the Lines, with a line end after each.
func (o Output) Text() string { return strings.Join(o.Lines, "\n") + "\n" }

// Value is what an inline expression gave.
type Value struct {
	Text     string `json:"text"`
	Markdown bool   `json:"markdown,omitempty"` // else every character stands for itself
}

// IsPublished reports whether one of a step's results goes into the site as it is: a cell's picture, or a file that it wrote.
func IsPublished(name string) bool {
	return path.Dir(name) == Dir && path.Ext(name) != ".json" && name != DroppedFile || strings.HasPrefix(name, writtenDir+"/")
}

// WrittenFile returns the name among the step's results of a file that cells wrote into the project, and a page links to.
func WrittenFile(name string) string { return writtenDir + "/" + name }

// HandedFile is that of one which is only kept for other steps, and is not committed.
func HandedFile(name string) string { return handedDir + "/" + name }

// WrittenAs returns the path in the project at which cells wrote one of the step's results, if they did.
func WrittenAs(output string) (name string, written bool) {
	if name, written = strings.CutPrefix(output, writtenDir+"/"); written {
		return name, true
	}
	return strings.CutPrefix(output, handedDir+"/")
}

// RecordFile returns the name of a cell's Record among the step's results.
func RecordFile(cell string) string { return Dir + "/" + cell + ".json" }
