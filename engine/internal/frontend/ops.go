package frontend

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/source"
)

// This file reads single ops and values.

func isConstruct(op *mlir.Op) bool { return op != nil && strings.HasPrefix(op.Name, "omp.") }

// defName returns the name of the op that defines a value, or "" for an argument or nil.
func defName(v *mlir.Value) string {
	if v == nil || v.Def == nil {
		return ""
	}
	return v.Def.Name
}

// holder returns the op in whose region a value is defined.
func holder(v *mlir.Value) *mlir.Op {
	if v.Def != nil {
		return v.Def.Parent()
	}
	return v.Block.Region.Op
}

// contains reports whether inner is outer or is inside it.
func contains(outer, inner *mlir.Op) bool { return outer.Pos <= inner.Pos && inner.Pos < outer.End }

// nearest returns the innermost op with one of the names that is op or holds it, or nil.
func nearest(op *mlir.Op, names ...string) *mlir.Op {
	for op != nil && !slices.Contains(names, op.Name) {
		op = op.Parent()
	}
	return op
}

// located returns the op to report a construct at. Sections with private copies
// have the location of a variable, so their first statement stands in.
func located(construct *mlir.Op) *mlir.Op {
	for construct.Name == "omp.sections" || construct.Name == "omp.section" {
		construct = construct.Regions[0].Entry().Ops[0]
	}
	return construct
}

// frameOf returns the op whose stack frame the code directly in op runs in.
func frameOf(op *mlir.Op) *mlir.Op {
	return nearest(op, "llvm.func", "omp.parallel", "omp.teams", "omp.task", "omp.taskloop", "omp.target")
}

func opAt(op *mlir.Op, pos source.Pos) int  { return cmp.Compare(op.Pos, pos) }
func accessAt(a access, pos source.Pos) int { return cmp.Compare(a.op.Pos, pos) }

// following returns the ops after op in its block.
func following(op *mlir.Op) []*mlir.Op {
	i, _ := slices.BinarySearchFunc(op.Block.Ops, op.Pos, opAt)
	return op.Block.Ops[min(i+1, len(op.Block.Ops)):]
}

// callee returns the name of the function that an op calls directly, or "".
func callee(op *mlir.Op) string { return op.Attr("callee").Str() }

// isAssignment reports whether an op has the Fortran runtime assign its second argument to its first.
func isAssignment(op *mlir.Op) bool {
	return strings.HasPrefix(callee(op), "_FortranAAssign") && len(op.Operands) >= 2
}

// transfer returns the address that a store or a memcpy writes to, and the value
// stored or the address read. Both are nil for any other op.
func transfer(op *mlir.Op) (to, from *mlir.Value) {
	switch op.Name {
	case "llvm.store":
		return op.Operands[1], op.Operands[0]
	case "llvm.intr.memcpy":
		return op.Operands[0], op.Operands[1]
	}
	return nil, nil
}

// isTemporary reports whether a value is stack memory that no variable of the source stands for.
func isTemporary(v *mlir.Value) bool {
	if defName(v) != "llvm.alloca" {
		return false
	}
	name := v.Def.Attr("bindc_name").Str()
	return name == "" || name[0] == '.'
}

// uncast strips the conversions between integers and pointers from a value.
func uncast(v *mlir.Value) *mlir.Value {
	for range maxChain {
		switch defName(v) {
		case "llvm.trunc", "llvm.sext", "llvm.zext", "llvm.ptrtoint", "llvm.inttoptr", "llvm.addrspacecast":
			v = v.Def.Operands[0]
		default:
			return v
		}
	}
	return v
}

// constant returns the value of an integer constant or a null pointer. v may be nil.
func constant(v *mlir.Value) (n int64, ok bool) {
	switch v = uncast(v); defName(v) {
	case "llvm.mlir.zero":
		return 0, true
	case "llvm.mlir.constant":
		value := v.Def.Attr("value")
		return value.Int(), value.Kind() == mlir.AttrInt
	}
	return 0, false
}

// isConstant reports whether v is the integer n.
func isConstant(v *mlir.Value, n int64) bool {
	value, ok := constant(v)
	return ok && value == n
}

