package document

import "github.com/reprint-reports/reprint/internal/project"

// editionIndex answers for each page and link in constant time, as there may be an edition for each of thousands of rows.
type editionIndex struct {
	names, pages, openers map[string]bool
}

func indexEditions(p *project.Project) editionIndex {
	index := editionIndex{map[string]bool{}, map[string]bool{}, map[string]bool{}}
	for _, edition := range p.Editions() {
		index.names[edition.Name] = true
		for i, page := range edition.Pages {
			index.pages[page.Text] = true
			if i == 0 {
				index.openers[page.Text] = true
			}
		}
	}
	return index
}
