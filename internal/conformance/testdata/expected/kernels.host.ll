; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000 = comdat any

@_QFEa = internal global [64 x i32] zeroinitializer, !dbg !0
@_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000 = linkonce constant [22 x i8] c"/ompscope/kernels.f90\00", comdat
@0 = private unnamed_addr constant [32 x i8] c";/ompscope/kernels.f90;a;4;17;;\00", align 1
@1 = private unnamed_addr constant [37 x i8] c";/ompscope/kernels.f90;unknown;2;1;;\00", align 1
@2 = private unnamed_addr constant [78 x i8] c";LLVMDialectModule;__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l5;6;9;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 77, ptr @2 }, align 8
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 77, ptr @2 }, align 8
@5 = private unnamed_addr constant [79 x i8] c";LLVMDialectModule;__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l5;11;9;;\00", align 1
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 78, ptr @5 }, align 8
@7 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 78, ptr @5 }, align 8
@.__omp_offloading_deadf17e_d0a84a02__QQmain_l5.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [2 x i64] [i64 256, i64 4]
@.offload_maptypes = private unnamed_addr constant [2 x i64] [i64 34, i64 800]
@.offload_mapnames = private constant [2 x ptr] [ptr @0, ptr @1]
@8 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@9 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @8 }, align 8
@10 = private unnamed_addr constant [38 x i8] c";/ompscope/kernels.f90;unknown;14;3;;\00", align 1
@11 = private unnamed_addr constant [80 x i8] c";LLVMDialectModule;__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l16;16;9;;\00", align 1
@12 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 79, ptr @11 }, align 8
@13 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 79, ptr @11 }, align 8
@.__omp_offloading_deadf17e_d0a84a02__QQmain_l16.region_id = weak constant i8 0
@.offload_sizes.1 = private unnamed_addr constant [2 x i64] [i64 256, i64 4]
@.offload_maptypes.2 = private unnamed_addr constant [2 x i64] [i64 35, i64 800]
@.offload_mapnames.3 = private constant [2 x ptr] [ptr @0, ptr @10]
@.offloading.entry_name = internal unnamed_addr constant [46 x i8] c"__omp_offloading_deadf17e_d0a84a02__QQmain_l5\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_deadf17e_d0a84a02__QQmain_l5 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_deadf17e_d0a84a02__QQmain_l5.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.6 = internal unnamed_addr constant [47 x i8] c"__omp_offloading_deadf17e_d0a84a02__QQmain_l16\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_deadf17e_d0a84a02__QQmain_l16 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_deadf17e_d0a84a02__QQmain_l16.region_id, ptr @.offloading.entry_name.6, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

define void @_QQmain() #0 !dbg !2 {
  %.casted1 = alloca ptr, align 8, !dbg !19
  %.offload_baseptrs2 = alloca [2 x ptr], align 8, !dbg !19
  %.offload_ptrs3 = alloca [2 x ptr], align 8, !dbg !19
  %.offload_mappers4 = alloca [2 x ptr], align 8, !dbg !19
  %kernel_args5 = alloca %struct.__tgt_kernel_arguments, align 8, !dbg !19
  %.casted = alloca ptr, align 8, !dbg !19
  %.offload_baseptrs = alloca [2 x ptr], align 8, !dbg !19
  %.offload_ptrs = alloca [2 x ptr], align 8, !dbg !19
  %.offload_mappers = alloca [2 x ptr], align 8, !dbg !19
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8, !dbg !19
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !19
  %2 = alloca i32, i64 1, align 4, !dbg !20
    #dbg_declare(ptr %2, !21, !DIExpression(), !20)
  br label %entry, !dbg !22

