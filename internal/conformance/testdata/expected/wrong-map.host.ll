; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.__tgt_offload_entry = type { i64, i16, i16, i32, ptr, ptr, i64, i64, ptr }
%struct.__tgt_kernel_arguments = type { i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, i64, i64, [3 x i32], [3 x i32], i32 }

$_QQclX2F6F6D7073636F70652F77726F6E672D6D61702E66393000 = comdat any

@_QFEx = internal global [100 x i32] zeroinitializer, !dbg !0
@_QFEy = internal global [100 x i32] zeroinitializer, !dbg !8
@_QQclX2F6F6D7073636F70652F77726F6E672D6D61702E66393000 = linkonce constant [24 x i8] c"/ompscope/wrong-map.f90\00", comdat
@0 = private unnamed_addr constant [34 x i8] c";/ompscope/wrong-map.f90;x;4;17;;\00", align 1
@1 = private unnamed_addr constant [34 x i8] c";/ompscope/wrong-map.f90;y;4;25;;\00", align 1
@2 = private unnamed_addr constant [39 x i8] c";/ompscope/wrong-map.f90;unknown;6;3;;\00", align 1
@.__omp_offloading_deadf17e_3066840c__QQmain_l7.region_id = weak constant i8 0
@.offload_sizes = private unnamed_addr constant [3 x i64] [i64 400, i64 400, i64 4]
@.offload_maptypes = private unnamed_addr constant [3 x i64] [i64 35, i64 33, i64 800]
@.offload_mapnames = private constant [3 x ptr] [ptr @0, ptr @1, ptr @2]
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@.offloading.entry_name = internal unnamed_addr constant [46 x i8] c"__omp_offloading_deadf17e_3066840c__QQmain_l7\00", section ".llvm.rodata.offloading", align 1
@.offloading.entry.__omp_offloading_deadf17e_3066840c__QQmain_l7 = weak constant %struct.__tgt_offload_entry { i64 0, i16 1, i16 1, i32 0, ptr @.__omp_offloading_deadf17e_3066840c__QQmain_l7.region_id, ptr @.offloading.entry_name, i64 0, i64 0, ptr null }, section "llvm_offload_entries", align 8

define void @_QQmain() #0 !dbg !2 {
  %.casted = alloca ptr, align 8, !dbg !19
  %.offload_baseptrs = alloca [3 x ptr], align 8, !dbg !19
  %.offload_ptrs = alloca [3 x ptr], align 8, !dbg !19
  %.offload_mappers = alloca [3 x ptr], align 8, !dbg !19
  %kernel_args = alloca %struct.__tgt_kernel_arguments, align 8, !dbg !19
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !19
  %2 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !19
  %3 = alloca i32, i64 1, align 4, !dbg !19
  %4 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !20
  %5 = alloca { ptr, i64, i32, i8, i8, i8, i8 }, align 8, !dbg !20
  %6 = alloca i32, i64 1, align 4, !dbg !20
  %7 = alloca i32, i64 1, align 4, !dbg !21
  %8 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !20
  %9 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, i64 1, align 8, !dbg !19
    #dbg_declare(ptr %7, !22, !DIExpression(), !21)
  store i32 3, ptr %6, align 4, !dbg !20
  %10 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %6, 0, !dbg !20
  store { ptr, i64, i32, i8, i8, i8, i8 } %10, ptr %5, align 8, !dbg !20
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEx, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 100, i64 4]] }, ptr %4, align 8, !dbg !20
  call void @llvm.memcpy.p0.p0.i32(ptr %8, ptr %4, i32 48, i1 false), !dbg !20
  call void @_FortranAAssign(ptr %8, ptr %5, ptr @_QQclX2F6F6D7073636F70652F77726F6E672D6D61702E66393000, i32 5), !dbg !20
  store i32 0, ptr %3, align 4, !dbg !19
  %11 = insertvalue { ptr, i64, i32, i8, i8, i8, i8 } { ptr undef, i64 4, i32 20240719, i8 0, i8 9, i8 0, i8 0 }, ptr %3, 0, !dbg !19
  store { ptr, i64, i32, i8, i8, i8, i8 } %11, ptr %2, align 8, !dbg !19
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEy, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 100, i64 4]] }, ptr %1, align 8, !dbg !19
  call void @llvm.memcpy.p0.p0.i32(ptr %9, ptr %1, i32 48, i1 false), !dbg !19
  call void @_FortranAAssign(ptr %9, ptr %2, ptr @_QQclX2F6F6D7073636F70652F77726F6E672D6D61702E66393000, i32 6), !dbg !19
  br label %entry, !dbg !23

