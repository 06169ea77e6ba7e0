package docx

import (
	"encoding/xml"
	"strconv"
)

// element is one of a template's. The parts that are read so hold no text, only attributes.
type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Children   []element  `xml:",any"`
}

// prefixes are those of the namespaces that are copied. The others hold extensions, which a file may go without.
var prefixes = map[string]string{wordSpace: "w:", relationSpace: "r:"}

func (e element) attribute(name string) string {
	for _, a := range e.Attributes {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// number returns an attribute as one, or 0.
func (e element) number(name string) int {
	n, _ := strconv.ParseFloat(e.attribute(name), 32)
	return int(min(max(n, -1e9), 1e9))
}

func (e element) all(name string) (found []element) {
	for _, child := range e.Children {
		if child.XMLName.Local == name {
			found = append(found, child)
		}
	}
	return found
}

// child follows names downwards, and returns the zero element where there is none.
func (e element) child(names ...string) element {
	for _, name := range names {
		found := e.all(name)
		if found == nil {
			return element{}
		}
		e = found[0]
	}
	return e
}

// spell returns elements as XML with our prefixes.
func spell(elements ...element) string {
	var out markup
	for _, e := range elements {
		e.write(&out)
	}
	return out.String()
}

func (e element) write(out *markup) {
	if e.XMLName.Local == "AlternateContent" {
		out.write(spell(e.child("Fallback").Children...))
	}
	// These two name a picture and a printer's settings, which are not copied.
	if e.XMLName.Space != wordSpace || e.XMLName.Local == "lvlPicBulletId" || e.XMLName.Local == "printerSettings" {
		return
	}
	out.write("<w:", e.XMLName.Local)
	for _, a := range e.Attributes {
		if prefix := prefixes[a.Name.Space]; prefix != "" {
			out.write(" ", prefix, a.Name.Local, `="`, escape(a.Value), `"`)
		}
	}
	out.write(">")
	for _, child := range e.Children {
		child.write(out)
	}
	out.write("</w:", e.XMLName.Local, ">")
}
