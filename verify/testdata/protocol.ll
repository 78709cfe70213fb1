; Each part is a valid module, marked as in lint.ll.
; --- a region that one path leaves open, and one that stops the program
define void @f(i1 %early, i1 %failed) {
  %first = call i32 @__kmpc_single(ptr null, i32 0) ; want unpaired-call
  %chosen = icmp ne i32 %first, 0
  br i1 %chosen, label %body, label %end
body:
  br i1 %early, label %end, label %close
close:
  call void @__kmpc_end_single(ptr null, i32 0)
  br label %end
end:
  ret void
}
define void @stops(i1 %failed) {
  call void @__kmpc_taskgroup(ptr null, i32 0)
  br i1 %failed, label %stop, label %close
stop:
  unreachable
close:
  call void @__kmpc_end_taskgroup(ptr null, i32 0)
  ret void
}
; --- a region that the threads which skipped it close too
define void @f() {
  %first = call i32 @__kmpc_single(ptr null, i32 0)
  %skipped = icmp eq i32 %first, 0
  br i1 %skipped, label %end, label %body
body:
  br label %end
end:
  call void @__kmpc_end_single(ptr null, i32 0) ; want unpaired-call
  ret void
}
; --- a result that the walk cannot follow is not judged
define void @f(ptr %flag) {
  %first = call i32 @__kmpc_single(ptr null, i32 0)
  store i32 %first, ptr %flag
  %again = load i32, ptr %flag
  %chosen = icmp ne i32 %again, 0
  br i1 %chosen, label %body, label %end
body:
  call void @__kmpc_end_single(ptr null, i32 0)
  br label %end
end:
  ret void
}
; --- locks out of order, mismatched and taken twice
@a = global [8 x i32] zeroinitializer
@b = global [8 x i32] zeroinitializer
define void @crossed() {
  call void @__kmpc_critical(ptr null, i32 0, ptr @a)
  call void @__kmpc_critical(ptr null, i32 0, ptr @b) ; want unpaired-call
  call void @__kmpc_end_critical(ptr null, i32 0, ptr @a)
  call void @__kmpc_end_critical(ptr null, i32 0, ptr @b)
  ret void
}
define void @mismatched() {
  call void @__kmpc_critical(ptr null, i32 0, ptr @a)
  call void @__kmpc_end_critical(ptr null, i32 0, ptr @b) ; want unpaired-call
  ret void
}
define void @twice() {
  call void @__kmpc_critical(ptr null, i32 0, ptr @a) ; want unpaired-call
  call void @__kmpc_critical(ptr null, i32 0, ptr @a)
  call void @__kmpc_end_critical(ptr null, i32 0, ptr @a)
  call void @__kmpc_end_critical(ptr null, i32 0, ptr @a)
  ret void
}
define void @nested() {
  call void @__kmpc_critical(ptr null, i32 0, ptr @a)
  call void @__kmpc_critical(ptr null, i32 0, ptr @b)
  call void @__kmpc_end_critical(ptr null, i32 0, ptr @b)
  call void @__kmpc_end_critical(ptr null, i32 0, ptr @a)
  ret void
}
; --- a reduction ends where it combines under the lock
define void @right() {
  %how = call i32 @__kmpc_reduce(ptr null, i32 0, i32 1, i64 8, ptr null, ptr null, ptr null)
  switch i32 %how, label %end [ i32 1, label %locked  i32 2, label %end ]
locked:
  call void @__kmpc_end_reduce(ptr null, i32 0, ptr null)
  br label %end
end:
  ret void
}
define void @wrong() {
  %how = call i32 @__kmpc_reduce(ptr null, i32 0, i32 1, i64 8, ptr null, ptr null, ptr null) ; want unpaired-call
  switch i32 %how, label %end [ i32 1, label %end  i32 2, label %atomic ]
atomic:
  call void @__kmpc_end_reduce(ptr null, i32 0, ptr null)
  br label %end
end:
  ret void
}
; --- a dispatched loop is left only when it is done or cancelled
define void @f(ptr %p, i1 %tired) {
  call void @__kmpc_dispatch_init_4(ptr null, i32 0, i32 35, i32 0, i32 9, i32 1, i32 1) ; want unpaired-call
  br label %next
next:
  %more = call i32 @__kmpc_dispatch_next_4(ptr null, i32 0, ptr %p, ptr %p, ptr %p, ptr %p)
  %any = icmp ne i32 %more, 0
  br i1 %any, label %body, label %end
body:
  br i1 %tired, label %end, label %next
end:
  ret void
}
define void @cancelled(ptr %p) {
  call void @__kmpc_dispatch_init_4(ptr null, i32 0, i32 35, i32 0, i32 9, i32 1, i32 1)
  br label %next
next:
  %more = call i32 @__kmpc_dispatch_next_4(ptr null, i32 0, ptr %p, ptr %p, ptr %p, ptr %p)
  %any = icmp ne i32 %more, 0
  br i1 %any, label %body, label %end
body:
  %leave = call i32 @__kmpc_cancel(ptr null, i32 0, i32 2)
  %stay = icmp eq i32 %leave, 0
  br i1 %stay, label %next, label %end
end:
  ret void
}
define void @ordered(ptr %p) {
  call void @__kmpc_dispatch_init_4(ptr null, i32 0, i32 67, i32 0, i32 9, i32 1, i32 1) ; want unpaired-call
  br label %next
next:
  %more = call i32 @__kmpc_dispatch_next_4(ptr null, i32 0, ptr %p, ptr %p, ptr %p, ptr %p)
  %any = icmp ne i32 %more, 0
  br i1 %any, label %next, label %end
end:
  ret void
}
; --- what is asked for and never started
define void @f(ptr %p) {
  call void @__kmpc_push_num_threads(ptr null, i32 0, i32 2) ; want unpaired-call
  %task = call ptr @__kmpc_omp_task_alloc(ptr null, i32 0, i32 1, i64 40, i64 0, ptr null) ; want unpaired-call
  ret void
}
define internal void @f..omp_par() { ; want unpaired-call
  call void @__kmpc_doacross_post(ptr null, i32 0, ptr null) ; want unpaired-call
  ret void
}
; --- a barrier in a critical region, unless a new team lies between
define void @f() {
  call void @__kmpc_critical(ptr null, i32 0, ptr null)
  call void @__kmpc_barrier(ptr null, i32 0) ; want divergent-barrier
  call void @__kmpc_serialized_parallel(ptr null, i32 0)
  call void @__kmpc_barrier(ptr null, i32 0)
  call void @__kmpc_end_serialized_parallel(ptr null, i32 0)
  call void @__kmpc_end_critical(ptr null, i32 0, ptr null)
  ret void
}
; --- a barrier in a task
define void @f() {
  %task = call ptr @__kmpc_omp_task_alloc(ptr null, i32 0, i32 1, i64 40, i64 0, ptr @body)
  call i32 @__kmpc_omp_task(ptr null, i32 0, ptr %task)
  ret void
}
define internal void @body(i32 %gtid, ptr %task) {
  call void @__kmpc_barrier(ptr null, i32 %gtid) ; want divergent-barrier
  ret void
}
; --- a barrier for one thread, for each side, and after a stop
define void @one() {
  %n = call i32 @omp_get_thread_num()
  %first = icmp eq i32 %n, 0
  br i1 %first, label %wait, label %end
wait:
  call void @__kmpc_barrier(ptr null, i32 0) ; want divergent-barrier
  br label %end
end:
  ret void
}
define void @both() {
  %n = call i32 @omp_get_thread_num()
  %first = icmp eq i32 %n, 0
  br i1 %first, label %wait, label %other
wait:
  call void @__kmpc_barrier(ptr null, i32 0)
  ret void
other:
  call void @__kmpc_barrier(ptr null, i32 0)
  ret void
}
define void @stops() {
  %n = call i32 @omp_get_thread_num()
  %bad = icmp eq i32 %n, 99
  br i1 %bad, label %stop, label %wait
stop:
  unreachable
wait:
  call void @__kmpc_barrier(ptr null, i32 0)
  ret void
}
; --- what a single writes, the team reads
@x = global i32 0
@y = global i32 0
@own = thread_local global i32 0
define void @f() {
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 0, ptr @region)
  ret void
}
define internal void @region(ptr %tid, ptr %zero) {
  %first = call i32 @__kmpc_single(ptr null, i32 0)
  %chosen = icmp ne i32 %first, 0
  br i1 %chosen, label %body, label %end
body:
  store i32 1, ptr @x
  store i32 1, ptr @y
  store i32 1, ptr @own
  call void @__kmpc_end_single(ptr null, i32 0)
  br label %end
end:
  %a = load i32, ptr @own
  %b = load i32, ptr @x ; want missing-barrier
  call void @__kmpc_barrier(ptr null, i32 0)
  %c = load i32, ptr @y
  ret void
}
; --- a copy that only a single fills, unless it is handed on
define void @f() {
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 0, ptr @region)
  ret void
}
define internal void @region(ptr %tid, ptr %zero) {
  %kept = alloca i32
  %handed = alloca i32
  %first = call i32 @__kmpc_single(ptr null, i32 0)
  %chosen = icmp ne i32 %first, 0
  br i1 %chosen, label %body, label %end
body:
  store i32 1, ptr %kept
  store i32 1, ptr %handed
  call void @__kmpc_end_single(ptr null, i32 0)
  br label %end
end:
  call void @__kmpc_copyprivate(ptr null, i32 0, i64 4, ptr %handed, ptr null, i32 0)
  %a = load i32, ptr %handed
  %b = load i32, ptr %kept ; want private-as-shared
  ret void
}
; --- a team that uses its starter's number
define void @f() {
  %gtid = call i32 @__kmpc_global_thread_num(ptr null)
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 1, ptr @region, i32 %gtid)
  ret void
}
define internal void @region(ptr %tid, ptr %zero, i32 %gtid) {
  call void @__kmpc_barrier(ptr null, i32 %gtid) ; want private-as-shared
  ret void
}
; --- a loop's index, a sum and a bound in shared memory
@i = global i32 0
@sum = global i32 0
define void @f(ptr %p) {
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr null, i32 0, ptr @region)
  call void @__kmpc_for_static_init_4u(ptr null, i32 0, i32 34, ptr %p, ptr @i, ptr %p, ptr %p, i32 1, i32 0) ; want shared-as-private
  call void @__kmpc_for_static_fini(ptr null, i32 0)
  ret void
}
define internal void @region(ptr %tid, ptr %zero) {
entry:
  %lower = alloca i32
  %upper = alloca i32
  call void @__kmpc_for_static_init_4u(ptr null, i32 0, i32 34, ptr null, ptr %lower, ptr %upper, ptr null, i32 1, i32 0)
  %from = load i32, ptr %lower
  %to = load i32, ptr %upper
  br label %head
head:
  %k = phi i32 [ %from, %entry ], [ %next, %body ]
  %more = icmp sle i32 %k, %to
  br i1 %more, label %body, label %end
body:
  %index = add i32 %k, 1
  store i32 %index, ptr @i ; want shared-as-private
  %again = load i32, ptr @i
  %old = load i32, ptr @sum ; note shared-as-private
  %new = add i32 %old, %again
  store i32 %new, ptr @sum
  %next = add i32 %k, 1
  br label %head
end:
  call void @__kmpc_for_static_fini(ptr null, i32 0)
  ret void
}
; --- a copy between warps with no barrier before the read
@medium = addrspace(3) global [32 x i32] undef
define void @f() {
  call i32 @__kmpc_nvptx_parallel_reduce_nowait_v2(ptr null, i64 4, ptr null, ptr null, ptr @copy)
  ret void
}
define internal void @copy(ptr %list, i32 %warps) {
  call void @__kmpc_barrier(ptr null, i32 0)
  store volatile i32 0, ptr addrspace(3) @medium
  %v = load volatile i32, ptr addrspace(3) @medium ; want missing-barrier
  ret void
}
; --- a generic kernel's stack, handed to its workers
target triple = "nvptx64-nvidia-cuda"
@generic = constant { i8, i8, i8 } { i8 1, i8 1, i8 1 }
@spmd = constant { i8, i8, i8 } { i8 0, i8 1, i8 2 }
define void @one(ptr %global) {
  %own = alloca i32
  %wrong = alloca ptr
  %right = alloca ptr
  %role = call i32 @__kmpc_target_init(ptr @generic, ptr null)
  store ptr %own, ptr %wrong
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr null, ptr null, ptr %wrong, i64 1, i32 0) ; want private-as-shared generic-kernel-stack
  store ptr %global, ptr %right
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr null, ptr null, ptr %right, i64 1, i32 0)
  unreachable
}
define void @each() {
  %own = alloca i32
  %args = alloca ptr
  %role = call i32 @__kmpc_target_init(ptr @spmd, ptr null)
  store ptr %own, ptr %args
  call void @__kmpc_parallel_60(ptr null, i32 0, i32 1, i32 -1, i32 -1, ptr null, ptr null, ptr %args, i64 1, i32 0)
  unreachable
}