entry:                                            ; preds = %0
  %12 = load i32, ptr %7, align 4, !dbg !23
  store i32 %12, ptr %.casted, align 4, !dbg !23
  %13 = load ptr, ptr %.casted, align 8, !dbg !23
  %14 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !23
  store ptr @_QFEx, ptr %14, align 8, !dbg !23
  %15 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !23
  store ptr @_QFEx, ptr %15, align 8, !dbg !23
  %16 = getelementptr inbounds [3 x ptr], ptr %.offload_mappers, i64 0, i64 0, !dbg !23
  store ptr null, ptr %16, align 8, !dbg !23
  %17 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs, i32 0, i32 1, !dbg !23
  store ptr @_QFEy, ptr %17, align 8, !dbg !23
  %18 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs, i32 0, i32 1, !dbg !23
  store ptr @_QFEy, ptr %18, align 8, !dbg !23
  %19 = getelementptr inbounds [3 x ptr], ptr %.offload_mappers, i64 0, i64 1, !dbg !23
  store ptr null, ptr %19, align 8, !dbg !23
  %20 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs, i32 0, i32 2, !dbg !23
  store ptr %13, ptr %20, align 8, !dbg !23
  %21 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs, i32 0, i32 2, !dbg !23
  store ptr %13, ptr %21, align 8, !dbg !23
  %22 = getelementptr inbounds [3 x ptr], ptr %.offload_mappers, i64 0, i64 2, !dbg !23
  store ptr null, ptr %22, align 8, !dbg !23
  %23 = getelementptr inbounds [3 x ptr], ptr %.offload_baseptrs, i32 0, i32 0, !dbg !23
  %24 = getelementptr inbounds [3 x ptr], ptr %.offload_ptrs, i32 0, i32 0, !dbg !23
  %25 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 0, !dbg !23
  store i32 3, ptr %25, align 4, !dbg !23
  %26 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 1, !dbg !23
  store i32 3, ptr %26, align 4, !dbg !23
  %27 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 2, !dbg !23
  store ptr %23, ptr %27, align 8, !dbg !23
  %28 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 3, !dbg !23
  store ptr %24, ptr %28, align 8, !dbg !23
  %29 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 4, !dbg !23
  store ptr @.offload_sizes, ptr %29, align 8, !dbg !23
  %30 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 5, !dbg !23
  store ptr @.offload_maptypes, ptr %30, align 8, !dbg !23
  %31 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 6, !dbg !23
  store ptr @.offload_mapnames, ptr %31, align 8, !dbg !23
  %32 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 7, !dbg !23
  store ptr null, ptr %32, align 8, !dbg !23
  %33 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 8, !dbg !23
  store i64 0, ptr %33, align 8, !dbg !23
  %34 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 9, !dbg !23
  store i64 0, ptr %34, align 8, !dbg !23
  %35 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 10, !dbg !23
  store [3 x i32] [i32 -1, i32 0, i32 0], ptr %35, align 4, !dbg !23
  %36 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 11, !dbg !23
  store [3 x i32] zeroinitializer, ptr %36, align 4, !dbg !23
  %37 = getelementptr inbounds nuw %struct.__tgt_kernel_arguments, ptr %kernel_args, i32 0, i32 12, !dbg !23
  store i32 0, ptr %37, align 4, !dbg !23
  %38 = call i32 @__tgt_target_kernel(ptr @4, i64 -1, i32 -1, i32 0, ptr @.__omp_offloading_deadf17e_3066840c__QQmain_l7.region_id, ptr %kernel_args), !dbg !23
  %39 = icmp ne i32 %38, 0, !dbg !23
  br i1 %39, label %omp_offload.failed, label %omp_offload.cont, !dbg !23

omp_offload.failed:                               ; preds = %entry
  call void @__omp_offloading_deadf17e_3066840c__QQmain_l7(ptr @_QFEx, ptr @_QFEy, ptr %7), !dbg !23
  br label %omp_offload.cont, !dbg !23

omp_offload.cont:                                 ; preds = %omp_offload.failed, %entry
  %40 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr @_QQclX2F6F6D7073636F70652F77726F6E672D6D61702E66393000, i32 12), !dbg !24
  %41 = load i32, ptr getelementptr inbounds nuw (i8, ptr @_QFEy, i64 396), align 4, !dbg !25
  %42 = call i1 @_FortranAioOutputInteger32(ptr %40, i32 %41), !dbg !25
  %43 = call i32 @_FortranAioEndIoStatement(ptr %40), !dbg !24
  ret void, !dbg !26
}

