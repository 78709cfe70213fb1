package walk

import (
	"slices"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// Subject says what a selection is of.
type Subject uint8

// The subjects.
const (
	ModuleLine Subject = iota
	FortranLine
	MLIRLine
	Scope
)

// Selection is what the panes agree to point at.
type Selection struct {
	Of Subject
	// Key is the module's selected line, and Entity what it prints, or nil. For a
	// line of source or a scope, that is the first of its counterparts.
	Key    llprint.Key
	Entity model.Entity
	// Pinned says that the reader chose it. A pinned selection has its counterparts
	// highlighted and outlasts a step; any other is the step's main change.
	Pinned bool
	// Fortran and MLIR are its lines of source, or 0.
	Fortran, MLIR int
	// Param is set if one parameter of the selected function is meant.
	Param *model.Param
	// Scope is the scope that was chosen, or nil.
	Scope *model.MDNode
}

// InSource reports whether a line of the Fortran or the MLIR is selected.
func (s Selection) InSource() bool { return s.Of == FortranLine || s.Of == MLIRLine }

// Follows reports whether the reader chose a line of the module, to follow from step to step.
func (s Selection) Follows() bool { return s.Pinned && s.Of == ModuleLine }

// SelectLine returns the selection of a line of the module.
func (w *Walk) SelectLine(line int, pinned bool) Selection {
	s := w.Lead(Selection{Pinned: pinned}, line)
	if op := Origin(s.Entity); op != nil {
		s.Fortran, s.MLIR = w.FortranLine(op), w.LineOf(op)
	}
	return s
}

// Lead returns a selection with a line of the module standing for it.
func (w *Walk) Lead(s Selection, line int) Selection {
	s.Key, s.Entity = w.Listing.Keys()[line], w.Listing.Line(line).Entity
	return s
}

// LinesOf returns the lines of MLIR that go with a selection.
func (x *Index) LinesOf(s Selection) []int {
	switch {
	case s.Of == FortranLine:
		return x.MLIRLines(s.Fortran)
	case s.MLIR > 0:
		return []int{s.MLIR}
	}
	return nil
}

// Covers reports whether an entity is selected, or is a counterpart of what is.
func (w *Walk) Covers(s Selection, e model.Entity) bool {
	if !s.Pinned || e == nil {
		return false
	}
	switch s.Of {
	case Scope:
		in, ok := e.(*model.Instr)
		return e == model.Entity(s.Scope) || ok && inScope(in, s.Scope)
	case FortranLine:
		return w.FortranLine(Origin(e)) == s.Fortran
	case MLIRLine:
		return w.LineOf(Origin(e)) == s.MLIR
	default:
		return e == s.Entity
	}
}

func inScope(in *model.Instr, scope *model.MDNode) bool {
	return scope != nil && (in.Loc().Ref("scope") == scope || view.HomeScope(in.Loc()) == scope)
}

// ScopeOf returns the scope that a row of the scopes pane stands for, or nil.
func ScopeOf(r view.Row) *model.MDNode {
	switch r.Kind {
	case view.Scope:
		return r.Entity.(*model.MDNode)
	case view.Function:
		return r.Entity.(*model.Func).Subprogram()
	default:
		return nil
	}
}

// Touches reports whether a row of a pane is a counterpart of a selection: an alloca
// that it is or uses, its scope, or its construct.
func (w *Walk) Touches(s Selection, r view.Row) bool {
	if !s.Pinned {
		return false
	}
	in, _ := s.Entity.(*model.Instr)
	switch r.Kind {
	case view.Alloca, view.Captured:
		for i := 0; in != nil && i < in.NumOperands(); i++ {
			if used, ok := in.Operand(i).(model.Entity); ok && used == r.Entity {
				return true
			}
		}
		return w.Covers(s, r.Entity)
	case view.Frame, view.Queued:
		return s.InSource() && slices.Contains(w.LinesOf(s), w.LineOf(r.Op))
	case view.Scope, view.Function:
		scope := ScopeOf(r)
		return r.Entity == s.Entity || scope != nil && scope == s.Scope ||
			in != nil && (inScope(in, scope) || in.Loc() == nil && r.Entity == model.Entity(in.Func()))
	default:
		return r.Entity != nil && r.Entity == s.Entity
	}
}

// Find returns the module's line for a selection at this step, or -1.
func (w *Walk) Find(s Selection) int {
	switch {
	case s.Of == Scope:
		for i, key := range w.Listing.Keys() {
			if key.Kind() == llprint.Instruction && w.Covers(s, w.Listing.Line(i).Entity) {
				return i
			}
		}
		return w.Listing.Index(s.Scope)
	case s.InSource():
		return w.FirstLine(w.Made(w.LinesOf(s)...))
	}
	return w.Listing.Find(s.Key)
}

// FuncOf returns the function that the selected line is in, or nil.
func (w *Walk) FuncOf(s Selection) *model.Func {
	if line := w.Listing.Find(s.Key); line >= 0 {
		return w.Listing.Line(line).Func
	}
	return nil
}
