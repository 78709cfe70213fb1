; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX2F6F6D7073636F70652F646174612D726567696F6E2E66393000 = comdat any

@_QFEa = internal global [1000 x i32] zeroinitializer, !dbg !0
@_QQclX2F6F6D7073636F70652F646174612D726567696F6E2E66393000 = linkonce constant [26 x i8] c"/ompscope/data-region.f90\00", comdat
@0 = private unnamed_addr constant [36 x i8] c";/ompscope/data-region.f90;a;4;14;;\00", align 1
@.offload_sizes = private unnamed_addr constant [1 x i64] [i64 4000]
@.offload_maptypes = private unnamed_addr constant [1 x i64] [i64 3]
@.offload_mapnames = private constant [1 x ptr] [ptr @0]
@1 = private unnamed_addr constant [40 x i8] c";LLVMDialectModule;STAY_ON_DEVICE;6;9;;\00", align 1
@2 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 39, ptr @1 }, align 8
@3 = private unnamed_addr constant [41 x i8] c";/ompscope/data-region.f90;unknown;5;3;;\00", align 1
@.__omp_offloading_deadf17e_3f9dc246__QQmain_l7.region_id = weak constant i8 0
@.offload_sizes.1 = private unnamed_addr constant [1 x i64] [i64 4000]
@.offload_maptypes.2 = private unnamed_addr constant [1 x i64] [i64 547]
@.offload_mapnames.3 = private constant [1 x ptr] [ptr @3]
@4 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @4 }, align 8
@6 = private unnamed_addr constant [41 x i8] c";/ompscope/data-region.f90;unknown;8;3;;\00", align 1
@.__omp_offloading_deadf17e_3f9dc246__QQmain_l10.region_id = weak constant i8 0
@.offload_sizes.4 = private unnamed_addr constant [1 x i64] [i64 4000]
@.offload_maptypes.5 = private unnamed_addr constant [1 x i64] [i64 547]
@.offload_mapnames.6 = private constant [1 x ptr] [ptr @6]
@.offloading.entry_name = internal unnamed_addr constant [46 x i8] c"__omp_offloading_deadf17e_3f9dc246__QQmain_l7\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_deadf17e_3f9dc246__QQmain_l7 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_deadf17e_3f9dc246__QQmain_l7.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8
@.offloading.entry_name.7 = internal unnamed_addr constant [47 x i8] c"__omp_offloading_deadf17e_3f9dc246__QQmain_l10\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_deadf17e_3f9dc246__QQmain_l10 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_deadf17e_3f9dc246__QQmain_l10.region_id, ptr @.offloading.entry_name.7, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

define void @_QQmain() #0 !dbg !2 {
  %.offload_baseptrs4 = alloca [1 x ptr], align 8, !dbg !19
  %.offload_ptrs5 = alloca [1 x ptr], align 8, !dbg !19
  %.offload_mappers6 = alloca [1 x ptr], align 8, !dbg !19
  %kernel_args7 = alloca %struct.__tgt_kernel_arguments, align 8, !dbg !19
  %.offload_baseptrs1 = alloca [1 x ptr], align 8, !dbg !19
  %.offload_ptrs2 = alloca [1 x ptr], align 8, !dbg !19
  %.offload_mappers3 = alloca [1 x ptr], align 8, !dbg !19
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8, !dbg !19
  %.offload_baseptrs = alloca [1 x ptr], align 8, !dbg !19
  %.offload_ptrs = alloca [1 x ptr], align 8, !dbg !19
  %.offload_mappers = alloca [1 x ptr], align 8, !dbg !19
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !19
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !19
  %3 = alloca i32, i64 1, align 4, !dbg !19
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !19
  store i32 1, ptr %3, align 4, !dbg !19
  %5 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %3, 0, !dbg !19
  store { ptr, i64, i32, i8, i8, i8, i8 } %5, ptr %2, align 8, !dbg !19
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEa, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 1000, i64 4]] }, ptr %1, align 8, !dbg !19
  call void @llvm.memcpy.p0.p0.i32(ptr %4, ptr %1, i32 48, i1 false), !dbg !19
  call void @_FortranAAssign(ptr %4, ptr %2, ptr @_QQclX2F6F6D7073636F70652F646174612D726567696F6E2E66393000, i32 5), !dbg !19
  br label %entry, !dbg !20

