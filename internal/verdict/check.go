package verdict

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/internal/input"
	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/source"
)

// Options say how to judge an input.
type Options struct {
	// Defects are those to replay.
	Defects defect.Set
	// At, if not "", is the STEP after which to verify the module.
	At string
}

// Result is what was found in one input.
type Result struct {
	// Name is the input's, as the user gave it.
	Name string
	// Diagnostics are about the input, and Findings about its module.
	Diagnostics, Findings []Finding
	// Refused says that there is no whole module, so not all was judged.
	Refused bool
	// Text says that the input is LLVM IR, which was judged as it is.
	Text bool
	// Functions and Constructs count what was looked at.
	Functions, Constructs int
	// Assumed is what flang was told although the user did not say so, and Without
	// those of the assumptions that the input was also judged without.
	Assumed, Without toolchain.Assumptions
	// DeviceUnseen says that the input has a device pass, which was not judged, and
	// DeviceSeen that the pass for the assumed device was.
	DeviceUnseen, DeviceSeen bool
}

// All returns the diagnostics and then the findings. A warning that does not
// make the program wrong counts as a note.
func (r *Result) All() []Finding {
	all := slices.Concat(r.Diagnostics, r.Findings)
	for i := range all {
		f := &all[i]
		f.File = r.Name
		if f.Rule == InputRule && !f.Impact.Grave() {
			f.Severity = source.Note
		}
	}
	return all
}

// Fails reports whether the input was refused, or has an error or a warning of
// one of the impacts.
func (r *Result) Fails(impacts []defect.Impact) bool {
	return r.Refused || slices.ContainsFunc(r.All(), func(f Finding) bool {
		return f.Fails() && slices.Contains(impacts, f.Impact)
	})
}

// Check judges an input. A step that [Options.At] does not name is an [input.UsageError].
func Check(ctx context.Context, in *input.Input, opts Options) (*Result, error) {
	r, err := judge(ctx, in, opts)
	if err == nil && opts.At == "" && !r.Refused {
		r.judgeVariants(ctx, in, opts)
		r.judgeDevice(ctx, in, opts)
	}
	return r, err
}

// Unread returns the result for an input that could not be loaded.
func Unread(name string, cause error) *Result {
	return &Result{Name: name, Refused: true, Diagnostics: []Finding{{
		Rule: InputRule, Severity: source.Error, Impact: defect.Build,
		Message: cause.Error(), Place: source.Position{File: name}, unread: true,
	}}}
}

// judge judges one build of an input. It never panics, as it may have a goroutine of its own.
func judge(ctx context.Context, in *input.Input, opts Options) (r *Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			r, err = nil, fmt.Errorf("internal error: %v", cause)
		}
	}()
	run := in.Translate(ctx, engine.Options{Defects: in.Defects(opts.Defects), Record: true, Lint: true})
	r = &Result{
		Name: in.File.Name, Diagnostics: Diagnostics(in, run),
		Refused: !run.Complete(), Text: engine.IsLLVMIR(in.File), Assumed: in.Assumed(),
		DeviceUnseen: in.Spec.HasPasses() && in.Host == nil && strings.Contains(in.File.Text, "omp.target "),
	}
	if in.Path != "" {
		r.Name = in.Path
	}
	r.count(run)
	nameCauses(ctx, in, run)
	findings := run.Findings
	if opts.At != "" && run.Complete() {
		step, err := run.Resolve(opts.At)
		if err != nil {
			return nil, input.UsageError("--at: " + err.Error())
		}
		if step.Index < run.Journal.At() {
			run.Journal.Seek(step.Index)
			findings = run.FindingsNow(nil, nil)
		}
	}
	r.Findings = Findings(in, run, findings)
	r.nameInputFaults()
	return r, nil
}

// nameInputFaults gives a warning about the input the name of the defect of flang's
// that is found at the same op, so that the two count as one fault.
func (r *Result) nameInputFaults() {
	flangs := map[source.Position]*Finding{}
	for i := range r.Findings {
		if f := &r.Findings[i]; f.Defect.Info().Flang && f.Fails() {
			flangs[f.Input] = f
		}
	}
	for i := range r.Diagnostics {
		d := &r.Diagnostics[i]
		if f := flangs[d.Input]; f != nil && d.Impact == defect.Result {
			d.Defect, d.Impact, d.Workaround = f.Defect, f.Impact, f.Workaround
		}
	}
}

// notConstructs holds the ops of the omp dialect that are only a part of a construct.
var notConstructs = []string{
	"omp.terminator", "omp.yield", "omp.loop_nest", "omp.map.info", "omp.map.bounds", "omp.new_cli",
	"omp.private", "omp.declare_reduction", "omp.critical.declare", "omp.declare_mapper.info",
}

func (r *Result) count(run *engine.Run) {
	for fn := range run.Module.Funcs() {
		if fn.Entry() != nil {
			r.Functions++
		}
	}
	if run.Source == nil {
		return
	}
	for op := range run.Source.Op.Walk() {
		if strings.HasPrefix(op.Name, "omp.") && !slices.Contains(notConstructs, op.Name) {
			r.Constructs++
		}
	}
}
