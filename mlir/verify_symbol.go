package mlir

import (
	"slices"
	"strings"
)

// function is what the verifier gathers within an llvm.func.
type function struct {
	op        *Op
	exception *Type // that its landing pads give and its resumes take
}

type blockTag struct {
	function string
	id       int64
}

var symbolChecks = []checkRow{
	{"llvm.func", (*verifier).funcOp},
	{"llvm.mlir.global", (*verifier).global},
	{"llvm.mlir.global llvm.mlir.alias", (*verifier).initializer},
	{"llvm.func llvm.mlir.global", (*verifier).comdatUse},
	{"llvm.mlir.alias llvm.mlir.ifunc", (*verifier).indirectLinkage},
	{"llvm.mlir.ifunc", (*verifier).ifunc},
	{"llvm.mlir.global_ctors llvm.mlir.global_dtors", (*verifier).structors},
	{"llvm.comdat", (*verifier).comdat},
	{"llvm.comdat_selector", inside("llvm.comdat")},
	{"llvm.module_flags", (*verifier).moduleFlags},
	{"llvm.mlir.addressof", (*verifier).addressOf},
	{"llvm.dso_local_equivalent", (*verifier).dsoLocalEquivalent},
	{"llvm.blockaddress", (*verifier).blockAddress},
	{"llvm.blocktag", inside("llvm.func")},
	{"llvm.call llvm.invoke", (*verifier).call},
	{"llvm.call llvm.invoke llvm.call_intrinsic llvm.intr.assume", (*verifier).bundles},
	{"llvm.return", (*verifier).returnOp},
	{"llvm.landingpad llvm.resume", (*verifier).exception},
}

// inside returns the rule that an op's parent has one of these names.
func inside(parents ...string) check {
	return func(v *verifier, op *Op) {
		if !slices.Contains(parents, op.Parent().Name) {
			v.errorf(op, "must stand directly in %s", strings.Join(parents, " or "))
		}
	}
}

// declare makes a module's symbol table, and holds its ops to their rows.
func (v *verifier) declare(module *Op) *symbols {
	table := &symbols{byName: v.module.symbols, comdats: map[*Op]map[string]*Op{}, unsound: map[*Op]bool{},
		tags: map[blockTag]bool{}}
	if module != v.module.Op {
		table.byName = symbolsOf(module)
	}
	v.unique(module, table.byName)
	for op := range module.children() {
		if !v.matchesRow(op) {
			table.unsound[op] = true
		}
		if op.Name == "llvm.comdat" {
			table.comdats[op] = symbolsOf(op)
			v.unique(op, table.comdats[op])
		}
	}
	for _, op := range v.module.blockTags {
		if f := op.Parent(); f.Parent() == module {
			tag := blockTag{f.Attr("sym_name").Str(), op.Attr("tag").Get("id").Int()}
			if table.tags[tag] {
				v.errorf(op, "repeats the tag %d in its function", tag.id)
			}
			table.tags[tag] = true
		}
	}
	return table
}

func (v *verifier) unique(table *Op, byName map[string]*Op) {
	for op := range table.children() {
		if name := op.Attr("sym_name"); name.Kind() == AttrString && byName[name.str] != op {
			v.errorf(op, "defines %s again, after line %d", symbolText(name.str), v.line(byName[name.str].Pos))
		}
	}
}

func symbolText(name string) string { return quote("@" + name) }

// symbol resolves a reference to an op of one of the kinds. If it returns nil, something has been reported.
func (v *verifier) symbol(user *Op, ref *Attr, kinds ...string) *Op {
	switch op := v.table.byName[ref.Str()]; {
	case op == nil:
		v.errorf(user, "names %s, which is not defined", symbolText(ref.Str()))
	case !slices.Contains(kinds, op.Name):
		v.errorf(user, "needs %s to be an %s, but it is %s", symbolText(ref.Str()), strings.Join(kinds, " or "),
			op.subject())
	case v.sound(op):
		return op
	}
	return nil
}

