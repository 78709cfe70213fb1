; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }
%struct.kmp_dep_info = type { i64, i64, i8 }

$_QQclX2F6F6D7073636F70652F7461736B732E66393000 = comdat any

@_QQclX2F6F6D7073636F70652F7461736B732E66393000 = linkonce constant [20 x i8] c"/ompscope/tasks.f90\00", comdat
@0 = private unnamed_addr constant [35 x i8] c";LLVMDialectModule;TWO_TASKS;6;9;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 34, ptr @0 }, align 8
@2 = private unnamed_addr constant [35 x i8] c";LLVMDialectModule;TWO_TASKS;7;9;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 34, ptr @2 }, align 8
@4 = private unnamed_addr constant [35 x i8] c";LLVMDialectModule;TWO_TASKS;8;9;;\00", align 1
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 34, ptr @4 }, align 8
@6 = private unnamed_addr constant [36 x i8] c";LLVMDialectModule;TWO_TASKS;11;9;;\00", align 1
@7 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 35, ptr @6 }, align 8
@8 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@9 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @8 }, align 8
@10 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 34, ptr @2 }, align 8

define void @_QQmain() #0 !dbg !5 {
  %structArg = alloca { ptr, ptr, ptr, ptr, ptr }, align 8
  %1 = alloca i32, i64 1, align 4, !dbg !8
  %2 = alloca i32, i64 1, align 4, !dbg !9
  %3 = alloca i32, i64 1, align 4, !dbg !10
    #dbg_declare(ptr %3, !11, !DIExpression(), !10)
    #dbg_declare(ptr %2, !13, !DIExpression(), !9)
    #dbg_declare(ptr %1, !14, !DIExpression(), !8)
  store i32 20, ptr %3, align 4, !dbg !15
  %.dep.arr.addr = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !16
  %.dep.arr.addr24 = alloca [1 x %struct.kmp_dep_info], align 8, !dbg !16
  br label %entry, !dbg !16

entry:                                            ; preds = %0
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @1), !dbg !16
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %3, ptr %gep_, align 8
  %gep_25 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %2, ptr %gep_25, align 8
  %gep_.dep.arr.addr = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 2
  store ptr %.dep.arr.addr, ptr %gep_.dep.arr.addr, align 8
  %gep_26 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 3
  store ptr %1, ptr %gep_26, align 8
  %gep_.dep.arr.addr24 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %structArg, i32 0, i32 4
  store ptr %.dep.arr.addr24, ptr %gep_.dep.arr.addr24, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @1, i32 1, ptr @_QQmain..omp_par.2, ptr %structArg), !dbg !17
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %4 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr @_QQclX2F6F6D7073636F70652F7461736B732E66393000, i32 17), !dbg !18
  %5 = load i32, ptr %1, align 4, !dbg !19
  %6 = call i1 @_FortranAioOutputInteger32(ptr %4, i32 %5), !dbg !19
  %7 = call i32 @_FortranAioEndIoStatement(ptr %4), !dbg !18
  ret void, !dbg !20
}

