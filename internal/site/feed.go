package site

import (
	"cmp"
	"encoding/xml"
	"slices"
	"time"

	"github.com/reprint-reports/reprint/internal/document"
)

// mostInFeed is how many of the newest posts a feed has.
const mostInFeed = 20

type feed struct {
	XMLName     xml.Name   `xml:"rss"`
	Version     string     `xml:"version,attr"`
	Title       string     `xml:"channel>title"`
	Link        string     `xml:"channel>link"`
	Description string     `xml:"channel>description"`
	Items       []feedItem `xml:"channel>item"`
}

type feedItem struct {
	Title       string `xml:"title"`
	Link        string `xml:"link,omitempty"`
	ID          string `xml:"guid,omitempty"`
	Description string `xml:"description,omitempty"` // which readers take for HTML
	Date        string `xml:"pubDate,omitempty"`
}

// writeFeed publishes the page's listing as RSS.
func (p *page) writeFeed() {
	rss := feed{
		Version: "2.0", Title: p.title, Link: p.absolute(document.HTMLName(p.Path)), Description: cmp.Or(p.project.Description, p.description),
	}
	posts := slices.SortedStableFunc(slices.Values(p.Feed), func(a, b *document.Post) int { return b.Day.Compare(a.Day) })
	for _, post := range posts[:min(len(posts), mostInFeed)] {
		item := feedItem{Title: post.Title, Link: post.Link.URL, Description: textEscaper.Replace(post.Description)}
		if post.Link.Page != "" {
			item.Link = p.absolute(document.HTMLName(post.Link.Page))
		}
		if item.ID = item.Link; !post.Day.IsZero() {
			item.Date = post.Day.Format(time.RFC1123Z)
		}
		rss.Items = append(rss.Items, item)
	}
	data, _ := xml.MarshalIndent(rss, "", " ") // it holds only text
	p.publish(p.Pos, document.FeedName(p.Path), slices.Concat([]byte(xml.Header), data, []byte("\n")))
}
