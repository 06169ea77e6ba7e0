package docx

import (
	"fmt"
	"strconv"

	"github.com/reprint-reports/reprint/internal/document"
)

var noteMark = look{style: footnoteReference}

func placeOfNote(number int) place { return place{page: "#", id: strconv.Itoa(number)} }

// footnote writes the mark of a note, and at the first of them the note itself.
// Word has no note within another, so the mark of such a one follows that of the note which cites it.
func (w *writer) footnote(note *document.Note) {
	isNew := w.notes[note] == 0
	if isNew {
		w.notes[note] = len(w.notes) + 1
		w.unplaced = append(w.unplaced, note)
		w.tracker.countNote(note)
	}
	if !isNew || w.out == &w.footnotes {
		w.noteAgain(note)
		return
	}
	for i := 0; i < len(w.unplaced); i++ { //nolint:intrange // a note may add to them
		w.tracking(document.ChangeOf(w.unplaced[i].Blocks), func() {
			w.text(noteMark, when(i > 0, ","))
			w.placeNote(w.unplaced[i])
		})
	}
	w.unplaced = nil
}

func (w *writer) placeNote(note *document.Note) {
	number, citing := w.notes[note], w.out
	w.bookmark(placeOfNote(number), func() { w.run(noteMark, fmt.Sprintf(`<w:footnoteReference w:id="%d"/>`, number)) })
	w.out = &w.footnotes
	w.out.writef(`<w:footnote w:id="%d">`, number)
	w.out.last = wroteNothing
	w.out.opening = func() {
		w.run(noteMark, "<w:footnoteRef/>")
		w.text(look{}, " ")
	}
	w.fill(setting{prose: footnoteText, width: w.template.width}, func(f flow) { f.write(note.Blocks) })
	w.out.write("</w:footnote>\n")
	w.out = citing
}

// separators are the rules above the notes, which Word keeps as two notes of its own.
const separators = `<w:footnote w:type="separator" w:id="-1"><w:p><w:r><w:separator/></w:r></w:p></w:footnote>` +
	`<w:footnote w:type="continuationSeparator" w:id="0"><w:p><w:r><w:continuationSeparator/></w:r></w:p></w:footnote>` + "\n"
