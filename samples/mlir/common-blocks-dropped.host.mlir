#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"common-blocks-dropped.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"common-blocks-dropped.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc1 = loc("/ompscope/common-blocks-dropped.f90":10:9)
#loc15 = loc("/ompscope/common-blocks-dropped.f90":14:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "BLOCKS", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_common_block = #llvm.di_common_block<scope = #di_subprogram, name = "across", file = #di_file, line = 4>
#di_common_block1 = #llvm.di_common_block<scope = #di_subprogram, name = "down", file = #di_file, line = 5>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "area", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "height", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "width", file = #di_file, line = 3, type = #di_basic_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_common_block, name = "width", linkageName = "_QFEwidth", file = #di_file, line = 3, type = #di_basic_type, isDefined = true>
#di_global_variable1 = #llvm.di_global_variable<scope = #di_common_block1, name = "height", linkageName = "_QFEheight", file = #di_file, line = 3, type = #di_basic_type, isDefined = true>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_global_variable_expression1 = #llvm.di_global_variable_expression<var = #di_global_variable1>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.declare_reduction @min_i32 : i32 init {
  ^bb0(%arg0: i32 loc("/ompscope/common-blocks-dropped.f90":10:9)):
    %0 = llvm.mlir.constant(2147483647 : i32) : i32 loc(#loc1)
    omp.yield(%0 : i32) loc(#loc1)
  } combiner {
  ^bb0(%arg0: i32 loc("/ompscope/common-blocks-dropped.f90":10:9), %arg1: i32 loc("/ompscope/common-blocks-dropped.f90":10:9)):
    %0 = llvm.intr.smin(%arg0, %arg1) : (i32, i32) -> i32 loc(#loc1)
    omp.yield(%0 : i32) loc(#loc1)
  } loc(#loc1)
  llvm.mlir.global common @across_(dense<0> : vector<4xi8>) {addr_space = 0 : i32, alignment = 4 : i64, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<4 x i8> loc(#loc23)
  llvm.mlir.global common @down_(dense<0> : vector<4xi8>) {addr_space = 0 : i32, alignment = 4 : i64, dbg_exprs = [#di_global_variable_expression1]} : !llvm.array<4 x i8> loc(#loc24)
  llvm.func @_QQmain() attributes {fir.bindc_name = "BLOCKS", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %1 = llvm.alloca %0 x i32 {bindc_name = "area"} : (i64) -> !llvm.ptr loc(#loc5)
    %2 = llvm.mlir.constant(13 : i32) : i32 loc(#loc6)
    %3 = llvm.mlir.constant(2 : i32) : i32 loc(#loc7)
    %4 = llvm.mlir.constant(100 : i32) : i32 loc(#loc7)
    %5 = llvm.mlir.constant(7 : i32) : i32 loc(#loc8)
    %6 = llvm.mlir.constant(6 : i32) : i32 loc(#loc9)
    %7 = llvm.mlir.constant(0 : index) : i64 loc(#loc9)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr loc(#loc5)
    %9 = llvm.mlir.addressof @down_ : !llvm.ptr loc(#loc10)
    %10 = llvm.getelementptr %9[0, %7] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x i8> loc(#loc10)
    %11 = omp.threadprivate %9 : !llvm.ptr -> !llvm.ptr loc(#loc4)
    %12 = llvm.getelementptr %11[0, %7] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x i8> loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable1 = %12 : !llvm.ptr loc(#loc4)
    %13 = llvm.mlir.addressof @across_ : !llvm.ptr loc(#loc11)
    %14 = llvm.getelementptr %13[0, %7] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x i8> loc(#loc11)
    %15 = omp.threadprivate %13 : !llvm.ptr -> !llvm.ptr loc(#loc4)
    %16 = llvm.getelementptr %15[0, %7] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x i8> loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable2 = %16 : !llvm.ptr loc(#loc4)
    llvm.store %6, %16 : i32, !llvm.ptr loc(#loc12)
    llvm.store %5, %12 : i32, !llvm.ptr loc(#loc8)
    llvm.store %4, %1 : i32, !llvm.ptr loc(#loc7)
    omp.parallel num_threads(%3 : i32) reduction(@min_i32 %1 -> %arg0 : !llvm.ptr) {
      %22 = omp.threadprivate %13 : !llvm.ptr -> !llvm.ptr loc(#loc7)
      %23 = llvm.getelementptr %22[0, %7] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x i8> loc(#loc7)
      llvm.intr.dbg.declare #di_local_variable2 = %23 : !llvm.ptr loc(#loc7)
      %24 = omp.threadprivate %9 : !llvm.ptr -> !llvm.ptr loc(#loc7)
      %25 = llvm.getelementptr %24[0, %7] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x i8> loc(#loc7)
      llvm.intr.dbg.declare #di_local_variable1 = %25 : !llvm.ptr loc(#loc7)
      llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc5)
      %26 = llvm.load %16 : !llvm.ptr -> i32 loc(#loc11)
      llvm.store %26, %23 : i32, !llvm.ptr loc(#loc11)
      omp.barrier loc(#loc7)
      %27 = llvm.load %23 : !llvm.ptr -> i32 loc(#loc13)
      %28 = llvm.load %25 : !llvm.ptr -> i32 loc(#loc13)
      %29 = llvm.mul %27, %28 : i32 loc(#loc13)
      llvm.store %29, %arg0 : i32, !llvm.ptr loc(#loc13)
      omp.terminator loc(#loc1)
    } loc(#loc1)
    %17 = llvm.mlir.addressof @_QQclXe808b1735212ecf674ecbebcad7c6c94 : !llvm.ptr loc(#loc6)
    %18 = llvm.call @_FortranAioBeginExternalListOutput(%6, %17, %2) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc6)
    %19 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc14)
    %20 = llvm.call @_FortranAioOutputInteger32(%18, %19) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc14)
    %21 = llvm.call @_FortranAioEndIoStatement(%18) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc6)
    llvm.return loc(#loc15)
  } loc(#loc16)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.mlir.global linkonce constant @_QQclXe808b1735212ecf674ecbebcad7c6c94() comdat(@__llvm_comdat::@_QQclXe808b1735212ecf674ecbebcad7c6c94) {addr_space = 0 : i32} : !llvm.array<36 x i8> {
    %0 = llvm.mlir.constant("/ompscope/common-blocks-dropped.f90\00") : !llvm.array<36 x i8> loc(#loc6)
    llvm.return %0 : !llvm.array<36 x i8> loc(#loc6)
  } loc(#loc6)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXe808b1735212ecf674ecbebcad7c6c94 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @main(%arg0: i32 loc("/ompscope/common-blocks-dropped.f90":14:1), %arg1: !llvm.ptr loc("/ompscope/common-blocks-dropped.f90":14:1), %arg2: !llvm.ptr loc("/ompscope/common-blocks-dropped.f90":14:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc15)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc15)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc15)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.return %0 : i32 loc(#loc15)
  } loc(#loc21)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/common-blocks-dropped.f90":0:0)
#loc2 = loc("/ompscope/common-blocks-dropped.f90":4:11)
#loc3 = loc("/ompscope/common-blocks-dropped.f90":5:11)
#loc4 = loc("/ompscope/common-blocks-dropped.f90":1:1)
#loc5 = loc("/ompscope/common-blocks-dropped.f90":3:29)
#loc6 = loc("/ompscope/common-blocks-dropped.f90":13:3)
#loc7 = loc("/ompscope/common-blocks-dropped.f90":9:3)
#loc8 = loc("/ompscope/common-blocks-dropped.f90":8:3)
#loc9 = loc(unknown)
#loc10 = loc("/ompscope/common-blocks-dropped.f90":3:21)
#loc11 = loc("/ompscope/common-blocks-dropped.f90":3:14)
#loc12 = loc("/ompscope/common-blocks-dropped.f90":7:3)
#loc13 = loc("/ompscope/common-blocks-dropped.f90":11:3)
#loc14 = loc("/ompscope/common-blocks-dropped.f90":13:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 14, scopeLine = 14, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type6>
#loc16 = loc(fused<#di_subprogram>[#loc4])
#loc17 = loc(fused<#di_subprogram1>[#loc14])
#loc18 = loc(fused<#di_subprogram2>[#loc6])
#loc19 = loc(fused<#di_subprogram3>[#loc15])
#loc20 = loc(fused<#di_subprogram4>[#loc15])
#loc21 = loc(fused<#di_subprogram5>[#loc15])
#loc22 = loc(fused<#di_subprogram6>[#loc6])
#loc23 = loc(fused<[#di_global_variable_expression]>[#loc2])
#loc24 = loc(fused<[#di_global_variable_expression1]>[#loc3])
