; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }

$_QQclX2F6F6D7073636F70652F726564756374696F6E2E66393000 = comdat any

@_QQclX2F6F6D7073636F70652F726564756374696F6E2E66393000 = linkonce constant [24 x i8] c"/ompscope/reduction.f90\00", comdat
@0 = private unnamed_addr constant [32 x i8] c";LLVMDialectModule;ADD_UP;6;9;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 31, ptr @0 }, align 8
@2 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 31, ptr @0 }, align 8
@3 = private unnamed_addr constant [23 x i8] c";unknown;unknown;0;0;;\00", align 1
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 22, ptr @3 }, align 8
@.gomp_critical_user_.reduction.var = common global [8 x i32] zeroinitializer, align 8
@5 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 22, ptr @3 }, align 8

define void @_QQmain() #0 !dbg !5 {
  %structArg = alloca { ptr }, align 8
  %1 = alloca i32, i64 1, align 4, !dbg !8
  %2 = alloca i32, i64 1, align 4, !dbg !9
    #dbg_declare(ptr %2, !10, !DIExpression(), !9)
    #dbg_declare(ptr %1, !12, !DIExpression(), !8)
  store i32 0, ptr %1, align 4, !dbg !13
  br label %entry, !dbg !14

entry:                                            ; preds = %0
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @1), !dbg !14
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %1, ptr %gep_, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @1, i32 1, ptr @_QQmain..omp_par, ptr %structArg), !dbg !14
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %3 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr @_QQclX2F6F6D7073636F70652F726564756374696F6E2E66393000, i32 10), !dbg !15
  %4 = load i32, ptr %1, align 4, !dbg !16
  %5 = call i1 @_FortranAioOutputInteger32(ptr %3, i32 %4), !dbg !16
  %6 = call i32 @_FortranAioEndIoStatement(ptr %3), !dbg !15
  ret void, !dbg !17
}

; Function Attrs: nounwind
define internal void @_QQmain..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 !dbg !18 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !21
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %2 = alloca i32, align 4
  %red.array = alloca [1 x ptr], align 8
    #dbg_declare(ptr %loadgep_, !22, !DIExpression(), !23)
  br label %omp.region.after_alloca2

omp.region.after_alloca2:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.region.after_alloca2
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.par.region1

omp.par.region1:                                  ; preds = %omp.par.region
  br label %omp.private.init, !dbg !24

omp.private.init:                                 ; preds = %omp.par.region1
  br label %omp.reduction.init, !dbg !24

omp.reduction.init:                               ; preds = %omp.private.init
  %omp_orig = load i32, ptr %loadgep_, align 4
  store i32 0, ptr %2, align 4, !dbg !24
  br label %omp.wsloop.region, !dbg !24

omp.wsloop.region:                                ; preds = %omp.reduction.init
  br label %omp_loop.preheader, !dbg !24

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4, !dbg !24
  store i32 99, ptr %p.upperbound, align 4, !dbg !24
  store i32 1, ptr %p.stride, align 4, !dbg !24
  %omp_global_thread_num5 = call i32 @__kmpc_global_thread_num(ptr @1), !dbg !24
  call void @__kmpc_for_static_init_4u(ptr @1, i32 %omp_global_thread_num5, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.stride, i32 1, i32 0), !dbg !24
  %3 = load i32, ptr %p.lowerbound, align 4, !dbg !24
  %4 = load i32, ptr %p.upperbound, align 4, !dbg !24
  %5 = sub i32 %4, %3, !dbg !24
  %6 = add i32 %5, 1, !dbg !24
  br label %omp_loop.header, !dbg !24

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ], !dbg !24
  br label %omp_loop.cond, !dbg !24

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %6, !dbg !24
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit, !dbg !24

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @1, i32 %omp_global_thread_num5), !dbg !24
  %omp_global_thread_num6 = call i32 @__kmpc_global_thread_num(ptr @1), !dbg !24
  call void @__kmpc_barrier(ptr @2, i32 %omp_global_thread_num6), !dbg !24
  br label %omp_loop.after, !dbg !24

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont3, !dbg !24

