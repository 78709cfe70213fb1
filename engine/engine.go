// Package engine is the entrance for Go programs: text and options go in, and a
// [Run] comes out.
//
// A run parses and verifies the input, translates it, finalizes each extension
// and verifies the result. It wires the OpenMP extension into the driver, which
// knows nothing of it. A run never panics and is never nil: one that fails
// holds its error, with the module and the steps as they stood.
package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/lowering/openmp"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/verify"
)

// Options configure a run.
type Options struct {
	// Defects are the LLVM defects to replay.
	Defects defect.Set
	// Dialects translate the ops of dialects other than llvm and omp. Such ops
	// must be in MLIR's generic form.
	Dialects []lowering.Dialect
	// Where, if not nil, picks the ops at which they are replayed. Its op may be nil.
	Where func(*mlir.Op) bool
	// Edit, if not nil, may change the MLIR module once it is read, before it is verified.
	Edit func(*mlir.Module)
	// Record keeps the journal and the steps.
	Record bool
	// NoVerify leaves out the verification of the LLVM module.
	NoVerify bool
	// List has the finished module listed while it is verified, for [Run.Print].
	List bool
	// Lint adds the checks that go beyond the verifier.
	Lint bool
	// Host is the host pass of a device module. If it is not nil, it stands in
	// for the bitcode file that the module names.
	Host *source.File
	// OnStep, if not nil, is called after each recorded step, on the goroutine
	// of the run. If it returns false, the run ends with [ErrStopped].
	OnStep func(*model.Step) bool
}

// The errors of a run that are not diagnostics.
var (
	// ErrStopped ends a run whose context ended, or whose OnStep said so.
	ErrStopped = lowering.ErrStopped
	// ErrBroken ends a run whose module has errors among its findings.
	ErrBroken = errors.New("the LLVM module is broken")
)

// Run is what became of an input.
type Run struct {
	File    *source.File
	Options Options
	// Source is nil for LLVM IR, and for MLIR that does not parse.
	Source *mlir.Module
	// Module is never nil. It is empty if the input was refused.
	Module *model.Module
	// Journal is nil unless the run is recorded; then it has at least one step.
	Journal *model.Journal
	Side    model.Side
	// Diagnostics are the errors and warnings about the input, in order.
	Diagnostics []source.Diagnostic
	// Faults are those of the warnings that say the input is valid, and wrong.
	Faults []source.Diagnostic
	// Findings are about the LLVM module. With [Options.Lint], one follows them for
	// each of the Encounters that does harm, if LLVM 22 has its defect or it was replayed.
	Findings []verify.Finding
	// Encounters are the places of known defects that the input reached.
	Encounters []lowering.Encounter
	// Err is nil, the first error in Diagnostics, [ErrBroken] or [ErrStopped].
	Err error

	values func(*mlir.Value) model.Value // nil unless the run is recorded
	print  func(io.Writer) error         // see [Options.List]; it may be nil
}

// Print writes the module of a run that has not been wound to another step.
func (r *Run) Print(w io.Writer) error {
	if r.print != nil {
		return r.print(w)
	}
	return llprint.Write(w, r.Module)
}

// Complete reports whether the run made a whole module, sound or not.
func (r *Run) Complete() bool { return r.Err == nil || errors.Is(r.Err, ErrBroken) }

// Translate runs the engine on a file. LLVM IR (see [IsLLVMIR]) is read as it
// is, in a run of one step. The context can end only a recorded run.
func Translate(ctx context.Context, file *source.File, opts Options) (r *Run) {
	r = &Run{File: file, Options: opts, Side: model.Host}
	phase := "parse"
	defer func() {
		if cause := recover(); cause != nil {
			r.report(source.Diagnostic{File: file, Severity: source.Error,
				Message: fmt.Sprintf("internal error in step %q: %v", phase, cause)})
		}
		r.close()
	}()
	if IsLLVMIR(file) {
		r.readLLVMIR()
		return r
	}
	r.parse()
	if r.Err == nil {
		phase = "verify" // the translator reports its own panics
		r.lower(ctx)
	}
	return r
}

// TranslateFile is [Translate] for a file on disk. The error says that the file
// cannot be read as text; what is wrong in it is in the run.
func TranslateFile(ctx context.Context, path string, opts Options) (*Run, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	file, err := source.Read(path, f, 0)
	if err != nil {
		return nil, err
	}
	return Translate(ctx, file, opts), nil
}

// report adds diagnostics; the first error among them fails the run.
func (r *Run) report(list ...source.Diagnostic) {
	r.Diagnostics = append(r.Diagnostics, list...)
	for _, d := range list {
		if d.Severity == source.Error && r.Err == nil {
			r.Err = d
		}
	}
}

func (r *Run) parse() {
	module, diagnostics := mlir.Parse(r.File)
	r.Source = module
	r.report(diagnostics...)
	if r.Err == nil {
		r.report(module.Warnings...)
		if r.Options.Edit != nil {
			r.Options.Edit(module)
		}
		found := mlir.Verify(module)
		r.report(found...)
		r.Faults = slices.DeleteFunc(found, func(d source.Diagnostic) bool { return d.Severity != source.Warning })
	}
}

func (r *Run) lower(ctx context.Context) {
	r.Side = openmp.SideOf(r.Source)
	t := lowering.New(r.Source, lowering.Options{
		Dialects: append([]lowering.Dialect{openmp.Dialect()}, r.Options.Dialects...),
		Defects:  r.Options.Defects,
		Where:    r.Options.Where,
		Side:     r.Side,
		Record:   r.Options.Record,
		OnStep: func(s *model.Step) bool {
			return ctx.Err() == nil && (r.Options.OnStep == nil || r.Options.OnStep(s))
		},
	})
	r.Module = t.Module
	if r.Options.Record {
		r.values = t.Lookup
	}
	if host := r.Options.Host; host != nil && r.Side == model.Device {
		if run := Translate(ctx, host, Options{NoVerify: true, Dialects: r.Options.Dialects}); run.Err == nil {
			openmp.UseHost(t, run.Module)
		}
	}
	err := r.phases(t)
	r.Encounters = t.Encounters()
	r.explainFindings()
	r.reportDropped(t.Dropped())
	r.report(t.Warnings()...)
	if d, ok := errors.AsType[source.Diagnostic](err); ok {
		r.report(d)
	} else if err != nil {
		r.Err = err
	}
}

// phases translates, finalizes and verifies, in that order: until it is
// finalized, a module may well be invalid.
func (r *Run) phases(t *lowering.Translator) error {
	if err := t.Translate(); err != nil {
		return err
	}
	if t.Replays(defect.VerifyBeforeFinalize) {
		t.Defect(defect.VerifyBeforeFinalize)
		if err := t.Verified(r.verify()); err != nil || r.Err != nil {
			return err
		}
		return t.Finalize()
	}
	if err := t.Finalize(); err != nil {
		return err
	}
	return t.Verified(r.verify())
}

// close gives a run that ended early the module and the last step it lacks.
func (r *Run) close() {
	if r.Module == nil {
		r.Module = model.NewModule(r.File.Name)
	}
	if !r.Options.Record {
		return
	}
	r.Journal = r.Module.Record()
	steps := r.Journal.Steps()
	if d, ok := errors.AsType[source.Diagnostic](r.Err); ok &&
		(len(steps) == 0 || steps[len(steps)-1].Kind != model.StepError) {
		r.Journal.Mark(&model.Step{Kind: model.StepError, Stage: true, Side: r.Side, Title: "error",
			Explanation: d.Message})
	}
}
