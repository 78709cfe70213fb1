package lowering

import (
	"errors"
	"fmt"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// Options configure a translation.
type Options struct {
	// Dialects translate the ops and attributes that are not the llvm dialect's.
	Dialects []Dialect
	// Defects are the LLVM defects to replay.
	Defects defect.Set
	// Where, if not nil, picks the ops at which they are replayed. Its op may be nil.
	Where func(*mlir.Op) bool
	// Side is what each step says of its side.
	Side model.Side
	// Record keeps a journal of edits and steps.
	Record bool
	// OnStep, if not nil, is called after each recorded step. If it returns
	// false, the run ends there with [ErrStopped].
	OnStep func(*model.Step) bool
}

// ErrStopped is the error of a run that [Options.OnStep] ended.
var ErrStopped = errors.New("the run was stopped")

// Translator holds the state of one translation.
type Translator struct {
	Source *mlir.Module
	Module *model.Module

	opts       Options
	values     []model.Value  // by mlir.Value.ID
	blocks     []*model.Block // by mlir.Block.ID
	op         *mlir.Op       // the innermost op at work
	allocas    *model.AllocaFrame
	extensions []Extension
	finalized  bool
	steps      stepState
	warnings   []source.Diagnostic
	dropped    []Dropped
	encounters []Encounter
	met        map[encounterKey]int // the index in encounters
	omitted    map[*mlir.Op]bool
	llvm       llvmState
}

// New returns a translator for a verified module.
func New(src *mlir.Module, opts Options) *Translator {
	src.SplitRepeatedEdges()
	t := &Translator{
		Source: src,
		Module: model.NewModule("LLVMDialectModule"),
		opts:   opts,
		values: make([]model.Value, src.NumValues),
		blocks: make([]*model.Block, src.NumBlocks),
		op:     src.Op,
		met:    map[encounterKey]int{},
	}
	t.llvm = newLLVMState(src, t.Module)
	if opts.Record {
		t.Module.Record()
	}
	return t
}

// Translate translates the globals and the function bodies. The module may be
// invalid until [Translator.Finalize] has run. The error is a source.Diagnostic
// or [ErrStopped].
func (t *Translator) Translate() error { return t.guard(t.translateModule) }

// bailout unwinds a failed or stopped translation.
type bailout struct{ err error }

// guard runs one phase and turns whatever ends it early into an error.
func (t *Translator) guard(phase func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
			return
		case bailout:
			err = cause.err
		default:
			err = t.diagnostic(t.op, source.Error, "internal error in step %q, at %s: %v", t.steps.title, t.op.Name,
				cause)
		}
		if !errors.Is(err, ErrStopped) {
			t.markFailure(err)
		}
	}()
	phase()
	return nil
}

func (t *Translator) diagnostic(op *mlir.Op, severity source.Severity, format string, args ...any) source.Diagnostic {
	return source.Diagnostic{File: t.Source.File, Pos: op.Pos, Severity: severity,
		Message: fmt.Sprintf(format, args...)}
}

// Fail ends the translation with an error at op. It does not return.
func (t *Translator) Fail(op *mlir.Op, format string, args ...any) {
	t.op = op
	panic(bailout{t.diagnostic(op, source.Error, format, args...)})
}

// Warn reports something at op, and goes on.
func (t *Translator) Warn(op *mlir.Op, format string, args ...any) {
	t.warnings = append(t.warnings, t.diagnostic(op, source.Warning, format, args...))
}

// Warnings returns the warnings so far.
func (t *Translator) Warnings() []source.Diagnostic { return t.warnings }

// Op returns the innermost op at work.
func (t *Translator) Op() *mlir.Op { return t.op }

// WorkOn makes op the one that new code, steps and errors are tied to, and
// returns the previous one.
func (t *Translator) WorkOn(op *mlir.Op) (previous *mlir.Op) {
	previous, t.op = t.op, op
	t.Module.SetOrigin(op)
	return previous
}

// Omit leaves out an op that is still to be translated. It must have no results.
func (t *Translator) Omit(op *mlir.Op) {
	if t.omitted == nil {
		t.omitted = map[*mlir.Op]bool{}
	}
	t.omitted[op] = true
}

// Bind maps an MLIR value to its translation, in place of any earlier one.
func (t *Translator) Bind(v *mlir.Value, to model.Value) { t.values[v.ID] = to }

// Lookup returns a value's translation, or nil if it has none or v is nil.
func (t *Translator) Lookup(v *mlir.Value) model.Value {
	if v == nil {
		return nil
	}
	return t.values[v.ID]
}

// Value returns a value's translation, and nil for nil, as an optional operand
// may be. It fails if the value has none.
func (t *Translator) Value(v *mlir.Value) model.Value {
	to := t.Lookup(v)
	if to == nil && v != nil {
		t.Fail(t.op, "%s uses a value that has no LLVM counterpart here", t.op.Name)
	}
	return to
}

// Values is Value for a list.
func (t *Translator) Values(list []*mlir.Value) []model.Value {
	out := make([]model.Value, len(list))
	for i, v := range list {
		out[i] = t.Value(v)
	}
	return out
}

// BindBlock maps an MLIR block to the block that its code starts in.
func (t *Translator) BindBlock(b *mlir.Block, to *model.Block) { t.blocks[b.ID] = to }

// Block returns the block that an MLIR block's code starts in.
func (t *Translator) Block(b *mlir.Block) *model.Block { return t.blocks[b.ID] }
