package model

import (
	"bytes"
	"slices"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
)

// folder evaluates operations on constants as LLVM's builders do. Each method
// returns nil if the result is no constant. Only add, sub, xor, getelementptr,
// trunc and the casts of pointers and bits can be left as an [Expr].
type folder struct {
	*Module
	// layout is nil for the folds that hold on every target.
	layout *Layout
}

// maxFoldedMembers bounds the aggregates that a fold spells out.
const maxFoldedMembers = 1 << 24

// fold returns the value of an operation on constants, or nil if it must be
// emitted as an instruction.
func (b *Builder) fold(op Opcode, t Type, props Props, operands []Value) Value {
	var few [4]Constant
	args := few[:0]
	for _, v := range operands {
		switch v.(type) {
		case *Instr, *Param, *Block, nil:
			return nil
		}
		args = append(args, v.(Constant))
	}
	f := folder{Module: b.Module}
	if b.FoldWithLayout {
		f.layout = b.Layout()
	}
	if c := f.operation(op, t, props, args); c != nil {
		return c
	}
	return nil
}

func (f folder) operation(op Opcode, t Type, props Props, args []Constant) Constant {
	switch {
	case op.IsCast():
		return f.cast(op, args[0], t)
	case op == OpAdd || op == OpSub || op == OpXor:
		return f.simplify(f.plain().binary(op, props.Flags, args[0], args[1]))
	case op.IsBinary():
		return f.binary(op, 0, args[0], args[1])
	}
	switch op {
	case OpFNeg:
		return f.negate(args[0])
	case OpICmp:
		return f.compare(intRelation(props.IPred), args[0], args[1])
	case OpFCmp:
		return f.compare(floatRelation(props.FPred), args[0], args[1])
	case OpGEP:
		if isScalable(props.Elem) {
			return nil
		}
		return f.simplify(f.address(t, props.Elem, props.Flags, slices.Clone(args)))
	case OpSelect:
		return f.choose(args[0], args[1], args[2])
	case OpExtractValue:
		c := args[0]
		for _, i := range props.Extra.Indices {
			if c = f.member(c, i); c == nil {
				return nil
			}
		}
		return c
	case OpInsertValue:
		return f.insert(args[0], args[1], props.Extra.Indices)
	case OpExtractElement:
		return f.simplify(f.extractElement(args[0], args[1]))
	case OpInsertElement:
		return f.simplify(f.insertElement(args[0], args[1], args[2]))
	case OpShuffleVector:
		return f.simplify(f.shuffle(t, args[0], args[1], props.Extra.Indices))
	}
	return nil
}

func (f folder) plain() folder { return folder{Module: f.Module} }

// simplify folds an expression again from its leaves up, with the layout.
func (f folder) simplify(c Constant) Constant {
	if f.layout == nil {
		return c
	}
	switch c := c.(type) {
	case *constant.Vector:
		return f.Aggregate(c.Typ, f.simplifyAll(c.Elems)...)
	case *Expr:
		var simple Constant
		switch args := f.simplifyAll(c.Operands); {
		case c.Op.IsBinary():
			simple = f.binary(c.Op, 0, args[0], args[1])
		case c.Op.IsCast():
			simple = f.cast(c.Op, args[0], c.Typ)
		case c.Op == OpGEP:
			simple = f.byteAddress(c, args)
		}
		if simple != nil {
			return simple
		}
	}
	return c
}

func (f folder) simplifyAll(list []Constant) []Constant {
	out := make([]Constant, len(list))
	for i, c := range list {
		out[i] = f.simplify(c)
	}
	return out
}

func isPoison(c Constant) bool {
	_, ok := c.(*constant.Poison)
	return ok
}

// isUndef reports whether c is undef or poison.
func isUndef(c Constant) bool {
	_, ok := c.(*constant.Undef)
	return ok || isPoison(c)
}

// exprOf returns c if it is an expression with that opcode, or nil.
func exprOf(c Constant, op Opcode) *Expr {
	if e, ok := c.(*Expr); ok && e.Op == op {
		return e
	}
	return nil
}

func isExpr(c Constant) bool {
	e, ok := c.(*Expr)
	return ok && e.Op != OpDSOLocalEquivalent && e.Op != OpNoCFI
}

func isScalable(t Type) bool {
	switch t := t.(type) {
	case *types.VectorType:
		return t.Scalable
	case *types.ArrayType:
		return isScalable(t.ElemType)
	case *types.StructType:
		return len(t.Fields) > 0 && isScalable(t.Fields[0])
	}
	return false
}

// sameConstant reports whether LLVM would hold x and y as one constant.
func sameConstant(x, y Constant) bool {
	if x == y {
		return true
	}
	if x == nil || y == nil || x.Type() != y.Type() {
		return false
	}
	switch x := x.(type) {
	case *constant.Int:
		y, ok := y.(*constant.Int)
		return ok && x.X.Cmp(y.X) == 0
	case *Float:
		y, ok := y.(*Float)
		return ok && *x == *y
	case *BlockAddress:
		y, ok := y.(*BlockAddress)
		return ok && *x == *y
	case *constant.CharArray:
		y, ok := y.(*constant.CharArray)
		return ok && bytes.Equal(x.X, y.X)
	case *Expr:
		if y := exprOf(y, x.Op); y == nil || x.Elem != y.Elem || x.Flags != y.Flags {
			return false
		}
	default:
		if isExpr(y) {
			return false
		}
	}
	parts := ConstantOperands(x)
	return len(parts) > 0 && slices.EqualFunc(parts, ConstantOperands(y), sameConstant)
}

