package llparse

import (
	"strconv"
	"strings"
	"sync"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llprint"
)

// sorts is the set of things that a field of a debug node may hold.
type sorts uint8

const (
	aString sorts = 1 << iota
	aBool
	aCount    // a number that is not negative
	aNegative // any other number
	aWord     // one of the names that start with the field's prefix, or several with | between
	aNode     // any metadata, or null
)

// fieldRule says what a field holds.
type fieldRule struct {
	sorts sorts
	// bits bounds a count; 0 stands for 64.
	bits int
	// words lists how its names may start.
	words string
	// names lists the fields, each bare or, where kinds differ, as "kind.field".
	names string
}

var fieldRules = [...]fieldRule{
	{sorts: aString, names: `name linkageName filename directory checksum source producer splitDebugFilename sysroot sdk
		identifier configMacros includePath apinotes setter getter targetFuncName DICompileUnit.flags DIMacro.value`},
	{sorts: aBool, names: `isOptimized isLocal isDefinition isUnsigned isImplicitCode isArtificial isDecl exportSymbols
		defaulted splitDebugInlining debugInfoForProfiling rangesBaseAddress keyInstructions
		ptrAuthIsAddressDiscriminated ptrAuthIsaPointer ptrAuthAuthenticatesNullValues`},
	{sorts: aCount, bits: 16, names: "column arg"},
	{sorts: aCount, bits: 32, names: `line scopeLine align runtimeVersion virtualIndex dwarfAddressSpace dataSize
		num_extra_inhabitants sourceLanguageVersion DILexicalBlockFile.discriminator attributes coroSuspendIdx`},
	{sorts: aCount, names: "dwoId atomGroup atomRank ptrAuthKey ptrAuthExtraDiscriminator"},
	{sorts: aCount | aNegative, names: "thisAdjustment factor numerator denominator DIEnumerator.value"},
	{sorts: aCount | aNode, names: "size offset"},
	{sorts: aCount | aNegative | aNode, names: "count lowerBound upperBound stride bias rank"},
	{sorts: aCount | aWord, bits: 16, words: "DW_TAG_", names: "tag"},
	{sorts: aCount | aWord, bits: 8, words: "DW_ATE_", names: "encoding"},
	{sorts: aCount | aWord, bits: 8, words: "DW_CC_", names: "cc"},
	{sorts: aCount | aWord, bits: 16, words: "DW_LANG_", names: "language runtimeLang"},
	{sorts: aCount | aWord, bits: 32, words: "DW_LNAME_", names: "sourceLanguageName"},
	{sorts: aCount | aWord, bits: 2, words: "DW_VIRTUALITY_", names: "virtuality"},
	{sorts: aCount | aWord, bits: 32, words: "DW_APPLE_ENUM_KIND_", names: "enumKind"},
	{sorts: aCount | aWord, bits: 8, words: "DW_MACINFO_", names: "DIMacro.type DIMacroFile.type"},
	{sorts: aCount | aWord, bits: 32, words: "DIFlag", names: "flags"},
	{sorts: aCount | aWord, bits: 32, words: "DISPFlag", names: "spFlags"},
	{sorts: aCount | aWord, bits: 2, words: "NoDebug FullDebug LineTablesOnly DebugDirectivesOnly",
		names: "emissionKind"},
	{sorts: aCount | aWord, bits: 2, words: "Default GNU None Apple", names: "nameTableKind"},
	{sorts: aCount | aWord, bits: 2, words: "Binary Decimal Rational", names: "kind"},
	{sorts: aWord, words: "CSK_", names: "checksumkind"},
}

// ruleFor returns the rule for a field. One that is not listed holds a node.
var ruleFor = sync.OnceValue(func() map[string]fieldRule {
	byName := map[string]fieldRule{}
	for _, rule := range fieldRules {
		for name := range strings.FieldsSeq(rule.names) {
			byName[name] = rule
		}
	}
	return byName
})

// requiredFields holds those that a kind of node cannot do without.
var requiredFields = map[model.MDKind][]string{
	"DIFile": {"filename", "directory"}, "DICompileUnit": {"file"}, "DISubroutineType": {"types"},
	"DIDerivedType": {"tag", "baseType"}, "DICompositeType": {"tag"}, "DIEnumerator": {"name", "value"},
	"DILocation": {"scope"}, "DILexicalBlock": {"scope"}, "DILexicalBlockFile": {"scope", "discriminator"},
	"DILocalVariable": {"scope"}, "DILabel": {"scope", "name", "file", "line"}, "DICommonBlock": {"scope"},
	"DINamespace": {"scope"}, "DIModule": {"scope", "name"}, "DIImportedEntity": {"tag", "scope"},
	"DIGlobalVariableExpression": {"var", "expr"}, "DITemplateTypeParameter": {"type"},
	"DITemplateValueParameter": {"value"}, "DIMacro": {"type", "name"}, "DIMacroFile": {"file"},
}

