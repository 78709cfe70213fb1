package debuginfo

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// Translator translates the debug info of one module.
type Translator struct {
	module *model.Module
	nodes  map[*mlir.Attr]*model.MDNode
	// subprograms holds each under its id: attributes that differ may share one.
	subprograms map[*mlir.Attr]*model.MDNode
	// open holds the recursive nodes whose fields are being made, by recId.
	open map[*mlir.Attr]*model.MDNode
	// globals holds the variables that each unit is to list.
	globals map[*model.MDNode][]model.Metadata
}

// NewTranslator returns a translator that makes its nodes in m.
func NewTranslator(m *model.Module) *Translator {
	return &Translator{
		module:      m,
		nodes:       map[*mlir.Attr]*model.MDNode{},
		subprograms: map[*mlir.Attr]*model.MDNode{},
		open:        map[*mlir.Attr]*model.MDNode{},
		globals:     map[*model.MDNode][]model.Metadata{},
	}
}

// Node returns the node for a #llvm.di_* attribute. It is nil for the null
// type, for nil and for any other attribute.
func (t *Translator) Node(a *mlir.Attr) *model.MDNode {
	if n, ok := t.nodes[a]; ok || a == nil {
		return n
	}
	if n := t.open[a.Get("recId")]; n != nil {
		return n
	}
	n := t.makeNode(a)
	t.nodes[a] = n
	return n
}

func (t *Translator) makeNode(a *mlir.Attr) *model.MDNode {
	switch a.Name() {
	case "llvm.di_file":
		return t.module.Node("DIFile",
			model.Field{Name: "filename", Value: model.MDString(a.At(0).Str())},
			model.Field{Name: "directory", Value: model.MDString(a.At(1).Str())})
	case "llvm.di_expression":
		return t.expression(a)
	case "llvm.di_annotation":
		return t.module.Tuple(model.MDString(a.Get("name").Str()), model.MDString(a.Get("value").Str()))
	}
	s := schemas[a.Name()]
	if s == nil {
		return nil
	}
	id := a.Get("id")
	if n := t.subprograms[id]; n != nil && s.kind == model.DISubprogram {
		return n
	}
	var n *model.MDNode
	switch distinct, recID := s.distinct || isDistinct(a), a.Get("recId"); {
	case recID != nil:
		n = t.module.FreshNode(s.kind, distinct)
		t.open[recID] = n
		n.SetFields(t.fields(s, a)...)
		delete(t.open, recID)
	case distinct:
		n = t.module.FreshNode(s.kind, true, t.fields(s, a)...)
	default:
		n = t.module.Node(s.kind, t.fields(s, a)...)
	}
	switch {
	case s.kind == compileUnit:
		t.module.AddNamed("llvm.dbg.cu", n)
	case id == nil:
	case t.subprograms[id] != nil: // one of its own fields led back to it
		return t.subprograms[id]
	default:
		t.subprograms[id] = n
	}
	return n
}

// isDistinct reports whether a subprogram or a composite type has an identity.
func isDistinct(a *mlir.Attr) bool {
	if a.Name() != "llvm.di_composite_type" {
		return a.Get("subprogramFlags").HasWord("Definition")
	}
	switch a.Get("tag").Str() {
	case "DW_TAG_class_type", "DW_TAG_enumeration_type", "DW_TAG_structure_type", "DW_TAG_union_type":
		return true
	}
	return false
}

func (t *Translator) fields(s *schema, a *mlir.Attr) []model.Field {
	fields := make([]model.Field, 0, min(len(s.fields), len(a.Fields())+2))
	for _, f := range s.fields {
		if v := t.value(s, f.form, a.Get(f.param)); v != nil || f.form == refOrNull {
			fields = append(fields, model.Field{Name: f.name, Value: v})
		}
	}
	if s.kind == model.DISubprogram && a.Get("subprogramFlags").Int()&virtuality != 0 {
		fields = append(fields, model.Field{Name: "virtualIndex", Value: model.MDInt(0)})
	}
	return fields
}

// virtuality masks the flags Virtual and PureVirtual.
const virtuality = 3

// value returns a field's value, or nil if it has none.
func (t *Translator) value(s *schema, f form, a *mlir.Attr) model.Metadata {
	switch f {
	case numberOrZero:
		return model.MDInt(a.Int())
	case flagOrFalse:
		return model.MDWord(strconv.FormatBool(a.Bool()))
	case typeList:
		return t.tuple(a)
	case expression:
		return t.expression(a)
	case subprogramFlags:
		return flagWords("DISPFlag", a)
	case emissionKind:
		return [...]model.MDWord{"NoDebug", "FullDebug", "LineTablesOnly", "DebugDirectivesOnly"}[a.Int()]
	case tagOrZero, tagUnlessUsual:
		if a == nil {
			return model.MDWord("DW_TAG_null")
		}
	}
	if a == nil {
		return nil
	}
	return t.optionalValue(s, f, a)
}

func (t *Translator) optionalValue(s *schema, f form, a *mlir.Attr) model.Metadata {
	switch f {
	case text:
		if a.Str() != "" {
			return model.MDString(a.Str())
		}
	case number, anyNumber:
		if a.Int() < 0 {
			return model.MDWord(strconv.FormatUint(uint64(a.Int()), 10))
		}
		if a.Int() > 0 || f == anyNumber {
			return model.MDInt(a.Int())
		}
	case word, tagOrZero, tagUnlessUsual:
		if a.Str() != s.usualTag {
			return model.MDWord(a.Str())
		}
	case flag:
		if a.Bool() {
			return model.MDWord("true")
		}
	case typeFlags:
		return flagWords("DIFlag", a)
	case list:
		if len(a.List()) > 0 {
			return t.tuple(a)
		}
	case bound:
		return t.bound(s, a)
	default:
		return t.operand(a)
	}
	return nil
}

