package mlir

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// isDefault reports whether an attribute has the value that leaving it out gives.
func (d *attrDef) isDefault(a *Attr) bool {
	if !d.hasDefault {
		return false
	}
	switch d.sort.class {
	case sortEnum:
		value, _ := d.sort.enum.value(d.fallback)
		return a.num == value
	case sortDialect, sortArray:
		return len(a.list) == 0
	default:
		return strconv.FormatInt(a.num, 10) == d.fallback
	}
}

// attr spells an attribute in full.
func (p *printer) attr(a *Attr) string {
	switch a.kind {
	case AttrInt, AttrFloat:
		if isBool(a.typ) {
			return numberText(a)
		}
		return numberText(a) + " : " + a.typ.String()
	case AttrString:
		return literal(a.str)
	case AttrType:
		return a.typ.String()
	case AttrSymbol:
		text := symbolRef(a.str)
		for _, nested := range a.list {
			text += "::" + symbolRef(nested.str)
		}
		return text
	case AttrList:
		if a.typ == nil {
			return "[" + joined(a.list, p.attr) + "]"
		}
		return "array<" + strings.TrimSuffix(a.typ.String()+": "+joined(a.list, numberText), ": ") + ">"
	case AttrDict:
		return p.dict(a.fields)
	case AttrDense:
		return "dense<" + rowsText(a.list, a.typ.Shape) + "> : " + a.typ.String()
	case AttrWord:
		return enumText(a)
	case AttrDialect:
		return p.dialectAttr(a)
	case AttrDistinct:
		return fmt.Sprintf("distinct[%d]<%s>", a.num, joined(a.list, p.attr))
	case AttrLoc:
		return "loc(" + p.loc(a.loc) + ")"
	case AttrOpaque:
		return a.str
	default:
		return "unit"
	}
}

func (p *printer) dict(fields []NamedAttr) string {
	return "{" + joined(fields, func(f NamedAttr) string {
		if f.Attr.kind == AttrUnit {
			return bareOrQuoted(f.Name)
		}
		return bareOrQuoted(f.Name) + " = " + p.attr(f.Attr)
	}) + "}"
}

// bareOrQuoted spells a name, in quotes unless it is an identifier.
func bareOrQuoted(name string) string {
	for i, c := range []byte(name) {
		letter := c|0x20 >= 'a' && c|0x20 <= 'z' || c == '_'
		if !letter && (i == 0 || !strings.ContainsRune("0123456789$.", rune(c))) {
			return literal(name)
		}
	}
	if name == "" {
		return `""`
	}
	return name
}

func symbolRef(name string) string { return "@" + bareOrQuoted(name) }

func isBool(t *Type) bool { return t.Kind == TypeInt && t.Bits == 1 && t.Name == "" }

// numberText spells a number, a truth value or a complex pair, without its type.
func numberText(a *Attr) string {
	switch {
	case a.kind == AttrList:
		return "(" + joined(a.list, numberText) + ")"
	case a.kind == AttrFloat:
		return floatText(a)
	case isBool(a.typ):
		return strconv.FormatBool(a.num != 0)
	}
	return a.Big().String()
}

func numberList(a *Attr) string { return "[" + joined(a.list, numberText) + "]" }

// floatText spells a float in decimal where that is sure to give its bits back, and else as those bits.
func floatText(a *Attr) string {
	bits := a.Big()
	if a.name != "" {
		return strings.Repeat("-", int(bits.Bit(int(a.typ.Bits)-1))) + a.name
	}
	x, size := math.NaN(), 64
	switch a.typ.Name {
	case "f32":
		x, size = float64(math.Float32frombits(uint32(a.num))), 32
	case "f64":
		x = math.Float64frombits(uint64(a.num))
	}
	text := strconv.FormatFloat(x, 'g', -1, size)
	back, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsInf(x, 0) || back != x && float64(float32(back)) != x {
		return fmt.Sprintf("0x%0*X", (a.typ.Bits+3)/4, bits)
	}
	if mantissa, _, _ := strings.Cut(text, "e"); !strings.Contains(mantissa, ".") {
		text = mantissa + ".0" + text[len(mantissa):]
	}
	return text
}

// rowsText spells the elements of a dense constant: one for all, or a list for each dimension.
func rowsText(elements []*Attr, shape []int64) string {
	if len(elements) <= 1 {
		return joined(elements, numberText)
	}
	var rows func(elements []*Attr, shape []int64) string
	rows = func(elements []*Attr, shape []int64) string {
		if len(shape) == 0 {
			return numberText(elements[0])
		}
		chunks := slices.Collect(slices.Chunk(elements, len(elements)/int(shape[0])))
		return "[" + joined(chunks, func(row []*Attr) string { return rows(row, shape[1:]) }) + "]"
	}
	return rows(elements, shape)
}

// enumText spells a keyword, or the value of an enum as an attribute of its own.
func enumText(a *Attr) string {
	switch {
	case a.enum == nil && len(a.list) > 0:
		return a.str + "(" + joined(a.list, unsignedOrWord) + ")"
	case a.enum == nil:
		return a.str
	case strings.HasPrefix(a.name, "omp."):
		return "#omp<" + strings.TrimPrefix(a.name, "omp.") + " " + a.str + ">"
	}
	return "#" + a.name + "<" + joined(strings.Split(a.str, "|"), bareOrQuoted) + ">"
}

