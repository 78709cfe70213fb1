; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX2F6F6D7073636F70652F7465616D732E66393000 = comdat any

@_QFEx = internal global [256 x i32] zeroinitializer, !dbg !0
@_QFEy = internal global [256 x i32] zeroinitializer, !dbg !8
@_QQclX2F6F6D7073636F70652F7465616D732E66393000 = linkonce constant [20 x i8] c"/ompscope/teams.f90\00", comdat
@0 = private unnamed_addr constant [30 x i8] c";/ompscope/teams.f90;x;4;24;;\00", align 1
@1 = private unnamed_addr constant [30 x i8] c";/ompscope/teams.f90;y;4;32;;\00", align 1
@2 = private unnamed_addr constant [34 x i8] c";/ompscope/teams.f90;total;4;17;;\00", align 1
@3 = private unnamed_addr constant [35 x i8] c";/ompscope/teams.f90;unknown;7;3;;\00", align 1
@4 = private unnamed_addr constant [79 x i8] c";LLVMDialectModule;__omp_offloading_deadf17e_5bc3f8721b6b8c1e__QQmain_l8;8;9;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 78, ptr @4 }, align 8
@6 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 78, ptr @4 }, align 8
@7 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@8 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @7 }, align 8
@.gomp_critical_user_.reduction.var = common global [8 x i32] zeroinitializer, align 8
@9 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @7 }, align 8
@.__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [4 x i64] [i64 1024, i64 1024, i64 4, i64 4]
@.offload_maptypes = private unnamed_addr constant [4 x i64] [i64 33, i64 33, i64 35, i64 800]
@.offload_mapnames = private constant [4 x ptr] [ptr @0, ptr @1, ptr @2, ptr @3]
@.offloading.entry_name = internal unnamed_addr constant [46 x i8] c"__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

define void @_QQmain() #0 !dbg !2 {
  %.casted = alloca ptr, align 8, !dbg !19
  %.offload_baseptrs = alloca [4 x ptr], align 8, !dbg !19
  %.offload_ptrs = alloca [4 x ptr], align 8, !dbg !19
  %.offload_mappers = alloca [4 x ptr], align 8, !dbg !19
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8, !dbg !19
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !19
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !19
  %3 = alloca i32, i64 1, align 4, !dbg !19
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !20
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !20
  %6 = alloca i32, i64 1, align 4, !dbg !20
  %7 = alloca i32, i64 1, align 4, !dbg !21
  %8 = alloca i32, i64 1, align 4, !dbg !22
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !20
  %10 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !19
    #dbg_declare(ptr %8, !23, !DIExpression(), !22)
    #dbg_declare(ptr %7, !24, !DIExpression(), !21)
  store i32 2, ptr %6, align 4, !dbg !20
  %11 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %6, 0, !dbg !20
  store { ptr, i64, i32, i8, i8, i8, i8 } %11, ptr %5, align 8, !dbg !20
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEx, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 256, i64 4]] }, ptr %4, align 8, !dbg !20
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr %4, i32 48, i1 false), !dbg !20
  call void @_FortranAAssign(ptr %9, ptr %5, ptr @_QQclX2F6F6D7073636F70652F7465616D732E66393000, i32 5), !dbg !20
  store i32 3, ptr %3, align 4, !dbg !19
  %12 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %3, 0, !dbg !19
  store { ptr, i64, i32, i8, i8, i8, i8 } %12, ptr %2, align 8, !dbg !19
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEy, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 256, i64 4]] }, ptr %1, align 8, !dbg !19
  call void @llvm.memcpy.p0.p0.i32(ptr %10, ptr %1, i32 48, i1 false), !dbg !19
  call void @_FortranAAssign(ptr %10, ptr %2, ptr @_QQclX2F6F6D7073636F70652F7465616D732E66393000, i32 6), !dbg !19
  store i32 0, ptr %7, align 4, !dbg !25
  br label %entry, !dbg !26

