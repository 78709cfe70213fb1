; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX2F6F6D7073636F70652F6E65737465642E66393000 = comdat any

@_QQclX2F6F6D7073636F70652F6E65737465642E66393000 = linkonce constant [21 x i8] c"/ompscope/nested.f90\00", comdat
@0 = private unnamed_addr constant [32 x i8] c";LLVMDialectModule;NESTED;6;9;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 31, ptr @0 }, align 8
@2 = private unnamed_addr constant [31 x i8] c";/ompscope/nested.f90;a;4;17;;\00", align 1
@3 = private unnamed_addr constant [36 x i8] c";/ompscope/nested.f90;unknown;5;3;;\00", align 1
@4 = private unnamed_addr constant [79 x i8] c";LLVMDialectModule;__omp_offloading_deadf17e_f59596fb612985da__QQmain_l7;8;9;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 78, ptr @4 }, align 8
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 78, ptr @4 }, align 8
@.__omp_offloading_deadf17e_612985da__QQmain_l7.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [2 x i64] [i64 32, i64 4]
@.offload_maptypes = private unnamed_addr constant [2 x i64] [i64 35, i64 800]
@.offload_mapnames = private constant [2 x ptr] [ptr @2, ptr @3]
@7 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@8 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @7 }, align 8
@.offloading.entry_name = internal unnamed_addr constant [46 x i8] c"__omp_offloading_deadf17e_612985da__QQmain_l7\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_deadf17e_612985da__QQmain_l7 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_deadf17e_612985da__QQmain_l7.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

define void @_QQmain() #0 !dbg !7 {
  %structArg = alloca { ptr, ptr }, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !10
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !10
  %3 = alloca i32, i64 1, align 4, !dbg !10
  %4 = alloca i32, i64 1, align 4, !dbg !11
  %5 = alloca [8 x i32], i64 1, align 4, !dbg !12
  %6 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !10
    #dbg_declare(ptr %5, !13, !DIExpression(), !12)
    #dbg_declare(ptr %4, !18, !DIExpression(), !11)
  store i32 0, ptr %3, align 4, !dbg !10
  %7 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %3, 0, !dbg !10
  store { ptr, i64, i32, i8, i8, i8, i8 } %7, ptr %2, align 8, !dbg !10
  %8 = insertvalue { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr undef, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 8, i64 4]] }, ptr %5, 0, !dbg !10
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } %8, ptr %1, align 8, !dbg !10
  call void @llvm.memcpy.p0.p0.i32(ptr %6, ptr %1, i32 48, i1 false), !dbg !10
  call void @_FortranAAssign(ptr %6, ptr %2, ptr @_QQclX2F6F6D7073636F70652F6E65737465642E66393000, i32 5), !dbg !10
  br label %entry, !dbg !19

entry:                                            ; preds = %0
  br label %omp.private.init, !dbg !19

omp.private.init:                                 ; preds = %entry
  br label %omp.private.copy, !dbg !19

omp.private.copy:                                 ; preds = %omp.private.init
  br label %omp.task.start, !dbg !19

omp.task.start:                                   ; preds = %omp.private.copy
  br label %codeRepl, !dbg !19

codeRepl:                                         ; preds = %omp.task.start
  %gep_ = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %5, ptr %gep_, align 8
  %gep_1 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %4, ptr %gep_1, align 8
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @1), !dbg !19
  %9 = call ptr @__kmpc_omp_task_alloc(ptr @1, i32 %omp_global_thread_num2, i32 1, i64 40, i64 16, ptr @_QQmain..omp_par), !dbg !19
  %10 = load ptr, ptr %9, align 8, !dbg !19
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %10, ptr align 1 %structArg, i64 16, i1 false), !dbg !19
  %11 = call i32 @__kmpc_omp_task(ptr @1, i32 %omp_global_thread_num2, ptr %9), !dbg !19
  br label %task.exit

