package llprint

import (
	"cmp"
	"sync"

	"github.com/ompscope/ompscope/model"
)

// nodeSchemas gives the order in which each kind of node prints its fields.
// Nodes are numbered in the order that LLVM stores the fields, which differs:
// those under stored come first, and the rest follow as they are printed.
var nodeSchemas = [...]struct {
	kind            model.MDKind
	printed, stored string
}{
	{"DIBasicType", "tag name size align dataSize encoding num_extra_inhabitants flags", ""},
	{"DICommonBlock", "scope declaration name file line", ""},
	{"DICompileUnit", `language sourceLanguageName sourceLanguageVersion file producer isOptimized flags
		runtimeVersion splitDebugFilename emissionKind enums retainedTypes globals imports macros dwoId
		splitDebugInlining debugInfoForProfiling nameTableKind rangesBaseAddress sysroot sdk`, ""},
	{"DICompositeType", `tag name scope file line baseType size align offset num_extra_inhabitants flags
		elements runtimeLang vtableHolder templateParams identifier discriminator dataLocation associated
		allocated rank annotations specification enumKind bitStride`, "file scope size offset"},
	{"DIDerivedType", `tag name scope file line baseType size align offset flags extraData dwarfAddressSpace
		annotations ptrAuthKey ptrAuthIsAddressDiscriminated ptrAuthExtraDiscriminator ptrAuthIsaPointer
		ptrAuthAuthenticatesNullValues`, "file scope size offset"},
	{"DIEnumerator", "name value isUnsigned", ""},
	{"DIFile", "filename directory checksumkind checksum source", ""},
	{"DIFixedPointType", "tag name size align encoding flags kind factor numerator denominator", ""},
	{"DIGenericSubrange", "count lowerBound upperBound stride", ""},
	{"DIGlobalVariable", `name linkageName scope file line type isLocal isDefinition declaration
		templateParams align annotations`, ""},
	{"DIGlobalVariableExpression", "var expr", ""},
	{"DIImportedEntity", "tag name scope entity file line elements", ""},
	{"DILabel", "scope name file line column isArtificial coroSuspendIdx", ""},
	{"DILexicalBlock", "scope file line column", "file"},
	{"DILexicalBlockFile", "scope file discriminator", "file"},
	{"DILocalVariable", "name arg scope file line type flags align annotations", ""},
	{"DILocation", "line column scope inlinedAt isImplicitCode atomGroup atomRank", ""},
	{"DIMacro", "type line name value", ""},
	{"DIMacroFile", "type line file nodes", ""},
	{"DIModule", "scope name configMacros includePath apinotes file line isDecl", "file"},
	{"DINamespace", "name scope exportSymbols", ""},
	{"DIObjCProperty", "name file line setter getter attributes type", ""},
	{"DIStringType", `tag name stringLength stringLengthExpression stringLocationExpression size align
		encoding`, "size"},
	{"DISubprogram", `name linkageName scope file line type scopeLine containingType virtualIndex
		thisAdjustment flags spFlags unit templateParams declaration retainedNodes thrownTypes annotations
		targetFuncName keyInstructions`, "file scope type unit declaration retainedNodes"},
	{"DISubrange", "count lowerBound upperBound stride", ""},
	{"DISubrangeType", "name file line scope size align flags baseType lowerBound upperBound stride bias", ""},
	{"DISubroutineType", "flags cc types", ""},
	{"DITemplateTypeParameter", "name type defaulted", ""},
	{"DITemplateValueParameter", "tag name type defaulted value", ""},
}

type schema struct{ printed, stored ranks }

var schemas = sync.OnceValue(func() map[model.MDKind]schema {
	byKind := map[model.MDKind]schema{}
	for _, s := range nodeSchemas {
		byKind[s.kind] = schema{ranksOf(s.printed), ranksOf(s.stored)}
	}
	return byKind
})

// HasField reports whether LLVM 22 prints a field of that name in a kind of
// node. With "" it reports whether the kind has any fields with names.
func HasField(kind model.MDKind, name string) bool {
	fields := schemas()[kind].printed
	_, has := fields[name]
	return has || name == "" && len(fields) > 0
}

// holdsAnyMetadata reports whether a string in that field is printed as !"text".
func holdsAnyMetadata(kind model.MDKind, field string) bool {
	return field == "extraData" || field == "value" && kind == "DITemplateValueParameter"
}

func sortedFields(fields []model.Field, order ranks) []model.Field {
	if len(order) == 0 {
		return fields
	}
	return sorted(fields, func(a, b model.Field) int { return cmp.Compare(order.of(a.Name), order.of(b.Name)) })
}

// isPlain reports whether a node's fields are in both orders as they stand.
// It spares the common nodes a sort.
func isPlain(n *model.MDNode) bool {
	switch f := n.Fields(); n.Kind() {
	case model.Tuple, model.DIExpression:
		return true
	case model.DILocation:
		return len(f) == 3 && f[0].Name == "line" && f[1].Name == "column"
	}
	return false
}

func printedOrder(n *model.MDNode) []model.Field {
	if isPlain(n) {
		return n.Fields()
	}
	return sortedFields(n.Fields(), schemas()[n.Kind()].printed)
}

func operandOrder(n *model.MDNode) []model.Field {
	if isPlain(n) {
		return n.Fields()
	}
	return sortedFields(printedOrder(n), schemas()[n.Kind()].stored)
}
