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
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[5]<>, id = distinct[6]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l16", linkageName = "__omp_offloading_deadf17e_4d09086d0a84a02__QQmain_l16", file = #di_file1, line = 16, scopeLine = 16, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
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
    %11 = omp.map.info var_ptr(%8 : !llvm.ptr, !llvm.array<64 x i32>) map_clauses(from) capture(ByRef) bounds(%10) -> !llvm.ptr {name = "a"} loc(#loc17)
    %12 = omp.map.info var_ptr(%2 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc2)
    omp.target map_entries(%11 -> %arg0, %12 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %15 = llvm.mlir.constant(2 : i32) : i32 loc(#loc3)
      %16 = llvm.mlir.constant(1 : index) : i64 loc(#loc7)
      %17 = llvm.mlir.constant(64 : i32) : i32 loc(#loc3)
      %18 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
      %19 = llvm.mlir.constant(64 : index) : i64 loc(#loc3)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc1)
      omp.parallel {
        omp.wsloop private(@_QFEi_private_i32 %arg1 -> %arg2 : !llvm.ptr) {
          omp.loop_nest (%arg3) : i32 = (%18) to (%17) inclusive step (%18) {
            llvm.intr.dbg.declare #di_local_variable2 = %arg2 : !llvm.ptr loc(#loc1)
            llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc8)
            %37 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc9)
            %38 = llvm.sext %37 : i32 to i64 loc(#loc9)
            %39 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
            %40 = llvm.mlir.constant(0 : i64) : i64 loc(#loc9)
            %41 = llvm.sub %38, %39 overflow<nsw> : i64 loc(#loc9)
            %42 = llvm.mul %41, %39 overflow<nsw> : i64 loc(#loc9)
            %43 = llvm.mul %42, %39 overflow<nsw> : i64 loc(#loc9)
            %44 = llvm.add %43, %40 overflow<nsw> : i64 loc(#loc9)
            %45 = llvm.mul %39, %19 overflow<nsw> : i64 loc(#loc9)
            %46 = llvm.getelementptr %arg0[%44] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc9)
            llvm.store %37, %46 : i32, !llvm.ptr loc(#loc9)
            omp.yield loc(#loc8)
          } loc(#loc8)
        } loc(#loc8)
        omp.terminator loc(#loc8)
      } loc(#loc8)
      %20 = llvm.mlir.constant(1 : i64) : i64 loc(#loc7)
      %21 = llvm.mlir.constant(0 : i64) : i64 loc(#loc7)
      %22 = llvm.sub %19, %20 overflow<nsw> : i64 loc(#loc7)
      %23 = llvm.mul %22, %20 overflow<nsw> : i64 loc(#loc7)
      %24 = llvm.mul %23, %20 overflow<nsw> : i64 loc(#loc7)
      %25 = llvm.add %24, %21 overflow<nsw> : i64 loc(#loc7)
      %26 = llvm.mul %20, %19 overflow<nsw> : i64 loc(#loc7)
      %27 = llvm.getelementptr %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc7)
      %28 = llvm.load %27 : !llvm.ptr -> i32 loc(#loc7)
      %29 = llvm.mlir.constant(1 : i64) : i64 loc(#loc7)
      %30 = llvm.mlir.constant(0 : i64) : i64 loc(#loc7)
      %31 = llvm.sub %16, %29 overflow<nsw> : i64 loc(#loc7)
      %32 = llvm.mul %31, %29 overflow<nsw> : i64 loc(#loc7)
      %33 = llvm.mul %32, %29 overflow<nsw> : i64 loc(#loc7)
      %34 = llvm.add %33, %30 overflow<nsw> : i64 loc(#loc7)
      %35 = llvm.mul %29, %19 overflow<nsw> : i64 loc(#loc7)
      %36 = llvm.getelementptr %arg0[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc7)
      llvm.store %28, %36 : i32, !llvm.ptr loc(#loc7)
      omp.parallel {
        omp.wsloop private(@_QFEi_private_i32 %arg1 -> %arg2 : !llvm.ptr) {
          omp.loop_nest (%arg3) : i32 = (%18) to (%17) inclusive step (%18) {
            llvm.intr.dbg.declare #di_local_variable2 = %arg2 : !llvm.ptr loc(#loc1)
            llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc10)
            %37 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc11)
            %38 = llvm.sext %37 : i32 to i64 loc(#loc11)
            %39 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
            %40 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
            %41 = llvm.sub %38, %39 overflow<nsw> : i64 loc(#loc11)
            %42 = llvm.mul %41, %39 overflow<nsw> : i64 loc(#loc11)
            %43 = llvm.mul %42, %39 overflow<nsw> : i64 loc(#loc11)
            %44 = llvm.add %43, %40 overflow<nsw> : i64 loc(#loc11)
            %45 = llvm.mul %39, %19 overflow<nsw> : i64 loc(#loc11)
            %46 = llvm.getelementptr %arg0[%44] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
            %47 = llvm.load %46 : !llvm.ptr -> i32 loc(#loc11)
            %48 = llvm.mul %47, %15 : i32 loc(#loc11)
            llvm.store %48, %46 : i32, !llvm.ptr loc(#loc11)
            omp.yield loc(#loc10)
          } loc(#loc10)
        } loc(#loc10)
        omp.terminator loc(#loc10)
      } loc(#loc10)
      omp.terminator loc(#loc6)
    } loc(#loc19)
    %13 = omp.map.info var_ptr(%8 : !llvm.ptr, !llvm.array<64 x i32>) map_clauses(tofrom) capture(ByRef) bounds(%10) -> !llvm.ptr {name = "a"} loc(#loc17)
    %14 = omp.map.info var_ptr(%2 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc12)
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
                llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc13)
                %18 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc14)
                %19 = llvm.sext %18 : i32 to i64 loc(#loc14)
                %20 = llvm.mlir.constant(1 : i64) : i64 loc(#loc14)
                %21 = llvm.mlir.constant(0 : i64) : i64 loc(#loc14)
                %22 = llvm.sub %19, %20 overflow<nsw> : i64 loc(#loc14)
                %23 = llvm.mul %22, %20 overflow<nsw> : i64 loc(#loc14)
                %24 = llvm.mul %23, %20 overflow<nsw> : i64 loc(#loc14)
                %25 = llvm.add %24, %21 overflow<nsw> : i64 loc(#loc14)
                %26 = llvm.mul %20, %17 overflow<nsw> : i64 loc(#loc14)
                %27 = llvm.getelementptr %arg0[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc14)
                %28 = llvm.load %27 : !llvm.ptr -> i32 loc(#loc14)
                %29 = llvm.add %28, %16 : i32 loc(#loc14)
                llvm.store %29, %27 : i32, !llvm.ptr loc(#loc14)
                omp.yield loc(#loc13)
              } loc(#loc13)
            } {omp.composite} loc(#loc13)
          } {omp.composite} loc(#loc13)
          omp.terminator loc(#loc13)
        } {omp.composite} loc(#loc13)
        omp.terminator loc(#loc13)
      } loc(#loc13)
      omp.terminator loc(#loc13)
    } loc(#loc20)
    llvm.return loc(#loc15)
  } loc(#loc18)
  llvm.mlir.global internal @_QFEa() {addr_space = 1 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<64 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<64 x i32> loc(#loc4)
    llvm.return %0 : !llvm.array<64 x i32> loc(#loc4)
  } loc(#loc21)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F6B65726E656C732E66393000) {addr_space = 1 : i32} : !llvm.array<22 x i8> {
    %0 = llvm.mlir.constant("/ompscope/kernels.f90\00") : !llvm.array<22 x i8> loc(#loc16)
    llvm.return %0 : !llvm.array<22 x i8> loc(#loc16)
  } loc(#loc16)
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
#loc7 = loc("/ompscope/kernels.f90":10:3)
#loc8 = loc("/ompscope/kernels.f90":6:9)
#loc9 = loc("/ompscope/kernels.f90":8:5)
#loc10 = loc("/ompscope/kernels.f90":11:9)
#loc11 = loc("/ompscope/kernels.f90":13:5)
#loc12 = loc("/ompscope/kernels.f90":14:3)
#loc13 = loc("/ompscope/kernels.f90":16:9)
#loc14 = loc("/ompscope/kernels.f90":18:5)
#loc15 = loc("/ompscope/kernels.f90":21:1)
#loc16 = loc("/ompscope/kernels.f90":20:3)
#loc17 = loc("a"(#loc4))
#loc18 = loc(fused<#di_subprogram>[#loc2])
#loc19 = loc(fused<#di_subprogram1>[#loc6])
#loc20 = loc(fused<#di_subprogram2>[#loc13])
#loc21 = loc(fused<[#di_global_variable_expression]>[#loc4])
