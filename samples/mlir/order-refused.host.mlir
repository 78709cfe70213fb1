#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"order-refused.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"order-refused.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc9 = loc("/ompscope/order-refused.f90":9:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 50 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "ANY_ORDER", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "a", linkageName = "_QFEa", file = #di_file, line = 3, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 3, type = #di_basic_type>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "ANY_ORDER", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %4 = llvm.mlir.constant(0 : index) : i64 loc(#loc3)
    %5 = llvm.mlir.constant(8 : i32) : i32 loc(#loc4)
    %6 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %7 = llvm.mlir.constant(50 : i32) : i32 loc(#loc4)
    %8 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %9 = llvm.mlir.constant(50 : index) : i64 loc(#loc6)
    %10 = llvm.mlir.addressof @_QFEa : !llvm.ptr loc(#loc6)
    %11 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc1)
    omp.parallel {
      omp.wsloop order(reproducible:concurrent) private(@_QFEi_private_i32 %3 -> %arg0 : !llvm.ptr) {
        omp.loop_nest (%arg1) : i32 = (%8) to (%7) inclusive step (%8) {
          llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc1)
          llvm.store %arg1, %arg0 : i32, !llvm.ptr loc(#loc7)
          %43 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc8)
          %44 = llvm.sext %43 : i32 to i64 loc(#loc8)
          %45 = llvm.mlir.constant(1 : i64) : i64 loc(#loc8)
          %46 = llvm.mlir.constant(0 : i64) : i64 loc(#loc8)
          %47 = llvm.sub %44, %45 overflow<nsw> : i64 loc(#loc8)
          %48 = llvm.mul %47, %45 overflow<nsw> : i64 loc(#loc8)
          %49 = llvm.mul %48, %45 overflow<nsw> : i64 loc(#loc8)
          %50 = llvm.add %49, %46 overflow<nsw> : i64 loc(#loc8)
          %51 = llvm.mul %45, %9 overflow<nsw> : i64 loc(#loc8)
          %52 = llvm.getelementptr %10[%50] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc8)
          llvm.store %43, %52 : i32, !llvm.ptr loc(#loc8)
          omp.yield loc(#loc7)
        } loc(#loc7)
      } loc(#loc7)
      omp.terminator loc(#loc7)
    } loc(#loc7)
    %12 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F6F726465722D726566757365642E66393000 : !llvm.ptr loc(#loc5)
    %13 = llvm.call @_FortranAioBeginExternalListOutput(%6, %12, %5) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc5)
    %14 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %15 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %16 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc3)
    %17 = llvm.insertvalue %15, %16[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %18 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %19 = llvm.insertvalue %18, %17[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %20 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %21 = llvm.trunc %20 : i32 to i8 loc(#loc3)
    %22 = llvm.insertvalue %21, %19[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %23 = llvm.trunc %14 : i32 to i8 loc(#loc3)
    %24 = llvm.insertvalue %23, %22[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %25 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %26 = llvm.trunc %25 : i32 to i8 loc(#loc3)
    %27 = llvm.insertvalue %26, %24[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %28 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %29 = llvm.trunc %28 : i32 to i8 loc(#loc3)
    %30 = llvm.insertvalue %29, %27[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %31 = llvm.mlir.constant(0 : i64) : i64 loc(#loc3)
    %32 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %33 = llvm.insertvalue %32, %30[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %34 = llvm.insertvalue %9, %33[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %35 = llvm.insertvalue %15, %34[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %36 = llvm.mul %15, %9 : i64 loc(#loc3)
    %37 = llvm.insertvalue %10, %35[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    llvm.store %37, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc3)
    %38 = llvm.mlir.zero : !llvm.ptr loc(#loc3)
    %39 = llvm.trunc %4 : i64 to i32 loc(#loc3)
    %40 = llvm.call @_FortranASumInteger4(%1, %12, %5, %39, %38) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 loc(#loc3)
    %41 = llvm.call @_FortranAioOutputInteger32(%13, %40) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc3)
    %42 = llvm.call @_FortranAioEndIoStatement(%13) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc5)
    llvm.return loc(#loc9)
  } loc(#loc10)
  llvm.mlir.global internal @_QFEa() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<50 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<50 x i32> loc(#loc6)
    llvm.return %0 : !llvm.array<50 x i32> loc(#loc6)
  } loc(#loc18)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F6F726465722D726566757365642E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F6F726465722D726566757365642E66393000) {addr_space = 0 : i32} : !llvm.array<28 x i8> {
    %0 = llvm.mlir.constant("/ompscope/order-refused.f90\00") : !llvm.array<28 x i8> loc(#loc5)
    llvm.return %0 : !llvm.array<28 x i8> loc(#loc5)
  } loc(#loc5)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F6F726465722D726566757365642E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc11)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc12)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc13)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @main(%arg0: i32 loc("/ompscope/order-refused.f90":9:1), %arg1: !llvm.ptr loc("/ompscope/order-refused.f90":9:1), %arg2: !llvm.ptr loc("/ompscope/order-refused.f90":9:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc9)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc9)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc9)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc9)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc9)
    llvm.return %0 : i32 loc(#loc9)
  } loc(#loc15)
  llvm.func @_FortranASumInteger4(!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/order-refused.f90":0:0)
#loc1 = loc("/ompscope/order-refused.f90":3:14)
#loc2 = loc("/ompscope/order-refused.f90":2:1)
#loc3 = loc("/ompscope/order-refused.f90":8:12)
#loc4 = loc(unknown)
#loc5 = loc("/ompscope/order-refused.f90":8:3)
#loc6 = loc("/ompscope/order-refused.f90":3:17)
#loc7 = loc("/ompscope/order-refused.f90":4:9)
#loc8 = loc("/ompscope/order-refused.f90":6:5)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 9, scopeLine = 9, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_derived_type1, #di_basic_type1, #di_basic_type, #di_basic_type, #di_derived_type1>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranASumInteger4", linkageName = "_FortranASumInteger4", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type7>
#loc10 = loc(fused<#di_subprogram>[#loc2])
#loc11 = loc(fused<#di_subprogram1>[#loc3])
#loc12 = loc(fused<#di_subprogram2>[#loc5])
#loc13 = loc(fused<#di_subprogram3>[#loc9])
#loc14 = loc(fused<#di_subprogram4>[#loc9])
#loc15 = loc(fused<#di_subprogram5>[#loc9])
#loc16 = loc(fused<#di_subprogram6>[#loc5])
#loc17 = loc(fused<#di_subprogram7>[#loc3])
#loc18 = loc(fused<[#di_global_variable_expression]>[#loc6])
