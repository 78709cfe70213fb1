// Privatizers on single, sections and teams, and on a linear variable behind a descriptor or that is the index.
// prints: 5 20 230 35 450 11 13 0
module attributes {llvm.target_triple = "x86_64-pc-linux-gnu"} {
llvm.mlir.global private constant @format("%d\0A\00")
llvm.mlir.global internal @total(0 : i32) : i32
llvm.mlir.global internal @held(0 : i32) : i32
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
llvm.func @show(%p: !llvm.ptr) {
  %v = llvm.load %p : !llvm.ptr -> i32
  %f = llvm.mlir.addressof @format : !llvm.ptr
  %n = llvm.call @printf(%f, %v) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.return
}
// drain adds a variable to the total, and clears it.
llvm.func @drain(%p: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %total = llvm.mlir.addressof @total : !llvm.ptr
  %v = llvm.load %p : !llvm.ptr -> i32
  %old = llvm.atomicrmw add %total, %v monotonic : !llvm.ptr, i32
  llvm.store %zero, %p : i32, !llvm.ptr
  llvm.return
}
llvm.func @hold(%by: i32) {
  %held = llvm.mlir.addressof @held : !llvm.ptr
  %old = llvm.atomicrmw add %held, %by monotonic : !llvm.ptr, i32
  llvm.return
}
omp.private {type = firstprivate} @copied : i32 copy {
^a(%from: !llvm.ptr, %to: !llvm.ptr):
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.call @hold(%one) : (i32) -> ()
  %v = llvm.load %from : !llvm.ptr -> i32
  llvm.store %v, %to : i32, !llvm.ptr
  omp.yield(%to : !llvm.ptr)
} dealloc {
^a(%own: !llvm.ptr):
  %back = llvm.mlir.constant(-1 : i32) : i32
  llvm.br ^b
^b:
  llvm.call @hold(%back) : (i32) -> ()
  omp.yield
}
omp.private {type = linear} @stepped : i32
omp.private {type = linear} @boxed : !llvm.ptr init {
^a(%mold: !llvm.ptr, %own: !llvm.ptr):
  %one = llvm.mlir.constant(1 : i32) : i32
  %size = llvm.mlir.constant(4 : i64) : i64
  llvm.call @hold(%one) : (i32) -> ()
  %data = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  llvm.store %data, %own : !llvm.ptr, !llvm.ptr
  omp.yield(%own : !llvm.ptr)
} data_address {
^a(%box: !llvm.ptr):
  %data = llvm.load %box : !llvm.ptr -> !llvm.ptr
  omp.yield(%data : !llvm.ptr)
} dealloc {
^a(%own: !llvm.ptr):
  %back = llvm.mlir.constant(-1 : i32) : i32
  llvm.call @hold(%back) : (i32) -> ()
  %data = llvm.load %own : !llvm.ptr -> !llvm.ptr
  llvm.call @free(%data) : (!llvm.ptr) -> ()
  omp.yield
}
llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c3 = llvm.mlir.constant(3 : i32) : i32
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %c10 = llvm.mlir.constant(10 : i32) : i32
  %total = llvm.mlir.addressof @total : !llvm.ptr
  %held = llvm.mlir.addressof @held : !llvm.ptr
  %x = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %index = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %box = llvm.alloca %c1 x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %c5, %x : i32, !llvm.ptr
  llvm.store %x, %box : !llvm.ptr, !llvm.ptr
  omp.parallel {
    omp.single private(@copied %x -> %own : !llvm.ptr) {
      llvm.call @drain(%own) : (!llvm.ptr) -> ()
      omp.terminator
    }
    omp.sections private(@copied %x -> %own : !llvm.ptr) {
      omp.section {
      ^a(%same: !llvm.ptr):
        llvm.call @drain(%same) : (!llvm.ptr) -> ()
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  omp.teams num_teams(to %c1 : i32) private(@copied %x -> %own, @copied %x -> %again : !llvm.ptr, !llvm.ptr) {
    llvm.call @drain(%own) : (!llvm.ptr) -> ()
    llvm.call @drain(%again) : (!llvm.ptr) -> ()
    omp.terminator
  }
  llvm.call @show(%x) : (!llvm.ptr) -> ()
  llvm.call @show(%total) : (!llvm.ptr) -> ()

  // x goes 5, 8, ... 32, and each iteration steps it on as its last deed.
  llvm.store %c0, %total : i32, !llvm.ptr
  omp.parallel {
    omp.wsloop linear(@boxed %box -> %own : !llvm.ptr = %c3 : i32) linear_var_types([i32]) {
      omp.loop_nest (%i) : i32 = (%c0) to (%c10) step (%c1) {
        %data = llvm.load %own : !llvm.ptr -> !llvm.ptr
        %v = llvm.load %data : !llvm.ptr -> i32
        %both = llvm.add %v, %i : i32
        %old = llvm.atomicrmw add %total, %both monotonic : !llvm.ptr, i32
        %next = llvm.add %v, %c3 : i32
        llvm.store %next, %data : i32, !llvm.ptr
        omp.yield
      }
    }
    omp.terminator
  }
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.call @show(%x) : (!llvm.ptr) -> ()

  // x goes 35, 36, ... 44, beside an index that goes 1 to 10.
  llvm.store %c0, %total : i32, !llvm.ptr
  omp.parallel {
    omp.wsloop {
      omp.simd linear(@stepped %index -> %counter : !llvm.ptr = %c1 : i32, val(@stepped %x -> %own : !llvm.ptr = %c1 : i32))
          linear_var_types([i32, i32]) {
        omp.loop_nest (%i) : i32 = (%c1) to (%c10) inclusive step (%c1) {
          llvm.store %i, %counter : i32, !llvm.ptr
          %v = llvm.load %own : !llvm.ptr -> i32
          %j = llvm.load %counter : !llvm.ptr -> i32
          %both = llvm.add %v, %j : i32
          %old = llvm.atomicrmw add %total, %both monotonic : !llvm.ptr, i32
          omp.yield
        }
      } {omp.composite}
    } {omp.composite}
    omp.terminator
  }
  llvm.call @show(%total) : (!llvm.ptr) -> ()
  llvm.call @show(%index) : (!llvm.ptr) -> ()
  omp.simd linear(%index : !llvm.ptr = %c3 : i32) linear_var_types([i32]) {
    omp.loop_nest (%i) : i32 = (%c1) to (%c10) inclusive step (%c3) {
      llvm.store %i, %index : i32, !llvm.ptr
      omp.yield
    }
  }
  llvm.call @show(%index) : (!llvm.ptr) -> ()
  llvm.call @show(%held) : (!llvm.ptr) -> ()
  llvm.return %c0 : i32
}
}
