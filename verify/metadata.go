package verify

import (
	"math/bits"
	"slices"
	"sort"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// attachment checks that metadata is on an instruction that it applies to.
func (c *checker) attachment(in *model.Instr, attached model.Attachment) {
	op, fields := in.Op(), attached.Node.Fields()
	fits := attached.Node.Kind() != model.DILocation
	switch attached.Kind {
	case "llvm.loop":
		for _, field := range fields {
			if loc, ok := field.Value.(*model.MDNode); ok && loc != nil && loc.Kind() == model.DILocation {
				c.location(in, loc)
			}
		}
	case "nonnull":
		fits = op == model.OpLoad && model.IsPointer(in.Type())
	case "align":
		if fits = op == model.OpLoad && model.IsPointer(in.Type()); fits && !isAlignment(fields) {
			c.errorf(Metadata, in, "!align %s must hold one i64, a power of two", attached.Node)
		}
	case "dereferenceable", "dereferenceable_or_null":
		fits = (op == model.OpLoad || op == model.OpIntToPtr) && model.IsPointer(in.Type())
	case "range":
		fits = (op == model.OpLoad || in.Callee() != nil) && ints(in.Type())
	case "tbaa":
		fits = op == model.OpLoad || op == model.OpStore || op == model.OpCall || op == model.OpVAArg ||
			op == model.OpAtomicRMW || op == model.OpCmpXchg
	case "prof":
		if (op == model.OpBr || op == model.OpSwitch) && len(fields) > 0 &&
			fields[0].Value == model.MDString("branch_weights") {
			weights := 0
			for _, field := range fields {
				if constantIn(field.Value) != nil {
					weights++
				}
			}
			if targets := len(in.Successors()); weights != targets {
				c.errorf(Metadata, in, "%s has %d targets but %d branch weights", op, targets, weights)
			}
		}
	}
	if !fits {
		c.errorf(Metadata, in, "!%s does not apply to a %s of type %s", attached.Kind, op, in.Type())
		return
	}
	c.shapeOfNode(in, attached)
}

func isAlignment(fields []model.Field) bool {
	if len(fields) != 1 {
		return false
	}
	v := constantIn(fields[0].Value)
	n, ok := model.IntValue(v)
	return ok && v.Type() == types.I64 && bits.OnesCount64(uint64(n)) == 1
}

// role is a node as a kind of attachment.
type role struct {
	kind string
	node *model.MDNode
}

// nodeShapes holds the form that each kind of attachment must have.
var nodeShapes = map[string]func(*model.MDNode) bool{
	"nonnull": isEmpty, "tbaa": isAccessTag,
	"alias.scope": listing(isAliasScope), "noalias": listing(isAliasScope),

	"llvm.access.group": func(n *model.MDNode) bool { return isAccessGroup(n) || listing(isAccessGroup)(n) },
	"range": func(n *model.MDNode) bool {
		return len(n.Fields()) > 0 && len(n.Fields())%2 == 0 &&
			!slices.ContainsFunc(n.Fields(), func(f model.Field) bool { return constantIn(f.Value) == nil })
	},
	"DIAssignID": func(n *model.MDNode) bool { return n.Kind() == "DIAssignID" && n.Distinct() },
}

// shapeOfNode checks the form of an attached node, once for each worker.
func (c *checker) shapeOfNode(in *model.Instr, a model.Attachment) {
	suits := nodeShapes[a.Kind]
	if suits == nil || c.judged[role{a.Kind, a.Node}] {
		return
	}
	if !suits(a.Node) {
		c.errorf(Metadata, in, "%s does not have the form that !%s needs", a.Node, a.Kind)
		return
	}
	if c.judged == nil {
		c.judged = map[role]bool{}
	}
	c.judged[role{a.Kind, a.Node}] = true
}

// element returns element i of a tuple, or nil.
func element(n *model.MDNode, i int) model.Metadata {
	if fields := n.Fields(); i < len(fields) && n.Kind() == model.Tuple {
		return fields[i].Value
	}
	return nil
}

// child returns element i of a tuple if it is a node, or nil.
func child(n *model.MDNode, i int) *model.MDNode {
	node, _ := element(n, i).(*model.MDNode)
	return node
}

func isEmpty(n *model.MDNode) bool { return n != nil && len(n.Fields()) == 0 }

func isAccessGroup(n *model.MDNode) bool { return isEmpty(n) && n.Distinct() }

// listing returns the form of a tuple whose elements all have a form.
func listing(suits func(*model.MDNode) bool) func(*model.MDNode) bool {
	return func(n *model.MDNode) bool {
		for i := range n.Fields() {
			if !suits(child(n, i)) {
				return false
			}
		}
		return true
	}
}

func isAliasScope(n *model.MDNode) bool { return isNamed(n, 2) && isNamed(child(n, 1), 1) }

// isNamed reports whether a node starts with itself or a string, and has that
// many elements, or a description after them.
func isNamed(n *model.MDNode, elements int) bool {
	extra := len(n.Fields()) - elements
	return n != nil && (child(n, 0) == n || isString(element(n, 0))) &&
		(extra == 0 || extra == 1 && isString(element(n, elements)))
}

// maxTypeDepth bounds a chain of types for alias analysis, which in text may be a cycle.
const maxTypeDepth = 256

// isAccessTag reports whether a node is a base type, a scalar type, and an
// offset at which the one holds the other. The newer form, with sizes, is not judged.
func isAccessTag(tag *model.MDNode) bool {
	base, access, at := child(tag, 0), child(tag, 1), constantIn(element(tag, 2))
	offset, fixed := model.IntValue(at)
	if child(access, 0) != nil && len(access.Fields()) > 2 && len(tag.Fields()) > 3 {
		return true
	}
	if base == nil || !fixed || len(tag.Fields()) > 4 || !isScalarType(access) {
		return false
	}
	for range maxTypeDepth {
		members := (len(base.Fields()) - 1) / 2
		switch {
		case base == access:
			return offset == 0 && (members == 0 || constantIn(element(base, 2)).Type() == at.Type())
		case len(base.Fields()) == 2 && offset == 0:
			base = child(base, 1)
			continue
		case members < 1 || len(base.Fields())%2 == 0 || !isString(element(base, 0)):
			return false
		}
		start := func(i int) (int64, bool) { return model.IntValue(constantIn(element(base, 2*i+2))) }
		i := sort.Search(members, func(i int) bool {
			n, _ := start(i)
			return n > offset
		}) - 1
		from, known := start(max(i, 0))
		if i < 0 || !known {
			return false
		}
		base, offset = child(base, 2*i+1), offset-from
	}
	return false
}

// isScalarType reports whether a node is a name and a parent, and so on up to a root.
func isScalarType(n *model.MDNode) bool {
	for range maxTypeDepth {
		elements := len(n.Fields())
		if elements < 2 || elements > 3 || !isString(element(n, 0)) || elements == 3 &&
			!model.IsZero(constantIn(element(n, 2))) {
			return false
		}
		if n = child(n, 1); n != nil && len(n.Fields()) < 2 {
			return true
		}
	}
	return false
}
