// Package blame tells the history of one line of a module: where in the source
// it comes from, which step made it and why it went where it did, and each later
// move or rewrite.
//
// The journal knows which steps touched an entity, and the reason that was given
// for each edit. Nothing here guesses one. To say what an edit did, the module is
// wound to each of those steps, a few facts about the entity are noted there, and
// each event is the difference between two notes. The module is left at the step
// where it was found.
package blame

import (
	"sort"
	"strings"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
)

// History is what is known of a line.
type History struct {
	// Source is where the line comes from; its Line is 0 if that is not known.
	Source source.Position
	// Op is the MLIR op that was being translated when the line was made, or nil.
	Op *mlir.Op
	// Events is in order, and covers the whole run. It is empty for LLVM IR that
	// was read as it is.
	Events []Event
}

// Event is what one step did to a line.
type Event struct {
	Step *model.Step
	// Text says it in plain words.
	Text string
	// Line is the line's text after the step, or "" if it was removed.
	Line string
}

// Of returns the history of an entity of a recorded run.
func Of(run *engine.Run, e model.Entity) History {
	listing := llprint.NewListing(run.Module)
	var key llprint.Key
	if line := listing.Index(e); line >= 0 {
		key = listing.Keys()[line]
	}
	return trace(run, listing, e, key)
}

// OfLine returns the history of a line of a listing, which it leaves as it is.
func OfLine(run *engine.Run, listing *llprint.Listing, line int) History {
	return trace(run, listing.Clone(), listing.Line(line).Entity, listing.Keys()[line])
}

// Creation returns the words of an entity's first event. The listing must be at the step that made
// the entity, so nothing is wound, and the time does not depend on the size of the module.
func Creation(run *engine.Run, listing *llprint.Listing, e model.Entity) string {
	t := &tracer{run.Journal, listing, run.File}
	return t.creation(e, t.factsOf(e))
}

// tracer winds a run and a listing of its own back and forth together.
type tracer struct {
	journal *model.Journal
	listing *llprint.Listing
	file    *source.File
}

func (t *tracer) seek(step int) {
	t.journal.Seek(step)
	t.listing.Sync()
}

func (t *tracer) text(line int) string {
	if line < 0 {
		return ""
	}
	return strings.TrimSpace(t.listing.Text(line))
}

func trace(run *engine.Run, listing *llprint.Listing, e model.Entity, key llprint.Key) History {
	var h History
	made, hasOrigin := e.(interface{ Origin() *mlir.Op })
	if hasOrigin {
		h.Op = made.Origin()
	}
	h.Source = debuginfo.PositionOf(e, h.Op)
	if run.Source == nil {
		return h
	}
	t := &tracer{run.Journal, listing, run.File}
	defer run.Journal.Seek(run.Journal.At())
	if p, ok := e.(*model.Param); ok {
		e = p.Func()
	}
	if hasOrigin {
		h.Events = t.edits(e)
	} else if key != (llprint.Key{}) {
		h.Events = []Event{t.appearance(key)}
		h.Op = h.Events[0].Step.Op
	}
	return h
}

// appearance finds the step that brought in a line that is no value's. A type,
// a node or a group of attributes is printed once something refers to it.
func (t *tracer) appearance(key llprint.Key) Event {
	first := sort.Search(t.journal.At(), func(step int) bool {
		t.seek(step)
		return t.listing.Find(key) >= 0
	})
	t.seek(first)
	text := "First printed here, when something came to refer to it."
	if kind := key.Kind(); kind == llprint.Header || kind == llprint.Asm || kind == llprint.NamedMetadata {
		text = "Written here, as a property of the whole module."
	}
	return Event{t.journal.Steps()[first], text, t.text(t.listing.Find(key))}
}

// edits visits each step that edits an entity, or moves the block that it is in.
func (t *tracer) edits(e model.Entity) []Event {
	var events []Event
	var before facts
	for step := t.next(e, -1, nil); step != nil; step = t.next(e, step.Index, before.block) {
		t.seek(step.Index)
		now := t.factsOf(e)
		if text := t.describe(e, before, now, len(events) == 0); text != "" {
			events = append(events, Event{step, text, now.line})
		}
		before = now
	}
	return events
}

// next returns the first step past one that edits e or moves a block, or nil.
func (t *tracer) next(e model.Entity, past int, block *model.Block) (found *model.Step) {
	for step := range t.journal.History(e) {
		if step.Index > past {
			found = step
			break
		}
	}
	if block == nil {
		return found
	}
	for step, kind := range t.journal.History(block) {
		if step.Index > past && kind != model.EditName && (found == nil || step.Index < found.Index) {
			return step
		}
	}
	return found
}
