package model

import (
	"testing"

	"github.com/llir/llvm/ir/types"
)

func TestWideStructsAreLaidOutLikeNarrowOnes(t *testing.T) {
	layout, err := ParseLayout("i64:64")
	if err != nil {
		t.Fatal(err)
	}
	s := &types.StructType{}
	for pairs := 1; pairs <= mostNarrowFields; pairs++ {
		s.Fields = append(s.Fields, types.I64, types.I8)
		last, size := uint64(16*pairs-8), uint64(16*pairs)
		if got := layout.Offset(s, len(s.Fields)-1); got != last {
			t.Errorf("the last of %d fields is at %d, want %d", len(s.Fields), got, last)
		}
		if got := layout.Size(s); got != size {
			t.Errorf("%d fields take %d bytes, want %d", len(s.Fields), got, size)
		}
		if got := layout.Size(&types.StructType{Fields: s.Fields, Packed: true}); got != uint64(9*pairs) {
			t.Errorf("%d packed fields take %d bytes, want %d", len(s.Fields), got, 9*pairs)
		}
	}
}
