// A taskwait with nowait names a detached task, whose event is fulfilled only afterwards. This prints ok.
module {
  llvm.func @puts(!llvm.ptr) -> i32
  llvm.func @omp_fulfill_event(i64)
  llvm.mlir.global internal constant @good("ok\00")
  llvm.func @main() -> i32 {
    %zero = llvm.mlir.constant(0 : i32) : i32
    %one = llvm.mlir.constant(1 : i32) : i32
    %token = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    %event = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
    omp.parallel {
      omp.single {
        omp.task depend(taskdependout -> %token : !llvm.ptr) detach(%event : !llvm.ptr) {
          llvm.store %one, %token : i32, !llvm.ptr
          omp.terminator
        }
        omp.taskwait depend(taskdependin -> %token : !llvm.ptr) nowait
        %handle = llvm.load %event : !llvm.ptr -> i64
        llvm.call @omp_fulfill_event(%handle) : (i64) -> ()
        omp.terminator
      }
      omp.terminator
    }
    %good = llvm.mlir.addressof @good : !llvm.ptr
    %printed = llvm.call @puts(%good) : (!llvm.ptr) -> i32
    llvm.return %zero : i32
  }
}
