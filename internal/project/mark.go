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
	// Measures spell a test out in numbers, where a step has decided it. They must all hold just when it passes.
	Measures []*Measure `yaml:"measures,named"`

	compiled sync.Once
	reads    []string
	fault    error
}

// Measure is a comparison that a mark shows, under a name for readers.
type Measure struct {
	Declared
	Test string `yaml:"test,shorthand"`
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
	references, err := m.references("test", m.Test)
	m.reads = slices.DeleteFunc(slices.Clone(references), func(name string) bool {
		return strings.Contains(name, ".") || name == ParamsName || name == HistoryName
	})
	for _, measure := range m.Measures {
		if err == nil {
			_, err = m.references(fmt.Sprintf("measure %q", measure.Name), measure.Test)
		}
	}
	m.fault = err
}

func (m *Mark) references(part, source string) ([]string, error) {
	program, err := expression.Compile(source)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s of mark %s: %w", part, m.Name, err)
	case slices.Contains(program.References, MarksName):
		return nil, fmt.Errorf("mark %s reads another mark, but a test may read only results, data and parameters", m.Name)
	}
	return program.References, nil
}
