package compare

import (
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
)

// Weights says how much of each of a result's differences there is, and how much
// there is in all. It counts words.
type Weights struct {
	Each  []int
	Total int
}

// spot is a place in their module, which is the same whatever it is compared with:
// a line of it, or a symbol that it lacks.
type spot struct {
	line int
	name digest
}

// Weigh measures the differences.
func (r *Result) Weigh() Weights { return r.weighAs(r) }

// WeighWith measures the same places with another translation in place of ours.
// A difference that weighs less is explained by what sets the two apart.
func (r *Result) WeighWith(other *model.Module) Weights {
	return r.weighAs(newResult(r.matcher.theirs, newSide(other, r.opts), r.opts))
}

func (r *Result) weighAs(other *Result) Weights {
	w := Weights{Each: make([]int, len(r.Differences))}
	weights := map[spot]int{}
	for i, at := range other.spots() {
		n := other.weight(other.Diff.Row(i))
		weights[at] += n
		w.Total += n
	}
	spots := r.spots()
	for k, d := range r.Differences {
		counted := map[spot]bool{}
		for i := d.Rows.Start; i < d.Rows.End; i++ {
			if at, ok := spots[i]; ok && !counted[at] {
				counted[at] = true
				w.Each[k] += weights[at]
			}
		}
	}
	return w
}

// spots returns the spot of each row that counts. That of a line which only we
// have is their last line ahead of it, or the name of its symbol.
func (r *Result) spots() map[int]spot {
	spots := map[int]spot{}
	ours := r.matcher.ours
	for _, hunk := range r.Diff.Hunks(0) {
		var last spot
		if hunk.Start > 0 {
			last.line = r.Diff.Row(hunk.Start - 1).Old
		}
		for i := hunk.Start; i < hunk.End; i++ {
			row := r.Diff.Row(i)
			at := last
			switch {
			case row.Op == diff.MovedIn:
				at = spot{line: row.Old}
			case row.Op != diff.Added:
				at, last = spot{line: row.Old}, spot{line: row.Old}
			case ours.kind(row.New) == llprint.Func:
				at, last = spot{name: ours.nameKey(row.New)}, spot{name: ours.nameKey(row.New)}
			case ours.kind(row.New) != llprint.Instruction && ours.kind(row.New) != llprint.Label &&
				ours.kind(row.New) != llprint.FuncEnd:
				at = spot{name: ours.colours[row.New]}
			}
			if r.counts(row) {
				spots[i] = at
			}
		}
	}
	return spots
}

// lineWeight is the weight of a line that one module lacks, and the most that a
// changed one has.
const lineWeight = 8

func (r *Result) weight(row diff.Row) int {
	if row.Op != diff.Changed {
		return lineWeight
	}
	theirs, ours := r.Diff.Words(row)
	return min(max(len(theirs), len(ours), 1), lineWeight)
}
