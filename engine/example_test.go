package engine_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/lowering"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// Translate a file, and look at the module.
func ExampleTranslateFile() {
	run, err := engine.TranslateFile(context.Background(), "testdata/hello.mlir", engine.Options{})
	if err != nil {
		log.Fatal(err)
	}
	if run.Err != nil {
		log.Fatal(run.Err)
	}
	for fn := range run.Module.Funcs() {
		if fn.Entry() != nil {
			fmt.Println(fn.Name())
		}
	}
	// Output:
	// main
	// main..omp_par
}

// Walk the stages of a recorded run. Seeking winds the one module to each.
func ExampleRun_Steps() {
	run, err := engine.TranslateFile(context.Background(), "testdata/hello.mlir", engine.Options{Record: true})
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range run.Steps() {
		if step.Kind != "parallel" && step.Kind != model.StepOutline {
			continue
		}
		run.Journal.Seek(step.Index)
		fmt.Printf("%s: is the region a function? %t\n", step.Title, run.Module.Func("main..omp_par") != nil)
	}
	// Output:
	// parallel: is the region a function? false
	// outline parallel: is the region a function? true
}

// Read LLVM IR from any compiler, and have it verified.
func ExampleTranslate_llvmIR() {
	file := &source.File{Name: "early.ll", Text: `
define i32 @f() {
  %sum = add i32 %later, 1
  %later = add i32 2, 3
  ret i32 %sum
}`}
	run := engine.Translate(context.Background(), file, engine.Options{})
	for _, finding := range run.Findings {
		fmt.Println(finding.Rule)
	}
	// Output: dominance
}

// traps is the state of a dialect whose one op, toy.trap, stops the program.
type traps struct {
	t     *lowering.Translator
	count int
}

// Finalize runs once, after the last op and before the module is verified.
func (x *traps) Finalize() { x.t.Report(fmt.Sprintf("The toy dialect made %d trap.", x.count)) }

// Add a dialect. Its state is an extension, which is made on first use.
func Example_dialect() {
	toy := lowering.Dialect{Name: "toy", Op: func(t *lowering.Translator, b *model.Builder, op *mlir.Op) {
		if op.Name != "toy.trap" {
			t.Fail(op, "%s is not lowered", op.Name)
		}
		defer t.Because("to stop the program").End()
		lowering.Extend(t, func(t *lowering.Translator) *traps { return &traps{t: t} }).count++
		b.Call(t.Intrinsic("llvm.trap"), "")
		t.Stage(b, "trap", "trap", "The op becomes a call of llvm.trap.")
	}}
	file := &source.File{Name: "toy.mlir", Text: `
llvm.func @f() {
  "toy.trap"() : () -> ()
  llvm.return
}`}
	run := engine.Translate(context.Background(), file, engine.Options{Record: true, Dialects: []lowering.Dialect{toy}})
	step, err := run.Resolve("trap")
	if err != nil {
		log.Fatal(err, run.Err)
	}
	fmt.Println(step.Explanation)
	if err := run.Print(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// The op becomes a call of llvm.trap.
	// ; ModuleID = 'LLVMDialectModule'
	// source_filename = "LLVMDialectModule"
	//
	// define void @f() {
	//   call void @llvm.trap()
	//   ret void
	// }
	//
	// ; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
	// declare void @llvm.trap() #0
	//
	// attributes #0 = { cold noreturn nounwind memory(inaccessiblemem: write) }
	//
	// !llvm.module.flags = !{!0}
	//
	// !0 = !{i32 2, !"Debug Info Version", i32 3}
}
