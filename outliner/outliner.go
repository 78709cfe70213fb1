// Package outliner extracts a single-entry region of blocks into a function.
package outliner

import "github.com/ompscope/ompscope/model"

// Request says what to outline.
type Request struct {
	// Blocks is the region, its entry first. They keep this order in the new function.
	Blocks []*model.Block
	// Suffix follows the parent's name and a dot in the new function's name.
	Suffix string
	// Aggregate passes inputs and outputs in one struct, but for those in Exclude.
	Aggregate bool
	Exclude   []model.Value
	// AllocaBlock is where the caller allocates; nil is its entry block.
	AllocaBlock *model.Block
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

// Inputs returns the values from outside that the blocks use, in order of first use.
func Inputs(blocks []*model.Block) []model.Value { panic("outliner: no analysis") }

// Outline moves the region to a new function, and leaves a call in its place.
func Outline(req Request) (*Result, error) { panic("outliner: no extraction") }
