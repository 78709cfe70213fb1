package damage

import (
	"math/rand/v2"
	"regexp"
	"strings"
)

// token matches a token of MLIR or LLVM IR. Each group is a class of them.
var token = regexp.MustCompile(
	`("[^"\n]*")|(![\w.]+)|(%[\w.]+)|([@#^][\w.$]+)|(-?\d[\w.]*)|([A-Za-z_][\w.]*:)|([A-Za-z_][\w.]*)`)

// oddities holds, for some classes of token, ones that a text is unlikely to have.
var oddities = map[int][]string{
	1: {`""`, `"x"`},
	5: {"0", "1", "3", "-1", "65536", "4294967296"},
	7: {"i1", "i128", "half", "label", "token", "void", "metadata", "null", "returned", "undef", "true"},
}

// Token returns MLIR or LLVM IR with one token deleted, or changed into another
// of its class from the same text. It knows no grammar, so it reaches what
// [Apply] does not: attributes, flags and the fields of debug nodes.
func Token(random *rand.Rand, text string) string {
	lines := strings.SplitAfter(text, "\n")
	for range 1000 {
		at := random.IntN(len(lines))
		start, end, class := pickToken(random, lines[at])
		if class == 0 {
			continue
		}
		other := ""
		if list := oddities[class]; list != nil && random.IntN(4) == 0 {
			other = list[random.IntN(len(list))]
		} else if random.IntN(8) > 0 {
			other = tokenOf(random, lines, class)
		}
		if other != lines[at][start:end] {
			lines[at] = lines[at][:start] + other + lines[at][end:]
			break
		}
	}
	return strings.Join(lines, "")
}

// pickToken returns where a token of a line is, and its class, which is 0 if there is none.
func pickToken(random *rand.Rand, line string) (start, end, class int) {
	all := token.FindAllStringSubmatchIndex(line, -1)
	if len(all) == 0 || strings.HasPrefix(line, ";") {
		return 0, 0, 0
	}
	match := all[random.IntN(len(all))]
	for class = 1; match[2*class] < 0; {
		class++
	}
	return match[0], match[1], class
}

// tokenOf returns some token of a class, or "" if it finds none.
func tokenOf(random *rand.Rand, lines []string, class int) string {
	for range 200 {
		line := lines[random.IntN(len(lines))]
		if start, end, got := pickToken(random, line); got == class {
			return line[start:end]
		}
	}
	return ""
}
