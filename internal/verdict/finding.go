// Package verdict turns what the engine found into what a user came to learn.
//
// A [Finding] is the engine's finding or diagnostic as plain data, placed in the
// user's own source. [Check] judges an input in each of the builds that matter,
// and keeps the findings but not the runs, so that many files fit in memory.
// [Sum] gathers the findings of one cause into a [Fault], and puts the worst first.
package verdict

import (
	"os"
	"path"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// InputRule is the rule of a diagnostic about the input itself.
const InputRule verify.Rule = "input"

// Finding is a finding as it is printed, in text or as JSON.
type Finding struct {
	Rule     verify.Rule     `json:"rule"`
	Severity source.Severity `json:"severity"`
	Message  string          `json:"message"`
	Function string          `json:"function"`
	Impact   defect.Impact   `json:"impact"`
	// Condition is what must hold at run time for the fault to do harm.
	Condition string `json:"condition,omitempty"`
	// OnlyIn names the builds that have the fault, if others that were judged do not.
	OnlyIn     string `json:"only_in,omitempty"`
	Workaround string `json:"workaround,omitempty"`
	Pending    bool   `json:"pending,omitempty"`
	// Instruction is the text at ModuleLine of the printed module.
	Instruction string `json:"instruction,omitempty"`
	ModuleLine  int    `json:"module_line,omitempty"`
	Op          string `json:"op,omitempty"`
	// Input is in the file that the user named, and Source in the one that debug info names.
	Input     source.Position `json:"input,omitzero"`
	Source    source.Position `json:"source,omitzero"`
	Step      *int            `json:"step,omitempty"`
	StepTitle string          `json:"step_title,omitempty"`
	Defect    defect.ID       `json:"defect,omitempty"`
	// File is the INPUT that has the finding.
	File string `json:"file,omitempty"`

	// Place is the one to cite first, and Excerpt its line if that could be read.
	// A Place with no line names only the input.
	Place   source.Position `json:"-"`
	Excerpt string          `json:"-"`
	// Avoided says that the finding is about LLVM's output, and not about this one.
	Avoided bool `json:"-"`

	unread bool // it says why the input could not be loaded
}

// Fails reports whether the finding is an error or a warning that stands.
func (f *Finding) Fails() bool { return f.Severity != source.Note && !f.Pending }

// Findings describes findings about a run's module as it stands.
func Findings(in *input.Input, run *engine.Run, findings []verify.Finding) []Finding {
	d := describer{in: in, run: run}
	list := make([]Finding, len(findings))
	for i := range findings {
		list[i] = d.finding(&findings[i])
	}
	return list
}

// Diagnostics describes the errors and warnings about a run's input, in order.
func Diagnostics(in *input.Input, run *engine.Run) []Finding {
	d := describer{in: in, run: run}
	list := make([]Finding, len(run.Diagnostics))
	for i, diagnostic := range run.Diagnostics {
		list[i] = d.diagnostic(diagnostic)
	}
	return list
}

// describer describes what one run found. It reads and lists nothing until it must.
type describer struct {
	in      *input.Input
	run     *engine.Run
	listing *llprint.Listing
	ops     map[source.Pos]*mlir.Op
	faults  map[source.Diagnostic]bool
	sources map[string]sourceFile
}

// sourceFile is a file that debug info names.
type sourceFile struct {
	name string       // as the user knows it
	text *source.File // nil if it cannot be found
}

func (d *describer) finding(f *verify.Finding) Finding {
	r := Finding{
		Rule: f.Rule, Severity: f.Severity, Message: f.Message, Pending: f.Pending, Defect: f.Defect,
		Impact: f.Impact, Condition: f.Condition, Workaround: f.Workaround,
		Avoided: f.Rule == verify.KnownDefect && f.Severity == source.Note && !d.run.Options.Defects[f.Defect],
	}
	if f.Func != nil {
		r.Function = f.Func.Name()
	}
	if f.Step != nil {
		index := f.Step.Index
		r.Step, r.StepTitle = &index, StepPath(f.Step)
	}
	read, _ := f.Entity.(interface{ TextLine() int })
	if f.Op == nil && read != nil && read.TextLine() > 0 {
		text := d.run.File.Line(read.TextLine())
		indent := len(text) - len(strings.TrimLeft(text, " \t"))
		r.Input = source.Position{File: d.run.File.Name, Line: read.TextLine(), Column: indent + 1}
		r.Instruction = strings.TrimSpace(text)
	} else if f.Entity != nil {
		r.ModuleLine, r.Instruction = d.moduleLine(f.Entity)
	}
	if f.Op != nil {
		r.Op, r.Input = f.Op.Name, PositionAt(d.run.File, f.Op.Pos)
	}
	d.place(&r, sourceOf(f.Entity, f.Op))
	return r
}

// sourceOf returns the source line of an entity, or else of the nearest op around it that has one.
func sourceOf(e model.Entity, op *mlir.Op) source.Position {
	at := debuginfo.PositionOf(e, op)
	for ; at.Line == 0 && op != nil; op = op.Parent() {
		at = debuginfo.PositionOf(nil, op)
	}
	return at
}

// moduleLine returns the number and the text of an entity's line, or 0.
func (d *describer) moduleLine(e model.Entity) (int, string) {
	if d.listing == nil {
		d.listing = llprint.NewListing(d.run.Module)
	}
	line := d.listing.Index(e)
	if line < 0 {
		return 0, ""
	}
	return line + 1, strings.TrimSpace(d.listing.Text(line))
}

func (d *describer) diagnostic(diagnostic source.Diagnostic) Finding {
	r := Finding{
		Rule: InputRule, Severity: diagnostic.Severity, Message: diagnostic.Message,
		Impact: defect.Debug, Input: PositionAt(diagnostic.File, diagnostic.Pos),
	}
	switch {
	case diagnostic.Severity == source.Error:
		r.Impact = defect.Build
	case d.isFault(diagnostic):
		r.Impact = defect.Result
	}
	// A diagnostic is about the text, so it cites the text wherever that is the user's.
	if !d.compiled() {
		r.Place, r.Excerpt = r.Input, diagnostic.File.Line(r.Input.Line)
		return r
	}
	d.place(&r, sourceOf(nil, d.opAt(diagnostic.Pos)))
	return r
}

func (d *describer) isFault(diagnostic source.Diagnostic) bool {
	if d.faults == nil {
		d.faults = map[source.Diagnostic]bool{}
		for _, fault := range d.run.Faults {
			d.faults[fault] = true
		}
	}
	return d.faults[diagnostic]
}

// opAt returns the op that starts at a place, or nil.
func (d *describer) opAt(pos source.Pos) *mlir.Op {
	if d.ops == nil && d.run.Source != nil {
		d.ops = map[source.Pos]*mlir.Op{}
		for op := range d.run.Source.Op.Walk() {
			d.ops[op.Pos] = op
		}
	}
	return d.ops[pos]
}

// compiled reports whether flang made the MLIR for this run, in a scratch file that is gone.
func (d *describer) compiled() bool { return toolchain.IsFortran(d.in.Path) }

// place sets where a finding is cited, given its Input and its line in the source.
// That line comes first, except in LLVM IR whose source is not at hand.
func (d *describer) place(r *Finding, at source.Position) {
	file := d.run.File
	if at.Line > 0 && at.File != file.Name {
		r.Source = at
		found := d.source(at.File)
		if found.text != nil && at.Line <= found.text.NumLines() {
			r.Excerpt = found.text.Line(at.Line)
		}
		if found.text != nil || d.run.Source != nil && toolchain.IsFortran(at.File) {
			r.Place = source.Position{File: found.name, Line: at.Line, Column: at.Column}
		}
	}
	switch {
	case d.compiled():
		r.Input = r.Place
		if r.Place.Line == 0 {
			r.Place.File = d.in.Path
		}
	case r.Place.Line > 0:
	case r.Input.Line > 0:
		r.Place, r.Excerpt = r.Input, file.Line(r.Input.Line)
	default:
		r.Place.File = file.Name
	}
}

func (d *describer) source(name string) sourceFile {
	found, known := d.sources[name]
	if known {
		return found
	}
	found = sourceFile{name, d.in.SourceFile(name)}
	if d.in.Sample != nil {
		found.name = path.Base(name)
	} else if d.compiled() && sameFile(name, d.in.Path) {
		found.name = d.in.Path
	}
	if d.sources == nil {
		d.sources = map[string]sourceFile{}
	}
	d.sources[name] = found
	return found
}

func sameFile(a, b string) bool {
	first, errFirst := os.Stat(a)
	second, errSecond := os.Stat(b)
	return errFirst == nil && errSecond == nil && os.SameFile(first, second)
}

// PositionAt returns the line and column of a place in a file.
func PositionAt(file *source.File, pos source.Pos) source.Position {
	line, column := file.Position(pos)
	return source.Position{File: file.Name, Line: line, Column: column}
}

// StepPath names a step, and the stage that it is a part of.
func StepPath(step *model.Step) string {
	for above := step.Parent; !step.Stage && above != nil; above = above.Parent {
		if above.Stage {
			return step.Title + ", in " + above.Title
		}
	}
	return step.Title
}
