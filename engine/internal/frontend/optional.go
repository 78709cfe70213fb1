package frontend

import (
	"slices"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
)

// absentArguments holds that a clause leaves an optional argument alone when it
// is absent, and that present() in the region then still says so.
func (c *checker) absentArguments(construct *mlir.Op) {
	for it := range c.maps(construct, mapped) {
		c.absentArgument(construct, it.outer.Def.Operands[0], it.inner, fetches(it.outer.Def))
	}
	// The region gets a descriptor of flang's making, which is never absent.
	for _, kind := range []clause{useDevicePtr, useDeviceAddr, hasDeviceAddr} {
		for it := range c.maps(construct, kind) {
			if outer := it.outer.Def.Operands[0]; isTemporary(outer) {
				c.absentArgument(construct, outer, it.inner, false)
			}
		}
	}
	for it := range c.items(construct, private) {
		c.absentArgument(construct, it.outer, it.inner, it.recipe.Region("copy_region") != nil)
	}
}

// absentArgument judges one variable of a clause: its address outside the region,
// that inside or nil, and whether the clause copies its value.
func (c *checker) absentArgument(construct *mlir.Op, outer, inner *mlir.Value, fetched bool) {
	dummy := c.variable(outer)
	if dummyAttrs(dummy).Get("fir.optional") == nil {
		return
	}
	// flang tests for presence where it copies a descriptor, and nowhere else.
	fetched = fetched && c.base(outer) == dummy
	if !c.suffersAbsence(construct, dummy, fetched, inner != nil && c.isTested(inner)) {
		return
	}
	outcome := "present() is true in the region"
	if fetched {
		outcome = "the program reads through a null pointer"
	}
	c.warn(defect.AbsentArgumentCopied, construct, dummy,
		"flang gives the %s a copy of the optional %s even when it is absent, and then %s",
		directive(construct), c.called(dummy), outcome)
}

// fetches reports whether a map reads or writes the host's variable.
func fetches(info *mlir.Op) bool {
	flags := info.Attr("map_type")
	return flags.HasWord("to") || flags.HasWord("from") || info.Attr("map_capture_type").Str() == "ByCopy"
}

// suffersAbsence reports whether a construct that mistreats an absent argument
// is meant to run without it. It is if its region tests for it, or if a caller
// leaves it out and the procedure cannot then get round the construct.
func (f *flow) suffersAbsence(construct *mlir.Op, dummy *mlir.Value, fetched, tested bool) bool {
	if !fetched && !tested || !f.runsWithout(construct, dummy) {
		return false
	}
	procedure := holder(dummy)
	calls := f.calls[procedure.Attr("sym_name").Str()]
	omitted := slices.ContainsFunc(calls, func(call *mlir.Op) bool {
		return f.spend() && int(dummy.Index) < len(call.Operands) && f.mayBeAbsent(f.base(call.Operands[dummy.Index]))
	})
	if tested {
		calledByProgram := len(calls) > 0 && f.module.Symbol("_QQmain") != nil
		return omitted || !calledByProgram && procedure.Attr("linkage").Str() != "internal"
	}
	return omitted && !f.avoidable(construct, dummy)
}

// mayBeAbsent reports whether an actual argument is left out, is itself optional, or is chosen at run time.
func (f *flow) mayBeAbsent(actual *mlir.Value) bool {
	if attrs := dummyAttrs(actual); attrs != nil {
		return attrs.Get("fir.optional") != nil
	}
	if defName(actual) == "llvm.extractvalue" { // the address of a string
		actual = actual.Def.Operands[0]
	}
	chosen := defName(actual) == "llvm.select" || actual.Def == nil && !isConstruct(holder(actual))
	return chosen || isConstant(actual, 0)
}

// isTested reports whether an address, or what stands for it further in, is compared with null.
func (f *flow) isTested(address *mlir.Value) bool {
	for todo := []*mlir.Value{address}; len(todo) > 0; todo = todo[1:] {
		for _, user := range f.users[todo[0].ID] {
			if !f.spend() {
				return false
			}
			if user.Name == "llvm.ptrtoint" {
				todo = append(todo, user.Results[0])
			} else if user.Name == "llvm.icmp" && isConstant(user.Operands[1], 0) {
				return true
			}
		}
	}
	return false
}

