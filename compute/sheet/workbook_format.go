package sheet

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// cellFormat is what a workbook's style says of a number.
type cellFormat struct {
	day, clock bool
	elapsed    bool // as in [h]:mm, which counts past 24 hours
	hasUnit    bool // it is a percentage or a sum of money
	digits     int  // of a format such as 000, which shows an identifier
	bold       bool
}

var (
	// literals matches what a number format shows as it stands, and its colours and locales.
	literals    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`) })
	elapsedTime = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\[(h+|m+|s+)\]`) })
)

func (w *workbook) format(place string) (cellFormat, error) {
	id, err := w.GetCellStyle(w.sheet, place)
	if format, known := w.formats[id]; known || err != nil || id == 0 {
		return format, err
	}
	style, err := w.GetStyle(id)
	if err != nil {
		return cellFormat{}, err
	}
	format := builtInFormat(style.NumFmt)
	if style.CustomNumFmt != nil {
		format = customFormat(*style.CustomNumFmt)
	}
	format.bold = style.Font != nil && style.Font.Bold
	w.formats[id] = format
	return format, nil
}

// builtInFormat goes by the numbers that ECMA-376 gives the formats. Those for money leave the currency to the reader's machine.
func builtInFormat(id int) cellFormat {
	within := func(spans ...[2]int) bool {
		return slices.ContainsFunc(spans, func(span [2]int) bool { return span[0] <= id && id <= span[1] })
	}
	return cellFormat{
		day:     within([2]int{14, 17}, [2]int{22, 22}, [2]int{27, 36}, [2]int{50, 58}),
		clock:   within([2]int{18, 22}, [2]int{45, 47}),
		elapsed: id == 46,
		hasUnit: id == 9 || id == 10 || id >= firstCustomFormat,
	}
}

// firstCustomFormat is also where the library starts to number the currencies that it knows.
const firstCustomFormat = 164

func customFormat(code string) cellFormat {
	symbols := strings.ToLower(literals().ReplaceAllString(code, ""))
	format := cellFormat{clock: strings.ContainsAny(symbols, "hs"), elapsed: elapsedTime().MatchString(code)}
	format.day = strings.ContainsAny(symbols, "yd") || strings.Contains(symbols, "m") && !format.clock
	// A percent sign in quotes is only a label, and does not make the number a share.
	format.hasUnit = strings.Contains(symbols, "%") || strings.ContainsFunc(code, isCurrency)
	if strings.Trim(code, "0") == "" {
		format.digits = len(code)
	}
	return format
}
