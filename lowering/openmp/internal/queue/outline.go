package queue

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/outliner"
)

// OutlineAll makes a function of each pending region, in a stage of its own.
func (x *Queue) OutlineAll(rt *model.Builder) {
	for i, p := range x.pending {
		x.WorkOn(p.Op)
		x.SetQueue(x.regions[i+1:], &p.Region)
		x.outline(rt, p)
	}
	x.SetQueue(nil, nil)
	x.WorkOn(x.Source.Op)
	if len(x.pending) > 0 {
		x.Report(fmt.Sprintf("Outlined %s, in the stages before this one.", explain.Counted(len(x.pending), "region")))
	}
}

// outline moves a region to a new function, and has its construct launch that.
func (x *Queue) outline(rt *model.Builder, p *Pending) {
	defer x.Because("since outlining is done, and the stand-ins have served").End()
	parent := p.Entry.Func()
	blocks := x.BlocksOf(p.Entry, p.Exit)
	result, err := outliner.Outline(outliner.Request{
		Blocks: blocks, Suffix: ".omp_par", Aggregate: true, Exclude: p.Direct, Include: p.First,
		AllocaBlock: p.AllocaBlock, GenericArgs: x.Device, TrustAllocaBlock: x.Replays(defect.StaleAllocaPoint),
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
		return ok && slices.Contains(p.Scaffold, in)
	})
	captures := ""
	if x.Recording() {
		for _, v := range p.Captures {
			p.Names = append(p.Names, x.VariableName(v))
		}
		captures = describeCaptures(p, result.Call)
	}
	callSite := result.Call.Block()
	launch := p.Finish(rt, fn, result.Call)
	for _, in := range slices.Backward(p.Scaffold) {
		in.Erase()
	}
	if p.afterLaunch != nil && callSite.Func() != nil {
		p.afterLaunch(x.BlocksOf(callSite, p.Exit))
	}
	if p.HoistAllocas {
		hoistAllocas(fn)
	}
	var at *model.Builder
	if callSite.Func() != nil {
		at = emit.CursorAt(rt, callSite.BeforeTerminator())
	}
	x.Stage(at, model.StepOutline, "outline "+query.Construct(p.Op), "The region's %s moved from @%s to @%s. %s %s",
		explain.Lazy(func() string {
			return explain.Counted(len(blocks), "block")
		}), parent.Name(), fn.Name(), captures, launch)
}

// foldEntry moves the unpacking of arguments from the block that the outliner
// made into the region's own entry, which then leads the function.
func foldEntry(made, entry *model.Block) {
	defer made.Module().Because("to make the region's own first block the function's entry").End()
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

// ArgStruct returns the struct of captures that a stand-in call passes after
// its direct arguments, or nil if the region captures nothing.
func ArgStruct(standIn *model.Instr, direct int) *model.Instr {
	if standIn.NumArgs() <= direct {
		return nil
	}
	arg, _ := standIn.Operand(direct).(*model.Instr)
	if arg != nil && arg.Op() == model.OpAddrSpaceCast {
		arg, _ = arg.Operand(0).(*model.Instr)
	}
	return arg
}

// describeCaptures says, for an explanation, which values an outlined region takes and
// where their struct is.
func describeCaptures(p *Pending, standIn *model.Instr) string {
	var names []string
	for i, v := range p.Captures {
		if !slices.Contains(p.Direct, v) {
			names = append(names, cmp.Or(p.Names[i], explain.Capture(v)))
		}
	}
	if len(names) == 0 {
		return "It captures nothing."
	}
	text := fmt.Sprintf("It captures %s (%s)", explain.Counted(len(names), "value"), explain.Listed(names))
	if s := ArgStruct(standIn, standIn.NumArgs()-1); s != nil && s.Op() == model.OpAlloca && s.Block() != nil {
		text += fmt.Sprintf(", passed in %%%s, which is in %s of @%s", s.Name(), explain.Block(s.Block()),
			s.Func().Name())
	}
	return text + "."
}
