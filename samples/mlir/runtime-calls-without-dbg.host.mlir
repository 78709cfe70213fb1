#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "real", sizeInBits = 32, encoding = DW_ATE_float>
#di_file = #llvm.di_file<"runtime-calls-without-dbg.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"runtime-calls-without-dbg.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc1 = loc("/ompscope/runtime-calls-without-dbg.f90":3:9)
#loc2 = loc("/ompscope/runtime-calls-without-dbg.f90":1:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "peak", linkageName = "peak_", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = Definition, type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "best", file = #di_file, line = 2, arg = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "v", file = #di_file, line = 2, arg = 1, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "best", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.declare_reduction @max_f32 : f32 init {
  ^bb0(%arg0: f32 loc("/ompscope/runtime-calls-without-dbg.f90":3:9)):
    %0 = llvm.mlir.constant(-3.40282347E+38 : f32) : f32 loc(#loc1)
    omp.yield(%0 : f32) loc(#loc1)
  } combiner {
  ^bb0(%arg0: f32 loc("/ompscope/runtime-calls-without-dbg.f90":3:9), %arg1: f32 loc("/ompscope/runtime-calls-without-dbg.f90":3:9)):
    %0 = llvm.intr.maxnum(%arg0, %arg1) {fastmathFlags = #llvm.fastmath<contract>} : (f32, f32) -> f32 loc(#loc1)
    omp.yield(%0 : f32) loc(#loc1)
  } loc(#loc1)
  llvm.func @peak_(%arg0: !llvm.ptr {fir.bindc_name = "v", llvm.noalias} loc("/ompscope/runtime-calls-without-dbg.f90":1:1), %arg1: !llvm.ptr {fir.bindc_name = "best", llvm.noalias} loc("/ompscope/runtime-calls-without-dbg.f90":1:1)) attributes {fir.internal_name = "_QPpeak", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    llvm.intr.dbg.declare #di_local_variable = %arg1 : !llvm.ptr loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc2)
    omp.parallel reduction(@max_f32 %arg1 -> %arg2 : !llvm.ptr) {
      llvm.intr.dbg.declare #di_local_variable2 = %arg2 : !llvm.ptr loc(#loc3)
      %0 = llvm.load %arg2 : !llvm.ptr -> f32 loc(#loc4)
      %1 = llvm.load %arg0 : !llvm.ptr -> f32 loc(#loc4)
      %2 = llvm.fcmp "ogt" %0, %1 {fastmathFlags = #llvm.fastmath<contract>} : f32 loc(#loc4)
      %3 = llvm.select %2, %0, %1 : i1, f32 loc(#loc4)
      llvm.store %3, %arg2 : f32, !llvm.ptr loc(#loc4)
      omp.terminator loc(#loc1)
    } loc(#loc1)
    llvm.return loc(#loc5)
  } loc(#loc6)
} loc(#loc)
#loc = loc("/ompscope/runtime-calls-without-dbg.f90":0:0)
#loc3 = loc("/ompscope/runtime-calls-without-dbg.f90":2:14)
#loc4 = loc("/ompscope/runtime-calls-without-dbg.f90":4:3)
#loc5 = loc("/ompscope/runtime-calls-without-dbg.f90":6:1)
#loc6 = loc(fused<#di_subprogram>[#loc2])