; Function Attrs: nounwind
define internal void @_QQmain..omp_par.2(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 !dbg !21 {
omp.par.entry:
  %gep_ = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !24
  %gep_1 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !24
  %gep_.dep.arr.addr = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 2
  %loadgep_.dep.arr.addr = load ptr, ptr %gep_.dep.arr.addr, align 8, !align !25
  %gep_3 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 3
  %loadgep_4 = load ptr, ptr %gep_3, align 8, !align !24
  %gep_.dep.arr.addr24 = getelementptr { ptr, ptr, ptr, ptr, ptr }, ptr %0, i32 0, i32 4
  %loadgep_.dep.arr.addr24 = load ptr, ptr %gep_.dep.arr.addr24, align 8, !align !25
  %structArg20 = alloca { ptr, ptr }, align 8
  %structArg = alloca { ptr, ptr }, align 8
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
    #dbg_declare(ptr %loadgep_, !26, !DIExpression(), !27)
    #dbg_declare(ptr %loadgep_2, !28, !DIExpression(), !29)
    #dbg_declare(ptr %loadgep_4, !30, !DIExpression(), !31)
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.par.entry
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.par.region1

omp.par.region1:                                  ; preds = %omp.par.region
  %omp_global_thread_num2 = call i32 @__kmpc_global_thread_num(ptr @3), !dbg !32
  %2 = call i32 @__kmpc_single(ptr @3, i32 %omp_global_thread_num2), !dbg !32
  %3 = icmp ne i32 %2, 0
  br i1 %3, label %omp_region.body, label %omp_region.end

omp_region.end:                                   ; preds = %omp.par.region1, %omp_region.finalize
  %omp_global_thread_num17 = call i32 @__kmpc_global_thread_num(ptr @3), !dbg !32
  call void @__kmpc_barrier(ptr @10, i32 %omp_global_thread_num17), !dbg !32
  br label %omp.region.cont, !dbg !33

omp.region.cont:                                  ; preds = %omp_region.end
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub, !dbg !32

omp_region.body:                                  ; preds = %omp.par.region1
  br label %omp.single.region

omp.single.region:                                ; preds = %omp_region.body
  br label %omp.private.init, !dbg !34

omp.private.init:                                 ; preds = %omp.single.region
  %omp.task.context_ptr = tail call ptr @malloc(i64 ptrtoint (ptr getelementptr ({ i32 }, ptr null, i32 1) to i64)), !dbg !34
  %4 = getelementptr { i32 }, ptr %omp.task.context_ptr, i32 0, i32 0, !dbg !34
  br label %omp.private.copy, !dbg !34

omp.private.copy:                                 ; preds = %omp.private.init
  br label %omp.private.copy4, !dbg !34

omp.private.copy4:                                ; preds = %omp.private.copy
  %5 = load i32, ptr %loadgep_, align 4, !dbg !27
  store i32 %5, ptr %4, align 4, !dbg !27
  br label %omp.task.start, !dbg !34

omp.task.start:                                   ; preds = %omp.private.copy4
  br label %codeRepl, !dbg !34

codeRepl:                                         ; preds = %omp.task.start
  %gep_omp.task.context_ptr = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 0
  store ptr %omp.task.context_ptr, ptr %gep_omp.task.context_ptr, align 8
  %gep_5 = getelementptr { ptr, ptr }, ptr %structArg, i32 0, i32 1
  store ptr %loadgep_2, ptr %gep_5, align 8
  %omp_global_thread_num18 = call i32 @__kmpc_global_thread_num(ptr @5), !dbg !34
  %6 = call ptr @__kmpc_omp_task_alloc(ptr @5, i32 %omp_global_thread_num18, i32 1, i64 40, i64 16, ptr @_QQmain..omp_par), !dbg !34
  %7 = load ptr, ptr %6, align 8, !dbg !34
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %7, ptr align 1 %structArg, i64 16, i1 false), !dbg !34
  %8 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr, i64 0, i64 0, !dbg !34
  %9 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %8, i32 0, i32 0, !dbg !34
  %10 = ptrtoint ptr %loadgep_2 to i64, !dbg !34
  store i64 %10, ptr %9, align 8, !dbg !34
  %11 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %8, i32 0, i32 1, !dbg !34
  store i64 8, ptr %11, align 8, !dbg !34
  %12 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %8, i32 0, i32 2, !dbg !34
  store i8 3, ptr %12, align 1, !dbg !34
  %13 = call i32 @__kmpc_omp_task_with_deps(ptr @5, i32 %omp_global_thread_num18, ptr %6, i32 1, ptr %loadgep_.dep.arr.addr, i32 0, ptr null), !dbg !34
  br label %task.exit

task.exit:                                        ; preds = %codeRepl
  br label %omp.private.init8, !dbg !35

omp.private.init8:                                ; preds = %task.exit
  br label %omp.private.copy7, !dbg !35

omp.private.copy7:                                ; preds = %omp.private.init8
  br label %omp.task.start6, !dbg !35

omp.task.start6:                                  ; preds = %omp.private.copy7
  br label %codeRepl19, !dbg !35

codeRepl19:                                       ; preds = %omp.task.start6
  %gep_21 = getelementptr { ptr, ptr }, ptr %structArg20, i32 0, i32 0
  store ptr %loadgep_2, ptr %gep_21, align 8
  %gep_22 = getelementptr { ptr, ptr }, ptr %structArg20, i32 0, i32 1
  store ptr %loadgep_4, ptr %gep_22, align 8
  %omp_global_thread_num23 = call i32 @__kmpc_global_thread_num(ptr @7), !dbg !35
  %14 = call ptr @__kmpc_omp_task_alloc(ptr @7, i32 %omp_global_thread_num23, i32 1, i64 40, i64 16, ptr @_QQmain..omp_par.1), !dbg !35
  %15 = load ptr, ptr %14, align 8, !dbg !35
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %15, ptr align 1 %structArg20, i64 16, i1 false), !dbg !35
  %16 = getelementptr inbounds [1 x %struct.kmp_dep_info], ptr %loadgep_.dep.arr.addr24, i64 0, i64 0, !dbg !35
  %17 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %16, i32 0, i32 0, !dbg !35
  %18 = ptrtoint ptr %loadgep_2 to i64, !dbg !35
  store i64 %18, ptr %17, align 8, !dbg !35
  %19 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %16, i32 0, i32 1, !dbg !35
  store i64 8, ptr %19, align 8, !dbg !35
  %20 = getelementptr inbounds nuw %struct.kmp_dep_info, ptr %16, i32 0, i32 2, !dbg !35
  store i8 1, ptr %20, align 1, !dbg !35
  %21 = call i32 @__kmpc_omp_task_with_deps(ptr @7, i32 %omp_global_thread_num23, ptr %14, i32 1, ptr %loadgep_.dep.arr.addr24, i32 0, ptr null), !dbg !35
  br label %task.exit9

