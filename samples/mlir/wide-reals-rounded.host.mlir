#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "real(kind=10)", sizeInBits = 80, encoding = DW_ATE_float>
#di_file = #llvm.di_file<"wide-reals-rounded.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"wide-reals-rounded.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc10 = loc("/ompscope/wide-reals-rounded.f90":7:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "WIDE", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "largest", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "tenth", file = #di_file, line = 3, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "WIDE", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x f80 {bindc_name = "tenth"} : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %3 = llvm.alloca %2 x f80 {bindc_name = "largest"} : (i64) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(2.000000e+00 : f80) : f80 loc(#loc4)
    %5 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %6 = llvm.mlir.constant(1.18973149535723176502E+4932 : f80) : f80 loc(#loc6)
    %7 = llvm.mlir.constant(-1.000000e-01 : f80) : f80 loc(#loc7)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc3)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc2)
    llvm.store %7, %1 : f80, !llvm.ptr loc(#loc7)
    llvm.store %6, %3 : f80, !llvm.ptr loc(#loc6)
    %10 = llvm.mlir.addressof @_QQclX40ba117d0a9bf583cba2137258dde98b : !llvm.ptr loc(#loc8)
    %11 = llvm.call @_FortranAioBeginExternalListOutput(%5, %10, %5) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc8)
    %12 = llvm.load %1 : !llvm.ptr -> f80 loc(#loc9)
    %13 = llvm.fptrunc %12 : f80 to f64 loc(#loc9)
    %14 = llvm.fpext %13 : f64 to f80 loc(#loc9)
    %15 = llvm.fcmp "une" %12, %14 {fastmathFlags = #llvm.fastmath<contract>} : f80 loc(#loc9)
    %16 = llvm.call @_FortranAioOutputLogical(%11, %15) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i1) -> i1 loc(#loc9)
    %17 = llvm.load %3 : !llvm.ptr -> f80 loc(#loc4)
    %18 = llvm.fdiv %17, %4 {fastmathFlags = #llvm.fastmath<contract>} : f80 loc(#loc4)
    %19 = llvm.fcmp "olt" %18, %17 {fastmathFlags = #llvm.fastmath<contract>} : f80 loc(#loc4)
    %20 = llvm.call @_FortranAioOutputLogical(%11, %19) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i1) -> i1 loc(#loc4)
    %21 = llvm.call @_FortranAioEndIoStatement(%11) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc8)
    llvm.return loc(#loc10)
  } loc(#loc11)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.mlir.global linkonce constant @_QQclX40ba117d0a9bf583cba2137258dde98b() comdat(@__llvm_comdat::@_QQclX40ba117d0a9bf583cba2137258dde98b) {addr_space = 0 : i32} : !llvm.array<33 x i8> {
    %0 = llvm.mlir.constant("/ompscope/wide-reals-rounded.f90\00") : !llvm.array<33 x i8> loc(#loc8)
    llvm.return %0 : !llvm.array<33 x i8> loc(#loc8)
  } loc(#loc8)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX40ba117d0a9bf583cba2137258dde98b any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputLogical(!llvm.ptr, i1 {llvm.zeroext}) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc12)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc13)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @main(%arg0: i32 loc("/ompscope/wide-reals-rounded.f90":7:1), %arg1: !llvm.ptr loc("/ompscope/wide-reals-rounded.f90":7:1), %arg2: !llvm.ptr loc("/ompscope/wide-reals-rounded.f90":7:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc10)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc10)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc10)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc10)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc10)
    llvm.return %0 : i32 loc(#loc10)
  } loc(#loc16)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/wide-reals-rounded.f90":0:0)
#loc1 = loc("/ompscope/wide-reals-rounded.f90":2:1)
#loc2 = loc("/ompscope/wide-reals-rounded.f90":3:15)
#loc3 = loc("/ompscope/wide-reals-rounded.f90":3:22)
#loc4 = loc("/ompscope/wide-reals-rounded.f90":6:47)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/wide-reals-rounded.f90":5:3)
#loc7 = loc("/ompscope/wide-reals-rounded.f90":4:3)
#loc8 = loc("/ompscope/wide-reals-rounded.f90":6:3)
#loc9 = loc("/ompscope/wide-reals-rounded.f90":6:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type1, #di_basic_type3>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type2, #di_basic_type2, #di_basic_type2, #di_basic_type2>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type2, #di_basic_type2, #di_basic_type2>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputLogical", linkageName = "_FortranAioOutputLogical", file = #di_file1, line = 6, scopeLine = 6, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 6, scopeLine = 6, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 7, scopeLine = 7, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 7, scopeLine = 7, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 7, scopeLine = 7, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type2, #di_basic_type1, #di_basic_type2>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 6, scopeLine = 6, type = #di_subroutine_type6>
#loc11 = loc(fused<#di_subprogram>[#loc1])
#loc12 = loc(fused<#di_subprogram1>[#loc9])
#loc13 = loc(fused<#di_subprogram2>[#loc8])
#loc14 = loc(fused<#di_subprogram3>[#loc10])
#loc15 = loc(fused<#di_subprogram4>[#loc10])
#loc16 = loc(fused<#di_subprogram5>[#loc10])
#loc17 = loc(fused<#di_subprogram6>[#loc8])
