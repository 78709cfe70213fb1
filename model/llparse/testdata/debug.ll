; ModuleID = '<stdin>'
source_filename = "<stdin>"

@g = global i32 0, !dbg !0

define void @f(i32 %a, i32 %b) !dbg !15 {
  %p = alloca i32, align 4, !DIAssignID !18
    #dbg_assign(i1 poison, !19, !DIExpression(), !18, ptr %p, !DIExpression(), !20)
    #dbg_declare(ptr %p, !21, !DIExpression(DW_OP_plus_uconst, 18446744073709551615), !20)
    #dbg_value(!DIArgList(i32 %a, i32 %b, i32 7), !19, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !20)
    #dbg_value(!26, !19, !DIExpression(), !20)
    #dbg_label(!27, !20)
  ret void, !dbg !28
}

!llvm.module.flags = !{!14}
!llvm.dbg.cu = !{!2}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "g", scope: !2, type: !10, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !3, producer: "p", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, globals: !9)
!3 = !DIFile(filename: "f.f90", directory: "/")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", elements: !6)
!6 = !{!7, !8}
!7 = !DIEnumerator(name: "top", value: 18446744073709551615, isUnsigned: true)
!8 = !DIEnumerator(name: "low", value: -1)
!9 = !{!0}
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, elements: !12)
!11 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!12 = !{!13}
!13 = !DISubrange(count: 2, lowerBound: !DIExpression(DW_OP_constu, 1))
!14 = !{i32 2, !"Debug Info Version", i32 3}
!15 = distinct !DISubprogram(name: "f", scope: null, file: !3, line: 1, type: !16, flags: DIFlagArtificial | DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2)
!16 = !DISubroutineType(types: !17)
!17 = !{null, !11}
!18 = distinct !DIAssignID()
!19 = !DILocalVariable(name: "v", scope: !15, type: !11)
!20 = !DILocation(line: 2, column: 5, scope: !15)
!21 = !DILocalVariable(name: "node", scope: !15, type: !22)
!22 = !DICompositeType(tag: DW_TAG_structure_type, name: "node", size: 64, elements: !23)
!23 = !{!24}
!24 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !22, baseType: !25, size: 3, flags: DIFlagBitField, extraData: i64 0)
!25 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !22)
!26 = !{}
!27 = !DILabel(scope: !15, name: "l", file: !3, line: 2)
!28 = !DILocation(line: 3, scope: !29, inlinedAt: !20)
!29 = distinct !DILexicalBlock(scope: !15, file: !3, line: 3)
