package device

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// reach finds the allocas that another thread can get to from some pointer. It
// follows values back to where they come from: through memory, and from a
// function's parameters to its callers.
type reach struct {
	allocas []*model.Instr // in the order found
	seen    map[lead]bool
}

// A lead is a value that has been followed or, with stored, an address whose memory has been searched.
type lead struct {
	value  model.Value
	stored bool
}

// first reports whether a lead is new.
func (r *reach) first(l lead) bool {
	if _, constant := l.value.(model.Constant); constant || r.seen[l] {
		return false
	}
	r.seen[l] = true
	return true
}

// value notes that another thread gets v, and so all that v points to.
func (r *reach) value(v model.Value) {
	if !holdsPointer(v.Type()) || !r.first(lead{v, false}) {
		return
	}
	in, _ := v.(*model.Instr)
	switch {
	case in != nil && in.Op() == model.OpAlloca:
		r.allocas = append(r.allocas, in)
		r.contents(in)
	case in != nil && in.Op() == model.OpLoad:
		r.contents(in.Operand(0))
	default:
		for _, source := range sourcesOf(v) {
			r.value(source)
		}
	}
}

// contents notes that another thread gets what is stored in the variable at an address.
func (r *reach) contents(address model.Value) {
	if !r.first(lead{address, true}) {
		return
	}
	in, _ := address.(*model.Instr)
	switch {
	case in != nil && in.Op() == model.OpAlloca:
		r.stores(in)
	case in != nil && in.Op() == model.OpLoad: // memory behind a pointer, which may as well be shared
		r.value(in)
	default:
		for _, source := range sourcesOf(address) {
			r.contents(source)
		}
	}
}

// stores follows what is written through an address.
func (r *reach) stores(address *model.Instr) {
	for _, user := range address.Users() {
		switch op := user.Op(); {
		case op == model.OpStore && user.Operand(1) == address:
			r.value(user.Operand(0))
		case op == model.OpAddrSpaceCast, op == model.OpGEP:
			r.stores(user)
		case op == model.OpCall && copiesDescriptor(user) && user.Operand(0) == address:
			r.contents(user.Operand(1))
		}
	}
}

// copiesDescriptor reports whether a call gives its first argument the contents of its second.
func copiesDescriptor(call *model.Instr) bool {
	name := string(omprt.Callee(call))
	return strings.HasPrefix(name, "llvm.mem") && !strings.HasPrefix(name, "llvm.memset") ||
		strings.HasPrefix(name, "_FortranAPointerAssociate")
}

// sourcesOf returns the values that a pointer, or an aggregate with one, is made from.
func sourcesOf(v model.Value) []model.Value {
	var sources []model.Value
	switch v := v.(type) {
	case *model.Param:
		for _, call := range v.Func().Users() {
			if call.Op() == model.OpCall && call.CalledFunc() == v.Func() && v.Index() < call.NumArgs() {
				sources = append(sources, call.Operand(v.Index()))
			}
		}
	case *model.Instr:
		switch v.Op() {
		case model.OpGEP, model.OpAddrSpaceCast, model.OpPhi, model.OpSelect, model.OpInsertValue, model.OpExtractValue:
			for i := range v.NumOperands() {
				sources = append(sources, v.Operand(i))
			}
		}
	}
	return sources
}

// holdsPointer reports whether a type is a pointer or has one in it.
func holdsPointer(t model.Type) bool {
	switch t := t.(type) {
	case *types.StructType:
		return slices.ContainsFunc(t.Fields, holdsPointer)
	case *types.ArrayType:
		return holdsPointer(t.ElemType)
	}
	return model.IsPointer(t)
}
