#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"helpers-in-kernel-scope.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"helpers-in-kernel-scope.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc2 = loc("/ompscope/helpers-in-kernel-scope.f90":3:9)
#loc3 = loc("/ompscope/helpers-in-kernel-scope.f90":1:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "count_up", linkageName = "count_up_", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = Definition, type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_a621a8fbe9151d9_count_up__l3", linkageName = "__omp_offloading_deadf17e_a621a8fbe9151d9_count_up__l3", file = #di_file1, line = 3, scopeLine = 3, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "j", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "m", file = #di_file, line = 2, arg = 1, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "total", file = #di_file, line = 2, arg = 2, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "total", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram1, name = "j", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable5 = #llvm.di_local_variable<scope = #di_subprogram1, name = "m", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFcount_upEj_private_i32 : i32 loc(#loc1)
  omp.declare_reduction @add_reduction_i32 : i32 init {
  ^bb0(%arg0: i32 loc("/ompscope/helpers-in-kernel-scope.f90":3:9)):
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    omp.yield(%0 : i32) loc(#loc2)
  } combiner {
  ^bb0(%arg0: i32 loc("/ompscope/helpers-in-kernel-scope.f90":3:9), %arg1: i32 loc("/ompscope/helpers-in-kernel-scope.f90":3:9)):
    %0 = llvm.add %arg0, %arg1 : i32 loc(#loc2)
    omp.yield(%0 : i32) loc(#loc2)
  } loc(#loc2)
  llvm.func @count_up_(%arg0: !llvm.ptr {fir.bindc_name = "m", llvm.noalias} loc("/ompscope/helpers-in-kernel-scope.f90":1:1), %arg1: !llvm.ptr {fir.bindc_name = "total", llvm.noalias} loc("/ompscope/helpers-in-kernel-scope.f90":1:1)) attributes {fir.internal_name = "_QPcount_up", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %1 = llvm.alloca %0 x i32 {bindc_name = "j"} : (i64) -> !llvm.ptr loc(#loc1)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %3 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc3)
    %4 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc3)
    %5 = omp.map.info var_ptr(%arg1 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "total"} loc(#loc9)
    %6 = omp.map.info var_ptr(%1 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "j"} loc(#loc3)
    %7 = omp.map.info var_ptr(%arg0 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "m"} loc(#loc3)
    omp.target host_eval(%2 -> %arg2, %4 -> %arg3, %2 -> %arg4 : i32, i32, i32) map_entries(%5 -> %arg5, %6 -> %arg6, %7 -> %arg7 : !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      llvm.intr.dbg.declare #di_local_variable3 = %arg5 : !llvm.ptr loc(#loc5)
      llvm.intr.dbg.declare #di_local_variable4 = %arg6 : !llvm.ptr loc(#loc1)
      llvm.intr.dbg.declare #di_local_variable5 = %arg7 : !llvm.ptr loc(#loc6)
      omp.teams reduction(@add_reduction_i32 %arg5 -> %arg8 : !llvm.ptr) {
        llvm.intr.dbg.declare #di_local_variable3 = %arg8 : !llvm.ptr loc(#loc5)
        omp.parallel private(@_QFcount_upEj_private_i32 %arg6 -> %arg9 : !llvm.ptr) {
          llvm.intr.dbg.declare #di_local_variable4 = %arg9 : !llvm.ptr loc(#loc1)
          omp.distribute {
            omp.wsloop reduction(@add_reduction_i32 %arg8 -> %arg10 : !llvm.ptr) {
              omp.loop_nest (%arg11) : i32 = (%arg2) to (%arg3) inclusive step (%arg4) {
                llvm.intr.dbg.declare #di_local_variable3 = %arg10 : !llvm.ptr loc(#loc5)
                llvm.store %arg11, %arg9 : i32, !llvm.ptr loc(#loc2)
                %8 = llvm.load %arg10 : !llvm.ptr -> i32 loc(#loc7)
                %9 = llvm.load %arg9 : !llvm.ptr -> i32 loc(#loc7)
                %10 = llvm.add %8, %9 : i32 loc(#loc7)
                llvm.store %10, %arg10 : i32, !llvm.ptr loc(#loc7)
                omp.yield loc(#loc2)
              } loc(#loc2)
            } {omp.composite} loc(#loc2)
          } {omp.composite} loc(#loc2)
          omp.terminator loc(#loc2)
        } {omp.composite} loc(#loc2)
        omp.terminator loc(#loc2)
      } loc(#loc2)
      omp.terminator loc(#loc2)
    } loc(#loc11)
    llvm.return loc(#loc8)
  } loc(#loc10)
} loc(#loc)
#loc = loc("/ompscope/helpers-in-kernel-scope.f90":0:0)
#loc1 = loc("/ompscope/helpers-in-kernel-scope.f90":2:24)
#loc4 = loc(unknown)
#loc5 = loc("/ompscope/helpers-in-kernel-scope.f90":2:17)
#loc6 = loc("/ompscope/helpers-in-kernel-scope.f90":2:14)
#loc7 = loc("/ompscope/helpers-in-kernel-scope.f90":5:5)
#loc8 = loc("/ompscope/helpers-in-kernel-scope.f90":7:1)
#loc9 = loc("total"(#loc5))
#loc10 = loc(fused<#di_subprogram>[#loc3])
#loc11 = loc(fused<#di_subprogram1>[#loc2])
