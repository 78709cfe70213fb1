package mlir

import (
	"iter"

	"github.com/ompscope/ompscope/source"
)

// Module is a parsed input.
type Module struct {
	File *source.File
	// Op is the builtin.module op; the reader makes one if the text has none.
	Op *Op
	// NumValues and NumBlocks bound [Value.ID] and [Block.ID].
	NumValues, NumBlocks int
	// Warnings are about text that was read but is probably not what was meant.
	Warnings []source.Diagnostic

	symbols   map[string]*Op
	blockTags []*Op
}

// Ops returns the top-level ops, in order.
func (m *Module) Ops() []*Op {
	if body := m.Op.Regions[0]; len(body.Blocks) > 0 {
		return body.Blocks[0].Ops
	}
	return nil
}

// Symbol returns the top-level op with that sym_name, or nil.
func (m *Module) Symbol(name string) *Op { return m.symbols[name] }

// ValueName returns the value's name in the text, such as "%12", or "" for a
// result that was given none.
func (m *Module) ValueName(v *Value) string {
	text := m.File.Text
	if int(v.Pos) >= len(text) || text[v.Pos] != '%' {
		return ""
	}
	return text[v.Pos:suffixEnd(text, int(v.Pos)+1)]
}

// Op is an operation.
type Op struct {
	Name     string   // with its dialect: "omp.task"
	Operands []*Value // without those passed to successors
	Results  []*Value
	Attrs    []NamedAttr // properties and discardable attributes alike
	Regions  []*Region
	Succs    []Successor
	Loc      *Loc       // never nil; an op with no loc(...) is at its place in the text
	Block    *Block     // nil for the module
	Pos      source.Pos // of the op's name
	End      source.Pos // just past the op's last token

	def  *opDef            // nil for an op of another dialect
	ends *[maxGroups]int32 // where each operand group ends, if the definition leaves that open
	// amiss marks an op in which the parser found an error. Only the verifier ever meets one.
	amiss bool
	reads uint32 // see [Op.Watch]
}

// Successor is a branch target and the values for its block arguments.
type Successor struct {
	Block *Block
	Args  []*Value
}

// Region is a list of blocks; the first is its entry.
type Region struct {
	Blocks []*Block
	Op     *Op
}

// Block is a list of ops.
type Block struct {
	ID     int32 // dense within the module
	Args   []*Value
	Ops    []*Op
	Region *Region
}

// Value is an op's result or a block's argument.
type Value struct {
	Type  *Type
	Def   *Op        // nil for a block argument
	Block *Block     // nil for a result
	ID    int32      // dense within the module
	Index int32      // among the results or the arguments
	Pos   source.Pos // of its name where it is defined

	loc *Loc // of a block argument
}

// Loc returns a block argument's location, or that of a result's op. It is never nil.
func (v *Value) Loc() *Loc {
	if v.Def != nil {
		return v.Def.Loc
	}
	return v.loc
}

// Attr returns the attribute with that name, or nil.
func (op *Op) Attr(name string) *Attr {
	if op.watched() {
		return op.notedAttr(name)
	}
	return lookup(op.Attrs, name)
}

// Has reports whether the op has the attribute.
func (op *Op) Has(name string) bool { return op.Attr(name) != nil }

// Group returns the operands of the named group, such as "private_vars".
// It is empty if the op has no such group.
func (op *Op) Group(name string) []*Value { return op.group(name) }

// Operand returns the one operand of the named group, or nil.
func (op *Op) Operand(name string) *Value {
	if g := op.Group(name); len(g) > 0 {
		return g[0]
	}
	return nil
}

// GroupArgs returns the entry block arguments that stand for the named operand
// group inside an omp op's region, one for each operand.
func (op *Op) GroupArgs(name string) []*Value { return op.groupArgs(name) }

// Region returns the region with that name in the op's definition, such as
// "init_region". It is nil if the op has no such region or if it is empty.
func (op *Op) Region(name string) *Region { return op.region(name) }

// Parent returns the op whose region holds this one, or nil.
func (op *Op) Parent() *Op {
	if op.Block == nil {
		return nil
	}
	return op.Block.Region.Op
}

// Enclosing returns the nearest op around this one with that name, or nil.
func (op *Op) Enclosing(name string) *Op {
	for p := op.Parent(); p != nil; p = p.Parent() {
		if p.Name == name {
			return p
		}
	}
	return nil
}

// Walk yields the op and then every op inside it, in source order.
func (op *Op) Walk() iter.Seq[*Op] {
	return func(yield func(*Op) bool) { op.walk(yield) }
}

func (op *Op) walk(yield func(*Op) bool) bool {
	if !yield(op) {
		return false
	}
	for _, r := range op.Regions {
		for _, b := range r.Blocks {
			for _, inner := range b.Ops {
				if !inner.walk(yield) {
					return false
				}
			}
		}
	}
	return true
}

// children yields the ops that stand directly in the op's regions.
func (op *Op) children() iter.Seq[*Op] {
	return func(yield func(*Op) bool) {
		for _, r := range op.Regions {
			for _, b := range r.Blocks {
				for _, inner := range b.Ops {
					if !yield(inner) {
						return
					}
				}
			}
		}
	}
}

// Entry returns the region's first block.
func (r *Region) Entry() *Block { return r.Blocks[0] }

// Terminator returns the block's last op.
func (b *Block) Terminator() *Op { return b.Ops[len(b.Ops)-1] }