entry:                                            ; preds = %0
  %3 = load i32, ptr %2, align 4, !dbg !22
  store i32 %3, ptr %.casted, align 4, !dbg !22
  %4 = load ptr, ptr %.casted, align 8, !dbg !22
  %5 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !22
  store ptr @_QFEa, ptr %5, align 8, !dbg !22
  %6 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !22
  store ptr @_QFEa, ptr %6, align 8, !dbg !22
  %7 = getelementptr inbounds [2 x ptr], ptr %.offload_mappers, i64 0, i64 0, !dbg !22
  store ptr null, ptr %7, align 8, !dbg !22
  %8 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs, i32 0, i32 1, !dbg !22
  store ptr %4, ptr %8, align 8, !dbg !22
  %9 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs, i32 0, i32 1, !dbg !22
  store ptr %4, ptr %9, align 8, !dbg !22
  %10 = getelementptr inbounds [2 x ptr], ptr %.offload_mappers, i64 0, i64 1, !dbg !22
  store ptr null, ptr %10, align 8, !dbg !22
  %11 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !22
  %12 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !22
  %13 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0, !dbg !22
  store i32 3, ptr %13, align 4, !dbg !22
  %14 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1, !dbg !22
  store i32 2, ptr %14, align 4, !dbg !22
  %15 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2, !dbg !22
  store ptr %11, ptr %15, align 8, !dbg !22
  %16 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3, !dbg !22
  store ptr %12, ptr %16, align 8, !dbg !22
  %17 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4, !dbg !22
  store ptr @.offload_sizes, ptr %17, align 8, !dbg !22
  %18 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5, !dbg !22
  store ptr @.offload_maptypes, ptr %18, align 8, !dbg !22
  %19 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6, !dbg !22
  store ptr @.offload_mapnames, ptr %19, align 8, !dbg !22
  %20 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7, !dbg !22
  store ptr null, ptr %20, align 8, !dbg !22
  %21 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8, !dbg !22
  store i64 0, ptr %21, align 8, !dbg !22
  %22 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9, !dbg !22
  store i64 0, ptr %22, align 8, !dbg !22
  %23 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10, !dbg !22
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %23, align 4, !dbg !22
  %24 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11, !dbg !22
  store [3 x i32] zeroinitializer, ptr %24, align 4, !dbg !22
  %25 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12, !dbg !22
  store i32 0, ptr %25, align 4, !dbg !22
  %26 = call i32 @__tgt_target_kernel(ptr @9, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_deadf17e_d0a84a02__QQmain_l5.region_id, ptr %kernel_args), !dbg !22
  %27 = icmp ne i32 %26, 0, !dbg !22
  br i1 %27, label %omp_offload.failed, label %omp_offload.cont, !dbg !22

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_deadf17e_d0a84a02__QQmain_l5(ptr @_QFEa, ptr %2), !dbg !22
  br label %omp_offload.cont, !dbg !22

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  %28 = load i32, ptr %2, align 4, !dbg !23
  store i32 %28, ptr %.casted1, align 4, !dbg !23
  %29 = load ptr, ptr %.casted1, align 8, !dbg !23
  %30 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs2, i32 0, i32 0, !dbg !23
  store ptr @_QFEa, ptr %30, align 8, !dbg !23
  %31 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs3, i32 0, i32 0, !dbg !23
  store ptr @_QFEa, ptr %31, align 8, !dbg !23
  %32 = getelementptr inbounds [2 x ptr], ptr %.offload_mappers4, i64 0, i64 0, !dbg !23
  store ptr null, ptr %32, align 8, !dbg !23
  %33 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs2, i32 0, i32 1, !dbg !23
  store ptr %29, ptr %33, align 8, !dbg !23
  %34 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs3, i32 0, i32 1, !dbg !23
  store ptr %29, ptr %34, align 8, !dbg !23
  %35 = getelementptr inbounds [2 x ptr], ptr %.offload_mappers4, i64 0, i64 1, !dbg !23
  store ptr null, ptr %35, align 8, !dbg !23
  %36 = getelementptr inbounds [2 x ptr], ptr %.offload_baseptrs2, i32 0, i32 0, !dbg !23
  %37 = getelementptr inbounds [2 x ptr], ptr %.offload_ptrs3, i32 0, i32 0, !dbg !23
  %38 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 0, !dbg !23
  store i32 3, ptr %38, align 4, !dbg !23
  %39 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 1, !dbg !23
  store i32 2, ptr %39, align 4, !dbg !23
  %40 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 2, !dbg !23
  store ptr %36, ptr %40, align 8, !dbg !23
  %41 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 3, !dbg !23
  store ptr %37, ptr %41, align 8, !dbg !23
  %42 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 4, !dbg !23
  store ptr @.offload_sizes.1, ptr %42, align 8, !dbg !23
  %43 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 5, !dbg !23
  store ptr @.offload_maptypes.2, ptr %43, align 8, !dbg !23
  %44 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 6, !dbg !23
  store ptr @.offload_mapnames.3, ptr %44, align 8, !dbg !23
  %45 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 7, !dbg !23
  store ptr null, ptr %45, align 8, !dbg !23
  %46 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 8, !dbg !23
  store i64 64, ptr %46, align 8, !dbg !23
  %47 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 9, !dbg !23
  store i64 0, ptr %47, align 8, !dbg !23
  %48 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 10, !dbg !23
  store [3 x i32] zeroinitializer, ptr %48, align 4, !dbg !23
  %49 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 11, !dbg !23
  store [3 x i32] zeroinitializer, ptr %49, align 4, !dbg !23
  %50 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args5, i32 0, i32 12, !dbg !23
  store i32 0, ptr %50, align 4, !dbg !23
  %51 = call i32 @__tgt_target_kernel(ptr @9, i64 -1, i32 0, i32 0, ptr @.__omp_offloading_deadf17e_d0a84a02__QQmain_l16.region_id, ptr %kernel_args5), !dbg !23
  %52 = icmp ne i32 %51, 0, !dbg !23
  br i1 %52, label %omp_offload.failed6, label %omp_offload.cont7, !dbg !23

