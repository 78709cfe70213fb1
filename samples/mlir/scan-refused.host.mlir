#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"scan-refused.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"scan-refused.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc2 = loc("/ompscope/scan-refused.f90":5:9)
#loc12 = loc("/ompscope/scan-refused.f90":12:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 6 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "RUNNING", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "s", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "sums", file = #di_file, line = 3, type = #di_composite_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  omp.declare_reduction @add_reduction_i32 : i32 init {
  ^bb0(%arg0: i32 loc("/ompscope/scan-refused.f90":5:9)):
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    omp.yield(%0 : i32) loc(#loc2)
  } combiner {
  ^bb0(%arg0: i32 loc("/ompscope/scan-refused.f90":5:9), %arg1: i32 loc("/ompscope/scan-refused.f90":5:9)):
    %0 = llvm.add %arg0, %arg1 : i32 loc(#loc2)
    omp.yield(%0 : i32) loc(#loc2)
  } loc(#loc2)
  llvm.func @_QQmain() attributes {fir.bindc_name = "RUNNING", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc4)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %3 = llvm.alloca %2 x !llvm.array<6 x i32> {bindc_name = "sums"} : (i64) -> !llvm.ptr loc(#loc5)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    %5 = llvm.alloca %4 x i32 {bindc_name = "s"} : (i64) -> !llvm.ptr loc(#loc6)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %7 = llvm.alloca %6 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %8 = llvm.mlir.constant(11 : i32) : i32 loc(#loc7)
    %9 = llvm.mlir.constant(6 : i32) : i32 loc(#loc8)
    %10 = llvm.mlir.constant(1 : i32) : i32 loc(#loc8)
    %11 = llvm.mlir.constant(0 : i32) : i32 loc(#loc9)
    %12 = llvm.mlir.constant(6 : index) : i64 loc(#loc5)
    %13 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %7 : !llvm.ptr loc(#loc1)
    %14 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    llvm.intr.dbg.declare #di_local_variable1 = %5 : !llvm.ptr loc(#loc6)
    %15 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    llvm.intr.dbg.declare #di_local_variable2 = %3 : !llvm.ptr loc(#loc5)
    llvm.store %11, %5 : i32, !llvm.ptr loc(#loc9)
    omp.parallel {
      omp.wsloop private(@_QFEi_private_i32 %7 -> %arg0 : !llvm.ptr) reduction(mod: inscan, @add_reduction_i32 %5 -> %arg1 : !llvm.ptr) {
        omp.loop_nest (%arg2) : i32 = (%10) to (%9) inclusive step (%10) {
          llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc1)
          llvm.intr.dbg.declare #di_local_variable1 = %arg1 : !llvm.ptr loc(#loc6)
          llvm.store %arg2, %arg0 : i32, !llvm.ptr loc(#loc2)
          %44 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc10)
          %45 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc10)
          %46 = llvm.add %44, %45 : i32 loc(#loc10)
          llvm.store %46, %arg1 : i32, !llvm.ptr loc(#loc10)
          omp.scan inclusive(%arg1 : !llvm.ptr) loc(#loc10)
          %47 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc11)
          %48 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc11)
          %49 = llvm.sext %48 : i32 to i64 loc(#loc11)
          %50 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
          %51 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
          %52 = llvm.sub %49, %50 overflow<nsw> : i64 loc(#loc11)
          %53 = llvm.mul %52, %50 overflow<nsw> : i64 loc(#loc11)
          %54 = llvm.mul %53, %50 overflow<nsw> : i64 loc(#loc11)
          %55 = llvm.add %54, %51 overflow<nsw> : i64 loc(#loc11)
          %56 = llvm.mul %50, %12 overflow<nsw> : i64 loc(#loc11)
          %57 = llvm.getelementptr %3[%55] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
          llvm.store %47, %57 : i32, !llvm.ptr loc(#loc11)
          omp.yield loc(#loc2)
        } loc(#loc2)
      } loc(#loc2)
      omp.terminator loc(#loc2)
    } loc(#loc2)
    %16 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F7363616E2D726566757365642E66393000 : !llvm.ptr loc(#loc7)
    %17 = llvm.call @_FortranAioBeginExternalListOutput(%9, %16, %8) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc7)
    %18 = llvm.mlir.constant(9 : i32) : i32 loc(#loc4)
    %19 = llvm.mlir.constant(4 : i64) : i64 loc(#loc4)
    %20 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc4)
    %21 = llvm.insertvalue %19, %20[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %22 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc4)
    %23 = llvm.insertvalue %22, %21[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %24 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %25 = llvm.trunc %24 : i32 to i8 loc(#loc4)
    %26 = llvm.insertvalue %25, %23[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %27 = llvm.trunc %18 : i32 to i8 loc(#loc4)
    %28 = llvm.insertvalue %27, %26[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %29 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %30 = llvm.trunc %29 : i32 to i8 loc(#loc4)
    %31 = llvm.insertvalue %30, %28[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %32 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %33 = llvm.trunc %32 : i32 to i8 loc(#loc4)
    %34 = llvm.insertvalue %33, %31[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %35 = llvm.mlir.constant(0 : i64) : i64 loc(#loc4)
    %36 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %37 = llvm.insertvalue %36, %34[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %38 = llvm.insertvalue %12, %37[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %39 = llvm.insertvalue %19, %38[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %40 = llvm.mul %19, %12 : i64 loc(#loc4)
    %41 = llvm.insertvalue %3, %39[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    llvm.store %41, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc4)
    %42 = llvm.call @_FortranAioOutputDescriptor(%17, %1) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> i1 loc(#loc4)
    %43 = llvm.call @_FortranAioEndIoStatement(%17) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc7)
    llvm.return loc(#loc12)
  } loc(#loc13)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F7363616E2D726566757365642E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F7363616E2D726566757365642E66393000) {addr_space = 0 : i32} : !llvm.array<27 x i8> {
    %0 = llvm.mlir.constant("/ompscope/scan-refused.f90\00") : !llvm.array<27 x i8> loc(#loc7)
    llvm.return %0 : !llvm.array<27 x i8> loc(#loc7)
  } loc(#loc7)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F7363616E2D726566757365642E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputDescriptor(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @main(%arg0: i32 loc("/ompscope/scan-refused.f90":12:1), %arg1: !llvm.ptr loc("/ompscope/scan-refused.f90":12:1), %arg2: !llvm.ptr loc("/ompscope/scan-refused.f90":12:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc12)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc12)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc12)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.return %0 : i32 loc(#loc12)
  } loc(#loc17)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/scan-refused.f90":0:0)
#loc1 = loc("/ompscope/scan-refused.f90":3:26)
#loc3 = loc("/ompscope/scan-refused.f90":2:1)
#loc4 = loc("/ompscope/scan-refused.f90":11:12)
#loc5 = loc("/ompscope/scan-refused.f90":3:14)
#loc6 = loc("/ompscope/scan-refused.f90":3:23)
#loc7 = loc("/ompscope/scan-refused.f90":11:3)
#loc8 = loc(unknown)
#loc9 = loc("/ompscope/scan-refused.f90":4:3)
#loc10 = loc("/ompscope/scan-refused.f90":7:5)
#loc11 = loc("/ompscope/scan-refused.f90":9:5)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 11, scopeLine = 11, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, id = distinct[7]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 12, scopeLine = 12, subprogramFlags = Definition, type = #di_subroutine_type4>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_derived_type1>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 11, scopeLine = 11, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioOutputDescriptor", linkageName = "_FortranAioOutputDescriptor", file = #di_file1, line = 11, scopeLine = 11, type = #di_subroutine_type6>
#loc13 = loc(fused<#di_subprogram>[#loc3])
#loc14 = loc(fused<#di_subprogram1>[#loc7])
#loc15 = loc(fused<#di_subprogram2>[#loc12])
#loc16 = loc(fused<#di_subprogram3>[#loc12])
#loc17 = loc(fused<#di_subprogram4>[#loc12])
#loc18 = loc(fused<#di_subprogram5>[#loc7])
#loc19 = loc(fused<#di_subprogram6>[#loc4])
