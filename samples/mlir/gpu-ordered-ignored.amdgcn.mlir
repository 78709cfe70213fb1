#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"gpu-ordered-ignored.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"gpu-ordered-ignored.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 6 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "IN_ORDER", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_composite_type, #di_basic_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "next", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "queue", file = #di_file, line = 2, type = #di_composite_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_682feb556f8e2a9f__QQmain_l4", linkageName = "__omp_offloading_deadf17e_682feb556f8e2a9f__QQmain_l4", file = #di_file1, line = 4, scopeLine = 4, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "next", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram1, name = "queue", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable5 = #llvm.di_local_variable<scope = #di_subprogram1, name = "i", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, !llvm.ptr<1> = dense<64> : vector<4xi64>, !llvm.ptr<2> = dense<32> : vector<4xi64>, !llvm.ptr<3> = dense<32> : vector<4xi64>, !llvm.ptr<4> = dense<64> : vector<4xi64>, !llvm.ptr<5> = dense<32> : vector<4xi64>, !llvm.ptr<6> = dense<32> : vector<4xi64>, !llvm.ptr<7> = dense<[160, 256, 256, 32]> : vector<4xi64>, !llvm.ptr<8> = dense<[128, 128, 128, 48]> : vector<4xi64>, !llvm.ptr<9> = dense<[192, 256, 256, 32]> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 32, 64>, "dlti.stack_alignment" = 32 : i64, "dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "gfx90a", fir.target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>, llvm.data_layout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9", llvm.ident = "flang version 22.1.8", llvm.target_triple = "amdgcn-amd-amdhsa", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = true, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "IN_ORDER", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "gfx90a", target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.array<6 x i32> {bindc_name = "queue"} : (i64) -> !llvm.ptr<5> loc(#loc3)
    %2 = llvm.addrspacecast %1 : !llvm.ptr<5> to !llvm.ptr loc(#loc3)
    %3 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %4 = llvm.alloca %3 x i32 {bindc_name = "next"} : (i64) -> !llvm.ptr<5> loc(#loc4)
    %5 = llvm.addrspacecast %4 : !llvm.ptr<5> to !llvm.ptr loc(#loc4)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %7 = llvm.alloca %6 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr<5> loc(#loc1)
    %8 = llvm.addrspacecast %7 : !llvm.ptr<5> to !llvm.ptr loc(#loc1)
    %9 = llvm.mlir.constant(5 : index) : i64 loc(#loc5)
    %10 = llvm.mlir.constant(0 : index) : i64 loc(#loc5)
    %11 = llvm.mlir.constant(1 : index) : i64 loc(#loc5)
    %12 = llvm.mlir.constant(0 : i32) : i32 loc(#loc6)
    %13 = llvm.mlir.constant(6 : index) : i64 loc(#loc3)
    %14 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %8 : !llvm.ptr loc(#loc1)
    %15 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable1 = %5 : !llvm.ptr loc(#loc4)
    %16 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable2 = %2 : !llvm.ptr loc(#loc3)
    llvm.store %12, %5 : i32, !llvm.ptr loc(#loc6)
    %17 = omp.map.info var_ptr(%5 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "next"} loc(#loc14)
    %18 = omp.map.bounds lower_bound(%10 : i64) upper_bound(%9 : i64) extent(%13 : i64) stride(%11 : i64) start_idx(%11 : i64) loc(#loc5)
    %19 = omp.map.info var_ptr(%2 : !llvm.ptr, !llvm.array<6 x i32>) map_clauses(from) capture(ByRef) bounds(%18) -> !llvm.ptr {name = "queue"} loc(#loc15)
    %20 = omp.map.info var_ptr(%8 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc6)
    omp.target map_entries(%17 -> %arg0, %19 -> %arg1, %20 -> %arg2 : !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      %21 = llvm.mlir.constant(6 : i32) : i32 loc(#loc8)
      %22 = llvm.mlir.constant(1 : i32) : i32 loc(#loc8)
      %23 = llvm.mlir.constant(6 : index) : i64 loc(#loc3)
      llvm.intr.dbg.declare #di_local_variable3 = %arg0 : !llvm.ptr loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable4 = %arg1 : !llvm.ptr loc(#loc3)
      llvm.intr.dbg.declare #di_local_variable5 = %arg2 : !llvm.ptr loc(#loc1)
      omp.parallel {
        omp.wsloop ordered(0) private(@_QFEi_private_i32 %arg2 -> %arg3 : !llvm.ptr) {
          omp.loop_nest (%arg4) : i32 = (%22) to (%21) inclusive step (%22) {
            llvm.intr.dbg.declare #di_local_variable5 = %arg3 : !llvm.ptr loc(#loc1)
            llvm.store %arg4, %arg3 : i32, !llvm.ptr loc(#loc7)
            omp.ordered.region {
              %24 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc10)
              %25 = llvm.add %24, %22 : i32 loc(#loc10)
              llvm.store %25, %arg0 : i32, !llvm.ptr loc(#loc10)
              %26 = llvm.load %arg3 : !llvm.ptr -> i32 loc(#loc11)
              %27 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc11)
              %28 = llvm.sext %27 : i32 to i64 loc(#loc11)
              %29 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
              %30 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
              %31 = llvm.sub %28, %29 overflow<nsw> : i64 loc(#loc11)
              %32 = llvm.mul %31, %29 overflow<nsw> : i64 loc(#loc11)
              %33 = llvm.mul %32, %29 overflow<nsw> : i64 loc(#loc11)
              %34 = llvm.add %33, %30 overflow<nsw> : i64 loc(#loc11)
              %35 = llvm.mul %29, %23 overflow<nsw> : i64 loc(#loc11)
              %36 = llvm.getelementptr %arg1[%34] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
              llvm.store %26, %36 : i32, !llvm.ptr loc(#loc11)
              omp.terminator loc(#loc9)
            } loc(#loc9)
            omp.yield loc(#loc7)
          } loc(#loc7)
        } loc(#loc7)
        omp.terminator loc(#loc7)
      } loc(#loc7)
      omp.terminator loc(#loc7)
    } loc(#loc17)
    llvm.return loc(#loc12)
  } loc(#loc16)
  llvm.mlir.global linkonce constant @_QQclX8c8d8968dd012db5dd57fcd4bd989049() comdat(@__llvm_comdat::@_QQclX8c8d8968dd012db5dd57fcd4bd989049) {addr_space = 1 : i32} : !llvm.array<34 x i8> {
    %0 = llvm.mlir.constant("/ompscope/gpu-ordered-ignored.f90\00") : !llvm.array<34 x i8> loc(#loc13)
    llvm.return %0 : !llvm.array<34 x i8> loc(#loc13)
  } loc(#loc13)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX8c8d8968dd012db5dd57fcd4bd989049 any loc(#loc)
  } loc(#loc)
} loc(#loc)
#loc = loc("/ompscope/gpu-ordered-ignored.f90":0:0)
#loc1 = loc("/ompscope/gpu-ordered-ignored.f90":2:14)
#loc2 = loc("/ompscope/gpu-ordered-ignored.f90":1:1)
#loc3 = loc("/ompscope/gpu-ordered-ignored.f90":2:23)
#loc4 = loc("/ompscope/gpu-ordered-ignored.f90":2:17)
#loc5 = loc("/ompscope/gpu-ordered-ignored.f90":4:54)
#loc6 = loc("/ompscope/gpu-ordered-ignored.f90":3:3)
#loc7 = loc("/ompscope/gpu-ordered-ignored.f90":4:9)
#loc8 = loc(unknown)
#loc9 = loc("/ompscope/gpu-ordered-ignored.f90":6:11)
#loc10 = loc("/ompscope/gpu-ordered-ignored.f90":7:5)
#loc11 = loc("/ompscope/gpu-ordered-ignored.f90":8:5)
#loc12 = loc("/ompscope/gpu-ordered-ignored.f90":12:1)
#loc13 = loc("/ompscope/gpu-ordered-ignored.f90":11:3)
#loc14 = loc("next"(#loc4))
#loc15 = loc("queue"(#loc3))
#loc16 = loc(fused<#di_subprogram>[#loc2])
#loc17 = loc(fused<#di_subprogram1>[#loc7])
