package verify

import "github.com/ompscope/ompscope/defect"

// Rule is the name of a rule.
type Rule string

// The rules of LLVM's verifier.
const (
	Terminator      Rule = "terminator"
	EntryBlock      Rule = "entry-block"
	PhiPlacement    Rule = "phi-placement"
	PhiEdges        Rule = "phi-edges"
	MissingOperand  Rule = "missing-operand"
	CrossFunction   Rule = "cross-function"
	Dominance       Rule = "dominance"
	OperandType     Rule = "operand-type"
	CallType        Rule = "call-type"
	Intrinsic       Rule = "intrinsic"
	SwitchCases     Rule = "switch-cases"
	AtomicOrdering  Rule = "atomic-ordering"
	AtomicType      Rule = "atomic-type"
	Unwinding       Rule = "unwinding"
	Attribute       Rule = "attribute"
	Symbol          Rule = "symbol"
	Metadata        Rule = "metadata"
	DbgScope        Rule = "dbg-scope"
	DbgInlinable    Rule = "dbg-inlinable-call"
	DbgRecord       Rule = "dbg-record"
	DbgSubprogram   Rule = "dbg-subprogram"
	DbgMetadataForm Rule = "dbg-metadata"
)

// The rules that go beyond the verifier.
const (
	SharedAlloca       Rule = "shared-alloca"
	AllocaInLoop       Rule = "alloca-in-loop"
	TaskOutlivesFrame  Rule = "task-outlives-frame"
	RuntimeCallNoDbg   Rule = "runtime-call-without-dbg"
	ForeignScope       Rule = "foreign-scope"
	ForeignLine        Rule = "foreign-line"
	AtomicCallSize     Rule = "atomic-call-size"
	AtomicCallOrder    Rule = "atomic-call-order"
	RuntimeSignature   Rule = "runtime-signature"
	RuntimeArgument    Rule = "runtime-argument"
	CallbackSignature  Rule = "callback-signature"
	ArrayLength        Rule = "array-length"
	UnpairedCall       Rule = "unpaired-call"
	DivergentBarrier   Rule = "divergent-barrier"
	MissingBarrier     Rule = "missing-barrier"
	PrivateAsShared    Rule = "private-as-shared"
	SharedAsPrivate    Rule = "shared-as-private"
	MissingRuntimeCall Rule = "missing-runtime-call"
	// KnownDefect is the rule of a note that the input meets a defect of LLVM's.
	KnownDefect Rule = "known-defect"
	// ClauseDropped is the rule of a finding that the translation never read a part of an op.
	ClauseDropped Rule = "clause-dropped"
	// FlangFault is the rule of a finding about the MLIR itself, which flang got wrong.
	FlangFault Rule = "flang-fault"
)

// RuleInfo describes a rule.
type RuleInfo struct {
	Rule Rule
	// Lint is false for a rule that LLVM's verifier has too.
	Lint bool
	// Reason says what the rule asks, and why.
	Reason string
	// Impact is that of a finding which has none of its own.
	Impact defect.Impact
}

// Rules returns every rule, the verifier's first. The caller must not change them.
func Rules() []RuleInfo { return rules }

// Reason says what the rule asks, and why.
func (r Rule) Reason() string { return r.info().Reason }

// Impact says what breaking the rule costs, unless a finding knows better.
func (r Rule) Impact() defect.Impact { return r.info().Impact }

func (r Rule) info() RuleInfo {
	for _, info := range rules {
		if info.Rule == r {
			return info
		}
	}
	return RuleInfo{}
}

