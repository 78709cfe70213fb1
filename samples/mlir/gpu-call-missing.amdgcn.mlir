#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "complex(kind=8)", sizeInBits = 128, encoding = DW_ATE_complex_float>
#di_file = #llvm.di_file<"gpu-call-missing.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"gpu-call-missing.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc10 = loc("/ompscope/gpu-call-missing.f90":11:9)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type1>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "UNLINKED", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_d0bcf35bd635f37e__QQmain_l6", linkageName = "__omp_offloading_deadf17e_d0bcf35bd635f37e__QQmain_l6", file = #di_file1, line = 6, scopeLine = 6, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "total", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "z", file = #di_file, line = 3, type = #di_basic_type1>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram1, name = "total", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "z", file = #di_file, line = 3, type = #di_basic_type1>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, !llvm.ptr<1> = dense<64> : vector<4xi64>, !llvm.ptr<2> = dense<32> : vector<4xi64>, !llvm.ptr<3> = dense<32> : vector<4xi64>, !llvm.ptr<4> = dense<64> : vector<4xi64>, !llvm.ptr<5> = dense<32> : vector<4xi64>, !llvm.ptr<6> = dense<32> : vector<4xi64>, !llvm.ptr<7> = dense<[160, 256, 256, 32]> : vector<4xi64>, !llvm.ptr<8> = dense<[128, 128, 128, 48]> : vector<4xi64>, !llvm.ptr<9> = dense<[192, 256, 256, 32]> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 32, 64>, "dlti.stack_alignment" = 32 : i64, "dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "gfx90a", fir.target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>, llvm.data_layout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9", llvm.ident = "flang version 22.1.8", llvm.target_triple = "amdgcn-amd-amdhsa", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = true, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  omp.critical.declare @adding loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "UNLINKED", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "gfx90a", target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {bindc_name = "z"} : (i64) -> !llvm.ptr<5> loc(#loc3)
    %2 = llvm.addrspacecast %1 : !llvm.ptr<5> to !llvm.ptr loc(#loc3)
    %3 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %4 = llvm.alloca %3 x i32 {bindc_name = "total"} : (i64) -> !llvm.ptr<5> loc(#loc4)
    %5 = llvm.addrspacecast %4 : !llvm.ptr<5> to !llvm.ptr loc(#loc4)
    %6 = llvm.mlir.constant(0.000000e+00 : f64) : f64 loc(#loc5)
    %7 = llvm.mlir.constant(0 : i32) : i32 loc(#loc6)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable = %5 : !llvm.ptr loc(#loc4)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable1 = %2 : !llvm.ptr loc(#loc3)
    llvm.store %7, %5 : i32, !llvm.ptr loc(#loc6)
    %10 = llvm.mlir.undef : !llvm.struct<(f64, f64)> loc(#loc1)
    %11 = llvm.insertvalue %6, %10[0] : !llvm.struct<(f64, f64)>  loc(#loc1)
    %12 = llvm.insertvalue %6, %11[1] : !llvm.struct<(f64, f64)>  loc(#loc1)
    llvm.store %12, %2 : !llvm.struct<(f64, f64)>, !llvm.ptr loc(#loc1)
    %13 = omp.map.info var_ptr(%5 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "total"} loc(#loc13)
    %14 = omp.map.info var_ptr(%2 : !llvm.ptr, !llvm.struct<(f64, f64)>) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "z"} loc(#loc14)
    omp.target map_entries(%13 -> %arg0, %14 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %15 = llvm.mlir.constant(0.000000e+00 : f64) : f64 loc(#loc5)
      %16 = llvm.mlir.constant(1.000000e+00 : f64) : f64 loc(#loc5)
      %17 = llvm.mlir.constant(5 : i32) : i32 loc(#loc5)
      %18 = llvm.mlir.constant(2 : i32) : i32 loc(#loc1)
      llvm.intr.dbg.declare #di_local_variable2 = %arg0 : !llvm.ptr loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable3 = %arg1 : !llvm.ptr loc(#loc3)
      omp.parallel num_threads(%18 : i32) {
        omp.critical(@adding) {
          %22 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc9)
          %23 = llvm.add %22, %17 : i32 loc(#loc9)
          llvm.store %23, %arg0 : i32, !llvm.ptr loc(#loc9)
          omp.terminator loc(#loc1)
        } loc(#loc1)
        %19 = llvm.mlir.undef : !llvm.struct<(f64, f64)> loc(#loc10)
        %20 = llvm.insertvalue %16, %19[0] : !llvm.struct<(f64, f64)>  loc(#loc10)
        %21 = llvm.insertvalue %15, %20[1] : !llvm.struct<(f64, f64)>  loc(#loc10)
        omp.atomic.update memory_order(relaxed) %arg1 : !llvm.ptr {
        ^bb0(%arg2: !llvm.struct<(f64, f64)> loc("/ompscope/gpu-call-missing.f90":11:9)):
          %22 = llvm.extractvalue %arg2[0] : !llvm.struct<(f64, f64)>  loc(#loc10)
          %23 = llvm.extractvalue %arg2[1] : !llvm.struct<(f64, f64)>  loc(#loc10)
          %24 = llvm.extractvalue %21[0] : !llvm.struct<(f64, f64)>  loc(#loc10)
          %25 = llvm.extractvalue %21[1] : !llvm.struct<(f64, f64)>  loc(#loc10)
          %26 = llvm.fadd %22, %24 {fastmathFlags = #llvm.fastmath<contract>} : f64 loc(#loc10)
          %27 = llvm.fadd %23, %25 {fastmathFlags = #llvm.fastmath<contract>} : f64 loc(#loc10)
          %28 = llvm.mlir.undef : !llvm.struct<(f64, f64)> loc(#loc10)
          %29 = llvm.insertvalue %26, %28[0] : !llvm.struct<(f64, f64)>  loc(#loc10)
          %30 = llvm.insertvalue %27, %29[1] : !llvm.struct<(f64, f64)>  loc(#loc10)
          omp.yield(%30 : !llvm.struct<(f64, f64)>) loc(#loc10)
        } {atomic_control = #omp.atomic_control<>} loc(#loc10)
        omp.terminator loc(#loc8)
      } loc(#loc8)
      omp.terminator loc(#loc7)
    } loc(#loc16)
    llvm.return loc(#loc11)
  } loc(#loc15)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F6770752D63616C6C2D6D697373696E672E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F6770752D63616C6C2D6D697373696E672E66393000) {addr_space = 1 : i32} : !llvm.array<31 x i8> {
    %0 = llvm.mlir.constant("/ompscope/gpu-call-missing.f90\00") : !llvm.array<31 x i8> loc(#loc12)
    llvm.return %0 : !llvm.array<31 x i8> loc(#loc12)
  } loc(#loc12)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F6770752D63616C6C2D6D697373696E672E66393000 any loc(#loc)
  } loc(#loc)
} loc(#loc)
#loc = loc("/ompscope/gpu-call-missing.f90":0:0)
#loc1 = loc("/ompscope/gpu-call-missing.f90":5:3)
#loc2 = loc("/ompscope/gpu-call-missing.f90":1:1)
#loc3 = loc("/ompscope/gpu-call-missing.f90":3:17)
#loc4 = loc("/ompscope/gpu-call-missing.f90":2:14)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/gpu-call-missing.f90":4:3)
#loc7 = loc("/ompscope/gpu-call-missing.f90":6:9)
#loc8 = loc("/ompscope/gpu-call-missing.f90":7:9)
#loc9 = loc("/ompscope/gpu-call-missing.f90":9:3)
#loc11 = loc("/ompscope/gpu-call-missing.f90":16:1)
#loc12 = loc("/ompscope/gpu-call-missing.f90":15:3)
#loc13 = loc("total"(#loc4))
#loc14 = loc("z"(#loc3))
#loc15 = loc(fused<#di_subprogram>[#loc2])
#loc16 = loc(fused<#di_subprogram1>[#loc7])
