#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "complex(kind=8)", sizeInBits = 128, encoding = DW_ATE_complex_float>
#di_file = #llvm.di_file<"gpu-call-missing.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"gpu-call-missing.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc11 = loc("/ompscope/gpu-call-missing.f90":11:9)
#loc14 = loc("/ompscope/gpu-call-missing.f90":16:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type1>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "UNLINKED", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_d0bcf35bd635f37e__QQmain_l6", linkageName = "__omp_offloading_deadf17e_d0bcf35bd635f37e__QQmain_l6", file = #di_file1, line = 6, scopeLine = 6, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "total", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "z", file = #di_file, line = 3, type = #di_basic_type1>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram1, name = "total", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "z", file = #di_file, line = 3, type = #di_basic_type1>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.critical.declare @adding loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "UNLINKED", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(f64, f64)> {bindc_name = "z"} : (i64) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %3 = llvm.alloca %2 x i32 {bindc_name = "total"} : (i64) -> !llvm.ptr loc(#loc4)
    %4 = llvm.mlir.constant(15 : i32) : i32 loc(#loc5)
    %5 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %6 = llvm.mlir.constant(0.000000e+00 : f64) : f64 loc(#loc6)
    %7 = llvm.mlir.constant(0 : i32) : i32 loc(#loc7)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc4)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc3)
    llvm.store %7, %3 : i32, !llvm.ptr loc(#loc7)
    %10 = llvm.mlir.undef : !llvm.struct<(f64, f64)> loc(#loc1)
    %11 = llvm.insertvalue %6, %10[0] : !llvm.struct<(f64, f64)>  loc(#loc1)
    %12 = llvm.insertvalue %6, %11[1] : !llvm.struct<(f64, f64)>  loc(#loc1)
    llvm.store %12, %1 : !llvm.struct<(f64, f64)>, !llvm.ptr loc(#loc1)
    %13 = omp.map.info var_ptr(%3 : !llvm.ptr, i32) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "total"} loc(#loc15)
    %14 = omp.map.info var_ptr(%1 : !llvm.ptr, !llvm.struct<(f64, f64)>) map_clauses(tofrom) capture(ByRef) -> !llvm.ptr {name = "z"} loc(#loc16)
    omp.target map_entries(%13 -> %arg0, %14 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %24 = llvm.mlir.constant(0.000000e+00 : f64) : f64 loc(#loc6)
      %25 = llvm.mlir.constant(1.000000e+00 : f64) : f64 loc(#loc6)
      %26 = llvm.mlir.constant(5 : i32) : i32 loc(#loc6)
      %27 = llvm.mlir.constant(2 : i32) : i32 loc(#loc1)
      llvm.intr.dbg.declare #di_local_variable2 = %arg0 : !llvm.ptr loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable3 = %arg1 : !llvm.ptr loc(#loc3)
      omp.parallel num_threads(%27 : i32) {
        omp.critical(@adding) {
          %31 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc10)
          %32 = llvm.add %31, %26 : i32 loc(#loc10)
          llvm.store %32, %arg0 : i32, !llvm.ptr loc(#loc10)
          omp.terminator loc(#loc1)
        } loc(#loc1)
        %28 = llvm.mlir.undef : !llvm.struct<(f64, f64)> loc(#loc11)
        %29 = llvm.insertvalue %25, %28[0] : !llvm.struct<(f64, f64)>  loc(#loc11)
        %30 = llvm.insertvalue %24, %29[1] : !llvm.struct<(f64, f64)>  loc(#loc11)
        omp.atomic.update memory_order(relaxed) %arg1 : !llvm.ptr {
        ^bb0(%arg2: !llvm.struct<(f64, f64)> loc("/ompscope/gpu-call-missing.f90":11:9)):
          %31 = llvm.extractvalue %arg2[0] : !llvm.struct<(f64, f64)>  loc(#loc11)
          %32 = llvm.extractvalue %arg2[1] : !llvm.struct<(f64, f64)>  loc(#loc11)
          %33 = llvm.extractvalue %30[0] : !llvm.struct<(f64, f64)>  loc(#loc11)
          %34 = llvm.extractvalue %30[1] : !llvm.struct<(f64, f64)>  loc(#loc11)
          %35 = llvm.fadd %31, %33 {fastmathFlags = #llvm.fastmath<contract>} : f64 loc(#loc11)
          %36 = llvm.fadd %32, %34 {fastmathFlags = #llvm.fastmath<contract>} : f64 loc(#loc11)
          %37 = llvm.mlir.undef : !llvm.struct<(f64, f64)> loc(#loc11)
          %38 = llvm.insertvalue %35, %37[0] : !llvm.struct<(f64, f64)>  loc(#loc11)
          %39 = llvm.insertvalue %36, %38[1] : !llvm.struct<(f64, f64)>  loc(#loc11)
          omp.yield(%39 : !llvm.struct<(f64, f64)>) loc(#loc11)
        } {atomic_control = #omp.atomic_control<>} loc(#loc11)
        omp.terminator loc(#loc9)
      } loc(#loc9)
      omp.terminator loc(#loc8)
    } loc(#loc18)
    %15 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F6770752D63616C6C2D6D697373696E672E66393000 : !llvm.ptr loc(#loc5)
    %16 = llvm.call @_FortranAioBeginExternalListOutput(%5, %15, %4) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc5)
    %17 = llvm.load %3 : !llvm.ptr -> i32 loc(#loc12)
    %18 = llvm.call @_FortranAioOutputInteger32(%16, %17) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc12)
    %19 = llvm.load %1 : !llvm.ptr -> !llvm.struct<(f64, f64)> loc(#loc13)
    %20 = llvm.extractvalue %19[0] : !llvm.struct<(f64, f64)>  loc(#loc13)
    %21 = llvm.call_intrinsic "llvm.fptosi.sat"(%20) : (f64) -> i32 loc(#loc13)
    %22 = llvm.call @_FortranAioOutputInteger32(%16, %21) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc13)
    %23 = llvm.call @_FortranAioEndIoStatement(%16) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc5)
    llvm.return loc(#loc14)
  } loc(#loc17)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F6770752D63616C6C2D6D697373696E672E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F6770752D63616C6C2D6D697373696E672E66393000) {addr_space = 0 : i32} : !llvm.array<31 x i8> {
    %0 = llvm.mlir.constant("/ompscope/gpu-call-missing.f90\00") : !llvm.array<31 x i8> loc(#loc5)
    llvm.return %0 : !llvm.array<31 x i8> loc(#loc5)
  } loc(#loc5)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F6770752D63616C6C2D6D697373696E672E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.func @main(%arg0: i32 loc("/ompscope/gpu-call-missing.f90":16:1), %arg1: !llvm.ptr loc("/ompscope/gpu-call-missing.f90":16:1), %arg2: !llvm.ptr loc("/ompscope/gpu-call-missing.f90":16:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc14)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc14)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc14)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.return %0 : i32 loc(#loc14)
  } loc(#loc23)
} loc(#loc)
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/gpu-call-missing.f90":0:0)
#loc1 = loc("/ompscope/gpu-call-missing.f90":5:3)
#loc2 = loc("/ompscope/gpu-call-missing.f90":1:1)
#loc3 = loc("/ompscope/gpu-call-missing.f90":3:17)
#loc4 = loc("/ompscope/gpu-call-missing.f90":2:14)
#loc5 = loc("/ompscope/gpu-call-missing.f90":15:3)
#loc6 = loc(unknown)
#loc7 = loc("/ompscope/gpu-call-missing.f90":4:3)
#loc8 = loc("/ompscope/gpu-call-missing.f90":6:9)
#loc9 = loc("/ompscope/gpu-call-missing.f90":7:9)
#loc10 = loc("/ompscope/gpu-call-missing.f90":9:3)
#loc12 = loc("/ompscope/gpu-call-missing.f90":15:12)
#loc13 = loc("/ompscope/gpu-call-missing.f90":15:19)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type2, sizeInBits = 64>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type2, #di_basic_type>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type2>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc15 = loc("total"(#loc4))
#loc16 = loc("z"(#loc3))
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 16, scopeLine = 16, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type2, #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type7>
#loc17 = loc(fused<#di_subprogram>[#loc2])
#loc18 = loc(fused<#di_subprogram1>[#loc8])
#loc19 = loc(fused<#di_subprogram2>[#loc12])
#loc20 = loc(fused<#di_subprogram3>[#loc5])
#loc21 = loc(fused<#di_subprogram4>[#loc14])
#loc22 = loc(fused<#di_subprogram5>[#loc14])
#loc23 = loc(fused<#di_subprogram6>[#loc14])
#loc24 = loc(fused<#di_subprogram7>[#loc5])
