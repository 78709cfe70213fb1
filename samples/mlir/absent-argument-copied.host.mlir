#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"absent-argument-copied.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"absent-argument-copied.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc9 = loc("/ompscope/absent-argument-copied.f90":8:3)
#loc16 = loc("/ompscope/absent-argument-copied.f90":15:3)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 4 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "ABSENT", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_composite_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "total", file = #di_file, line = 3, type = #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_subprogram, name = "add", linkageName = "_QFPadd", file = #di_file1, line = 8, scopeLine = 8, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[5]<>, id = distinct[6]<>, compileUnit = #di_compile_unit, scope = #di_subprogram, name = "__omp_offloading_deadf17e_88b8572bcbc0b24__QFPadd_l11", linkageName = "__omp_offloading_deadf17e_88b8572bcbc0b24__QFPadd_l11", file = #di_file1, line = 11, scopeLine = 11, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type6>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram6, name = "extra", file = #di_file, line = 10, arg = 2, type = #di_composite_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram6, name = "total", file = #di_file, line = 9, arg = 1, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram7, name = "total", file = #di_file, line = 9, type = #di_basic_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram7, name = "extra", file = #di_file, line = 10, type = #di_composite_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "ABSENT", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i32 {bindc_name = "total"} : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(6 : i32) : i32 loc(#loc3)
    %3 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr loc(#loc2)
    llvm.store %3, %1 : i32, !llvm.ptr loc(#loc4)
    %5 = llvm.mlir.zero : !llvm.ptr loc(#loc5)
    llvm.call @_QFPadd(%1, %5) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> () loc(#loc5)
    %6 = llvm.mlir.addressof @_QQclX9b21a8e0a2c6ebd59630592832eb1477 : !llvm.ptr loc(#loc6)
    %7 = llvm.call @_FortranAioBeginExternalListOutput(%2, %6, %2) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc6)
    %8 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc7)
    %9 = llvm.call @_FortranAioOutputInteger32(%7, %8) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc7)
    %10 = llvm.call @_FortranAioEndIoStatement(%7) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc6)
    llvm.return loc(#loc8)
  } loc(#loc18)
  llvm.func internal @_QFPadd(%arg0: !llvm.ptr {fir.bindc_name = "total", llvm.noalias} loc("/ompscope/absent-argument-copied.f90":8:3), %arg1: !llvm.ptr {fir.bindc_name = "extra", fir.optional, llvm.noalias} loc("/ompscope/absent-argument-copied.f90":8:3)) attributes {fir.host_symbol = @_QQmain, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(3 : index) : i64 loc(#loc9)
    %1 = llvm.mlir.constant(0 : index) : i64 loc(#loc9)
    %2 = llvm.mlir.constant(1 : index) : i64 loc(#loc9)
    %3 = llvm.mlir.constant(4 : index) : i64 loc(#loc10)
    llvm.intr.dbg.declare #di_local_variable1 = %arg1 : !llvm.ptr loc(#loc9)
    llvm.intr.dbg.declare #di_local_variable2 = %arg0 : !llvm.ptr loc(#loc9)
    %4 = omp.map.info var_ptr(%arg0 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "total"} loc(#loc17)
    %5 = omp.map.bounds lower_bound(%1 : i64) upper_bound(%0 : i64) extent(%3 : i64) stride(%2 : i64) start_idx(%2 : i64) loc(#loc9)
    %6 = omp.map.info var_ptr(%arg1 : !llvm.ptr, !llvm.array<4 x i32>) map_clauses(implicit, tofrom) capture(ByRef) bounds(%5) -> !llvm.ptr {name = "extra"} loc(#loc9)
    omp.target map_entries(%4 -> %arg2, %6 -> %arg3 : !llvm.ptr, !llvm.ptr) {
      %7 = llvm.mlir.constant(1 : index) : i64 loc(#loc3)
      %8 = llvm.mlir.constant(1 : i32) : i32 loc(#loc13)
      %9 = llvm.mlir.constant(4 : index) : i64 loc(#loc10)
      llvm.intr.dbg.declare #di_local_variable3 = %arg2 : !llvm.ptr loc(#loc11)
      llvm.intr.dbg.declare #di_local_variable4 = %arg3 : !llvm.ptr loc(#loc10)
      %10 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc13)
      %11 = llvm.add %10, %8 : i32 loc(#loc13)
      llvm.store %11, %arg2 : i32, !llvm.ptr loc(#loc13)
      %12 = llvm.mlir.constant(0 : i64) : i64 loc(#loc14)
      %13 = llvm.ptrtoint %arg3 : !llvm.ptr to i64 loc(#loc14)
      %14 = llvm.icmp "ne" %13, %12 : i64 loc(#loc14)
      llvm.cond_br %14, ^bb1, ^bb2 loc(#loc14)
    ^bb1:  // pred: ^bb0
      %15 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc15)
      %16 = llvm.mlir.constant(1 : i64) : i64 loc(#loc15)
      %17 = llvm.mlir.constant(0 : i64) : i64 loc(#loc15)
      %18 = llvm.sub %7, %16 overflow<nsw> : i64 loc(#loc15)
      %19 = llvm.mul %18, %16 overflow<nsw> : i64 loc(#loc15)
      %20 = llvm.mul %19, %16 overflow<nsw> : i64 loc(#loc15)
      %21 = llvm.add %20, %17 overflow<nsw> : i64 loc(#loc15)
      %22 = llvm.mul %16, %9 overflow<nsw> : i64 loc(#loc15)
      %23 = llvm.getelementptr %arg3[%21] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc15)
      %24 = llvm.load %23 : !llvm.ptr -> i32 loc(#loc15)
      %25 = llvm.add %15, %24 : i32 loc(#loc15)
      llvm.store %25, %arg2 : i32, !llvm.ptr loc(#loc15)
      llvm.br ^bb2 loc(#loc14)
    ^bb2:  // 2 preds: ^bb0, ^bb1
      omp.terminator loc(#loc12)
    } loc(#loc25)
    llvm.return loc(#loc16)
  } loc(#loc24)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc26)
  llvm.mlir.global linkonce constant @_QQclX9b21a8e0a2c6ebd59630592832eb1477() comdat(@__llvm_comdat::@_QQclX9b21a8e0a2c6ebd59630592832eb1477) {addr_space = 0 : i32} : !llvm.array<37 x i8> {
    %0 = llvm.mlir.constant("/ompscope/absent-argument-copied.f90\00") : !llvm.array<37 x i8> loc(#loc6)
    llvm.return %0 : !llvm.array<37 x i8> loc(#loc6)
  } loc(#loc6)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX9b21a8e0a2c6ebd59630592832eb1477 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.func @main(%arg0: i32 loc("/ompscope/absent-argument-copied.f90":15:3), %arg1: !llvm.ptr loc("/ompscope/absent-argument-copied.f90":15:3), %arg2: !llvm.ptr loc("/ompscope/absent-argument-copied.f90":15:3)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc16)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc16)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc16)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc16)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc16)
    llvm.return %0 : i32 loc(#loc16)
  } loc(#loc23)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/absent-argument-copied.f90":0:0)
#loc1 = loc("/ompscope/absent-argument-copied.f90":1:1)
#loc2 = loc("/ompscope/absent-argument-copied.f90":3:14)
#loc3 = loc(unknown)
#loc4 = loc("/ompscope/absent-argument-copied.f90":4:3)
#loc5 = loc("/ompscope/absent-argument-copied.f90":5:3)
#loc6 = loc("/ompscope/absent-argument-copied.f90":6:3)
#loc7 = loc("/ompscope/absent-argument-copied.f90":6:12)
#loc8 = loc("/ompscope/absent-argument-copied.f90":16:1)
#loc10 = loc("/ompscope/absent-argument-copied.f90":10:38)
#loc11 = loc("/ompscope/absent-argument-copied.f90":9:31)
#loc12 = loc("/ompscope/absent-argument-copied.f90":11:11)
#loc13 = loc("/ompscope/absent-argument-copied.f90":12:5)
#loc14 = loc("/ompscope/absent-argument-copied.f90":13:5)
#loc15 = loc("/ompscope/absent-argument-copied.f90":13:25)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc17 = loc("total"(#loc11))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 6, scopeLine = 6, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 6, scopeLine = 6, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[11]<>, id = distinct[12]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 15, scopeLine = 15, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[13]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 6, scopeLine = 6, type = #di_subroutine_type7>
#loc18 = loc(fused<#di_subprogram>[#loc1])
#loc19 = loc(fused<#di_subprogram1>[#loc7])
#loc20 = loc(fused<#di_subprogram2>[#loc6])
#loc21 = loc(fused<#di_subprogram3>[#loc16])
#loc22 = loc(fused<#di_subprogram4>[#loc16])
#loc23 = loc(fused<#di_subprogram5>[#loc16])
#loc24 = loc(fused<#di_subprogram6>[#loc9])
#loc25 = loc(fused<#di_subprogram7>[#loc12])
#loc26 = loc(fused<#di_subprogram8>[#loc6])
