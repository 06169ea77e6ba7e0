package markup

import (
	"slices"
	"strings"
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