task.exit9:                                       ; preds = %codeRepl19
  %omp_global_thread_num16 = call i32 @__kmpc_global_thread_num(ptr @9)
  %22 = call i32 @__kmpc_omp_taskwait(ptr @9, i32 %omp_global_thread_num16)
  br label %omp.region.cont3, !dbg !32

omp.region.cont3:                                 ; preds = %task.exit9
  br label %omp_region.finalize

omp_region.finalize:                              ; preds = %omp.region.cont3
  call void @__kmpc_end_single(ptr @3, i32 %omp_global_thread_num2), !dbg !32
  br label %omp_region.end

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

define internal void @_QQmain..omp_par.1(i32 %global.tid.val15, ptr %0) #0 !dbg !36 {
task.alloca11:
  %1 = load ptr, ptr %0, align 8
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !24
  %gep_1 = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_2 = load ptr, ptr %gep_1, align 8, !align !24
    #dbg_declare(ptr %loadgep_, !37, !DIExpression(), !38)
    #dbg_declare(ptr %loadgep_2, !39, !DIExpression(), !40)
  br label %task.body10, !dbg !41

task.body10:                                      ; preds = %task.alloca11
  br label %omp.task.region13, !dbg !41

omp.task.region13:                                ; preds = %task.body10
  %2 = load i32, ptr %loadgep_, align 4, !dbg !42
  %3 = mul i32 %2, 2, !dbg !42
  store i32 %3, ptr %loadgep_2, align 4, !dbg !42
  br label %omp.region.cont12, !dbg !41

omp.region.cont12:                                ; preds = %omp.task.region13
  br label %task.exit9.exitStub, !dbg !41

task.exit9.exitStub:                              ; preds = %omp.region.cont12
  ret void
}

define internal void @_QQmain..omp_par(i32 %global.tid.val, ptr %0) #0 !dbg !43 {
task.alloca:
  %1 = load ptr, ptr %0, align 8
  %gep_omp.task.context_ptr = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 0
  %loadgep_omp.task.context_ptr = load ptr, ptr %gep_omp.task.context_ptr, align 8, !align !44
  %gep_ = getelementptr { ptr, ptr }, ptr %1, i32 0, i32 1
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !24
    #dbg_declare(ptr %loadgep_, !45, !DIExpression(), !46)
  br label %task.body, !dbg !47

