package live

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// element is a script or a style, whole, or else a piece of the markup between them.
type element struct {
	raw    string
	tag    string // "script", "style" or ""
	kind   string // its type attribute
	source string // of a script, or of a style that is linked
	text   string
}

func (e element) runs() bool {
	return e.tag == "script" && (e.kind == "" || e.kind == "module" || strings.HasSuffix(e.kind, "script"))
}

// page is an output's HTML, taken apart no further than its scripts.
type page struct {
	elements []element
	hasText  bool
	hasBoxes bool     // elements that show something, or in which a script could draw
	hasMedia bool     // sound or film that it holds itself
	framed   []string // the documents that its frames hold
}

var unseen = []string{"html", "head", "body", "meta", "link", "title"}

var media = lazy.Pattern(`^data:(?:audio|video)/`)

func readPage(text string) (p page) {
	tokens := html.NewTokenizer(strings.NewReader(text))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		e := element{raw: string(tokens.Raw())}
		token := tokens.Token()
		attribute := func(name string) string {
			if at := slices.IndexFunc(token.Attr, func(a html.Attribute) bool { return a.Key == name }); at >= 0 {
				return token.Attr[at].Val
			}
			return ""
		}
		opens := kind == html.StartTagToken || kind == html.SelfClosingTagToken
		switch {
		case opens && (token.Data == "script" || token.Data == "style"):
			e.tag, e.kind, e.source = token.Data, strings.ToLower(attribute("type")), attribute("src")
			for tokens.Next() == html.TextToken {
				e.text += string(tokens.Raw())
			}
			e.raw += e.text + "</" + e.tag + ">"
		case opens && token.Data == "noscript":
			tokens.Next() // all that it holds is one token
			e.raw += string(tokens.Raw())
		case opens && token.Data == "div" && attribute("id")+attribute("class") == "": // no script could find it
		case opens && token.Data == "link":
			e.source = attribute("href")
		case opens && !slices.Contains(unseen, token.Data):
			p.hasBoxes, p.hasMedia = true, p.hasMedia || media().MatchString(attribute("src"))
			if document := attribute("srcdoc"); document != "" {
				p.framed = append(p.framed, document)
			}
		case kind == html.TextToken && strings.TrimSpace(token.Data) != "":
			p.hasText = true
		}
		p.elements = append(p.elements, e)
	}
	return p
}

// isAnimation reports whether it is matplotlib's player.
func (p page) isAnimation() bool {
	return slices.ContainsFunc(p.elements, func(e element) bool { return e.raw == `<div class="anim-buttons">` })
}

func (p page) scripts() []element {
	return slices.DeleteFunc(slices.Clone(p.elements), func(e element) bool { return !e.runs() })
}
