// Package dotenv gives steps the variables of a project's .env file.
// They never enter reprint's own environment, as a stranger's change may bring such a file.
package dotenv

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/reprint-reports/reprint/internal/project"
)

// FileName is the file at the project's top.
const FileName = ".env"

// Environment is the variables of this process, and of a file where the process has none of that name.
type Environment struct {
	File map[string]string
	// Notes say which lines were passed over. They quote none.
	Notes []string
}

// Load reads a file of variables, if there is one. A folder of that name is most likely a virtual environment.
func Load(fsys fs.FS, name string) Environment {
	info, err := fs.Stat(fsys, name)
	if errors.Is(err, fs.ErrNotExist) || err == nil && !info.Mode().IsRegular() {
		return Environment{}
	}
	var text string
	data, err := fs.ReadFile(fsys, name)
	if err == nil {
		text, err = project.DecodeText(name, data)
	}
	if err != nil {
		return Environment{Notes: []string{fmt.Sprintf("it is not loaded: %v", err)}}
	}
	return Parse(text)
}

// Lookup is os.LookupEnv as a step would see it.
func (e Environment) Lookup(name string) (string, bool) {
	if value, isSet := os.LookupEnv(name); isSet {
		return value, true
	}
	value, isSet := e.File[name]
	return value, isSet
}

// Get is "" for a variable that is not set.
func (e Environment) Get(name string) string {
	value, _ := e.Lookup(name)
	return value
}

// Names returns those that the file sets, in order.
func (e Environment) Names() []string { return slices.Sorted(maps.Keys(e.File)) }

// Written returns all that the file sets, as NAME=value.
func (e Environment) Written() (variables []string) {
	for _, name := range e.Names() {
		variables = append(variables, name+"="+e.File[name])
	}
	return variables
}

// Added returns the file's variables as a step gets them.
func (e Environment) Added() (variables []string) {
	for _, name := range e.Names() {
		variables = append(variables, name+"="+e.Get(name))
	}
	return variables
}
