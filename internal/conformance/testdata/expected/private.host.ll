; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.ident_t = type { i32, i32, i32, i32, ptr }

$_QQclX2F6F6D7073636F70652F707269766174652E66393000 = comdat any

@_QFEa = internal global [12 x i32] zeroinitializer, !dbg !0
@_QQclX2F6F6D7073636F70652F707269766174652E66393000 = linkonce constant [22 x i8] c"/ompscope/private.f90\00", comdat
@0 = private unnamed_addr constant [36 x i8] c";LLVMDialectModule;OWN_COPIES;6;9;;\00", align 1
@1 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 35, ptr @0 }, align 8
@2 = private unnamed_addr constant [36 x i8] c";LLVMDialectModule;OWN_COPIES;7;9;;\00", align 1
@3 = private unnamed_addr constant %struct.ident_t { i32 0, i32 2, i32 0, i32 35, ptr @2 }, align 8
@4 = private unnamed_addr constant %struct.ident_t { i32 0, i32 66, i32 0, i32 35, ptr @2 }, align 8

define void @_QQmain() #0 !dbg !2 {
  %structArg = alloca { ptr }, align 8
  %1 = alloca { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] }, align 8, !dbg !15
  %2 = alloca i32, i64 1, align 4, !dbg !16
  %3 = alloca i32, i64 1, align 4, !dbg !17
  %4 = alloca i32, i64 1, align 4, !dbg !18
    #dbg_declare(ptr %4, !19, !DIExpression(), !18)
    #dbg_declare(ptr %3, !20, !DIExpression(), !17)
    #dbg_declare(ptr %2, !21, !DIExpression(), !16)
  store i32 100, ptr %3, align 4, !dbg !22
  br label %entry, !dbg !23

entry:                                            ; preds = %0
  %omp_global_thread_num = call i32 @__kmpc_global_thread_num(ptr @1), !dbg !23
  br label %omp_parallel

omp_parallel:                                     ; preds = %entry
  %gep_ = getelementptr { ptr }, ptr %structArg, i32 0, i32 0
  store ptr %3, ptr %gep_, align 8
  call void (ptr, i32, ptr, ...) @__kmpc_fork_call(ptr @1, i32 1, ptr @_QQmain..omp_par, ptr %structArg), !dbg !17
  br label %omp.par.exit

omp.par.exit:                                     ; preds = %omp_parallel
  %5 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr @_QQclX2F6F6D7073636F70652F707269766174652E66393000, i32 13), !dbg !24
  store { ptr, i64, i32, i8, i8, i8, i8, [1 x [3 x i64]] } { ptr @_QFEa, i64 4, i32 20240719, i8 1, i8 9, i8 0, i8 0, [1 x [3 x i64]] [[3 x i64] [i64 1, i64 12, i64 4]] }, ptr %1, align 8, !dbg !15
  %6 = call i32 @_FortranASumInteger4(ptr %1, ptr @_QQclX2F6F6D7073636F70652F707269766174652E66393000, i32 13, i32 0, ptr null), !dbg !15
  %7 = call i1 @_FortranAioOutputInteger32(ptr %5, i32 %6), !dbg !15
  %8 = call i32 @_FortranAioEndIoStatement(ptr %5), !dbg !24
  ret void, !dbg !25
}

; Function Attrs: nounwind
define internal void @_QQmain..omp_par(ptr noalias %tid.addr, ptr noalias %zero.addr, ptr %0) #1 !dbg !26 {
omp.par.entry:
  %gep_ = getelementptr { ptr }, ptr %0, i32 0, i32 0
  %loadgep_ = load ptr, ptr %gep_, align 8, !align !29
  %p.lastiter = alloca i32, align 4
  %p.lowerbound = alloca i32, align 4
  %p.upperbound = alloca i32, align 4
  %p.stride = alloca i32, align 4
  %tid.addr.local = alloca i32, align 4
  %1 = load i32, ptr %tid.addr, align 4
  store i32 %1, ptr %tid.addr.local, align 4
  %tid = load i32, ptr %tid.addr.local, align 4
  %omp.private.alloc = alloca i32, align 4
  %omp.private.alloc1 = alloca i32, align 4
  %omp.private.alloc4 = alloca i32, align 4
    #dbg_declare(ptr %loadgep_, !30, !DIExpression(), !31)
  br label %omp.region.after_alloca3

