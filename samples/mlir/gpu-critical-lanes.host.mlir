#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"gpu-critical-lanes.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"gpu-critical-lanes.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc12 = loc("/ompscope/gpu-critical-lanes.f90":11:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 3 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "HISTOGRAM", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type, #di_basic_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "bins", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 2, type = #di_basic_type>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_fe8084f82fb513d9__QQmain_l4", linkageName = "__omp_offloading_deadf17e_fe8084f82fb513d9__QQmain_l4", file = #di_file1, line = 4, scopeLine = 4, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type5>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram5, name = "bins", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram5, name = "i", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "HISTOGRAM", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %3 = llvm.alloca %2 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %5 = llvm.alloca %4 x i32 : (i64) -> !llvm.ptr loc(#loc3)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %7 = llvm.alloca %6 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %9 = llvm.alloca %8 x !llvm.array<3 x i32> {bindc_name = "bins"} : (i64) -> !llvm.ptr loc(#loc4)
    %10 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %11 = llvm.alloca %10 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> : (i64) -> !llvm.ptr loc(#loc3)
    %12 = llvm.mlir.constant(3 : i32) : i32 loc(#loc3)
    %13 = llvm.mlir.constant(3 : index) : i64 loc(#loc4)
    %14 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %15 = llvm.mlir.constant(1 : index) : i64 loc(#loc5)
    %16 = llvm.mlir.constant(0 : index) : i64 loc(#loc5)
    %17 = llvm.mlir.constant(6 : i32) : i32 loc(#loc6)
    %18 = llvm.mlir.constant(10 : i32) : i32 loc(#loc6)
    %19 = llvm.mlir.constant(2 : index) : i64 loc(#loc5)
    %20 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %21 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable = %9 : !llvm.ptr loc(#loc4)
    %22 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %7 : !llvm.ptr loc(#loc1)
    %23 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.store %14, %5 : i32, !llvm.ptr loc(#loc3)
    %24 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %25 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %26 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc3)
    %27 = llvm.insertvalue %25, %26[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %28 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %29 = llvm.insertvalue %28, %27[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %30 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %31 = llvm.trunc %30 : i32 to i8 loc(#loc3)
    %32 = llvm.insertvalue %31, %29[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %33 = llvm.trunc %24 : i32 to i8 loc(#loc3)
    %34 = llvm.insertvalue %33, %32[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %35 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %36 = llvm.trunc %35 : i32 to i8 loc(#loc3)
    %37 = llvm.insertvalue %36, %34[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %38 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %39 = llvm.trunc %38 : i32 to i8 loc(#loc3)
    %40 = llvm.insertvalue %39, %37[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %41 = llvm.insertvalue %5, %40[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    llvm.store %41, %3 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc3)
    %42 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %43 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %44 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc3)
    %45 = llvm.insertvalue %43, %44[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %46 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %47 = llvm.insertvalue %46, %45[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %48 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %49 = llvm.trunc %48 : i32 to i8 loc(#loc3)
    %50 = llvm.insertvalue %49, %47[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %51 = llvm.trunc %42 : i32 to i8 loc(#loc3)
    %52 = llvm.insertvalue %51, %50[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %53 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %54 = llvm.trunc %53 : i32 to i8 loc(#loc3)
    %55 = llvm.insertvalue %54, %52[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %56 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %57 = llvm.trunc %56 : i32 to i8 loc(#loc3)
    %58 = llvm.insertvalue %57, %55[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %59 = llvm.mlir.constant(0 : i64) : i64 loc(#loc3)
    %60 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %61 = llvm.insertvalue %60, %58[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %62 = llvm.insertvalue %13, %61[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %63 = llvm.insertvalue %43, %62[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %64 = llvm.mul %43, %13 : i64 loc(#loc3)
    %65 = llvm.insertvalue %9, %63[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    llvm.store %65, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc3)
    %66 = llvm.mlir.constant(48 : i32) : i32 loc(#loc3)
    "llvm.intr.memcpy"(%11, %1, %66) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc3)
    %67 = llvm.mlir.addressof @_QQclXecffaa7b5caca9db5901f11518f05549 : !llvm.ptr loc(#loc3)
    llvm.call @_FortranAAssign(%11, %3, %67, %12) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> () loc(#loc3)
    %68 = omp.map.bounds lower_bound(%16 : i64) upper_bound(%19 : i64) extent(%13 : i64) stride(%15 : i64) start_idx(%15 : i64) loc(#loc5)
    %69 = omp.map.info var_ptr(%9 : !llvm.ptr, !llvm.array<3 x i32>) map_clauses(tofrom) capture(ByRef) bounds(%68) -> !llvm.ptr {name = "bins"} loc(#loc13)
    %70 = omp.map.info var_ptr(%7 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc3)
    omp.target map_entries(%69 -> %arg0, %70 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %74 = llvm.mlir.constant(3 : i32) : i32 loc(#loc8)
      %75 = llvm.mlir.constant(192 : i32) : i32 loc(#loc8)
      %76 = llvm.mlir.constant(1 : i32) : i32 loc(#loc8)
      %77 = llvm.mlir.constant(64 : i32) : i32 loc(#loc3)
      %78 = llvm.mlir.constant(3 : index) : i64 loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable2 = %arg0 : !llvm.ptr loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable3 = %arg1 : !llvm.ptr loc(#loc1)
      omp.parallel num_threads(%77 : i32) {
        omp.wsloop private(@_QFEi_private_i32 %arg1 -> %arg2 : !llvm.ptr) {
          omp.loop_nest (%arg3) : i32 = (%76) to (%75) inclusive step (%76) {
            llvm.intr.dbg.declare #di_local_variable3 = %arg2 : !llvm.ptr loc(#loc1)
            llvm.store %arg3, %arg2 : i32, !llvm.ptr loc(#loc7)
            omp.critical {
              %79 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc10)
              %80 = llvm.srem %79, %74 : i32 loc(#loc10)
              %81 = llvm.add %80, %76 overflow<nsw> : i32 loc(#loc10)
              %82 = llvm.sext %81 : i32 to i64 loc(#loc10)
              %83 = llvm.mlir.constant(1 : i64) : i64 loc(#loc10)
              %84 = llvm.mlir.constant(0 : i64) : i64 loc(#loc10)
              %85 = llvm.sub %82, %83 overflow<nsw> : i64 loc(#loc10)
              %86 = llvm.mul %85, %83 overflow<nsw> : i64 loc(#loc10)
              %87 = llvm.mul %86, %83 overflow<nsw> : i64 loc(#loc10)
              %88 = llvm.add %87, %84 overflow<nsw> : i64 loc(#loc10)
              %89 = llvm.mul %83, %78 overflow<nsw> : i64 loc(#loc10)
              %90 = llvm.getelementptr %arg0[%88] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc10)
              %91 = llvm.load %90 : !llvm.ptr -> i32 loc(#loc10)
              %92 = llvm.add %91, %76 : i32 loc(#loc10)
              llvm.store %92, %90 : i32, !llvm.ptr loc(#loc10)
              omp.terminator loc(#loc9)
            } loc(#loc9)
            omp.yield loc(#loc7)
          } loc(#loc7)
        } loc(#loc7)
        omp.terminator loc(#loc7)
      } loc(#loc7)
      omp.terminator loc(#loc7)
    } loc(#loc19)
    %71 = llvm.call @_FortranAioBeginExternalListOutput(%17, %67, %18) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc6)
    %72 = llvm.call @_FortranAioOutputDescriptor(%71, %1) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr) -> i1 loc(#loc11)
    %73 = llvm.call @_FortranAioEndIoStatement(%71) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc6)
    llvm.return loc(#loc12)
  } loc(#loc14)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.mlir.global linkonce constant @_QQclXecffaa7b5caca9db5901f11518f05549() comdat(@__llvm_comdat::@_QQclXecffaa7b5caca9db5901f11518f05549) {addr_space = 0 : i32} : !llvm.array<33 x i8> {
    %0 = llvm.mlir.constant("/ompscope/gpu-critical-lanes.f90\00") : !llvm.array<33 x i8> loc(#loc6)
    llvm.return %0 : !llvm.array<33 x i8> loc(#loc6)
  } loc(#loc6)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXecffaa7b5caca9db5901f11518f05549 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputDescriptor(!llvm.ptr, !llvm.ptr) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @main(%arg0: i32 loc("/ompscope/gpu-critical-lanes.f90":11:1), %arg1: !llvm.ptr loc("/ompscope/gpu-critical-lanes.f90":11:1), %arg2: !llvm.ptr loc("/ompscope/gpu-critical-lanes.f90":11:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc12)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc12)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc12)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.return %0 : i32 loc(#loc12)
  } loc(#loc18)
  llvm.func @_FortranAAssign(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/gpu-critical-lanes.f90":0:0)
#loc1 = loc("/ompscope/gpu-critical-lanes.f90":2:14)
#loc2 = loc("/ompscope/gpu-critical-lanes.f90":1:1)
#loc3 = loc("/ompscope/gpu-critical-lanes.f90":3:3)
#loc4 = loc("/ompscope/gpu-critical-lanes.f90":2:17)
#loc5 = loc("/ompscope/gpu-critical-lanes.f90":4:44)
#loc6 = loc("/ompscope/gpu-critical-lanes.f90":10:3)
#loc7 = loc("/ompscope/gpu-critical-lanes.f90":4:9)
#loc8 = loc(unknown)
#loc9 = loc("/ompscope/gpu-critical-lanes.f90":5:3)
#loc10 = loc("/ompscope/gpu-critical-lanes.f90":7:5)
#loc11 = loc("/ompscope/gpu-critical-lanes.f90":10:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc13 = loc("bins"(#loc4))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 11, scopeLine = 11, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 11, scopeLine = 11, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, id = distinct[9]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 11, scopeLine = 11, subprogramFlags = Definition, type = #di_subroutine_type4>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_derived_type1>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_derived_type1, #di_derived_type1, #di_basic_type1, #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioOutputDescriptor", linkageName = "_FortranAioOutputDescriptor", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type7>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranAAssign", linkageName = "_FortranAAssign", file = #di_file1, line = 3, scopeLine = 3, type = #di_subroutine_type8>
#loc14 = loc(fused<#di_subprogram>[#loc2])
#loc15 = loc(fused<#di_subprogram1>[#loc6])
#loc16 = loc(fused<#di_subprogram2>[#loc12])
#loc17 = loc(fused<#di_subprogram3>[#loc12])
#loc18 = loc(fused<#di_subprogram4>[#loc12])
#loc19 = loc(fused<#di_subprogram5>[#loc7])
#loc20 = loc(fused<#di_subprogram6>[#loc6])
#loc21 = loc(fused<#di_subprogram7>[#loc11])
#loc22 = loc(fused<#di_subprogram8>[#loc3])
