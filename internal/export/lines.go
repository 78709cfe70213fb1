package export

import (
	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
)

// This file reads the module: the order of its lines, and their versions.

// line is what holds of a line of the module at every step.
type line struct {
	// Mlir and Fortran are its lines of source.
	Mlir, Fortran int
	Blank         bool
	// Clutter says that the plain view leaves it out, whatever is around it.
	Clutter bool
	// Heads says that it is the comment above a function.
	Heads bool
}

// version is a line from some step on.
type version struct {
	Line lineID
	Step int
	Text textID
	// Ticks lists the counters that take their numbers here.
	Ticks listID
	// Extra says that it is no code: a declaration, attributes or metadata.
	Extra bool
	// Func, Block and Scope are the lines of what it is in. Func is set only for a function with a body.
	Func, Block, Scope lineID
	// Details are the rows of the details pane, as of Step.
	Details listID
	// Terms are those of the glossary in its text.
	Terms listID
	// Moved says that Step moved it.
	Moved bool
	// Name is that of the function which the line defines.
	Name textID
}

// series is a sequence of numbers from 0.
type series int

// The series. Each function has a series of its own for its values, from firstLocal on.
const (
	symbols series = iota
	groups
	nodes
	firstLocal
)

// counted is what has a number: an entity, or else the line of an attribute group.
type counted struct {
	entity model.Entity
	def    llprint.Key
}

// idOf returns the id of the line with a key.
func (r *reader) idOf(key llprint.Key) lineID {
	id, known := r.lineIDs[key]
	if !known {
		id = lineID(len(r.Lines))
		r.Lines = append(r.Lines, line{Blank: key.Kind() == llprint.Blank, Heads: key.Kind() == llprint.FuncAttrs})
		r.latest = append(r.latest, version{})
		r.lineIDs[key] = id
	}
	return id
}

// idAt returns the id of a line of the listing, or 0 for -1.
func (r *reader) idAt(at int) lineID {
	if at < 0 || at >= r.walk.Listing.Len() {
		return 0
	}
	return r.idOf(r.walk.Listing.Keys()[at])
}

// lineOf returns the id of the line that defines an entity, or 0.
func (r *reader) lineOf(e model.Entity) lineID { return r.idAt(r.walk.LineOfEntity(e)) }

func (r *reader) counterOf(c counted) counterID {
	if c.entity != nil {
		c.def = llprint.Key{}
	}
	id, known := r.counters[c]
	if !known {
		id = counterID(len(r.counters) + 1)
		r.counters[c] = id
	}
	return id
}

// readModule stores what one step did to the module. The walk's base is the step before.
func (r *reader) readModule() {
	w, step := r.walk, r.walk.Position.Step
	if step == 0 { // LLVM IR that was read has no changes, and the header is there before any step
		r.Order = track{newPatch(0, nil, w.Listing.Keys(), func(llprint.Key) int { return -1 }, r.keyID)}
		for at := range w.Listing.Len() {
			r.readLine(at, diff.Row{Op: diff.Added})
		}
		return
	}
	edits := w.Run.Journal.Edits(step-1, step)
	if len(edits) == 0 {
		return
	}
	old := w.Changes.Old
	r.Order = append(r.Order, newPatch(step, old.Keys(), w.Listing.Keys(), old.Find, r.keyID))
	for at, change := range w.Changed() {
		if change.Op != diff.Removed && change.Op != diff.MovedOut {
			r.readLine(at, change)
		}
	}
	// A line that reads the same may be in another block, or its function may have a body or another entry.
	for _, edit := range edits {
		switch e := edit.Entity.(type) {
		case *model.Instr:
			r.readLine(w.Listing.Index(e), diff.Row{})
		case *model.Block:
			if e.Func() != nil {
				at := w.Listing.Index(e.Func())
				r.readLine(at, diff.Row{})
				r.readLine(at-1, diff.Row{})
			}
		}
	}
}

func (r *reader) keyID(key llprint.Key) int { return int(r.idOf(key)) }

