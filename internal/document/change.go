package document

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
)

// Change is what a revision did to a part of a redline, which is a report that holds two versions at once.
// Words are marked by a Styled, and whole blocks by a Division. Only editions show the marks.
type Change uint8

// The changes.
const (
	Unchanged Change = iota
	Inserted
	Deleted
)

// Changes marks lines of code or rows of a table, by their index.
type Changes map[int]Change

// Words returns content with the mark of the change.
func (c Change) Words(content []Inline) []Inline {
	if c == Unchanged || len(content) == 0 {
		return content
	}
	if c == Inserted {
		return []Inline{&Styled{Style: Insertion, Content: content}}
	}
	return []Inline{&Styled{Style: Deletion, Content: content}}
}

// Blocks returns blocks with the mark of the change.
func (c Change) Blocks(blocks ...Block) []Block {
	if c == Unchanged || len(blocks) == 0 {
		return blocks
	}
	return []Block{&Division{Change: c, Blocks: blocks}}
}

// Change returns the change that a style marks.
func (s Style) Change() Change {
	if s == Insertion {
		return Inserted
	}
	if s == Deletion {
		return Deleted
	}
	return Unchanged
}

// ChangeOf says whether blocks came or went as a whole, as their heading or bullet then did.
func ChangeOf(blocks []Block) Change {
	if len(blocks) == 1 {
		if division, ok := blocks[0].(*Division); ok {
			return division.Change
		}
	}
	return Unchanged
}

// ChangeOfWords is ChangeOf for a line.
func ChangeOfWords(content []Inline) Change {
	if len(content) == 1 {
		if styled, ok := content[0].(*Styled); ok {
			return styled.Style.Change()
		}
	}
	return Unchanged
}

// PlainWithDeletions is Plain for measuring the room that a line of a redline takes.
func PlainWithDeletions(content []Inline) string {
	var text strings.Builder
	for alone := range slices.Chunk(content, 1) {
		writePlain(&text, alone, true)
	}
	return text.String()
}

// ChangeOfEntries is ChangeOf for a list of references.
func ChangeOfEntries(entries []*Entry) (change Change) {
	for i, entry := range entries {
		if i > 0 && entry.Change != change {
			return Unchanged
		}
		change = entry.Change
	}
	return change
}

// Former returns the label as the old version of a redline had it, and whether that had another number.
func (l Label) Former() (Label, bool) {
	if l.OldNumber == "" {
		return l, false
	}
	l.Number, l.OldNumber = l.OldNumber, ""
	return l, true
}

// Revised returns a text that an output adds, such as a date, with marks if it was another.
func Revised(pos diag.Pos, old, now string) []Inline {
	if old == now {
		return plainText(pos, now)
	}
	return append(Deleted.Words(plainText(pos, old)), Inserted.Words(plainText(pos, now))...)
}

// MarkedLines is what a redline shows for those facts of a page that are no words.
type MarkedLines struct {
	Date, Keywords []Inline
	OldNumber      string
	Contents       Change // of an edition that this page opens
}

// DateLine returns the date as an edition shows it.
func (p *Page) DateLine() []Inline {
	if p.Marked != nil {
		return p.Marked.Date
	}
	return plainText(p.Pos, p.Date)
}

// ChapterLabel numbers the page's title where that is a heading of an edition.
func (p *Page) ChapterLabel() Label {
	label := Label{Number: p.Number}
	if p.Marked != nil && p.Marked.OldNumber != p.Number {
		label.OldNumber = p.Marked.OldNumber
	}
	return label
}

// place counts the items before one that are in its own version of a redline.
func (l *List) place(item int) (before int) {
	if !l.Revised {
		return item
	}
	other := Deleted
	if ChangeOf(l.Items[item].Blocks) == Deleted {
		other = Inserted
	}
	for _, earlier := range l.Items[:item] {
		if ChangeOf(earlier.Blocks) != other {
			before++
		}
	}
	return before
}

// NewRedline returns a report of marked pages, whose editions list the given references.
func NewRedline(pages []*Page, references []*Entry) *Report {
	report := &Report{Pages: pages, byPath: map[string]*Page{}, references: references}
	for _, page := range pages {
		report.byPath[page.Path] = page
	}
	return report
}
