package mlir

import (
	"slices"
	"testing"
)

func TestEveryLaterOpAndClauseIsRead(t *testing.T) {
	file := readFiles(t, "testdata/later/omp.mlir")[0]
	m, said := read(file)
	if len(said) > 0 {
		t.Fatal(said)
	}
	seen := map[string]bool{}
	for op := range m.Op.Walk() {
		seen[op.Name] = true
		for _, group := range laterGroups {
			seen[group] = seen[group] || len(op.Group(group)) > 0
		}
	}
	for _, name := range slices.Concat(laterOpNames(), laterGroups[:]) {
		if !seen[name] {
			t.Errorf("the test data has no %s", name)
		}
	}
}

func laterOpNames() (names []string) {
	for name, def := range allOps() {
		if slices.Contains(laterOps, *def.row) {
			names = append(names, name)
		}
	}
	return names
}

// TestSegmentsOfEachRelease reads a task's generic form with the operand groups of three releases.
func TestSegmentsOfEachRelease(t *testing.T) {
	for _, sizes := range []string{"0, 0, 1, 0, 1, 0, 0, 0, 0", "0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0", "0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0"} {
		m, said := readText(`llvm.func @f(%p: !llvm.ptr, %c: i1) {
			"omp.task"(%p, %c) <{depend_kinds = [#omp<clause_task_depend(taskdependin)>], operandSegmentSizes = array<i32: ` +
			sizes + `>}> ({ omp.terminator }) : (!llvm.ptr, i1) -> ()
			llvm.return }`)
		if len(said) > 0 {
			t.Fatalf("%s: %v", sizes, said)
		}
		body := m.Symbol("f").Regions[0].Entry()
		if task := body.Ops[0]; task.Operand("depend_vars") != body.Args[0] || task.Operand("if_expr") != body.Args[1] {
			t.Errorf("%s: the operands are in the wrong groups", sizes)
		}
	}
}

// TestAllocasOfATaskloopStayInItsTasks guards against all the tasks sharing one temporary.
func TestAllocasOfATaskloopStayInItsTasks(t *testing.T) {
	m, said := readText(`llvm.func @f(%n: i32) {
		omp.taskloop.context {
			%one = llvm.mlir.constant(1 : i32) : i32
			%t = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
			omp.taskloop.wrapper { omp.loop_nest (%i) : i32 = (%one) to (%n) step (%one) {
				llvm.store %i, %t : i32, !llvm.ptr
				omp.yield
			} }
			omp.terminator
		}
		llvm.return }`)
	if len(said) > 0 {
		t.Fatal(said)
	}
	for op := range m.Op.Walk() {
		if inside := op.Enclosing("omp.taskloop") != nil; op.Name == "llvm.alloca" && !inside || op.Name == "llvm.mlir.constant" && inside {
			t.Errorf("%s is on the wrong side of the taskloop", op.Name)
		}
	}
}
