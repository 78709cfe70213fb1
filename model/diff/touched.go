package diff

import (
	"iter"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// touched finds the lines that are in both listings, and whose text some edits
// may have changed.
type touched struct {
	*Diff
	edits []model.Edit
	lines []Pair
	marks []mark // by id
	all   bool   // every line is among lines
}

type mark uint8

const (
	listed mark = 1 << iota // its lines are among touched.lines
	placed                  // an edit put it somewhere, or took it away
)

func newTouched(d *Diff, edits []model.Edit, marks []mark) *touched {
	clear(marks)
	t := &touched{Diff: d, edits: edits, marks: marks}
	for _, edit := range edits {
		if edit.Kind == model.EditInsert || edit.Kind == model.EditMove || edit.Kind == model.EditRemove {
			t.marks[edit.Entity.ID()] |= placed
		}
	}
	return t
}

// collect adds the lines that the edits touch as the module stands. It is
// called at both steps, since a branch changes the labels of its old targets
// and of its new.
func (t *touched) collect(present []run) {
	for _, edit := range t.edits {
		t.entity(edit.Entity)
		switch e := edit.Entity.(type) {
		case *model.Instr:
			if e.Op().IsTerminator() {
				t.labels(e)
			}
			if edit.Kind == model.EditName || e.Name() == "" && t.comesOrGoes(e) {
				t.users(e.Uses())
			}
		case *model.Param:
			t.users(e.Uses())
		case *model.Block:
			t.block(e)
		case model.Symbol:
			// Constants may hold its name, and their uses are not tracked.
			if edit.Kind == model.EditName && t.Old.Index(e) >= 0 && t.New.Index(e) >= 0 {
				t.everything(present)
			}
		}
	}
}

// comesOrGoes reports whether an entity is in just one listing. In the other,
// its users have no number for it.
func (t *touched) comesOrGoes(e model.Entity) bool {
	return (t.Old.Index(e) < 0) != (t.New.Index(e) < 0)
}

// block adds the lines that depend on a block's name or place.
func (t *touched) block(b *model.Block) {
	t.users(b.Uses())
	if end := b.Terminator(); end != nil {
		t.labels(end)
		for _, next := range end.Successors() {
			for phi := range next.Phis() {
				t.entity(phi)
			}
		}
	}
	if f := b.Func(); f != nil {
		t.entity(f) // it may have been a declaration
		if b.Prev() == nil && b.Next() != nil {
			t.entity(b.Next()) // it may have been the entry, which has no comment
		}
	}
}

// labels adds the labels that list a terminator's block as a predecessor.
func (t *touched) labels(end *model.Instr) {
	for i := range end.NumOperands() {
		if b, ok := end.Operand(i).(*model.Block); ok {
			t.entity(b)
		}
	}
}

func (t *touched) users(uses iter.Seq[*model.Use]) {
	for use := range uses {
		t.entity(use.User())
	}
}

// entity adds the lines that print e.
func (t *touched) entity(e model.Entity) {
	if p, ok := e.(*model.Param); ok {
		e = p.Func()
	}
	id := e.ID()
	if t.all || t.marks[id]&listed != 0 {
		return
	}
	t.marks[id] |= listed
	keys, at := t.New.Keys(), t.New.Index(e)
	if _, ok := e.(*model.Module); ok {
		at = 0
	} else if at > 0 && keys[at-1].Kind() == llprint.FuncAttrs {
		at--
	}
	for ; 0 <= at && at < len(keys) && keys[at].Owner() == id; at++ {
		if old := t.Old.Find(keys[at]); old >= 0 {
			t.lines = append(t.lines, Pair{old, at})
		}
	}
}

func (t *touched) everything(present []run) {
	if t.all {
		return
	}
	t.all, t.lines = true, t.lines[:0]
	for _, r := range present {
		for i := 0; r.op != Added && i < r.n; i++ {
			t.lines = append(t.lines, Pair{r.old + i, r.new + i})
		}
	}
}

// pinned reports for each run whether it has a line that no edit moved, by
// itself or with its block or function.
func (t *touched) pinned(present []run) []bool {
	pinned := make([]bool, len(present))
	stays := func(e model.Entity) bool { return t.marks[e.ID()]&placed == 0 }
	for i, r := range present {
		for at := r.new; r.op == Same && at < r.new+r.n && !pinned[i] && isCode(t.New.Keys()[at]); at++ {
			line := t.New.Line(at)
			in, isInstr := line.Entity.(*model.Instr)
			pinned[i] = line.Func != nil && line.Entity != nil && stays(line.Func) && stays(line.Entity) &&
				(!isInstr || stays(in.Block()))
		}
	}
	return pinned
}
