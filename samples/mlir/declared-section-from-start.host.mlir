#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"declared-section-from-start.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"declared-section-from-start.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc9 = loc("/ompscope/declared-section-from-start.f90":9:3)
#loc13 = loc("/ompscope/declared-section-from-start.f90":15:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 5 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_module = #llvm.di_module<file = #di_file, scope = #di_compile_unit, name = "tables", line = 1>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, isRecSelf = true, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "MIDDLE", linkageName = "_QQmain", file = #di_file1, line = 6, scopeLine = 6, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_module, name = "table", linkageName = "_QMtablesEtable", file = #di_file, line = 2, type = #di_composite_type, isDefined = true>
#di_imported_entity = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_subprogram, entity = #di_module, file = #di_file, line = 1>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[3]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "MIDDLE", linkageName = "_QQmain", file = #di_file1, line = 6, scopeLine = 6, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type, retainedNodes = #di_imported_entity>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram7, name = "i", file = #di_file, line = 8, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.mlir.global external @_QMtablesEtable(dense<0> : tensor<5xi32>) {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression], omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (to), automap = false>} : !llvm.array<5 x i32> loc(#loc23)
  llvm.func @_QQmain() attributes {fir.bindc_name = "MIDDLE", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc4)
    %4 = llvm.mlir.constant(4 : index) : i64 loc(#loc5)
    %5 = llvm.mlir.constant(14 : i32) : i32 loc(#loc6)
    %6 = llvm.mlir.constant(6 : i32) : i32 loc(#loc6)
    %7 = llvm.mlir.constant(0 : index) : i64 loc(#loc7)
    %8 = llvm.mlir.constant(3 : index) : i64 loc(#loc8)
    %9 = llvm.mlir.constant(2 : index) : i64 loc(#loc8)
    %10 = llvm.mlir.constant(1 : index) : i64 loc(#loc7)
    %11 = llvm.mlir.constant(5 : index) : i64 loc(#loc7)
    %12 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc4)
    %13 = llvm.mlir.addressof @_QMtablesEtable : !llvm.ptr loc(#loc1)
    %14 = llvm.trunc %10 : i64 to i32 loc(#loc9)
    llvm.br ^bb1(%14, %11 : i32, i64) loc(#loc9)
  ^bb1(%15: i32 loc("/ompscope/declared-section-from-start.f90":9:3), %16: i64 loc("/ompscope/declared-section-from-start.f90":9:3)):  // 2 preds: ^bb0, ^bb2
    %17 = llvm.icmp "sgt" %16, %7 : i64 loc(#loc9)
    llvm.cond_br %17, ^bb2, ^bb3 loc(#loc9)
  ^bb2:  // pred: ^bb1
    llvm.store %15, %3 : i32, !llvm.ptr loc(#loc9)
    %18 = llvm.load %3 : !llvm.ptr -> i32 loc(#loc10)
    %19 = llvm.sext %18 : i32 to i64 loc(#loc10)
    %20 = llvm.mlir.constant(1 : i64) : i64 loc(#loc10)
    %21 = llvm.mlir.constant(0 : i64) : i64 loc(#loc10)
    %22 = llvm.sub %19, %20 overflow<nsw> : i64 loc(#loc10)
    %23 = llvm.mul %22, %20 overflow<nsw> : i64 loc(#loc10)
    %24 = llvm.mul %23, %20 overflow<nsw> : i64 loc(#loc10)
    %25 = llvm.add %24, %21 overflow<nsw> : i64 loc(#loc10)
    %26 = llvm.mul %20, %11 overflow<nsw> : i64 loc(#loc10)
    %27 = llvm.getelementptr %13[%25] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc10)
    llvm.store %18, %27 : i32, !llvm.ptr loc(#loc10)
    %28 = llvm.load %3 : !llvm.ptr -> i32 loc(#loc10)
    %29 = llvm.add %28, %14 overflow<nsw> : i32 loc(#loc10)
    %30 = llvm.sub %16, %10 : i64 loc(#loc9)
    llvm.br ^bb1(%29, %30 : i32, i64) loc(#loc9)
  ^bb3:  // pred: ^bb1
    llvm.store %15, %3 : i32, !llvm.ptr loc(#loc10)
    %31 = omp.map.bounds lower_bound(%9 : i64) upper_bound(%8 : i64) extent(%11 : i64) stride(%10 : i64) start_idx(%10 : i64) loc(#loc8)
    %32 = omp.map.info var_ptr(%13 : !llvm.ptr, !llvm.array<5 x i32>) map_clauses(to) capture(ByRef) bounds(%31) -> !llvm.ptr {name = "table(3:4)"} loc(#loc14)
    omp.target_update map_entries(%32 : !llvm.ptr) loc(#loc11)
    %33 = omp.map.bounds lower_bound(%7 : i64) upper_bound(%4 : i64) extent(%11 : i64) stride(%10 : i64) start_idx(%10 : i64) loc(#loc5)
    %34 = omp.map.info var_ptr(%13 : !llvm.ptr, !llvm.array<5 x i32>) map_clauses(from) capture(ByRef) bounds(%33) -> !llvm.ptr {name = "table"} loc(#loc15)
    omp.target_update map_entries(%34 : !llvm.ptr) loc(#loc12)
    %35 = llvm.mlir.addressof @_QQclX9e27389177a8eb808f0225601981c959 : !llvm.ptr loc(#loc6)
    %36 = llvm.call @_FortranAioBeginExternalListOutput(%6, %35, %5) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc6)
    %37 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %38 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %39 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc3)
    %40 = llvm.insertvalue %38, %39[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %41 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %42 = llvm.insertvalue %41, %40[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %43 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %44 = llvm.trunc %43 : i32 to i8 loc(#loc3)
    %45 = llvm.insertvalue %44, %42[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %46 = llvm.trunc %37 : i32 to i8 loc(#loc3)
    %47 = llvm.insertvalue %46, %45[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %48 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %49 = llvm.trunc %48 : i32 to i8 loc(#loc3)
    %50 = llvm.insertvalue %49, %47[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %51 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %52 = llvm.trunc %51 : i32 to i8 loc(#loc3)
    %53 = llvm.insertvalue %52, %50[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %54 = llvm.mlir.constant(0 : i64) : i64 loc(#loc3)
    %55 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %56 = llvm.insertvalue %55, %53[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %57 = llvm.insertvalue %11, %56[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %58 = llvm.insertvalue %38, %57[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %59 = llvm.mul %38, %11 : i64 loc(#loc3)
    %60 = llvm.insertvalue %13, %58[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    llvm.store %60, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc3)
    %61 = llvm.call @_FortranAioOutputDescriptor(%36, %1) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> i1 loc(#loc3)
    %62 = llvm.call @_FortranAioEndIoStatement(%36) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc6)
    llvm.return loc(#loc13)
  } loc(#loc22)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.mlir.global linkonce constant @_QQclX9e27389177a8eb808f0225601981c959() comdat(@__llvm_comdat::@_QQclX9e27389177a8eb808f0225601981c959) {addr_space = 0 : i32} : !llvm.array<42 x i8> {
    %0 = llvm.mlir.constant("/ompscope/declared-section-from-start.f90\00") : !llvm.array<42 x i8> loc(#loc6)
    llvm.return %0 : !llvm.array<42 x i8> loc(#loc6)
  } loc(#loc6)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX9e27389177a8eb808f0225601981c959 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputDescriptor(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @main(%arg0: i32 loc("/ompscope/declared-section-from-start.f90":15:1), %arg1: !llvm.ptr loc("/ompscope/declared-section-from-start.f90":15:1), %arg2: !llvm.ptr loc("/ompscope/declared-section-from-start.f90":15:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc13)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc13)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc13)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc13)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc13)
    llvm.return %0 : i32 loc(#loc13)
  } loc(#loc19)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/declared-section-from-start.f90":0:0)
#loc1 = loc("/ompscope/declared-section-from-start.f90":2:14)
#loc2 = loc("/ompscope/declared-section-from-start.f90":6:1)
#loc3 = loc("/ompscope/declared-section-from-start.f90":14:12)
#loc4 = loc("/ompscope/declared-section-from-start.f90":8:14)
#loc5 = loc("/ompscope/declared-section-from-start.f90":13:23)
#loc6 = loc("/ompscope/declared-section-from-start.f90":14:3)
#loc7 = loc(unknown)
#loc8 = loc("/ompscope/declared-section-from-start.f90":12:23)
#loc10 = loc("/ompscope/declared-section-from-start.f90":10:5)
#loc11 = loc("/ompscope/declared-section-from-start.f90":12:9)
#loc12 = loc("/ompscope/declared-section-from-start.f90":13:9)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc14 = loc("table(3:4)"(#loc1))
#loc15 = loc("table"(#loc1))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 15, scopeLine = 15, subprogramFlags = Definition, type = #di_subroutine_type4>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_derived_type1>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAioOutputDescriptor", linkageName = "_FortranAioOutputDescriptor", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type6>
#loc16 = loc(fused<#di_subprogram1>[#loc6])
#loc17 = loc(fused<#di_subprogram2>[#loc13])
#loc18 = loc(fused<#di_subprogram3>[#loc13])
#loc19 = loc(fused<#di_subprogram4>[#loc13])
#loc20 = loc(fused<#di_subprogram5>[#loc6])
#loc21 = loc(fused<#di_subprogram6>[#loc3])
#loc22 = loc(fused<#di_subprogram7>[#loc2])
#loc23 = loc(fused<[#di_global_variable_expression]>[#loc1])