entry:                                            ; preds = %0
  %13 = load i32, ptr %8, align 4, !dbg !26
  store i32 %13, ptr %.casted, align 4, !dbg !26
  %14 = load ptr, ptr %.casted, align 8, !dbg !26
  %15 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !26
  store ptr @_QFEx, ptr %15, align 8, !dbg !26
  %16 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !26
  store ptr @_QFEx, ptr %16, align 8, !dbg !26
  %17 = getelementptr inbounds [4 x ptr], ptr %.offload_mappers, i64 0, i64 0, !dbg !26
  store ptr null, ptr %17, align 8, !dbg !26
  %18 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs, i32 0, i32 1, !dbg !26
  store ptr @_QFEy, ptr %18, align 8, !dbg !26
  %19 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs, i32 0, i32 1, !dbg !26
  store ptr @_QFEy, ptr %19, align 8, !dbg !26
  %20 = getelementptr inbounds [4 x ptr], ptr %.offload_mappers, i64 0, i64 1, !dbg !26
  store ptr null, ptr %20, align 8, !dbg !26
  %21 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs, i32 0, i32 2, !dbg !26
  store ptr %7, ptr %21, align 8, !dbg !26
  %22 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs, i32 0, i32 2, !dbg !26
  store ptr %7, ptr %22, align 8, !dbg !26
  %23 = getelementptr inbounds [4 x ptr], ptr %.offload_mappers, i64 0, i64 2, !dbg !26
  store ptr null, ptr %23, align 8, !dbg !26
  %24 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs, i32 0, i32 3, !dbg !26
  store ptr %14, ptr %24, align 8, !dbg !26
  %25 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs, i32 0, i32 3, !dbg !26
  store ptr %14, ptr %25, align 8, !dbg !26
  %26 = getelementptr inbounds [4 x ptr], ptr %.offload_mappers, i64 0, i64 3, !dbg !26
  store ptr null, ptr %26, align 8, !dbg !26
  %27 = getelementptr inbounds [4 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !26
  %28 = getelementptr inbounds [4 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !26
  %29 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0, !dbg !26
  store i32 3, ptr %29, align 4, !dbg !26
  %30 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1, !dbg !26
  store i32 4, ptr %30, align 4, !dbg !26
  %31 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2, !dbg !26
  store ptr %27, ptr %31, align 8, !dbg !26
  %32 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3, !dbg !26
  store ptr %28, ptr %32, align 8, !dbg !26
  %33 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4, !dbg !26
  store ptr @.offload_sizes, ptr %33, align 8, !dbg !26
  %34 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5, !dbg !26
  store ptr @.offload_maptypes, ptr %34, align 8, !dbg !26
  %35 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6, !dbg !26
  store ptr @.offload_mapnames, ptr %35, align 8, !dbg !26
  %36 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7, !dbg !26
  store ptr null, ptr %36, align 8, !dbg !26
  %37 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8, !dbg !26
  store i64 256, ptr %37, align 8, !dbg !26
  %38 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9, !dbg !26
  store i64 0, ptr %38, align 8, !dbg !26
  %39 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10, !dbg !26
  store [3 x i32] [i32 4, i32 0, i32 0], ptr %39, align 4, !dbg !26
  %40 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11, !dbg !26
  store [3 x i32] zeroinitializer, ptr %40, align 4, !dbg !26
  %41 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12, !dbg !26
  store i32 0, ptr %41, align 4, !dbg !26
  %42 = call i32 @__tgt_target_kernel(ptr @8, i64 -1, i32 4, i32 0, ptr @.__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8.region_id, ptr %kernel_args), !dbg !26
  %43 = icmp ne i32 %42, 0, !dbg !26
  br i1 %43, label %omp_offload.failed, label %omp_offload.cont, !dbg !26

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8(ptr @_QFEx, ptr @_QFEy, ptr %7, ptr %8), !dbg !26
  br label %omp_offload.cont, !dbg !26

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  %44 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr @_QQclX2F6F6D7073636F70652F7465616D732E66393000, i32 12), !dbg !27
  %45 = load i32, ptr %7, align 4, !dbg !28
  %46 = call i1 @_FortranAioOutputInteger32(ptr %44, i32 %45), !dbg !28
  %47 = call i32 @_FortranAioEndIoStatement(ptr %44), !dbg !27
  ret void, !dbg !29
}

declare !dbg !30 ptr @_FortranAioBeginExternalListOutput(i32, ptr, i32) #1

declare !dbg !35 zeroext i1 @_FortranAioOutputInteger32(ptr, i32) #1

declare !dbg !39 i32 @_FortranAioEndIoStatement(ptr) #1

declare !dbg !42 void @_FortranAProgramStart(i32, ptr, ptr, ptr) #1

