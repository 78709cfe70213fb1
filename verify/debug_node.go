package verify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/ompscope/ompscope/model"
)

// debugWalk is the state of the one walk over a module's debug nodes.
type debugWalk struct {
	seen          map[*model.MDNode]bool
	seenConstants map[model.Constant]bool
	listed        map[*model.MDNode]bool // the units in !llvm.dbg.cu
	owners        map[*model.MDNode]*model.Func
}

func (c *moduleChecker) startWalk(m *model.Module) {
	c.debugWalk = debugWalk{map[*model.MDNode]bool{}, map[model.Constant]bool{}, map[*model.MDNode]bool{},
		map[*model.MDNode]*model.Func{}}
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
	for list := range m.NamedMetadata() {
		for _, node := range list.Nodes() {
			c.walk(node)
		}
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
	lastScope := sp
	for in := range fn.Instrs() {
		if in.Op().IsDebugRecord() {
			c.walk(nodeAt(in, 1))
			c.walk(nodeAt(in, 2))
		}
		// A location is checked with its instruction, and most share their scope with the last.
		if scope := in.Loc().Ref("scope"); scope != lastScope {
			lastScope = scope
			c.walk(scope)
		}
		if loc := in.Loc(); loc.Get("inlinedAt") != nil || in.Op().IsDebugRecord() && is(loc, model.DILocation) {
			c.walk(loc)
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
		"DIBasicType", "DIDerivedType", "DICompositeType", "DISubroutineType", "DIStringType", "DISubrangeType",
		"DIFixedPointType",
	}
	scopes = slices.Concat(localScopes, typeKinds, []model.MDKind{"DIFile", "DICompileUnit", "DIModule", "DINamespace",
		"DICommonBlock"})
)

// wordPrefixes holds how the words that a field takes start.
var wordPrefixes = map[string]string{"tag": "DW_TAG_", "encoding": "DW_ATE_", "cc": "DW_CC_", "language": "DW_LANG_"}

var (
	templateKinds = []model.MDKind{"DITemplateTypeParameter", "DITemplateValueParameter"}
	boundKinds    = []model.MDKind{"DILocalVariable", "DIGlobalVariable", model.DIExpression}
	entityKinds   = slices.Concat(scopes, templateKinds, boundKinds[:2],
		[]model.MDKind{"DIImportedEntity", "DIEnumerator", "DISubrange", "DIGenericSubrange", "DILabel",
			"DIObjCProperty"})
)

// elementKinds holds the kinds of node in the list that a field refers to.
var elementKinds = map[string][]model.MDKind{
	"types":   typeKinds,
	"globals": {"DIGlobalVariableExpression"},
	"imports": {"DIImportedEntity"},
	"enums":   {"DICompositeType"},

	"retainedNodes":  {"DILocalVariable", "DILabel", "DIImportedEntity"},
	"retainedTypes":  append(slices.Clip(typeKinds), model.DISubprogram),
	"templateParams": templateKinds,
}

func (c *moduleChecker) field(node *model.MDNode, field model.Field) {
	if word, ok := field.Value.(model.MDWord); ok && !strings.HasPrefix(string(word), wordPrefixes[field.Name]) {
		c.errorf(DbgMetadataForm, node, "the %s of %s %s cannot be %s", field.Name, node.Kind(), node, word)
	}
	suits := func(md model.Metadata, kinds []model.MDKind) {
		ref, isNode := md.(*model.MDNode)
		switch {
		case kinds == nil, md == nil, isNode && (ref == nil || is(ref, kinds...)):
		case isNode:
			c.errorf(DbgMetadataForm, node, "%s, a %s, does not belong in the %s of %s %s",
				ref, cmp.Or(ref.Kind(), "tuple"), field.Name, node.Kind(), node)
		case !slices.Equal(kinds, boundKinds):
			c.errorf(DbgMetadataForm, node, "the %s of %s %s holds what is not a node", field.Name, node.Kind(), node)
		}
	}
	suits(field.Value, kindsFor(node.Kind(), field.Name))
	// Later releases keep local types and globals with their subprogram.
	if list, _ := field.Value.(*model.MDNode); is(list, model.Tuple) && elementKinds[field.Name] != nil && !c.later {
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
	case "expr":
		return []model.MDKind{model.DIExpression}
	case "inlinedAt":
		return []model.MDKind{model.DILocation}
	case "entity":
		return entityKinds
	case "count", "lowerBound", "upperBound", "stride":
		if kind != "DISubrangeType" {
			return boundKinds
		}
	case "elements", "types", "retainedNodes", "retainedTypes", "globals", "imports", "enums", "templateParams":
		return []model.MDKind{model.Tuple}
	case "declaration":
		return declarationKinds[kind]
	case "baseType", "type", "containingType", "vtableHolder":
		switch {
		case kind == model.DISubprogram && field == "type":
			return []model.MDKind{"DISubroutineType"}
		case kind != "DIMacro" && kind != "DIMacroFile":
			return typeKinds
		}
	case "scope":
		switch kind {
		case "DILocalVariable", "DILabel", "DILexicalBlock", "DILexicalBlockFile", model.DILocation:
			return localScopes
		case "DIModule", "DIGlobalVariable":
			return nil
		}
		return scopes
	}
	return nil
}

var declarationKinds = map[model.MDKind][]model.MDKind{
	model.DISubprogram: {model.DISubprogram}, "DIGlobalVariable": {"DIDerivedType"},
	"DICommonBlock": {"DIGlobalVariable"},
}

// tags holds those that each kind of node may have, without DW_TAG_.
var tags = map[model.MDKind]string{
	"DIBasicType":  "base_type unspecified_type string_type",
	"DIStringType": "string_type",
	"DIDerivedType": "typedef pointer_type ptr_to_member_type reference_type rvalue_reference_type const_type " +
		"immutable_type volatile_type restrict_type atomic_type LLVM_ptrauth_type member variable inheritance friend " +
		"set_type template_alias",
	"DICompositeType": "array_type structure_type union_type enumeration_type class_type variant_part " +
		"variant namelist",
	"DIImportedEntity": "imported_module imported_declaration",

	"DITemplateValueParameter": "template_value_parameter GNU_template_template_param GNU_template_parameter_pack",
}

// nodeFault returns what is wrong with a debug node's fields taken together, or "".
func nodeFault(node *model.MDNode) string {
	kind := node.Kind()
	tag, tagged := strings.CutPrefix(node.Text("tag"), "DW_TAG_")
	has := func(name string) bool { return node.Get(name) != nil }
	switch {
	case tagged && tags[kind] != "" && !slices.Contains(strings.Fields(tags[kind]), tag):
		return "cannot have the tag DW_TAG_" + tag
	case !tagged && (kind == "DIDerivedType" || kind == "DICompositeType" || kind == "DIImportedEntity") &&
		node.Int("tag") == 0:
		return "has no tag"
	}
	switch kind {
	case "DICompileUnit":
		if !node.Distinct() || node.Ref("file").Text("filename") == "" {
			return "must be distinct, and have a file with a name"
		}
	case model.DISubprogram:
		if !has("file") && node.Int("line") != 0 {
			return "has a line but no file"
		}
		for i := range node.Ref("retainedNodes").Fields() {
			if kept := child(node.Ref("retainedNodes"), i); is(kept, "DILocalVariable", "DILabel") &&
				kept.Subprogram() != node {
				return "retains a variable or a label of another subprogram"
			}
		}
		if isDefinition(node.Ref("declaration")) {
			return "has a definition as its declaration"
		}
	case "DILexicalBlock", model.DILocation:
		if scope := node.Ref("scope"); is(scope, model.DISubprogram) && !isDefinition(scope) {
			return "is in a subprogram that is only declared"
		}
	case "DILocalVariable":
		if is(node.Ref("type"), "DISubroutineType") {
			return "has the type of a subroutine"
		}
	case "DICompositeType":
		if tag == "array_type" && !has("baseType") {
			return "is an array with no base type"
		}
		if tag != "array_type" && slices.ContainsFunc([]string{"dataLocation", "associated", "allocated", "rank"},
			has) {
			return "has a field that only an array may have"
		}
	case "DISubrange", "DIGenericSubrange":
		if has("count") && has("upperBound") || node.Int("count") < -1 {
			return "must have either an upper bound or a count of at least -1"
		}
	case "DIFile":
		digits := map[string]int{"CSK_MD5": 32, "CSK_SHA1": 40, "CSK_SHA256": 64}[node.Text("checksumkind")]
		if sum := node.Text("checksum"); len(sum) != digits || strings.Trim(sum, "0123456789abcdefABCDEF") != "" {
			return "has a checksum that is not of its kind"
		}
	case "DIModule":
		if node.Text("name") == "" {
			return "has no name"
		}
	case "DIGlobalVariableExpression":
		if !has("var") {
			return "has no variable"
		}
	case model.DIExpression:
		return expressionFault(node.Fields())
	}
	return ""
}

func isDefinition(subprogram *model.MDNode) bool {
	const definitionFlag = 1 << 3
	return strings.Contains(subprogram.Text("spFlags"), "DISPFlagDefinition") ||
		subprogram.Int("spFlags")&definitionFlag != 0 || subprogram.Text("isDefinition") == "true"
}

// operandCounts holds how many elements follow each operation that takes any.
var operandCounts = map[model.MDWord]int{
	"DW_OP_plus_uconst": 1, "DW_OP_constu": 1, "DW_OP_consts": 1, "DW_OP_deref_size": 1, "DW_OP_LLVM_arg": 1,
	"DW_OP_LLVM_tag_offset": 1, "DW_OP_LLVM_entry_value": 1, "DW_OP_regx": 1, "DW_OP_bregx": 2,
	"DW_OP_LLVM_fragment": 2, "DW_OP_LLVM_convert": 2,
	"DW_OP_LLVM_extract_bits_sext": 2, "DW_OP_LLVM_extract_bits_zext": 2,
}

func expressionFault(elements []model.Field) string {
	for i := 0; i < len(elements); i++ {
		op, named := elements[i].Value.(model.MDWord)
		if !named {
			return "" // an operation that is given by its number is not judged
		}
		if !strings.HasPrefix(string(op), "DW_OP_") {
			return "has no operation " + string(op)
		}
		i += operandCounts[op]
		switch rest := elements[min(i+1, len(elements)):]; {
		case i >= len(elements):
			return "ends in the middle of " + string(op)
		case len(rest) == 0:
		case op == "DW_OP_LLVM_fragment", op == "DW_OP_stack_value" &&
			rest[0].Value != model.MDWord("DW_OP_LLVM_fragment"):
			return "goes on after " + string(op)
		}
	}
	return ""
}

// node checks what a debug node must have.
func (c *moduleChecker) node(node *model.MDNode) {
	if fault := nodeFault(node); fault != "" {
		c.errorf(DbgMetadataForm, node, "%s %s %s", node.Kind(), node, fault)
	}
	switch node.Kind() {
	case "DICompileUnit":
		if !c.listed[node] {
			c.errorf(DbgSubprogram, node, "compile unit %s is not listed in !llvm.dbg.cu", node)
		}
	case model.DISubprogram:
		switch definition := isDefinition(node); {
		case definition && (!node.Distinct() || node.Ref("unit") == nil):
			c.errorf(DbgSubprogram, node,
				"the subprogram of %s is a definition, so it must be distinct and have a unit", nameOf(node))
		case !definition && node.Ref("unit") != nil:
			c.errorf(DbgSubprogram, node, "the subprogram of %s is a declaration, so it cannot have a unit",
				nameOf(node))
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
