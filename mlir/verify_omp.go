package mlir

import (
	"slices"
	"strings"
)

// yielders are the ops whose regions end with omp.yield.
var yielders = []string{
	"omp.loop_nest", "omp.atomic.update", "omp.private", "omp.declare_reduction", "omp.atomic.compare", "omp.iterator",
}

var constructChecks = []checkRow{
	{"omp.*", (*verifier).constructRegion},
	{"omp.yield", inside(yielders...)},
	{"omp.yield", (*verifier).loopYield},
	{"omp.terminator", (*verifier).terminatorOp},
	{"omp.parallel", (*verifier).parallel},
	{"omp.teams", (*verifier).teams},
	{"omp.sections", (*verifier).sections},
	{"omp.section", inside("omp.sections")},
	{"omp.workdistribute", inside("omp.teams")},
	{"omp.barrier omp.parallel omp.teams", (*verifier).notInWorkdistribute},
	{"omp.critical", (*verifier).critical},
	{"omp.cancel omp.cancellation_point", (*verifier).cancel},
	{"omp.atomic.read", sizedAttr("element_type")},
	{"omp.atomic.read omp.atomic.write omp.atomic.update", (*verifier).atomicOrder},
	{"omp.atomic.update omp.atomic.compare", (*verifier).atomicUpdate},
	{"omp.atomic.capture", (*verifier).atomicCapture},
	{"omp.threadprivate", (*verifier).threadprivate},
	{"omp.private omp.declare_reduction", sizedAttr("type")},
	{"omp.private", (*verifier).privatizer},
	{"omp.declare_reduction", sizedAttr("byref_element_type")},
	{"omp.declare_reduction", (*verifier).reducer},
}

func (op *Op) isOpenMP() bool { return op.def != nil && op.Name[0] == 'o' }

// construct returns the nearest omp op around this one, or nil.
func (op *Op) construct() *Op {
	p := op.Parent()
	for p != nil && !p.isOpenMP() {
		p = p.Parent()
	}
	return p
}

func named(op *Op, name string) bool { return op != nil && op.Name == name }

// constructRegion checks that a construct has a body, and that its entry block
// has an argument for each operand that needs one.
func (v *verifier) constructRegion(op *Op) {
	if len(op.def.regions) != 1 || op.def.regions[0] != "region" {
		return
	}
	if op.Region("region") == nil {
		v.errorf(op, "has an empty region")
		return
	}
	owner := op
	switch op.Name {
	case "omp.loop_nest", "omp.canonical_loop", "omp.atomic.update", "omp.atomic.compare", "omp.iterator":
		return
	case "omp.section":
		if owner = op.Parent(); owner.Name != "omp.sections" || !v.sound(owner) {
			return
		}
	}
	var operands []*Value
	for i := range owner.def.groups {
		if owner.takesArgs(i) {
			operands = append(operands, owner.groupAt(i)...)
		}
	}
	v.passes(op, operands, "its region", typesOf(op.Regions[0].Entry().Args))
}

func (v *verifier) terminatorOp(op *Op) {
	if parent := op.Parent(); parent.def != nil && !parent.isOpenMP() {
		v.errorf(op, "ends the region of an OpenMP construct, not that of %s", parent.Name)
	}
}

func (v *verifier) loopYield(op *Op) {
	if op.Parent().Name == "omp.loop_nest" && len(op.Operands) > 0 {
		v.errorf(op, "cannot give values to omp.loop_nest")
	}
}

// parallel checks the omp.parallel of "distribute parallel do", which holds its omp.distribute and no other construct.
func (v *verifier) parallel(op *Op) {
	var distribute *Op
	for inner := range op.children() {
		if inner.Name == "omp.distribute" {
			distribute = inner
			break
		}
	}
	v.composite(op, distribute != nil)
	for inner := range op.children() {
		if distribute != nil && inner != distribute && inner.isOpenMP() && !inner.is(terminator) {
			v.errorf(inner, "cannot stand beside omp.distribute in a composite omp.parallel")
		}
	}
}