task.exit:                                        ; preds = %codeRepl
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @8)
  %12 = call i32 @__kmpc_omp_taskwait(ptr @8, i32 %omp_global_thread_num)
  %13 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr @_QQclX2F6F6D7073636F70652F6E65737465642E66393000, i32 15), !dbg !20
  %14 = call i32 @_FortranASumInteger4(ptr %1, ptr @_QQclX2F6F6D7073636F70652F6E65737465642E66393000, i32 15, i32 0, ptr null), !dbg !21
  %15 = call i1 @_FortranAioOutputInteger32(ptr %13, i32 %14), !dbg !21
  %16 = call i32 @_FortranAioEndIoStatement(ptr %13), !dbg !20
  ret void, !dbg !22
}

define internal void @_QQmain..omp_par(i32 %global.tid.val, ptr %0) #0 !dbg !23 {
task.alloca:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !26
  %gep_1 = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !26
  %.casted = alloca ptr, align 8, !dbg !27
  %.offload_baseptrs = alloca [2 x ptr], align 8, !dbg !27
  %.offload_ptrs = alloca [2 x ptr], align 8, !dbg !27
  %.offload_mappers = alloca [2 x ptr], align 8, !dbg !27
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8, !dbg !27
    #dbg_declare(ptr %loadgep_, !28, !DIExpression(), !29)
    #dbg_declare(ptr %loadgep_2, !30, !DIExpression(), !31)
  br label %task.body, !dbg !27

task.body:                                        ; preds = %task.alloca
  br label %omp.task.region, !dbg !27

omp.task.region:                                  ; preds = %task.body
  %array_offset = getelementptr inbounds [8 x i32], ptr %loadgep_, i64 0, i64 0, !dbg !32
  %2 = load i32, ptr %loadgep_2, align 4, !dbg !32
  store i32 %2, ptr %.casted, align 4, !dbg !32
  %3 = load ptr, ptr %.casted, align 8, !dbg !32
  %4 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !32
  store ptr %loadgep_, ptr %4, align 8, !dbg !32
  %5 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !32
  store ptr %array_offset, ptr %5, align 8, !dbg !32
  %6 = getelementptr inbounds [2 x ptr], ptr %.offload_mappers, i64 0, i64 0, !dbg !32
  store ptr null, ptr %6, align 8, !dbg !32
  %7 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs, i32 0, i32 1, !dbg !32
  store ptr %3, ptr %7, align 8, !dbg !32
  %8 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs, i32 0, i32 1, !dbg !32
  store ptr %3, ptr %8, align 8, !dbg !32
  %9 = getelementptr inbounds [2 x ptr], ptr %.offload_mappers, i64 0, i64 1, !dbg !32
  store ptr null, ptr %9, align 8, !dbg !32
  %10 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !32
  %11 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !32
  %12 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0, !dbg !32
  store i32 3, ptr %12, align 4, !dbg !32
  %13 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1, !dbg !32
  store i32 2, ptr %13, align 4, !dbg !32
  %14 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2, !dbg !32
  store ptr %10, ptr %14, align 8, !dbg !32
  %15 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3, !dbg !32
  store ptr %11, ptr %15, align 8, !dbg !32
  %16 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4, !dbg !32
  store ptr @.offload_sizes, ptr %16, align 8, !dbg !32
  %17 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5, !dbg !32
  store ptr @.offload_maptypes, ptr %17, align 8, !dbg !32
  %18 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6, !dbg !32
  store ptr @.offload_mapnames, ptr %18, align 8, !dbg !32
  %19 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7, !dbg !32
  store ptr null, ptr %19, align 8, !dbg !32
  %20 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8, !dbg !32
  store i64 0, ptr %20, align 8, !dbg !32
  %21 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9, !dbg !32
  store i64 0, ptr %21, align 8, !dbg !32
  %22 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10, !dbg !32
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %22, align 4, !dbg !32
  %23 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11, !dbg !32
  store [3 x i32] zeroinitializer, ptr %23, align 4, !dbg !32
  %24 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12, !dbg !32
  store i32 0, ptr %24, align 4, !dbg !32
  %25 = call i32 @__tgt_target_kernel(ptr @8, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_deadf17e_612985da__QQmain_l7.region_id, ptr %kernel_args), !dbg !32
  %26 = icmp ne i32 %25, 0, !dbg !32
  br i1 %26, label %omp_offload.failed, label %omp_offload.cont, !dbg !32

omp_offload.cont:                                 ; preds = %omp_offload.failed, %omp.task.region
  br label %omp.region.cont, !dbg !27

