package model

import (
	"cmp"

	"github.com/ompscope/ompscope/mlir"
)

// Purpose says what a run of edits is for. It completes a sentence such as
// "The instruction was made ...", so most start with "to".
type Purpose string

// Placement says why an op's allocas go to one block. It is a clause, such as
// "the alloca stack was empty".
type Placement string

// Reason is why an edit was made, as the code that made it said at that moment.
type Reason struct {
	Purpose Purpose
	// Placement is set only for the insertion of an alloca.
	Placement Placement
}

// reasonID is a place in a journal's list of reasons. 0 is the empty reason.
type reasonID uint32

// reasons holds each reason of a journal once, so that an edit needs only a number.
type reasons struct {
	list    []Reason
	ids     map[Reason]reasonID
	current reasonID
	places  map[allocaPlace]Placement
}

type allocaPlace struct {
	op    *mlir.Op
	block *Block
}

func newReasons() reasons {
	return reasons{list: []Reason{{}}, ids: map[Reason]reasonID{{}: 0}, places: map[allocaPlace]Placement{}}
}

func (r *reasons) id(reason Reason) reasonID {
	id, known := r.ids[reason]
	if !known {
		id = reasonID(len(r.list))
		r.list, r.ids[reason] = append(r.list, reason), id
	}
	return id
}

// placed returns the current reason, with why an op's allocas go to the block
// that it chose, or else to the one that a split has made of that.
func (r *reasons) placed(op *mlir.Op, chosen, actual *Block) reasonID {
	why := cmp.Or(r.places[allocaPlace{op, chosen}], r.places[allocaPlace{op, actual}])
	return r.id(Reason{r.list[r.current].Purpose, why})
}

// Scope is a stretch of edits that share a purpose.
type Scope struct {
	journal *Journal
	outer   reasonID
}

// Because gives the edits from here to the scope's End a purpose. Scopes nest,
// and the innermost counts. If the module is not recorded, it does nothing.
//
//	defer m.Because("to give each thread its own copy").End()
func (m *Module) Because(p Purpose) Scope {
	if m.journal == nil {
		return Scope{}
	}
	return m.journal.open(p)
}

func (j *Journal) open(p Purpose) Scope {
	s := Scope{j, j.reasons.current}
	j.reasons.current = j.reasons.id(Reason{Purpose: p})
	return s
}

// End brings back the purpose that held before the scope.
func (s Scope) End() {
	if s.journal != nil {
		s.journal.reasons.current = s.outer
	}
}

// Place says why the op at work has chosen a block for its allocas. Each alloca
// that this op inserts there later, even at finalize, has that in its reason.
func (m *Module) Place(block *Block, why Placement) {
	if m.journal != nil {
		m.journal.reasons.places[allocaPlace{m.origin, block}] = why
	}
}

// Reason returns why an edit of this journal was made.
func (j *Journal) Reason(e Edit) Reason { return j.reasons.list[e.reason] }
