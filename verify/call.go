package verify

import (
	"strings"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/intrinsic"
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
	if asm, ok := callee.(*model.InlineAsm); ok {
		c.inlineAsm(in, asm, sig)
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
	c.intrinsicFlags(in, fn)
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

// flagRanges holds, for the intrinsics whose constant arguments have few values, the highest of each argument.
var flagRanges = map[string][]int64{"llvm.prefetch": {1: 1, 2: 3, 3: 1}, "llvm.is.fpclass": {1: 1<<10 - 1}}

func (c *checker) intrinsicFlags(in *model.Instr, fn *model.Func) {
	for name, highest := range flagRanges {
		for i := 1; strings.HasPrefix(fn.Name(), name) && i < min(len(highest), in.NumArgs()); i++ {
			if n, fixed := model.IntValue(in.Operand(i)); fixed && (n < 0 || n > highest[i]) {
				c.errorf(Intrinsic, in, "argument %d of %s must be from 0 to %d", i+1, fn, highest[i])
			}
		}
	}
}

// reshapedIntrinsics lists how the names start of those that had other
// parameters in an earlier release, which LLVM upgrades as it reads them.
var reshapedIntrinsics = []string{
	"llvm.lifetime.", "llvm.masked.", "llvm.dbg.", "llvm.coro.", "llvm.objectsize", "llvm.var.annotation",
	"llvm.ptr.annotation", "llvm.experimental.", "llvm.vector.", "llvm.stackprotector", "llvm.invariant.",
	"llvm.amdgcn.", "llvm.nvvm.", "llvm.x86.", "llvm.aarch64.", "llvm.arm.", "llvm.riscv.", "llvm.wasm.", "llvm.ppc.",
}

// intrinsicHeader checks the declaration of an intrinsic that is used against LLVM's.
func (c *moduleChecker) intrinsicHeader(fn *model.Func) {
	if hasPrefix(fn.Name(), reshapedIntrinsics...) && !isCurrentLifetime(fn) || c.later {
		return
	}
	def := intrinsic.Lookup(fn.Name())
	if def == nil {
		return
	}
	for range fn.Uses() {
		if _, err := def.Match(fn.Sig().RetType, fn.Sig().Params); err != nil {
			c.errorf(Intrinsic, fn, "%s", err.Error())
		}
		return
	}
}

func isCurrentLifetime(fn *model.Func) bool {
	return strings.HasPrefix(fn.Name(), "llvm.lifetime.") && len(fn.Sig().Params) < 2
}

// inlineAsm checks that the constraints of inline assembly match the call's type.
func (c *checker) inlineAsm(in *model.Instr, asm *model.InlineAsm, sig *types.FuncType) {
	outputs, inputs, clobbers := 0, 0, 0
	orderly := !sig.Variadic
	for constraint := range strings.SplitSeq(asm.Constraints, ",") {
		indirect := strings.HasPrefix(strings.TrimPrefix(constraint, "="), "*")
		switch {
		case constraint == "", constraint == "=", constraint == "~":
			orderly = orderly && asm.Constraints == ""
		case constraint[0] == '~':
			clobbers++
		case constraint[0] == '!':
		case constraint[0] == '=' && !indirect:
			outputs++
			orderly = orderly && clobbers == 0
		default:
			if inputs < in.NumArgs() && indirect != in.Extra().Attrs.Param(inputs).Has("elementtype") {
				c.errorf(CallType, in, "argument %d of inline assembly has an elementtype just if it is indirect",
					inputs+1)
			}
			inputs++
			orderly = orderly && clobbers == 0
		}
	}
	results := 1
	if fields, isStruct := sig.RetType.(*types.StructType); isStruct && len(fields.Fields) > 1 {
		results = len(fields.Fields)
	} else if sig.RetType == types.Void {
		results = 0
	}
	if !orderly || outputs != results || inputs != len(sig.Params) {
		c.errorf(CallType, in, "the constraints %q do not suit inline assembly of type %s", asm.Constraints, sig)
	}
}
