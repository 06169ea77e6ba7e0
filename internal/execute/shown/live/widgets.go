package live

import "strings"

// widgetData opens the element that holds the data of one of R's htmlwidgets.
const widgetData = `<script type="application/json" data-for="`

// SpreadData returns HTML in which the data of htmlwidgets run over several lines, so that a diff shows the number that moved.
func SpreadData(html string) string {
	parts := strings.Split(html, widgetData)
	for i, part := range parts[1:] {
		tagEnd := strings.IndexByte(part, '>') + 1
		if data, rest, err := parse(part[tagEnd:]); err == nil {
			parts[i+1] = part[:tagEnd] + data.String() + rest
		}
	}
	return strings.Join(parts, widgetData)
}
