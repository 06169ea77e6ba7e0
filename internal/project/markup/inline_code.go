package markup

import (
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project/cells"
)

// inlineCode is an expression to run, between two bytes of some text.
type inlineCode struct {
	start, end int
	cell       *Cell
}

var (
	bracedInline = regexp.MustCompile("`\\{([A-Za-z]\\w*)\\}[ \t]+([^`]+)`")
	knitrInline  = regexp.MustCompile("`(r)[ #]([^`]+)`")
)

// inlineFinder finds the inline expressions of one page.
type inlineFinder struct {
	languages []string // that may stand in braces
	withKnitr bool     // whether `r x` is one
	isPandoc  bool
}

// find returns the expressions of text in order. As knitr does, it takes `r x` from fenced blocks too.
func (f inlineFinder) find(text string, verbatim bool, place func(offset int) diag.Pos) (found []inlineCode) {
	add := func(match []int, options cells.Options) {
		code := strings.TrimSpace(text[match[4]:match[5]])
		if code != "" {
			cell := cells.Cell{Language: strings.ToLower(text[match[2]:match[3]]), Code: code, Inline: true, Options: options}
			found = append(found, inlineCode{match[0], match[1], &Cell{Cell: cell, Pos: place(match[0]), Written: text[match[0]:match[1]]}})
		}
	}
	if !verbatim && strings.Contains(text, "`{") {
		for _, match := range bracedInline.FindAllStringSubmatchIndex(text, -1) {
			if slices.Contains(f.languages, strings.ToLower(text[match[2]:match[3]])) && !isQuoted(text, match[0]) {
				add(match, cells.Options{"escape": cells.Literal(true)})
			}
		}
	}
	if f.withKnitr && (f.isPandoc || !verbatim) {
		for _, match := range knitrInline.FindAllStringSubmatchIndex(text, -1) {
			isFence := strings.HasSuffix(text[:match[0]], "``") && strings.Trim(lineBefore(text, match[0]), "` \t>") == ""
			if !isFence && (f.isPandoc || !isQuoted(text, match[0])) {
				add(match, nil)
			}
		}
	}
	slices.SortFunc(found, func(a, b inlineCode) int { return a.start - b.start })
	end := 0
	return slices.DeleteFunc(found, func(code inlineCode) bool {
		overlaps := code.start < end
		end = max(end, code.end)
		return overlaps
	})
}

// longestLookBack keeps a very long line with many expressions from taking quadratic time.
const longestLookBack = 1000

func lineBefore(text string, offset int) string {
	before := text[max(offset-longestLookBack, 0):offset]
	return before[strings.LastIndexByte(before, '\n')+1:]
}

// isQuoted reports whether a backtick is escaped, or lies within code between double ones.
func isQuoted(text string, offset int) bool {
	before := lineBefore(text, offset)
	return strings.HasSuffix(before, `\`) || strings.HasSuffix(before, "`") || strings.Count(before, "``")%2 == 1
}