func unsignedOrWord(a *Attr) string {
	if a.kind == AttrWord {
		return a.str
	}
	return strconv.FormatUint(uint64(a.num), 10)
}

// enumForms holds the short form of each enum that LLVM 22 does not take as a bare keyword.
var enumForms = map[string]string{
	"llvm.icmp": `"%s"`, "llvm.fcmp": `"%s"`, "llvm.di_flags": `"%s"`, "llvm.subprogram_flags": `"%s"`,
	"llvm.overflow": "<%s>", "omp.data_sharing_type": "{type = %s}",
	"omp.clause_depend": "(%s)", "omp.device_type": "(%s)", "omp.capture_clause": "(%s)",
}

// shortAttr spells an attribute as briefly as its sort allows.
func (p *printer) shortAttr(a *Attr, s *attrSort) string {
	switch s.class {
	case sortEnum:
		form, ok := enumForms[a.name]
		if !ok {
			return a.str
		}
		if form[0] == '<' {
			return fmt.Sprintf(form, strings.ReplaceAll(a.str, "|", ", "))
		}
		return fmt.Sprintf(form, a.str)
	case sortCount:
		return unsignedOrWord(a)
	case sortInt:
		if s.bits != 0 {
			return numberText(a)
		}
	case sortName:
		return symbolRef(a.str)
	case sortArray:
		return numberList(a)
	case sortRun:
		return joined(a.list, func(e *Attr) string { return p.shortAttr(e, s.elem) })
	case sortDialect:
		if isAliased(a.name) || a.name == "llvm.di_expression" || len(s.names) > 1 {
			break
		}
		if body := p.params(a); body != "" {
			return "<" + body + ">"
		}
	default:
	}
	return p.attr(a)
}

// isAliased reports whether the dialect attributes of a name are nodes of a graph,
// which are defined once at the top and then go by an alias.
func isAliased(name string) bool {
	for _, prefix := range []string{"di_", "tbaa_", "loop_", "alias_scope", "access_group"} {
		if strings.HasPrefix(name, "llvm."+prefix) {
			return name != "llvm.di_expression" && name != "llvm.tbaa_member"
		}
	}
	return false
}

func (p *printer) dialectAttr(a *Attr) string {
	if alias, ok := p.aliases[a]; ok {
		return alias
	}
	text := "#" + a.name
	if body := p.params(a); body != "" || !slices.Contains(bodiless, a.name) {
		text += "<" + body + ">"
	}
	if !isAliased(a.name) {
		return text
	}
	alias := "#" + strings.TrimPrefix(a.name, "llvm.")
	if n := p.aliasCounts[a.name]; n > 0 {
		alias += strconv.Itoa(n)
	}
	p.aliasCounts[a.name]++
	p.aliases[a] = alias
	p.aliasText.WriteString(alias + " = " + text + "\n")
	return alias
}

// bodiless lists the dialect attributes that have no angle brackets when they have no parameter.
var bodiless = []string{"llvm.di_null_type", "llvm.zero", "llvm.undef", "llvm.poison"}

// requiredParams holds the parameters that the canonical form leaves out when they
// are zero, and that LLVM 22 wants all the same.
var requiredParams = map[string][][2]string{
	"llvm.di_compile_unit": {{"isOptimized", "false"}, {"emissionKind", "None"}},
}

// params spells what a dialect attribute has between its angle brackets.
func (p *printer) params(a *Attr) string {
	def := dialectAttrNamed(a.name)
	switch {
	case def.spec == "":
		return p.irregularParams(a)
	case a.name == "dlti.dl_entry":
		return joined(a.list, p.attr)
	case def.spec[0] == '_':
		return joinedAt(a.list, func(i int, param *Attr) string { return p.shortAttr(param, def.params[i].sort) })
	}
	var parts []string
	for _, f := range a.fields {
		text := p.shortAttr(f.Attr, def.params[indexOfAttr(def.params, f.Name)].sort)
		if a.name == "llvm.tbaa_type_desc" && f.Name == "members" {
			text = "{" + text + "}"
		}
		parts = append(parts, f.Name+" = "+text)
	}
	for _, param := range requiredParams[a.name] {
		if a.Get(param[0]) == nil {
			parts = append(parts, param[0]+" = "+param[1])
		}
	}
	return strings.Join(parts, ", ")
}

func (p *printer) irregularParams(a *Attr) string {
	switch a.name {
	case "llvm.di_file":
		return p.attr(a.list[0]) + " in " + p.attr(a.list[1])
	case "llvm.constant_range":
		return p.attr(a.list[0]) + ", " + joined(a.list[1:], func(bound *Attr) string { return bound.Big().String() })
	case "llvm.mmra_tag":
		return p.attr(a.list[0]) + ":" + p.attr(a.list[1])
	case "dlti.function_pointer_alignment":
		return numberText(a.list[0]) + ", function_dependent = " + numberText(a.Get("function_dependent"))
	case "dlti.dl_spec":
		return joined(a.list, func(entry *Attr) string { return p.attr(entry.list[0]) + " = " + p.attr(entry.list[1]) })
	}
	return joined(a.list, p.attr)
}
