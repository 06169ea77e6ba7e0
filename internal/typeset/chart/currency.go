package chart

import (
	"strings"
	"unicode"

	"github.com/reprint-reports/reprint/compute/table"
)

// currency is the sign of a scale of money, on the side where its cells have it. assets/chart-kit.js reads it too.
type currency struct {
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
}

// writtenCurrency returns the currency of columns that are all written in the same one.
func writtenCurrency(columns ...table.Column) (shared currency) {
	for _, column := range columns {
		isMoney := false
		for _, cell := range column.Spellings {
			own := currencyOf(cell)
			switch {
			case own == currency{}:
				continue
			case shared == currency{}:
				shared = own
			case own.sign() != shared.sign():
				return currency{}
			}
			isMoney = true
		}
		if !isMoney {
			return currency{}
		}
	}
	return shared
}

func currencyOf(cell string) currency {
	for at, r := range cell {
		switch {
		case !unicode.Is(unicode.Sc, r):
		case strings.ContainsAny(cell[:at], "0123456789"):
			return currency{After: " " + string(r)}
		default:
			return currency{Before: string(r)}
		}
	}
	return currency{}
}

func (c currency) sign() string { return c.Before + strings.TrimSpace(c.After) }

func (c currency) mark(number string) string {
	digits := strings.TrimLeft(number, "-+")
	return strings.TrimSuffix(number, digits) + c.Before + digits + c.After
}

// adoptSpelling shows percentages and money as the columns have them, where the author's format leaves room.
func (s *scale) adoptSpelling(columns ...table.Column) {
	if s.format.Name == "" {
		s.format = writtenFormat(columns...)
	}
	if s.format.Name != "percent" && s.format.Name != "pvalue" {
		s.currency = writtenCurrency(columns...)
	}
}
