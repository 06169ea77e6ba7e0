package site

import (
	"net/url"
	"path"
	"strings"

	"github.com/reprint-reports/reprint/internal/document"
)

// urls makes relative URLs from one folder of the site.
type urls struct {
	folder string // with a final slash; "" for the root
	root   string // the way up, such as "../../"
}

// urlsFrom makes an exception of the page for wrong addresses, which a host serves at any depth:
// its URLs start from the site's path on the host.
func (s *site) urlsFrom(page string) urls {
	if page == notFoundPath {
		return urls{root: s.pathOnHost()}
	}
	folder, _ := path.Split(page)
	return urls{folder, strings.Repeat("../", strings.Count(folder, "/"))}
}

// pathOnHost returns where the site stands on its host, with a slash at each end.
func (s *site) pathOnHost() string {
	address, err := url.Parse(s.project.URL)
	if err != nil {
		return "/"
	}
	return strings.TrimSuffix(address.EscapedPath(), "/") + "/"
}

// to returns the URL of a file, given its path from the site's root.
func (u urls) to(name string) string {
	if below, ok := strings.CutPrefix(name, u.folder); ok && u.folder != "" {
		return escapePath(below)
	}
	return u.root + escapePath(name)
}

// escapePath also escapes colons, which could pass for the end of a scheme.
func escapePath(name string) string {
	return strings.ReplaceAll((&url.URL{Path: name}).EscapedPath(), ":", "%3A")
}

func fragment(anchor string) string {
	if anchor == "" {
		return ""
	}
	return "#" + url.PathEscape(anchor)
}

func twinName(page string) string { return page }

// destination returns a link's URL, where nameOf gives the file that stands for a page.
func (p *page) destination(link *document.Link, nameOf func(page string) string) string {
	var name string
	switch {
	case link.URL != "":
		return link.URL
	case link.File != nil:
		name = link.File.Path
	case link.Made == document.ProvenanceFile:
		name = nameOf(provenancePath)
	case link.Made != "":
		name = link.Made
	case link.Page == p.Path && link.Anchor != "" && link.Query == "":
		return fragment(link.Anchor)
	default:
		name = nameOf(link.Page)
	}
	address := p.url.to(name)
	if link.Query != "" {
		address += "?" + link.Query
	}
	return address + fragment(link.Anchor)
}

// absolute returns the published address of a file, or "" if the project does not say where it is published.
func (s *site) absolute(name string) string {
	if s.project.URL == "" {
		return ""
	}
	return strings.TrimSuffix(s.project.URL, "/") + "/" + escapePath(name)
}
