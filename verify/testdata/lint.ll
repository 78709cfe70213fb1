; Each part is a module that LLVM's verifier accepts. A comment "want RULE" marks
; a warning and "note RULE" a note; a defect's name may follow.
; --- a dependence array that a team shares, two regions deep
define void @f() {
  %deps = alloca [1 x { i64, i64, i8 }]
  %shared = alloca i32
  %captures = alloca { ptr, ptr }
  store ptr %shared, ptr %captures
  %second = getelementptr { ptr, ptr }, ptr %captures, i32 0, i32 1
  store ptr %deps, ptr %second
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 1, ptr @outer, ptr %captures)
  ret void
}
define internal void @outer(ptr %tid, ptr %zero, ptr %captures) {
  %shared = load ptr, ptr %captures
  store i32 1, ptr %shared
  %second = getelementptr i8, ptr %captures, i64 8
  %deps = load ptr, ptr %second
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 1, ptr @inner, ptr %deps)
  ret void
}
define internal void @inner(ptr %tid, ptr %zero, ptr %deps) {
  store i64 0, ptr %deps ; want shared-alloca shared-depend-array
  call void @__kmpc_omp_wait_deps(ptr null, i32 0, i32 1, ptr %deps, i32 0, ptr null)
  ret void
}
; --- the same inside a single, and after it
define void @f() {
  %inside = alloca [1 x { i64, i64, i8 }]
  %after = alloca [1 x { i64, i64, i8 }]
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 2, ptr @region, ptr %inside, ptr %after)
  ret void
}
define internal void @region(ptr %tid, ptr %zero, ptr %inside, ptr %after) {
  %first = call i32 @__kmpc_single(ptr null, i32 0)
  %chosen = icmp ne i32 %first, 0
  br i1 %chosen, label %body, label %end
body:
  store i64 0, ptr %inside ; note shared-alloca shared-depend-array
  call void @__kmpc_omp_wait_deps(ptr null, i32 0, i32 1, ptr %inside, i32 0, ptr null)
  call void @__kmpc_end_single(ptr null, i32 0)
  br label %end
end:
  store i64 0, ptr %after ; want shared-alloca shared-depend-array
  call void @__kmpc_omp_wait_deps(ptr null, i32 0, i32 1, ptr %after, i32 0, ptr null)
  ret void
}
; --- a loop's bound that the runtime writes for every thread
define void @f() {
  %1 = alloca i32
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 1, ptr @region, ptr %1)
  ret void
}
define internal void @region(ptr %tid, ptr %zero, ptr %lower) {
  %own = alloca i32
  call void @__kmpc_for_static_init_4u(ptr null, i32 0, i32 34, ptr %own, ptr %lower, ptr %own, ptr %own, i32 1, i32 0) ; want shared-alloca
  call void @__kmpc_for_static_fini(ptr null, i32 0)
  ret void
}
; --- allocas in loops
define void @f(i1 %c, i64 %n) {
entry:
  br label %before
before:
  %once = alloca i32
  br label %leaks
leaks:
  %p.stride = alloca i32 ; want alloca-in-loop alloca-in-loop
  %0 = alloca i8, i64 %n ; note alloca-in-loop
  br label %latch
latch:
  br i1 %c, label %leaks, label %restores
restores:
  %top = call ptr @llvm.stacksave.p0()
  %1 = alloca i8, i64 %n
  call void @llvm.stackrestore.p0(ptr %top)
  br i1 %c, label %restores, label %exit
exit:
  %last = alloca i32
  ret void
}
; --- a task that holds the frame, where one path does not wait
define void @f(i1 %c) {
  %.offload_ptrs = alloca [1 x ptr]
  %1 = alloca i32
  %structArg = alloca { ptr, ptr }
  store ptr %.offload_ptrs, ptr %structArg
  %second = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %1, ptr %second
  %task = call ptr @__kmpc_omp_task_alloc(ptr null, i32 0, i32 1, i64 40, i64 16, ptr @body)
  %shareds = load ptr, ptr %task
  call void @llvm.memcpy.p0.p0.i64(ptr %shareds, ptr %structArg, i64 16, i1 false)
  %sent = call i32 @__kmpc_omp_task(ptr null, i32 0, ptr %task) ; want task-outlives-frame ; note task-outlives-frame
  br i1 %c, label %wait, label %exit
wait:
  %done = call i32 @__kmpc_omp_taskwait(ptr null, i32 0)
  br label %exit
exit:
  ret void
}
define internal void @body(i32 %tid, ptr %task) {
  ret void
}
; --- the same where every path waits
define void @f(i1 %c) {
  %.offload_ptrs = alloca [1 x ptr]
  %task = call ptr @__kmpc_omp_task_alloc(ptr null, i32 0, i32 1, i64 40, i64 8, ptr @body)
  %shareds = load ptr, ptr %task
  store ptr %.offload_ptrs, ptr %shareds
  %sent = call i32 @__kmpc_omp_task(ptr null, i32 0, ptr %task)
  br i1 %c, label %wait, label %meet
wait:
  %done = call i32 @__kmpc_omp_taskwait(ptr null, i32 0)
  ret void
meet:
  call void @__kmpc_barrier(ptr null, i32 0)
  ret void
}
define internal void @body(i32 %tid) {
  ret void
}
; --- with debug info: runtime calls with no location
define void @f() !dbg !10 {
  %role = call i32 @__kmpc_target_init(ptr null, ptr null) ; want runtime-call-without-dbg kernel-calls-without-dbg
  call void @__kmpc_barrier(ptr null, i32 0) ; want runtime-call-without-dbg runtime-calls-without-dbg
  call void @__kmpc_barrier(ptr null, i32 0), !dbg !11
  unreachable
}
define void @plain() {
  call void @__kmpc_barrier(ptr null, i32 0)
  ret void
}
; --- with debug info: a helper in another function's scope
define void @f() !dbg !10 {
  ret void, !dbg !11
}
define internal void @.omp.reduction.func() {
  %x = add i32 1, 2, !dbg !11 ; want foreign-scope helpers-in-kernel-scope
  ret void, !dbg !11
}
; --- with debug info: a line of the procedure above
define void @first() !dbg !10 {
  ret void, !dbg !11
}
define void @second() !dbg !20 {
  %between = add i32 1, 2, !dbg !DILocation(line: 9, scope: !20)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 0, ptr @region), !dbg !21
  ret void, !dbg !21
}
define internal void @region(ptr %tid, ptr %zero) !dbg !30 {
  %own = add i32 1, 2, !dbg !DILocation(line: 13, scope: !30)
  %foreign = add i32 1, 2, !dbg !DILocation(line: 4, scope: !30) ; want foreign-line reduction-foreign-line
  ret void
}
!30 = distinct !DISubprogram(name: "region", scope: null, file: !2, type: !3, spFlags: DISPFlagDefinition, unit: !1)
; --- with debug info: an internal procedure may carry its host's lines
define void @host() !dbg !10 {
  ret void, !dbg !11
}
define void @internal() !dbg !30 {
  %declared = add i32 1, 2, !dbg !DILocation(line: 2, scope: !30)
  ret void, !dbg !DILocation(line: 7, scope: !30)
}
!30 = distinct !DISubprogram(name: "internal", scope: !10, file: !2, line: 5, type: !3, spFlags: DISPFlagDefinition, unit: !1)
; --- atomic library calls
define void @f(ptr %z) {
  %old = alloca { double, double }
  %new = alloca { double, double }
  call void @__atomic_load(i64 16, ptr %z, ptr %old, i32 5)
  call void @__atomic_load(i64 8, ptr %z, ptr %old, i32 5) ; want atomic-call-size atomic-libcall-size
  call void @__atomic_load(i64 16, ptr %z, ptr %old, i32 3) ; want atomic-call-order atomic-libcall-order
  call void @__atomic_store(i64 16, ptr %z, ptr %new, i32 3)
  call void @__atomic_store(i64 16, ptr %z, ptr %new, i32 2) ; want atomic-call-order atomic-libcall-order
  %a = call i1 @__atomic_compare_exchange(i64 16, ptr %z, ptr %old, ptr %new, i32 4, i32 2)
  %b = call i1 @__atomic_compare_exchange(i64 16, ptr %z, ptr %old, ptr %new, i32 4, i32 4) ; want atomic-call-order atomic-libcall-order
  %c = call i1 @__atomic_compare_exchange(i64 16, ptr %z, ptr %old, ptr %new, i32 7, i32 7) ; want atomic-call-order atomic-libcall-order
  ret void
}
; --- calls at odds with the runtime
define void @f(ptr %p) {
  call void @__kmpc_barrier(ptr null) ; want runtime-signature
  call void @__kmpc_barrier(ptr null, i64 0) ; want runtime-signature
  %left = call i32 @__kmpc_cancel(ptr null, i32 0, i32 9) ; want runtime-argument
  call void @__kmpc_taskloop(ptr null, i32 0, ptr %p, i32 1, ptr %p, ptr %p, i64 -3, i32 0, i32 0, i64 0, ptr null) ; want runtime-argument taskloop-bounds
  ret void
}
; --- callbacks
define void @f(ptr %p) {
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 0, ptr @three) ; want callback-signature
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 2, ptr @three, ptr %p) ; want array-length
  %task = call ptr @__kmpc_omp_task_alloc(ptr null, i32 0, i32 1, i64 40, i64 0, ptr @swapped) ; want callback-signature
  call void @kernel..omp_par(ptr addrspace(5) null)
  unreachable
}
define void @by_value(ptr %args) {
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @wide, ptr null, ptr %args, i64 1, i32 0)
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr @narrow, ptr null, ptr %args, i64 1, i32 0) ; want callback-signature
  ret void
}
define internal void @wide(ptr %tid, ptr %zero, i64 %n) {
  ret void
}
define internal void @narrow(ptr %tid, ptr %zero, i32 %n) {
  ret void
}
define internal void @three(ptr %tid, ptr %zero, ptr %captures) {
  ret void
}
define internal void @swapped(ptr %task) {
  ret void
}
define internal void @kernel..omp_par(ptr addrspace(5) %gid.addr) { ; want callback-signature teams-private-pointers
  ret void
}
; --- map arrays, lists and captures of the wrong length
@types = private constant [2 x i64] [i64 32, i64 844424930131969]
define void @f() {
  %two = alloca [2 x ptr]
  %one = alloca [1 x ptr]
  %args = alloca { i32, i32, ptr, ptr }
  call void @__tgt_target_data_begin_mapper(ptr null, i64 -1, i32 2, ptr %two, ptr %one, ptr null, ptr null, ptr null, ptr null) ; want array-length
  call void @__tgt_target_data_begin_mapper(ptr null, i64 -1, i32 2, ptr %two, ptr %two, ptr null, ptr @types, ptr null, ptr null) ; want array-length
  %count = getelementptr i8, ptr %args, i64 4
  store i32 2, ptr %count
  %bases = getelementptr i8, ptr %args, i64 8
  store ptr %one, ptr %bases
  %failed = call i32 @__tgt_target_kernel(ptr null, i64 -1, i32 -1, i32 0, ptr null, ptr %args) ; want array-length
  call void @__kmpc_omp_wait_deps(ptr null, i32 0, i32 1, ptr %two, i32 0, ptr null) ; want array-length
  %task = call ptr @__kmpc_omp_task_alloc(ptr null, i32 0, i32 1, i64 40, i64 8, ptr null) ; want array-length
  %shareds = load ptr, ptr %task
  call void @llvm.memcpy.p0.p0.i64(ptr %shareds, ptr %two, i64 16, i1 false)
  unreachable
}

; --- what a GPU's runtime lacks
target triple = "nvptx64-nvidia-cuda"
declare void @__kmpc_critical_with_hint(ptr, i32, ptr, i32)
define void @locks(ptr %lock) {
  call void @__kmpc_critical(ptr null, i32 0, ptr %lock)
  call void @__kmpc_end_critical(ptr null, i32 0, ptr %lock)
  call void @__kmpc_critical_with_hint(ptr null, i32 0, ptr %lock, i32 0) ; want missing-runtime-call
  call void @__kmpc_end_critical(ptr null, i32 0, ptr %lock)
  ret void
}

; --- what the host's runtime lacks
target triple = "x86_64-pc-linux-gnu"
declare void @__kmpc_syncwarp(i64)
define void @lanes() {
  call void @__kmpc_syncwarp(i64 1) ; want missing-runtime-call
  ret void
}
