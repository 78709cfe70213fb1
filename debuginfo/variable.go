package debuginfo

import (
	"strings"

	"github.com/ompscope/ompscope/model"
)

// VariableName returns the name of the source variable that a value is the
// address of, or "". It asks the MLIR that made the value, and then its debug info.
func VariableName(v model.Value) string {
	name := ""
	switch v := v.(type) {
	case *model.Instr:
		if v.Op() == model.OpAlloca && v.Origin() != nil {
			name = v.Origin().Attr("bindc_name").Str()
		}
	case *model.Param:
		if op := v.Origin(); op != nil && op.Name == "llvm.func" {
			if args := op.Attr("arg_attrs").List(); v.Index() < len(args) {
				name = args[v.Index()].Get("fir.bindc_name").Str()
			}
		}
	case *model.Global:
		return globalName(v)
	}
	if name != "" {
		return name
	}
	for _, record := range model.RecordsOf(v) {
		if operand, ok := record.Operand(1).(*model.MetadataOperand); ok {
			variable, _ := operand.Metadata.(*model.MDNode)
			return variable.Text("name")
		}
	}
	return ""
}

// globalName reads a global's debug info or, failing that, flang's name for it,
// where the variable follows an E: _QFmainEcount.
func globalName(g *model.Global) string {
	if name := g.Metadata("dbg").Ref("var").Text("name"); name != "" {
		return name
	}
	if at := strings.LastIndexByte(g.Name(), 'E'); at > 0 && strings.HasPrefix(g.Name(), "_Q") {
		return strings.TrimPrefix(g.Name()[at+1:], "C")
	}
	return ""
}
