package chart

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/diag"
)

// Limits past which a chart cannot be read, or its page not loaded.
const (
	mostViews      = 256
	mostPanels     = 24
	mostSeries     = 32
	mostCategories = 5000
	mostListed     = 100 // of tooltip columns, and of lines
	mostBins       = 1000
	mostPoints     = 1_000_000
	leastHeight    = 60
	mostHeight     = 900
)

// Source is what a Spec takes from its project: the values of its expressions, and colours.
type Source struct {
	Table  func(expr string) (*table.Table, error)
	Number func(expr string) (float64, error)
	Colors []uint32 // the project's own for series, as 0xRRGGBB
}

// builder holds what every view of a chart shares.
type builder struct {
	spec     *Spec
	kind     kind
	source   Source
	tables   map[string]*table.Table
	distinct []color.NRGBA
	points   int
	origin   float64 // of every clock
}

// Build checks a Spec against its data and describes the chart. Its error is diag.Faults at pos.
func Build(pos diag.Pos, spec Spec, source Source) (*Chart, error) {
	kind, err := kindNamed(spec.Type)
	if err != nil {
		return nil, diag.Faults{{Pos: pos, Message: err.Error()}}
	}
	b := &builder{spec: &spec, kind: kind, source: source, tables: map[string]*table.Table{}, distinct: distinctAfter(source.Colors)}
	var faults diag.List
	for _, err := range b.check() {
		faults.Add(pos, err)
	}
	if err := faults.Err(); err != nil {
		return nil, err
	}
	chart, err := b.chart()
	faults.Add(pos, err)
	return chart, faults.Err()
}

// check returns every fault that can be seen without reading cells, and loads the tables.
func (b *builder) check() []error {
	faults := checkSwitches(b.spec.Switches)
	if len(faults) > 0 {
		return faults
	}
	if bins := b.spec.Bins; bins < 0 || bins > mostBins {
		faults = append(faults, fmt.Errorf("bins must be from 1 to %d, not %d", mostBins, bins))
	}
	if height := b.spec.Height; height != 0 && (height < leastHeight || height > mostHeight) {
		faults = append(faults, fmt.Errorf("height must be from %d to %d pixels, not %d", leastHeight, mostHeight, height))
	}
	if name := b.spec.Palette; name != "" && !slices.Contains(paletteNames, name) {
		faults = append(faults, fmt.Errorf("unknown palette %q%s", name, diag.Suggest(name, paletteNames)))
	}
	xScales, yScales := b.kind.scales()
	for _, m := range b.mappings() {
		faults = append(faults, b.kind.checkKeys(b.spec, m)...)
		faults = append(faults,
			m.XAxis.check("x_axis", xScales),
			m.YAxis.check("y_axis", yScales),
			m.ColorAxis.check("color_axis", []string{linear, categorical}))
		if m.Data != "" {
			faults = append(faults, b.checkColumns(m)...)
		}
	}
	return faults
}

func (b *builder) checkColumns(m Mapping) (faults []error) {
	data := b.tables[m.Data]
	if data == nil {
		var err error
		if data, err = b.source.Table(m.Data); err != nil {
			return []error{err}
		}
		b.tables[m.Data] = data
	}
	if data.Len() == 0 {
		return []error{fmt.Errorf("%s has no rows to draw; put the chart inside an if block", m.Data)}
	}
	channels := m.channels()
	for _, s := range b.spec.Switches {
		if s.Column != "" {
			channels = append(channels, channel{"switch", []string{s.Column}})
		}
	}
	for _, c := range channels {
		for _, name := range c.columns {
			if _, ok := data.Column(name); !ok {
				faults = append(faults, fmt.Errorf("%s: %s has no column %q%s", c.key, m.Data, name, diag.Suggest(name, data.Names())))
			}
		}
	}
	return faults
}

func (b *builder) chart() (*Chart, error) {
	controls, filters, err := b.controls()
	if err != nil {
		return nil, err
	}
	b.origin = b.timeOrigin()
	c := &Chart{kind: b.kind, horizontal: b.spec.Horizontal, stacked: b.spec.Stack, alt: b.spec.Alt, controls: controls}
	var counts []int
	for _, control := range controls {
		counts = append(counts, len(control.Choices))
		c.initial = c.initial*len(control.Choices) + control.Initial
	}
	for _, setting := range settings(counts) {
		view, err := b.view(setting, filters)
		if err != nil {
			return nil, err
		}
		view.setting = setting
		c.views = append(c.views, view)
	}
	if !c.views[c.initial].hasPoints() {
		return nil, errors.New(strings.TrimSpace("there is nothing to draw: no row has all the values that the chart needs\n" + c.DefaultView()))
	}
	c.settleRanges()
	c.height = max(cmp.Or(b.spec.Height, c.naturalHeight()), c.heightOfNames(func(*scale) int { return tightName }))
	return c, nil
}

func (v *view) hasPoints() bool {
	for _, p := range v.panels {
		for _, s := range p.series {
			if slices.ContainsFunc(s.points, func(p point) bool { return present(p.y) }) {
				return true
			}
		}
	}
	return false
}

// Heights in pixels: of what stands under a plot, and of a name down its side, at ease and at the least.
const (
	axisHeight          = 52
	slantedHeight       = 110
	easyName, tightName = 16, 10
)

// heightOfNames returns the height at which each name down the side has some pixels, or 0 if there are no names.
func (c *Chart) heightOfNames(each func(*scale) int) (height int) {
	for _, v := range c.views {
		for i := range v.panels {
			across, down := c.sides(&v.panels[i])
			if !down.hasNames() || len(down.categories) < 2 {
				continue
			}
			under := axisHeight
			if across.hasNames() {
				under += slantedHeight
			}
			height = max(height, under+each(down)*min(len(down.categories), mostNames))
		}
	}
	return height
}

// naturalHeight suits the tallest view, so that a switch does not move the page.
func (c *Chart) naturalHeight() int {
	traits := c.kind.traits()
	height := c.heightOfNames(func(s *scale) int {
		const lineLetters = 36
		return easyName * min(1+mostLetters(s.everyNth(1))/lineLetters, 3)
	})
	for _, v := range c.views {
		usual := 340
		if len(v.panels) > 1 {
			usual = 240
		}
		for _, p := range v.panels {
			switch {
			case traits.laneHeight > 0:
				usual = axisHeight + 12 + traits.laneHeight*len(p.y.categories)
			case c.horizontal && p.x.kind == categorical:
				sideBySide := 1
				if !c.stacked {
					sideBySide = max(len(v.legend), 1)
				}
				usual = max(140, axisHeight+len(p.x.categories)*(16+(12+traits.breadth)*sideBySide))
			}
			height = max(height, usual)
		}
	}
	return min(height, mostHeight)
}
