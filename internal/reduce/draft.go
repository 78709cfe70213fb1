package reduce

import (
	"regexp"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
)

// draft is a module that is being edited. Edits mostly note what they want, and
// finish carries that out, so any of them can be combined.
type draft struct {
	*mlir.Module
	gone      map[*mlir.Op]bool
	standsFor map[*mlir.Value]*mlir.Value
	// cuts are taken out of the printed text.
	cuts []*regexp.Regexp
	// used and reached tell which values and symbols had a use before any edit.
	used    map[*mlir.Value]int
	reached map[string]bool
	sweep   sweep
}

// sweep says which of the values and symbols that have no use go with the edits.
type sweep int

const (
	// sweepOrphans takes those that have lost their last use. The fault may be in one that never had any.
	sweepOrphans sweep = iota
	sweepNone
	sweepAll
)

func newDraft(m *mlir.Module) *draft {
	d := &draft{Module: m, gone: map[*mlir.Op]bool{}, standsFor: map[*mlir.Value]*mlir.Value{}}
	d.used, d.reached = d.countUses(), d.reachedSymbols()
	return d
}

func (d *draft) countUses() map[*mlir.Value]int {
	uses := map[*mlir.Value]int{}
	for op := range d.Op.Walk() {
		for _, v := range usedBy(op) {
			uses[v]++
		}
	}
	return uses
}

// finish returns the text of the edited module.
func (d *draft) finish() string {
	for op := range d.Op.Walk() {
		for _, r := range op.Regions {
			d.simplify(r)
		}
	}
	for op := range d.Op.Walk() {
		d.redirect(op.Operands)
		for _, s := range op.Succs {
			d.redirect(s.Args)
		}
	}
	if d.sweep != sweepNone {
		d.removeUnused()
	}
	text := d.String()
	for _, cut := range d.cuts {
		text = cut.ReplaceAllString(text, "$1")
	}
	return text
}

// redirect replaces each value by what stands for it in the end.
func (d *draft) redirect(values []*mlir.Value) {
	for i := range values {
		for hops := 0; d.standsFor[values[i]] != nil && hops <= len(d.standsFor); hops++ {
			values[i] = d.standsFor[values[i]]
		}
	}
}

// simplify removes from a region the ops that are gone and the blocks that nothing
// reaches, and joins each block to the only one that leads to it.
func (d *draft) simplify(r *mlir.Region) {
	if len(r.Blocks) == 0 {
		return
	}
	entries := map[*mlir.Block]int{r.Entry(): 1}
	for todo := []*mlir.Block{r.Entry()}; len(todo) > 0; todo = todo[1:] {
		b := todo[0]
		b.Ops = slices.DeleteFunc(b.Ops, func(op *mlir.Op) bool { return d.gone[op] })
		if len(b.Ops) == 0 {
			continue
		}
		for _, s := range b.Terminator().Succs {
			entries[s.Block]++
			if entries[s.Block] == 1 {
				todo = append(todo, s.Block)
			}
		}
	}
	for _, b := range r.Blocks {
		for entries[b] > 0 && len(b.Ops) > 0 && b.Terminator().Name == "llvm.br" {
			next := b.Terminator().Succs[0]
			if entries[next.Block] != 1 || next.Block == b {
				break
			}
			for i, arg := range next.Block.Args {
				d.standsFor[arg] = next.Args[i]
			}
			b.Ops = slices.Concat(b.Ops[:len(b.Ops)-1], next.Block.Ops)
			entries[next.Block] = 0
		}
	}
	r.Blocks = slices.DeleteFunc(r.Blocks, func(b *mlir.Block) bool { return entries[b] == 0 })
}

// removeUnused sweeps the ops that only give a value that nothing uses, and the
// symbols that nothing refers to. A function with a body stays.
func (d *draft) removeUnused() {
	ops := slices.Collect(d.Op.Walk())
	uses := d.countUses()
	for _, op := range slices.Backward(ops) {
		if len(op.Results) != 1 || uses[op.Results[0]] > 0 || hasEffect(op) {
			continue
		}
		if d.sweep == sweepAll || d.used[op.Results[0]] > 0 {
			d.gone[op] = true
			for _, v := range usedBy(op) {
				uses[v]--
			}
		}
	}
	reached := d.reachedSymbols()
	for _, op := range ops {
		name := op.Attr("sym_name").Str()
		if isDroppedUnlessReached(op) && !reached[name] && (d.sweep == sweepAll || d.reached[name]) {
			d.gone[op] = true
		}
	}
	for _, op := range ops {
		for _, r := range op.Regions {
			for _, b := range r.Blocks {
				b.Ops = slices.DeleteFunc(b.Ops, func(op *mlir.Op) bool { return d.gone[op] })
			}
		}
	}
}

// reachedSymbols returns the names that the ops which stay in any case refer to, directly or not.
func (d *draft) reachedSymbols() map[string]bool {
	reached := map[string]bool{}
	todo := slices.DeleteFunc(slices.Clone(d.Ops()), isDroppedUnlessReached)
	var note func(a *mlir.Attr)
	note = func(a *mlir.Attr) {
		if a.Kind() == mlir.AttrSymbol && !reached[a.Str()] {
			reached[a.Str()] = true
			if op := d.Symbol(a.Str()); op != nil && op.Name != "llvm.comdat" {
				todo = append(todo, op)
			}
		}
		if a.Kind() == mlir.AttrSymbol || a.Kind() == mlir.AttrList {
			for _, element := range a.List() {
				note(element)
			}
		}
	}
	for ; len(todo) > 0; todo = todo[1:] {
		for op := range todo[0].Walk() {
			for _, a := range op.Attrs {
				if !d.gone[op] {
					note(a.Attr)
				}
			}
		}
	}
	return reached
}

// isDroppedUnlessReached reports whether an op is a symbol that matters only to those that refer to it.
func isDroppedUnlessReached(op *mlir.Op) bool {
	return op.Block != nil && op.Has("sym_name") && (op.Name != "llvm.func" || op.Region("body") == nil)
}

// usedBy returns an op's operands, and those that it passes to its successors.
func usedBy(op *mlir.Op) []*mlir.Value {
	values := slices.Clip(op.Operands)
	for _, s := range op.Succs {
		values = append(values, s.Args...)
	}
	return values
}

// hasEffect reports whether an op with a result may do more than give it.
func hasEffect(op *mlir.Op) bool {
	switch op.Name {
	case "llvm.call", "llvm.invoke", "llvm.call_intrinsic", "llvm.inline_asm", "llvm.atomicrmw", "llvm.cmpxchg":
		return true
	}
	return !strings.HasPrefix(op.Name, "llvm.") && !strings.HasPrefix(op.Name, "omp.map.")
}

// replace puts an op that has no regions in the place of another.
func replace(op *mlir.Op, with mlir.Op) {
	with.Loc, with.Block = op.Loc, op.Block
	*op = with
}