omp_offload.failed6:                              ; preds = %omp_offload.cont
  call void @__omp_offloading_deadf17e_d0a84a02__QQmain_l16(ptr @_QFEa, ptr %2), !dbg !23
  br label %omp_offload.cont7, !dbg !23

omp_offload.cont7:                                ; preds = %omp_offload.failed6, %omp_offload.cont
  %53 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr @_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000, i32 20), !dbg !24
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEa, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 64, i64 4]] }, ptr %1, align 8, !dbg !19
  %54 = call i32 @_FortranASumInteger4(ptr %1, ptr @_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000, i32 20, i32 0, ptr null), !dbg !19
  %55 = call i1 @_FortranAioOutputInteger32(ptr %53, i32 %54), !dbg !19
  %56 = call i32 @_FortranAioEndIoStatement(ptr %53), !dbg !24
  ret void, !dbg !25
}

declare !dbg !26 ptr @_FortranAioBeginExternalListOutput(i32, ptr, i32) #1

declare !dbg !31 zeroext i1 @_FortranAioOutputInteger32(ptr, i32) #1

declare !dbg !35 i32 @_FortranAioEndIoStatement(ptr) #1

declare !dbg !38 void @_FortranAProgramStart(i32, ptr, ptr, ptr) #1

declare !dbg !41 void @_FortranAProgramEndStatement() #1

define i32 @main(i32 %0, ptr %1, ptr %2) #0 !dbg !43 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !46
  call void @_QQmain(), !dbg !46
  call void @_FortranAProgramEndStatement(), !dbg !46
  ret i32 0, !dbg !46
}

declare !dbg !47 i32 @_FortranASumInteger4(ptr, ptr, i32, i32, ptr) #1

define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l5(ptr %0, ptr %1) #2 !dbg !51 {
entry:
  %structArg47 = alloca { ptr }, align 8
  %structArg = alloca { ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !54, !DIExpression(), !55)
    #dbg_declare(ptr %1, !56, !DIExpression(), !57)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @3), !dbg !58
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.target
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %0, ptr %gep_, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @3, i32 1, ptr @__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par, ptr %structArg), !dbg !58
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 252, !dbg !59
  %3 = load i32, ptr %2, align 4, !dbg !59
  store i32 %3, ptr %0, align 4, !dbg !59
  %omp_global_thread_num9 = call i32 @__kmpc_global_thread_num(ptr @6), !dbg !60
  br label %omp_parallel49

omp_parallel49:                                   ; preds = %omp.par.exit
  %gep_48 = getelementptr { ptr }, ptr %structArg47, i32 0, i32 0
  store ptr %0, ptr %gep_48, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @6, i32 1, ptr @__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.4, ptr %structArg47), !dbg !60
  br label %omp.par.exit15

omp.par.exit15:                                   ; preds = %omp_parallel49
  br label %omp.region.cont, !dbg !61

omp.region.cont:                                  ; preds = %omp.par.exit15
  ret void, !dbg !60
}

; Function Attrs: nounwind
define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.4(ptr noalias %tid.addr10, ptr noalias %zero.addr11, ptr %0) #3 !dbg !62 {
omp.par.entry12:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !65
  %p.lastiter40 = alloca i32, align 4
  %p.lowerbound41 = alloca i32, align 4
  %p.upperbound42 = alloca i32, align 4
  %p.stride43 = alloca i32, align 4
  %tid.addr.local16 = alloca i32, align 4
  %1 = load i32, ptr %tid.addr10, align 4
  store i32 %1, ptr %tid.addr.local16, align 4
  %tid17 = load i32, ptr %tid.addr.local16, align 4
  %omp.private.alloc24 = alloca i32, align 4
    #dbg_declare(ptr %loadgep_, !66, !DIExpression(), !67)
  br label %omp.region.after_alloca23

