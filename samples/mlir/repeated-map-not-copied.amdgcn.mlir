#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"repeated-map-not-copied.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"repeated-map-not-copied.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "TWICE", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_67e131549b6ce788__QQmain_l4", linkageName = "__omp_offloading_deadf17e_67e131549b6ce788__QQmain_l4", file = #di_file1, line = 4, scopeLine = 4, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "x", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram1, name = "x", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, !llvm.ptr<1> = dense<64> : vector<4xi64>, !llvm.ptr<2> = dense<32> : vector<4xi64>, !llvm.ptr<3> = dense<32> : vector<4xi64>, !llvm.ptr<4> = dense<64> : vector<4xi64>, !llvm.ptr<5> = dense<32> : vector<4xi64>, !llvm.ptr<6> = dense<32> : vector<4xi64>, !llvm.ptr<7> = dense<[160, 256, 256, 32]> : vector<4xi64>, !llvm.ptr<8> = dense<[128, 128, 128, 48]> : vector<4xi64>, !llvm.ptr<9> = dense<[192, 256, 256, 32]> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 32, 64>, "dlti.stack_alignment" = 32 : i64, "dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "gfx90a", fir.target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>, llvm.data_layout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9", llvm.ident = "flang version 22.1.8", llvm.target_triple = "amdgcn-amd-amdhsa", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = true, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "TWICE", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "gfx90a", target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i32 {bindc_name = "x"} : (i64) -> !llvm.ptr<5> loc(#loc2)
    %2 = llvm.addrspacecast %1 : !llvm.ptr<5> to !llvm.ptr loc(#loc2)
    %3 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable = %2 : !llvm.ptr loc(#loc2)
    llvm.store %3, %2 : i32, !llvm.ptr loc(#loc3)
    %5 = omp.map.info var_ptr(%2 : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr {name = "x"} loc(#loc8)
    %6 = omp.map.info var_ptr(%2 : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr {name = "x"} loc(#loc8)
    omp.target map_entries(%5 -> %arg0, %6 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %7 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc2)
      llvm.intr.dbg.declare #di_local_variable1 = %arg1 : !llvm.ptr loc(#loc2)
      %8 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc5)
      %9 = llvm.add %8, %7 : i32 loc(#loc5)
      llvm.store %9, %arg1 : i32, !llvm.ptr loc(#loc5)
      omp.terminator loc(#loc4)
    } loc(#loc10)
    llvm.return loc(#loc6)
  } loc(#loc9)
  llvm.mlir.global linkonce constant @_QQclX724b2bfdd3312ef7b322efcf9aa69351() comdat(@__llvm_comdat::@_QQclX724b2bfdd3312ef7b322efcf9aa69351) {addr_space = 1 : i32} : !llvm.array<38 x i8> {
    %0 = llvm.mlir.constant("/ompscope/repeated-map-not-copied.f90\00") : !llvm.array<38 x i8> loc(#loc7)
    llvm.return %0 : !llvm.array<38 x i8> loc(#loc7)
  } loc(#loc7)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX724b2bfdd3312ef7b322efcf9aa69351 any loc(#loc)
  } loc(#loc)
} loc(#loc)
#loc = loc("/ompscope/repeated-map-not-copied.f90":0:0)
#loc1 = loc("/ompscope/repeated-map-not-copied.f90":1:1)
#loc2 = loc("/ompscope/repeated-map-not-copied.f90":2:14)
#loc3 = loc("/ompscope/repeated-map-not-copied.f90":3:3)
#loc4 = loc("/ompscope/repeated-map-not-copied.f90":4:9)
#loc5 = loc("/ompscope/repeated-map-not-copied.f90":5:3)
#loc6 = loc("/ompscope/repeated-map-not-copied.f90":8:1)
#loc7 = loc("/ompscope/repeated-map-not-copied.f90":7:3)
#loc8 = loc("x"(#loc2))
#loc9 = loc(fused<#di_subprogram>[#loc1])
#loc10 = loc(fused<#di_subprogram1>[#loc4])
