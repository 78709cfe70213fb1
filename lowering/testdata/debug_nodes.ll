; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

@limit_ = global i64 0, !dbg !0, !dbg !6, !dbg !26, !dbg !28

declare !dbg !33 void @method()

declare !dbg !36 void @nameless()

define void @work_(i32 %0, ptr %1) !dbg !9 {
    #dbg_value(i32 %0, !39, !DIExpression(DW_OP_LLVM_convert, 16, DW_ATE_signed, DW_OP_stack_value), !40)
    #dbg_value(i32 %0, !39, !DIExpression(DW_OP_LLVM_fragment, 20, 8), !40)
    #dbg_value(i32 7, !39, !DIExpression(), !41)
    #dbg_declare(ptr %1, !42, !DIExpression(), !50)
    #dbg_declare(ptr %1, !51, !DIExpression(), !55)
    #dbg_label(!56, !57)
  ret void, !dbg !58
}

!llvm.dbg.cu = !{!4, !30}
!llvm.module.flags = !{!32}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "limit", linkageName: "limit_", scope: !2, file: !3, line: 3, type: !25, isLocal: true, isDefinition: true, align: 64)
!2 = !DIModule(scope: !4, name: "m", configMacros: "-DX", includePath: "/inc", apinotes: "notes", file: !3, line: 2, isDecl: true)
!3 = !DIFile(filename: "nodes.f90", directory: "/src")
!4 = distinct !DICompileUnit(language: DW_LANG_Fortran08, file: !3, producer: "front", isOptimized: true, runtimeVersion: 0, splitDebugFilename: "nodes.dwo", emissionKind: FullDebug, globals: !5, nameTableKind: None)
!5 = !{!0, !6}
!6 = !DIGlobalVariableExpression(var: !7, expr: !DIExpression(DW_OP_plus_uconst, 4))
!7 = distinct !DIGlobalVariable(name: "x", scope: !8, file: !3, line: 10, type: !25, isLocal: false, isDefinition: false)
!8 = !DICommonBlock(scope: !9, declaration: !1, name: "c", file: !3, line: 10)
!9 = distinct !DISubprogram(name: "work", linkageName: "work_", scope: !2, file: !3, line: 8, type: !10, scopeLine: 9, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized | DISPFlagPure | DISPFlagElemental | DISPFlagRecursive, unit: !4, retainedNodes: !21)
!10 = !DISubroutineType(cc: DW_CC_normal, types: !11)
!11 = !{null, !12, !18, !19, !20}
!12 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "list", scope: !13, file: !3, line: 4, size: 128, flags: DIFlagPublic | DIFlagTypePassByValue | DIFlagNonTrivial, elements: !15)
!13 = !DINamespace(name: "inner", scope: !14)
!14 = !DINamespace(scope: null, exportSymbols: true)
!15 = !{!16}
!16 = !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !17, size: 64, offset: 64)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !12, size: 64, align: 64, dwarfAddressSpace: 0)
!18 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "later", flags: DIFlagProtected | DIFlagFwdDecl)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 18446744073709551615)
!20 = !DIBasicType(tag: DW_TAG_unspecified_type)
!21 = !{!22}
!22 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !9, entity: !2, file: !3, line: 9, elements: !23)
!23 = !{!24}
!24 = !DIImportedEntity(tag: DW_TAG_imported_declaration, name: "whole", scope: !9, entity: !25)
!25 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!26 = !DIGlobalVariableExpression(var: !27, expr: !DIExpression())
!27 = distinct !DIGlobalVariable(name: "loose", scope: !13, file: !3, type: !25, isLocal: false, isDefinition: false)
!28 = !DIGlobalVariableExpression(var: !29, expr: !DIExpression())
!29 = distinct !DIGlobalVariable(name: "other", scope: !30, file: !3, line: 1, type: !25, isLocal: false, isDefinition: true)
!30 = distinct !DICompileUnit(language: DW_LANG_C, file: !3, isOptimized: false, runtimeVersion: 0, emissionKind: NoDebug, globals: !31)
!31 = !{!28}
!32 = !{i32 2, !"Debug Info Version", i32 3}
!33 = !DISubprogram(name: "method", scope: !18, type: !34, virtualIndex: 0, spFlags: DISPFlagVirtual)
!34 = !DISubroutineType(types: !35)
!35 = !{}
!36 = !DISubprogram(scope: null, file: !3, line: 3, spFlags: 0, annotations: !37)
!37 = !{!38}
!38 = !{!"key", !"value"}
!39 = !DILocalVariable(name: "n", arg: 1, scope: !9, type: !25, flags: DIFlagArtificial | DIFlagObjectPointer, align: 32)
!40 = !DILocation(line: 8, column: 1, scope: !9)
!41 = !DILocation(line: 8, column: 2, scope: !9)
!42 = !DILocalVariable(name: "a", scope: !43, file: !3, line: 12, type: !44)
!43 = distinct !DILexicalBlock(scope: !9, file: !3, line: 12, column: 3)
!44 = !DICompositeType(tag: DW_TAG_array_type, baseType: !45, elements: !46, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 16, DW_OP_deref), associated: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 16, DW_OP_deref), allocated: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 16, DW_OP_deref))
!45 = !DIStringType(name: "character(*)", stringLength: !39, stringLengthExpression: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 16, DW_OP_deref), stringLocationExpression: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 16, DW_OP_deref), size: 8, align: 8, encoding: DW_ATE_UCS)
!46 = !{!47, !48, !49}
!47 = !DISubrange(count: 0, lowerBound: -2)
!48 = !DISubrange(lowerBound: 0, upperBound: !39, stride: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 16, DW_OP_deref))
!49 = !DISubrange(count: !1)
!50 = !DILocation(line: 12, column: 3, scope: !43)
!51 = !DILocalVariable(name: "r", scope: !9, type: !52)
!52 = !DICompositeType(tag: DW_TAG_array_type, baseType: !25, elements: !53, rank: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 16, DW_OP_deref))
!53 = !{!54}
!54 = !DIGenericSubrange(count: !39, lowerBound: 1, stride: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 16, DW_OP_deref))
!55 = !DILocation(line: 13, column: 3, scope: !9)
!56 = !DILabel(scope: !9, name: "done", file: !3, line: 20)
!57 = !DILocation(line: 20, column: 1, scope: !9)
!58 = !DILocation(line: 21, column: 1, scope: !9)