declare !dbg !45 void @_FortranAProgramEndStatement() #1

define i32 @main(i32 %0, ptr %1, ptr %2) #0 !dbg !47 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !50
  call void @_QQmain(), !dbg !50
  call void @_FortranAProgramEndStatement(), !dbg !50
  ret i32 0, !dbg !50
}

declare !dbg !51 void @_FortranAAssign(ptr, ptr, ptr, i32) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

define internal void @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8(ptr %0, ptr %1, ptr %2, ptr %3) #3 !dbg !55 {
entry:
  %structArg = alloca { ptr, ptr, ptr }, align 8
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !58, !DIExpression(), !59)
    #dbg_declare(ptr %1, !60, !DIExpression(), !61)
    #dbg_declare(ptr %2, !62, !DIExpression(), !63)
    #dbg_declare(ptr %3, !64, !DIExpression(), !65)
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @5), !dbg !66
  call void @__kmpc_push_num_teams_51(ptr @5, i32 %omp_global_thread_num, i32 4, i32 4, i32 0), !dbg !66
  br label %codeRepl, !dbg !66

codeRepl:                                         ; preds = %omp.target
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %2, ptr %gep_, align 8
  %gep_30 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %0, ptr %gep_30, align 8
  %gep_31 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %1, ptr %gep_31, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_teams(ptr @5, i32 1, ptr @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.2, ptr %structArg), !dbg !66
  br label %teams.exit

teams.exit:                                       ; preds = %codeRepl
  br label %omp.region.cont, !dbg !66

omp.region.cont:                                  ; preds = %teams.exit
  ret void, !dbg !66
}

define internal void @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.2(ptr %global.tid.ptr, ptr %bound.tid.ptr, ptr %data) #3 !dbg !67 {
teams.alloca:
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %data, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !70
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %data, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !70
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %data, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !70
  %structArg = alloca { ptr, ptr, ptr }, align 8
    #dbg_declare(ptr %loadgep_, !71, !DIExpression(), !72)
    #dbg_declare(ptr %loadgep_2, !73, !DIExpression(), !74)
    #dbg_declare(ptr %loadgep_4, !75, !DIExpression(), !76)
  br label %teams.body, !dbg !77

teams.body:                                       ; preds = %teams.alloca
  br label %omp.teams.region, !dbg !77

omp.teams.region:                                 ; preds = %teams.body
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @5), !dbg !77
  br label %omp_parallel

omp_parallel:                                     ; preds = %omp.teams.region
  %gep_5 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %loadgep_, ptr %gep_5, align 8
  %gep_28 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_2, ptr %gep_28, align 8
  %gep_29 = getelementptr { ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %loadgep_4, ptr %gep_29, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @5, i32 1, ptr @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par, ptr %structArg), !dbg !77
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  br label %omp.region.cont1, !dbg !77

omp.region.cont1:                                 ; preds = %omp.par.exit
  br label %teams.exit.exitStub, !dbg !77

teams.exit.exitStub:                              ; preds = %omp.region.cont1
  ret void
}

