package flow

import (
	"slices"

	"github.com/ompscope/ompscope/mlir"
)

// traits say what a value in a loop's body is made from. Those of an address
// are also those of what is loaded from it.
type traits uint8

const (
	// own: it leads into a variable of the thread's own.
	own traits = 1 << iota
	// threaded: it differs from thread to thread.
	threaded
	// varying: it differs from iteration to iteration.
	varying
	// scattered: it varies, and two iterations may well have the same.
	scattered
	// element: it is an address with an index that is computed.
	element
	// stored: it is a variable that the body has set.
	stored
)

// scatters holds the ops that give many operands the same result.
var scatters = map[string]bool{
	"llvm.sdiv": true, "llvm.udiv": true, "llvm.srem": true, "llvm.urem": true, "llvm.and": true,
	"llvm.lshr": true, "llvm.ashr": true, "llvm.fptosi": true, "llvm.icmp": true, "llvm.fcmp": true,
	"llvm.intr.smin": true, "llvm.intr.smax": true, "llvm.intr.abs": true,
}

// LanesCollide tells whether iterations of an omp.loop_nest, run side by side in
// one thread, would meet in an element of an array that belongs to that thread.
// It is No if the body writes no such array, and Yes if it also picks an element
// by data. mine reports whether a variable is the thread's own.
func LanesCollide(nest *mlir.Op, mine func(*mlir.Value) bool) Answer {
	l := lanes{mine: mine, traits: map[*mlir.Value]traits{}}
	for _, index := range nest.Regions[0].Entry().Args {
		l.traits[index] = varying
	}
	for op := range nest.Walk() {
		if op != nest && op.Name != "omp.yield" && isOpenMP(op) && op.Name != "omp.threadprivate" {
			l.calls = true
		}
		l.visit(op)
	}
	switch {
	case l.calls:
		return No
	case l.stores.own && (l.stores.picked || l.loads.picked), l.stores.pickedInRow && l.loads.pickedInRow:
		return Yes
	case l.stores.own:
		return Maybe
	}
	return No
}

// lanes is the state of one pass over a loop's body.
type lanes struct {
	mine          func(*mlir.Value) bool
	traits        map[*mlir.Value]traits
	loads, stores reach
	// calls says that the body holds a construct, which no vectorizer takes.
	calls bool
}

// reach says which elements a body's loads, or its stores, get to.
type reach struct {
	// own is any of an array of the thread's, and picked one that data picks.
	own, picked bool
	// pickedInRow is one that data picks in the thread's part of a shared array.
	pickedInRow bool
}

// add notes an access at an address with those traits.
func (r *reach) add(t traits) {
	if t&element != 0 {
		r.own = r.own || t&own != 0
		r.picked = r.picked || t&own != 0 && t&scattered != 0
		r.pickedInRow = r.pickedInRow || t&threaded != 0 && t&scattered != 0
	}
}

// of returns what is known of a value so far.
func (l *lanes) of(v *mlir.Value) traits {
	if v.Type.Kind == mlir.TypePtr && l.mine(v) {
		return l.traits[v] | own
	}
	return l.traits[v]
}

// visit carries the traits of an op's operands to its results, and to the memory that it
// writes.
func (l *lanes) visit(op *mlir.Op) {
	var t traits
	for _, v := range op.Operands {
		t |= l.of(v)
	}
	switch op.Name {
	case "llvm.store":
		address := op.Operands[1]
		l.stores.add(l.of(address))
		if l.of(address)&element == 0 {
			l.traits[address] |= l.of(op.Operands[0])&^element | stored
		}
	case "llvm.intr.memcpy": // of a descriptor
		l.traits[op.Operands[0]] |= l.of(op.Operands[1])
	case "llvm.load":
		t = l.loaded(op)
	case "llvm.getelementptr":
		if slices.ContainsFunc(op.Operands[1:], isComputed) {
			t |= element
		}
	case "llvm.call":
		t &^= own | element
		if op.Attr("callee").Str() == "omp_get_thread_num" {
			t |= threaded
		}
		fallthrough
	default:
		if t&varying != 0 && (scatters[op.Name] || op.Name == "llvm.call") {
			t |= scattered
		}
	}
	for _, result := range op.Results {
		l.traits[result] = t &^ stored
	}
}

// loaded returns the traits of a load's result.
func (l *lanes) loaded(load *mlir.Op) traits {
	address := load.Operands[0]
	t := l.of(address)
	l.loads.add(t)
	switch {
	case t&element != 0 && t&varying != 0:
		return varying | scattered
	case load.Results[0].Type.Kind == mlir.TypePtr: // an array's address, from its descriptor
		return t &^ element
	case l.mine(address) && t&stored == 0: // set before the loop, as a thread's number is
		return threaded
	}
	return t &^ (own | element)
}

func isComputed(index *mlir.Value) bool { return owner(index).Name != "llvm.mlir.constant" }

// OfThread reports whether a variable, given by its address, is one thread's own:
// a construct's copy, a threadprivate variable, or an array on that thread's stack.
func OfThread(variable *mlir.Value) bool {
	switch op := owner(variable); op.Name {
	case "omp.parallel", "omp.teams", "omp.distribute", "omp.wsloop", "omp.simd", "omp.threadprivate":
		return true
	case "llvm.alloca":
		return op.Attr("elem_type").Type().Kind == mlir.TypeArray && op.Enclosing("omp.parallel") != nil
	}
	return false
}
