#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=16)", sizeInBits = 128, encoding = DW_ATE_signed>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"reduction-wrong-identity.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"reduction-wrong-identity.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc2 = loc("/ompscope/reduction-wrong-identity.f90":5:9)
#loc10 = loc("/ompscope/reduction-wrong-identity.f90":10:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "GREATEST", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "best", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 3, type = #di_basic_type1>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  omp.declare_reduction @max_i128 : i128 init {
  ^bb0(%arg0: i128 loc("/ompscope/reduction-wrong-identity.f90":5:9)):
    %0 = llvm.mlir.constant(0 : i128) : i128 loc(#loc2)
    omp.yield(%0 : i128) loc(#loc2)
  } combiner {
  ^bb0(%arg0: i128 loc("/ompscope/reduction-wrong-identity.f90":5:9), %arg1: i128 loc("/ompscope/reduction-wrong-identity.f90":5:9)):
    %0 = llvm.intr.smax(%arg0, %arg1) : (i128, i128) -> i128 loc(#loc2)
    omp.yield(%0 : i128) loc(#loc2)
  } loc(#loc2)
  llvm.func @_QQmain() attributes {fir.bindc_name = "GREATEST", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %1 = llvm.alloca %0 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %3 = llvm.alloca %2 x i128 {bindc_name = "best"} : (i64) -> !llvm.ptr loc(#loc4)
    %4 = llvm.mlir.constant(9 : i32) : i32 loc(#loc5)
    %5 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %6 = llvm.mlir.constant(0 : i32) : i32 loc(#loc6)
    %7 = llvm.mlir.constant(8 : i32) : i32 loc(#loc6)
    %8 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
    %9 = llvm.mlir.constant(-100 : i128) : i128 loc(#loc7)
    %10 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc4)
    %11 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc1)
    llvm.store %9, %3 : i128, !llvm.ptr loc(#loc7)
    omp.parallel {
      omp.wsloop private(@_QFEi_private_i32 %1 -> %arg0 : !llvm.ptr) reduction(@max_i128 %3 -> %arg1 : !llvm.ptr) {
        omp.loop_nest (%arg2) : i32 = (%8) to (%7) inclusive step (%8) {
          llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc1)
          llvm.intr.dbg.declare #di_local_variable = %arg1 : !llvm.ptr loc(#loc4)
          llvm.store %arg2, %arg0 : i32, !llvm.ptr loc(#loc2)
          %17 = llvm.load %arg1 : !llvm.ptr -> i128 loc(#loc8)
          %18 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc8)
          %19 = llvm.sub %6, %18 : i32 loc(#loc8)
          %20 = llvm.sext %19 : i32 to i128 loc(#loc8)
          %21 = llvm.icmp "sgt" %17, %20 : i128 loc(#loc8)
          %22 = llvm.select %21, %17, %20 : i1, i128 loc(#loc8)
          llvm.store %22, %arg1 : i128, !llvm.ptr loc(#loc8)
          omp.yield loc(#loc2)
        } loc(#loc2)
      } loc(#loc2)
      omp.terminator loc(#loc2)
    } loc(#loc2)
    %12 = llvm.mlir.addressof @_QQclXd52d20deaecf4282937948fff31f26cf : !llvm.ptr loc(#loc5)
    %13 = llvm.call @_FortranAioBeginExternalListOutput(%5, %12, %4) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc5)
    %14 = llvm.load %3 : !llvm.ptr -> i128 loc(#loc9)
    %15 = llvm.call @_FortranAioOutputInteger128(%13, %14) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i128) -> i1 loc(#loc9)
    %16 = llvm.call @_FortranAioEndIoStatement(%13) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc5)
    llvm.return loc(#loc10)
  } loc(#loc11)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.mlir.global linkonce constant @_QQclXd52d20deaecf4282937948fff31f26cf() comdat(@__llvm_comdat::@_QQclXd52d20deaecf4282937948fff31f26cf) {addr_space = 0 : i32} : !llvm.array<39 x i8> {
    %0 = llvm.mlir.constant("/ompscope/reduction-wrong-identity.f90\00") : !llvm.array<39 x i8> loc(#loc5)
    llvm.return %0 : !llvm.array<39 x i8> loc(#loc5)
  } loc(#loc5)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXd52d20deaecf4282937948fff31f26cf any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger128(!llvm.ptr, i128) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc12)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc13)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @main(%arg0: i32 loc("/ompscope/reduction-wrong-identity.f90":10:1), %arg1: !llvm.ptr loc("/ompscope/reduction-wrong-identity.f90":10:1), %arg2: !llvm.ptr loc("/ompscope/reduction-wrong-identity.f90":10:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc10)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc10)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc10)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc10)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc10)
    llvm.return %0 : i32 loc(#loc10)
  } loc(#loc16)
} loc(#loc)
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/reduction-wrong-identity.f90":0:0)
#loc1 = loc("/ompscope/reduction-wrong-identity.f90":3:14)
#loc3 = loc("/ompscope/reduction-wrong-identity.f90":1:1)
#loc4 = loc("/ompscope/reduction-wrong-identity.f90":2:18)
#loc5 = loc("/ompscope/reduction-wrong-identity.f90":9:3)
#loc6 = loc(unknown)
#loc7 = loc("/ompscope/reduction-wrong-identity.f90":4:3)
#loc8 = loc("/ompscope/reduction-wrong-identity.f90":7:5)
#loc9 = loc("/ompscope/reduction-wrong-identity.f90":9:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type2, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type2, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_basic_type2>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type1, #di_basic_type1, #di_basic_type1, #di_basic_type1>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_basic_type1, #di_basic_type1, #di_basic_type1>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger128", linkageName = "_FortranAioOutputInteger128", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 10, scopeLine = 10, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type1, #di_basic_type2, #di_basic_type1>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type6>
#loc11 = loc(fused<#di_subprogram>[#loc3])
#loc12 = loc(fused<#di_subprogram1>[#loc9])
#loc13 = loc(fused<#di_subprogram2>[#loc5])
#loc14 = loc(fused<#di_subprogram3>[#loc10])
#loc15 = loc(fused<#di_subprogram4>[#loc10])
#loc16 = loc(fused<#di_subprogram5>[#loc10])
#loc17 = loc(fused<#di_subprogram6>[#loc5])