; Function Attrs: nounwind
define internal void @__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #4 !dbg !78 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !70
  %gep_1 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !70
  %gep_3 = getelementptr { ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !70
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array18 = alloca [1 x ptr], align 8
    #dbg_declare(ptr %loadgep_, !79, !DIExpression(), !80)
    #dbg_declare(ptr %loadgep_2, !81, !DIExpression(), !82)
    #dbg_declare(ptr %loadgep_4, !83, !DIExpression(), !84)
  %p.lastiter = alloca i32, align 4, !dbg !85
  %p.lowerbound = alloca i32, align 4, !dbg !85
  %p.upperbound = alloca i32, align 4, !dbg !85
  %p.stride = alloca i32, align 4, !dbg !85
  %3 = alloca i32, align 4, !dbg !85
  %red.array = alloca [1 x ptr], align 8, !dbg !85
  %p.distupperbound = alloca i32, align 4, !dbg !85
  br label %omp.region.after_alloca3

omp.region.after_alloca3:                         ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca3
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region5

omp.par.region5:                                  ; preds = %omp.private.init
    #dbg_declare(ptr %omp.private.alloc, !86, !DIExpression(), !87)
  br label %omp.reduction.init, !dbg !85

omp.reduction.init:                               ; preds = %omp.par.region5
  %omp_orig = load i32, ptr %loadgep_, align 4
  store i32 0, ptr %2, align 4, !dbg !85
  br label %distribute.alloca, !dbg !85

distribute.alloca:                                ; preds = %omp.reduction.init
  br label %omp.region.after_alloca8, !dbg !85

omp.region.after_alloca8:                         ; preds = %distribute.alloca
  br label %omp.region.after_alloca6, !dbg !85

omp.region.after_alloca6:                         ; preds = %omp.region.after_alloca8
  br label %distribute.body, !dbg !85

distribute.body:                                  ; preds = %omp.region.after_alloca6
  br label %omp.distribute.region, !dbg !85

omp.distribute.region:                            ; preds = %distribute.body
  br label %omp.reduction.init9, !dbg !85

omp.reduction.init9:                              ; preds = %omp.distribute.region
  %omp_orig10 = load i32, ptr %2, align 4, !dbg !85
  store i32 0, ptr %3, align 4, !dbg !85
  br label %omp.wsloop.region, !dbg !85

omp.wsloop.region:                                ; preds = %omp.reduction.init9
  br label %omp_loop.preheader, !dbg !85

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4, !dbg !85
  store i32 255, ptr %p.upperbound, align 4, !dbg !85
  store i32 1, ptr %p.stride, align 4, !dbg !85
  %omp_global_thread_num13 = call i32 @__kmpc_global_thread_num(ptr @5), !dbg !85
  call void @__kmpc_dist_for_static_init_4u(ptr @5, i32 %omp_global_thread_num13, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.distupperbound, ptr %p.stride, i32 1, i32 0), !dbg !85
  %4 = load i32, ptr %p.lowerbound, align 4, !dbg !85
  %5 = load i32, ptr %p.upperbound, align 4, !dbg !85
  %6 = sub i32 %5, %4, !dbg !85
  %7 = add i32 %6, 1, !dbg !85
  br label %omp_loop.header, !dbg !85

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ], !dbg !85
  br label %omp_loop.cond, !dbg !85

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %7, !dbg !85
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit, !dbg !85

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @5, i32 %omp_global_thread_num13), !dbg !85
  %omp_global_thread_num14 = call i32 @__kmpc_global_thread_num(ptr @5), !dbg !85
  call void @__kmpc_barrier(ptr @6, i32 %omp_global_thread_num14), !dbg !85
  br label %omp_loop.after, !dbg !85

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont11, !dbg !85

omp.region.cont11:                                ; preds = %omp_loop.after
  %red.array.elem.0 = getelementptr inbounds [1 x ptr], ptr %red.array, i64 0, i64 0, !dbg !85
  store ptr %3, ptr %red.array.elem.0, align 8, !dbg !85
  %omp_global_thread_num15 = call i32 @__kmpc_global_thread_num(ptr @8), !dbg !85
  %reduce = call i32 @__kmpc_reduce(ptr @8, i32 %omp_global_thread_num15, i32 1, i64 8, ptr %red.array, ptr @.omp.reduction.func, ptr @.gomp_critical_user_.reduction.var), !dbg !85
  switch i32 %reduce, label %reduce.finalize [
    i32 1, label %reduce.switch.nonatomic
    i32 2, label %reduce.switch.atomic
  ], !dbg !85

reduce.switch.atomic:                             ; preds = %omp.region.cont11
  unreachable, !dbg !85

reduce.switch.nonatomic:                          ; preds = %omp.region.cont11
  %red.value.0 = load i32, ptr %2, align 4, !dbg !85
  %red.private.value.0 = load i32, ptr %3, align 4, !dbg !85
  %8 = add i32 %red.value.0, %red.private.value.0, !dbg !85
  store i32 %8, ptr %2, align 4, !dbg !85
  call void @__kmpc_end_reduce(ptr @8, i32 %omp_global_thread_num15, ptr @.gomp_critical_user_.reduction.var), !dbg !85
  br label %reduce.finalize, !dbg !85

reduce.finalize:                                  ; preds = %reduce.switch.nonatomic, %omp.region.cont11
  %omp_global_thread_num16 = call i32 @__kmpc_global_thread_num(ptr @8)
  call void @__kmpc_barrier(ptr @9, i32 %omp_global_thread_num16)
  br label %omp.region.cont7

omp.region.cont7:                                 ; preds = %reduce.finalize
  br label %distribute.exit, !dbg !85

