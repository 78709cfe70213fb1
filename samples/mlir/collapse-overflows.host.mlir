#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"collapse-overflows.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"collapse-overflows.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc12 = loc("/ompscope/collapse-overflows.f90":12:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "LARGE_NEST", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "j", file = #di_file, line = 3, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEj_private_i32 : i32 loc(#loc1)
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc2)
  llvm.func @_QQmain() attributes {fir.bindc_name = "LARGE_NEST", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %1 = llvm.alloca %0 x i32 {bindc_name = "j"} : (i64) -> !llvm.ptr loc(#loc1)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc2)
    %4 = llvm.mlir.constant(4 : index) : i64 loc(#loc4)
    %5 = llvm.mlir.constant(11 : i32) : i32 loc(#loc4)
    %6 = llvm.mlir.constant(false) : i1 loc(#loc4)
    %7 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %8 = llvm.mlir.constant(7 : i32) : i32 loc(#loc4)
    %9 = llvm.mlir.constant(6 : i32) : i32 loc(#loc4)
    %10 = llvm.mlir.constant(65536 : i32) : i32 loc(#loc4)
    %11 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %12 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc2)
    %13 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc1)
    omp.parallel num_threads(%11 : i32) {
      omp.wsloop private(@_QFEi_private_i32 %3 -> %arg0, @_QFEj_private_i32 %1 -> %arg1 : !llvm.ptr, !llvm.ptr) {
        omp.loop_nest (%arg2, %arg3) : i32 = (%11, %11) to (%10, %10) inclusive step (%11, %11) collapse(2) {
          llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc2)
          llvm.intr.dbg.declare #di_local_variable1 = %arg1 : !llvm.ptr loc(#loc1)
          llvm.store %arg2, %arg0 : i32, !llvm.ptr loc(#loc5)
          llvm.store %arg3, %arg1 : i32, !llvm.ptr loc(#loc5)
          %19 = llvm.mlir.addressof @_QQclX24f2a616cff2bee8a85f0014700199ae : !llvm.ptr loc(#loc6)
          %20 = llvm.call @_FortranAioBeginExternalListOutput(%9, %19, %8) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc6)
          %21 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc7)
          %22 = llvm.call @_FortranAioOutputInteger32(%20, %21) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc7)
          %23 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc8)
          %24 = llvm.call @_FortranAioOutputInteger32(%20, %23) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc8)
          %25 = llvm.call @_FortranAioEndIoStatement(%20) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc6)
          llvm.call @_FortranAStopStatement(%7, %6, %6) {fastmathFlags = #llvm.fastmath<contract>} : (i32, i1, i1) -> () loc(#loc9)
          omp.yield loc(#loc9)
        } loc(#loc5)
      } loc(#loc5)
      omp.terminator loc(#loc5)
    } loc(#loc5)
    %14 = llvm.mlir.addressof @_QQclX24f2a616cff2bee8a85f0014700199ae : !llvm.ptr loc(#loc10)
    %15 = llvm.call @_FortranAioBeginExternalListOutput(%9, %14, %5) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc10)
    %16 = llvm.mlir.addressof @_QQclX6E6F6E65 : !llvm.ptr loc(#loc11)
    %17 = llvm.call @_FortranAioOutputAscii(%15, %16, %4) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i64) -> i1 loc(#loc11)
    %18 = llvm.call @_FortranAioEndIoStatement(%15) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc10)
    llvm.return loc(#loc12)
  } loc(#loc13)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.mlir.global linkonce constant @_QQclX24f2a616cff2bee8a85f0014700199ae() comdat(@__llvm_comdat::@_QQclX24f2a616cff2bee8a85f0014700199ae) {addr_space = 0 : i32} : !llvm.array<33 x i8> {
    %0 = llvm.mlir.constant("/ompscope/collapse-overflows.f90\00") : !llvm.array<33 x i8> loc(#loc6)
    llvm.return %0 : !llvm.array<33 x i8> loc(#loc6)
  } loc(#loc6)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX24f2a616cff2bee8a85f0014700199ae any loc(#loc)
    llvm.comdat_selector @_QQclX6E6F6E65 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @_FortranAStopStatement(i32, i1 {llvm.zeroext}, i1 {llvm.zeroext}) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @_FortranAioOutputAscii(!llvm.ptr, !llvm.ptr, i64) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.mlir.global linkonce constant @_QQclX6E6F6E65() comdat(@__llvm_comdat::@_QQclX6E6F6E65) {addr_space = 0 : i32} : !llvm.array<4 x i8> {
    %0 = llvm.mlir.constant("none") : !llvm.array<4 x i8> loc(#loc11)
    llvm.return %0 : !llvm.array<4 x i8> loc(#loc11)
  } loc(#loc11)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @main(%arg0: i32 loc("/ompscope/collapse-overflows.f90":12:1), %arg1: !llvm.ptr loc("/ompscope/collapse-overflows.f90":12:1), %arg2: !llvm.ptr loc("/ompscope/collapse-overflows.f90":12:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc12)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc12)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc12)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.return %0 : i32 loc(#loc12)
  } loc(#loc20)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=8)", sizeInBits = 64, encoding = DW_ATE_signed>
#loc = loc("/ompscope/collapse-overflows.f90":0:0)
#loc1 = loc("/ompscope/collapse-overflows.f90":3:17)
#loc2 = loc("/ompscope/collapse-overflows.f90":3:14)
#loc3 = loc("/ompscope/collapse-overflows.f90":2:1)
#loc4 = loc(unknown)
#loc5 = loc("/ompscope/collapse-overflows.f90":4:9)
#loc6 = loc("/ompscope/collapse-overflows.f90":7:7)
#loc7 = loc("/ompscope/collapse-overflows.f90":7:16)
#loc8 = loc("/ompscope/collapse-overflows.f90":7:19)
#loc9 = loc("/ompscope/collapse-overflows.f90":8:7)
#loc10 = loc("/ompscope/collapse-overflows.f90":11:3)
#loc11 = loc("/ompscope/collapse-overflows.f90":11:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type2, #di_basic_type2>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type1, #di_basic_type3>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 7, scopeLine = 7, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 7, scopeLine = 7, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAStopStatement", linkageName = "_FortranAStopStatement", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioOutputAscii", linkageName = "_FortranAioOutputAscii", file = #di_file1, line = 11, scopeLine = 11, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 12, scopeLine = 12, subprogramFlags = Definition, type = #di_subroutine_type7>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 7, scopeLine = 7, type = #di_subroutine_type8>
#loc13 = loc(fused<#di_subprogram>[#loc3])
#loc14 = loc(fused<#di_subprogram1>[#loc7])
#loc15 = loc(fused<#di_subprogram2>[#loc6])
#loc16 = loc(fused<#di_subprogram3>[#loc9])
#loc17 = loc(fused<#di_subprogram4>[#loc11])
#loc18 = loc(fused<#di_subprogram5>[#loc12])
#loc19 = loc(fused<#di_subprogram6>[#loc12])
#loc20 = loc(fused<#di_subprogram7>[#loc12])
#loc21 = loc(fused<#di_subprogram8>[#loc6])
