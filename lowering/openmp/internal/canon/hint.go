package canon

import (
	"github.com/ompscope/ompscope/model"
)

// Hint returns a property for a loop's !llvm.loop.
func (x *Loops) Hint(name string, args ...model.Metadata) *model.MDNode {
	return x.Module.Tuple(append([]model.Metadata{model.MDString(name)}, args...)...)
}

// AddHints adds properties to a loop's !llvm.loop.
func (x *Loops) AddHints(l *Loop, hints ...*model.MDNode) {
	if len(hints) == 0 {
		return
	}
	backEdge := l.Latch.Terminator()
	id := x.Module.FreshNode(model.Tuple, true)
	fields := model.Elements(id)
	if old := backEdge.Metadata("llvm.loop"); old != nil {
		fields = append(fields, old.Fields()[1:]...)
	}
	for _, hint := range hints {
		fields = append(fields, model.Field{Value: hint})
	}
	id.SetFields(fields...)
	backEdge.SetMetadata("llvm.loop", id)
}

// MarkParallel puts the blocks' memory accesses in a new group, and returns the
// hint that no iteration of the loop depends on another through them.
func (x *Loops) MarkParallel(blocks []*model.Block) *model.MDNode {
	group := x.Module.FreshNode(model.Tuple, true)
	for _, block := range blocks {
		for in := range block.Instrs() {
			if touchesMemory(in) {
				in.SetMetadata("llvm.access.group", group)
			}
		}
	}
	return x.Hint("llvm.loop.parallel_accesses", group)
}

// touchesMemory reports whether an instruction needs an access group for its loop to count
// as parallel.
func touchesMemory(in *model.Instr) bool {
	switch in.Op() {
	case model.OpLoad, model.OpStore, model.OpFence, model.OpCmpXchg, model.OpAtomicRMW, model.OpVAArg:
		return true
	case model.OpCall, model.OpInvoke:
		fn := in.CalledFunc()
		return !isPure(in.Extra().Attrs) && (fn == nil || !isPure(fn.Props().Attrs))
	}
	return false
}

// isPure reports whether attributes promise that a call touches no memory.
func isPure(attrs model.Attrs) bool {
	memory, _ := attrs.Func.Get("memory")
	return memory.Arg == "none"
}