func (v *verifier) moduleAttrs(module *Op) {
	if blocks := module.Regions[0].Blocks; len(blocks) == 0 || len(blocks[0].Args) > 0 {
		v.errorf(module, "needs one block, without arguments")
	}
	for _, name := range [...]string{"llvm.data_layout", "llvm.target_triple", "llvm.ident", "llvm.commandline",
		"omp.host_ir_filepath"} {
		if a := module.Attr(name); a != nil && a.kind != AttrString {
			v.errorf(module, "needs its attribute '%s' to be a string", name)
		}
	}
}

// keyword holds an enum to some of its words.
func (v *verifier) keyword(op *Op, attr, allowed string) {
	word := op.Attr(attr).Str()
	for w := range strings.FieldsSeq(allowed) {
		if w == word {
			return
		}
	}
	v.errorf(op, "cannot have the %s %s here; it takes %s", strings.ReplaceAll(attr, "_", " "), quote(word),
		strings.ReplaceAll(allowed, " ", ", "))
}

// signatureOf returns the type of an llvm.func or an llvm.mlir.ifunc.
func signatureOf(f *Op) *Type {
	if f.Name == "llvm.mlir.ifunc" {
		return f.Attr("i_func_type").Type()
	}
	return f.Attr("function_type").Type()
}

func (v *verifier) funcOp(op *Op) {
	t, body := signatureOf(op), op.Region("body")
	if !isLLVM(t) {
		v.errorf(op, "has the type %s, which LLVM IR lacks", brief(t))
	}
	switch {
	case body == nil:
		v.keyword(op, "linkage", "external extern_weak")
	case op.Attr("linkage").Str() == "common":
		v.errorf(op, "cannot have the linkage 'common'")
	case !slices.Equal(typesOf(body.Entry().Args), t.Fields):
		v.errorf(op, "needs its entry block to take the parameters of %s", brief(t))
	}
	if op.Has("sym_visibility") {
		v.keyword(op, "sym_visibility", "public private nested")
	}
	if op.Has("no_inline") && op.Has("always_inline") {
		v.errorf(op, "cannot be both no_inline and always_inline")
	}
	if op.Has("optimize_none") && !op.Has("no_inline") {
		v.errorf(op, "needs no_inline along with optimize_none")
	}
	if personality := op.Attr("personality"); personality != nil {
		v.symbol(op, personality, "llvm.func")
	}
	v.parameters(op, "arg_attrs", t.Fields)
	if t.Elem.Kind == TypeVoid {
		v.parameters(op, "res_attrs", nil)
	} else {
		v.parameters(op, "res_attrs", []*Type{t.Elem})
	}
}

// parameterAttrs says what value each attribute of a parameter has, and on which kind of type it may stand.
var parameterAttrs = [...]struct {
	names    string
	value    AttrKind
	on       TypeKind // TypeOpaque for any
	onResult bool
}{
	{" noalias nonnull ", AttrUnit, TypePtr, true},
	{" readonly readnone writeonly nest nocapture nofree ", AttrUnit, TypePtr, false},
	{" sret byval byref inalloca preallocated elementtype ", AttrType, TypePtr, false},
	{" signext zeroext ", AttrUnit, TypeInt, true},
	{" align dereferenceable dereferenceable_or_null ", AttrInt, TypePtr, true},
	{" alignstack ", AttrInt, TypeOpaque, false},
	{" noundef inreg ", AttrUnit, TypeOpaque, true},
	{" returned ", AttrUnit, TypeOpaque, false},
}

// parameters checks the dictionaries of a function's parameters, or of its result.
func (v *verifier) parameters(op *Op, attr string, types []*Type) {
	dicts := op.Attr(attr)
	if dicts != nil && len(dicts.list) != len(types) {
		v.errorf(op, "needs %d dictionaries in '%s', not %d", len(types), attr, len(dicts.list))
		return
	}
	for i, dict := range dicts.List() {
		for _, f := range dict.fields {
			if !strings.Contains(f.Name, ".") {
				v.errorf(op, "has the attribute %s on a parameter, where a name needs a dialect, as in llvm.noalias",
					quote(f.Name))
			}
			name, ours := strings.CutPrefix(f.Name, "llvm.")
			word := " " + name + " "
			for _, row := range parameterAttrs {
				switch {
				case !ours || !strings.Contains(row.names, word):
				case f.Attr.kind != row.value || row.value == AttrType && !isLLVM(f.Attr.typ):
					v.errorf(op, "gives %s the wrong kind of value", quote(f.Name))
				case row.on != TypeOpaque && types[i].Kind != row.on:
					v.errorf(op, "cannot have %s on a value of type %s", quote(f.Name), brief(types[i]))
				case attr == "res_attrs" && !row.onResult:
					v.errorf(op, "cannot have %s on its result", quote(f.Name))
				}
			}
		}
	}
}

