// Package lazy hands out functions that stand for results which are not needed yet.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp returns a function that compiles a pattern when it is first called, and
// not as the program starts: start-up is half of a typical translation.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// Start starts work on another goroutine, and returns a function that waits for its
// result. A panic in the work comes back from that function.
func Start[T any](work func() T) func() T {
	result := sync.OnceValue(work)
	go func() {
		defer func() { _ = recover() }() // result keeps it, and raises it again
		result()
	}()
	return result
}
