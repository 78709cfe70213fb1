// Package flow answers questions about what the input does when it runs: what
// values an integer may have, what may run after an op, and whether iterations
// meet in an array. It reads MLIR and emits nothing.
//
// The answers tell an input that suffers from a defect from one that only meets
// it. Each search has a fixed budget, and gives up with the cautious answer, so
// that time stays linear in the input. The indexes are built on first use.
package flow

import "github.com/ompscope/ompscope/mlir"

// Facts holds the indexes of one module.
type Facts struct {
	src *mlir.Module
	// users holds the ops that use each pointer, and place each op's index in
	// its block. Both cover only the functions in indexed.
	users   map[*mlir.Value][]*mlir.Op
	place   map[*mlir.Op]int
	indexed map[*mlir.Op]bool
	// waits holds the taskwaits and the barriers of those functions.
	waits map[*mlir.Op]bool
	// mentions holds the calls of each symbol, and the ops that take its address.
	mentions map[string][]*mlir.Op
	ranges   map[*mlir.Value]span
	accesses map[*mlir.Value]*accesses
}

// New returns the Facts of a module.
func New(src *mlir.Module) *Facts { return &Facts{src: src} }

// index adds the top-level op around op to the indexes.
func (f *Facts) index(op *mlir.Op) {
	for op.Parent() != nil && op.Parent() != f.src.Op {
		op = op.Parent()
	}
	if f.indexed[op] {
		return
	}
	if f.indexed == nil {
		f.indexed, f.users, f.place = map[*mlir.Op]bool{}, map[*mlir.Value][]*mlir.Op{}, map[*mlir.Op]int{}
		f.waits = map[*mlir.Op]bool{}
	}
	f.indexed[op] = true
	for inner := range op.Walk() {
		f.noteUses(inner, inner.Operands)
		if inner.Name == "omp.taskwait" || inner.Name == "omp.barrier" {
			f.waits[inner] = true
		}
		for _, succ := range inner.Succs {
			f.noteUses(inner, succ.Args)
		}
	}
}

// noteUses notes op as a user of each operand that is an address.
func (f *Facts) noteUses(op *mlir.Op, operands []*mlir.Value) {
	for _, v := range operands {
		if v.Type.Kind == mlir.TypePtr {
			f.users[v] = append(f.users[v], op)
		}
	}
}

// From returns an op of the omp dialect and those after it in its block.
func (f *Facts) From(op *mlir.Op) []*mlir.Op { return op.Block.Ops[f.placeOf(op):] }

// placeOf returns an op's index in its block.
func (f *Facts) placeOf(op *mlir.Op) int {
	f.index(op)
	if _, known := f.place[op]; !known {
		for i, sibling := range op.Block.Ops {
			if len(sibling.Regions) > 0 || sibling == op || isOpenMP(sibling) {
				f.place[sibling] = i
			}
		}
	}
	return f.place[op]
}

// usersOf returns the ops that use a variable's address. For a global those are
// the users of every op that takes its address.
func (f *Facts) usersOf(variable *mlir.Value) []use {
	addresses := []*mlir.Value{variable}
	if name := globalName(variable); name != "" {
		addresses = nil
		for _, op := range f.mentionsOf(name) {
			addresses = append(addresses, op.Results...)
		}
	}
	var uses []use
	for _, address := range addresses {
		f.index(owner(address))
		for _, op := range f.users[address] {
			uses = append(uses, use{op, address})
		}
	}
	return uses
}

// use is an op, and the address of a variable as that op has it.
type use struct {
	op      *mlir.Op
	address *mlir.Value
}

// mentionsOf returns the calls of a symbol, and the ops that take its address.
func (f *Facts) mentionsOf(symbol string) []*mlir.Op {
	if f.mentions == nil {
		f.mentions = map[string][]*mlir.Op{}
		for op := range f.src.Op.Walk() {
			switch op.Name {
			case "llvm.call":
				f.mentions[op.Attr("callee").Str()] = append(f.mentions[op.Attr("callee").Str()], op)
			case "llvm.mlir.addressof":
				f.mentions[op.Attr("global_name").Str()] = append(f.mentions[op.Attr("global_name").Str()], op)
			}
		}
	}
	return f.mentions[symbol]
}

// CallsOf returns the calls of a function, or nil if it has none here or its
// address is taken. A file that calls a procedure is taken to hold all its calls.
func (f *Facts) CallsOf(fn *mlir.Op) []*mlir.Op {
	calls := f.mentionsOf(fn.Attr("sym_name").Str())
	for _, op := range calls {
		if op.Name != "llvm.call" {
			return nil
		}
	}
	return calls
}

// owner returns the op that defines a value, or whose region takes it.
func owner(v *mlir.Value) *mlir.Op {
	if v.Def != nil {
		return v.Def
	}
	return v.Block.Region.Op
}

// globalName returns the symbol whose address v is, or "".
func globalName(v *mlir.Value) string {
	if v.Def == nil || v.Def.Name != "llvm.mlir.addressof" {
		return ""
	}
	return v.Def.Attr("global_name").Str()
}

// isParameter reports whether v is a parameter of a function.
func isParameter(v *mlir.Value) bool {
	return v.Def == nil && owner(v).Name == "llvm.func" && v.Block == v.Block.Region.Entry()
}

func isOpenMP(op *mlir.Op) bool { return len(op.Name) > 4 && op.Name[:4] == "omp." }
