package verify

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

// Finding is a place where a module breaks a rule.
type Finding struct {
	Rule     Rule
	Severity source.Severity
	Message  string
	// Impact says what the fault costs, and Workaround how a user can avoid it.
	// Workaround is "" where none is known.
	Impact     defect.Impact
	Workaround string
	// Condition, if not "", is what must hold at run time for the fault to do harm.
	Condition string
	// Entity is the instruction, block, symbol or node at fault. It is nil for a
	// note about the input.
	Entity model.Entity
	// Related lists the other values that the message names.
	Related []model.Entity
	// Func is the function that held Entity when it was judged, or nil.
	Func *model.Func
	// Op is the MLIR op that Entity came from, or nil.
	Op *mlir.Op
	// Step is the step that caused the finding. It is nil until [Blame] sets it.
	Step *model.Step
	// Defect is the known defect of LLVM that the finding has the shape of, or "".
	Defect defect.ID
	// Pending says that the run goes on to repair it; see [MarkPending].
	Pending bool

	// args fill in Message, which is a format until then.
	args []any
}

// Fails reports whether the finding is an error or a warning that stands.
func (f *Finding) Fails() bool { return f.Severity != source.Note && !f.Pending }

// findings collects what one worker finds.
type findings struct {
	list []Finding
	// fn is the function being judged, or nil.
	fn *model.Func
}

// add notes a finding, and returns it for as long as no other is added. Values,
// types and nodes among args are spelled as the module prints them.
func (c *findings) add(severity source.Severity, rule Rule, at model.Entity, format string, args ...any) *Finding {
	c.list = append(c.list, Finding{Rule: rule, Severity: severity, Message: format, Entity: at, Func: c.fn,
		args: slices.Clone(args)})
	return &c.list[len(c.list)-1]
}

func (c *findings) errorf(rule Rule, at model.Entity, format string, args ...any) *Finding {
	return c.add(source.Error, rule, at, format, args...)
}

// spell completes a finding.
func (f *Finding) spell(l *llprint.Listing) {
	for i, arg := range f.args {
		switch arg := arg.(type) {
		case model.Value:
			f.args[i] = l.Operand(arg)
			if e, ok := arg.(model.Entity); ok && e != f.Entity && !slices.Contains(f.Related, e) {
				f.Related = append(f.Related, e)
			}
		case model.Type:
			f.args[i] = model.TypeString(arg)
		case *model.MDNode:
			f.args[i] = l.Metadata(arg)
		case nil:
			f.args[i] = "nothing"
		}
	}
	f.Message, f.args = fmt.Sprintf(f.Message, f.args...), nil
	f.Impact = cmp.Or(f.Impact, f.Rule.Impact())
	f.Workaround = cmp.Or(f.Workaround, f.Defect.Info().Workaround)
	if made, ok := f.Entity.(interface{ Origin() *mlir.Op }); ok {
		f.Op = made.Origin()
	}
}

// MarkPending marks those findings of a half-built module that the finished
// one does not have. That a module is invalid on the way is normal.
func MarkPending(now, final []Finding) {
	type identity struct {
		rule   Rule
		entity model.Entity
	}
	survives := make(map[identity]bool, len(final))
	for _, f := range final {
		survives[identity{f.Rule, f.Entity}] = true
	}
	for i := range now {
		now[i].Pending = !survives[identity{now[i].Rule, now[i].Entity}]
	}
}

// Blame sets the step that caused each finding: the last one that made the
// entities at fault, or changed them in a way that matters to the rule.
func Blame(list []Finding, j *model.Journal) {
	for i := range list {
		f := &list[i]
		if f.Entity == nil {
			continue
		}
		culprits, changes := f.culprits()
		for _, e := range culprits {
			first := true
			for step, kind := range j.History(e) {
				if step.Index <= j.At() && (first || slices.Contains(changes, kind)) &&
					(f.Step == nil || step.Index > f.Step.Index) {
					f.Step = step
				}
				first = false
			}
		}
	}
}

// culprits returns what to look at for a finding's cause, and which changes
// count besides being made.
func (f *Finding) culprits() ([]model.Entity, []model.EditKind) {
	self := []model.Entity{f.Entity}
	switch f.Rule {
	case CrossFunction, Dominance, MissingOperand:
		// An alloca that is out of reach was put in the wrong place when it was made.
		if len(f.Related) > 0 && isOp(f.Related[0], model.OpAlloca) && f.Rule == CrossFunction {
			return f.Related[:1], nil
		}
		return append(self, f.Related[:min(1, len(f.Related))]...),
			[]model.EditKind{model.EditOperand, model.EditMove, model.EditRemove}
	case SharedAlloca, TaskOutlivesFrame:
		return f.Related[:min(1, len(f.Related))], nil
	case ForeignLine, RuntimeCallNoDbg, AllocaInLoop:
		return self, nil
	case DbgScope, DbgInlinable, DbgRecord, ForeignScope:
		return self, []model.EditKind{model.EditLoc, model.EditMove}
	}
	return self, []model.EditKind{model.EditOperand, model.EditProps, model.EditMove, model.EditMetadata}
}

// isOp reports whether v is an instruction with that opcode.
func isOp[V any](v V, op model.Opcode) bool {
	in, ok := any(v).(*model.Instr)
	return ok && in != nil && in.Op() == op
}

// asOp returns v if it is an instruction with that opcode, or nil.
func asOp(v model.Value, op model.Opcode) *model.Instr {
	if in, ok := v.(*model.Instr); ok && in != nil && in.Op() == op {
		return in
	}
	return nil
}
