package model

import (
	"iter"
	"slices"
	"sort"
)

// EditKind says what an edit did to its entity.
type EditKind uint8

// The kinds of edit.
const (
	EditCreate   EditKind = iota // made an instruction or a function
	EditInsert                   // put it in a block, a function or the module
	EditMove                     // put it elsewhere
	EditRemove                   // took it out
	EditName                     //
	EditOperand                  // an operand, an initializer or a node's fields
	EditProps                    //
	EditLoc                      //
	EditMetadata                 // an attachment
)

// Places reports whether an edit of this kind changes where its entity is.
func (k EditKind) Places() bool { return k <= EditRemove }

// Edit is one recorded change.
type Edit struct {
	Entity Entity
	Kind   EditKind
	reason reasonID
	cell   cell
}

// cell holds the other value of one part of the module.
type cell interface{ swap() }

type fieldEdit[T any] struct {
	field *T
	other T
}

func (e *fieldEdit[T]) swap() { *e.field, e.other = e.other, *e.field }

// set changes one field of owner.
func set[T any](m *Module, owner Entity, kind EditKind, field *T, v T) {
	if j := m.journal; j != nil {
		j.add(owner, kind, &fieldEdit[T]{field, *field})
	}
	*field = v
}

// apply makes an edit that needs no storage of its own.
func apply(m *Module, owner Entity, kind EditKind, c cell) {
	if j := m.journal; j != nil {
		j.add(owner, kind, c)
	}
	c.swap()
}

// Journal records a module's edits and the steps that they fall into.
type Journal struct {
	edits   []Edit
	applied int // how many of the edits the module shows
	steps   []*Step
	at      int      // the step that the module is at
	history *history // built on first use
	reasons reasons
	module  *Module
}

// Record starts recording the module's edits, and returns its journal.
func (m *Module) Record() *Journal {
	if m.journal == nil {
		m.journal = &Journal{module: m, reasons: newReasons()}
	}
	return m.journal
}

// Journal returns the module's journal, or nil if it is not recorded.
func (m *Module) Journal() *Journal { return m.journal }

func (j *Journal) add(owner Entity, kind EditKind, c cell) {
	if j.applied != len(j.edits) {
		panic("model: a module was edited while wound back")
	}
	if n := len(j.edits); n == cap(j.edits) { // append alone grows a long list in many small steps
		j.edits = slices.Grow(j.edits, min(n, max(n/4, 1<<20)))
	}
	j.edits = append(j.edits, Edit{owner, kind, j.reasons.current, c})
	j.applied++
}

// Mark ends a step: the edits since the previous one are its own.
// It fills in the step's Index and Depth.
func (j *Journal) Mark(s *Step) {
	s.Index, s.offset = len(j.steps), len(j.edits)
	if s.Parent != nil {
		s.Depth = s.Parent.Depth + 1
	}
	j.steps, j.at, j.history = append(j.steps, s), s.Index, nil
}

// Steps returns the steps, in order.
func (j *Journal) Steps() []*Step { return j.steps }

// At returns the index of the step that the module is at.
func (j *Journal) At() int { return j.at }

// Seek brings the module to how it stood after a step. Step -1 is the module
// before any edit.
func (j *Journal) Seek(step int) {
	target := j.offset(step)
	for ; j.applied < target; j.applied++ {
		j.edits[j.applied].cell.swap()
	}
	for ; j.applied > target; j.applied-- {
		j.edits[j.applied-1].cell.swap()
	}
	j.at = step
}

func (j *Journal) offset(step int) int {
	if step < 0 {
		return 0
	}
	return j.steps[step].offset
}

// Edits returns the edits made after step from, up to and including step to.
func (j *Journal) Edits(from, to int) []Edit { return j.edits[j.offset(from):j.offset(to)] }

// History yields each edit of an entity with its step, oldest first.
func (j *Journal) History(e Entity) iter.Seq2[*Step, EditKind] {
	return func(yield func(*Step, EditKind) bool) {
		for step, edit := range j.EditsOf(e) {
			if !yield(step, edit.Kind) {
				return
			}
		}
	}
}

// history lists the offsets of each entity's edits, one entity after another.
type history struct {
	offsets []int32
	starts  []int32 // by id, and one more
}

func newHistory(edits []Edit, ids int) *history {
	h := &history{offsets: make([]int32, len(edits)), starts: make([]int32, ids+1)}
	owners := make([]ID, len(edits))
	for i := range edits {
		owners[i] = edits[i].Entity.ID()
		h.starts[owners[i]]++
	}
	for id := range ids {
		h.starts[id+1] += h.starts[id]
	}
	// Each start is at its list's end, and moves down as the list is filled.
	for i, id := range slices.Backward(owners) {
		h.starts[id]--
		h.offsets[h.starts[id]] = int32(i)
	}
	return h
}

func (h *history) of(id ID) []int32 {
	if int(id) >= len(h.starts)-1 {
		return nil
	}
	return h.offsets[h.starts[id]:h.starts[id+1]]
}

// EditsOf is History with the whole of each edit, for [Journal.Reason].
func (j *Journal) EditsOf(e Entity) iter.Seq2[*Step, Edit] {
	if j.history == nil {
		j.history = newHistory(j.Edits(-1, len(j.steps)-1), j.module.NumIDs())
	}
	offsets := j.history.of(e.ID())
	return func(yield func(*Step, Edit) bool) {
		for _, offset := range offsets {
			i := sort.Search(len(j.steps), func(i int) bool { return j.steps[i].offset > int(offset) })
			if !yield(j.steps[i], j.edits[offset]) {
				return
			}
		}
	}
}