task.body:                                        ; preds = %task.alloca
  %2 = getelementptr { i32 }, ptr %loadgep_omp.task.context_ptr, i32 0, i32 0, !dbg !47
  br label %omp.task.region, !dbg !47

omp.task.region:                                  ; preds = %task.body
    #dbg_declare(ptr %2, !48, !DIExpression(), !49)
  %3 = load i32, ptr %2, align 4, !dbg !50
  %4 = add i32 %3, 1, !dbg !50
  store i32 %4, ptr %loadgep_, align 4, !dbg !50
  br label %omp.region.cont5, !dbg !47

omp.region.cont5:                                 ; preds = %omp.task.region
  tail call void @free(ptr %loadgep_omp.task.context_ptr), !dbg !47
  br label %task.exit.exitStub, !dbg !47

task.exit.exitStub:                               ; preds = %omp.region.cont5
  ret void
}

declare !dbg !51 ptr @_FortranAioBeginExternalListOutput(i32, ptr, i32) #2

declare !dbg !56 zeroext i1 @_FortranAioOutputInteger32(ptr, i32) #2

declare !dbg !60 i32 @_FortranAioEndIoStatement(ptr) #2

declare !dbg !63 void @_FortranAProgramStart(i32, ptr, ptr, ptr) #2

declare !dbg !66 void @_FortranAProgramEndStatement() #2

define i32 @main(i32 %0, ptr %1, ptr %2) #0 !dbg !68 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !71
  call void @_QQmain(), !dbg !71
  call void @_FortranAProgramEndStatement(), !dbg !71
  ret i32 0, !dbg !71
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

; Function Attrs: convergent nounwind
declare i32 @__kmpc_single(ptr, i32) #4

; Function Attrs: convergent nounwind
declare void @__kmpc_end_single(ptr, i32) #4

declare noalias ptr @malloc(i64)

declare void @free(ptr)

; Function Attrs: convergent nounwind
declare i32 @__kmpc_omp_taskwait(ptr, i32) #4

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #4

; Function Attrs: nounwind
declare noalias ptr @__kmpc_omp_task_alloc(ptr, i32, i32, i64, i64, ptr) #3

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #5

; Function Attrs: nounwind
declare i32 @__kmpc_omp_task_with_deps(ptr, i32, ptr, i32, ptr, i32, ptr) #3

; Function Attrs: nounwind
declare !callback !72 void @__kmpc_fork_call(ptr, i32, ptr, ...) #3

