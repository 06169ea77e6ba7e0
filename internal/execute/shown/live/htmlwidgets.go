package live

import (
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/execute/shown"
)

// Widget returns the output for HTML that names its own libraries, as that of R's htmlwidgets does.
func Widget(html string, libraries []*shown.File) shown.Output {
	var lines strings.Builder
	var title string
	for _, e := range readPage(html).elements {
		text, data := e.inLines()
		lines.WriteString(text)
		if title == "" {
			title = titleOf(data.member("x").member("layout"))
		}
	}
	return fragment{lines.String(), libraries, title}.output(nil)
}

// plotlyBookkeeping is what Plotly for R notes under names that it draws at random. Its script reads none of it.
var plotlyBookkeeping = []string{"visdat", "cur_data", "attrs"}

// inLines returns an element in a form that diffs by line, and the JSON that it holds, if it is one for data.
func (e element) inLines() (string, *node) {
	if e.runs() {
		return withDataInLines(e.raw), nil
	}
	if e.tag != "script" || e.kind != "application/json" {
		return e.raw, nil
	}
	data, rest, err := parse(e.text)
	if err != nil || strings.TrimSpace(rest) != "" {
		return e.raw, nil
	}
	if figure := data.member("x"); figure.member("visdat") != nil {
		figure.members = slices.DeleteFunc(figure.members, func(n *node) bool { return slices.Contains(plotlyBookkeeping, n.key) })
	}
	return strings.TrimSuffix(e.raw, e.text+"</script>") + "\n" + data.String() + "\n</script>", data
}
