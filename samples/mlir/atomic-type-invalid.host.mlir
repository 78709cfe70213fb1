#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "complex", sizeInBits = 64, encoding = DW_ATE_complex_float>
#di_file = #llvm.di_file<"atomic-type-invalid.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"atomic-type-invalid.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc9 = loc("/ompscope/atomic-type-invalid.f90":9:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "SWAPPED", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "current", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "previous", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "SWAPPED", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x !llvm.struct<(f32, f32)> {bindc_name = "previous"} : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %3 = llvm.alloca %2 x !llvm.struct<(f32, f32)> {bindc_name = "current"} : (i64) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(8 : i32) : i32 loc(#loc4)
    %5 = llvm.mlir.constant(6 : i32) : i32 loc(#loc4)
    %6 = llvm.mlir.constant(4.000000e+00 : f32) : f32 loc(#loc5)
    %7 = llvm.mlir.constant(3.000000e+00 : f32) : f32 loc(#loc5)
    %8 = llvm.mlir.constant(2.000000e+00 : f32) : f32 loc(#loc6)
    %9 = llvm.mlir.constant(1.000000e+00 : f32) : f32 loc(#loc6)
    %10 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc3)
    %11 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc2)
    %12 = llvm.mlir.undef : !llvm.struct<(f32, f32)> loc(#loc6)
    %13 = llvm.insertvalue %9, %12[0] : !llvm.struct<(f32, f32)>  loc(#loc6)
    %14 = llvm.insertvalue %8, %13[1] : !llvm.struct<(f32, f32)>  loc(#loc6)
    llvm.store %14, %3 : !llvm.struct<(f32, f32)>, !llvm.ptr loc(#loc6)
    %15 = llvm.insertvalue %7, %12[0] : !llvm.struct<(f32, f32)>  loc(#loc5)
    %16 = llvm.insertvalue %6, %15[1] : !llvm.struct<(f32, f32)>  loc(#loc5)
    omp.atomic.capture memory_order(relaxed) {
      omp.atomic.read %1 = %3 : !llvm.ptr, !llvm.ptr, !llvm.struct<(f32, f32)> loc(#loc5)
      omp.atomic.write %3 = %16 : !llvm.ptr, !llvm.struct<(f32, f32)> loc(#loc5)
    } loc(#loc5)
    %17 = llvm.mlir.addressof @_QQclX30e309e85056a75910d9edf40f7368e3 : !llvm.ptr loc(#loc4)
    %18 = llvm.call @_FortranAioBeginExternalListOutput(%5, %17, %4) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc4)
    %19 = llvm.load %1 : !llvm.ptr -> !llvm.struct<(f32, f32)> loc(#loc7)
    %20 = llvm.extractvalue %19[0] : !llvm.struct<(f32, f32)>  loc(#loc7)
    %21 = llvm.call @llvm.lround.i32.f32(%20) {fastmathFlags = #llvm.fastmath<contract>} : (f32) -> i32 loc(#loc7)
    %22 = llvm.call @_FortranAioOutputInteger32(%18, %21) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc7)
    %23 = llvm.load %3 : !llvm.ptr -> !llvm.struct<(f32, f32)> loc(#loc8)
    %24 = llvm.extractvalue %23[0] : !llvm.struct<(f32, f32)>  loc(#loc8)
    %25 = llvm.call @llvm.lround.i32.f32(%24) {fastmathFlags = #llvm.fastmath<contract>} : (f32) -> i32 loc(#loc8)
    %26 = llvm.call @_FortranAioOutputInteger32(%18, %25) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc8)
    %27 = llvm.call @_FortranAioEndIoStatement(%18) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc4)
    llvm.return loc(#loc9)
  } loc(#loc10)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.mlir.global linkonce constant @_QQclX30e309e85056a75910d9edf40f7368e3() comdat(@__llvm_comdat::@_QQclX30e309e85056a75910d9edf40f7368e3) {addr_space = 0 : i32} : !llvm.array<34 x i8> {
    %0 = llvm.mlir.constant("/ompscope/atomic-type-invalid.f90\00") : !llvm.array<34 x i8> loc(#loc4)
    llvm.return %0 : !llvm.array<34 x i8> loc(#loc4)
  } loc(#loc4)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX30e309e85056a75910d9edf40f7368e3 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc11)
  llvm.func @llvm.lround.i32.f32(f32) -> i32 attributes {fir.bindc_name = "llvm.lround.i32.f32", fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc12)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc13)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @main(%arg0: i32 loc("/ompscope/atomic-type-invalid.f90":9:1), %arg1: !llvm.ptr loc("/ompscope/atomic-type-invalid.f90":9:1), %arg2: !llvm.ptr loc("/ompscope/atomic-type-invalid.f90":9:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc9)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc9)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc9)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc9)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc9)
    llvm.return %0 : i32 loc(#loc9)
  } loc(#loc16)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#di_basic_type4 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "real", sizeInBits = 32, encoding = DW_ATE_float>
#loc = loc("/ompscope/atomic-type-invalid.f90":0:0)
#loc1 = loc("/ompscope/atomic-type-invalid.f90":1:1)
#loc2 = loc("/ompscope/atomic-type-invalid.f90":2:23)
#loc3 = loc("/ompscope/atomic-type-invalid.f90":2:14)
#loc4 = loc("/ompscope/atomic-type-invalid.f90":8:3)
#loc5 = loc("/ompscope/atomic-type-invalid.f90":4:9)
#loc6 = loc("/ompscope/atomic-type-invalid.f90":3:3)
#loc7 = loc("/ompscope/atomic-type-invalid.f90":8:12)
#loc8 = loc("/ompscope/atomic-type-invalid.f90":8:34)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type1, #di_basic_type2>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type4>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type2, #di_basic_type2, #di_basic_type2, #di_basic_type2>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type2, #di_basic_type2, #di_basic_type2>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "llvm.lround.i32.f32", linkageName = "llvm.lround.i32.f32", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[8]<>, id = distinct[9]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 9, scopeLine = 9, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type2, #di_basic_type1, #di_basic_type2>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type7>
#loc10 = loc(fused<#di_subprogram>[#loc1])
#loc11 = loc(fused<#di_subprogram1>[#loc7])
#loc12 = loc(fused<#di_subprogram2>[#loc7])
#loc13 = loc(fused<#di_subprogram3>[#loc4])
#loc14 = loc(fused<#di_subprogram4>[#loc9])
#loc15 = loc(fused<#di_subprogram5>[#loc9])
#loc16 = loc(fused<#di_subprogram6>[#loc9])
#loc17 = loc(fused<#di_subprogram7>[#loc4])
