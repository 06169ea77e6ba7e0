package document

import (
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/project/markup"
)

// borrowed is what a page has taken from other files, by includes and listings.
type borrowed struct{ includes, bytes int }

// borrow reports whether the page has room for so many more bytes.
func (r *pageResolver) borrow(bytes int) bool {
	if r.borrowed.bytes += bytes; r.borrowed.bytes > markup.LargestFile {
		r.faults.Addf(r.page.Pos, "the page's includes and listed files are over %d MB together", markup.LargestFile>>20)
	}
	return r.borrowed.bytes <= markup.LargestFile
}

func (r *pageResolver) include(node *markup.Directive) []Block {
	written, blanks := markup.CutBlanks(node.Argument)
	name := r.file.Locate(written)
	file := r.sources.File(name)
	r.borrowed.includes++
	switch {
	case node.Argument == "":
	case file == nil && path.Ext(name) != ".md":
		r.faults.Addf(r.pos(node), "only Markdown can be included; to show code, write ```LANGUAGE {file=PATH}")
	case file == nil:
		r.faults.Addf(r.pos(node), "cannot include %s: %s is no Markdown file of %s/", written, name, r.project.ContentDir())
	case slices.Contains(r.including, name):
		r.faults.Addf(r.pos(node), "%s includes itself: %s", name, strings.Join(append(slices.Clone(r.including), name), " -> "))
	case r.borrowed.includes > markup.MostIncludes:
		r.faults.Addf(r.page.Pos, "the page has more than %d includes", markup.MostIncludes)
	case r.borrow(len(file.Text)):
		r.including, r.taken = append(r.including, name), append(r.taken, file)
		defer func() { r.including = r.including[:len(r.including)-1] }()
		unfilled := len(file.Text)
		file = file.Fill(blanks, r.pos(node), &r.faults)
		r.borrow(max(len(file.Text)-unfilled, 0))
		return within(r, file, func() []Block { return r.blocks(file.Root) })
	}
	return nil
}
