package mlir

import (
	"math"
	"strings"
)

// deferredLoc is a use of a location alias that is defined further down.
type deferredLoc struct {
	op    *Op // nil for an argument's location, which nothing uses
	alias string
	pos   int
}

// trailingLoc reads the location after an op or an argument, if there is one.
func (p *parser) trailingLoc(op *Op) bool {
	if !p.gotToken("loc") {
		return false
	}
	p.sawLoc = true
	p.want('(')
	start := p.pos
	if p.peek() == '#' {
		p.deferredLocs = append(p.deferredLocs, deferredLoc{op, p.sigilName('#', "an alias"), start})
	} else if loc := p.loc(); op != nil {
		op.Loc = loc
	}
	p.want(')')
	return true
}

func (p *parser) resolveLocs() {
	for _, use := range p.deferredLocs {
		switch a := p.attrAliases[use.alias]; {
		case a == nil:
			p.failAt(use.pos, "the location %s is never defined; flang puts these last, so %s", use.alias, "the file may be cut off")
		case a.kind != AttrLoc:
			p.failAt(use.pos, "%s is not a location", use.alias)
		case use.op != nil:
			use.op.Loc = a.loc
		}
	}
}

// lineCursor finds the lines of positions that come in order, in linear time.
type lineCursor struct {
	pos, lineStart int
	line           uint32
}

// placeOf returns the line and column of a position no earlier than the last one asked for.
func (p *parser) placeOf(pos int) (line, col uint32) {
	c := &p.cursor
	for {
		n := strings.IndexByte(p.text[c.pos:pos], '\n')
		if n < 0 {
			c.pos = pos
			return c.line, uint32(pos-c.lineStart) + 1
		}
		c.pos += n + 1
		c.line, c.lineStart = c.line+1, c.pos
	}
}

func (p *parser) textLoc(line, col uint32) *Loc {
	return p.locSlab.new(Loc{Kind: LocFile, Name: p.file.Name, Line: line, Col: col})
}

func (p *parser) wrappedLoc() *Loc {
	p.wantToken("loc")
	p.want('(')
	loc := p.loc()
	p.want(')')
	return loc
}

// loc reads a location.
//
//	loc = "unknown" | "#" alias | string [":" line [":" col ["to" [line] ":" col]] | "(" loc ")"]
//	    | "callsite" "(" loc "at" loc ")" | "fused" ["<" attribute ">"] "[" loc {"," loc} "]"
func (p *parser) loc() *Loc {
	p.enter("location")
	defer p.leave()
	switch start := p.pos; {
	case p.peek() == '"':
		return p.namedLoc()
	case p.peek() == '#':
		a := p.hashAttr()
		if a.kind != AttrLoc {
			p.failAt(start, "%s is not a location", quote(p.text[start:p.last]))
		}
		return a.loc
	case p.gotToken("fused"):
		return p.fusedLoc()
	case p.gotToken("callsite"):
		p.want('(')
		callee := p.loc()
		p.wantToken("at")
		caller := p.loc()
		p.want(')')
		return p.internLoc(Loc{Kind: LocCallSite, Children: []*Loc{callee, caller}})
	case !p.gotToken("unknown"):
		p.expected("a location")
	}
	return p.internLoc(Loc{})
}

func (p *parser) namedLoc() *Loc {
	loc := Loc{Kind: LocName, Name: p.str()}
	place := func() uint32 { return uint32(p.count("a line or a column", math.MaxUint32)) }
	switch {
	case p.got(':'):
		if loc.Kind, loc.Line = LocFile, place(); p.got(':') {
			loc.Col = place()
		}
		if p.gotToken("to") { // LLVM keeps only the start of a range
			if p.peek() != ':' {
				place()
			}
			p.want(':')
			place()
		}
	case p.got('('):
		if child := p.loc(); child.Kind != LocUnknown {
			loc.Children = []*Loc{child}
		}
		p.want(')')
	}
	return p.internLoc(loc)
}

// fusedLoc simplifies as MLIR does: it splices in fused locations that have the
// same metadata, and drops those that are unknown or repeated.
func (p *parser) fusedLoc() *Loc {
	fused := Loc{Kind: LocFused}
	if p.got('<') {
		fused.Meta = p.attr()
		p.want('>')
	}
	seen, work := map[*Loc]bool{}, 0
	add := func(locs ...*Loc) {
		if work += len(locs); work > MaxExpansion {
			p.failAt(p.last-1, "this location expands to more than the limit of %d parts", MaxExpansion)
		}
		for _, loc := range locs {
			if !seen[loc] {
				seen[loc], fused.Children = true, append(fused.Children, loc)
			}
		}
	}
	p.want('[')
	p.list(']', func() {
		if loc := p.loc(); loc.Kind == LocFused && loc.Meta == fused.Meta {
			add(loc.Children...)
		} else if loc.Kind != LocUnknown {
			add(loc)
		}
	})
	if len(fused.Children) == 0 {
		add(p.internLoc(Loc{}))
	}
	if len(fused.Children) == 1 && fused.Meta == nil {
		return fused.Children[0]
	}
	return p.internLoc(fused)
}
