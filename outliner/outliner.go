// Package outliner extracts a single-entry region of blocks into a function.
//
// It knows nothing of OpenMP. Its result is that of LLVM's code extractor, name
// for name: the new function starts at newFuncRoot, which unpacks the inputs,
// and leaves through one exit stub for each block that the region branches out
// to. In the parent, codeRepl packs the inputs, makes the call and picks the
// exit.
//
// The work is in proportion to the region. Inputs and their uses are found by
// reading the region, never by searching the function around it. The outliner
// does not verify: the parent may be half built.
package outliner

import (
	"errors"
	"fmt"
	"slices"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/model"
)

// Request says what to outline.
type Request struct {
	// Blocks is the region, its entry first. They keep this order in the new function.
	Blocks []*model.Block
	// Suffix follows the parent's name and a dot in the new function's name.
	// If it is empty, the name of the region's entry does.
	Suffix string
	// Aggregate passes inputs and outputs in one struct, but for those in Exclude.
	Aggregate bool
	Exclude   []model.Value
	// AllocaBlock is where the caller allocates; nil is its entry block.
	AllocaBlock *model.Block
	// TrustAllocaBlock accepts an AllocaBlock of another function. The result is
	// then invalid IR; it serves to replay a compiler that made no such check.
	TrustAllocaBlock bool
	// GenericArgs passes the struct by a pointer in address space 0, wherever allocas live.
	GenericArgs bool
	// Include lists inputs that come first, whether or not the region uses them.
	Include []model.Value
}

// Result is an outlined region.
type Result struct {
	Func            *model.Func
	Call            *model.Instr
	Inputs, Outputs []model.Value
}

// Outline moves the region to a new function, and leaves a call in its place.
// If it returns an error, it has changed nothing.
func Outline(req Request) (*Result, error) {
	if len(req.Blocks) == 0 {
		return nil, errors.New("cannot outline an empty region")
	}
	r := newRegion(req.Blocks)
	if err := r.eligible(req); err != nil {
		return nil, fmt.Errorf("cannot outline the region at %%%s: %w", r.entry.Name(), err)
	}
	defer r.parent.Module().Because("to give the region one way in, and plain ways out").End()
	r.normalize()
	lifetimes := r.findSinkable()
	x := &extraction{region: r, req: req, m: r.parent.Module(), inputs: r.inputs(req.Include, lifetimes.sunk),
		outputs: r.outputs()}
	started := r.dropOuterMarkers(lifetimes.sunk)
	r.hoist(lifetimes.hoisted)

	following := r.entry
	for following != nil && r.holds(following) {
		following = following.Next()
	}
	x.declare()
	root := x.emitBody(lifetimes.sinkOrder)
	call := x.emitCall(following, root.Terminator().Loc(), started)
	if sp := r.parent.Subprogram(); sp != nil {
		x.describeInputs(root)
		if call.Loc() == nil {
			call.SetLoc(x.m.Location(0, 0, sp, nil))
		}
	}
	debuginfo.Rescope(x.fn, r.parent)
	return &Result{Func: x.fn, Call: call, Inputs: x.inputs, Outputs: x.outputs}, nil
}

// eligible says why the region cannot be outlined, or returns nil.
func (r *region) eligible(req Request) error {
	if r.parent == nil {
		return errors.New("it is in no function")
	}
	if at := req.AllocaBlock; at != nil && at.Func() != r.parent && !req.TrustAllocaBlock {
		owner := "no function"
		if at.Func() != nil {
			owner = "@" + at.Func().Name()
		}
		return fmt.Errorf("it is in @%s, but its allocation block %%%s is in %s", r.parent.Name(), at.Name(), owner)
	} else if r.holds(at) && at != r.parent.Entry() {
		return fmt.Errorf("its allocation block %%%s is inside it", at.Name())
	}
	if r.set.count != len(r.blocks) {
		return errors.New("it lists a block twice")
	}
	for _, b := range r.blocks {
		switch {
		case b.Func() != r.parent:
			return fmt.Errorf("%%%s is in another function", b.Name())
		case b.Terminator() == nil:
			return fmt.Errorf("%%%s has no terminator", b.Name())
		case b.Terminator().Op() == model.OpInvoke && !r.holds(b.Successors()[1]):
			return fmt.Errorf("%%%s unwinds out of it", b.Name())
		}
		if b != r.entry {
			for u := range b.Uses() {
				if from := u.User().Block(); from != nil && !r.holds(from) {
					return fmt.Errorf("%%%s enters it at %%%s, which is not its entry", from.Name(), b.Name())
				}
			}
		}
		for in := range b.Instrs() {
			outside := func(user *model.Instr) bool { return !r.defines(user) }
			if calls(in, "llvm.stacksave") && slices.ContainsFunc(in.Users(), outside) ||
				calls(in, "llvm.stackrestore") && !r.defines(in.Operand(0)) {
				return errors.New("the stack is saved on one side of its edge and restored on the other")
			}
		}
	}
	return nil
}