func (v *verifier) composite(op *Op, is bool) {
	if marked := op.Has("omp.composite"); is && !marked {
		v.errorf(op, "is part of a composite construct, and so needs the attribute 'omp.composite'")
	} else if marked && !is {
		v.errorf(op, "has the attribute 'omp.composite', but is not part of a composite construct")
	}
}

func (v *verifier) teams(op *Op) {
	if around := op.construct(); around != nil && op.Parent().Name != "omp.target" {
		v.errorf(op, "must stand directly in omp.target or outside all constructs, not in %s", around.Name)
	}
}

func (v *verifier) sections(op *Op) {
	for inner := range op.children() {
		if inner.Name != "omp.section" && inner.Name != "omp.terminator" {
			v.errorf(inner, "cannot stand in omp.sections, which holds only omp.section")
		}
	}
}

func (v *verifier) notInWorkdistribute(op *Op) {
	if v.workdistribute {
		v.errorf(op, "cannot be inside omp.workdistribute")
	}
}

func (v *verifier) critical(op *Op) {
	if name := op.Attr("name"); name != nil {
		v.symbol(op, name, "omp.critical.declare")
	}
}

// cancel checks that the construct to cancel is the nearest one.
func (v *verifier) cancel(op *Op) {
	kind, around := op.Attr("cancel_directive").Str(), op.construct()
	if named(around, "omp.loop_nest") || named(around, "omp.section") {
		around = around.Parent()
	}
	want := []string{"omp." + kind}
	switch kind {
	case "loop":
		want = []string{"omp.wsloop"}
	case "taskgroup":
		want = []string{"omp.task", "omp.taskloop"}
	}
	if around == nil || !slices.Contains(want, around.Name) {
		v.errorf(op, "of the kind '%s' needs the nearest construct to be %s", kind, strings.Join(want, " or "))
		return
	}
	for _, clause := range [...]string{"nowait", "ordered"} {
		if op.Name == "omp.cancel" && around.Has(clause) {
			v.errorf(op, "cannot cancel an %s that has the clause '%s'", around.Name, clause)
		}
	}
}

func (v *verifier) atomicOrder(op *Op) {
	allowed := "seq_cst release relaxed"
	if op.Name == "omp.atomic.read" {
		allowed = "seq_cst acquire relaxed"
		if op.Operand("x") == op.Operand("v") {
			v.errorf(op, "reads and writes the same place, %s", v.name(op.Operand("x")))
		}
	}
	if op.Has("memory_order") {
		v.keyword(op, "memory_order", allowed)
	}
}

func (v *verifier) atomicUpdate(op *Op) {
	if r := op.Region("region"); r != nil && (len(r.Entry().Args) != 1 || !isSized(r.Entry().Args[0].Type)) {
		v.errorf(op, "needs its region to take one argument, the old value")
	} else if r != nil {
		v.recipe(op, "region", "update", 1, r.Entry().Args[0].Type, true)
	}
}

func (v *verifier) atomicCapture(op *Op) {
	ops := slices.Collect(op.children())
	var pair string
	if len(ops) == 3 && ops[2].Name == "omp.terminator" {
		pair = ops[0].Name + " " + ops[1].Name
	}
	switch pair {
	case "omp.atomic.update omp.atomic.read", "omp.atomic.read omp.atomic.update", "omp.atomic.read omp.atomic.write":
	case "omp.atomic.compare omp.atomic.read", "omp.atomic.read omp.atomic.compare":
	default:
		v.errorf(op, "must hold an update and a read in either order, or a read and then a write")
		return
	}
	if v.sound(ops[0]) && v.sound(ops[1]) && ops[0].Operand("x") != ops[1].Operand("x") {
		v.errorf(op, "needs both of its ops to access one variable, not %s and %s", v.name(ops[0].Operand("x")),
			v.name(ops[1].Operand("x")))
	}
	for _, inner := range ops[:2] {
		if inner.Has("hint") || inner.Has("memory_order") {
			v.errorf(inner, "must leave its hint and its memory order to the omp.atomic.capture around it")
		}
	}
}

