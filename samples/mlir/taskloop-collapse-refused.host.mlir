#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"taskloop-collapse-refused.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"taskloop-collapse-refused.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc15 = loc("/ompscope/taskloop-collapse-refused.f90":18:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 5 : i64>, #llvm.di_subrange<count = 4 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "TASKLOOP_COLLAPSE", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "a", linkageName = "_QFEa", file = #di_file, line = 4, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 4, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "j", file = #di_file, line = 4, type = #di_basic_type>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  omp.private {type = private} @_QFEj_private_i32 : i32 loc(#loc2)
  llvm.func @_QQmain() attributes {fir.bindc_name = "TASKLOOP_COLLAPSE", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc4)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %3 = llvm.alloca %2 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc4)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %5 = llvm.alloca %4 x i32 : (i64) -> !llvm.ptr loc(#loc4)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %7 = llvm.alloca %6 x i32 {bindc_name = "j"} : (i64) -> !llvm.ptr loc(#loc2)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %9 = llvm.alloca %8 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %10 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %11 = llvm.alloca %10 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> : (i64) -> !llvm.ptr loc(#loc4)
    %12 = llvm.mlir.constant(5 : index) : i64 loc(#loc5)
    %13 = llvm.mlir.constant(4 : index) : i64 loc(#loc5)
    %14 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %15 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
    %16 = llvm.mlir.constant(4 : i32) : i32 loc(#loc6)
    %17 = llvm.mlir.constant(5 : i32) : i32 loc(#loc4)
    %18 = llvm.mlir.constant(6 : i32) : i32 loc(#loc7)
    %19 = llvm.mlir.constant(16 : i32) : i32 loc(#loc6)
    %20 = llvm.mlir.constant(150 : i32) : i32 loc(#loc8)
    %21 = llvm.mlir.constant(true) : i1 loc(#loc6)
    %22 = llvm.mlir.constant(false) : i1 loc(#loc6)
    %23 = llvm.mlir.constant(0 : index) : i64 loc(#loc6)
    %24 = llvm.mlir.constant(17 : i32) : i32 loc(#loc8)
    %25 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %26 = llvm.mlir.addressof @_QFEa : !llvm.ptr loc(#loc5)
    %27 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %9 : !llvm.ptr loc(#loc1)
    %28 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable1 = %7 : !llvm.ptr loc(#loc2)
    %29 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.store %14, %5 : i32, !llvm.ptr loc(#loc4)
    %30 = llvm.mlir.constant(9 : i32) : i32 loc(#loc4)
    %31 = llvm.mlir.constant(4 : i64) : i64 loc(#loc4)
    %32 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc4)
    %33 = llvm.insertvalue %31, %32[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    %34 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc4)
    %35 = llvm.insertvalue %34, %33[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    %36 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %37 = llvm.trunc %36 : i32 to i8 loc(#loc4)
    %38 = llvm.insertvalue %37, %35[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    %39 = llvm.trunc %30 : i32 to i8 loc(#loc4)
    %40 = llvm.insertvalue %39, %38[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    %41 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %42 = llvm.trunc %41 : i32 to i8 loc(#loc4)
    %43 = llvm.insertvalue %42, %40[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    %44 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %45 = llvm.trunc %44 : i32 to i8 loc(#loc4)
    %46 = llvm.insertvalue %45, %43[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    %47 = llvm.insertvalue %5, %46[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    llvm.store %47, %3 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc4)
    %48 = llvm.mlir.constant(9 : i32) : i32 loc(#loc4)
    %49 = llvm.mlir.constant(4 : i64) : i64 loc(#loc4)
    %50 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> loc(#loc4)
    %51 = llvm.insertvalue %49, %50[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %52 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc4)
    %53 = llvm.insertvalue %52, %51[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %54 = llvm.mlir.constant(2 : i32) : i32 loc(#loc4)
    %55 = llvm.trunc %54 : i32 to i8 loc(#loc4)
    %56 = llvm.insertvalue %55, %53[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %57 = llvm.trunc %48 : i32 to i8 loc(#loc4)
    %58 = llvm.insertvalue %57, %56[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %59 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %60 = llvm.trunc %59 : i32 to i8 loc(#loc4)
    %61 = llvm.insertvalue %60, %58[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %62 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %63 = llvm.trunc %62 : i32 to i8 loc(#loc4)
    %64 = llvm.insertvalue %63, %61[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %65 = llvm.mlir.constant(0 : i64) : i64 loc(#loc4)
    %66 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %67 = llvm.insertvalue %66, %64[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %68 = llvm.insertvalue %12, %67[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %69 = llvm.insertvalue %49, %68[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %70 = llvm.mul %49, %12 : i64 loc(#loc4)
    %71 = llvm.insertvalue %66, %69[7, 1, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %72 = llvm.insertvalue %13, %71[7, 1, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %73 = llvm.insertvalue %70, %72[7, 1, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    %74 = llvm.mul %70, %13 : i64 loc(#loc4)
    %75 = llvm.insertvalue %26, %73[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc4)
    llvm.store %75, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>, !llvm.ptr loc(#loc4)
    %76 = llvm.mlir.constant(72 : i32) : i32 loc(#loc4)
    "llvm.intr.memcpy"(%11, %1, %76) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc4)
    %77 = llvm.mlir.addressof @_QQclX39d148a4feed056a6be951a9c5368feb : !llvm.ptr loc(#loc4)
    llvm.call @_FortranAAssign(%11, %3, %77, %17) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> () loc(#loc4)
    omp.parallel {
      omp.single {
        omp.taskloop private(@_QFEj_private_i32 %7 -> %arg0, @_QFEi_private_i32 %9 -> %arg1 : !llvm.ptr, !llvm.ptr) {
          omp.loop_nest (%arg2, %arg3) : i32 = (%15, %15) to (%16, %17) inclusive step (%15, %15) collapse(2) {
            llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc2)
            llvm.intr.dbg.declare #di_local_variable = %arg1 : !llvm.ptr loc(#loc1)
            llvm.store %arg2, %arg0 : i32, !llvm.ptr loc(#loc11)
            llvm.store %arg3, %arg1 : i32, !llvm.ptr loc(#loc11)
            %86 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc12)
            %87 = llvm.sext %86 : i32 to i64 loc(#loc12)
            %88 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc12)
            %89 = llvm.sext %88 : i32 to i64 loc(#loc12)
            %90 = llvm.mlir.constant(1 : i64) : i64 loc(#loc12)
            %91 = llvm.mlir.constant(0 : i64) : i64 loc(#loc12)
            %92 = llvm.sub %87, %90 overflow<nsw> : i64 loc(#loc12)
            %93 = llvm.mul %92, %90 overflow<nsw> : i64 loc(#loc12)
            %94 = llvm.mul %93, %90 overflow<nsw> : i64 loc(#loc12)
            %95 = llvm.add %94, %91 overflow<nsw> : i64 loc(#loc12)
            %96 = llvm.mul %90, %12 overflow<nsw> : i64 loc(#loc12)
            %97 = llvm.sub %89, %90 overflow<nsw> : i64 loc(#loc12)
            %98 = llvm.mul %97, %90 overflow<nsw> : i64 loc(#loc12)
            %99 = llvm.mul %98, %96 overflow<nsw> : i64 loc(#loc12)
            %100 = llvm.add %99, %95 overflow<nsw> : i64 loc(#loc12)
            %101 = llvm.mul %96, %13 overflow<nsw> : i64 loc(#loc12)
            %102 = llvm.getelementptr %26[%100] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc12)
            %103 = llvm.load %102 : !llvm.ptr -> i32 loc(#loc12)
            %104 = llvm.mul %86, %88 : i32 loc(#loc12)
            %105 = llvm.add %103, %104 : i32 loc(#loc12)
            llvm.store %105, %102 : i32, !llvm.ptr loc(#loc12)
            omp.yield loc(#loc11)
          } loc(#loc11)
        } loc(#loc11)
        omp.terminator loc(#loc10)
      } loc(#loc10)
      omp.terminator loc(#loc9)
    } loc(#loc9)
    %78 = llvm.call @_FortranAioBeginExternalListOutput(%18, %77, %19) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc7)
    %79 = llvm.mlir.zero : !llvm.ptr loc(#loc13)
    %80 = llvm.trunc %23 : i64 to i32 loc(#loc13)
    %81 = llvm.call @_FortranASumInteger4(%1, %77, %19, %80, %79) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 loc(#loc13)
    %82 = llvm.call @_FortranAioOutputInteger32(%78, %81) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc13)
    %83 = llvm.call @_FortranAioEndIoStatement(%78) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc7)
    %84 = llvm.call @_FortranASumInteger4(%1, %77, %24, %80, %79) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 loc(#loc8)
    %85 = llvm.icmp "ne" %84, %20 : i32 loc(#loc8)
    llvm.cond_br %85, ^bb1, ^bb2 loc(#loc8)
  ^bb1:  // pred: ^bb0
    llvm.call @_FortranAStopStatement(%15, %21, %22) {fastmathFlags = #llvm.fastmath<contract>} : (i32, i1, i1) -> () loc(#loc14)
    llvm.unreachable loc(#loc14)
  ^bb2:  // pred: ^bb0
    llvm.return loc(#loc15)
  } loc(#loc16)
  llvm.mlir.global internal @_QFEa() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<4 x array<5 x i32>> {
    %0 = llvm.mlir.zero : !llvm.array<4 x array<5 x i32>> loc(#loc5)
    llvm.return %0 : !llvm.array<4 x array<5 x i32>> loc(#loc5)
  } loc(#loc26)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.mlir.global linkonce constant @_QQclX39d148a4feed056a6be951a9c5368feb() comdat(@__llvm_comdat::@_QQclX39d148a4feed056a6be951a9c5368feb) {addr_space = 0 : i32} : !llvm.array<40 x i8> {
    %0 = llvm.mlir.constant("/ompscope/taskloop-collapse-refused.f90\00") : !llvm.array<40 x i8> loc(#loc7)
    llvm.return %0 : !llvm.array<40 x i8> loc(#loc7)
  } loc(#loc7)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX39d148a4feed056a6be951a9c5368feb any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAStopStatement(i32, i1 {llvm.zeroext}, i1 {llvm.zeroext}) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @main(%arg0: i32 loc("/ompscope/taskloop-collapse-refused.f90":18:1), %arg1: !llvm.ptr loc("/ompscope/taskloop-collapse-refused.f90":18:1), %arg2: !llvm.ptr loc("/ompscope/taskloop-collapse-refused.f90":18:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc15)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc15)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc15)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.return %0 : i32 loc(#loc15)
  } loc(#loc22)
  llvm.func @_FortranASumInteger4(!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.func @_FortranAAssign(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc25)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/taskloop-collapse-refused.f90":0:0)
#loc1 = loc("/ompscope/taskloop-collapse-refused.f90":4:14)
#loc2 = loc("/ompscope/taskloop-collapse-refused.f90":4:17)
#loc3 = loc("/ompscope/taskloop-collapse-refused.f90":2:1)
#loc4 = loc("/ompscope/taskloop-collapse-refused.f90":5:3)
#loc5 = loc("/ompscope/taskloop-collapse-refused.f90":4:20)
#loc6 = loc(unknown)
#loc7 = loc("/ompscope/taskloop-collapse-refused.f90":16:3)
#loc8 = loc("/ompscope/taskloop-collapse-refused.f90":17:3)
#loc9 = loc("/ompscope/taskloop-collapse-refused.f90":6:9)
#loc10 = loc("/ompscope/taskloop-collapse-refused.f90":7:9)
#loc11 = loc("/ompscope/taskloop-collapse-refused.f90":8:9)
#loc12 = loc("/ompscope/taskloop-collapse-refused.f90":11:7)
#loc13 = loc("/ompscope/taskloop-collapse-refused.f90":16:12)
#loc14 = loc("/ompscope/taskloop-collapse-refused.f90":17:22)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type2, #di_basic_type2>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAStopStatement", linkageName = "_FortranAStopStatement", file = #di_file1, line = 17, scopeLine = 17, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 18, scopeLine = 18, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 18, scopeLine = 18, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[8]<>, id = distinct[9]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 18, scopeLine = 18, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_derived_type1, #di_basic_type1, #di_basic_type, #di_basic_type, #di_derived_type1>
#di_subroutine_type9 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_derived_type1, #di_derived_type1, #di_basic_type1, #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type7>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranASumInteger4", linkageName = "_FortranASumInteger4", file = #di_file1, line = 17, scopeLine = 17, type = #di_subroutine_type8>
#di_subprogram9 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranAAssign", linkageName = "_FortranAAssign", file = #di_file1, line = 5, scopeLine = 5, type = #di_subroutine_type9>
#loc16 = loc(fused<#di_subprogram>[#loc3])
#loc17 = loc(fused<#di_subprogram1>[#loc13])
#loc18 = loc(fused<#di_subprogram2>[#loc7])
#loc19 = loc(fused<#di_subprogram3>[#loc14])
#loc20 = loc(fused<#di_subprogram4>[#loc15])
#loc21 = loc(fused<#di_subprogram5>[#loc15])
#loc22 = loc(fused<#di_subprogram6>[#loc15])
#loc23 = loc(fused<#di_subprogram7>[#loc7])
#loc24 = loc(fused<#di_subprogram8>[#loc8])
#loc25 = loc(fused<#di_subprogram9>[#loc4])
#loc26 = loc(fused<[#di_global_variable_expression]>[#loc5])
