; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

$_QQclX2F6F6D7073636F70652F6275672D68756E742E66393000 = comdat any

@_QQclX2F6F6D7073636F70652F6275672D68756E742E66393000 = linkonce constant [23 x i8] c"/ompscope/bug-hunt.f90\00", comdat

define void @_QQmain() #0 !dbg !5 {
  %atomic.temp.load = alloca { double, double }, align 8, !dbg !8
  %x.new.val = alloca { double, double }, align 8, !dbg !8
  %1 = alloca { double, double }, i64 1, align 8, !dbg !8
  %2 = alloca i32, i64 1, align 4, !dbg !9
    #dbg_declare(ptr %2, !10, !DIExpression(), !9)
    #dbg_declare(ptr %1, !12, !DIExpression(), !8)
  store { double, double } zeroinitializer, ptr %1, align 8, !dbg !14
  br label %3, !dbg !15

3:                                                ; preds = %.atomic.exit, %0
  %4 = phi i32 [ %19, %.atomic.exit ], [ 1, %0 ], !dbg !15
  %5 = phi i64 [ %20, %.atomic.exit ], [ 5, %0 ], !dbg !15
  %6 = icmp sgt i64 %5, 0, !dbg !15
  br i1 %6, label %7, label %21, !dbg !15

7:                                                ; preds = %3
  store i32 %4, ptr %2, align 4, !dbg !15
  call void @__atomic_load(i64 8, ptr %1, ptr %atomic.temp.load, i32 0), !dbg !8
  %8 = load { double, double }, ptr %atomic.temp.load, align 8, !dbg !8
  br label %.atomic.cont, !dbg !8

.atomic.cont:                                     ; preds = %.atomic.cont, %7
  %9 = phi { double, double } [ %8, %7 ], [ %17, %.atomic.cont ], !dbg !8
  %10 = extractvalue { double, double } %9, 0, !dbg !16
  %11 = extractvalue { double, double } %9, 1, !dbg !16
  %12 = fadd contract double %10, 0.000000e+00, !dbg !16
  %13 = fadd contract double %11, 2.000000e+00, !dbg !16
  %14 = insertvalue { double, double } undef, double %12, 0, !dbg !16
  %15 = insertvalue { double, double } %14, double %13, 1, !dbg !16
  store { double, double } %15, ptr %x.new.val, align 8, !dbg !16
  %16 = call i1 @__atomic_compare_exchange(i64 8, ptr %1, ptr %atomic.temp.load, ptr %x.new.val, i32 2, i32 2), !dbg !16
  %17 = load { double, double }, ptr %atomic.temp.load, align 8, !dbg !16
  br i1 %16, label %.atomic.exit, label %.atomic.cont, !dbg !16

.atomic.exit:                                     ; preds = %.atomic.cont
  %18 = load i32, ptr %2, align 4, !dbg !15
  %19 = add nsw i32 %18, 1, !dbg !15
  %20 = sub i64 %5, 1, !dbg !15
  br label %3, !dbg !15

21:                                               ; preds = %3
  store i32 %4, ptr %2, align 4, !dbg !15
  %22 = call ptr @_FortranAioBeginExternalListOutput(i32 6, ptr @_QQclX2F6F6D7073636F70652F6275672D68756E742E66393000, i32 11), !dbg !17
  %23 = load { double, double }, ptr %1, align 8, !dbg !18
  %24 = extractvalue { double, double } %23, 1, !dbg !18
  %25 = call i32 @llvm.lround.i32.f64(double %24), !dbg !18
  %26 = call i1 @_FortranAioOutputInteger32(ptr %22, i32 %25), !dbg !18
  %27 = call i32 @_FortranAioEndIoStatement(ptr %22), !dbg !17
  ret void, !dbg !19
}

declare !dbg !20 ptr @_FortranAioBeginExternalListOutput(i32, ptr, i32) #1

declare !dbg !25 zeroext i1 @_FortranAioOutputInteger32(ptr, i32) #1

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare !dbg !29 i32 @llvm.lround.i32.f64(double) #2

declare !dbg !33 i32 @_FortranAioEndIoStatement(ptr) #1

declare !dbg !36 void @_FortranAProgramStart(i32, ptr, ptr, ptr) #1

declare !dbg !39 void @_FortranAProgramEndStatement() #1

define i32 @main(i32 %0, ptr %1, ptr %2) #0 !dbg !41 {
  call void @_FortranAProgramStart(i32 %0, ptr %1, ptr %2, ptr null), !dbg !44
  call void @_QQmain(), !dbg !44
  call void @_FortranAProgramEndStatement(), !dbg !44
  ret i32 0, !dbg !44
}

declare void @__atomic_load(i64, ptr, ptr, i32)

