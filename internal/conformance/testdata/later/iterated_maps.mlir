// A mapper's iterator moves cells 0 and 2 of each record; an update waits for a task, and excludes its range's end.
// prints: 11 2 13 4 15 6 17 8 51 2 3 4
#hostOnly = #omp.declaretarget<device_type = host, capture_clause = to>
!record = !llvm.struct<(array<4 x i32>)>
module attributes {llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_target_device = false, omp.target_triples = ["x86_64-pc-linux-gnu"]} {
llvm.mlir.global private constant @format("%d\0A\00")
llvm.mlir.global internal @cells(dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi32>) : !llvm.array<8 x i32>
llvm.mlir.global internal @more(dense<[1, 2, 3, 4]> : tensor<4xi32>) : !llvm.array<4 x i32>
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @usleep(i32) -> i32
llvm.func @show(%p: !llvm.ptr, %count: i32) attributes {omp.declare_target = #hostOnly} {
  omp.canonical_loop %i : i32 in range(%count) {
    %cell = llvm.getelementptr %p[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
    %v = llvm.load %cell : !llvm.ptr -> i32
    %f = llvm.mlir.addressof @format : !llvm.ptr
    %n = llvm.call @printf(%f, %v) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
    omp.terminator
  }
  llvm.return
}
omp.declare_mapper @even : !record {
^a(%record: !llvm.ptr):
  %c0 = llvm.mlir.constant(0 : i64) : i64
  %c1 = llvm.mlir.constant(1 : i64) : i64
  %c2 = llvm.mlir.constant(2 : i64) : i64
  %each = omp.iterator(%i: i64) = (%c0 to %c2 step %c2) {
    %one = omp.map.bounds lower_bound(%i : i64) upper_bound(%i : i64) stride(%c1 : i64) start_idx(%c0 : i64)
    %map = omp.map.info var_ptr(%record : !llvm.ptr, !llvm.array<4 x i32>) map_clauses(tofrom) capture(ByRef) bounds(%one) -> !llvm.ptr
    omp.yield(%map : !llvm.ptr)
  } inclusive -> !omp.iterated<!llvm.ptr>
  omp.declare_mapper.info map_iterated(%each : !omp.iterated<!llvm.ptr>)
}
llvm.func @main() -> i32 attributes {omp.declare_target = #hostOnly} {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c4 = llvm.mlir.constant(4 : i32) : i32
  %c8 = llvm.mlir.constant(8 : i32) : i32
  %cells = llvm.mlir.addressof @cells : !llvm.ptr
  %records = omp.map.info var_ptr(%cells : !llvm.ptr, !llvm.array<2 x !record>) map_clauses(tofrom) capture(ByRef) mapper(@even) name("cells") -> !llvm.ptr
  omp.target kernel_type(generic) map_entries(%records -> %there : !llvm.ptr) {
    %all = llvm.mlir.constant(8 : i32) : i32
    %ten = llvm.mlir.constant(10 : i32) : i32
    omp.canonical_loop %i : i32 in range(%all) {
      %cell = llvm.getelementptr %there[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
      %old = llvm.load %cell : !llvm.ptr -> i32
      %new = llvm.add %old, %ten : i32
      llvm.store %new, %cell : i32, !llvm.ptr
      omp.terminator
    }
    omp.terminator
  }
  llvm.call @show(%cells, %c8) : (!llvm.ptr, i32) -> ()

  %more = llvm.mlir.addressof @more : !llvm.ptr
  %whole = omp.map.info var_ptr(%more : !llvm.ptr, !llvm.array<4 x i32>) map_clauses(tofrom) capture(ByRef) name("more") -> !llvm.ptr
  omp.target_data map_entries(%whole : !llvm.ptr) {}
  omp.target_data map_entries(%whole : !llvm.ptr) {
    omp.parallel {
      omp.single {
        omp.task depend(taskdependout -> %more : !llvm.ptr) {
          %pause = llvm.mlir.constant(20000 : i32) : i32
          %value = llvm.mlir.constant(51 : i32) : i32
          %slept = llvm.call @usleep(%pause) : (i32) -> i32
          %second = llvm.getelementptr %more[1] : (!llvm.ptr) -> !llvm.ptr, i32
          llvm.store %value, %more : i32, !llvm.ptr
          llvm.store %value, %second : i32, !llvm.ptr
          omp.terminator
        }
        %first = omp.iterator(%i: i32) = (%c0 to %c1 step %c1) {
          %cell = llvm.getelementptr %more[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
          %map = omp.map.info var_ptr(%cell : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
          omp.yield(%map : !llvm.ptr)
        } -> !omp.iterated<!llvm.ptr>
        omp.target_update depend(taskdependin -> %more : !llvm.ptr) map_iterated(%first : !omp.iterated<!llvm.ptr>) nowait
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  llvm.call @show(%more, %c4) : (!llvm.ptr, i32) -> ()
  llvm.return %c0 : i32
}
}
