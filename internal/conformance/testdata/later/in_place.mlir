// Constructs that stay where they are: dispatch, ordered simd, a warning, and an interop object with no device.
// prints: 4 1234 123456789 0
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
llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c4 = llvm.mlir.constant(4 : i32) : i32
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %c10 = llvm.mlir.constant(10 : i32) : i32
  %l0 = llvm.mlir.constant(0 : i64) : i64
  %p = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %p : i32, !llvm.ptr
  %false = llvm.mlir.constant(false) : i1
  omp.dispatch novariants(%false) nowait {
    llvm.call @push(%p, %c4) : (!llvm.ptr, i32) -> ()
    omp.terminator
  }
  llvm.call @show(%p) : (!llvm.ptr) -> ()
  llvm.store %c0, %p : i32, !llvm.ptr
  omp.simd {
    omp.loop_nest (%i) : i32 = (%c1) to (%c5) step (%c1) {
      omp.ordered.region par_level_simd {
        llvm.call @push(%p, %i) : (!llvm.ptr, i32) -> ()
        omp.terminator
      }
      omp.yield
    }
  }
  llvm.call @show(%p) : (!llvm.ptr) -> ()
  llvm.store %c0, %p : i32, !llvm.ptr
  omp.parallel {
    omp.wsloop ordered(0) schedule(static = %c1 : i32) {
      omp.simd {
        omp.loop_nest (%i) : i32 = (%c1) to (%c10) step (%c1) {
          omp.ordered.region par_level_simd {
            llvm.call @push(%p, %i) : (!llvm.ptr, i32) -> ()
            omp.terminator
          }
          omp.yield
        }
      } {omp.composite}
    } {omp.composite}
    omp.terminator
  }
  llvm.call @show(%p) : (!llvm.ptr) -> ()
  omp.error severity(warning) message("only a warning")

  %object = llvm.alloca %c1 x i64 : (i32) -> !llvm.ptr
  llvm.store %l0, %object : i64, !llvm.ptr
  omp.interop.init %object : !llvm.ptr interop_types([#omp.interop_type<targetsync>]) prefer_type([1]) depend(taskdependin -> %p : !llvm.ptr)
  llvm.call @show(%object) : (!llvm.ptr) -> ()
  omp.interop.use %object : !llvm.ptr
  omp.interop.destroy %object : !llvm.ptr nowait
  llvm.return %c0 : i32
}
}
