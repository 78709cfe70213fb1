#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"absent-argument-copied.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"absent-argument-copied.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc1 = loc("/ompscope/absent-argument-copied.f90":8:3)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 4 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_composite_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "add", linkageName = "_QFPadd", file = #di_file1, line = 8, scopeLine = 8, subprogramFlags = Definition, type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_88b8572bcbc0b24__QFPadd_l11", linkageName = "__omp_offloading_deadf17e_88b8572bcbc0b24__QFPadd_l11", file = #di_file1, line = 11, scopeLine = 11, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "extra", file = #di_file, line = 10, arg = 2, type = #di_composite_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "total", file = #di_file, line = 9, arg = 1, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram1, name = "total", file = #di_file, line = 9, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "extra", file = #di_file, line = 10, type = #di_composite_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = false, omp.is_target_device = true, omp.requires = #omp<clause_requires none>, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  llvm.func internal @_QFPadd(%arg0: !llvm.ptr {fir.bindc_name = "total", llvm.noalias} loc("/ompscope/absent-argument-copied.f90":8:3), %arg1: !llvm.ptr {fir.bindc_name = "extra", fir.optional, llvm.noalias} loc("/ompscope/absent-argument-copied.f90":8:3)) attributes {frame_pointer = #llvm.framePointerKind<all>, omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to), automap = false>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(3 : index) : i64 loc(#loc1)
    %1 = llvm.mlir.constant(0 : index) : i64 loc(#loc1)
    %2 = llvm.mlir.constant(1 : index) : i64 loc(#loc1)
    %3 = llvm.mlir.constant(4 : index) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable = %arg1 : !llvm.ptr loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc1)
    %4 = omp.map.info var_ptr(%arg0 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "total"} loc(#loc11)
    %5 = omp.map.bounds lower_bound(%1 : i64) upper_bound(%0 : i64) extent(%3 : i64) stride(%2 : i64) start_idx(%2 : i64) loc(#loc1)
    %6 = omp.map.info var_ptr(%arg1 : !llvm.ptr, !llvm.array<4 x i32>) map_clauses(implicit, tofrom) capture(ByRef) bounds(%5) -> !llvm.ptr {name = "extra"} loc(#loc1)
    omp.target map_entries(%4 -> %arg2, %6 -> %arg3 : !llvm.ptr, !llvm.ptr) {
      %7 = llvm.mlir.constant(1 : index) : i64 loc(#loc5)
      %8 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
      %9 = llvm.mlir.constant(4 : index) : i64 loc(#loc2)
      llvm.intr.dbg.declare #di_local_variable2 = %arg2 : !llvm.ptr loc(#loc3)
      llvm.intr.dbg.declare #di_local_variable3 = %arg3 : !llvm.ptr loc(#loc2)
      %10 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc6)
      %11 = llvm.add %10, %8 : i32 loc(#loc6)
      llvm.store %11, %arg2 : i32, !llvm.ptr loc(#loc6)
      %12 = llvm.mlir.constant(0 : i64) : i64 loc(#loc7)
      %13 = llvm.ptrtoint %arg3 : !llvm.ptr to i64 loc(#loc7)
      %14 = llvm.icmp "ne" %13, %12 : i64 loc(#loc7)
      llvm.cond_br %14, ^bb1, ^bb2 loc(#loc7)
    ^bb1:  // pred: ^bb0
      %15 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc8)
      %16 = llvm.mlir.constant(1 : i64) : i64 loc(#loc8)
      %17 = llvm.mlir.constant(0 : i64) : i64 loc(#loc8)
      %18 = llvm.sub %7, %16 overflow<nsw> : i64 loc(#loc8)
      %19 = llvm.mul %18, %16 overflow<nsw> : i64 loc(#loc8)
      %20 = llvm.mul %19, %16 overflow<nsw> : i64 loc(#loc8)
      %21 = llvm.add %20, %17 overflow<nsw> : i64 loc(#loc8)
      %22 = llvm.mul %16, %9 overflow<nsw> : i64 loc(#loc8)
      %23 = llvm.getelementptr %arg3[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc8)
      %24 = llvm.load %23 : !llvm.ptr -> i32 loc(#loc8)
      %25 = llvm.add %15, %24 : i32 loc(#loc8)
      llvm.store %25, %arg2 : i32, !llvm.ptr loc(#loc8)
      llvm.br ^bb2 loc(#loc7)
    ^bb2:  // 2 preds: ^bb0, ^bb1
      omp.terminator loc(#loc4)
    } loc(#loc13)
    llvm.return loc(#loc9)
  } loc(#loc12)
  llvm.mlir.global linkonce constant @_QQclX9b21a8e0a2c6ebd59630592832eb1477() comdat(@__llvm_comdat::@_QQclX9b21a8e0a2c6ebd59630592832eb1477) {addr_space = 0 : i32} : !llvm.array<37 x i8> {
    %0 = llvm.mlir.constant("/ompscope/absent-argument-copied.f90\00") : !llvm.array<37 x i8> loc(#loc10)
    llvm.return %0 : !llvm.array<37 x i8> loc(#loc10)
  } loc(#loc10)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX9b21a8e0a2c6ebd59630592832eb1477 any loc(#loc)
  } loc(#loc)
} loc(#loc)
#loc = loc("/ompscope/absent-argument-copied.f90":0:0)
#loc2 = loc("/ompscope/absent-argument-copied.f90":10:38)
#loc3 = loc("/ompscope/absent-argument-copied.f90":9:31)
#loc4 = loc("/ompscope/absent-argument-copied.f90":11:11)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/absent-argument-copied.f90":12:5)
#loc7 = loc("/ompscope/absent-argument-copied.f90":13:5)
#loc8 = loc("/ompscope/absent-argument-copied.f90":13:25)
#loc9 = loc("/ompscope/absent-argument-copied.f90":15:3)
#loc10 = loc("/ompscope/absent-argument-copied.f90":6:3)
#loc11 = loc("total"(#loc3))
#loc12 = loc(fused<#di_subprogram>[#loc1])
#loc13 = loc(fused<#di_subprogram1>[#loc4])
