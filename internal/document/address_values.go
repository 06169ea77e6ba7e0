package document

import (
	"net/url"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/document/results"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
)

// filledAddress returns a destination with its values in place, or false if one is not known.
// A value stays one part of it, so that data can name no other host or folder than the author did.
func (r *pageResolver) filledAddress(pos diag.Pos, link *markup.ValueLink) (string, bool) {
	var plain, named, written string // named has the values as the names of pages spell them
	isKnown, leavesFolder := true, false
	for text, value := range link.AddressParts() {
		written += text
		text = unescape([]byte(text))
		plain, named = plain+text, named+text
		if value == nil {
			break
		}
		if !r.isValueInPlainText(value) {
			plain, named = plain+value.Written, named+value.Written
			continue
		}
		key, _, ok := eval(r, pos, value.Expr, func(v results.Value) (string, error) { return markup.KeyText(v.Any) })
		isKnown = isKnown && ok
		escaped := strings.ReplaceAll(url.QueryEscape(key), "+", "%20")
		switch plain += escaped; {
		case strings.Contains(written, "#"):
			named += idPart(key)
		case strings.Contains(written, "?"):
			named += escaped
		default:
			named += markup.NamePart(key)
			leavesFolder = leavesFolder || strings.ContainsAny(key, `/\`) || strings.HasPrefix(key, ".") || key == ""
		}
	}
	if address := parseAddress(plain); address.Scheme != "" || address.Host != "" {
		if isOwn := parseAddress(written).Scheme != "" || strings.HasPrefix(link.Address, "//"); isOwn {
			return plain, isKnown
		}
	} else if !leavesFolder && !r.leadsToSomething(pos, named) && !project.IsDocument(address.Path) {
		return plain, isKnown
	}
	return named, isKnown
}

func (r *pageResolver) leadsToSomething(pos diag.Pos, destination string) bool {
	address := parseAddress(destination)
	name := r.ofRow(r.locate(pos, address.Path))
	inSite, _ := r.project.InContent(name)
	return address.Path == "" || r.exists(name) || r.isMade(inSite)
}

// valueLink resolves a link whose destination is a step's file or a whole URL, or holds values.
func (r *pageResolver) valueLink(pos diag.Pos, node *markup.ValueLink) *Link {
	link := &Link{Pos: pos, Content: r.label(node)}
	if node.Address != "" {
		if destination, ok := r.filledAddress(pos, node); ok {
			r.linkTo(destination, link)
		}
		return link
	}
	link.File, _, _ = eval(r, pos, node.Expr, func(result results.Value) (*File, error) {
		if text, isText := result.Any.(string); isText && parseAddress(text).Scheme != "" {
			r.linkTo(text, link)
			return nil, nil
		}
		return r.resultFile(result)
	})
	return link
}