// readLine stores a version of a line of the listing, if that differs from its last. It passes over -1.
func (r *reader) readLine(at int, change diff.Row) {
	w, id := r.walk, r.idAt(at)
	if id == 0 || r.latest[id].Line != 0 && r.latest[id].Step == w.Position.Step {
		return
	}
	l, last := w.Listing.Line(at), r.latest[id]
	text, spans := w.Listing.Spans(at)
	v := version{Line: id, Step: w.Position.Step, Moved: change.Op == diff.MovedIn, Text: last.Text, Terms: last.Terms}
	if change.Op == diff.Added || change.Op == diff.Changed || change.Edited {
		v.Text, v.Terms = r.code(at, text, spans), r.termsIn(text)
	}
	v.Extra = l.Kind >= llprint.AttrGroup || l.Func != nil && l.Func.Entry() == nil
	if l.Func != nil && !v.Extra {
		v.Func = r.lineOf(l.Func)
	}
	if v.Func == id {
		v.Name = r.text(view.Say(view.Symbol, w.Name(l.Func)))
	}
	if in, ok := l.Entity.(*model.Instr); ok {
		v.Block = r.lineOf(in.Block())
		if scope := in.Loc().Ref("scope"); scope != nil {
			v.Scope = r.lineOf(scope)
		}
	}
	v.Ticks = r.ticks(l, w.Listing.Keys()[at], v.Func, text, spans)

	selected := w.SelectLine(at, true)
	r.Lines[id].Mlir, r.Lines[id].Fortran = selected.MLIR, selected.Fortran
	r.Lines[id].Clutter = !goesWithBlock(l) && view.PlainHides(w.Listing, at, w.Step())
	last.Step, last.Details, last.Moved = v.Step, 0, false
	if v == last {
		r.latest[id].Step = v.Step // it has been read
		return
	}
	if hasDetails(l, selected) {
		v.Details = r.details(selected)
	}
	r.Versions, r.latest[id] = append(r.Versions, v), v
}

// goesWithBlock reports whether the plain view leaves a line out only if it bypasses a block.
func goesWithBlock(l llprint.Line) bool {
	in, ok := l.Entity.(*model.Instr)
	return l.Kind == llprint.Label || l.Kind == llprint.Blank || ok && in.Op().IsTerminator()
}

// hasDetails reports whether there is more to say of a line than it says itself.
func hasDetails(l llprint.Line, s walk.Selection) bool {
	return s.Entity != nil && l.Kind < llprint.AttrGroup && l.Kind != llprint.FuncEnd && l.Kind != llprint.FuncAttrs
}

// isNumber reports whether a span stands for something by a number that other lines may change.
func isNumber(text string, s llprint.Span) bool {
	return s.Def.Kind() != llprint.TypeDef && diff.Word{Text: text[s.Start:s.End], Def: s.Def}.Numbered()
}

// ticks returns the counters that a line numbers, each followed by its series.
func (r *reader) ticks(l llprint.Line, key llprint.Key, fn lineID, text string, spans []llprint.Span) listID {
	var ticks []int
	var own bool
	tick := func(c counted, in series) { ticks = append(ticks, int(r.counterOf(c)), int(in)) }
	local := firstLocal + series(fn)
	for _, s := range spans {
		if !isNumber(text, s) {
			continue
		}
		if _, isParam := s.Entity.(*model.Param); isParam {
			if l.Kind == llprint.Func {
				tick(counted{entity: s.Entity}, local)
			}
			continue
		}
		if s.Def != key || own { // a line may name itself again
			continue
		}
		own = true
		switch c := (counted{s.Entity, s.Def}); l.Kind {
		case llprint.Global, llprint.Func:
			tick(c, symbols)
		case llprint.AttrGroup:
			tick(c, groups)
		case llprint.Metadata:
			tick(c, nodes)
		default:
			tick(c, local)
		}
	}
	// An entry block with no name has a number, and no label.
	if l.Kind == llprint.Func && fn != 0 && l.Func.Entry().Name() == "" {
		tick(counted{entity: l.Func.Entry()}, local)
	}
	return listOf(r.pool, ticks)
}
