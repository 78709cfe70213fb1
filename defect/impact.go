package defect

import "slices"

// Impact says what a fault costs the user of the compiler.
type Impact string

// The impacts.
const (
	// Result: the program may compute a wrong answer, crash or hang.
	Result Impact = "result"
	// Build: the compiler crashes or refuses, or its IR is invalid or does not link.
	Build Impact = "build"
	// Debug: only debug info, traces or tools are misled.
	Debug Impact = "debug"
	// Cost: only time or memory is wasted.
	Cost Impact = "cost"
)

// Impacts returns the impacts, the worst first.
func Impacts() []Impact { return []Impact{Result, Build, Cost, Debug} }

// Grave reports whether the user is left without a program that works.
func (i Impact) Grave() bool { return i == Result || i == Build }

// Worse reports whether i costs more than other. Any impact is worse than none.
func (i Impact) Worse(other Impact) bool {
	return i != "" && (other == "" || slices.Index(Impacts(), i) < slices.Index(Impacts(), other))
}
