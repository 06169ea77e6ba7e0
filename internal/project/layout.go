package project

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Layout is how the pages of a PDF are arranged. What is not set has its zero value.
type Layout struct {
	Paper       Paper       `yaml:"paper"`
	FontSize    FontSize    `yaml:"fontsize"`
	LineStretch LineStretch `yaml:"linestretch"`
	Columns     Columns     `yaml:"columns"`
	Margin      *Margin     `yaml:"margin"` // Over moves it to the sides
	Top         *Margin     `yaml:"margin-top"`
	Bottom      *Margin     `yaml:"margin-bottom"`
	Left        *Margin     `yaml:"margin-left"`
	Right       *Margin     `yaml:"margin-right"`
	LineNumbers *bool       `yaml:"line-numbers"`
	Hyphenate   *bool       `yaml:"hyphenate"`
	RunningHead string      `yaml:"running-head"` // a short title, or "true" for the whole one
}

// Over returns l with what it leaves open taken from below.
func (l Layout) Over(below Layout) Layout {
	side := func(own, other *Margin) *Margin { return cmp.Or(own, l.Margin, other, below.Margin) }
	return Layout{
		Paper: cmp.Or(l.Paper, below.Paper), FontSize: cmp.Or(l.FontSize, below.FontSize),
		LineStretch: cmp.Or(l.LineStretch, below.LineStretch), Columns: cmp.Or(l.Columns, below.Columns),
		Top: side(l.Top, below.Top), Bottom: side(l.Bottom, below.Bottom),
		Left: side(l.Left, below.Left), Right: side(l.Right, below.Right),
		LineNumbers: cmp.Or(l.LineNumbers, below.LineNumbers), Hyphenate: cmp.Or(l.Hyphenate, below.Hyphenate),
		RunningHead: cmp.Or(l.RunningHead, below.RunningHead),
	}
}

// Paper is a size of sheet: "a4", "a5", "letter" or "legal".
type Paper string

// UnmarshalText also takes the names that LaTeX and Typst give them.
func (p *Paper) UnmarshalText(text []byte) error {
	name := strings.TrimPrefix(strings.TrimSuffix(strings.ToLower(string(text)), "paper"), "us-")
	if name != "a4" && name != "a5" && name != "letter" && name != "legal" {
		return fmt.Errorf("paper is a4, a5, letter or legal, not %q", text)
	}
	*p = Paper(name)
	return nil
}

// FontSize is that of the text, in thousandths of a point.
type FontSize int

// UnmarshalText reads a size such as 12pt or 12.
func (s *FontSize) UnmarshalText(text []byte) error {
	size, ok := thousandths(strings.TrimSuffix(string(text), "pt"), 1, 6, 24)
	if !ok {
		return fmt.Errorf("fontsize is from 6pt to 24pt, not %q", text)
	}
	*s = FontSize(size)
	return nil
}

// LineStretch is the distance between lines, in thousandths of the usual one.
type LineStretch int

// UnmarshalText reads a factor such as 1.5.
func (s *LineStretch) UnmarshalText(text []byte) error {
	stretch, ok := thousandths(string(text), 1, 0.8, 4)
	if !ok {
		return fmt.Errorf("linestretch is a number from 0.8 to 4, not %q", text)
	}
	*s = LineStretch(stretch)
	return nil
}

// Columns is how many columns of text a page has.
type Columns int

// UnmarshalText reads 1 or 2.
func (c *Columns) UnmarshalText(text []byte) error {
	count, _ := strconv.Atoi(string(text))
	if count != 1 && count != 2 {
		return fmt.Errorf("columns is 1 or 2, not %q", text)
	}
	*c = Columns(count)
	return nil
}

// Margin is a distance from the edge of the sheet, in thousandths of a point.
type Margin int

// UnmarshalText reads a length such as 1in or 25mm.
func (m *Margin) UnmarshalText(text []byte) error {
	const inch = 72
	number := strings.TrimRight(string(text), "cimnpt")
	points := map[string]float64{"pt": 1, "pc": 12, "in": inch, "cm": inch / 2.54, "mm": inch / 25.4}[string(text[len(number):])]
	margin, ok := thousandths(number, points, 0, 4*inch)
	if !ok || points == 0 {
		return fmt.Errorf("a margin is a length of up to 4in, such as 1in, 2.5cm, 25mm or 72pt, not %q", text)
	}
	*m = Margin(margin)
	return nil
}

// thousandths reads a number of some unit, and reports whether it comes to an amount within bounds.
func thousandths(number string, unit, least, most float64) (int, bool) {
	count, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	amount := count * unit
	return int(math.Round(amount * 1000)), err == nil && least <= amount && amount <= most
}
