// Package glossary explains the words that the explorer shows: OpenMP's constructs and
// clauses, LLVM's terms and ours, from the tables here, and the runtime's functions, from
// package omprt. docs/glossary.md is made from the same tables.
package glossary

//go:generate go test -run TestTheManualsPage -update

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/ompscope/ompscope/omprt"
)

// Kind is a part of the glossary.
type Kind string

// The kinds.
const (
	Construct Kind = "construct"
	Clause    Kind = "clause"
	General   Kind = "term"
	Runtime   Kind = "runtime call"
)

// Term is an entry of the glossary.
type Term struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// Means is plain text, with code in backquotes.
	Means string `json:"means"`
}

// row is a term, and the other words that lead to it, with commas between them.
type row struct{ name, also, means string }

// index holds the terms of the tables in order, and by each word that leads to one.
var index = sync.OnceValues(func() (all []Term, byWord map[string]Term) {
	byWord = map[string]Term{}
	for _, table := range []struct {
		kind Kind
		rows []row
	}{{General, terms}, {Construct, constructs}, {Clause, clauses}} {
		for _, r := range table.rows {
			term := Term{r.name, table.kind, r.means}
			all = append(all, term)
			for word := range strings.SplitSeq(strings.ToLower(r.name+", "+r.also), ", ") {
				byWord[word] = term
			}
		}
	}
	delete(byWord, "")
	return all, byWord
})

// All returns every term but the runtime's functions, by kind and then by name.
func All() []Term {
	all, _ := index()
	return slices.Clone(all)
}

// Function returns the entry of a runtime function, if it is one.
func Function(name string) (Term, bool) {
	info := omprt.Lookup(omprt.Func(name))
	if info == nil {
		return Term{}, false
	}
	return Term{name, Runtime, info.Summary}, true
}

var words = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[%@!#]?[\w.]*\w`) })

// everyday holds the words that are OpenMP's only in a directive or an op.
var everyday = []string{"if", "do", "to", "from", "in", "out", "loop", "order", "default", "final", "always",
	"present", "section", "alloc", "delete", "release", "close", "update", "static", "dynamic"}

// In returns the terms in a sentence, or in a line of Fortran, MLIR or LLVM IR. They are in the
// order of the text, but that the runtime's functions come first.
func In(text string) []Term {
	const mostWords = 200
	isOpenMP := strings.HasPrefix(strings.ToLower(strings.TrimSpace(text)), "!$omp") ||
		strings.Contains(" "+text, " omp.")
	var calls, others []Term
	for list := words().FindAllString(text, mostWords); len(list) > 0; {
		term, used := longest(list)
		if call, ok := Function(strings.TrimPrefix(list[0], "@")); ok && !slices.Contains(calls, call) {
			calls = append(calls, call)
		}
		common := used == 1 && slices.Contains(everyday, strings.ToLower(list[0]))
		if used > 0 && (isOpenMP || !common) && !slices.Contains(others, term) {
			others = append(others, term)
		}
		list = list[max(used, 1):]
	}
	return append(calls, others...)
}

// longest returns the term that the most words at the start of a list spell, and how many those are.
func longest(list []string) (Term, int) {
	_, byWord := index()
	for n := min(len(list), 3); n > 0; n-- {
		phrase := strings.ToLower(strings.Join(list[:n], " "))
		if strings.HasPrefix(phrase, "@"+omprt.KernelPrefix) && n == 1 {
			phrase = "kernel"
		}
		phrase = strings.TrimRight(strings.TrimPrefix(strings.TrimPrefix(phrase, "omp."), "llvm."), ".0123456789")
		for _, form := range []string{phrase, strings.TrimSuffix(phrase, "s"), strings.ReplaceAll(phrase, "_", " ")} {
			if term, ok := byWord[form]; ok {
				return term, n
			}
		}
	}
	return Term{}, 0
}