; Function Attrs: nounwind willreturn
declare i1 @__atomic_compare_exchange(i64, ptr, ptr, ptr, i32, i32) #3

attributes #0 = { "frame-pointer"="all" "target-cpu"="x86-64" }
attributes #1 = { "frame-pointer"="all" }
attributes #2 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) "frame-pointer"="all" }
attributes #3 = { nounwind willreturn }

!llvm.module.flags = !{!0, !1}
!llvm.dbg.cu = !{!2}
!llvm.ident = !{!4}

!0 = !{i32 7, !"openmp", i32 52}
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "flang version 22.1.8", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!3 = !DIFile(filename: "bug-hunt.f90", directory: "/ompscope")
!4 = !{!"flang version 22.1.8"}
!5 = distinct !DISubprogram(name: "BUG_HUNT", linkageName: "_QQmain", scope: !3, file: !3, line: 2, type: !6, scopeLine: 2, spFlags: DISPFlagDefinition | DISPFlagMainSubprogram, unit: !2)
!6 = !DISubroutineType(cc: DW_CC_program, types: !7)
!7 = !{null}
!8 = !DILocation(line: 4, column: 17, scope: !5)
!9 = !DILocation(line: 5, column: 14, scope: !5)
!10 = !DILocalVariable(name: "k", scope: !5, file: !3, line: 5, type: !11)
!11 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!12 = !DILocalVariable(name: "z", scope: !5, file: !3, line: 4, type: !13)
!13 = !DIBasicType(name: "complex(kind=8)", size: 128, encoding: DW_ATE_complex_float)
!14 = !DILocation(line: 6, column: 3, scope: !5)
!15 = !DILocation(line: 7, column: 3, scope: !5)
!16 = !DILocation(line: 8, column: 11, scope: !5)
!17 = !DILocation(line: 11, column: 3, scope: !5)
!18 = !DILocation(line: 11, column: 12, scope: !5)
!19 = !DILocation(line: 12, column: 1, scope: !5)
!20 = !DISubprogram(name: "_FortranAioBeginExternalListOutput", linkageName: "_FortranAioBeginExternalListOutput", scope: !3, file: !3, line: 11, type: !21, scopeLine: 11, spFlags: 0)
!21 = !DISubroutineType(cc: DW_CC_normal, types: !22)
!22 = !{!23, !11, !24, !11}
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64)
!24 = !DIBasicType(name: "integer(kind=1)", size: 8, encoding: DW_ATE_signed)
!25 = !DISubprogram(name: "_FortranAioOutputInteger32", linkageName: "_FortranAioOutputInteger32", scope: !3, file: !3, line: 11, type: !26, scopeLine: 11, spFlags: 0)
!26 = !DISubroutineType(cc: DW_CC_normal, types: !27)
!27 = !{!28, !24, !11}
!28 = !DIBasicType(name: "integer(kind=0)", size: 1, encoding: DW_ATE_signed)
!29 = !DISubprogram(name: "llvm.lround.i32.f64", linkageName: "llvm.lround.i32.f64", scope: !3, file: !3, line: 11, type: !30, scopeLine: 11, spFlags: 0)
!30 = !DISubroutineType(cc: DW_CC_normal, types: !31)
!31 = !{!11, !32}
!32 = !DIBasicType(name: "real(kind=8)", size: 64, encoding: DW_ATE_float)
!33 = !DISubprogram(name: "_FortranAioEndIoStatement", linkageName: "_FortranAioEndIoStatement", scope: !3, file: !3, line: 11, type: !34, scopeLine: 11, spFlags: 0)
!34 = !DISubroutineType(cc: DW_CC_normal, types: !35)
!35 = !{!11, !24}
!36 = !DISubprogram(name: "_FortranAProgramStart", linkageName: "_FortranAProgramStart", scope: !3, file: !3, line: 12, type: !37, scopeLine: 12, spFlags: 0)
!37 = !DISubroutineType(cc: DW_CC_normal, types: !38)
!38 = !{null, !11, !11, !11, !11}
!39 = !DISubprogram(name: "_FortranAProgramEndStatement", linkageName: "_FortranAProgramEndStatement", scope: !3, file: !3, line: 12, type: !40, scopeLine: 12, spFlags: 0)
!40 = !DISubroutineType(cc: DW_CC_normal, types: !7)
!41 = distinct !DISubprogram(name: "main", linkageName: "main", scope: !3, file: !3, line: 12, type: !42, scopeLine: 12, spFlags: DISPFlagDefinition, unit: !2)
!42 = !DISubroutineType(cc: DW_CC_normal, types: !43)
!43 = !{!11, !11, !11, !11}
!44 = !DILocation(line: 12, column: 1, scope: !41)
