package openmp_test

import (
	"fmt"
	"go/build"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/verify"
)

const taskTargetParallel = `
llvm.func @work(!llvm.ptr)
llvm.func @f(%p: !llvm.ptr) {
  omp.task {
    %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr
    omp.target map_entries(%m -> %q : !llvm.ptr) {
      omp.parallel {
        llvm.call @work(%q) : (!llvm.ptr) -> ()
        omp.terminator
      }
      omp.terminator
    }
    omp.parallel {
      llvm.call @work(%p) : (!llvm.ptr) -> ()
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}`

// structHomes returns the function and the block of each struct of captures.
func structHomes(m *model.Module) (homes []string) {
	for fn := range m.Funcs() {
		for in := range fn.Instrs() {
			if in.Op() == model.OpAlloca && strings.HasPrefix(in.Name(), "structArg") {
				name := fn.Name()
				if strings.HasPrefix(name, "__omp_offloading_") {
					name = "kernel"
				}
				homes = append(homes, name+" "+in.Block().Name())
			}
		}
	}
	return homes
}

func TestAllocasFollowTheStackWithinAFunction(t *testing.T) {
	run := translateText(t, taskTargetParallel, engine.Options{})
	want := []string{"f ", "f..omp_par.1 task.alloca", "kernel entry"}
	if got := structHomes(run.Module); run.Err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q and error %v, want %q", got, run.Err, want)
	}

	run = translateText(t, taskTargetParallel, engine.Options{Defects: defect.Set{defect.StaleAllocaPoint: true}})
	if !slices.ContainsFunc(run.Findings, func(f verify.Finding) bool { return f.Rule == verify.CrossFunction }) {
		t.Errorf("without the rule nothing crosses functions: %v", run.Err)
	}
}

func TestFinalizeRunsOnceAndBeforeVerify(t *testing.T) {
	var kinds []model.StepKind
	for _, step := range translateText(t, taskTargetParallel, engine.Options{Record: true}).Steps() {
		if step.Kind == model.StepOutline || step.Kind == model.StepFinalize || step.Kind == model.StepVerify {
			kinds = append(kinds, step.Kind)
		}
	}
	if want := []model.StepKind{model.StepOutline, model.StepOutline, model.StepOutline, model.StepFinalize,
		model.StepVerify}; !slices.Equal(kinds, want) {
		t.Errorf("got %v, want %v", kinds, want)
	}
}

func TestALoopHandleIsMappedOnceAndConsumedOnce(t *testing.T) {
	const loop, unroll = "omp.canonical_loop(%h) %i : i32 in range(%n) { omp.terminator }", "omp.unroll_heuristic(%h)"
	for i, c := range []struct {
		ops []string
		// line is that of the op which is refused, or 0.
		line int
	}{
		{[]string{loop, unroll}, 0},
		{[]string{loop, unroll, unroll}, 5},
		{[]string{loop, loop}, 4},
		{[]string{unroll}, 3},
		{[]string{unroll, loop}, 3},
	} {
		text := "llvm.func @f(%n: i32) {\n%h = omp.new_cli\n" + strings.Join(c.ops, "\n") + "\nllvm.return\n}"
		err := translateText(t, text, engine.Options{}).Err
		if (err == nil) != (c.line == 0) || err != nil &&
			!strings.HasPrefix(err.Error(), fmt.Sprintf("test.mlir:%d:", c.line)) {
			t.Errorf("case %d: got %v, want an error at line %d", i, err, c.line)
		}
	}
}

// TestTheSidesStayApart holds that only the extension knows both sides. The
// compiler then keeps device code from the map arrays, and host code from a kernel's arguments.
func TestTheSidesStayApart(t *testing.T) {
	sidesOf := func(dir string) (sides []string) {
		pkg, err := build.ImportDir(dir, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, imported := range pkg.Imports {
			if name := path.Base(imported); name == "host" || name == "device" {
				sides = append(sides, name)
			}
		}
		return sides
	}
	if sides := sidesOf("."); len(sides) != 2 {
		t.Errorf("the extension imports the sides %v", sides)
	}
	parts, _ := filepath.Glob("internal/*")
	for _, part := range parts {
		if sides := sidesOf(part); len(sides) > 0 {
			t.Errorf("%s imports %v", part, sides)
		}
	}
}
