#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"declare-target-pointer-skipped.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"declare-target-pointer-skipped.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc2 = loc("/ompscope/declare-target-pointer-skipped.f90":5:3)
#loc15 = loc("/ompscope/declare-target-pointer-skipped.f90":20:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type>
#di_module = #llvm.di_module<file = #di_file, scope = #di_compile_unit, name = "settings", line = 4>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, isRecSelf = true, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "LINKED", linkageName = "_QQmain", file = #di_file1, line = 12, scopeLine = 12, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type1>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, isRecSelf = true, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_bb185d4486f015d6__QQmain_l16", linkageName = "__omp_offloading_deadf17e_bb185d4486f015d6__QQmain_l16", file = #di_file1, line = 16, scopeLine = 16, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type2>
#di_global_variable = #llvm.di_global_variable<scope = #di_module, name = "factor", linkageName = "_QMsettingsEfactor", file = #di_file, line = 2, type = #di_basic_type, isDefined = true>
#di_imported_entity = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_subprogram, entity = #di_module, file = #di_file, line = 1>
#di_imported_entity1 = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_subprogram1, entity = #di_module, file = #di_file, line = 1>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[5]<>, isRecSelf = true, id = distinct[6]<>, compileUnit = #di_compile_unit, scope = #di_module, name = "scaled", linkageName = "_QMsettingsPscaled", file = #di_file1, line = 5, scopeLine = 5, subprogramFlags = Definition, type = #di_subroutine_type>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_imported_entity2 = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_subprogram7, entity = #di_module, file = #di_file, line = 1>
#di_subprogram9 = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[7]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "LINKED", linkageName = "_QQmain", file = #di_file1, line = 12, scopeLine = 12, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type1, retainedNodes = #di_imported_entity>
#di_subprogram10 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_bb185d4486f015d6__QQmain_l16", linkageName = "__omp_offloading_deadf17e_bb185d4486f015d6__QQmain_l16", file = #di_file1, line = 16, scopeLine = 16, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type2, retainedNodes = #di_imported_entity1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram9, name = "answer", file = #di_file, line = 14, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram10, name = "factor", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram10, name = "answer", file = #di_file, line = 14, type = #di_basic_type>
#di_subprogram11 = #llvm.di_subprogram<recId = distinct[5]<>, id = distinct[9]<>, compileUnit = #di_compile_unit, scope = #di_module, name = "scaled", linkageName = "_QMsettingsPscaled", file = #di_file1, line = 5, scopeLine = 5, subprogramFlags = Definition, type = #di_subroutine_type, retainedNodes = #di_imported_entity2>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram11, name = "n", file = #di_file, line = 7, arg = 1, type = #di_basic_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram11, name = "scaled", file = #di_file, line = 5, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.mlir.global external @_QMsettingsEfactor() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression], omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (link), automap = false>} : i32 {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc1)
    llvm.return %0 : i32 loc(#loc1)
  } loc(#loc26)
  llvm.func @_QMsettingsPscaled(%arg0: i32 {fir.bindc_name = "n"} loc("/ompscope/declare-target-pointer-skipped.f90":5:3)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to), automap = false>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %1 = llvm.alloca %0 x i32 {bindc_name = "scaled"} : (i64) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %3 = llvm.alloca %2 x i32 : (i64) -> !llvm.ptr loc(#loc4)
    %4 = llvm.mlir.addressof @_QMsettingsEfactor : !llvm.ptr loc(#loc1)
    %5 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.store %arg0, %3 : i32, !llvm.ptr loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable3 = %3 : !llvm.ptr loc(#loc4)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable4 = %1 : !llvm.ptr loc(#loc3)
    %7 = llvm.load %4 : !llvm.ptr -> i32 loc(#loc5)
    %8 = llvm.load %3 : !llvm.ptr -> i32 loc(#loc5)
    %9 = llvm.mul %7, %8 : i32 loc(#loc5)
    llvm.store %9, %1 : i32, !llvm.ptr loc(#loc5)
    %10 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc6)
    llvm.return %10 : i32 loc(#loc6)
  } loc(#loc27)
  llvm.func @_QQmain() attributes {fir.bindc_name = "LINKED", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc8)
    %1 = llvm.alloca %0 x i32 {bindc_name = "answer"} : (i64) -> !llvm.ptr loc(#loc8)
    %2 = llvm.mlir.constant(19 : i32) : i32 loc(#loc9)
    %3 = llvm.mlir.constant(6 : i32) : i32 loc(#loc10)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc8)
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr loc(#loc8)
    %5 = llvm.mlir.addressof @_QMsettingsEfactor : !llvm.ptr loc(#loc1)
    llvm.store %3, %5 : i32, !llvm.ptr loc(#loc11)
    %6 = omp.map.info var_ptr(%5 : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr {name = "factor"} loc(#loc16)
    %7 = omp.map.info var_ptr(%1 : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr {name = "answer"} loc(#loc17)
    omp.target map_entries(%6 -> %arg0, %7 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %13 = llvm.mlir.constant(7 : i32) : i32 loc(#loc13)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc1)
      llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc8)
      %14 = llvm.call @_QMsettingsPscaled(%13) {fastmathFlags = #llvm.fastmath<contract>} : (i32) -> i32 loc(#loc13)
      llvm.store %14, %arg1 : i32, !llvm.ptr loc(#loc13)
      omp.terminator loc(#loc12)
    } loc(#loc25)
    %8 = llvm.mlir.addressof @_QQclX16f6636562ca7f63139fc9f30cd47e03 : !llvm.ptr loc(#loc9)
    %9 = llvm.call @_FortranAioBeginExternalListOutput(%3, %8, %2) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc9)
    %10 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc14)
    %11 = llvm.call @_FortranAioOutputInteger32(%9, %10) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc14)
    %12 = llvm.call @_FortranAioEndIoStatement(%9) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc9)
    llvm.return loc(#loc15)
  } loc(#loc24)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.mlir.global linkonce constant @_QQclX16f6636562ca7f63139fc9f30cd47e03() comdat(@__llvm_comdat::@_QQclX16f6636562ca7f63139fc9f30cd47e03) {addr_space = 0 : i32} : !llvm.array<45 x i8> {
    %0 = llvm.mlir.constant("/ompscope/declare-target-pointer-skipped.f90\00") : !llvm.array<45 x i8> loc(#loc9)
    llvm.return %0 : !llvm.array<45 x i8> loc(#loc9)
  } loc(#loc9)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX16f6636562ca7f63139fc9f30cd47e03 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @main(%arg0: i32 loc("/ompscope/declare-target-pointer-skipped.f90":20:1), %arg1: !llvm.ptr loc("/ompscope/declare-target-pointer-skipped.f90":20:1), %arg2: !llvm.ptr loc("/ompscope/declare-target-pointer-skipped.f90":20:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc15)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc15)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc15)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.return %0 : i32 loc(#loc15)
  } loc(#loc22)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/declare-target-pointer-skipped.f90":0:0)
#loc1 = loc("/ompscope/declare-target-pointer-skipped.f90":2:14)
#loc3 = loc("/ompscope/declare-target-pointer-skipped.f90":5:20)
#loc4 = loc("/ompscope/declare-target-pointer-skipped.f90":7:23)
#loc5 = loc("/ompscope/declare-target-pointer-skipped.f90":8:5)
#loc6 = loc("/ompscope/declare-target-pointer-skipped.f90":9:3)
#loc7 = loc("/ompscope/declare-target-pointer-skipped.f90":12:1)
#loc8 = loc("/ompscope/declare-target-pointer-skipped.f90":14:14)
#loc9 = loc("/ompscope/declare-target-pointer-skipped.f90":19:3)
#loc10 = loc(unknown)
#loc11 = loc("/ompscope/declare-target-pointer-skipped.f90":15:3)
#loc12 = loc("/ompscope/declare-target-pointer-skipped.f90":16:9)
#loc13 = loc("/ompscope/declare-target-pointer-skipped.f90":17:3)
#loc14 = loc("/ompscope/declare-target-pointer-skipped.f90":19:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc16 = loc("factor"(#loc1))
#loc17 = loc("answer"(#loc8))
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 19, scopeLine = 19, type = #di_subroutine_type3>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 19, scopeLine = 19, type = #di_subroutine_type4>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 20, scopeLine = 20, type = #di_subroutine_type5>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[13]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 20, scopeLine = 20, type = #di_subroutine_type6>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[14]<>, id = distinct[15]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 20, scopeLine = 20, subprogramFlags = Definition, type = #di_subroutine_type7>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[16]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 19, scopeLine = 19, type = #di_subroutine_type8>
#loc18 = loc(fused<#di_subprogram2>[#loc14])
#loc19 = loc(fused<#di_subprogram3>[#loc9])
#loc20 = loc(fused<#di_subprogram4>[#loc15])
#loc21 = loc(fused<#di_subprogram5>[#loc15])
#loc22 = loc(fused<#di_subprogram6>[#loc15])
#loc23 = loc(fused<#di_subprogram8>[#loc9])
#loc24 = loc(fused<#di_subprogram9>[#loc7])
#loc25 = loc(fused<#di_subprogram10>[#loc12])
#loc26 = loc(fused<[#di_global_variable_expression]>[#loc1])
#loc27 = loc(fused<#di_subprogram11>[#loc2])
