package compare

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/internal/lazy"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/model/llprint"
)

// Options configure [Modules].
type Options struct {
	// Input is our name for the MLIR file, and Alias the other compiler's.
	Input, Alias string
	// Feature, if not empty, names the one thing that our input has and theirs lacks,
	// such as a clause. The notes then speak of it, and not of two compilers.
	Feature string
}

// Result is how two modules differ.
type Result struct {
	Diff *diff.Diff
	// Differences are in the order of the rows. There are none if the modules
	// are the same, though an ignored line may then still be in only one.
	Differences []*Difference

	matcher *matcher
	opts    Options
}

// Difference is a stretch of lines that differ.
type Difference struct {
	Rows diff.Range
	// Related lists the rows of the constants and declarations that only one
	// module has, and that these rows are the first to use.
	Related []int
	// Func is the name of the function that the rows are in, or "".
	Func string
	// Notes put the difference into words: theirs, against ours.
	Notes []string
	// Entity is the part of our module that differs, or else the nearest to
	// what only theirs has. It may be nil.
	Entity model.Entity
	// Step is the step that made Entity. It is nil if ours was not recorded.
	Step *model.Step
}

// Construct returns the op that the difference comes from, or nil.
func (d *Difference) Construct() *mlir.Op {
	if made, ok := d.Entity.(interface{ Origin() *mlir.Op }); ok && made.Origin() != nil {
		return ConstructOf(made.Origin())
	}
	if d.Step != nil {
		return ConstructOf(d.Step.Op)
	}
	return nil
}

// ConstructOf returns the OpenMP op that an op is or is in, or else the op itself.
// It returns nil for a module.
func ConstructOf(op *mlir.Op) *mlir.Op {
	if op == nil || op.Parent() == nil {
		return nil
	}
	for outer := op; outer != nil; outer = outer.Parent() {
		if strings.HasPrefix(outer.Name, "omp.") && outer.Name != "omp.terminator" && outer.Name != "omp.yield" {
			return outer
		}
	}
	return op
}

// Modules compares two modules as they stand. They must stay so while the result
// is in use.
func Modules(theirs, ours *model.Module, opts Options) *Result {
	theirSide := lazy.Start(func() *side { return newSide(theirs, opts) })
	ourSide := newSide(ours, opts)
	r := newResult(theirSide(), ourSide, opts)
	r.group()
	if len(r.Differences) == 0 {
		return r
	}
	users := firstUsers(r.matcher.ours)
	for _, d := range r.Differences {
		d.Notes = r.notes(d)
		r.locate(d, users)
	}
	return r
}

// Same is [Modules] for two that are known to print alike.
func Same(ours *model.Module) *Result {
	listing := llprint.NewListing(ours)
	matches := make([]diff.Match, listing.Len())
	for i := range matches {
		matches[i].Old = i
	}
	return &Result{Diff: diff.Matched(listing, listing, matches, nil)}
}

func newResult(theirs, ours *side, opts Options) *Result {
	m := match(theirs, ours)
	return &Result{matcher: m, opts: opts, Diff: diff.Matched(m.theirs.Listing, m.ours.Listing, m.matches, m.sameWord)}
}

func (m *matcher) sameWord(theirs, ours diff.Word) bool {
	if theirs.Entity != nil && ours.Entity != nil && !m.arePaired(theirs.Entity, ours.Entity) {
		return false
	}
	return m.theirs.spelling(theirs) == m.ours.spelling(ours)
}

// at returns the module and the line at which a row stands.
func (r *Result) at(row diff.Row) (*side, int) {
	if row.Op == diff.Removed || row.Op == diff.MovedOut {
		return r.matcher.theirs, row.Old
	}
	return r.matcher.ours, row.New
}

// counts reports whether a row is a difference in its own right. A node, a type
// or a group that one module lacks is not: the line that uses it differs too.
func (r *Result) counts(row diff.Row) bool {
	s, at := r.at(row)
	switch s.kind(at) {
	case llprint.Metadata, llprint.TypeDef, llprint.AttrGroup, llprint.Comdat:
		return row.Op == diff.Changed
	}
	return row.Op != diff.Same && row.Op != diff.MovedOut && !s.ignored(at)
}

// group gathers the rows into differences: first those of code, which take with
// them the symbols that they alone use, and then what is left.
func (r *Result) group() {
	taken := make([]bool, r.Diff.Len())
	for _, wanted := range []func(diff.Row) bool{
		func(row diff.Row) bool { return !r.isLoneSymbol(row) },
		func(row diff.Row) bool { s, at := r.at(row); return s.stemAt(at) != "" },
		func(diff.Row) bool { return true },
	} {
		var last *Difference
		for _, hunk := range r.Diff.Hunks(0) {
			for i := hunk.Start; i < hunk.End; i++ {
				if row := r.Diff.Row(i); !taken[i] && r.counts(row) && wanted(row) {
					if last == nil || !r.continues(last, i) {
						last = &Difference{Rows: diff.Range{Start: i}, Func: r.funcAt(row)}
						r.Differences = append(r.Differences, last)
					}
					last.Rows.End, taken[i] = i+1, true
					r.takeRelated(last, row, taken)
				}
			}
		}
	}
	slices.SortFunc(r.Differences, func(a, b *Difference) int { return a.Rows.Start - b.Rows.Start })
}

