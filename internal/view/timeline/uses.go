package timeline

import (
	"maps"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/mlir"
)

// access is what some code does to a variable's data.
type access uint8

const (
	reads access = 1 << iota
	writes
	// escapes says that the code hands the data to something that may do either.
	escapes
)

// use is an access by one op. With no variable, it is to any of them.
type use struct {
	variable string
	access   access
	op       *mlir.Op
}

// hold is how a value leads to a variable's data.
type hold uint8

const (
	// direct is an address in the data, or a descriptor that has one.
	direct hold = iota + 1
	// boxed is an address in memory that holds something direct.
	boxed
)

// variable is one that a procedure maps.
type variable struct {
	// described is the size of the descriptor of an allocatable or a pointer, and otherwise 0.
	described int64
	// partial says that some map takes only a section or a member of it.
	partial bool
}

// scope is the mapped variables of one procedure, and the values that lead to them.
type scope struct {
	variables map[string]*variable
	// holds has a key for each value, but for addresses of globals, which go by their symbols.
	holds map[place]map[string]hold
}

type place struct {
	value  *mlir.Value
	global string
}

func placeOf(v *mlir.Value) place {
	if v.Def != nil && v.Def.Name == "llvm.mlir.addressof" {
		return place{global: v.Def.Attr("global_name").Str()}
	}
	return place{value: v}
}

// base returns the object that an address is in.
func base(v *mlir.Value) *mlir.Value {
	for v.Def != nil && v.Def.Name == "llvm.getelementptr" {
		v = v.Def.Operands[0]
	}
	return v
}

// baseName returns the variable that a map's name speaks of, and whether it speaks of all of it.
func baseName(name string) (string, bool) {
	if end := strings.IndexAny(name, "(%."); end >= 0 {
		return name[:end], false
	}
	if strings.HasPrefix(name, "_Q") {
		return name[strings.LastIndexAny(name, "EC")+1:], true
	}
	return name, true
}

// descriptorSize returns the size of flang's descriptor of a type, or 0 if the type is none.
func descriptorSize(t *mlir.Type) (size int64) {
	const header, fields, word = 24, 7, 8
	if t == nil || t.Kind != mlir.TypeStruct || t.Identified || len(t.Fields) < fields {
		return 0
	}
	for _, field := range t.Fields[fields:] {
		if field.Kind == mlir.TypeArray && field.Elem.Kind == mlir.TypeArray {
			size += int64(field.Len) * 3 * word // the bounds
		} else {
			size += word
		}
	}
	return header + size
}

// newScope reads a procedure's maps, and follows each variable's address to all that is made of it.
func newScope(fn *mlir.Op) *scope {
	s := &scope{variables: map[string]*variable{}, holds: map[place]map[string]hold{}}
	ops := slices.Collect(fn.Walk())
	for _, op := range ops {
		if op.Name == "omp.map.info" && op.Attr("name").Str() != "" && op.Operand("var_ptr_ptr") == nil {
			s.declare(op)
		}
	}
	for grown := true; grown; {
		grown = false
		for _, op := range ops {
			grown = s.spread(op) || grown
		}
	}
	return s
}

func (s *scope) declare(m *mlir.Op) {
	name, whole := baseName(m.Attr("name").Str())
	if s.variables[name] == nil {
		s.variables[name] = &variable{}
	}
	v, how, size := s.variables[name], direct, descriptorSize(m.Attr("var_type").Type())
	if size > 0 {
		v.described, how = size, boxed
	}
	v.partial = v.partial || !whole || size == 0 && len(m.Group("members")) > 0
	s.add(base(m.Operand("var_ptr")), name, how)
}

func (s *scope) add(v *mlir.Value, name string, how hold) (grown bool) {
	at := placeOf(v)
	if s.holds[at][name] != 0 {
		return false
	}
	if s.holds[at] == nil {
		s.holds[at] = map[string]hold{}
	}
	s.holds[at][name] = how
	return true
}