entry:                                            ; preds = %0
  %6 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !19
  store ptr @_QFEa, ptr %6, align 8, !dbg !19
  %7 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !19
  store ptr @_QFEa, ptr %7, align 8, !dbg !19
  %8 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers, i64 0, i64 0, !dbg !19
  store ptr null, ptr %8, align 8, !dbg !19
  %9 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !19
  %10 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !19
  call void @__tgt_target_data_begin_mapper(ptr @2, i64 -1, i32 1, ptr %9, ptr %10, ptr @.offload_sizes, ptr @.offload_maptypes, ptr @.offload_mapnames, ptr null), !dbg !19
  %11 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs1, i32 0, i32 0, !dbg !19
  store ptr @_QFEa, ptr %11, align 8, !dbg !19
  %12 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs2, i32 0, i32 0, !dbg !19
  store ptr @_QFEa, ptr %12, align 8, !dbg !19
  %13 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers3, i64 0, i64 0, !dbg !19
  store ptr null, ptr %13, align 8, !dbg !19
  %14 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs1, i32 0, i32 0, !dbg !19
  %15 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs2, i32 0, i32 0, !dbg !19
  %16 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0, !dbg !19
  store i32 3, ptr %16, align 4, !dbg !19
  %17 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1, !dbg !19
  store i32 1, ptr %17, align 4, !dbg !19
  %18 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2, !dbg !19
  store ptr %14, ptr %18, align 8, !dbg !19
  %19 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3, !dbg !19
  store ptr %15, ptr %19, align 8, !dbg !19
  %20 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4, !dbg !19
  store ptr @.offload_sizes.1, ptr %20, align 8, !dbg !19
  %21 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5, !dbg !19
  store ptr @.offload_maptypes.2, ptr %21, align 8, !dbg !19
  %22 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6, !dbg !19
  store ptr @.offload_mapnames.3, ptr %22, align 8, !dbg !19
  %23 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7, !dbg !19
  store ptr null, ptr %23, align 8, !dbg !19
  %24 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8, !dbg !19
  store i64 0, ptr %24, align 8, !dbg !19
  %25 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9, !dbg !19
  store i64 0, ptr %25, align 8, !dbg !19
  %26 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10, !dbg !19
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %26, align 4, !dbg !19
  %27 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11, !dbg !19
  store [3 x i32] zeroinitializer, ptr %27, align 4, !dbg !19
  %28 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12, !dbg !19
  store i32 0, ptr %28, align 4, !dbg !19
  %29 = call i32 @__tgt_target_kernel(ptr @5, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_deadf17e_3f9dc246__QQmain_l7.region_id, ptr %kernel_args), !dbg !19
  %30 = icmp ne i32 %29, 0, !dbg !19
  br i1 %30, label %omp_offload.failed, label %omp_offload.cont, !dbg !19

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_deadf17e_3f9dc246__QQmain_l7(ptr @_QFEa), !dbg !19
  br label %omp_offload.cont, !dbg !19

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  %31 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs4, i32 0, i32 0, !dbg !19
  store ptr @_QFEa, ptr %31, align 8, !dbg !19
  %32 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs5, i32 0, i32 0, !dbg !19
  store ptr @_QFEa, ptr %32, align 8, !dbg !19
  %33 = getelementptr inbounds [1 x ptr], ptr %.offload_mappers6, i64 0, i64 0, !dbg !19
  store ptr null, ptr %33, align 8, !dbg !19
  %34 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs4, i32 0, i32 0, !dbg !19
  %35 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs5, i32 0, i32 0, !dbg !19
  %36 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 0, !dbg !19
  store i32 3, ptr %36, align 4, !dbg !19
  %37 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 1, !dbg !19
  store i32 1, ptr %37, align 4, !dbg !19
  %38 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 2, !dbg !19
  store ptr %34, ptr %38, align 8, !dbg !19
  %39 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 3, !dbg !19
  store ptr %35, ptr %39, align 8, !dbg !19
  %40 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 4, !dbg !19
  store ptr @.offload_sizes.4, ptr %40, align 8, !dbg !19
  %41 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 5, !dbg !19
  store ptr @.offload_maptypes.5, ptr %41, align 8, !dbg !19
  %42 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 6, !dbg !19
  store ptr @.offload_mapnames.6, ptr %42, align 8, !dbg !19
  %43 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 7, !dbg !19
  store ptr null, ptr %43, align 8, !dbg !19
  %44 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 8, !dbg !19
  store i64 0, ptr %44, align 8, !dbg !19
  %45 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 9, !dbg !19
  store i64 0, ptr %45, align 8, !dbg !19
  %46 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 10, !dbg !19
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %46, align 4, !dbg !19
  %47 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 11, !dbg !19
  store [3 x i32] zeroinitializer, ptr %47, align 4, !dbg !19
  %48 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args7, i32 0, i32 12, !dbg !19
  store i32 0, ptr %48, align 4, !dbg !19
  %49 = call i32 @__tgt_target_kernel(ptr @5, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_deadf17e_3f9dc246__QQmain_l10.region_id, ptr %kernel_args7), !dbg !19
  %50 = icmp ne i32 %49, 0, !dbg !19
  br i1 %50, label %omp_offload.failed8, label %omp_offload.cont9, !dbg !19

