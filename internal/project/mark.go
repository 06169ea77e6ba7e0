package project

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/reprint-reports/reprint/internal/base/expression"
)

// Mark is a pass mark: a test of the results that the author commits to.
type Mark struct {
	Declared
	About string `yaml:"about"`
	Test  string `yaml:"test"`

	compiled sync.Once
	reads    []string
	fault    error
}

// Reads returns the names of the steps and data that the test reads.
func (m *Mark) Reads() []string {
	m.compiled.Do(m.compile)
	return m.reads
}

// Fault says why the test is no test, if it is none.
func (m *Mark) Fault() error {
	m.compiled.Do(m.compile)
	return m.fault
}

func (m *Mark) compile() {
	program, err := expression.Compile(m.Test)
	switch {
	case err != nil:
		m.fault = fmt.Errorf("test of mark %s: %w", m.Name, err)
	case slices.Contains(program.References, MarksName):
		m.fault = fmt.Errorf("mark %s reads another mark, but a test may read only results, data and parameters", m.Name)
	default:
		m.reads = slices.DeleteFunc(slices.Clone(program.References), func(name string) bool {
			return strings.Contains(name, ".") || name == ParamsName || name == HistoryName
		})
	}
}
