package document

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/project"
	"github.com/reprint-reports/reprint/internal/project/markup"
	"github.com/reprint-reports/reprint/internal/project/meta"
)

// Post is an entry of one of Quarto's listings: a page, or an item that is spelled out in YAML.
type Post struct {
	Title, Description string
	Day                time.Time
	Link               Link // without Content

	page    *Page
	setting func(key string) *meta.Node
}

// choosePosts returns those that a listing shows, in its order.
func (r *pageResolver) choosePosts(listing *meta.Node) []*Post {
	posts := r.gatherPosts(listing.Get("contents"))
	posts = slices.DeleteFunc(posts, func(post *Post) bool {
		include := listing.Get("include")
		return include != nil && !post.fits(include) || post.fits(listing.Get("exclude"))
	})
	keys := listing.Get("sort").Texts()
	if keys == nil && slices.ContainsFunc(posts, func(post *Post) bool { return post.page != nil }) {
		keys = []string{"order", "title"}
	}
	if !listing.Get("sort").IsFalse() {
		slices.SortStableFunc(posts, func(a, b *Post) int { return comparePosts(a, b, keys) })
	}
	if most, err := strconv.Atoi(listing.Get("max-items").Text()); err == nil && most > 0 {
		posts = posts[:min(len(posts), most)]
	}
	return posts
}

// gatherPosts reads a listing's contents: patterns of pages, files of items, and items. With none it takes the page's folder.
func (r *pageResolver) gatherPosts(contents *meta.Node) (posts []*Post) {
	if contents == nil {
		return r.pagePosts(".", nil)
	}
	excluded := slices.DeleteFunc(contents.Texts(), func(pattern string) bool { return pattern[0] != '!' })
	taken := map[*Page]bool{}
	for _, entry := range contents.Items() {
		switch pattern := entry.Text(); {
		case entry.IsMapping():
			posts = append(posts, r.itemPost(entry))
		case extension(pattern) == ".yml" || extension(pattern) == ".yaml":
			posts = append(posts, r.filePosts(entry)...)
		case pattern != "" && pattern[0] != '!':
			for _, post := range r.pagePosts(pattern, excluded) {
				if !taken[post.page] {
					posts, taken[post.page] = append(posts, post), true
				}
			}
		}
	}
	return posts
}

func (r *pageResolver) pagePosts(pattern string, excluded []string) (posts []*Post) {
	for _, file := range r.sources.Pages {
		isExcluded := slices.ContainsFunc(excluded, func(pattern string) bool { return r.file.Names(pattern[1:], file.Name()) })
		if file.Address() != r.page.Path && r.file.Names(pattern, file.Name()) && !isExcluded && !r.sources.IsUnlisted(file.Path) {
			posts = append(posts, r.pagePost(file))
		}
	}
	return posts
}

func (r *pageResolver) pagePost(file *markup.File) *Post {
	page := r.byPath[file.Address()].page
	post := &Post{Title: Plain(page.Title), Day: file.Front.Day, Link: Link{Page: page.Path}, page: page, setting: file.Front.Setting}
	if post.Day.IsZero() {
		post.Day = meta.ParseDate(page.Date)
	}
	post.Description = cmp.Or(page.Description, excerpt(slices.Concat(page.Abstract, page.Blocks)))
	return post
}

// excerpt returns the start of the first paragraph that has words.
func excerpt(blocks []Block) string {
	const longest = 175
	for _, block := range blocks {
		if paragraph, ok := block.(*Paragraph); ok && strings.TrimSpace(Plain(paragraph.Content)) != "" {
			text := []rune(Plain(paragraph.Content))
			if len(text) <= longest {
				return string(text)
			}
			start := string(text[:longest])
			if end := strings.LastIndexByte(start, ' '); end > 0 {
				start = start[:end]
			}
			return start + "…"
		}
	}
	return ""
}