// NumMembers returns how many members an aggregate or a vector has.
func NumMembers(t Type) uint64 {
	switch t := t.(type) {
	case *types.StructType:
		return uint64(len(t.Fields))
	case *types.ArrayType:
		return t.Len
	case *types.VectorType:
		return t.Len
	}
	return 0
}

// member returns member i of an aggregate or a vector.
func (f folder) member(c Constant, i int64) Constant {
	if uint64(i) >= NumMembers(c.Type()) {
		return nil
	}
	switch t := MemberType(c.Type(), i); c := c.(type) {
	case *constant.ZeroInitializer:
		return f.Zero(t)
	case *constant.Undef:
		return f.Undef(t)
	case *constant.Poison:
		return f.Poison(t)
	case *constant.CharArray:
		return f.Int(t, int64(c.X[i]))
	case *Expr:
		return nil
	}
	return ConstantOperands(c)[i]
}

// build returns the aggregate or vector whose members each gives.
func (f folder) build(t Type, each func(i int64) Constant) Constant {
	n := NumMembers(t)
	if n > maxFoldedMembers {
		return nil
	}
	members := make([]Constant, n)
	for i := range members {
		if members[i] = each(int64(i)); members[i] == nil {
			return nil
		}
	}
	return f.Aggregate(t, members...)
}

// lanewise applies op to the elements of two vectors, for a vector of type t.
func (f folder) lanewise(t Type, x, y Constant, op func(x, y Constant) Constant) Constant {
	return f.build(t, func(i int64) Constant {
		if x, y := f.member(x, i), f.member(y, i); x != nil && y != nil {
			return op(x, y)
		}
		return nil
	})
}

// splat returns c in each lane of t, or c itself if t is no vector.
func (f folder) splat(t Type, c Constant) Constant {
	if !isVector(t) {
		return c
	}
	return f.build(t, func(int64) Constant { return c })
}

func isVector(t Type) bool {
	_, ok := t.(*types.VectorType)
	return ok
}

func (f folder) insert(aggregate, v Constant, path []int64) Constant {
	if len(path) == 0 {
		return v
	}
	return f.build(aggregate.Type(), func(i int64) Constant {
		c := f.member(aggregate, i)
		if i == path[0] && c != nil {
			return f.insert(c, v, path[1:])
		}
		return c
	})
}

// lane returns the lane that an index names; it is -1 if the vector has none such.
func lane(vector Constant, index *constant.Int) int64 {
	if i := unsigned(index); i.IsUint64() && i.Uint64() < NumMembers(vector.Type()) {
		return i.Int64()
	}
	return -1
}

func (f folder) extractElement(vector, index Constant) Constant {
	elem := ScalarOf(vector.Type())
	switch i, ok := index.(*constant.Int); {
	case isPoison(vector) || isUndef(index):
		return f.Poison(elem)
	case isUndef(vector):
		return f.Undef(elem)
	case !ok:
		return nil
	case lane(vector, i) < 0 && !isScalable(vector.Type()):
		return f.Poison(elem)
	default:
		return f.member(vector, lane(vector, i))
	}
}

func (f folder) insertElement(vector, elem, index Constant) Constant {
	switch i, ok := index.(*constant.Int); {
	case isUndef(index):
		return f.Poison(vector.Type())
	case IsZero(vector) && IsZero(elem):
		return vector
	case !ok || isScalable(vector.Type()):
		return nil
	case lane(vector, i) < 0:
		return f.Poison(vector.Type())
	default:
		return f.insert(vector, elem, []int64{lane(vector, i)})
	}
}

func (f folder) shuffle(t Type, x, y Constant, mask []int64) Constant {
	if !slices.ContainsFunc(mask, func(i int64) bool { return i >= 0 }) {
		return f.Poison(t)
	}
	n := int64(NumMembers(x.Type()))
	return f.build(t, func(i int64) Constant {
		switch i = mask[i]; {
		case i < 0 || i >= 2*n:
			return f.Undef(ScalarOf(t))
		case i >= n:
			return f.member(y, i-n)
		}
		return f.member(x, i)
	})
}

// choose folds a select.
func (f folder) choose(cond, x, y Constant) Constant {
	switch {
	case IsZero(cond):
		return y
	case sameConstant(cond, f.allOnes(cond.Type())):
		return x
	}
	if lanes, ok := cond.(*constant.Vector); ok {
		chosen := f.build(x.Type(), func(i int64) Constant {
			c, x, y := lanes.Elems[i], f.member(x, i), f.member(y, i)
			if x == nil || y == nil || isExpr(c) && !sameConstant(x, y) {
				return nil
			}
			return f.choose(c, x, y)
		})
		if chosen != nil {
			return chosen
		}
	}
	switch {
	case isPoison(cond):
		return f.Poison(x.Type())
	case isUndef(cond) && isUndef(x):
		return x
	case isUndef(cond), isPoison(x):
		return y
	case sameConstant(x, y), isPoison(y):
		return x
	case isUndef(x) && neverPoison(y):
		return y
	case isUndef(y) && neverPoison(x):
		return x
	}
	return nil
}

func neverPoison(c Constant) bool {
	switch c := c.(type) {
	case *constant.Int, *Float, *constant.Null, *Global, *Func:
		return true
	case *constant.Vector:
		return !slices.ContainsFunc(c.Elems, func(e Constant) bool { return isPoison(e) || isExpr(e) })
	}
	return isVector(c.Type()) && !isExpr(c) && !isPoison(c)
}
