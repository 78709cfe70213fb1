package mlir

import "github.com/ompscope/ompscope/source"

// The limits that MLIR has besides those of package source.
const (
	// maxListed is how many different numbers the constants of a module may hold.
	maxListed    = 1 << 21
	maxAddrSpace = 1<<24 - 1
)

// extent identifies an interned type, attribute or location, and measures it as a tree.
type extent struct {
	id    uint32
	depth uint32 // levels beneath it
	parts uint32 // nodes beneath it; saturates just past source.MaxExpansion
}

func (e *extent) include(child extent) {
	e.depth = max(e.depth, child.depth+1)
	e.parts = min(e.parts+child.parts+1, source.MaxExpansion+1)
}

// admit gives a new term its id, if it is within the limits.
func (p *parser) admit(e *extent, what string) {
	if e.depth > source.MaxDepth {
		p.tooDeep(what)
	}
	if e.parts > source.MaxExpansion {
		p.failAt(p.last-1, "this %s expands to more than the limit of %d parts", what, source.MaxExpansion)
	}
	p.terms++
	e.id = p.terms
}

// enter counts one more level of a type, an attribute or a location.
func (p *parser) enter(what string) {
	p.termDepth++
	if p.termDepth > source.MaxDepth+1 {
		p.tooDeep(what)
	}
}

func (p *parser) leave() { p.termDepth-- }

func (p *parser) tooDeep(what string) {
	p.failAt(p.last-1, "this %s is nested deeper than the limit of %d levels", what, source.MaxDepth)
}
