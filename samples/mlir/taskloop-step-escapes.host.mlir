#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"taskloop-step-escapes.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"taskloop-step-escapes.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc2 = loc("/ompscope/taskloop-step-escapes.f90":7:23)
#loc10 = loc("/ompscope/taskloop-step-escapes.f90":6:1)
#loc14 = loc("/ompscope/taskloop-step-escapes.f90":12:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 9 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "HOP", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type, #di_basic_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "seen", linkageName = "_QFEseen", file = #di_file, line = 2, type = #di_composite_type, isDefined = true>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "mark", linkageName = "mark_", file = #di_file1, line = 6, scopeLine = 6, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram6, name = "k", file = #di_file, line = 7, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram6, name = "seen", file = #di_file, line = 7, arg = 1, type = #di_composite_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram6, name = "stride", file = #di_file, line = 7, arg = 2, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram6, name = "stride", file = #di_file, line = 7, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFmarkEk_private_i32 : i32 loc(#loc1)
  omp.private {type = firstprivate} @_QFmarkEstride_firstprivate_i32 : i32 copy {
  ^bb0(%arg0: !llvm.ptr loc("/ompscope/taskloop-step-escapes.f90":7:23), %arg1: !llvm.ptr loc("/ompscope/taskloop-step-escapes.f90":7:23)):
    %0 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc2)
    llvm.store %0, %arg1 : i32, !llvm.ptr loc(#loc2)
    omp.yield(%arg1 : !llvm.ptr) loc(#loc2)
  } loc(#loc2)
  llvm.func @_QQmain() attributes {fir.bindc_name = "HOP", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc4)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %3 = llvm.alloca %2 x i32 : (i64) -> !llvm.ptr loc(#loc5)
    %4 = llvm.mlir.constant(9 : index) : i64 loc(#loc6)
    %5 = llvm.mlir.constant(2 : i32) : i32 loc(#loc5)
    %6 = llvm.mlir.constant(6 : i32) : i32 loc(#loc7)
    %7 = llvm.mlir.constant(4 : i32) : i32 loc(#loc8)
    %8 = llvm.mlir.constant(0 : index) : i64 loc(#loc4)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %10 = llvm.mlir.addressof @_QFEseen : !llvm.ptr loc(#loc6)
    llvm.store %5, %3 : i32, !llvm.ptr loc(#loc5)
    llvm.call @mark_(%10, %3) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> () loc(#loc5)
    %11 = llvm.mlir.addressof @_QQclX4b6a3b72c9a4379322da6966e36f196f : !llvm.ptr loc(#loc7)
    %12 = llvm.call @_FortranAioBeginExternalListOutput(%6, %11, %7) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc7)
    %13 = llvm.mlir.constant(9 : i32) : i32 loc(#loc4)
    %14 = llvm.mlir.constant(4 : i64) : i64 loc(#loc4)
    %15 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc4)
    %16 = llvm.insertvalue %14, %15[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %17 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc4)
    %18 = llvm.insertvalue %17, %16[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %19 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %20 = llvm.trunc %19 : i32 to i8 loc(#loc4)
    %21 = llvm.insertvalue %20, %18[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %22 = llvm.trunc %13 : i32 to i8 loc(#loc4)
    %23 = llvm.insertvalue %22, %21[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %24 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %25 = llvm.trunc %24 : i32 to i8 loc(#loc4)
    %26 = llvm.insertvalue %25, %23[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %27 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %28 = llvm.trunc %27 : i32 to i8 loc(#loc4)
    %29 = llvm.insertvalue %28, %26[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %30 = llvm.mlir.constant(0 : i64) : i64 loc(#loc4)
    %31 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %32 = llvm.insertvalue %31, %29[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %33 = llvm.insertvalue %4, %32[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %34 = llvm.insertvalue %14, %33[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    %35 = llvm.mul %14, %4 : i64 loc(#loc4)
    %36 = llvm.insertvalue %10, %34[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc4)
    llvm.store %36, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc4)
    %37 = llvm.mlir.zero : !llvm.ptr loc(#loc4)
    %38 = llvm.trunc %8 : i64 to i32 loc(#loc4)
    %39 = llvm.call @_FortranASumInteger4(%1, %11, %7, %38, %37) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 loc(#loc4)
    %40 = llvm.call @_FortranAioOutputInteger32(%12, %39) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc4)
    %41 = llvm.call @_FortranAioEndIoStatement(%12) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc7)
    llvm.return loc(#loc9)
  } loc(#loc15)
  llvm.func @mark_(%arg0: !llvm.ptr {fir.bindc_name = "seen", llvm.noalias} loc("/ompscope/taskloop-step-escapes.f90":6:1), %arg1: !llvm.ptr {fir.bindc_name = "stride", llvm.noalias} loc("/ompscope/taskloop-step-escapes.f90":6:1)) attributes {fir.internal_name = "_QPmark", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %1 = llvm.alloca %0 x i32 {bindc_name = "k"} : (i64) -> !llvm.ptr loc(#loc1)
    %2 = llvm.mlir.constant(9 : i32) : i32 loc(#loc10)
    %3 = llvm.mlir.constant(1 : i32) : i32 loc(#loc8)
    %4 = llvm.mlir.constant(9 : index) : i64 loc(#loc11)
    %5 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc10)
    llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc10)
    %6 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc10)
    omp.taskloop private(@_QFmarkEstride_firstprivate_i32 %arg1 -> %arg2, @_QFmarkEk_private_i32 %1 -> %arg3 : !llvm.ptr, !llvm.ptr) {
      omp.loop_nest (%arg4) : i32 = (%3) to (%2) inclusive step (%6) {
        llvm.intr.dbg.declare #di_local_variable3 = %arg2 : !llvm.ptr loc(#loc2)
        llvm.intr.dbg.declare #di_local_variable = %arg3 : !llvm.ptr loc(#loc1)
        llvm.store %arg4, %arg3 : i32, !llvm.ptr loc(#loc12)
        %7 = llvm.load %arg3 : !llvm.ptr -> i32 loc(#loc13)
        %8 = llvm.sext %7 : i32 to i64 loc(#loc13)
        %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc13)
        %10 = llvm.mlir.constant(0 : i64) : i64 loc(#loc13)
        %11 = llvm.sub %8, %9 overflow<nsw> : i64 loc(#loc13)
        %12 = llvm.mul %11, %9 overflow<nsw> : i64 loc(#loc13)
        %13 = llvm.mul %12, %9 overflow<nsw> : i64 loc(#loc13)
        %14 = llvm.add %13, %10 overflow<nsw> : i64 loc(#loc13)
        %15 = llvm.mul %9, %4 overflow<nsw> : i64 loc(#loc13)
        %16 = llvm.getelementptr %arg0[%14] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc13)
        llvm.store %3, %16 : i32, !llvm.ptr loc(#loc13)
        omp.yield loc(#loc12)
      } loc(#loc12)
    } loc(#loc12)
    llvm.return loc(#loc14)
  } loc(#loc21)
  llvm.mlir.global internal @_QFEseen(dense<0> : tensor<9xi32>) {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<9 x i32> loc(#loc24)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.mlir.global linkonce constant @_QQclX4b6a3b72c9a4379322da6966e36f196f() comdat(@__llvm_comdat::@_QQclX4b6a3b72c9a4379322da6966e36f196f) {addr_space = 0 : i32} : !llvm.array<36 x i8> {
    %0 = llvm.mlir.constant("/ompscope/taskloop-step-escapes.f90\00") : !llvm.array<36 x i8> loc(#loc7)
    llvm.return %0 : !llvm.array<36 x i8> loc(#loc7)
  } loc(#loc7)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX4b6a3b72c9a4379322da6966e36f196f any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @main(%arg0: i32 loc("/ompscope/taskloop-step-escapes.f90":12:1), %arg1: !llvm.ptr loc("/ompscope/taskloop-step-escapes.f90":12:1), %arg2: !llvm.ptr loc("/ompscope/taskloop-step-escapes.f90":12:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc14)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc14)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc14)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.return %0 : i32 loc(#loc14)
  } loc(#loc20)
  llvm.func @_FortranASumInteger4(!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/taskloop-step-escapes.f90":0:0)
#loc1 = loc("/ompscope/taskloop-step-escapes.f90":7:31)
#loc3 = loc("/ompscope/taskloop-step-escapes.f90":1:1)
#loc4 = loc("/ompscope/taskloop-step-escapes.f90":4:12)
#loc5 = loc("/ompscope/taskloop-step-escapes.f90":3:3)
#loc6 = loc("/ompscope/taskloop-step-escapes.f90":2:14)
#loc7 = loc("/ompscope/taskloop-step-escapes.f90":4:3)
#loc8 = loc(unknown)
#loc9 = loc("/ompscope/taskloop-step-escapes.f90":5:1)
#loc11 = loc("/ompscope/taskloop-step-escapes.f90":7:14)
#loc12 = loc("/ompscope/taskloop-step-escapes.f90":8:9)
#loc13 = loc("/ompscope/taskloop-step-escapes.f90":10:5)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 4, scopeLine = 4, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 4, scopeLine = 4, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 12, scopeLine = 12, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_derived_type1, #di_basic_type1, #di_basic_type, #di_basic_type, #di_derived_type1>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 4, scopeLine = 4, type = #di_subroutine_type7>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranASumInteger4", linkageName = "_FortranASumInteger4", file = #di_file1, line = 4, scopeLine = 4, type = #di_subroutine_type8>
#loc15 = loc(fused<#di_subprogram>[#loc3])
#loc16 = loc(fused<#di_subprogram1>[#loc4])
#loc17 = loc(fused<#di_subprogram2>[#loc7])
#loc18 = loc(fused<#di_subprogram3>[#loc14])
#loc19 = loc(fused<#di_subprogram4>[#loc14])
#loc20 = loc(fused<#di_subprogram5>[#loc14])
#loc21 = loc(fused<#di_subprogram6>[#loc10])
#loc22 = loc(fused<#di_subprogram7>[#loc7])
#loc23 = loc(fused<#di_subprogram8>[#loc4])
#loc24 = loc(fused<[#di_global_variable_expression]>[#loc6])
