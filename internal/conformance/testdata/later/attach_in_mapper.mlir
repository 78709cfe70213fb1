// Offloading: a mapper with an attach map, for a pointer in a derived type.
// prints: 1 8
module attributes {llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_target_device = false, omp.target_triples = ["x86_64-pc-linux-gnu"]} {
llvm.mlir.global private constant @format("%d\0A\00")
llvm.func @printf(!llvm.ptr, ...) -> i32
omp.declare_mapper @m : !llvm.struct<(i32, struct<(ptr, i32)>)> {
^a(%s: !llvm.ptr):
  %box = llvm.getelementptr %s[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, struct<(ptr, i32)>)>
  %base = llvm.getelementptr %box[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i32)>
  %data = omp.map.info var_ptr(%box : !llvm.ptr, !llvm.struct<(ptr, i32)>) map_clauses(to, ref_ptee) capture(ByRef) var_ptr_ptr(%base : !llvm.ptr, i32) -> !llvm.ptr
  %link = omp.map.info var_ptr(%box : !llvm.ptr, !llvm.struct<(ptr, i32)>) map_clauses(attach, ref_ptr, ref_ptee) capture(ByRef) var_ptr_ptr(%base : !llvm.ptr, i32) name("s%p") -> !llvm.ptr
  %all = omp.map.info var_ptr(%s : !llvm.ptr, !llvm.struct<(i32, struct<(ptr, i32)>)>) map_clauses(tofrom) capture(ByRef) members(%data : [1, 0] : !llvm.ptr) name("s") -> !llvm.ptr
  omp.declare_mapper.info map_entries(%all, %data, %link : !llvm.ptr, !llvm.ptr, !llvm.ptr)
}
llvm.func @main() -> i32 attributes {omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to)>} {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c7 = llvm.mlir.constant(7 : i32) : i32
  %x = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c1, %x : i32, !llvm.ptr
  %s = llvm.alloca %c1 x !llvm.struct<(i32, struct<(ptr, i32)>)> : (i32) -> !llvm.ptr
  llvm.store %c7, %s : i32, !llvm.ptr
  %b = llvm.getelementptr %s[0, 1, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, struct<(ptr, i32)>)>
  llvm.store %x, %b : !llvm.ptr, !llvm.ptr
  %m = omp.map.info var_ptr(%s : !llvm.ptr, !llvm.struct<(i32, struct<(ptr, i32)>)>) map_clauses(tofrom) capture(ByRef) mapper(@m) name("s") -> !llvm.ptr
  omp.target kernel_type(generic) map_entries(%m -> %t : !llvm.ptr) {
    %tb = llvm.getelementptr %t[0, 1, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, struct<(ptr, i32)>)>
    %p = llvm.load %tb : !llvm.ptr -> !llvm.ptr
    %a = llvm.load %t : !llvm.ptr -> i32
    %v = llvm.load %p : !llvm.ptr -> i32
    %n = llvm.add %a, %v : i32
    llvm.store %n, %p : i32, !llvm.ptr // lost, if the pointer is attached to the device's copy
    llvm.store %n, %t : i32, !llvm.ptr
    omp.terminator
  }
  %q = llvm.load %b : !llvm.ptr -> !llvm.ptr
  %v = llvm.load %q : !llvm.ptr -> i32
  %w = llvm.load %s : !llvm.ptr -> i32
  %f = llvm.mlir.addressof @format : !llvm.ptr
  %n = llvm.call @printf(%f, %v) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  %o = llvm.call @printf(%f, %w) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.return %c0 : i32
}
}
