package document

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// fillListings lays out the listings of every page, now that all have their titles. None shows what another has added.
func (whole *resolver) fillListings() {
	var placings []func()
	for at, r := range whole.pages {
		file := whole.sources.Pages[at]
		r.file, r.front = file, &file.Front
		for i, listing := range file.Front.Listings {
			posts := r.choosePosts(listing)
			blocks := postLayout{r, listing}.blocks(posts)
			id := cmp.Or(listing.Get("id").Text(), strings.TrimSuffix("listing-"+strconv.Itoa(i+1), "-1"))
			placings = append(placings, func() { r.placeListing(id, blocks) })
			if r.page.HasListing = true; whole.hasFeed(file) && r.page.Feed == nil && asksForFeed(listing) {
				r.page.Feed = append([]*Post{}, posts...)
			}
		}
	}
	for _, place := range placings {
		place()
	}
}

// placeListing fills the div that has the listing's id, or else adds to the page's end.
func (r *pageResolver) placeListing(id string, blocks []Block) {
	for block := range Walk(r.page.Blocks) {
		if division, ok := block.(*Division); ok && division.ID == id {
			division.Blocks = append(division.Blocks, blocks...)
			return
		}
	}
	r.page.Blocks = append(r.page.Blocks, blocks...)
}

func asksForFeed(listing *meta.Node) bool {
	return listing.Get("feed").IsTrue() || listing.Get("feed").IsMapping()
}

// hasFeed reports whether the site has a feed for a page, which needs the site's address.
func (whole *resolver) hasFeed(page *markup.File) bool {
	return page != nil && whole.project.URL != "" && slices.ContainsFunc(page.Front.Listings, asksForFeed)
}

// FeedName returns where the site publishes the feed of the page with the given Path.
func FeedName(page string) string { return strings.TrimSuffix(page, ".md") + ".xml" }

// postLayout makes blocks of a listing's posts.
type postLayout struct {
	*pageResolver
	listing *meta.Node
}

func (l postLayout) blocks(posts []*Post) (blocks []Block) {
	if template := l.listing.Get("template"); template != nil {
		l.faults.Notef(template.Pos, "the template %s is not run, so this listing has the usual fields and layout", template.Text())
	}
	if len(posts) == 0 {
		l.faults.Notef(l.listing.Pos, "this listing has no entries")
		return nil
	}
	kind := cmp.Or(l.listing.Get("type"), l.listing).Text()
	if kind == "table" {
		return []Block{l.table(posts)}
	}
	grid := &Cards{}
	for _, post := range posts {
		text, image := l.card(post)
		switch title := []Inline{post.linked()}; {
		case kind == "grid":
			grid.Panels = append(grid.Panels, Panel{title, append(image, text...)})
		case image != nil:
			row := &Row{Panes: []Pane{{Share: 72, Blocks: text}, {Share: 28, Blocks: image}}}
			blocks = append(blocks, &Cards{Panels: []Panel{{title, []Block{row}}}})
		default:
			blocks = append(blocks, &Cards{Panels: []Panel{{title, text}}})
		}
	}
	if kind == "grid" {
		return []Block{grid}
	}
	return blocks
}

func (p *Post) linked() *Link {
	link := p.Link
	link.Content = []Inline{&Text{link.Pos, cmp.Or(p.Title, "Untitled")}}
	return &link
}

func (l postLayout) fields(usual string) []string {
	if fields := l.listing.Get("fields").Texts(); fields != nil {
		return fields
	}
	return strings.Fields(usual)
}

// card returns what stands below a post's title: its words, and its image if it has one.
func (l postLayout) card(post *Post) (text, image []Block) {
	var byline []Inline
	for _, key := range l.fields("image subtitle description date author categories") {
		switch content := l.cell(post, key); {
		case content == nil || key == "title":
		case key == "image":
			image = []Block{&Paragraph{l.page.Pos, content}}
		case key == "subtitle" || key == "description":
			text = append(text, &Paragraph{l.page.Pos, content})
		case byline == nil:
			byline = content
		default:
			byline = slices.Concat(byline, plainText(l.page.Pos, " · "), content)
		}
	}
	if byline != nil {
		text = append(text, &Paragraph{l.page.Pos, []Inline{&Styled{Emphasis, byline}}})
	}
	return text, image
}

func (l postLayout) table(posts []*Post) *Table {
	table := &Table{Float: Float{Pos: l.listing.Pos}, Rows: make([][][]Inline, len(posts))}
	for _, key := range l.fields("date title author") {
		column, isEmpty := make([][]Inline, len(posts)), key != "title"
		for i, post := range posts {
			column[i] = l.cell(post, key)
			isEmpty = isEmpty && column[i] == nil
		}
		if isEmpty {
			continue
		}
		header := cmp.Or(l.listing.Get("field-display-names", key).Text(), capitalized(strings.ReplaceAll(key, "-", " ")))
		table.Columns = append(table.Columns, Column{Header: plainText(table.Pos, header)})
		for i := range posts {
			table.Rows[i] = append(table.Rows[i], column[i])
		}
	}
	l.addFloat(&table.Float, TableLabel, "listing")
	l.nameTargets()
	return table
}

// cell returns what a field of a post shows, or nil.
func (l postLayout) cell(post *Post, key string) []Inline {
	text := strings.Join(post.field(key), ", ")
	switch {
	case key == "title":
		return []Inline{post.linked()}
	case key == "image":
		return l.thumbnail(post)
	case key == "date" && !post.Day.IsZero():
		usual := "iso"
		if strings.HasPrefix(l.project.Language, "en") {
			usual = "medium"
		}
		return plainText(l.page.Pos, meta.FormatDate(post.Day, cmp.Or(l.listing.Get("date-format").Text(), usual)))
	case key == "subtitle" && post.page != nil && post.setting(key) != nil:
		return plainText(l.page.Pos, Plain(post.page.Subtitle))
	case slices.Contains([]string{"description", "date", "author", "categories", "filename", "file-name"}, key) || text == "":
		return plainText(l.page.Pos, text)
	}
	return l.phrase(project.Written{Text: text, Pos: post.setting(key).Pos})
}

// thumbnail returns the image that a post names, or else its first figure.
func (l postLayout) thumbnail(post *Post) []Inline {
	named, image := post.setting("image"), &Image{}
	if _, isSwitch := named.Bool(); named.Text() != "" && !isSwitch {
		image = l.settingImage(named)
	} else if post.page != nil && !named.IsFalse() {
		image.File = firstPicture(post.page.Blocks)
	}
	if image.File == nil {
		return nil
	}
	return []Inline{&Image{Pos: l.page.Pos, File: image.File, Alt: post.setting("image-alt").Text()}}
}

func firstPicture(blocks []Block) *File {
	for block := range Walk(blocks) {
		if figure, ok := block.(*Figure); ok {
			return figure.Image.File
		}
	}
	return nil
}
