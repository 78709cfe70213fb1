package diff

import (
	"cmp"
	"slices"
	"sort"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// Op says what became of a line.
type Op uint8

// The ops. A line that moved has two rows, one at each of its places.
const (
	Same Op = iota
	Added
	Removed
	Changed
	MovedIn  // the line at its new place
	MovedOut // the line at its old place
)

// Row is a line of either listing, or of both.
type Row struct {
	Op Op
	// Old and New are the line in each listing, or -1 if it is not there. Old
	// need not rise from row to row: the order of metadata is mere numbering.
	Old, New int
	// Edited says that the line's text changed. A moved line's may have.
	Edited bool
}

// Range is the rows or the bytes from Start up to End.
type Range struct{ Start, End int }

// Stats counts lines, leaving out the empty ones. A line that both moved and
// changed counts as moved.
type Stats struct{ Added, Removed, Changed, Moved int }

// Diff is the difference between two listings.
type Diff struct {
	// Old may describe a step that its module has left, so ask the Diff for
	// its text.
	Old, New *llprint.Listing
	Stats    Stats

	runs     []run
	ofNew    []int // the runs that stand in the new listing, in its order
	ofOld    []int // and those in the old
	oldLines map[int]Text
	edited   map[int]bool // by new line
	same     SameWord
}

// run is n rows with one op, whose lines follow one another.
type run struct {
	op               Op
	row, old, new, n int
	// from and to say where the lines of a moved run were and are.
	from, to string
}

// Len returns the number of rows.
func (d *Diff) Len() int {
	if len(d.runs) == 0 {
		return 0
	}
	last := &d.runs[len(d.runs)-1]
	return last.row + last.n
}

// Row returns row i.
func (d *Diff) Row(i int) Row {
	r := &d.runs[sort.Search(len(d.runs), func(k int) bool { return d.runs[k].row > i })-1]
	row := Row{Op: r.op, Old: -1, New: -1}
	if r.op != Added {
		row.Old = r.old + i - r.row
	}
	if r.op != Removed {
		row.New = r.new + i - r.row
	}
	row.Edited = d.edited[row.New]
	return row
}

// RowOfNew returns the row at which a line stands in the new listing.
func (d *Diff) RowOfNew(line int) int {
	r := d.runOfNew(line)
	return r.row + line - r.new
}

// RowOfOld returns the row at which a line stands in the old listing.
func (d *Diff) RowOfOld(line int) int {
	r := &d.runs[d.ofOld[sort.Search(len(d.ofOld), func(k int) bool { return d.runs[d.ofOld[k]].old > line })-1]]
	return r.row + line - r.old
}

func (d *Diff) runOfNew(line int) *run {
	return &d.runs[d.ofNew[sort.Search(len(d.ofNew), func(k int) bool { return d.runs[d.ofNew[k]].new > line })-1]]
}

// Hunks returns the stretches of rows that are not Same, each with up to context
// rows on either side. Stretches that meet are joined.
func (d *Diff) Hunks(context int) []Range {
	var hunks []Range
	for _, r := range d.runs {
		if r.op == Same {
			continue
		}
		hunk := Range{max(r.row-context, 0), min(r.row+r.n+context, d.Len())}
		if last := len(hunks) - 1; last >= 0 && hunks[last].End >= hunk.Start {
			hunks[last].End = hunk.End
		} else {
			hunks = append(hunks, hunk)
		}
	}
	return hunks
}

// OldText returns the row's line in the old listing, or "".
func (d *Diff) OldText(row Row) string {
	if row.Old < 0 {
		return ""
	}
	if text, ok := d.oldLines[row.Old]; ok {
		return text.Line
	}
	// The line was not touched, so it needs only the old listing's numbers.
	return d.Old.Text(row.Old)
}

// NewText returns the row's line in the new listing, or "".
func (d *Diff) NewText(row Row) string {
	if row.New < 0 {
		return ""
	}
	return d.New.Text(row.New)
}

// Words returns the bytes that changed in an edited row's old and new text.
func (d *Diff) Words(row Row) (before, after []Range) {
	if !row.Edited {
		return nil, nil
	}
	old, ok := d.oldLines[row.Old]
	if !ok {
		old = TextOf(d.Old, row.Old)
	}
	return changedWords(old.Words(), TextOf(d.New, row.New).Words(), d.same)
}

// Elsewhere says where the code around a MovedIn row came from, and where that
// around a MovedOut row went: "@main, %entry". It is "" for other rows.
func (d *Diff) Elsewhere(row Row) string {
	switch row.Op {
	case MovedIn:
		return d.runOfNew(row.New).from
	case MovedOut:
		return d.runOfNew(row.New).to
	}
	return ""
}

// placeOf names the function and the block that hold the first line of a run
// that is not empty.
func placeOf(l *llprint.Listing, first, n int) string {
	for i := first; i < first+n; i++ {
		switch line := l.Line(i); e := line.Entity.(type) {
		case *model.Instr:
			return l.Operand(line.Func) + ", " + l.Operand(e.Block())
		case *model.Block, *model.Func:
			return l.Operand(line.Func)
		}
	}
	return ""
}

// build makes the rows from the runs of the new listing: Same, Added and MovedIn.
func (d *Diff) build(present []run) {
	gone := goneRuns(present, d.Old.Len())
	edited := make([]int, 0, len(d.edited))
	for line := range d.edited {
		edited = append(edited, line)
	}
	slices.Sort(edited)

	d.add(gone[0]...)
	for _, r := range present {
		for len(edited) > 0 && edited[0] < r.new+r.n {
			ahead := edited[0] - r.new
			if r.op == Same {
				d.add(run{op: Same, old: r.old, new: r.new, n: ahead},
					run{op: Changed, old: r.old + ahead, new: r.new + ahead, n: 1})
				r.old, r.new, r.n = r.old+ahead+1, r.new+ahead+1, r.n-ahead-1
			}
			edited = edited[1:]
		}
		d.add(r)
		if r.op == Same {
			d.add(gone[r.old+r.n]...)
		}
	}
	slices.SortFunc(d.ofOld, func(a, b int) int { return cmp.Compare(d.runs[a].old, d.runs[b].old) })
}

// goneRuns returns the Removed and MovedOut runs, under the end of the run of
// old lines that stayed ahead of them.
func goneRuns(present []run, oldLen int) map[int][]run {
	kept := slices.DeleteFunc(slices.Clone(present), func(r run) bool { return r.op == Added })
	slices.SortFunc(kept, func(a, b run) int { return cmp.Compare(a.old, b.old) })
	gone := map[int][]run{}
	anchor, at := 0, 0
	for _, r := range append(kept, run{op: Same, old: oldLen}) {
		if r.old > at {
			gone[anchor] = append(gone[anchor], run{op: Removed, old: at, n: r.old - at})
		}
		at = r.old + r.n
		if r.op == Same {
			anchor = at
		} else {
			r.op = MovedOut
			gone[anchor] = append(gone[anchor], r)
		}
	}
	return gone
}

func (d *Diff) add(runs ...run) {
	for _, r := range runs {
		if r.n == 0 {
			continue
		}
		if r.op != Removed && r.op != MovedOut {
			d.ofNew = append(d.ofNew, len(d.runs))
		}
		if r.op != Added && r.op != MovedIn {
			d.ofOld = append(d.ofOld, len(d.runs))
		}
		r.row = d.Len()
		d.runs = append(d.runs, r)
		switch r.op {
		case Added:
			d.Stats.Added += countFull(d.New, r.new, r.n)
		case Removed:
			d.Stats.Removed += countFull(d.Old, r.old, r.n)
		case Changed:
			d.Stats.Changed += r.n
		case MovedIn:
			d.Stats.Moved += countFull(d.New, r.new, r.n)
		}
	}
}

// countFull counts the lines of a run that are not empty.
func countFull(l *llprint.Listing, first, n int) int {
	for _, key := range l.Keys()[first : first+n] {
		if key.Kind() == llprint.Blank {
			n--
		}
	}
	return n
}

// Match says which old line a new line is.
type Match struct {
	Old           int // -1 for none
	Edited, Moved bool
}

// Matched returns the Diff of two modules, given a match for each line of the
// new one. No two may name one old line. The modules must stay as they are
// while the Diff is in use.
func Matched(before, after *llprint.Listing, matches []Match, same SameWord) *Diff {
	d := &Diff{Old: before, New: after, edited: map[int]bool{}, same: same}
	var present []run
	for i, m := range matches {
		op := Same
		if m.Old < 0 {
			op = Added
		} else if m.Moved {
			op = MovedIn
		}
		if m.Edited {
			d.edited[i] = true
		}
		if k := len(present) - 1; k >= 0 && present[k].op == op &&
			(op == Added || present[k].old+present[k].n == m.Old) {
			present[k].n++
		} else {
			present = append(present, run{op: op, old: m.Old, new: i, n: 1})
		}
	}
	for i := range present {
		if r := &present[i]; r.op == MovedIn {
			r.from, r.to = placeOf(before, r.old, r.n), placeOf(after, r.new, r.n)
		}
	}
	d.build(present)
	return d
}
