package sheet

import (
	"cmp"
	"math"
	"slices"
	"strings"
)

var totalLabels = []string{"total", "totals", "grand total", "subtotal", "sum"}

func isTotalLabel(cell string) bool {
	cell = strings.TrimSuffix(cell, ":")
	return slices.ContainsFunc(totalLabels, func(label string) bool { return len(label) == len(cell) && strings.EqualFold(label, cell) })
}

// dropTotals removes a last row of totals if its figures show it to be one, and asks about
// one that may be. Total is also a firm's name, and a category if several rows have it.
func (r *Reader) dropTotals() error {
	b := r.Sample
	if r.totals == Keep || r.width < 2 || b.Len() < 2 {
		return nil
	}
	last := b.Len() - 1
	if r.totals != Drop && !slices.ContainsFunc(append(b.texts(0), b.texts(last)...), isTotalLabel) {
		return nil
	}
	var labelled []int
	var others []row
	for i, row := range b.rows {
		if slices.ContainsFunc(b.texts(i), isTotalLabel) {
			labelled = append(labelled, i)
		} else {
			others = append(others, row)
		}
	}
	if r.totals != Drop {
		if len(labelled) > 1 {
			return nil
		}
		switch at, verdict := labelled[0], r.judgeTotal(b, labelled[0]); {
		case verdict == isData, verdict == mayBeTotal && at != last:
			return nil
		case verdict == mayBeTotal, at != last:
			return r.doubtfulRow(at, "totals", "the total of the other rows")
		}
	}
	b.rows = others
	return nil
}

type verdict uint8

const (
	isData verdict = iota
	mayBeTotal
	isTotal
)

// judgeTotal holds each figure of a row against the rest of its column.
func (r *Reader) judgeTotal(b *Block, at int) verdict {
	var figures, sums, averages, largest int
	for column := range r.width {
		if b.storedCell(at, column).kind == unsavedCell {
			return isTotal // a formula
		}
		total, rest, ok := r.tally(b, at, column)
		if !ok {
			continue
		}
		figures++
		switch {
		case math.Abs(total-rest.sum) <= rest.slack:
			sums++
		case rest.least <= total && total <= rest.most:
			averages++
		case total > rest.most:
			largest++
		}
	}
	// With few rows, one column may add up by chance.
	const enoughRows = 4
	rows := b.Len() - 1
	switch {
	case sums > 0 && sums == figures && rows > 1, sums > 0 && sums+averages == figures && rows >= enoughRows:
		return isTotal
	case sums > 0 && (sums+averages == figures || rows >= enoughRows):
		return mayBeTotal
	case figures > 0 && largest == figures && rows > 1: // it may count rows that are not listed
		return mayBeTotal
	}
	return isData
}

// tallied sums up a column. Its slack is how far rounding may have moved the sum from the total.
type tallied struct{ sum, least, most, slack float64 }

// tally returns a row's figure in a column, and what the other rows come to.
func (r *Reader) tally(b *Block, at, column int) (total float64, rest tallied, ok bool) {
	decimal := cmp.Or(r.Decimal(column), Point)
	rest = tallied{least: math.Inf(1), most: math.Inf(-1)}
	places := 0
	for row := range b.Len() {
		text, _ := cutPercent(b.Text(row, column))
		plain, _ := decimal.respell(text)
		x, isNumber := Point.parseDigits([]byte(plain))
		if !isNumber && row == at {
			return 0, rest, false
		} else if !isNumber {
			continue
		}
		_, fraction, _ := strings.Cut(plain, ".")
		if places = max(places, len(fraction)); row == at {
			total = x
		} else {
			rest.sum, rest.least, rest.most = rest.sum+x, min(rest.least, x), max(rest.most, x)
		}
	}
	const widest, noise = 0.02, 1e-9
	rest.slack = min(float64(b.Len())*math.Pow10(-places)/2, widest*math.Abs(total)) + noise*math.Abs(total)
	return total, rest, rest.least <= rest.most
}
