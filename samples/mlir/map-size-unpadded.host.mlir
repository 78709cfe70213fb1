#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "real(kind=10)", sizeInBits = 80, encoding = DW_ATE_float>
#di_file = #llvm.di_file<"map-size-unpadded.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"map-size-unpadded.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc10 = loc("/ompscope/map-size-unpadded.f90":10:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 4 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "UNPADDED", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "a", linkageName = "_QFEa", file = #di_file, line = 4, type = #di_composite_type, isDefined = true>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_d532d2988f746ff3__QQmain_l6", linkageName = "__omp_offloading_deadf17e_d532d2988f746ff3__QQmain_l6", file = #di_file1, line = 6, scopeLine = 6, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type6>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram6, name = "a", file = #di_file, line = 4, type = #di_composite_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "UNPADDED", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(3 : index) : i64 loc(#loc2)
    %1 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %2 = llvm.mlir.constant(6 : i32) : i32 loc(#loc3)
    %3 = llvm.mlir.constant(0 : index) : i64 loc(#loc2)
    %4 = llvm.mlir.constant(1 : index) : i64 loc(#loc2)
    %5 = llvm.mlir.constant(1.000000e+00 : f80) : f80 loc(#loc4)
    %6 = llvm.mlir.constant(4 : index) : i64 loc(#loc5)
    %7 = llvm.mlir.addressof @_QFEa : !llvm.ptr loc(#loc6)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %9 = llvm.mlir.constant(0 : i64) : i64 loc(#loc4)
    %10 = llvm.sub %6, %8 overflow<nsw> : i64 loc(#loc4)
    %11 = llvm.mul %10, %8 overflow<nsw> : i64 loc(#loc4)
    %12 = llvm.mul %11, %8 overflow<nsw> : i64 loc(#loc4)
    %13 = llvm.add %12, %9 overflow<nsw> : i64 loc(#loc4)
    %14 = llvm.mul %8, %6 overflow<nsw> : i64 loc(#loc4)
    %15 = llvm.getelementptr %7[%13] : (!llvm.ptr, i64) -> !llvm.ptr, f80 loc(#loc4)
    llvm.store %5, %15 : f80, !llvm.ptr loc(#loc4)
    %16 = omp.map.bounds lower_bound(%3 : i64) upper_bound(%0 : i64) extent(%6 : i64) stride(%4 : i64) start_idx(%4 : i64) loc(#loc2)
    %17 = omp.map.info var_ptr(%7 : !llvm.ptr, !llvm.array<4 x f80>) map_clauses(tofrom) capture(ByRef) bounds(%16) -> !llvm.ptr {name = "a"} loc(#loc11)
    omp.target map_entries(%17 -> %arg0 : !llvm.ptr) {
      %24 = llvm.mlir.constant(2.000000e+00 : f80) : f80 loc(#loc8)
      %25 = llvm.mlir.constant(4 : index) : i64 loc(#loc5)
      llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc6)
      %26 = llvm.mlir.constant(1 : i64) : i64 loc(#loc8)
      %27 = llvm.mlir.constant(0 : i64) : i64 loc(#loc8)
      %28 = llvm.sub %25, %26 overflow<nsw> : i64 loc(#loc8)
      %29 = llvm.mul %28, %26 overflow<nsw> : i64 loc(#loc8)
      %30 = llvm.mul %29, %26 overflow<nsw> : i64 loc(#loc8)
      %31 = llvm.add %30, %27 overflow<nsw> : i64 loc(#loc8)
      %32 = llvm.mul %26, %25 overflow<nsw> : i64 loc(#loc8)
      %33 = llvm.getelementptr %arg0[%31] : (!llvm.ptr, i64) -> !llvm.ptr, f80 loc(#loc8)
      llvm.store %24, %33 : f80, !llvm.ptr loc(#loc8)
      omp.terminator loc(#loc7)
    } loc(#loc18)
    %18 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F6D61702D73697A652D756E7061646465642E66393000 : !llvm.ptr loc(#loc3)
    %19 = llvm.call @_FortranAioBeginExternalListOutput(%2, %18, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc3)
    %20 = llvm.load %15 : !llvm.ptr -> f80 loc(#loc9)
    %21 = llvm.call_intrinsic "llvm.fptosi.sat"(%20) : (f80) -> i32 loc(#loc9)
    %22 = llvm.call @_FortranAioOutputInteger32(%19, %21) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc9)
    %23 = llvm.call @_FortranAioEndIoStatement(%19) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc3)
    llvm.return loc(#loc10)
  } loc(#loc12)
  llvm.mlir.global internal @_QFEa() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<4 x f80> {
    %0 = llvm.mlir.zero : !llvm.array<4 x f80> loc(#loc6)
    llvm.return %0 : !llvm.array<4 x f80> loc(#loc6)
  } loc(#loc20)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F6D61702D73697A652D756E7061646465642E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F6D61702D73697A652D756E7061646465642E66393000) {addr_space = 0 : i32} : !llvm.array<32 x i8> {
    %0 = llvm.mlir.constant("/ompscope/map-size-unpadded.f90\00") : !llvm.array<32 x i8> loc(#loc3)
    llvm.return %0 : !llvm.array<32 x i8> loc(#loc3)
  } loc(#loc3)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F6D61702D73697A652D756E7061646465642E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc13)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @main(%arg0: i32 loc("/ompscope/map-size-unpadded.f90":10:1), %arg1: !llvm.ptr loc("/ompscope/map-size-unpadded.f90":10:1), %arg2: !llvm.ptr loc("/ompscope/map-size-unpadded.f90":10:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc10)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc10)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc10)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc10)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc10)
    llvm.return %0 : i32 loc(#loc10)
  } loc(#loc17)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/map-size-unpadded.f90":0:0)
#loc1 = loc("/ompscope/map-size-unpadded.f90":2:1)
#loc2 = loc("/ompscope/map-size-unpadded.f90":6:16)
#loc3 = loc("/ompscope/map-size-unpadded.f90":9:3)
#loc4 = loc("/ompscope/map-size-unpadded.f90":5:3)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/map-size-unpadded.f90":4:15)
#loc7 = loc("/ompscope/map-size-unpadded.f90":6:9)
#loc8 = loc("/ompscope/map-size-unpadded.f90":7:3)
#loc9 = loc("/ompscope/map-size-unpadded.f90":9:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type1, #di_basic_type2>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type2, #di_basic_type2, #di_basic_type2, #di_basic_type2>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type2, #di_basic_type2, #di_basic_type2>
#loc11 = loc("a"(#loc6))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 10, scopeLine = 10, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type2, #di_basic_type1, #di_basic_type2>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type7>
#loc12 = loc(fused<#di_subprogram>[#loc1])
#loc13 = loc(fused<#di_subprogram1>[#loc9])
#loc14 = loc(fused<#di_subprogram2>[#loc3])
#loc15 = loc(fused<#di_subprogram3>[#loc10])
#loc16 = loc(fused<#di_subprogram4>[#loc10])
#loc17 = loc(fused<#di_subprogram5>[#loc10])
#loc18 = loc(fused<#di_subprogram6>[#loc7])
#loc19 = loc(fused<#di_subprogram7>[#loc3])
#loc20 = loc(fused<[#di_global_variable_expression]>[#loc6])
