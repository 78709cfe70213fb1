// Offloading: a kernel calls an indirect function through the host's pointer, and gets the device's function.
// prints: 5 20
module attributes {llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_target_device = false, omp.target_triples = ["x86_64-pc-linux-gnu"]} {
llvm.mlir.global private constant @format("%d %d\0A\00")
llvm.mlir.global external @level(5 : i32) {omp.declare_target = #omp.declaretarget<device_type = any, capture_clause = enter>} : i32
llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func internal @read_level() -> i32 attributes {omp.declare_target = #omp.declaretarget<device_type = any, capture_clause = enter, indirect = true>} {
  %at = llvm.mlir.addressof @level : !llvm.ptr
  %v = llvm.load %at : !llvm.ptr -> i32
  llvm.return %v : i32
}
llvm.func @main() -> i32 attributes {omp.declare_target = #omp.declaretarget<device_type = host, capture_clause = to>} {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c20 = llvm.mlir.constant(20 : i32) : i32
  %at = llvm.mlir.addressof @level : !llvm.ptr
  llvm.store %c20, %at : i32, !llvm.ptr // the device's copy stays 5
  %got = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %slot = llvm.alloca %c1 x !llvm.ptr : (i32) -> !llvm.ptr
  %address = llvm.mlir.addressof @read_level : !llvm.ptr
  llvm.store %address, %slot : !llvm.ptr, !llvm.ptr
  %fn = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  %mf = omp.map.info var_ptr(%fn : !llvm.ptr, !llvm.array<0 x i8>) map_clauses(implicit, exit_release_or_enter_alloc) capture(ByRef) name("fn") -> !llvm.ptr
  %mg = omp.map.info var_ptr(%got : !llvm.ptr, i32) map_clauses(from) capture(ByRef) name("got") -> !llvm.ptr
  omp.target kernel_type(generic) map_entries(%mf -> %callee, %mg -> %out : !llvm.ptr, !llvm.ptr) {
    %v = llvm.call %callee() : !llvm.ptr, () -> i32
    llvm.store %v, %out : i32, !llvm.ptr
    omp.terminator
  }
  %there = llvm.load %got : !llvm.ptr -> i32
  %here = llvm.call @read_level() : () -> i32
  %f = llvm.mlir.addressof @format : !llvm.ptr
  %n = llvm.call @printf(%f, %there, %here) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32, i32) -> i32
  llvm.return %c0 : i32
}
}
