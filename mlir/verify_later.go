package mlir

import (
	"math/bits"
	"slices"
)

var laterChecks = []checkRow{
	{"omp.*", (*verifier).iteratedOperands},
	{"omp.*", (*verifier).allocateDetails},
	{"omp.wsloop omp.simd", (*verifier).loopLinearModifiers},
	{"omp.wsloop omp.simd", (*verifier).linearPrivatizers},
	{"omp.error", (*verifier).errorDirective},
	{"omp.declare_simd", (*verifier).declareSimd},
	{"omp.unroll_partial", atLeast("unroll_factor", 1)},
	{"omp.fuse", (*verifier).fuse},
	{"omp.interchange", (*verifier).interchange},
	{"omp.iterator", (*verifier).iterator},
	{"omp.groupprivate", func(v *verifier, op *Op) { v.symbol(op, op.Attr("sym_name"), "llvm.mlir.global") }},
	{"omp.alloc_shared_mem omp.free_shared_mem", sizedAttr("mem_elem_type")},
	{"omp.alloc_shared_mem omp.free_shared_mem", func(v *verifier, op *Op) {
		v.powerOfTwo(op, op.Attr("mem_alignment"))
	}},
}

func (v *verifier) powerOfTwo(op *Op, a *Attr) {
	if a != nil && (a.num < 0 || bits.OnesCount64(uint64(a.num)) != 1) {
		v.errorf(op, "needs an alignment that is a power of 2, not %d", a.num)
	}
}

// iteratedItems says what the iterator behind each group of iterated operands
// yields: the result of an op, or any pointer.
var iteratedItems = [...]struct{ group, maker string }{
	{"depend_iterated", ""}, {"iterated", "omp.affinity_entry"}, {"map_iterated", "omp.map.info"},
}

func (v *verifier) iteratedOperands(op *Op) {
	if op.ends == nil {
		return
	}
	v.madeBy(op, "affinity_vars", "omp.affinity_entry")
	if n, kinds := len(op.Group("depend_iterated")), len(op.Attr("depend_iterated_kinds").List()); n != kinds {
		v.errorf(op, "has %s for %s in its clause 'depend'", plural(kinds, "kind"), plural(n, "iterator"))
	}
	for _, row := range iteratedItems {
		v.madeBy(op, row.group, "omp.iterator")
		for _, x := range op.Group(row.group) {
			switch item := yieldOf(x.Def); {
			case item == nil:
			case row.maker == "" && !isPtr(item.Type):
				v.errorf(op, "needs the iterator %s to yield a pointer", v.name(x))
			case row.maker != "" && !named(item.Def, row.maker):
				v.errorf(op, "needs the iterator %s to yield the result of an %s", v.name(x), row.maker)
			}
		}
	}
}

// yieldOf returns the one value that the one omp.yield of an omp.iterator gives, or nil.
func yieldOf(op *Op) *Value {
	if !named(op, "omp.iterator") {
		return nil
	}
	var yields []*Op
	for inner := range op.children() {
		if inner.Name == "omp.yield" {
			yields = append(yields, inner)
		}
	}
	if len(yields) != 1 || len(yields[0].Operands) != 1 || !yields[0].Operands[0].isDefined() {
		return nil
	}
	return yields[0].Operands[0]
}

func (v *verifier) iterator(op *Op) {
	lower := op.Group("loop_lower_bounds")
	if len(lower) == 0 || len(op.Group("loop_upper_bounds")) != len(lower) ||
		len(op.Group("loop_steps")) != len(lower) {
		v.errorf(op, "needs at least one range, each with a lower bound, an upper bound and a step")
		return
	}
	r := op.Region("region")
	if r == nil {
		return
	}
	for _, group := range [...]string{"loop_lower_bounds", "loop_upper_bounds", "loop_steps"} {
		v.passes(op, op.Group(group), "its region", typesOf(r.Entry().Args))
	}
	if yieldOf(op) == nil {
		v.errorf(op, "needs its region to end with one omp.yield of one value")
	}
}

