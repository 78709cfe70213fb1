package openmp

import (
	"strconv"

	"github.com/llir/llvm/ir/enum"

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
		redirect(c.from, first, c.loc)
	} else {
		redirectAll(c.end, first)
	}
	c.from, c.end = nil, end
}

// descend passes through the code between the loops of a nest, and the innermost body.
func (c *chain) descend(nest []*loop) {
	for i, l := range nest {
		if i+1 < len(nest) {
			c.through(l.body(), nest[i+1].header)
		} else {
			c.through(l.body(), l.latch)
		}
	}
}

func controlBlocks(nest []*loop) []*model.Block {
	var blocks []*model.Block
	for _, l := range nest {
		blocks = append(blocks, l.controlBlocks()...)
	}
	return blocks
}

// collapse makes one loop of a nest. Its variable is taken apart into theirs,
// with the innermost as the lowest digit.
func (x *extension) collapse(rt *model.Builder, loc *model.MDNode, nest []*loop) *loop {
	if len(nest) == 1 {
		return nest[0]
	}
	before, after, old := nest[0].preheader(), nest[0].after(), controlBlocks(nest)
	moveToTail(rt, before)
	total := nest[0].tripCount()
	for _, l := range nest[1:] {
		total = rt.Binary(model.OpMul, model.NUW, total, l.tripCount(), "")
	}
	flat := x.newLoop(rt, loc, total, before.Func(), before.Next(), after, "collapsed")

	moveTo(rt, flat.body().Start())
	digits := make([]model.Value, len(nest))
	digits[0] = flat.iv()
	for i := len(nest) - 1; i > 0; i-- {
		digits[i] = rt.Binary(model.OpURem, 0, digits[0], nest[i].tripCount(), "")
		digits[0] = rt.Binary(model.OpUDiv, 0, digits[0], nest[i].tripCount(), "")
	}

	path := chain{from: flat.body(), loc: loc}
	path.descend(nest)
	for i := len(nest) - 1; i > 0; i-- {
		path.through(nest[i].after(), nest[i-1].latch)
	}
	path.through(flat.latch, nil)
	redirect(before, flat.preheader(), loc)
	redirect(flat.after(), after, loc)
	for i, l := range nest {
		l.iv().ReplaceAllUses(digits[i])
	}
	eraseUnreached(old)
	return flat
}

// tile turns a nest of n loops into n that pick a tile and, inside them, n that
// walk it. It returns all of them, outermost first.
func (x *extension) tile(rt *model.Builder, loc *model.MDNode, nest []*loop, sizes []model.Value) []*loop {
	n, old := len(nest), controlBlocks(nest)
	enter, resume := nest[0].preheader(), nest[0].after()
	front, back := nest[n-1].body(), nest[n-1].exit
	var made []*loop
	nestLoops := func(counts []model.Value, name string) {
		for i, count := range counts {
			l := x.newLoop(rt, loc, count, enter.Func(), front, back, name+strconv.Itoa(i))
			redirect(enter, l.preheader(), loc)
			redirect(l.after(), resume, loc)
			made, enter, resume, back = append(made, l), l.body(), l.latch, l.latch
		}
	}

	moveToTail(rt, enter)
	whole, rest, counts := make([]model.Value, n), make([]model.Value, n), make([]model.Value, n)
	for i, l := range nest {
		sizes[i] = resizeUnsigned(rt, sizes[i], l.ivType())
		whole[i] = rt.Binary(model.OpUDiv, 0, l.tripCount(), sizes[i], "")
		rest[i] = rt.Binary(model.OpURem, 0, l.tripCount(), sizes[i], "")
		partial := resizeUnsigned(rt, rt.ICmp(enum.IPredNE, rest[i], rt.Int(l.ivType(), 0), ""), l.ivType())
		counts[i] = rt.Binary(model.OpAdd, model.NUW, whole[i], partial, "omp_floor"+strconv.Itoa(i)+".tripcount")
	}
	nestLoops(counts, "floor")

	moveToTail(rt, enter)
	for i := range nest {
		counts[i] = rt.Select(rt.ICmp(enum.IPredEQ, made[i].iv(), whole[i], ""), rest[i], sizes[i], "")
	}
	nestLoops(counts, "tile")

	path := chain{from: enter, loc: loc}
	path.descend(nest)
	path.through(resume, nil)
	moveTo(rt, made[2*n-1].body().Start())
	for i, l := range nest {
		corner := rt.Binary(model.OpMul, model.NUW, sizes[i], made[i].iv(), "")
		l.iv().ReplaceAllUses(rt.Binary(model.OpAdd, model.NUW, corner, made[n+i].iv(), ""))
	}
	eraseUnreached(old)
	return made
}
