package pass

import (
	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// names knows which source variable each value of the module stands for. It is
// kept only while steps are recorded.
type names struct {
	of map[model.Value]string
	// copies holds the value that each slot carries.
	copies map[model.Value]model.Value
	// complete says that every translated value is in it.
	complete bool
}

// StandsFor notes that a value takes the place of a variable of the input.
func (x *Pass) StandsFor(v model.Value, variable *mlir.Value) {
	if !x.Recording() || model.FuncOfValue(v) == nil || x.names.of[v] != "" {
		return
	}
	if x.names.of == nil {
		x.names.of = map[model.Value]string{}
	}
	if name, _ := debuginfo.Declaration(variable); name != "" {
		x.names.of[v] = name
	}
}

// VariableName returns the source variable that a value stands for, or "". Every
// op must be translated by the time that it is called.
func (x *Pass) VariableName(v model.Value) string {
	if !x.names.complete {
		x.names.complete = true
		for op := range x.Source.Op.Walk() {
			x.noteValues(op.Results)
			for _, region := range op.Regions {
				if region != nil && len(region.Blocks) > 0 {
					x.noteValues(region.Entry().Args)
				}
			}
		}
	}
	if name := x.names.of[v]; name != "" {
		return name
	}
	if from := x.names.copies[v]; from != nil {
		return x.VariableName(from)
	}
	if cast, ok := v.(*model.Instr); ok && cast.Op() == model.OpAddrSpaceCast {
		return x.VariableName(cast.Operand(0))
	}
	return debuginfo.VariableName(v)
}

// Carries notes that a slot was made to pass a value in.
func (x *Pass) Carries(slot, v model.Value) {
	if !x.Recording() {
		return
	}
	if x.names.copies == nil {
		x.names.copies = map[model.Value]model.Value{}
	}
	x.names.copies[slot] = v
}

// noteValues notes which variable each translated value stands for, so that a capture can
// be named.
func (x *Pass) noteValues(values []*mlir.Value) {
	for _, v := range values {
		if translated := x.Lookup(v); translated != nil {
			x.StandsFor(translated, v)
		}
	}
}
