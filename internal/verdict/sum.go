package verdict

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// Weight says what a fault means for the output that was judged.
type Weight int

// The weights, the heaviest first.
const (
	// Suffered: the output has the fault.
	Suffered Weight = iota
	// Risk: the output has the fault, which does harm only on a condition.
	Risk
	// Unjudged: the input could not be read, or flang refused it.
	Unjudged
	// Pending: the rest of the run repairs it.
	Pending
	// Avoided: LLVM 22's output has the fault, and this one does not.
	Avoided
	// Remark: it is not the translation's fault, and may be none at all.
	Remark
)

// Fault is all the findings that have one cause and cost the same.
type Fault struct {
	Weight Weight
	// Findings is not empty. The first one says the most.
	Findings []Finding
}

// Lead returns the finding that stands for the others.
func (f *Fault) Lead() *Finding { return &f.Findings[0] }

// Summary says what goes wrong, in a line.
func (f *Fault) Summary() string {
	lead := f.Lead()
	if d := lead.Defect.Info(); d.ID != "" && !lead.Impact.Worse(d.Impact) {
		return d.Phrase()
	}
	summary, _, _ := strings.Cut(lead.Message, "\n")
	return summary
}

// Places returns the different lines that have the fault, the lead's first.
func (f *Fault) Places() []source.Position {
	var places []source.Position
	seen := map[source.Position]bool{}
	for i := range f.Findings {
		line := f.Findings[i].Place
		line.Column = 0
		if !seen[line] {
			seen[line] = true
			places = append(places, line)
		}
	}
	return places
}

func weightOf(f *Finding) Weight {
	switch {
	case f.unread:
		return Unjudged
	case f.Pending:
		return Pending
	case f.Avoided:
		return Avoided
	case f.Condition != "":
		return Risk
	case f.Fails(), f.Rule == verify.KnownDefect:
		return Suffered
	}
	return Remark
}

// cause is what the findings of one fault share.
type cause struct {
	weight            Weight
	impact            defect.Impact
	defect            defect.ID
	rule              verify.Rule
	message           string
	condition, onlyIn string
}

func causeOf(f *Finding) cause {
	c := cause{weight: weightOf(f), impact: f.Impact, defect: f.Defect, condition: f.Condition, onlyIn: f.OnlyIn}
	if f.Defect == "" {
		c.rule = f.Rule
	}
	if c.rule == InputRule {
		c.message = f.Message
	}
	if f.unread {
		c.message = f.File
	}
	return c
}

// Sum gathers findings into faults, and puts the worst first.
func Sum(findings []Finding) []Fault {
	var faults []Fault
	index := map[cause]int{}
	for i := range findings {
		c := causeOf(&findings[i])
		if _, known := index[c]; !known {
			index[c] = len(faults)
			faults = append(faults, Fault{Weight: c.weight})
		}
		fault := &faults[index[c]]
		fault.Findings = append(fault.Findings, findings[i])
	}
	rank := func(f Fault) int { return slices.Index(defect.Impacts(), f.Lead().Impact) }
	slices.SortStableFunc(faults, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.Weight, b.Weight), cmp.Compare(rank(a), rank(b)))
	})
	return faults
}

// suffered names a fault of each impact.
var suffered = map[defect.Impact]string{
	defect.Result: "wrong result",
	defect.Build:  "build failure",
	defect.Cost:   "needless cost",
	defect.Debug:  "debug-info fault",
}

// Tally counts the faults that [Sum] returned, as in "1 wrong result, 3 debug-info faults".
func Tally(faults []Fault) string {
	var nouns []string
	counts := map[string]int{}
	for i := range faults {
		noun := "note"
		switch faults[i].Weight {
		case Suffered:
			noun = suffered[faults[i].Lead().Impact]
		case Risk:
			noun = "risk"
		case Unjudged:
			noun = "unreadable file"
		case Pending:
			noun = "pending finding"
		case Avoided, Remark:
		}
		if counts[noun] == 0 {
			nouns = append(nouns, noun)
		}
		counts[noun]++
	}
	for i, noun := range nouns {
		nouns[i] = fmt.Sprintf("%d %s", counts[noun], noun)
		if counts[noun] > 1 {
			nouns[i] += "s"
		}
	}
	return cmp.Or(strings.Join(nouns, ", "), "no findings")
}