omp.region.after_alloca23:                        ; preds = %omp.par.entry12
  br label %omp.region.after_alloca20

omp.region.after_alloca20:                        ; preds = %omp.region.after_alloca23
  br label %omp.par.region13

omp.par.region13:                                 ; preds = %omp.region.after_alloca20
  br label %omp.par.region22

omp.par.region22:                                 ; preds = %omp.par.region13
  br label %omp.private.init25, !dbg !68

omp.private.init25:                               ; preds = %omp.par.region22
  br label %omp.wsloop.region27, !dbg !68

omp.wsloop.region27:                              ; preds = %omp.private.init25
  br label %omp_loop.preheader28, !dbg !68

omp_loop.preheader28:                             ; preds = %omp.wsloop.region27
  store i32 0, ptr %p.lowerbound41, align 4, !dbg !68
  store i32 63, ptr %p.upperbound42, align 4, !dbg !68
  store i32 1, ptr %p.stride43, align 4, !dbg !68
  %omp_global_thread_num44 = call i32 @__kmpc_global_thread_num(ptr @6), !dbg !68
  call void @__kmpc_for_static_init_4u(ptr @6, i32 %omp_global_thread_num44, i32 34, ptr %p.lastiter40, ptr %p.lowerbound41, ptr %p.upperbound42, ptr %p.stride43, i32 1, i32 0), !dbg !68
  %2 = load i32, ptr %p.lowerbound41, align 4, !dbg !68
  %3 = load i32, ptr %p.upperbound42, align 4, !dbg !68
  %4 = sub i32 %3, %2, !dbg !68
  %5 = add i32 %4, 1, !dbg !68
  br label %omp_loop.header29, !dbg !68

omp_loop.header29:                                ; preds = %omp_loop.inc32, %omp_loop.preheader28
  %omp_loop.iv35 = phi i32 [ 0, %omp_loop.preheader28 ], [ %omp_loop.next37, %omp_loop.inc32 ], !dbg !68
  br label %omp_loop.cond30, !dbg !68

omp_loop.cond30:                                  ; preds = %omp_loop.header29
  %omp_loop.cmp36 = icmp ult i32 %omp_loop.iv35, %5, !dbg !68
  br i1 %omp_loop.cmp36, label %omp_loop.body31, label %omp_loop.exit33, !dbg !68

omp_loop.exit33:                                  ; preds = %omp_loop.cond30
  call void @__kmpc_for_static_fini(ptr @6, i32 %omp_global_thread_num44), !dbg !68
  %omp_global_thread_num45 = call i32 @__kmpc_global_thread_num(ptr @6), !dbg !68
  call void @__kmpc_barrier(ptr @7, i32 %omp_global_thread_num45), !dbg !68
  br label %omp_loop.after34, !dbg !68

omp_loop.after34:                                 ; preds = %omp_loop.exit33
  br label %omp.region.cont26, !dbg !68

omp.region.cont26:                                ; preds = %omp_loop.after34
  br label %omp.region.cont21, !dbg !68

omp.region.cont21:                                ; preds = %omp.region.cont26
  br label %omp.par.pre_finalize14

omp.par.pre_finalize14:                           ; preds = %omp.region.cont21
  br label %.fini46

.fini46:                                          ; preds = %omp.par.pre_finalize14
  br label %omp.par.exit15.exitStub, !dbg !68

omp_loop.body31:                                  ; preds = %omp_loop.cond30
  %6 = add i32 %omp_loop.iv35, %2, !dbg !68
  %7 = mul i32 %6, 1, !dbg !68
  %8 = add i32 %7, 1, !dbg !68
  br label %omp.loop_nest.region39, !dbg !68

omp.loop_nest.region39:                           ; preds = %omp_loop.body31
    #dbg_declare(ptr %omp.private.alloc24, !69, !DIExpression(), !70)
  store i32 %8, ptr %omp.private.alloc24, align 4, !dbg !68
  %9 = load i32, ptr %omp.private.alloc24, align 4, !dbg !71
  %10 = sext i32 %9 to i64, !dbg !71
  %11 = sub nsw i64 %10, 1, !dbg !71
  %12 = mul nsw i64 %11, 1, !dbg !71
  %13 = mul nsw i64 %12, 1, !dbg !71
  %14 = add nsw i64 %13, 0, !dbg !71
  %15 = getelementptr i32, ptr %loadgep_, i64 %14, !dbg !71
  %16 = load i32, ptr %15, align 4, !dbg !71
  %17 = mul i32 %16, 2, !dbg !71
  store i32 %17, ptr %15, align 4, !dbg !71
  br label %omp.region.cont38, !dbg !68

