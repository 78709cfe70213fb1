#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"data-region-changes-device.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"data-region-changes-device.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "MOVING", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_9f8471537567db85__QQmain_l6", linkageName = "__omp_offloading_deadf17e_9f8471537567db85__QQmain_l6", file = #di_file1, line = 6, scopeLine = 6, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "x", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram1, name = "x", file = #di_file, line = 3, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = false, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "MOVING", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i32 {bindc_name = "x"} : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %3 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr loc(#loc2)
    llvm.store %2, %1 : i32, !llvm.ptr loc(#loc4)
    %4 = omp.map.info var_ptr(%1 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "x"} loc(#loc10)
    omp.target_data map_entries(%4 : !llvm.ptr) {
      %5 = omp.map.info var_ptr(%1 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "x"} loc(#loc10)
      omp.target map_entries(%5 -> %arg0 : !llvm.ptr) {
        %6 = llvm.mlir.constant(2 : i32) : i32 loc(#loc7)
        llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc2)
        llvm.store %6, %arg0 : i32, !llvm.ptr loc(#loc7)
        omp.terminator loc(#loc6)
      } loc(#loc12)
      omp.terminator loc(#loc5)
    } loc(#loc5)
    llvm.return loc(#loc8)
  } loc(#loc11)
  llvm.mlir.global linkonce constant @_QQclX3e131164e0103071876a4f26721d8b7e() comdat(@__llvm_comdat::@_QQclX3e131164e0103071876a4f26721d8b7e) {addr_space = 0 : i32} : !llvm.array<41 x i8> {
    %0 = llvm.mlir.constant("/ompscope/data-region-changes-device.f90\00") : !llvm.array<41 x i8> loc(#loc9)
    llvm.return %0 : !llvm.array<41 x i8> loc(#loc9)
  } loc(#loc9)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX3e131164e0103071876a4f26721d8b7e any loc(#loc)
  } loc(#loc)
} loc(#loc)
#loc = loc("/ompscope/data-region-changes-device.f90":0:0)
#loc1 = loc("/ompscope/data-region-changes-device.f90":1:1)
#loc2 = loc("/ompscope/data-region-changes-device.f90":3:14)
#loc3 = loc(unknown)
#loc4 = loc("/ompscope/data-region-changes-device.f90":4:3)
#loc5 = loc("/ompscope/data-region-changes-device.f90":5:9)
#loc6 = loc("/ompscope/data-region-changes-device.f90":6:9)
#loc7 = loc("/ompscope/data-region-changes-device.f90":7:3)
#loc8 = loc("/ompscope/data-region-changes-device.f90":12:1)
#loc9 = loc("/ompscope/data-region-changes-device.f90":11:3)
#loc10 = loc("x"(#loc2))
#loc11 = loc(fused<#di_subprogram>[#loc1])
#loc12 = loc(fused<#di_subprogram1>[#loc6])
