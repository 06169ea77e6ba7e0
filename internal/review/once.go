package review

// entry is what makes a change the same as another.
type entry struct{ list, subject, old, now string }

// listOnce adds a change to a list unless that has it already, as an include puts a passage on several pages.
func listOnce[T any](c *comparison, list *[]T, key entry, change T) *T {
	c.sightings++
	if _, found := c.entries[key]; !found {
		c.entries[key], *list = len(*list), append(*list, change)
	}
	return &(*list)[c.entries[key]]
}

// findings grows with each change that is found, whether or not it was listed already.
func (c *comparison) findings() int {
	return c.sightings + len(c.Tables) + len(c.Printed) + len(c.Files)
}

func withPage(pages []string, page string) []string {
	if page == "" || len(pages) > 0 && pages[len(pages)-1] == page {
		return pages
	}
	return append(pages, page)
}

func (p *Passage) addPage(page string) { p.Pages = withPage(p.Pages, page) }

func (c *comparison) addPassage(list *[]Passage, name, page, old, now string) {
	listOnce(c, list, entry{name, "", old, now}, Passage{Old: old, New: now}).addPage(page)
}
