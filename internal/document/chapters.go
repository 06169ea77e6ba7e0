package document

import (
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/terms"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// The kinds of a book's top headings.
const (
	chapterLabel  LabelKind = "Chapter"
	appendixLabel LabelKind = "Appendix"
)

// chapter is what a page is within a book.
type chapter struct {
	*project.Chapter
	opening *target // its first top heading, or nil
	divider string  // the name of a part that starts here, as bookdown marks one
}

// titleAsHeading turns the title in a chapter's front matter into its top heading, as it may have an id and a class.
func (r *pageResolver) titleAsHeading(title project.Written) []Block {
	if r.chapter == nil || title.Text == "" || r.project.IsBookdown() && r.isCover() {
		r.page.Title = r.phrase(title)
		return nil
	}
	title.Text = "# " + oneLine(title.Text)
	return r.passage(title)
}

// isCover reports whether the page opens a book, and so has the book's title above its own.
func (r *pageResolver) isCover() bool { return r.chapter.Chapter == &r.project.Chapters[0] }

// openChapter makes the page's title of its first top heading.
func (r *pageResolver) openChapter(front *markup.FrontMatter) {
	var dividers []*target
	for _, t := range r.targets {
		switch {
		case t.heading == nil || t.heading.Level > 1:
		case t.takeDividerMark():
			if r.chapter.opening == nil {
				dividers = append(dividers, t)
			}
		case r.chapter.opening == nil:
			r.chapter.opening = t
		}
	}
	for _, divider := range dividers {
		r.chapter.divider, r.startsAppendices = Plain(divider.heading.Content), r.startsAppendices || divider.startsAppendices
		r.page.Title = divider.heading.Content
		r.liftHeading(divider)
	}
	r.startsAppendices = r.startsAppendices || r.chapter.IsAppendix
	opening := r.chapter.opening
	if opening != nil && r.chapter.IsPart {
		opening.numbered = false
	}
	switch {
	case r.isCover() && r.project.Title != "":
		r.takeCover(front)
	case opening != nil:
		r.page.Title, r.titleTarget = opening.heading.Content, r.liftHeading(opening)
		r.titleTarget.numbered, r.titleTarget.depth = opening.numbered, 1
	}
}

// liftHeading takes a heading out of the text, and returns what links to it lead to.
func (r *pageResolver) liftHeading(t *target) *target {
	r.page.Blocks = slices.DeleteFunc(r.page.Blocks, func(block Block) bool { return block == t.heading })
	return r.dropTarget(t.heading, "")
}

var dividerMark = regexp.MustCompile(`^\((PART\*?|APPENDIX)\) *`)

// takeDividerMark removes bookdown's (PART) or (APPENDIX) from a heading, and reports whether it had one.
func (t *target) takeDividerMark() bool {
	content := t.heading.Content
	mark := dividerMark.FindString(Plain(content))
	if mark == "" {
		return false
	}
	t.heading.Content = plainText(t.pos, Plain(content)[len(mark):])
	t.numbered, t.startsAppendices = false, strings.Contains(mark, "APPENDIX")
	return true
}

// takeCover puts the book's title, authors, date and cover on its first page.
func (r *pageResolver) takeCover(front *markup.FrontMatter) {
	page, book := r.page, r.project.About()
	if opening := r.chapter.opening; opening != nil && page.Label == "" {
		page.Label = Plain(opening.heading.Content)
	}
	if page.Title == nil {
		page.Title = r.phrase(project.Written{Text: r.project.Title, Pos: page.Pos})
	}
	if page.Subtitle == nil {
		page.Subtitle = r.phrase(project.WrittenAt(book.Get("subtitle")))
	}
	if page.Abstract == nil {
		page.Abstract = r.passage(project.WrittenAt(book.Get("abstract")))
	}
	r.showPortrait(front.Cover, page.Terms.Say(terms.Cover))
}

// depthOf returns how many numbers a heading has where they start from the chapter's.
func (r *pageResolver) depthOf(t *target) int {
	if r.chapter != nil && !r.project.IsBookdown() && t != r.chapter.opening {
		return max(t.heading.Level, 2) // in Quarto, a file is one chapter
	}
	return t.heading.Level
}

// chapterWith returns the first chapter that has an id, as a link within a book need not name the page.
func chapterWith(id string, homes map[string][]*pageResolver) *pageResolver {
	i := slices.IndexFunc(homes[id], func(r *pageResolver) bool { return r.chapter != nil })
	if i < 0 {
		return nil
	}
	return homes[id][i]
}
