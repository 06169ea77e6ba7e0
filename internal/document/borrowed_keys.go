package document

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// takeBorrowed applies the keys that come from Quarto and R Markdown.
func (r *pageResolver) takeBorrowed(front *markup.FrontMatter) {
	page := r.page
	page.Language, page.TabTitle, page.Categories = front.Language, front.PageTitle, front.Categories
	r.citeUnseen(front.NoCite)
	var before []Block
	for _, passage := range front.Before {
		before = append(before, r.passage(passage)...)
	}
	page.Blocks = slices.Concat(before, page.Blocks)
	for _, passage := range front.After {
		page.Blocks = append(page.Blocks, r.passage(passage)...)
	}
	if image := front.Image; ImageType(image.Text) != "" && !strings.Contains(image.Text, "://") && r.project.URL != "" {
		page.Preview = r.projectFile(image.Pos, image.Text)
	}
	for _, alias := range front.Aliases {
		r.addAlias(alias)
	}
	if front.About != nil {
		r.showAbout(front)
	}
	if r.isPandoc && !r.project.IsBookdown() && page.Subtitle == nil && front.Description.Pos.File == page.Pos.File {
		page.Subtitle = plainText(front.Description.Pos, page.Description) // Quarto shows it there
	}
	page.Date = r.byline(page.Date)
}

// showAbout adds the portrait and the links of a page that presents someone.
func (r *pageResolver) showAbout(front *markup.FrontMatter) {
	r.showPortrait(cmp.Or(front.About.Get("image"), front.Setting("image")), front.Setting("image-alt").Text())
	if links := inRow((&menuReader{pageResolver: r}).items(front.About.Get("links"))); links != nil {
		r.page.Blocks = append(r.page.Blocks, &Paragraph{front.About.Pos, links})
	}
}

// showPortrait puts the image that a setting names, if any, above the text.
func (r *pageResolver) showPortrait(setting *meta.Node, alt string) {
	const width = 240
	if setting.Text() != "" {
		image := r.settingImage(setting)
		image.Alt, image.Width.Pixels = alt, width
		r.page.Blocks = slices.Insert(r.page.Blocks, 0, Block(&Paragraph{setting.Pos, []Inline{image.orLink(nil)}}))
	}
}

// settingImage returns the image that a setting names from its own file.
func (r *pageResolver) settingImage(setting *meta.Node) *Image {
	return within(r, r.file.At(setting.Pos.File), func() *Image { return r.imageAt(setting.Pos, setting.Text()) })
}

var (
	inlineNote = regexp.MustCompile(`\^\[((?:[^\[\]]|\[[^\]]*\])*)\]`)
	lineBreak  = strings.NewReplacer("<br>", ", ", "<br/>", ", ", "<br />", ", ", "\\\n", ", ", "\n| ", ", ")
)

// byline returns the words of an author or a date, which Pandoc reads as Markdown.
func (r *pageResolver) byline(markdown string) string {
	if !r.isPandoc {
		return markdown
	}
	markdown = inlineNote.ReplaceAllString(lineBreak.Replace(strings.TrimPrefix(markdown, "| ")), " ($1)")
	return Plain(r.phrase(project.Written{Text: markdown, Pos: r.page.Pos}))
}

func (r *pageResolver) addAlias(alias project.Written) {
	written, _, _ := strings.Cut(alias.Text, "#")
	name := path.Join(path.Dir(r.page.Path), written)
	if strings.HasPrefix(written, "/") {
		name = path.Join(".", written)
	}
	if project.IsDocument(name) {
		name = HTMLName(project.Address(name))
	} else if path.Ext(name) == ".pdf" {
		return // the name of another format's output
	} else if path.Ext(name) != ".html" {
		name = path.Join(name, HTMLName(IndexPage))
	}
	if isHidden(name) {
		r.complainf(alias.Pos, "the alias %s lies outside the site", alias.Text)
	} else {
		r.page.Aliases = append(r.page.Aliases, name)
	}
}
