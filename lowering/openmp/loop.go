package openmp

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// loop is a canonical loop: its variable counts from 0 up to a trip count.
//
//	preheader → header → cond → body … → latch → header
//	                      ↓
//	                     exit → after
//
// Only the four blocks that hold its control are kept; the body and the blocks
// around it may be split freely.
type loop struct{ header, cond, latch, exit *model.Block }

// loopState holds the loops that are built and not yet transformed.
type loopState struct {
	// nest is the loop of the omp.loop_nest that was translated last, for the
	// wrappers around it.
	nest *loop
	// handles maps each live omp.new_cli value to its loop.
	handles map[*mlir.Value]*loop
}

func (l *loop) iv() *model.Instr       { return l.header.First() }
func (l *loop) ivType() model.Type     { return l.iv().Type() }
func (l *loop) tripCount() model.Value { return l.cond.First().Operand(1) }
func (l *loop) body() *model.Block     { return l.cond.Successors()[0] }
func (l *loop) after() *model.Block    { return l.exit.Successors()[0] }

func (l *loop) setTripCount(n model.Value) { l.cond.First().SetOperand(1, n) }

func (l *loop) preheader() *model.Block {
	preds := l.header.Predecessors()
	return preds[slices.IndexFunc(preds, func(b *model.Block) bool { return b != l.latch })]
}

func (l *loop) controlBlocks() []*model.Block {
	return []*model.Block{l.preheader(), l.header, l.cond, l.latch, l.exit, l.after()}
}

// blocks returns the blocks of the body and the latch, each after those that
// dominate it. A block that leaves the loop for good is not among them.
func (l *loop) blocks() []*model.Block {
	inside := map[*model.Block]bool{l.cond: false, l.latch: true}
	for work := []*model.Block{l.latch}; len(work) > 0; work = work[1:] {
		for _, pred := range work[0].Predecessors() {
			if _, seen := inside[pred]; !seen {
				inside[pred], work = true, append(work, pred)
			}
		}
	}
	type visit struct {
		block *model.Block
		succs []*model.Block
	}
	var order []*model.Block
	for stack := []visit{{l.cond, l.cond.Successors()}}; ; {
		top := &stack[len(stack)-1]
		switch {
		case len(top.succs) > 0:
			next := top.succs[0]
			if top.succs = top.succs[1:]; inside[next] {
				inside[next], stack = false, append(stack, visit{next, next.Successors()})
			}
		case len(stack) > 1:
			order, stack = append(order, top.block), stack[:len(stack)-1]
		default:
			slices.Reverse(order)
			return order
		}
	}
}

// mapIV replaces the body's uses of the variable with what remap makes of it.
func (l *loop) mapIV(remap func(iv model.Value) model.Value) {
	var uses []*model.Use
	for use := range l.iv().Uses() {
		if user := use.User(); user.Block() != l.cond && user.Block() != l.latch && !user.Op().IsDebugRecord() {
			uses = append(uses, use)
		}
	}
	mapped := remap(l.iv())
	for _, use := range uses {
		use.Set(mapped)
	}
}

// newLoop makes the blocks of an empty loop that nothing enters. Those up to
// the body go ahead of front, and the rest ahead of back.
func (x *extension) newLoop(rt *model.Builder, loc *model.MDNode, tripCount model.Value, fn *model.Func, front, back *model.Block, name string) *loop {
	prefix := "omp_" + name
	preheader := fn.NewBlock(prefix+".preheader", front)
	l := &loop{header: fn.NewBlock(prefix+".header", front), cond: fn.NewBlock(prefix+".cond", front)}
	body := fn.NewBlock(prefix+".body", front)
	l.latch, l.exit = fn.NewBlock(prefix+".inc", back), fn.NewBlock(prefix+".exit", back)
	after := fn.NewBlock(prefix+".after", back)

	t := tripCount.Type()
	put(rt, preheader.End(), loc)
	rt.Br(l.header)
	rt.Point = l.header.End()
	iv := rt.Phi(t, prefix+".iv")
	iv.AddIncoming(rt.Int(t, 0), preheader)
	rt.Br(l.cond)
	rt.Point = l.cond.End()
	rt.CondBr(rt.ICmp(enum.IPredULT, iv, tripCount, prefix+".cmp"), body, l.exit)
	rt.Point = body.End()
	rt.Br(l.latch)
	rt.Point = l.latch.End()
	iv.AddIncoming(rt.Binary(model.OpAdd, model.NUW, iv, rt.Int(t, 1), prefix+".next"), l.latch)
	rt.Br(l.header)
	rt.Point = l.exit.End()
	rt.Br(after)
	return l
}

