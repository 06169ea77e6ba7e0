package site

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/reprint-reports/reprint/internal/document"
)

const (
	searchIndexFile = "search-index.js"
	searchRestDir   = "search-index/"
)

// mostIndexedAtOnce is how many lines of a table or printout the index itself holds. The rest go in a file for
// their page, which a search loads once it has shown its first results.
const mostIndexedAtOnce = 50

// indexer writes a page's entries in the search index: a sentence, a row or a printed line each, so that a changed
// value changes one line. Ahead of a page's stands [url, title], and ahead of a section's [#anchor, heading].
type indexer struct {
	out     *bytes.Buffer
	cutter  *document.Cutter
	rest    bytes.Buffer // the later lines of long tables and printouts, each run of them after its section's [url]
	url     string
	section string // its fragment

	withTables bool
}

func (p *page) writeIndex(out *bytes.Buffer) {
	// The provenance page's tables are hashes and versions, which would crowd out the results.
	x := &indexer{out: out, cutter: p.cutter, url: escapePath(document.HTMLName(p.Path)), withTables: p.Path != provenancePath}
	fmt.Fprintf(out, "[%s, %s],\n", quote(x.url), quote(document.Plain(p.Title)))
	x.prose(p.Subtitle)
	x.blocks(slices.Concat(p.Abstract, p.Blocks))
	for i, note := range p.Footnotes {
		if i == 0 {
			x.startSection(fmt.Sprint("note:", note.Number), "Footnotes")
		}
		x.blocks(note.Blocks)
	}
	if x.rest.Len() > 0 {
		name := searchRestDir + strings.TrimSuffix(p.Path, ".md") + ".js"
		p.publish(p.Pos, name, indexScript(x.rest.Bytes()))
		fmt.Fprintf(out, `{"rest": %s},`+"\n", quote(escapePath(name)))
	}
}

func (x *indexer) startSection(id, heading string) {
	x.section = fragment(id)
	fmt.Fprintf(x.out, "[%s, %s],\n", quote(x.section), quote(heading))
}

func (x *indexer) blocks(blocks []document.Block) {
	for block, words := range document.Walk(blocks) {
		for _, wording := range words {
			switch wording := wording.(type) {
			case document.Headline:
				x.startSection(wording.ID, document.Plain(wording.Content))
			case document.Prose:
				x.prose(wording)
			case document.Title:
				x.prose(wording)
			case document.Cells:
				if x.withTables {
					x.lines(rowsAsText(wording))
				}
			case document.Verbatim:
				if wasPrinted(block) {
					x.lines(strings.Split(wording.Text(), "\n"))
				}
			case document.TeX: // readers search for words and results, not for sources
			}
		}
	}
}

func wasPrinted(block document.Block) bool {
	listing, isCode := block.(*document.Listing)
	return !isCode || listing.Printed != nil
}

func rowsAsText(cells document.Cells) (rows []string) {
	for _, row := range slices.Concat(cells.Header, cells.Rows) {
		texts := make([]string, len(row))
		for i, cell := range row {
			texts[i] = document.Plain(cell)
		}
		rows = append(rows, strings.Join(texts, " "))
	}
	return rows
}

func (x *indexer) prose(content []document.Inline) {
	for _, sentence := range x.cutter.Sentences(content) {
		writeIndexLines(x.out, document.Plain(sentence))
	}
}

func (x *indexer) lines(lines []string) {
	first := min(len(lines), mostIndexedAtOnce)
	writeIndexLines(x.out, lines[:first]...)
	if strings.Join(lines[first:], "") != "" {
		fmt.Fprintf(&x.rest, "[%s],\n", quote(x.url+x.section))
		writeIndexLines(&x.rest, lines[first:]...)
	}
}

func writeIndexLines(out *bytes.Buffer, lines ...string) {
	for _, line := range lines {
		switch line = strings.TrimSpace(line); {
		case line == "":
			continue
		case needsOnlyQuotes(line):
			out.WriteByte('"')
			out.WriteString(line)
			out.WriteByte('"')
		default:
			out.Write(quote(strings.Join(strings.Fields(line), " ")))
		}
		out.WriteString(",\n")
	}
}

// needsOnlyQuotes reports whether a line has single spaces between its words, and nothing that quote would escape.
func needsOnlyQuotes(line string) bool {
	for _, c := range line {
		if c < utf8.RuneSelf && isEscaped[c] || c >= utf8.RuneSelf && (c == utf8.RuneError || unicode.IsSpace(c)) {
			return false
		}
	}
	return !strings.Contains(line, "  ")
}

var isEscaped = func() (table [utf8.RuneSelf]bool) {
	for c := range table {
		table[c] = c < ' ' || strings.ContainsRune(`"\<>&`, rune(c))
	}
	return table
}()

func indexScript(entries ...[]byte) []byte {
	return delivery(slices.Concat([][]byte{[]byte("[\n")}, entries, [][]byte{[]byte("]")})...)
}

func searchIndex(pages []*page) []byte {
	entries := make([][]byte, len(pages))
	for i, page := range pages {
		entries[i] = page.index
	}
	return indexScript(entries...)
}
