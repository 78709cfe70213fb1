package view

import (
	"cmp"

	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/omprt"
)

// Capture is a value that an outlined function is given by the one around it.
type Capture struct {
	omprt.Capture
	// Inner is the load that unpacks it in the outlined function, or nil.
	Inner *model.Instr
	// Field is its place in the struct of captures, and Struct that struct's alloca.
	// It is nil if the struct is not on the stack, as a task's is not.
	Field  int
	Struct *model.Instr
}

// Captures returns what an outlined function captures, in the order of its struct.
func (c *Constructs) Captures(fn *model.Func) []Capture {
	outer := omprt.Captures(fn)
	if len(outer) == 0 {
		return c.recordedCaptures(fn)
	}
	tracer, loads := omprt.NewTracer(fn.Module()), map[model.Value]*model.Instr{}
	for in := range fn.Entry().Instrs() {
		if _, ok := loadedField(in); ok && loads[tracer.Origin(in)] == nil {
			loads[tracer.Origin(in)] = in
		}
	}
	captures := make([]Capture, len(outer))
	for i, capture := range outer {
		origin := tracer.Origin(capture.Value)
		capture.Name = cmp.Or(c.variables[capture.Value], capture.Name, c.variables[origin])
		captures[i] = Capture{Capture: capture, Inner: loads[origin], Field: i}
		if load := loads[origin]; load != nil {
			captures[i].Field, _ = loadedField(load)
			captures[i].Struct = tracer.Locate(load.Operand(0)).Alloca()
		}
	}
	return captures
}

// recordedCaptures is Captures for a function whose launch cannot be read, as when its
// struct is in shared memory. It goes by what its region was seen to capture.
func (c *Constructs) recordedCaptures(fn *model.Func) []Capture {
	step := c.outlined[fn]
	if step == nil {
		return nil
	}
	region := step.Region
	var captures []Capture
	for in := range fn.Entry().Instrs() {
		field, ok := loadedField(in)
		if !ok || in.Origin() != region.Op || field != len(captures) || field >= len(region.Names) {
			continue
		}
		outer := omprt.Capture{Name: region.Names[field], Value: region.Captures[field],
			ByReference: model.IsPointer(in.Type())}
		captures = append(captures, Capture{Capture: outer, Inner: in, Field: field})
	}
	if len(captures) != len(region.Captures) {
		return nil // some are parameters of their own, so the fields do not line up
	}
	return captures
}

// loadedField returns the field of a struct that an instruction loads, if it does.
func loadedField(in *model.Instr) (field int, ok bool) {
	if in.Op() != model.OpLoad {
		return 0, false
	}
	address, ok := in.Operand(0).(*model.Instr)
	if !ok || address.Op() != model.OpGEP || address.NumOperands() != 3 {
		return 0, false
	}
	_, isStruct := address.Props().Elem.(*types.StructType)
	n, constant := model.IntValue(address.Operand(2))
	return int(n), isStruct && constant
}
