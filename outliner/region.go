package outliner

import (
	"slices"
	"strings"

	"github.com/ompscope/ompscope/model"
)

// region is the set of blocks to extract.
type region struct {
	parent *model.Func
	entry  *model.Block
	blocks []*model.Block
	set    blockSet
	exits  []*model.Block // the blocks outside that it branches to
}

func newRegion(blocks []*model.Block) *region {
	return &region{parent: blocks[0].Func(), entry: blocks[0], blocks: slices.Clip(blocks), set: newBlockSet(blocks)}
}

// add adds a block that was made to reshape the region, which is rare.
func (r *region) add(b *model.Block) {
	r.blocks = append(r.blocks, b)
	r.set = newBlockSet(r.blocks)
}

func (r *region) holds(b *model.Block) bool { return r.set.has(b) }

// defines reports whether v is an instruction of the region.
func (r *region) defines(v model.Value) bool {
	in, ok := v.(*model.Instr)
	return ok && r.holds(in.Block())
}

// instrs yields the region's instructions, without its debug records.
func (r *region) instrs(yield func(*model.Instr) bool) {
	for _, b := range r.blocks {
		for in := range b.Instrs() {
			if !in.Op().IsDebugRecord() && !yield(in) {
				return
			}
		}
	}
}

// calls reports whether in is a call of an intrinsic, in any of its overloads.
func calls(in *model.Instr, intrinsic string) bool {
	fn := in.CalledFunc()
	if fn == nil {
		return false
	}
	rest, ok := strings.CutPrefix(fn.Name(), intrinsic)
	return ok && (rest == "" || rest[0] == '.')
}

// inputs returns first, and then the other values that come from outside.
func (r *region) inputs(first []model.Value, sunk map[model.Value]bool) []model.Value {
	var inputs []model.Value
	seen := map[model.Value]bool{}
	add := func(v model.Value) {
		if !seen[v] && !sunk[v] {
			seen[v], inputs = true, append(inputs, v)
		}
	}
	for _, v := range first {
		add(v)
	}
	for in := range r.instrs {
		for i := range in.NumOperands() {
			switch v := in.Operand(i).(type) {
			case *model.Param:
				add(v)
			case *model.Instr:
				if !r.holds(v.Block()) {
					add(v)
				}
			}
		}
	}
	return inputs
}

// outputs returns the region's instructions that are used outside it.
func (r *region) outputs() []model.Value {
	var outputs []model.Value
	for in := range r.instrs {
		for u := range in.Uses() {
			if user := u.User(); user.Block() != nil && !r.holds(user.Block()) && !user.Op().IsDebugRecord() {
				outputs = append(outputs, in)
				break
			}
		}
	}
	return outputs
}

func (r *region) findExits() {
	r.exits = nil
	for _, b := range r.blocks {
		for i, end := 0, b.Terminator(); i < end.NumOperands(); i++ {
			if succ, ok := end.Operand(i).(*model.Block); ok && !r.holds(succ) && !slices.Contains(r.exits, succ) {
				r.exits = append(r.exits, succ)
			}
		}
	}
}

// normalize reshapes the region's edges so that a call can stand for it: it
// holds no return, and each phi at its entry or at an exit has at most one edge
// that crosses over.
func (r *region) normalize() {
	for _, b := range r.blocks {
		if t := b.Terminator(); t.Op() == model.OpRet {
			split(model.Before(t), b.Name()+".ret")
		}
	}
	r.severEntry()
	r.findExits()
	for _, exit := range r.exits {
		r.severExit(exit)
	}
	// An assumption could tie a value of the parent to one of the region.
	if r.parent.Module().Func("llvm.assume") == nil {
		return
	}
	for in := range r.instrs {
		if calls(in, "llvm.assume") {
			in.Erase()
		}
	}
}

// builderAt returns a builder that emits with no location.
func builderAt(p model.Point) *model.Builder {
	return &model.Builder{Module: p.Block.Module(), Point: p}
}

// pastRecords moves a point over the debug records that stand at it.
func pastRecords(p model.Point) model.Point {
	for p.Before != nil && p.Before.Op().IsDebugRecord() {
		p.Before = p.Before.Next()
	}
	return p
}

// split moves the tail of a block to a new one, which the old one branches to.
func split(p model.Point, name string) *model.Block {
	return builderAt(p).Under(pastRecords(p).Before.Loc()).SplitBlock(name, true)
}

// edgesFromInside returns the positions of a phi's edges that leave a block of the region.
func (r *region) edgesFromInside(phi *model.Instr) []int {
	var edges []int
	for i, from := range phi.Incoming() {
		if r.holds(from) {
			edges = append(edges, i)
		}
	}
	return edges
}

// redirect makes the branches to old that stand inside the region, or those
// that stand outside it, go to target.
func (r *region) redirect(old, target *model.Block, inside bool) {
	for _, branch := range old.Users() {
		if branch.Block() != nil && r.holds(branch.Block()) == inside {
			branch.ReplaceOperand(old, target)
		}
	}
}

// severEntry leaves the entry's phis outside if they merge several outer edges,
// and likewise the parent's entry block, which must stay in the parent.
func (r *region) severEntry() {
	outer := r.entry
	if outer != r.parent.Entry() {
		if phi := outer.First(); phi.Op() != model.OpPhi || len(phi.Incoming())-len(r.edgesFromInside(phi)) <= 1 {
			return
		}
	}
	r.entry = split(outer.AfterPhis(), outer.Name()+".split")
	r.blocks = r.blocks[1:]
	r.add(r.entry)
	r.redirect(outer, r.entry, true)
	for phi := range outer.Phis() {
		edges := r.edgesFromInside(phi)
		if len(edges) == 0 {
			continue
		}
		inner := builderAt(r.entry.Start()).Phi(phi.Type(), phi.Name()+".ce")
		phi.ReplaceAllUses(inner)
		inner.AddIncoming(phi, outer)
		for _, i := range slices.Backward(edges) {
			inner.AddIncoming(phi.Operand(i), phi.Incoming()[i])
			phi.RemoveIncoming(i)
		}
	}
}

// severExit merges the values that the region sends to an exit's phis in a
// block of its own, so that each phi takes one output.
func (r *region) severExit(exit *model.Block) {
	var merge *model.Block
	for phi := range exit.Phis() {
		edges := r.edgesFromInside(phi)
		if len(edges) <= 1 {
			continue
		}
		if merge == nil {
			merge = r.parent.NewBlock(exit.Name()+".split", exit)
			r.redirect(exit, merge, true)
			builderAt(merge.End()).Br(exit)
			r.add(merge)
		}
		inner := builderAt(merge.AfterPhis()).Phi(phi.Type(), phi.Name()+".ce")
		for _, i := range edges {
			inner.AddIncoming(phi.Operand(i), phi.Incoming()[i])
		}
		for _, i := range slices.Backward(edges) {
			phi.RemoveIncoming(i)
		}
		phi.AddIncoming(inner, merge)
	}
}
