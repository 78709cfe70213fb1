package lowering

import (
	"strings"
	"sync"

	"github.com/llir/llvm/ir/enum"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// opRule translates an op at b, and returns its result or nil.
type opRule func(t *Translator, b *model.Builder, op *mlir.Op) model.Value

// opRules holds the ops of the llvm dialect, but for the intrinsics that are
// plain calls and the symbols.
var opRules = sync.OnceValue(func() map[string]opRule {
	rules := map[string]opRule{
		"builtin.module":      (*Translator).nestedModule,
		"llvm.linker_options": (*Translator).linkerOptions,
		"llvm.module_flags":   (*Translator).moduleFlags,

		"llvm.mlir.constant":        (*Translator).constantOp,
		"llvm.mlir.undef":           typed((*model.Module).Undef),
		"llvm.mlir.poison":          typed((*model.Module).Poison),
		"llvm.mlir.zero":            typed((*model.Module).Zero),
		"llvm.mlir.none":            typed((*model.Module).Zero),
		"llvm.mlir.addressof":       (*Translator).addressOf,
		"llvm.dso_local_equivalent": (*Translator).dsoLocalEquivalent,
		"llvm.blockaddress":         (*Translator).blockAddress,
		"llvm.blocktag":             (*Translator).blockTag,

		"llvm.icmp":          (*Translator).icmp,
		"llvm.fcmp":          (*Translator).fcmp,
		"llvm.inttoptr":      (*Translator).intToPtr,
		"llvm.extractvalue":  indexed(model.OpExtractValue, "position"),
		"llvm.insertvalue":   indexed(model.OpInsertValue, "position"),
		"llvm.shufflevector": indexed(model.OpShuffleVector, "mask"),

		"llvm.alloca":        (*Translator).alloca,
		"llvm.getelementptr": (*Translator).gep,
		"llvm.load":          (*Translator).load,
		"llvm.store":         (*Translator).store,
		"llvm.atomicrmw":     (*Translator).atomicRMW,
		"llvm.cmpxchg":       (*Translator).cmpXchg,
		"llvm.fence":         (*Translator).fence,

		"llvm.br":          branch(model.OpBr),
		"llvm.cond_br":     branch(model.OpBr),
		"llvm.indirectbr":  branch(model.OpIndirectBr),
		"llvm.return":      branch(model.OpRet),
		"llvm.resume":      branch(model.OpResume),
		"llvm.unreachable": branch(model.OpUnreachable),
		"llvm.switch":      (*Translator).switchOp,
		"llvm.landingpad":  (*Translator).landingPad,

		"llvm.call":           (*Translator).call,
		"llvm.invoke":         (*Translator).call,
		"llvm.inline_asm":     (*Translator).inlineAsm,
		"llvm.call_intrinsic": (*Translator).callIntrinsic,

		"llvm.intr.dbg.declare": debugRecord(model.OpDbgDeclare),
		"llvm.intr.dbg.value":   debugRecord(model.OpDbgValue),
		"llvm.intr.dbg.label":   debugRecord(model.OpDbgLabel),
	}
	// The rest are named as their instructions are, and have the same operands.
	sameName := []model.Opcode{model.OpSelect, model.OpVAArg, model.OpExtractElement, model.OpInsertElement,
		model.OpFreeze}
	for code := model.OpFNeg; code <= model.OpAddrSpaceCast; code++ {
		sameName = append(sameName, code)
	}
	for _, code := range sameName {
		if name := "llvm." + code.String(); rules[name] == nil {
			rules[name] = plain(code)
		}
	}
	return rules
})

func (t *Translator) translateLLVMOp(b *model.Builder, op *mlir.Op) {
	rule := opRules()[op.Name]
	switch dialect, _, _ := strings.Cut(op.Name, "."); {
	case rule != nil:
	case strings.HasPrefix(op.Name, intrinsicPrefix):
		rule = (*Translator).intrinsicOp
	case dialect == "llvm":
		t.Fail(op, "%s cannot be translated here", op.Name)
	default:
		t.Fail(op, "%s is an op of the %s dialect, which is not translated; convert it to the llvm dialect first",
			op.Name, dialect)
	}
	v := rule(t, b, op)
	if len(op.Results) > 0 {
		t.Bind(op.Results[0], v)
	}
	if len(op.Attrs) > 0 {
		t.attachMMRA(b, op)
	}
}

// operands appends the translations of an op's operands to buf.
func (t *Translator) operands(buf []model.Value, op *mlir.Op) []model.Value {
	for _, v := range op.Operands {
		buf = append(buf, t.Value(v))
	}
	return buf
}

func plain(code model.Opcode) opRule {
	return func(t *Translator, b *model.Builder, op *mlir.Op) model.Value {
		var few [3]model.Value
		operands, result := t.operands(few[:0], op), t.resultType(op)
		if code.IsCast() && operands[0].Type() == result {
			return operands[0]
		}
		flags := flagsOf(op)
		if code == model.OpSelect && !takesFastMath(result) {
			flags = 0
		}
		return b.Op(code, result, model.Props{Flags: flags}, "", operands...)
	}
}

// indexed is plain for an instruction that has a list of numbers too.
func indexed(code model.Opcode, list string) opRule {
	return func(t *Translator, b *model.Builder, op *mlir.Op) model.Value {
		var few [2]model.Value
		props := model.Props{Extra: &model.Extra{Indices: integers(op.Attr(list))}}
		return b.Op(code, t.resultType(op), props, "", t.operands(few[:0], op)...)
	}
}

func integers(a *mlir.Attr) []int64 {
	list := make([]int64, len(a.List()))
	for i, n := range a.List() {
		list[i] = n.Int()
	}
	return list
}

// These tables are indexed by MLIR's number for a keyword, or for a flag's bit.
var (
	intPredicates = [...]enum.IPred{
		enum.IPredEQ, enum.IPredNE, enum.IPredSLT, enum.IPredSLE, enum.IPredSGT, enum.IPredSGE,
		enum.IPredULT, enum.IPredULE, enum.IPredUGT, enum.IPredUGE,
	}
	floatPredicates = [...]enum.FPred{
		enum.FPredFalse, enum.FPredOEQ, enum.FPredOGT, enum.FPredOGE, enum.FPredOLT, enum.FPredOLE, enum.FPredONE,
		enum.FPredORD,
		enum.FPredUEQ, enum.FPredUGT, enum.FPredUGE, enum.FPredULT, enum.FPredULE, enum.FPredUNE, enum.FPredUNO,
		enum.FPredTrue,
	}
	fastMathFlags = []model.Flags{model.NNaN, model.NInf, model.NSZ, model.ARcp, model.Contract, model.AFn,
		model.Reassoc}
	overflowFlags = []model.Flags{model.NSW, model.NUW}
	noWrapFlags   = []model.Flags{model.InBounds, model.NUSW, model.NUW}
)

// flagsOf returns the flags that an op's attributes stand for.
func flagsOf(op *mlir.Op) (flags model.Flags) {
	for _, a := range op.Attrs {
		switch a.Name {
		case "fastmathFlags":
			flags |= flagBits(a.Attr, fastMathFlags)
		case "overflowFlags":
			flags |= flagBits(a.Attr, overflowFlags)
		case "noWrapFlags":
			flags |= flagBits(a.Attr, noWrapFlags)
		case "isExact":
			flags |= model.Exact
		case "isDisjoint":
			flags |= model.Disjoint
		case "nonNeg":
			flags |= model.NNeg
		case "volatile_":
			flags |= model.Volatile
		case "weak":
			flags |= model.Weak
		case "inalloca":
			flags |= model.InAlloca
		case "cleanup":
			flags |= model.Cleanup
		}
	}
	if flags&model.InBounds != 0 {
		flags &^= model.NUSW
	}
	return flags
}

func flagBits(a *mlir.Attr, table []model.Flags) (flags model.Flags) {
	for bit, flag := range table {
		if a.Int()>>bit&1 == 1 {
			flags |= flag
		}
	}
	return flags
}

func (t *Translator) icmp(b *model.Builder, op *mlir.Op) model.Value {
	return b.ICmp(intPredicates[op.Attr("predicate").Int()], t.Value(op.Operands[0]), t.Value(op.Operands[1]), "")
}

func (t *Translator) fcmp(b *model.Builder, op *mlir.Op) model.Value {
	return b.FCmp(floatPredicates[op.Attr("predicate").Int()], flagsOf(op), t.Value(op.Operands[0]),
		t.Value(op.Operands[1]), "")
}

// debugRecord returns the rule for a debug record. One with no location is
// invalid, and LLVM leaves it out.
func debugRecord(code model.Opcode) opRule {
	return func(t *Translator, b *model.Builder, op *mlir.Op) model.Value {
		if b.Loc == nil {
			return nil
		}
		operands := t.operands(make([]model.Value, 0, 3), op)
		for _, name := range [...]string{"label", "varInfo", "locationExpr"} {
			if a := op.Attr(name); a != nil {
				operands = append(operands, &model.MetadataOperand{Metadata: t.debugNode(a)})
			}
		}
		at := *b
		if scope := t.llvm.debug.LocalScope(op.Loc); scope != nil {
			at.Loc = t.Location(op.Loc, scope)
		}
		at.Emit(code, t.resultType(op), model.Props{}, "", operands...)
		return nil
	}
}