omp.region.cont:                                  ; preds = %omp_offload.cont
  br label %task.exit.exitStub, !dbg !27

omp_offload.failed:                               ; preds = %omp.task.region
  call void @__omp_offloading_deadf17e_612985da__QQmain_l7(ptr %loadgep_, ptr %loadgep_2), !dbg !32
  br label %omp_offload.cont, !dbg !32

task.exit.exitStub:                               ; preds = %omp.region.cont
  ret void
}

declare !dbg !33 ptr @_FortranAioBeginExternalListOutput(i32, ptr, i32) #1

declare !dbg !38 zeroext i1 @_FortranAioOutputInteger32(ptr, i32) #1

declare !dbg !42 i32 @_FortranAioEndIoStatement(ptr) #1

declare !dbg !45 void @_FortranAProgramStart(i32, ptr, ptr, ptr) #1

declare !dbg !48 void @_FortranAProgramEndStatement() #1

define i32 @main(i32 %0, ptr %1, ptr %2) #0 !dbg !50 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !53
  call void @_QQmain(), !dbg !53
  call void @_FortranAProgramEndStatement(), !dbg !53
  ret i32 0, !dbg !53
}

declare !dbg !54 i32 @_FortranASumInteger4(ptr, ptr, i32, i32, ptr) #1

declare !dbg !58 void @_FortranAAssign(ptr, ptr, ptr, i32) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

define internal void @__omp_offloading_deadf17e_612985da__QQmain_l7(ptr %0, ptr %1) #3 !dbg !61 {
entry:
  %structArg = alloca { ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !64, !DIExpression(), !65)
    #dbg_declare(ptr %1, !66, !DIExpression(), !67)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @5), !dbg !68
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.target
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %0, ptr %gep_, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @5, i32 1, ptr @__omp_offloading_deadf17e_612985da__QQmain_l7..omp_par, ptr %structArg), !dbg !68
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont, !dbg !69

omp.region.cont:                                  ; preds = %omp.par.exit
  ret void, !dbg !68
}

; Function Attrs: nounwind
define internal void @__omp_offloading_deadf17e_612985da__QQmain_l7..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #4 !dbg !70 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !71
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
    #dbg_declare(ptr %loadgep_, !72, !DIExpression(), !73)
  br label %omp.region.after_alloca4

omp.region.after_alloca4:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca1

omp.region.after_alloca1:                         ; preds = %omp.region.after_alloca4
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca1
  br label %omp.par.region3

omp.par.region3:                                  ; preds = %omp.par.region
  br label %omp.private.init, !dbg !74

omp.private.init:                                 ; preds = %omp.par.region3
  br label %omp.wsloop.region, !dbg !74

omp.wsloop.region:                                ; preds = %omp.private.init
  br label %omp_loop.preheader, !dbg !74

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4, !dbg !74
  store i32 7, ptr %p.upperbound, align 4, !dbg !74
  store i32 1, ptr %p.stride, align 4, !dbg !74
  %omp_global_thread_num7 = call i32 @__kmpc_global_thread_num(ptr @5), !dbg !74
  call void @__kmpc_for_static_init_4u(ptr @5, i32 %omp_global_thread_num7, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.stride, i32 1, i32 0), !dbg !74
  %2 = load i32, ptr %p.lowerbound, align 4, !dbg !74
  %3 = load i32, ptr %p.upperbound, align 4, !dbg !74
  %4 = sub i32 %3, %2, !dbg !74
  %5 = add i32 %4, 1, !dbg !74
  br label %omp_loop.header, !dbg !74

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ], !dbg !74
  br label %omp_loop.cond, !dbg !74

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %5, !dbg !74
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit, !dbg !74

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @5, i32 %omp_global_thread_num7), !dbg !74
  %omp_global_thread_num8 = call i32 @__kmpc_global_thread_num(ptr @5), !dbg !74
  call void @__kmpc_barrier(ptr @6, i32 %omp_global_thread_num8), !dbg !74
  br label %omp_loop.after, !dbg !74

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont5, !dbg !74

omp.region.cont5:                                 ; preds = %omp_loop.after
  br label %omp.region.cont2, !dbg !74

omp.region.cont2:                                 ; preds = %omp.region.cont5
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont2
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub, !dbg !74

