package debuginfo

import "github.com/ompscope/ompscope/model"

// form says how an attribute's parameter becomes a node's field. A parameter
// that is absent, zero or empty gives no field unless its form says so.
type form uint8

const (
	text form = iota
	number
	numberOrZero // always printed
	anyNumber    // printed if present, even as 0
	word
	flag
	flagOrFalse // always printed
	ref
	refOrNull // always printed
	list      // a tuple of nodes
	bound     // a number, a variable or an expression
	typeFlags
	subprogramFlags // always printed
	emissionKind    // always printed
	tagUnlessUsual  // left out if it is the schema's usualTag
	tagOrZero       // always printed
	typeList        // a tuple, even if empty
	expression      // an expression, even if empty
)

// field maps a parameter to a field.
type field struct {
	param, name string
	form        form
}

// schema describes the node that a kind of attribute becomes.
type schema struct {
	kind     model.MDKind
	distinct bool
	usualTag string
	fields   []field
}

// Fields that many kinds have.
var (
	tag         = field{"tag", "tag", tagOrZero}
	unusualTag  = field{"tag", "tag", tagUnlessUsual}
	name        = field{"name", "name", text}
	linkageName = field{"linkageName", "linkageName", text}
	scope       = field{"scope", "scope", ref}
	scopeOrNull = field{"scope", "scope", refOrNull}
	file        = field{"file", "file", ref}
	line        = field{"line", "line", number}
	typeRef     = field{"type", "type", ref}
	size        = field{"sizeInBits", "size", number}
	align       = field{"alignInBits", "align", number}
	encoding    = field{"encoding", "encoding", word}
	flags       = field{"flags", "flags", typeFlags}
	elements    = field{"elements", "elements", list}
	bounds      = []field{{"count", "count", bound}, {"lowerBound", "lowerBound", bound},
		{"upperBound", "upperBound", bound}, {"stride", "stride", bound}}
)

var schemas = map[string]*schema{
	"llvm.di_basic_type": {kind: "DIBasicType", usualTag: "DW_TAG_base_type",
		fields: []field{unusualTag, name, size, encoding}},
	"llvm.di_derived_type": {kind: "DIDerivedType", fields: []field{
		tag, name, {"baseType", "baseType", refOrNull}, size, align, {"offsetInBits", "offset", number}, flags,
		{"extraData", "extraData", ref}, {"dwarfAddressSpace", "dwarfAddressSpace", anyNumber},
	}},
	"llvm.di_composite_type": {kind: "DICompositeType", fields: []field{
		tag, name, scope, file, line, {"baseType", "baseType", ref}, size, align, flags, elements,
		{"dataLocation", "dataLocation", ref}, {"associated", "associated", ref}, {"allocated", "allocated", ref},
		{"rank", "rank", ref},
	}},
	"llvm.di_string_type": {kind: "DIStringType", usualTag: "DW_TAG_string_type", fields: []field{
		unusualTag, name, {"stringLength", "stringLength", ref}, {"stringLengthExp", "stringLengthExpression", ref},
		{"stringLocationExp", "stringLocationExpression", ref}, size, align, encoding,
	}},
	"llvm.di_subroutine_type": {kind: "DISubroutineType",
		fields: []field{{"callingConvention", "cc", word}, {"types", "types", typeList}}},
	"llvm.di_subrange":         {kind: "DISubrange", fields: bounds},
	"llvm.di_generic_subrange": {kind: "DIGenericSubrange", fields: bounds},

	"llvm.di_compile_unit": {kind: compileUnit, distinct: true, fields: []field{
		{"sourceLanguage", "language", word}, file, {"producer", "producer", text},
		{"isOptimized", "isOptimized", flagOrFalse},
		{"", "runtimeVersion", numberOrZero}, {"splitDebugFilename", "splitDebugFilename", text},
		{"emissionKind", "emissionKind", emissionKind}, {"nameTableKind", "nameTableKind", word},
	}},
	"llvm.di_subprogram": {kind: model.DISubprogram, fields: []field{
		name, linkageName, scopeOrNull, file, line, typeRef, {"scopeLine", "scopeLine", number},
		{"subprogramFlags", "spFlags", subprogramFlags}, {"compileUnit", "unit", ref},
		{"retainedNodes", "retainedNodes", list}, {"annotations", "annotations", list},
	}},
	"llvm.di_lexical_block": {kind: lexicalBlock, distinct: true,
		fields: []field{scopeOrNull, file, line, {"column", "column", number}}},
	"llvm.di_lexical_block_file": {kind: lexicalBlockFile, distinct: true, fields: []field{
		scopeOrNull, file, {"discriminator", "discriminator", numberOrZero},
	}},
	"llvm.di_module": {kind: "DIModule", fields: []field{
		scopeOrNull, name, {"configMacros", "configMacros", text}, {"includePath", "includePath", text},
		{"apinotes", "apinotes", text},
		file, line, {"isDecl", "isDecl", flag},
	}},
	"llvm.di_namespace": {kind: "DINamespace",
		fields: []field{name, scopeOrNull, {"exportSymbols", "exportSymbols", flag}}},
	"llvm.di_common_block": {kind: "DICommonBlock", fields: []field{scopeOrNull, {"decl", "declaration", refOrNull},
		name, file, line}},

	"llvm.di_local_variable": {kind: "DILocalVariable", fields: []field{name, {"arg", "arg", number}, scopeOrNull, file,
		line, typeRef, flags, align}},
	"llvm.di_global_variable": {kind: "DIGlobalVariable", distinct: true, fields: []field{
		name, linkageName, scopeOrNull, file, line, typeRef,
		{"isLocalToUnit", "isLocal", flagOrFalse}, {"isDefined", "isDefinition", flagOrFalse}, align,
	}},
	"llvm.di_global_variable_expression": {kind: "DIGlobalVariableExpression",
		fields: []field{{"var", "var", ref}, {"expr", "expr", expression}}},
	"llvm.di_label": {kind: "DILabel", fields: []field{scopeOrNull, name, file, line}},
	"llvm.di_imported_entity": {kind: "DIImportedEntity",
		fields: []field{tag, name, scopeOrNull, {"entity", "entity", ref}, file, line, elements}},
}

const (
	compileUnit      model.MDKind = "DICompileUnit"
	lexicalBlock     model.MDKind = "DILexicalBlock"
	lexicalBlockFile model.MDKind = "DILexicalBlockFile"
)
