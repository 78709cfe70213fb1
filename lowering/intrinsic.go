package lowering

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/intrinsic"
)

const intrinsicPrefix = "llvm.intr."

// intrinsicRow says how an llvm.intr op differs from a call, with the op's
// operands, of the intrinsic of its name. Most ops need no row.
type intrinsicRow struct {
	// name is the intrinsic's, if it is not the op's.
	name string
	// immediates names the attributes that are arguments too. They go after the
	// operands, or ahead of the last one if beforeLast.
	immediates []string
	beforeLast bool
	// aligned, if not 0, is one more than the pointer argument that states an alignment.
	aligned int
	// passThrough marks a load whose last operand is poison if it is left out.
	passThrough bool
}

func withImmediates(names ...string) intrinsicRow { return intrinsicRow{immediates: names} }

var intrinsicRows = map[string]intrinsicRow{
	"vastart": {name: "va_start"},
	"vaend":   {name: "va_end"},
	"vacopy":  {name: "va_copy"},

	"abs":                     withImmediates("is_int_min_poison"),
	"ctlz":                    withImmediates("is_zero_poison"),
	"cttz":                    withImmediates("is_zero_poison"),
	"is.fpclass":              withImmediates("bit"),
	"expect.with.probability": withImmediates("prob"),
	"ubsantrap":               withImmediates("failureKind"),
	"prefetch":                withImmediates("rw", "hint", "cache"),
	"vector.extract":          withImmediates("pos"),
	"vector.insert":           withImmediates("pos"),

	"memcpy":          withImmediates("isVolatile"),
	"memmove":         withImmediates("isVolatile"),
	"memset":          withImmediates("isVolatile"),
	"memcpy.inline":   withImmediates("len", "isVolatile"),
	"memset.inline":   withImmediates("len", "isVolatile"),
	"invariant.start": {immediates: []string{"size"}, beforeLast: true},
	"invariant.end":   {immediates: []string{"size"}, beforeLast: true},

	"masked.load":    {aligned: 1, passThrough: true},
	"masked.gather":  {aligned: 1, passThrough: true},
	"masked.store":   {aligned: 2},
	"masked.scatter": {aligned: 2},

	"matrix.column.major.load":  {immediates: []string{"isVolatile", "rows", "columns"}, aligned: 1},
	"matrix.column.major.store": {immediates: []string{"isVolatile", "rows", "columns"}, aligned: 2},
	"matrix.multiply":           withImmediates("lhs_rows", "lhs_columns", "rhs_columns"),
	"matrix.transpose":          withImmediates("rows", "columns"),

	"experimental.noalias.scope.decl":  withImmediates("scope"),
	"experimental.constrained.fpext":   withImmediates("fpExceptionBehavior"),
	"experimental.constrained.fptrunc": withImmediates("roundingmode", "fpExceptionBehavior"),
	"experimental.constrained.sitofp":  withImmediates("roundingmode", "fpExceptionBehavior"),
	"experimental.constrained.uitofp":  withImmediates("roundingmode", "fpExceptionBehavior"),
}

func (t *Translator) intrinsicOp(b *model.Builder, op *mlir.Op) model.Value {
	name := strings.TrimPrefix(op.Name, intrinsicPrefix)
	row, result := intrinsicRows[name], t.resultType(op)
	if row.name != "" {
		name = row.name
	}
	args := t.Values(op.Operands[:len(op.Operands)-len(op.Group("op_bundle_operands"))])
	if row.passThrough && len(args) == 2 {
		args = append(args, b.Poison(result))
	}
	for _, attr := range row.immediates {
		at := len(args)
		if row.beforeLast {
			at--
		}
		args = slices.Insert(args, at, t.immediate(attr, op.Attr(attr)))
	}
	var extra model.Extra
	if op.Has("fpExceptionBehavior") {
		extra.Attrs.Func = model.Keywords("strictfp")
	}
	if row.aligned != 0 {
		data := result
		if data == types.Void {
			data = args[0].Type()
		}
		align := alignment(op, model.ScalarOf(data), b.Layout().Align)
		extra.Attrs = extra.Attrs.WithParam(row.aligned-1, model.Attr{Name: "align", Arg: decimal(align)})
	}
	fn := t.intrinsicFor(intrinsicKey{name, model.FuncOf(result, typesOf(args)...), true})
	return t.emitCall(b, op, fn.Sig(), fn, args, extra)
}

// immediate returns the argument that an intrinsic's attribute stands for.
func (t *Translator) immediate(name string, a *mlir.Attr) model.Value {
	switch name {
	case "scope":
		return &model.MetadataOperand{Metadata: t.Module.Tuple(t.node(a))}
	case "roundingmode":
		return &model.MetadataOperand{Metadata: model.MDString("round." + a.Str())}
	case "fpExceptionBehavior":
		return &model.MetadataOperand{Metadata: model.MDString("fpexcept." + a.Str())}
	}
	return t.constant(t.Type(a.Type()), a)
}

func (t *Translator) callIntrinsic(b *model.Builder, op *mlir.Op) model.Value {
	name, ok := strings.CutPrefix(op.Attr("intrin").Str(), "llvm.")
	if !ok {
		t.Fail(op, "the name of an intrinsic starts with \"llvm.\"")
	}
	args := t.Values(op.Group("args"))
	fn := t.intrinsicFor(intrinsicKey{name, model.FuncOf(t.resultType(op), typesOf(args)...), false})
	return t.emitCall(b, op, fn.Sig(), fn, args, model.Extra{})
}

// intrinsicKey describes a call of an intrinsic.
type intrinsicKey struct {
	name string // without "llvm."
	call *types.FuncType
	// anyResult lets the intrinsic's own result type overrule the call's.
	anyResult bool
}

// intrinsicFor declares the overload of an intrinsic that suits a call.
func (t *Translator) intrinsicFor(key intrinsicKey) *model.Func {
	if fn := t.llvm.intrinsics[key]; fn != nil && fn.Live() {
		return fn
	}
	def, result := t.intrinsicNamed("llvm."+key.name), key.call.RetType
	if fixed := def.FixedResult(); fixed != nil && key.anyResult {
		result = fixed
	}
	instance, err := def.Match(result, key.call.Params)
	if err != nil {
		t.Fail(t.op, "%v", err)
	}
	fn := t.declareIntrinsic(def, instance)
	t.llvm.intrinsics[key] = fn
	return fn
}

// Intrinsic declares an intrinsic, such as "llvm.memcpy", with those overloaded
// types, unless the module has it.
func (t *Translator) Intrinsic(name string, overloads ...model.Type) *model.Func {
	def := t.intrinsicNamed(name)
	return t.declareIntrinsic(def, def.Overload(overloads...))
}

func (t *Translator) intrinsicNamed(name string) *intrinsic.Def {
	def := intrinsic.Lookup(name)
	if def == nil {
		t.Fail(t.op, "LLVM 22 has no intrinsic named %q", name)
	}
	return def
}

func (t *Translator) declareIntrinsic(def *intrinsic.Def, instance intrinsic.Instance) *model.Func {
	taken := t.Module.Symbol(instance.Name)
	if taken == nil {
		return t.Module.NewFunc(instance.Name, instance.Sig,
			model.SymbolProps{Attrs: def.Attrs(t.Module, instance.Sig.RetType)})
	}
	if taken.ValueType() != instance.Sig {
		t.Fail(t.op, "the module declares @%s as %s, but the intrinsic is %s",
			instance.Name, model.TypeString(taken.ValueType()), model.TypeString(instance.Sig))
	}
	return taken.(*model.Func)
}
