#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"cancelled-loop-not-ended.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"cancelled-loop-not-ended.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc9 = loc("/ompscope/cancelled-loop-not-ended.f90":6:3)
#loc16 = loc("/ompscope/cancelled-loop-not-ended.f90":17:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "SEARCHES", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "found", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "round", file = #di_file, line = 3, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  omp.private {type = private} @_QFEround_private_i32 : i32 loc(#loc2)
  llvm.func @_QQmain() attributes {fir.bindc_name = "SEARCHES", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i32 {bindc_name = "round"} : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %5 = llvm.alloca %4 x i32 {bindc_name = "found"} : (i64) -> !llvm.ptr loc(#loc4)
    %6 = llvm.mlir.constant(0 : index) : i64 loc(#loc5)
    %7 = llvm.mlir.constant(20 : index) : i64 loc(#loc5)
    %8 = llvm.mlir.constant(16 : i32) : i32 loc(#loc6)
    %9 = llvm.mlir.constant(6 : i32) : i32 loc(#loc6)
    %10 = llvm.mlir.constant(1000 : i32) : i32 loc(#loc5)
    %11 = llvm.mlir.constant(1 : index) : i64 loc(#loc5)
    %12 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %13 = llvm.mlir.constant(2 : i32) : i32 loc(#loc7)
    %14 = llvm.mlir.constant(0 : i32) : i32 loc(#loc7)
    %15 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable = %5 : !llvm.ptr loc(#loc4)
    %16 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %3 : !llvm.ptr loc(#loc1)
    %17 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable2 = %1 : !llvm.ptr loc(#loc2)
    llvm.store %14, %5 : i32, !llvm.ptr loc(#loc7)
    omp.parallel num_threads(%13 : i32) private(@_QFEround_private_i32 %1 -> %arg0 : !llvm.ptr) {
      llvm.intr.dbg.declare #di_local_variable2 = %arg0 : !llvm.ptr loc(#loc2)
      %23 = llvm.trunc %11 : i64 to i32 loc(#loc9)
      llvm.br ^bb1(%23, %7 : i32, i64) loc(#loc9)
    ^bb1(%24: i32 loc("/ompscope/cancelled-loop-not-ended.f90":6:3), %25: i64 loc("/ompscope/cancelled-loop-not-ended.f90":6:3)):  // 2 preds: ^bb0, ^bb2
      %26 = llvm.icmp "sgt" %25, %6 : i64 loc(#loc9)
      llvm.cond_br %26, ^bb2, ^bb3 loc(#loc9)
    ^bb2:  // pred: ^bb1
      llvm.store %24, %arg0 : i32, !llvm.ptr loc(#loc9)
      omp.wsloop schedule(dynamic) private(@_QFEi_private_i32 %3 -> %arg1 : !llvm.ptr) {
        omp.loop_nest (%arg2) : i32 = (%12) to (%10) inclusive step (%12) {
          llvm.intr.dbg.declare #di_local_variable1 = %arg1 : !llvm.ptr loc(#loc1)
          llvm.store %arg2, %arg1 : i32, !llvm.ptr loc(#loc10)
          %30 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc11)
          %31 = llvm.icmp "eq" %30, %12 : i32 loc(#loc11)
          llvm.cond_br %31, ^bb1, ^bb2 loc(#loc11)
        ^bb1:  // pred: ^bb0
          %32 = llvm.load %5 : !llvm.ptr -> i32 loc(#loc12)
          %33 = llvm.add %32, %12 : i32 loc(#loc12)
          llvm.store %33, %5 : i32, !llvm.ptr loc(#loc12)
          omp.cancel cancellation_construct_type(loop) loc(#loc13)
          llvm.br ^bb2 loc(#loc11)
        ^bb2:  // 2 preds: ^bb0, ^bb1
          omp.yield loc(#loc10)
        } loc(#loc10)
      } loc(#loc10)
      %27 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc14)
      %28 = llvm.add %27, %23 overflow<nsw> : i32 loc(#loc14)
      %29 = llvm.sub %25, %11 : i64 loc(#loc9)
      llvm.br ^bb1(%28, %29 : i32, i64) loc(#loc9)
    ^bb3:  // pred: ^bb1
      llvm.store %24, %arg0 : i32, !llvm.ptr loc(#loc14)
      omp.terminator loc(#loc8)
    } loc(#loc8)
    %18 = llvm.mlir.addressof @_QQclXfa11c633bdeab38da89f5976668b79a0 : !llvm.ptr loc(#loc6)
    %19 = llvm.call @_FortranAioBeginExternalListOutput(%9, %18, %8) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc6)
    %20 = llvm.load %5 : !llvm.ptr -> i32 loc(#loc15)
    %21 = llvm.call @_FortranAioOutputInteger32(%19, %20) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc15)
    %22 = llvm.call @_FortranAioEndIoStatement(%19) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc6)
    llvm.return loc(#loc16)
  } loc(#loc17)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.mlir.global linkonce constant @_QQclXfa11c633bdeab38da89f5976668b79a0() comdat(@__llvm_comdat::@_QQclXfa11c633bdeab38da89f5976668b79a0) {addr_space = 0 : i32} : !llvm.array<39 x i8> {
    %0 = llvm.mlir.constant("/ompscope/cancelled-loop-not-ended.f90\00") : !llvm.array<39 x i8> loc(#loc6)
    llvm.return %0 : !llvm.array<39 x i8> loc(#loc6)
  } loc(#loc6)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXfa11c633bdeab38da89f5976668b79a0 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @main(%arg0: i32 loc("/ompscope/cancelled-loop-not-ended.f90":17:1), %arg1: !llvm.ptr loc("/ompscope/cancelled-loop-not-ended.f90":17:1), %arg2: !llvm.ptr loc("/ompscope/cancelled-loop-not-ended.f90":17:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc16)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc16)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc16)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc16)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc16)
    llvm.return %0 : i32 loc(#loc16)
  } loc(#loc22)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/cancelled-loop-not-ended.f90":0:0)
#loc1 = loc("/ompscope/cancelled-loop-not-ended.f90":3:21)
#loc2 = loc("/ompscope/cancelled-loop-not-ended.f90":3:14)
#loc3 = loc("/ompscope/cancelled-loop-not-ended.f90":2:1)
#loc4 = loc("/ompscope/cancelled-loop-not-ended.f90":3:24)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/cancelled-loop-not-ended.f90":16:3)
#loc7 = loc("/ompscope/cancelled-loop-not-ended.f90":4:3)
#loc8 = loc("/ompscope/cancelled-loop-not-ended.f90":5:9)
#loc10 = loc("/ompscope/cancelled-loop-not-ended.f90":7:11)
#loc11 = loc("/ompscope/cancelled-loop-not-ended.f90":9:7)
#loc12 = loc("/ompscope/cancelled-loop-not-ended.f90":10:9)
#loc13 = loc("/ompscope/cancelled-loop-not-ended.f90":11:15)
#loc14 = loc("/ompscope/cancelled-loop-not-ended.f90":13:5)
#loc15 = loc("/ompscope/cancelled-loop-not-ended.f90":16:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 17, scopeLine = 17, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 17, scopeLine = 17, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 17, scopeLine = 17, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type6>
#loc17 = loc(fused<#di_subprogram>[#loc3])
#loc18 = loc(fused<#di_subprogram1>[#loc15])
#loc19 = loc(fused<#di_subprogram2>[#loc6])
#loc20 = loc(fused<#di_subprogram3>[#loc16])
#loc21 = loc(fused<#di_subprogram4>[#loc16])
#loc22 = loc(fused<#di_subprogram5>[#loc16])
#loc23 = loc(fused<#di_subprogram6>[#loc6])
