package verify

import (
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// checker applies the verifier's rules to one function at a time.
type checker struct {
	findings
	flow   flow
	layout *model.Layout
	amdgpu bool
	// edges counts the edges into the block at hand, if it has phis.
	edges map[*model.Block]int
	// sizes remembers which structs have a size.
	sizes sizes
	debug debugState
	// judged holds the attached nodes that were found to have their form.
	judged map[role]bool
}

func newChecker(m *model.Module, marks []int32) *checker {
	return &checker{
		flow: flow{marks: marks}, layout: m.Layout(), sizes: sizes{},
		amdgpu: strings.HasPrefix(m.Header().Triple, "amdgcn"),
	}
}

func (c *checker) function(fn *model.Func) []Finding {
	c.findings, c.debug = findings{fn: fn}, debugState{subprogram: fn.Subprogram()}
	c.flow.analyze(fn)
	for pred := range predecessors(fn.Entry()) {
		c.errorf(EntryBlock, pred.Terminator(), "%s branches to %s, the entry block", pred, fn.Entry())
	}
	for b := fn.Entry(); b != nil; b = b.Next() {
		c.block(b)
	}
	return c.list
}

func (c *checker) block(b *model.Block) {
	c.edges = nil
	pastPhis := false
	for in := b.First(); in != nil; in = in.Next() {
		switch op := in.Op(); {
		case op.IsDebugRecord():
			c.debugRecord(in)
			continue
		case op != model.OpPhi:
			pastPhis = true
			if op.IsTerminator() && in.Next() != nil {
				c.errorf(Terminator, in, "%s stands in the middle of %s", op, b)
			}
		case pastPhis:
			c.errorf(PhiPlacement, in, "phi %s is not at the top of %s", in, b)
		default:
			c.phiEdges(in)
		}
		if c.operands(in) {
			c.instr(in)
		}
		if in.Loc() != nil {
			c.location(in, in.Loc())
		}
		for _, attached := range in.Attachments() {
			c.attachment(in, attached)
		}
		c.flow.marks[in.ID()] = 1 // what follows in the block may use it
	}
	if b.Terminator() == nil {
		c.errorf(Terminator, b, "block %s has no terminator", b)
	}
}

// operands checks where an instruction's operands come from, and reports
// whether it has them all.
func (c *checker) operands(in *model.Instr) (complete bool) {
	complete = true
	for i := range in.NumOperands() {
		switch v := in.Operand(i).(type) {
		case nil:
			c.errorf(MissingOperand, in, "operand %d of %s is not set", i, in.Op())
			complete = false
		case *model.Instr:
			if v.Block() == in.Block() && in.Op() != model.OpPhi && c.flow.marks[v.ID()] != 0 {
				continue
			}
			if c.isLocal(in, v) && !c.dominatesUse(v, in, i) {
				c.undominated(v, in)
			}
		case *model.Param, *model.Block:
			c.isLocal(in, v)
		case model.Symbol:
			if !v.Live() {
				c.errorf(MissingOperand, in, "%s uses %s, which is not in the module", in.Op(), v)
			} else if fn, ok := v.(*model.Func); ok && isIntrinsic(fn) &&
				(in.Callee() == nil || i != in.NumOperands()-1) {
				c.errorf(Intrinsic, in, "%s takes the address of the intrinsic %s", in.Op(), v)
			}
		}
	}
	return complete
}

// isLocal reports whether v is in the function at hand, and notes it if not.
func (c *checker) isLocal(user *model.Instr, v model.Value) bool {
	switch owner := model.FuncOfValue(v); owner {
	case c.fn:
		return true
	case nil:
		c.errorf(MissingOperand, user, "%s uses %s, which is in no function", user.Op(), v)
	default:
		f := c.errorf(CrossFunction, user, "%s %s is in %s, but this %s uses it in %s", kindOf(v), v, owner, user.Op(),
			c.fn)
		if isOp(v, model.OpAlloca) {
			f.Defect = defect.StaleAllocaPoint
		} else if runsTaskloop(c.fn) {
			f.Defect = defect.TaskloopStepEscapes
		}
	}
	return false
}

func kindOf(v model.Value) string {
	switch v := v.(type) {
	case *model.Instr:
		return v.Op().String()
	case *model.Block:
		return "block"
	}
	return "parameter"
}

// runsTaskloop reports whether fn is the body of a taskloop.
func runsTaskloop(fn *model.Func) bool {
	for _, alloc := range fn.Users() {
		for _, user := range alloc.Users() {
			if strings.HasPrefix(string(omprt.Callee(user)), "__kmpc_taskloop") {
				return true
			}
		}
	}
	return false
}

// dominatesUse reports whether def is known by the time that operand i of user is needed.
func (c *checker) dominatesUse(def, user *model.Instr, i int) bool {
	at := user.Block()
	isPhi := user.Op() == model.OpPhi
	if isPhi {
		if i >= len(user.Incoming()) || user.Incoming()[i] == nil || user.Incoming()[i].Func() != c.fn {
			return true // the rule for its edges says what is wrong
		}
		at = user.Incoming()[i]
	}
	switch {
	case !c.flow.reachable(at):
		return true
	case def.Op() == model.OpInvoke:
		// The result exists only on the edge to the normal destination.
		normal, ok := def.Operand(def.NumOperands() - 3).(*model.Block)
		return !ok || isPhi && at == def.Block() && user.Block() == normal ||
			c.flow.edgeDominates(def.Block(), normal, at)
	case def.Block() == at:
		return isPhi
	}
	return c.flow.dominates(def.Block(), at)
}

func (c *checker) undominated(def, user *model.Instr) {
	switch {
	case def == user:
		c.errorf(Dominance, user, "%s uses its own result, which only a phi may", def)
	case def.Block() == user.Block() && user.Op() != model.OpPhi:
		c.errorf(Dominance, user, "%s is used before its definition in %s", def, def.Block())
	default:
		f := c.errorf(Dominance, user, "%s, defined in %s, does not dominate its use in %s", def, def.Block(),
			user.Block())
		if strings.Contains(def.Name(), "linear_") {
			f.Defect = defect.LinearRewritesOutside
		}
	}
}

func (c *checker) phiEdges(phi *model.Instr) {
	b := phi.Block()
	if c.edges == nil {
		c.edges = map[*model.Block]int{}
		for pred := range predecessors(b) {
			c.edges[pred]++
		}
	}
	type entry struct {
		count int
		value model.Value
	}
	entries := make(map[*model.Block]entry, 4)
	for i, from := range phi.Incoming() {
		e := entries[from]
		switch {
		case from == nil:
			c.errorf(PhiEdges, phi, "phi %s has a value from no block", phi)
		case e.count == 0 && c.edges[from] == 0:
			c.errorf(PhiEdges, phi, "phi %s has a value from %s, which does not branch to %s", phi, from, b)
		case e.count > 0 && !sameValue(e.value, phi.Operand(i)):
			c.errorf(PhiEdges, phi, "phi %s has two different values from %s", phi, from)
		}
		entries[from] = entry{e.count + 1, phi.Operand(i)}
	}
	for pred := range predecessors(b) {
		switch e, want := entries[pred], c.edges[pred]; e.count {
		case want:
			continue
		case 0:
			c.errorf(PhiEdges, phi, "phi %s has no value from %s, which branches to %s", phi, pred, b)
		default:
			c.errorf(PhiEdges, phi, "phi %s has %d values from %s, which has %d edges to %s", phi, e.count, pred, want,
				b)
		}
		entries[pred] = entry{count: c.edges[pred]} // say it once
	}
}

// firstReal returns the first instruction of a block that is neither a phi nor a debug record.
func firstReal(b *model.Block) *model.Instr {
	in := b.First()
	for in != nil && (in.Op() == model.OpPhi || in.Op().IsDebugRecord()) {
		in = in.Next()
	}
	return in
}

// unwinding checks an invoke, a landingpad or a resume.
func (c *checker) unwinding(in *model.Instr) {
	if in.Op() == model.OpInvoke {
		if pad, ok := in.Operand(in.NumOperands() - 2).(*model.Block); ok && pad.Func() == c.fn {
			if first := firstReal(pad); first == nil || first.Op() != model.OpLandingPad {
				c.errorf(Unwinding, in, "invoke unwinds to %s, which does not start with a landingpad", pad)
			}
		}
		return
	}
	if c.fn.Props().Personality == nil {
		c.errorf(Unwinding, in, "%s is in %s, which has no personality", in.Op(), c.fn)
	}
	if in.Op() == model.OpResume {
		return
	}
	b := in.Block()
	if firstReal(b) != in {
		c.errorf(Unwinding, in, "landingpad is not at the top of %s", b)
	}
	if in.NumOperands() == 0 && in.Props().Flags&model.Cleanup == 0 {
		c.errorf(Unwinding, in, "landingpad has no clause and is not a cleanup")
	}
	for pred := range predecessors(b) {
		if t := pred.Terminator(); t.Op() != model.OpInvoke || t.Operand(t.NumOperands()-3) == model.Value(b) {
			c.errorf(Unwinding, in, "%s reaches the landing pad %s other than by unwinding", pred, b)
		}
	}
}

// sizes remembers which struct types have a size.
type sizes map[*types.StructType]bool

// sized reports whether values of a type take a known amount of memory.
func (s sizes) sized(t model.Type) bool {
	switch t := t.(type) {
	case *types.IntType, *types.PointerType, *types.FloatType, *types.VectorType, *model.TargetExtType:
		return true
	case *types.ArrayType:
		return s.sized(t.ElemType)
	case *types.StructType:
		known, ok := s[t]
		if !ok {
			s[t], known = false, !t.Opaque // a struct that holds itself has no size
			for _, field := range t.Fields {
				known = known && s.sized(field)
			}
			s[t] = known
		}
		return known
	}
	return false
}
