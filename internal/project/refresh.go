package project

import (
	"fmt"
	"regexp"
	"strconv"
	"time"
)

// Refresh says when a step whose recipe has not changed looks at its sources again. The zero value says only on request.
type Refresh struct {
	Written string
	Every   time.Duration // 0 for every build
}

// RefreshAlways is the Refresh of a step that runs in every build.
const RefreshAlways = "always"

var (
	refreshPattern = regexp.MustCompile(`^(\d{1,4}(?:\.\d+)?) ?([smhdw])$`)
	refreshUnits   = map[string]time.Duration{
		"s": time.Second, "m": time.Minute, "h": time.Hour, "d": 24 * time.Hour, "w": 7 * 24 * time.Hour,
	}
)

// UnmarshalText reads "always", or a time such as "12h".
func (r *Refresh) UnmarshalText(text []byte) error {
	r.Written = string(text)
	if r.Written == RefreshAlways {
		return nil
	}
	match := refreshPattern.FindStringSubmatch(r.Written)
	if match == nil {
		return fmt.Errorf("refresh: expected always, or a time such as 30m, 12h, 1d or 1w, not %q", text)
	}
	amount, err := strconv.ParseFloat(match[1], 64)
	r.Every = time.Duration(amount * float64(refreshUnits[match[2]]))
	return err
}

// IsSet reports whether the author gave one.
func (r Refresh) IsSet() bool { return r.Written != "" }