func (v *verifier) global(op *Op) {
	t, value := op.Attr("global_type").Type(), op.Attr("value")
	switch linkage := op.Attr("linkage").Str(); {
	case !isValue(t) || t.unsized && !isAggregate(t):
		v.errorf(op, "cannot have the type %s", brief(t))
	case value != nil && op.Region("initializer") != nil:
		v.errorf(op, "has both a value and an initializer region")
	case linkage == "appending" && t.Kind != TypeArray:
		v.errorf(op, "needs an array type for the linkage 'appending'")
	case linkage == "common" && value != nil && (value.kind == AttrString || !isZero(value)):
		v.errorf(op, "must be zero to have the linkage 'common'")
	case value != nil:
		v.fits(op, value, t)
	}
	if a := op.Attr("alignment"); a != nil && a.num == 0 {
		v.errorf(op, "needs an alignment that is a power of 2, not 0")
	}
	if space := op.Attr("addr_space").Int(); space < 0 || space > maxAddrSpace {
		v.errorf(op, "needs an address space from 0 to %d", maxAddrSpace)
	}
}

// initializer checks the region that computes a global's value or an alias's target.
func (v *verifier) initializer(op *Op) {
	region, want := op.Region("initializer"), op.Attr("global_type").Type()
	if t := op.Attr("alias_type").Type(); op.Name == "llvm.mlir.alias" &&
		(region == nil || !isLLVM(t) || t.unsized && t.Kind != TypeFunc && !isAggregate(t)) {
		v.errorf(op, "needs an LLVM type and an initializer region")
		return
	}
	if region == nil || len(region.Entry().Ops) == 0 {
		return
	}
	if len(region.Entry().Args) > 0 {
		v.errorf(op, "cannot have arguments in its initializer")
	}
	for inner := range op.children() {
		switch {
		case !v.sound(inner):
		case inner.Name != "llvm.return":
			if !isConstantOp(inner) {
				v.errorf(inner, "cannot be part of an initializer, which must be a constant")
			}
		case len(inner.Operands) == 0:
			v.errorf(inner, "must return the value of its initializer")
		case op.Name == "llvm.mlir.global":
			v.passes(inner, inner.Operands, "the global", []*Type{want})
		case !isPtr(inner.Operands[0].Type):
			v.errorf(inner, "must return a pointer for an alias")
		}
	}
}

// isConstantOp reports whether an op makes a constant of constant operands.
func isConstantOp(op *Op) bool {
	switch op.Name {
	case "llvm.alloca", "llvm.load", "llvm.atomicrmw", "llvm.cmpxchg", "llvm.va_arg", "llvm.call", "llvm.invoke",
		"llvm.call_intrinsic",
		"llvm.inline_asm", "llvm.landingpad", "llvm.freeze":
		return false
	}
	return len(op.Results) == 1 && !op.isOpenMP() && !strings.HasPrefix(op.Name, "llvm.intr.")
}

func (v *verifier) indirectLinkage(op *Op) {
	allowed := "external private internal linkonce linkonce_odr weak weak_odr"
	if op.Name == "llvm.mlir.alias" {
		allowed += " available_externally"
	}
	v.keyword(op, "linkage", allowed)
}

func (v *verifier) ifunc(op *Op) {
	if t := signatureOf(op); !isLLVM(t) || !isPtr(op.Attr("resolver_type").Type()) {
		v.errorf(op, "needs an LLVM type, and a pointer type for its resolver")
	}
	if f := v.symbol(op, op.Attr("resolver"), "llvm.func", "llvm.mlir.alias"); f != nil && f.Name == "llvm.func" &&
		(f.Region("body") == nil || !isPtr(signatureOf(f).Elem)) {
		v.errorf(op, "needs a resolver that is defined here and returns a pointer")
	}
}

