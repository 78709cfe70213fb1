; Each part is a module. A comment "want RULE" marks each line that has a finding.
; --- sound code with a loop, dead code and an invoke
declare i32 @may_throw()
declare i32 @personality(...)
define i32 @f(i32 %n) personality ptr @personality {
entry:
  %got = invoke i32 @may_throw() to label %head unwind label %pad
head:
  %i = phi i32 [ %got, %entry ], [ %next, %head ], [ %dead, %nowhere ]
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %head, label %exit
nowhere:
  %dead = add i32 %dead, 1
  br label %head
pad:
  %caught = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught
exit:
  ret i32 %next
}
; --- a branch to the entry
define void @f() {
entry:
  br label %again
again:
  br label %entry ; want entry-block
}
; --- a phi below an instruction
define i32 @f() {
entry:
  br label %next
next:
  %x = add i32 1, 2
  %y = phi i32 [ 0, %entry ] ; want phi-placement
  ret i32 %y
}
; --- a phi that misses an edge
define i32 @f(i1 %c) {
entry:
  br i1 %c, label %side, label %join
side:
  br label %join
join:
  %y = phi i32 [ 0, %entry ] ; want phi-edges
  ret i32 %y
}
; --- a phi with a value from a stranger
define i32 @f() {
entry:
  br label %join
other:
  ret i32 0
join:
  %y = phi i32 [ 0, %entry ], [ 1, %other ] ; want phi-edges
  ret i32 %y
}
; --- a phi that disagrees with itself on a double edge
define i32 @f(i1 %c) {
entry:
  br i1 %c, label %join, label %join
join:
  %same = phi double [ 1.0, %entry ], [ 1.0, %entry ]
  %y = phi i32 [ 0, %entry ], [ 1, %entry ] ; want phi-edges
  ret i32 %y
}
; --- a use ahead of its definition
define i32 @f() {
  %y = add i32 %x, 1 ; want dominance
  %x = add i32 1, 2
  ret i32 %y
}
; --- an instruction that uses itself
define i32 @f() {
  %x = add i32 %x, 1 ; want dominance
  ret i32 %x
}
; --- a definition on one side of a branch
define i32 @f(i1 %c) {
entry:
  br i1 %c, label %side, label %join
side:
  %x = add i32 1, 2
  br label %join
join:
  %early = phi i32 [ %x, %side ], [ %x, %entry ] ; want dominance
  ret i32 %x ; want dominance
}
; --- a loop with two ways in
define i32 @f(i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  %x = add i32 1, 2
  br label %right
right:
  br i1 %c, label %left, label %exit
exit:
  ret i32 %x ; want dominance
}
; --- an invoke's result on the path that unwinds
declare i32 @may_throw()
declare i32 @personality(...)
define i32 @f() personality ptr @personality {
entry:
  %got = invoke i32 @may_throw() to label %fine unwind label %pad
fine:
  ret i32 %got
pad:
  %caught = landingpad { ptr, i32 } cleanup
  ret i32 %got ; want dominance
}
; --- unwinding to plain code
declare void @may_throw()
define void @f() personality ptr @may_throw {
entry:
  invoke void @may_throw() to label %fine unwind label %pad ; want unwinding
fine:
  ret void
pad:
  ret void
}
; --- a resume with no personality
define void @f() {
  resume i32 0 ; want unwinding
}
; --- a case twice
define void @f(i32 %x) {
entry:
  switch i32 %x, label %exit [ i32 1, label %exit i32 1, label %exit ] ; want switch-cases
exit:
  ret void
}
; --- a load that releases
define i32 @f(ptr %p) {
  %x = load atomic i32, ptr %p release, align 4 ; want atomic-ordering
  ret i32 %x
}
; --- a store that acquires
define void @f(ptr %p) {
  store atomic i32 0, ptr %p acq_rel, align 4 ; want atomic-ordering
  ret void
}
; --- a fence that orders nothing
define void @f() {
  fence monotonic ; want atomic-ordering
  ret void
}
; --- an exchange that releases on failure
define void @f(ptr %p) {
  %x = cmpxchg ptr %p, i32 0, i32 1 seq_cst release, align 4 ; want atomic-ordering
  ret void
}
; --- an atomic struct
define void @f(ptr %p) {
  %x = load atomic { float, float }, ptr %p monotonic, align 8 ; want atomic-type
  ret void
}
; --- an atomic of ten bytes
define void @f(ptr %p) {
  %x = load atomic x86_fp80, ptr %p monotonic, align 16 ; want atomic-type
  ret void
}
; --- an integer update of a float
define void @f(ptr %p) {
  %x = atomicrmw add ptr %p, float 1.0 monotonic, align 4 ; want atomic-type
  ret void
}
; --- a return of the wrong type
define i32 @f() {
  ret i64 0 ; want operand-type
}
; --- a truncation that widens
define i64 @f(i32 %x) {
  %y = trunc i32 %x to i64 ; want operand-type
  ret i64 %y
}
; --- a generic alloca on an AMD GPU
target triple = "amdgcn-amd-amdhsa"
define void @f() {
  %x = alloca i32, align 4 ; want operand-type
  ret void
}
; --- a call of a kernel
declare amdgpu_kernel void @kernel()
define void @f() {
  call amdgpu_kernel void @kernel() ; want call-type
  ret void
}
; --- an intrinsic with a variable flag
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1 immarg)
define void @f(ptr %p, i1 %volatile) {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 %volatile) ; want intrinsic
  ret void
}
; --- the address of an intrinsic
declare void @llvm.trap()
define ptr @f() {
  ret ptr @llvm.trap ; want intrinsic
}
; --- a pointer's attribute on an integer
declare void @f(i32 noalias) ; want attribute
; --- attributes that contradict each other
declare void @f() noinline alwaysinline ; want attribute
; --- a common variable that is not zero
@x = common global i32 1 ; want symbol
; --- an alias of a declaration
@x = external global i32
@y = alias i32, ptr @x ; want symbol
; --- an alignment on an integer
define i32 @f(ptr %p) {
  %x = load i32, ptr %p, align 4, !align !0 ; want metadata
  ret i32 %x
}
!0 = !{i64 8}
; --- a module flag twice
!llvm.module.flags = !{!0, !1}
!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 7, !"openmp", i32 51} ; want metadata
; --- with debug info: a location in another subprogram
define void @f() !dbg !10 {
  ret void, !dbg !21 ; want dbg-scope
}
; --- with debug info: an inlined location is judged by where it was inlined
define void @f() !dbg !10 {
  ret void, !dbg !DILocation(line: 12, scope: !20, inlinedAt: !11)
}
; --- with debug info: an inlinable call with no location
define void @f() !dbg !10 {
  call void @g() ; want dbg-inlinable-call
  ret void
}
define void @g() !dbg !20 {
  ret void
}
; --- with debug info: one subprogram for two functions
define void @f() !dbg !10 {
  ret void
}
define void @g() !dbg !10 { ; want dbg-subprogram
  ret void
}
; --- with debug info: a record of another subprogram's variable
define void @f(ptr %p) !dbg !10 {
    #dbg_declare(ptr %p, !30, !DIExpression(), !11) ; want dbg-record
  ret void
}
!30 = !DILocalVariable(name: "x", scope: !20, file: !2)
; --- with debug info: two variables for one argument
define void @f(ptr %p) !dbg !10 {
    #dbg_declare(ptr %p, !30, !DIExpression(), !11)
    #dbg_declare(ptr %p, !31, !DIExpression(), !11) ; want dbg-record
  ret void
}
!30 = !DILocalVariable(name: "x", arg: 1, scope: !10, file: !2)
!31 = !DILocalVariable(name: "y", arg: 1, scope: !10, file: !2)
; --- with debug info: a file for a type
define void @f(ptr %p) !dbg !10 {
    #dbg_declare(ptr %p, !30, !DIExpression(), !11)
  ret void
}
!30 = !DILocalVariable(name: "x", scope: !10, file: !2, type: !2) ; want dbg-metadata
; --- attributes with values that they cannot have, and in the wrong place
define void @frame() "frame-pointer"="x" { ; want attribute
  ret void
}
declare void @features() "target-features"="+sse,avx" ; want attribute
declare void @effects() memory(argmem: often) ; want attribute
declare float @other(i64 returned) ; want attribute
declare void @narrow(i64 range(i32 0, 9)) ; want attribute
declare void @misplaced(ptr nounwind) ; want attribute
declare void @constant(i32 immarg) ; want symbol
; --- attributes as compilers write them
declare range(i32 0, 9) i32 @f(i32 returned, ptr captures(ret: address, provenance) initializes((0, 4), (8, 12)),
  float nofpclass(nan inf)) memory(read, argmem: readwrite) allocsize(0) uwtable(sync) "frame-pointer"="non-leaf"
