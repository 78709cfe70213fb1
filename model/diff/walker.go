package diff

import (
	"math"
	"slices"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// Walker compares the steps of one recorded module. It keeps the listings of
// the last two, so a move to a neighbouring step lists only one more.
type Walker struct {
	journal  *model.Journal
	old, new *llprint.Listing
	marks    []mark // scratch, by id
}

// NewWalker returns a Walker for a module whose run has ended.
func NewWalker(m *model.Module) *Walker {
	l := llprint.NewListing(m)
	return &Walker{journal: m.Journal(), old: l, new: l.Clone(), marks: make([]mark, m.NumIDs())}
}

// Between returns what changed from one step to another, which may be an
// earlier one. Step -1 is the module before any edit. The module is left at
// step to, and the Diff holds until the module is next moved.
func (w *Walker) Between(from, to int) *Diff {
	if w.old.Step() != from && w.new.Step() != to && (w.new.Step() == from || w.old.Step() == to) {
		w.old, w.new = w.new, w.old
	}
	d := &Diff{Old: w.old, New: w.new, oldLines: map[int]Text{}, edited: map[int]bool{}, same: sameIdentity}
	edits := w.journal.Edits(min(from, to), max(from, to))

	// Listing needs the module at its step, and so does all that reads an entity.
	if w.old.Step() != from {
		w.journal.Seek(from)
		w.old.Sync()
	}
	w.journal.Seek(to)
	w.new.Sync()
	present := matchKeys(w.old, w.new)
	touched := newTouched(d, edits, w.marks)
	touched.collect(present)
	homes := homesOf(w.new, present, func(r run) int { return r.new })
	pinned := touched.pinned(present)

	w.journal.Seek(from)
	touched.collect(present)
	markMoves(present, pinned, homes, homesOf(w.old, present, func(r run) int { return r.old }))
	d.keepOldLines(present, touched.lines)

	w.journal.Seek(to)
	for _, line := range touched.lines {
		if !slices.EqualFunc(d.oldLines[line.Old].Words(), TextOf(d.New, line.New).Words(), sameIdentity) {
			d.edited[line.New] = true
		}
	}
	for i := range present {
		if r := &present[i]; r.op == MovedIn {
			r.to = placeOf(d.New, r.new, r.n)
		}
	}
	d.build(present)
	return d
}

// keepOldLines saves what only the old step can tell: the text of the lines
// that go or may change, and where moved lines were.
func (d *Diff) keepOldLines(present []run, touched []Pair) {
	for _, line := range touched {
		d.oldLines[line.Old] = TextOf(d.Old, line.Old)
	}
	for i := range present {
		if r := &present[i]; r.op == MovedIn {
			r.from = placeOf(d.Old, r.old, r.n)
		}
	}
	for _, runs := range goneRuns(present, d.Old.Len()) {
		for _, r := range runs {
			for line := r.old; r.op == Removed && line < r.old+r.n; line++ {
				d.oldLines[line] = Text{Line: d.Old.Text(line)}
			}
		}
	}
}

// isCode reports whether a line is part of a function. Only such lines move;
// the order of the others follows from that of their uses.
func isCode(key llprint.Key) bool {
	kind := key.Kind()
	return llprint.FuncAttrs <= kind && kind <= llprint.FuncEnd || kind == llprint.Blank && key.Owner() != 0
}

// matchKeys splits the new listing into Added runs, and Same runs that the old
// one has too. A Same run is all code or has none.
func matchKeys(before, after *llprint.Listing) []run {
	var runs []run
	oldKeys, newKeys := before.Keys(), after.Keys()
	for i := 0; i < len(newKeys); {
		r := run{op: Same, old: before.Find(newKeys[i]), new: i, n: 1}
		if r.old < 0 {
			for r.op = Added; i+r.n < len(newKeys) && before.Find(newKeys[i+r.n]) < 0; {
				r.n++
			}
		} else {
			a, b, code := oldKeys[r.old:], newKeys[i:], isCode(newKeys[i])
			const stride = 256 // the code is in one piece, so a stride that starts and ends in it is all code
			for end := r.n + stride; code && end <= min(len(a), len(b)) && isCode(a[end-1]) &&
				*(*[stride]llprint.Key)(a[r.n:]) == *(*[stride]llprint.Key)(b[r.n:]); end += stride {
				r.n = end
			}
			for r.n < len(a) && r.n < len(b) && a[r.n] == b[r.n] && isCode(a[r.n]) == code {
				r.n++
			}
		}
		runs = append(runs, r)
		i += r.n
	}
	return runs
}

// homesOf returns the function in which each Same run of code starts.
func homesOf(l *llprint.Listing, runs []run, start func(run) int) []*model.Func {
	homes := make([]*model.Func, len(runs))
	for i, r := range runs {
		if r.op != Same || !isCode(l.Keys()[start(r)]) {
			continue
		}
		// An empty line is in the function of the line that follows it.
		for line := start(r); homes[i] == nil; line++ {
			homes[i] = l.Line(line).Func
		}
	}
	return homes
}

// markMoves turns into MovedIn the runs of code that changed function, and the
// fewest others that leave the rest in order. A pinned run did not move.
func markMoves(runs []run, pinned []bool, newHomes, oldHomes []*model.Func) {
	var loose []Pair // each a run's old line and its index, since the last pinned run
	floor := -1
	settle := func(ceiling int) {
		fit := slices.DeleteFunc(loose, func(p Pair) bool { return p.Old < floor || p.Old > ceiling })
		for _, p := range Rising(fit) {
			runs[p.New].op = Same
		}
		loose, floor = loose[:0], ceiling
	}
	for i := range runs {
		switch r := &runs[i]; {
		case newHomes[i] == nil:
		case pinned[i]:
			settle(r.old)
		default:
			r.op = MovedIn
			if newHomes[i] == oldHomes[i] {
				loose = append(loose, Pair{r.old, i})
			}
		}
	}
	settle(math.MaxInt)
}
