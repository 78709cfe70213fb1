package openmp

import (
	"fmt"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/outliner"
)

// pending is a region that waits to be outlined.
type pending struct {
	model.Region
	// direct lists the inputs that are parameters of their own; the rest go in a struct.
	direct []model.Value
	// first lists the inputs that must lead the struct.
	first []model.Value
	// scaffold lists the instructions that exist only to give the function its
	// signature. They are erased, last first, after finish.
	scaffold []*model.Instr
	// kernel is the target region that this one is in, or nil.
	kernel *kernel
	// hoistAllocas moves the allocas that always run to the new entry block.
	hoistAllocas bool
	// finish swaps the stand-in call for the runtime's, and says what it did.
	finish func(rt *model.Builder, fn *model.Func, standIn *model.Instr) string
}

type outlineState struct {
	queue   []*pending
	regions []*model.Region // the same, for the steps
	// marks holds, by block id, the last walk that reached the block.
	marks []int32
	walk  int32
}

// enqueue queues the current op's region. A construct does so as it closes, so
// inner regions come first.
func (x *extension) enqueue(p *pending) {
	o := &x.outlining
	p.Op, p.kernel = x.Op(), x.offload.inside
	o.queue, o.regions = append(o.queue, p), append(o.regions, &p.Region)
	x.SetQueue(o.regions, nil)
}

// blocksOf returns the blocks from entry up to exit, in the order that the
// outlined function will have them. inWalk tells them until the next call.
func (x *extension) blocksOf(entry, exit *model.Block) []*model.Block {
	o := &x.outlining
	if n := x.Module.NumIDs(); len(o.marks) < n {
		o.marks = make([]int32, 2*n) // no earlier walk's marks are needed
	}
	o.walk++
	o.marks[entry.ID()] = o.walk
	var blocks []*model.Block
	for work := []*model.Block{entry}; len(work) > 0; {
		block := work[len(work)-1]
		work, blocks = work[:len(work)-1], append(blocks, block)
		end := block.Terminator()
		for i := 0; end != nil && i < end.NumOperands(); i++ {
			if succ, ok := end.Operand(i).(*model.Block); ok && succ != exit && !x.inWalk(succ) {
				o.marks[succ.ID()] = o.walk
				work = append(work, succ)
			}
		}
	}
	return blocks
}

func (x *extension) inWalk(block *model.Block) bool {
	return block != nil && x.outlining.marks[block.ID()] == x.outlining.walk
}

// carve splits the block at the runtime cursor into name.alloca, name.body and
// name.exit. It returns the region, and the points at which its first two start.
func carve(rt *model.Builder, name string) (p *pending, allocas, body model.Point) {
	p = &pending{}
	p.Exit = rt.SplitBlock(name+".exit", true)
	body = rt.SplitBlock(name+".body", true).Start()
	p.Entry = rt.SplitBlock(name+".alloca", true)
	return p, p.Entry.Start(), body
}

// fakeParam gives the outlined function an integer parameter, or with byRef a
// pointer, by making a value at outer and using it at inner.
func (x *extension) fakeParam(rt *model.Builder, p *pending, t *types.IntType, name string, byRef bool, outer, inner model.Point) *model.Instr {
	moveTo(rt, outer)
	fake := rt.Alloca(t, name+".addr")
	p.scaffold = append(p.scaffold, fake)
	if !byRef {
		fake = rt.Load(t, fake, name+".val")
		p.scaffold = append(p.scaffold, fake)
	} else if fake.Type() != model.Ptr && !x.Defect(defect.TeamsPrivatePointers) {
		fake = rt.Emit(model.OpAddrSpaceCast, model.Ptr, model.Props{}, name+".addr.ascast", fake)
		p.scaffold = append(p.scaffold, fake)
	}
	if moveTo(rt, inner); byRef {
		p.scaffold = append(p.scaffold, rt.Load(t, fake, name+".use"))
	} else {
		p.scaffold = append(p.scaffold, rt.Emit(model.OpAdd, t, model.Props{}, "", fake, rt.Int(t, 10)))
	}
	return fake
}

func (x *extension) outlineQueue(rt *model.Builder) {
	o := &x.outlining
	for i, p := range o.queue {
		x.WorkOn(p.Op)
		x.SetQueue(o.regions[i+1:], &p.Region)
		x.outline(rt, p)
	}
	x.SetQueue(nil, nil)
	x.WorkOn(x.Source.Op)
	if len(o.queue) > 0 {
		x.Report(fmt.Sprintf("OpenMP outlined %s.", counted(len(o.queue), "region")))
	}
}