; --- the operands of intrinsics and inline assembly
declare i32 @llvm.sqrt.i32(i32) ; want intrinsic
define void @f(ptr %p) {
  call i32 @llvm.sqrt.i32(i32 0)
  call void @llvm.prefetch(ptr %p, i32 0, i32 4, i32 1) ; want intrinsic
  call i32 asm "", "=r,r"() ; want call-type
  call void asm "", "*m"(ptr %p) ; want call-type
  call i32 asm "", "=r,*m,~{memory}"(ptr elementtype(i32) %p)
  ret void
}
; --- attached nodes of the wrong form
define void @f(ptr %p) {
  store i32 0, ptr %p, !tbaa !{!2, !1, i64 4}, !noalias !{!3}
  store i32 0, ptr %p, !tbaa !{!2, !1, i64 6} ; want metadata
  store i32 0, ptr %p, !noalias !{!1} ; want metadata
  store i32 0, ptr %p, !llvm.access.group !0 ; want metadata
  ret void
}
!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pair", !1, i64 0, !1, i64 4}
!3 = distinct !{!3, !0}
; --- a type with the tag of another kind
!n = !{!0}
!0 = !DICompositeType(tag: DW_TAG_pointer_type) ; want dbg-metadata
; --- an array with no base type
!n = !{!0}
!0 = !DICompositeType(tag: DW_TAG_array_type) ; want dbg-metadata
; --- with debug info: an expression that ends too soon
@g = global i8 0, !dbg !DIGlobalVariableExpression(var: !90, expr: !91)
!90 = distinct !DIGlobalVariable(name: "g", type: !DIBasicType())
!91 = !DIExpression(DW_OP_plus_uconst) ; want dbg-metadata
; --- a branch to a number, a location that is no !dbg, and an intrinsic's address
@g = global ptr @llvm.trap ; want intrinsic
declare void @llvm.trap()
define void @f(i32 %n) {
  fence acquire, !other !DILocation(scope: !{}) ; want metadata
  br i32 %n ; want operand-type
}
