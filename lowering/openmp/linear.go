package openmp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/canon"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/lowering/openmp/internal/explain"
	"github.com/ompscope/ompscope/lowering/openmp/internal/flow"
	"github.com/ompscope/ompscope/lowering/openmp/internal/private"
	"github.com/ompscope/ompscope/lowering/openmp/internal/query"
	"github.com/ompscope/ompscope/lowering/openmp/internal/rtcall"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// linear is one variable of a linear clause. Each iteration works out its own
// value, start + iteration × step, and keeps it in current.
type linear struct {
	variable       *mlir.Value
	typ            model.Type
	original, step model.Value
	start, current model.Value
	// home is the variable's own address, where original is that of a simd loop's private index.
	home model.Value
	// inBody is what the loop's body is translated with, until it is pointed at current.
	inBody model.Value
	// own is its privatizer's copy, which the body uses in its place. LLVM 22 has none.
	own *private.Var
	// isIndex means that it is a simd loop's own variable, and needsEnd that its last value is read.
	isIndex, needsEnd bool
}

// linears are a loop's linear variables.
type linears []*linear

// String returns a space and a sentence about the variables, or nothing.
func (list linears) String() string {
	if len(list) == 0 {
		return ""
	}
	names := make(explain.Variables, len(list))
	for i, v := range list {
		names[i] = v.variable
	}
	return fmt.Sprintf(" Linear, so worked out from the iteration's number: %s.", names)
}

// allocateLinear gives each linear variable two slots: its value before the loop, and that
// in the iteration at hand.
func (x *loopConstructs) allocateLinear(b *model.Builder, op *mlir.Op, allocas model.Point) linears {
	defer x.Because("to hold a linear variable's start and its value in this iteration").End()
	var list linears
	copies := x.privates.OfLinear(op)
	if len(copies) > 0 {
		x.privates.Allocate(b, copies, allocas.Block)
		x.privates.Init(b, copies)
	}
	for i, variable := range op.Group("linear_vars") {
		t := x.Type(op.Attr("linear_var_types").At(i).Type())
		if _, float := t.(*types.FloatType); !float && model.IntBits(t) == 0 {
			x.Fail(op, "a linear variable must be an integer or a real, not %s", model.TypeString(t))
		}
		if variable.Type.Kind != mlir.TypePtr {
			x.Fail(op, "a linear variable must be given by its address")
		}
		v := &linear{variable: variable, typ: t, home: x.Value(variable),
			step: x.Value(op.Group("linear_step_vars")[i]), start: x.Scratch(b, allocas, t, ".linear_var")}
		if len(copies) > 0 {
			v.own = copies[i]
			v.home, v.current = x.privates.DataOf(b, v.own, v.home), x.privates.DataOf(b, v.own, v.own.Copy)
		} else {
			v.current = x.Scratch(b, allocas, t, ".linear_result")
		}
		v.original, v.inBody, list = v.home, v.home, append(list, v)
	}
	return list
}

// copies returns the copies that the variables' privatizers have made.
func (list linears) copies() (copies private.List) {
	for _, v := range list {
		if v.own != nil {
			copies = append(copies, v.own)
		}
	}
	return copies
}

// captureLinear saves each variable's starting value ahead of the loop.
func (x *loopConstructs) captureLinear(b *model.Builder, op *mlir.Op, list linears, l *canon.Loop) {
	defer x.Because("to save a linear variable's starting value").End()
	emit.MoveToTail(b, l.Preheader())
	for _, v := range list {
		start := b.Load(v.typ, v.original, "")
		b.Store(start, v.start)
		if !v.isIndex && (v.own != nil || !x.Flow.Runs(query.NestOf(op)) && !x.replaysEmptyLinear(op, v)) {
			b.Store(start, v.current) // for a loop with no iterations to write back
		}
	}
}

// replaysEmptyLinear reports whether to leave a variable's copy unset ahead of a loop that may be empty.
func (x *loopConstructs) replaysEmptyLinear(op *mlir.Op, v *linear) bool {
	if x.Flow.ReadAfter(v.variable, op) == flow.No {
		return x.DefectIf(defect.LinearZeroTrip, false)
	}
	return x.DefectBy(defect.LinearZeroTrip, x.Harm.LinearZeroTrip(query.NestOf(op)))
}

