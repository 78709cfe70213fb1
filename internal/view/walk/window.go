package walk

import (
	"slices"
	"sort"

	"github.com/ompscope/ompscope/internal/view"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// Window is the rows of the module pane: the listing's lines, without those that
// are folded or hidden, and with the removed lines and the insertion point among
// them. It holds runs of lines, so its cost does not grow with the module.
type Window struct {
	walk *Walk
	// terse hides declarations, attribute groups and metadata.
	terse bool
	// plain hides what [view.PlainHides] does. In a large module it does so only
	// around the line centre, as it has to look at each line.
	plain  bool
	centre int
	// toggled holds the blocks that are folded, and the functions that differ from foldAll.
	toggled map[model.Entity]bool
	foldAll bool

	gone   []extra
	runs   []run
	extras []extra
	folds  map[int]int // from the line that heads a fold to the number of lines in it
	length int
}

// run is a stretch of rows that show consecutive lines, or one extra row.
type run struct {
	row, line, n int
	extra        *extra
}

// extra is a row that stands ahead of a line of the listing.
type extra struct {
	before int
	gone   *Gone // nil for the insertion point
}

// Row is a row of a [Window].
type Row struct {
	// Line is the row's line in the listing, or -1.
	Line int
	// Gone stands for lines that were here before, or is nil.
	Gone *Gone
	// Point marks the row that stands for the insertion point.
	Point bool
	// Folded is the number of lines that are folded beneath this one.
	Folded int
}

// Len returns the number of rows.
func (v *Window) Len() int { return v.length }

// Row returns row i.
func (v *Window) Row(i int) Row {
	r := v.runs[sort.Search(len(v.runs), func(k int) bool { return v.runs[k].row > i })-1]
	if r.extra != nil {
		return Row{Line: -1, Gone: r.extra.gone, Point: r.extra.gone == nil}
	}
	line := r.line + i - r.row
	return Row{Line: line, Folded: v.folds[line]}
}

// Near returns the line of the listing that row i shows, or stands ahead of.
func (v *Window) Near(i int) int {
	r := v.runs[sort.Search(len(v.runs), func(k int) bool { return v.runs[k].row > i })-1]
	return min(r.line+i-r.row, v.walk.Listing.Len()-1)
}

// RowOf returns the row that shows a line of the listing. If the line is out of
// sight, it returns the row before it, and false.
func (v *Window) RowOf(line int) (int, bool) {
	k := sort.Search(len(v.runs), func(k int) bool { return v.runs[k].line > line }) - 1
	if k < 0 {
		return 0, false
	}
	r := v.runs[k]
	if r.extra != nil {
		return r.row, false
	}
	return r.row + min(line-r.line, r.n-1), line < r.line+r.n
}

// Reveal unfolds and unhides what it must to show a line, and returns its row.
func (v *Window) Reveal(line int) int {
	v.Approach(line)
	if _, shown := v.RowOf(line); !shown {
		l := v.walk.Listing.Line(line)
		v.plain = v.plain && !view.PlainHides(v.walk.Listing, line, v.walk.Step())
		if in, ok := l.Entity.(*model.Instr); ok {
			delete(v.toggled, in.Block())
		}
		if l.Func == nil || l.Func.Entry() == nil {
			v.terse = false
		} else if v.folded(l.Func) {
			v.toggle(l.Func)
		}
		v.rebuild()
	}
	row, _ := v.RowOf(line)
	return row
}

// Terse reports whether declarations and metadata are hidden.
func (v *Window) Terse() bool { return v.terse }

// SetTerse hides or shows declarations and metadata.
func (v *Window) SetTerse(terse bool) {
	v.terse = terse
	v.rebuild()
}

// Plain reports whether the plain view is on.
func (v *Window) Plain() bool { return v.plain }

// SetPlain turns the plain view on or off.
func (v *Window) SetPlain(plain bool) {
	v.plain = plain
	v.rebuild()
}

// plainReach is how many lines on either side of its centre the plain view looks at.
const plainReach = 3000

// Close reports whether the rows around a line are as they should be without an Approach.
func (v *Window) Close(line int) bool {
	return !v.plain || max(line-v.centre, v.centre-line) < plainReach/2
}

// Approach gets the rows around a line ready to be shown. That may renumber all rows.
func (v *Window) Approach(line int) {
	if !v.Close(line) {
		v.centre = line
		v.rebuild()
	}
}

// Inherit takes over the switches of another walk's window.
func (v *Window) Inherit(old *Window) {
	v.terse, v.plain, v.foldAll = old.terse, old.plain, old.foldAll
	v.rebuild()
}

func (v *Window) folded(fn *model.Func) bool { return v.foldAll != v.toggled[fn] }

func (v *Window) toggle(e model.Entity) {
	if v.toggled[e] {
		delete(v.toggled, e)
	} else if v.toggled != nil {
		v.toggled[e] = true
	} else {
		v.toggled = map[model.Entity]bool{e: true}
	}
}

// Fold folds or unfolds the block that a label heads, or the function around
// any other line. It returns the line that heads the fold, or -1.
func (v *Window) Fold(line int) int {
	l := v.walk.Listing.Line(line)
	if l.Func == nil || l.Func.Entry() == nil {
		return -1
	}
	if l.Kind != llprint.Label {
		l.Entity = l.Func
	}
	v.toggle(l.Entity)
	v.rebuild()
	return v.walk.Listing.Index(l.Entity)
}

// FoldAll folds every function, or unfolds them if they are folded.
func (v *Window) FoldAll() {
	v.foldAll, v.toggled = !v.foldAll, nil
	v.rebuild()
}

// span is the lines from start up to end.
type span struct {
	start, end int
	// open says that what stands ahead of its first line is still shown.
	open bool
}

// past returns the line after the last one of a block.
func (w *Walk) past(b *model.Block) int {
	keys, at := w.Listing.Keys(), w.Listing.Index(b)+1
	if b.Last() != nil {
		at = w.Listing.Index(b.Last()) + 1
	}
	for at < len(keys) && keys[at].Kind() == llprint.Instruction {
		at++
	}
	return at
}

// Extent returns the first and the last line of a function.
func (w *Walk) Extent(fn *model.Func) (first, last int) {
	first = w.Listing.Index(fn)
	if fn.Entry() == nil {
		return first, first
	}
	return first, min(w.past(fn.LastBlock()), w.Listing.Len()-1)
}

// FirstBody returns the line of the first function that has a body, or -1.
func (w *Walk) FirstBody() int {
	for fn := range w.Run.Module.Funcs() {
		if fn.Entry() != nil {
			return w.Listing.Index(fn)
		}
	}
	return -1
}

func (v *Window) hidden() []span {
	s, keys := v.walk, v.walk.Listing.Keys()
	var spans []span
	fold := func(head, end int) {
		if head >= 0 && end > head+1 {
			v.folds[head] = end - head - 1
			spans = append(spans, span{start: head + 1, end: end})
		}
	}
	for e := range v.toggled {
		if b, ok := e.(*model.Block); ok && b.Func() != nil {
			fold(s.Listing.Index(b), s.past(b))
		}
	}
	for line := max(v.centre-plainReach, 0); v.plain && line < min(v.centre+plainReach, len(keys)); line++ {
		if !view.PlainHides(s.Listing, line, s.Step()) {
			continue
		}
		if last := len(spans) - 1; last >= 0 && spans[last].open && spans[last].end == line {
			spans[last].end++
		} else {
			spans = append(spans, span{line, line + 1, true})
		}
	}
	for fn := range s.Run.Module.Funcs() {
		if !v.terse && !v.foldAll && len(v.toggled) == 0 {
			break
		}
		if fn.Entry() != nil && v.folded(fn) {
			first, last := s.Extent(fn)
			fold(first, last+1)
		} else if fn.Entry() == nil && v.terse {
			end := s.Listing.Index(fn) + 1
			start := end - 1
			for start > 0 && (keys[start-1].Kind() == llprint.Blank || keys[start-1].Kind() == llprint.FuncAttrs) {
				start--
			}
			spans = append(spans, span{start: start, end: end})
		}
	}
	if v.terse || v.plain {
		start := len(keys)
		for start > 0 && (keys[start-1].Kind() == llprint.Blank || keys[start-1].Kind() >= llprint.AttrGroup) {
			start--
		}
		spans = append(spans, span{start: start, end: len(keys)})
	}
	slices.SortFunc(spans, func(a, b span) int { return a.start - b.start })
	return spans
}

// PointLine returns the line that the step's insertion point stands ahead of, or -1.
func (w *Walk) PointLine() int {
	switch p := w.Step().Point; {
	case p.Block == nil || p.Block.Func() == nil:
		return -1
	case p.Before != nil:
		return w.Listing.Index(p.Before)
	default:
		return w.past(p.Block)
	}
}

func (v *Window) rebuild() {
	s := v.walk
	v.runs, v.length, v.folds = v.runs[:0], 0, map[int]int{}
	v.extras = append(v.extras[:0], v.gone...)
	if at := s.PointLine(); at >= 0 {
		i := sort.Search(len(v.extras), func(i int) bool { return v.extras[i].before > at })
		v.extras = slices.Insert(v.extras, i, extra{before: at})
	}
	var hidden []span
	if v.terse || v.plain || v.foldAll || len(v.toggled) > 0 {
		hidden = v.hidden()
	}
	line, extras := 0, v.extras
	emit := func(end int, e *extra) {
		if n := end - line; n > 0 {
			v.runs, v.length, line = append(v.runs, run{row: v.length, line: line, n: n}), v.length+n, end
		}
		if e != nil {
			v.runs, v.length = append(v.runs, run{row: v.length, line: line, extra: e}), v.length+1
		}
	}
	end := s.Listing.Len()
	for _, gap := range append(hidden, span{start: end + 1, end: end + 1}) {
		for ; len(extras) > 0 && extras[0].before < gap.end; extras = extras[1:] {
			if at := extras[0].before; (at < gap.start || gap.open && at == gap.start) && at >= line {
				emit(at, &extras[0])
			}
		}
		emit(min(gap.start, end), nil)
		line = max(line, gap.end)
	}
}
