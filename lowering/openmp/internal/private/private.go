// Package private makes the copies that private and firstprivate clauses ask for.
//
// A copy's life has four moves, each a region of its omp.private that is
// translated in place: allocate, initialize, copy in, and free. A construct calls
// them in that order, at the places where its own blocks need them.
package private

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/cancel"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/pass"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Privatizer emits the life of private copies.
type Privatizer struct {
	*pass.Pass
	runtime *rtcall.Runtime
	exits   *cancel.Exits
}

// New returns the Privatizer of a pass.
func New(p *pass.Pass, runtime *rtcall.Runtime, exits *cancel.Exits) *Privatizer {
	return &Privatizer{p, runtime, exits}
}

// Var is one variable of a private or firstprivate clause.
type Var struct {
	Decl     *mlir.Op    // its omp.private
	Original *mlir.Value // outside the construct
	Arg      *mlir.Value // inside it
	// Source, if not nil, emits the original's value at a cursor; a kernel gets
	// it through a map.
	Source func(*model.Builder) model.Value
	Copy   model.Value
	place  *placement // nil unless an allocate clause applies
}

func (p *Var) isFirstprivate() bool {
	return p.Decl.Attr("data_sharing_type").Str() == "firstprivate"
}

// List are a construct's private variables.
type List []*Var

// Of reads a construct's private and firstprivate clauses.
func (x *Privatizer) Of(op *mlir.Op) List {
	list := x.read(op, "private")
	x.place(op, list, func(*mlir.Value, string) {})
	return list
}

// OfLinear reads the privatizers that a loop's linear clause has after LLVM 22.
func (x *Privatizer) OfLinear(op *mlir.Op) List { return x.read(op, "linear") }

// read returns the variables of an op's private or linear clause, none of which has a copy yet.
func (x *Privatizer) read(op *mlir.Op, clause string) List {
	var list List
	syms, vars := clause+"_syms", clause+"_vars"
	for i, decl := range x.Declarations(op, syms) {
		list = append(list, &Var{Decl: decl, Original: op.Group(vars)[i], Arg: op.GroupArgs(vars)[i]})
	}
	return list
}

// DataOf emits the address of the number that a linear variable, or its copy, holds or points to.
func (x *Privatizer) DataOf(b *model.Builder, p *Var, storage model.Value) model.Value {
	defer x.Because("to find a linear variable's data through its descriptor").End()
	if r := p.Decl.Region("data_address_region"); r != nil {
		storage = x.InlineValue(b, r, "omp.private.data", storage)
		emit.MoveToTail(b, b.Block)
	}
	return storage
}

// String returns a space and a sentence about the variables, or nothing.
func (list List) String() string {
	var plain, first explain.Variables
	for _, p := range list {
		if p.isFirstprivate() {
			first = append(first, p.Original)
		} else {
			plain = append(plain, p.Original)
		}
	}
	text := ""
	if len(plain) > 0 {
		text = fmt.Sprintf(" Private: %s.", plain)
	}
	if len(first) > 0 {
		text += fmt.Sprintf(" Copied in (firstprivate): %s.", first)
	}
	return text
}

// originalOf returns what a copy is made from: the variable, or in a task what was saved
// of it.
func (x *Privatizer) originalOf(b *model.Builder, p *Var) model.Value {
	if p.Source != nil {
		return p.Source(b)
	}
	return x.Value(p.Original)
}

// Allocate gives each variable an alloca at the end of the alloca
// block. It returns a new block that follows that one.
func (x *Privatizer) Allocate(b *model.Builder, list List, allocas *model.Block) *model.Block {
	defer x.Because("to hold a private copy").End()
	after := emit.SplitBefore(allocas.Terminator(), "omp.region.after_alloca")
	at := emit.CursorAt(b, allocas.BeforeTerminator())
	for _, p := range list {
		if !p.wholePlaced() {
			p.Copy = emit.Generic(at, at.Alloca(x.TypeOf(p.Decl), "omp.private.alloc"))
		}
	}
	return after
}

// InitOne runs a variable's init region, if it has one, on its storage.
func (x *Privatizer) InitOne(b *model.Builder, p *Var, storage model.Value) model.Value {
	defer x.Because("to set up a private copy").End()
	init := p.Decl.Region("init_region")
	if init == nil {
		return storage
	}
	if p.place != nil && !p.wholePlaced() {
		p.place.handle = x.runtime.Allocator(b, p.place.allocator)
		defer x.placeElements(p)
	}
	return x.InlineValue(b, init, "omp.private.init", x.originalOf(b, p), storage)
}

// Init initializes the variables at b, and binds the region's arguments to them.
func (x *Privatizer) Init(b *model.Builder, list List) {
	defer x.Because("to set up the private copies").End()
	if len(list) == 0 {
		return
	}
	emit.MoveToTail(b, b.SplitBlock("omp.private.init", true))
	for _, p := range list {
		if p.wholePlaced() {
			p.place.memory = x.obtain(b, p)
			p.Copy = p.place.memory
		}
		p.Copy = x.InitOne(b, p, p.Copy)
		p.settle()
		x.Bind(p.Arg, p.Copy)
		emit.MoveToTail(b, b.Block)
	}
}