func (v *verifier) threadprivate(op *Op) { v.gives(op, op.Operands[0].Type) }

// recipe checks one of the regions that say how to make, combine or free a value
// of type t: that it takes n of them, and yields one or none.
func (v *verifier) recipe(op *Op, region, keyword string, n int, t *Type, yields bool) {
	r := op.Region(region)
	if r == nil {
		return
	}
	if args := r.Entry().Args; n >= 0 && !slices.Equal(typesOf(args), slices.Repeat([]*Type{t}, n)) {
		v.errorf(op, "needs its %s region to take %s of type %s", keyword, plural(n, "argument"), brief(t))
	}
	ends := false
	for _, b := range r.Blocks {
		if len(b.Ops) == 0 || !b.Terminator().is(terminator) || !v.sound(b.Terminator()) {
			ends = true // it has been reported
			continue
		}
		switch end := b.Terminator(); {
		case len(end.Succs) > 0 || end.Name == "llvm.unreachable":
		case yields && (end.Name != "omp.yield" || len(end.Operands) != 1 || end.Operands[0].Type != t):
			v.errorf(end, "must be an omp.yield of one value of type %s, to end this %s region", brief(t), keyword)
			ends = true
		case !yields && op.Name == "omp.private" && (end.Name != "omp.yield" || len(end.Operands) > 0):
			v.errorf(end, "must be an omp.yield of nothing, to end this %s region", keyword)
			ends = true
		default:
			ends = true
		}
	}
	if !ends {
		v.errorf(op, "needs its %s region to end with omp.yield", keyword)
	}
}

// argumentType returns the type that a declaration's regions take first, or nil.
func argumentType(op *Op, regions ...string) *Type {
	for _, name := range regions {
		if r := op.Region(name); r != nil && len(r.Entry().Args) > 0 {
			return r.Entry().Args[0].Type
		}
	}
	return nil
}

var privatizerRegions = []string{"init_region", "copy_region", "dealloc_region", "data_address_region"}

func (v *verifier) privatizer(op *Op) {
	t := argumentType(op, privatizerRegions...)
	if t == nil {
		t = op.Attr("type").Type()
	}
	v.recipe(op, "init_region", "init", 2, t, true)
	v.recipe(op, "copy_region", "copy", 2, t, true)
	v.recipe(op, "dealloc_region", "dealloc", 1, t, false)
	v.recipe(op, "data_address_region", "data_address", 1, t, true)
	switch first, copies := op.Attr("data_sharing_type").Str() == "firstprivate", op.Region("copy_region") != nil; {
	case first && !copies:
		v.errorf(op, "is firstprivate, and so needs a copy region")
	case copies && !first:
		v.errorf(op, "has a copy region, and so must be firstprivate")
	}
}

func (v *verifier) reducer(op *Op) {
	if op.Region("initializerRegion") == nil || op.Region("reductionRegion") == nil {
		v.errorf(op, "needs an init region and a combiner region")
	}
	t, initArgs := op.Attr("type").Type(), 1
	if op.Region("allocRegion") != nil {
		initArgs = 2
	}
	v.recipe(op, "allocRegion", "alloc", -1, t, true)
	v.recipe(op, "initializerRegion", "init", initArgs, t, true)
	v.recipe(op, "reductionRegion", "combiner", 2, t, true)
	v.recipe(op, "cleanupRegion", "cleanup", 1, t, false)
	v.recipe(op, "dataPtrPtrRegion", "data_ptr_ptr", 1, t, true)
	if accumulator := argumentType(op, "atomicReductionRegion"); accumulator != nil && isPtr(accumulator) {
		v.recipe(op, "atomicReductionRegion", "atomic", 2, accumulator, false)
	} else if op.Region("atomicReductionRegion") != nil {
		v.errorf(op, "needs its atomic region to take two pointers")
	}
}