// spread passes what an op's operands lead to on to what it makes, and reports whether any of that is news.
func (s *scope) spread(op *mlir.Op) (grown bool) {
	// flow gives one value what another holds in one way, in another way. With no ways it gives all as it is.
	flow := func(from, to *mlir.Value, was, becomes hold) {
		for name, how := range s.holds[placeOf(from)] {
			if was == 0 {
				grown = s.add(to, name, how) || grown
			} else if how == was {
				grown = s.add(to, name, becomes) || grown
			}
		}
	}
	switch op.Name {
	case "llvm.load":
		if kind := op.Results[0].Type.Kind; kind == mlir.TypePtr || kind == mlir.TypeStruct {
			flow(op.Operands[0], op.Results[0], boxed, direct)
		}
	case "llvm.store":
		flow(op.Operands[0], base(op.Operands[1]), direct, boxed)
	case "llvm.intr.memcpy", "llvm.intr.memmove":
		flow(op.Operands[1], base(op.Operands[0]), boxed, boxed)
	case "llvm.getelementptr", "llvm.insertvalue", "llvm.extractvalue", "llvm.select", "llvm.bitcast", "omp.map.info":
		for _, v := range op.Operands {
			flow(v, op.Results[0], 0, 0)
		}
	}
	for _, group := range [...]string{"map_vars", "use_device_addr_vars", "has_device_addr_vars"} {
		if op.Name == "omp.target" || op.Name == "omp.target_data" && group != "map_vars" {
			for i, arg := range op.GroupArgs(group) {
				flow(op.Group(group)[i], arg, 0, 0)
			}
		}
	}
	for _, succ := range op.Succs {
		for i, v := range succ.Args {
			flow(v, succ.Block.Args[i], 0, 0)
		}
	}
	return grown
}

// uses returns the accesses of an op and of all in it, in the order of the text.
func (s *scope) uses(outer *mlir.Op) (found []use) {
	for op := range outer.Walk() {
		touch := func(v *mlir.Value, what access, throughBox bool) {
			holds := s.holds[placeOf(v)]
			for _, name := range slices.Sorted(maps.Keys(holds)) {
				if holds[name] == direct || throughBox {
					found = append(found, use{name, what, op})
				}
			}
		}
		switch op.Name {
		case "llvm.load":
			touch(op.Operands[0], reads, false)
		case "llvm.store":
			touch(op.Operands[1], writes, false)
		case "llvm.intr.memset":
			touch(op.Operands[0], writes, false)
		case "llvm.intr.memcpy", "llvm.intr.memmove":
			touch(op.Operands[1], reads, false)
			touch(op.Operands[0], writes, false)
		case "llvm.call":
			callee := op.Attr("callee").Str()
			if !isLibrary(callee) {
				found = append(found, use{"", escapes, op})
			}
			for i, v := range slices.Backward(op.Operands) { // what is assigned is read first
				touch(v, argumentAccess(callee, i), true)
			}
		default:
			for _, v := range op.Group("reduction_vars") {
				touch(v, reads|writes, true)
			}
			if handsOver(op) {
				for _, v := range op.Operands {
					touch(v, escapes, true)
				}
			}
		}
	}
	return found
}

// isLibrary reports whether a function touches only what it is given.
func isLibrary(callee string) bool {
	return strings.HasPrefix(callee, "_FortranA") || strings.HasPrefix(callee, "omp_get_") ||
		callee == "malloc" || callee == "free"
}

// argumentAccess returns what a function does with one of its arguments.
func argumentAccess(callee string, i int) access {
	name, _ := strings.CutPrefix(callee, "_FortranA")
	switch {
	case name == callee:
		return escapes
	case strings.HasPrefix(name, "ioInput"), name == "Assign" && i == 0:
		return writes
	case strings.HasPrefix(name, "ioOutput"), name == "Assign":
		return reads
	}
	return escapes
}

// handsOver reports whether an op may read or write through its operands in a way that is not followed.
func handsOver(op *mlir.Op) bool {
	switch op.Name {
	case "llvm.atomicrmw", "llvm.cmpxchg", "llvm.ptrtoint", "llvm.invoke":
		return true
	case "omp.map.info", "omp.map.bounds", "omp.target":
		return false
	}
	return strings.HasPrefix(op.Name, "omp.")
}
