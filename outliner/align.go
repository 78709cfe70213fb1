package outliner

import (
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/model"
)

// stripped looks through pointer casts, and through each getelementptr whose
// indices all pass the test.
func stripped(v model.Value, skip func(gep *model.Instr, index model.Value) bool) model.Value {
	// The bound guards against a cycle in unreachable code.
	for range 1 << 10 {
		in, ok := v.(*model.Instr)
		if !ok || in.Op() != model.OpBitCast && in.Op() != model.OpAddrSpaceCast && in.Op() != model.OpGEP {
			break
		}
		for i := 1; i < in.NumOperands(); i++ {
			if !skip(in, in.Operand(i)) {
				return v
			}
		}
		v = in.Operand(0)
	}
	return v
}

// knownAlign returns the alignment that a pointer's definition promises.
func knownAlign(m *model.Module, v model.Value) int64 {
	// On AMD GPUs a cast between address spaces keeps the low bits.
	if triple := m.Header().Triple; strings.HasPrefix(triple, "amdgcn") || strings.HasPrefix(triple, "r600") {
		v = stripped(v, func(_ *model.Instr, index model.Value) bool { return model.IsZero(index) })
	}
	var align int64
	switch v := v.(type) {
	case model.Symbol:
		align = int64(v.Props().Align)
	case *model.Param:
		attrs := v.Func().Props().Attrs.Param(v.Index())
		if sret, ok := attrs.Get("sret"); ok && !attrs.Has("align") {
			return int64(m.Layout().Align(sret.Type))
		}
		align = alignAttr(attrs)
	case *model.Instr:
		switch v.Op() {
		case model.OpAlloca:
			align = int64(v.Props().Align)
		case model.OpCall, model.OpInvoke:
			if align = alignAttr(v.Extra().Attrs.Result); align == 0 && v.CalledFunc() != nil {
				align = alignAttr(v.CalledFunc().Props().Attrs.Result)
			}
		case model.OpLoad:
			for _, f := range v.Metadata("align").Fields() {
				if c, ok := f.Value.(model.MDValue); ok {
					align, _ = model.IntValue(c.Value)
				}
			}
		}
	}
	return max(align, 1)
}

func alignAttr(attrs model.AttrSet) int64 {
	attr, _ := attrs.Get("align")
	align, _ := strconv.ParseInt(attr.Arg, 10, 64)
	return align
}
