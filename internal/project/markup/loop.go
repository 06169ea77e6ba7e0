package markup

import (
	"errors"
	"fmt"
	"strings"

	"github.com/reprint-reports/reprint/internal/base/expression"
	"github.com/reprint-reports/reprint/internal/base/lazy"
)

// Loop is what follows "::: for", as in "row in fit by row.region".
type Loop struct {
	Name  string
	Items string // an expression
	By    string // an expression that tells the rows apart, or ""
}

var loopForm = lazy.Pattern(`^([A-Za-z_]\w*)\s+in\s+(\S.*)$`)

// Loop reads the argument of a for.
func (d *Directive) Loop() (Loop, error) {
	match := loopForm().FindStringSubmatch(d.Argument)
	if match == nil {
		return Loop{}, errors.New(`::: for needs a name and a table or list, as in "::: for row in fit"`)
	}
	loop := Loop{Name: match[1], Items: match[2]}
	if expression.Reserved(loop.Name) {
		return Loop{}, fmt.Errorf("%q cannot be a name, because it has a meaning in expressions", loop.Name)
	}
	items, by, hasBy := strings.Cut(loop.Items, " by ")
	for ; hasBy; items, by, hasBy = cutLater(items, by) {
		if _, err := expression.Compile(items); err == nil { // else the word stands in a text
			return Loop{loop.Name, strings.TrimSpace(items), strings.TrimSpace(by)}, nil
		}
	}
	return loop, nil
}

func cutLater(before, after string) (items, by string, found bool) {
	items, by, found = strings.Cut(after, " by ")
	return before + " by " + items, by, found
}

// Size returns how many bytes of its file the passage takes.
func (d *Directive) Size() int { return d.end - d.Pos() }
