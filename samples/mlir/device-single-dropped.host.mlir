#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"device-single-dropped.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"device-single-dropped.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc1 = loc("/ompscope/device-single-dropped.f90":8:9)
#loc14 = loc("/ompscope/device-single-dropped.f90":16:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "BROADCAST", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_c3d097319dd28da6__QQmain_l5", linkageName = "__omp_offloading_deadf17e_c3d097319dd28da6__QQmain_l5", file = #di_file1, line = 5, scopeLine = 5, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram1, name = "k", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram1, name = "seen", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram2, name = "seen", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram2, name = "k", file = #di_file, line = 3, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func internal @_copy_i32(%arg0: !llvm.ptr {llvm.noalias} loc("/ompscope/device-single-dropped.f90":8:9), %arg1: !llvm.ptr {llvm.noalias} loc("/ompscope/device-single-dropped.f90":8:9)) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} {
    %0 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc1)
    llvm.store %0, %arg0 : i32, !llvm.ptr loc(#loc1)
    llvm.return loc(#loc1)
  } loc(#loc16)
  omp.private {type = private} @_QFEk_private_i32 : i32 loc(#loc2)
  llvm.func @_QQmain() attributes {fir.bindc_name = "BROADCAST", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %1 = llvm.alloca %0 x i32 {bindc_name = "seen"} : (i64) -> !llvm.ptr loc(#loc4)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %3 = llvm.alloca %2 x i32 {bindc_name = "k"} : (i64) -> !llvm.ptr loc(#loc2)
    %4 = llvm.mlir.constant(15 : i32) : i32 loc(#loc5)
    %5 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %6 = llvm.mlir.constant(0 : i32) : i32 loc(#loc6)
    %7 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc2)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc4)
    llvm.store %6, %1 : i32, !llvm.ptr loc(#loc6)
    %9 = omp.map.info var_ptr(%1 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "seen"} loc(#loc15)
    %10 = omp.map.info var_ptr(%3 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "k"} loc(#loc6)
    omp.target map_entries(%9 -> %arg0, %10 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %16 = llvm.mlir.constant(3 : i32) : i32 loc(#loc8)
      %17 = llvm.mlir.constant(0 : i32) : i32 loc(#loc8)
      llvm.intr.dbg.declare #di_local_variable2 = %arg0 : !llvm.ptr loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable3 = %arg1 : !llvm.ptr loc(#loc2)
      omp.parallel private(@_QFEk_private_i32 %arg1 -> %arg2 : !llvm.ptr) {
        llvm.intr.dbg.declare #di_local_variable3 = %arg2 : !llvm.ptr loc(#loc2)
        llvm.store %17, %arg2 : i32, !llvm.ptr loc(#loc10)
        omp.single copyprivate(%arg2 -> @_copy_i32 : !llvm.ptr) {
          llvm.store %16, %arg2 : i32, !llvm.ptr loc(#loc11)
          omp.terminator loc(#loc1)
        } loc(#loc1)
        %18 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc12)
        omp.atomic.write %arg0 = %18 memory_order(relaxed) : !llvm.ptr, i32 loc(#loc12)
        omp.terminator loc(#loc9)
      } loc(#loc9)
      omp.terminator loc(#loc7)
    } loc(#loc18)
    %11 = llvm.mlir.addressof @_QQclXadc548ded190942acf512e40af5ac658 : !llvm.ptr loc(#loc5)
    %12 = llvm.call @_FortranAioBeginExternalListOutput(%5, %11, %4) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc5)
    %13 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc13)
    %14 = llvm.call @_FortranAioOutputInteger32(%12, %13) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc13)
    %15 = llvm.call @_FortranAioEndIoStatement(%12) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc5)
    llvm.return loc(#loc14)
  } loc(#loc17)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.mlir.global linkonce constant @_QQclXadc548ded190942acf512e40af5ac658() comdat(@__llvm_comdat::@_QQclXadc548ded190942acf512e40af5ac658) {addr_space = 0 : i32} : !llvm.array<36 x i8> {
    %0 = llvm.mlir.constant("/ompscope/device-single-dropped.f90\00") : !llvm.array<36 x i8> loc(#loc5)
    llvm.return %0 : !llvm.array<36 x i8> loc(#loc5)
  } loc(#loc5)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXadc548ded190942acf512e40af5ac658 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.func @main(%arg0: i32 loc("/ompscope/device-single-dropped.f90":16:1), %arg1: !llvm.ptr loc("/ompscope/device-single-dropped.f90":16:1), %arg2: !llvm.ptr loc("/ompscope/device-single-dropped.f90":16:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc14)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc14)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc14)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.return %0 : i32 loc(#loc14)
  } loc(#loc23)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/device-single-dropped.f90":0:0)
#loc2 = loc("/ompscope/device-single-dropped.f90":3:20)
#loc3 = loc("/ompscope/device-single-dropped.f90":1:1)
#loc4 = loc("/ompscope/device-single-dropped.f90":3:14)
#loc5 = loc("/ompscope/device-single-dropped.f90":15:3)
#loc6 = loc("/ompscope/device-single-dropped.f90":4:3)
#loc7 = loc("/ompscope/device-single-dropped.f90":5:9)
#loc8 = loc(unknown)
#loc9 = loc("/ompscope/device-single-dropped.f90":6:9)
#loc10 = loc("/ompscope/device-single-dropped.f90":7:3)
#loc11 = loc("/ompscope/device-single-dropped.f90":9:3)
#loc12 = loc("/ompscope/device-single-dropped.f90":11:9)
#loc13 = loc("/ompscope/device-single-dropped.f90":15:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc15 = loc("seen"(#loc4))
#di_subprogram = #llvm.di_subprogram<recId = distinct[5]<>, id = distinct[6]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "_copy_i32", linkageName = "_copy_i32", file = #di_file1, line = 8, scopeLine = 8, subprogramFlags = Definition, type = #di_subroutine_type>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type2>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type3>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type4>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type5>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, id = distinct[12]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 16, scopeLine = 16, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[13]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type7>
#loc16 = loc(fused<#di_subprogram>[#loc1])
#loc17 = loc(fused<#di_subprogram1>[#loc3])
#loc18 = loc(fused<#di_subprogram2>[#loc7])
#loc19 = loc(fused<#di_subprogram3>[#loc13])
#loc20 = loc(fused<#di_subprogram4>[#loc5])
#loc21 = loc(fused<#di_subprogram5>[#loc14])
#loc22 = loc(fused<#di_subprogram6>[#loc14])
#loc23 = loc(fused<#di_subprogram7>[#loc14])
#loc24 = loc(fused<#di_subprogram8>[#loc5])
