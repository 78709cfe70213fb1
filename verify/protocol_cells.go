package verify

import (
	"strings"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// cells says what one function does with its allocas. Unoptimized code keeps
// every value in one, so a rule must look through them to know a value.
type cells struct {
	tracer *omprt.Tracer
	shape  *shape
	guards *guards
	of     map[*model.Instr]*cell
	// order holds each instruction's position in the function.
	order map[*model.Instr]int
}

// cell is the uses of one alloca.
type cell struct {
	// writes holds the stores and copies into it, and reads the loads and copies from it.
	writes, reads []*model.Instr
	// escapes holds the other instructions that are given its address.
	escapes []*model.Instr
}

// addressOf returns the address that a load or a store is at, or that a copy
// or a fill writes to. For other instructions it returns nil.
func addressOf(in *model.Instr) model.Value {
	switch {
	case in.Op() == model.OpLoad, isCopy(in), strings.HasPrefix(string(omprt.Callee(in)), "llvm.memset.") &&
		in.NumArgs() > 0:
		return in.Operand(0)
	case in.Op() == model.OpStore:
		return in.Operand(1)
	}
	return nil
}

func isCopy(in *model.Instr) bool {
	return hasPrefix(string(omprt.Callee(in)), "llvm.memcpy.", "llvm.memmove.") && in.NumArgs() > 2
}

func (l *linter) cellsOf(fn *model.Func) *cells {
	s := l.shapeOf(fn)
	if s.cells != nil {
		return s.cells
	}
	s.cells = &cells{l.Tracer, s, l.guardsOf(fn), map[*model.Instr]*cell{}, map[*model.Instr]int{}}
	for in := range fn.Instrs() {
		s.cells.order[in] = len(s.cells.order)
		switch op := in.Op(); {
		case op.IsDebugRecord(), op == model.OpGEP, op == model.OpAddrSpaceCast, op == model.OpBitCast:
		case !strings.HasPrefix(string(omprt.Callee(in)), "llvm.lifetime."):
			s.cells.note(in)
		}
	}
	return s.cells
}

// note files an instruction under each alloca that it has an address in.
func (c *cells) note(in *model.Instr) {
	for i := range in.NumOperands() {
		v, ok := in.Operand(i).(*model.Instr)
		if !ok || !model.IsPointer(v.Type()) {
			continue
		}
		alloca := c.tracer.Locate(v).Alloca()
		if alloca == nil || alloca.Func() != in.Func() {
			continue
		}
		if c.of[alloca] == nil {
			c.of[alloca] = &cell{}
		}
		switch uses := c.of[alloca]; {
		case in.Op() == model.OpLoad, isCopy(in) && i == 1:
			uses.reads = append(uses.reads, in)
		case addressOf(in) == model.Value(v) && (in.Op() != model.OpStore || i == 1):
			uses.writes = append(uses.writes, in)
		default:
			uses.escapes = append(uses.escapes, in)
		}
	}
}

// before reports whether every path to b passes a first.
func (c *cells) before(a, b *model.Instr) bool {
	if a.Block() == b.Block() {
		return c.order[a] < c.order[b]
	}
	return c.shape.dominates(a.Block(), b.Block())
}

// maxWrites is the most writes to one alloca that are searched for the one that a load reads.
const maxWrites = 24

// reaching returns the store or the copy whose value a load reads on the first
// round of the loops that it is in, and how far into a copy that is. It returns
// nil unless the load is from an alloca that nothing else can change.
func (c *cells) reaching(load *model.Instr) (write *model.Instr, offset int64) {
	at := c.tracer.Locate(load.Operand(0))
	uses := c.of[at.Alloca()]
	if uses == nil || !at.Exact || len(uses.escapes) > 0 || len(uses.writes) > maxWrites {
		return nil, 0
	}
	var others []*model.Instr
	for _, w := range uses.writes {
		switch to := c.tracer.Locate(addressOf(w)); {
		case to.Exact && !c.covers(w, at.Offset-to.Offset):
		case c.before(w, load) && (write == nil || c.before(write, w)):
			write = w
		default:
			others = append(others, w)
		}
	}
	for _, w := range others {
		later := c.before(load, w) || c.guards.follows(w.Block(), load.Block())
		if write != nil && c.before(write, w) && !later {
			return nil, 0
		}
	}
	if write == nil {
		return nil, 0
	}
	to := c.tracer.Locate(addressOf(write))
	whole := write.Op() == model.OpStore && to.Offset == at.Offset && write.Operand(0).Type() == load.Type()
	if !to.Exact || !whole && !isCopy(write) {
		return nil, 0
	}
	return write, at.Offset - to.Offset
}

// covers reports whether a write may change the byte at an offset from its address.
func (c *cells) covers(write *model.Instr, offset int64) bool {
	if write.Op() == model.OpStore {
		return offset >= 0 && uint64(offset) < write.Module().Layout().StoreSize(write.Operand(0).Type())
	}
	size, fixed := model.IntValue(write.Operand(min(2, write.NumArgs()-1)))
	return offset >= 0 && (!fixed || offset < size)
}