func (v *verifier) structors(op *Op) {
	functions, data := op.Attr(strings.TrimPrefix(op.Name, "llvm.mlir.global_")).List(), op.Attr("data").List()
	if len(functions) != len(data) || len(functions) != len(op.Attr("priorities").List()) {
		v.errorf(op, "needs a priority and a data element for each function")
	}
	for _, f := range functions {
		if def := v.symbol(op, f, "llvm.func"); def != nil && def.Region("body") == nil {
			v.errorf(op, "needs a definition of %s", symbolText(f.str))
		}
	}
	for _, d := range data {
		if d.kind == AttrSymbol {
			v.symbol(op, d, globalKinds...)
		} else if d.name != "llvm.zero" {
			v.errorf(op, "needs each data element to be a symbol or #llvm.zero")
		}
	}
}

func (v *verifier) comdat(op *Op) {
	if op.Region("body") == nil {
		v.errorf(op, "needs a block")
	}
	for inner := range op.children() {
		if inner.Name != "llvm.comdat_selector" {
			v.errorf(inner, "cannot stand in llvm.comdat, which holds only llvm.comdat_selector")
		}
	}
}

func (v *verifier) comdatUse(op *Op) {
	if ref := op.Attr("comdat"); ref != nil &&
		(len(ref.list) != 1 || v.table.comdats[v.table.byName[ref.str]][ref.list[0].str] == nil) {
		v.errorf(op, "names a comdat selector that is not defined")
	}
}

func (v *verifier) moduleFlags(op *Op) {
	for _, flag := range op.Attr("flags").List() {
		key, value := flag.At(1).Str(), flag.At(2)
		switch key {
		case "CG Profile":
			if value.kind != AttrList || slices.ContainsFunc(value.list, func(e *Attr) bool {
				return e.name != "llvm.cgprofile_entry"
			}) {
				v.errorf(op, "needs a list of #llvm.cgprofile_entry for %s", quote(key))
			}
		case "ProfileSummary":
			if value.name != "llvm.profile_summary" {
				v.errorf(op, "needs a #llvm.profile_summary for %s", quote(key))
			}
		default:
			if value.kind != AttrInt && value.kind != AttrString {
				v.errorf(op, "needs an integer or a string for %s", quote(key))
			}
		}
	}
}

var globalKinds = []string{"llvm.mlir.global", "llvm.func", "llvm.mlir.alias", "llvm.mlir.ifunc"}

func (v *verifier) addressOf(op *Op) {
	global := v.symbol(op, op.Attr("global_name"), globalKinds...)
	if t := op.Results[0].Type; global != nil && global.Name == "llvm.mlir.global" &&
		int64(t.AddrSpace) != global.Attr("addr_space").Int() {
		v.errorf(op, "gives %s, but %s is in address space %d", brief(t), symbolText(op.Attr("global_name").Str()),
			global.Attr("addr_space").Int())
	}
}

func (v *verifier) dsoLocalEquivalent(op *Op) {
	if f := v.symbol(op, op.Attr("function_name"), "llvm.func", "llvm.mlir.alias"); f != nil &&
		f.Attr("linkage").Str() == "extern_weak" {
		v.errorf(op, "cannot name a function with the linkage 'extern_weak'")
	}
}

func (v *verifier) blockAddress(op *Op) {
	address := op.Attr("block_addr")
	tag := blockTag{address.Get("function").Str(), address.Get("tag").Get("id").Int()}
	if v.symbol(op, address.Get("function"), "llvm.func") != nil && !v.table.tags[tag] {
		v.errorf(op, "names the tag %d, which no llvm.blocktag in %s has", tag.id, symbolText(tag.function))
	}
}

