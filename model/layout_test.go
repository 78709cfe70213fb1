package model

import (
	"testing"

	"github.com/llir/llvm/ir/types"
)

func TestMalformedLayoutsAreRefused(t *testing.T) {
	for _, text := range []string{"i16:3", "i8:16", "i32:64:32", "e--p:64:64", "p:64:64:64:128", "m:z", "n8:0", "S12",
		"Fx8", "A"} {
		if _, err := ParseLayout(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
	if _, err := ParseLayout("e-m:e-p7:160:256:256:32-i8:8:32-a:0:32-n32:64-S128-Fn32-A5-ni:7:8"); err != nil {
		t.Error(err)
	}
}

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