func (x *extension) outline(rt *model.Builder, p *pending) {
	parent := p.Entry.Func()
	blocks := x.blocksOf(p.Entry, p.Exit)
	result, err := outliner.Outline(outliner.Request{
		Blocks: blocks, Suffix: ".omp_par", Aggregate: true, Exclude: p.direct, Include: p.first,
		AllocaBlock: p.AllocaBlock, GenericArgs: x.device, TrustAllocaBlock: x.Replays(defect.StaleAllocaPoint),
	})
	if err != nil {
		x.Fail(p.Op, "cannot outline %s: %v", p.Op.Name, err)
	}
	fn := result.Func
	for _, name := range [...]string{"target-cpu", "target-features"} {
		if attr, ok := parent.Props().Attrs.Func.Get(name); ok {
			fn.AddAttrs(attr)
		}
	}
	fn.MoveAfter(parent)
	foldEntry(fn.Entry(), p.Entry)

	p.Outlined = fn
	p.Captures = slices.DeleteFunc(slices.Clone(result.Inputs), func(v model.Value) bool {
		in, ok := v.(*model.Instr)
		return ok && slices.Contains(p.scaffold, in)
	})
	captures := ""
	if x.Recording() {
		captures = describeCaptures(p, result.Call)
	}
	callSite := result.Call.Block()
	launch := p.finish(rt, fn, result.Call)
	for _, in := range slices.Backward(p.scaffold) {
		in.Erase()
	}
	if p.kernel != nil && callSite.Func() != nil {
		x.passLateInputs(p.kernel, x.blocksOf(callSite, p.Exit))
	}
	if p.hoistAllocas {
		hoistAllocas(fn)
	}
	var at *model.Builder
	if callSite.Func() != nil {
		at = cursorAt(rt, callSite.BeforeTerminator())
	}
	x.Stage(at, model.StepOutline, "outline "+constructName(p.Op), "The region's %s moved from @%s to @%s. %s %s",
		lazy(func() string { return counted(len(blocks), "block") }), parent.Name(), fn.Name(), captures, launch)
}

// foldEntry moves the unpacking of arguments from the block that the outliner
// made into the region's own entry, which then leads the function.
func foldEntry(made, entry *model.Block) {
	end := made.Terminator()
	records := end
	for records.Prev() != nil && records.Prev().Op().IsDebugRecord() {
		records = records.Prev()
	}
	start := entry.AfterPhis()
	for made.First() != records {
		made.First().MoveTo(start)
	}
	for made.First() != end {
		made.First().MoveTo(entry.BeforeTerminator())
	}
	entry.MoveTo(made.Func(), made)
	made.Erase()
}

// argStruct returns the struct of captures that a stand-in call passes after
// its direct arguments, or nil if the region captures nothing.
func argStruct(standIn *model.Instr, direct int) *model.Instr {
	if standIn.NumArgs() <= direct {
		return nil
	}
	arg, _ := standIn.Operand(direct).(*model.Instr)
	if arg != nil && arg.Op() == model.OpAddrSpaceCast {
		arg, _ = arg.Operand(0).(*model.Instr)
	}
	return arg
}

func describeCaptures(p *pending, standIn *model.Instr) string {
	if len(p.Captures) == 0 {
		return "It captures nothing."
	}
	names := make([]string, len(p.Captures))
	for i, v := range p.Captures {
		names[i] = captureName(v)
	}
	text := fmt.Sprintf("It captures %s (%s)", counted(len(names), "value"), listed(names))
	if s := argStruct(standIn, standIn.NumArgs()-1); s != nil && s.Op() == model.OpAlloca && s.Block() != nil {
		text += fmt.Sprintf(", passed in %%%s, allocated in %s of @%s", s.Name(), blockName(s.Block()), s.Func().Name())
	}
	return text + "."
}

// hoistAllocas moves to the entry block each alloca of one element whose block
// is on every path through the function.
func hoistAllocas(fn *model.Func) {
	var found []*model.Instr
	for block := fn.Entry().Next(); block != nil; block = block.Next() {
		for in := range block.Instrs() {
			if in.Op() != model.OpAlloca {
				continue
			}
			if n, _ := model.IntValue(in.Operand(0)); n == 1 {
				found = append(found, in)
			}
		}
	}
	if len(found) == 0 {
		return
	}
	unavoidable := unavoidableBlocks(fn)
	for _, in := range found {
		if unavoidable[in.Block()] {
			in.MoveTo(fn.Entry().BeforeTerminator())
		}
	}
}

// unavoidableBlocks returns the blocks that post-dominate the entry. They all
// lie on any one path to an exit, at the places that no detour jumps over.
func unavoidableBlocks(fn *model.Func) map[*model.Block]bool {
	from := map[*model.Block]*model.Block{fn.Entry(): nil}
	var last *model.Block
	for work := []*model.Block{fn.Entry()}; len(work) > 0; work = work[1:] {
		last = work[0]
		succs := last.Successors()
		if len(succs) == 0 {
			break
		}
		for _, succ := range succs {
			if _, seen := from[succ]; !seen {
				from[succ], work = last, append(work, succ)
			}
		}
	}
	var path []*model.Block
	for ; last != nil; last = from[last] {
		path = append(path, last)
	}
	slices.Reverse(path)
	place := make(map[*model.Block]int, len(from))
	for i, block := range path {
		place[block] = i
	}
	unavoidable, reach := map[*model.Block]bool{}, 0
	for i, block := range path {
		unavoidable[block] = reach <= i
		for work := []*model.Block{block}; len(work) > 0; work = work[1:] {
			succs := work[0].Successors()
			if len(succs) == 0 {
				reach = len(path)
			}
			for _, succ := range succs {
				if at, seen := place[succ]; seen {
					reach = max(reach, at)
				} else {
					place[succ], work = 0, append(work, succ)
				}
			}
		}
	}
	return unavoidable
}