func (v *verifier) call(op *Op) {
	args, callee, spelled := op.Group("callee_operands"), op.Attr("callee"), op.Attr("var_callee_type").Type()
	if callee == nil {
		if len(args) == 0 || !isPtr(args[0].Type) {
			v.errorf(op, "needs a callee: a symbol, or a pointer as its first operand")
			return
		}
		args = args[1:]
	}
	if spelled != nil && (!spelled.Variadic || !isLLVM(spelled)) {
		v.errorf(op, "needs a variadic function type in vararg(...), not %s", brief(spelled))
		return
	}
	if spelled != nil {
		v.matchesCallee(op, args, "its vararg type", spelled)
	}
	if callee == nil {
		return
	}
	f := v.symbol(op, callee, "llvm.func", "llvm.mlir.ifunc")
	if f == nil {
		return
	}
	t := signatureOf(f)
	switch {
	case t.Kind != TypeFunc:
		v.errorf(op, "calls %s, which has no function type", symbolText(callee.str))
	case t.Variadic && spelled == nil && op.Name == "llvm.call":
		v.errorf(op, "calls the variadic %s, and so needs vararg(%s)", symbolText(callee.str),
			strings.Trim(brief(t), "'"))
	case t != spelled:
		v.matchesCallee(op, args, "", t)
	}
	if op.Loc.Kind == LocUnknown && f.Region("body") != nil && v.function != nil && hasSubprogram(f) &&
		hasSubprogram(v.function.op) {
		v.errorf(op, "needs a location, as both its function and %s have debug info", symbolText(callee.str))
	}
}

func hasSubprogram(f *Op) bool {
	return f.Loc.Kind == LocFused && f.Loc.Meta.Name() == "llvm.di_subprogram"
}

// matchesCallee holds a call to a function type: that of its callee, unless what names another.
func (v *verifier) matchesCallee(op *Op, args []*Value, what string, t *Type) {
	if t.Variadic {
		args = args[:min(len(args), len(t.Fields))]
	}
	argsFit := slices.EqualFunc(args, t.Fields, func(x *Value, param *Type) bool { return x.Type == param })
	resultFits := len(op.Results) == 0 && t.Elem.Kind == TypeVoid || len(op.Results) == 1 &&
		op.Results[0].Type == t.Elem
	if argsFit && resultFits {
		return
	}
	if what == "" {
		what = symbolText(op.Attr("callee").Str())
	}
	v.passes(op, args, what, t.Fields)
	if !resultFits {
		v.errorf(op, "does not give what %s returns, which is %s", what, brief(t.Elem))
	}
}

func (v *verifier) bundles(op *Op) {
	sizes := counts(op.Attr("op_bundle_sizes"))
	if len(sizes) != len(op.Attr("op_bundle_tags").List()) || !divides(sizes, len(op.Group("op_bundle_operands"))) {
		v.errorf(op, "needs a tag and a size for each operand bundle, and sizes that add up to the bundles' operands")
	}
}

func (v *verifier) returnOp(op *Op) {
	switch parent := op.Parent(); {
	case parent.isOpenMP():
		v.errorf(op, "cannot leave the region of %s, which ends with %s", parent.Name, usualTerminator(parent))
	case parent.Name != "llvm.func" || !v.sound(parent):
	case signatureOf(parent).Elem.Kind == TypeVoid:
		if len(op.Operands) > 0 {
			v.errorf(op, "returns a value, but its function returns none")
		}
	case len(op.Operands) == 0 || op.Operands[0].Type != signatureOf(parent).Elem:
		v.errorf(op, "must return a value of type %s, as its function does", brief(signatureOf(parent).Elem))
	}
}

// exception checks a landing pad or a resume.
func (v *verifier) exception(op *Op) {
	f, value := v.function, op.Operand("value")
	if f == nil {
		v.errorf(op, "must be in an llvm.func")
		return
	}
	if value == nil {
		value = op.Results[0]
		v.landingPad(op)
	}
	if f.exception == nil {
		f.exception = value.Type
	} else if f.exception != value.Type {
		v.errorf(op, "has an exception of type %s, but others in its function have %s", brief(value.Type),
			brief(f.exception))
	}
}

func (v *verifier) landingPad(op *Op) {
	if !v.function.op.Has("personality") {
		v.errorf(op, "needs its function to have a personality")
	}
	if len(op.Operands) == 0 && !op.Has("cleanup") {
		v.errorf(op, "needs a clause or 'cleanup'")
	}
	for _, x := range op.Operands {
		def := x.Def
		if def != nil && def.Name == "llvm.bitcast" && v.sound(def) {
			def = def.Operands[0].Def
		}
		if def == nil || !isConstantOp(def) || x.Type.Kind != TypeArray && def.Name != "llvm.mlir.addressof" &&
			def.Name != "llvm.mlir.zero" {
			v.errorf(op, "needs a constant for each clause, which %s is not", v.name(x))
		}
	}
}