// insertLoop puts an empty loop at p; what followed p follows the loop.
func (x *extension) insertLoop(rt *model.Builder, p model.Point, loc *model.MDNode, tripCount model.Value, name string) *loop {
	next := p.Block.Next()
	l := x.newLoop(rt, loc, tripCount, p.Block.Func(), next, next, name)
	p.MoveTail(l.after())
	l.after().TakeEdgesOf(p.Block)
	put(rt, p.Block.End(), loc).Br(l.preheader())
	return l
}

// bounds are those of a loop as its source states them.
type bounds struct {
	start, stop, step   model.Value
	inclusive, unsigned bool
}

// tripCount emits the number of iterations, with no overflow on the way.
func (r bounds) tripCount(b *model.Builder, name string) model.Value {
	t := r.start.Type()
	zero, one := b.Int(t, 0), b.Int(t, 1)
	low, high, stride := r.start, r.stop, r.step
	wrap, below, atMost := model.NUW, enum.IPredULT, enum.IPredULE
	if !r.unsigned {
		down := b.ICmp(enum.IPredSLT, r.step, zero, "")
		stride = b.Select(down, b.Sub(zero, r.step, ""), r.step, "")
		low = b.Select(down, r.stop, r.start, "")
		high = b.Select(down, r.start, r.stop, "")
		wrap, below, atMost = model.NSW, enum.IPredSLT, enum.IPredSLE
	}
	span := b.Binary(model.OpSub, wrap, high, low, "")
	var empty, count model.Value
	if r.inclusive {
		empty = b.ICmp(below, high, low, "")
		count = b.Add(b.Binary(model.OpUDiv, 0, span, stride, ""), one, "")
	} else {
		empty = b.ICmp(atMost, high, low, "")
		several := b.Add(b.Binary(model.OpUDiv, 0, b.Sub(span, one, ""), stride, ""), one, "")
		count = b.Select(b.ICmp(enum.IPredULE, span, stride, ""), one, several, "")
	}
	return b.Select(empty, zero, count, "omp_"+name+".tripcount")
}

// userIV emits, at the top of the body, the value of the source's own variable.
// It leaves the runtime cursor after it.
func (x *extension) userIV(rt *model.Builder, l *loop, r bounds) model.Value {
	moveTo(rt, l.body().Start())
	return rt.Add(rt.Mul(l.iv(), r.step, ""), r.start, "")
}

// eraseUnreached erases those of the blocks that only the others lead to.
func eraseUnreached(blocks []*model.Block) {
	dead := make(map[*model.Block]bool, len(blocks))
	for _, block := range blocks {
		dead[block] = true
	}
	for changed := true; changed; {
		changed = false
		for _, block := range blocks {
			if dead[block] && slices.ContainsFunc(block.Predecessors(), func(pred *model.Block) bool { return !dead[pred] }) {
				dead[block], changed = false, true
			}
		}
	}
	for _, block := range blocks {
		if dead[block] && block.Func() != nil {
			for in := range block.Instrs() {
				in.ReplaceAllUses(block.Module().Poison(in.Type()))
			}
			block.Erase()
		}
	}
}
