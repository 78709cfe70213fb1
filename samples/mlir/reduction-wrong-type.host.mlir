#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "real", sizeInBits = 32, encoding = DW_ATE_float>
#di_file = #llvm.di_file<"reduction-wrong-type.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"reduction-wrong-type.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc2 = loc("/ompscope/reduction-wrong-type.f90":1:1)
#loc19 = loc("/ompscope/reduction-wrong-type.f90":19:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "REDUCTION_NAME_TWO_TYPES", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "k", file = #di_file, line = 5, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "parcels", file = #di_file, line = 5, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "weight", file = #di_file, line = 6, type = #di_basic_type1>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEk_private_i32 : i32 loc(#loc1)
  omp.declare_reduction @total : i32 init {
  ^bb0(%arg0: i32 loc("/ompscope/reduction-wrong-type.f90":1:1)):
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i32 : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %3 = llvm.alloca %2 x i32 : (i64) -> !llvm.ptr loc(#loc2)
    %4 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %5 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.store %arg0, %1 : i32, !llvm.ptr loc(#loc2)
    llvm.store %arg0, %3 : i32, !llvm.ptr loc(#loc2)
    omp.yield(%4 : i32) loc(#loc2)
  } combiner {
  ^bb0(%arg0: i32 loc("/ompscope/reduction-wrong-type.f90":1:1), %arg1: i32 loc("/ompscope/reduction-wrong-type.f90":1:1)):
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i32 : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %3 = llvm.alloca %2 x i32 : (i64) -> !llvm.ptr loc(#loc2)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %5 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.store %arg1, %1 : i32, !llvm.ptr loc(#loc2)
    llvm.store %arg0, %3 : i32, !llvm.ptr loc(#loc2)
    %6 = llvm.load %3 : !llvm.ptr -> i32 loc(#loc2)
    %7 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc2)
    %8 = llvm.add %6, %7 : i32 loc(#loc2)
    omp.yield(%8 : i32) loc(#loc2)
  } loc(#loc2)
  llvm.func @_QQmain() attributes {fir.bindc_name = "REDUCTION_NAME_TWO_TYPES", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %1 = llvm.alloca %0 x f32 {bindc_name = "weight"} : (i64) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %3 = llvm.alloca %2 x i32 {bindc_name = "parcels"} : (i64) -> !llvm.ptr loc(#loc4)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %5 = llvm.alloca %4 x i32 {bindc_name = "k"} : (i64) -> !llvm.ptr loc(#loc1)
    %6 = llvm.mlir.constant(2 : index) : i64 loc(#loc5)
    %7 = llvm.mlir.constant(18 : i32) : i32 loc(#loc5)
    %8 = llvm.mlir.constant(false) : i1 loc(#loc5)
    %9 = llvm.mlir.constant(true) : i1 loc(#loc5)
    %10 = llvm.mlir.constant(19 : index) : i64 loc(#loc5)
    %11 = llvm.mlir.constant(15 : i32) : i32 loc(#loc5)
    %12 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %13 = llvm.mlir.constant(1.100000e+01 : f32) : f32 loc(#loc6)
    %14 = llvm.mlir.constant(2.500000e-01 : f32) : f32 loc(#loc5)
    %15 = llvm.mlir.constant(8 : i32) : i32 loc(#loc5)
    %16 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %17 = llvm.mlir.constant(2.000000e+00 : f32) : f32 loc(#loc7)
    %18 = llvm.mlir.constant(0 : i32) : i32 loc(#loc8)
    %19 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %5 : !llvm.ptr loc(#loc1)
    %20 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable1 = %3 : !llvm.ptr loc(#loc4)
    %21 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable2 = %1 : !llvm.ptr loc(#loc3)
    llvm.store %18, %3 : i32, !llvm.ptr loc(#loc8)
    llvm.store %17, %1 : f32, !llvm.ptr loc(#loc7)
    omp.parallel {
      omp.wsloop private(@_QFEk_private_i32 %5 -> %arg0 : !llvm.ptr) reduction(@total %3 -> %arg1, @total %1 -> %arg2 : !llvm.ptr, !llvm.ptr) {
        omp.loop_nest (%arg3) : i32 = (%16) to (%15) inclusive step (%16) {
          llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc1)
          llvm.intr.dbg.declare #di_local_variable1 = %arg1 : !llvm.ptr loc(#loc4)
          llvm.intr.dbg.declare #di_local_variable2 = %arg2 : !llvm.ptr loc(#loc3)
          llvm.store %arg3, %arg0 : i32, !llvm.ptr loc(#loc9)
          %41 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc10)
          %42 = llvm.add %41, %16 : i32 loc(#loc10)
          llvm.store %42, %arg1 : i32, !llvm.ptr loc(#loc10)
          %43 = llvm.load %arg2 : !llvm.ptr -> f32 loc(#loc11)
          %44 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc11)
          %45 = llvm.sitofp %44 : i32 to f32 loc(#loc11)
          %46 = llvm.fmul %45, %14 {fastmathFlags = #llvm.fastmath<contract>} : f32 loc(#loc11)
          %47 = llvm.fadd %43, %46 {fastmathFlags = #llvm.fastmath<contract>} : f32 loc(#loc11)
          llvm.store %47, %arg2 : f32, !llvm.ptr loc(#loc11)
          omp.yield loc(#loc9)
        } loc(#loc9)
      } loc(#loc9)
      omp.terminator loc(#loc9)
    } loc(#loc9)
    %22 = llvm.load %3 : !llvm.ptr -> i32 loc(#loc6)
    %23 = llvm.icmp "ne" %22, %15 : i32 loc(#loc6)
    %24 = llvm.load %1 : !llvm.ptr -> f32 loc(#loc6)
    %25 = llvm.fcmp "une" %24, %13 {fastmathFlags = #llvm.fastmath<contract>} : f32 loc(#loc6)
    %26 = llvm.or %23, %25 : i1 loc(#loc6)
    llvm.cond_br %26, ^bb1, ^bb2 loc(#loc6)
  ^bb1:  // pred: ^bb0
    %27 = llvm.mlir.addressof @_QQclXc3f2fefff5b91288226fa54a81da0286 : !llvm.ptr loc(#loc12)
    %28 = llvm.call @_FortranAioBeginExternalListOutput(%12, %27, %11) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc12)
    %29 = llvm.mlir.addressof @_QQclX70617263656C7320616E64207765696768743A : !llvm.ptr loc(#loc13)
    %30 = llvm.call @_FortranAioOutputAscii(%28, %29, %10) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i64) -> i1 loc(#loc13)
    %31 = llvm.load %3 : !llvm.ptr -> i32 loc(#loc14)
    %32 = llvm.call @_FortranAioOutputInteger32(%28, %31) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc14)
    %33 = llvm.load %1 : !llvm.ptr -> f32 loc(#loc15)
    %34 = llvm.call @_FortranAioOutputReal32(%28, %33) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, f32) -> i1 loc(#loc15)
    %35 = llvm.call @_FortranAioEndIoStatement(%28) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc12)
    llvm.call @_FortranAStopStatement(%16, %9, %8) {fastmathFlags = #llvm.fastmath<contract>} : (i32, i1, i1) -> () loc(#loc16)
    llvm.unreachable loc(#loc16)
  ^bb2:  // pred: ^bb0
    %36 = llvm.mlir.addressof @_QQclXc3f2fefff5b91288226fa54a81da0286 : !llvm.ptr loc(#loc17)
    %37 = llvm.call @_FortranAioBeginExternalListOutput(%12, %36, %7) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc17)
    %38 = llvm.mlir.addressof @_QQclX6F6B : !llvm.ptr loc(#loc18)
    %39 = llvm.call @_FortranAioOutputAscii(%37, %38, %6) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i64) -> i1 loc(#loc18)
    %40 = llvm.call @_FortranAioEndIoStatement(%37) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc17)
    llvm.return loc(#loc19)
  } loc(#loc20)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc29)
  llvm.mlir.global linkonce constant @_QQclXc3f2fefff5b91288226fa54a81da0286() comdat(@__llvm_comdat::@_QQclXc3f2fefff5b91288226fa54a81da0286) {addr_space = 0 : i32} : !llvm.array<35 x i8> {
    %0 = llvm.mlir.constant("/ompscope/reduction-wrong-type.f90\00") : !llvm.array<35 x i8> loc(#loc12)
    llvm.return %0 : !llvm.array<35 x i8> loc(#loc12)
  } loc(#loc12)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXc3f2fefff5b91288226fa54a81da0286 any loc(#loc)
    llvm.comdat_selector @_QQclX70617263656C7320616E64207765696768743A any loc(#loc)
    llvm.comdat_selector @_QQclX6F6B any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputAscii(!llvm.ptr, !llvm.ptr, i64) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.mlir.global linkonce constant @_QQclX70617263656C7320616E64207765696768743A() comdat(@__llvm_comdat::@_QQclX70617263656C7320616E64207765696768743A) {addr_space = 0 : i32} : !llvm.array<19 x i8> {
    %0 = llvm.mlir.constant("parcels and weight:") : !llvm.array<19 x i8> loc(#loc13)
    llvm.return %0 : !llvm.array<19 x i8> loc(#loc13)
  } loc(#loc13)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.func @_FortranAioOutputReal32(!llvm.ptr, f32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.func @_FortranAStopStatement(i32, i1 {llvm.zeroext}, i1 {llvm.zeroext}) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc25)
  llvm.mlir.global linkonce constant @_QQclX6F6B() comdat(@__llvm_comdat::@_QQclX6F6B) {addr_space = 0 : i32} : !llvm.array<2 x i8> {
    %0 = llvm.mlir.constant("ok") : !llvm.array<2 x i8> loc(#loc18)
    llvm.return %0 : !llvm.array<2 x i8> loc(#loc18)
  } loc(#loc18)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc26)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc27)
  llvm.func @main(%arg0: i32 loc("/ompscope/reduction-wrong-type.f90":19:1), %arg1: !llvm.ptr loc("/ompscope/reduction-wrong-type.f90":19:1), %arg2: !llvm.ptr loc("/ompscope/reduction-wrong-type.f90":19:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc19)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc19)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc19)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc19)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc19)
    llvm.return %0 : i32 loc(#loc19)
  } loc(#loc28)
} loc(#loc)
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#di_basic_type4 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=8)", sizeInBits = 64, encoding = DW_ATE_signed>
#loc = loc("/ompscope/reduction-wrong-type.f90":0:0)
#loc1 = loc("/ompscope/reduction-wrong-type.f90":5:23)
#loc3 = loc("/ompscope/reduction-wrong-type.f90":6:11)
#loc4 = loc("/ompscope/reduction-wrong-type.f90":5:14)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/reduction-wrong-type.f90":14:3)
#loc7 = loc("/ompscope/reduction-wrong-type.f90":8:3)
#loc8 = loc("/ompscope/reduction-wrong-type.f90":7:3)
#loc9 = loc("/ompscope/reduction-wrong-type.f90":9:9)
#loc10 = loc("/ompscope/reduction-wrong-type.f90":11:5)
#loc11 = loc("/ompscope/reduction-wrong-type.f90":12:5)
#loc12 = loc("/ompscope/reduction-wrong-type.f90":15:5)
#loc13 = loc("/ompscope/reduction-wrong-type.f90":15:14)
#loc14 = loc("/ompscope/reduction-wrong-type.f90":15:37)
#loc15 = loc("/ompscope/reduction-wrong-type.f90":15:46)
#loc16 = loc("/ompscope/reduction-wrong-type.f90":16:5)
#loc17 = loc("/ompscope/reduction-wrong-type.f90":18:3)
#loc18 = loc("/ompscope/reduction-wrong-type.f90":18:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type2, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type2, #di_basic_type2, #di_basic_type4>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type2, #di_basic_type>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type2, #di_basic_type1>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type2>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type3, #di_basic_type3>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputAscii", linkageName = "_FortranAioOutputAscii", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputReal32", linkageName = "_FortranAioOutputReal32", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAStopStatement", linkageName = "_FortranAStopStatement", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 19, scopeLine = 19, type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 19, scopeLine = 19, type = #di_subroutine_type7>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[10]<>, id = distinct[11]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 19, scopeLine = 19, subprogramFlags = Definition, type = #di_subroutine_type8>
#di_subroutine_type9 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type2, #di_basic_type>
#di_subprogram9 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type9>
#loc20 = loc(fused<#di_subprogram>[#loc2])
#loc21 = loc(fused<#di_subprogram1>[#loc13])
#loc22 = loc(fused<#di_subprogram2>[#loc14])
#loc23 = loc(fused<#di_subprogram3>[#loc15])
#loc24 = loc(fused<#di_subprogram4>[#loc12])
#loc25 = loc(fused<#di_subprogram5>[#loc16])
#loc26 = loc(fused<#di_subprogram6>[#loc19])
#loc27 = loc(fused<#di_subprogram7>[#loc19])
#loc28 = loc(fused<#di_subprogram8>[#loc19])
#loc29 = loc(fused<#di_subprogram9>[#loc12])
