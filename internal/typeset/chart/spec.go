package chart

import (
	"cmp"
	"maps"
	"slices"
)

// Spec is the YAML of a chart block. docs/charts.md describes each key.
type Spec struct {
	Type       string `yaml:"type"`
	Mapping    `yaml:",inline"`
	Stack      bool              `yaml:"stack"`
	Horizontal bool              `yaml:"horizontal"`
	Bins       int               `yaml:"bins"`
	Palette    string            `yaml:"palette"`
	Height     int               `yaml:"height"`
	Labels     map[string]string `yaml:"labels"`
	Switches   []Switch          `yaml:"switches"`
	Alt        string            `yaml:"alt"`
}

// Mapping says which data goes where. It is the part of a Spec that a switch can change.
type Mapping struct {
	Data      string      `yaml:"data"`
	X         string      `yaml:"x"`
	Y         []string    `yaml:"y"`
	Color     string      `yaml:"color"`
	Facet     string      `yaml:"facet"`
	Low       []string    `yaml:"low"`
	High      []string    `yaml:"high"`
	Error     []string    `yaml:"error"`
	Open      string      `yaml:"open"`
	Close     string      `yaml:"close"`
	Tooltip   []string    `yaml:"tooltip"`
	XAxis     Axis        `yaml:"x_axis"`
	YAxis     Axis        `yaml:"y_axis"`
	ColorAxis Axis        `yaml:"color_axis"`
	Lines     []Reference `yaml:"lines"`
}

// Axis says how a column's values are placed and spelled.
type Axis struct {
	Title  *string  `yaml:"title"`
	Format string   `yaml:"format"`
	Scale  string   `yaml:"scale"`
	Min    *float64 `yaml:"min"`
	Max    *float64 `yaml:"max"`
	Free   bool     `yaml:"free"`
}

// Reference is a line across the chart at one value of x or of y, or where y = x.
type Reference struct {
	X        string `yaml:"x"`
	Y        string `yaml:"y"`
	Diagonal bool   `yaml:"diagonal"`
	Label    string `yaml:"label"`
}

// Switch lets the reader choose among Options, or among the rows that share a value of Column.
type Switch struct {
	Label   string   `yaml:"label"`
	Options []Option `yaml:"options"`
	Column  string   `yaml:"column"`
	Slider  bool     `yaml:"slider"`
	Default string   `yaml:"default"`
}

// Option is one choice of a Switch. What it sets replaces what the Spec sets.
type Option struct {
	Label   string `yaml:"label"`
	Mapping `yaml:",inline"`
}

// Reword replaces each text that the author wrote for readers. It changes the lists and maps that s shares.
func (s *Spec) Reword(change func(string) string) {
	s.Alt = change(s.Alt)
	for _, name := range slices.Sorted(maps.Keys(s.Labels)) {
		s.Labels[name] = change(s.Labels[name])
	}
	s.reword(change)
	for i := range s.Switches {
		choice := &s.Switches[i]
		choice.Label, choice.Default = change(choice.Label), change(choice.Default)
		for j := range choice.Options {
			choice.Options[j].Label = change(choice.Options[j].Label)
			choice.Options[j].reword(change)
		}
	}
}

func (m *Mapping) reword(change func(string) string) {
	for _, axis := range []*Axis{&m.XAxis, &m.YAxis, &m.ColorAxis} {
		if axis.Title != nil {
			axis.Title = new(change(*axis.Title))
		}
	}
	for i := range m.Lines {
		m.Lines[i].Label = change(m.Lines[i].Label)
	}
}

func (m Mapping) with(o Mapping) Mapping {
	return Mapping{
		Data: cmp.Or(o.Data, m.Data), X: cmp.Or(o.X, m.X), Y: listOr(o.Y, m.Y),
		Color: cmp.Or(o.Color, m.Color), Facet: cmp.Or(o.Facet, m.Facet),
		Low: listOr(o.Low, m.Low), High: listOr(o.High, m.High), Error: listOr(o.Error, m.Error),
		Open: cmp.Or(o.Open, m.Open), Close: cmp.Or(o.Close, m.Close),
		Tooltip: listOr(o.Tooltip, m.Tooltip), Lines: listOr(o.Lines, m.Lines),
		XAxis: m.XAxis.with(o.XAxis), YAxis: m.YAxis.with(o.YAxis), ColorAxis: m.ColorAxis.with(o.ColorAxis),
	}
}

func (a Axis) with(o Axis) Axis {
	return Axis{
		Title: cmp.Or(o.Title, a.Title), Format: cmp.Or(o.Format, a.Format), Scale: cmp.Or(o.Scale, a.Scale),
		Min: cmp.Or(o.Min, a.Min), Max: cmp.Or(o.Max, a.Max), Free: o.Free || a.Free,
	}
}

func listOr[T any](list, fallback []T) []T {
	if list == nil {
		return fallback
	}
	return list
}

// channel is a key of a Mapping that names columns.
type channel struct {
	key     string
	columns []string
}

// channels returns those that are set.
func (m Mapping) channels() []channel {
	all := []channel{
		{"x", []string{m.X}}, {"y", m.Y}, {"color", []string{m.Color}}, {"facet", []string{m.Facet}},
		{"open", []string{m.Open}}, {"high", m.High}, {"low", m.Low}, {"close", []string{m.Close}},
		{"error", m.Error}, {"tooltip", m.Tooltip},
	}
	return slices.DeleteFunc(all, func(c channel) bool { return len(c.columns) == 0 || c.columns[0] == "" })
}

// label returns the name that readers see for a column or a category.
func (s *Spec) label(name string) string { return cmp.Or(s.Labels[name], name) }