declare !dbg !27 ptr @_FortranAioBeginExternalListOutput(i32, ptr, i32) #1

declare !dbg !32 zeroext i1 @_FortranAioOutputInteger32(ptr, i32) #1

declare !dbg !36 i32 @_FortranAioEndIoStatement(ptr) #1

declare !dbg !39 void @_FortranAProgramStart(i32, ptr, ptr, ptr) #1

declare !dbg !42 void @_FortranAProgramEndStatement() #1

define i32 @main(i32 %0, ptr %1, ptr %2) #0 !dbg !44 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !47
  call void @_QQmain(), !dbg !47
  call void @_FortranAProgramEndStatement(), !dbg !47
  ret i32 0, !dbg !47
}

declare !dbg !48 void @_FortranAAssign(ptr, ptr, ptr, i32) #1

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #2

define internal void @__omp_offloading_deadf17e_3066840c__QQmain_l7(ptr %0, ptr %1, ptr %2) #3 !dbg !52 {
entry:
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %entry
  br label %outlined.body

outlined.body:                                    ; preds = %omp.region.after_alloca
  br label %omp.target

omp.target3:                                      ; preds = %omp.target1
  store i32 %20, ptr %2, align 4, !dbg !55
  br label %omp.region.cont, !dbg !56

omp.target2:                                      ; preds = %omp.target1
  store i32 %20, ptr %2, align 4, !dbg !57
  %3 = load i32, ptr %2, align 4, !dbg !55
  %4 = sext i32 %3 to i64, !dbg !55
  %5 = sub nsw i64 %4, 1, !dbg !55
  %6 = mul nsw i64 %5, 1, !dbg !55
  %7 = mul nsw i64 %6, 1, !dbg !55
  %8 = add nsw i64 %7, 0, !dbg !55
  %9 = getelementptr i32, ptr %0, i64 %8, !dbg !55
  %10 = load i32, ptr %9, align 4, !dbg !55
  %11 = mul i32 %10, 2, !dbg !55
  %12 = sub nsw i64 %4, 1, !dbg !55
  %13 = mul nsw i64 %12, 1, !dbg !55
  %14 = mul nsw i64 %13, 1, !dbg !55
  %15 = add nsw i64 %14, 0, !dbg !55
  %16 = getelementptr i32, ptr %1, i64 %15, !dbg !55
  store i32 %11, ptr %16, align 4, !dbg !55
  %17 = load i32, ptr %2, align 4, !dbg !55
  %18 = add nsw i32 %17, 1, !dbg !55
  %19 = sub i64 %21, 1, !dbg !57
  br label %omp.target1, !dbg !57

omp.target1:                                      ; preds = %omp.target2, %omp.target
  %20 = phi i32 [ %18, %omp.target2 ], [ 1, %omp.target ], !dbg !57
  %21 = phi i64 [ %19, %omp.target2 ], [ 100, %omp.target ], !dbg !57
  %22 = icmp sgt i64 %21, 0, !dbg !57
  br i1 %22, label %omp.target2, label %omp.target3, !dbg !57

omp.target:                                       ; preds = %outlined.body
    #dbg_declare(ptr %0, !58, !DIExpression(), !59)
    #dbg_declare(ptr %1, !60, !DIExpression(), !61)
    #dbg_declare(ptr %2, !62, !DIExpression(), !63)
  br label %omp.target1, !dbg !57

omp.region.cont:                                  ; preds = %omp.target3
  ret void
}

; Function Attrs: nounwind
declare i32 @__tgt_target_kernel(ptr, i64, i32, i32, ptr, ptr) #4

attributes #0 = { "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #1 = { "frame-pointer"="all" }
attributes #2 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "target-cpu"="x86-64" }
attributes #4 = { nounwind }

