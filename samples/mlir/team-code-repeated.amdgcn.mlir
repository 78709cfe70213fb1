#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"team-code-repeated.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"team-code-repeated.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc11 = loc("/ompscope/team-code-repeated.f90":8:13)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 4 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "ROWS", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "col", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "row", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "sums", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram, name = "total", file = #di_file, line = 2, type = #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_f8353a02d8e04aad__QQmain_l3", linkageName = "__omp_offloading_deadf17e_f8353a02d8e04aad__QQmain_l3", file = #di_file1, line = 3, scopeLine = 3, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram1, name = "sums", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable5 = #llvm.di_local_variable<scope = #di_subprogram1, name = "total", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable6 = #llvm.di_local_variable<scope = #di_subprogram1, name = "row", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable7 = #llvm.di_local_variable<scope = #di_subprogram1, name = "col", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, !llvm.ptr<1> = dense<64> : vector<4xi64>, !llvm.ptr<2> = dense<32> : vector<4xi64>, !llvm.ptr<3> = dense<32> : vector<4xi64>, !llvm.ptr<4> = dense<64> : vector<4xi64>, !llvm.ptr<5> = dense<32> : vector<4xi64>, !llvm.ptr<6> = dense<32> : vector<4xi64>, !llvm.ptr<7> = dense<[160, 256, 256, 32]> : vector<4xi64>, !llvm.ptr<8> = dense<[128, 128, 128, 48]> : vector<4xi64>, !llvm.ptr<9> = dense<[192, 256, 256, 32]> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 32, 64>, "dlti.stack_alignment" = 32 : i64, "dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "gfx90a", fir.target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>, llvm.data_layout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9", llvm.ident = "flang version 22.1.8", llvm.target_triple = "amdgcn-amd-amdhsa", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = true, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEcol_private_i32 : i32 loc(#loc1)
  omp.private {type = private} @_QFErow_private_i32 : i32 loc(#loc2)
  omp.private {type = private} @_QFEtotal_private_i32 : i32 loc(#loc3)
  llvm.func @_QQmain() attributes {fir.bindc_name = "ROWS", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "gfx90a", target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %1 = llvm.alloca %0 x i32 {bindc_name = "total"} : (i64) -> !llvm.ptr<5> loc(#loc3)
    %2 = llvm.addrspacecast %1 : !llvm.ptr<5> to !llvm.ptr loc(#loc3)
    %3 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %4 = llvm.alloca %3 x !llvm.array<4 x i32> {bindc_name = "sums"} : (i64) -> !llvm.ptr<5> loc(#loc5)
    %5 = llvm.addrspacecast %4 : !llvm.ptr<5> to !llvm.ptr loc(#loc5)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %7 = llvm.alloca %6 x i32 {bindc_name = "row"} : (i64) -> !llvm.ptr<5> loc(#loc2)
    %8 = llvm.addrspacecast %7 : !llvm.ptr<5> to !llvm.ptr loc(#loc2)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %10 = llvm.alloca %9 x i32 {bindc_name = "col"} : (i64) -> !llvm.ptr<5> loc(#loc1)
    %11 = llvm.addrspacecast %10 : !llvm.ptr<5> to !llvm.ptr loc(#loc1)
    %12 = llvm.mlir.constant(3 : index) : i64 loc(#loc6)
    %13 = llvm.mlir.constant(0 : index) : i64 loc(#loc6)
    %14 = llvm.mlir.constant(1 : index) : i64 loc(#loc6)
    %15 = llvm.mlir.constant(4 : index) : i64 loc(#loc5)
    %16 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %11 : !llvm.ptr loc(#loc1)
    %17 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %8 : !llvm.ptr loc(#loc2)
    %18 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    llvm.intr.dbg.declare #di_local_variable2 = %5 : !llvm.ptr loc(#loc5)
    %19 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable3 = %2 : !llvm.ptr loc(#loc3)
    %20 = omp.map.bounds lower_bound(%13 : i64) upper_bound(%12 : i64) extent(%15 : i64) stride(%14 : i64) start_idx(%14 : i64) loc(#loc6)
    %21 = omp.map.info var_ptr(%5 : !llvm.ptr, !llvm.array<4 x i32>) map_clauses(from) capture(ByRef) bounds(%20) -> !llvm.ptr {name = "sums"} loc(#loc15)
    %22 = omp.map.info var_ptr(%2 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "total"} loc(#loc4)
    %23 = omp.map.info var_ptr(%8 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "row"} loc(#loc4)
    %24 = omp.map.info var_ptr(%11 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "col"} loc(#loc4)
    omp.target map_entries(%21 -> %arg0, %22 -> %arg1, %23 -> %arg2, %24 -> %arg3 : !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      %25 = llvm.mlir.constant(64 : i32) : i32 loc(#loc8)
      %26 = llvm.mlir.constant(0 : i32) : i32 loc(#loc8)
      %27 = llvm.mlir.constant(4 : i32) : i32 loc(#loc8)
      %28 = llvm.mlir.constant(1 : i32) : i32 loc(#loc8)
      %29 = llvm.mlir.constant(4 : index) : i64 loc(#loc5)
      llvm.intr.dbg.declare #di_local_variable4 = %arg0 : !llvm.ptr loc(#loc5)
      llvm.intr.dbg.declare #di_local_variable5 = %arg1 : !llvm.ptr loc(#loc3)
      llvm.intr.dbg.declare #di_local_variable6 = %arg2 : !llvm.ptr loc(#loc2)
      llvm.intr.dbg.declare #di_local_variable7 = %arg3 : !llvm.ptr loc(#loc1)
      omp.teams {
        omp.distribute private(@_QFEtotal_private_i32 %arg1 -> %arg4, @_QFErow_private_i32 %arg2 -> %arg5 : !llvm.ptr, !llvm.ptr) {
          omp.loop_nest (%arg6) : i32 = (%28) to (%27) inclusive step (%28) {
            llvm.intr.dbg.declare #di_local_variable5 = %arg4 : !llvm.ptr loc(#loc3)
            llvm.intr.dbg.declare #di_local_variable6 = %arg5 : !llvm.ptr loc(#loc2)
            llvm.store %arg6, %arg5 : i32, !llvm.ptr loc(#loc7)
            llvm.store %26, %arg4 : i32, !llvm.ptr loc(#loc9)
            omp.parallel {
              omp.wsloop private(@_QFEcol_private_i32 %arg3 -> %arg7 : !llvm.ptr) {
                omp.loop_nest (%arg8) : i32 = (%28) to (%25) inclusive step (%28) {
                  llvm.intr.dbg.declare #di_local_variable7 = %arg7 : !llvm.ptr loc(#loc1)
                  llvm.store %arg8, %arg7 : i32, !llvm.ptr loc(#loc10)
                  %41 = llvm.load %arg5 : !llvm.ptr -> i32 loc(#loc11)
                  omp.atomic.update memory_order(relaxed) %arg4 : !llvm.ptr {
                  ^bb0(%arg9: i32 loc("/ompscope/team-code-repeated.f90":8:13)):
                    %42 = llvm.add %arg9, %41 : i32 loc(#loc11)
                    omp.yield(%42 : i32) loc(#loc11)
                  } {atomic_control = #omp.atomic_control<>} loc(#loc11)
                  omp.yield loc(#loc10)
                } loc(#loc10)
              } loc(#loc10)
              omp.terminator loc(#loc10)
            } loc(#loc10)
            %30 = llvm.load %arg4 : !llvm.ptr -> i32 loc(#loc12)
            %31 = llvm.load %arg5 : !llvm.ptr -> i32 loc(#loc12)
            %32 = llvm.sext %31 : i32 to i64 loc(#loc12)
            %33 = llvm.mlir.constant(1 : i64) : i64 loc(#loc12)
            %34 = llvm.mlir.constant(0 : i64) : i64 loc(#loc12)
            %35 = llvm.sub %32, %33 overflow<nsw> : i64 loc(#loc12)
            %36 = llvm.mul %35, %33 overflow<nsw> : i64 loc(#loc12)
            %37 = llvm.mul %36, %33 overflow<nsw> : i64 loc(#loc12)
            %38 = llvm.add %37, %34 overflow<nsw> : i64 loc(#loc12)
            %39 = llvm.mul %33, %29 overflow<nsw> : i64 loc(#loc12)
            %40 = llvm.getelementptr %arg0[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc12)
            llvm.store %30, %40 : i32, !llvm.ptr loc(#loc12)
            omp.yield loc(#loc7)
          } loc(#loc7)
        } loc(#loc7)
        omp.terminator loc(#loc7)
      } loc(#loc7)
      omp.terminator loc(#loc7)
    } loc(#loc17)
    llvm.return loc(#loc13)
  } loc(#loc16)
  llvm.mlir.global linkonce constant @_QQclX7ac5a10db5bd2b8c094c0e7d022fdc39() comdat(@__llvm_comdat::@_QQclX7ac5a10db5bd2b8c094c0e7d022fdc39) {addr_space = 1 : i32} : !llvm.array<33 x i8> {
    %0 = llvm.mlir.constant("/ompscope/team-code-repeated.f90\00") : !llvm.array<33 x i8> loc(#loc14)
    llvm.return %0 : !llvm.array<33 x i8> loc(#loc14)
  } loc(#loc14)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX7ac5a10db5bd2b8c094c0e7d022fdc39 any loc(#loc)
  } loc(#loc)
} loc(#loc)
#loc = loc("/ompscope/team-code-repeated.f90":0:0)
#loc1 = loc("/ompscope/team-code-repeated.f90":2:19)
#loc2 = loc("/ompscope/team-code-repeated.f90":2:14)
#loc3 = loc("/ompscope/team-code-repeated.f90":2:24)
#loc4 = loc("/ompscope/team-code-repeated.f90":1:1)
#loc5 = loc("/ompscope/team-code-repeated.f90":2:31)
#loc6 = loc("/ompscope/team-code-repeated.f90":3:48)
#loc7 = loc("/ompscope/team-code-repeated.f90":3:9)
#loc8 = loc(unknown)
#loc9 = loc("/ompscope/team-code-repeated.f90":5:5)
#loc10 = loc("/ompscope/team-code-repeated.f90":6:11)
#loc12 = loc("/ompscope/team-code-repeated.f90":11:5)
#loc13 = loc("/ompscope/team-code-repeated.f90":14:1)
#loc14 = loc("/ompscope/team-code-repeated.f90":13:3)
#loc15 = loc("sums"(#loc5))
#loc16 = loc(fused<#di_subprogram>[#loc4])
#loc17 = loc(fused<#di_subprogram1>[#loc7])
