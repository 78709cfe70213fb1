package model

import "github.com/ompscope/ompscope/mlir"

// StepKind names a kind of step. A construct's is its op's name without "omp.".
type StepKind string

// The kinds of step that are not constructs.
const (
	StepParse    StepKind = "parse"    // the input was read; the module is empty
	StepGlobals  StepKind = "globals"  // declarations, globals or module flags
	StepFunction StepKind = "function" // a function's body was opened
	StepOp       StepKind = "op"       // one op with no region
	StepPart     StepKind = "part"     // a part of a construct or of an outlining
	StepClose    StepKind = "close"    // the end of its parent
	StepOutline  StepKind = "outline"  // a queued region became a function
	StepFinalize StepKind = "finalize" // every extension is done
	StepVerify   StepKind = "verify"   // the module was verified
	StepError    StepKind = "error"    // the run failed here
)

// Side says which half of an offloading program a step works on.
type Side string

// The sides.
const (
	Host   Side = "host"
	Device Side = "device"
)

// Step is a state of a run: the module after some edit, and what the engine
// had in hand there. Steps form a tree, and are listed parents first.
type Step struct {
	Index, Depth int
	Parent       *Step
	Kind         StepKind
	// Stage marks the steps that the arrow keys stop at.
	Stage bool
	Side  Side
	// Title is short: "parallel", "outline task", "llvm.load".
	Title string
	// Explanation says in plain words what the step did.
	Explanation string
	// Op is the MLIR op at work, or nil.
	Op *mlir.Op
	// Point and Loc are where, and under which location, code would go next.
	Point Point
	Loc   *MDNode
	// Allocas is the top of the alloca stack, or nil.
	Allocas *AllocaFrame
	// Chosen is the frame that the alloca lookup yields at Point. If it is nil,
	// allocas go to the entry block of Point's function.
	Chosen *AllocaFrame
	// Queue holds the regions that wait to be outlined, the next one first.
	Queue []*Region
	// Region is the one that this step outlines, or nil.
	Region *Region

	offset int
}

// AllocaFrame is a construct's place for allocas, on a stack of them.
type AllocaFrame struct {
	Op    *mlir.Op
	Point Point
	Below *AllocaFrame
	Depth int // 0 at the bottom
}

// Region is code that was emitted in place and is to become a function.
type Region struct {
	Op *mlir.Op
	// Entry is its first block; Exit is the first block after it.
	Entry, Exit *Block
	// AllocaBlock is where the caller's side of the call allocates.
	AllocaBlock *Block
	// Outlined and Captures are set by outlining, and hold from its step on.
	Outlined *Func
	Captures []Value
	// Names holds the source variable that each capture stands for, or "".
	Names []string
}
