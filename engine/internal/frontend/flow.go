package frontend

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
)

// maxChain is the most definitions that are followed from one value. It also
// ends the cycles that unreachable code may have.
const maxChain = 96

// flow holds what is known of a module's memory. An object is a piece of memory,
// and goes by the value that first gives its address: an alloca, an argument, a
// loaded pointer, or the first addressof of a global.
type flow struct {
	module *mlir.Module
	// constructs are the ops of the omp dialect, in the order of the text.
	constructs []*mlir.Op
	// users holds, by a value's ID, the ops that have it as an operand.
	users   [][]*mlir.Op
	globals map[string]*mlir.Value
	// fills holds the one op that fills each temporary descriptor, or nil if there are several.
	fills map[*mlir.Value]*mlir.Op
	// accesses holds those of each object, in the order of the text.
	accesses map[*mlir.Value][]access
	// touched holds the objects that the ops directly in each construct access.
	touched map[*mlir.Op][]*mlir.Value
	// calls holds the direct calls of each function, by its name.
	calls map[string][]*mlir.Op
	// characters marks the descriptors that are known to be of strings.
	characters map[place]bool
	// budget is the number of steps that searches may still take.
	budget int
}

// effect is what an op may do to memory.
type effect uint8

const (
	reads effect = 1 << iota
	writes
	// passes is the effect of a call, which may read or write.
	passes
)

// access is one op's use of an object.
type access struct {
	op      *mlir.Op
	address *mlir.Value
	effect  effect
}

func newFlow(module *mlir.Module) *flow {
	f := &flow{
		module: module, users: make([][]*mlir.Op, module.NumValues), globals: map[string]*mlir.Value{},
		fills: map[*mlir.Value]*mlir.Op{}, accesses: map[*mlir.Value][]access{}, touched: map[*mlir.Op][]*mlir.Value{},
		calls: map[string][]*mlir.Op{}, budget: leastBudget,
	}
	for op := range module.Op.Walk() {
		f.index(op)
	}
	if len(f.constructs) > 0 {
		for op := range module.Op.Walk() {
			f.noteAccesses(op)
		}
	}
	return f
}

// index notes what can be known of an op without following a value.
func (f *flow) index(op *mlir.Op) {
	f.budget += stepsPerOp
	for _, v := range op.Operands {
		f.users[v.ID] = append(f.users[v.ID], op)
	}
	switch {
	case isConstruct(op):
		f.constructs = append(f.constructs, op)
	case op.Name == "llvm.mlir.addressof":
		name := op.Attr("global_name").Str()
		f.globals[name] = cmp.Or(f.globals[name], op.Results[0])
	case op.Name == "llvm.call":
		f.calls[callee(op)] = append(f.calls[callee(op)], op)
	}
	if to, _ := transfer(op); to != nil && isTemporary(to) && isDescriptor(to.Def.Attr("elem_type").Type()) {
		if _, again := f.fills[to]; again {
			op = nil
		}
		f.fills[to] = op
	}
}

func (f *flow) noteAccesses(op *mlir.Op) {
	note := func(e effect, addresses ...*mlir.Value) {
		for _, address := range addresses {
			f.noteAccess(access{op, address, e})
		}
	}
	switch op.Name {
	case "llvm.load":
		note(reads, op.Operands[0])
	case "llvm.store":
		note(writes, op.Operands[1])
	case "llvm.intr.memcpy", "llvm.intr.memmove":
		note(reads, op.Operands[1])
		note(writes, op.Operands[0])
	case "llvm.intr.memset", "omp.atomic.write":
		note(writes, op.Operands[0])
	case "omp.atomic.read":
		note(reads, op.Operand("x"))
		note(writes, op.Operand("v"))
	case "omp.atomic.update", "llvm.atomicrmw", "llvm.cmpxchg":
		note(reads|writes, op.Operands[0])
	case "omp.map.info":
		note(reads, op.Operands[0])
	case "llvm.call":
		for i, arg := range op.Operands {
			note(argumentEffect(op, i), arg)
			if data := f.described(arg); data != nil {
				note(argumentEffect(op, i), data)
			}
		}
	default:
		for item := range f.items(op, private) {
			if item.recipe.Region("copy_region") != nil {
				note(reads, item.outer)
			}
		}
		for item := range f.items(op, reduction) {
			note(reads|writes, item.outer)
		}
	}
}

func (f *flow) noteAccess(a access) {
	if a.address.Type.Kind != mlir.TypePtr {
		return
	}
	object := f.object(a.address)
	f.accesses[object] = append(f.accesses[object], a)
	if parent := a.op.Parent(); isConstruct(parent) {
		f.touched[parent] = append(f.touched[parent], object)
	}
}

// argumentEffect returns what a call does with argument i. Of the Fortran
// runtime it knows the assignments and the output statements.
func argumentEffect(call *mlir.Op, i int) effect {
	switch name := callee(call); {
	case isAssignment(call) && i == 0:
		return writes
	case isAssignment(call), strings.HasPrefix(name, "_FortranAioOutput"):
		return reads
	}
	return passes
}

// base strips the offsets and casts from an address.
func (f *flow) base(address *mlir.Value) *mlir.Value {
	for range maxChain {
		switch defName(address) {
		case "llvm.getelementptr", "llvm.addrspacecast", "llvm.bitcast":
			address = address.Def.Operands[0]
		case "llvm.extractvalue":
			inner := member(address.Def.Operands[0], address.Def.Attr("position").At(0).Int())
			if inner == nil || inner.Type != address.Type {
				return address
			}
			address = inner
		case "llvm.mlir.addressof":
			return f.globals[address.Def.Attr("global_name").Str()]
		default:
			return address
		}
	}
	return address
}

// object returns the object that an address points into. It sees through the
// descriptors that flang makes for passing a variable about.
func (f *flow) object(address *mlir.Value) *mlir.Value {
	const maxDescriptors = 4
	object := f.base(address)
	for range maxDescriptors {
		data := f.described(loadedFrom(object, dataField))
		if data == nil {
			break
		}
		object = f.base(data)
	}
	return object
}

// within returns those of an object's accesses that are in the regions of an op.
func (f *flow) within(object *mlir.Value, op *mlir.Op) []access {
	all := f.accesses[object]
	from, _ := slices.BinarySearchFunc(all, op.Pos+1, accessAt)
	to, _ := slices.BinarySearchFunc(all, op.End, accessAt)
	return all[from:max(from, to)]
}

// any reports whether one of the accesses passes a test, at the cost of the budget.
func (f *flow) any(list []access, test func(access) bool) bool {
	for _, a := range list {
		if !f.spend() {
			return false
		}
		if test(a) {
			return true
		}
	}
	return false
}

// objectsIn returns the objects that are accessed in an op's regions, each once.
func (f *flow) objectsIn(op *mlir.Op) []*mlir.Value {
	var objects []*mlir.Value
	seen := map[*mlir.Value]bool{}
	for _, inner := range f.constructsIn(op) {
		for _, object := range f.touched[inner] {
			if f.spend() && !seen[object] {
				seen[object] = true
				objects = append(objects, object)
			}
		}
	}
	return objects
}

// constructsIn returns a construct and those inside it, or none if the budget has run out.
func (f *flow) constructsIn(op *mlir.Op) []*mlir.Op {
	from, _ := slices.BinarySearchFunc(f.constructs, op.Pos, opAt)
	to, _ := slices.BinarySearchFunc(f.constructs, op.End, opAt)
	if f.budget -= to - from; f.budget < 0 {
		return nil
	}
	return f.constructs[from:max(from, to)]
}
