package mismatch

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html"
)

// This file finds what varies in SVG, HTML and XML. Text that a reader sees is never among it.

var (
	idDefinition = regexp.MustCompile(`\sid=["']([^"'\s]+)`)
	idReference  = regexp.MustCompile(`(?:url\(['"]?|href=["'])#([^"'\s)]+)`)

	// drawingID matches the ids that matplotlib, cairo and plotly make up, also for what nothing refers to.
	drawingID = regexp.MustCompile(`^(?:(?:[hmp]|(?:Im_)?image|C[0-9a-f]+_[0-9a-f]+_)[0-9a-f]{10}|surface\d+|(?:(?:top)?defs-|legend)[0-9a-f]{6}|clip[0-9a-f]{6}[xy][\dxy]*(?:plot)?)$`)
	// traceClass is the class that plotly makes up for each series of an SVG.
	traceClass = regexp.MustCompile(`^<g class="trace \w+ trace([0-9a-f]{6})"`)

	// widgetTag opens the element of a plotly or Altair chart, an R widget or a pandas table. Scripts and styles use its id.
	widgetTag = regexp.MustCompile(`^<(?:div id="` + uuid + `" class="plotly-graph-div"|(?:div|table)\s[^>]*?\bid="(?:` + namedWidget + `)")`)
	widgetID  = regexp.MustCompile(`(` + uuid + `|` + namedWidget + `)`)
)

const (
	uuid        = `[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}`
	namedWidget = `altair-viz-[0-9a-f]{32}|htmlwidget-[0-9a-f]{20}|T_[0-9a-f]{5}`
)

// metadataElements hold what is said about a file, in SVG, XMP, Office and OpenDocument files.
var metadataElements = []string{"metadata", "x:xmpmeta", "cp:coreproperties", "office:meta"}

var stampElements = []string{
	"dc:date", "dcterms:created", "dcterms:modified", "meta:creation-date",
	"xmp:createdate", "xmp:modifydate", "xmp:metadatadate", "xmpmm:documentid", "xmpmm:instanceid",
}

type pieceKind int

const (
	tagPiece   pieceKind = iota // one that opens an element
	codePiece                   // a script or a style sheet
	stampPiece                  // a date among the metadata
)

type piece struct {
	kind    pieceKind
	element string
	start   int
	data    []byte
}

// pieces yields the parts of a file in which something may vary.
func pieces(data []byte) iter.Seq[piece] {
	return func(yield func(piece) bool) {
		tokenizer := html.NewTokenizer(bytes.NewReader(data))
		start, opened, inMetadata := 0, "", false
		for token := tokenizer.Next(); token != html.ErrorToken; token = tokenizer.Next() {
			raw := data[start : start+len(tokenizer.Raw())]
			name, _ := tokenizer.TagName()
			element, more := string(name), true
			switch {
			case (token == html.StartTagToken || token == html.SelfClosingTagToken) && mayHoldID(raw):
				more = yield(piece{tagPiece, element, start, raw})
			case token == html.TextToken && (opened == "script" || opened == "style"):
				more = yield(piece{codePiece, opened, start, raw})
			case token == html.TextToken && inMetadata && slices.Contains(stampElements, opened):
				more = yield(piece{stampPiece, opened, start, raw})
			}
			if !more {
				return
			}
			if slices.Contains(metadataElements, element) {
				inMetadata = token == html.StartTagToken
			}
			start, opened = start+len(raw), ""
			if token == html.StartTagToken {
				opened = element
			}
		}
	}
}

// mayHoldID spares the patterns the millions of tags in a large workbook.
func mayHoldID(tag []byte) bool {
	return bytes.Contains(tag, []byte("#")) || bytes.Contains(tag, []byte("id=")) || bytes.Contains(tag, []byte("trace")) || bytes.Contains(tag, []byte("data-for"))
}

func markupSpans(data []byte) (spans []span) {
	links, widgets := generatedIDs(data)
	numbers := map[string]int{}
	add := func(found []span, generated map[string]bool) {
		for _, s := range found {
			id := string(data[s.start:s.end])
			if !generated[id] {
				continue
			}
			if numbers[id] == 0 {
				numbers[id] = len(numbers) + 1
			}
			spans = append(spans, span{s.start, s.end, numbers[id]})
		}
	}
	for p := range pieces(data) {
		if len(spans) > mostSpans {
			break
		}
		switch p.kind {
		case stampPiece:
			spans = append(spans, span{start: p.start, end: p.start + len(p.data)})
			continue
		case tagPiece:
			add(find(idDefinition, p.data, p.start), links)
			add(find(idReference, p.data, p.start), links)
			spans = append(spans, find(traceClass, p.data, p.start)...)
		case codePiece:
		}
		if len(widgets) > 0 {
			add(widgetUses(p, widgets), widgets)
		}
	}
	return spans
}

// generatedIDs returns the ids whose spelling means nothing: those that only link the parts of a drawing, and those of widgets.
func generatedIDs(data []byte) (links, widgets map[string]bool) {
	links, widgets = map[string]bool{}, map[string]bool{}
	referenced := map[string]bool{}
	note := func(ids map[string]bool, pattern *regexp.Regexp, tag []byte) {
		for _, s := range find(pattern, tag, 0) {
			if len(ids) < mostSpans {
				ids[string(tag[s.start:s.end])] = true
			}
		}
	}
	var code [][]byte
	for p := range pieces(data) {
		switch p.kind {
		case tagPiece:
			note(links, idDefinition, p.data)
			note(widgets, widgetID, widgetTag.Find(p.data))
			if p.element != "a" {
				note(referenced, idReference, p.data)
			}
		case codePiece:
			code = append(code, p.data)
		case stampPiece:
		}
	}
	for id := range links {
		links[id] = referenced[id] || drawingID.MatchString(id)
	}
	// An id that a style or a script names decides how its element looks.
	for _, text := range code {
		for _, word := range words(text) {
			delete(links, string(word))
		}
	}
	return links, widgets
}

// widgetUses finds the widgets' ids. That of a pandas table also starts the id of each cell.
func widgetUses(p piece, widgets map[string]bool) (spans []span) {
	for start, word := range words(p.data) {
		if bytes.HasPrefix(word, []byte("T_")) {
			word = word[:min(len(word), len("T_12345"))]
		}
		if widgets[string(word)] && len(spans) < mostSpans {
			spans = append(spans, span{start: p.start + start, end: p.start + start + len(word)})
		}
	}
	return spans
}

// words yields what could be an id, with its offset. It is many times faster than a pattern, on the megabytes of plotly's script.
func words(text []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		start := 0
		for end := range len(text) + 1 {
			if end < len(text) && isWordByte(text[end]) {
				continue
			}
			if end > start && !yield(start, text[start:end]) {
				return
			}
			start = end + 1
		}
	}
}

func isWordByte(c byte) bool {
	return c == '-' || c == '_' || c >= utf8.RuneSelf || unicode.IsLetter(rune(c)) || unicode.IsDigit(rune(c))
}
