// Package frontend finds the faults that flang has already put into its MLIR.
//
// The engine can neither replay nor mend these, because a faithful translation
// of the input is wrong. So each has a rule, which warns and names its record in
// package defect.
//
// A rule states what must hold of the flow of data, and asks a [flow] for the
// facts: which object an address points into, who reads and writes that object,
// what a descriptor describes, and what can run after a construct. MLIR does not
// keep the directives, so a rule speaks only where the code is wrong whatever
// they were, or else says what it takes them to be.
//
// One walk builds the flow. Every chain of definitions is followed for at most
// [maxChain] links, and all searches of the control flow share one budget, so
// time is linear in the input. A question that runs out gets the answer "no fault".
package frontend

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// rules are applied to every op of the omp dialect.
var rules = []func(*checker, *mlir.Op){
	(*checker).simdReduction,
	(*checker).reductionTypes,
	(*checker).reductionSections,
	(*checker).reductionIdentities,
	(*checker).linearDescriptor,
	(*checker).simdCopy,
	(*checker).copyBounds,
	(*checker).copyTypes,
	(*checker).broadcastLength,
	(*checker).uninitializedCopy,
	(*checker).copyinBlocks,
	(*checker).copyprivateBlocks,
	(*checker).sectionsBarrier,
	(*checker).singleTemporaries,
	(*checker).impliedDoIndex,
	(*checker).taskFrame,
	(*checker).taskThreadprivate,
	(*checker).deviceCopyprivate,
	(*checker).stringMaps,
	(*checker).devicePointers,
	(*checker).absentArguments,
}

// checker applies the rules to one module.
type checker struct {
	*flow
	findings []verify.Finding
	said     map[subject]bool
}

// subject is what one finding is about. A second about the same is dropped.
type subject struct {
	defect   defect.ID
	op       *mlir.Op
	variable *mlir.Value
}

// Check returns the faults of flang's in a verified module, in the order of the
// text. A module that flang did not make has none.
func Check(module *mlir.Module) []verify.Finding {
	if !module.Op.Has("fir.kindmap") {
		return nil
	}
	c := &checker{flow: newFlow(module), said: map[subject]bool{}}
	for _, op := range c.constructs {
		for _, rule := range rules {
			rule(c, op)
		}
	}
	slices.SortStableFunc(c.findings, func(a, b verify.Finding) int { return cmp.Compare(a.Op.Pos, b.Op.Pos) })
	return c.findings
}

// warn reports that a variable, which may be nil, suffers in full from a defect at op.
func (c *checker) warn(id defect.ID, op *mlir.Op, variable *mlir.Value, format string, args ...any) {
	c.report(subject{id, op, variable}, id.Info().Impact, fmt.Sprintf(format, args...))
}

// report adds a finding: a warning if the program does not work, and else a note.
func (c *checker) report(about subject, impact defect.Impact, message string) {
	if c.said[about] {
		return
	}
	c.said[about] = true
	severity := source.Note
	if impact.Grave() {
		severity = source.Warning
	}
	c.findings = append(c.findings, verify.Finding{
		Rule: verify.FlangFault, Severity: severity, Message: message, Op: about.op,
		Defect: about.defect, Impact: impact, Workaround: about.defect.Info().Workaround,
	})
}
