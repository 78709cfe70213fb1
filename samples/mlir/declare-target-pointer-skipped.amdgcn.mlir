#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"declare-target-pointer-skipped.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"declare-target-pointer-skipped.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc2 = loc("/ompscope/declare-target-pointer-skipped.f90":5:3)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type>
#di_module = #llvm.di_module<file = #di_file, scope = #di_compile_unit, name = "settings", line = 4>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, isRecSelf = true, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "LINKED", linkageName = "_QQmain", file = #di_file1, line = 12, scopeLine = 12, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type1>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, isRecSelf = true, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_bb185d4486f015d6__QQmain_l16", linkageName = "__omp_offloading_deadf17e_bb185d4486f015d6__QQmain_l16", file = #di_file1, line = 16, scopeLine = 16, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type2>
#di_global_variable = #llvm.di_global_variable<scope = #di_module, name = "factor", linkageName = "_QMsettingsEfactor", file = #di_file, line = 2, type = #di_basic_type, isDefined = true>
#di_imported_entity = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_subprogram, entity = #di_module, file = #di_file, line = 1>
#di_imported_entity1 = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_subprogram1, entity = #di_module, file = #di_file, line = 1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[5]<>, isRecSelf = true, id = distinct[6]<>, compileUnit = #di_compile_unit, scope = #di_module, name = "scaled", linkageName = "_QMsettingsPscaled", file = #di_file1, line = 5, scopeLine = 5, subprogramFlags = Definition, type = #di_subroutine_type>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_imported_entity2 = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_subprogram2, entity = #di_module, file = #di_file, line = 1>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[7]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "LINKED", linkageName = "_QQmain", file = #di_file1, line = 12, scopeLine = 12, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type1, retainedNodes = #di_imported_entity>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_bb185d4486f015d6__QQmain_l16", linkageName = "__omp_offloading_deadf17e_bb185d4486f015d6__QQmain_l16", file = #di_file1, line = 16, scopeLine = 16, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type2, retainedNodes = #di_imported_entity1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram3, name = "answer", file = #di_file, line = 14, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram4, name = "factor", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram4, name = "answer", file = #di_file, line = 14, type = #di_basic_type>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[5]<>, id = distinct[9]<>, compileUnit = #di_compile_unit, scope = #di_module, name = "scaled", linkageName = "_QMsettingsPscaled", file = #di_file1, line = 5, scopeLine = 5, subprogramFlags = Definition, type = #di_subroutine_type, retainedNodes = #di_imported_entity2>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram5, name = "n", file = #di_file, line = 7, arg = 1, type = #di_basic_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram5, name = "scaled", file = #di_file, line = 5, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, !llvm.ptr<1> = dense<64> : vector<4xi64>, !llvm.ptr<2> = dense<32> : vector<4xi64>, !llvm.ptr<3> = dense<32> : vector<4xi64>, !llvm.ptr<4> = dense<64> : vector<4xi64>, !llvm.ptr<5> = dense<32> : vector<4xi64>, !llvm.ptr<6> = dense<32> : vector<4xi64>, !llvm.ptr<7> = dense<[160, 256, 256, 32]> : vector<4xi64>, !llvm.ptr<8> = dense<[128, 128, 128, 48]> : vector<4xi64>, !llvm.ptr<9> = dense<[192, 256, 256, 32]> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 32, 64>, "dlti.stack_alignment" = 32 : i64, "dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "gfx90a", fir.target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>, llvm.data_layout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9", llvm.ident = "flang version 22.1.8", llvm.target_triple = "amdgcn-amd-amdhsa", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = true, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  llvm.mlir.global external @_QMsettingsEfactor() {addr_space = 1 : i32, dbg_exprs = [#di_global_variable_expression], omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (link), automap = false>} : i32 {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc1)
    llvm.return %0 : i32 loc(#loc1)
  } loc(#loc19)
  llvm.func @_QMsettingsPscaled(%arg0: i32 {fir.bindc_name = "n"} loc("/ompscope/declare-target-pointer-skipped.f90":5:3)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to), automap = false>, target_cpu = "gfx90a", target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %1 = llvm.alloca %0 x i32 {bindc_name = "scaled"} : (i64) -> !llvm.ptr<5> loc(#loc3)
    %2 = llvm.addrspacecast %1 : !llvm.ptr<5> to !llvm.ptr loc(#loc3)
    %3 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %4 = llvm.alloca %3 x i32 : (i64) -> !llvm.ptr<5> loc(#loc4)
    %5 = llvm.addrspacecast %4 : !llvm.ptr<5> to !llvm.ptr loc(#loc4)
    %6 = llvm.mlir.addressof @_QMsettingsEfactor : !llvm.ptr<1> loc(#loc1)
    %7 = llvm.addrspacecast %6 : !llvm.ptr<1> to !llvm.ptr loc(#loc1)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.store %arg0, %5 : i32, !llvm.ptr loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable3 = %5 : !llvm.ptr loc(#loc4)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable4 = %2 : !llvm.ptr loc(#loc3)
    %10 = llvm.load %7 : !llvm.ptr -> i32 loc(#loc5)
    %11 = llvm.load %5 : !llvm.ptr -> i32 loc(#loc5)
    %12 = llvm.mul %10, %11 : i32 loc(#loc5)
    llvm.store %12, %2 : i32, !llvm.ptr loc(#loc5)
    %13 = llvm.load %2 : !llvm.ptr -> i32 loc(#loc6)
    llvm.return %13 : i32 loc(#loc6)
  } loc(#loc20)
  llvm.func @_QQmain() attributes {fir.bindc_name = "LINKED", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "gfx90a", target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc8)
    %1 = llvm.alloca %0 x i32 {bindc_name = "answer"} : (i64) -> !llvm.ptr<5> loc(#loc8)
    %2 = llvm.addrspacecast %1 : !llvm.ptr<5> to !llvm.ptr loc(#loc8)
    %3 = llvm.mlir.constant(6 : i32) : i32 loc(#loc9)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc8)
    llvm.intr.dbg.declare #di_local_variable = %2 : !llvm.ptr loc(#loc8)
    %5 = llvm.mlir.addressof @_QMsettingsEfactor : !llvm.ptr<1> loc(#loc1)
    %6 = llvm.addrspacecast %5 : !llvm.ptr<1> to !llvm.ptr loc(#loc1)
    llvm.store %3, %6 : i32, !llvm.ptr loc(#loc10)
    %7 = omp.map.info var_ptr(%6 : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr {name = "factor"} loc(#loc15)
    %8 = omp.map.info var_ptr(%2 : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr {name = "answer"} loc(#loc16)
    omp.target map_entries(%7 -> %arg0, %8 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %9 = llvm.mlir.constant(7 : i32) : i32 loc(#loc12)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc1)
      llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc8)
      %10 = llvm.call @_QMsettingsPscaled(%9) {fastmathFlags = #llvm.fastmath<contract>} : (i32) -> i32 loc(#loc12)
      llvm.store %10, %arg1 : i32, !llvm.ptr loc(#loc12)
      omp.terminator loc(#loc11)
    } loc(#loc18)
    llvm.return loc(#loc13)
  } loc(#loc17)
  llvm.mlir.global linkonce constant @_QQclX16f6636562ca7f63139fc9f30cd47e03() comdat(@__llvm_comdat::@_QQclX16f6636562ca7f63139fc9f30cd47e03) {addr_space = 1 : i32} : !llvm.array<45 x i8> {
    %0 = llvm.mlir.constant("/ompscope/declare-target-pointer-skipped.f90\00") : !llvm.array<45 x i8> loc(#loc14)
    llvm.return %0 : !llvm.array<45 x i8> loc(#loc14)
  } loc(#loc14)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX16f6636562ca7f63139fc9f30cd47e03 any loc(#loc)
  } loc(#loc)
} loc(#loc)
#loc = loc("/ompscope/declare-target-pointer-skipped.f90":0:0)
#loc1 = loc("/ompscope/declare-target-pointer-skipped.f90":2:14)
#loc3 = loc("/ompscope/declare-target-pointer-skipped.f90":5:20)
#loc4 = loc("/ompscope/declare-target-pointer-skipped.f90":7:23)
#loc5 = loc("/ompscope/declare-target-pointer-skipped.f90":8:5)
#loc6 = loc("/ompscope/declare-target-pointer-skipped.f90":9:3)
#loc7 = loc("/ompscope/declare-target-pointer-skipped.f90":12:1)
#loc8 = loc("/ompscope/declare-target-pointer-skipped.f90":14:14)
#loc9 = loc(unknown)
#loc10 = loc("/ompscope/declare-target-pointer-skipped.f90":15:3)
#loc11 = loc("/ompscope/declare-target-pointer-skipped.f90":16:9)
#loc12 = loc("/ompscope/declare-target-pointer-skipped.f90":17:3)
#loc13 = loc("/ompscope/declare-target-pointer-skipped.f90":20:1)
#loc14 = loc("/ompscope/declare-target-pointer-skipped.f90":19:3)
#loc15 = loc("factor"(#loc1))
#loc16 = loc("answer"(#loc8))
#loc17 = loc(fused<#di_subprogram3>[#loc7])
#loc18 = loc(fused<#di_subprogram4>[#loc11])
#loc19 = loc(fused<[#di_global_variable_expression]>[#loc1])
#loc20 = loc(fused<#di_subprogram5>[#loc2])