omp.region.cont38:                                ; preds = %omp.loop_nest.region39
  br label %omp_loop.inc32, !dbg !68

omp_loop.inc32:                                   ; preds = %omp.region.cont38
  %omp_loop.next37 = add nuw i32 %omp_loop.iv35, 1, !dbg !68
  br label %omp_loop.header29, !dbg !68

omp.par.exit15.exitStub:                          ; preds = %.fini46
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #3 !dbg !72 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !65
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
    #dbg_declare(ptr %loadgep_, !73, !DIExpression(), !74)
  br label %omp.region.after_alloca4

omp.region.after_alloca4:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca1

omp.region.after_alloca1:                         ; preds = %omp.region.after_alloca4
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca1
  br label %omp.par.region3

omp.par.region3:                                  ; preds = %omp.par.region
  br label %omp.private.init, !dbg !75

omp.private.init:                                 ; preds = %omp.par.region3
  br label %omp.wsloop.region, !dbg !75

omp.wsloop.region:                                ; preds = %omp.private.init
  br label %omp_loop.preheader, !dbg !75

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4, !dbg !75
  store i32 63, ptr %p.upperbound, align 4, !dbg !75
  store i32 1, ptr %p.stride, align 4, !dbg !75
  %omp_global_thread_num7 = call i32 @__kmpc_global_thread_num(ptr @3), !dbg !75
  call void @__kmpc_for_static_init_4u(ptr @3, i32 %omp_global_thread_num7, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.stride, i32 1, i32 0), !dbg !75
  %2 = load i32, ptr %p.lowerbound, align 4, !dbg !75
  %3 = load i32, ptr %p.upperbound, align 4, !dbg !75
  %4 = sub i32 %3, %2, !dbg !75
  %5 = add i32 %4, 1, !dbg !75
  br label %omp_loop.header, !dbg !75

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ], !dbg !75
  br label %omp_loop.cond, !dbg !75

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %5, !dbg !75
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit, !dbg !75

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @3, i32 %omp_global_thread_num7), !dbg !75
  %omp_global_thread_num8 = call i32 @__kmpc_global_thread_num(ptr @3), !dbg !75
  call void @__kmpc_barrier(ptr @4, i32 %omp_global_thread_num8), !dbg !75
  br label %omp_loop.after, !dbg !75

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont5, !dbg !75

omp.region.cont5:                                 ; preds = %omp_loop.after
  br label %omp.region.cont2, !dbg !75

omp.region.cont2:                                 ; preds = %omp.region.cont5
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont2
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub, !dbg !75

omp_loop.body:                                    ; preds = %omp_loop.cond
  %6 = add i32 %omp_loop.iv, %2, !dbg !75
  %7 = mul i32 %6, 1, !dbg !75
  %8 = add i32 %7, 1, !dbg !75
  br label %omp.loop_nest.region, !dbg !75

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %omp.private.alloc, !76, !DIExpression(), !77)
  store i32 %8, ptr %omp.private.alloc, align 4, !dbg !75
  %9 = load i32, ptr %omp.private.alloc, align 4, !dbg !78
  %10 = sext i32 %9 to i64, !dbg !78
  %11 = sub nsw i64 %10, 1, !dbg !78
  %12 = mul nsw i64 %11, 1, !dbg !78
  %13 = mul nsw i64 %12, 1, !dbg !78
  %14 = add nsw i64 %13, 0, !dbg !78
  %15 = getelementptr i32, ptr %loadgep_, i64 %14, !dbg !78
  store i32 %9, ptr %15, align 4, !dbg !78
  br label %omp.region.cont6, !dbg !75

omp.region.cont6:                                 ; preds = %omp.loop_nest.region
  br label %omp_loop.inc, !dbg !75

omp_loop.inc:                                     ; preds = %omp.region.cont6
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1, !dbg !75
  br label %omp_loop.header, !dbg !75

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #4

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #4

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #4

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #5

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #4

define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l16(ptr %0, ptr %1) #2 !dbg !79 {
entry:
  %structArg = alloca { ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !82, !DIExpression(), !83)
    #dbg_declare(ptr %1, !84, !DIExpression(), !85)
  br label %codeRepl, !dbg !86

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %0, ptr %gep_, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @12, i32 1, ptr @__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.5, ptr %structArg), !dbg !86
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont, !dbg !86