omp_offload.failed8:                              ; preds = %omp_offload.cont
  call void @__omp_offloading_deadf17e_3f9dc246__QQmain_l10(ptr @_QFEa), !dbg !19
  br label %omp_offload.cont9, !dbg !19

omp_offload.cont9:                                ; preds = %omp_offload.failed8, %omp_offload.cont
  %51 = getelementptr inbounds [1 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !19
  %52 = getelementptr inbounds [1 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !19
  call void @__tgt_target_data_end_mapper(ptr @2, i64 -1, i32 1, ptr %51, ptr %52, ptr @.offload_sizes, ptr @.offload_maptypes, ptr @.offload_mapnames, ptr null), !dbg !19
  %53 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr @_QQclX2F6F6D7073636F70652F646174612D726567696F6E2E66393000, i32 14), !dbg !21
  %54 = load i32, ptr @_QFEa, align 4, !dbg !22
  %55 = call i1 @_FortranAioOutputInteger32(ptr %53, i32 %54), !dbg !22
  %56 = call i32 @_FortranAioEndIoStatement(ptr %53), !dbg !21
  ret void, !dbg !23
}

declare !dbg !24 ptr @_FortranAioBeginExternalListOutput(i32, ptr, i32) #1

declare !dbg !29 zeroext i1 @_FortranAioOutputInteger32(ptr, i32) #1

declare !dbg !33 i32 @_FortranAioEndIoStatement(ptr) #1

declare !dbg !36 void @_FortranAProgramStart(i32, ptr, ptr, ptr) #1

declare !dbg !39 void @_FortranAProgramEndStatement() #1

define i32 @main(i32 %0, ptr %1, ptr %2) #0 !dbg !41 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !44
  call void @_QQmain(), !dbg !44
  call void @_FortranAProgramEndStatement(), !dbg !44
  ret i32 0, !dbg !44
}

declare !dbg !45 void @_FortranAAssign(ptr, ptr, ptr, i32) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

; Function Attrs: nounwind
declare void @__tgt_target_data_begin_mapper(ptr, i64, i32, ptr, ptr, ptr, ptr, ptr, ptr) #3

define internal void @__omp_offloading_deadf17e_3f9dc246__QQmain_l7(ptr %0) #4 !dbg !49 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !52, !DIExpression(), !53)
  %1 = load i32, ptr %0, align 4, !dbg !54
  %2 = add i32 %1, 1, !dbg !54
  store i32 %2, ptr %0, align 4, !dbg !54
  br label %omp.region.cont, !dbg !55

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #3

define internal void @__omp_offloading_deadf17e_3f9dc246__QQmain_l10(ptr %0) #4 !dbg !56 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !57, !DIExpression(), !58)
  %1 = load i32, ptr %0, align 4, !dbg !59
  %2 = mul i32 %1, 10, !dbg !59
  store i32 %2, ptr %0, align 4, !dbg !59
  br label %omp.region.cont, !dbg !60

omp.region.cont:                                  ; preds = %omp.target
  ret void
}

; Function Attrs: nounwind
declare void @__tgt_target_data_end_mapper(ptr, i64, i32, ptr, ptr, ptr, ptr, ptr, ptr) #3

attributes #0 = { "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #1 = { "frame-pointer"="all" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind }
attributes #4 = { "target-cpu"="x86-64" }

