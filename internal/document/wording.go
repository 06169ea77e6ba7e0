package document

import "strings"

// Wording is words that a block holds itself. Search reads these, and so takes in a new block unchanged.
//
//sumtype:decl
type Wording interface{ wording() }

// Prose is running text, such as a paragraph or a caption.
type Prose []Inline

// Title is the one line that names a passage.
type Title []Inline

// Headline is the title of a section, which a link can lead to.
type Headline struct {
	ID      string
	Content []Inline
}

// Cells is the text of a table.
type Cells struct {
	Header [][][]Inline
	Rows   [][][]Inline
}

// TeX is the source of a formula.
type TeX string

// Verbatim is lines of code, without their line ends.
type Verbatim [][]Token

// Text returns the code, with a line end after each line.
func (lines Verbatim) Text() string {
	var code strings.Builder
	for _, line := range lines {
		for _, token := range line {
			code.WriteString(token.Text)
		}
		code.WriteByte('\n')
	}
	return code.String()
}

func (Prose) wording()    {}
func (Title) wording()    {}
func (Headline) wording() {}
func (Cells) wording()    {}
func (TeX) wording()      {}
func (Verbatim) wording() {}
