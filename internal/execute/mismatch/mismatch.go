// Package mismatch finds what differs between two results of a step, beyond its tolerance.
package mismatch

import (
	"bytes"
	"fmt"
	"iter"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/value"
	"github.com/reprint-reports/reprint/internal/execute/frozen"
)

// Close reports whether two numbers agree within a relative tolerance. Missing agrees with missing.
func Close(a, b, tolerance float64) bool {
	if a == b || math.IsNaN(a) && math.IsNaN(b) {
		return true
	}
	gap := math.Abs(a - b)
	return !math.IsInf(gap, 0) && gap <= tolerance*max(math.Abs(a), math.Abs(b))
}

// Absent stands for a member, item or row that one side lacks.
type Absent struct{}

// Difference is one value that moved.
type Difference struct {
	Name     string // as an expression would cite it
	Old, New value.Any
	Where    string // for two files, what InFiles says
}

func (d Difference) String() string {
	_, wasFile := d.Old.(value.File)
	if _, isFile := d.New.(value.File); wasFile && isFile {
		return strings.TrimSpace(d.Name + " differs " + d.Where)
	}
	return fmt.Sprintf("%s was %s, now %s", d.Name, Spell(d.Old), Spell(d.New))
}

// Spell returns one side of a Difference for people.
func Spell(v value.Any) string {
	switch v := v.(type) {
	case Absent:
		return "absent"
	case float64:
		if math.IsNaN(v) {
			break
		}
		return table.FormatNumber(v) // in full, as the difference may lie in the last digits
	case int:
		return fmt.Sprint(v)
	case value.Spelled:
		return v.Text
	case string:
		return fmt.Sprintf("%.60q", v)
	}
	return value.Describe(v)
}

// Values yields the differences between two values, place by place. What cannot be read counts as one.
func Values(name string, old, now value.Any, tolerance float64) iter.Seq[Difference] {
	return func(yield func(Difference) bool) { walker{tolerance: tolerance, yield: yield}.values(name, old, now) }
}

// Items is Values with no tolerance, and goes on to the items of lists whose lengths differ.
func Items(name string, old, now value.Any) iter.Seq[Difference] {
	return func(yield func(Difference) bool) { walker{everyItem: true, yield: yield}.values(name, old, now) }
}

// walker's methods return false once the caller has had enough.
type walker struct {
	tolerance float64
	everyItem bool
	yield     func(Difference) bool
}

func (w walker) differ(name string, old, now value.Any) bool {
	return w.yield(Difference{Name: name, Old: old, New: now})
}

func (w walker) values(name string, old, now value.Any) bool {
	switch old := old.(type) {
	case *table.Table:
		if now, ok := now.(*table.Table); ok {
			return w.tables(name, old, now)
		}
	case value.Object:
		if now, ok := now.(value.Object); ok {
			return w.objects(name, old, now)
		}
	case value.List:
		if now, ok := now.(value.List); ok {
			return w.lists(name, old, now)
		}
	case value.File:
		if now, ok := now.(value.File); ok {
			return w.files(name, old, now)
		}
	case string, bool:
		if old == now {
			return true
		}
	default:
		a, oldErr := value.Number(old)
		b, nowErr := value.Number(now)
		if oldErr == nil && nowErr == nil && Close(a, b, w.tolerance) {
			return true
		}
	}
	return w.differ(name, old, now)
}

// MemberOf returns a member, or Absent.
func MemberOf(object value.Object, name string) value.Any {
	if member, ok, err := object.Member(name); ok && err == nil {
		return member
	}
	return Absent{}
}

// Union returns the names in either list, in order.
func Union(a, b []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// Member returns how an expression cites a member.
func Member(owner, name string) string {
	if strings.ContainsAny(name, " ./-") {
		return fmt.Sprintf("%s[%q]", owner, name)
	}
	return owner + "." + name
}

func (w walker) objects(name string, old, now value.Object) bool {
	for _, key := range Union(old.Names(), now.Names()) {
		if !w.values(Member(name, key), MemberOf(old, key), MemberOf(now, key)) {
			return false
		}
	}
	return true
}

func (w walker) lists(name string, old, now value.List) bool {
	if len(old) != len(now) {
		if goesOn := w.differ("len("+name+")", len(old), len(now)); !goesOn || !w.everyItem {
			return goesOn
		}
	}
	item := func(list value.List, i int) value.Any {
		if i < len(list) {
			return list[i]
		}
		return Absent{}
	}
	for i := range max(len(old), len(now)) {
		if !w.values(fmt.Sprintf("%s[%d]", name, i), item(old, i), item(now, i)) {
			return false
		}
	}
	return true
}

func (w walker) tables(name string, old, now *table.Table) bool {
	if !slices.Equal(old.Names(), now.Names()) {
		return w.differ("the header of "+name, strings.Join(old.Names(), ","), strings.Join(now.Names(), ","))
	}
	if old.Len() != now.Len() {
		return w.differ("len("+name+")", old.Len(), now.Len())
	}
	for row := range old.Len() {
		for i, a := range old.Columns {
			if b := now.Columns[i]; !SameCell(a, row, b, row, w.tolerance) &&
				!w.differ(Member(fmt.Sprintf("%s[%d]", name, row), a.Name), value.Cell(a, row), value.Cell(b, row)) {
				return false
			}
		}
	}
	return true
}

// SameCell reports whether two cells agree.
func SameCell(a table.Column, rowA int, b table.Column, rowB int, tolerance float64) bool {
	if a.Kind == table.Number && b.Kind == table.Number {
		return Close(a.Numbers[rowA], b.Numbers[rowB], tolerance)
	}
	return a.Cell(rowA) == b.Cell(rowB)
}

// files compares CSV and JSON by their values, and anything else with InFiles.
func (w walker) files(name string, old, now value.File) bool {
	if frozen.HoldsResults(old.Name) {
		return true // compared under the names of its values
	}
	a, oldErr := old.Read()
	b, nowErr := now.Read()
	if oldErr != nil || nowErr != nil {
		return w.differ(name, old, now)
	}
	if bytes.Equal(a, b) {
		return true
	}
	if parse, ok := parsers[path.Ext(old.Name)]; ok {
		oldValue, oldErr := parse(a)
		nowValue, nowErr := parse(b)
		if oldErr == nil && nowErr == nil {
			return w.values(name, oldValue, nowValue)
		}
	}
	where := InFiles(a, b)
	return where == "" || w.yield(Difference{name, old, now, where})
}

var parsers = map[string]func([]byte) (value.Any, error){
	".json": value.FromJSON,
	".csv":  func(data []byte) (value.Any, error) { return table.ParseCSV(data) },
}
