// Each iteration waits for the one before it, and adds one to its result. This prints ok.
module {
  llvm.func @puts(!llvm.ptr) -> i32
  llvm.mlir.global internal constant @good("ok\00")
  llvm.mlir.global internal constant @bad("the chain was broken\00")
  llvm.mlir.global internal @chain(dense<0> : tensor<65xi64>) : !llvm.array<65 x i64>
  llvm.func @main() -> i32 {
    %one = llvm.mlir.constant(1 : i64) : i64
    %n = llvm.mlir.constant(64 : i64) : i64
    %chain = llvm.mlir.addressof @chain : !llvm.ptr
    omp.parallel {
      omp.wsloop ordered(1) schedule(static = %one : i64) {
        omp.loop_nest (%i) : i64 = (%one) to (%n) inclusive step (%one) {
          %before = llvm.sub %i, %one : i64
          omp.ordered depend_type(dependsink) depend_vec(%before : i64) {doacross_num_loops = 1 : i64}
          %from = llvm.getelementptr %chain[%before] : (!llvm.ptr, i64) -> !llvm.ptr, i64
          %to = llvm.getelementptr %chain[%i] : (!llvm.ptr, i64) -> !llvm.ptr, i64
          %old = llvm.load %from : !llvm.ptr -> i64
          %new = llvm.add %old, %one : i64
          llvm.store %new, %to : i64, !llvm.ptr
          omp.ordered depend_type(dependsource) depend_vec(%i : i64) {doacross_num_loops = 1 : i64}
          omp.yield
        }
      }
      omp.terminator
    }
    %end = llvm.getelementptr %chain[64] : (!llvm.ptr) -> !llvm.ptr, i64
    %got = llvm.load %end : !llvm.ptr -> i64
    %wrong = llvm.icmp "ne" %got, %n : i64
    %good = llvm.mlir.addressof @good : !llvm.ptr
    %bad = llvm.mlir.addressof @bad : !llvm.ptr
    %text = llvm.select %wrong, %bad, %good : i1, !llvm.ptr
    %printed = llvm.call @puts(%text) : (!llvm.ptr) -> i32
    %status = llvm.zext %wrong : i1 to i32
    llvm.return %status : i32
  }
}
