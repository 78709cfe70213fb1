#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=8)", sizeInBits = 64, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"clause-kind-invalid.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"clause-kind-invalid.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc10 = loc("/ompscope/clause-kind-invalid.f90":8:9)
#loc12 = loc("/ompscope/clause-kind-invalid.f90":13:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "WIDE", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "teams", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "wanted", file = #di_file, line = 2, type = #di_basic_type1>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "WIDE", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i64 {bindc_name = "wanted"} : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %3 = llvm.alloca %2 x i32 {bindc_name = "teams"} : (i64) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(12 : i32) : i32 loc(#loc4)
    %5 = llvm.mlir.constant(6 : i32) : i32 loc(#loc4)
    %6 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %7 = llvm.mlir.constant(0 : i32) : i32 loc(#loc6)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc7)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc3)
    %10 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc2)
    llvm.store %8, %1 : i64, !llvm.ptr loc(#loc7)
    llvm.store %7, %3 : i32, !llvm.ptr loc(#loc6)
    %11 = llvm.load %1 : !llvm.ptr -> i64 loc(#loc6)
    omp.teams num_teams( to %11 : i64) {
      omp.parallel num_threads(%6 : i32) {
        omp.atomic.update memory_order(relaxed) %3 : !llvm.ptr {
        ^bb0(%arg0: i32 loc("/ompscope/clause-kind-invalid.f90":8:9)):
          %17 = llvm.add %arg0, %6 : i32 loc(#loc10)
          omp.yield(%17 : i32) loc(#loc10)
        } {atomic_control = #omp.atomic_control<>} loc(#loc10)
        omp.terminator loc(#loc9)
      } loc(#loc9)
      omp.terminator loc(#loc8)
    } loc(#loc8)
    %12 = llvm.mlir.addressof @_QQclX68c74d9c843cf166346998f180131d36 : !llvm.ptr loc(#loc4)
    %13 = llvm.call @_FortranAioBeginExternalListOutput(%5, %12, %4) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc4)
    %14 = llvm.load %3 : !llvm.ptr -> i32 loc(#loc11)
    %15 = llvm.call @_FortranAioOutputInteger32(%13, %14) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc11)
    %16 = llvm.call @_FortranAioEndIoStatement(%13) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc4)
    llvm.return loc(#loc12)
  } loc(#loc13)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.mlir.global linkonce constant @_QQclX68c74d9c843cf166346998f180131d36() comdat(@__llvm_comdat::@_QQclX68c74d9c843cf166346998f180131d36) {addr_space = 0 : i32} : !llvm.array<34 x i8> {
    %0 = llvm.mlir.constant("/ompscope/clause-kind-invalid.f90\00") : !llvm.array<34 x i8> loc(#loc4)
    llvm.return %0 : !llvm.array<34 x i8> loc(#loc4)
  } loc(#loc4)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX68c74d9c843cf166346998f180131d36 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @main(%arg0: i32 loc("/ompscope/clause-kind-invalid.f90":13:1), %arg1: !llvm.ptr loc("/ompscope/clause-kind-invalid.f90":13:1), %arg2: !llvm.ptr loc("/ompscope/clause-kind-invalid.f90":13:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc12)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc12)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc12)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.return %0 : i32 loc(#loc12)
  } loc(#loc18)
} loc(#loc)
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/clause-kind-invalid.f90":0:0)
#loc1 = loc("/ompscope/clause-kind-invalid.f90":1:1)
#loc2 = loc("/ompscope/clause-kind-invalid.f90":2:17)
#loc3 = loc("/ompscope/clause-kind-invalid.f90":3:14)
#loc4 = loc("/ompscope/clause-kind-invalid.f90":12:3)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/clause-kind-invalid.f90":5:3)
#loc7 = loc("/ompscope/clause-kind-invalid.f90":4:3)
#loc8 = loc("/ompscope/clause-kind-invalid.f90":6:9)
#loc9 = loc("/ompscope/clause-kind-invalid.f90":7:9)
#loc11 = loc("/ompscope/clause-kind-invalid.f90":12:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type2, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type2, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type2>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 13, scopeLine = 13, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type2, #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type6>
#loc13 = loc(fused<#di_subprogram>[#loc1])
#loc14 = loc(fused<#di_subprogram1>[#loc11])
#loc15 = loc(fused<#di_subprogram2>[#loc4])
#loc16 = loc(fused<#di_subprogram3>[#loc12])
#loc17 = loc(fused<#di_subprogram4>[#loc12])
#loc18 = loc(fused<#di_subprogram5>[#loc12])
#loc19 = loc(fused<#di_subprogram6>[#loc4])
