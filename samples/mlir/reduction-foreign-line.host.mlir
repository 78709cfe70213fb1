#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "real", sizeInBits = 32, encoding = DW_ATE_float>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"reduction-foreign-line.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"reduction-foreign-line.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc3 = loc("/ompscope/reduction-foreign-line.f90":4:9)
#loc4 = loc("/ompscope/reduction-foreign-line.f90":1:1)
#loc9 = loc("/ompscope/reduction-foreign-line.f90":10:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "alpha", linkageName = "alpha_", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = Definition, type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "beta", linkageName = "beta_", file = #di_file1, line = 10, scopeLine = 10, subprogramFlags = Definition, type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "k", file = #di_file, line = 3, type = #di_basic_type1>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "p", file = #di_file, line = 2, arg = 1, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "p", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "k", file = #di_file, line = 12, type = #di_basic_type1>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram1, name = "q", file = #di_file, line = 11, arg = 1, type = #di_basic_type>
#di_local_variable5 = #llvm.di_local_variable<scope = #di_subprogram1, name = "q", file = #di_file, line = 11, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFbetaEk_private_i32 : i32 loc(#loc1)
  omp.private {type = private} @_QFalphaEk_private_i32 : i32 loc(#loc2)
  omp.declare_reduction @multiply_reduction_f32 : f32 init {
  ^bb0(%arg0: f32 loc("/ompscope/reduction-foreign-line.f90":4:9)):
    %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32 loc(#loc3)
    omp.yield(%0 : f32) loc(#loc3)
  } combiner {
  ^bb0(%arg0: f32 loc("/ompscope/reduction-foreign-line.f90":4:9), %arg1: f32 loc("/ompscope/reduction-foreign-line.f90":4:9)):
    %0 = llvm.fmul %arg0, %arg1 {fastmathFlags = #llvm.fastmath<contract>} : f32 loc(#loc3)
    omp.yield(%0 : f32) loc(#loc3)
  } loc(#loc3)
  llvm.func @alpha_(%arg0: !llvm.ptr {fir.bindc_name = "p", llvm.noalias} loc("/ompscope/reduction-foreign-line.f90":1:1)) attributes {fir.internal_name = "_QPalpha", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i32 {bindc_name = "k"} : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(3 : i32) : i32 loc(#loc5)
    %3 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc4)
    omp.parallel {
      omp.wsloop private(@_QFalphaEk_private_i32 %1 -> %arg1 : !llvm.ptr) reduction(@multiply_reduction_f32 %arg0 -> %arg2 : !llvm.ptr) {
        omp.loop_nest (%arg3) : i32 = (%3) to (%2) inclusive step (%3) {
          llvm.intr.dbg.declare #di_local_variable = %arg1 : !llvm.ptr loc(#loc2)
          llvm.intr.dbg.declare #di_local_variable2 = %arg2 : !llvm.ptr loc(#loc6)
          llvm.store %arg3, %arg1 : i32, !llvm.ptr loc(#loc3)
          %5 = llvm.load %arg2 : !llvm.ptr -> f32 loc(#loc7)
          %6 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc7)
          %7 = llvm.sitofp %6 : i32 to f32 loc(#loc7)
          %8 = llvm.fmul %5, %7 {fastmathFlags = #llvm.fastmath<contract>} : f32 loc(#loc7)
          llvm.store %8, %arg2 : f32, !llvm.ptr loc(#loc7)
          omp.yield loc(#loc3)
        } loc(#loc3)
      } loc(#loc3)
      omp.terminator loc(#loc3)
    } loc(#loc3)
    llvm.return loc(#loc8)
  } loc(#loc14)
  llvm.func @beta_(%arg0: !llvm.ptr {fir.bindc_name = "q", llvm.noalias} loc("/ompscope/reduction-foreign-line.f90":10:1)) attributes {fir.internal_name = "_QPbeta", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %1 = llvm.alloca %0 x i32 {bindc_name = "k"} : (i64) -> !llvm.ptr loc(#loc1)
    %2 = llvm.mlir.constant(2.000000e+00 : f32) : f32 loc(#loc5)
    %3 = llvm.mlir.constant(5 : i32) : i32 loc(#loc5)
    %4 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %5 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable3 = %1 : !llvm.ptr loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable4 = %arg0 : !llvm.ptr loc(#loc9)
    omp.parallel {
      omp.wsloop private(@_QFbetaEk_private_i32 %1 -> %arg1 : !llvm.ptr) reduction(@multiply_reduction_f32 %arg0 -> %arg2 : !llvm.ptr) {
        omp.loop_nest (%arg3) : i32 = (%4) to (%3) inclusive step (%4) {
          llvm.intr.dbg.declare #di_local_variable3 = %arg1 : !llvm.ptr loc(#loc1)
          llvm.intr.dbg.declare #di_local_variable5 = %arg2 : !llvm.ptr loc(#loc11)
          llvm.store %arg3, %arg1 : i32, !llvm.ptr loc(#loc10)
          %6 = llvm.load %arg2 : !llvm.ptr -> f32 loc(#loc12)
          %7 = llvm.fmul %6, %2 {fastmathFlags = #llvm.fastmath<contract>} : f32 loc(#loc12)
          llvm.store %7, %arg2 : f32, !llvm.ptr loc(#loc12)
          omp.yield loc(#loc10)
        } loc(#loc10)
      } loc(#loc10)
      omp.terminator loc(#loc10)
    } loc(#loc10)
    llvm.return loc(#loc13)
  } loc(#loc15)
} loc(#loc)
#loc = loc("/ompscope/reduction-foreign-line.f90":0:0)
#loc1 = loc("/ompscope/reduction-foreign-line.f90":12:14)
#loc2 = loc("/ompscope/reduction-foreign-line.f90":3:14)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/reduction-foreign-line.f90":2:11)
#loc7 = loc("/ompscope/reduction-foreign-line.f90":6:5)
#loc8 = loc("/ompscope/reduction-foreign-line.f90":8:1)
#loc10 = loc("/ompscope/reduction-foreign-line.f90":13:9)
#loc11 = loc("/ompscope/reduction-foreign-line.f90":11:11)
#loc12 = loc("/ompscope/reduction-foreign-line.f90":15:5)
#loc13 = loc("/ompscope/reduction-foreign-line.f90":17:1)
#loc14 = loc(fused<#di_subprogram>[#loc4])
#loc15 = loc(fused<#di_subprogram1>[#loc9])
