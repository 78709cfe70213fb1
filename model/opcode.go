package model

// Opcode is the kind of an instruction.
type Opcode uint8

// The opcodes. Each comment lists the operands.
const (
	OpInvalid Opcode = iota

	OpRet         // [value]
	OpBr          // target; or condition, then, else
	OpSwitch      // value, default, and a constant and a target for each case
	OpIndirectBr  // address, targets
	OpInvoke      // arguments, bundle operands, normal, unwind, callee
	OpResume      // value
	OpUnreachable //

	OpFNeg // x

	OpAdd // x, y, as for every binary operator
	OpFAdd
	OpSub
	OpFSub
	OpMul
	OpFMul
	OpUDiv
	OpSDiv
	OpFDiv
	OpURem
	OpSRem
	OpFRem
	OpShl
	OpLShr
	OpAShr
	OpAnd
	OpOr
	OpXor

	OpTrunc // x, as for every cast
	OpZExt
	OpSExt
	OpFPToUI
	OpFPToSI
	OpUIToFP
	OpSIToFP
	OpFPTrunc
	OpFPExt
	OpPtrToInt
	OpPtrToAddr
	OpIntToPtr
	OpBitCast
	OpAddrSpaceCast

	OpAlloca         // count
	OpLoad           // address
	OpStore          // value, address
	OpGEP            // base, indices
	OpFence          //
	OpCmpXchg        // address, expected, new
	OpAtomicRMW      // address, value
	OpICmp           // x, y
	OpFCmp           // x, y
	OpPhi            // incoming values; the blocks are Instr.Incoming
	OpCall           // arguments, bundle operands, callee
	OpSelect         // condition, x, y
	OpVAArg          // list
	OpExtractElement // vector, index
	OpInsertElement  // vector, element, index
	OpShuffleVector  // x, y; the mask is Extra.Indices, with -1 for poison
	OpExtractValue   // aggregate
	OpInsertValue    // aggregate, member
	OpLandingPad     // clauses; one of array type is a filter
	OpFreeze         // x

	// Debug records stand in a block like instructions, ahead of the one that
	// LLVM would attach them to. One whose value is a [DIArgList] has the values
	// of that list as its last operands, and their number as Extra.Indices[0].

	OpDbgDeclare // value, then variable and expression as MetadataOperands
	OpDbgValue   // the same
	OpDbgAssign  // the same, then an id, an address and its expression
	OpDbgLabel   // label as a MetadataOperand

	OpDSOLocalEquivalent // only in an Expr
	OpNoCFI              // only in an Expr
)

var opcodeNames = [...]string{
	"<invalid>", "ret", "br", "switch", "indirectbr", "invoke", "resume", "unreachable", "fneg",
	"add", "fadd", "sub", "fsub", "mul", "fmul", "udiv", "sdiv", "fdiv", "urem", "srem", "frem",
	"shl", "lshr", "ashr", "and", "or", "xor",
	"trunc", "zext", "sext", "fptoui", "fptosi", "uitofp", "sitofp", "fptrunc", "fpext",
	"ptrtoint", "ptrtoaddr", "inttoptr", "bitcast", "addrspacecast",
	"alloca", "load", "store", "getelementptr", "fence", "cmpxchg", "atomicrmw", "icmp", "fcmp",
	"phi", "call", "select", "va_arg", "extractelement", "insertelement", "shufflevector",
	"extractvalue", "insertvalue", "landingpad", "freeze",
	"#dbg_declare", "#dbg_value", "#dbg_assign", "#dbg_label", "dso_local_equivalent", "no_cfi",
}

// String returns the opcode's keyword.
func (op Opcode) String() string { return opcodeNames[op] }

// OpcodeNamed returns the opcode with that keyword, or OpInvalid.
func OpcodeNamed(keyword string) Opcode {
	for op, name := range opcodeNames {
		if name == keyword {
			return Opcode(op)
		}
	}
	return OpInvalid
}

// IsTerminator reports whether the opcode ends a block.
func (op Opcode) IsTerminator() bool { return OpRet <= op && op <= OpUnreachable }

// IsBinary reports whether the opcode is a binary operator.
func (op Opcode) IsBinary() bool { return OpAdd <= op && op <= OpXor }

// IsCast reports whether the opcode is a cast.
func (op Opcode) IsCast() bool { return OpTrunc <= op && op <= OpAddrSpaceCast }

// IsDebugRecord reports whether the opcode is a debug record's.
func (op Opcode) IsDebugRecord() bool { return OpDbgDeclare <= op && op <= OpDbgLabel }

// Flags are the one-word modifiers of an instruction.
type Flags uint32

// The flags. A getelementptr that is InBounds need not have NUSW as well.
const (
	NUW Flags = 1 << iota
	NSW
	Exact
	Disjoint
	NNeg
	SameSign
	InBounds
	NUSW
	Volatile
	Weak
	InAlloca
	SwiftError
	Cleanup
	Reassoc
	NNaN
	NInf
	NSZ
	ARcp
	Contract
	AFn

	Fast = Reassoc | NNaN | NInf | NSZ | ARcp | Contract | AFn
)