!llvm.module.flags = !{!12, !13}
!llvm.dbg.cu = !{!6}
!llvm.ident = !{!14}
!omp_offload.info = !{!15, !16}
!llvm.offloading.symbols = !{!17, !18}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "a", linkageName: "_QFEa", scope: !2, file: !3, line: 4, type: !8, isLocal: false, isDefinition: true)
!2 = distinct !DISubprogram(name: "STAY_ON_DEVICE", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !6)
!3 = !DIFile(filename: "data-region.f90", directory: "/ompscope")
!4 = !DISubroutineType(cc: DW_CC_program, types: !5)
!5 = !{null}
!6 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !7)
!7 = !{!0}
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, elements: !10)
!9 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!10 = !{!11}
!11 = !DISubrange(count: 1000)
!12 = !{i32 7, !"openmp", i32 52}
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = !{!"flang version 22.1.8"}
!15 = !{i32 0, i32 -559025794, i32 1067303494, !"_QQmain", i32 7, i32 0, i32 0}
!16 = !{i32 0, i32 -559025794, i32 1067303494, !"_QQmain", i32 10, i32 0, i32 1}
!17 = !{ptr @.offloading.entry_name}
!18 = !{ptr @.offloading.entry_name.7}
!19 = !DILocation(line: 5, column: 3, scope: !2)
!20 = !DILocation(line: 6, column: 9, scope: !2)
!21 = !DILocation(line: 14, column: 3, scope: !2)
!22 = !DILocation(line: 14, column: 12, scope: !2)
!23 = !DILocation(line: 15, column: 1, scope: !2)
!24 = !DISubprogram(name: "_FortranAioBeginExternalListOutput", linkageName: "_FortranAioBeginExternalListOutput", scope: !3, file: !3, line: 14, type: !25, scopeLine: 14, spFlags: 0)
!25 = !DISubroutineType(cc: DW_CC_normal, types: !26)
!26 = !{!27, !9, !28, !9}
!27 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !28, size: 64)
!28 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!29 = !DISubprogram(name: "_FortranAioOutputInteger32", linkageName: "_FortranAioOutputInteger32", scope: !3, file: !3, line: 14, type: !30, scopeLine: 14, spFlags: 0)
!30 = !DISubroutineType(cc: DW_CC_normal, types: !31)
!31 = !{!32, !28, !9}
!32 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!33 = !DISubprogram(name: "_FortranAioEndIoStatement", linkageName: "_FortranAioEndIoStatement", scope: !3, file: !3, line: 14, type: !34, scopeLine: 14, spFlags: 0)
!34 = !DISubroutineType(cc: DW_CC_normal, types: !35)
!35 = !{!9, !28}
!36 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !3, line: 15, type: !37, scopeLine: 15, spFlags: 0)
!37 = !DISubroutineType(cc: DW_CC_normal, types: !38)
!38 = !{null, !9, !9, !9, !9}
!39 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !3, line: 15, type: !40, scopeLine: 15, spFlags: 0)
!40 = !DISubroutineType(cc: DW_CC_normal, types: !5)
!41 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !3, line: 15, type: !42, scopeLine: 15, spFlags: DISPFlagDefinition, unit: !6)
!42 = !DISubroutineType(cc: DW_CC_normal, types: !43)
!43 = !{!9, !9, !9, !9}
!44 = !DILocation(line: 15, column: 1, scope: !41)
!45 = !DISubprogram(name: "_FortranAAssign", linkageName: "_FortranAAssign", scope: !3, file: !3, line: 5, type: !46, scopeLine: 5, spFlags: 0)
!46 = !DISubroutineType(cc: DW_CC_normal, types: !47)
!47 = !{null, !48, !48, !28, !9}
!48 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!49 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_ee20b78b3f9dc246__QQmain_l7", linkageName: "__omp_offloading_deadf17e_ee20b78b3f9dc246__QQmain_l7", scope: !3, file: !3, line: 7, type: !50, scopeLine: 7, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !6)
!50 = !DISubroutineType(cc: DW_CC_normal, types: !51)
!51 = !{null, !8}
!52 = !DILocalVariable(name: "a", arg: 1, scope: !49, file: !3, line: 4, type: !8)
!53 = !DILocation(line: 4, column: 14, scope: !49)
!54 = !DILocation(line: 8, column: 3, scope: !49)
!55 = !DILocation(line: 7, column: 9, scope: !49)
!56 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_ee20b78b3f9dc246__QQmain_l10", linkageName: "__omp_offloading_deadf17e_ee20b78b3f9dc246__QQmain_l10", scope: !3, file: !3, line: 10, type: !50, scopeLine: 10, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !6)
!57 = !DILocalVariable(name: "a", arg: 1, scope: !56, file: !3, line: 4, type: !8)
!58 = !DILocation(line: 4, column: 14, scope: !56)
!59 = !DILocation(line: 11, column: 3, scope: !56)
!60 = !DILocation(line: 10, column: 9, scope: !56)
