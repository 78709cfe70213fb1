#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"alloca-in-loop.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"alloca-in-loop.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc8 = loc("/ompscope/alloca-in-loop.f90":4:3)
#loc14 = loc("/ompscope/alloca-in-loop.f90":12:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 4 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "ROUNDS", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "a", file = #di_file, line = 3, type = #di_composite_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "k", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram, name = "round", file = #di_file, line = 3, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "ROUNDS", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %3 = llvm.alloca %2 x i32 {bindc_name = "round"} : (i64) -> !llvm.ptr loc(#loc4)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %5 = llvm.alloca %4 x i32 {bindc_name = "k"} : (i64) -> !llvm.ptr loc(#loc5)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %7 = llvm.alloca %6 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    %9 = llvm.alloca %8 x !llvm.array<4 x i32> {bindc_name = "a"} : (i64) -> !llvm.ptr loc(#loc6)
    %10 = llvm.mlir.constant(0 : index) : i64 loc(#loc7)
    %11 = llvm.mlir.constant(2000000 : index) : i64 loc(#loc8)
    %12 = llvm.mlir.constant(11 : i32) : i32 loc(#loc9)
    %13 = llvm.mlir.constant(6 : i32) : i32 loc(#loc9)
    %14 = llvm.mlir.constant(4 : i32) : i32 loc(#loc7)
    %15 = llvm.mlir.constant(2 : i32) : i32 loc(#loc7)
    %16 = llvm.mlir.constant(0 : i32) : i32 loc(#loc7)
    %17 = llvm.mlir.constant(1 : index) : i64 loc(#loc7)
    %18 = llvm.mlir.constant(1 : i32) : i32 loc(#loc7)
    %19 = llvm.mlir.constant(4 : index) : i64 loc(#loc6)
    %20 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    llvm.intr.dbg.declare #di_local_variable = %9 : !llvm.ptr loc(#loc6)
    %21 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %7 : !llvm.ptr loc(#loc1)
    %22 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    llvm.intr.dbg.declare #di_local_variable2 = %5 : !llvm.ptr loc(#loc5)
    %23 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable3 = %3 : !llvm.ptr loc(#loc4)
    %24 = llvm.trunc %17 : i64 to i32 loc(#loc8)
    llvm.br ^bb1(%24, %11 : i32, i64) loc(#loc8)
  ^bb1(%25: i32 loc("/ompscope/alloca-in-loop.f90":4:3), %26: i64 loc("/ompscope/alloca-in-loop.f90":4:3)):  // 2 preds: ^bb0, ^bb2
    %27 = llvm.icmp "sgt" %26, %10 : i64 loc(#loc8)
    llvm.cond_br %27, ^bb2, ^bb3 loc(#loc8)
  ^bb2:  // pred: ^bb1
    llvm.store %25, %3 : i32, !llvm.ptr loc(#loc8)
    llvm.store %16, %5 : i32, !llvm.ptr loc(#loc10)
    omp.simd linear(%5 = %15 : !llvm.ptr) private(@_QFEi_private_i32 %7 -> %arg0 : !llvm.ptr) {
      omp.loop_nest (%arg1) : i32 = (%18) to (%14) inclusive step (%18) {
        llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc1)
        llvm.store %arg1, %arg0 : i32, !llvm.ptr loc(#loc11)
        %59 = llvm.load %5 : !llvm.ptr -> i32 loc(#loc12)
        %60 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc12)
        %61 = llvm.sext %60 : i32 to i64 loc(#loc12)
        %62 = llvm.mlir.constant(1 : i64) : i64 loc(#loc12)
        %63 = llvm.mlir.constant(0 : i64) : i64 loc(#loc12)
        %64 = llvm.sub %61, %62 overflow<nsw> : i64 loc(#loc12)
        %65 = llvm.mul %64, %62 overflow<nsw> : i64 loc(#loc12)
        %66 = llvm.mul %65, %62 overflow<nsw> : i64 loc(#loc12)
        %67 = llvm.add %66, %63 overflow<nsw> : i64 loc(#loc12)
        %68 = llvm.mul %62, %19 overflow<nsw> : i64 loc(#loc12)
        %69 = llvm.getelementptr %9[%67] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc12)
        llvm.store %59, %69 : i32, !llvm.ptr loc(#loc12)
        %70 = llvm.add %arg1, %18 : i32 loc(#loc11)
        %71 = llvm.icmp "sgt" %70, %14 : i32 loc(#loc11)
        llvm.cond_br %71, ^bb1, ^bb2 loc(#loc11)
      ^bb1:  // pred: ^bb0
        llvm.store %70, %arg0 : i32, !llvm.ptr loc(#loc11)
        %72 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc1)
        llvm.store %72, %7 : i32, !llvm.ptr loc(#loc1)
        llvm.br ^bb2 loc(#loc11)
      ^bb2:  // 2 preds: ^bb0, ^bb1
        omp.yield loc(#loc11)
      } loc(#loc11)
    } {linear_var_types = [i32]} loc(#loc11)
    %28 = llvm.load %3 : !llvm.ptr -> i32 loc(#loc13)
    %29 = llvm.add %28, %24 overflow<nsw> : i32 loc(#loc13)
    %30 = llvm.sub %26, %17 : i64 loc(#loc8)
    llvm.br ^bb1(%29, %30 : i32, i64) loc(#loc8)
  ^bb3:  // pred: ^bb1
    llvm.store %25, %3 : i32, !llvm.ptr loc(#loc13)
    %31 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F616C6C6F63612D696E2D6C6F6F702E66393000 : !llvm.ptr loc(#loc9)
    %32 = llvm.call @_FortranAioBeginExternalListOutput(%13, %31, %12) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc9)
    %33 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %34 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %35 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc3)
    %36 = llvm.insertvalue %34, %35[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %37 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %38 = llvm.insertvalue %37, %36[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %39 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %40 = llvm.trunc %39 : i32 to i8 loc(#loc3)
    %41 = llvm.insertvalue %40, %38[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %42 = llvm.trunc %33 : i32 to i8 loc(#loc3)
    %43 = llvm.insertvalue %42, %41[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %44 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %45 = llvm.trunc %44 : i32 to i8 loc(#loc3)
    %46 = llvm.insertvalue %45, %43[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %47 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %48 = llvm.trunc %47 : i32 to i8 loc(#loc3)
    %49 = llvm.insertvalue %48, %46[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %50 = llvm.mlir.constant(0 : i64) : i64 loc(#loc3)
    %51 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %52 = llvm.insertvalue %51, %49[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %53 = llvm.insertvalue %19, %52[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %54 = llvm.insertvalue %34, %53[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %55 = llvm.mul %34, %19 : i64 loc(#loc3)
    %56 = llvm.insertvalue %9, %54[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    llvm.store %56, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc3)
    %57 = llvm.call @_FortranAioOutputDescriptor(%32, %1) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> i1 loc(#loc3)
    %58 = llvm.call @_FortranAioEndIoStatement(%32) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc9)
    llvm.return loc(#loc14)
  } loc(#loc15)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F616C6C6F63612D696E2D6C6F6F702E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F616C6C6F63612D696E2D6C6F6F702E66393000) {addr_space = 0 : i32} : !llvm.array<29 x i8> {
    %0 = llvm.mlir.constant("/ompscope/alloca-in-loop.f90\00") : !llvm.array<29 x i8> loc(#loc9)
    llvm.return %0 : !llvm.array<29 x i8> loc(#loc9)
  } loc(#loc9)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F616C6C6F63612D696E2D6C6F6F702E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputDescriptor(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @main(%arg0: i32 loc("/ompscope/alloca-in-loop.f90":12:1), %arg1: !llvm.ptr loc("/ompscope/alloca-in-loop.f90":12:1), %arg2: !llvm.ptr loc("/ompscope/alloca-in-loop.f90":12:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc14)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc14)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc14)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.return %0 : i32 loc(#loc14)
  } loc(#loc19)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/alloca-in-loop.f90":0:0)
#loc1 = loc("/ompscope/alloca-in-loop.f90":3:21)
#loc2 = loc("/ompscope/alloca-in-loop.f90":2:1)
#loc3 = loc("/ompscope/alloca-in-loop.f90":11:12)
#loc4 = loc("/ompscope/alloca-in-loop.f90":3:14)
#loc5 = loc("/ompscope/alloca-in-loop.f90":3:24)
#loc6 = loc("/ompscope/alloca-in-loop.f90":3:27)
#loc7 = loc(unknown)
#loc9 = loc("/ompscope/alloca-in-loop.f90":11:3)
#loc10 = loc("/ompscope/alloca-in-loop.f90":5:5)
#loc11 = loc("/ompscope/alloca-in-loop.f90":6:11)
#loc12 = loc("/ompscope/alloca-in-loop.f90":8:7)
#loc13 = loc("/ompscope/alloca-in-loop.f90":9:5)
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
#loc15 = loc(fused<#di_subprogram>[#loc2])
#loc16 = loc(fused<#di_subprogram1>[#loc9])
#loc17 = loc(fused<#di_subprogram2>[#loc14])
#loc18 = loc(fused<#di_subprogram3>[#loc14])
#loc19 = loc(fused<#di_subprogram4>[#loc14])
#loc20 = loc(fused<#di_subprogram5>[#loc9])
#loc21 = loc(fused<#di_subprogram6>[#loc3])
