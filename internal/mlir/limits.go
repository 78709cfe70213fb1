package mlir

// The limits on input. They bound the work of everything that walks a module,
// so that nothing downstream needs a guard of its own.
const (
	// MaxInput is the size of the largest file, in bytes.
	MaxInput = 256 << 20
	// MaxDepth is how deep regions may nest, and likewise types, attributes
	// and locations, counting what their aliases stand for.
	MaxDepth = 4096
	// MaxExpansion is how many parts a type, a list, a dictionary or a location
	// may have once its aliases are written out.
	MaxExpansion = 1 << 20
	// MaxElements is how many elements the constants of a module may expand to,
	// all told. A constant that is all zeros counts as one.
	MaxElements = 1 << 24
	// MaxListed is how many different numbers the constants of a module may hold.
	MaxListed = 1 << 21
	// MaxIntBits is the width of the widest integer type.
	MaxIntBits = 1 << 16

	maxAddrSpace = 1<<24 - 1
)

// extent identifies an interned type, attribute or location, and measures it as a tree.
type extent struct {
	id    uint32
	depth uint32 // levels beneath it
	parts uint32 // nodes beneath it; saturates just past MaxExpansion
}

func (e *extent) include(child extent) {
	e.depth = max(e.depth, child.depth+1)
	e.parts = min(e.parts+child.parts+1, MaxExpansion+1)
}

// admit gives a new term its id, if it is within the limits.
func (p *parser) admit(e *extent, what string) {
	if e.depth > MaxDepth {
		p.tooDeep(what)
	}
	if e.parts > MaxExpansion {
		p.failAt(p.last-1, "this %s expands to more than the limit of %d parts", what, MaxExpansion)
	}
	p.terms++
	e.id = p.terms
}

// enter counts one more level of a type, an attribute or a location.
func (p *parser) enter(what string) {
	if p.termDepth++; p.termDepth > MaxDepth+1 {
		p.tooDeep(what)
	}
}

func (p *parser) leave() { p.termDepth-- }

func (p *parser) tooDeep(what string) {
	p.failAt(p.last-1, "this %s is nested deeper than the limit of %d levels", what, MaxDepth)
}
