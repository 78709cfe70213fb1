// Package explain words the parts of an explanation: variables by their names in
// the source, lists, counts and optional sentences.
//
// The arguments of an explanation are formatted only if steps are recorded, so
// the types here put off their work until they are printed.
package explain

import (
	"fmt"
	"strings"
)

// Lazy is text that is worked out when it is printed.
type Lazy func() string

func (l Lazy) String() string { return l() }

// SentenceIf returns a space and the sentence if cond holds, and otherwise nothing.
func SentenceIf(cond bool, sentence string) Lazy {
	return func() string {
		if cond {
			return " " + sentence
		}
		return ""
	}
}

// Counted returns "1 block" or "3 blocks".
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Listed returns "a", "a and b" or "a, b and c", cut short if it is long.
func Listed(words []string) string {
	const most = 6
	if len(words) > most {
		words = append(words[:most-1:most-1], fmt.Sprintf("%d more", len(words)-most+1))
	}
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " and " + words[len(words)-1]
}
