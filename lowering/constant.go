package lowering

import (
	"math/big"
	"slices"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// maxMembers bounds the members of one array that a splat is spelled out into.
const maxMembers = 1 << 24

// constant returns the constant of type to that an attribute stands for.
func (t *Translator) constant(to model.Type, a *mlir.Attr) model.Constant {
	var c model.Constant
	switch a.Kind() {
	case mlir.AttrInt:
		c = t.integer(to, a)
	case mlir.AttrFloat:
		c = t.float(to, a)
	case mlir.AttrString:
		c = t.Module.Bytes(a.Str())
	case mlir.AttrSymbol:
		c = t.symbolNamed(a)
	case mlir.AttrList:
		if members := a.List(); isAggregate(to) && model.NumMembers(to) == uint64(len(members)) {
			c = t.aggregate(to, func(i int, member model.Type) model.Constant { return t.constant(member, members[i]) })
		}
	case mlir.AttrDense:
		c = t.dense(to, a)
	case mlir.AttrDialect:
		switch a.Name() {
		case "llvm.zero":
			c = t.Module.Zero(to)
		case "llvm.undef":
			c = t.Module.Undef(to)
		case "llvm.poison":
			c = t.Module.Poison(to)
		}
	}
	if c == nil || c.Type() != to {
		t.Fail(t.op, "the value of %s is no constant of type %s", t.op.Name, model.TypeString(to))
	}
	return c
}

func (t *Translator) integer(to model.Type, a *mlir.Attr) model.Constant {
	switch width := model.IntBits(to); {
	case width == 0:
		return nil
	case width <= 64:
		return t.Module.Int(to, a.Int())
	}
	return t.Module.BigInt(to, a.Big())
}

// float also serves the formats that LLVM lacks, whose bits are held in an integer.
func (t *Translator) float(to model.Type, a *mlir.Attr) model.Constant {
	from := a.Type()
	switch own := floatTypes[from.Name]; {
	case own != nil && own == to && from.Bits <= 64:
		return &model.Float{Typ: own, Lo: uint64(a.Int())}
	case own != nil && own == to:
		read := model.FloatFromBits(own, a.Big())
		if written, ok := new(big.Rat).SetString(a.Decimal()); ok {
			if exact := read.WithMagnitude(written); *exact != *read && !t.Defect(defect.WideRealsRounded) {
				return exact
			}
		}
		return read
	case model.IntBits(to) == uint64(from.Bits):
		return t.Module.BigInt(to, new(big.Int).Set(a.Big()))
	}
	return nil
}

func isAggregate(t model.Type) bool {
	return types.IsArray(t) || types.IsVector(t) || types.IsStruct(t)
}

func (t *Translator) aggregate(to model.Type, member func(i int, of model.Type) model.Constant) model.Constant {
	members := make([]model.Constant, model.NumMembers(to))
	for i := range members {
		members[i] = member(i, model.MemberType(to, int64(i)))
	}
	return t.Module.Aggregate(to, members...)
}

// dense nests a flat list of elements as the arrays and vectors of to are nested.
func (t *Translator) dense(to model.Type, a *mlir.Attr) model.Constant {
	elems, count := a.List(), uint64(1)
	for inner := to; isSequence(inner); inner = model.MemberType(inner, 0) {
		count *= model.NumMembers(inner)
	}
	switch {
	case !isSequence(to):
		return nil
	case len(elems) == 1:
		return t.splat(to, elems[0])
	case count != uint64(len(elems)):
		t.Fail(t.op, "%s has %d elements where %s needs %d", t.op.Name, len(elems), model.TypeString(to), count)
	}
	var nest func(_ int, of model.Type) model.Constant
	nest = func(_ int, of model.Type) model.Constant {
		if isSequence(of) {
			return t.aggregate(of, nest)
		}
		next := elems[0]
		elems = elems[1:]
		return t.constant(of, next)
	}
	return nest(0, to)
}

func isSequence(t model.Type) bool { return types.IsArray(t) || types.IsVector(t) }

func (t *Translator) splat(to model.Type, elem *mlir.Attr) model.Constant {
	if !isSequence(to) {
		return t.constant(to, elem)
	}
	member, n := t.splat(model.MemberType(to, 0), elem), model.NumMembers(to)
	if model.IsZero(member) {
		return t.Module.Zero(to)
	}
	if n > maxMembers {
		t.Fail(t.op, "a constant of type %s is over the limit of %d elements", model.TypeString(to), maxMembers)
	}
	return t.Module.Aggregate(to, slices.Repeat([]model.Constant{member}, int(n))...)
}

func (t *Translator) constantOp(_ *model.Builder, op *mlir.Op) model.Value {
	return t.constant(t.resultType(op), op.Attr("value"))
}

// typed returns the rule for an op whose constant follows from its type alone.
func typed(of func(*model.Module, model.Type) model.Constant) opRule {
	return func(t *Translator, _ *model.Builder, op *mlir.Op) model.Value { return of(t.Module, t.resultType(op)) }
}

func (t *Translator) addressOf(_ *model.Builder, op *mlir.Op) model.Value {
	return t.symbolNamed(op.Attr("global_name"))
}

func (t *Translator) dsoLocalEquivalent(_ *model.Builder, op *mlir.Op) model.Value {
	s := t.symbolNamed(op.Attr("function_name"))
	return &model.Expr{Op: model.OpDSOLocalEquivalent, Typ: s.Type(), Operands: []model.Constant{s}}
}
