#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"data-depend-refused.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"data-depend-refused.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc15 = loc("/ompscope/data-depend-refused.f90":14:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 4 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "DATA_DEPEND", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "a", file = #di_file, line = 4, type = #di_composite_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_9d1cd5757ef5a2f1__QQmain_l7", linkageName = "__omp_offloading_deadf17e_9d1cd5757ef5a2f1__QQmain_l7", file = #di_file1, line = 7, scopeLine = 7, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type6>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram6, name = "a", file = #di_file, line = 4, type = #di_composite_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "DATA_DEPEND", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc2)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc2)
    %3 = llvm.alloca %2 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc2)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %5 = llvm.alloca %4 x i32 : (i64) -> !llvm.ptr loc(#loc2)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %7 = llvm.alloca %6 x !llvm.array<4 x i32> {bindc_name = "a"} : (i64) -> !llvm.ptr loc(#loc3)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %9 = llvm.alloca %8 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> : (i64) -> !llvm.ptr loc(#loc2)
    %10 = llvm.mlir.constant(5 : i32) : i32 loc(#loc2)
    %11 = llvm.mlir.constant(4 : index) : i64 loc(#loc3)
    %12 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %13 = llvm.mlir.constant(1 : index) : i64 loc(#loc4)
    %14 = llvm.mlir.constant(0 : index) : i64 loc(#loc4)
    %15 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %16 = llvm.mlir.constant(12 : i32) : i32 loc(#loc4)
    %17 = llvm.mlir.constant(true) : i1 loc(#loc4)
    %18 = llvm.mlir.constant(false) : i1 loc(#loc4)
    %19 = llvm.mlir.constant(3 : index) : i64 loc(#loc4)
    %20 = llvm.mlir.constant(13 : i32) : i32 loc(#loc6)
    %21 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %22 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable = %7 : !llvm.ptr loc(#loc3)
    %23 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.store %12, %5 : i32, !llvm.ptr loc(#loc2)
    %24 = llvm.mlir.constant(9 : i32) : i32 loc(#loc2)
    %25 = llvm.mlir.constant(4 : i64) : i64 loc(#loc2)
    %26 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc2)
    %27 = llvm.insertvalue %25, %26[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    %28 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc2)
    %29 = llvm.insertvalue %28, %27[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    %30 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %31 = llvm.trunc %30 : i32 to i8 loc(#loc2)
    %32 = llvm.insertvalue %31, %29[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    %33 = llvm.trunc %24 : i32 to i8 loc(#loc2)
    %34 = llvm.insertvalue %33, %32[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    %35 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %36 = llvm.trunc %35 : i32 to i8 loc(#loc2)
    %37 = llvm.insertvalue %36, %34[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    %38 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %39 = llvm.trunc %38 : i32 to i8 loc(#loc2)
    %40 = llvm.insertvalue %39, %37[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    %41 = llvm.insertvalue %5, %40[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc2)
    llvm.store %41, %3 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc2)
    %42 = llvm.mlir.constant(9 : i32) : i32 loc(#loc2)
    %43 = llvm.mlir.constant(4 : i64) : i64 loc(#loc2)
    %44 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc2)
    %45 = llvm.insertvalue %43, %44[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %46 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc2)
    %47 = llvm.insertvalue %46, %45[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %48 = llvm.mlir.constant(1 : i32) : i32 loc(#loc2)
    %49 = llvm.trunc %48 : i32 to i8 loc(#loc2)
    %50 = llvm.insertvalue %49, %47[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %51 = llvm.trunc %42 : i32 to i8 loc(#loc2)
    %52 = llvm.insertvalue %51, %50[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %53 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %54 = llvm.trunc %53 : i32 to i8 loc(#loc2)
    %55 = llvm.insertvalue %54, %52[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %56 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %57 = llvm.trunc %56 : i32 to i8 loc(#loc2)
    %58 = llvm.insertvalue %57, %55[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %59 = llvm.mlir.constant(0 : i64) : i64 loc(#loc2)
    %60 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %61 = llvm.insertvalue %60, %58[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %62 = llvm.insertvalue %11, %61[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %63 = llvm.insertvalue %43, %62[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %64 = llvm.mul %43, %11 : i64 loc(#loc2)
    %65 = llvm.insertvalue %7, %63[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    llvm.store %65, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc2)
    %66 = llvm.mlir.constant(48 : i32) : i32 loc(#loc2)
    "llvm.intr.memcpy"(%9, %1, %66) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc2)
    %67 = llvm.mlir.addressof @_QQclXa51839e780d72bd6ca9b5ff61dcda43a : !llvm.ptr loc(#loc2)
    llvm.call @_FortranAAssign(%9, %3, %67, %10) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> () loc(#loc2)
    %68 = omp.map.bounds lower_bound(%14 : i64) upper_bound(%19 : i64) extent(%11 : i64) stride(%13 : i64) start_idx(%13 : i64) loc(#loc7)
    %69 = omp.map.info var_ptr(%7 : !llvm.ptr, !llvm.array<4 x i32>) map_clauses(to) capture(ByRef) bounds(%68) -> !llvm.ptr {name = "a"} loc(#loc16)
    omp.target_enter_data depend(taskdependout -> %7 : !llvm.ptr) map_entries(%69 : !llvm.ptr) loc(#loc8)
    %70 = omp.map.info var_ptr(%7 : !llvm.ptr, !llvm.array<4 x i32>) map_clauses(implicit, tofrom) capture(ByRef) bounds(%68) -> !llvm.ptr {name = "a"} loc(#loc2)
    omp.target depend(taskdependinout -> %7 : !llvm.ptr) map_entries(%70 -> %arg0 : !llvm.ptr) {
      %79 = llvm.mlir.constant(2 : index) : i64 loc(#loc10)
      %80 = llvm.mlir.constant(9 : i32) : i32 loc(#loc10)
      %81 = llvm.mlir.constant(4 : index) : i64 loc(#loc3)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc3)
      %82 = llvm.mlir.constant(1 : i64) : i64 loc(#loc10)
      %83 = llvm.mlir.constant(0 : i64) : i64 loc(#loc10)
      %84 = llvm.sub %79, %82 overflow<nsw> : i64 loc(#loc10)
      %85 = llvm.mul %84, %82 overflow<nsw> : i64 loc(#loc10)
      %86 = llvm.mul %85, %82 overflow<nsw> : i64 loc(#loc10)
      %87 = llvm.add %86, %83 overflow<nsw> : i64 loc(#loc10)
      %88 = llvm.mul %82, %81 overflow<nsw> : i64 loc(#loc10)
      %89 = llvm.getelementptr %arg0[%87] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc10)
      llvm.store %80, %89 : i32, !llvm.ptr loc(#loc10)
      omp.terminator loc(#loc9)
    } loc(#loc23)
    %71 = omp.map.info var_ptr(%7 : !llvm.ptr, !llvm.array<4 x i32>) map_clauses(from) capture(ByRef) bounds(%68) -> !llvm.ptr {name = "a"} loc(#loc16)
    omp.target_exit_data depend(taskdependin -> %7 : !llvm.ptr) map_entries(%71 : !llvm.ptr) loc(#loc11)
    omp.taskwait loc(#loc12)
    %72 = llvm.call @_FortranAioBeginExternalListOutput(%15, %67, %16) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc5)
    %73 = llvm.call @_FortranAioOutputDescriptor(%72, %1) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> i1 loc(#loc13)
    %74 = llvm.call @_FortranAioEndIoStatement(%72) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc5)
    %75 = llvm.mlir.zero : !llvm.ptr loc(#loc6)
    %76 = llvm.trunc %14 : i64 to i32 loc(#loc6)
    %77 = llvm.call @_FortranASumInteger4(%1, %67, %20, %76, %75) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 loc(#loc6)
    %78 = llvm.icmp "ne" %77, %16 : i32 loc(#loc6)
    llvm.cond_br %78, ^bb1, ^bb2 loc(#loc6)
  ^bb1:  // pred: ^bb0
    llvm.call @_FortranAStopStatement(%12, %17, %18) {fastmathFlags = #llvm.fastmath<contract>} : (i32, i1, i1) -> () loc(#loc14)
    llvm.unreachable loc(#loc14)
  ^bb2:  // pred: ^bb0
    llvm.return loc(#loc15)
  } loc(#loc17)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.mlir.global linkonce constant @_QQclXa51839e780d72bd6ca9b5ff61dcda43a() comdat(@__llvm_comdat::@_QQclXa51839e780d72bd6ca9b5ff61dcda43a) {addr_space = 0 : i32} : !llvm.array<34 x i8> {
    %0 = llvm.mlir.constant("/ompscope/data-depend-refused.f90\00") : !llvm.array<34 x i8> loc(#loc5)
    llvm.return %0 : !llvm.array<34 x i8> loc(#loc5)
  } loc(#loc5)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXa51839e780d72bd6ca9b5ff61dcda43a any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputDescriptor(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc25)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAStopStatement(i32, i1 {llvm.zeroext}, i1 {llvm.zeroext}) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @main(%arg0: i32 loc("/ompscope/data-depend-refused.f90":14:1), %arg1: !llvm.ptr loc("/ompscope/data-depend-refused.f90":14:1), %arg2: !llvm.ptr loc("/ompscope/data-depend-refused.f90":14:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc15)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc15)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc15)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.return %0 : i32 loc(#loc15)
  } loc(#loc22)
  llvm.func @_FortranASumInteger4(!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc26)
  llvm.func @_FortranAAssign(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc27)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/data-depend-refused.f90":0:0)
#loc1 = loc("/ompscope/data-depend-refused.f90":2:1)
#loc2 = loc("/ompscope/data-depend-refused.f90":5:3)
#loc3 = loc("/ompscope/data-depend-refused.f90":4:14)
#loc4 = loc(unknown)
#loc5 = loc("/ompscope/data-depend-refused.f90":12:3)
#loc6 = loc("/ompscope/data-depend-refused.f90":13:3)
#loc7 = loc("/ompscope/data-depend-refused.f90":6:27)
#loc8 = loc("/ompscope/data-depend-refused.f90":6:9)
#loc9 = loc("/ompscope/data-depend-refused.f90":7:9)
#loc10 = loc("/ompscope/data-depend-refused.f90":8:3)
#loc11 = loc("/ompscope/data-depend-refused.f90":10:9)
#loc12 = loc("/ompscope/data-depend-refused.f90":11:9)
#loc13 = loc("/ompscope/data-depend-refused.f90":12:12)
#loc14 = loc("/ompscope/data-depend-refused.f90":13:21)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type2, #di_basic_type2>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc16 = loc("a"(#loc3))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAStopStatement", linkageName = "_FortranAStopStatement", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 14, scopeLine = 14, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_derived_type1>
#di_subroutine_type9 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_derived_type1, #di_basic_type1, #di_basic_type, #di_basic_type, #di_derived_type1>
#di_subroutine_type10 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_derived_type1, #di_derived_type1, #di_basic_type1, #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type7>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranAioOutputDescriptor", linkageName = "_FortranAioOutputDescriptor", file = #di_file1, line = 12, scopeLine = 12, type = #di_subroutine_type8>
#di_subprogram9 = #llvm.di_subprogram<recId = distinct[13]<>, scope = #di_file, name = "_FortranASumInteger4", linkageName = "_FortranASumInteger4", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type9>
#di_subprogram10 = #llvm.di_subprogram<recId = distinct[14]<>, scope = #di_file, name = "_FortranAAssign", linkageName = "_FortranAAssign", file = #di_file1, line = 5, scopeLine = 5, type = #di_subroutine_type10>
#loc17 = loc(fused<#di_subprogram>[#loc1])
#loc18 = loc(fused<#di_subprogram1>[#loc5])
#loc19 = loc(fused<#di_subprogram2>[#loc14])
#loc20 = loc(fused<#di_subprogram3>[#loc15])
#loc21 = loc(fused<#di_subprogram4>[#loc15])
#loc22 = loc(fused<#di_subprogram5>[#loc15])
#loc23 = loc(fused<#di_subprogram6>[#loc9])
#loc24 = loc(fused<#di_subprogram7>[#loc5])
#loc25 = loc(fused<#di_subprogram8>[#loc13])
#loc26 = loc(fused<#di_subprogram9>[#loc6])
#loc27 = loc(fused<#di_subprogram10>[#loc2])