!llvm.module.flags = !{!14, !15}
!llvm.dbg.cu = !{!6}
!llvm.ident = !{!16}
!omp_offload.info = !{!17}
!llvm.offloading.symbols = !{!18}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "x", linkageName: "_QFEx", scope: !2, file: !3, line: 4, type: !10, isLocal: false, isDefinition: true)
!2 = distinct !DISubprogram(name: "WRONG_WAY", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !6)
!3 = !DIFile(filename: "wrong-map.f90", directory: "/ompscope")
!4 = !DISubroutineType(cc: DW_CC_program, types: !5)
!5 = !{null}
!6 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !7)
!7 = !{!0, !8}
!8 = !DIGlobalVariableExpression(var: !9, expr: !DIExpression())
!9 = distinct !DIGlobalVariable(name: "y", linkageName: "_QFEy", scope: !2, file: !3, line: 4, type: !10, isLocal: false, isDefinition: true)
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, elements: !12)
!11 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!12 = !{!13}
!13 = !DISubrange(count: 100)
!14 = !{i32 7, !"openmp", i32 52}
!15 = !{i32 2, !"Debug Info Version", i32 3}
!16 = !{!"flang version 22.1.8"}
!17 = !{i32 0, i32 -559025794, i32 812024844, !"_QQmain", i32 7, i32 0, i32 0}
!18 = !{ptr @.offloading.entry_name}
!19 = !DILocation(line: 6, column: 3, scope: !2)
!20 = !DILocation(line: 5, column: 3, scope: !2)
!21 = !DILocation(line: 4, column: 14, scope: !2)
!22 = !DILocalVariable(name: "i", scope: !2, file: !3, line: 4, type: !11)
!23 = !DILocation(line: 7, column: 9, scope: !2)
!24 = !DILocation(line: 12, column: 3, scope: !2)
!25 = !DILocation(line: 12, column: 12, scope: !2)
!26 = !DILocation(line: 13, column: 1, scope: !2)
!27 = !DISubprogram(name: "_FortranAioBeginExternalListOutput", linkageName: "_FortranAioBeginExternalListOutput", scope: !3, file: !3, line: 12, type: !28, scopeLine: 12, spFlags: 0)
!28 = !DISubroutineType(cc: DW_CC_normal, types: !29)
!29 = !{!30, !11, !31, !11}
!30 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !31, size: 64)
!31 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!32 = !DISubprogram(name: "_FortranAioOutputInteger32", linkageName: "_FortranAioOutputInteger32", scope: !3, file: !3, line: 12, type: !33, scopeLine: 12, spFlags: 0)
!33 = !DISubroutineType(cc: DW_CC_normal, types: !34)
!34 = !{!35, !31, !11}
!35 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!36 = !DISubprogram(name: "_FortranAioEndIoStatement", linkageName: "_FortranAioEndIoStatement", scope: !3, file: !3, line: 12, type: !37, scopeLine: 12, spFlags: 0)
!37 = !DISubroutineType(cc: DW_CC_normal, types: !38)
!38 = !{!11, !31}
!39 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !3, line: 13, type: !40, scopeLine: 13, spFlags: 0)
!40 = !DISubroutineType(cc: DW_CC_normal, types: !41)
!41 = !{null, !11, !11, !11, !11}
!42 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !3, line: 13, type: !43, scopeLine: 13, spFlags: 0)
!43 = !DISubroutineType(cc: DW_CC_normal, types: !5)
!44 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !3, line: 13, type: !45, scopeLine: 13, spFlags: DISPFlagDefinition, unit: !6)
!45 = !DISubroutineType(cc: DW_CC_normal, types: !46)
!46 = !{!11, !11, !11, !11}
!47 = !DILocation(line: 13, column: 1, scope: !44)
!48 = !DISubprogram(name: "_FortranAAssign", linkageName: "_FortranAAssign", scope: !3, file: !3, line: 5, type: !49, scopeLine: 5, spFlags: 0)
!49 = !DISubroutineType(cc: DW_CC_normal, types: !50)
!50 = !{null, !51, !51, !31, !11}
!51 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!52 = distinct !DISubprogram(name: "__omp_offloading_deadf17e_6cd0fe43066840c__QQmain_l7", linkageName: "__omp_offloading_deadf17e_6cd0fe43066840c__QQmain_l7", scope: !3, file: !3, line: 7, type: !53, scopeLine: 7, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !6)
!53 = !DISubroutineType(cc: DW_CC_normal, types: !54)
!54 = !{null, !10, !10, !11}
!55 = !DILocation(line: 9, column: 5, scope: !52)
!56 = !DILocation(line: 7, column: 9, scope: !52)
!57 = !DILocation(line: 8, column: 3, scope: !52)
!58 = !DILocalVariable(name: "x", arg: 1, scope: !52, file: !3, line: 4, type: !10)
!59 = !DILocation(line: 4, column: 17, scope: !52)
!60 = !DILocalVariable(name: "y", arg: 2, scope: !52, file: !3, line: 4, type: !10)
!61 = !DILocation(line: 4, column: 25, scope: !52)
!62 = !DILocalVariable(name: "i", arg: 3, scope: !52, file: !3, line: 4, type: !11)
!63 = !DILocation(line: 4, column: 14, scope: !52)
