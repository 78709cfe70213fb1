// Package queue holds the regions that wait to become functions, and outlines
// them at finalize.
//
// A construct emits its region in place, between two blocks, and adds it here
// as a [Pending]. Outlining moves the blocks to a new function and leaves a
// stand-in call to it. The construct's Finish then swaps that call for the
// runtime's. The runtime fixes the function's leading parameters, so a construct
// makes a scaffold of values that exist only to be captured as those.
package queue

import (
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/model"
)

// Pending is a region that waits to be outlined.
type Pending struct {
	model.Region
	// Direct lists the inputs that are parameters of their own; the rest go in a struct.
	Direct []model.Value
	// First lists the inputs that must lead the struct.
	First []model.Value
	// Scaffold lists the instructions that exist only to give the function its
	// signature. They are erased, last first, after Finish.
	Scaffold []*model.Instr
	// afterLaunch, if not nil, sees the blocks that Finish has filled.
	afterLaunch func(launch []*model.Block)
	// HoistAllocas moves the allocas that always run to the new entry block.
	HoistAllocas bool
	// Wrapper, if not nil, writes the function through which a GPU's workers enter a
	// parallel region. captures is nil if the region has none.
	Wrapper func(fn *model.Func, captures *model.Instr) *model.Func
	// Finish swaps the stand-in call for the runtime's, and says what it did.
	Finish func(rt *model.Builder, fn *model.Func, standIn *model.Instr) string
}

// Queue lists the pending regions, innermost first.
type Queue struct {
	*pass.Pass
	pending []*Pending
	regions []*model.Region // the same, for the steps
	// afterLaunch is given to each region that is added; see AfterLaunch.
	afterLaunch func(launch []*model.Block)
	// walked lists the blocks that the last walk reached, and marks has a bit for each, by id.
	walked []model.ID
	marks  []uint64
	room   []*model.Block // scratch
}

// New returns an empty queue.
func New(p *pass.Pass) *Queue { return &Queue{Pass: p} }

// AfterLaunch has fix see the code that launches each region that is added from
// here on, once that code is emitted. The returned function ends that.
func (x *Queue) AfterLaunch(fix func(launch []*model.Block)) (end func()) {
	outer := x.afterLaunch
	x.afterLaunch = fix
	return func() { x.afterLaunch = outer }
}

// Add queues the current op's region. A construct does so as it closes, so
// inner regions come first.
func (x *Queue) Add(p *Pending) {
	p.Op, p.afterLaunch = x.Op(), x.afterLaunch
	x.pending, x.regions = append(x.pending, p), append(x.regions, &p.Region)
	x.SetQueue(x.regions, nil)
}

// BlocksOf returns the blocks from entry up to exit, in the order that the
// outlined function will have them. InWalk tells them until the next call.
func (x *Queue) BlocksOf(entry, exit *model.Block) []*model.Block {
	const usual = 16
	x.StartWalk(entry)
	blocks := x.room[:0]
	for work := append(make([]*model.Block, 0, usual), entry); len(work) > 0; {
		block := work[len(work)-1]
		work, blocks = work[:len(work)-1], append(blocks, block)
		end := block.Terminator()
		for i := 0; end != nil && i < end.NumOperands(); i++ {
			if succ, ok := end.Operand(i).(*model.Block); ok && succ != exit && x.Reach(succ) {
				work = append(work, succ)
			}
		}
	}
	x.room = blocks
	return slices.Clone(blocks)
}

// StartWalk forgets the last walk over blocks, and starts one that has reached entry.
func (x *Queue) StartWalk(entry *model.Block) {
	for _, id := range x.walked {
		x.marks[id/64] = 0
	}
	x.walked = x.walked[:0]
	for len(x.marks) <= x.Module.NumIDs()/64 {
		x.marks = append(x.marks, 0)
	}
	x.Reach(entry)
}

// Reach adds a block to the walk, and reports whether it was not in it yet.
func (x *Queue) Reach(block *model.Block) bool {
	if x.InWalk(block) {
		return false
	}
	id := block.ID()
	x.marks[id/64] |= 1 << (id % 64)
	x.walked = append(x.walked, id)
	return true
}

// InWalk reports whether the last walk reached the block.
func (x *Queue) InWalk(block *model.Block) bool {
	return block != nil && x.marks[block.ID()/64]&(1<<(block.ID()%64)) != 0
}

// OwnEntry is why a construct allocates in the first block of its own region.
const OwnEntry model.Placement = "that block starts the construct's region, so each run of the region has its own"

// Carve splits the block at the runtime cursor into name.alloca, name.body and
// name.exit. It returns the region, and the points at which its first two start.
func Carve(rt *model.Builder, name string) (p *Pending, allocas, body model.Point) {
	p = &Pending{}
	p.Exit = rt.SplitBlock(name+".exit", true)
	body = rt.SplitBlock(name+".body", true).Start()
	p.Entry = rt.SplitBlock(name+".alloca", true)
	rt.Place(p.Entry, OwnEntry)
	return p, p.Entry.Start(), body
}

// FakeParam gives the outlined function an integer parameter, or with byRef a
// pointer, by making a value at outer and using it at inner.
func (x *Queue) FakeParam(
	rt *model.Builder, p *Pending, t *types.IntType, name string, byRef bool, outer, inner model.Point,
) *model.Instr {
	defer x.Because("as a stand-in, which outlining turns into a parameter that the runtime passes").End()
	emit.MoveTo(rt, outer)
	fake := rt.Alloca(t, name+".addr")
	p.Scaffold = append(p.Scaffold, fake)
	if !byRef {
		fake = rt.Load(t, fake, name+".val")
		p.Scaffold = append(p.Scaffold, fake)
	} else if fake.Type() != model.Ptr && !x.Defect(defect.TeamsPrivatePointers) {
		fake = rt.Emit(model.OpAddrSpaceCast, model.Ptr, model.Props{}, name+".addr.ascast", fake)
		p.Scaffold = append(p.Scaffold, fake)
	}
	emit.MoveTo(rt, inner)
	if byRef {
		p.Scaffold = append(p.Scaffold, rt.Load(t, fake, name+".use"))
	} else {
		p.Scaffold = append(p.Scaffold, rt.Emit(model.OpAdd, t, model.Props{}, "", fake, rt.Int(t, 10)))
	}
	return fake
}

// Regions returns the regions that wait, innermost first. The caller must not change the list.
func (x *Queue) Regions() []*Pending { return x.pending }

// InputsOf returns the instructions and parameters that a region's code takes from
// outside it, once for each use.
func (x *Queue) InputsOf(p *Pending) []model.Value {
	var inputs []model.Value
	for _, block := range x.BlocksOf(p.Entry, p.Exit) {
		for in := range block.Instrs() {
			for i := 0; i < in.NumOperands() && !in.Op().IsDebugRecord(); i++ {
				switch v := in.Operand(i).(type) {
				case *model.Param:
					inputs = append(inputs, v)
				case *model.Instr:
					if !x.InWalk(v.Block()) {
						inputs = append(inputs, v)
					}
				}
			}
		}
	}
	return inputs
}
