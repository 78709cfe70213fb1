#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"data-region.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"data-region.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc13 = loc("/ompscope/data-region.f90":15:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 1000 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "STAY_ON_DEVICE", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "a", linkageName = "_QFEa", file = #di_file, line = 4, type = #di_composite_type, isDefined = true>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_ee20b78b3f9dc246__QQmain_l7", linkageName = "__omp_offloading_deadf17e_ee20b78b3f9dc246__QQmain_l7", file = #di_file1, line = 7, scopeLine = 7, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[5]<>, id = distinct[6]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_ee20b78b3f9dc246__QQmain_l10", linkageName = "__omp_offloading_deadf17e_ee20b78b3f9dc246__QQmain_l10", file = #di_file1, line = 10, scopeLine = 10, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type6>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram6, name = "a", file = #di_file, line = 4, type = #di_composite_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram7, name = "a", file = #di_file, line = 4, type = #di_composite_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "STAY_ON_DEVICE", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc2)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc2)
    %3 = llvm.alloca %2 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc2)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %5 = llvm.alloca %4 x i32 : (i64) -> !llvm.ptr loc(#loc2)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %7 = llvm.alloca %6 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> : (i64) -> !llvm.ptr loc(#loc2)
    %8 = llvm.mlir.constant(5 : i32) : i32 loc(#loc2)
    %9 = llvm.mlir.constant(1000 : index) : i64 loc(#loc3)
    %10 = llvm.mlir.constant(1 : i32) : i32 loc(#loc2)
    %11 = llvm.mlir.constant(1 : index) : i64 loc(#loc4)
    %12 = llvm.mlir.constant(0 : index) : i64 loc(#loc4)
    %13 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %14 = llvm.mlir.constant(14 : i32) : i32 loc(#loc5)
    %15 = llvm.mlir.constant(999 : index) : i64 loc(#loc4)
    %16 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %17 = llvm.mlir.addressof @_QFEa : !llvm.ptr loc(#loc3)
    %18 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.store %10, %5 : i32, !llvm.ptr loc(#loc2)
    %19 = llvm.mlir.constant(9 : i32) : i32 loc(#loc2)
    %20 = llvm.mlir.constant(4 : i64) : i64 loc(#loc2)
    %21 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc2)
    %22 = llvm.insertvalue %20, %21[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    %23 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc2)
    %24 = llvm.insertvalue %23, %22[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    %25 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %26 = llvm.trunc %25 : i32 to i8 loc(#loc2)
    %27 = llvm.insertvalue %26, %24[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    %28 = llvm.trunc %19 : i32 to i8 loc(#loc2)
    %29 = llvm.insertvalue %28, %27[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    %30 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %31 = llvm.trunc %30 : i32 to i8 loc(#loc2)
    %32 = llvm.insertvalue %31, %29[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    %33 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %34 = llvm.trunc %33 : i32 to i8 loc(#loc2)
    %35 = llvm.insertvalue %34, %32[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    %36 = llvm.insertvalue %5, %35[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    llvm.store %36, %3 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc2)
    %37 = llvm.mlir.constant(9 : i32) : i32 loc(#loc2)
    %38 = llvm.mlir.constant(4 : i64) : i64 loc(#loc2)
    %39 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc2)
    %40 = llvm.insertvalue %38, %39[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %41 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc2)
    %42 = llvm.insertvalue %41, %40[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %43 = llvm.mlir.constant(1 : i32) : i32 loc(#loc2)
    %44 = llvm.trunc %43 : i32 to i8 loc(#loc2)
    %45 = llvm.insertvalue %44, %42[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %46 = llvm.trunc %37 : i32 to i8 loc(#loc2)
    %47 = llvm.insertvalue %46, %45[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %48 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %49 = llvm.trunc %48 : i32 to i8 loc(#loc2)
    %50 = llvm.insertvalue %49, %47[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %51 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %52 = llvm.trunc %51 : i32 to i8 loc(#loc2)
    %53 = llvm.insertvalue %52, %50[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %54 = llvm.mlir.constant(0 : i64) : i64 loc(#loc2)
    %55 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %56 = llvm.insertvalue %55, %53[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %57 = llvm.insertvalue %9, %56[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %58 = llvm.insertvalue %38, %57[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %59 = llvm.mul %38, %9 : i64 loc(#loc2)
    %60 = llvm.insertvalue %17, %58[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    llvm.store %60, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc2)
    %61 = llvm.mlir.constant(48 : i32) : i32 loc(#loc2)
    "llvm.intr.memcpy"(%7, %1, %61) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc2)
    %62 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F646174612D726567696F6E2E66393000 : !llvm.ptr loc(#loc2)
    llvm.call @_FortranAAssign(%7, %3, %62, %8) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> () loc(#loc2)
    %63 = omp.map.bounds lower_bound(%12 : i64) upper_bound(%15 : i64) extent(%9 : i64) stride(%11 : i64) start_idx(%11 : i64) loc(#loc6)
    %64 = omp.map.info var_ptr(%17 : !llvm.ptr, !llvm.array<1000 x i32>) map_clauses(tofrom) capture(ByRef) bounds(%63) -> !llvm.ptr {name = "a"} loc(#loc14)
    omp.target_data map_entries(%64 : !llvm.ptr) {
      %77 = omp.map.info var_ptr(%17 : !llvm.ptr, !llvm.array<1000 x i32>) map_clauses(implicit, tofrom) capture(ByRef) bounds(%63) -> !llvm.ptr {name = "a"} loc(#loc2)
      omp.target map_entries(%77 -> %arg0 : !llvm.ptr) {
        %79 = llvm.mlir.constant(1 : i32) : i32 loc(#loc9)
        %80 = llvm.mlir.constant(1 : index) : i64 loc(#loc4)
        %81 = llvm.mlir.constant(1000 : index) : i64 loc(#loc3)
        llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc3)
        %82 = llvm.mlir.constant(1 : i64) : i64 loc(#loc9)
        %83 = llvm.mlir.constant(0 : i64) : i64 loc(#loc9)
        %84 = llvm.sub %80, %82 overflow<nsw> : i64 loc(#loc9)
        %85 = llvm.mul %84, %82 overflow<nsw> : i64 loc(#loc9)
        %86 = llvm.mul %85, %82 overflow<nsw> : i64 loc(#loc9)
        %87 = llvm.add %86, %83 overflow<nsw> : i64 loc(#loc9)
        %88 = llvm.mul %82, %81 overflow<nsw> : i64 loc(#loc9)
        %89 = llvm.getelementptr %arg0[%87] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc9)
        %90 = llvm.load %89 : !llvm.ptr -> i32 loc(#loc9)
        %91 = llvm.add %90, %79 : i32 loc(#loc9)
        llvm.store %91, %89 : i32, !llvm.ptr loc(#loc9)
        omp.terminator loc(#loc8)
      } loc(#loc21)
      %78 = omp.map.info var_ptr(%17 : !llvm.ptr, !llvm.array<1000 x i32>) map_clauses(implicit, tofrom) capture(ByRef) bounds(%63) -> !llvm.ptr {name = "a"} loc(#loc9)
      omp.target map_entries(%78 -> %arg0 : !llvm.ptr) {
        %79 = llvm.mlir.constant(1 : index) : i64 loc(#loc4)
        %80 = llvm.mlir.constant(10 : i32) : i32 loc(#loc11)
        %81 = llvm.mlir.constant(1000 : index) : i64 loc(#loc3)
        llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc3)
        %82 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
        %83 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
        %84 = llvm.sub %79, %82 overflow<nsw> : i64 loc(#loc11)
        %85 = llvm.mul %84, %82 overflow<nsw> : i64 loc(#loc11)
        %86 = llvm.mul %85, %82 overflow<nsw> : i64 loc(#loc11)
        %87 = llvm.add %86, %83 overflow<nsw> : i64 loc(#loc11)
        %88 = llvm.mul %82, %81 overflow<nsw> : i64 loc(#loc11)
        %89 = llvm.getelementptr %arg0[%87] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
        %90 = llvm.load %89 : !llvm.ptr -> i32 loc(#loc11)
        %91 = llvm.mul %90, %80 : i32 loc(#loc11)
        llvm.store %91, %89 : i32, !llvm.ptr loc(#loc11)
        omp.terminator loc(#loc10)
      } loc(#loc22)
      omp.terminator loc(#loc7)
    } loc(#loc7)
    %65 = llvm.call @_FortranAioBeginExternalListOutput(%13, %62, %14) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc5)
    %66 = llvm.mlir.constant(1 : i64) : i64 loc(#loc12)
    %67 = llvm.mlir.constant(0 : i64) : i64 loc(#loc12)
    %68 = llvm.sub %11, %66 overflow<nsw> : i64 loc(#loc12)
    %69 = llvm.mul %68, %66 overflow<nsw> : i64 loc(#loc12)
    %70 = llvm.mul %69, %66 overflow<nsw> : i64 loc(#loc12)
    %71 = llvm.add %70, %67 overflow<nsw> : i64 loc(#loc12)
    %72 = llvm.mul %66, %9 overflow<nsw> : i64 loc(#loc12)
    %73 = llvm.getelementptr %17[%71] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc12)
    %74 = llvm.load %73 : !llvm.ptr -> i32 loc(#loc12)
    %75 = llvm.call @_FortranAioOutputInteger32(%65, %74) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc12)
    %76 = llvm.call @_FortranAioEndIoStatement(%65) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc5)
    llvm.return loc(#loc13)
  } loc(#loc15)
  llvm.mlir.global internal @_QFEa() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<1000 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<1000 x i32> loc(#loc3)
    llvm.return %0 : !llvm.array<1000 x i32> loc(#loc3)
  } loc(#loc25)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F646174612D726567696F6E2E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F646174612D726567696F6E2E66393000) {addr_space = 0 : i32} : !llvm.array<26 x i8> {
    %0 = llvm.mlir.constant("/ompscope/data-region.f90\00") : !llvm.array<26 x i8> loc(#loc5)
    llvm.return %0 : !llvm.array<26 x i8> loc(#loc5)
  } loc(#loc5)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F646174612D726567696F6E2E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @main(%arg0: i32 loc("/ompscope/data-region.f90":15:1), %arg1: !llvm.ptr loc("/ompscope/data-region.f90":15:1), %arg2: !llvm.ptr loc("/ompscope/data-region.f90":15:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc13)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc13)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc13)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc13)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc13)
    llvm.return %0 : i32 loc(#loc13)
  } loc(#loc20)
  llvm.func @_FortranAAssign(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/data-region.f90":0:0)
#loc1 = loc("/ompscope/data-region.f90":2:1)
#loc2 = loc("/ompscope/data-region.f90":5:3)
#loc3 = loc("/ompscope/data-region.f90":4:14)
#loc4 = loc(unknown)
#loc5 = loc("/ompscope/data-region.f90":14:3)
#loc6 = loc("/ompscope/data-region.f90":6:21)
#loc7 = loc("/ompscope/data-region.f90":6:9)
#loc8 = loc("/ompscope/data-region.f90":7:9)
#loc9 = loc("/ompscope/data-region.f90":8:3)
#loc10 = loc("/ompscope/data-region.f90":10:9)
#loc11 = loc("/ompscope/data-region.f90":11:3)
#loc12 = loc("/ompscope/data-region.f90":14:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc14 = loc("a"(#loc3))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[11]<>, id = distinct[12]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 15, scopeLine = 15, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_derived_type1, #di_derived_type1, #di_basic_type1, #di_basic_type>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[13]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type7>
#di_subprogram9 = #llvm.di_subprogram<recId = distinct[14]<>, scope = #di_file, name = "_FortranAAssign", linkageName = "_FortranAAssign", file = #di_file1, line = 5, scopeLine = 5, type = #di_subroutine_type8>
#loc15 = loc(fused<#di_subprogram>[#loc1])
#loc16 = loc(fused<#di_subprogram1>[#loc12])
#loc17 = loc(fused<#di_subprogram2>[#loc5])
#loc18 = loc(fused<#di_subprogram3>[#loc13])
#loc19 = loc(fused<#di_subprogram4>[#loc13])
#loc20 = loc(fused<#di_subprogram5>[#loc13])
#loc21 = loc(fused<#di_subprogram6>[#loc8])
#loc22 = loc(fused<#di_subprogram7>[#loc10])
#loc23 = loc(fused<#di_subprogram8>[#loc5])
#loc24 = loc(fused<#di_subprogram9>[#loc2])
#loc25 = loc(fused<[#di_global_variable_expression]>[#loc3])