omp.region.after_alloca3:                         ; preds = %omp.par.entry
  br label %omp.region.after_alloca

omp.region.after_alloca:                          ; preds = %omp.region.after_alloca3
  br label %omp.par.region

omp.par.region:                                   ; preds = %omp.region.after_alloca
  br label %omp.private.init

omp.private.init:                                 ; preds = %omp.par.region
  br label %omp.private.copy

omp.private.copy:                                 ; preds = %omp.private.init
  %2 = load i32, ptr %loadgep_, align 4, !dbg !31
  store i32 %2, ptr %omp.private.alloc1, align 4, !dbg !31
  br label %omp.par.region2

omp.par.region2:                                  ; preds = %omp.private.copy
    #dbg_declare(ptr %omp.private.alloc, !32, !DIExpression(), !33)
    #dbg_declare(ptr %omp.private.alloc1, !30, !DIExpression(), !31)
  br label %omp.private.init5, !dbg !34

omp.private.init5:                                ; preds = %omp.par.region2
  br label %omp.wsloop.region, !dbg !34

omp.wsloop.region:                                ; preds = %omp.private.init5
  br label %omp_loop.preheader, !dbg !34

omp_loop.preheader:                               ; preds = %omp.wsloop.region
  store i32 0, ptr %p.lowerbound, align 4, !dbg !34
  store i32 11, ptr %p.upperbound, align 4, !dbg !34
  store i32 1, ptr %p.stride, align 4, !dbg !34
  %omp_global_thread_num8 = call i32 @__kmpc_global_thread_num(ptr @3), !dbg !34
  call void @__kmpc_for_static_init_4u(ptr @3, i32 %omp_global_thread_num8, i32 34, ptr %p.lastiter, ptr %p.lowerbound, ptr %p.upperbound, ptr %p.stride, i32 1, i32 0), !dbg !34
  %3 = load i32, ptr %p.lowerbound, align 4, !dbg !34
  %4 = load i32, ptr %p.upperbound, align 4, !dbg !34
  %5 = sub i32 %4, %3, !dbg !34
  %6 = add i32 %5, 1, !dbg !34
  br label %omp_loop.header, !dbg !34

omp_loop.header:                                  ; preds = %omp_loop.inc, %omp_loop.preheader
  %omp_loop.iv = phi i32 [ 0, %omp_loop.preheader ], [ %omp_loop.next, %omp_loop.inc ], !dbg !34
  br label %omp_loop.cond, !dbg !34

omp_loop.cond:                                    ; preds = %omp_loop.header
  %omp_loop.cmp = icmp ult i32 %omp_loop.iv, %6, !dbg !34
  br i1 %omp_loop.cmp, label %omp_loop.body, label %omp_loop.exit, !dbg !34

omp_loop.exit:                                    ; preds = %omp_loop.cond
  call void @__kmpc_for_static_fini(ptr @3, i32 %omp_global_thread_num8), !dbg !34
  %omp_global_thread_num9 = call i32 @__kmpc_global_thread_num(ptr @3), !dbg !34
  call void @__kmpc_barrier(ptr @4, i32 %omp_global_thread_num9), !dbg !34
  br label %omp_loop.after, !dbg !34

omp_loop.after:                                   ; preds = %omp_loop.exit
  br label %omp.region.cont6, !dbg !34

omp.region.cont6:                                 ; preds = %omp_loop.after
  br label %omp.region.cont, !dbg !35

omp.region.cont:                                  ; preds = %omp.region.cont6
  br label %omp.par.pre_finalize

omp.par.pre_finalize:                             ; preds = %omp.region.cont
  br label %.fini

.fini:                                            ; preds = %omp.par.pre_finalize
  br label %omp.par.exit.exitStub, !dbg !34

omp_loop.body:                                    ; preds = %omp_loop.cond
  %7 = add i32 %omp_loop.iv, %3, !dbg !34
  %8 = mul i32 %7, 1, !dbg !34
  %9 = add i32 %8, 1, !dbg !34
  br label %omp.loop_nest.region, !dbg !34

