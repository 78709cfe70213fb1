package verify

import (
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// moduleChecker applies the verifier's rules to what is outside function bodies.
type moduleChecker struct {
	findings
	sizes sizes
	// later says that the module is from a release whose intrinsics and debug nodes may differ.
	later bool
	debugWalk
}

func checkModule(m *model.Module) []Finding {
	c := &moduleChecker{sizes: sizes{}, later: isLater(m)}
	c.startWalk(m)
	for g := range m.Globals() {
		c.symbol(g, g.Init() != nil)
		c.global(g)
	}
	for fn := range m.Funcs() {
		c.fn = fn
		c.symbol(fn, fn.Entry() != nil)
		c.header(fn)
		c.subprogram(fn)
	}
	c.fn = nil
	c.moduleFlags(m.Named("llvm.module.flags"))
	for _, ident := range m.Named("llvm.ident").Nodes() {
		if fields := ident.Fields(); len(fields) != 1 || !isString(fields[0].Value) {
			c.errorf(Metadata, ident, "!llvm.ident lists %s, which is not one string", ident)
		}
	}
	if errno := m.Named("llvm.errno.tbaa").Nodes(); len(errno) > 0 && !isAccessTag(errno[0]) {
		c.errorf(Metadata, errno[0], "!llvm.errno.tbaa lists %s, which is not an access tag", errno[0])
	}
	return c.list
}

func (c *moduleChecker) symbol(s model.Symbol, defined bool) {
	props := s.Props()
	linkage := props.Linkage
	switch external := linkage == enum.LinkageNone || linkage == enum.LinkageExternal; {
	case !defined && !external && linkage != enum.LinkageExternWeak:
		c.errorf(Symbol, s, "%s has %s linkage, but no definition", s, linkage)
	case defined && linkage == enum.LinkageExternWeak:
		c.errorf(Symbol, s, "%s is defined, so it cannot be extern_weak", s)
	case !defined && props.Comdat != nil:
		c.errorf(Symbol, s, "%s is only declared, so it cannot be in a comdat", s)
	case (linkage == enum.LinkagePrivate || linkage == enum.LinkageInternal) &&
		props.Visibility != enum.VisibilityNone && props.Visibility != enum.VisibilityDefault:
		c.errorf(Symbol, s, "%s is %s, so it cannot be %s", s, linkage, props.Visibility)
	}
	if _, isArray := s.ValueType().(*types.ArrayType); linkage == enum.LinkageAppending && !isArray {
		c.errorf(Symbol, s, "%s has appending linkage, but is not an array", s)
	}
}

func (c *moduleChecker) global(g *model.Global) {
	for _, attached := range g.Attachments() {
		if attached.Kind == "dbg" {
			if attached.Node.Kind() != "DIGlobalVariableExpression" {
				c.errorf(DbgMetadataForm, g, "the !dbg of %s must be a DIGlobalVariableExpression", g)
			}
			c.walk(attached.Node)
		}
	}
	init, props := g.Init(), g.Props()
	if t := g.ValueType(); g.Kind() == model.Variable && init == nil && !c.sizes.sized(t) && !isAggregate(t) {
		c.errorf(Symbol, g, "%s cannot be a variable of type %s", g, t)
	}
	switch g.Name() {
	case "llvm.used", "llvm.compiler.used", "llvm.global_ctors", "llvm.global_dtors":
		if init != nil && props.Linkage != enum.LinkageAppending || len(g.Users()) > 0 {
			c.errorf(Symbol, g, "%s is a list for the linker, so it must be appending and have no uses", g)
		}
	}
	if init == nil {
		return
	}
	c.liveSymbols(g, init)
	switch {
	case g.Kind() == model.Alias:
		c.aliasee(g)
	case g.Kind() != model.Variable:
	case init.Type() != g.ValueType():
		c.errorf(Symbol, g, "%s is %s, but its initializer is %s", g, g.ValueType(), init.Type())
	case !c.sizes.sized(g.ValueType()):
		c.errorf(Symbol, g, "%s is defined, but %s has no size", g, g.ValueType())
	case props.Linkage == enum.LinkageCommon && (!model.IsZero(init) || props.Constant || props.Comdat != nil):
		c.errorf(Symbol, g, "%s has common linkage, so it must be a zeroed variable in no comdat", g)
	}
}

// liveSymbols checks that the symbols in an initializer are in the module.
func (c *moduleChecker) liveSymbols(g *model.Global, init model.Constant) {
	for work := []model.Constant{init}; len(work) > 0; {
		part := work[len(work)-1]
		work = work[:len(work)-1]
		if s, ok := part.(model.Symbol); ok && !s.Live() {
			c.errorf(MissingOperand, g, "%s refers to %s, which is not in the module", g, s)
		}
		if fn, ok := part.(*model.Func); ok && isIntrinsic(fn) {
			c.errorf(Intrinsic, g, "%s takes the address of the intrinsic %s", g, fn)
		}
		if !c.seenConstants[part] && len(model.ConstantOperands(part)) > 0 {
			c.seenConstants[part] = true
			work = append(work, model.ConstantOperands(part)...)
		}
	}
}

func (c *moduleChecker) aliasee(alias *model.Global) {
	seen := map[model.Constant]bool{alias: true}
	for target := alias.Init(); ; {
		if seen[target] {
			c.errorf(Symbol, alias, "alias %s leads into a cycle", alias)
			return
		}
		seen[target] = true
		defined := true
		switch t := target.(type) {
		case *model.Expr:
			target = t.Operands[0]
			continue
		case *model.Func:
			defined = t.Entry() != nil
		case *model.Global:
			if defined = t.Init() != nil; defined && t.Kind() == model.Alias {
				target = t.Init()
				continue
			}
		}
		if !defined {
			c.errorf(Symbol, alias, "alias %s points at %s, which is only declared", alias, target)
		}
		return
	}
}

// header checks what a function says of itself ahead of its body.
func (c *moduleChecker) header(fn *model.Func) {
	props, sig := fn.Props(), fn.Sig()
	if props.Linkage == enum.LinkageCommon {
		c.errorf(Symbol, fn, "%s is a function, so it cannot have common linkage", fn)
	}
	if isIntrinsic(fn) && fn.Entry() != nil {
		c.errorf(Intrinsic, fn, "the intrinsic %s cannot be defined", fn)
	}
	if fn.Entry() == nil && fn.Metadata("prof") != nil {
		c.errorf(Metadata, fn, "%s is only declared, so it cannot have !prof", fn)
	}
	if isIntrinsic(fn) {
		c.intrinsicHeader(fn)
	}
	for i, t := range sig.Params {
		special := t == types.Metadata || t == types.Token || props.Attrs.Param(i).Has("immarg") ||
			props.Attrs.Param(i).Has("elementtype")
		if t == types.Label || special && !isIntrinsic(fn) {
			c.errorf(Symbol, fn, "parameter %d of %s is of a kind that only an intrinsic takes", i+1, fn)
		}
	}
	if sig.RetType == types.Token && !isIntrinsic(fn) {
		c.errorf(Symbol, fn, "%s returns a token, as only an intrinsic may", fn)
	}
	if cc := props.CallConv; isKernel(cc) && (sig.Variadic || sig.RetType != types.Void && cc != "ptx_kernel") {
		c.errorf(Symbol, fn, "%s is a kernel, so it must return void and take fixed arguments", fn)
	}
	if attrs := props.Attrs.Func; attrs.Has("optnone") && !attrs.Has("noinline") {
		c.errorf(Attribute, fn, "%s is optnone, so it must be noinline too", fn)
	}
	c.attrs(fn, props.Attrs, sig.RetType, len(sig.Params), func(i int) model.Type { return sig.Params[i] })
}

// The behaviours of module flags run from 1 to lastBehaviour. Only flags that
// require another may share a name.
const (
	requireBehaviour = 3
	lastBehaviour    = 8
)

// suitsBehaviour reports whether a flag's value is a list where linking appends
// it, and a number where linking takes the larger or the smaller.
func suitsBehaviour(behaviour int64, value model.Metadata) bool {
	const appends, appendsUnique, takesMax, takesMin = 5, 6, 7, 8
	n, isNumber := model.IntValue(constantIn(value))
	_, isList := value.(*model.MDNode)
	switch behaviour {
	case appends, appendsUnique:
		return isList
	case takesMax, takesMin:
		return isNumber && (n >= 0 || behaviour == takesMax)
	}
	return true
}

func (c *moduleChecker) moduleFlags(flags *model.NamedMetadata) {
	seen := map[model.MDString]bool{}
	for _, flag := range flags.Nodes() {
		var behaviour int64
		var name model.MDString
		named := false
		if fields := flag.Fields(); len(fields) == 3 {
			behaviour, _ = model.IntValue(constantIn(fields[0].Value))
			name, named = fields[1].Value.(model.MDString)
		}
		switch {
		case !named || behaviour < 1 || behaviour > lastBehaviour:
			c.errorf(Metadata, flag, "module flag %s must hold a behaviour, a name and a value", flag)
		case behaviour == requireBehaviour:
			if pair, _ := flag.Fields()[2].Value.(*model.MDNode); len(pair.Fields()) != 2 {
				c.errorf(Metadata, flag, "module flag %s must require a name and a value", flag)
			}
		case !suitsBehaviour(behaviour, flag.Fields()[2].Value):
			c.errorf(Metadata, flag, "the value of module flag %s cannot be merged as its behaviour says", flag)
		case seen[name]:
			c.errorf(Metadata, flag, "the module has the flag %q twice", string(name))
		default:
			seen[name] = true
		}
	}
}

// referenceRelease is the release of LLVM whose rules and runtime these are.
const referenceRelease = 22

// compilerOf returns the compiler that a module names as its own, such as
// "clang", and its release. They are "" and 0 if it names none.
func compilerOf(m *model.Module) (name string, release int) {
	for _, ident := range m.Named("llvm.ident").Nodes() {
		if before, after, ok := strings.Cut(ident.Text(""), " version "); ok && strings.HasSuffix(before, "lang") {
			major, _, _ := strings.Cut(after, ".")
			release, _ = strconv.Atoi(major) // what is no number is no release
			return before[strings.LastIndexByte(before, ' ')+1:], release
		}
	}
	return "", 0
}

// isLater reports whether a module says that it is from a release after the reference.
func isLater(m *model.Module) bool {
	_, release := compilerOf(m)
	return release > referenceRelease
}

func isString(md model.Metadata) bool {
	_, ok := md.(model.MDString)
	return ok
}

// constantIn returns the constant that metadata wraps, or nil.
func constantIn(md model.Metadata) model.Value {
	v, _ := md.(model.MDValue)
	return v.Value
}
