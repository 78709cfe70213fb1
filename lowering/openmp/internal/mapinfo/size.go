package mapinfo

import (
	"github.com/llir/llvm/ir/types"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/lowering/openmp/internal/emit"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// mappedSize emits the number of bytes that a map covers.
func (x *Reader) mappedSize(b *model.Builder, m *Mapping) model.Value {
	dims := x.BoundsOf(m.Op)
	if len(dims) == 0 {
		return x.mappedBytes(m.varType(), m.varType().Kind == mlir.TypeArray)
	}
	var count model.Value = b.I64(1)
	for _, dim := range dims {
		count = b.Mul(count, x.Count(b, dim), "")
	}
	return b.Mul(count, x.mappedBytes(elementOf(m.varType()), true), "")
}

// BoundsOf returns the omp.map.bounds of each of a map's dimensions.
func (x *Reader) BoundsOf(info *mlir.Op) []*mlir.Op {
	var dims []*mlir.Op
	for _, v := range info.Group("bounds") {
		if v.Def == nil || v.Def.Name != "omp.map.bounds" {
			x.Fail(info, "the bounds of a map must come from omp.map.bounds")
		}
		dims = append(dims, v.Def)
	}
	return dims
}

// Bound returns an operand of an omp.map.bounds as an i64. A dimension that is
// given by its extent alone starts at 0.
func (x *Reader) Bound(b *model.Builder, dim *mlir.Op, name string) model.Value {
	if v := dim.Operand(name); v != nil {
		return emit.Resize(b, x.Value(v), types.I64)
	}
	switch {
	case name == "lower_bound":
		return b.I64(0)
	case name == "upper_bound" && dim.Operand("extent") != nil:
		return b.Sub(b.Add(x.Bound(b, dim, "lower_bound"), x.Bound(b, dim, "extent"), ""), b.I64(1), "")
	}
	x.Fail(dim, "omp.map.bounds needs its %s here", name)
	return nil
}

// elementOf returns the innermost element type of an array, or else t.
func elementOf(t *mlir.Type) *mlir.Type {
	for t.Kind == mlir.TypeArray {
		t = t.Elem
	}
	return t
}

// mappedBytes returns the size of a mapped type. LLVM takes MLIR's reckoning,
// which leaves out the padding after a scalar. That loses data if several are copied.
func (x *Reader) mappedBytes(t *mlir.Type, several bool) model.Value {
	size := x.Module.Layout().Size(x.Type(t))
	if short := x.SourceBits(t) / 8; short != size && x.DefectIf(defect.MapSizeUnpadded, several && x.Offloads()) {
		size = short
	}
	return x.Module.I64(int64(size))
}
