package csl

import "cmp"

// position is how a cite stands to earlier ones of its work. Each after subsequent implies those before it.
type position uint8

const (
	firstTime position = iota
	subsequent
	ibid
	ibidWithLocator
)

type placedCite struct {
	Cite
	work      *work
	position  position
	isNear    bool
	firstNote int
}

func (c placedCite) isAt(name string) bool {
	switch name {
	case "first":
		return c.position == firstTime
	case "subsequent":
		return c.position >= subsequent
	case "ibid":
		return c.position >= ibid
	case "ibid-with-locator":
		return c.position == ibidWithLocator
	}
	return name == "near-note" && c.isNear
}

// history is what has been cited so far.
type history struct {
	notes    map[*work][2]int // the first and the latest of each work
	inText   []placedCite     // the latest citation outside the notes
	inNote   []placedCite     // the citations of the latest note
	lastNote int
}

// place sorts the cites of a citation, and gives them their positions.
func (p *processor) place(citation Citation, h *history) []placedCite {
	if citation.StartsAfresh || h.notes == nil {
		*h = history{notes: map[*work][2]int{}}
	}
	cites := make([]placedCite, len(citation.Cites))
	for i, cite := range citation.Cites {
		cites[i] = placedCite{Cite: cite, work: p.byItem[cite.Item]}
	}
	if citation.NamesAuthor && !p.isNumeric() {
		p.sortCites(cites[1:])
	} else {
		p.sortCites(cites)
	}
	before := h.before(citation.Note)
	distance := wholeNumber(cmp.Or(p.citation.get("near-note-distance"), "5"))
	for i := range cites {
		cite := &cites[i]
		notes, isKnown := h.notes[cite.work]
		if isKnown {
			cite.position, cite.firstNote = positionAfter(before, *cite), notes[0]
			cite.isNear = notes[1] > 0 && citation.Note > 0 && citation.Note-notes[1] <= distance
		}
		h.notes[cite.work], before = [2]int{cmp.Or(notes[0], citation.Note), citation.Note}, cites[i:i+1]
	}
	h.add(citation.Note, cites)
	return cites
}

// before returns the cites that an "ibid." at the start of a citation would mean.
func (h *history) before(note int) []placedCite {
	switch {
	case note == 0:
		return h.inText
	case note == h.lastNote && len(h.inNote) > 0:
		return h.inNote[len(h.inNote)-1:]
	case note == h.lastNote+1:
		return h.inNote
	}
	return nil
}

func (h *history) add(note int, cites []placedCite) {
	switch note {
	case 0:
		h.inText = cites
	case h.lastNote:
		h.inNote = append(h.inNote, cites...)
	default:
		h.inNote, h.lastNote = append([]placedCite(nil), cites...), note
	}
}

func positionAfter(before []placedCite, cite placedCite) position {
	switch {
	case len(before) != 1 || before[0].work != cite.work:
		return subsequent
	case before[0].Locator == cite.Locator && (cite.Locator == "" || before[0].label() == cite.label()):
		return ibid
	case cite.Locator == "":
		return subsequent
	}
	return ibidWithLocator
}