omp_loop.body:                                    ; preds = %omp_loop.cond
  %6 = add i32 %omp_loop.iv, %2, !dbg !74
  %7 = mul i32 %6, 1, !dbg !74
  %8 = add i32 %7, 1, !dbg !74
  br label %omp.loop_nest.region, !dbg !74

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %omp.private.alloc, !75, !DIExpression(), !76)
  store i32 %8, ptr %omp.private.alloc, align 4, !dbg !74
  %9 = load i32, ptr %omp.private.alloc, align 4, !dbg !77
  %10 = mul i32 %9, %9, !dbg !77
  %11 = sext i32 %9 to i64, !dbg !77
  %12 = sub nsw i64 %11, 1, !dbg !77
  %13 = mul nsw i64 %12, 1, !dbg !77
  %14 = mul nsw i64 %13, 1, !dbg !77
  %15 = add nsw i64 %14, 0, !dbg !77
  %16 = getelementptr i32, ptr %loadgep_, i64 %15, !dbg !77
  store i32 %10, ptr %16, align 4, !dbg !77
  br label %omp.region.cont6, !dbg !74

omp.region.cont6:                                 ; preds = %omp.loop_nest.region
  br label %omp_loop.inc, !dbg !74

omp_loop.inc:                                     ; preds = %omp.region.cont6
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1, !dbg !74
  br label %omp_loop.header, !dbg !74

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #5

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #5

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #5

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #6

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #5

; Function Attrs: convergent nounwind
declare i32 @__kmpc_omp_taskwait(ptr, i32) #6

; Function Attrs: nounwind
declare !callback !78 void @__kmpc_fork_call(ptr, i32, ptr, ...) #5

; Function Attrs: nounwind
declare noalias ptr @__kmpc_omp_task_alloc(ptr, i32, i32, i64, i64, ptr) #5

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #2

; Function Attrs: nounwind
declare i32 @__kmpc_omp_task(ptr, i32, ptr) #5

