package diag

import (
	"fmt"
	"slices"
	"strings"
)

// One line of a page that is read once for each row would else give a fault for each of thousands.
const (
	mostRowsNamed  = 3 // for one message
	mostRowsFaults = 5 // different messages at one place
)

// SetRow names the row for which the next faults arise, such as "region North". "" stands for none.
func (l *List) SetRow(row string) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.row = row
}

// Take adds the faults and notes of another list, which is no longer written to.
func (l *List) Take(other *List) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.faults, l.notes = append(l.faults, other.faults...), append(l.notes, other.notes...)
}

// foldRows gives each fault of rows once, with those rows in its message.
func foldRows(faults Faults) (folded Faults) {
	var distinct Faults
	rows, seen := map[Fault][]string{}, map[Fault]bool{}
	for _, fault := range faults {
		row, isRepeat := fault.row, seen[fault]
		seen[fault], fault.row = true, ""
		switch {
		case isRepeat:
		case row == "":
			folded = append(folded, fault)
		default:
			if rows[fault] == nil {
				distinct = append(distinct, fault)
			}
			rows[fault] = append(rows[fault], row)
		}
	}
	atPlace := map[Pos]int{}
	for _, fault := range distinct {
		if atPlace[fault.Pos]++; atPlace[fault.Pos] <= mostRowsFaults {
			fault.Message += "\nfor " + someRows(rows[fault])
			folded = append(folded, fault)
		}
	}
	for pos, n := range atPlace {
		if more := n - mostRowsFaults; more > 0 {
			folded = append(folded, Fault{Pos: pos, Message: fmt.Sprintf("there are more faults here, for other rows: %d", more)})
		}
	}
	return folded
}

func someRows(rows []string) string {
	named := slices.Clone(rows[:min(len(rows), mostRowsNamed)])
	if more := len(rows) - len(named); more > 0 {
		named = append(named, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(named, "; ")
}
