#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"kernels.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"kernels.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 64 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "TWO_MODES", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type, #di_basic_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "a", linkageName = "_QFEa", file = #di_file, line = 4, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 4, type = #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l5", linkageName = "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l5", file = #di_file1, line = 5, scopeLine = 5, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[5]<>, id = distinct[6]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l12", linkageName = "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l12", file = #di_file1, line = 12, scopeLine = 12, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram1, name = "a", file = #di_file, line = 4, type = #di_composite_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram1, name = "i", file = #di_file, line = 4, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram2, name = "a", file = #di_file, line = 4, type = #di_composite_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram2, name = "i", file = #di_file, line = 4, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, !llvm.ptr<1> = dense<64> : vector<4xi64>, !llvm.ptr<2> = dense<32> : vector<4xi64>, !llvm.ptr<3> = dense<32> : vector<4xi64>, !llvm.ptr<4> = dense<64> : vector<4xi64>, !llvm.ptr<5> = dense<32> : vector<4xi64>, !llvm.ptr<6> = dense<32> : vector<4xi64>, !llvm.ptr<7> = dense<[160, 256, 256, 32]> : vector<4xi64>, !llvm.ptr<8> = dense<[128, 128, 128, 48]> : vector<4xi64>, !llvm.ptr<9> = dense<[192, 256, 256, 32]> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 32, 64>, "dlti.stack_alignment" = 32 : i64, "dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "gfx90a", fir.target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>, llvm.data_layout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9", llvm.ident = "flang version 22.1.8", llvm.target_triple = "amdgcn-amd-amdhsa", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = true, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "TWO_MODES", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "gfx90a", target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %1 = llvm.alloca %0 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr<5> loc(#loc1)
    %2 = llvm.addrspacecast %1 : !llvm.ptr<5> to !llvm.ptr loc(#loc1)
    %3 = llvm.mlir.constant(63 : index) : i64 loc(#loc3)
    %4 = llvm.mlir.constant(0 : index) : i64 loc(#loc3)
    %5 = llvm.mlir.constant(1 : index) : i64 loc(#loc3)
    %6 = llvm.mlir.constant(64 : index) : i64 loc(#loc4)
    %7 = llvm.mlir.addressof @_QFEa : !llvm.ptr<1> loc(#loc4)
    %8 = llvm.addrspacecast %7 : !llvm.ptr<1> to !llvm.ptr loc(#loc4)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %2 : !llvm.ptr loc(#loc1)
    %10 = omp.map.bounds lower_bound(%4 : i64) upper_bound(%3 : i64) extent(%6 : i64) stride(%5 : i64) start_idx(%5 : i64) loc(#loc5)
    %11 = omp.map.info var_ptr(%8 : !llvm.ptr, !llvm.array<64 x i32>) map_clauses(from) capture(ByRef) bounds(%10) -> !llvm.ptr {name = "a"} loc(#loc15)
    %12 = omp.map.info var_ptr(%2 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc2)
    omp.target map_entries(%11 -> %arg0, %12 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %15 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
      %16 = llvm.mlir.constant(64 : i32) : i32 loc(#loc3)
      %17 = llvm.mlir.constant(2 : i32) : i32 loc(#loc3)
      %18 = llvm.mlir.constant(1 : index) : i64 loc(#loc7)
      %19 = llvm.mlir.constant(0 : i32) : i32 loc(#loc7)
      %20 = llvm.mlir.constant(64 : index) : i64 loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc1)
      %21 = llvm.mlir.constant(1 : i64) : i64 loc(#loc7)
      %22 = llvm.mlir.constant(0 : i64) : i64 loc(#loc7)
      %23 = llvm.sub %18, %21 overflow<nsw> : i64 loc(#loc7)
      %24 = llvm.mul %23, %21 overflow<nsw> : i64 loc(#loc7)
      %25 = llvm.mul %24, %21 overflow<nsw> : i64 loc(#loc7)
      %26 = llvm.add %25, %22 overflow<nsw> : i64 loc(#loc7)
      %27 = llvm.mul %21, %20 overflow<nsw> : i64 loc(#loc7)
      %28 = llvm.getelementptr %arg0[%26] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc7)
      llvm.store %19, %28 : i32, !llvm.ptr loc(#loc7)
      omp.parallel {
        omp.wsloop private(@_QFEi_private_i32 %arg1 -> %arg2 : !llvm.ptr) {
          omp.loop_nest (%arg3) : i32 = (%17) to (%16) inclusive step (%15) {
            llvm.intr.dbg.declare #di_local_variable2 = %arg2 : !llvm.ptr loc(#loc1)
            llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc8)
            %29 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc9)
            %30 = llvm.sext %29 : i32 to i64 loc(#loc9)
            %31 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
            %32 = llvm.mlir.constant(0 : i64) : i64 loc(#loc9)
            %33 = llvm.sub %30, %31 overflow<nsw> : i64 loc(#loc9)
            %34 = llvm.mul %33, %31 overflow<nsw> : i64 loc(#loc9)
            %35 = llvm.mul %34, %31 overflow<nsw> : i64 loc(#loc9)
            %36 = llvm.add %35, %32 overflow<nsw> : i64 loc(#loc9)
            %37 = llvm.mul %31, %20 overflow<nsw> : i64 loc(#loc9)
            %38 = llvm.getelementptr %arg0[%36] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc9)
            llvm.store %29, %38 : i32, !llvm.ptr loc(#loc9)
            omp.yield loc(#loc8)
          } loc(#loc8)
        } loc(#loc8)
        omp.terminator loc(#loc8)
      } loc(#loc8)
      omp.terminator loc(#loc6)
    } loc(#loc17)
    %13 = omp.map.info var_ptr(%8 : !llvm.ptr, !llvm.array<64 x i32>) map_clauses(tofrom) capture(ByRef) bounds(%10) -> !llvm.ptr {name = "a"} loc(#loc15)
    %14 = omp.map.info var_ptr(%2 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc10)
    omp.target map_entries(%13 -> %arg0, %14 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %15 = llvm.mlir.constant(64 : i32) : i32 loc(#loc3)
      %16 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
      %17 = llvm.mlir.constant(64 : index) : i64 loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable3 = %arg0 : !llvm.ptr loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable4 = %arg1 : !llvm.ptr loc(#loc1)
      omp.teams {
        omp.parallel private(@_QFEi_private_i32 %arg1 -> %arg2 : !llvm.ptr) {
          llvm.intr.dbg.declare #di_local_variable4 = %arg2 : !llvm.ptr loc(#loc1)
          omp.distribute {
            omp.wsloop {
              omp.loop_nest (%arg3) : i32 = (%16) to (%15) inclusive step (%16) {
                llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc11)
                %18 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc12)
                %19 = llvm.sext %18 : i32 to i64 loc(#loc12)
                %20 = llvm.mlir.constant(1 : i64) : i64 loc(#loc12)
                %21 = llvm.mlir.constant(0 : i64) : i64 loc(#loc12)
                %22 = llvm.sub %19, %20 overflow<nsw> : i64 loc(#loc12)
                %23 = llvm.mul %22, %20 overflow<nsw> : i64 loc(#loc12)
                %24 = llvm.mul %23, %20 overflow<nsw> : i64 loc(#loc12)
                %25 = llvm.add %24, %21 overflow<nsw> : i64 loc(#loc12)
                %26 = llvm.mul %20, %17 overflow<nsw> : i64 loc(#loc12)
                %27 = llvm.getelementptr %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc12)
                %28 = llvm.load %27 : !llvm.ptr -> i32 loc(#loc12)
                %29 = llvm.add %28, %16 : i32 loc(#loc12)
                llvm.store %29, %27 : i32, !llvm.ptr loc(#loc12)
                omp.yield loc(#loc11)
              } loc(#loc11)
            } {omp.composite} loc(#loc11)
          } {omp.composite} loc(#loc11)
          omp.terminator loc(#loc11)
        } {omp.composite} loc(#loc11)
        omp.terminator loc(#loc11)
      } loc(#loc11)
      omp.terminator loc(#loc11)
    } loc(#loc18)
    llvm.return loc(#loc13)
  } loc(#loc16)
  llvm.mlir.global internal @_QFEa() {addr_space = 1 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<64 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<64 x i32> loc(#loc4)
    llvm.return %0 : !llvm.array<64 x i32> loc(#loc4)
  } loc(#loc19)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000) {addr_space = 1 : i32} : !llvm.array<22 x i8> {
    %0 = llvm.mlir.constant("/ompscope/kernels.f90\00") : !llvm.array<22 x i8> loc(#loc14)
    llvm.return %0 : !llvm.array<22 x i8> loc(#loc14)
  } loc(#loc14)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000 any loc(#loc)
  } loc(#loc)
} loc(#loc)
#loc = loc("/ompscope/kernels.f90":0:0)
#loc1 = loc("/ompscope/kernels.f90":4:14)
#loc2 = loc("/ompscope/kernels.f90":2:1)
#loc3 = loc(unknown)
#loc4 = loc("/ompscope/kernels.f90":4:17)
#loc5 = loc("/ompscope/kernels.f90":5:16)
#loc6 = loc("/ompscope/kernels.f90":5:9)
#loc7 = loc("/ompscope/kernels.f90":6:3)
#loc8 = loc("/ompscope/kernels.f90":7:9)
#loc9 = loc("/ompscope/kernels.f90":9:5)
#loc10 = loc("/ompscope/kernels.f90":10:3)
#loc11 = loc("/ompscope/kernels.f90":12:9)
#loc12 = loc("/ompscope/kernels.f90":14:5)
#loc13 = loc("/ompscope/kernels.f90":17:1)
#loc14 = loc("/ompscope/kernels.f90":16:3)
#loc15 = loc("a"(#loc4))
#loc16 = loc(fused<#di_subprogram>[#loc2])
#loc17 = loc(fused<#di_subprogram1>[#loc6])
#loc18 = loc(fused<#di_subprogram2>[#loc11])
#loc19 = loc(fused<[#di_global_variable_expression]>[#loc4])
