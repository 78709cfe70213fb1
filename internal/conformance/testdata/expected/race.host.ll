; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }

$_QQclX2F6F6D7073636F70652F726163652E66393000 = comdat any

@_QQclX2F6F6D7073636F70652F726163652E66393000 = linkonce constant [19 x i8] c"/ompscope/race.f90\00", comdat
@0 = private unnamed_addr constant [38 x i8] c";LLVMDialectModule;LOST_UPDATES;6;9;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 37, ptr @0 }, align 8
@2 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 34, i32 0, i32 22, ptr @2 }, align 8
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @2 }, align 8

define void @_QQmain() #0 !dbg !5 {
  %structArg = alloca { ptr }, align 8
  %1 = alloca i32, i64 1, align 4, !dbg !8
  %2 = alloca i32, i64 1, align 4, !dbg !9
    #dbg_declare(ptr %2, !10, !DIExpression(), !9)
    #dbg_declare(ptr %1, !12, !DIExpression(), !8)
  store i32 0, ptr %2, align 4, !dbg !13
  br label %entry, !dbg !14

entry:                                            ; preds = %0
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @1), !dbg !14
  call void @__kmpc_push_num_threads(ptr @1, i32 %omp_global_thread_num, i32 4), !dbg !14
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %2, ptr %gep_, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @1, i32 1, ptr @_QQmain..omp_par, ptr %structArg), !dbg !15
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %3 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr @_QQclX2F6F6D7073636F70652F726163652E66393000, i32 11), !dbg !16
  %4 = load i32, ptr %2, align 4, !dbg !17
  %5 = call i1 @_FortranAioOutputInteger32(ptr %3, i32 %4), !dbg !17
  %6 = call i32 @_FortranAioEndIoStatement(ptr %3), !dbg !16
  ret void, !dbg !18
}

; Function Attrs: nounwind
define internal void @_QQmain..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 !dbg !19 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !22
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
    #dbg_declare(ptr %loadgep_, !23, !DIExpression(), !24)
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.par.region1

omp.par.region1:                                  ; preds = %omp.private.init
    #dbg_declare(ptr %omp.private.alloc, !25, !DIExpression(), !26)
  %2 = load i32, ptr %loadgep_, align 4, !dbg !27
  store i32 %2, ptr %omp.private.alloc, align 4, !dbg !27
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_barrier(ptr @3, i32 %omp_global_thread_num2)
  %3 = load i32, ptr %omp.private.alloc, align 4, !dbg !28
  %4 = add i32 %3, 1, !dbg !28
  store i32 %4, ptr %loadgep_, align 4, !dbg !28
  br label %omp.region.cont, !dbg !29

omp.region.cont:                                  ; preds = %omp.par.region1
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

declare !dbg !30 ptr @_FortranAioBeginExternalListOutput(i32, ptr, i32) #2

declare !dbg !35 zeroext i1 @_FortranAioOutputInteger32(ptr, i32) #2

declare !dbg !39 i32 @_FortranAioEndIoStatement(ptr) #2

declare !dbg !42 void @_FortranAProgramStart(i32, ptr, ptr, ptr) #2

declare !dbg !45 void @_FortranAProgramEndStatement() #2

define i32 @main(i32 %0, ptr %1, ptr %2) #0 !dbg !47 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !50
  call void @_QQmain(), !dbg !50
  call void @_FortranAProgramEndStatement(), !dbg !50
  ret i32 0, !dbg !50
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

; Function Attrs: nounwind
declare void @__kmpc_push_num_threads(ptr, i32, i32) #3

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #4

; Function Attrs: nounwind
declare !callback !51 void @__kmpc_fork_call(ptr, i32, ptr, ...) #3

attributes #0 = { "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #1 = { nounwind "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #2 = { "frame-pointer"="all" }
attributes #3 = { nounwind }
attributes #4 = { convergent nounwind }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}
!llvm.ident = !{!4}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!3 = !DIFile(filename: "race.f90", directory: "/ompscope")
!4 = !{!"flang version 22.1.8"}
!5 = distinct !DISubprogram(name: "LOST_UPDATES", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !6, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !2)
!6 = !DISubroutineType(cc: DW_CC_program, types: !7)
!7 = !{null}
!8 = !DILocation(line: 4, column: 23, scope: !5)
!9 = !DILocation(line: 4, column: 14, scope: !5)
!10 = !DILocalVariable(name: "counter", scope: !5, file: !3, line: 4, type: !11)
!11 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!12 = !DILocalVariable(name: "seen", scope: !5, file: !3, line: 4, type: !11)
!13 = !DILocation(line: 5, column: 3, scope: !5)
!14 = !DILocation(line: 6, column: 9, scope: !5)
!15 = !DILocation(line: 7, column: 3, scope: !5)
!16 = !DILocation(line: 11, column: 3, scope: !5)
!17 = !DILocation(line: 11, column: 12, scope: !5)
!18 = !DILocation(line: 12, column: 1, scope: !5)
!19 = distinct !DISubprogram(name: "_QQmain..omp_par", linkageName: "_QQmain..omp_par", scope: null, file: !3, type: !20, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !21)
!20 = !DISubroutineType(types: !21)
!21 = !{}
!22 = !{i64 4}
!23 = !DILocalVariable(name: "counter", scope: !19, file: !3, line: 4, type: !11)
!24 = !DILocation(line: 4, column: 14, scope: !19)
!25 = !DILocalVariable(name: "seen", scope: !19, file: !3, line: 4, type: !11)
!26 = !DILocation(line: 4, column: 23, scope: !19)
!27 = !DILocation(line: 7, column: 3, scope: !19)
!28 = !DILocation(line: 9, column: 3, scope: !19)
!29 = !DILocation(line: 6, column: 9, scope: !19)
!30 = !DISubprogram(name: "_FortranAioBeginExternalListOutput", linkageName: "_FortranAioBeginExternalListOutput", scope: !3, file: !3, line: 11, type: !31, scopeLine: 11, spFlags: 0)
!31 = !DISubroutineType(cc: DW_CC_normal, types: !32)
!32 = !{!33, !11, !34, !11}
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64)
!34 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!35 = !DISubprogram(name: "_FortranAioOutputInteger32", linkageName: "_FortranAioOutputInteger32", scope: !3, file: !3, line: 11, type: !36, scopeLine: 11, spFlags: 0)
!36 = !DISubroutineType(cc: DW_CC_normal, types: !37)
!37 = !{!38, !34, !11}
!38 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!39 = !DISubprogram(name: "_FortranAioEndIoStatement", linkageName: "_FortranAioEndIoStatement", scope: !3, file: !3, line: 11, type: !40, scopeLine: 11, spFlags: 0)
!40 = !DISubroutineType(cc: DW_CC_normal, types: !41)
!41 = !{!11, !34}
!42 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !3, line: 12, type: !43, scopeLine: 12, spFlags: 0)
!43 = !DISubroutineType(cc: DW_CC_normal, types: !44)
!44 = !{null, !11, !11, !11, !11}
!45 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !3, line: 12, type: !46, scopeLine: 12, spFlags: 0)
!46 = !DISubroutineType(cc: DW_CC_normal, types: !7)
!47 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !3, line: 12, type: !48, scopeLine: 12, spFlags: DISPFlagDefinition, unit: !2)
!48 = !DISubroutineType(cc: DW_CC_normal, types: !49)
!49 = !{!11, !11, !11, !11}
!50 = !DILocation(line: 12, column: 1, scope: !47)
!51 = !{!52}
!52 = !{i64 2, i64 -1, i64 -1, i1 true}
