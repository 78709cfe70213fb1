#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "real", sizeInBits = 32, encoding = DW_ATE_float>
#di_file = #llvm.di_file<"task-reads-temporary.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"task-reads-temporary.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc1 = loc("/ompscope/task-reads-temporary.f90":3:20)
#loc9 = loc("/ompscope/task-reads-temporary.f90":17:9)
#loc13 = loc("/ompscope/task-reads-temporary.f90":13:9)
#loc24 = loc("/ompscope/task-reads-temporary.f90":26:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type, sizeInBits = 64>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "TASK_PRIVATE_COMMON_POINTER", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_common_block = #llvm.di_common_block<scope = #di_subprogram, name = "pool", file = #di_file, line = 4>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "total", file = #di_file, line = 5, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "cell", file = #di_file, line = 3, type = #di_derived_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_common_block, name = "cell", linkageName = "_QFEcell", file = #di_file, line = 3, type = #di_derived_type, isDefined = true>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEcell_private_box_ptr_f32 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> init {
  ^bb0(%arg0: !llvm.ptr loc("/ompscope/task-reads-temporary.f90":3:20), %arg1: !llvm.ptr loc("/ompscope/task-reads-temporary.f90":3:20)):
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc1)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc1)
    %2 = llvm.mlir.zero : !llvm.ptr loc(#loc1)
    %3 = llvm.mlir.constant(27 : i32) : i32 loc(#loc1)
    %4 = llvm.mlir.constant(4 : i64) : i64 loc(#loc1)
    %5 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc1)
    %6 = llvm.insertvalue %4, %5[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc1)
    %7 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc1)
    %8 = llvm.insertvalue %7, %6[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc1)
    %9 = llvm.mlir.constant(0 : i32) : i32 loc(#loc1)
    %10 = llvm.trunc %9 : i32 to i8 loc(#loc1)
    %11 = llvm.insertvalue %10, %8[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc1)
    %12 = llvm.trunc %3 : i32 to i8 loc(#loc1)
    %13 = llvm.insertvalue %12, %11[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc1)
    %14 = llvm.mlir.constant(1 : i32) : i32 loc(#loc1)
    %15 = llvm.trunc %14 : i32 to i8 loc(#loc1)
    %16 = llvm.insertvalue %15, %13[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc1)
    %17 = llvm.mlir.constant(0 : i32) : i32 loc(#loc1)
    %18 = llvm.trunc %17 : i32 to i8 loc(#loc1)
    %19 = llvm.insertvalue %18, %16[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc1)
    %20 = llvm.insertvalue %2, %19[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc1)
    llvm.store %20, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc1)
    %21 = llvm.mlir.constant(24 : i32) : i32 loc(#loc1)
    "llvm.intr.memcpy"(%arg1, %1, %21) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc1)
    omp.yield(%arg1 : !llvm.ptr) loc(#loc1)
  } loc(#loc1)
  llvm.mlir.global common @pool_(dense<0> : vector<24xi8>) {addr_space = 0 : i32, alignment = 8 : i64, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<24 x i8> loc(#loc36)
  llvm.func @_QQmain() attributes {fir.bindc_name = "TASK_PRIVATE_COMMON_POINTER", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %1 = llvm.alloca %0 x f32 {bindc_name = "total"} : (i64) -> !llvm.ptr loc(#loc4)
    %2 = llvm.mlir.constant(2 : index) : i64 loc(#loc5)
    %3 = llvm.mlir.constant(25 : i32) : i32 loc(#loc5)
    %4 = llvm.mlir.constant(true) : i1 loc(#loc5)
    %5 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %6 = llvm.mlir.constant(6 : index) : i64 loc(#loc5)
    %7 = llvm.mlir.constant(22 : i32) : i32 loc(#loc5)
    %8 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %9 = llvm.mlir.constant(2.200000e+01 : f32) : f32 loc(#loc6)
    %10 = llvm.mlir.constant(19 : i32) : i32 loc(#loc5)
    %11 = llvm.mlir.constant(15 : i32) : i32 loc(#loc5)
    %12 = llvm.mlir.constant(1.000000e+01 : f32) : f32 loc(#loc5)
    %13 = llvm.mlir.constant(11 : i32) : i32 loc(#loc5)
    %14 = llvm.mlir.constant(1.000000e+00 : f32) : f32 loc(#loc5)
    %15 = llvm.mlir.constant(8 : i32) : i32 loc(#loc5)
    %16 = llvm.mlir.constant(false) : i1 loc(#loc5)
    %17 = llvm.mlir.constant(2 : i32) : i32 loc(#loc7)
    %18 = llvm.mlir.constant(0.000000e+00 : f32) : f32 loc(#loc7)
    %19 = llvm.mlir.constant(0 : index) : i64 loc(#loc1)
    %20 = llvm.mlir.addressof @pool_ : !llvm.ptr loc(#loc1)
    %21 = llvm.getelementptr %20[0, %19] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<24 x i8> loc(#loc1)
    %22 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable = %1 : !llvm.ptr loc(#loc4)
    llvm.store %18, %1 : f32, !llvm.ptr loc(#loc7)
    omp.parallel num_threads(%17 : i32) private(@_QFEcell_private_box_ptr_f32 %21 -> %arg0 : !llvm.ptr) {
      %37 = llvm.mlir.constant(1 : i32) : i32 loc(#loc9)
      %38 = llvm.alloca %37 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc9)
      %39 = llvm.mlir.constant(1 : i32) : i32 loc(#loc10)
      %40 = llvm.alloca %39 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc10)
      %41 = llvm.mlir.constant(1 : i32) : i32 loc(#loc11)
      %42 = llvm.alloca %41 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc11)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc1)
      %43 = llvm.mlir.zero : !llvm.ptr loc(#loc11)
      %44 = llvm.mlir.addressof @_QQclXf0c0a7e6582dcad060500e976cb05ec0 : !llvm.ptr loc(#loc11)
      %45 = llvm.mlir.zero : !llvm.ptr loc(#loc11)
      %46 = llvm.mlir.constant(27 : i32) : i32 loc(#loc11)
      %47 = llvm.mlir.constant(4 : i64) : i64 loc(#loc11)
      %48 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc11)
      %49 = llvm.insertvalue %47, %48[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc11)
      %50 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc11)
      %51 = llvm.insertvalue %50, %49[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc11)
      %52 = llvm.mlir.constant(0 : i32) : i32 loc(#loc11)
      %53 = llvm.trunc %52 : i32 to i8 loc(#loc11)
      %54 = llvm.insertvalue %53, %51[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc11)
      %55 = llvm.trunc %46 : i32 to i8 loc(#loc11)
      %56 = llvm.insertvalue %55, %54[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc11)
      %57 = llvm.mlir.constant(1 : i32) : i32 loc(#loc11)
      %58 = llvm.trunc %57 : i32 to i8 loc(#loc11)
      %59 = llvm.insertvalue %58, %56[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc11)
      %60 = llvm.mlir.constant(0 : i32) : i32 loc(#loc11)
      %61 = llvm.trunc %60 : i32 to i8 loc(#loc11)
      %62 = llvm.insertvalue %61, %59[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc11)
      %63 = llvm.insertvalue %45, %62[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc11)
      llvm.store %63, %42 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc11)
      %64 = llvm.mlir.constant(24 : i32) : i32 loc(#loc11)
      "llvm.intr.memcpy"(%arg0, %42, %64) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc11)
      %65 = llvm.inttoptr %16 : i1 to !llvm.ptr loc(#loc11)
      %66 = llvm.call @_FortranAPointerAllocate(%arg0, %16, %43, %44, %15, %65) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i1, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> i32 loc(#loc11)
      %67 = llvm.mlir.constant(24 : i32) : i32 loc(#loc10)
      "llvm.intr.memcpy"(%40, %arg0, %67) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc10)
      %68 = llvm.getelementptr %40[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc10)
      %69 = llvm.load %68 : !llvm.ptr -> !llvm.ptr loc(#loc10)
      llvm.store %14, %69 : f32, !llvm.ptr loc(#loc10)
      omp.task private(@_QFEcell_private_box_ptr_f32 %arg0 -> %arg1 : !llvm.ptr) {
        %75 = llvm.mlir.constant(1 : i32) : i32 loc(#loc13)
        %76 = llvm.alloca %75 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc13)
        %77 = llvm.mlir.constant(1 : i32) : i32 loc(#loc14)
        %78 = llvm.alloca %77 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc14)
        llvm.intr.dbg.declare #di_local_variable1 = %arg1 : !llvm.ptr loc(#loc1)
        %79 = llvm.mlir.constant(24 : i32) : i32 loc(#loc15)
        "llvm.intr.memcpy"(%arg1, %42, %79) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc15)
        %80 = llvm.call @_FortranAPointerAllocate(%arg1, %16, %43, %44, %13, %65) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i1, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> i32 loc(#loc15)
        %81 = llvm.mlir.constant(24 : i32) : i32 loc(#loc14)
        "llvm.intr.memcpy"(%78, %arg1, %81) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc14)
        %82 = llvm.getelementptr %78[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc14)
        %83 = llvm.load %82 : !llvm.ptr -> !llvm.ptr loc(#loc14)
        llvm.store %12, %83 : f32, !llvm.ptr loc(#loc14)
        %84 = llvm.mlir.constant(24 : i32) : i32 loc(#loc13)
        "llvm.intr.memcpy"(%76, %arg1, %84) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc13)
        %85 = llvm.getelementptr %76[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc13)
        %86 = llvm.load %85 : !llvm.ptr -> !llvm.ptr loc(#loc13)
        %87 = llvm.load %86 : !llvm.ptr -> f32 loc(#loc13)
        omp.atomic.update memory_order(relaxed) %1 : !llvm.ptr {
        ^bb0(%arg2: f32 loc("/ompscope/task-reads-temporary.f90":13:9)):
          %89 = llvm.fadd %arg2, %87 {fastmathFlags = #llvm.fastmath<contract>} : f32 loc(#loc13)
          omp.yield(%89 : f32) loc(#loc13)
        } {atomic_control = #omp.atomic_control<>} loc(#loc13)
        %88 = llvm.call @_FortranAPointerDeallocate(%arg1, %16, %43, %44, %11) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i1, !llvm.ptr, !llvm.ptr, i32) -> i32 loc(#loc16)
        omp.terminator loc(#loc12)
      } loc(#loc12)
      %70 = llvm.mlir.constant(24 : i32) : i32 loc(#loc9)
      "llvm.intr.memcpy"(%38, %arg0, %70) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc9)
      %71 = llvm.getelementptr %38[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc9)
      %72 = llvm.load %71 : !llvm.ptr -> !llvm.ptr loc(#loc9)
      %73 = llvm.load %72 : !llvm.ptr -> f32 loc(#loc9)
      omp.atomic.update memory_order(relaxed) %1 : !llvm.ptr {
      ^bb0(%arg1: f32 loc("/ompscope/task-reads-temporary.f90":17:9)):
        %75 = llvm.fadd %arg1, %73 {fastmathFlags = #llvm.fastmath<contract>} : f32 loc(#loc9)
        omp.yield(%75 : f32) loc(#loc9)
      } {atomic_control = #omp.atomic_control<>} loc(#loc9)
      %74 = llvm.call @_FortranAPointerDeallocate(%arg0, %16, %43, %44, %10) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i1, !llvm.ptr, !llvm.ptr, i32) -> i32 loc(#loc17)
      omp.terminator loc(#loc8)
    } loc(#loc8)
    %23 = llvm.load %1 : !llvm.ptr -> f32 loc(#loc6)
    %24 = llvm.fcmp "une" %23, %9 {fastmathFlags = #llvm.fastmath<contract>} : f32 loc(#loc6)
    llvm.cond_br %24, ^bb1, ^bb2 loc(#loc6)
  ^bb1:  // pred: ^bb0
    %25 = llvm.mlir.addressof @_QQclXf0c0a7e6582dcad060500e976cb05ec0 : !llvm.ptr loc(#loc18)
    %26 = llvm.call @_FortranAioBeginExternalListOutput(%8, %25, %7) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc18)
    %27 = llvm.mlir.addressof @_QQclX746F74616C3A : !llvm.ptr loc(#loc19)
    %28 = llvm.call @_FortranAioOutputAscii(%26, %27, %6) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i64) -> i1 loc(#loc19)
    %29 = llvm.load %1 : !llvm.ptr -> f32 loc(#loc20)
    %30 = llvm.call @_FortranAioOutputReal32(%26, %29) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, f32) -> i1 loc(#loc20)
    %31 = llvm.call @_FortranAioEndIoStatement(%26) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc18)
    llvm.call @_FortranAStopStatement(%5, %4, %16) {fastmathFlags = #llvm.fastmath<contract>} : (i32, i1, i1) -> () loc(#loc21)
    llvm.unreachable loc(#loc21)
  ^bb2:  // pred: ^bb0
    %32 = llvm.mlir.addressof @_QQclXf0c0a7e6582dcad060500e976cb05ec0 : !llvm.ptr loc(#loc22)
    %33 = llvm.call @_FortranAioBeginExternalListOutput(%8, %32, %3) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc22)
    %34 = llvm.mlir.addressof @_QQclX6F6B : !llvm.ptr loc(#loc23)
    %35 = llvm.call @_FortranAioOutputAscii(%33, %34, %2) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i64) -> i1 loc(#loc23)
    %36 = llvm.call @_FortranAioEndIoStatement(%33) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc22)
    llvm.return loc(#loc24)
  } loc(#loc25)
  llvm.mlir.global linkonce constant @_QQclXf0c0a7e6582dcad060500e976cb05ec0() comdat(@__llvm_comdat::@_QQclXf0c0a7e6582dcad060500e976cb05ec0) {addr_space = 0 : i32} : !llvm.array<35 x i8> {
    %0 = llvm.mlir.constant("/ompscope/task-reads-temporary.f90\00") : !llvm.array<35 x i8> loc(#loc11)
    llvm.return %0 : !llvm.array<35 x i8> loc(#loc11)
  } loc(#loc11)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXf0c0a7e6582dcad060500e976cb05ec0 any loc(#loc)
    llvm.comdat_selector @_QQclX746F74616C3A any loc(#loc)
    llvm.comdat_selector @_QQclX6F6B any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAPointerAllocate(!llvm.ptr, i1 {llvm.zeroext}, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc35)
  llvm.func @_FortranAPointerDeallocate(!llvm.ptr, i1 {llvm.zeroext}, !llvm.ptr, !llvm.ptr, i32) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc33)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc34)
  llvm.func @_FortranAioOutputAscii(!llvm.ptr, !llvm.ptr, i64) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc26)
  llvm.mlir.global linkonce constant @_QQclX746F74616C3A() comdat(@__llvm_comdat::@_QQclX746F74616C3A) {addr_space = 0 : i32} : !llvm.array<6 x i8> {
    %0 = llvm.mlir.constant("total:") : !llvm.array<6 x i8> loc(#loc19)
    llvm.return %0 : !llvm.array<6 x i8> loc(#loc19)
  } loc(#loc19)
  llvm.func @_FortranAioOutputReal32(!llvm.ptr, f32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc27)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc28)
  llvm.func @_FortranAStopStatement(i32, i1 {llvm.zeroext}, i1 {llvm.zeroext}) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc29)
  llvm.mlir.global linkonce constant @_QQclX6F6B() comdat(@__llvm_comdat::@_QQclX6F6B) {addr_space = 0 : i32} : !llvm.array<2 x i8> {
    %0 = llvm.mlir.constant("ok") : !llvm.array<2 x i8> loc(#loc23)
    llvm.return %0 : !llvm.array<2 x i8> loc(#loc23)
  } loc(#loc23)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc30)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc31)
  llvm.func @main(%arg0: i32 loc("/ompscope/task-reads-temporary.f90":26:1), %arg1: !llvm.ptr loc("/ompscope/task-reads-temporary.f90":26:1), %arg2: !llvm.ptr loc("/ompscope/task-reads-temporary.f90":26:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc24)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc24)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc24)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc24)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc24)
    llvm.return %0 : i32 loc(#loc24)
  } loc(#loc32)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type4 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=8)", sizeInBits = 64, encoding = DW_ATE_signed>
#loc = loc("/ompscope/task-reads-temporary.f90":0:0)
#loc2 = loc("/ompscope/task-reads-temporary.f90":4:11)
#loc3 = loc("/ompscope/task-reads-temporary.f90":1:1)
#loc4 = loc("/ompscope/task-reads-temporary.f90":5:11)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/task-reads-temporary.f90":21:3)
#loc7 = loc("/ompscope/task-reads-temporary.f90":6:3)
#loc8 = loc("/ompscope/task-reads-temporary.f90":7:9)
#loc10 = loc("/ompscope/task-reads-temporary.f90":9:3)
#loc11 = loc("/ompscope/task-reads-temporary.f90":8:3)
#loc12 = loc("/ompscope/task-reads-temporary.f90":10:9)
#loc14 = loc("/ompscope/task-reads-temporary.f90":12:3)
#loc15 = loc("/ompscope/task-reads-temporary.f90":11:3)
#loc16 = loc("/ompscope/task-reads-temporary.f90":15:3)
#loc17 = loc("/ompscope/task-reads-temporary.f90":19:3)
#loc18 = loc("/ompscope/task-reads-temporary.f90":22:5)
#loc19 = loc("/ompscope/task-reads-temporary.f90":22:14)
#loc20 = loc("/ompscope/task-reads-temporary.f90":22:24)
#loc21 = loc("/ompscope/task-reads-temporary.f90":23:5)
#loc22 = loc("/ompscope/task-reads-temporary.f90":25:3)
#loc23 = loc("/ompscope/task-reads-temporary.f90":25:12)
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_derived_type2 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type3, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<types = #di_basic_type1, #di_basic_type1, #di_basic_type1, #di_basic_type4>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type3, #di_basic_type3, #di_basic_type4>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type3, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_basic_type3>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type1, #di_basic_type2, #di_basic_type2>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type1, #di_basic_type1, #di_basic_type1, #di_basic_type1>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_basic_type1, #di_basic_type1, #di_basic_type1>
#di_derived_type3 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_subroutine_type1, sizeInBits = 64>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputAscii", linkageName = "_FortranAioOutputAscii", file = #di_file1, line = 22, scopeLine = 22, type = #di_subroutine_type2>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioOutputReal32", linkageName = "_FortranAioOutputReal32", file = #di_file1, line = 22, scopeLine = 22, type = #di_subroutine_type3>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 22, scopeLine = 22, type = #di_subroutine_type4>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAStopStatement", linkageName = "_FortranAStopStatement", file = #di_file1, line = 23, scopeLine = 23, type = #di_subroutine_type5>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 26, scopeLine = 26, type = #di_subroutine_type6>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 26, scopeLine = 26, type = #di_subroutine_type7>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 26, scopeLine = 26, subprogramFlags = Definition, type = #di_subroutine_type8>
#di_subroutine_type9 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_derived_type1, #di_basic_type2, #di_derived_type1, #di_basic_type3, #di_basic_type1>
#di_subroutine_type10 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type2, #di_basic_type1, #di_basic_type3, #di_basic_type1>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAPointerDeallocate", linkageName = "_FortranAPointerDeallocate", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type9>
#di_subprogram9 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 22, scopeLine = 22, type = #di_subroutine_type10>
#di_subroutine_type11 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_derived_type1, #di_basic_type2, #di_derived_type1, #di_basic_type3, #di_basic_type1, #di_derived_type3>
#loc25 = loc(fused<#di_subprogram>[#loc3])
#loc26 = loc(fused<#di_subprogram1>[#loc19])
#loc27 = loc(fused<#di_subprogram2>[#loc20])
#loc28 = loc(fused<#di_subprogram3>[#loc18])
#loc29 = loc(fused<#di_subprogram4>[#loc21])
#loc30 = loc(fused<#di_subprogram5>[#loc24])
#loc31 = loc(fused<#di_subprogram6>[#loc24])
#loc32 = loc(fused<#di_subprogram7>[#loc24])
#di_subprogram10 = #llvm.di_subprogram<recId = distinct[13]<>, scope = #di_file, name = "_FortranAPointerAllocate", linkageName = "_FortranAPointerAllocate", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type11>
#loc33 = loc(fused<#di_subprogram8>[#loc16])
#loc34 = loc(fused<#di_subprogram9>[#loc18])
#loc35 = loc(fused<#di_subprogram10>[#loc11])
#loc36 = loc(fused<[#di_global_variable_expression]>[#loc2])
