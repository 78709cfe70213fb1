// Loop transformations. Each number lists the iterations in the order that they ran.
// prints: 151611 91521 142536 123 12345 1234567
module attributes {llvm.target_triple = "x86_64-pc-linux-gnu"} {
llvm.mlir.global private constant @format("%d\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @show(%p: !llvm.ptr) {
  %v = llvm.load %p : !llvm.ptr -> i32
  %f = llvm.mlir.addressof @format : !llvm.ptr
  %n = llvm.call @printf(%f, %v) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.return
}
// push appends a digit to a number, which so records an order.
llvm.func @push(%p: !llvm.ptr, %digit: i32) {
  %c10 = llvm.mlir.constant(10 : i32) : i32
  %old = llvm.load %p : !llvm.ptr -> i32
  %shifted = llvm.mul %old, %c10 : i32
  %new = llvm.add %shifted, %digit : i32
  llvm.store %new, %p : i32, !llvm.ptr
  llvm.return
}
llvm.func @twice(%n: i32) -> i32 {
  %sum = llvm.add %n, %n : i32
  llvm.return %sum : i32
}
llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %c3 = llvm.mlir.constant(3 : i32) : i32
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %c9 = llvm.mlir.constant(9 : i32) : i32
  %l4 = llvm.mlir.constant(4 : i64) : i64
  %p = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %p : i32, !llvm.ptr
  %a = omp.new_cli
  %b = omp.new_cli
  %ab = omp.new_cli
  omp.canonical_loop(%a) %i : i64 in range(%l4) {
    llvm.call @push(%p, %c1) : (!llvm.ptr, i32) -> ()
    omp.terminator
  }
  %between = llvm.add %c1, %c0 : i32
  %count = llvm.call @twice(%between) : (i32) -> i32
  omp.canonical_loop(%b) %i : i32 in range(%count) {
    %d = llvm.add %i, %c5 : i32
    llvm.call @push(%p, %d) : (!llvm.ptr, i32) -> ()
    omp.terminator
  }
  omp.fuse (%ab) <- (%a, %b)
  omp.unroll_heuristic(%ab)
  llvm.call @show(%p) : (!llvm.ptr) -> ()

  llvm.store %c0, %p : i32, !llvm.ptr
  %x = omp.new_cli
  %y = omp.new_cli
  %z = omp.new_cli
  omp.canonical_loop(%x) %i : i32 in range(%c1) {
    llvm.call @push(%p, %c9) : (!llvm.ptr, i32) -> ()
    omp.terminator
  }
  omp.canonical_loop(%y) %i : i32 in range(%c2) {
    %d = llvm.add %i, %c1 : i32
    llvm.call @push(%p, %d) : (!llvm.ptr, i32) -> ()
    omp.terminator
  }
  omp.canonical_loop(%z) %i : i32 in range(%c1) {
    llvm.call @push(%p, %c5) : (!llvm.ptr, i32) -> ()
    omp.terminator
  }
  omp.fuse <- (%x, %y, %z) looprange(first = 2, count = 2)
  llvm.call @push(%p, %c1) : (!llvm.ptr, i32) -> ()
  llvm.call @show(%p) : (!llvm.ptr) -> ()

  llvm.store %c0, %p : i32, !llvm.ptr
  %outer = omp.new_cli
  %inner = omp.new_cli
  omp.canonical_loop(%outer) %i : i32 in range(%c2) {
    omp.canonical_loop(%inner) %j : i32 in range(%c3) {
      %row = llvm.mul %i, %c3 : i32
      %at = llvm.add %row, %j : i32
      %d = llvm.add %at, %c1 : i32
      llvm.call @push(%p, %d) : (!llvm.ptr, i32) -> ()
      omp.terminator
    }
    omp.terminator
  }
  omp.interchange <- (%outer, %inner) permutation([2, 1])
  llvm.call @show(%p) : (!llvm.ptr) -> ()

  llvm.store %c0, %p : i32, !llvm.ptr
  %full = omp.new_cli
  omp.canonical_loop(%full) %i : i32 in range(%c3) {
    %d = llvm.add %i, %c1 : i32
    llvm.call @push(%p, %d) : (!llvm.ptr, i32) -> ()
    omp.terminator
  }
  omp.unroll_full(%full)
  llvm.call @show(%p) : (!llvm.ptr) -> ()

  llvm.store %c0, %p : i32, !llvm.ptr
  %part = omp.new_cli
  omp.canonical_loop(%part) %i : i32 in range(%c5) {
    %d = llvm.add %i, %c1 : i32
    llvm.call @push(%p, %d) : (!llvm.ptr, i32) -> ()
    omp.terminator
  }
  omp.unroll_partial(%part) {unroll_factor = 2 : i64}
  llvm.call @show(%p) : (!llvm.ptr) -> ()

  llvm.store %c0, %p : i32, !llvm.ptr
  %seven = llvm.add %c5, %c2 : i32
  %whole = omp.new_cli
  %tiles = omp.new_cli
  %within = omp.new_cli
  omp.canonical_loop(%whole) %i : i32 in range(%seven) {
    %d = llvm.add %i, %c1 : i32
    llvm.call @push(%p, %d) : (!llvm.ptr, i32) -> ()
    omp.terminator
  }
  omp.tile (%tiles, %within) <- (%whole) sizes(%c3 : i32)
  omp.tile <- (%tiles) sizes(%c2 : i32)
  omp.tile <- (%within) sizes(%c2 : i32)
  llvm.call @show(%p) : (!llvm.ptr) -> ()
  llvm.return %c0 : i32
}
}
