#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"serial-distribute-wrong.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"serial-distribute-wrong.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc12 = loc("/ompscope/serial-distribute-wrong.f90":11:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 100 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "SERIAL", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "hits", linkageName = "_QFEhits", file = #di_file, line = 3, type = #di_composite_type, isDefined = true>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "n", file = #di_file, line = 3, type = #di_basic_type>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "SERIAL", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %3 = llvm.alloca %2 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %5 = llvm.alloca %4 x i32 : (i64) -> !llvm.ptr loc(#loc3)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %7 = llvm.alloca %6 x i32 {bindc_name = "n"} : (i64) -> !llvm.ptr loc(#loc4)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %9 = llvm.alloca %8 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %10 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %11 = llvm.alloca %10 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> : (i64) -> !llvm.ptr loc(#loc3)
    %12 = llvm.mlir.constant(5 : i32) : i32 loc(#loc3)
    %13 = llvm.mlir.constant(100 : index) : i64 loc(#loc5)
    %14 = llvm.mlir.constant(100 : i32) : i32 loc(#loc6)
    %15 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %16 = llvm.mlir.constant(1000 : i32) : i32 loc(#loc7)
    %17 = llvm.mlir.constant(2 : i32) : i32 loc(#loc3)
    %18 = llvm.mlir.constant(1 : i32) : i32 loc(#loc7)
    %19 = llvm.mlir.constant(6 : i32) : i32 loc(#loc8)
    %20 = llvm.mlir.constant(10 : i32) : i32 loc(#loc7)
    %21 = llvm.mlir.constant(0 : index) : i64 loc(#loc9)
    %22 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %23 = llvm.mlir.addressof @_QFEhits : !llvm.ptr loc(#loc5)
    %24 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %9 : !llvm.ptr loc(#loc1)
    %25 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable1 = %7 : !llvm.ptr loc(#loc4)
    llvm.store %14, %7 : i32, !llvm.ptr loc(#loc6)
    %26 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.store %15, %5 : i32, !llvm.ptr loc(#loc3)
    %27 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %28 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %29 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc3)
    %30 = llvm.insertvalue %28, %29[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %31 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %32 = llvm.insertvalue %31, %30[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %33 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %34 = llvm.trunc %33 : i32 to i8 loc(#loc3)
    %35 = llvm.insertvalue %34, %32[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %36 = llvm.trunc %27 : i32 to i8 loc(#loc3)
    %37 = llvm.insertvalue %36, %35[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %38 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %39 = llvm.trunc %38 : i32 to i8 loc(#loc3)
    %40 = llvm.insertvalue %39, %37[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %41 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %42 = llvm.trunc %41 : i32 to i8 loc(#loc3)
    %43 = llvm.insertvalue %42, %40[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %44 = llvm.insertvalue %5, %43[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    llvm.store %44, %3 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc3)
    %45 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %46 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %47 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc3)
    %48 = llvm.insertvalue %46, %47[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %49 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %50 = llvm.insertvalue %49, %48[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %51 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %52 = llvm.trunc %51 : i32 to i8 loc(#loc3)
    %53 = llvm.insertvalue %52, %50[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %54 = llvm.trunc %45 : i32 to i8 loc(#loc3)
    %55 = llvm.insertvalue %54, %53[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %56 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %57 = llvm.trunc %56 : i32 to i8 loc(#loc3)
    %58 = llvm.insertvalue %57, %55[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %59 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %60 = llvm.trunc %59 : i32 to i8 loc(#loc3)
    %61 = llvm.insertvalue %60, %58[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %62 = llvm.mlir.constant(0 : i64) : i64 loc(#loc3)
    %63 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %64 = llvm.insertvalue %63, %61[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %65 = llvm.insertvalue %13, %64[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %66 = llvm.insertvalue %46, %65[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %67 = llvm.mul %46, %13 : i64 loc(#loc3)
    %68 = llvm.insertvalue %23, %66[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    llvm.store %68, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc3)
    %69 = llvm.mlir.constant(48 : i32) : i32 loc(#loc3)
    "llvm.intr.memcpy"(%11, %1, %69) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc3)
    %70 = llvm.mlir.addressof @_QQclXa7b5b97fb1bde74d99d1af32b0907c63 : !llvm.ptr loc(#loc3)
    llvm.call @_FortranAAssign(%11, %3, %70, %12) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> () loc(#loc3)
    %71 = llvm.load %7 : !llvm.ptr -> i32 loc(#loc3)
    %72 = llvm.icmp "sgt" %71, %16 : i32 loc(#loc3)
    omp.teams if(%72) num_teams( to %17 : i32) {
      %79 = llvm.load %7 : !llvm.ptr -> i32 loc(#loc3)
      %80 = llvm.icmp "sgt" %79, %16 : i32 loc(#loc3)
      omp.parallel if(%80) private(@_QFEi_private_i32 %9 -> %arg0 : !llvm.ptr) {
        llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr loc(#loc1)
        %81 = llvm.load %7 : !llvm.ptr -> i32 loc(#loc3)
        omp.distribute {
          omp.wsloop {
            omp.loop_nest (%arg1) : i32 = (%18) to (%81) inclusive step (%18) {
              llvm.store %arg1, %arg0 : i32, !llvm.ptr loc(#loc10)
              %82 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc11)
              %83 = llvm.sext %82 : i32 to i64 loc(#loc11)
              %84 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
              %85 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
              %86 = llvm.sub %83, %84 overflow<nsw> : i64 loc(#loc11)
              %87 = llvm.mul %86, %84 overflow<nsw> : i64 loc(#loc11)
              %88 = llvm.mul %87, %84 overflow<nsw> : i64 loc(#loc11)
              %89 = llvm.add %88, %85 overflow<nsw> : i64 loc(#loc11)
              %90 = llvm.mul %84, %13 overflow<nsw> : i64 loc(#loc11)
              %91 = llvm.getelementptr %23[%89] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
              %92 = llvm.load %91 : !llvm.ptr -> i32 loc(#loc11)
              %93 = llvm.add %92, %18 : i32 loc(#loc11)
              llvm.store %93, %91 : i32, !llvm.ptr loc(#loc11)
              omp.yield loc(#loc10)
            } loc(#loc10)
          } {omp.composite} loc(#loc10)
        } {omp.composite} loc(#loc10)
        omp.terminator loc(#loc10)
      } {omp.composite} loc(#loc10)
      omp.terminator loc(#loc10)
    } loc(#loc10)
    %73 = llvm.call @_FortranAioBeginExternalListOutput(%19, %70, %20) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc8)
    %74 = llvm.mlir.zero : !llvm.ptr loc(#loc9)
    %75 = llvm.trunc %21 : i64 to i32 loc(#loc9)
    %76 = llvm.call @_FortranASumInteger4(%1, %70, %20, %75, %74) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 loc(#loc9)
    %77 = llvm.call @_FortranAioOutputInteger32(%73, %76) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc9)
    %78 = llvm.call @_FortranAioEndIoStatement(%73) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc8)
    llvm.return loc(#loc12)
  } loc(#loc13)
  llvm.mlir.global internal @_QFEhits() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<100 x i32> {
    %0 = llvm.mlir.zero : !llvm.array<100 x i32> loc(#loc5)
    llvm.return %0 : !llvm.array<100 x i32> loc(#loc5)
  } loc(#loc22)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.mlir.global linkonce constant @_QQclXa7b5b97fb1bde74d99d1af32b0907c63() comdat(@__llvm_comdat::@_QQclXa7b5b97fb1bde74d99d1af32b0907c63) {addr_space = 0 : i32} : !llvm.array<38 x i8> {
    %0 = llvm.mlir.constant("/ompscope/serial-distribute-wrong.f90\00") : !llvm.array<38 x i8> loc(#loc8)
    llvm.return %0 : !llvm.array<38 x i8> loc(#loc8)
  } loc(#loc8)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXa7b5b97fb1bde74d99d1af32b0907c63 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc14)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc15)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @main(%arg0: i32 loc("/ompscope/serial-distribute-wrong.f90":11:1), %arg1: !llvm.ptr loc("/ompscope/serial-distribute-wrong.f90":11:1), %arg2: !llvm.ptr loc("/ompscope/serial-distribute-wrong.f90":11:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc12)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc12)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc12)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc12)
    llvm.return %0 : i32 loc(#loc12)
  } loc(#loc18)
  llvm.func @_FortranASumInteger4(!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAAssign(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/serial-distribute-wrong.f90":0:0)
#loc1 = loc("/ompscope/serial-distribute-wrong.f90":3:14)
#loc2 = loc("/ompscope/serial-distribute-wrong.f90":2:1)
#loc3 = loc("/ompscope/serial-distribute-wrong.f90":5:3)
#loc4 = loc("/ompscope/serial-distribute-wrong.f90":3:17)
#loc5 = loc("/ompscope/serial-distribute-wrong.f90":3:20)
#loc6 = loc("/ompscope/serial-distribute-wrong.f90":4:3)
#loc7 = loc(unknown)
#loc8 = loc("/ompscope/serial-distribute-wrong.f90":10:3)
#loc9 = loc("/ompscope/serial-distribute-wrong.f90":10:12)
#loc10 = loc("/ompscope/serial-distribute-wrong.f90":6:9)
#loc11 = loc("/ompscope/serial-distribute-wrong.f90":8:5)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 11, scopeLine = 11, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 11, scopeLine = 11, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, id = distinct[8]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 11, scopeLine = 11, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_derived_type1, #di_basic_type1, #di_basic_type, #di_basic_type, #di_derived_type1>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_derived_type1, #di_derived_type1, #di_basic_type1, #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranASumInteger4", linkageName = "_FortranASumInteger4", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type7>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAAssign", linkageName = "_FortranAAssign", file = #di_file1, line = 5, scopeLine = 5, type = #di_subroutine_type8>
#loc13 = loc(fused<#di_subprogram>[#loc2])
#loc14 = loc(fused<#di_subprogram1>[#loc9])
#loc15 = loc(fused<#di_subprogram2>[#loc8])
#loc16 = loc(fused<#di_subprogram3>[#loc12])
#loc17 = loc(fused<#di_subprogram4>[#loc12])
#loc18 = loc(fused<#di_subprogram5>[#loc12])
#loc19 = loc(fused<#di_subprogram6>[#loc8])
#loc20 = loc(fused<#di_subprogram7>[#loc9])
#loc21 = loc(fused<#di_subprogram8>[#loc3])
#loc22 = loc(fused<[#di_global_variable_expression]>[#loc5])
