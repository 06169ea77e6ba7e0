package site

import (
	"html/template"
	"strings"
)

// Link is a link in a template.
type Link struct {
	Text, URL string
	Current   string // the value of aria-current: "page", "true" for a folder that holds the page, or ""
	Links     Menu   // those below it in a menu, where the URL may be ""
}

// A Menu is a list of links, each of which may have others below it.
type Menu []*Link

// HTML is the link's element, or a span if it leads nowhere.
func (l *Link) HTML() template.HTML { return markup(l.write) }

// HTML is the menu as nested lists. A template would take as long over a hundred links as the rest of the page does.
func (m Menu) HTML() template.HTML { return markup(m.write) }

func markup(write func(*strings.Builder)) template.HTML {
	var out strings.Builder
	write(&out)
	return template.HTML(out.String())
}

func (l *Link) write(out *strings.Builder) {
	if l.URL == "" {
		out.WriteString("<span>" + textEscaper.Replace(l.Text) + "</span>")
		return
	}
	out.WriteString("<a" + attribute("href", l.URL))
	if l.Current != "" {
		out.WriteString(attribute("aria-current", l.Current))
	}
	out.WriteString(">" + textEscaper.Replace(l.Text) + "</a>")
}

func (m Menu) write(out *strings.Builder) {
	out.WriteString("<ul>\n")
	for _, link := range m {
		out.WriteString("<li>")
		link.write(out)
		if len(link.Links) > 0 {
			link.Links.write(out)
		}
		out.WriteString("</li>\n")
	}
	out.WriteString("</ul>")
}
