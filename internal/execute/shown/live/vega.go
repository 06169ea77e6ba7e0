package live

import (
	"fmt"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/lazy"
)

var (
	vegaType = lazy.Pattern(`^application/vnd\.(vega|vegalite)\.v\d+[.+]json$`)
	// vegaSpec and vegaOptions end where Altair's pages start to spell those.
	vegaSpec      = lazy.Pattern(`(?:\}\)\(|\b(?:var|const) spec = )\{`)
	vegaOptions   = lazy.Pattern(`^(?:,|;\s*(?:var|const) embedOpt =)`)
	altairDataset = lazy.Pattern(`"data-[0-9a-f]{32}"`)
	vegaSource    = lazy.Pattern(`/npm/+(vega|vega-lite|vega-embed)(?:@[\d.]+)?$`)
)

// vegaMode returns the grammar that a media type names, as vega-embed spells it, or "".
func vegaMode(mediaType string) string {
	match := vegaType().FindStringSubmatch(mediaType)
	if match == nil {
		return ""
	}
	return strings.Replace(match[1], "lite", "-lite", 1)
}

func (r *Reader) vegaFigure(mode string, description []byte, options *node) (figure fragment, err error) {
	spec, _, err := parse(withNumberedDatasets(string(description)))
	if err != nil {
		return figure, fmt.Errorf("reading a %s chart: %w", mode, err)
	}
	spec.key, figure.title = "spec", titleOf(spec)
	chart := &node{brackets: "{}", members: []*node{{key: "mode", scalar: spell(mode)}, spec}}
	if options != nil {
		options.key = "options"
		chart.members = append(chart.members, options)
	}
	for _, name := range []string{"vega.min.js", "vega-lite.min.js", "vega-embed.min.js"} {
		figure.add(r.vendored(name))
	}
	figure.add(chart.asData())
	figure.add(r.own("draw-vega.js"))
	return figure, nil
}

// withNumberedDatasets replaces the hashes by which Altair names data, so that a changed row changes no name.
func withNumberedDatasets(spec string) string {
	var names []string
	return altairDataset().ReplaceAllStringFunc(spec, func(name string) string {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
		return fmt.Sprintf(`"dataset_%d"`, slices.Index(names, name)+1)
	})
}

// altairChart returns the chart in HTML that Altair wrote, unless that holds more than the one chart.
func (r *Reader) altairChart(p page) (figure fragment, found bool) {
	var charts []string
	for _, script := range p.scripts() {
		if strings.Contains(script.text, "vegaEmbed(") && !isLibrary(script.text) {
			charts = append(charts, script.text)
		}
	}
	if len(charts) != 1 || p.hasText {
		return figure, false
	}
	start := vegaSpec().FindStringIndex(charts[0])
	if start == nil {
		return figure, false
	}
	description := charts[0][start[1]-1:]
	_, rest, err := parse(description)
	if err != nil {
		return figure, false
	}
	options, _, _ := parse(rest[len(vegaOptions().FindString(rest)):]) // it may have none
	mode := "vega-lite"
	if options.member("mode").text() == "vega" {
		mode = "vega"
	}
	figure, err = r.vegaFigure(mode, []byte(description), options)
	return figure, err == nil
}
