#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"private.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"private.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc2 = loc("/ompscope/private.f90":4:26)
#loc14 = loc("/ompscope/private.f90":14:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 12 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "OWN_COPIES", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "a", linkageName = "_QFEa", file = #di_file, line = 4, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 4, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "offset", file = #di_file, line = 4, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "scratch", file = #di_file, line = 4, type = #di_basic_type>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  omp.private {type = firstprivate} @_QFEoffset_firstprivate_i32 : i32 copy {
  ^bb0(%arg0: !llvm.ptr loc("/ompscope/private.f90":4:26), %arg1: !llvm.ptr loc("/ompscope/private.f90":4:26)):
    %0 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc2)
    llvm.store %0, %arg1 : i32, !llvm.ptr loc(#loc2)
    omp.yield(%arg1 : !llvm.ptr) loc(#loc2)
  } loc(#loc2)
  omp.private {type = private} @_QFEscratch_private_i32 : i32 loc(#loc3)
  llvm.func @_QQmain() attributes {fir.bindc_name = "OWN_COPIES", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc5)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %3 = llvm.alloca %2 x i32 {bindc_name = "scratch"} : (i64) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %5 = llvm.alloca %4 x i32 {bindc_name = "offset"} : (i64) -> !llvm.ptr loc(#loc2)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %7 = llvm.alloca %6 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %8 = llvm.mlir.constant(0 : index) : i64 loc(#loc5)
    %9 = llvm.mlir.constant(13 : i32) : i32 loc(#loc6)
    %10 = llvm.mlir.constant(6 : i32) : i32 loc(#loc7)
    %11 = llvm.mlir.constant(2 : i32) : i32 loc(#loc6)
    %12 = llvm.mlir.constant(12 : i32) : i32 loc(#loc6)
    %13 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
    %14 = llvm.mlir.constant(100 : i32) : i32 loc(#loc8)
    %15 = llvm.mlir.constant(12 : index) : i64 loc(#loc9)
    %16 = llvm.mlir.addressof @_QFEa : !llvm.ptr loc(#loc9)
    %17 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %7 : !llvm.ptr loc(#loc1)
    %18 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %5 : !llvm.ptr loc(#loc2)
    %19 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable2 = %3 : !llvm.ptr loc(#loc3)
    llvm.store %14, %5 : i32, !llvm.ptr loc(#loc8)
    omp.parallel private(@_QFEscratch_private_i32 %3 -> %arg0, @_QFEoffset_firstprivate_i32 %5 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      llvm.intr.dbg.declare #di_local_variable2 = %arg0 : !llvm.ptr loc(#loc3)
      llvm.intr.dbg.declare #di_local_variable1 = %arg1 : !llvm.ptr loc(#loc2)
      omp.wsloop private(@_QFEi_private_i32 %7 -> %arg2 : !llvm.ptr) {
        omp.loop_nest (%arg3) : i32 = (%13) to (%12) inclusive step (%13) {
          llvm.intr.dbg.declare #di_local_variable = %arg2 : !llvm.ptr loc(#loc1)
          llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc11)
          %51 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc12)
          %52 = llvm.mul %51, %11 : i32 loc(#loc12)
          llvm.store %52, %arg0 : i32, !llvm.ptr loc(#loc12)
          %53 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc13)
          %54 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc13)
          %55 = llvm.add %53, %54 : i32 loc(#loc13)
          %56 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc13)
          %57 = llvm.sext %56 : i32 to i64 loc(#loc13)
          %58 = llvm.mlir.constant(1 : i64) : i64 loc(#loc13)
          %59 = llvm.mlir.constant(0 : i64) : i64 loc(#loc13)
          %60 = llvm.sub %57, %58 overflow<nsw> : i64 loc(#loc13)
          %61 = llvm.mul %60, %58 overflow<nsw> : i64 loc(#loc13)
          %62 = llvm.mul %61, %58 overflow<nsw> : i64 loc(#loc13)
          %63 = llvm.add %62, %59 overflow<nsw> : i64 loc(#loc13)
          %64 = llvm.mul %58, %15 overflow<nsw> : i64 loc(#loc13)
          %65 = llvm.getelementptr %16[%63] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc13)
          llvm.store %55, %65 : i32, !llvm.ptr loc(#loc13)
          omp.yield loc(#loc11)
        } loc(#loc11)
      } loc(#loc11)
      omp.terminator loc(#loc10)
    } loc(#loc10)
    %20 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F707269766174652E66393000 : !llvm.ptr loc(#loc7)
    %21 = llvm.call @_FortranAioBeginExternalListOutput(%10, %20, %9) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc7)
    %22 = llvm.mlir.constant(9 : i32) : i32 loc(#loc5)
    %23 = llvm.mlir.constant(4 : i64) : i64 loc(#loc5)
    %24 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc5)
    %25 = llvm.insertvalue %23, %24[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %26 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc5)
    %27 = llvm.insertvalue %26, %25[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %28 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %29 = llvm.trunc %28 : i32 to i8 loc(#loc5)
    %30 = llvm.insertvalue %29, %27[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %31 = llvm.trunc %22 : i32 to i8 loc(#loc5)
    %32 = llvm.insertvalue %31, %30[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %33 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %34 = llvm.trunc %33 : i32 to i8 loc(#loc5)
    %35 = llvm.insertvalue %34, %32[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %36 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %37 = llvm.trunc %36 : i32 to i8 loc(#loc5)
    %38 = llvm.insertvalue %37, %35[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %39 = llvm.mlir.constant(0 : i64) : i64 loc(#loc5)
    %40 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %41 = llvm.insertvalue %40, %38[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %42 = llvm.insertvalue %15, %41[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %43 = llvm.insertvalue %23, %42[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    %44 = llvm.mul %23, %15 : i64 loc(#loc5)
    %45 = llvm.insertvalue %16, %43[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc5)
    llvm.store %45, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc5)
    %46 = llvm.mlir.zero : !llvm.ptr loc(#loc5)
    %47 = llvm.trunc %8 : i64 to i32 loc(#loc5)
    %48 = llvm.call @_FortranASumInteger4(%1, %20, %9, %47, %46) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 loc(#loc5)
    %49 = llvm.call @_FortranAioOutputInteger32(%21, %48) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc5)
    %50 = llvm.call @_FortranAioEndIoStatement(%21) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc7)
    llvm.return loc(#loc14)
  } loc(#loc15)
  llvm.mlir.global internal @_QFEa() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<12 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<12 x i32> loc(#loc9)
    llvm.return %0 : !llvm.array<12 x i32> loc(#loc9)
  } loc(#loc23)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F707269766174652E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F707269766174652E66393000) {addr_space = 0 : i32} : !llvm.array<22 x i8> {
    %0 = llvm.mlir.constant("/ompscope/private.f90\00") : !llvm.array<22 x i8> loc(#loc7)
    llvm.return %0 : !llvm.array<22 x i8> loc(#loc7)
  } loc(#loc7)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F707269766174652E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @main(%arg0: i32 loc("/ompscope/private.f90":14:1), %arg1: !llvm.ptr loc("/ompscope/private.f90":14:1), %arg2: !llvm.ptr loc("/ompscope/private.f90":14:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc14)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc14)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc14)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.return %0 : i32 loc(#loc14)
  } loc(#loc20)
  llvm.func @_FortranASumInteger4(!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/private.f90":0:0)
#loc1 = loc("/ompscope/private.f90":4:14)
#loc3 = loc("/ompscope/private.f90":4:17)
#loc4 = loc("/ompscope/private.f90":2:1)
#loc5 = loc("/ompscope/private.f90":13:12)
#loc6 = loc(unknown)
#loc7 = loc("/ompscope/private.f90":13:3)
#loc8 = loc("/ompscope/private.f90":5:3)
#loc9 = loc("/ompscope/private.f90":4:34)
#loc10 = loc("/ompscope/private.f90":6:9)
#loc11 = loc("/ompscope/private.f90":7:9)
#loc12 = loc("/ompscope/private.f90":9:5)
#loc13 = loc("/ompscope/private.f90":10:5)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 14, scopeLine = 14, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_derived_type1, #di_basic_type1, #di_basic_type, #di_basic_type, #di_derived_type1>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranASumInteger4", linkageName = "_FortranASumInteger4", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type7>
#loc15 = loc(fused<#di_subprogram>[#loc4])
#loc16 = loc(fused<#di_subprogram1>[#loc5])
#loc17 = loc(fused<#di_subprogram2>[#loc7])
#loc18 = loc(fused<#di_subprogram3>[#loc14])
#loc19 = loc(fused<#di_subprogram4>[#loc14])
#loc20 = loc(fused<#di_subprogram5>[#loc14])
#loc21 = loc(fused<#di_subprogram6>[#loc7])
#loc22 = loc(fused<#di_subprogram7>[#loc5])
#loc23 = loc(fused<[#di_global_variable_expression]>[#loc9])
