// Package openmp lowers the omp dialect, as an extension of package lowering.
//
// Each construct has a file, to be read top to bottom: it opens its blocks,
// marks its stage, translates its body and closes. A parallel, task or teams
// region is emitted in place and queued; Finalize outlines the queue, innermost
// first, and swaps each stand-in call for the runtime's.
//
// What several constructs share is in the packages beneath, each with its own
// state: runtime calls, the queue, private copies, reductions, loops, maps and
// kernels. parts.go makes them, and shows which construct may use which.
//
// Code is emitted through two cursors, as in LLVM, because which of them emits
// an instruction decides its !dbg. Both are arguments. The op's cursor, b,
// translates bodies and the regions of privatizers and reductions. The runtime
// cursor, rt, emits a construct's own blocks and runtime calls. It takes b's
// place and location in emit.Follow, and otherwise keeps the location that it
// last had, even from an earlier construct.
package openmp
