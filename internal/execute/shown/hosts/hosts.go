// Package hosts finds the other hosts from which HTML with scripts would load something.
//
// It reads text and runs nothing, so it serves to tell an author. What keeps a figure from asking is its frame's policy.
package hosts

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// nearby is how much of the text on each side of a "//" can show what an address is for.
const nearby = 300

var (
	host = lazy.Pattern(`^//(?:\{s\}\.)?([\w-]+(?:\.[\w-]+)+)`)
	// loader ends where an address that is loaded starts. A link's href is not loaded.
	loader = lazy.Pattern(`(?:\bsrc\s*=|<link\b[^>]*\bhref\s*=|\burl\(|"url":|\bimport\b\(?|\bfrom\b|\bfetch\()\s*\\?["']?(?:https?:)?$`)
	// loaded is an address that can only be of a script, a style or a map's tiles.
	loaded = lazy.Pattern(`^//[^\s"'<>]*(?:\.(?:m?js|css)["']|\{z\})`)
	// mapMark is how Plotly and Leaflet ask for a base map without naming its host.
	mapMark = lazy.Pattern(`"type": ?"(?:scatter|choropleth|density)map(?:box)?"|"addProviderTiles"`)
)

// In returns the hosts that html needs, sorted.
func In(html string) (hosts []string) {
	html = strings.ReplaceAll(html, `\/`, "/")
	for at := 0; ; at += len("//") {
		next := strings.Index(html[at:], "//")
		if next < 0 {
			break
		}
		at += next
		before, after := html[max(0, at-nearby):at], html[at:min(len(html), at+nearby)]
		if match := host().FindStringSubmatch(after); match != nil && (loaded().MatchString(after) || loader().MatchString(before)) {
			hosts = append(hosts, match[1])
		}
	}
	slices.Sort(hosts)
	mayHaveMap := strings.Contains(html, `map"`) || strings.Contains(html, `mapbox"`) || strings.Contains(html, `Tiles"`)
	// A Plotly template styles every kind of trace, and comes after the figure's own.
	if traces, _, _ := strings.Cut(html, `"template":`); mayHaveMap && mapMark().MatchString(traces) {
		hosts = append(hosts, "a server of map tiles")
	}
	return slices.Compact(hosts)
}
