package sanitize

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/lazy"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// Finding is a sanitizer's report, in the terms of the source.
type Finding struct {
	// Severity is that of a note for a report that is known to be harmless.
	Severity source.Severity
	Message  string
	// Access is the faulty one. Its At is nowhere if no frame has a line of the program.
	Access
	// Others are the further places that the report names: the other side of a
	// race, or where the memory was allocated or freed.
	Others []Access
}

// Access is something that the program did to memory.
type Access struct {
	// Deed is "read", "write", "allocated", "freed" or "".
	Deed     string
	At       source.Position
	Function string
	// Variable is the source's name for what was touched, or "".
	Variable string
	// Run made the instruction, at Step. Construct is the innermost OpenMP op
	// that it was run in. Each may be nil.
	Run       *engine.Run
	Step      *model.Step
	Construct *mlir.Op

	op *mlir.Op
}

// faults words the kinds of report. DEED stands for the deed, and NAME for the variable.
var faults = map[string]string{
	"heap-buffer-overflow":          "DEED outside the bounds of NAME",
	"stack-buffer-overflow":         "DEED outside the bounds of NAME",
	"stack-buffer-underflow":        "DEED outside the bounds of NAME",
	"dynamic-stack-buffer-overflow": "DEED outside the bounds of NAME",
	"global-buffer-overflow":        "DEED outside the bounds of NAME",
	"heap-use-after-free":           "DEED of NAME after it was freed",
	"stack-use-after-return":        "DEED of NAME in the frame of a procedure or region that has ended",
	"stack-use-after-scope":         "DEED of NAME after its scope has ended",
	"SEGV":                          "segmentation fault: DEED of NAME through a bad address",
	"attempting double-free":        "NAME is freed twice",
	"attempting free":               "NAME is freed, but was never allocated",
	"stack-overflow":                "the stack overflows",
}

// Findings returns the reports of a sanitizer's log. Of those that say the same of
// the same lines, it returns the first.
func (x *Index) Findings(log string) (findings []Finding) {
	said := map[string]bool{}
	for _, r := range parse(log) {
		f := x.finding(r)
		key := fmt.Sprint(r.kind, f.Variable, f.At.File, f.At.Line)
		for _, other := range f.Others {
			key += fmt.Sprint(" ", other.At.File, other.At.Line)
		}
		if !said[key] {
			said[key] = true
			findings = append(findings, f)
		}
	}
	return findings
}

// deeds matches the title of a stack that is worth telling of. Each group is named for its deed.
var deeds = lazy.Regexp(`(?im)(?P<read>read (?:of size|memory access))|` +
	`(?P<write>write (?:of size|memory access))|(?P<freed>^freed by)|(?P<allocated>allocated by .* here)`)

func (x *Index) finding(r *report) Finding {
	f := Finding{Severity: source.Error}
	for i, s := range r.stacks {
		a := x.access(s)
		if i == 0 {
			f.Access = a
		} else if a.Deed != "" && a.At.Line > 0 {
			f.Others = append(f.Others, a)
		}
	}
	if r.kind == "data race" {
		f.race()
		return f
	}
	f.Message = r.kind
	fill := strings.NewReplacer("DEED", cmp.Or(f.Deed, "use"), "NAME", cmp.Or(f.Variable, "memory"))
	for kind, words := range faults {
		if strings.HasPrefix(r.kind, kind) {
			f.Message = fill.Replace(words)
		}
	}
	return f
}

// race words a data race, and puts its write first.
func (f *Finding) race() {
	f.Message = "data race"
	if len(f.Others) > 0 {
		other := &f.Others[0]
		if f.At.Line == 0 || f.Deed == other.Deed && other.At.Line < f.At.Line || f.Deed == "read" {
			f.Access, *other = *other, f.Access
		}
		f.Variable = cmp.Or(f.Variable, other.Variable)
		if isCopyin(f.op) && isCopyin(other.op) {
			f.Severity = source.Note
			f.Message = fmt.Sprintf("for copyin, flang has the primary thread copy %s onto itself "+
				"while the others read it; that does no harm", cmp.Or(f.Variable, "its variable"))
			return
		}
	}
	if f.Variable != "" {
		f.Message += " on " + f.Variable
	}
	if len(f.Others) > 0 {
		f.Message += fmt.Sprintf(": nothing orders this %s and another thread's %s", f.Deed, f.Others[0].Deed)
	}
}

// access describes the innermost frame of a stack that is in the program's own code.
func (x *Index) access(s stack) (a Access) {
	for i, group := range deeds().FindStringSubmatch(s.title) {
		if i > 0 && group != "" {
			a.Deed = deeds().SubexpNames()[i]
		}
	}
	for _, frame := range s.frames {
		site, tagged := x.siteAt(frame.at)
		if a.At.Line == 0 && tagged {
			a.At, a.Function, a.Run, a.op = site.at, frame.function, site.run, site.instr.Origin()
			a.Variable, a.Step = variableAt(site.instr, a.Deed), madeAt(site)
		} else if a.At.Line == 0 && toolchain.IsFortran(frame.at.File) {
			a.At, a.Function = frame.at, frame.function
		}
		// A procedure may be called from the construct.
		if tagged && a.Construct == nil {
			a.Construct = constructOf(site.instr.Origin())
		}
	}
	if a.Function == "" {
		a.Function = s.frames[0].function
	}
	return a
}

// madeAt returns the step that made an instruction, or nil if its run was not recorded.
func madeAt(s site) *model.Step {
	if s.run.Journal != nil {
		for step := range s.run.Journal.History(s.instr) {
			return step
		}
	}
	return nil
}
