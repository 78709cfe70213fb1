package canon

import (
	"strconv"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/model"
)

// A transformation builds new loops around the bodies of the old ones, and then
// erases the old ones' control blocks.

// chain threads control through stretches of existing code, one after another.
type chain struct {
	// from is the block whose branch is to be set next. If it is nil, every
	// branch to end is.
	from, end *model.Block
	loc       *model.MDNode
}

// through continues at first, and picks up again where control reaches end.
func (c *chain) through(first, end *model.Block) {
	if c.from != nil {
		emit.Redirect(c.from, first, c.loc)
	} else {
		emit.RedirectAll(c.end, first)
	}
	c.from, c.end = nil, end
}

// descend passes through the code between the loops of a nest, and the innermost body.
func (c *chain) descend(nest []*Loop) {
	for i, l := range nest {
		if i+1 < len(nest) {
			c.through(l.Body(), nest[i+1].Header)
		} else {
			c.through(l.Body(), l.Latch)
		}
	}
}

func controlBlocks(nest []*Loop) []*model.Block {
	var blocks []*model.Block
	for _, l := range nest {
		blocks = append(blocks, l.controlBlocks()...)
	}
	return blocks
}

// Collapse makes one loop of a nest. Its variable is taken apart into theirs,
// with the innermost as the lowest digit.
func (x *Loops) Collapse(rt *model.Builder, loc *model.MDNode, nest []*Loop) *Loop {
	defer x.Because("to collapse the nest into one loop").End()
	if len(nest) == 1 {
		return nest[0]
	}
	before, after, old := nest[0].Preheader(), nest[0].After(), controlBlocks(nest)
	emit.MoveToTail(rt, before)
	total := nest[0].TripCount()
	for _, l := range nest[1:] {
		total = rt.Binary(model.OpMul, model.NUW, total, l.TripCount(), "")
	}
	flat := x.newLoop(rt, loc, total, before.Func(), before.Next(), after, "collapsed")

	emit.MoveTo(rt, flat.Body().Start())
	digits := make([]model.Value, len(nest))
	digits[0] = flat.IV()
	for i := len(nest) - 1; i > 0; i-- {
		digits[i] = rt.Binary(model.OpURem, 0, digits[0], nest[i].TripCount(), "")
		digits[0] = rt.Binary(model.OpUDiv, 0, digits[0], nest[i].TripCount(), "")
	}

	path := chain{from: flat.Body(), loc: loc}
	path.descend(nest)
	for i := len(nest) - 1; i > 0; i-- {
		path.through(nest[i].After(), nest[i-1].Latch)
	}
	path.through(flat.Latch, nil)
	emit.Redirect(before, flat.Preheader(), loc)
	emit.Redirect(flat.After(), after, loc)
	for i, l := range nest {
		l.IV().ReplaceAllUses(digits[i])
	}
	emit.EraseUnreached(old)
	return flat
}

// Tile turns a nest of n loops into n that pick a tile and, inside them, n that
// walk it. It returns all of them, outermost first.
func (x *Loops) Tile(rt *model.Builder, loc *model.MDNode, nest []*Loop, sizes []model.Value) []*Loop {
	defer x.Because("to cut the nest into tiles").End()
	n, old := len(nest), controlBlocks(nest)
	enter, resume := nest[0].Preheader(), nest[0].After()
	front, back := nest[n-1].Body(), nest[n-1].Exit
	var made []*Loop
	nestLoops := func(counts []model.Value, name string) {
		for i, count := range counts {
			l := x.newLoop(rt, loc, count, enter.Func(), front, back, name+strconv.Itoa(i))
			emit.Redirect(enter, l.Preheader(), loc)
			emit.Redirect(l.After(), resume, loc)
			made, enter, resume, back = append(made, l), l.Body(), l.Latch, l.Latch
		}
	}

	emit.MoveToTail(rt, enter)
	whole, rest, counts := make([]model.Value, n), make([]model.Value, n), make([]model.Value, n)
	for i, l := range nest {
		sizes[i] = emit.ResizeUnsigned(rt, sizes[i], l.IVType())
		whole[i] = rt.Binary(model.OpUDiv, 0, l.TripCount(), sizes[i], "")
		rest[i] = rt.Binary(model.OpURem, 0, l.TripCount(), sizes[i], "")
		partial := emit.ResizeUnsigned(rt, rt.ICmp(enum.IPredNE, rest[i], rt.Int(l.IVType(), 0), ""), l.IVType())
		counts[i] = rt.Binary(model.OpAdd, model.NUW, whole[i], partial, "omp_floor"+strconv.Itoa(i)+".tripcount")
	}
	nestLoops(counts, "floor")

	emit.MoveToTail(rt, enter)
	for i := range nest {
		counts[i] = rt.Select(rt.ICmp(enum.IPredEQ, made[i].IV(), whole[i], ""), rest[i], sizes[i], "")
	}
	nestLoops(counts, "tile")

	path := chain{from: enter, loc: loc}
	path.descend(nest)
	path.through(resume, nil)
	emit.MoveTo(rt, made[2*n-1].Body().Start())
	for i, l := range nest {
		corner := rt.Binary(model.OpMul, model.NUW, sizes[i], made[i].IV(), "")
		l.IV().ReplaceAllUses(rt.Binary(model.OpAdd, model.NUW, corner, made[n+i].IV(), ""))
	}
	emit.EraseUnreached(old)
	return made
}
