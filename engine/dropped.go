package engine

import (
	"fmt"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// reportDropped gives each field that the translation never read a finding. A
// run without [Options.Lint] has no such findings, and gets a warning instead.
func (r *Run) reportDropped(list []lowering.Dropped) {
	for _, d := range list {
		message := fmt.Sprintf("the %s of %s was never read, and has no effect on the output", d.Field, d.Op.Name)
		if r.Options.Lint {
			r.Findings = append(r.Findings, verify.Finding{
				Rule: verify.ClauseDropped, Severity: source.Warning, Impact: defect.Result, Op: d.Op, Message: message,
			})
		} else {
			r.report(source.Diagnostic{File: r.File, Pos: d.Op.Pos, Severity: source.Warning, Message: message})
		}
	}
}