omp.loop_nest.region:                             ; preds = %omp_loop.body
    #dbg_declare(ptr %omp.private.alloc4, !36, !DIExpression(), !37)
  store i32 %9, ptr %omp.private.alloc4, align 4, !dbg !34
  %10 = load i32, ptr %omp.private.alloc4, align 4, !dbg !38
  %11 = mul i32 %10, 2, !dbg !38
  store i32 %11, ptr %omp.private.alloc, align 4, !dbg !38
  %12 = load i32, ptr %omp.private.alloc, align 4, !dbg !39
  %13 = load i32, ptr %omp.private.alloc1, align 4, !dbg !39
  %14 = add i32 %12, %13, !dbg !39
  %15 = load i32, ptr %omp.private.alloc4, align 4, !dbg !39
  %16 = sext i32 %15 to i64, !dbg !39
  %17 = sub nsw i64 %16, 1, !dbg !39
  %18 = mul nsw i64 %17, 1, !dbg !39
  %19 = mul nsw i64 %18, 1, !dbg !39
  %20 = add nsw i64 %19, 0, !dbg !39
  %21 = getelementptr i32, ptr @_QFEa, i64 %20, !dbg !39
  store i32 %14, ptr %21, align 4, !dbg !39
  br label %omp.region.cont7, !dbg !34

omp.region.cont7:                                 ; preds = %omp.loop_nest.region
  br label %omp_loop.inc, !dbg !34

omp_loop.inc:                                     ; preds = %omp.region.cont7
  %omp_loop.next = add nuw i32 %omp_loop.iv, 1, !dbg !34
  br label %omp_loop.header, !dbg !34

omp.par.exit.exitStub:                            ; preds = %.fini
  ret void
}

declare !dbg !40 ptr @_FortranAioBeginExternalListOutput(i32, ptr, i32) #2

declare !dbg !45 zeroext i1 @_FortranAioOutputInteger32(ptr, i32) #2

declare !dbg !49 i32 @_FortranAioEndIoStatement(ptr) #2

declare !dbg !52 void @_FortranAProgramStart(i32, ptr, ptr, ptr) #2

declare !dbg !55 void @_FortranAProgramEndStatement() #2

define i32 @main(i32 %0, ptr %1, ptr %2) #0 !dbg !57 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !60
  call void @_QQmain(), !dbg !60
  call void @_FortranAProgramEndStatement(), !dbg !60
  ret i32 0, !dbg !60
}

declare !dbg !61 i32 @_FortranASumInteger4(ptr, ptr, i32, i32, ptr) #2

; Function Attrs: nounwind
declare i32 @__kmpc_global_thread_num(ptr) #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_init_4u(ptr, i32, i32, ptr, ptr, ptr, ptr, i32, i32) #3

; Function Attrs: nounwind
declare void @__kmpc_for_static_fini(ptr, i32) #3

; Function Attrs: convergent nounwind
declare void @__kmpc_barrier(ptr, i32) #4

; Function Attrs: nounwind
declare !callback !65 void @__kmpc_fork_call(ptr, i32, ptr, ...) #3

attributes #0 = { "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #1 = { nounwind "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #2 = { "frame-pointer"="all" }
attributes #3 = { nounwind }
attributes #4 = { convergent nounwind }

