// Six slow tasks each fill a cell. What depends on the cells through an iterator must see them filled.
// prints: 21 1 7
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
llvm.func @fill(%cells: !llvm.ptr) {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c6 = llvm.mlir.constant(6 : i32) : i32
  %c5000 = llvm.mlir.constant(5000 : i32) : i32
  omp.canonical_loop %i : i32 in range(%c6) {
    %cell = llvm.getelementptr %cells[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
    llvm.store %c0, %cell : i32, !llvm.ptr
    omp.task depend(taskdependout -> %cell : !llvm.ptr) {
      %slept = llvm.call @usleep(%c5000) : (i32) -> i32
      %value = llvm.add %i, %c1 : i32
      llvm.store %value, %cell : i32, !llvm.ptr
      omp.terminator
    }
    omp.terminator
  }
  llvm.return
}
llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %c3 = llvm.mlir.constant(3 : i32) : i32
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %c6 = llvm.mlir.constant(6 : i32) : i32
  %l4 = llvm.mlir.constant(4 : i64) : i64
  %m1 = llvm.mlir.constant(-1 : i32) : i32
  %cells = llvm.alloca %c6 x i32 : (i32) -> !llvm.ptr
  %sum = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %sum : i32, !llvm.ptr
  %ran = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %ran : i32, !llvm.ptr
  %ends = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %ends : i32, !llvm.ptr
  omp.parallel {
    omp.single {
      llvm.call @fill(%cells) : (!llvm.ptr) -> ()
      %all = omp.iterator(%i: i32, %j: i32) = (%c0 to %c3 step %c3, %c2 to %c0 step %m1) {
        %at = llvm.add %i, %j : i32
        %cell = llvm.getelementptr %cells[%at] : (!llvm.ptr, i32) -> !llvm.ptr, i32
        omp.yield(%cell : !llvm.ptr)
      } -> !omp.iterated<!llvm.ptr>
      %near = omp.iterator(%i: i32) = (%c0 to %c5 step %c1) {
        %cell = llvm.getelementptr %cells[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
        %entry = omp.affinity_entry %cell, %l4 : (!llvm.ptr, i64) -> !omp.affinity_entry_ty<!llvm.ptr, i64>
        omp.yield(%entry : !omp.affinity_entry_ty<!llvm.ptr, i64>)
      } -> !omp.iterated<!omp.affinity_entry_ty<!llvm.ptr, i64>>
      omp.task affinity(%near : !omp.iterated<!omp.affinity_entry_ty<!llvm.ptr, i64>>)
          depend(taskdependout -> %sum : !llvm.ptr, taskdependin -> %all : !omp.iterated<!llvm.ptr>) {
        omp.canonical_loop %i : i32 in range(%c6) {
          %cell = llvm.getelementptr %cells[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
          %value = llvm.load %cell : !llvm.ptr -> i32
          llvm.call @bump(%sum, %value) : (!llvm.ptr, i32) -> ()
          omp.terminator
        }
        omp.terminator
      }
      %none = omp.iterator(%i: i32) = (%c1 to %c0 step %c1) {
        omp.yield(%cells : !llvm.ptr)
      } -> !omp.iterated<!llvm.ptr>
      omp.task depend(taskdependin -> %none : !omp.iterated<!llvm.ptr>) threadset(omp_team) {
        llvm.store %c1, %ran : i32, !llvm.ptr
        omp.terminator
      }
      omp.taskwait

      llvm.call @fill(%cells) : (!llvm.ptr) -> ()
      %last = llvm.getelementptr %cells[%c5] : (!llvm.ptr, i32) -> !llvm.ptr, i32
      %both = omp.iterator(%i: i32) = (%c0 to %c1 step %c1) {
        %first = llvm.icmp "eq" %i, %c0 : i32
        llvm.cond_br %first, ^done(%cells : !llvm.ptr), ^later
      ^later:
        llvm.br ^done(%last : !llvm.ptr)
      ^done(%cell: !llvm.ptr):
        omp.yield(%cell : !llvm.ptr)
      } -> !omp.iterated<!llvm.ptr>
      omp.taskwait depend(taskdependin -> %both : !omp.iterated<!llvm.ptr>)
      %low = llvm.load %cells : !llvm.ptr -> i32
      %high = llvm.load %last : !llvm.ptr -> i32
      %total = llvm.add %low, %high : i32
      llvm.store %total, %ends : i32, !llvm.ptr
      omp.terminator
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()
  llvm.call @show(%ran) : (!llvm.ptr) -> ()
  llvm.call @show(%ends) : (!llvm.ptr) -> ()
  llvm.return %c0 : i32
}
}