// advanceLinear works out each variable's value at the top of the body.
func (x *loopConstructs) advanceLinear(b *model.Builder, list linears, l *canon.Loop) {
	defer x.Because("to work out a linear variable from the iteration's number").End()
	emit.MoveToTail(b, l.Body())
	for _, v := range list {
		if model.IntBits(v.typ) == 0 {
			distance := b.Mul(l.IV(), emit.Resize(b, v.step, l.IVType()), "")
			start := b.Load(v.typ, v.start, "")
			b.Store(b.Binary(model.OpFAdd, 0, start, b.Cast(model.OpSIToFP, distance, v.typ, ""), ""), v.current)
			continue
		}
		iteration, step := emit.Resize(b, l.IV(), v.typ), emit.Resize(b, v.step, v.typ)
		start := b.Load(v.typ, v.start, "")
		b.Store(b.Add(start, b.Mul(iteration, step, ""), ""), v.current)
	}
}

// storeLinear writes the last values back to the originals.
func storeLinear(b *model.Builder, list linears) {
	for _, v := range list {
		b.Store(b.Load(v.typ, v.current, ""), v.original)
	}
}

// openLinearExit makes the blocks in which the thread that ran the last
// iteration writes back. The returned function fills them, given the runtime's
// flag for that thread.
func (x *loopConstructs) openLinearExit(b, rt *model.Builder, list linears, l *canon.Loop) func(last model.Value) {
	defer x.Because("to have the last iteration write the linear variables back").End()
	test := emit.SplitBefore(l.Exit.Terminator(), "omp_loop.linear_finalization")
	done := emit.SplitBefore(test.Terminator(), "omp_loop.linear_exit")
	write := emit.SplitBefore(test.Terminator(), "omp_loop.linear_lastiter_exit")
	return func(last model.Value) {
		defer x.Because("to have the last iteration write the linear variables back").End()
		old := test.Terminator()
		emit.MoveBefore(b, old)
		b.CondBr(b.ICmp(enum.IPredNE, b.Load(types.I32, last, ""), b.I32(0), ""), write, done)
		old.Erase()
		emit.MoveToTail(b, write)
		storeLinear(b, list)
		emit.MoveToTail(b, done)
		x.exits.Barrier(x.FollowDroppingLoc(rt, b), rtcall.ExplicitBarrier, true)
	}
}

// blocksOf returns the blocks of a loop that has linear variables.
func (list linears) blocksOf(l *canon.Loop) map[*model.Block]bool {
	if len(list) == 0 {
		return nil
	}
	body := map[*model.Block]bool{}
	for _, block := range l.Blocks() {
		body[block] = true
	}
	return body
}

// redirectLinear makes the loop's body use the iteration's own values.
func (x *loopConstructs) redirectLinear(list linears, body map[*model.Block]bool) {
	defer x.Because("since each iteration has its own value of a linear variable").End()
	inBody := func(in *model.Instr) bool { return body[in.Block()] }
	// LLVM picks blocks by name, which takes in other loops and misses regions inside this one.
	named := func(in *model.Instr) bool { return strings.Contains(in.Block().Name(), "omp.loop_nest.region") }
	for _, v := range list {
		variable, ok := v.inBody.(interface{ Users() []*model.Instr })
		if !ok || v.own != nil {
			continue
		}
		users := slices.DeleteFunc(variable.Users(), func(in *model.Instr) bool { return in.Block() == nil })
		picked := inBody
		takenIn := slices.ContainsFunc(users, func(in *model.Instr) bool { return named(in) && !inBody(in) })
		missed := slices.ContainsFunc(users, func(in *model.Instr) bool { return inBody(in) && !named(in) })
		if takenIn && x.Defect(defect.LinearRewritesOutside) ||
			!takenIn && missed && x.DefectAs(defect.LinearRewritesOutside, defect.Result) {
			picked = named
		}
		for _, user := range users {
			if picked(user) {
				user.ReplaceOperand(v.inBody, v.current)
			}
		}
	}
}