distribute.exit:                                  ; preds = %omp.region.cont7
  %red.array.elem.019 = getelementptr inbounds [1 x ptr], ptr %red.array18, i64 0, i64 0
  store ptr %2, ptr %red.array.elem.019, align 8
  %omp_global_thread_num20 = call i32 @__kmpc_global_thread_num(ptr @8)
  %reduce21 = call i32 @__kmpc_reduce(ptr @8, i32 %omp_global_thread_num20, i32 1, i64 8, ptr %red.array18, ptr @.omp.reduction.func.1, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce21, label %reduce.finalize17 [
    i32 1, label %reduce.switch.nonatomic22
    i32 2, label %reduce.switch.atomic23
  ]

reduce.switch.atomic23:                           ; preds = %distribute.exit
  unreachable

reduce.switch.nonatomic22:                        ; preds = %distribute.exit
  %red.value.024 = load i32, ptr %loadgep_, align 4
  %red.private.value.025 = load i32, ptr %2, align 4
  %9 = add i32 %red.value.024, %red.private.value.025, !dbg !85
  store i32 %9, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr @8, i32 %omp_global_thread_num20, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize17

reduce.finalize17:                                ; preds = %reduce.switch.nonatomic22, %distribute.exit
  %omp_global_thread_num26 = call i32 @__kmpc_global_thread_num(ptr @8)
  call void @__kmpc_barrier(ptr @9, i32 %omp_global_thread_num26)
  br label %omp.region.cont4, !dbg !85

omp.region.cont4:                                 ; preds = %reduce.finalize17
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont4
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp_loop.body:                                    ; preds = %omp_loop.cond
  %10 = add i32 %omp_loop.iv, %4, !dbg !85
  %11 = mul i32 %10, 1, !dbg !85
  %12 = add i32 %11, 1, !dbg !85
  br label %omp.loop_nest.region, !dbg !85

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %3, !79, !DIExpression(), !80)
  store i32 %12, ptr %omp.private.alloc, align 4, !dbg !85
  %13 = load i32, ptr %3, align 4, !dbg !88
  %14 = load i32, ptr %omp.private.alloc, align 4, !dbg !88
  %15 = sext i32 %14 to i64, !dbg !88
  %16 = sub nsw i64 %15, 1, !dbg !88
  %17 = mul nsw i64 %16, 1, !dbg !88
  %18 = mul nsw i64 %17, 1, !dbg !88
  %19 = add nsw i64 %18, 0, !dbg !88
  %20 = getelementptr i32, ptr %loadgep_2, i64 %19, !dbg !88
  %21 = load i32, ptr %20, align 4, !dbg !88
  %22 = sub nsw i64 %15, 1, !dbg !88
  %23 = mul nsw i64 %22, 1, !dbg !88
  %24 = mul nsw i64 %23, 1, !dbg !88
  %25 = add nsw i64 %24, 0, !dbg !88
  %26 = getelementptr i32, ptr %loadgep_4, i64 %25, !dbg !88
  %27 = load i32, ptr %26, align 4, !dbg !88
  %28 = mul i32 %21, %27, !dbg !88
  %29 = add i32 %13, %28, !dbg !88
  store i32 %29, ptr %3, align 4, !dbg !88
  br label %omp.region.cont12, !dbg !85

omp.region.cont12:                                ; preds = %omp.loop_nest.region
  br label %omp_loop.inc, !dbg !85

omp_loop.inc:                                     ; preds = %omp.region.cont12
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1, !dbg !85
  br label %omp_loop.header, !dbg !85

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #5

declare void @__kmpc_push_num_teams_51(ptr, i32, i32, i32, i32)

; Function Attrs: nounwind
declare void @__kmpc_dist_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, ptr, i32, i32) #5

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #5

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #6

define internal void @.omp.reduction.func(ptr %0, ptr %1) {
  %3 = getelementptr inbounds [1 x ptr], ptr %0, i64 0, i64 0, !dbg !66
  %4 = load ptr, ptr %3, align 8, !dbg !66
  %5 = load i32, ptr %4, align 4, !dbg !66
  %6 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0, !dbg !66
  %7 = load ptr, ptr %6, align 8, !dbg !66
  %8 = load i32, ptr %7, align 4, !dbg !66
  %9 = add i32 %5, %8
  store i32 %9, ptr %4, align 4, !dbg !66
  ret void, !dbg !66
}

