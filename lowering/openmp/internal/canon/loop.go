// Package canon builds canonical loops, and collapses and tiles them.
//
// Every OpenMP loop is first built in one shape, a [Loop] that counts from 0 to
// a trip count, as if one thread ran it all. Worksharing, taskloop and simd then
// work on that shape alone, whatever the bounds in the source were. A loop gets
// from the op that builds it to the op that transforms it by a handle, or, for
// the wrappers around an omp.loop_nest, by being the last one built.
package canon

import (
	"slices"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Loops holds the loops that are built and not yet transformed.
type Loops struct {
	*pass.Pass
	// nest is the loop of the omp.loop_nest that was translated last.
	nest *Loop
	// handles maps each omp.new_cli value to its loop, or to nil once that is consumed.
	handles map[*mlir.Value]*Loop
}

// New returns a Loops that holds none.
func New(p *pass.Pass) *Loops { return &Loops{Pass: p} }

// Loop is a canonical loop: its variable counts from 0 up to a trip count.
//
//	preheader → header → cond → body … → latch → header
//	                      ↓
//	                     exit → after
//
// Only the four blocks that hold its control are kept; the body and the blocks
// around it may be split freely.
type Loop struct{ Header, Cond, Latch, Exit *model.Block }

// IV returns the loop's variable, a phi in its header.
func (l *Loop) IV() *model.Instr { return l.Header.First() }

// IVType returns the type of the variable and of the trip count.
func (l *Loop) IVType() model.Type { return l.IV().Type() }

// TripCount returns the number of iterations.
func (l *Loop) TripCount() model.Value { return l.Cond.First().Operand(1) }

// SetTripCount changes the number of iterations.
func (l *Loop) SetTripCount(n model.Value) { l.Cond.First().SetOperand(1, n) }

// Body returns the first block of the body.
func (l *Loop) Body() *model.Block { return l.Cond.Successors()[0] }

// After returns the block in which code goes on.
func (l *Loop) After() *model.Block { return l.Exit.Successors()[0] }

// Preheader returns the one block outside the loop that enters it.
func (l *Loop) Preheader() *model.Block {
	preds := l.Header.Predecessors()
	return preds[slices.IndexFunc(preds, func(b *model.Block) bool { return b != l.Latch })]
}

// controlBlocks returns the blocks that run the loop, which hold none of its body.
func (l *Loop) controlBlocks() []*model.Block {
	return []*model.Block{l.Preheader(), l.Header, l.Cond, l.Latch, l.Exit, l.After()}
}

// Blocks returns the blocks of the body and the latch, each after those that
// dominate it. A block that leaves the loop for good is not among them.
func (l *Loop) Blocks() []*model.Block {
	inside := map[*model.Block]bool{l.Cond: false, l.Latch: true}
	for work := []*model.Block{l.Latch}; len(work) > 0; work = work[1:] {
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
	for stack := []visit{{l.Cond, l.Cond.Successors()}}; ; {
		top := &stack[len(stack)-1]
		switch {
		case len(top.succs) > 0:
			next := top.succs[0]
			top.succs = top.succs[1:]
			if inside[next] {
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

// MapIV replaces the body's uses of the variable with what remap makes of it.
func (l *Loop) MapIV(remap func(iv model.Value) model.Value) {
	var uses []*model.Use
	for use := range l.IV().Uses() {
		if user := use.User(); user.Block() != l.Cond && user.Block() != l.Latch && !user.Op().IsDebugRecord() {
			uses = append(uses, use)
		}
	}
	mapped := remap(l.IV())
	for _, use := range uses {
		use.Set(mapped)
	}
}

// newLoop makes the blocks of an empty loop that nothing enters. Those up to
// the body go ahead of front, and the rest ahead of back.
func (x *Loops) newLoop(
	rt *model.Builder, loc *model.MDNode, tripCount model.Value, fn *model.Func, front, back *model.Block, name string,
) *Loop {
	prefix := "omp_" + name
	preheader := fn.NewBlock(prefix+".preheader", front)
	l := &Loop{Header: fn.NewBlock(prefix+".header", front), Cond: fn.NewBlock(prefix+".cond", front)}
	body := fn.NewBlock(prefix+".body", front)
	l.Latch, l.Exit = fn.NewBlock(prefix+".inc", back), fn.NewBlock(prefix+".exit", back)
	after := fn.NewBlock(prefix+".after", back)

	t := tripCount.Type()
	emit.Put(rt, preheader.End(), loc)
	rt.Br(l.Header)
	rt.Point = l.Header.End()
	iv := rt.Phi(t, prefix+".iv")
	iv.AddIncoming(rt.Int(t, 0), preheader)
	rt.Br(l.Cond)
	rt.Point = l.Cond.End()
	rt.CondBr(rt.ICmp(enum.IPredULT, iv, tripCount, prefix+".cmp"), body, l.Exit)
	rt.Point = body.End()
	rt.Br(l.Latch)
	rt.Point = l.Latch.End()
	iv.AddIncoming(rt.Binary(model.OpAdd, model.NUW, iv, rt.Int(t, 1), prefix+".next"), l.Latch)
	rt.Br(l.Header)
	rt.Point = l.Exit.End()
	rt.Br(after)
	return l
}

// Insert puts an empty loop at p; what followed p follows the loop.
func (x *Loops) Insert(rt *model.Builder, p model.Point, loc *model.MDNode, tripCount model.Value, name string) *Loop {
	defer x.Because("to build a canonical loop, which counts from 0").End()
	next := p.Block.Next()
	l := x.newLoop(rt, loc, tripCount, p.Block.Func(), next, next, name)
	p.MoveTail(l.After())
	l.After().TakeEdgesOf(p.Block)
	emit.Put(rt, p.Block.End(), loc).Br(l.Preheader())
	return l
}
