package debuginfo

import (
	"slices"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Location returns the DILocation for a location in a scope, which may be nil
// if the location names its own. It is nil if the location is unknown or ends
// up with no scope.
func (t *Translator) Location(loc *mlir.Loc, scope *model.MDNode) *model.MDNode {
	return t.location(loc, scope, nil)
}

func (t *Translator) location(loc *mlir.Loc, scope, inlinedAt *model.MDNode) *model.MDNode {
	switch {
	case loc.Kind == mlir.LocFile && scope != nil:
		return t.module.Location(loc.Line, loc.Col, scope, inlinedAt)
	case len(loc.Children) == 0:
		return nil
	case loc.Kind == mlir.LocCallSite:
		return t.callSite(loc.Children[0], loc.Children[1], scope, inlinedAt)
	case isLocalScope(loc.Meta):
		scope = t.Node(loc.Meta)
	}
	merged := t.location(loc.Children[0], scope, inlinedAt)
	for _, child := range loc.Children[1:] {
		merged = t.merge(merged, t.location(child, scope, inlinedAt))
	}
	return merged
}

// callSite translates inlined code. A callee that names no scope is left out.
func (t *Translator) callSite(callee, caller *mlir.Loc, scope, inlinedAt *model.MDNode) *model.MDNode {
	at := t.location(caller, scope, inlinedAt)
	if at == nil {
		at = inlinedAt
	}
	if at == nil {
		return nil
	}
	if inner := t.location(callee, nil, at); inner != nil {
		return inner
	}
	return at
}

// merge returns a location that says only what is true of both a and b.
func (t *Translator) merge(a, b *model.MDNode) *model.MDNode {
	if a == b {
		return a
	}
	if a == nil || b == nil {
		return nil
	}
	as, bs := chain(a, "inlinedAt"), chain(b, "inlinedAt")
	i, j := sharedFrame(as, bs)
	var merged *model.MDNode
	if i >= 0 {
		merged = as[i].Ref("inlinedAt")
	}
	for ; i >= 0 && j >= 0 && as[i].Subprogram() == bs[j].Subprogram(); i, j = i-1, j-1 {
		merged = t.mergeFrame(as[i], bs[j], merged)
	}
	if merged == nil {
		return t.module.Location(0, 0, a.Ref("scope"), nil)
	}
	return merged
}

// chain lists n and what following a field leads to, up to a subprogram.
func chain(n *model.MDNode, field string) []*model.MDNode {
	var nodes []*model.MDNode
	for ; n != nil; n = n.Ref(field) {
		nodes = append(nodes, n)
		if n.Kind() == model.DISubprogram {
			break
		}
	}
	return nodes
}

// sharedFrame finds the innermost call that two chains of inlined locations
// are both in. It returns -1 if there is none.
func sharedFrame(as, bs []*model.MDNode) (i, j int) {
	for j, b := range bs {
		for i, a := range as {
			if a.Ref("inlinedAt") == b.Ref("inlinedAt") && a.Subprogram() == b.Subprogram() {
				return i, j
			}
		}
	}
	return -1, -1
}

// mergeFrame merges two locations of one subprogram.
func (t *Translator) mergeFrame(a, b, inlinedAt *model.MDNode) *model.MDNode {
	as, bs := chain(a.Ref("scope"), "scope"), chain(b.Ref("scope"), "scope")
	scope := as[len(as)-1]
	if i := slices.IndexFunc(bs, func(s *model.MDNode) bool { return slices.Contains(as, s) }); i >= 0 {
		scope = bs[i]
	}
	at := positionOf(a)
	switch other, file := positionOf(b), as[0].Ref("file"); {
	case scope.Ref("file") != file || bs[0].Ref("file") != file:
		var opening position
		if scope, opening = t.sharedOpening(as, bs, scope); scope.Ref("file") != file || bs[0].Ref("file") != file {
			return t.module.Location(opening.line, opening.column, scope, inlinedAt)
		}
		fallthrough
	default:
		if at.line != other.line {
			at = position{}
		} else if at != other {
			at.column = 0
		}
	}
	return t.module.Location(at.line, at.column, scope, inlinedAt)
}

type position struct{ line, column uint32 }

func positionOf(n *model.MDNode) position {
	return position{uint32(n.Int("line")), uint32(n.Int("column"))}
}

// sharedOpening serves locations in included files. It finds the nearest scopes
// in two chains that open at one place in one file, and remakes that in common.
func (t *Translator) sharedOpening(as, bs []*model.MDNode, common *model.MDNode) (*model.MDNode, position) {
	for _, b := range bs {
		for _, a := range as {
			if a.Kind() == lexicalBlockFile || b.Kind() == lexicalBlockFile || a.Ref("file") != b.Ref("file") ||
				positionOf(a) != positionOf(b) {
				continue
			}
			if a != common && a.Kind() == lexicalBlock {
				a = t.module.Node(lexicalBlock, a.FieldsWith("scope", common)...)
			}
			return a, positionOf(a)
		}
	}
	return common, position{}
}
