package ui

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/view/walk"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
	"github.com/ompscope/ompscope/ui/internal/paint"
	"github.com/ompscope/ompscope/ui/internal/syntax"
)

// moduleContent is the live module.
type moduleContent struct{ x *explorer }

// changeLooks says how each kind of change is marked: by a sign as well as a colour.
var changeLooks = [...]struct {
	sign  string
	ink   paint.Ink
	paper paint.Paper
}{
	diff.Same:     {" ", paint.Plain, paint.Clear},
	diff.Added:    {"+", paint.Good, paint.Added},
	diff.Removed:  {"-", paint.Bad, paint.Removed},
	diff.Changed:  {"~", paint.Caution, paint.Changed},
	diff.MovedIn:  {"→", paint.Moved, paint.Relocated},
	diff.MovedOut: {"←", paint.Moved, paint.Relocated},
}

// changedRow returns a row with the gutter and the paper of a change.
func changedRow(op diff.Op, number, most int) row {
	look := changeLooks[op]
	return row{gutter: lineNumber(number, most).Join(paint.Text(look.ink, look.sign+" ").Bolded()), paper: look.paper}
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
	for op, n := range [...]int{diff.Added: s.Added, diff.Removed: s.Removed, diff.Changed: s.Changed, diff.MovedIn: s.Moved} {
		if n > 0 && line != nil {
			line = line.Add(paint.Plain, " ")
		}
		if n > 0 {
			line = line.Addf(changeLooks[op].ink, "%s%d", changeLooks[op].sign, n)
		}
	}
	return line
}

// functionOf cuts the block from a place such as "@main, %entry".
func functionOf(place string) string {
	fn, _, _ := strings.Cut(place, ", ")
	return fn
}

func (c moduleContent) len() int { return c.x.s.Window.Len() }

func (c moduleContent) text(i int) string {
	if r := c.x.s.Window.Row(i); r.Line >= 0 {
		return c.x.s.Listing.Text(r.Line)
	}
	return c.row(i, 0).line.String()
}

func (c moduleContent) row(i, limit int) row {
	x, s := c.x, c.x.s
	switch at := s.Window.Row(i); {
	case at.Point:
		r := changedRow(diff.Same, 0, s.Listing.Len())
		r.line = paint.Text(paint.Accent, "  ▶ insertion point").Bolded()
		if loc := s.Step().Loc; loc != nil {
			r.line = r.line.Addf(paint.Faint, " at %d:%d", loc.Int("line"), loc.Int("column"))
		}
		return r
	case at.Gone != nil && at.Gone.Moved > 0:
		r := changedRow(diff.MovedOut, 0, s.Listing.Len())
		r.line = paint.Text(paint.Moved, "  "+counted(at.Gone.Moved, "line")+" moved to ")
		r.line = r.line.Add(paint.Symbol, shortName(c.destination(at.Gone), x.panes[modulePane].box.W-r.line.Width()-r.gutter.Width()-3))
		return r
	case at.Gone != nil:
		r := changedRow(diff.Removed, 0, s.Listing.Len())
		r.line = x.code.Line(syntax.LLVM, s.Changes.OldText(at.Gone.Row), limit)
		return r
	default:
		return c.lineRow(at, limit)
	}
}

// destination names the function that lines moved to or, within one, the block.
func (c moduleContent) destination(gone *walk.Gone) string {
	s := c.x.s
	to := s.Changes.Elsewhere(gone.Row)
	if fn, block, ok := strings.Cut(to, ", "); ok && fn == functionOf(s.Changes.Elsewhere(s.Change(gone.Row.New))) {
		return block
	}
	return functionOf(to)
}

func (c moduleContent) lineRow(at walk.Row, limit int) row {
	x, s := c.x, c.x.s
	change, l := s.Change(at.Line), s.Listing.Line(at.Line)
	text, spans := s.Listing.Spans(at.Line)
	r := changedRow(change.Op, at.Line+1, s.Listing.Len())
	if l.Kind == llprint.Blank {
		return changedRow(diff.Same, at.Line+1, s.Listing.Len())
	}
	_, words := s.Changes.Words(change)
	r.line = markWords(x.code.Line(syntax.LLVM, text, limit), words, paint.AddedWord)
	if x.sel.pinned && x.sel.entity != nil && !x.sel.inSource() && x.sel.scope == nil {
		for _, span := range spans[:min(len(spans), maxMarks)] {
			if span.Entity == x.sel.entity && l.Entity != x.sel.entity || x.sel.param != nil && span.Entity == model.Entity(x.sel.param) {
				r.line = r.line.Mark(span.Start, span.End, paint.Echo)
			}
		}
	}
	r.linked = l.Kind != llprint.Header && l.Kind != llprint.FuncEnd && l.Kind != llprint.FuncAttrs && x.covers(l.Entity)
	if l.Kind == llprint.Label {
		r.line = tightenLabel(r.line)
	}
	if change.Op == diff.MovedIn && c.startsMove(at.Line) {
		r.tag = paint.Text(paint.Moved, "from "+shortName(functionOf(s.Changes.Elsewhere(change)), maxName))
	}
	if found := s.FindingsOn(l.Entity); len(found) > 0 && l.Kind != llprint.FuncEnd {
		r.gutter = lineNumber(at.Line+1, s.Listing.Len()).Add(changeLooks[change.Op].ink, changeLooks[change.Op].sign).Join(severitySign(found[0].Severity).Bolded())
	}
	if at.Folded > 0 {
		r.line = paint.Text(paint.Accent, "▸ ").Join(r.line)
		r.tag, r.firmTag = paint.Text(paint.Accent, counted(at.Folded, "line")+" folded"), true
	}
	return r
}