func (r *pageResolver) filePosts(entry *meta.Node) (posts []*Post) {
	names, _ := doublestar.Glob(r.project.FS, r.file.Locate(entry.Text()), doublestar.WithNoFollow(), doublestar.WithFilesOnly())
	if names == nil {
		r.complainf(entry.Pos, "there is no file %s", entry.Text())
	}
	for _, name := range names {
		if !fs.ValidPath(name) || isHidden(name) || project.IsSharedSetting(name) || r.project.Generated(name) {
			continue
		}
		text, err := project.ReadText(r.project.FS, name)
		r.faults.Add(entry.Pos, err)
		items, err := meta.Parse(diag.Pos{File: name, Line: 1}, text)
		r.faults.Add(entry.Pos, err)
		for _, item := range items.Items() {
			posts = append(posts, r.itemPost(item))
		}
	}
	return posts
}

// itemPost reads an item. If its path names a page, that gives what the item leaves open.
func (r *pageResolver) itemPost(item *meta.Node) *Post {
	post := &Post{setting: func(key string) *meta.Node { return item.Get(key) }}
	if address := cmp.Or(item.Get("path"), item.Get("href"), item.Get("url")); address.Text() != "" {
		post.Link = *r.linkTo(address.Text(), &Link{Pos: address.Pos})
		post.Title = address.Text()
	}
	if file := r.sources.Page(post.Link.Page); file != nil {
		post = r.pagePost(file)
		post.setting = func(key string) *meta.Node { return cmp.Or(item.Get(key), file.Front.Setting(key)) }
	}
	post.Title = cmp.Or(Plain(r.phrase(project.WrittenAt(cmp.Or(item.Get("title"), item.Get("name"))))), post.Title)
	post.Description = cmp.Or(Plain(r.phrase(project.WrittenAt(item.Get("description")))), post.Description)
	post.Day = cmp.Or(meta.ParseDate(item.Get("date").Text()), post.Day)
	return post
}

// field returns the values of a field as texts.
func (p *Post) field(key string) []string {
	switch {
	case key == "title":
		return []string{p.Title}
	case key == "description":
		return []string{p.Description}
	case key == "date" && !p.Day.IsZero():
		return []string{p.Day.UTC().Format(time.DateTime)}
	case p.page == nil && key == "author":
		return meta.ReadCredits(p.setting(key).Under(key)).Names()
	case p.page == nil:
	case key == "author":
		return p.page.Authors
	case key == "date":
		return []string{p.page.Date}
	case key == "categories" && p.page.Categories != nil:
		return p.page.Categories
	case key == "filename" || key == "file-name":
		return []string{path.Base(p.page.Pos.File)}
	}
	return p.setting(key).Texts()
}

// fits reports whether the post has every field of one of the filters, whose values may be patterns.
func (p *Post) fits(filters *meta.Node) bool {
	return slices.ContainsFunc(filters.Items(), func(filter *meta.Node) bool {
		return filter.IsMapping() && !slices.ContainsFunc(filter.Members(), func(wanted *meta.Node) bool { return !p.has(wanted) })
	})
}

func (p *Post) has(wanted *meta.Node) bool {
	for _, pattern := range wanted.Texts() {
		for _, text := range p.field(wanted.Key) {
			if text == pattern || doublestar.MatchUnvalidated(pattern, text) {
				return true
			}
		}
	}
	return false
}

// comparePosts orders by keys such as "date desc". A post that lacks a field comes last.
func comparePosts(a, b *Post, keys []string) int {
	for _, key := range keys {
		key, direction, _ := strings.Cut(strings.TrimSpace(key), " ")
		first, second := strings.Join(a.field(key), ", "), strings.Join(b.field(key), ", ")
		order := strings.Compare(strings.ToLower(first), strings.ToLower(second))
		x, errX := strconv.ParseFloat(first, 64)
		y, errY := strconv.ParseFloat(second, 64)
		if errX == nil && errY == nil {
			order = cmp.Compare(x, y)
		}
		if first == "" || second == "" || direction == "desc" {
			order = -order
		}
		if order != 0 {
			return order
		}
	}
	return 0
}
