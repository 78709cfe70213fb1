// Each thread adds its copy of 5 to a reduction, and is counted before the barrier of another scope.
// prints: 0 5 0
module attributes {llvm.target_triple = "x86_64-pc-linux-gnu"} {
llvm.mlir.global private constant @format("%d\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @show(%p: !llvm.ptr) {
  %v = llvm.load %p : !llvm.ptr -> i32
  %f = llvm.mlir.addressof @format : !llvm.ptr
  %n = llvm.call @printf(%f, %v) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.return
}
omp.declare_reduction @add : i32 init {
^a(%x: i32):
  %zero = llvm.mlir.constant(0 : i32) : i32
  omp.yield(%zero : i32)
} combiner {
^a(%x: i32, %y: i32):
  %sum = llvm.add %x, %y : i32
  omp.yield(%sum : i32)
}
llvm.func @bump(%p: !llvm.ptr, %by: i32) {
  omp.atomic.update %p : !llvm.ptr {
  ^a(%old: i32):
    %new = llvm.add %old, %by : i32
    omp.yield(%new : i32)
  }
  llvm.return
}
omp.private {type = firstprivate} @copied : i32 copy {
^a(%from: !llvm.ptr, %to: !llvm.ptr):
  %v = llvm.load %from : !llvm.ptr -> i32
  llvm.store %v, %to : i32, !llvm.ptr
  omp.yield(%to : !llvm.ptr)
}
llvm.func @omp_get_num_threads() -> i32
llvm.func @omp_get_thread_num() -> i32
llvm.func @usleep(i32) -> i32
llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %c5000 = llvm.mlir.constant(5000 : i32) : i32
  %m5 = llvm.mlir.constant(-5 : i32) : i32
  %five = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c5, %five : i32, !llvm.ptr
  %sum = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %sum : i32, !llvm.ptr
  %arrived = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %arrived : i32, !llvm.ptr
  %missing = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %missing : i32, !llvm.ptr
  omp.parallel {
    omp.scope private(@copied %five -> %own : !llvm.ptr) reduction(@add %sum -> %part : !llvm.ptr) {
      %v = llvm.load %own : !llvm.ptr -> i32
      llvm.store %v, %part : i32, !llvm.ptr
      llvm.store %c0, %own : i32, !llvm.ptr
      omp.terminator
    }
    omp.scope {
      %me = llvm.call @omp_get_thread_num() : () -> i32
      %delay = llvm.mul %me, %c5000 : i32
      %slept = llvm.call @usleep(%delay) : (i32) -> i32
      llvm.call @bump(%arrived, %c1) : (!llvm.ptr, i32) -> ()
      omp.terminator
    }
    %all = llvm.call @omp_get_num_threads() : () -> i32
    %seen = llvm.load %arrived : !llvm.ptr -> i32
    %late = llvm.sub %all, %seen : i32
    llvm.call @bump(%missing, %late) : (!llvm.ptr, i32) -> ()
    omp.scope nowait {
      llvm.call @bump(%sum, %m5) : (!llvm.ptr, i32) -> ()
      omp.terminator
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()
  llvm.call @show(%five) : (!llvm.ptr) -> ()
  llvm.call @show(%missing) : (!llvm.ptr) -> ()
  llvm.return %c0 : i32
}
}
