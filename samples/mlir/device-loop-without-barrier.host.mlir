#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"device-loop-without-barrier.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"device-loop-without-barrier.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc14 = loc("/ompscope/device-loop-without-barrier.f90":14:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 64 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "MIRROR", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type, #di_composite_type, #di_basic_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "a", linkageName = "_QFEa", file = #di_file, line = 2, type = #di_composite_type, isDefined = true>
#di_global_variable1 = #llvm.di_global_variable<scope = #di_subprogram, name = "b", linkageName = "_QFEb", file = #di_file, line = 2, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 2, type = #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_324766ba8f44585f__QQmain_l3", linkageName = "__omp_offloading_deadf17e_324766ba8f44585f__QQmain_l3", file = #di_file1, line = 3, scopeLine = 3, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type6>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_global_variable_expression1 = #llvm.di_global_variable_expression<var = #di_global_variable1>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram6, name = "a", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram6, name = "b", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram6, name = "i", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "MIRROR", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %4 = llvm.mlir.constant(63 : index) : i64 loc(#loc4)
    %5 = llvm.mlir.constant(13 : i32) : i32 loc(#loc4)
    %6 = llvm.mlir.constant(6 : i32) : i32 loc(#loc5)
    %7 = llvm.mlir.constant(0 : index) : i64 loc(#loc4)
    %8 = llvm.mlir.constant(1 : index) : i64 loc(#loc4)
    %9 = llvm.mlir.constant(64 : index) : i64 loc(#loc4)
    %10 = llvm.mlir.addressof @_QFEa : !llvm.ptr loc(#loc6)
    %11 = llvm.mlir.addressof @_QFEb : !llvm.ptr loc(#loc7)
    %12 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc1)
    %13 = omp.map.bounds lower_bound(%7 : i64) upper_bound(%4 : i64) extent(%9 : i64) stride(%8 : i64) start_idx(%8 : i64) loc(#loc8)
    %14 = omp.map.info var_ptr(%10 : !llvm.ptr, !llvm.array<64 x i32>) map_clauses(from) capture(ByRef) bounds(%13) -> !llvm.ptr {name = "a"} loc(#loc15)
    %15 = omp.map.info var_ptr(%11 : !llvm.ptr, !llvm.array<64 x i32>) map_clauses(from) capture(ByRef) bounds(%13) -> !llvm.ptr {name = "b"} loc(#loc16)
    %16 = omp.map.info var_ptr(%3 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc2)
    omp.target map_entries(%14 -> %arg0, %15 -> %arg1, %16 -> %arg2 : !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      %48 = llvm.mlir.constant(65 : i32) : i32 loc(#loc4)
      %49 = llvm.mlir.constant(64 : i32) : i32 loc(#loc4)
      %50 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
      %51 = llvm.mlir.constant(64 : index) : i64 loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc6)
      llvm.intr.dbg.declare #di_local_variable2 = %arg1 : !llvm.ptr loc(#loc7)
      llvm.intr.dbg.declare #di_local_variable3 = %arg2 : !llvm.ptr loc(#loc1)
      omp.parallel {
        omp.wsloop private(@_QFEi_private_i32 %arg2 -> %arg3 : !llvm.ptr) {
          omp.loop_nest (%arg4) : i32 = (%50) to (%49) inclusive step (%50) {
            llvm.intr.dbg.declare #di_local_variable3 = %arg3 : !llvm.ptr loc(#loc1)
            llvm.store %arg4, %arg3 : i32, !llvm.ptr loc(#loc10)
            %52 = llvm.load %arg3 : !llvm.ptr -> i32 loc(#loc11)
            %53 = llvm.sext %52 : i32 to i64 loc(#loc11)
            %54 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
            %55 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
            %56 = llvm.sub %53, %54 overflow<nsw> : i64 loc(#loc11)
            %57 = llvm.mul %56, %54 overflow<nsw> : i64 loc(#loc11)
            %58 = llvm.mul %57, %54 overflow<nsw> : i64 loc(#loc11)
            %59 = llvm.add %58, %55 overflow<nsw> : i64 loc(#loc11)
            %60 = llvm.mul %54, %51 overflow<nsw> : i64 loc(#loc11)
            %61 = llvm.getelementptr %arg0[%59] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
            llvm.store %52, %61 : i32, !llvm.ptr loc(#loc11)
            omp.yield loc(#loc10)
          } loc(#loc10)
        } loc(#loc10)
        omp.wsloop private(@_QFEi_private_i32 %arg2 -> %arg3 : !llvm.ptr) {
          omp.loop_nest (%arg4) : i32 = (%50) to (%49) inclusive step (%50) {
            llvm.intr.dbg.declare #di_local_variable3 = %arg3 : !llvm.ptr loc(#loc1)
            llvm.store %arg4, %arg3 : i32, !llvm.ptr loc(#loc12)
            %52 = llvm.load %arg3 : !llvm.ptr -> i32 loc(#loc13)
            %53 = llvm.sub %48, %52 overflow<nsw> : i32 loc(#loc13)
            %54 = llvm.sext %53 : i32 to i64 loc(#loc13)
            %55 = llvm.mlir.constant(1 : i64) : i64 loc(#loc13)
            %56 = llvm.mlir.constant(0 : i64) : i64 loc(#loc13)
            %57 = llvm.sub %54, %55 overflow<nsw> : i64 loc(#loc13)
            %58 = llvm.mul %57, %55 overflow<nsw> : i64 loc(#loc13)
            %59 = llvm.mul %58, %55 overflow<nsw> : i64 loc(#loc13)
            %60 = llvm.add %59, %56 overflow<nsw> : i64 loc(#loc13)
            %61 = llvm.mul %55, %51 overflow<nsw> : i64 loc(#loc13)
            %62 = llvm.getelementptr %arg0[%60] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc13)
            %63 = llvm.load %62 : !llvm.ptr -> i32 loc(#loc13)
            %64 = llvm.sext %52 : i32 to i64 loc(#loc13)
            %65 = llvm.mlir.constant(1 : i64) : i64 loc(#loc13)
            %66 = llvm.mlir.constant(0 : i64) : i64 loc(#loc13)
            %67 = llvm.sub %64, %65 overflow<nsw> : i64 loc(#loc13)
            %68 = llvm.mul %67, %65 overflow<nsw> : i64 loc(#loc13)
            %69 = llvm.mul %68, %65 overflow<nsw> : i64 loc(#loc13)
            %70 = llvm.add %69, %66 overflow<nsw> : i64 loc(#loc13)
            %71 = llvm.mul %65, %51 overflow<nsw> : i64 loc(#loc13)
            %72 = llvm.getelementptr %arg1[%70] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc13)
            llvm.store %63, %72 : i32, !llvm.ptr loc(#loc13)
            omp.yield loc(#loc12)
          } loc(#loc12)
        } loc(#loc12)
        omp.terminator loc(#loc9)
      } loc(#loc9)
      omp.terminator loc(#loc9)
    } loc(#loc23)
    %17 = llvm.mlir.addressof @_QQclXef903f4ecc47dcec7cf4ec058b1b1204 : !llvm.ptr loc(#loc5)
    %18 = llvm.call @_FortranAioBeginExternalListOutput(%6, %17, %5) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc5)
    %19 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %20 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %21 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc3)
    %22 = llvm.insertvalue %20, %21[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %23 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %24 = llvm.insertvalue %23, %22[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %25 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %26 = llvm.trunc %25 : i32 to i8 loc(#loc3)
    %27 = llvm.insertvalue %26, %24[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %28 = llvm.trunc %19 : i32 to i8 loc(#loc3)
    %29 = llvm.insertvalue %28, %27[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %30 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %31 = llvm.trunc %30 : i32 to i8 loc(#loc3)
    %32 = llvm.insertvalue %31, %29[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %33 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %34 = llvm.trunc %33 : i32 to i8 loc(#loc3)
    %35 = llvm.insertvalue %34, %32[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %36 = llvm.mlir.constant(0 : i64) : i64 loc(#loc3)
    %37 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %38 = llvm.insertvalue %37, %35[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %39 = llvm.insertvalue %9, %38[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %40 = llvm.insertvalue %20, %39[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %41 = llvm.mul %20, %9 : i64 loc(#loc3)
    %42 = llvm.insertvalue %11, %40[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    llvm.store %42, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc3)
    %43 = llvm.mlir.zero : !llvm.ptr loc(#loc3)
    %44 = llvm.trunc %7 : i64 to i32 loc(#loc3)
    %45 = llvm.call @_FortranASumInteger4(%1, %17, %5, %44, %43) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 loc(#loc3)
    %46 = llvm.call @_FortranAioOutputInteger32(%18, %45) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc3)
    %47 = llvm.call @_FortranAioEndIoStatement(%18) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc5)
    llvm.return loc(#loc14)
  } loc(#loc17)
  llvm.mlir.global internal @_QFEa() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<64 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<64 x i32> loc(#loc6)
    llvm.return %0 : !llvm.array<64 x i32> loc(#loc6)
  } loc(#loc26)
  llvm.mlir.global internal @_QFEb() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression1]} : !llvm.array<64 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<64 x i32> loc(#loc7)
    llvm.return %0 : !llvm.array<64 x i32> loc(#loc7)
  } loc(#loc27)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.mlir.global linkonce constant @_QQclXef903f4ecc47dcec7cf4ec058b1b1204() comdat(@__llvm_comdat::@_QQclXef903f4ecc47dcec7cf4ec058b1b1204) {addr_space = 0 : i32} : !llvm.array<42 x i8> {
    %0 = llvm.mlir.constant("/ompscope/device-loop-without-barrier.f90\00") : !llvm.array<42 x i8> loc(#loc5)
    llvm.return %0 : !llvm.array<42 x i8> loc(#loc5)
  } loc(#loc5)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXef903f4ecc47dcec7cf4ec058b1b1204 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @main(%arg0: i32 loc("/ompscope/device-loop-without-barrier.f90":14:1), %arg1: !llvm.ptr loc("/ompscope/device-loop-without-barrier.f90":14:1), %arg2: !llvm.ptr loc("/ompscope/device-loop-without-barrier.f90":14:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc14)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc14)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc14)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.return %0 : i32 loc(#loc14)
  } loc(#loc22)
  llvm.func @_FortranASumInteger4(!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc25)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/device-loop-without-barrier.f90":0:0)
#loc1 = loc("/ompscope/device-loop-without-barrier.f90":2:14)
#loc2 = loc("/ompscope/device-loop-without-barrier.f90":1:1)
#loc3 = loc("/ompscope/device-loop-without-barrier.f90":13:12)
#loc4 = loc(unknown)
#loc5 = loc("/ompscope/device-loop-without-barrier.f90":13:3)
#loc6 = loc("/ompscope/device-loop-without-barrier.f90":2:17)
#loc7 = loc("/ompscope/device-loop-without-barrier.f90":2:24)
#loc8 = loc("/ompscope/device-loop-without-barrier.f90":3:25)
#loc9 = loc("/ompscope/device-loop-without-barrier.f90":3:9)
#loc10 = loc("/ompscope/device-loop-without-barrier.f90":4:9)
#loc11 = loc("/ompscope/device-loop-without-barrier.f90":6:5)
#loc12 = loc("/ompscope/device-loop-without-barrier.f90":8:9)
#loc13 = loc("/ompscope/device-loop-without-barrier.f90":10:5)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc15 = loc("a"(#loc6))
#loc16 = loc("b"(#loc7))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 14, scopeLine = 14, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_derived_type1, #di_basic_type1, #di_basic_type, #di_basic_type, #di_derived_type1>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type7>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranASumInteger4", linkageName = "_FortranASumInteger4", file = #di_file1, line = 13, scopeLine = 13, type = #di_subroutine_type8>
#loc17 = loc(fused<#di_subprogram>[#loc2])
#loc18 = loc(fused<#di_subprogram1>[#loc3])
#loc19 = loc(fused<#di_subprogram2>[#loc5])
#loc20 = loc(fused<#di_subprogram3>[#loc14])
#loc21 = loc(fused<#di_subprogram4>[#loc14])
#loc22 = loc(fused<#di_subprogram5>[#loc14])
#loc23 = loc(fused<#di_subprogram6>[#loc9])
#loc24 = loc(fused<#di_subprogram7>[#loc5])
#loc25 = loc(fused<#di_subprogram8>[#loc3])
#loc26 = loc(fused<[#di_global_variable_expression]>[#loc6])
#loc27 = loc(fused<[#di_global_variable_expression1]>[#loc7])
