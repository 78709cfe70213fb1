#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"map-code-wrong-line.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"map-code-wrong-line.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc8 = loc("/ompscope/map-code-wrong-line.f90":10:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "WRONG_LINE", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "n", linkageName = "_QFEn", file = #di_file, line = 4, type = #di_basic_type, isDefined = true>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "WRONG_LINE", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(9 : i32) : i32 loc(#loc2)
    %1 = llvm.mlir.constant(6 : i32) : i32 loc(#loc2)
    %2 = llvm.mlir.constant(2 : i32) : i32 loc(#loc3)
    %3 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %4 = llvm.mlir.addressof @_QFEn : !llvm.ptr loc(#loc5)
    llvm.store %3, %4 : i32, !llvm.ptr loc(#loc4)
    %5 = llvm.load %4 : !llvm.ptr -> i32 loc(#loc3)
    %6 = llvm.add %5, %2 : i32 loc(#loc3)
    llvm.store %6, %4 : i32, !llvm.ptr loc(#loc3)
    %7 = omp.map.info var_ptr(%4 : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr {name = "n"} loc(#loc9)
    omp.target_update map_entries(%7 : !llvm.ptr) loc(#loc6)
    %8 = llvm.mlir.addressof @_QQclX7afb83fdc5ed9efe6c9c4fd01a2ac7b3 : !llvm.ptr loc(#loc2)
    %9 = llvm.call @_FortranAioBeginExternalListOutput(%1, %8, %0) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc2)
    %10 = llvm.load %4 : !llvm.ptr -> i32 loc(#loc7)
    %11 = llvm.call @_FortranAioOutputInteger32(%9, %10) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc7)
    %12 = llvm.call @_FortranAioEndIoStatement(%9) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc2)
    llvm.return loc(#loc8)
  } loc(#loc10)
  llvm.mlir.global internal @_QFEn() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression], omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (enter), automap = false>} : i32 {
    %0 = llvm.mlir.zero : i32 loc(#loc5)
    llvm.return %0 : i32 loc(#loc5)
  } loc(#loc17)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.mlir.global linkonce constant @_QQclX7afb83fdc5ed9efe6c9c4fd01a2ac7b3() comdat(@__llvm_comdat::@_QQclX7afb83fdc5ed9efe6c9c4fd01a2ac7b3) {addr_space = 0 : i32} : !llvm.array<34 x i8> {
    %0 = llvm.mlir.constant("/ompscope/map-code-wrong-line.f90\00") : !llvm.array<34 x i8> loc(#loc2)
    llvm.return %0 : !llvm.array<34 x i8> loc(#loc2)
  } loc(#loc2)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX7afb83fdc5ed9efe6c9c4fd01a2ac7b3 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc11)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc12)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc13)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @main(%arg0: i32 loc("/ompscope/map-code-wrong-line.f90":10:1), %arg1: !llvm.ptr loc("/ompscope/map-code-wrong-line.f90":10:1), %arg2: !llvm.ptr loc("/ompscope/map-code-wrong-line.f90":10:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc8)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc8)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc8)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc8)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc8)
    llvm.return %0 : i32 loc(#loc8)
  } loc(#loc15)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/map-code-wrong-line.f90":0:0)
#loc1 = loc("/ompscope/map-code-wrong-line.f90":2:1)
#loc2 = loc("/ompscope/map-code-wrong-line.f90":9:3)
#loc3 = loc("/ompscope/map-code-wrong-line.f90":7:3)
#loc4 = loc("/ompscope/map-code-wrong-line.f90":6:3)
#loc5 = loc("/ompscope/map-code-wrong-line.f90":4:20)
#loc6 = loc("/ompscope/map-code-wrong-line.f90":8:9)
#loc7 = loc("/ompscope/map-code-wrong-line.f90":9:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc9 = loc("n"(#loc5))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 10, scopeLine = 10, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type6>
#loc10 = loc(fused<#di_subprogram>[#loc1])
#loc11 = loc(fused<#di_subprogram1>[#loc7])
#loc12 = loc(fused<#di_subprogram2>[#loc2])
#loc13 = loc(fused<#di_subprogram3>[#loc8])
#loc14 = loc(fused<#di_subprogram4>[#loc8])
#loc15 = loc(fused<#di_subprogram5>[#loc8])
#loc16 = loc(fused<#di_subprogram6>[#loc2])
#loc17 = loc(fused<[#di_global_variable_expression]>[#loc5])
