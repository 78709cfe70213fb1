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
	f := c.errorf(DbgScope, in, "this %s has a location in the subprogram of %s, but it is in %s, whose subprogram is %s",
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

// debugWalk is the state of the one walk over a module's debug nodes.
type debugWalk struct {
	seen          map[*model.MDNode]bool
	seenConstants map[model.Constant]bool
	listed        map[*model.MDNode]bool // the units in !llvm.dbg.cu
	owners        map[*model.MDNode]*model.Func
}

func (c *moduleChecker) startWalk(m *model.Module) {
	c.debugWalk = debugWalk{map[*model.MDNode]bool{}, map[model.Constant]bool{}, map[*model.MDNode]bool{}, map[*model.MDNode]*model.Func{}}
	units := m.Named("llvm.dbg.cu").Nodes()
	for _, unit := range units {
		c.listed[unit] = true
	}
	for _, unit := range units {
		if !is(unit, "DICompileUnit") {
			c.errorf(DbgSubprogram, unit, "!llvm.dbg.cu lists %s, which is not a compile unit", unit)
		}
		c.walk(unit)
	}
}

// subprogram checks a function's own debug info, and all that its records lead to.
func (c *moduleChecker) subprogram(fn *model.Func) {
	sp := fn.Subprogram()
	switch {
	case sp == nil:
		return
	case sp.Kind() != model.DISubprogram && fn.Entry() != nil:
		c.errorf(DbgSubprogram, fn, "the !dbg of %s must be a DISubprogram", fn)
	case fn.Entry() == nil && sp.Distinct():
		c.errorf(DbgSubprogram, fn, "%s is only declared, so its subprogram %s cannot be distinct", fn, sp)
	case fn.Entry() == nil:
	case !sp.Distinct():
		c.errorf(DbgSubprogram, fn, "%s is defined, so its subprogram %s must be distinct", fn, sp)
	case c.owners[sp] != nil:
		c.errorf(DbgSubprogram, fn, "%s has the subprogram of %s", fn, c.owners[sp])
	default:
		c.owners[sp] = fn
	}
	c.walk(sp)
	for in := range fn.Instrs() {
		if in.Op().IsDebugRecord() {
			c.walk(nodeAt(in, 1))
		}
	}
}

// walk checks the nodes that root leads to, each once.
func (c *moduleChecker) walk(root *model.MDNode) {
	if root == nil || c.seen[root] {
		return
	}
	c.seen[root] = true
	for work := []*model.MDNode{root}; len(work) > 0; {
		node := work[len(work)-1]
		work = work[:len(work)-1]
		c.node(node)
		for _, field := range node.Fields() {
			c.field(node, field)
			if next, _ := field.Value.(*model.MDNode); next != nil && !c.seen[next] {
				c.seen[next], work = true, append(work, next)
			}
		}
	}
}

var (
	localScopes = []model.MDKind{model.DISubprogram, "DILexicalBlock", "DILexicalBlockFile"}
	typeKinds   = []model.MDKind{
		"DIBasicType", "DIDerivedType", "DICompositeType", "DISubroutineType", "DIStringType", "DISubrangeType", "DIFixedPointType",
	}
	scopes = slices.Concat(localScopes, typeKinds, []model.MDKind{"DIFile", "DICompileUnit", "DIModule", "DINamespace", "DICommonBlock"})
)

// wordPrefixes holds how the words that a field takes start.
var wordPrefixes = map[string]string{"tag": "DW_TAG_", "encoding": "DW_ATE_", "cc": "DW_CC_", "language": "DW_LANG_"}

// elementKinds holds the kinds of node in the list that a field refers to.
var elementKinds = map[string][]model.MDKind{
	"types":   typeKinds,
	"globals": {"DIGlobalVariableExpression"},
	"imports": {"DIImportedEntity"},

	"retainedNodes": {"DILocalVariable", "DILabel", "DIImportedEntity"},
}

func (c *moduleChecker) field(node *model.MDNode, field model.Field) {
	if word, ok := field.Value.(model.MDWord); ok && !strings.HasPrefix(string(word), wordPrefixes[field.Name]) {
		c.errorf(DbgMetadataForm, node, "the %s of %s %s cannot be %s", field.Name, node.Kind(), node, word)
	}
	suits := func(md model.Metadata, kinds []model.MDKind) {
		if ref, _ := md.(*model.MDNode); ref != nil && kinds != nil && !is(ref, kinds...) {
			c.errorf(DbgMetadataForm, node, "%s, a %s, does not belong in the %s of %s %s",
				ref, cmp.Or(ref.Kind(), "tuple"), field.Name, node.Kind(), node)
		}
	}
	suits(field.Value, kindsFor(node.Kind(), field.Name))
	if list, _ := field.Value.(*model.MDNode); is(list, model.Tuple) && elementKinds[field.Name] != nil {
		for _, element := range list.Fields() {
			suits(element.Value, elementKinds[field.Name])
		}
	}
}

// kindsFor returns the kinds of node that a field may refer to, or nil for any.
func kindsFor(kind model.MDKind, field string) []model.MDKind {
	switch field {
	case "file":
		if kind == "DIImportedEntity" {
			return nil
		}
		return []model.MDKind{"DIFile"}
	case "unit":
		return []model.MDKind{"DICompileUnit"}
	case "var":
		return []model.MDKind{"DIGlobalVariable"}
	case "elements", "types", "retainedNodes", "globals", "imports", "enums":
		return []model.MDKind{model.Tuple}
	case "baseType", "type":
		if kind == model.DISubprogram {
			return []model.MDKind{"DISubroutineType"}
		}
		return typeKinds
	case "scope":
		if kind == "DILocalVariable" || kind == "DILabel" || kind == "DILexicalBlock" || kind == "DILexicalBlockFile" {
			return localScopes
		}
		return scopes
	}
	return nil
}

// node checks what a debug node must have.
func (c *moduleChecker) node(node *model.MDNode) {
	switch node.Kind() {
	case "DICompileUnit":
		if !c.listed[node] {
			c.errorf(DbgSubprogram, node, "compile unit %s is not listed in !llvm.dbg.cu", node)
		}
	case model.DISubprogram:
		switch definition := strings.Contains(node.Text("spFlags"), "DISPFlagDefinition"); {
		case definition && (!node.Distinct() || node.Ref("unit") == nil):
			c.errorf(DbgSubprogram, node, "the subprogram of %s is a definition, so it must be distinct and have a unit", nameOf(node))
		case !definition && node.Ref("unit") != nil:
			c.errorf(DbgSubprogram, node, "the subprogram of %s is a declaration, so it cannot have a unit", nameOf(node))
		}
	case "DILocalVariable", "DILexicalBlock":
		if node.Ref("scope") == nil {
			c.errorf(DbgMetadataForm, node, "%s %s has no scope", node.Kind(), node)
		}
	case "DIGlobalVariable":
		if node.Ref("type") == nil && node.Text("isDefinition") == "true" {
			c.errorf(DbgMetadataForm, node, "global variable %s has no type", node.Text("name"))
		}
	}
}
