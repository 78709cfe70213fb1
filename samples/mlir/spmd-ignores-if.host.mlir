#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"spmd-ignores-if.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"spmd-ignores-if.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc13 = loc("/ompscope/spmd-ignores-if.f90":10:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 8 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "SMALL", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type, #di_basic_type, #di_basic_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "a", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "n", file = #di_file, line = 2, type = #di_basic_type>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_4ab421d615c47ecf__QQmain_l5", linkageName = "__omp_offloading_deadf17e_4ab421d615c47ecf__QQmain_l5", file = #di_file1, line = 5, scopeLine = 5, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type6>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram6, name = "a", file = #di_file, line = 2, type = #di_composite_type>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram6, name = "n", file = #di_file, line = 2, type = #di_basic_type>
#di_local_variable5 = #llvm.di_local_variable<scope = #di_subprogram6, name = "i", file = #di_file, line = 2, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEi_private_i32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "SMALL", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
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
    %10 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %11 = llvm.alloca %10 x !llvm.array<8 x i32> {bindc_name = "a"} : (i64) -> !llvm.ptr loc(#loc5)
    %12 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %13 = llvm.alloca %12 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> : (i64) -> !llvm.ptr loc(#loc3)
    %14 = llvm.mlir.constant(4 : i32) : i32 loc(#loc3)
    %15 = llvm.mlir.constant(8 : index) : i64 loc(#loc5)
    %16 = llvm.mlir.constant(8 : i32) : i32 loc(#loc6)
    %17 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %18 = llvm.mlir.constant(1 : index) : i64 loc(#loc7)
    %19 = llvm.mlir.constant(0 : index) : i64 loc(#loc8)
    %20 = llvm.mlir.constant(6 : i32) : i32 loc(#loc9)
    %21 = llvm.mlir.constant(9 : i32) : i32 loc(#loc8)
    %22 = llvm.mlir.constant(7 : index) : i64 loc(#loc7)
    %23 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %24 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    llvm.intr.dbg.declare #di_local_variable = %11 : !llvm.ptr loc(#loc5)
    %25 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable1 = %9 : !llvm.ptr loc(#loc1)
    %26 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable2 = %7 : !llvm.ptr loc(#loc4)
    llvm.store %16, %7 : i32, !llvm.ptr loc(#loc6)
    %27 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.store %17, %5 : i32, !llvm.ptr loc(#loc3)
    %28 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %29 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %30 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc3)
    %31 = llvm.insertvalue %29, %30[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %32 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %33 = llvm.insertvalue %32, %31[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %34 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %35 = llvm.trunc %34 : i32 to i8 loc(#loc3)
    %36 = llvm.insertvalue %35, %33[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %37 = llvm.trunc %28 : i32 to i8 loc(#loc3)
    %38 = llvm.insertvalue %37, %36[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %39 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %40 = llvm.trunc %39 : i32 to i8 loc(#loc3)
    %41 = llvm.insertvalue %40, %38[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %42 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %43 = llvm.trunc %42 : i32 to i8 loc(#loc3)
    %44 = llvm.insertvalue %43, %41[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    %45 = llvm.insertvalue %5, %44[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc3)
    llvm.store %45, %3 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc3)
    %46 = llvm.mlir.constant(9 : i32) : i32 loc(#loc3)
    %47 = llvm.mlir.constant(4 : i64) : i64 loc(#loc3)
    %48 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)> loc(#loc3)
    %49 = llvm.insertvalue %47, %48[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %50 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc3)
    %51 = llvm.insertvalue %50, %49[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %52 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %53 = llvm.trunc %52 : i32 to i8 loc(#loc3)
    %54 = llvm.insertvalue %53, %51[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %55 = llvm.trunc %46 : i32 to i8 loc(#loc3)
    %56 = llvm.insertvalue %55, %54[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %57 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %58 = llvm.trunc %57 : i32 to i8 loc(#loc3)
    %59 = llvm.insertvalue %58, %56[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %60 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %61 = llvm.trunc %60 : i32 to i8 loc(#loc3)
    %62 = llvm.insertvalue %61, %59[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %63 = llvm.mlir.constant(0 : i64) : i64 loc(#loc3)
    %64 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %65 = llvm.insertvalue %64, %62[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %66 = llvm.insertvalue %15, %65[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %67 = llvm.insertvalue %47, %66[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    %68 = llvm.mul %47, %15 : i64 loc(#loc3)
    %69 = llvm.insertvalue %11, %67[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>  loc(#loc3)
    llvm.store %69, %1 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<1 x array<3 x i64>>)>, !llvm.ptr loc(#loc3)
    %70 = llvm.mlir.constant(48 : i32) : i32 loc(#loc3)
    "llvm.intr.memcpy"(%13, %1, %70) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc3)
    %71 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F73706D642D69676E6F7265732D69662E66393000 : !llvm.ptr loc(#loc3)
    llvm.call @_FortranAAssign(%13, %3, %71, %14) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> () loc(#loc3)
    %72 = omp.map.bounds lower_bound(%19 : i64) upper_bound(%22 : i64) extent(%15 : i64) stride(%18 : i64) start_idx(%18 : i64) loc(#loc7)
    %73 = omp.map.info var_ptr(%11 : !llvm.ptr, !llvm.array<8 x i32>) map_clauses(tofrom) capture(ByRef) bounds(%72) -> !llvm.ptr {name = "a"} loc(#loc14)
    %74 = omp.map.info var_ptr(%7 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "n"} loc(#loc3)
    %75 = omp.map.info var_ptr(%9 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "i"} loc(#loc3)
    omp.target map_entries(%73 -> %arg0, %74 -> %arg1, %75 -> %arg2 : !llvm.ptr, !llvm.ptr, !llvm.ptr) {
      %82 = llvm.mlir.constant(1 : i32) : i32 loc(#loc8)
      %83 = llvm.mlir.constant(100 : i32) : i32 loc(#loc3)
      %84 = llvm.mlir.constant(8 : index) : i64 loc(#loc5)
      llvm.intr.dbg.declare #di_local_variable3 = %arg0 : !llvm.ptr loc(#loc5)
      llvm.intr.dbg.declare #di_local_variable4 = %arg1 : !llvm.ptr loc(#loc4)
      llvm.intr.dbg.declare #di_local_variable5 = %arg2 : !llvm.ptr loc(#loc1)
      %85 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc3)
      %86 = llvm.icmp "sgt" %85, %83 : i32 loc(#loc3)
      omp.parallel if(%86) {
        %87 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc3)
        omp.wsloop private(@_QFEi_private_i32 %arg2 -> %arg3 : !llvm.ptr) {
          omp.loop_nest (%arg4) : i32 = (%82) to (%87) inclusive step (%82) {
            llvm.intr.dbg.declare #di_local_variable5 = %arg3 : !llvm.ptr loc(#loc1)
            llvm.store %arg4, %arg3 : i32, !llvm.ptr loc(#loc10)
            %88 = llvm.load %arg3 : !llvm.ptr -> i32 loc(#loc11)
            %89 = llvm.sext %88 : i32 to i64 loc(#loc11)
            %90 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
            %91 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
            %92 = llvm.sub %89, %90 overflow<nsw> : i64 loc(#loc11)
            %93 = llvm.mul %92, %90 overflow<nsw> : i64 loc(#loc11)
            %94 = llvm.mul %93, %90 overflow<nsw> : i64 loc(#loc11)
            %95 = llvm.add %94, %91 overflow<nsw> : i64 loc(#loc11)
            %96 = llvm.mul %90, %84 overflow<nsw> : i64 loc(#loc11)
            %97 = llvm.getelementptr %arg0[%95] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
            %98 = llvm.load %97 : !llvm.ptr -> i32 loc(#loc11)
            %99 = llvm.add %98, %82 : i32 loc(#loc11)
            llvm.store %99, %97 : i32, !llvm.ptr loc(#loc11)
            omp.yield loc(#loc10)
          } loc(#loc10)
        } loc(#loc10)
        omp.terminator loc(#loc10)
      } loc(#loc10)
      omp.terminator loc(#loc10)
    } loc(#loc21)
    %76 = llvm.call @_FortranAioBeginExternalListOutput(%20, %71, %21) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc9)
    %77 = llvm.mlir.zero : !llvm.ptr loc(#loc12)
    %78 = llvm.trunc %19 : i64 to i32 loc(#loc12)
    %79 = llvm.call @_FortranASumInteger4(%1, %71, %21, %78, %77) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 loc(#loc12)
    %80 = llvm.call @_FortranAioOutputInteger32(%76, %79) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc12)
    %81 = llvm.call @_FortranAioEndIoStatement(%76) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc9)
    llvm.return loc(#loc13)
  } loc(#loc15)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F73706D642D69676E6F7265732D69662E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F73706D642D69676E6F7265732D69662E66393000) {addr_space = 0 : i32} : !llvm.array<30 x i8> {
    %0 = llvm.mlir.constant("/ompscope/spmd-ignores-if.f90\00") : !llvm.array<30 x i8> loc(#loc9)
    llvm.return %0 : !llvm.array<30 x i8> loc(#loc9)
  } loc(#loc9)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F73706D642D69676E6F7265732D69662E66393000 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @main(%arg0: i32 loc("/ompscope/spmd-ignores-if.f90":10:1), %arg1: !llvm.ptr loc("/ompscope/spmd-ignores-if.f90":10:1), %arg2: !llvm.ptr loc("/ompscope/spmd-ignores-if.f90":10:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc13)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc13)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc13)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc13)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc13)
    llvm.return %0 : i32 loc(#loc13)
  } loc(#loc20)
  llvm.func @_FortranASumInteger4(!llvm.ptr, !llvm.ptr, i32, i32, !llvm.ptr) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.func @_FortranAAssign(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/spmd-ignores-if.f90":0:0)
#loc1 = loc("/ompscope/spmd-ignores-if.f90":2:14)
#loc2 = loc("/ompscope/spmd-ignores-if.f90":1:1)
#loc3 = loc("/ompscope/spmd-ignores-if.f90":4:3)
#loc4 = loc("/ompscope/spmd-ignores-if.f90":2:17)
#loc5 = loc("/ompscope/spmd-ignores-if.f90":2:20)
#loc6 = loc("/ompscope/spmd-ignores-if.f90":3:3)
#loc7 = loc("/ompscope/spmd-ignores-if.f90":5:50)
#loc8 = loc(unknown)
#loc9 = loc("/ompscope/spmd-ignores-if.f90":9:3)
#loc10 = loc("/ompscope/spmd-ignores-if.f90":5:9)
#loc11 = loc("/ompscope/spmd-ignores-if.f90":7:5)
#loc12 = loc("/ompscope/spmd-ignores-if.f90":9:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#loc14 = loc("a"(#loc5))
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 10, scopeLine = 10, subprogramFlags = Definition, type = #di_subroutine_type5>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_derived_type1, #di_basic_type1, #di_basic_type, #di_basic_type, #di_derived_type1>
#di_subroutine_type9 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_derived_type1, #di_derived_type1, #di_basic_type1, #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type7>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranASumInteger4", linkageName = "_FortranASumInteger4", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type8>
#di_subprogram9 = #llvm.di_subprogram<recId = distinct[13]<>, scope = #di_file, name = "_FortranAAssign", linkageName = "_FortranAAssign", file = #di_file1, line = 4, scopeLine = 4, type = #di_subroutine_type9>
#loc15 = loc(fused<#di_subprogram>[#loc2])
#loc16 = loc(fused<#di_subprogram1>[#loc12])
#loc17 = loc(fused<#di_subprogram2>[#loc9])
#loc18 = loc(fused<#di_subprogram3>[#loc13])
#loc19 = loc(fused<#di_subprogram4>[#loc13])
#loc20 = loc(fused<#di_subprogram5>[#loc13])
#loc21 = loc(fused<#di_subprogram6>[#loc10])
#loc22 = loc(fused<#di_subprogram7>[#loc9])
#loc23 = loc(fused<#di_subprogram8>[#loc12])
#loc24 = loc(fused<#di_subprogram9>[#loc3])
