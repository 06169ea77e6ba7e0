package document

import (
	"math"
	"strconv"
	"strings"
)

// Length is a size that an author asked for. The zero Length leaves the size open.
type Length struct {
	Percent int // of the text's width
	Pixels  int // as in CSS, at 96 to the inch
}

func (l Length) String() string {
	if l.Percent > 0 {
		return strconv.Itoa(l.Percent) + "%"
	}
	return strconv.Itoa(l.Pixels) + "px"
}

var pixelsPerUnit = map[string]float64{
	"": 1, "px": 1, "in": 96, "inch": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96.0 / 72, "pc": 16, "em": 16, "rem": 16, "ex": 8,
	"ch": 8, "bp": 96.0 / 72, "q": 96 / 101.6,
}

var percentPerUnit = map[string]float64{"%": 1, "vw": 1, `\textwidth`: 100, `\linewidth`: 100, `\columnwidth`: 100, `\hsize`: 100}

// ParseLength reads a size such as 50%, 300, 4.5in or 0.8\textwidth.
func ParseLength(text string) (Length, bool) {
	const longest = 20_000 // pixels
	unit := strings.TrimLeft(text, "0123456789. ")
	amount := strings.TrimSpace(text[:len(text)-len(unit)])
	if amount == "" && strings.HasPrefix(unit, `\`) {
		amount = "1"
	}
	size, err := strconv.ParseFloat(amount, 64)
	unit = strings.ToLower(strings.ReplaceAll(strings.TrimRight(unit, "; "), `\\`, `\`))
	length := Length{
		Percent: int(math.Round(min(size*percentPerUnit[unit], 100))),
		Pixels:  int(math.Round(min(size*pixelsPerUnit[unit], longest))),
	}
	return length, err == nil && length != Length{}
}