omp.region.cont:                                  ; preds = %teams.exit
  ret void, !dbg !86
}

define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.5(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) #2 !dbg !87 {
teams.alloca:
  %gep_ = getelementptr { ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !65
  %structArg = alloca { ptr }, align 8
    #dbg_declare(ptr %loadgep_, !88, !DIExpression(), !89)
  br label %teams.body, !dbg !90

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region, !dbg !90

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @12), !dbg !90
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_1 = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_1, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @12, i32 1, ptr @__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par, ptr %structArg), !dbg !90
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1, !dbg !90

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub, !dbg !90

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #3 !dbg !91 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !65
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
    #dbg_declare(ptr %loadgep_, !92, !DIExpression(), !93)
  %p.lastiter = alloca i32, align 4, !dbg !94
  %p.lowerbound = alloca i32, align 4, !dbg !94
  %p.upperbound = alloca i32, align 4, !dbg !94
  %p.stride = alloca i32, align 4, !dbg !94
  %p.distupperbound = alloca i32, align 4, !dbg !94
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca2
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region4

omp.par.region4:                                  ; preds = %omp.private.init
    #dbg_declare(ptr %omp.private.alloc, !95, !DIExpression(), !96)
  br label %distribute.alloca, !dbg !94

distribute.alloca:                                ; preds = %omp.par.region4
  br label %omp.region.after_alloca7, !dbg !94

omp.region.after_alloca7:                         ; preds = %distribute.alloca
  br label %omp.region.after_alloca5, !dbg !94

omp.region.after_alloca5:                         ; preds = %omp.region.after_alloca7
  br label %distribute.body, !dbg !94

distribute.body:                                  ; preds = %omp.region.after_alloca5
  br label %omp.distribute.region, !dbg !94

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.wsloop.region, !dbg !94

omp.wsloop.region:                                ; preds = %omp.distribute.region
  br label %omp_loop.preheader, !dbg !94

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4, !dbg !94
  store i32 63, ptr %p.upperbound, align 4, !dbg !94
  store i32 1, ptr %p.stride, align 4, !dbg !94
  %omp_global_thread_num10 = call i32 @__kmpc_global_thread_num(ptr @12), !dbg !94
  call void @__kmpc_dist_for_static_init_4u(ptr @12, i32 %omp_global_thread_num10, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.distupperbound, ptr %p.stride, i32 1, i32 0), !dbg !94
  %2 = load i32, ptr %p.lowerbound, align 4, !dbg !94
  %3 = load i32, ptr %p.upperbound, align 4, !dbg !94
  %4 = sub i32 %3, %2, !dbg !94
  %5 = add i32 %4, 1, !dbg !94
  br label %omp_loop.header, !dbg !94

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ], !dbg !94
  br label %omp_loop.cond, !dbg !94

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %5, !dbg !94
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit, !dbg !94

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @12, i32 %omp_global_thread_num10), !dbg !94
  %omp_global_thread_num11 = call i32 @__kmpc_global_thread_num(ptr @12), !dbg !94
  call void @__kmpc_barrier(ptr @13, i32 %omp_global_thread_num11), !dbg !94
  br label %omp_loop.after, !dbg !94

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont8, !dbg !94

omp.region.cont8:                                 ; preds = %omp_loop.after
  br label %omp.region.cont6, !dbg !94

omp.region.cont6:                                 ; preds = %omp.region.cont8
  br label %distribute.exit, !dbg !94

distribute.exit:                                  ; preds = %omp.region.cont6
  br label %omp.region.cont3, !dbg !94

omp.region.cont3:                                 ; preds = %distribute.exit
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont3
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub, !dbg !94

omp_loop.body:                                    ; preds = %omp_loop.cond
  %6 = add i32 %omp_loop.iv, %2, !dbg !94
  %7 = mul i32 %6, 1, !dbg !94
  %8 = add i32 %7, 1, !dbg !94
  br label %omp.loop_nest.region, !dbg !94

omp.loop_nest.region:                             ; preds = %omp_loop.body
  store i32 %8, ptr %omp.private.alloc, align 4, !dbg !94
  %9 = load i32, ptr %omp.private.alloc, align 4, !dbg !97
  %10 = sext i32 %9 to i64, !dbg !97
  %11 = sub nsw i64 %10, 1, !dbg !97
  %12 = mul nsw i64 %11, 1, !dbg !97
  %13 = mul nsw i64 %12, 1, !dbg !97
  %14 = add nsw i64 %13, 0, !dbg !97
  %15 = getelementptr i32, ptr %loadgep_, i64 %14, !dbg !97
  %16 = load i32, ptr %15, align 4, !dbg !97
  %17 = add i32 %16, 1, !dbg !97
  store i32 %17, ptr %15, align 4, !dbg !97
  br label %omp.region.cont9, !dbg !94

