// Package iterate expands the omp.iterator of a depend, an affinity or a map clause.
//
// An iterator emits nothing where it stands. The construct that uses it asks here
// for a loop over all its ranges, with the iterator's region as the body.
//
// At first every range included its upper bound, as in Fortran. Then the word
// inclusive came to say so, and flang always writes it. So a range excludes its
// bound only if it lacks the word and another iterator of the module has it.
package iterate

import (
	"slices"
	"sync"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Expander turns iterators into loops.
type Expander struct {
	*pass.Pass
	loops *canon.Loops
	// saysInclusive reports whether some iterator of the module has that word.
	saysInclusive func() bool
}

// New returns the Expander of a pass.
func New(p *pass.Pass, loops *canon.Loops) *Expander {
	return &Expander{p, loops, sync.OnceValue(func() bool {
		for op := range p.Source.Op.Walk() {
			if op.Name == "omp.iterator" && op.Has("loop_inclusive") {
				return true
			}
		}
		return false
	})}
}

// Space is all the combinations of an iterator's ranges.
type Space struct {
	op     *mlir.Op
	ranges []canon.Bounds
	counts []model.Value
	// Size is the number of combinations, as an i64.
	Size model.Value
}

// Measure emits the size of the iterator that makes a value.
func (x *Expander) Measure(b *model.Builder, iterated *mlir.Value) *Space {
	defer x.Because("to count the items that an iterator stands for").End()
	s := &Space{op: iterated.Def, ranges: x.loops.NestBounds(iterated.Def)}
	for i := range s.ranges {
		s.ranges[i].Inclusive = s.ranges[i].Inclusive || !x.saysInclusive()
		count := emit.ResizeUnsigned(b, s.ranges[i].TripCount(b, "iterator"), types.I64)
		s.counts = append(s.counts, count)
		if s.Size == nil {
			s.Size = count
		} else {
			s.Size = b.Mul(s.Size, count, "")
		}
	}
	return s
}

// Each emits a loop over a space at b, and leaves b after it. body emits what is
// done with the item of each number, whose op has been translated by then. It
// leaves its cursor in the block where the round ends, which has no terminator.
func (x *Expander) Each(
	b *model.Builder, s *Space, body func(at *model.Builder, number model.Value, item *mlir.Value),
) {
	defer x.Because("to go through the items that an iterator stands for").End()
	at, loc := b.Under(b.Loc), b.Loc
	l := x.loops.Insert(at, b.Point, loc, s.Size, "iterator")
	l.Body().Terminator().Erase()
	emit.Put(at, l.Body().End(), loc)
	values, rest := make([]model.Value, len(s.ranges)), model.Value(l.IV())
	for i, r := range slices.Backward(s.ranges) {
		digit := rest
		if i > 0 {
			digit = at.Binary(model.OpURem, 0, rest, s.counts[i], "")
			rest = at.Binary(model.OpUDiv, 0, rest, s.counts[i], "")
		}
		values[i] = at.Add(r.Start, at.Mul(emit.ResizeUnsigned(at, digit, r.Step.Type()), r.Step, ""), "")
	}
	item := x.InlineForItem(at, s.op.Regions[0], "omp.iterator.region", values...)
	at.Loc = loc
	body(at, l.IV(), item)
	at.Br(l.Latch)
	emit.HoistAllocas(l.Blocks(), x.AllocaPoint(at).Block)
	b.Point = l.After().Start()
}
