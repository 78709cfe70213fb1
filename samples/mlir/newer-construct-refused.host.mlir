// Each thread adds 1 in a scope, so this returns the number of threads.
module attributes {llvm.target_triple = "x86_64-pc-linux-gnu"} {
  omp.declare_reduction @add : i32 init {
  ^bb0(%old: i32):
    %zero = llvm.mlir.constant(0 : i32) : i32
    omp.yield(%zero : i32)
  } combiner {
  ^bb0(%a: i32, %b: i32):
    %sum = llvm.add %a, %b : i32
    omp.yield(%sum : i32)
  }
  llvm.func @count_threads() -> i32 {
    %zero = llvm.mlir.constant(0 : i32) : i32
    %one = llvm.mlir.constant(1 : i32) : i32
    %count = llvm.alloca %one x i32 {bindc_name = "count"} : (i32) -> !llvm.ptr
    llvm.store %zero, %count : i32, !llvm.ptr
    omp.parallel {
      omp.scope reduction(@add %count -> %mine : !llvm.ptr) {
        llvm.store %one, %mine : i32, !llvm.ptr
        omp.terminator
      }
      omp.terminator
    }
    %all = llvm.load %count : !llvm.ptr -> i32
    llvm.return %all : i32
  }
}