// member returns what was inserted at a position in an aggregate, which may be nil, or else nil.
func member(aggregate *mlir.Value, position ...int64) *mlir.Value {
	same := func(a *mlir.Attr, n int64) bool { return a.Int() == n }
	for range maxChain {
		if defName(aggregate) != "llvm.insertvalue" {
			break
		}
		if slices.EqualFunc(aggregate.Def.Attr("position").List(), position, same) {
			return aggregate.Def.Operand("value")
		}
		aggregate = aggregate.Def.Operand("container")
	}
	return nil
}

// clause names the operands of a clause, by what their names in the dialect start with.
type clause string

const (
	private       clause = "private"
	reduction     clause = "reduction"
	inReduction   clause = "in_reduction"
	taskReduction clause = "task_reduction"
	mapped        clause = "map"
	useDevicePtr  clause = "use_device_ptr"
	useDeviceAddr clause = "use_device_addr"
	hasDeviceAddr clause = "has_device_addr"
)

// item is a variable in a clause.
type item struct {
	// outer is the operand, and inner what stands for it in the region, or nil.
	outer, inner *mlir.Value
	// recipe is the omp.private or omp.declare_reduction, in a clause that has one.
	recipe *mlir.Op
	byRef  bool
}

// items yields the variables of one of an op's clauses.
func (f *flow) items(op *mlir.Op, c clause) iter.Seq[item] {
	return func(yield func(item) bool) {
		if !isConstruct(op) {
			return
		}
		for i := range op.Group(string(c) + "_vars") {
			if !yield(f.item(op, c, i)) {
				return
			}
		}
	}
}

func (f *flow) item(op *mlir.Op, c clause, i int) item {
	it := item{
		outer:  op.Group(string(c) + "_vars")[i],
		recipe: f.module.Symbol(op.Attr(string(c) + "_syms").At(i).Str()),
		byRef:  op.Attr(string(c) + "_byref").At(i).Bool(),
	}
	if args := op.GroupArgs(string(c) + "_vars"); i < len(args) {
		it.inner = args[i]
	}
	return it
}

// itemOf returns the item whose inner value is v, and its clause, which is "" if there is none.
func (f *flow) itemOf(v *mlir.Value) (item, clause) {
	op := holder(v)
	if v.Def != nil || !isConstruct(op) || v.Block != v.Block.Region.Entry() {
		return item{}, ""
	}
	if op.Name == "omp.section" {
		op = op.Parent()
	}
	for _, c := range []clause{private, reduction, inReduction, taskReduction, mapped, useDevicePtr} {
		args := op.GroupArgs(string(c) + "_vars")
		if len(args) > 0 && args[0].Index <= v.Index && v.Index <= args[len(args)-1].Index {
			return f.item(op, c, int(v.Index-args[0].Index)), c
		}
	}
	return item{}, ""
}

// outside returns the address that a clause's argument stands for, or nil for any other value.
func (f *flow) outside(v *mlir.Value) *mlir.Value {
	it, _ := f.itemOf(v)
	if defName(it.outer) == "omp.map.info" {
		return it.outer.Def.Operands[0]
	}
	return it.outer
}

// dummyAttrs returns the attributes of a function's argument, or nil for any other value.
func dummyAttrs(v *mlir.Value) *mlir.Attr {
	if v.Def != nil || holder(v).Name != "llvm.func" || v.Block != v.Block.Region.Entry() {
		return nil
	}
	return holder(v).Attr("arg_attrs").At(int(v.Index))
}

// global returns the global that a value is the address of, or a thread's copy of, or nil.
func (f *flow) global(v *mlir.Value) *mlir.Op {
	if defName(v) == "omp.threadprivate" {
		v = f.base(v.Def.Operands[0])
	}
	if defName(v) != "llvm.mlir.addressof" {
		return nil
	}
	if op := f.module.Symbol(v.Def.Attr("global_name").Str()); op != nil && op.Name == "llvm.mlir.global" {
		return op
	}
	return nil
}

// declaredType returns the type that the memory at an address was made with, or nil.
func (f *flow) declaredType(address *mlir.Value) *mlir.Type {
	for range maxChain {
		if global := f.global(address); global != nil {
			return global.Attr("global_type").Type()
		}
		if defName(address) == "llvm.alloca" {
			return address.Def.Attr("elem_type").Type()
		}
		if address = f.outside(address); address == nil {
			break
		}
	}
	return nil
}