// stemAt returns the stem of the symbol that a line defines, or "".
func (s *side) stemAt(i int) string {
	if symbol, ok := s.lines[i].entity.(model.Symbol); ok {
		return s.stem(symbol)
	}
	return ""
}

// isLoneSymbol reports whether a row is a global or a declaration of one module only.
func (r *Result) isLoneSymbol(row diff.Row) bool {
	s, at := r.at(row)
	f, _ := s.lines[at].entity.(*model.Func)
	return (row.Op == diff.Added || row.Op == diff.Removed) &&
		(s.kind(at) == llprint.Global || s.kind(at) == llprint.Func && f.Entry() == nil)
}

// maxGap is how many lines that agree may stand within one difference.
const maxGap = 2

// continues reports whether a row belongs with the difference ahead of it.
func (r *Result) continues(d *Difference, i int) bool {
	s, at := r.at(r.Diff.Row(i))
	if kind := s.kind(at); kind != llprint.Instruction && kind != llprint.Label && kind != llprint.FuncEnd {
		return false
	}
	gap := 0
	for k := d.Rows.End; k < i && gap <= maxGap; k++ {
		if row := r.Diff.Row(k); row.Op == diff.Same && !r.matcher.ours.ignored(row.New) {
			gap++
		}
	}
	return gap <= maxGap && (d.Func == r.funcAt(r.Diff.Row(i)))
}

// funcAt returns the name of a row's function, in our module if that has it.
func (r *Result) funcAt(row diff.Row) string {
	s, at := r.at(row)
	f := s.Line(at).Func
	if f == nil {
		return ""
	}
	if ours := r.Diff.Row(r.Diff.RowOfOld(max(r.matcher.theirs.Index(f), 0))).New; s == r.matcher.theirs && ours >= 0 {
		s, f = r.matcher.ours, r.matcher.ours.Line(ours).Func
	}
	return s.Operand(f)
}

// takeRelated gives a difference the lone symbols that a row leads to.
func (r *Result) takeRelated(d *Difference, row diff.Row, taken []bool) {
	for work := []diff.Row{row}; len(work) > 0; work = work[1:] {
		follow := func(s *side, line int, rowOf func(int) int) {
			if line < 0 {
				return
			}
			for _, ref := range s.lines[line].refs {
				if _, ok := ref.(model.Symbol); !ok || s.Index(ref) < 0 {
					continue
				}
				if i := rowOf(s.Index(ref)); !taken[i] && r.isLoneSymbol(r.Diff.Row(i)) {
					d.Related, work, taken[i] = append(d.Related, i), append(work, r.Diff.Row(i)), true
				}
			}
		}
		follow(r.matcher.theirs, work[0].Old, r.Diff.RowOfOld)
		follow(r.matcher.ours, work[0].New, r.Diff.RowOfNew)
	}
}

// firstUsers returns, by id, the first instruction that leads to each symbol and
// node, or else the first symbol.
func firstUsers(s *side) []model.Entity {
	users := make([]model.Entity, s.Module().NumIDs())
	for _, kind := range []llprint.Kind{llprint.Instruction, llprint.Func, llprint.Global} {
		for i, l := range s.lines {
			if s.kind(i) != kind {
				continue
			}
			for work := []int{i}; len(work) > 0; work = work[1:] {
				for _, ref := range s.lines[work[0]].refs {
					if at := s.definition(ref); at >= 0 && users[ref.ID()] == nil {
						users[ref.ID()], work = l.entity, append(work, at)
					}
				}
			}
		}
	}
	return users
}

// locate sets the entity of a difference, and the step that made it.
func (r *Result) locate(d *Difference, users []model.Entity) {
	ours := r.matcher.ours
	for i := d.Rows.Start; i < d.Rows.End && d.Entity == nil; i++ {
		if row := r.Diff.Row(i); row.New >= 0 && r.counts(row) {
			d.Entity = ours.lines[row.New].entity
		}
	}
	// What only they have in a function is put down to our line ahead of it.
	if s, at := r.at(r.Diff.Row(d.Rows.Start)); s.kind(at) != llprint.Func && d.Func != "" {
		for i := d.Rows.Start; i >= 0 && d.Entity == nil; i-- {
			if row := r.Diff.Row(i); row.New >= 0 && row.Op != diff.MovedOut {
				d.Entity = ours.lines[row.New].entity
			}
		}
	}
	j := ours.Module().Journal()
	if j == nil || d.Entity == nil {
		return
	}
	// A node is made by no edit.
	for _, e := range []model.Entity{d.Entity, users[d.Entity.ID()]} {
		if e == nil || d.Step != nil {
			return
		}
		for step := range j.History(e) {
			d.Step = step
			break
		}
	}
}