; Function Attrs: convergent nounwind
declare i32 @__kmpc_reduce(ptr, i32, i32, i64, ptr, ptr, ptr) #6

; Function Attrs: convergent nounwind
declare void @__kmpc_end_reduce(ptr, i32, ptr) #6

define internal void @.omp.reduction.func.1(ptr %0, ptr %1) {
  %3 = getelementptr inbounds [1 x ptr], ptr %0, i64 0, i64 0
  %4 = load ptr, ptr %3, align 8
  %5 = load i32, ptr %4, align 4
  %6 = getelementptr inbounds [1 x ptr], ptr %1, i64 0, i64 0
  %7 = load ptr, ptr %6, align 8
  %8 = load i32, ptr %7, align 4
  %9 = add i32 %5, %8
  store i32 %9, ptr %4, align 4
  ret void
}

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #5

; Function Attrs: nounwind
declare !callback !89 void @__kmpc_fork_call(ptr, i32, ptr, ...) #5

; Function Attrs: nounwind
declare !callback !89 void @__kmpc_fork_teams(ptr, i32, ptr, ...) #5

attributes #0 = { "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #1 = { "frame-pointer"="all" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "target-cpu"="x86-64" }
attributes #4 = { nounwind "target-cpu"="x86-64" }
attributes #5 = { nounwind }
attributes #6 = { convergent nounwind }

