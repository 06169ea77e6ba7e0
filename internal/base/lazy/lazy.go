// Package lazy puts off work that most commands never need, and that would else slow the start of each.
package lazy

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first used.
// Inlined, it would put four more functions into the binary for each pattern.
//
//go:noinline
func Pattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
