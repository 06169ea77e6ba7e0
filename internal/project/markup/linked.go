package markup

import (
	"net/url"
	"regexp"
)

// destination finds where a link or an image leads, in Markdown or HTML.
var destination = regexp.MustCompile(`(?:\]\(|\]:|\b(?:src|href)=)\s*(?:"([^"\n]+)"|'([^'\n]+)'|<([^>\n]+)>|([^\s)>]+))`)

// linkedFiles returns the paths in the project that pages show or link to. It is needed before cells run, and so before pages can be parsed.
func (s *Sources) linkedFiles() map[string]bool {
	linked := map[string]bool{}
	for _, file := range s.files {
		linked[file.Front.Image.Text] = true
		for _, prose := range file.prose() {
			for _, found := range destination.FindAllStringSubmatch(prose, -1) {
				name := found[1] + found[2] + found[3] + found[4]
				if address, err := url.Parse(name); err == nil {
					name = address.Path
				}
				linked[file.Locate(name)] = true
			}
		}
	}
	return linked
}

func (f *File) prose() (texts []string) {
	if f.Code == nil {
		return []string{string(f.Text)}
	}
	for _, part := range f.Code.parts {
		texts = append(texts, textOf(part.prose))
	}
	return texts
}
