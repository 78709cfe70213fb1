#file = #llvm.di_file<"nodes.f90" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran08, file = #file, producer = "front", isOptimized = true, emissionKind = Full, nameTableKind = None, splitDebugFilename = "nodes.dwo">
#bare_unit = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = None>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#void = #llvm.di_basic_type<tag = DW_TAG_unspecified_type, name = "">
#module = #llvm.di_module<file = #file, scope = #unit, name = "m", configMacros = "-DX", includePath = "/inc", apinotes = "notes", line = 2, isDecl = true>
#space = #llvm.di_namespace<name = "inner", scope = #llvm.di_namespace<exportSymbols = true>, exportSymbols = false>

#self = #llvm.di_composite_type<recId = distinct[2]<>, isRecSelf = true>
#link = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #self, sizeInBits = 64, alignInBits = 64, dwarfAddressSpace = 0>
#next = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #link, sizeInBits = 64, offsetInBits = 64>
#list = #llvm.di_composite_type<recId = distinct[2]<>, tag = DW_TAG_structure_type, name = "list", file = #file, line = 4, scope = #space, flags = "Public|TypePassByValue|NonTrivial", sizeInBits = 128, elements = #next>
#forward = #llvm.di_composite_type<tag = DW_TAG_class_type, name = "later", flags = "FwdDecl|Protected">
#untyped = #llvm.di_derived_type<tag = DW_TAG_pointer_type, sizeInBits = 18446744073709551615>

#signature = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #llvm.di_null_type, #list, #forward, #untyped, #void>
#sub_self = #llvm.di_subprogram<recId = distinct[3]<>, isRecSelf = true>
#renamed = #llvm.di_imported_entity<tag = DW_TAG_imported_declaration, scope = #sub_self, entity = #int, name = "whole">
#use = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #sub_self, entity = #module, file = #file, line = 9, elements = #renamed>
#sub = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #unit, scope = #module, name = "work", linkageName = "work_", file = #file, line = 8, scopeLine = 9, subprogramFlags = "Definition|Optimized|Pure|Elemental|Recursive|LocalToUnit", type = #signature, retainedNodes = #use>
#method = #llvm.di_subprogram<scope = #forward, name = "method", subprogramFlags = Virtual, type = #llvm.di_subroutine_type<>>
#nameless = #llvm.di_subprogram<name = "", file = #file, line = 3, annotations = #llvm.di_annotation<name = "key", value = "value">>

#length = #llvm.di_local_variable<scope = #sub, name = "n", arg = 1, type = #int, flags = "Artificial|ObjectPointer", alignInBits = 32>
#limit = #llvm.di_global_variable<scope = #module, name = "limit", linkageName = "limit_", file = #file, line = 3, type = #int, isLocalToUnit = true, isDefined = true, alignInBits = 64>
#address = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_plus_uconst(16), DW_OP_deref]>
#string = #llvm.di_string_type<tag = DW_TAG_string_type, name = "character(*)", sizeInBits = 8, alignInBits = 8, stringLength = #length, stringLengthExp = #address, stringLocationExp = #address, encoding = DW_ATE_UCS>
#array = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #string, dataLocation = #address, allocated = #address, associated = #address, elements = #llvm.di_subrange<count = 0 : i64, lowerBound = -2 : i32>, #llvm.di_subrange<lowerBound = 0 : i64, upperBound = #length, stride = #address>, #llvm.di_subrange<count = #limit>>
#ranked = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, rank = #address, elements = #llvm.di_generic_subrange<count = #length, lowerBound = #llvm.di_expression<[DW_OP_consts(1)]>, stride = #address>>
#block = #llvm.di_lexical_block<scope = #sub, file = #file, line = 12, column = 3>
#a = #llvm.di_local_variable<scope = #block, name = "a", file = #file, line = 12, type = #array>
#r = #llvm.di_local_variable<scope = #sub, name = "r", type = #ranked>
#common = #llvm.di_common_block<scope = #sub, decl = #limit, name = "c", file = #file, line = 10>
#member = #llvm.di_global_variable<scope = #common, name = "x", file = #file, line = 10, type = #int>
#loose = #llvm.di_global_variable<scope = #space, name = "loose", file = #file, line = 0, type = #int>
#other = #llvm.di_global_variable<scope = #bare_unit, name = "other", file = #file, line = 1, type = #int, isDefined = true>

llvm.mlir.global @limit_(0 : i64) {dbg_exprs = [
  #llvm.di_global_variable_expression<var = #limit, expr = <>>,
  #llvm.di_global_variable_expression<var = #member, expr = <[DW_OP_plus_uconst(4)]>>,
  #llvm.di_global_variable_expression<var = #loose>,
  #llvm.di_global_variable_expression<var = #other>]} : i64

llvm.func @method() loc(fused<#method>["nodes.f90":1:1])
llvm.func @nameless() loc(fused<#nameless>["nodes.f90":1:1])

llvm.func @work_(%n: i32, %p: !llvm.ptr) {
  llvm.intr.dbg.value #length #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_stack_value]> = %n : i32 loc("nodes.f90":8:1)
  llvm.intr.dbg.value #length #llvm.di_expression<[DW_OP_LLVM_fragment(4, 8), DW_OP_LLVM_fragment(16, 16)]> = %n : i32 loc("nodes.f90":8:1)
  %seven = llvm.mlir.constant(7 : i32) : i32
  llvm.intr.dbg.value #length = %seven : i32 loc("nodes.f90":8:2)
  llvm.intr.dbg.declare #a = %p : !llvm.ptr loc(fused<#block>["nodes.f90":12:3])
  llvm.intr.dbg.declare #r = %p : !llvm.ptr loc("nodes.f90":13:3)
  llvm.intr.dbg.declare #r = %p : !llvm.ptr loc(unknown)
  llvm.intr.dbg.label #llvm.di_label<scope = #sub, name = "done", file = #file, line = 20> loc("nodes.f90":20:1)
  llvm.return loc("nodes.f90":21:1)
} loc(fused<#sub>["nodes.f90":8:1])
