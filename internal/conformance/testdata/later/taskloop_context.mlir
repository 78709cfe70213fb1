// Each task has the temporary of the context to itself, however long it sleeps.
// prints: 4950
module attributes {llvm.target_triple = "x86_64-pc-linux-gnu"} {
llvm.mlir.global private constant @format("%d\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @show(%p: !llvm.ptr) {
  %v = llvm.load %p : !llvm.ptr -> i32
  %f = llvm.mlir.addressof @format : !llvm.ptr
  %n = llvm.call @printf(%f, %v) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.return
}
llvm.func @bump(%p: !llvm.ptr, %by: i32) {
  omp.atomic.update %p : !llvm.ptr {
  ^a(%old: i32):
    %new = llvm.add %old, %by : i32
    omp.yield(%new : i32)
  }
  llvm.return
}
llvm.func @usleep(i32) -> i32
llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %c100 = llvm.mlir.constant(100 : i32) : i32
  %c200 = llvm.mlir.constant(200 : i32) : i32
  %sum = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %sum : i32, !llvm.ptr
  omp.parallel {
    omp.single {
      omp.taskloop.context grainsize(%c5 : i32) {
        %temporary = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
        omp.taskloop.wrapper {
          omp.loop_nest (%i) : i32 = (%c0) to (%c100) step (%c1) {
            llvm.store %i, %temporary : i32, !llvm.ptr
            %slept = llvm.call @usleep(%c200) : (i32) -> i32
            %kept = llvm.load %temporary : !llvm.ptr -> i32
            llvm.call @bump(%sum, %kept) : (!llvm.ptr, i32) -> ()
            omp.yield
          }
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()
  llvm.return %c0 : i32
}
}
