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
)

// All lists the shapes.
var All = []Shape{Plain, Functions, Regions, Nested}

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
	one         = "    %one = llvm.mlir.constant(1 : i32) : i32\n"
	endRegion   = "  omp.terminator\n  }\n"
	endFunction = "  llvm.return\n}\n"
)

// Text returns a module of about that many lines.
func (s Shape) Text(lines int) string {
	var text strings.Builder
	s.Write(&text, lines)
	return text.String()
}

// Write writes a module of about that many lines to a buffer, which must keep
// any error for its caller.
func (s Shape) Write(w io.Writer, lines int) {
	switch s {
	case Plain:
		for f := range max(1, lines/1000) {
			fmt.Fprintf(w, "llvm.func @bump%d(%%data: !llvm.ptr, %%by: i32) {\n", f)
			for n := range 250 {
				fmt.Fprintf(w, bump, n)
			}
			fmt.Fprint(w, endFunction)
		}
	case Functions:
		body := taskAndTarget + one + fmt.Sprintf(loop, 0) + endRegion + endRegion + endFunction
		for f := range max(1, lines/23) {
			fmt.Fprintf(w, "llvm.func @squares%d(%%host: !llvm.ptr) {\n%s", f, body)
		}
	case Regions:
		fmt.Fprintf(w, "llvm.func @phases(%%data: !llvm.ptr) {\n%s", one)
		for n := range lines / 12 {
			fmt.Fprintf(w, loop, n)
		}
		fmt.Fprint(w, endFunction)
	case Nested:
		depth := lines / 3
		fmt.Fprintf(w, "llvm.func @deep(%%data: !llvm.ptr, %%by: i32) {\n")
		for n := range depth {
			fmt.Fprintln(w, [...]string{"omp.parallel {", "omp.task {"}[n%2])
		}
		fmt.Fprintf(w, "llvm.store %%by, %%data : i32, !llvm.ptr\n%s%s", strings.Repeat("omp.terminator\n}\n", depth),
			endFunction)
	}
}