!llvm.module.flags = !{!14, !15}
!llvm.dbg.cu = !{!6}
!llvm.ident = !{!16}
!omp_offload.info = !{!17}
!llvm.offloading.symbols = !{!18}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "x", linkageName: "_QFEx", scope: !2, file: !3, line: 4, type: !10, isLocal: false, isDefinition: true)
!2 = distinct !DISubprogram(name: "DOT", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !6)
!3 = !DIFile(filename: "teams.f90", directory: "/ompscope")
!4 = !DISubroutineType(cc: DW_CC_program, types: !5)
!5 = !{null}
!6 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !7)
!7 = !{!0, !8}
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(name: "y", linkageName: "_QFEy", scope: !2, file: !3, line: 4, type: !10, isLocal: false, isDefinition: true)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, elements: !12)
!11 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!12 = !{!13}
!13 = !DISubrange(count: 256)
!14 = !{i32 7, !"openmp", i32 52}
!15 = !{i32 2, !"Debug Info Version", i32 3}
!16 = !{!"flang version 22.1.8"}
!17 = !{i32 0, i32 -559025794, i32 460033054, !"_QQmain", i32 8, i32 0, i32 0}
!18 = !{ptr @.offloading.entry_name}
!19 = !DILocation(line: 6, column: 3, scope: !2)
!20 = !DILocation(line: 5, column: 3, scope: !2)
!21 = !DILocation(line: 4, column: 17, scope: !2)
!22 = !DILocation(line: 4, column: 14, scope: !2)
!23 = !DILocalVariable(name: "i", scope: !2, file: !3, line: 4, type: !11)
!24 = !DILocalVariable(name: "total", scope: !2, file: !3, line: 4, type: !11)
!25 = !DILocation(line: 7, column: 3, scope: !2)
!26 = !DILocation(line: 8, column: 9, scope: !2)
!27 = !DILocation(line: 12, column: 3, scope: !2)
!28 = !DILocation(line: 12, column: 12, scope: !2)
!29 = !DILocation(line: 13, column: 1, scope: !2)
!30 = !DISubprogram(name: "_FortranAioBeginExternalListOutput", linkageName: "_FortranAioBeginExternalListOutput", scope: !3, file: !3, line: 12, type: !31, scopeLine: 12, spFlags: 0)
!31 = !DISubroutineType(cc: DW_CC_normal, types: !32)
!32 = !{!33, !11, !34, !11}
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64)
!34 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!35 = !DISubprogram(name: "_FortranAioOutputInteger32", linkageName: "_FortranAioOutputInteger32", scope: !3, file: !3, line: 12, type: !36, scopeLine: 12, spFlags: 0)
!36 = !DISubroutineType(cc: DW_CC_normal, types: !37)
!37 = !{!38, !34, !11}
!38 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!39 = !DISubprogram(name: "_FortranAioEndIoStatement", linkageName: "_FortranAioEndIoStatement", scope: !3, file: !3, line: 12, type: !40, scopeLine: 12, spFlags: 0)
!40 = !DISubroutineType(cc: DW_CC_normal, types: !41)
!41 = !{!11, !34}
!42 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !3, line: 13, type: !43, scopeLine: 13, spFlags: 0)
!43 = !DISubroutineType(cc: DW_CC_normal, types: !44)
!44 = !{null, !11, !11, !11, !11}
!45 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !3, line: 13, type: !46, scopeLine: 13, spFlags: 0)
!46 = !DISubroutineType(cc: DW_CC_normal, types: !5)
!47 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !3, line: 13, type: !48, scopeLine: 13, spFlags: DISPFlagDefinition, unit: !6)
!48 = !DISubroutineType(cc: DW_CC_normal, types: !49)
!49 = !{!11, !11, !11, !11}
!50 = !DILocation(line: 13, column: 1, scope: !47)
!51 = !DISubprogram(name: "_FortranAAssign", linkageName: "_FortranAAssign", scope: !3, file: !3, line: 5, type: !52, scopeLine: 5, spFlags: 0)
!52 = !DISubroutineType(cc: DW_CC_normal, types: !53)
!53 = !{null, !54, !54, !34, !11}
!54 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!55 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_5bc3f8721b6b8c1e__QQmain_l8", linkageName: "__omp_offloading_deadf17e_5bc3f8721b6b8c1e__QQmain_l8", scope: !3, file: !3, line: 8, type: !56, scopeLine: 8, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !6)
!56 = !DISubroutineType(cc: DW_CC_normal, types: !57)
!57 = !{null, !11, !11, !11, !11, !10, !10, !11, !11}
!58 = !DILocalVariable(name: "x", arg: 1, scope: !55, file: !3, line: 4, type: !10)
!59 = !DILocation(line: 4, column: 24, scope: !55)
!60 = !DILocalVariable(name: "y", arg: 2, scope: !55, file: !3, line: 4, type: !10)
!61 = !DILocation(line: 4, column: 32, scope: !55)
!62 = !DILocalVariable(name: "total", arg: 3, scope: !55, file: !3, line: 4, type: !11)
!63 = !DILocation(line: 4, column: 17, scope: !55)
!64 = !DILocalVariable(name: "i", arg: 4, scope: !55, file: !3, line: 4, type: !11)
!65 = !DILocation(line: 4, column: 14, scope: !55)
!66 = !DILocation(line: 8, column: 9, scope: !55)
!67 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.2", linkageName: "__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par.2", scope: null, file: !3, type: !68, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !69)
!68 = !DISubroutineType(types: !69)
!69 = !{}
!70 = !{i64 1}
!71 = !DILocalVariable(name: "total", scope: !67, file: !3, line: 4, type: !11)
!72 = !DILocation(line: 4, column: 17, scope: !67)
!73 = !DILocalVariable(name: "x", scope: !67, file: !3, line: 4, type: !10)
!74 = !DILocation(line: 4, column: 24, scope: !67)
!75 = !DILocalVariable(name: "y", scope: !67, file: !3, line: 4, type: !10)
!76 = !DILocation(line: 4, column: 32, scope: !67)
!77 = !DILocation(line: 8, column: 9, scope: !67)
!78 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par", linkageName: "__omp_offloading_deadf17e_1b6b8c1e__QQmain_l8..omp_par", scope: null, file: !3, type: !68, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !69)
!79 = !DILocalVariable(name: "total", scope: !78, file: !3, line: 4, type: !11)
!80 = !DILocation(line: 4, column: 17, scope: !78)
!81 = !DILocalVariable(name: "x", scope: !78, file: !3, line: 4, type: !10)
!82 = !DILocation(line: 4, column: 24, scope: !78)
!83 = !DILocalVariable(name: "y", scope: !78, file: !3, line: 4, type: !10)
!84 = !DILocation(line: 4, column: 32, scope: !78)
!85 = !DILocation(line: 8, column: 9, scope: !78)
!86 = !DILocalVariable(name: "i", scope: !78, file: !3, line: 4, type: !11)
!87 = !DILocation(line: 4, column: 14, scope: !78)
!88 = !DILocation(line: 10, column: 5, scope: !78)
!89 = !{!90}
!90 = !{i64 2, i64 -1, i64 -1, i1 true}