attributes #0 = { "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #1 = { "frame-pointer"="all" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "target-cpu"="x86-64" }
attributes #4 = { nounwind "target-cpu"="x86-64" }
attributes #5 = { nounwind }
attributes #6 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}
!llvm.ident = !{!4}
!omp_offload.info = !{!5}
!llvm.offloading.symbols = !{!6}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!3 = !DIFile(filename: "nested.f90", directory: "/ompscope")
!4 = !{!"flang version 22.1.8"}
!5 = !{i32 0, i32 -559025794, i32 1630111194, !"_QQmain", i32 7, i32 0, i32 0}
!6 = !{ptr @.offloading.entry_name}
!7 = distinct !DISubprogram(name: "NESTED", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !8, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !2)
!8 = !DISubroutineType(cc: DW_CC_program, types: !9)
!9 = !{null}
!10 = !DILocation(line: 5, column: 3, scope: !7)
!11 = !DILocation(line: 4, column: 14, scope: !7)
!12 = !DILocation(line: 4, column: 17, scope: !7)
!13 = !DILocalVariable(name: "a", scope: !7, file: !3, line: 4, type: !14)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !15, elements: !16)
!15 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!16 = !{!17}
!17 = !DISubrange(count: 8)
!18 = !DILocalVariable(name: "i", scope: !7, file: !3, line: 4, type: !15)
!19 = !DILocation(line: 6, column: 9, scope: !7)
!20 = !DILocation(line: 15, column: 3, scope: !7)
!21 = !DILocation(line: 15, column: 12, scope: !7)
!22 = !DILocation(line: 16, column: 1, scope: !7)
!23 = distinct !DISubprogram(name: "_QQmain..omp_par", linkageName: "_QQmain..omp_par", scope: null, file: !3, type: !24, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !25)
!24 = !DISubroutineType(types: !25)
!25 = !{}
!26 = !{i64 4}
!27 = !DILocation(line: 6, column: 9, scope: !23)
!28 = !DILocalVariable(name: "a", scope: !23, file: !3, line: 4, type: !14)
!29 = !DILocation(line: 4, column: 17, scope: !23)
!30 = !DILocalVariable(name: "i", scope: !23, file: !3, line: 4, type: !15)
!31 = !DILocation(line: 4, column: 14, scope: !23)
!32 = !DILocation(line: 7, column: 9, scope: !23)
!33 = !DISubprogram(name: "_FortranAioBeginExternalListOutput", linkageName: "_FortranAioBeginExternalListOutput", scope: !3, file: !3, line: 15, type: !34, scopeLine: 15, spFlags: 0)
!34 = !DISubroutineType(cc: DW_CC_normal, types: !35)
!35 = !{!36, !15, !37, !15}
!36 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !37, size: 64)
!37 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!38 = !DISubprogram(name: "_FortranAioOutputInteger32", linkageName: "_FortranAioOutputInteger32", scope: !3, file: !3, line: 15, type: !39, scopeLine: 15, spFlags: 0)
!39 = !DISubroutineType(cc: DW_CC_normal, types: !40)
!40 = !{!41, !37, !15}
!41 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!42 = !DISubprogram(name: "_FortranAioEndIoStatement", linkageName: "_FortranAioEndIoStatement", scope: !3, file: !3, line: 15, type: !43, scopeLine: 15, spFlags: 0)
!43 = !DISubroutineType(cc: DW_CC_normal, types: !44)
!44 = !{!15, !37}
!45 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !3, line: 16, type: !46, scopeLine: 16, spFlags: 0)
!46 = !DISubroutineType(cc: DW_CC_normal, types: !47)
!47 = !{null, !15, !15, !15, !15}
!48 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !3, line: 16, type: !49, scopeLine: 16, spFlags: 0)
!49 = !DISubroutineType(cc: DW_CC_normal, types: !9)
!50 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !3, line: 16, type: !51, scopeLine: 16, spFlags: DISPFlagDefinition, unit: !2)
!51 = !DISubroutineType(cc: DW_CC_normal, types: !52)
!52 = !{!15, !15, !15, !15}
!53 = !DILocation(line: 16, column: 1, scope: !50)
!54 = !DISubprogram(name: "_FortranASumInteger4", linkageName: "_FortranASumInteger4", scope: !3, file: !3, line: 15, type: !55, scopeLine: 15, spFlags: 0)
!55 = !DISubroutineType(cc: DW_CC_normal, types: !56)
!56 = !{!15, !57, !37, !15, !15, !57}
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!58 = !DISubprogram(name: "_FortranAAssign", linkageName: "_FortranAAssign", scope: !3, file: !3, line: 5, type: !59, scopeLine: 5, spFlags: 0)
!59 = !DISubroutineType(cc: DW_CC_normal, types: !60)
!60 = !{null, !57, !57, !37, !15}
!61 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_f59596fb612985da__QQmain_l7", linkageName: "__omp_offloading_deadf17e_f59596fb612985da__QQmain_l7", scope: !3, file: !3, line: 7, type: !62, scopeLine: 7, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !2)
!62 = !DISubroutineType(cc: DW_CC_normal, types: !63)
!63 = !{null, !14, !15}
!64 = !DILocalVariable(name: "a", arg: 1, scope: !61, file: !3, line: 4, type: !14)
!65 = !DILocation(line: 4, column: 17, scope: !61)
!66 = !DILocalVariable(name: "i", arg: 2, scope: !61, file: !3, line: 4, type: !15)
!67 = !DILocation(line: 4, column: 14, scope: !61)
!68 = !DILocation(line: 8, column: 9, scope: !61)
!69 = !DILocation(line: 7, column: 9, scope: !61)
!70 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_612985da__QQmain_l7..omp_par", linkageName: "__omp_offloading_deadf17e_612985da__QQmain_l7..omp_par", scope: null, file: !3, type: !24, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !25)
!71 = !{i64 1}
!72 = !DILocalVariable(name: "a", scope: !70, file: !3, line: 4, type: !14)
!73 = !DILocation(line: 4, column: 17, scope: !70)
!74 = !DILocation(line: 8, column: 9, scope: !70)
!75 = !DILocalVariable(name: "i", scope: !70, file: !3, line: 4, type: !15)
!76 = !DILocation(line: 4, column: 14, scope: !70)
!77 = !DILocation(line: 10, column: 5, scope: !70)
!78 = !{!79}
!79 = !{i64 2, i64 -1, i64 -1, i1 true}