attributes #0 = { "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #1 = { nounwind "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #2 = { "frame-pointer"="all" }
attributes #3 = { nounwind }
attributes #4 = { convergent nounwind }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}
!llvm.ident = !{!4}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!3 = !DIFile(filename: "tasks.f90", directory: "/ompscope")
!4 = !{!"flang version 22.1.8"}
!5 = distinct !DISubprogram(name: "TWO_TASKS", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !6, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !2)
!6 = !DISubroutineType(cc: DW_CC_program, types: !7)
!7 = !{null}
!8 = !DILocation(line: 4, column: 23, scope: !5)
!9 = !DILocation(line: 4, column: 20, scope: !5)
!10 = !DILocation(line: 4, column: 14, scope: !5)
!11 = !DILocalVariable(name: "seed", scope: !5, file: !3, line: 4, type: !12)
!12 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!13 = !DILocalVariable(name: "x", scope: !5, file: !3, line: 4, type: !12)
!14 = !DILocalVariable(name: "y", scope: !5, file: !3, line: 4, type: !12)
!15 = !DILocation(line: 5, column: 3, scope: !5)
!16 = !DILocation(line: 6, column: 9, scope: !5)
!17 = !DILocation(line: 7, column: 9, scope: !5)
!18 = !DILocation(line: 17, column: 3, scope: !5)
!19 = !DILocation(line: 17, column: 12, scope: !5)
!20 = !DILocation(line: 18, column: 1, scope: !5)
!21 = distinct !DISubprogram(name: "_QQmain..omp_par.2", linkageName: "_QQmain..omp_par.2", scope: null, file: !3, type: !22, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23)
!22 = !DISubroutineType(types: !23)
!23 = !{}
!24 = !{i64 4}
!25 = !{i64 8}
!26 = !DILocalVariable(name: "seed", scope: !21, file: !3, line: 4, type: !12)
!27 = !DILocation(line: 4, column: 14, scope: !21)
!28 = !DILocalVariable(name: "x", scope: !21, file: !3, line: 4, type: !12)
!29 = !DILocation(line: 4, column: 20, scope: !21)
!30 = !DILocalVariable(name: "y", scope: !21, file: !3, line: 4, type: !12)
!31 = !DILocation(line: 4, column: 23, scope: !21)
!32 = !DILocation(line: 7, column: 9, scope: !21)
!33 = !DILocation(line: 6, column: 9, scope: !21)
!34 = !DILocation(line: 8, column: 9, scope: !21)
!35 = !DILocation(line: 11, column: 9, scope: !21)
!36 = distinct !DISubprogram(name: "_QQmain..omp_par.1", linkageName: "_QQmain..omp_par.1", scope: null, file: !3, type: !22, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23)
!37 = !DILocalVariable(name: "x", scope: !36, file: !3, line: 4, type: !12)
!38 = !DILocation(line: 4, column: 20, scope: !36)
!39 = !DILocalVariable(name: "y", scope: !36, file: !3, line: 4, type: !12)
!40 = !DILocation(line: 4, column: 23, scope: !36)
!41 = !DILocation(line: 11, column: 9, scope: !36)
!42 = !DILocation(line: 12, column: 3, scope: !36)
!43 = distinct !DISubprogram(name: "_QQmain..omp_par", linkageName: "_QQmain..omp_par", scope: null, file: !3, type: !22, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !23)
!44 = !{i64 1}
!45 = !DILocalVariable(name: "x", scope: !43, file: !3, line: 4, type: !12)
!46 = !DILocation(line: 4, column: 20, scope: !43)
!47 = !DILocation(line: 8, column: 9, scope: !43)
!48 = !DILocalVariable(name: "seed", scope: !43, file: !3, line: 4, type: !12)
!49 = !DILocation(line: 4, column: 14, scope: !43)
!50 = !DILocation(line: 9, column: 3, scope: !43)
!51 = !DISubprogram(name: "_FortranAioBeginExternalListOutput", linkageName: "_FortranAioBeginExternalListOutput", scope: !3, file: !3, line: 17, type: !52, scopeLine: 17, spFlags: 0)
!52 = !DISubroutineType(cc: DW_CC_normal, types: !53)
!53 = !{!54, !12, !55, !12}
!54 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !55, size: 64)
!55 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!56 = !DISubprogram(name: "_FortranAioOutputInteger32", linkageName: "_FortranAioOutputInteger32", scope: !3, file: !3, line: 17, type: !57, scopeLine: 17, spFlags: 0)
!57 = !DISubroutineType(cc: DW_CC_normal, types: !58)
!58 = !{!59, !55, !12}
!59 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!60 = !DISubprogram(name: "_FortranAioEndIoStatement", linkageName: "_FortranAioEndIoStatement", scope: !3, file: !3, line: 17, type: !61, scopeLine: 17, spFlags: 0)
!61 = !DISubroutineType(cc: DW_CC_normal, types: !62)
!62 = !{!12, !55}
!63 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !3, line: 18, type: !64, scopeLine: 18, spFlags: 0)
!64 = !DISubroutineType(cc: DW_CC_normal, types: !65)
!65 = !{null, !12, !12, !12, !12}
!66 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !3, line: 18, type: !67, scopeLine: 18, spFlags: 0)
!67 = !DISubroutineType(cc: DW_CC_normal, types: !7)
!68 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !3, line: 18, type: !69, scopeLine: 18, spFlags: DISPFlagDefinition, unit: !2)
!69 = !DISubroutineType(cc: DW_CC_normal, types: !70)
!70 = !{!12, !12, !12, !12}
!71 = !DILocation(line: 18, column: 1, scope: !68)
!72 = !{!73}
!73 = !{i64 2, i64 -1, i64 -1, i1 true}
