package mlir

import (
	"math"
	"strings"

	"github.com/ompscope/ompscope/source"
)

// deferredLoc is a use of a location alias that is defined further down.
type deferredLoc struct {
	to    *Loc // stands in until then
	alias string
	pos   int
}

// trailingLoc reads the location after an op or an argument, or returns nil if there is none.
func (p *parser) trailingLoc() *Loc {
	if !p.gotToken("loc") {
		return nil
	}
	p.sawLoc = true
	p.want('(')
	var loc *Loc
	start := p.pos
	if p.peek() == '#' {
		loc = p.aliasedLoc(p.sigilName('#', "an alias"), start)
	} else {
		loc = p.loc()
	}
	p.want(')')
	return loc
}

// aliasedLoc returns the location of an alias. If the definition is yet to
// come, it returns an empty one that resolveLocs will fill.
func (p *parser) aliasedLoc(alias string, pos int) *Loc {
	if a := p.attrAliases[alias]; a.Kind() == AttrLoc {
		return a.loc
	}
	loc := p.awaitedLocs[alias]
	if loc == nil {
		loc = p.locSlab.new(Loc{})
		p.awaitedLocs[alias], p.deferredLocs = loc, append(p.deferredLocs, deferredLoc{loc, alias, pos})
	}
	return loc
}

func (p *parser) resolveLocs() {
	for _, use := range p.deferredLocs {
		switch a := p.attrAliases[use.alias]; {
		case a == nil:
			p.failAt(use.pos, "the location %s is never defined; flang puts these last, so the file may be cut off",
				use.alias)
		case a.kind != AttrLoc:
			p.failAt(use.pos, "%s is not a location", use.alias)
		default:
			*use.to = *a.loc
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
		loc.Kind, loc.Line = LocFile, place()
		if p.got(':') {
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
		if work += len(locs); work > source.MaxExpansion {
			p.failAt(p.last-1, "this location expands to more than the limit of %d parts", source.MaxExpansion)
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
