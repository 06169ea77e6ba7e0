package shell

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var leadingNumber = regexp.MustCompile(`^[ \t]*(-?\d*\.?\d*)`)

func numberAtStart(line string) float64 {
	number, _ := strconv.ParseFloat(leadingNumber.FindStringSubmatch(line)[1], 64) // what is none counts as 0
	return number
}

// sortLines orders whole lines by their bytes, as sort does in a step's locale.
func sortLines(c *call) error {
	isNumeric, isReversed, isUnique := c.flag("n", "numeric-sort"), c.flag("r", "reverse"), c.flag("u", "unique")
	if c.parse(0, math.MaxInt) != nil || *isNumeric && *isUnique {
		return errors.ErrUnsupported
	}
	type keyed struct {
		number float64
		text   string
	}
	var lines []keyed
	err := c.eachLine(c.Args(), func(text string) error {
		line := keyed{text: withoutEnd(text)}
		if *isNumeric {
			line.number = numberAtStart(text)
		}
		lines = append(lines, line)
		return nil
	})
	if err != nil {
		return err
	}
	slices.SortFunc(lines, func(a, b keyed) int { return cmp.Or(cmp.Compare(a.number, b.number), strings.Compare(a.text, b.text)) })
	if *isUnique {
		lines = slices.Compact(lines)
	}
	if *isReversed {
		slices.Reverse(lines)
	}
	for _, line := range lines {
		err = c.println(line.text) // a failure lasts
	}
	return err
}
