#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "complex(kind=8)", sizeInBits = 128, encoding = DW_ATE_complex_float>
#di_file = #llvm.di_file<"atomic-libcall-size.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"atomic-libcall-size.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc5 = loc("/ompscope/atomic-libcall-size.f90":5:3)
#loc8 = loc("/ompscope/atomic-libcall-size.f90":6:11)
#loc10 = loc("/ompscope/atomic-libcall-size.f90":10:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "DRIFT", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "n", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "z", file = #di_file, line = 2, type = #di_basic_type1>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "DRIFT", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {bindc_name = "z"} : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %3 = llvm.alloca %2 x i32 {bindc_name = "n"} : (i64) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(0 : index) : i64 loc(#loc4)
    %5 = llvm.mlir.constant(3000000 : index) : i64 loc(#loc5)
    %6 = llvm.mlir.constant(9 : i32) : i32 loc(#loc6)
    %7 = llvm.mlir.constant(6 : i32) : i32 loc(#loc6)
    %8 = llvm.mlir.constant(2.000000e+00 : f64) : f64 loc(#loc4)
    %9 = llvm.mlir.constant(1 : index) : i64 loc(#loc4)
    %10 = llvm.mlir.constant(0.000000e+00 : f64) : f64 loc(#loc4)
    %11 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc3)
    %12 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc2)
    %13 = llvm.mlir.undef : !llvm.struct<(f64, f64)> loc(#loc7)
    %14 = llvm.insertvalue %10, %13[0] : !llvm.struct<(f64, f64)>  loc(#loc7)
    %15 = llvm.insertvalue %10, %14[1] : !llvm.struct<(f64, f64)>  loc(#loc7)
    llvm.store %15, %1 : !llvm.struct<(f64, f64)>, !llvm.ptr loc(#loc7)
    %16 = llvm.trunc %9 : i64 to i32 loc(#loc5)
    llvm.br ^bb1(%16, %5 : i32, i64) loc(#loc5)
  ^bb1(%17: i32 loc("/ompscope/atomic-libcall-size.f90":5:3), %18: i64 loc("/ompscope/atomic-libcall-size.f90":5:3)):  // 2 preds: ^bb0, ^bb2
    %19 = llvm.icmp "sgt" %18, %4 : i64 loc(#loc5)
    llvm.cond_br %19, ^bb2, ^bb3 loc(#loc5)
  ^bb2:  // pred: ^bb1
    llvm.store %17, %3 : i32, !llvm.ptr loc(#loc5)
    %20 = llvm.insertvalue %8, %14[1] : !llvm.struct<(f64, f64)>  loc(#loc8)
    omp.atomic.update memory_order(relaxed) %1 : !llvm.ptr {
    ^bb0(%arg0: !llvm.struct<(f64, f64)> loc("/ompscope/atomic-libcall-size.f90":6:11)):
      %31 = llvm.extractvalue %arg0[0] : !llvm.struct<(f64, f64)>  loc(#loc8)
      %32 = llvm.extractvalue %arg0[1] : !llvm.struct<(f64, f64)>  loc(#loc8)
      %33 = llvm.extractvalue %20[0] : !llvm.struct<(f64, f64)>  loc(#loc8)
      %34 = llvm.extractvalue %20[1] : !llvm.struct<(f64, f64)>  loc(#loc8)
      %35 = llvm.fadd %31, %33 {fastmathFlags = #llvm.fastmath<contract>} : f64 loc(#loc8)
      %36 = llvm.fadd %32, %34 {fastmathFlags = #llvm.fastmath<contract>} : f64 loc(#loc8)
      %37 = llvm.mlir.undef : !llvm.struct<(f64, f64)> loc(#loc8)
      %38 = llvm.insertvalue %35, %37[0] : !llvm.struct<(f64, f64)>  loc(#loc8)
      %39 = llvm.insertvalue %36, %38[1] : !llvm.struct<(f64, f64)>  loc(#loc8)
      omp.yield(%39 : !llvm.struct<(f64, f64)>) loc(#loc8)
    } {atomic_control = #omp.atomic_control<>} loc(#loc8)
    %21 = llvm.load %3 : !llvm.ptr -> i32 loc(#loc5)
    %22 = llvm.add %21, %16 overflow<nsw> : i32 loc(#loc5)
    %23 = llvm.sub %18, %9 : i64 loc(#loc5)
    llvm.br ^bb1(%22, %23 : i32, i64) loc(#loc5)
  ^bb3:  // pred: ^bb1
    llvm.store %17, %3 : i32, !llvm.ptr loc(#loc5)
    %24 = llvm.mlir.addressof @_QQclX1221607ba471f1daea3d4a9427e18fab : !llvm.ptr loc(#loc6)
    %25 = llvm.call @_FortranAioBeginExternalListOutput(%7, %24, %6) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc6)
    %26 = llvm.load %1 : !llvm.ptr -> !llvm.struct<(f64, f64)> loc(#loc9)
    %27 = llvm.extractvalue %26[1] : !llvm.struct<(f64, f64)>  loc(#loc9)
    %28 = llvm.call @llvm.lround.i32.f64(%27) {fastmathFlags = #llvm.fastmath<contract>} : (f64) -> i32 loc(#loc9)
    %29 = llvm.call @_FortranAioOutputInteger32(%25, %28) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc9)
    %30 = llvm.call @_FortranAioEndIoStatement(%25) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc6)
    llvm.return loc(#loc10)
  } loc(#loc11)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.mlir.global linkonce constant @_QQclX1221607ba471f1daea3d4a9427e18fab() comdat(@__llvm_comdat::@_QQclX1221607ba471f1daea3d4a9427e18fab) {addr_space = 0 : i32} : !llvm.array<34 x i8> {
    %0 = llvm.mlir.constant("/ompscope/atomic-libcall-size.f90\00") : !llvm.array<34 x i8> loc(#loc6)
    llvm.return %0 : !llvm.array<34 x i8> loc(#loc6)
  } loc(#loc6)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX1221607ba471f1daea3d4a9427e18fab any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc12)
  llvm.func @llvm.lround.i32.f64(f64) -> i32 attributes {fir.bindc_name = "llvm.lround.i32.f64", fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc13)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @main(%arg0: i32 loc("/ompscope/atomic-libcall-size.f90":10:1), %arg1: !llvm.ptr loc("/ompscope/atomic-libcall-size.f90":10:1), %arg2: !llvm.ptr loc("/ompscope/atomic-libcall-size.f90":10:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc10)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc10)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc10)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc10)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc10)
    llvm.return %0 : i32 loc(#loc10)
  } loc(#loc17)
} loc(#loc)
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#di_basic_type4 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "real(kind=8)", sizeInBits = 64, encoding = DW_ATE_float>
#loc = loc("/ompscope/atomic-libcall-size.f90":0:0)
#loc1 = loc("/ompscope/atomic-libcall-size.f90":1:1)
#loc2 = loc("/ompscope/atomic-libcall-size.f90":2:17)
#loc3 = loc("/ompscope/atomic-libcall-size.f90":3:14)
#loc4 = loc(unknown)
#loc6 = loc("/ompscope/atomic-libcall-size.f90":9:3)
#loc7 = loc("/ompscope/atomic-libcall-size.f90":4:3)
#loc9 = loc("/ompscope/atomic-libcall-size.f90":9:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type2, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type2, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type4>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type2>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "llvm.lround.i32.f64", linkageName = "llvm.lround.i32.f64", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[8]<>, id = distinct[9]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 10, scopeLine = 10, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type2, #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type7>
#loc11 = loc(fused<#di_subprogram>[#loc1])
#loc12 = loc(fused<#di_subprogram1>[#loc9])
#loc13 = loc(fused<#di_subprogram2>[#loc9])
#loc14 = loc(fused<#di_subprogram3>[#loc6])
#loc15 = loc(fused<#di_subprogram4>[#loc10])
#loc16 = loc(fused<#di_subprogram5>[#loc10])
#loc17 = loc(fused<#di_subprogram6>[#loc10])
#loc18 = loc(fused<#di_subprogram7>[#loc6])
