package reduce

import (
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/internal/verdict"
)

// Report is what a bug report says.
type Report struct {
	// Finding is the one in the reduced module. It is nil if a program was the test.
	Finding *verdict.Finding
	// Name is that of the reduced file, and Module its text.
	Name, Module string
	// Checks tell the right output from LLVM's, if there is such a difference.
	Checks []string
}

// String returns the report in Markdown, with its title as the first line.
func (r Report) String() string {
	var b strings.Builder
	paragraph := func(format string, args ...any) { fmt.Fprintf(&b, format+"\n\n", args...) }
	f := r.Finding
	if f == nil {
		f = &verdict.Finding{Message: "Wrong translation to LLVM IR"}
	}
	d := f.Defect.Info()
	area, title := "[MLIR][OpenMP]", f.Message
	if d.Flang {
		area = "[Flang][OpenMP]"
	}
	if d.Summary != "" {
		title = d.Summary
	}
	paragraph("# %s %s", area, title)
	if d.Cause != "" {
		paragraph("%s", d.Cause)
	}
	if d.Flang {
		paragraph("The fault is already in flang's MLIR, of which this is what matters:")
	} else {
		paragraph("To reproduce, run `mlir-translate -mlir-to-llvmir %s` on:", r.Name)
	}
	paragraph("```mlir\n%s```", r.Module)
	if r.Finding != nil && !strings.EqualFold(f.Message, title) && !f.Avoided {
		paragraph("What goes wrong: %s.", f.Message)
	}
	if f.Instruction != "" {
		paragraph("```llvm\n%s\n```", f.Instruction)
	}
	if len(r.Checks) > 0 {
		paragraph("A right translation passes these lines of `FileCheck --match-full-lines`, and LLVM's does not:")
		paragraph("```\n%s\n```", strings.Join(r.Checks, "\n"))
	}
	if d.Workaround != "" {
		paragraph("Workaround: %s.", d.Workaround)
	}
	if url := d.ReportURL(); url != "" {
		paragraph("This is already reported, so add to that and file no other: %s", url)
	}
	return strings.TrimSuffix(b.String(), "\n")
}
