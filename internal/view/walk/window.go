package walk

import (
	"slices"
	"sort"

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
	if _, shown := v.RowOf(line); !shown {
		l := v.walk.Listing.Line(line)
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

// Inherit takes over the switches of another session's view.
func (v *Window) Inherit(old *Window) {
	v.terse, v.foldAll = old.terse, old.foldAll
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
type span struct{ start, end int }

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
	if first = w.Listing.Index(fn); fn.Entry() == nil {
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
			spans = append(spans, span{head + 1, end})
		}
	}
	for e := range v.toggled {
		if b, ok := e.(*model.Block); ok && b.Func() != nil {
			fold(s.Listing.Index(b), s.past(b))
		}
	}
	for fn := range s.Run.Module.Funcs() {
		if fn.Entry() != nil && v.folded(fn) {
			first, last := s.Extent(fn)
			fold(first, last+1)
		} else if fn.Entry() == nil && v.terse {
			end := s.Listing.Index(fn) + 1
			start := end - 1
			for start > 0 && (keys[start-1].Kind() == llprint.Blank || keys[start-1].Kind() == llprint.FuncAttrs) {
				start--
			}
			spans = append(spans, span{start, end})
		}
	}
	if v.terse {
		start := len(keys)
		for start > 0 && (keys[start-1].Kind() == llprint.Blank || keys[start-1].Kind() >= llprint.AttrGroup) {
			start--
		}
		spans = append(spans, span{start, len(keys)})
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
	if v.terse || v.foldAll || len(v.toggled) > 0 {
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
	for _, gap := range append(hidden, span{end + 1, end + 1}) {
		for ; len(extras) > 0 && extras[0].before < gap.end; extras = extras[1:] {
			if extras[0].before < gap.start && extras[0].before >= line {
				emit(extras[0].before, &extras[0])
			}
		}
		emit(min(gap.start, end), nil)
		line = max(line, gap.end)
	}
}
