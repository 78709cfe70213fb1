package verify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// debugState is what the !dbg rules know of the function at hand.
type debugState struct {
	subprogram *model.MDNode
	// sound is the last location that was found to be in the subprogram.
	sound *model.MDNode
	// arguments holds the variable that describes each argument.
	arguments map[int64]*model.MDNode
}

// maxInlining bounds a chain of inlined locations, which in text may be a cycle.
const maxInlining = 1 << 12

// outermost returns the location, in the function itself, that loc was inlined at.
func outermost(loc *model.MDNode) *model.MDNode {
	for range maxInlining {
		at := loc.Ref("inlinedAt")
		if at == nil {
			break
		}
		loc = at
	}
	return loc
}

// nameOf returns what a subprogram is called in a message.
func nameOf(subprogram *model.MDNode) string {
	return cmp.Or(subprogram.Text("name"), subprogram.Text("linkageName"), "an unnamed subprogram")
}

func is(node *model.MDNode, kinds ...model.MDKind) bool {
	return node != nil && slices.Contains(kinds, node.Kind())
}

// location checks a location that an instruction carries.
func (c *checker) location(in *model.Instr, loc *model.MDNode) {
	if loc == c.debug.sound {
		return
	}
	if loc.Kind() != model.DILocation || !is(loc.Ref("scope"), localScopes...) {
		c.errorf(DbgScope, in, "!dbg %s is not a location in a subprogram or a lexical block", loc)
		return
	}
	own, got := c.debug.subprogram, outermost(loc).Subprogram()
	if own == nil || got == own {
		c.debug.sound = loc
		return
	}
	f := c.errorf(DbgScope, in,
		"this %s has a location in the subprogram of %s, but it is in %s, whose subprogram is %s",
		in.Op(), nameOf(got), c.fn, own)
	if strings.HasPrefix(c.fn.Name(), omprt.KernelPrefix) {
		f.Defect = defect.KernelLocationInParent
	}
}

// inlinable checks that a call has the location that inlining it would need.
func (c *checker) inlinable(call *model.Instr, callee *model.Func) {
	if call.Loc() != nil || c.debug.subprogram == nil || callee.Entry() == nil || callee.Subprogram() == nil {
		return
	}
	switch callee.Props().Linkage {
	case enum.LinkageWeak, enum.LinkageLinkOnce: // the linker may pick another definition
	default:
		c.errorf(DbgInlinable, call, "the call of %s has no !dbg, but both functions have debug info", callee)
	}
}

// nodeAt returns the node that operand i of a debug record holds, or nil.
func nodeAt(record *model.Instr, i int) *model.MDNode {
	if i >= record.NumOperands() {
		return nil
	}
	operand, ok := record.Operand(i).(*model.MetadataOperand)
	if !ok {
		return nil
	}
	node, _ := operand.Metadata.(*model.MDNode)
	return node
}

func (c *checker) debugRecord(record *model.Instr) {
	op, loc := record.Op(), record.Loc()
	subject, kind := nodeAt(record, 1), model.MDKind("DILocalVariable")
	if op == model.OpDbgLabel {
		subject, kind = nodeAt(record, 0), "DILabel"
	} else {
		c.described(record)
	}
	switch {
	case !is(subject, kind):
		c.errorf(DbgRecord, record, "%s needs a %s", op, kind)
	case loc == nil:
		c.errorf(DbgRecord, record, "%s of %s has no location", op, subject.Text("name"))
	case loc.Kind() != model.DILocation:
		c.errorf(DbgRecord, record, "%s of %s has %s in place of a location", op, subject.Text("name"), loc)
	case subject.Subprogram() != loc.Subprogram():
		c.errorf(DbgRecord, record, "%s belongs to %s, but its %s has a location in %s",
			subject.Text("name"), nameOf(subject.Subprogram()), op, nameOf(loc.Subprogram()))
	default:
		c.argument(record, subject)
	}
}

// described checks the value and the expression of a variable's record.
func (c *checker) described(record *model.Instr) {
	switch v := record.Operand(0).(type) {
	case *model.Instr, *model.Param:
		if c.isLocal(record, v) && record.Op() == model.OpDbgDeclare && !model.IsPointer(v.Type()) && !isInt(v.Type()) {
			c.errorf(DbgRecord, record, "#dbg_declare needs an address, but %s is %s", v, v.Type())
		}
	}
	if record.Op() == model.OpDbgAssign &&
		(!is(nodeAt(record, 3), "DIAssignID") || !is(nodeAt(record, 5), model.DIExpression)) {
		c.errorf(DbgRecord, record, "#dbg_assign needs a DIAssignID, and a DIExpression for its address")
	}
	if !is(nodeAt(record, 2), model.DIExpression) {
		c.errorf(DbgRecord, record, "%s needs a DIExpression", record.Op())
	}
}

func (c *checker) argument(record *model.Instr, variable *model.MDNode) {
	n := variable.Int("arg")
	if n == 0 || c.debug.subprogram == nil || record.Loc().Ref("inlinedAt") != nil {
		return
	}
	if c.debug.arguments == nil {
		c.debug.arguments = map[int64]*model.MDNode{}
	}
	if other := c.debug.arguments[n]; other != nil && other != variable {
		c.errorf(DbgRecord, record, "argument %d is described both as %s (%s) and as %s (%s)",
			n, other.Text("name"), other, variable.Text("name"), variable)
	}
	c.debug.arguments[n] = variable
}
