package markup

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"
)

// DivName is the Name of a Directive that is one of Pandoc's fenced divs. No author can write it as a name.
const DivName = "fenced div"

// asDiv makes a div of "::: {attributes}", and in Pandoc's Markdown of "::: class". Colons may follow either.
func (d *Directive) asDiv(pandoc bool) {
	written := strings.TrimRight(d.Name+" "+d.Argument, ": \t")
	options, length := readAttributes(written)
	isWord := written != "" && !strings.ContainsAny(written, " \t")
	standsAlone := slices.Contains(Callouts, written) || written == "details" || written == "else"
	switch {
	case length > 0 && length == len(written):
	case pandoc && isWord && !standsAlone:
		options = Options{"." + strings.Trim(written, "{.}"): "true"}
	default:
		return
	}
	d.Name, d.Argument, d.Options = DivName, written, options
}

// takeLaterLines completes attributes that do not end on d's opening line, at which reader stands.
func (d *Directive) takeLaterLines(reader text.Reader) {
	line, segment := reader.PeekLine()
	if !strings.HasPrefix(d.Name, "{") {
		return
	}
	start := segment.Stop - len(line) + bytes.IndexByte(line, '{')
	rest := ahead(reader, start)
	length := attributesLength(rest)
	if start+length > segment.Stop && !blankLine().Match(rest[:length]) {
		d.Name, d.Argument, d.attributesEnd = string(rest[:length]), "", start+length
	}
}

// Hides reports whether a web page would not display what has these classes.
func (o Options) Hides() bool {
	showsOnWideScreens := slices.ContainsFunc(o.Classes(), func(class string) bool {
		return strings.HasPrefix(class, "d-") && !strings.HasSuffix(class, "-none") && !strings.HasPrefix(class, "d-print-")
	})
	return o.Has("hidden", "dark-content") || o.Has("d-none") && !showsOnWideScreens
}

// hideSection puts the section of a hidden heading into a hidden div, and returns that, or else the heading.
func hideSection(heading *ast.Heading) ast.Node {
	var options Options
	for node := heading.FirstChild(); node != nil; node = node.NextSibling() {
		if trailer, ok := node.(*Trailer); ok {
			options = trailer.Options
		}
	}
	parent := heading.Parent()
	if around, ok := parent.(*Directive); !options.Hides() || ok && around.Options.Hides() {
		return heading
	}
	div := &Directive{Name: DivName, Options: Options{".hidden": "true"}}
	parent.InsertBefore(parent, heading, div)
	for node := div.NextSibling(); node != nil; node = div.NextSibling() {
		if next, ok := node.(*ast.Heading); ok && next != heading && next.Level <= heading.Level {
			break
		}
		div.AppendChild(div, node)
	}
	return div
}
