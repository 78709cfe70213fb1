// Package shapes writes large MLIR modules, for benchmarks and for tests of scale.
package shapes

import (
	"fmt"
	"io"
	"strings"
)

// Shape is a kind of module that can be made at any size.
type Shape string

// The shapes.
const (
	// Plain is many functions of loads, adds and stores, with no OpenMP.
	Plain Shape = "plain"
	// Functions is many small functions, each task > target > parallel > wsloop.
	Functions Shape = "functions"
	// Regions is one function that holds many parallel loops.
	Regions Shape = "regions"
	// Nested is parallel regions and tasks, nested a third as deep as it has lines.
	Nested Shape = "nested"
	// Shared is one parallel region that captures many variables.
	Shared Shape = "shared"
	// Private is one parallel region with many firstprivate variables.
	Private Shape = "private"
	// Tasks is a chain of dependent tasks in one parallel region, with debug locations.
	Tasks Shape = "tasks"
)

// All lists the shapes.
var All = []Shape{Plain, Functions, Regions, Nested, Shared, Private, Tasks}

const (
	bump = `  %%cell%[1]d = llvm.getelementptr %%data[%[1]d] : (!llvm.ptr) -> !llvm.ptr, i32
  %%old%[1]d = llvm.load %%cell%[1]d : !llvm.ptr -> i32
  %%new%[1]d = llvm.add %%old%[1]d, %%by : i32
  llvm.store %%new%[1]d, %%cell%[1]d : i32, !llvm.ptr
`
	loop = `    omp.parallel {
      %%last%[1]d = llvm.load %%data : !llvm.ptr -> i32
      omp.wsloop {
        omp.loop_nest (%%i%[1]d) : i32 = (%%one) to (%%last%[1]d) inclusive step (%%one) {
          %%cell%[1]d = llvm.getelementptr %%data[%%i%[1]d] : (!llvm.ptr, i32) -> !llvm.ptr, i32
          %%square%[1]d = llvm.mul %%i%[1]d, %%i%[1]d : i32
          llvm.store %%square%[1]d, %%cell%[1]d : i32, !llvm.ptr
          omp.yield
        }
      }
      omp.terminator
    }
`
	taskAndTarget = `  omp.task {
  %map = omp.map.info var_ptr(%host : !llvm.ptr, !llvm.array<64 x i32>) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "data"}
  omp.target map_entries(%map -> %data : !llvm.ptr) {
`
	privatizer = `omp.private {type = firstprivate} @own%d : i32 copy {
^bb0(%%from: !llvm.ptr, %%to: !llvm.ptr):
  %%value = llvm.load %%from : !llvm.ptr -> i32
  llvm.store %%value, %%to : i32, !llvm.ptr
  omp.yield(%%to : !llvm.ptr)
}
`
	chainStart = `#file = #llvm.di_file<"chain.f90" in "/bench">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #file,
  isOptimized = false, emissionKind = Full>
#chain = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "chain", file = #file,
  line = 1, subprogramFlags = Definition, type = #llvm.di_subroutine_type<types = #llvm.di_null_type>>
llvm.func @chain(%data: !llvm.ptr, %by: i32) {
  omp.parallel {
`
	chainLink = `  omp.task depend(taskdependinout -> %%data : !llvm.ptr) {
    llvm.store %%by, %%data : i32, !llvm.ptr loc("chain.f90":%d:1)
    omp.terminator loc("chain.f90":%d:1)
  } loc("chain.f90":%d:1)
`
	chainEnd = `  omp.terminator loc("chain.f90":%d:1)
  } loc("chain.f90":2:1)
  llvm.return loc("chain.f90":%d:1)
} loc(fused<#chain>["chain.f90":1:1])
`
	one         = "    %one = llvm.mlir.constant(1 : i32) : i32\n"
	endRegion   = "  omp.terminator\n  }\n"
	endFunction = "  llvm.return\n}\n"
)

// Text returns what [Shape.Write] writes.
func (s Shape) Text(size int) string {
	var text strings.Builder
	s.Write(&text, size)
	return text.String()
}

// Write writes a module to a buffer, which must keep any error for its caller.
// The size counts the variables of Shared and Private, the tasks of Tasks, and
// about the lines of the others.
func (s Shape) Write(w io.Writer, size int) {
	switch s {
	case Plain:
		for f := range max(1, size/1000) {
			fmt.Fprintf(w, "llvm.func @bump%d(%%data: !llvm.ptr, %%by: i32) {\n", f)
			for n := range 250 {
				fmt.Fprintf(w, bump, n)
			}
			fmt.Fprint(w, endFunction)
		}
	case Functions:
		body := taskAndTarget + one + fmt.Sprintf(loop, 0) + endRegion + endRegion + endFunction
		for f := range max(1, size/23) {
			fmt.Fprintf(w, "llvm.func @squares%d(%%host: !llvm.ptr) {\n%s", f, body)
		}
	case Regions:
		fmt.Fprintf(w, "llvm.func @phases(%%data: !llvm.ptr) {\n%s", one)
		for n := range size / 12 {
			fmt.Fprintf(w, loop, n)
		}
		fmt.Fprint(w, endFunction)
	case Nested:
		depth := size / 3
		fmt.Fprintf(w, "llvm.func @deep(%%data: !llvm.ptr, %%by: i32) {\n")
		for n := range depth {
			fmt.Fprintln(w, [...]string{"omp.parallel {", "omp.task {"}[n%2])
		}
		fmt.Fprintf(w, "llvm.store %%by, %%data : i32, !llvm.ptr\n%s%s", strings.Repeat("omp.terminator\n}\n", depth),
			endFunction)
	case Shared:
		writeStores(w, "captures", "", "var", size)
	case Private:
		copies := make([]string, size)
		for n := range size {
			fmt.Fprintf(w, privatizer, n)
			copies[n] = fmt.Sprintf("@own%[1]d %%var%[1]d -> %%copy%[1]d", n)
		}
		clause := ""
		if size > 0 {
			clause = " private(" + strings.Join(copies, ", ") + " : !llvm.ptr" + strings.Repeat(", !llvm.ptr", size-1) +
				")"
		}
		writeStores(w, "copies", clause, "copy", size)
	case Tasks:
		_, _ = io.WriteString(w, chainStart) // as with Fprintf, the writer keeps the error
		for n := range size {
			fmt.Fprintf(w, chainLink, 3*n+4, 3*n+5, 3*n+3)
		}
		fmt.Fprintf(w, chainEnd, 3*size+3, 3*size+4)
	}
}

// writeStores writes a function with count variables, and a parallel region that
// stores to each of them, which it knows by the name inside.
func writeStores(w io.Writer, function, clause, inside string, count int) {
	fmt.Fprintf(w, "llvm.func @%s() {\n%s", function, one)
	for n := range count {
		fmt.Fprintf(w, "  %%var%d = llvm.alloca %%one x i32 : (i32) -> !llvm.ptr\n", n)
	}
	fmt.Fprintf(w, "  omp.parallel%s {\n", clause)
	for n := range count {
		fmt.Fprintf(w, "    llvm.store %%one, %%%s%d : i32, !llvm.ptr\n", inside, n)
	}
	fmt.Fprint(w, "  ", endRegion, endFunction)
}
