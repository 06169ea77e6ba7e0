// Package expression is the language inside {{ }}: expr-lang, made strict.
// An unknown name or member is an error, and so is a comparison with a missing value.
package expression

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/expr-lang/expr"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/vm"

	"github.com/reprint-reports/reprint/internal/base/diag"
	"github.com/reprint-reports/reprint/internal/base/value"
)

// mostLength bounds an expression's source; the budget bounds its work.
const mostLength = 10_000

// Program is a compiled expression, safe for concurrent use.
type Program struct {
	// References lists the names that it reads, each alone and with the member
	// that it takes by name: "fit" and "fit.r2".
	References []string

	names   []string
	program *vm.Program
}

// compiled maps each source to a func() (*Program, error). Pages, both sides of a diff and a preview's rebuilds repeat them.
var compiled sync.Map

// Compile parses an expression.
func Compile(source string) (*Program, error) {
	once, known := compiled.Load(source)
	if !known {
		source := strings.Clone(source) // which may be a piece of a large page
		once, _ = compiled.LoadOrStore(source, sync.OnceValues(func() (*Program, error) { return compile(source) }))
	}
	return once.(func() (*Program, error))()
}

func compile(source string) (*Program, error) {
	if strings.TrimSpace(source) == "" {
		return nil, errors.New("the expression is empty")
	}
	if len(source) > mostLength {
		return nil, fmt.Errorf("the expression is longer than %d characters", mostLength)
	}
	survey := newSurvey()
	program, err := expr.Compile(source, append(slices.Clone(language()), expr.Patch(survey), expr.Patch(guard{survey}))...)
	if survey.err != nil {
		return nil, survey.err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %q: %w", strings.TrimSpace(source), plain(err))
	}
	return &Program{References: survey.references(), names: survey.names(), program: program}, nil
}

// Eval computes the value, with names taken from scope.
func (p *Program) Eval(scope value.Object) (value.Any, error) {
	variables := map[string]value.Any{budgetName: &budget{patterns: map[string]pattern{}}}
	for _, name := range p.names {
		v, known, err := scope.Member(name)
		if err != nil {
			return nil, err
		}
		if !known {
			return nil, unknownName(name, scope.Names())
		}
		variables[name] = v
	}
	machine := vm.VM{MemoryBudget: uint(mostVisits)} // its own would refuse to map a million rows
	v, err := machine.Run(p.program, variables)
	return v, plain(err)
}

// Vet reports a name that Eval would not find in a scope with the given names.
func (p *Program) Vet(known []string) error {
	for _, name := range p.names {
		if !slices.Contains(known, name) {
			return unknownName(name, known)
		}
	}
	return nil
}

func unknownName(name string, known []string) error {
	return fmt.Errorf("unknown name %q%s", name, diag.Suggest(name, known))
}

// plain drops expr's own position and excerpt, since the caller knows the author's line.
func plain(err error) error {
	located, ok := errors.AsType[*file.Error](err)
	switch {
	case !ok:
		return err
	case located.Message == "memory budget exceeded": // expr has no value for this; a test holds it to the wording
		return errTooMuchMade()
	case located.Prev != nil:
		return located.Prev
	}
	return errors.New(located.Message)
}

func errTooMuchMade() error {
	return fmt.Errorf("the expression makes more than %d items or bytes of text; compute it in a step", mostVisits)
}

var keywords = []string{
	"and", "or", "not", "in", "matches", "contains", "startsWith", "endsWith", "let", "if", "else", "true", "false", "nil",
}

// Reserved reports whether name is a keyword or a function, and so can name nothing else.
func Reserved(name string) bool {
	return slices.Contains(keywords, name) || slices.Contains(FunctionNames(), name)
}