var rules = []RuleInfo{
	{Terminator, false, "A block ends in a terminator and holds no other, or control would run off its end.",
		defect.Build},
	{EntryBlock, false, "Nothing branches to a function's first block, which runs exactly once.", defect.Build},
	{PhiPlacement, false, "Phis stand together at the top of their block, because they all take effect on entering it.",
		defect.Build},
	{PhiEdges, false, "A phi has one value for each edge into its block, and no other.", defect.Build},
	{MissingOperand, false, "An operand exists: it was set, and has not been erased since.", defect.Build},
	{CrossFunction, false,
		"An instruction uses only the values and blocks of its own function; no other frame is in reach.",
		defect.Build},
	{Dominance, false, "A value is defined on every path that leads to a use of it.", defect.Build},
	{OperandType, false, "An instruction's operands and result have the types that its opcode works on.", defect.Build},
	{CallType, false,
		"A call's arguments and result match its function type, and its convention is one that can be called.",
		defect.Build},
	{Intrinsic, false, "An intrinsic is only declared and called, with constants where it needs them.", defect.Build},
	{SwitchCases, false, "A switch's cases are distinct constants of its condition's type.", defect.Build},
	{AtomicOrdering, false,
		"A load cannot release, a store cannot acquire, and a fence or an update needs an ordering.", defect.Build},
	{AtomicType, false, "An atomic operation works on a scalar of a power of two bytes that suits the operation.",
		defect.Build},
	{Unwinding, false, "An exception lands on a landing pad, in a function that has a personality.", defect.Build},
	{Attribute, false, "An attribute suits the type that it is on, and does not contradict another.", defect.Build},
	{Symbol, false, "A symbol's linkage, visibility, type and initializer agree with each other.", defect.Build},
	{Metadata, false, "An attachment is on an instruction that it applies to, and module flags are well formed.",
		defect.Build},
	{DbgScope, false, "A `!dbg` location is in the subprogram of the function that holds it.", defect.Build},
	{DbgInlinable, false, "A call between two functions with debug info has a location, which inlining needs.",
		defect.Build},
	{DbgRecord, false,
		"A debug record has a location, in the same subprogram as its variable, and an argument has one variable.",
		defect.Build},
	{DbgSubprogram, false,
		"A definition has a distinct subprogram of its own, in a compile unit that the module lists.", defect.Build},
	{DbgMetadataForm, false, "Each field of a debug node refers to the kind of node that belongs there.", defect.Build},

	{SharedAlloca, true, "Memory that a thread fills in for a runtime call is its own. Allocated outside the region, " +
		"it is overwritten by the other threads.", defect.Result},
	{AllocaInLoop, true, "An alloca in a loop takes more stack on every iteration, until the stack overflows.",
		defect.Result},
	{TaskOutlivesFrame, true, "A deferred task may run after the function that made it has returned, so it holds no " +
		"address in that frame unless every path waits for it.", defect.Result},
	{RuntimeCallNoDbg, true, "A runtime call in a function with debug info has a location. Without one the module " +
		"fails verification once a runtime with debug info is linked in.", defect.Debug},
	{ForeignScope, true, "Nothing in a function carries another function's scope. LLVM's verifier looks neither at " +
		"debug records nor into a function with no subprogram, but inlining and debuggers do.", defect.Debug},
	{ForeignLine, true, "A procedure's code carries its own source lines, or a debugger stops in the wrong procedure.",
		defect.Debug},
	{AtomicCallSize, true,
		"An atomic library call is given the size of the value that it moves, or part of the value is lost.",
		defect.Result},
	{AtomicCallOrder, true,
		"An atomic library call is given one of C's memory orders, 0 to 5, and one that the operation may have.",
		defect.Result},
	{RuntimeSignature, true, "A runtime function is called with the parameters that the runtime gives it.",
		defect.Result},
	{RuntimeArgument, true, "A constant passed to the runtime is one that the runtime can handle.", defect.Result},
	{CallbackSignature, true,
		"A function that the runtime calls takes what the runtime passes, with pointers in the generic address space.",
		defect.Result},
	{ArrayLength, true,
		"A count or a size passed to the runtime matches the map arrays, list or block that it describes.",
		defect.Result},
	{UnpairedCall, true,
		"What a runtime call opens is closed on every path, innermost first, and an outlined region is started.",
		defect.Result},
	{DivergentBarrier, true, "A barrier is reached by every thread of the team or by none, or the team hangs.",
		defect.Result},
	{MissingBarrier, true,
		"A barrier separates a construct from another thread's use of the same shared address, if either writes it.",
		defect.Result},
	{PrivateAsShared, true, "A thread's own memory and number serve only that thread. What one thread puts in its " +
		"copy, the others do not find in theirs.", defect.Result},
	{SharedAsPrivate, true, "A loop's index, bounds and temporaries are not kept where every thread overwrites them.",
		defect.Result},
	{MissingRuntimeCall, true, "A module calls only the runtime functions that it will be linked with. A GPU's " +
		"runtime has fewer than the host's.", defect.Build},
	{ClauseDropped, true,
		"Each clause of an omp op is lowered, refused, or listed as a hint that OpenMP lets a compiler drop.",
		defect.Result},
	{FlangFault, true, "The MLIR means what the Fortran does. Where flang got it wrong, no translation can mend it.",
		defect.Result},
	{KnownDefect, true, "The input suffers from a known defect of LLVM. It is a warning if the defect is replayed " +
		"and leaves no program that works.", defect.Result},
}
