#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "complex(kind=8)", sizeInBits = 128, encoding = DW_ATE_complex_float>
#di_file = #llvm.di_file<"atomic-private-pointer.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"atomic-private-pointer.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc1 = loc("/ompscope/atomic-private-pointer.f90":2:1)
#loc4 = loc("/ompscope/atomic-private-pointer.f90":5:9)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "bump", linkageName = "bump_", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = Definition, type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_79a0b7114f987420_bump__l4", linkageName = "__omp_offloading_deadf17e_79a0b7114f987420_bump__l4", file = #di_file1, line = 4, scopeLine = 4, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "z", file = #di_file, line = 3, arg = 1, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram1, name = "z", file = #di_file, line = 3, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, !llvm.ptr<1> = dense<64> : vector<4xi64>, !llvm.ptr<2> = dense<32> : vector<4xi64>, !llvm.ptr<3> = dense<32> : vector<4xi64>, !llvm.ptr<4> = dense<64> : vector<4xi64>, !llvm.ptr<5> = dense<32> : vector<4xi64>, !llvm.ptr<6> = dense<32> : vector<4xi64>, !llvm.ptr<7> = dense<[160, 256, 256, 32]> : vector<4xi64>, !llvm.ptr<8> = dense<[128, 128, 128, 48]> : vector<4xi64>, !llvm.ptr<9> = dense<[192, 256, 256, 32]> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 32, 64>, "dlti.stack_alignment" = 32 : i64, "dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "gfx90a", fir.target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>, llvm.data_layout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9", llvm.ident = "flang version 22.1.8", llvm.target_triple = "amdgcn-amd-amdhsa", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = true, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  llvm.func @bump_(%arg0: !llvm.ptr {fir.bindc_name = "z", llvm.noalias} loc("/ompscope/atomic-private-pointer.f90":2:1)) attributes {fir.internal_name = "_QPbump", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "gfx90a", target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>} {
    llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc1)
    %0 = omp.map.info var_ptr(%arg0 : !llvm.ptr, !llvm.struct<(f64, f64)>) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "z"} loc(#loc6)
    omp.target map_entries(%0 -> %arg1 : !llvm.ptr) {
      %1 = llvm.mlir.constant(2.000000e+00 : f64) : f64 loc(#loc4)
      %2 = llvm.mlir.constant(1.000000e+00 : f64) : f64 loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable1 = %arg1 : !llvm.ptr loc(#loc2)
      %3 = llvm.mlir.undef : !llvm.struct<(f64, f64)> loc(#loc4)
      %4 = llvm.insertvalue %2, %3[0] : !llvm.struct<(f64, f64)>  loc(#loc4)
      %5 = llvm.insertvalue %1, %4[1] : !llvm.struct<(f64, f64)>  loc(#loc4)
      omp.atomic.update memory_order(relaxed) %arg1 : !llvm.ptr {
      ^bb0(%arg2: !llvm.struct<(f64, f64)> loc("/ompscope/atomic-private-pointer.f90":5:9)):
        %6 = llvm.extractvalue %arg2[0] : !llvm.struct<(f64, f64)>  loc(#loc4)
        %7 = llvm.extractvalue %arg2[1] : !llvm.struct<(f64, f64)>  loc(#loc4)
        %8 = llvm.extractvalue %5[0] : !llvm.struct<(f64, f64)>  loc(#loc4)
        %9 = llvm.extractvalue %5[1] : !llvm.struct<(f64, f64)>  loc(#loc4)
        %10 = llvm.fadd %6, %8 {fastmathFlags = #llvm.fastmath<contract>} : f64 loc(#loc4)
        %11 = llvm.fadd %7, %9 {fastmathFlags = #llvm.fastmath<contract>} : f64 loc(#loc4)
        %12 = llvm.mlir.undef : !llvm.struct<(f64, f64)> loc(#loc4)
        %13 = llvm.insertvalue %10, %12[0] : !llvm.struct<(f64, f64)>  loc(#loc4)
        %14 = llvm.insertvalue %11, %13[1] : !llvm.struct<(f64, f64)>  loc(#loc4)
        omp.yield(%14 : !llvm.struct<(f64, f64)>) loc(#loc4)
      } {atomic_control = #omp.atomic_control<>} loc(#loc4)
      omp.terminator loc(#loc3)
    } loc(#loc8)
    llvm.return loc(#loc5)
  } loc(#loc7)
} loc(#loc)
#loc = loc("/ompscope/atomic-private-pointer.f90":0:0)
#loc2 = loc("/ompscope/atomic-private-pointer.f90":3:17)
#loc3 = loc("/ompscope/atomic-private-pointer.f90":4:9)
#loc5 = loc("/ompscope/atomic-private-pointer.f90":8:1)
#loc6 = loc("z"(#loc2))
#loc7 = loc(fused<#di_subprogram>[#loc1])
#loc8 = loc(fused<#di_subprogram1>[#loc3])
