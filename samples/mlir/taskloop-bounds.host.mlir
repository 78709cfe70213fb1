#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"taskloop-bounds.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"taskloop-bounds.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc12 = loc("/ompscope/taskloop-bounds.f90":13:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 10 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "DOWN", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "seen", linkageName = "_QFEseen", file = #di_file, line = 2, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "k", file = #di_file, line = 2, type = #di_basic_type>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEk_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "DOWN", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %3 = llvm.alloca %2 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %5 = llvm.alloca %4 x i32 : (i64) -> !llvm.ptr loc(#loc3)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %7 = llvm.alloca %6 x i32 {bindc_name = "k"} : (i64) -> !llvm.ptr loc(#loc1)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %9 = llvm.alloca %8 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> : (i64) -> !llvm.ptr loc(#loc3)
    %10 = llvm.mlir.constant(10 : index) : i64 loc(#loc4)
    %11 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %12 = llvm.mlir.constant(3 : i32) : i32 loc(#loc3)
    %13 = llvm.mlir.constant(10 : i32) : i32 loc(#loc5)
    %14 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %15 = llvm.mlir.constant(-3 : i32) : i32 loc(#loc5)
    %16 = llvm.mlir.constant(6 : i32) : i32 loc(#loc6)
    %17 = llvm.mlir.constant(12 : i32) : i32 loc(#loc6)
    %18 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %19 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %7 : !llvm.ptr loc(#loc1)
    %20 = llvm.mlir.addressof @_QFEseen : !llvm.ptr loc(#loc4)
    %21 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.store %11, %5 : i32, !llvm.ptr loc(#loc3)
    %22 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %23 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %24 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc3)
    %25 = llvm.insertvalue %23, %24[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %26 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %27 = llvm.insertvalue %26, %25[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %28 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %29 = llvm.trunc %28 : i32 to i8 loc(#loc3)
    %30 = llvm.insertvalue %29, %27[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %31 = llvm.trunc %22 : i32 to i8 loc(#loc3)
    %32 = llvm.insertvalue %31, %30[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %33 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %34 = llvm.trunc %33 : i32 to i8 loc(#loc3)
    %35 = llvm.insertvalue %34, %32[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %36 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %37 = llvm.trunc %36 : i32 to i8 loc(#loc3)
    %38 = llvm.insertvalue %37, %35[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %39 = llvm.insertvalue %5, %38[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    llvm.store %39, %3 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc3)
    %40 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %41 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %42 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc3)
    %43 = llvm.insertvalue %41, %42[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %44 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %45 = llvm.insertvalue %44, %43[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %46 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %47 = llvm.trunc %46 : i32 to i8 loc(#loc3)
    %48 = llvm.insertvalue %47, %45[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %49 = llvm.trunc %40 : i32 to i8 loc(#loc3)
    %50 = llvm.insertvalue %49, %48[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %51 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %52 = llvm.trunc %51 : i32 to i8 loc(#loc3)
    %53 = llvm.insertvalue %52, %50[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %54 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %55 = llvm.trunc %54 : i32 to i8 loc(#loc3)
    %56 = llvm.insertvalue %55, %53[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %57 = llvm.mlir.constant(0 : i64) : i64 loc(#loc3)
    %58 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %59 = llvm.insertvalue %58, %56[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %60 = llvm.insertvalue %10, %59[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %61 = llvm.insertvalue %41, %60[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %62 = llvm.mul %41, %10 : i64 loc(#loc3)
    %63 = llvm.insertvalue %20, %61[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    llvm.store %63, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc3)
    %64 = llvm.mlir.constant(48 : i32) : i32 loc(#loc3)
    "llvm.intr.memcpy"(%9, %1, %64) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc3)
    %65 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F7461736B6C6F6F702D626F756E64732E66393000 : !llvm.ptr loc(#loc3)
    llvm.call @_FortranAAssign(%9, %3, %65, %12) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> () loc(#loc3)
    omp.parallel {
      omp.single {
        omp.taskloop num_tasks(%12: i32) private(@_QFEk_private_i32 %7 -> %arg0 : !llvm.ptr) {
          omp.loop_nest (%arg1) : i32 = (%13) to (%14) inclusive step (%15) {
            llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc1)
            llvm.store %arg1, %arg0 : i32, !llvm.ptr loc(#loc9)
            %69 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc10)
            %70 = llvm.sext %69 : i32 to i64 loc(#loc10)
            %71 = llvm.mlir.constant(1 : i64) : i64 loc(#loc10)
            %72 = llvm.mlir.constant(0 : i64) : i64 loc(#loc10)
            %73 = llvm.sub %70, %71 overflow<nsw> : i64 loc(#loc10)
            %74 = llvm.mul %73, %71 overflow<nsw> : i64 loc(#loc10)
            %75 = llvm.mul %74, %71 overflow<nsw> : i64 loc(#loc10)
            %76 = llvm.add %75, %72 overflow<nsw> : i64 loc(#loc10)
            %77 = llvm.mul %71, %10 overflow<nsw> : i64 loc(#loc10)
            %78 = llvm.getelementptr %20[%76] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc10)
            %79 = llvm.load %78 : !llvm.ptr -> i32 loc(#loc10)
            %80 = llvm.add %79, %14 : i32 loc(#loc10)
            llvm.store %80, %78 : i32, !llvm.ptr loc(#loc10)
            omp.yield loc(#loc9)
          } loc(#loc9)
        } loc(#loc9)
        omp.terminator loc(#loc8)
      } loc(#loc8)
      omp.terminator loc(#loc7)
    } loc(#loc7)
    %66 = llvm.call @_FortranAioBeginExternalListOutput(%16, %65, %17) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc6)
    %67 = llvm.call @_FortranAioOutputDescriptor(%66, %1) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> i1 loc(#loc11)
    %68 = llvm.call @_FortranAioEndIoStatement(%66) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc6)
    llvm.return loc(#loc12)
  } loc(#loc13)
  llvm.mlir.global internal @_QFEseen() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<10 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<10 x i32> loc(#loc4)
    llvm.return %0 : !llvm.array<10 x i32> loc(#loc4)
  } loc(#loc21)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F7461736B6C6F6F702D626F756E64732E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F7461736B6C6F6F702D626F756E64732E66393000) {addr_space = 0 : i32} : !llvm.array<30 x i8> {
    %0 = llvm.mlir.constant("/ompscope/taskloop-bounds.f90\00") : !llvm.array<30 x i8> loc(#loc6)
    llvm.return %0 : !llvm.array<30 x i8> loc(#loc6)
  } loc(#loc6)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F7461736B6C6F6F702D626F756E64732E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputDescriptor(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @main(%arg0: i32 loc("/ompscope/taskloop-bounds.f90":13:1), %arg1: !llvm.ptr loc("/ompscope/taskloop-bounds.f90":13:1), %arg2: !llvm.ptr loc("/ompscope/taskloop-bounds.f90":13:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc12)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc12)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc12)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.return %0 : i32 loc(#loc12)
  } loc(#loc17)
  llvm.func @_FortranAAssign(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/taskloop-bounds.f90":0:0)
#loc1 = loc("/ompscope/taskloop-bounds.f90":2:14)
#loc2 = loc("/ompscope/taskloop-bounds.f90":1:1)
#loc3 = loc("/ompscope/taskloop-bounds.f90":3:3)
#loc4 = loc("/ompscope/taskloop-bounds.f90":2:17)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/taskloop-bounds.f90":12:3)
#loc7 = loc("/ompscope/taskloop-bounds.f90":4:9)
#loc8 = loc("/ompscope/taskloop-bounds.f90":5:9)
#loc9 = loc("/ompscope/taskloop-bounds.f90":6:9)
#loc10 = loc("/ompscope/taskloop-bounds.f90":8:5)
#loc11 = loc("/ompscope/taskloop-bounds.f90":12:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, id = distinct[7]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 13, scopeLine = 13, subprogramFlags = Definition, type = #di_subroutine_type4>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_derived_type1>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_derived_type1, #di_derived_type1, #di_basic_type1, #di_basic_type>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioOutputDescriptor", linkageName = "_FortranAioOutputDescriptor", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAAssign", linkageName = "_FortranAAssign", file = #di_file1, line = 3, scopeLine = 3, type = #di_subroutine_type7>
#loc13 = loc(fused<#di_subprogram>[#loc2])
#loc14 = loc(fused<#di_subprogram1>[#loc6])
#loc15 = loc(fused<#di_subprogram2>[#loc12])
#loc16 = loc(fused<#di_subprogram3>[#loc12])
#loc17 = loc(fused<#di_subprogram4>[#loc12])
#loc18 = loc(fused<#di_subprogram5>[#loc6])
#loc19 = loc(fused<#di_subprogram6>[#loc11])
#loc20 = loc(fused<#di_subprogram7>[#loc3])
#loc21 = loc(fused<[#di_global_variable_expression]>[#loc4])
