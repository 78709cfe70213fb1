// Variables from allocators: of a scope, of a directive, and of one whose variable is in use already.
// prints: 0 0 0 42 3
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
omp.private {type = private} @own : i32
llvm.func @misaligned(%count: !llvm.ptr, %p: !llvm.ptr) {
  %c4095 = llvm.mlir.constant(4095 : i32) : i32
  %address = llvm.ptrtoint %p : !llvm.ptr to i32
  %rest = llvm.and %address, %c4095 : i32
  llvm.call @bump(%count, %rest) : (!llvm.ptr, i32) -> ()
  llvm.return
}
llvm.func @omp_get_default_allocator() -> i64
llvm.func @main() -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c3 = llvm.mlir.constant(3 : i32) : i32
  %c4 = llvm.mlir.constant(4 : i32) : i32
  %c8 = llvm.mlir.constant(8 : i32) : i32
  %c9 = llvm.mlir.constant(9 : i32) : i32
  %c42 = llvm.mlir.constant(42 : i32) : i32
  %inScope = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %inScope : i32, !llvm.ptr
  %inThread = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %inThread : i32, !llvm.ptr
  %inMain = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c0, %inMain : i32, !llvm.ptr
  %early = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c42, %early : i32, !llvm.ptr
  omp.allocate_dir(%early : !llvm.ptr) align(4096) allocator(%c1 : i32)
  llvm.call @misaligned(%inMain, %early) : (!llvm.ptr, !llvm.ptr) -> ()
  %shared = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  llvm.store %c3, %shared : i32, !llvm.ptr
  omp.parallel {
    %array = llvm.alloca %c8 x i32 : (i32) -> !llvm.ptr
    %allocator = llvm.call @omp_get_default_allocator() : () -> i64
    omp.allocate_dir(%array : !llvm.ptr) align(4096) allocator(%allocator : i64)
    llvm.call @misaligned(%inThread, %array) : (!llvm.ptr, !llvm.ptr) -> ()
    omp.scope allocate(%allocator : i64 -> %shared : !llvm.ptr) allocate_alignments([4096]) allocate_private_indices([0])
        private(@own %shared -> %mine : !llvm.ptr) {
      llvm.store %c9, %mine : i32, !llvm.ptr
      llvm.call @misaligned(%inScope, %mine) : (!llvm.ptr, !llvm.ptr) -> ()
      omp.terminator
    }
    omp.allocate_free(%array : !llvm.ptr) allocator(%allocator : i64)
    %team = omp.alloc_shared_mem %c4 x i32 : (i32) align(4096) -> !llvm.ptr
    llvm.call @misaligned(%inThread, %team) : (!llvm.ptr, !llvm.ptr) -> ()
    omp.free_shared_mem [%c4 x i32 : (i32) align(4096)] %team : !llvm.ptr
    omp.terminator
  }
  llvm.call @show(%inScope) : (!llvm.ptr) -> ()
  llvm.call @show(%inThread) : (!llvm.ptr) -> ()
  llvm.call @show(%inMain) : (!llvm.ptr) -> ()
  llvm.call @show(%early) : (!llvm.ptr) -> ()
  llvm.call @show(%shared) : (!llvm.ptr) -> ()
  omp.allocate_free(%early : !llvm.ptr) allocator(%c1 : i32)
  llvm.return %c0 : i32
}
}
