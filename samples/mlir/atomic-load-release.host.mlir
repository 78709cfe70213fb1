#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "real(kind=8)", sizeInBits = 64, encoding = DW_ATE_float>
#di_file = #llvm.di_file<"atomic-load-release.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"atomic-load-release.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc1 = loc("/ompscope/atomic-load-release.f90":1:1)
#loc2 = loc("/ompscope/atomic-load-release.f90":3:9)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "scale_old", linkageName = "scale_old_", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = Definition, type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "old", file = #di_file, line = 2, arg = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "x", file = #di_file, line = 2, arg = 1, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @scale_old_(%arg0: !llvm.ptr {fir.bindc_name = "x", llvm.noalias} loc("/ompscope/atomic-load-release.f90":1:1), %arg1: !llvm.ptr {fir.bindc_name = "old", llvm.noalias} loc("/ompscope/atomic-load-release.f90":1:1)) attributes {fir.internal_name = "_QPscale_old", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(3.000000e+00 : f64) : f64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable = %arg1 : !llvm.ptr loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc1)
    omp.atomic.capture memory_order(release) {
      omp.atomic.read %arg1 = %arg0 : !llvm.ptr, !llvm.ptr, f64 loc(#loc2)
      omp.atomic.update %arg0 : !llvm.ptr {
      ^bb0(%arg2: f64 loc("/ompscope/atomic-load-release.f90":3:9)):
        %1 = llvm.fmul %arg2, %0 {fastmathFlags = #llvm.fastmath<contract>} : f64 loc(#loc2)
        omp.yield(%1 : f64) loc(#loc2)
      } {atomic_control = #omp.atomic_control<>} loc(#loc2)
    } loc(#loc2)
    llvm.return loc(#loc3)
  } loc(#loc4)
} loc(#loc)
#loc = loc("/ompscope/atomic-load-release.f90":0:0)
#loc3 = loc("/ompscope/atomic-load-release.f90":7:1)
#loc4 = loc(fused<#di_subprogram>[#loc1])
