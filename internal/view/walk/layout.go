package walk

import (
	"slices"

	"github.com/ompscope/ompscope/model/diff"
)

// DiffLayout is the rows of the diff screen: the changes with their context, and
// a fold for each stretch between them.
type DiffLayout struct {
	*diff.Diff
	// Split says that old and new go side by side, and not one above the other.
	Split bool
	Rows  []DiffRow
}

// DiffRow is a row of a [DiffLayout].
type DiffRow struct {
	// Left and Right are the rows of the Diff whose old and new line it shows, or -1.
	Left, Right int32
	// Folded, if it is not 0, is the number of rows from Left on that it stands for.
	// Those are unchanged or, side by side, lines that moved away and are shown at their new place.
	Folded int32
}

const diffContext = 3

// NewDiffLayout lays out a diff.
func NewDiffLayout(d *diff.Diff, split bool) *DiffLayout {
	v, at := &DiffLayout{Diff: d, Split: split}, 0
	for _, hunk := range d.Hunks(diffContext) {
		v.Rows = appendSame(v.Rows, at, hunk.Start, 0)
		v.appendHunk(hunk)
		at = hunk.End
	}
	if len(v.Rows) > 0 {
		v.Rows = appendSame(v.Rows, at, d.Len(), 0)
	}
	return v
}

// appendSame appends unchanged rows, with all but some at either end folded.
func appendSame(rows []DiffRow, start, end, shown int) []DiffRow {
	for i := start; i < end; i++ {
		if hidden := end - start - 2*shown; i == start+shown && hidden > 1 {
			rows = append(rows, DiffRow{int32(i), -1, int32(hidden)})
			i += hidden - 1
		} else {
			rows = append(rows, DiffRow{Left: int32(i), Right: int32(i)})
		}
	}
	return rows
}

func (v *DiffLayout) appendHunk(hunk diff.Range) {
	// Side by side, lines that left share their rows with lines that came in their place.
	left, right := len(v.Rows), len(v.Rows)
	next := func(side *int) *DiffRow {
		if !v.Split {
			*side = len(v.Rows)
		}
		*side++
		if *side > len(v.Rows) {
			v.Rows = append(v.Rows, DiffRow{Left: -1, Right: -1})
		}
		return &v.Rows[*side-1]
	}
	for i := int32(hunk.Start); i < int32(hunk.End); i++ {
		switch op := v.Row(int(i)).Op; {
		case op == diff.MovedOut && v.Split:
			if last := len(v.Rows) - 1; last >= 0 && v.Rows[last].Folded > 0 &&
				v.Rows[last].Left+v.Rows[last].Folded == i && v.MovedAway(last) {
				v.Rows[last].Folded++
			} else {
				v.Rows = append(v.Rows, DiffRow{i, -1, 1})
			}
			left, right = len(v.Rows), len(v.Rows)
		case op == diff.MovedIn && v.Split: // a moved line faces its old self
			v.Rows = append(v.Rows, DiffRow{Left: i, Right: i})
			left, right = len(v.Rows), len(v.Rows)
		case op == diff.Removed, op == diff.MovedOut:
			next(&left).Left = i
		case op == diff.Added, op == diff.MovedIn:
			next(&right).Right = i
		case op == diff.Changed && !v.Split:
			next(&left).Left = i
			next(&right).Right = i
		default:
			v.Rows = append(v.Rows, DiffRow{Left: i, Right: i})
			left, right = len(v.Rows), len(v.Rows)
		}
	}
}

// MovedAway reports whether row i stands for lines that moved away.
func (v *DiffLayout) MovedAway(i int) bool {
	return v.Rows[i].Folded > 0 && v.Main(i).Op == diff.MovedOut
}

// Unfold opens the fold at row i or, if it is long, both of its ends.
func (v *DiffLayout) Unfold(i int) {
	const shown = 20
	if v.MovedAway(i) {
		return // those lines are shown at their new place
	}
	r := v.Rows[i]
	v.Rows = slices.Replace(v.Rows, i, i+1, appendSame(nil, int(r.Left), int(r.Left+r.Folded), shown)...)
}

// Main returns the row of the Diff that row i is mostly about.
func (v *DiffLayout) Main(i int) diff.Row {
	if r := v.Rows[i]; r.Right >= 0 {
		return v.Row(int(r.Right))
	}
	return v.Row(int(v.Rows[i].Left))
}

// StartsChange reports whether a stretch of changes starts at row i.
func (v *DiffLayout) StartsChange(i int) bool {
	return v.Main(i).Op != diff.Same && (i == 0 || v.Main(i-1).Op == diff.Same)
}

// Find returns the row that shows a line of the new listing, or -1.
func (v *DiffLayout) Find(line int) int {
	row := int32(v.RowOfNew(line))
	return slices.IndexFunc(v.Rows, func(r DiffRow) bool { return r.Right == row })
}
