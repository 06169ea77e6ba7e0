package expression

import (
	"fmt"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// budget counts the work of one evaluation.
type budget struct {
	visited int // items for which a predicate was computed
	listed  int // items of the lists that were made or handed to a function, which cost far less
	held    int // items within the lists and groups that were put into others
	joined  int // bytes by which + has made texts longer

	patterns map[string]pattern
}

const (
	budgetName     = "$budget"
	listedPerVisit = 10
	heldPerVisit   = 3
	bytesPerItem   = 16 // of text
)

var mostVisits = 10_000_000

// spend counts one visit.
func spend(arguments ...value.Any) (value.Any, error) {
	budget := arguments[2].(*budget)
	if budget.visited++; budget.visited > mostVisits {
		return nil, fmt.Errorf("the expression visits more than %d items; compute it in a step", mostVisits)
	}
	return arguments[0], nil
}

// charged counts a list or a text, so that going through a whole column for each of its rows comes to an end.
func charged(v, account value.Any) (value.Any, error) {
	switch whole := v.(type) {
	case value.List:
		return v, account.(*budget).list(len(whole))
	case string:
		return v, account.(*budget).list(len(whole) / bytesPerItem)
	}
	return v, nil
}

func (b *budget) list(items int) error {
	if b.listed += items; b.listed > listedPerVisit*mostVisits {
		return fmt.Errorf("the expression goes through more than %d items of lists; compute what repeats once, as in let m = mean(t.x); filter(t, .x > m)", listedPerVisit*mostVisits)
	}
	return nil
}

// hold counts a value that goes into a list or a group, with all that is in it. A list
// may hold another twice at no cost, and forty such lists would take years to go through.
func hold(arguments ...value.Any) (value.Any, error) {
	if !arguments[2].(*budget).hold(arguments[0]) {
		return nil, fmt.Errorf("the expression gathers more than %d items; compute it in a step", heldPerVisit*mostVisits)
	}
	return arguments[0], nil
}

func (b *budget) hold(v value.Any) (affordable bool) {
	switch v := v.(type) {
	case string:
		b.held += len(v) / bytesPerItem
	case *table.Table:
		b.held += v.Len()
	case *value.Record:
		for _, name := range v.Names() {
			member, _, _ := v.Member(name)
			if b.held++; !b.hold(member) {
				return false
			}
		}
	default:
		items, _ := value.Items(v)
		for _, item := range items {
			if b.held++; !b.hold(item) {
				return false
			}
		}
	}
	return b.held <= heldPerVisit*mostVisits
}
