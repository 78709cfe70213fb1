#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"linear-zero-trip.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"linear-zero-trip.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc12 = loc("/ompscope/linear-zero-trip.f90":11:1)
#loc16 = loc("/ompscope/linear-zero-trip.f90":17:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "EMPTY", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "advance", linkageName = "advance_", file = #di_file1, line = 11, scopeLine = 11, subprogramFlags = Definition, type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "next", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram1, name = "i", file = #di_file, line = 12, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram1, name = "n", file = #di_file, line = 12, arg = 2, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "next", file = #di_file, line = 12, arg = 1, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFadvanceEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "EMPTY", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %1 = llvm.alloca %0 x i32 {bindc_name = "next"} : (i64) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %3 = llvm.alloca %2 x i32 : (i64) -> !llvm.ptr loc(#loc4)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %5 = llvm.alloca %4 x i32 : (i64) -> !llvm.ptr loc(#loc5)
    %6 = llvm.mlir.constant(0 : i32) : i32 loc(#loc6)
    %7 = llvm.mlir.constant(8 : i32) : i32 loc(#loc6)
    %8 = llvm.mlir.constant(12345 : i32) : i32 loc(#loc7)
    %9 = llvm.mlir.constant(6 : i32) : i32 loc(#loc8)
    %10 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %11 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %12 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr loc(#loc3)
    llvm.store %6, %1 : i32, !llvm.ptr loc(#loc9)
    llvm.store %7, %3 : i32, !llvm.ptr loc(#loc4)
    llvm.call @advance_(%1, %3) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> () loc(#loc4)
    llvm.store %8, %1 : i32, !llvm.ptr loc(#loc7)
    llvm.store %6, %5 : i32, !llvm.ptr loc(#loc5)
    llvm.call @advance_(%1, %5) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> () loc(#loc5)
    %13 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F6C696E6561722D7A65726F2D747269702E66393000 : !llvm.ptr loc(#loc8)
    %14 = llvm.call @_FortranAioBeginExternalListOutput(%9, %13, %7) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc8)
    %15 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc10)
    %16 = llvm.call @_FortranAioOutputInteger32(%14, %15) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc10)
    %17 = llvm.call @_FortranAioEndIoStatement(%14) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc8)
    llvm.return loc(#loc11)
  } loc(#loc17)
  llvm.func @advance_(%arg0: !llvm.ptr {fir.bindc_name = "next", llvm.noalias} loc("/ompscope/linear-zero-trip.f90":11:1), %arg1: !llvm.ptr {fir.bindc_name = "n", llvm.noalias} loc("/ompscope/linear-zero-trip.f90":11:1)) attributes {fir.internal_name = "_QPadvance", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %1 = llvm.alloca %0 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
    %3 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc12)
    llvm.intr.dbg.declare #di_local_variable3 = %arg0 : !llvm.ptr loc(#loc12)
    %4 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc12)
    omp.simd linear(%arg0 = %2 : !llvm.ptr) private(@_QFadvanceEi_private_i32 %1 -> %arg2 : !llvm.ptr) {
      omp.loop_nest (%arg3) : i32 = (%2) to (%4) inclusive step (%2) {
        llvm.intr.dbg.declare #di_local_variable1 = %arg2 : !llvm.ptr loc(#loc1)
        llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc13)
        %5 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc14)
        %6 = llvm.add %5, %2 : i32 loc(#loc14)
        llvm.store %6, %arg0 : i32, !llvm.ptr loc(#loc14)
        %7 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc15)
        %8 = llvm.add %arg3, %2 : i32 loc(#loc13)
        %9 = llvm.icmp "sgt" %8, %7 : i32 loc(#loc13)
        llvm.cond_br %9, ^bb1, ^bb2 loc(#loc13)
      ^bb1:  // pred: ^bb0
        llvm.store %8, %arg2 : i32, !llvm.ptr loc(#loc13)
        %10 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc1)
        llvm.store %10, %1 : i32, !llvm.ptr loc(#loc1)
        llvm.br ^bb2 loc(#loc13)
      ^bb2:  // 2 preds: ^bb0, ^bb1
        omp.yield loc(#loc13)
      } loc(#loc13)
    } {linear_var_types = [i32]} loc(#loc13)
    llvm.return loc(#loc16)
  } loc(#loc18)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F6C696E6561722D7A65726F2D747269702E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F6C696E6561722D7A65726F2D747269702E66393000) {addr_space = 0 : i32} : !llvm.array<31 x i8> {
    %0 = llvm.mlir.constant("/ompscope/linear-zero-trip.f90\00") : !llvm.array<31 x i8> loc(#loc8)
    llvm.return %0 : !llvm.array<31 x i8> loc(#loc8)
  } loc(#loc8)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F6C696E6561722D7A65726F2D747269702E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.func @main(%arg0: i32 loc("/ompscope/linear-zero-trip.f90":17:1), %arg1: !llvm.ptr loc("/ompscope/linear-zero-trip.f90":17:1), %arg2: !llvm.ptr loc("/ompscope/linear-zero-trip.f90":17:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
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
#loc = loc("/ompscope/linear-zero-trip.f90":0:0)
#loc1 = loc("/ompscope/linear-zero-trip.f90":12:23)
#loc2 = loc("/ompscope/linear-zero-trip.f90":2:1)
#loc3 = loc("/ompscope/linear-zero-trip.f90":3:14)
#loc4 = loc("/ompscope/linear-zero-trip.f90":5:3)
#loc5 = loc("/ompscope/linear-zero-trip.f90":7:3)
#loc6 = loc(unknown)
#loc7 = loc("/ompscope/linear-zero-trip.f90":6:3)
#loc8 = loc("/ompscope/linear-zero-trip.f90":8:3)
#loc9 = loc("/ompscope/linear-zero-trip.f90":4:3)
#loc10 = loc("/ompscope/linear-zero-trip.f90":8:12)
#loc11 = loc("/ompscope/linear-zero-trip.f90":9:1)
#loc13 = loc("/ompscope/linear-zero-trip.f90":13:9)
#loc14 = loc("/ompscope/linear-zero-trip.f90":15:5)
#loc15 = loc("/ompscope/linear-zero-trip.f90":16:3)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 17, scopeLine = 17, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 17, scopeLine = 17, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 17, scopeLine = 17, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type7>
#loc17 = loc(fused<#di_subprogram>[#loc2])
#loc18 = loc(fused<#di_subprogram1>[#loc12])
#loc19 = loc(fused<#di_subprogram2>[#loc10])
#loc20 = loc(fused<#di_subprogram3>[#loc8])
#loc21 = loc(fused<#di_subprogram4>[#loc16])
#loc22 = loc(fused<#di_subprogram5>[#loc16])
#loc23 = loc(fused<#di_subprogram6>[#loc16])
#loc24 = loc(fused<#di_subprogram7>[#loc8])