omp.region.cont9:                                 ; preds = %omp.loop_nest.region
  br label %omp_loop.inc, !dbg !94

omp_loop.inc:                                     ; preds = %omp.region.cont9
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1, !dbg !94
  br label %omp_loop.header, !dbg !94

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

; Function Attrs: nounwind
declare void @__kmpc_dist_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, ptr, i32, i32) #4

; Function Attrs: nounwind
declare !callback !98 void @__kmpc_fork_call(ptr, i32, ptr, ...) #4

; Function Attrs: nounwind
declare !callback !98 void @__kmpc_fork_teams(ptr, i32, ptr, ...) #4

attributes #0 = { "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #1 = { "frame-pointer"="all" }
attributes #2 = { "target-cpu"="x86-64" }
attributes #3 = { nounwind "target-cpu"="x86-64" }
attributes #4 = { nounwind }
attributes #5 = { convergent nounwind }

!llvm.module.flags = !{!12, !13}
!llvm.dbg.cu = !{!6}
!llvm.ident = !{!14}
!omp_offload.info = !{!15, !16}
!llvm.offloading.symbols = !{!17, !18}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "a", linkageName: "_QFEa", scope: !2, file: !3, line: 4, type: !8, isLocal: false, isDefinition: true)
!2 = distinct !DISubprogram(name: "TWO_MODES", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !6)
!3 = !DIFile(filename: "kernels.f90", directory: "/ompscope")
!4 = !DISubroutineType(cc: DW_CC_program, types: !5)
!5 = !{null}
!6 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !7)
!7 = !{!0}
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, elements: !10)
!9 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!10 = !{!11}
!11 = !DISubrange(count: 64)
!12 = !{i32 7, !"openmp", i32 52}
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = !{!"flang version 22.1.8"}
!15 = !{i32 0, i32 -559025794, i32 -794277374, !"_QQmain", i32 5, i32 0, i32 0}
!16 = !{i32 0, i32 -559025794, i32 -794277374, !"_QQmain", i32 16, i32 0, i32 1}
!17 = !{ptr @.offloading.entry_name}
!18 = !{ptr @.offloading.entry_name.6}
!19 = !DILocation(line: 20, column: 12, scope: !2)
!20 = !DILocation(line: 4, column: 14, scope: !2)
!21 = !DILocalVariable(name: "i", scope: !2, file: !3, line: 4, type: !9)
!22 = !DILocation(line: 5, column: 9, scope: !2)
!23 = !DILocation(line: 16, column: 9, scope: !2)
!24 = !DILocation(line: 20, column: 3, scope: !2)
!25 = !DILocation(line: 21, column: 1, scope: !2)
!26 = !DISubprogram(name: "_FortranAioBeginExternalListOutput", linkageName: "_FortranAioBeginExternalListOutput", scope: !3, file: !3, line: 20, type: !27, scopeLine: 20, spFlags: 0)
!27 = !DISubroutineType(cc: DW_CC_normal, types: !28)
!28 = !{!29, !9, !30, !9}
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !30, size: 64)
!30 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!31 = !DISubprogram(name: "_FortranAioOutputInteger32", linkageName: "_FortranAioOutputInteger32", scope: !3, file: !3, line: 20, type: !32, scopeLine: 20, spFlags: 0)
!32 = !DISubroutineType(cc: DW_CC_normal, types: !33)
!33 = !{!34, !30, !9}
!34 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!35 = !DISubprogram(name: "_FortranAioEndIoStatement", linkageName: "_FortranAioEndIoStatement", scope: !3, file: !3, line: 20, type: !36, scopeLine: 20, spFlags: 0)
!36 = !DISubroutineType(cc: DW_CC_normal, types: !37)
!37 = !{!9, !30}
!38 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !3, line: 21, type: !39, scopeLine: 21, spFlags: 0)
!39 = !DISubroutineType(cc: DW_CC_normal, types: !40)
!40 = !{null, !9, !9, !9, !9}
!41 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !3, line: 21, type: !42, scopeLine: 21, spFlags: 0)
!42 = !DISubroutineType(cc: DW_CC_normal, types: !5)
!43 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !3, line: 21, type: !44, scopeLine: 21, spFlags: DISPFlagDefinition, unit: !6)
!44 = !DISubroutineType(cc: DW_CC_normal, types: !45)
!45 = !{!9, !9, !9, !9}
!46 = !DILocation(line: 21, column: 1, scope: !43)
!47 = !DISubprogram(name: "_FortranASumInteger4", linkageName: "_FortranASumInteger4", scope: !3, file: !3, line: 20, type: !48, scopeLine: 20, spFlags: 0)
!48 = !DISubroutineType(cc: DW_CC_normal, types: !49)
!49 = !{!9, !50, !30, !9, !9, !50}
!50 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!51 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l5", linkageName: "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l5", scope: !3, file: !3, line: 5, type: !52, scopeLine: 5, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !6)
!52 = !DISubroutineType(cc: DW_CC_normal, types: !53)
!53 = !{null, !8, !9}
!54 = !DILocalVariable(name: "a", arg: 1, scope: !51, file: !3, line: 4, type: !8)
!55 = !DILocation(line: 4, column: 17, scope: !51)
!56 = !DILocalVariable(name: "i", arg: 2, scope: !51, file: !3, line: 4, type: !9)
!57 = !DILocation(line: 4, column: 14, scope: !51)
!58 = !DILocation(line: 6, column: 9, scope: !51)
!59 = !DILocation(line: 10, column: 3, scope: !51)
!60 = !DILocation(line: 11, column: 9, scope: !51)
!61 = !DILocation(line: 5, column: 9, scope: !51)
!62 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.4", linkageName: "__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par.4", scope: null, file: !3, type: !63, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !64)
!63 = !DISubroutineType(types: !64)
!64 = !{}
!65 = !{i64 1}
!66 = !DILocalVariable(name: "a", scope: !62, file: !3, line: 4, type: !8)
!67 = !DILocation(line: 4, column: 17, scope: !62)
!68 = !DILocation(line: 11, column: 9, scope: !62)
!69 = !DILocalVariable(name: "i", scope: !62, file: !3, line: 4, type: !9)
!70 = !DILocation(line: 4, column: 14, scope: !62)
!71 = !DILocation(line: 13, column: 5, scope: !62)
!72 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par", linkageName: "__omp_offloading_deadf17e_d0a84a02__QQmain_l5..omp_par", scope: null, file: !3, type: !63, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !64)
!73 = !DILocalVariable(name: "a", scope: !72, file: !3, line: 4, type: !8)
!74 = !DILocation(line: 4, column: 17, scope: !72)
!75 = !DILocation(line: 6, column: 9, scope: !72)
!76 = !DILocalVariable(name: "i", scope: !72, file: !3, line: 4, type: !9)
!77 = !DILocation(line: 4, column: 14, scope: !72)
!78 = !DILocation(line: 8, column: 5, scope: !72)
!79 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l16", linkageName: "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l16", scope: !3, file: !3, line: 16, type: !80, scopeLine: 16, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !6)
!80 = !DISubroutineType(cc: DW_CC_normal, types: !81)
!81 = !{null, !9, !9, !9, !8, !9}
!82 = !DILocalVariable(name: "a", arg: 1, scope: !79, file: !3, line: 4, type: !8)
!83 = !DILocation(line: 4, column: 17, scope: !79)
!84 = !DILocalVariable(name: "i", arg: 2, scope: !79, file: !3, line: 4, type: !9)
!85 = !DILocation(line: 4, column: 14, scope: !79)
!86 = !DILocation(line: 16, column: 9, scope: !79)
!87 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.5", linkageName: "__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par.5", scope: null, file: !3, type: !63, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !64)
!88 = !DILocalVariable(name: "a", scope: !87, file: !3, line: 4, type: !8)
!89 = !DILocation(line: 4, column: 17, scope: !87)
!90 = !DILocation(line: 16, column: 9, scope: !87)
!91 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par", linkageName: "__omp_offloading_deadf17e_d0a84a02__QQmain_l16..omp_par", scope: null, file: !3, type: !63, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !64)
!92 = !DILocalVariable(name: "a", scope: !91, file: !3, line: 4, type: !8)
!93 = !DILocation(line: 4, column: 17, scope: !91)
!94 = !DILocation(line: 16, column: 9, scope: !91)
!95 = !DILocalVariable(name: "i", scope: !91, file: !3, line: 4, type: !9)
!96 = !DILocation(line: 4, column: 14, scope: !91)
!97 = !DILocation(line: 18, column: 5, scope: !91)
!98 = !{!99}
!99 = !{i64 2, i64 -1, i64 -1, i1 true}
