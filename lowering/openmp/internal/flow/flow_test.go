package flow

import (
	"fmt"
	"testing"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/source"
)

// program wraps the body of @f. main calls @f once, with a variable that holds 8.
const program = `
llvm.func @unknown(!llvm.ptr) -> i32
llvm.func @reads(%%p: !llvm.ptr) {
  %%v = llvm.load %%p : !llvm.ptr -> i32
  llvm.return
}
llvm.func @main() {
  %%one = llvm.mlir.constant(1 : i32) : i32
  %%eight = llvm.mlir.constant(8 : i32) : i32
  %%n = llvm.alloca %%one x i32 : (i32) -> !llvm.ptr
  %%array = llvm.alloca %%eight x i32 : (i32) -> !llvm.ptr
  llvm.store %%eight, %%n : i32, !llvm.ptr
  %%yes = llvm.mlir.constant(true) : i1
  llvm.call @f(%%n, %%array, %%yes) : (!llvm.ptr, !llvm.ptr, i1) -> ()
  llvm.return
}
llvm.func @f(%%dummy: !llvm.ptr, %%array: !llvm.ptr, %%cond: i1) {
  %%one = llvm.mlir.constant(1 : i32) : i32
  %%three = llvm.mlir.constant(3 : i32) : i32
  %%x = llvm.alloca %%one x i32 : (i32) -> !llvm.ptr
  %s
  llvm.return
}`

// find parses a body, and returns the last op in it that has the name.
func find(t *testing.T, body, name string) (*Facts, *mlir.Op) {
	t.Helper()
	src, faults := mlir.Parse(&source.File{Name: "in.mlir", Text: fmt.Sprintf(program, body)})
	if len(faults) == 0 {
		faults = mlir.Verify(src)
	}
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	var found *mlir.Op
	for op := range src.Op.Walk() {
		if op.Name == name {
			found = op
		}
	}
	return New(src), found
}

const (
	load  = "%old = llvm.load %x : !llvm.ptr -> i32\n"
	store = "llvm.store %three, %x : i32, !llvm.ptr\n"
)

func TestRange(t *testing.T) {
	const dummy = "%old = llvm.load %dummy : !llvm.ptr -> i32\n"
	for _, c := range []struct{ body, want string }{
		{store + load, "4 4"},
		{store + "llvm.store %one, %x : i32, !llvm.ptr\n" + load, "2 4"},
		{dummy, "9 9"},
		{store + "llvm.call @reads(%x) : (!llvm.ptr) -> ()\n" + load, "4 4"},
		{store + "%r = llvm.call @unknown(%x) : (!llvm.ptr) -> i32\n" + load, "unknown"},
		{"%r = llvm.call @unknown(%dummy) : (!llvm.ptr) -> i32\n" + dummy, "unknown"},
		{store + load + "%twice = llvm.mul %old, %three : i32\nllvm.store %twice, %x : i32, !llvm.ptr\n", "unknown"},
	} {
		facts, sum := find(t, c.body+"%sum = llvm.add %old, %one : i32", "llvm.add")
		got := "unknown"
		if low, high, known := facts.Range(sum.Results[0]); known {
			got = fmt.Sprint(low, high)
		}
		if got != c.want {
			t.Errorf("got %s, want %s, of:\n%s", got, c.want, c.body)
		}
	}
}

func TestReadAfter(t *testing.T) {
	const here = "omp.flush(%x : !llvm.ptr)\n"
	for _, c := range []struct {
		body string
		want Answer
	}{
		{load + here, No},
		{here + load, Yes},
		{here + store + load, No},
		{here + "llvm.cond_br %cond, ^a, ^b\n^a:\n" + store + "llvm.br ^b\n^b:\n" + load, Yes},
		{"omp.master {\n" + here + "omp.terminator\n}\nomp.master {\n" + load + "omp.terminator\n}", Yes},
		{"llvm.store %x, %array : !llvm.ptr, !llvm.ptr\n" + here, Maybe},
		{"omp.flush(%dummy : !llvm.ptr)", Yes},
	} {
		facts, flush := find(t, c.body, "omp.flush")
		if got := facts.ReadAfter(flush.Operands[0], flush); got != c.want {
			t.Errorf("got %d, want %d, of:\n%s", got, c.want, c.body)
		}
	}
}

func TestRunsOnce(t *testing.T) {
	for body, want := range map[string]bool{
		"omp.barrier": true,
		"llvm.br ^a\n^a:\nomp.barrier\nllvm.cond_br %cond, ^a, ^b\n^b:":                   false,
		"omp.barrier\nllvm.call @f(%x, %array, %cond) : (!llvm.ptr, !llvm.ptr, i1) -> ()": false,
	} {
		if facts, barrier := find(t, body, "omp.barrier"); facts.RunsOnce(barrier) != want {
			t.Errorf("want %v, of:\n%s", want, body)
		}
	}
}

func TestLanesCollide(t *testing.T) {
	const loop = `omp.simd { omp.loop_nest (%%i) : i32 = (%%one) to (%%three) step (%%one) {
	  %%datum = llvm.getelementptr %%array[%%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
	  %%k = llvm.load %%datum : !llvm.ptr -> i32
	  %%to = llvm.getelementptr %s : (!llvm.ptr, i32) -> !llvm.ptr, i32
	  llvm.store %%one, %%to : i32, !llvm.ptr
	  omp.yield
	} }`
	for target, want := range map[string]Answer{"%x[%k]": Yes, "%x[%i]": Maybe, "%dummy[%k]": No} {
		_, nest := find(t, fmt.Sprintf(loop, target), "omp.loop_nest")
		local := func(v *mlir.Value) bool { return owner(v).Name == "llvm.alloca" }
		if got := LanesCollide(nest, local); got != want {
			t.Errorf("a store to %s: got %d, want %d", target, got, want)
		}
	}
}
