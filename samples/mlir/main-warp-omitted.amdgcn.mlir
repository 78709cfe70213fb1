#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"main-warp-omitted.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"main-warp-omitted.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 8 : i64>, #llvm.di_subrange<count = 2 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "FEW", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type, #di_basic_type, #di_basic_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "a", linkageName = "_QFEa", file = #di_file, line = 2, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "col", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "row", file = #di_file, line = 2, type = #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_29fac4acb146ad07__QQmain_l3", linkageName = "__omp_offloading_deadf17e_29fac4acb146ad07__QQmain_l3", file = #di_file1, line = 3, scopeLine = 3, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram1, name = "a", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "row", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram1, name = "col", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, !llvm.ptr<1> = dense<64> : vector<4xi64>, !llvm.ptr<2> = dense<32> : vector<4xi64>, !llvm.ptr<3> = dense<32> : vector<4xi64>, !llvm.ptr<4> = dense<64> : vector<4xi64>, !llvm.ptr<5> = dense<32> : vector<4xi64>, !llvm.ptr<6> = dense<32> : vector<4xi64>, !llvm.ptr<7> = dense<[160, 256, 256, 32]> : vector<4xi64>, !llvm.ptr<8> = dense<[128, 128, 128, 48]> : vector<4xi64>, !llvm.ptr<9> = dense<[192, 256, 256, 32]> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 32, 64>, "dlti.stack_alignment" = 32 : i64, "dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "gfx90a", fir.target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>, llvm.data_layout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9", llvm.ident = "flang version 22.1.8", llvm.target_triple = "amdgcn-amd-amdhsa", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = true, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEcol_private_i32 : i32 loc(#loc1)
  omp.private {type = private} @_QFErow_private_i32 : i32 loc(#loc2)
  llvm.func @_QQmain() attributes {fir.bindc_name = "FEW", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "gfx90a", target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i32 {bindc_name = "row"} : (i64) -> !llvm.ptr<5> loc(#loc2)
    %2 = llvm.addrspacecast %1 : !llvm.ptr<5> to !llvm.ptr loc(#loc2)
    %3 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %4 = llvm.alloca %3 x i32 {bindc_name = "col"} : (i64) -> !llvm.ptr<5> loc(#loc1)
    %5 = llvm.addrspacecast %4 : !llvm.ptr<5> to !llvm.ptr loc(#loc1)
    %6 = llvm.mlir.constant(7 : index) : i64 loc(#loc4)
    %7 = llvm.mlir.constant(4 : i32) : i32 loc(#loc3)
    %8 = llvm.mlir.constant(0 : index) : i64 loc(#loc5)
    %9 = llvm.mlir.constant(1 : index) : i64 loc(#loc5)
    %10 = llvm.mlir.constant(2 : index) : i64 loc(#loc6)
    %11 = llvm.mlir.constant(8 : index) : i64 loc(#loc6)
    %12 = llvm.mlir.addressof @_QFEa : !llvm.ptr<1> loc(#loc6)
    %13 = llvm.addrspacecast %12 : !llvm.ptr<1> to !llvm.ptr loc(#loc6)
    %14 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %5 : !llvm.ptr loc(#loc1)
    %15 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %2 : !llvm.ptr loc(#loc2)
    %16 = omp.map.bounds lower_bound(%8 : i64) upper_bound(%6 : i64) extent(%11 : i64) stride(%9 : i64) start_idx(%9 : i64) loc(#loc4)
    %17 = omp.map.bounds lower_bound(%8 : i64) upper_bound(%9 : i64) extent(%10 : i64) stride(%9 : i64) start_idx(%9 : i64) loc(#loc4)
    %18 = omp.map.info var_ptr(%13 : !llvm.ptr, !llvm.array<2 x array<8 x i32>>) map_clauses(from) capture(ByRef) bounds(%16, %17) -> !llvm.ptr {name = "a"} loc(#loc14)
    %19 = omp.map.info var_ptr(%2 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "row"} loc(#loc3)
    %20 = omp.map.info var_ptr(%5 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "col"} loc(#loc3)
    omp.target thread_limit(%7 : i32) map_entries(%18 -> %arg0, %19 -> %arg1, %20 -> %arg2 : !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      %21 = llvm.mlir.constant(8 : i32) : i32 loc(#loc5)
      %22 = llvm.mlir.constant(2 : i32) : i32 loc(#loc5)
      %23 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
      %24 = llvm.mlir.constant(4 : i32) : i32 loc(#loc3)
      %25 = llvm.mlir.constant(2 : index) : i64 loc(#loc6)
      %26 = llvm.mlir.constant(8 : index) : i64 loc(#loc6)
      llvm.intr.dbg.declare #di_local_variable2 = %arg0 : !llvm.ptr loc(#loc6)
      llvm.intr.dbg.declare #di_local_variable3 = %arg1 : !llvm.ptr loc(#loc2)
      llvm.intr.dbg.declare #di_local_variable4 = %arg2 : !llvm.ptr loc(#loc1)
      omp.teams thread_limit(%24 : i32) {
        omp.distribute private(@_QFErow_private_i32 %arg1 -> %arg3 : !llvm.ptr) {
          omp.loop_nest (%arg4) : i32 = (%23) to (%22) inclusive step (%23) {
            llvm.intr.dbg.declare #di_local_variable3 = %arg3 : !llvm.ptr loc(#loc2)
            llvm.store %arg4, %arg3 : i32, !llvm.ptr loc(#loc7)
            omp.parallel {
              omp.wsloop private(@_QFEcol_private_i32 %arg2 -> %arg5 : !llvm.ptr) {
                omp.loop_nest (%arg6) : i32 = (%23) to (%21) inclusive step (%23) {
                  llvm.intr.dbg.declare #di_local_variable4 = %arg5 : !llvm.ptr loc(#loc1)
                  llvm.store %arg6, %arg5 : i32, !llvm.ptr loc(#loc8)
                  %27 = llvm.load %arg5 : !llvm.ptr -> i32 loc(#loc9)
                  %28 = llvm.sext %27 : i32 to i64 loc(#loc9)
                  %29 = llvm.load %arg3 : !llvm.ptr -> i32 loc(#loc9)
                  %30 = llvm.sext %29 : i32 to i64 loc(#loc9)
                  %31 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
                  %32 = llvm.mlir.constant(0 : i64) : i64 loc(#loc9)
                  %33 = llvm.sub %28, %31 overflow<nsw> : i64 loc(#loc9)
                  %34 = llvm.mul %33, %31 overflow<nsw> : i64 loc(#loc9)
                  %35 = llvm.mul %34, %31 overflow<nsw> : i64 loc(#loc9)
                  %36 = llvm.add %35, %32 overflow<nsw> : i64 loc(#loc9)
                  %37 = llvm.mul %31, %26 overflow<nsw> : i64 loc(#loc9)
                  %38 = llvm.sub %30, %31 overflow<nsw> : i64 loc(#loc9)
                  %39 = llvm.mul %38, %31 overflow<nsw> : i64 loc(#loc9)
                  %40 = llvm.mul %39, %37 overflow<nsw> : i64 loc(#loc9)
                  %41 = llvm.add %40, %36 overflow<nsw> : i64 loc(#loc9)
                  %42 = llvm.mul %37, %25 overflow<nsw> : i64 loc(#loc9)
                  %43 = llvm.getelementptr %arg0[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc9)
                  llvm.store %23, %43 : i32, !llvm.ptr loc(#loc9)
                  omp.yield loc(#loc8)
                } loc(#loc8)
              } loc(#loc8)
              omp.terminator loc(#loc8)
            } loc(#loc8)
            omp.parallel {
              omp.wsloop private(@_QFEcol_private_i32 %arg2 -> %arg5 : !llvm.ptr) {
                omp.loop_nest (%arg6) : i32 = (%23) to (%21) inclusive step (%23) {
                  llvm.intr.dbg.declare #di_local_variable4 = %arg5 : !llvm.ptr loc(#loc1)
                  llvm.store %arg6, %arg5 : i32, !llvm.ptr loc(#loc10)
                  %27 = llvm.load %arg5 : !llvm.ptr -> i32 loc(#loc11)
                  %28 = llvm.sext %27 : i32 to i64 loc(#loc11)
                  %29 = llvm.load %arg3 : !llvm.ptr -> i32 loc(#loc11)
                  %30 = llvm.sext %29 : i32 to i64 loc(#loc11)
                  %31 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
                  %32 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
                  %33 = llvm.sub %28, %31 overflow<nsw> : i64 loc(#loc11)
                  %34 = llvm.mul %33, %31 overflow<nsw> : i64 loc(#loc11)
                  %35 = llvm.mul %34, %31 overflow<nsw> : i64 loc(#loc11)
                  %36 = llvm.add %35, %32 overflow<nsw> : i64 loc(#loc11)
                  %37 = llvm.mul %31, %26 overflow<nsw> : i64 loc(#loc11)
                  %38 = llvm.sub %30, %31 overflow<nsw> : i64 loc(#loc11)
                  %39 = llvm.mul %38, %31 overflow<nsw> : i64 loc(#loc11)
                  %40 = llvm.mul %39, %37 overflow<nsw> : i64 loc(#loc11)
                  %41 = llvm.add %40, %36 overflow<nsw> : i64 loc(#loc11)
                  %42 = llvm.mul %37, %25 overflow<nsw> : i64 loc(#loc11)
                  %43 = llvm.getelementptr %arg0[%41] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
                  %44 = llvm.load %43 : !llvm.ptr -> i32 loc(#loc11)
                  %45 = llvm.add %44, %23 : i32 loc(#loc11)
                  llvm.store %45, %43 : i32, !llvm.ptr loc(#loc11)
                  omp.yield loc(#loc10)
                } loc(#loc10)
              } loc(#loc10)
              omp.terminator loc(#loc10)
            } loc(#loc10)
            omp.yield loc(#loc7)
          } loc(#loc7)
        } loc(#loc7)
        omp.terminator loc(#loc7)
      } loc(#loc7)
      omp.terminator loc(#loc7)
    } loc(#loc16)
    llvm.return loc(#loc12)
  } loc(#loc15)
  llvm.mlir.global internal @_QFEa() {addr_space = 1 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<2 x array<8 x i32>> {
    %0 = llvm.mlir.zero : !llvm.array<2 x array<8 x i32>> loc(#loc6)
    llvm.return %0 : !llvm.array<2 x array<8 x i32>> loc(#loc6)
  } loc(#loc17)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F6D61696E2D776172702D6F6D69747465642E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F6D61696E2D776172702D6F6D69747465642E66393000) {addr_space = 1 : i32} : !llvm.array<32 x i8> {
    %0 = llvm.mlir.constant("/ompscope/main-warp-omitted.f90\00") : !llvm.array<32 x i8> loc(#loc13)
    llvm.return %0 : !llvm.array<32 x i8> loc(#loc13)
  } loc(#loc13)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F6D61696E2D776172702D6F6D69747465642E66393000 any loc(#loc)
  } loc(#loc)
} loc(#loc)
#loc = loc("/ompscope/main-warp-omitted.f90":0:0)
#loc1 = loc("/ompscope/main-warp-omitted.f90":2:19)
#loc2 = loc("/ompscope/main-warp-omitted.f90":2:14)
#loc3 = loc("/ompscope/main-warp-omitted.f90":1:1)
#loc4 = loc("/ompscope/main-warp-omitted.f90":3:49)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/main-warp-omitted.f90":2:24)
#loc7 = loc("/ompscope/main-warp-omitted.f90":3:9)
#loc8 = loc("/ompscope/main-warp-omitted.f90":5:11)
#loc9 = loc("/ompscope/main-warp-omitted.f90":7:7)
#loc10 = loc("/ompscope/main-warp-omitted.f90":9:11)
#loc11 = loc("/ompscope/main-warp-omitted.f90":11:7)
#loc12 = loc("/ompscope/main-warp-omitted.f90":15:1)
#loc13 = loc("/ompscope/main-warp-omitted.f90":14:3)
#loc14 = loc("a"(#loc6))
#loc15 = loc(fused<#di_subprogram>[#loc3])
#loc16 = loc(fused<#di_subprogram1>[#loc7])
#loc17 = loc(fused<[#di_global_variable_expression]>[#loc6])
