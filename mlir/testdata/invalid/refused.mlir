// Input from other releases and other dialects, and files that are not what was meant.
omp.private {type = private} @p : !llvm.ptr alloc { // error: omp.private with an alloc region comes from LLVM 20
// -----
llvm.func @f() {
  omp.novel // error: the omp dialect has no op 'omp.novel'; the input may come from an LLVM that is newer
// -----
llvm.func @f() {
  %0 = "omp.novel"() : () -> !llvm.ptr // error: the omp dialect has no op 'omp.novel'; the input may come from
// -----
llvm.func @f() {
  omp.parallel proc_bind(novel) { // error: found 'novel'; the input may come from an LLVM that is newer
// -----
llvm.func @f() {
  llvm.intr.novel // error: the llvm dialect of LLVM 22 has no op 'llvm.intr.novel'
// -----
llvm.func @f(%p: !llvm.ptr) {
  omp.task novel(%p : !llvm.ptr) { // error: omp.task has no clause 'novel'; the input may come from an LLVM that is newer
// -----
llvm.func @f(!llvm.ptr<i32>) // error: typed pointers were removed
// -----
llvm.func @f() {
  %0 = nvvm.read.ptx.sreg.tid.x : i32 // error: is in the 'nvvm' dialect
// -----
func.func @f() // error: is in the 'func' dialect
// -----
module attributes {fir.defaultkind = "a1c4d8i4l4r4"} {
  func.func @_QQmain() { // error: open the x-llvmir.mlir
// -----
"fir.global"() : () -> () // error: open the x-llvmir.mlir
// -----
; ModuleID = 'a' // error: this looks like LLVM IR
// -----
program p // error: this looks like Fortran
end program
// -----
llvm.func @f(%p: !llvm.ptr) {
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to, sideways) capture(ByRef) -> !llvm.ptr // error: no map type 'sideways'
  llvm.return
}
// -----
llvm.func @f(%p: !llvm.ptr) {
  %0 = "omp.map.info"(%p) <{map_capture_type = #omp<variable_capture_kind(ByRef)>, map_type = 131073 : ui64, operandSegmentSizes = array<i32: 1, 0, 0, 0>, var_type = i32}> : (!llvm.ptr) -> !llvm.ptr // error: has bits that no map
  llvm.return
}
// -----
llvm.func @f() {
  "omp.barrier"() <{novel}> : () -> () // error: omp.barrier has no property 'novel'
  llvm.return
}
// -----
llvm.func @f() {
  omp.barrier {novel} // warning: omp.barrier has no attribute 'novel'
  llvm.return
}
// -----
llvm.func @f() attributes {omp.declare_target = #omp.declaretarget<device_type = (any), novel = true>} // error: has no parameter 'novel'
// -----
#file = #llvm.di_file<"a.f90" in "/src"> // warning: -mmlir -mlir-print-debuginfo
llvm.func @f() {
  llvm.return
}
// -----
#type = #llvm.di_basic_type<name = "i", novel = [1, 2], sizeInBits = 8> // warning: has no parameter 'novel' in LLVM 22
#new = #omp.novel<1> // warning: has no attribute 'novel'
module {}
