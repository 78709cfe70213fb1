llvm.func @root(f32) -> f32
llvm.func @count() -> i32
llvm.func @print(!llvm.ptr, ...) -> i32
llvm.func @fill(!llvm.ptr, i8)
llvm.func @llvm.get.rounding() -> i32
llvm.func @llvm.memset.p0.i64(!llvm.ptr, i8, i64, i1)
llvm.func @llvm.nvvm.read.ptx.sreg.tid.x() -> i32

llvm.func @direct(%x: f32, %p: !llvm.ptr, %b: i8, %q: !llvm.ptr<1>) {
  %0 = llvm.call @root(%x) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
  %1 = llvm.call tail @count() {fastmathFlags = #llvm.fastmath<afn>, no_unwind, will_return, convergent} : () -> i32
  %2 = llvm.call notail @print(%p, %x) vararg(!llvm.func<i32 (ptr, ...)>) {no_inline} : (!llvm.ptr, f32) -> i32
  llvm.call coldcc @fill(%p, %b) {always_inline, inline_hint} : (!llvm.ptr {llvm.byval = i64, llvm.align = 8 : i64}, i8 {llvm.zeroext}) -> ()
  llvm.call @fill(%p, %b) ["one"(%x, %b : f32, i8), "two"()] {memory_effects = #llvm.memory_effects<other = none, argMem = write, inaccessibleMem = read, errnoMem = none, targetMem0 = none, targetMem1 = none>} : (!llvm.ptr, i8) -> ()
  %3 = llvm.call %p(%x) : !llvm.ptr, (f32) -> (f64 {llvm.noundef})
  llvm.call %q(%x, %b) vararg(!llvm.func<void (f32, ...)>) : !llvm.ptr<1>, (f32, i8) -> ()
  llvm.return
}

llvm.func @forward(%x: f32) -> f32 {
  %0 = llvm.call musttail @root(%x) : (f32) -> f32
  llvm.return %0 : f32
}

llvm.func @assembly(%x: i32, %p: !llvm.ptr) {
  llvm.inline_asm has_side_effects is_align_stack asm_dialect = intel "nop\0A\22", "~{memory}" : () -> ()
  %0 = llvm.inline_asm tail_call_kind = <tail> "bswap $0", "=r,r" %x : (i32) -> i32
  llvm.inline_asm operand_attrs = [{}, {elementtype = i64}] "mov $1, $0", "*m,r" %p, %x : (!llvm.ptr, i32) -> ()
  %1 = llvm.inline_asm operand_attrs = [{elementtype = i16}] "mov $1, $0", "=r,*m" %p : (!llvm.ptr) -> i32
  llvm.return
}

llvm.func @by_name(%x: f32, %v: vector<4xf32>, %p: !llvm.ptr, %n: i64, %b: i8) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %no = llvm.mlir.constant(false) : i1
  %c = llvm.mlir.constant(true) : i1
  %0 = llvm.call_intrinsic "llvm.canonicalize"(%x) {fastmathFlags = #llvm.fastmath<nnan>} : (f32) -> f32
  %1 = llvm.call_intrinsic "llvm.x86.sse41.round.ss"(%v, %v, %one) : (vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
  %2 = llvm.call_intrinsic "llvm.modf.f32"(%x) : (f32) -> !llvm.struct<(f32, f32)>
  %3 = llvm.call_intrinsic "llvm.aarch64.ldxr"(%p) : (!llvm.ptr {llvm.elementtype = i8}) -> (i64 {llvm.noundef})
  %4 = llvm.call_intrinsic "llvm.amdgcn.workitem.id.x"() : () -> i32
  llvm.call_intrinsic "llvm.memset"(%p, %b, %n, %no) : (!llvm.ptr, i8, i64, i1) -> ()
  llvm.call_intrinsic "llvm.fake.use"(%x, %n) : (f32, i64) -> ()
  llvm.call_intrinsic "llvm.assume"(%c) ["align"(%p, %n : !llvm.ptr, i64)] : (i1) -> ()
  llvm.intr.assume %c ["nonnull"(%p : !llvm.ptr)] : i1
  llvm.return
}