// operand is Node with an untyped nil for none.
func (t *Translator) operand(a *mlir.Attr) model.Metadata {
	if n := t.Node(a); n != nil {
		return n
	}
	return nil
}

func (t *Translator) tuple(a *mlir.Attr) *model.MDNode {
	fields := make([]model.Field, len(a.List()))
	for i, elem := range a.List() {
		fields[i].Value = t.operand(elem)
	}
	return t.module.Node(model.Tuple, fields...)
}

// bound translates a bound of a subrange. A generic subrange holds a number as
// an expression, and prints a signed constant as the number.
func (t *Translator) bound(s *schema, a *mlir.Attr) model.Metadata {
	if a.Kind() == mlir.AttrInt {
		return model.MDInt(a.Int())
	}
	if ops := a.At(0).List(); s.kind == "DIGenericSubrange" && len(ops) > 0 && ops[0].Str() == "DW_OP_consts" {
		rest := ops[1:]
		if len(rest) == 0 || rest[0].Str() == "DW_OP_stack_value" &&
			(len(rest) == 1 || len(rest) == 2 && rest[1].Str() == fragment) {
			return model.MDInt(ops[0].At(0).Int())
		}
	}
	return t.operand(a)
}

func flagWords(prefix string, a *mlir.Attr) model.Metadata {
	var words []string
	for _, w := range a.List() {
		words = append(words, prefix+w.Str())
	}
	switch {
	case len(words) == 0:
		return model.MDInt(0)
	case a.HasWord("Public"): // the bits of Private and Protected
		words = slices.Replace(words, 0, 2, "DIFlagPublic")
	}
	return model.MDWord(strings.Join(words, " | "))
}

const fragment = "DW_OP_LLVM_fragment"

// expression translates a #llvm.di_expression; nil is the empty one. LLVM allows
// one fragment, so a run of them becomes the first, moved by the offsets of the rest.
func (t *Translator) expression(a *mlir.Attr) *model.MDNode {
	var elems []model.Metadata
	ops := a.At(0).List()
	for i := 0; i < len(ops); i++ {
		op, shift := ops[i], int64(0)
		for op.Str() == fragment && i+1 < len(ops) && ops[i+1].Str() == fragment {
			i++
			shift += ops[i].At(0).Int()
		}
		elems = append(elems, model.MDWord(op.Str()))
		for _, arg := range op.List() {
			if arg.Kind() == mlir.AttrWord {
				elems = append(elems, model.MDWord(arg.Str()))
			} else {
				elems = append(elems, model.MDWord(strconv.FormatUint(uint64(arg.Int()+shift), 10)))
			}
			shift = 0
		}
	}
	return t.module.Node(model.DIExpression, model.Elements(elems...)...)
}

// Subprogram returns the subprogram that a function's location names, or nil.
func (t *Translator) Subprogram(loc *mlir.Loc) *model.MDNode {
	return t.Node(findScope(loc, func(a *mlir.Attr) bool { return a.Name() == "llvm.di_subprogram" }))
}

// LocalScope returns the first subprogram or block that a location names, or nil.
func (t *Translator) LocalScope(loc *mlir.Loc) *model.MDNode {
	return t.Node(findScope(loc, isLocalScope))
}

func isLocalScope(a *mlir.Attr) bool {
	name := a.Name()
	return name == "llvm.di_subprogram" || name == "llvm.di_lexical_block" || name == "llvm.di_lexical_block_file"
}

func findScope(loc *mlir.Loc, wanted func(*mlir.Attr) bool) *mlir.Attr {
	if loc.Meta != nil && wanted(loc.Meta) {
		return loc.Meta
	}
	for _, child := range loc.Children {
		if found := findScope(child, wanted); found != nil {
			return found
		}
	}
	return nil
}

// DescribeGlobal attaches a #llvm.di_global_variable_expression to a global.
func (t *Translator) DescribeGlobal(g *model.Global, a *mlir.Attr) {
	n := t.Node(a)
	g.AddMetadata("dbg", n)
	if unit := unitOf(n.Ref("var").Ref("scope")); unit != nil {
		t.globals[unit] = append(t.globals[unit], n)
	}
}

// unitOf returns the unit that lists the global variables of a scope, or nil.
func unitOf(scope *model.MDNode) *model.MDNode {
	switch kindOf(scope) {
	case "DIModule":
		scope = scope.Ref("scope")
	case "DICommonBlock":
		scope = scope.Ref("scope").Ref("unit")
	case model.DISubprogram:
		scope = scope.Ref("unit")
	}
	if kindOf(scope) != compileUnit {
		return nil
	}
	return scope
}

func kindOf(n *model.MDNode) model.MDKind {
	if n == nil {
		return model.Tuple
	}
	return n.Kind()
}

// ListGlobals gives each compile unit the globals described so far.
func (t *Translator) ListGlobals() {
	for _, unit := range t.module.Named("llvm.dbg.cu").Nodes() {
		if list := t.globals[unit]; len(list) > 0 {
			unit.SetFields(unit.FieldsWith("globals", t.module.Tuple(list...))...)
		}
	}
}
