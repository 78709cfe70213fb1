package openmp

import (
	"slices"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/model"
)

// separatePhases prepares a scan's phases to run in different passes: what both
// need moves to the top of the body. If they cannot, it changes nothing and says why.
func (x *scans) separatePhases(s *scan) (obstacle string) {
	defer x.Because("since both phases of the scan need it").End()
	if x.Device {
		return "a device may have no heap for the buffer"
	}
	for _, r := range s.vars {
		if r.ByRef {
			return explain.Variable(r.Original) + " is reduced by reference, and has no value that a buffer could keep"
		}
	}
	p := phases{first: reach(s.first, s.cut), second: reach(s.second, s.end), common: map[*model.Instr]bool{}}
	for _, in := range loopVariableStores(s) {
		p.common[in] = true
		p.order = append(p.order, in)
	}
	blocks := s.loop.Blocks()
	if p.sharesVariable(s, blocks) {
		return "the second uses a variable that the first may set"
	}
	for _, block := range blocks {
		for in := range block.Instrs() {
			if p.first[block] && p.usedInSecond(in) && !p.share(in) {
				return "the second uses a value that the first works out"
			}
		}
	}
	for _, in := range p.order {
		in.MoveTo(s.top.BeforeTerminator())
	}
	return ""
}

// phases holds the blocks above and below an omp.scan.
type phases struct {
	first, second map[*model.Block]bool
	// common holds the instructions of the first that are to run in both passes,
	// and order lists them, each after its operands.
	common map[*model.Instr]bool
	order  []*model.Instr
}

// loopVariableStores returns the stores with which the body starts, which set the source's loop variables.
func loopVariableStores(s *scan) (stores []*model.Instr) {
	counters := s.directive.Parent().Regions[0].Entry().Args
	for in := emit.SkipRecords(s.first.First()); in.Op() == model.OpStore; in = emit.SkipRecords(in.Next()) {
		op := in.Origin()
		if op == nil || op.Name != "llvm.store" || !slices.Contains(counters, op.Operands[0]) {
			break
		}
		stores = append(stores, in)
	}
	return stores
}

// usedInSecond reports whether the code after the scan directive needs an instruction's
// value.
func (p *phases) usedInSecond(in *model.Instr) bool {
	return slices.ContainsFunc(in.Users(), func(user *model.Instr) bool {
		return p.second[user.Block()] && !user.Op().IsDebugRecord()
	})
}

// share adds an instruction and its operands to those that both passes run. It
// reports whether they are all arithmetic that cannot trap.
func (p *phases) share(in *model.Instr) bool {
	if !p.first[in.Block()] || p.common[in] {
		return true
	}
	switch in.Op() {
	case model.OpAdd, model.OpSub, model.OpMul, model.OpICmp, model.OpSelect, model.OpGEP,
		model.OpSExt, model.OpZExt, model.OpTrunc:
	default:
		return false
	}
	for i := range in.NumOperands() {
		if operand, ok := in.Operand(i).(*model.Instr); ok && !p.share(operand) {
			return false
		}
	}
	p.common[in] = true
	p.order = append(p.order, in)
	return true
}

// sharesVariable reports whether the second phase names a variable that the first
// stores to or hands to a call. In two passes it would see another iteration's value.
func (p *phases) sharesVariable(s *scan, blocks []*model.Block) bool {
	exempt := map[model.Value]bool{}
	for _, r := range s.vars {
		exempt[r.Copy] = true
	}
	for _, store := range p.order {
		exempt[store.Operand(1)] = true
	}
	set := map[model.Value]bool{}
	for _, block := range blocks {
		for in := range block.Instrs() {
			for i := range in.NumOperands() {
				v, varies := variableOf(in.Operand(i))
				switch {
				case v == nil || exempt[v] || in.Op().IsDebugRecord():
				case p.second[block] && set[v]:
					return true
				case !p.first[block] || varies && isShared(s, v):
				case in.Op() == model.OpStore && i == 1, in.Op() == model.OpCall:
					set[v] = true
				}
			}
		}
	}
	return false
}

// variableOf returns the alloca or the global that an address points into, or
// nil, and whether the place in it is worked out at run time.
func variableOf(address model.Value) (variable model.Value, varies bool) {
	for {
		switch v := address.(type) {
		case *model.Global:
			if v.Props().Constant {
				return nil, false
			}
			return v, varies
		case *model.Instr:
			if v.Op() == model.OpAlloca {
				return v, varies
			}
			if v.Op() != model.OpGEP {
				return nil, false
			}
			for i := 1; i < v.NumOperands(); i++ {
				_, constant := v.Operand(i).(model.Constant)
				varies = varies || !constant
			}
			address = v.Operand(0)
		default:
			return nil, false
		}
	}
}

// isShared reports whether a variable is one for the whole team. Iterations that
// index such an array each have an element of their own.
func isShared(s *scan, variable model.Value) bool {
	in, local := variable.(*model.Instr)
	if !local {
		return true
	}
	team, made := s.directive.Enclosing("omp.parallel"), in.Origin()
	return team != nil && made != nil && made != team && made.Enclosing("omp.parallel") != team
}
