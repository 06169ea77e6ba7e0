// Package value holds what results, data files and parameters are made of.
// Their shape is the author's, so this is the one place where values have no static type.
package value

import (
	"fmt"
	"math"

	"github.com/reprint-reports/reprint/compute/table"
	"github.com/reprint-reports/reprint/internal/base/format"
)

// Any is nil (missing), a bool, an int, a float64, a Spelled, a string, a List, an Object, a *table.Table or a File.
type Any = any

// List is a list of values.
type List = []Any

// Object is a value with named members.
type Object interface {
	Names() []string
	// Member returns the named member, or false if there is none.
	Member(name string) (Any, bool, error)
}

// Record is an Object that keeps its members in the order in which they were set.
type Record struct {
	names   []string
	members map[string]Any
}

// Set adds or replaces a member, and returns the record.
func (r *Record) Set(name string, member Any) *Record {
	if r.members == nil {
		r.members = map[string]Any{}
	}
	if _, replaced := r.members[name]; !replaced {
		r.names = append(r.names, name)
	}
	r.members[name] = member
	return r
}

// Names implements Object.
func (r *Record) Names() []string { return r.names }

// Member implements Object.
func (r *Record) Member(name string) (Any, bool, error) {
	member, ok := r.members[name]
	return member, ok, nil
}

// File is a file that a step wrote.
type File struct {
	Step, Name string
	Read       func() ([]byte, error)
	// Stored is its hash if it lies in a store, where it cannot be edited and is dear to read.
	Stored string
}

// IsMissing reports whether v is nil or NaN.
func IsMissing(v Any) bool {
	x, ok := v.(float64)
	return v == nil || ok && math.IsNaN(x)
}

// Number returns v as a float64, which is NaN when v is missing.
func Number(v Any) (float64, error) {
	switch v := v.(type) {
	case nil:
		return math.NaN(), nil
	case int:
		return float64(v), nil
	case float64:
		return v, nil
	case Spelled:
		return v.Number, nil
	}
	return 0, fmt.Errorf("expected a number, not %s", Describe(v))
}

// Text returns v as prose shows it.
func Text(v Any) (string, error) {
	switch v := v.(type) {
	case nil:
		return format.Missing, nil
	case string:
		return v, nil
	case bool, int:
		return fmt.Sprint(v), nil
	case float64:
		return format.Number(v), nil
	case Spelled:
		return v.Text, nil
	}
	return "", fmt.Errorf("expected a number or text, not %s", Describe(v))
}

// Describe names the kind of v for a message.
func Describe(v Any) string {
	if IsMissing(v) {
		return "a missing value"
	}
	switch v := v.(type) {
	case bool:
		return fmt.Sprint(v)
	case int, float64, Spelled:
		return "a number"
	case string:
		return fmt.Sprintf("the text %.40q", v)
	case *table.Table:
		return "a table"
	case File:
		return "a file"
	case Object:
		return "a group of values"
	}
	return "a list"
}
