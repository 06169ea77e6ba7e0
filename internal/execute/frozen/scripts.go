package frozen

import (
	"path"
	"slices"
	"strings"
)

var scriptEndings = strings.Fields(`py pyx r jl sh bash zsh js mjs cjs ts sql stan do ado sas m rb pl lua awk go rs c h cc cpp hpp cu f f90 java scala mk`)

// IsScript tells code from data among a step's inputs.
func IsScript(name string) bool {
	return slices.Contains(scriptEndings, strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")))
}
