package pane

import (
	"math"
	"slices"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/source"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/syntax"
)

// changeLooks says how each kind of change is marked: by a sign as well as a colour.
var changeLooks = [...]struct {
	sign        string
	ink         paint.Ink
	paper, band paint.Paper
}{
	diff.Same:     {" ", paint.Plain, paint.Clear, paint.Clear},
	diff.Added:    {"+", paint.Good, paint.Added, paint.AddedBand},
	diff.Removed:  {"-", paint.Bad, paint.Removed, paint.RemovedBand},
	diff.Changed:  {"~", paint.Caution, paint.Changed, paint.ChangedBand},
	diff.MovedIn:  {"→", paint.Moved, paint.Relocated, paint.RelocatedBand},
	diff.MovedOut: {"←", paint.Moved, paint.Relocated, paint.RelocatedBand},
}

// changedRow returns a row with the gutter and the paper of a change.
func changedRow(op diff.Op, number, most int) row {
	look := changeLooks[op]
	return row{gutter: LineNumber(number, most).Join(paint.Text(look.ink, look.sign+" ").Bolded()), paper: look.paper,
		band: look.band}
}

func markWords(line paint.Line, words []diff.Range, paper paint.Paper) paint.Line {
	for _, w := range words[:min(len(words), maxMarks)] {
		line = line.Mark(w.Start, w.End, paper)
	}
	return line
}

// statsLine returns "+14 -3 ~1 →22".
func statsLine(s diff.Stats) paint.Line {
	var line paint.Line
	for op, n := range [...]int{diff.Added: s.Added, diff.Removed: s.Removed, diff.Changed: s.Changed,
		diff.MovedIn: s.Moved} {
		if n > 0 && line != nil {
			line = line.Add(paint.Plain, " ")
		}
		if n > 0 {
			line = line.Addf(changeLooks[op].ink, "%s%d", changeLooks[op].sign, n)
		}
	}
	return line
}

func (m *moduleModel) row(i, limit int) row {
	w := m.Walk
	switch at := w.Window.Row(i); {
	case at.Point:
		r := changedRow(diff.Same, 0, w.Listing.Len())
		r.line = m.Ink(w.PointWords())
		r.line[0].Bold = true
		return r
	case at.Gone != nil && at.Gone.Moved > 0:
		r := changedRow(diff.MovedOut, 0, w.Listing.Len())
		words, to := w.AwayWords(at.Gone)
		r.line = m.Ink(words)
		r.line = r.line.Add(paint.Symbol, shortName(to, m.room()-r.line.Width()-r.gutter.Width()))
		return r
	case at.Gone != nil:
		r := changedRow(diff.Removed, 0, w.Listing.Len())
		r.line = m.Code.Line(syntax.LLVM, w.Changes.OldText(at.Gone.Row), limit)
		return r
	default:
		return m.lineRow(at, limit)
	}
}

func (m *moduleModel) lineRow(at walk.Row, limit int) row {
	w := m.Walk
	change, l := w.Change(at.Line), w.Listing.Line(at.Line)
	if l.Kind == llprint.Blank {
		return changedRow(diff.Same, at.Line+1, w.Listing.Len())
	}
	r := changedRow(change.Op, at.Line+1, w.Listing.Len())
	r.line = m.code(at.Line, change, limit)
	r.linked = l.Kind != llprint.Header && l.Kind != llprint.FuncEnd && l.Kind != llprint.FuncAttrs &&
		w.Covers(m.Selected, l.Entity)
	if l.Kind == llprint.Label {
		r.line = TightenLabel(r.line)
	}
	if change.Op == diff.MovedIn && m.startsMove(at.Line) {
		r.tag = paint.Text(paint.Moved, "from "+shortName(walk.FunctionOf(w.Changes.Elsewhere(change)), maxName))
	}
	if found := w.FindingsOn(l.Entity); len(found) > 0 && l.Kind != llprint.FuncEnd {
		look := changeLooks[change.Op]
		r.gutter = LineNumber(at.Line+1, w.Listing.Len()).Add(look.ink, look.sign).
			Join(severitySign(found[0].Severity).Bolded())
		if found[0].Severity == source.Error {
			r.paper, r.band = paint.Removed, paint.RemovedBand
		}
	}
	if at.Folded > 0 {
		r.line = paint.Text(paint.Accent, "▸ ").Join(r.line)
		r.tag, r.firmTag = paint.Text(paint.Accent, view.Counted(at.Folded, "line")+" folded"), true
	}
	return r
}

// code returns a line's text, with its changed words and the selected value marked.
func (m *moduleModel) code(line int, change diff.Row, limit int) paint.Line {
	w, sel := m.Walk, m.Selected
	text, spans := w.Listing.Spans(line)
	_, words := w.Changes.Words(change)
	code := markWords(m.Code.Line(syntax.LLVM, text, limit), words, paint.AddedWord)
	own := w.Listing.Line(line).Entity
	if sel.Follows() && sel.Entity != nil {
		for _, span := range spans[:min(len(spans), maxMarks)] {
			if span.Entity == sel.Entity && own != sel.Entity && sel.Param == nil ||
				sel.Param != nil && span.Entity == model.Entity(sel.Param) {
				code = code.Mark(span.Start, span.End, paint.Echo)
			}
		}
	}
	if w.Window.Plain() {
		for _, cut := range slices.Backward(view.PlainCuts(w.Listing, line, w.Step())) {
			code = slices.Concat(code.Slice(0, cut.Start), paint.Text(paint.Label, cut.With),
				code.Slice(cut.End, math.MaxInt32))
		}
	}
	return code
}

// startsMove reports whether a moved line is the first in sight from its place.
func (m *moduleModel) startsMove(line int) bool {
	w := m.Walk
	from := walk.FunctionOf(w.Changes.Elsewhere(w.Change(line)))
	for above := line - 1; above >= max(w.Window.Near(m.Top), line-4*m.Box.H); above-- {
		if change := w.Change(above); change.Op == diff.MovedIn && w.Listing.Keys()[above].Kind() != llprint.Blank {
			return walk.FunctionOf(w.Changes.Elsewhere(change)) != from
		}
	}
	return true
}
