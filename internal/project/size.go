package project

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Size is an amount of memory in bytes.
type Size int64

var sizePattern = regexp.MustCompile(`^(?i)(\d+(?:\.\d+)?) ?([MGT])(?:i?B)?$`)

// UnmarshalText reads "500M" or "2GB". Units are powers of 1,024, as in Slurm.
func (s *Size) UnmarshalText(text []byte) error {
	match := sizePattern.FindStringSubmatch(string(text))
	if match == nil {
		return fmt.Errorf("expected a size such as 500MB or 2GB, not %q", text)
	}
	amount, err := strconv.ParseFloat(match[1], 64)
	bytes := math.Ldexp(amount, 20+10*strings.Index("MGT", strings.ToUpper(match[2])))
	*s = Size(min(bytes, 1<<62)) // more than any machine has, and no overflow
	return err
}
