// Package constants compares constant expressions, and unfolds them into
// instructions.
//
// A kernel must use its parameter where its body used a global. A constant
// expression cannot hold a parameter, so each one that is made of the global
// becomes instructions first.
package constants

import (
	"iter"
	"slices"

	"github.com/llir/llvm/ir/constant"

	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/model"
)

// Same is == for values, and compares compound constants by their parts.
func Same(a, b model.Value) bool {
	if a == b {
		return true
	}
	parts, others := model.ConstantOperands(a), model.ConstantOperands(b)
	if len(parts) == 0 || len(parts) != len(others) || a.Type() != b.Type() {
		return false
	}
	e, isExpr := a.(*model.Expr)
	f, alsoExpr := b.(*model.Expr)
	if isExpr != alsoExpr || isExpr && (e.Op != f.Op || e.Elem != f.Elem || e.Flags != f.Flags) {
		return false
	}
	return slices.EqualFunc(parts, others, func(p, q model.Constant) bool { return Same(p, q) })
}

// ReplaceOperands is ReplaceOperand by Same.
func ReplaceOperands(in *model.Instr, old, v model.Value) {
	for i := range in.NumOperands() {
		if Same(in.Operand(i), old) {
			in.SetOperand(i, v)
		}
	}
}

// HoldersOfExprs returns the instructions that have a compound constant for an operand.
func HoldersOfExprs(code iter.Seq[*model.Instr]) []*model.Instr {
	var holders []*model.Instr
	for in := range code {
		for i := range in.NumOperands() {
			if len(model.ConstantOperands(in.Operand(i))) > 0 && !in.Op().IsDebugRecord() {
				holders = append(holders, in)
				break
			}
		}
	}
	return holders
}

// MadeOf reports whether c is a part of v, at any depth.
func MadeOf(v model.Value, c model.Constant) bool {
	return slices.ContainsFunc(model.ConstantOperands(v), func(part model.Constant) bool {
		return Same(part, c) || MadeOf(part, c)
	})
}

// UnfoldUses turns the holders' compound constants that are made of c into
// instructions, so that c is a plain operand and can be replaced. It returns
// the holders and the new instructions.
func UnfoldUses(holders []*model.Instr, c model.Constant) []*model.Instr {
	u := unfolder{of: c, holders: holders, done: map[*model.Block]map[model.Value][]unfolded{}}
	for _, phis := range [...]bool{false, true} {
		for _, user := range holders {
			if (user.Op() == model.OpPhi) == phis {
				u.operandsOf(user)
			}
		}
	}
	return u.holders
}

// unfolder unfolds each constant once in a block, ahead of its first use there.
type unfolder struct {
	of      model.Constant
	holders []*model.Instr
	// done holds what was unfolded, by block and then by the constant's last leaf.
	done map[*model.Block]map[model.Value][]unfolded
}

type unfolded struct {
	constant model.Value
	made     []*model.Instr
}

// operandsOf turns each operand of user that is made of the constant into instructions.
// They go before user, or for a phi into the block that the value comes from, and are
// shared where they can be.
func (u *unfolder) operandsOf(user *model.Instr) {
	for i := range user.NumOperands() {
		v := user.Operand(i)
		if !MadeOf(v, u.of) {
			continue
		}
		at := model.Before(user)
		if user.Op() == model.OpPhi {
			at = user.Incoming()[i].AfterPhis()
		}
		key := lastLeaf(v)
		var made []*model.Instr
		for _, old := range u.done[at.Block][key] {
			if Same(old.constant, v) && (user.Op() != model.OpPhi || old.made[0] == emit.SkipRecords(at.Before)) {
				made = old.made
			}
		}
		if made == nil {
			if u.done[at.Block] == nil || user.Op() == model.OpPhi { // nothing unfolded so far comes before this
				u.done[at.Block] = map[model.Value][]unfolded{}
			}
			made = unfold(&model.Builder{Module: user.Module(), Point: at}, v)
			u.done[at.Block][key] = append(u.done[at.Block][key], unfolded{v, made})
			u.holders = append(u.holders, made...)
		}
		user.SetOperand(i, made[len(made)-1])
		for _, in := range made {
			in.SetLoc(user.Loc())
			u.operandsOf(in)
		}
	}
}

// lastLeaf returns the last of the simple constants that v is made of. Unlike
// compound ones, those are equal only if they are identical.
func lastLeaf(v model.Value) model.Value {
	for parts := model.ConstantOperands(v); len(parts) > 0; parts = model.ConstantOperands(v) {
		v = parts[len(parts)-1]
	}
	return v
}

// unfold emits the instructions that compute a compound constant from its parts.
func unfold(b *model.Builder, v model.Value) []*model.Instr {
	var parts []model.Value
	for _, part := range model.ConstantOperands(v) {
		parts = append(parts, part)
	}
	if e, ok := v.(*model.Expr); ok {
		return []*model.Instr{b.Emit(e.Op, e.Typ, model.Props{Elem: e.Elem, Flags: e.Flags}, "", parts...)}
	}
	made := make([]*model.Instr, len(parts))
	var whole model.Value = b.Poison(v.Type())
	for i, part := range parts {
		if _, ok := v.(*constant.Vector); ok {
			made[i] = b.Emit(model.OpInsertElement, v.Type(), model.Props{}, "", whole, part, b.I32(int64(i)))
		} else {
			made[i] = b.Emit(model.OpInsertValue, v.Type(),
				model.Props{Extra: &model.Extra{Indices: []int64{int64(i)}}}, "", whole, part)
		}
		whole = made[i]
	}
	return made
}