omp.region.cont3:                                 ; preds = %omp_loop.after
  %red.array.elem.0 = getelementptr inbounds [1 x ptr], ptr %red.array, i64 0, i64 0
  store ptr %2, ptr %red.array.elem.0, align 8
  %omp_global_thread_num7 = call i32 @__kmpc_global_thread_num(ptr @4)
  %reduce = call i32 @__kmpc_reduce(ptr @4, i32 %omp_global_thread_num7, i32 1, i64 8, ptr %red.array, ptr @.omp.reduction.func, ptr @.gomp_critical_user_.reduction.var)
  switch i32 %reduce, label %reduce.finalize [
    i32 1, label %reduce.switch.nonatomic
    i32 2, label %reduce.switch.atomic
  ]

reduce.switch.atomic:                             ; preds = %omp.region.cont3
  unreachable

reduce.switch.nonatomic:                          ; preds = %omp.region.cont3
  %red.value.0 = load i32, ptr %loadgep_, align 4
  %red.private.value.0 = load i32, ptr %2, align 4
  %7 = add i32 %red.value.0, %red.private.value.0, !dbg !24
  store i32 %7, ptr %loadgep_, align 4
  call void @__kmpc_end_reduce(ptr @4, i32 %omp_global_thread_num7, ptr @.gomp_critical_user_.reduction.var)
  br label %reduce.finalize

reduce.finalize:                                  ; preds = %reduce.switch.nonatomic, %omp.region.cont3
  %omp_global_thread_num8 = call i32 @__kmpc_global_thread_num(ptr @4)
  call void @__kmpc_barrier(ptr @5, i32 %omp_global_thread_num8)
  br label %omp.region.cont, !dbg !24

omp.region.cont:                                  ; preds = %reduce.finalize
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub

omp_loop.body:                                    ; preds = %omp_loop.cond
  %8 = add i32 %omp_loop.iv, %3, !dbg !24
  %9 = mul i32 %8, 1, !dbg !24
  %10 = add i32 %9, 1, !dbg !24
  br label %omp.loop_nest.region, !dbg !24

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %omp.private.alloc, !25, !DIExpression(), !26)
    #dbg_declare(ptr %2, !22, !DIExpression(), !23)
  store i32 %10, ptr %omp.private.alloc, align 4, !dbg !24
  %11 = load i32, ptr %2, align 4, !dbg !27
  %12 = load i32, ptr %omp.private.alloc, align 4, !dbg !27
  %13 = add i32 %11, %12, !dbg !27
  store i32 %13, ptr %2, align 4, !dbg !27
  br label %omp.region.cont4, !dbg !24

omp.region.cont4:                                 ; preds = %omp.loop_nest.region
  br label %omp_loop.inc, !dbg !24

omp_loop.inc:                                     ; preds = %omp.region.cont4
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1, !dbg !24
  br label %omp_loop.header, !dbg !24

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

declare !dbg !28 ptr @_FortranAioBeginExternalListOutput(i32, ptr, i32) #2

declare !dbg !33 zeroext i1 @_FortranAioOutputInteger32(ptr, i32) #2

declare !dbg !37 i32 @_FortranAioEndIoStatement(ptr) #2

declare !dbg !40 void @_FortranAProgramStart(i32, ptr, ptr, ptr) #2

declare !dbg !43 void @_FortranAProgramEndStatement() #2

define i32 @main(i32 %0, ptr %1, ptr %2) #0 !dbg !45 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !48
  call void @_QQmain(), !dbg !48
  call void @_FortranAProgramEndStatement(), !dbg !48
  ret i32 0, !dbg !48
}

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #3

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #4

