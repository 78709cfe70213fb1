package openmp_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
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
	if want := []model.StepKind{model.StepOutline, model.StepOutline, model.StepOutline, model.StepFinalize, model.StepVerify}; !slices.Equal(kinds, want) {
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
		if (err == nil) != (c.line == 0) || err != nil && !strings.HasPrefix(err.Error(), fmt.Sprintf("test.mlir:%d:", c.line)) {
			t.Errorf("case %d: got %v, want an error at line %d", i, err, c.line)
		}
	}
}

// TestTheSidesStayApart reads the source. What only one side may do hangs off
// that side's type, so it is enough that no other file can name the type.
func TestTheSidesStayApart(t *testing.T) {
	owners := map[string][]string{
		"hostSide":   {"target_host.go", "target_data.go", "target_task.go", "declare_host.go", "map_*.go"},
		"deviceSide": {"device*.go"},
	}
	homes := map[string]string{"listEntries": "hostSide", "emitArrays": "hostSide", "receiveArguments": "deviceSide"}
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.Ident:
				owns := func(pattern string) bool { ok, _ := filepath.Match(pattern, path); return ok }
				if files := owners[node.Name]; files != nil && !slices.ContainsFunc(files, owns) {
					t.Errorf("%s names %s", path, node.Name)
				}
			case *ast.FuncDecl:
				if side := homes[node.Name.Name]; side != "" && node.Recv != nil && fmt.Sprint(node.Recv.List[0].Type.(*ast.StarExpr).X) == side {
					delete(homes, node.Name.Name)
				}
			}
			return true
		})
	}
	for method, side := range homes {
		t.Errorf("%s is not a method of %s", method, side)
	}
}
