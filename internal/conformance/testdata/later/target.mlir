// Offloading: iterated maps, a target in a task reduction, the memory of a team, and a private pointer.
// prints: 1 0 1 0 0 13 8 5 5
#hostOnly = #omp.declaretarget<device_type = (host), capture_clause = (to)>
module attributes {llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_target_device = false, omp.target_triples = ["x86_64-pc-linux-gnu"]} {
llvm.mlir.global private constant @format("%d\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @show(%p: !llvm.ptr) attributes {omp.declare_target = #hostOnly} {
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
llvm.mlir.global internal @scratch(0 : i32) : i32
llvm.func @omp_target_is_present(!llvm.ptr, i32) -> i32
llvm.func @showPresent(%cells: !llvm.ptr, %i: i32) attributes {omp.declare_target = #hostOnly} {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %cell = llvm.getelementptr %cells[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
  %present = llvm.call @omp_target_is_present(%cell, %c0) : (!llvm.ptr, i32) -> i32
  %p = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %present, %p : i32, !llvm.ptr
  llvm.call @show(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @main() -> i32 attributes {omp.declare_target = #hostOnly} {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %c3 = llvm.mlir.constant(3 : i32) : i32
  %c4 = llvm.mlir.constant(4 : i32) : i32
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %c10 = llvm.mlir.constant(10 : i32) : i32
  %cells = llvm.alloca %c4 x i32 : (i32) -> !llvm.ptr
  %even = omp.iterator(%i: i32) = (%c0 to %c3 step %c2) {
    %cell = llvm.getelementptr %cells[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
    %map = omp.map.info var_ptr(%cell : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) name("cells") -> !llvm.ptr
    omp.yield(%map : !llvm.ptr)
  } -> !omp.iterated<!llvm.ptr>
  omp.target_data map_iterated(%even : !omp.iterated<!llvm.ptr>) {
    omp.canonical_loop %i : i32 in range(%c4) {
      llvm.call @showPresent(%cells, %i) : (!llvm.ptr, i32) -> ()
      omp.terminator
    }
    omp.terminator
  }
  llvm.call @showPresent(%cells, %c2) : (!llvm.ptr, i32) -> ()

  %sum = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c10, %sum : i32, !llvm.ptr
  omp.parallel {
    omp.single {
      omp.taskgroup task_reduction(@add %sum -> %unused : !llvm.ptr) {
        omp.canonical_loop %i : i32 in range(%c3) {
          omp.task {
            %map = omp.map.info var_ptr(%sum : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) name("sum") -> !llvm.ptr
            omp.target kernel_type(generic) in_reduction(@add %sum : !llvm.ptr) map_entries(%map -> %there : !llvm.ptr) {
              %one = llvm.mlir.constant(1 : i32) : i32
              %old = llvm.load %there : !llvm.ptr -> i32
              %new = llvm.add %old, %one : i32
              llvm.store %new, %there : i32, !llvm.ptr
              omp.terminator
            }
            omp.terminator
          }
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  llvm.call @show(%sum) : (!llvm.ptr) -> ()

  %x = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c4, %x : i32, !llvm.ptr
  %mapped = omp.map.info var_ptr(%x : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) name("x") -> !llvm.ptr
  omp.target kernel_type(generic) map_entries(%mapped -> %there : !llvm.ptr) {
    %two = llvm.mlir.constant(2 : i32) : i32
    %group = omp.groupprivate @scratch device_type (any) : !llvm.ptr
    %team = omp.alloc_shared_mem %two x i32 : (i32) -> !llvm.ptr
    %v = llvm.load %there : !llvm.ptr -> i32
    llvm.store %v, %group : i32, !llvm.ptr
    llvm.store %v, %team : i32, !llvm.ptr
    %a = llvm.load %group : !llvm.ptr -> i32
    %b = llvm.load %team : !llvm.ptr -> i32
    %both = llvm.add %a, %b : i32
    llvm.store %both, %there : i32, !llvm.ptr
    omp.free_shared_mem [%two x i32 : (i32)] %team : !llvm.ptr
    omp.terminator
  }
  llvm.call @show(%x) : (!llvm.ptr) -> ()

  // The kernel's descriptor is a copy, so what it stores in the second field is lost.
  %box = llvm.alloca %c1 x !llvm.struct<(ptr, i32)> : (i32) -> !llvm.ptr
  %base = llvm.getelementptr %box[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i32)>
  %extra = llvm.getelementptr %box[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i32)>
  llvm.store %x, %base : !llvm.ptr, !llvm.ptr
  llvm.store %c5, %extra : i32, !llvm.ptr
  %data = omp.map.info var_ptr(%box : !llvm.ptr, !llvm.struct<(ptr, i32)>) map_clauses(tofrom) capture(ByRef)
      var_ptr_ptr(%base : !llvm.ptr, i32) -> !llvm.ptr
  %own = omp.map.info var_ptr(%box : !llvm.ptr, !llvm.struct<(ptr, i32)>) map_clauses(target_param, private, attach) capture(ByRef)
      var_ptr_ptr(%base : !llvm.ptr, i32) members(%data : [0] : !llvm.ptr) name("p") -> !llvm.ptr
  %link = omp.map.info var_ptr(%box : !llvm.ptr, !llvm.struct<(ptr, i32)>) map_clauses(attach, ref_ptr, ref_ptee) capture(ByRef)
      var_ptr_ptr(%base : !llvm.ptr, i32) name("p") -> !llvm.ptr
  omp.target kernel_type(generic) map_entries(%own -> %there, %link -> %unused, %data -> %unread : !llvm.ptr, !llvm.ptr, !llvm.ptr) {
    %zero = llvm.mlir.constant(0 : i32) : i32
    %field = llvm.getelementptr %there[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i32)>
    %target = llvm.load %there : !llvm.ptr -> !llvm.ptr
    %v = llvm.load %field : !llvm.ptr -> i32
    llvm.store %v, %target : i32, !llvm.ptr
    llvm.store %zero, %field : i32, !llvm.ptr
    omp.terminator
  }
  llvm.call @show(%x) : (!llvm.ptr) -> ()
  llvm.call @show(%extra) : (!llvm.ptr) -> ()
  llvm.return %c0 : i32
}
}
