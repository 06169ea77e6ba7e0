package docx

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
)

// tracker writes a redline's marks as tracked changes. They have no date, which would differ from run to run.
type tracker struct {
	change    document.Change // of what is being written
	revisions int
	counted   noteNumbers
	numbers   map[*document.Note]noteNumbers
}

// noteNumbers is a note's number in each version.
type noteNumbers struct{ old, now int }

var revisionNames = map[document.Change]string{document.Unchanged: "", document.Inserted: "w:ins", document.Deleted: "w:del"}

// tracking gives a change to all that inside writes. What both came and went is in neither version.
func (w *writer) tracking(change document.Change, inside func()) {
	if change == document.Unchanged {
		inside()
	} else if !w.tracker.excludes(change) {
		w.tracker.as(change, inside)
	}
}

func (t *tracker) excludes(change document.Change) bool {
	return change != document.Unchanged && t.change != document.Unchanged && change != t.change
}

func (t *tracker) as(change document.Change, inside func()) {
	outer := t.change
	t.change = change
	inside()
	t.change = outer
}

// firstRevision keeps the ids of revisions apart from those of bookmarks, with which they share a range.
const firstRevision = 1 << 24

func (t *tracker) attributes() string {
	t.revisions++
	return fmt.Sprintf(` w:id="%d" w:author="reprint"`, firstRevision+t.revisions)
}

// mark returns the property of a paragraph's end or of a row that came or went.
func (t *tracker) mark() string {
	if t.change == document.Unchanged {
		return ""
	}
	return "<" + revisionNames[t.change] + t.attributes() + "/>"
}

var deletedText = strings.NewReplacer("<w:t ", "<w:delText ", "</w:t>", "</w:delText>", "<w:instrText ", "<w:delInstrText ", "</w:instrText>", "</w:delInstrText>")

// around returns the XML of a run or a formula within the present change.
func (t *tracker) around(content string) string {
	if t.change == document.Unchanged {
		return content
	}
	if t.change == document.Deleted {
		content = deletedText.Replace(content)
	}
	return "<" + revisionNames[t.change] + t.attributes() + ">" + content + "</" + revisionNames[t.change] + ">"
}

// either writes one thing if both versions have it, and else the old one as deleted and the new as inserted.
func either[T comparable](w *writer, old, now T, write func(T)) {
	if old == now {
		write(now)
		return
	}
	w.tracking(document.Deleted, func() { write(old) })
	w.tracking(document.Inserted, func() { write(now) })
}

// renumbered is either for a label.
func (w *writer) renumbered(label document.Label, write func(document.Label)) {
	former, _ := label.Former()
	either(w, former, label, write)
}

// countNote gives a new note its numbers.
func (t *tracker) countNote(note *document.Note) {
	change := document.ChangeOf(note.Blocks)
	if t.change != document.Unchanged {
		change = t.change
	}
	if change != document.Inserted {
		t.counted.old++
	}
	if change != document.Deleted {
		t.counted.now++
	}
	if t.numbers == nil {
		t.numbers = map[*document.Note]noteNumbers{}
	}
	t.numbers[note] = t.counted
}

// noteAgain writes a further mark of a note.
func (w *writer) noteAgain(note *document.Note) {
	numbers := w.tracker.numbers[note]
	either(w, numbers.old, numbers.now, func(number int) {
		w.field(noteMark, "NOTEREF "+placeOfNote(w.notes[note]).name()+` \f \h`, strconv.Itoa(number))
	})
}

// headingMarker keeps a heading that went in the list of its neighbours, so that Word counts rightly with it and without.
func (w *writer) headingMarker(number string) (marker, bool) {
	n, counts := &w.numbering, countsOf(number)
	if w.tracker.change != document.Deleted || counts == nil || len(counts) > levels {
		return n.heading(number)
	}
	if len(n.outline.counts) > 0 && n.outline.counts[0].isLetter == counts[0].isLetter {
		return marker{n.outline.list, len(counts) - 1}, true
	}
	if len(counts) > 1 {
		return unmarked, false
	}
	first, ok := n.heading(number)
	n.outline.counts[0].value--
	return first, ok
}

// changeOfLine lets a paragraph come or go with all its words, unless a cell, a bullet or a note's mark needs it.
func (w *writer) changeOfLine(style style, content []document.Inline) document.Change {
	if style == compact || w.out.opening != nil || w.out.item != (marker{}) {
		return document.Unchanged
	}
	return document.ChangeOfWords(content)
}

// code gives each line a paragraph if any is tracked. Their style is not that of code, in which Pandoc drops what is tracked.
func (f flow) code(style style, lines document.Verbatim, changes document.Changes, l look) {
	if len(changes) == 0 && f.w.tracker.change == document.Unchanged {
		f.verbatim(style, lines, l)
		return
	}
	for i := range lines {
		f.w.tracking(changes[i], func() { f.verbatim(revisedCode, lines[i:i+1], l) })
	}
}

func changeOfContents(page *document.Page) document.Change {
	if page.Marked == nil {
		return document.Unchanged
	}
	return page.Marked.Contents
}
