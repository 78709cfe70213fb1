#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"helpers-in-kernel-scope.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"helpers-in-kernel-scope.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc2 = loc("/ompscope/helpers-in-kernel-scope.f90":3:9)
#loc3 = loc("/ompscope/helpers-in-kernel-scope.f90":1:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "count_up", linkageName = "count_up_", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = Definition, type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_a621a8fbe9151d9_count_up__l3", linkageName = "__omp_offloading_deadf17e_a621a8fbe9151d9_count_up__l3", file = #di_file1, line = 3, scopeLine = 3, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "j", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "m", file = #di_file, line = 2, arg = 1, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "total", file = #di_file, line = 2, arg = 2, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "total", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram1, name = "j", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable5 = #llvm.di_local_variable<scope = #di_subprogram1, name = "m", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, !llvm.ptr<1> = dense<64> : vector<4xi64>, !llvm.ptr<2> = dense<32> : vector<4xi64>, !llvm.ptr<3> = dense<32> : vector<4xi64>, !llvm.ptr<4> = dense<64> : vector<4xi64>, !llvm.ptr<5> = dense<32> : vector<4xi64>, !llvm.ptr<6> = dense<32> : vector<4xi64>, !llvm.ptr<7> = dense<[160, 256, 256, 32]> : vector<4xi64>, !llvm.ptr<8> = dense<[128, 128, 128, 48]> : vector<4xi64>, !llvm.ptr<9> = dense<[192, 256, 256, 32]> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 32, 64>, "dlti.stack_alignment" = 32 : i64, "dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "gfx90a", fir.target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>, llvm.data_layout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9", llvm.ident = "flang version 22.1.8", llvm.target_triple = "amdgcn-amd-amdhsa", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = true, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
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
  llvm.func @count_up_(%arg0: !llvm.ptr {fir.bindc_name = "m", llvm.noalias} loc("/ompscope/helpers-in-kernel-scope.f90":1:1), %arg1: !llvm.ptr {fir.bindc_name = "total", llvm.noalias} loc("/ompscope/helpers-in-kernel-scope.f90":1:1)) attributes {fir.internal_name = "_QPcount_up", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "gfx90a", target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %1 = llvm.alloca %0 x i32 {bindc_name = "j"} : (i64) -> !llvm.ptr<5> loc(#loc1)
    %2 = llvm.addrspacecast %1 : !llvm.ptr<5> to !llvm.ptr loc(#loc1)
    %3 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %2 : !llvm.ptr loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc3)
    %4 = omp.map.info var_ptr(%arg1 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "total"} loc(#loc9)
    %5 = omp.map.info var_ptr(%2 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "j"} loc(#loc3)
    %6 = omp.map.info var_ptr(%arg0 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "m"} loc(#loc3)
    omp.target map_entries(%4 -> %arg2, %5 -> %arg3, %6 -> %arg4 : !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      %7 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
      llvm.intr.dbg.declare #di_local_variable3 = %arg2 : !llvm.ptr loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable4 = %arg3 : !llvm.ptr loc(#loc1)
      llvm.intr.dbg.declare #di_local_variable5 = %arg4 : !llvm.ptr loc(#loc6)
      omp.teams reduction(@add_reduction_i32 %arg2 -> %arg5 : !llvm.ptr) {
        llvm.intr.dbg.declare #di_local_variable3 = %arg5 : !llvm.ptr loc(#loc4)
        omp.parallel private(@_QFcount_upEj_private_i32 %arg3 -> %arg6 : !llvm.ptr) {
          llvm.intr.dbg.declare #di_local_variable4 = %arg6 : !llvm.ptr loc(#loc1)
          %8 = llvm.load %arg4 : !llvm.ptr -> i32 loc(#loc3)
          omp.distribute {
            omp.wsloop reduction(@add_reduction_i32 %arg5 -> %arg7 : !llvm.ptr) {
              omp.loop_nest (%arg8) : i32 = (%7) to (%8) inclusive step (%7) {
                llvm.intr.dbg.declare #di_local_variable3 = %arg7 : !llvm.ptr loc(#loc4)
                llvm.store %arg8, %arg6 : i32, !llvm.ptr loc(#loc2)
                %9 = llvm.load %arg7 : !llvm.ptr -> i32 loc(#loc7)
                %10 = llvm.load %arg6 : !llvm.ptr -> i32 loc(#loc7)
                %11 = llvm.add %9, %10 : i32 loc(#loc7)
                llvm.store %11, %arg7 : i32, !llvm.ptr loc(#loc7)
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
#loc4 = loc("/ompscope/helpers-in-kernel-scope.f90":2:17)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/helpers-in-kernel-scope.f90":2:14)
#loc7 = loc("/ompscope/helpers-in-kernel-scope.f90":5:5)
#loc8 = loc("/ompscope/helpers-in-kernel-scope.f90":7:1)
#loc9 = loc("total"(#loc4))
#loc10 = loc(fused<#di_subprogram>[#loc3])
#loc11 = loc(fused<#di_subprogram1>[#loc2])