// tightenLabel brings a label's comment, which LLVM puts at column 50, next to it.
func tightenLabel(line paint.Line) paint.Line {
	text := line.String()
	if at := strings.LastIndex(text, "  ;"); at >= 0 {
		return line.Slice(0, len(strings.TrimRight(text[:at], " "))).Join(line.Slice(at, len(text)))
	}
	return line
}

// startsMove reports whether a moved line is the first in sight from its place.
func (c moduleContent) startsMove(line int) bool {
	s := c.x.s
	from := functionOf(s.Changes.Elsewhere(s.Change(line)))
	for above := line - 1; above >= max(s.Window.Near(c.x.panes[modulePane].Top), line-c.x.height); above-- {
		if change := s.Change(above); change.Op == diff.MovedIn && s.Listing.Keys()[above].Kind() != llprint.Blank {
			return functionOf(s.Changes.Elsewhere(change)) != from
		}
	}
	return true
}

func (c moduleContent) pick(i int) {
	x := c.x
	if line := x.s.Window.Row(i).Line; line >= 0 {
		x.selectLine(line, true)
		x.link()
	} else {
		x.sel = selection{}
	}
}

func (c moduleContent) open(i int) {
	switch x, at := c.x, c.x.s.Window.Row(i); {
	case at.Folded > 0:
		x.fold()
	case at.Gone != nil && at.Gone.Moved > 0:
		x.visit(at.Gone.Row.New)
	case at.Line >= 0:
		x.pickDefinition(at.Line)
	}
}

func (c moduleContent) captions(width int) (top, bottom paint.Line) {
	x, s, p := c.x, c.x.s, &c.x.panes[modulePane]
	if top = statsLine(s.Changes.Stats); top != nil && s.Position.Base != s.Position.Step-1 {
		top = paint.Text(paint.Faint, "since "+x.stepName(s.Position.Base)+": ").Join(top)
	}
	if s.Window.Terse() {
		top = paint.Text(paint.Faint, "code only ").Join(top)
	}
	if x.sel.pinned && !x.sel.inSource() && x.sel.scope == nil {
		bottom = paint.Text(paint.Accent, "following").Add(paint.Faint, " · esc stops  ")
	}
	if p.Len() > 0 {
		at := min(max(p.Cursor, p.Top), p.End()-1)
		if fn := s.Listing.Line(s.Window.Near(at)).Func; fn != nil && fn.Entry() != nil {
			bottom = bottom.Add(paint.Faint, "in ").Add(paint.Symbol, shortName(s.Name(fn), min(width-bottom.Width()-4, maxName)))
		}
	}
	return top, bottom
}

// stepName returns a step's title, or says that it is the start.
func (x *explorer) stepName(step int) string {
	if step < 0 {
		return "the start"
	}
	return x.s.Steps[step].Title
}

// refold changes what is folded or hidden, and keeps the cursor's line where it is.
func (x *explorer) refold(change func(line int) int) {
	p := x.pane(modulePane)
	if p.Len() == 0 {
		return
	}
	height := p.Cursor - p.Top
	row, _ := x.s.Window.RowOf(change(x.s.Window.Near(p.Cursor)))
	p.Top, p.anchor = row-height, -1
	x.pane(modulePane).Select(row)
}

func (x *explorer) fold() {
	switch p := x.focused(); {
	case p.Len() == 0:
	case x.focus == stepsPane:
		x.steps.open(p.Cursor)
	case x.focus == diffPane:
		x.diff.unfold(p.Cursor)
	default:
		x.refold(func(line int) int {
			head := x.s.Window.Fold(line)
			if head < 0 {
				x.refuse("Only a function or a block folds; H hides declarations and metadata.")
				return line
			}
			x.selectLine(head, x.sel.pinned)
			return head
		})
	}
}

func (x *explorer) foldAll() {
	x.refold(func(line int) int { x.s.Window.FoldAll(); return line })
}

func (x *explorer) toggleTerse() {
	x.refold(func(line int) int { x.s.Window.SetTerse(!x.s.Window.Terse()); return line })
	if x.s.Window.Terse() {
		x.say("Declarations and metadata are hidden.")
	} else {
		x.say("Declarations and metadata are shown.")
	}
}

func (x *explorer) nextChange(direction int) {
	if x.focus == diffPane {
		x.diff.nextChange(direction)
		return
	}
	p, lines := x.pane(modulePane), x.s.Stretches()
	if len(lines) == 0 {
		x.refuse("This step changes nothing in the module.")
		return
	}
	i, on := slices.BinarySearch(lines, x.s.Window.Near(p.Cursor))
	if direction < 0 || on {
		i += direction
	}
	i = (i + len(lines)) % len(lines)
	x.focusOn(modulePane)
	x.revealLine(lines[i])
	x.selectLine(lines[i], false)
	x.say("Change %d of %d.", i+1, len(lines))
}

// selectedEntity returns the selected entity and its line, or says that there is none.
func (x *explorer) selectedEntity() (model.Entity, int) {
	line := x.s.Listing.Find(x.sel.key)
	if x.sel.entity == nil || line < 0 {
		x.refuse("Select an instruction, a block, a function, a global or a node first.")
		return nil, -1
	}
	return x.sel.entity, line
}
