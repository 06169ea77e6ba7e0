package document

import (
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
)

// chapterCounter hands out numbers that start with the chapter's, such as Figure 2.1.
type chapterCounter struct {
	counter
	inAppendices bool
	chapter      string // the present one's number; "" if it has none
}

// numberChapters numbers a book, and each page whose top headings are chapters. It returns the pages that it has done.
func (whole *resolver) numberChapters() map[*pageResolver]bool {
	done := map[*pageResolver]bool{}
	var book chapterCounter
	for _, chapter := range whole.project.Chapters {
		if r := whole.byPath[project.Address(chapter.Text)]; r != nil && !done[r] {
			book.page(r)
			done[r] = true
		}
	}
	for _, r := range whole.pages {
		if r.byChapter && !done[r] {
			new(chapterCounter).page(r)
			done[r] = true
		}
	}
	return done
}

func (c *chapterCounter) page(r *pageResolver) {
	c.chapter, c.floats = "", nil
	if r.startsAppendices {
		c.startAppendices()
	}
	if title := r.titleTarget; title != nil {
		c.heading(title, true)
		if r.numbered {
			r.page.Number = title.Number
		}
	}
	for _, t := range r.targets {
		switch {
		case t.heading != nil:
			c.heading(t, r.numbered && t.depth <= r.numberedDepth)
		case t.numbered:
			t.setNumber(strings.TrimPrefix(c.chapter+"."+c.float(t.Kind), "."))
		}
	}
}

func (c *chapterCounter) startAppendices() {
	if !c.inAppendices {
		c.inAppendices, c.sections = true, nil
	}
}

func (c *chapterCounter) heading(t *target, assign bool) {
	if t.startsAppendices && t.depth == 1 {
		c.startAppendices()
	}
	if t.depth == 1 && (c.chapter != "" || t.numbered) {
		c.chapter, c.floats = "", nil
	}
	if !t.numbered || t.depth > 1 && c.chapter == "" {
		return
	}
	number := c.section(t.depth)
	if c.inAppendices {
		number = strings.ToUpper(letters(c.sections[0]-1)) + strings.TrimPrefix(number, strconv.Itoa(c.sections[0]))
	}
	if t.depth == 1 {
		c.chapter, t.Kind = number, chapterLabel
		if c.inAppendices {
			t.Kind = appendixLabel
		}
	}
	if assign {
		t.setNumber(number)
	}
}
