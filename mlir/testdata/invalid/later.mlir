// The ops and clauses of the releases after LLVM 22, misused.
llvm.func @f(%p: !llvm.ptr) {
  omp.error severity(fatal) message("a") message_expr(%p : !llvm.ptr) // error: cannot have both message and message_expr
  omp.declare_simd inbranch notinbranch // error: cannot have both inbranch and notinbranch
  %g = omp.groupprivate @nothing : !llvm.ptr // error: @nothing
  llvm.return
}
// -----
llvm.func @f(%n: i32) {
  %a = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.fuse <- (%a) looprange(first = 1, count = 2) // error: cannot fuse 2 loops from number 1 on, as it has 1
  omp.unroll_full(%a) // error: consumes the loop handle %a a second time
  %b = omp.new_cli
  omp.canonical_loop(%b) %i : i32 in range(%n) {
    omp.terminator
  }
  omp.interchange <- (%b) permutation([2]) // error: needs a permutation of the numbers from 1 to 1
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr, %n: i32) {
  %numbers = omp.iterator(%i: i32) = (%n to %n step %n) {
    omp.yield(%i : i32)
  } -> !omp.iterated<i32>
  omp.taskwait depend(taskdependin -> %numbers : !omp.iterated<i32>) // error: needs the iterator %numbers to yield a pointer
  omp.target_update map_iterated(%numbers : !omp.iterated<i32>) // error: to yield the result of an omp.map.info
  omp.simd linear(ref(%p : !llvm.ptr = %n : i32)) { // error: can have only the linear modifier 'val'
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  omp.scope allocate(%n : i32 -> %p : !llvm.ptr) allocate_private_indices([0]) { // error: allocates its private variable 0, but has only 0
    omp.terminator
  }
  llvm.return
}
// -----
omp.private {type = private} @own : i32
llvm.func @f(%p: !llvm.ptr, %n: i32) {
  omp.simd linear(@own %p -> %x : !llvm.ptr = %n : i32) linear_var_types([i32]) { // error: to be of the type linear
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
  }
  %a = omp.new_cli
  %b = omp.new_cli
  %c = omp.new_cli
  omp.canonical_loop(%a) %i : i32 in range(%n) { omp.terminator }
  omp.tile (%b, %c) <- (%a) sizes(%n : i32)
  omp.tile <- (%b, %c) sizes(%n, %n : i32, i32) // error: only alone or in a rectangular nest // error: only alone
  llvm.return
}
