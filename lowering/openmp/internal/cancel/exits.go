// Package cancel keeps the way out of each open construct, for a thread that is
// cancelled, and emits barriers, which are where a thread learns that it is.
//
// A construct pushes an [Exit] as it opens and pops it as it closes. A
// cancellation point leaves by the innermost one. The exit's block is made only
// when something first branches to it, so code without cancel has none.
package cancel

import (
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Exits is the stack of the open constructs' exits.
type Exits struct {
	*pass.Pass
	runtime *rtcall.Runtime

	open []*Exit
	// cancels holds the ops around a cancel or a cancellation point.
	cancels map[*mlir.Op]bool
	// cancelsOf holds the ops that cancel each parallel region. Cancellable fills both.
	cancelsOf map[*mlir.Op][]*mlir.Op
	// cancelLoc is the location of the check that is being emitted.
	cancelLoc *model.MDNode
}

// New returns an empty stack.
func New(p *pass.Pass, runtime *rtcall.Runtime) *Exits { return &Exits{Pass: p, runtime: runtime} }

// Exit is the way out of an open construct, for a thread that is cancelled.
type Exit struct {
	op *mlir.Op
	// fill fills the empty block that leaves the construct. It may be nil.
	fill func(block *model.Block)
	// block is made on first use.
	block *model.Block
	// barriers are those of a parallel region whose answer is still to be tested.
	barriers []*model.Instr
}

// Push opens the current op. fill, if not nil, emits what a thread does as it leaves.
func (x *Exits) Push(fill func(*model.Block)) *Exit {
	f := &Exit{op: x.Op(), fill: fill}
	x.open = append(x.open, f)
	return f
}

// Suspend hides the open constructs until the returned function is called. A
// thread in a kernel cannot leave it for a construct around it.
func (x *Exits) Suspend() (resume func()) {
	outer := x.open
	x.open = nil
	return func() { x.open = outer }
}

// Pop closes the innermost construct.
func (x *Exits) Pop() { x.open = x.open[:len(x.open)-1] }

// BlockOf returns an exit's block, making it at the end of fn.
func (x *Exits) BlockOf(rt *model.Builder, f *Exit, fn *model.Func) *model.Block {
	defer x.Because("to give every thread one way out of the construct, cancelled or not").End()
	if f.block == nil {
		f.block = fn.NewBlock(".fini", nil)
		saved := *rt
		if f.fill != nil {
			f.fill(f.block)
			*rt = saved
		}
	}
	return f.block
}

// Through sends the construct's cancelled threads to an existing block.
func (f *Exit) Through(block *model.Block) {
	if f.block != nil {
		f.block.ReplaceAllUses(block)
		f.block.Erase()
	}
}

// PushLate opens a construct whose last block is not made yet. The returned
// function closes it, given the block that follows that one. That returns the
// branch by which cancelled threads leave, or nil.
func (x *Exits) PushLate(b *model.Builder) (closeAt func(after *model.Block) *model.Instr) {
	var branch *model.Instr
	x.Push(func(block *model.Block) {
		branch = model.Builder{Module: b.Module, Loc: x.cancelLoc}.At(block.End()).Br(block)
	})
	return func(after *model.Block) *model.Instr {
		x.Pop()
		if branch != nil {
			branch.SetOperand(0, after.Predecessors()[0])
		}
		return branch
	}
}

// Cancellable reports whether a cancel or a cancellation point is inside op.
func (x *Exits) Cancellable(op *mlir.Op) bool {
	if x.cancels == nil {
		x.cancels, x.cancelsOf = map[*mlir.Op]bool{}, map[*mlir.Op][]*mlir.Op{}
		for inner := range x.Source.Op.Walk() {
			if inner.Name == "omp.cancel" && inner.Parent().Name == "omp.parallel" {
				x.cancelsOf[inner.Parent()] = append(x.cancelsOf[inner.Parent()], inner)
			}
			if inner.Name == "omp.cancel" || inner.Name == "omp.cancellation_point" {
				for p := inner; p != nil && !x.cancels[p]; p = p.Parent() {
					x.cancels[p] = true
				}
			}
		}
	}
	return x.cancels[op]
}
