// Package lazy puts off compiling the program's own regular expressions. A short scan needs few of them, and
// compiling all took a tenth of its time.
package lazy

import (
	"regexp"
	"sync"
	"testing"
)

// Regexp returns a function that compiles a pattern when first called. Tests compile it at once, so that
// they find a mistake in one that they do not use.
func Regexp(pattern string) func() *regexp.Regexp {
	compiled := sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
	if testing.Testing() {
		compiled()
	}
	return compiled
}