// CopyIn gives the firstprivate variables their originals' values.
func (x *Privatizer) CopyIn(b, rt *model.Builder, op *mlir.Op, list List) {
	defer x.Because("to give a firstprivate copy its original's value").End()
	if !slices.ContainsFunc(list, (*Var).isFirstprivate) {
		x.awaitMolds(b, rt, op, list)
		return
	}
	emit.MoveToTail(b, b.SplitBlock("omp.private.copy", true))
	for _, p := range list {
		if p.isFirstprivate() {
			x.Inline(b, p.Decl.Region("copy_region"), "omp.private.copy", x.originalOf(b, p), p.Copy)
			emit.MoveToTail(b, b.Block)
		}
	}
	// No thread may write an original back before all have read it. Where one
	// thread runs alone, the others would never reach the barrier.
	if op.Has("private_needs_barrier") && !query.RunsOnOneThread(op) && (x.wholeTeamMeets(op) || x.barrierHangs(op)) {
		x.exits.Barrier(x.FollowDroppingLoc(rt, b), rtcall.ExplicitBarrier, true)
	}
}

// awaitMolds emits the barrier of a construct whose copies take only their shape from the originals.
func (x *Privatizer) awaitMolds(b, rt *model.Builder, op *mlir.Op, list List) {
	if !op.Has("private_needs_barrier") || query.RunsOnOneThread(op) || !x.wholeTeamMeets(op) {
		return
	}
	if x.DefectIf(defect.PrivateBarrierDropped, slices.ContainsFunc(list, func(p *Var) bool {
		return p.isReshaped(op)
	})) {
		return
	}
	x.exits.Barrier(emit.Follow(rt, b), rtcall.ImplicitBarrier, false)
}

// isReshaped reports whether a construct's body writes the descriptor of a copy, as allocate does.
func (p *Var) isReshaped(construct *mlir.Op) bool {
	if !p.InitReadsOriginal() {
		return false
	}
	for op := range construct.Walk() {
		allocates := op.Name == "llvm.call" && strings.Contains(strings.ToLower(op.Attr("callee").Str()), "allocate")
		if (allocates || op.Name == "llvm.intr.memcpy") && len(op.Operands) > 0 && op.Operands[0] == p.Arg {
			return true
		}
	}
	return false
}

// wholeTeamMeets reports whether every thread of a team makes its copies at op.
func (x *Privatizer) wholeTeamMeets(op *mlir.Op) bool {
	switch op.Name {
	case "omp.task", "omp.taskloop", "omp.single", "omp.teams":
		return false
	case "omp.distribute":
		return x.Device || op.Parent().Name == "omp.parallel"
	}
	return true
}

// barrierHangs reports whether to replay LLVM's barrier at a construct that one thread may meet alone.
func (x *Privatizer) barrierHangs(op *mlir.Op) bool {
	inConstruct := func(op *mlir.Op) bool {
		return op.Parent().Name != "llvm.func" && op.Parent().Name != "omp.parallel"
	}
	if inConstruct(op) || op.Parent().Name == "llvm.func" &&
		slices.ContainsFunc(x.Flow.CallsOf(op.Parent()), inConstruct) {
		return x.Defect(defect.PrivateBarrierHangs)
	}
	return x.DefectWhen(defect.PrivateBarrierHangs, "some threads of the team do not meet the construct")
}

// Start initializes allocated variables at b, and copies the firstprivate ones.
func (x *Privatizer) Start(b, rt *model.Builder, op *mlir.Op, list List) {
	x.Init(b, list)
	x.CopyIn(b, rt, op, list)
}

// Free runs the variables' dealloc regions at the end of b's block.
func (x *Privatizer) Free(b *model.Builder, list List) {
	x.FreeIn(b, list, "omp.private.dealloc")
}

// FreeIn is Free with another name for the regions' blocks.
func (x *Privatizer) FreeIn(b *model.Builder, list List, name string) {
	defer x.Because("to free what a private copy holds").End()
	for _, p := range list {
		dealloc := func() {
			if r := p.Decl.Region("dealloc_region"); r != nil {
				emit.MoveBeforeTerminator(b)
				x.Inline(b, r, name, p.Copy)
			}
		}
		if p.place != nil && p.place.owner == p.Copy { // a taskloop frees its pattern's copies too
			x.freePlaced(b, p, dealloc)
		} else {
			dealloc()
		}
	}
}

// NeedsOriginal reports whether making the copy reads the original.
func (p *Var) NeedsOriginal() bool {
	return p.Decl.Region("copy_region") != nil || p.InitReadsOriginal()
}

// InitReadsOriginal reports whether the copy takes its shape or length from the original.
func (p *Var) InitReadsOriginal() bool {
	if init := p.Decl.Region("init_region"); init != nil {
		for op := range p.Decl.Walk() {
			if query.UsesAny(op, init.Entry().Args[:1]) {
				return true
			}
		}
	}
	return false
}
