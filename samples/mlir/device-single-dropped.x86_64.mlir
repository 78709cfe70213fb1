#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"device-single-dropped.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"device-single-dropped.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "BROADCAST", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_c3d097319dd28da6__QQmain_l5", linkageName = "__omp_offloading_deadf17e_c3d097319dd28da6__QQmain_l5", file = #di_file1, line = 5, scopeLine = 5, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "k", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "seen", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram1, name = "seen", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "k", file = #di_file, line = 3, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = false, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEk_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "BROADCAST", frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %1 = llvm.alloca %0 x i32 {bindc_name = "seen"} : (i64) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %3 = llvm.alloca %2 x i32 {bindc_name = "k"} : (i64) -> !llvm.ptr loc(#loc1)
    %4 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %5 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc1)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc3)
    llvm.store %4, %1 : i32, !llvm.ptr loc(#loc4)
    %7 = omp.map.info var_ptr(%1 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "seen"} loc(#loc12)
    %8 = omp.map.info var_ptr(%3 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "k"} loc(#loc4)
    omp.target map_entries(%7 -> %arg0, %8 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %9 = llvm.mlir.constant(0 : i32) : i32 loc(#loc6)
      llvm.intr.dbg.declare #di_local_variable2 = %arg0 : !llvm.ptr loc(#loc3)
      llvm.intr.dbg.declare #di_local_variable3 = %arg1 : !llvm.ptr loc(#loc1)
      omp.parallel private(@_QFEk_private_i32 %arg1 -> %arg2 : !llvm.ptr) {
        llvm.intr.dbg.declare #di_local_variable3 = %arg2 : !llvm.ptr loc(#loc1)
        llvm.store %9, %arg2 : i32, !llvm.ptr loc(#loc8)
        %10 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc9)
        omp.atomic.write %arg0 = %10 memory_order(relaxed) : !llvm.ptr, i32 loc(#loc9)
        omp.terminator loc(#loc7)
      } loc(#loc7)
      omp.terminator loc(#loc5)
    } loc(#loc14)
    llvm.return loc(#loc10)
  } loc(#loc13)
  llvm.mlir.global linkonce constant @_QQclXadc548ded190942acf512e40af5ac658() comdat(@__llvm_comdat::@_QQclXadc548ded190942acf512e40af5ac658) {addr_space = 0 : i32} : !llvm.array<36 x i8> {
    %0 = llvm.mlir.constant("/ompscope/device-single-dropped.f90\00") : !llvm.array<36 x i8> loc(#loc11)
    llvm.return %0 : !llvm.array<36 x i8> loc(#loc11)
  } loc(#loc11)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXadc548ded190942acf512e40af5ac658 any loc(#loc)
  } loc(#loc)
} loc(#loc)
#loc = loc("/ompscope/device-single-dropped.f90":0:0)
#loc1 = loc("/ompscope/device-single-dropped.f90":3:20)
#loc2 = loc("/ompscope/device-single-dropped.f90":1:1)
#loc3 = loc("/ompscope/device-single-dropped.f90":3:14)
#loc4 = loc("/ompscope/device-single-dropped.f90":4:3)
#loc5 = loc("/ompscope/device-single-dropped.f90":5:9)
#loc6 = loc(unknown)
#loc7 = loc("/ompscope/device-single-dropped.f90":6:9)
#loc8 = loc("/ompscope/device-single-dropped.f90":7:3)
#loc9 = loc("/ompscope/device-single-dropped.f90":11:9)
#loc10 = loc("/ompscope/device-single-dropped.f90":16:1)
#loc11 = loc("/ompscope/device-single-dropped.f90":15:3)
#loc12 = loc("seen"(#loc3))
#loc13 = loc(fused<#di_subprogram>[#loc2])
#loc14 = loc(fused<#di_subprogram1>[#loc5])
