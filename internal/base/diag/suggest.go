package diag

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// mostListed is how many choices are worth reading through.
const mostListed = 12

// Suggest returns the end of a message about an unknown name: `; did you mean "x"?`
// if one of the known names is close, else the choices if they are few, else "".
func Suggest(name string, known []string) string {
	known = slices.Sorted(slices.Values(known))
	best, limit := "", max(2, len(name)/3)+1
	for _, candidate := range known {
		distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate))
		// Of two that are as close, the longer is likelier: letters get left out.
		if distance < len(name) && (distance < limit || distance == limit && best != "" && len(candidate) > len(best)) {
			best, limit = candidate, distance
		}
	}
	switch {
	case best != "":
		return fmt.Sprintf("; did you mean %q?", best)
	case len(known) > 0 && len(known) <= mostListed:
		return "; the choices are " + strings.Join(known, ", ")
	}
	return ""
}
