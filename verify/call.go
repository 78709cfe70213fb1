package verify

import (
	"math/bits"
	"strings"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

func isIntrinsic(fn *model.Func) bool { return strings.HasPrefix(fn.Name(), "llvm.") }

// isKernel reports whether a convention is that of a function that only the host can start.
func isKernel(cc model.CallConv) bool {
	return cc == "amdgpu_kernel" || cc == "ptx_kernel" || cc == "spir_kernel"
}

// call checks a call or an invoke.
func (c *checker) call(in *model.Instr) {
	callee := in.Callee()
	sig, ok := in.Props().Elem.(*types.FuncType)
	if !ok || !model.IsPointer(callee.Type()) {
		c.errorf(CallType, in, "%s is not a function that can be called", callee)
		return
	}
	n := in.NumArgs()
	if n < len(sig.Params) || n > len(sig.Params) && !sig.Variadic {
		c.errorf(CallType, in, "the call of %s passes %d arguments, but its type takes %d", callee, n, len(sig.Params))
		return
	}
	for i, want := range sig.Params {
		if arg := in.Operand(i); arg.Type() != want {
			c.errorf(CallType, in, "argument %d of %s must be %s, but %s is %s", i+1, callee, want, arg, arg.Type())
		}
	}
	if in.Type() != sig.RetType {
		c.errorf(CallType, in, "the call of %s yields %s, but its type returns %s", callee, in.Type(), sig.RetType)
	}
	if x := in.Props().Extra; x != nil {
		if isKernel(x.CallConv) {
			c.errorf(CallType, in, "a call cannot have the %s convention", x.CallConv)
		}
		c.attrs(in, x.Attrs, in.Type(), n, func(i int) model.Type { return in.Operand(i).Type() })
	}
	if fn := in.CalledFunc(); fn != nil {
		if isIntrinsic(fn) {
			c.intrinsic(in, fn, sig)
		}
		c.inlinable(in, fn)
	}
}

func (c *checker) intrinsic(in *model.Instr, fn *model.Func, sig *types.FuncType) {
	if sig != fn.Sig() {
		c.errorf(Intrinsic, in, "%s is %s, but is called as %s", fn, fn.Sig(), sig)
		return
	}
	for i, attrs := range fn.Props().Attrs.Params {
		if i >= in.NumArgs() || !attrs.Has("immarg") {
			continue
		}
		switch arg := in.Operand(i); arg.(type) {
		case *constant.Int, *model.Float:
		default:
			c.errorf(Intrinsic, in, "argument %d of %s must be a constant, not %s", i+1, fn, arg)
		}
	}
	// Up to LLVM 21 a marker also took a size, and any pointer.
	if strings.HasPrefix(fn.Name(), "llvm.lifetime.") && in.NumArgs() == 1 {
		if _, poison := in.Operand(0).(*constant.Poison); !poison && !isOp(in.Operand(0), model.OpAlloca) {
			c.errorf(Intrinsic, in, "%s takes an alloca, which %s is not", fn, in.Operand(0))
		}
	}
}

// attrClasses holds the types that an attribute may be on, for those that are choosy.
var attrClasses = map[string]func(model.Type) bool{
	"zeroext": isInt, "signext": isInt, "allocalign": isInt, "range": ints,

	"noalias": model.IsPointer, "nonnull": model.IsPointer, "captures": model.IsPointer, "nocapture": model.IsPointer,
	"readnone": model.IsPointer, "readonly": model.IsPointer, "writable": model.IsPointer, "nest": model.IsPointer,
	"dereferenceable": model.IsPointer, "dereferenceable_or_null": model.IsPointer, "allocptr": model.IsPointer,
	"byval": model.IsPointer, "byref": model.IsPointer, "sret": model.IsPointer, "inalloca": model.IsPointer,
	"preallocated": model.IsPointer, "elementtype": model.IsPointer, "align": pointers,

	"noundef": func(t model.Type) bool { return t != types.Void },
}

// Pairs of attributes that cannot stand together.
var (
	valueConflicts = [][2]string{
		{"zeroext", "signext"}, {"readnone", "readonly"}, {"readnone", "writeonly"}, {"readonly", "writeonly"},
		{"byval", "sret"}, {"byval", "byref"}, {"byval", "inalloca"}, {"byval", "nest"}, {"sret", "returned"},
	}
	funcConflicts = [][2]string{
		{"noinline", "alwaysinline"}, {"optnone", "alwaysinline"}, {"optnone", "optsize"}, {"optnone", "minsize"},
	}
)

// attrs checks the attributes of a function or a call with n parameters.
func (c *findings) attrs(at model.Entity, attrs model.Attrs, result model.Type, n int, param func(int) model.Type) {
	c.conflicts(at, attrs.Func, funcConflicts)
	c.valueAttrs(at, attrs.Result, result)
	for i, set := range attrs.Params {
		if i < n {
			c.valueAttrs(at, set, param(i))
		} else if len(set) > 0 {
			c.errorf(Attribute, at, "%s is on parameter %d of %d", set[0].Name, i+1, n)
		}
	}
}

func (c *findings) valueAttrs(at model.Entity, set model.AttrSet, t model.Type) {
	for _, attr := range set {
		if class := attrClasses[attr.Name]; class != nil && !attr.Quoted && !class(t) {
			c.errorf(Attribute, at, "%s cannot be on a value of type %s", attr.Name, t)
		}
	}
	c.conflicts(at, set, valueConflicts)
}

func (c *findings) conflicts(at model.Entity, set model.AttrSet, pairs [][2]string) {
	if len(set) < 2 {
		return
	}
	for _, pair := range pairs {
		if set.Has(pair[0]) && set.Has(pair[1]) {
			c.errorf(Attribute, at, "%s and %s contradict each other", pair[0], pair[1])
		}
	}
}

// attachment checks that metadata is on an instruction that it applies to.
func (c *checker) attachment(in *model.Instr, attached model.Attachment) {
	op, fields := in.Op(), attached.Node.Fields()
	fits := true
	switch attached.Kind {
	case "llvm.loop":
		for _, field := range fields {
			if loc, ok := field.Value.(*model.MDNode); ok && loc != nil && loc.Kind() == model.DILocation {
				c.location(in, loc)
			}
		}
	case "nonnull":
		fits = op == model.OpLoad && model.IsPointer(in.Type())
	case "align":
		if fits = op == model.OpLoad && model.IsPointer(in.Type()); fits && !isAlignment(fields) {
			c.errorf(Metadata, in, "!align %s must hold one i64, a power of two", attached.Node)
		}
	case "dereferenceable", "dereferenceable_or_null":
		fits = (op == model.OpLoad || op == model.OpIntToPtr) && model.IsPointer(in.Type())
	case "range":
		fits = (op == model.OpLoad || in.Callee() != nil) && ints(in.Type())
	case "tbaa":
		fits = op == model.OpLoad || op == model.OpStore || op == model.OpCall || op == model.OpVAArg ||
			op == model.OpAtomicRMW || op == model.OpCmpXchg
	case "prof":
		if (op == model.OpBr || op == model.OpSwitch) && len(fields) > 0 && fields[0].Value == model.MDString("branch_weights") {
			weights := 0
			for _, field := range fields {
				if constantIn(field.Value) != nil {
					weights++
				}
			}
			if targets := len(in.Successors()); weights != targets {
				c.errorf(Metadata, in, "%s has %d targets but %d branch weights", op, targets, weights)
			}
		}
	}
	if !fits {
		c.errorf(Metadata, in, "!%s does not apply to a %s of type %s", attached.Kind, op, in.Type())
	}
}

func isAlignment(fields []model.Field) bool {
	if len(fields) != 1 {
		return false
	}
	v := constantIn(fields[0].Value)
	n, ok := model.IntValue(v)
	return ok && v.Type() == types.I64 && bits.OnesCount64(uint64(n)) == 1
}
