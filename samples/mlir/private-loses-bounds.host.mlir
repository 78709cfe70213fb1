#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=8)", sizeInBits = 64, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"private-loses-bounds.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"private-loses-bounds.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc5 = loc("/ompscope/private-loses-bounds.f90":5:3)
#loc11 = loc("/ompscope/private-loses-bounds.f90":10:3)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, dataLocation = <[DW_OP_push_object_address, DW_OP_deref]>, elements = #llvm.di_subrange<count = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_plus_uconst(32), DW_OP_deref]>, stride = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_plus_uconst(40), DW_OP_deref]>>>
#di_composite_type1 = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, dataLocation = <[DW_OP_push_object_address, DW_OP_deref]>, elements = #llvm.di_subrange<count = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_plus_uconst(32), DW_OP_deref]>, lowerBound = 0 : i64, stride = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_plus_uconst(40), DW_OP_deref]>>>
#di_composite_type2 = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 3 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "SHIFTED", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "values", linkageName = "_QFEvalues", file = #di_file, line = 2, type = #di_composite_type2, isDefined = true>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_subprogram, name = "show", linkageName = "_QFPshow", file = #di_file1, line = 5, scopeLine = 5, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram6, name = "a", file = #di_file, line = 6, arg = 1, type = #di_composite_type1>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram6, name = "._QFFshowEa1", file = #di_file, type = #di_basic_type1, flags = Artificial>
#di_composite_type3 = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = #di_local_variable1>>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram6, name = "a", file = #di_file, line = 6, type = #di_composite_type3>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "SHIFTED", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc2)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(3 : index) : i64 loc(#loc3)
    %3 = llvm.mlir.addressof @_QFEvalues : !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(9 : i32) : i32 loc(#loc2)
    %5 = llvm.mlir.constant(4 : i64) : i64 loc(#loc2)
    %6 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc2)
    %7 = llvm.insertvalue %5, %6[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %8 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc2)
    %9 = llvm.insertvalue %8, %7[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %10 = llvm.mlir.constant(1 : i32) : i32 loc(#loc2)
    %11 = llvm.trunc %10 : i32 to i8 loc(#loc2)
    %12 = llvm.insertvalue %11, %9[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %13 = llvm.trunc %4 : i32 to i8 loc(#loc2)
    %14 = llvm.insertvalue %13, %12[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %15 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %16 = llvm.trunc %15 : i32 to i8 loc(#loc2)
    %17 = llvm.insertvalue %16, %14[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %18 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    %19 = llvm.trunc %18 : i32 to i8 loc(#loc2)
    %20 = llvm.insertvalue %19, %17[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %21 = llvm.mlir.constant(0 : i64) : i64 loc(#loc2)
    %22 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %23 = llvm.insertvalue %22, %20[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %24 = llvm.insertvalue %2, %23[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %25 = llvm.insertvalue %5, %24[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    %26 = llvm.mul %5, %2 : i64 loc(#loc2)
    %27 = llvm.insertvalue %3, %25[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc2)
    llvm.store %27, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc2)
    llvm.call @_QFPshow(%1) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> () loc(#loc2)
    llvm.return loc(#loc4)
  } loc(#loc12)
  llvm.func internal @_QFPshow(%arg0: !llvm.ptr {fir.bindc_name = "a", llvm.noalias} loc("/ompscope/private-loses-bounds.f90":5:3)) attributes {fir.host_symbol = @_QQmain, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc6)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
    %3 = llvm.alloca %2 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc6)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    %5 = llvm.alloca %4 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> : (i64) -> !llvm.ptr loc(#loc6)
    %6 = llvm.mlir.constant(0 : index) : i64 loc(#loc7)
    %7 = llvm.mlir.constant(6 : i32) : i32 loc(#loc6)
    %8 = llvm.mlir.constant(8 : i32) : i32 loc(#loc7)
    %9 = llvm.mlir.constant(1 : index) : i64 loc(#loc7)
    %10 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc5)
    %11 = llvm.mlir.constant(9 : i32) : i32 loc(#loc6)
    %12 = llvm.mlir.constant(4 : i64) : i64 loc(#loc6)
    %13 = llvm.getelementptr %arg0[0, 6] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc6)
    %14 = llvm.load %13 : !llvm.ptr -> i8 loc(#loc6)
    %15 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc6)
    %16 = llvm.insertvalue %12, %15[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
    %17 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc6)
    %18 = llvm.insertvalue %17, %16[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
    %19 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
    %20 = llvm.trunc %19 : i32 to i8 loc(#loc6)
    %21 = llvm.insertvalue %20, %18[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
    %22 = llvm.trunc %11 : i32 to i8 loc(#loc6)
    %23 = llvm.insertvalue %22, %21[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
    %24 = llvm.mlir.constant(0 : i32) : i32 loc(#loc6)
    %25 = llvm.trunc %24 : i32 to i8 loc(#loc6)
    %26 = llvm.insertvalue %25, %23[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
    %27 = llvm.mlir.constant(254 : ui8) : i8 loc(#loc6)
    %28 = llvm.and %14, %27 : i8 loc(#loc6)
    %29 = llvm.insertvalue %28, %26[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
    %30 = llvm.getelementptr %arg0[0, 7, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc6)
    %31 = llvm.load %30 : !llvm.ptr -> i64 loc(#loc6)
    %32 = llvm.getelementptr %arg0[0, 7, 0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc6)
    %33 = llvm.load %32 : !llvm.ptr -> i64 loc(#loc6)
    %34 = llvm.getelementptr %arg0[0, 7, 0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc6)
    %35 = llvm.load %34 : !llvm.ptr -> i64 loc(#loc6)
    %36 = llvm.getelementptr %arg0[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc6)
    %37 = llvm.load %36 : !llvm.ptr -> !llvm.ptr loc(#loc6)
    %38 = llvm.mlir.constant(0 : i64) : i64 loc(#loc6)
    %39 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    %40 = llvm.icmp "eq" %33, %38 : i64 loc(#loc6)
    %41 = llvm.select %40, %39, %6 : i1, i64 loc(#loc6)
    %42 = llvm.insertvalue %41, %29[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
    %43 = llvm.insertvalue %33, %42[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
    %44 = llvm.insertvalue %35, %43[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
    %45 = llvm.insertvalue %37, %44[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
    llvm.store %45, %3 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc6)
    omp.single {
      %46 = llvm.getelementptr %3[0, 7, %6, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc6)
      %47 = llvm.load %46 : !llvm.ptr -> i64 loc(#loc6)
      %48 = llvm.getelementptr %3[0, 7, %6, 1] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc6)
      %49 = llvm.load %48 : !llvm.ptr -> i64 loc(#loc6)
      %50 = llvm.getelementptr %3[0, 7, %6, 2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc6)
      %51 = llvm.load %50 : !llvm.ptr -> i64 loc(#loc6)
      %52 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
      %53 = llvm.mul %49, %52 : i64 loc(#loc6)
      %54 = llvm.alloca %53 x i32 {bindc_name = "a", pinned} : (i64) -> !llvm.ptr loc(#loc6)
      llvm.intr.dbg.value #di_local_variable1 = %49 : i64 loc(#loc6)
      llvm.intr.dbg.declare #di_local_variable2 = %54 : !llvm.ptr loc(#loc6)
      %55 = llvm.mlir.constant(9 : i32) : i32 loc(#loc6)
      %56 = llvm.mlir.constant(4 : i64) : i64 loc(#loc6)
      %57 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc6)
      %58 = llvm.insertvalue %56, %57[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
      %59 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc6)
      %60 = llvm.insertvalue %59, %58[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
      %61 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
      %62 = llvm.trunc %61 : i32 to i8 loc(#loc6)
      %63 = llvm.insertvalue %62, %60[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
      %64 = llvm.trunc %55 : i32 to i8 loc(#loc6)
      %65 = llvm.insertvalue %64, %63[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
      %66 = llvm.mlir.constant(0 : i32) : i32 loc(#loc6)
      %67 = llvm.trunc %66 : i32 to i8 loc(#loc6)
      %68 = llvm.insertvalue %67, %65[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
      %69 = llvm.mlir.constant(0 : i32) : i32 loc(#loc6)
      %70 = llvm.trunc %69 : i32 to i8 loc(#loc6)
      %71 = llvm.insertvalue %70, %68[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
      %72 = llvm.mlir.constant(0 : i64) : i64 loc(#loc6)
      %73 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
      %74 = llvm.insertvalue %73, %71[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
      %75 = llvm.insertvalue %49, %74[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
      %76 = llvm.insertvalue %56, %75[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
      %77 = llvm.mul %56, %49 : i64 loc(#loc6)
      %78 = llvm.mul %73, %49 : i64 loc(#loc6)
      %79 = llvm.insertvalue %54, %76[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc6)
      llvm.store %79, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc6)
      %80 = llvm.mlir.constant(48 : i32) : i32 loc(#loc6)
      "llvm.intr.memcpy"(%5, %1, %80) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc6)
      %81 = llvm.mlir.addressof @_QQclX1067abd2b7a5770f4169fefafa37b4ef : !llvm.ptr loc(#loc6)
      llvm.call @_FortranAAssign(%5, %3, %81, %7) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> () loc(#loc6)
      %82 = llvm.call @_FortranAioBeginExternalListOutput(%7, %81, %8) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc9)
      %83 = llvm.mlir.constant(1 : i64) : i64 loc(#loc10)
      %84 = llvm.mlir.constant(0 : i64) : i64 loc(#loc10)
      %85 = llvm.sub %9, %83 overflow<nsw> : i64 loc(#loc10)
      %86 = llvm.mul %85, %83 overflow<nsw> : i64 loc(#loc10)
      %87 = llvm.mul %86, %83 overflow<nsw> : i64 loc(#loc10)
      %88 = llvm.add %87, %84 overflow<nsw> : i64 loc(#loc10)
      %89 = llvm.mul %83, %49 overflow<nsw> : i64 loc(#loc10)
      %90 = llvm.getelementptr %54[%88] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc10)
      %91 = llvm.load %90 : !llvm.ptr -> i32 loc(#loc10)
      %92 = llvm.call @_FortranAioOutputInteger32(%82, %91) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc10)
      %93 = llvm.call @_FortranAioEndIoStatement(%82) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc9)
      omp.terminator loc(#loc8)
    } loc(#loc8)
    llvm.return loc(#loc11)
  } loc(#loc18)
  llvm.mlir.global internal @_QFEvalues(dense<[10, 20, 30]> : tensor<3xi32>) {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<3 x i32> loc(#loc21)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.mlir.global linkonce constant @_QQclX1067abd2b7a5770f4169fefafa37b4ef() comdat(@__llvm_comdat::@_QQclX1067abd2b7a5770f4169fefafa37b4ef) {addr_space = 0 : i32} : !llvm.array<35 x i8> {
    %0 = llvm.mlir.constant("/ompscope/private-loses-bounds.f90\00") : !llvm.array<35 x i8> loc(#loc9)
    llvm.return %0 : !llvm.array<35 x i8> loc(#loc9)
  } loc(#loc9)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX1067abd2b7a5770f4169fefafa37b4ef any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc13)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @main(%arg0: i32 loc("/ompscope/private-loses-bounds.f90":10:3), %arg1: !llvm.ptr loc("/ompscope/private-loses-bounds.f90":10:3), %arg2: !llvm.ptr loc("/ompscope/private-loses-bounds.f90":10:3)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc11)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc11)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc11)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc11)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc11)
    llvm.return %0 : i32 loc(#loc11)
  } loc(#loc17)
  llvm.func @_FortranAAssign(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
} loc(#loc)
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/private-loses-bounds.f90":0:0)
#loc1 = loc("/ompscope/private-loses-bounds.f90":1:1)
#loc2 = loc("/ompscope/private-loses-bounds.f90":3:3)
#loc3 = loc("/ompscope/private-loses-bounds.f90":2:14)
#loc4 = loc("/ompscope/private-loses-bounds.f90":11:1)
#loc6 = loc("/ompscope/private-loses-bounds.f90":6:16)
#loc7 = loc(unknown)
#loc8 = loc("/ompscope/private-loses-bounds.f90":7:11)
#loc9 = loc("/ompscope/private-loses-bounds.f90":8:5)
#loc10 = loc("/ompscope/private-loses-bounds.f90":8:14)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type2, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type2, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type2>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 10, scopeLine = 10, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type2, #di_basic_type>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_derived_type1, #di_derived_type1, #di_basic_type2, #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 8, scopeLine = 8, type = #di_subroutine_type7>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranAAssign", linkageName = "_FortranAAssign", file = #di_file1, line = 6, scopeLine = 6, type = #di_subroutine_type8>
#loc12 = loc(fused<#di_subprogram>[#loc1])
#loc13 = loc(fused<#di_subprogram1>[#loc10])
#loc14 = loc(fused<#di_subprogram2>[#loc9])
#loc15 = loc(fused<#di_subprogram3>[#loc11])
#loc16 = loc(fused<#di_subprogram4>[#loc11])
#loc17 = loc(fused<#di_subprogram5>[#loc11])
#loc18 = loc(fused<#di_subprogram6>[#loc5])
#loc19 = loc(fused<#di_subprogram7>[#loc9])
#loc20 = loc(fused<#di_subprogram8>[#loc6])
#loc21 = loc(fused<[#di_global_variable_expression]>[#loc3])