define internal void @.omp.reduction.func(ptr %0, ptr %1) {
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

; Function Attrs: convergent nounwind
declare i32 @__kmpc_reduce(ptr, i32, i32, i64, ptr, ptr, ptr) #4

; Function Attrs: convergent nounwind
declare void @__kmpc_end_reduce(ptr, i32, ptr) #4

; Function Attrs: nounwind
declare !callback !49 void @__kmpc_fork_call(ptr, i32, ptr, ...) #3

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
!3 = !DIFile(filename: "reduction.f90", directory: "/ompscope")
!4 = !{!"flang version 22.1.8"}
!5 = distinct !DISubprogram(name: "ADD_UP", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !6, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !2)
!6 = !DISubroutineType(cc: DW_CC_program, types: !7)
!7 = !{null}
!8 = !DILocation(line: 4, column: 17, scope: !5)
!9 = !DILocation(line: 4, column: 14, scope: !5)
!10 = !DILocalVariable(name: "i", scope: !5, file: !3, line: 4, type: !11)
!11 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!12 = !DILocalVariable(name: "total", scope: !5, file: !3, line: 4, type: !11)
!13 = !DILocation(line: 5, column: 3, scope: !5)
!14 = !DILocation(line: 6, column: 9, scope: !5)
!15 = !DILocation(line: 10, column: 3, scope: !5)
!16 = !DILocation(line: 10, column: 12, scope: !5)
!17 = !DILocation(line: 11, column: 1, scope: !5)
!18 = distinct !DISubprogram(name: "_QQmain..omp_par", linkageName: "_QQmain..omp_par", scope: null, file: !3, type: !19, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !20)
!19 = !DISubroutineType(types: !20)
!20 = !{}
!21 = !{i64 4}
!22 = !DILocalVariable(name: "total", scope: !18, file: !3, line: 4, type: !11)
!23 = !DILocation(line: 4, column: 17, scope: !18)
!24 = !DILocation(line: 6, column: 9, scope: !18)
!25 = !DILocalVariable(name: "i", scope: !18, file: !3, line: 4, type: !11)
!26 = !DILocation(line: 4, column: 14, scope: !18)
!27 = !DILocation(line: 8, column: 5, scope: !18)
!28 = !DISubprogram(name: "_FortranAioBeginExternalListOutput", linkageName: "_FortranAioBeginExternalListOutput", scope: !3, file: !3, line: 10, type: !29, scopeLine: 10, spFlags: 0)
!29 = !DISubroutineType(cc: DW_CC_normal, types: !30)
!30 = !{!31, !11, !32, !11}
!31 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !32, size: 64)
!32 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!33 = !DISubprogram(name: "_FortranAioOutputInteger32", linkageName: "_FortranAioOutputInteger32", scope: !3, file: !3, line: 10, type: !34, scopeLine: 10, spFlags: 0)
!34 = !DISubroutineType(cc: DW_CC_normal, types: !35)
!35 = !{!36, !32, !11}
!36 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!37 = !DISubprogram(name: "_FortranAioEndIoStatement", linkageName: "_FortranAioEndIoStatement", scope: !3, file: !3, line: 10, type: !38, scopeLine: 10, spFlags: 0)
!38 = !DISubroutineType(cc: DW_CC_normal, types: !39)
!39 = !{!11, !32}
!40 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !3, line: 11, type: !41, scopeLine: 11, spFlags: 0)
!41 = !DISubroutineType(cc: DW_CC_normal, types: !42)
!42 = !{null, !11, !11, !11, !11}
!43 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !3, line: 11, type: !44, scopeLine: 11, spFlags: 0)
!44 = !DISubroutineType(cc: DW_CC_normal, types: !7)
!45 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !3, line: 11, type: !46, scopeLine: 11, spFlags: DISPFlagDefinition, unit: !2)
!46 = !DISubroutineType(cc: DW_CC_normal, types: !47)
!47 = !{!11, !11, !11, !11}
!48 = !DILocation(line: 11, column: 1, scope: !45)
!49 = !{!50}
!50 = !{i64 2, i64 -1, i64 -1, i1 true}