// runsWithout reports whether a construct can be reached, with its if clause true, while an argument is absent.
func (f *flow) runsWithout(construct *mlir.Op, dummy *mlir.Value) bool {
	if construct.Name != "omp.parallel" && construct.Name != "omp.task" {
		if holds, known := f.whenAbsent(construct.Operand("if_expr"), dummy, maxCondition); known && !holds {
			return false
		}
	}
	next := func(b *mlir.Block) []mlir.Successor { return f.edgesWithout(b, dummy) }
	for op := construct; op != holder(dummy) && op.Block != nil; op = op.Parent() {
		if !f.reaches(op.Block.Region, next, func(b *mlir.Block) bool { return b == op.Block }) {
			return false
		}
	}
	return true
}

// avoidable reports whether a procedure can return without running a construct while an argument is absent.
func (f *flow) avoidable(construct *mlir.Op, dummy *mlir.Value) bool {
	for op := construct; op != holder(dummy) && op.Block != nil; op = op.Parent() {
		next := func(b *mlir.Block) []mlir.Successor {
			if b == op.Block {
				return nil
			}
			return f.edgesWithout(b, dummy)
		}
		ends := func(b *mlir.Block) bool {
			return b != op.Block && len(b.Terminator().Succs) == 0 && b.Terminator().Name != "llvm.unreachable"
		}
		if f.reaches(op.Block.Region, next, ends) {
			return true
		}
	}
	return f.budget < 0
}

// edgesWithout returns the edges out of a block that can be taken while an argument is absent.
func (f *flow) edgesWithout(b *mlir.Block, dummy *mlir.Value) []mlir.Successor {
	branch := b.Terminator()
	if branch.Name != "llvm.cond_br" {
		return branch.Succs
	}
	switch holds, known := f.whenAbsent(branch.Operands[0], dummy, maxCondition); {
	case !known:
		return branch.Succs
	case holds:
		return branch.Succs[:1]
	}
	return branch.Succs[1:]
}

// maxCondition is how deep into a condition whenAbsent looks.
const maxCondition = 8

// whenAbsent tells whether a value, which may be nil, is other than zero while an argument is absent.
func (f *flow) whenAbsent(v, dummy *mlir.Value, depth int) (holds, known bool) {
	if v = uncast(v); v == nil || depth == 0 || !f.spend() {
		return false, false
	}
	if n, ok := constant(v); ok || v == dummy {
		return n != 0, true
	}
	operand := func(i int) (holds, known bool) { return f.whenAbsent(v.Def.Operands[i], dummy, depth-1) }
	switch name := defName(v); name {
	case "llvm.load":
		return f.whenAbsent(f.onlyValue(v.Def.Operands[0]), dummy, depth-1)
	case "llvm.icmp":
		predicate := v.Def.Attr("predicate").Str()
		if !isConstant(v.Def.Operands[1], 0) || predicate != "ne" && predicate != "eq" {
			break
		}
		holds, known = operand(0)
		return holds == (predicate == "ne"), known
	case "llvm.xor", "llvm.and", "llvm.or":
		left, leftKnown := operand(0)
		right, rightKnown := operand(1)
		if name == "llvm.xor" {
			return left != right, leftKnown && rightKnown
		}
		decisive := name == "llvm.or"
		if leftKnown && left == decisive || rightKnown && right == decisive {
			return decisive, true
		}
		return !decisive, leftKnown && rightKnown
	}
	return false, false
}

// onlyValue returns what is stored in a local variable that is written once, or nil.
func (f *flow) onlyValue(address *mlir.Value) *mlir.Value {
	list := f.accesses[address]
	if defName(address) != "llvm.alloca" || len(list) == 0 || list[0].op.Name != "llvm.store" {
		return nil
	}
	if f.any(list[1:], func(a access) bool { return a.effect != reads }) {
		return nil
	}
	return list[0].op.Operands[0]
}