// checkKind refuses a kind of node that LLVM does not have.
func (p *parser) checkKind(t token) {
	switch kind := model.MDKind(t.text); kind {
	case model.DIExpression, model.DIArgList, "DIAssignID":
	default:
		if !llprint.HasField(kind, "") && p.release() <= referenceRelease {
			p.fail(t, "LLVM %d has no kind of node '%s'", referenceRelease, p.spelling(t))
		}
	}
}

// checkField holds a field that has just been read to its node's schema. earlier
// holds the fields before it, label is its name and value its first token.
func (p *parser) checkField(kind model.MDKind, earlier []model.Field, label, value token, md model.Metadata) {
	name := label.text
	legacy := kind == model.DISubprogram && strings.Contains(" isLocal isDefinition isOptimized virtuality ",
		" "+name+" ")
	if !llprint.HasField(kind, name) && !legacy {
		if p.release() <= referenceRelease {
			p.fail(label, "a %s has no field '%s' in LLVM %d", kind, name, referenceRelease)
		}
		return
	}
	if hasField(earlier, name) {
		p.fail(label, "the field '%s' is given twice", name)
	}
	rule, listed := ruleFor()[string(kind)+"."+name]
	if !listed {
		if rule, listed = ruleFor()[name]; !listed {
			rule.sorts = aNode
		}
	}
	if !rule.admits(value, md) && p.release() <= referenceRelease {
		p.fail(value, "the field '%s' of a %s cannot hold '%s'", name, kind, p.spelling(value))
	}
}

func hasField(fields []model.Field, name string) bool {
	for _, f := range fields {
		if f.Name == name {
			return true
		}
	}
	return false
}

func (r fieldRule) admits(first token, md model.Metadata) bool {
	switch md := md.(type) {
	case model.MDInt:
		return r.admitsWord(first.text)
	case model.MDWord:
		for word := range strings.SplitSeq(string(md), " | ") {
			if !r.admitsWord(word) {
				return false
			}
		}
		return !strings.Contains(string(md), "|") || strings.HasSuffix(r.words, "Flag")
	}
	if first.kind == tokString {
		return r.sorts&aString != 0
	}
	return r.sorts&aNode != 0
}

func (r fieldRule) admitsWord(word string) bool {
	switch {
	case word == "true", word == "false":
		return r.sorts&aBool != 0
	case word[0] == '-':
		return r.sorts&aNegative != 0
	case isDigit(word[0]):
		_, err := strconv.ParseUint(word, 10, r.bits)
		return r.sorts&aCount != 0 && (err == nil || r.sorts&(aNegative|aNode) == aNegative)
	}
	for start := range strings.FieldsSeq(r.words) {
		if strings.HasPrefix(word, start) {
			return true
		}
	}
	return false
}

// checkFields checks that a node, whose fields end at the last token, has all that it needs.
func (p *parser) checkFields(kind model.MDKind, fields []model.Field) {
	for _, name := range requiredFields[kind] {
		if !hasField(fields, name) {
			p.fail(p.last, "a %s needs the field '%s'", kind, name)
		}
	}
	switch {
	case kind == "DIFile" && hasField(fields, "checksum") != hasField(fields, "checksumkind"):
		p.fail(p.last, "a DIFile has both 'checksumkind' and 'checksum', or neither")
	case kind == "DICompileUnit" && hasField(fields, "language") == hasField(fields, "sourceLanguageName"):
		p.fail(p.last, "a DICompileUnit needs either 'language' or 'sourceLanguageName'")
	}
}

// checkOperation refuses an element of a DIExpression that is neither an operation nor a count.
func (p *parser) checkOperation(first token, md model.Metadata) {
	if !(fieldRule{sorts: aCount | aWord, words: "DW_OP_ DW_ATE_"}).admits(first, md) &&
		p.release() <= referenceRelease {
		p.fail(first, "a DIExpression cannot hold '%s'", p.spelling(first))
	}
}