!llvm.module.flags = !{!12, !13}
!llvm.dbg.cu = !{!6}
!llvm.ident = !{!14}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "a", linkageName: "_QFEa", scope: !2, file: !3, line: 4, type: !8, isLocal: false, isDefinition: true)
!2 = distinct !DISubprogram(name: "OWN_COPIES", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !4, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !6)
!3 = !DIFile(filename: "private.f90", directory: "/ompscope")
!4 = !DISubroutineType(cc: DW_CC_program, types: !5)
!5 = !{null}
!6 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !7)
!7 = !{!0}
!8 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, elements: !10)
!9 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!10 = !{!11}
!11 = !DISubrange(count: 12)
!12 = !{i32 7, !"openmp", i32 52}
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = !{!"flang version 22.1.8"}
!15 = !DILocation(line: 13, column: 12, scope: !2)
!16 = !DILocation(line: 4, column: 17, scope: !2)
!17 = !DILocation(line: 4, column: 26, scope: !2)
!18 = !DILocation(line: 4, column: 14, scope: !2)
!19 = !DILocalVariable(name: "i", scope: !2, file: !3, line: 4, type: !9)
!20 = !DILocalVariable(name: "offset", scope: !2, file: !3, line: 4, type: !9)
!21 = !DILocalVariable(name: "scratch", scope: !2, file: !3, line: 4, type: !9)
!22 = !DILocation(line: 5, column: 3, scope: !2)
!23 = !DILocation(line: 6, column: 9, scope: !2)
!24 = !DILocation(line: 13, column: 3, scope: !2)
!25 = !DILocation(line: 14, column: 1, scope: !2)
!26 = distinct !DISubprogram(name: "_QQmain..omp_par", linkageName: "_QQmain..omp_par", scope: null, file: !3, type: !27, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !6, retainedNodes: !28)
!27 = !DISubroutineType(types: !28)
!28 = !{}
!29 = !{i64 4}
!30 = !DILocalVariable(name: "offset", scope: !26, file: !3, line: 4, type: !9)
!31 = !DILocation(line: 4, column: 26, scope: !26)
!32 = !DILocalVariable(name: "scratch", scope: !26, file: !3, line: 4, type: !9)
!33 = !DILocation(line: 4, column: 17, scope: !26)
!34 = !DILocation(line: 7, column: 9, scope: !26)
!35 = !DILocation(line: 6, column: 9, scope: !26)
!36 = !DILocalVariable(name: "i", scope: !26, file: !3, line: 4, type: !9)
!37 = !DILocation(line: 4, column: 14, scope: !26)
!38 = !DILocation(line: 9, column: 5, scope: !26)
!39 = !DILocation(line: 10, column: 5, scope: !26)
!40 = !DISubprogram(name: "_FortranAioBeginExternalListOutput", linkageName: "_FortranAioBeginExternalListOutput", scope: !3, file: !3, line: 13, type: !41, scopeLine: 13, spFlags: 0)
!41 = !DISubroutineType(cc: DW_CC_normal, types: !42)
!42 = !{!43, !9, !44, !9}
!43 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !44, size: 64)
!44 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!45 = !DISubprogram(name: "_FortranAioOutputInteger32", linkageName: "_FortranAioOutputInteger32", scope: !3, file: !3, line: 13, type: !46, scopeLine: 13, spFlags: 0)
!46 = !DISubroutineType(cc: DW_CC_normal, types: !47)
!47 = !{!48, !44, !9}
!48 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!49 = !DISubprogram(name: "_FortranAioEndIoStatement", linkageName: "_FortranAioEndIoStatement", scope: !3, file: !3, line: 13, type: !50, scopeLine: 13, spFlags: 0)
!50 = !DISubroutineType(cc: DW_CC_normal, types: !51)
!51 = !{!9, !44}
!52 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !3, line: 14, type: !53, scopeLine: 14, spFlags: 0)
!53 = !DISubroutineType(cc: DW_CC_normal, types: !54)
!54 = !{null, !9, !9, !9, !9}
!55 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !3, line: 14, type: !56, scopeLine: 14, spFlags: 0)
!56 = !DISubroutineType(cc: DW_CC_normal, types: !5)
!57 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !3, line: 14, type: !58, scopeLine: 14, spFlags: DISPFlagDefinition, unit: !6)
!58 = !DISubroutineType(cc: DW_CC_normal, types: !59)
!59 = !{!9, !9, !9, !9}
!60 = !DILocation(line: 14, column: 1, scope: !57)
!61 = !DISubprogram(name: "_FortranASumInteger4", linkageName: "_FortranASumInteger4", scope: !3, file: !3, line: 13, type: !62, scopeLine: 13, spFlags: 0)
!62 = !DISubroutineType(cc: DW_CC_normal, types: !63)
!63 = !{!9, !64, !44, !9, !9, !64}
!64 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!65 = !{!66}
!66 = !{i64 2, i64 -1, i64 -1, i1 true}
