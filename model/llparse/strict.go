package llparse

import (
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
)

// flagsOf returns the flags that an instruction or a constant expression may have.
func flagsOf(op model.Opcode) model.Flags {
	switch op {
	case model.OpAdd, model.OpSub, model.OpMul, model.OpShl, model.OpTrunc:
		return model.NUW | model.NSW
	case model.OpUDiv, model.OpSDiv, model.OpLShr, model.OpAShr:
		return model.Exact
	case model.OpOr:
		return model.Disjoint
	case model.OpZExt, model.OpUIToFP:
		return model.NNeg
	case model.OpICmp:
		return model.SameSign
	case model.OpGEP:
		return model.InBounds | model.NUSW | model.NUW
	case model.OpLoad, model.OpStore, model.OpAtomicRMW:
		return model.Volatile
	case model.OpCmpXchg:
		return model.Volatile | model.Weak
	case model.OpAlloca:
		return model.InAlloca | model.SwiftError
	case model.OpFNeg, model.OpFAdd, model.OpFSub, model.OpFMul, model.OpFDiv, model.OpFRem, model.OpFCmp,
		model.OpFPTrunc, model.OpFPExt, model.OpPhi, model.OpSelect, model.OpCall:
		return model.Fast
	}
	return 0
}

// flagsFor reads the flags of an opcode, and refuses those of any other.
func (p *parser) flagsFor(op model.Opcode) (flags model.Flags) {
	for p.tok.kind == tokWord && flagWords[p.tok.text] != 0 {
		flag := flagWords[p.tok.text]
		later := flag&model.Fast != 0 && (op == model.OpSIToFP || op == model.OpUIToFP) && p.mayBeLater()
		if flag&^flagsOf(op) != 0 && !later {
			p.fail(p.tok, "%s cannot be '%s'", op, p.tok.text)
		}
		flags |= flag
		p.next()
	}
	return flags
}

// checkFastMath refuses fast-math flags on a result that holds no floats.
func (p *parser) checkFastMath(d *draft, at token) {
	if d.props.Flags&model.Fast != 0 && d.op != model.OpFCmp && !holdsFloats(d.typ) {
		p.fail(at, "this %s has fast-math flags, but its type is %s", d.op, model.TypeString(d.typ))
	}
}

func holdsFloats(t model.Type) bool {
	switch t := t.(type) {
	case *types.ArrayType:
		return holdsFloats(t.ElemType)
	case *types.StructType:
		return len(t.Fields) > 0 && holdsFloats(t.Fields[0])
	}
	return types.IsFloat(model.ScalarOf(t))
}

// isKeyword reports whether a word is a common one of the grammar, which no release would give to an attribute.
func isKeyword(word string) bool {
	const keywords = " define declare attributes target datalayout triple source_filename global constant private " +
		"internal " +
		"external weak common unnamed_addr local_unnamed_addr dso_local addrspace type distinct to x c null " +
		"undef poison " +
		"true false zeroinitializer none "
	return strings.Contains(keywords, " "+word+" ") || flagWords[word] != 0
}

// isData reports whether a type is one that memory, an aggregate or a result can hold.
func isData(t model.Type) bool { return t != types.Label && t != types.Metadata }

// elementType reads the type of a member of an aggregate.
func (p *parser) elementType() model.Type {
	start := p.tok
	t := p.memberType()
	if !isData(t) || t == types.Token {
		p.fail(start, "an aggregate cannot hold a %s", model.TypeString(t))
	}
	return t
}

// checkResult refuses a type that no function returns.
func (p *parser) checkResult(t model.Type, at token) {
	if !isData(t) {
		p.fail(at, "a function cannot return a %s", model.TypeString(t))
	}
}