func (v *verifier) allocateDetails(op *Op) {
	if alignments := op.Attr("allocate_alignments"); alignments != nil {
		v.onePer(op, "allocate", "alignment", len(alignments.List()))
		for _, a := range alignments.List() {
			if a.num != 0 { // 0 stands for none
				v.powerOfTwo(op, a)
			}
		}
	}
	if indices := op.Attr("allocate_private_indices"); indices != nil {
		v.onePer(op, "allocate", "private position", len(indices.List()))
		for _, a := range indices.List() {
			if n := len(op.Group("private_vars")); a.num < 0 || a.num >= int64(n) {
				v.errorf(op, "allocates its private variable %d, but has only %d", a.num, n)
			}
		}
	}
}

func (v *verifier) loopLinearModifiers(op *Op) {
	for _, mod := range op.Attr("linear_modifiers").List() {
		if mod.Kind() != AttrUnit && mod.Str() != "val" {
			v.errorf(op, "can have only the linear modifier 'val'; ref and uval are for omp.declare_simd")
		}
	}
}

func (v *verifier) linearPrivatizers(op *Op) {
	syms := op.Attr("linear_syms")
	if syms == nil || !v.onePer(op, "linear", "privatizer", len(syms.List())) {
		return
	}
	for i, x := range op.Group("linear_vars") {
		private := v.symbol(op, syms.At(i), "omp.private")
		if private == nil {
			continue
		}
		if private.Attr("data_sharing_type").Str() != "linear" {
			v.errorf(op, "needs the privatizer of its linear variable %s to be of the type linear", v.name(x))
		}
		if t := argumentType(private, privatizerRegions...); t != nil {
			v.passes(op, []*Value{x}, "the privatizer "+symbolText(syms.At(i).str), []*Type{t})
		}
	}
}

func (v *verifier) errorDirective(op *Op) {
	if op.Has("message") && op.Operand("message_expr") != nil {
		v.errorf(op, "cannot have both message and message_expr")
	}
}

func (v *verifier) declareSimd(op *Op) {
	if op.Parent().Name != "llvm.func" {
		v.errorf(op, "must stand directly in a function")
	}
	if op.Has("inbranch") && op.Has("notinbranch") {
		v.errorf(op, "cannot have both inbranch and notinbranch")
	}
	v.onePer(op, "linear", "step", len(op.Group("linear_step_vars")))
}

func (v *verifier) fuse(op *Op) {
	loops, made := op.Group("applyees"), op.Group("generatees")
	first, count := int64(1), int64(len(loops))
	if op.Has("first") || op.Has("count") {
		first, count = op.Attr("first").Int(), op.Attr("count").Int()
	}
	switch left := int64(len(loops)) - count + 1; {
	case first < 1 || count < 1 || count > int64(len(loops)) || first > left:
		v.errorf(op, "cannot fuse %d loops from number %d on, as it has %d", count, first, len(loops))
	case len(made) != 0 && int64(len(made)) != left:
		v.errorf(op, "leaves %s, and so needs as many new handles or none", plural(int(left), "loop"))
	}
	for _, cli := range loops {
		v.consume(op, cli)
	}
	for _, cli := range made {
		v.generate(op, cli)
	}
}

func (v *verifier) interchange(op *Op) {
	loops, made := op.Group("applyees"), op.Group("generatees")
	order := counts(op.Attr("permutation"))
	slices.Sort(order)
	if len(order) != len(loops) || len(order) == 0 || order[0] != 1 || order[len(order)-1] != len(order) ||
		len(slices.Compact(order)) != len(loops) {
		v.errorf(op, "needs a permutation of the numbers from 1 to %d", len(loops))
	}
	if len(made) != 0 && len(made) != len(loops) {
		v.errorf(op, "needs a new handle for each loop, or none")
	}
	v.nest(op, "interchange")
}
