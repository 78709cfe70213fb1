#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "real", sizeInBits = 32, encoding = DW_ATE_float>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=8)", sizeInBits = 64, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"workshare-temporary.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"workshare-temporary.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc5 = loc("/ompscope/workshare-temporary.f90":6:3)
#loc14 = loc("/ompscope/workshare-temporary.f90":14:3)
#tbaa_root = #llvm.tbaa_root<id = "Flang function root _QQmain">
#tbaa_root1 = #llvm.tbaa_root<id = "Flang function root _QFPmeasure">
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = true, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<>, #llvm.di_subrange<>>
#di_composite_type1 = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type1, elements = #llvm.di_subrange<count = 2 : i64>>
#di_composite_type2 = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = 12 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "BOUNDS", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|Optimized|MainSubprogram", type = #di_subroutine_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type, #di_basic_type1, #di_basic_type1>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "any access", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "any access", members = {<#tbaa_root1, 0>}>
#di_global_variable = #llvm.di_global_variable<scope = #di_subprogram, name = "grid", linkageName = "_QFEgrid", file = #di_file, line = 3, type = #di_composite_type2, isDefined = true>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_subprogram, name = "measure", linkageName = "_QFPmeasure", file = #di_file1, line = 6, scopeLine = 6, subprogramFlags = "Definition|Optimized", type = #di_subroutine_type6>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram6, name = "m", file = #di_file, line = 7, arg = 2, type = #di_basic_type1>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram6, name = "n", file = #di_file, line = 7, arg = 3, type = #di_basic_type1>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram6, name = "last", file = #di_file, line = 9, type = #di_composite_type1>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram6, name = "._QFFmeasureEfield1", file = #di_file, type = #di_basic_type2, flags = Artificial>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram6, name = "._QFFmeasureEfield2", file = #di_file, type = #di_basic_type2, flags = Artificial>
#tbaa_type_desc2 = #llvm.tbaa_type_desc<id = "any data access", members = {<#tbaa_type_desc, 0>}>
#tbaa_type_desc3 = #llvm.tbaa_type_desc<id = "any data access", members = {<#tbaa_type_desc1, 0>}>
#tbaa_type_desc4 = #llvm.tbaa_type_desc<id = "descriptor member", members = {<#tbaa_type_desc1, 0>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc4, access_type = #tbaa_type_desc4, offset = 0>
#di_composite_type3 = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, elements = #llvm.di_subrange<count = #di_local_variable3, lowerBound = 0 : i64>, #llvm.di_subrange<count = #di_local_variable4, lowerBound = 0 : i64>>
#tbaa_type_desc5 = #llvm.tbaa_type_desc<id = "allocated data", members = {<#tbaa_type_desc2, 0>}>
#tbaa_type_desc6 = #llvm.tbaa_type_desc<id = "dummy arg data", members = {<#tbaa_type_desc3, 0>}>
#tbaa_type_desc7 = #llvm.tbaa_type_desc<id = "allocated data", members = {<#tbaa_type_desc3, 0>}>
#di_local_variable5 = #llvm.di_local_variable<scope = #di_subprogram6, name = "field", file = #di_file, line = 8, arg = 1, type = #di_composite_type3>
#tbaa_tag1 = #llvm.tbaa_tag<base_type = #tbaa_type_desc5, access_type = #tbaa_type_desc5, offset = 0>
#tbaa_tag2 = #llvm.tbaa_tag<base_type = #tbaa_type_desc7, access_type = #tbaa_type_desc7, offset = 0>
#tbaa_type_desc8 = #llvm.tbaa_type_desc<id = "dummy arg data/_QFFmeasureEm", members = {<#tbaa_type_desc6, 0>}>
#tbaa_type_desc9 = #llvm.tbaa_type_desc<id = "dummy arg data/_QFFmeasureEn", members = {<#tbaa_type_desc6, 0>}>
#tbaa_type_desc10 = #llvm.tbaa_type_desc<id = "allocated data/_QFFmeasureElast", members = {<#tbaa_type_desc7, 0>}>
#tbaa_tag3 = #llvm.tbaa_tag<base_type = #tbaa_type_desc8, access_type = #tbaa_type_desc8, offset = 0>
#tbaa_tag4 = #llvm.tbaa_tag<base_type = #tbaa_type_desc9, access_type = #tbaa_type_desc9, offset = 0>
#tbaa_tag5 = #llvm.tbaa_tag<base_type = #tbaa_type_desc10, access_type = #tbaa_type_desc10, offset = 0>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "BOUNDS", target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %1 = llvm.alloca %0 x i32 : (i64) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %3 = llvm.alloca %2 x i32 : (i64) -> !llvm.ptr loc(#loc2)
    %4 = llvm.mlir.constant(12 : index) : i64 loc(#loc3)
    %5 = llvm.mlir.constant(2 : i32) : i32 loc(#loc2)
    %6 = llvm.mlir.constant(3 : i32) : i32 loc(#loc2)
    %7 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %9 = llvm.mlir.addressof @_QFEgrid : !llvm.ptr loc(#loc3)
    llvm.store %5, %1 {tbaa = [#tbaa_tag1]} : i32, !llvm.ptr loc(#loc2)
    llvm.store %6, %3 {tbaa = [#tbaa_tag1]} : i32, !llvm.ptr loc(#loc2)
    llvm.call @_QFPmeasure(%9, %1, %3) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc2)
    llvm.return loc(#loc4)
  } loc(#loc15)
  llvm.func internal @_QFPmeasure(%arg0: !llvm.ptr {fir.bindc_name = "field", llvm.noalias, llvm.nocapture} loc("/ompscope/workshare-temporary.f90":6:3), %arg1: !llvm.ptr {fir.bindc_name = "m", llvm.noalias, llvm.nocapture} loc("/ompscope/workshare-temporary.f90":6:3), %arg2: !llvm.ptr {fir.bindc_name = "n", llvm.noalias, llvm.nocapture} loc("/ompscope/workshare-temporary.f90":6:3)) attributes {fir.host_symbol = @_QQmain, sym_visibility = "private", target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    %1 = llvm.alloca %0 x !llvm.array<2 x i32> {bindc_name = "last"} : (i64) -> !llvm.ptr loc(#loc6)
    %2 = llvm.mlir.constant(13 : i32) : i32 loc(#loc7)
    %3 = llvm.mlir.constant(6 : i32) : i32 loc(#loc7)
    %4 = llvm.mlir.constant(11 : i32) : i32 loc(#loc8)
    %5 = llvm.mlir.constant(4 : i32) : i32 loc(#loc8)
    %6 = llvm.mlir.constant(2 : i32) : i32 loc(#loc5)
    %7 = llvm.mlir.constant(0 : index) : i64 loc(#loc8)
    %8 = llvm.mlir.constant(1 : index) : i64 loc(#loc8)
    %9 = llvm.mlir.constant(2 : index) : i64 loc(#loc8)
    llvm.intr.dbg.declare #di_local_variable = %arg1 : !llvm.ptr loc(#loc5)
    llvm.intr.dbg.declare #di_local_variable1 = %arg2 : !llvm.ptr loc(#loc5)
    %10 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    llvm.intr.dbg.declare #di_local_variable2 = %1 : !llvm.ptr loc(#loc6)
    %11 = llvm.load %arg1 {tbaa = [#tbaa_tag3]} : !llvm.ptr -> i32 loc(#loc9)
    %12 = llvm.sext %11 : i32 to i64 loc(#loc9)
    %13 = llvm.add %12, %8 : i64 loc(#loc9)
    %14 = llvm.icmp "sgt" %13, %7 : i64 loc(#loc9)
    %15 = llvm.select %14, %13, %7 : i1, i64 loc(#loc9)
    %16 = llvm.load %arg2 {tbaa = [#tbaa_tag4]} : !llvm.ptr -> i32 loc(#loc9)
    %17 = llvm.sext %16 : i32 to i64 loc(#loc9)
    %18 = llvm.add %17, %8 : i64 loc(#loc9)
    %19 = llvm.icmp "sgt" %18, %7 : i64 loc(#loc9)
    %20 = llvm.select %19, %18, %7 : i1, i64 loc(#loc9)
    llvm.intr.dbg.value #di_local_variable3 = %15 : i64 loc(#loc9)
    llvm.intr.dbg.value #di_local_variable4 = %20 : i64 loc(#loc9)
    llvm.intr.dbg.declare #di_local_variable5 = %arg0 : !llvm.ptr loc(#loc5)
    omp.parallel num_threads(%6 : i32) {
      %44 = llvm.mlir.constant(1 : i32) : i32 loc(#loc11)
      %45 = llvm.alloca %44 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc11)
      %46 = llvm.mlir.constant(1 : i32) : i32 loc(#loc11)
      %47 = llvm.alloca %46 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc11)
      %48 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
      %49 = llvm.alloca %48 x !llvm.array<2 x i32> {pinned} : (i64) -> !llvm.ptr loc(#loc11)
      %50 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
      omp.single {
        %51 = llvm.mlir.constant(27 : i32) : i32 loc(#loc11)
        %52 = llvm.mlir.constant(4 : i64) : i64 loc(#loc11)
        %53 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> loc(#loc11)
        %54 = llvm.insertvalue %52, %53[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %55 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc11)
        %56 = llvm.insertvalue %55, %54[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %57 = llvm.mlir.constant(2 : i32) : i32 loc(#loc11)
        %58 = llvm.trunc %57 : i32 to i8 loc(#loc11)
        %59 = llvm.insertvalue %58, %56[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %60 = llvm.trunc %51 : i32 to i8 loc(#loc11)
        %61 = llvm.insertvalue %60, %59[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %62 = llvm.mlir.constant(0 : i32) : i32 loc(#loc11)
        %63 = llvm.trunc %62 : i32 to i8 loc(#loc11)
        %64 = llvm.insertvalue %63, %61[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %65 = llvm.mlir.constant(0 : i32) : i32 loc(#loc11)
        %66 = llvm.trunc %65 : i32 to i8 loc(#loc11)
        %67 = llvm.insertvalue %66, %64[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %68 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
        %69 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
        %70 = llvm.icmp "eq" %15, %68 : i64 loc(#loc11)
        %71 = llvm.select %70, %69, %7 : i1, i64 loc(#loc11)
        %72 = llvm.insertvalue %71, %67[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %73 = llvm.insertvalue %15, %72[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %74 = llvm.insertvalue %52, %73[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %75 = llvm.mul %52, %15 : i64 loc(#loc11)
        %76 = llvm.mul %69, %15 : i64 loc(#loc11)
        %77 = llvm.icmp "eq" %20, %68 : i64 loc(#loc11)
        %78 = llvm.select %77, %69, %7 : i1, i64 loc(#loc11)
        %79 = llvm.insertvalue %78, %74[7, 1, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %80 = llvm.insertvalue %20, %79[7, 1, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %81 = llvm.insertvalue %75, %80[7, 1, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %82 = llvm.mul %75, %20 : i64 loc(#loc11)
        %83 = llvm.mul %76, %20 : i64 loc(#loc11)
        %84 = llvm.insertvalue %arg0, %81[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        llvm.store %84, %47 {tbaa = [#tbaa_tag]} : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>, !llvm.ptr loc(#loc11)
        %85 = llvm.mlir.constant(27 : i32) : i32 loc(#loc11)
        %86 = llvm.mlir.constant(4 : i64) : i64 loc(#loc11)
        %87 = llvm.getelementptr %47[0, 6] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> loc(#loc11)
        %88 = llvm.load %87 {tbaa = [#tbaa_tag]} : !llvm.ptr -> i8 loc(#loc11)
        %89 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> loc(#loc11)
        %90 = llvm.insertvalue %86, %89[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %91 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc11)
        %92 = llvm.insertvalue %91, %90[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %93 = llvm.mlir.constant(2 : i32) : i32 loc(#loc11)
        %94 = llvm.trunc %93 : i32 to i8 loc(#loc11)
        %95 = llvm.insertvalue %94, %92[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %96 = llvm.trunc %85 : i32 to i8 loc(#loc11)
        %97 = llvm.insertvalue %96, %95[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %98 = llvm.mlir.constant(0 : i32) : i32 loc(#loc11)
        %99 = llvm.trunc %98 : i32 to i8 loc(#loc11)
        %100 = llvm.insertvalue %99, %97[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %101 = llvm.mlir.constant(254 : ui8) : i8 loc(#loc11)
        %102 = llvm.and %88, %101 : i8 loc(#loc11)
        %103 = llvm.insertvalue %102, %100[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %104 = llvm.getelementptr %47[0, 7, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> loc(#loc11)
        %105 = llvm.load %104 {tbaa = [#tbaa_tag]} : !llvm.ptr -> i64 loc(#loc11)
        %106 = llvm.getelementptr %47[0, 7, 0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> loc(#loc11)
        %107 = llvm.load %106 {tbaa = [#tbaa_tag]} : !llvm.ptr -> i64 loc(#loc11)
        %108 = llvm.getelementptr %47[0, 7, 0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> loc(#loc11)
        %109 = llvm.load %108 {tbaa = [#tbaa_tag]} : !llvm.ptr -> i64 loc(#loc11)
        %110 = llvm.getelementptr %47[0, 7, 1, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> loc(#loc11)
        %111 = llvm.load %110 {tbaa = [#tbaa_tag]} : !llvm.ptr -> i64 loc(#loc11)
        %112 = llvm.getelementptr %47[0, 7, 1, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> loc(#loc11)
        %113 = llvm.load %112 {tbaa = [#tbaa_tag]} : !llvm.ptr -> i64 loc(#loc11)
        %114 = llvm.getelementptr %47[0, 7, 1, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> loc(#loc11)
        %115 = llvm.load %114 {tbaa = [#tbaa_tag]} : !llvm.ptr -> i64 loc(#loc11)
        %116 = llvm.getelementptr %47[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)> loc(#loc11)
        %117 = llvm.load %116 {tbaa = [#tbaa_tag]} : !llvm.ptr -> !llvm.ptr loc(#loc11)
        %118 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
        %119 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
        %120 = llvm.icmp "eq" %107, %118 : i64 loc(#loc11)
        %121 = llvm.select %120, %119, %7 : i1, i64 loc(#loc11)
        %122 = llvm.insertvalue %121, %103[7, 0, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %123 = llvm.insertvalue %107, %122[7, 0, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %124 = llvm.insertvalue %109, %123[7, 0, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %125 = llvm.icmp "eq" %113, %118 : i64 loc(#loc11)
        %126 = llvm.select %125, %119, %7 : i1, i64 loc(#loc11)
        %127 = llvm.insertvalue %126, %124[7, 1, 0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %128 = llvm.insertvalue %113, %127[7, 1, 1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %129 = llvm.insertvalue %115, %128[7, 1, 2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        %130 = llvm.insertvalue %117, %129[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>  loc(#loc11)
        llvm.store %130, %45 {tbaa = [#tbaa_tag]} : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8, array<2 x array<3 x i64>>)>, !llvm.ptr loc(#loc11)
        %131 = llvm.mlir.addressof @_QQclX52fbe7047548ef5bd6c06bdeaa1341ef : !llvm.ptr loc(#loc11)
        llvm.call @_FortranAUbound(%49, %45, %5, %131, %4) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i32, !llvm.ptr, i32) -> () loc(#loc11)
        omp.terminator loc(#loc10)
      } loc(#loc10)
      omp.wsloop nowait {
        omp.loop_nest (%arg3) : i64 = (%8) to (%9) inclusive step (%8) {
          %51 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
          %52 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
          %53 = llvm.sub %arg3, %51 overflow<nsw> : i64 loc(#loc11)
          %54 = llvm.mul %53, %51 overflow<nsw> : i64 loc(#loc11)
          %55 = llvm.mul %54, %51 overflow<nsw> : i64 loc(#loc11)
          %56 = llvm.add %55, %52 overflow<nsw> : i64 loc(#loc11)
          %57 = llvm.mul %51, %9 overflow<nsw> : i64 loc(#loc11)
          %58 = llvm.getelementptr %49[%56] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
          %59 = llvm.load %58 {tbaa = [#tbaa_tag2]} : !llvm.ptr -> i32 loc(#loc11)
          %60 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
          %61 = llvm.mlir.constant(0 : i64) : i64 loc(#loc11)
          %62 = llvm.sub %arg3, %60 overflow<nsw> : i64 loc(#loc11)
          %63 = llvm.mul %62, %60 overflow<nsw> : i64 loc(#loc11)
          %64 = llvm.mul %63, %60 overflow<nsw> : i64 loc(#loc11)
          %65 = llvm.add %64, %61 overflow<nsw> : i64 loc(#loc11)
          %66 = llvm.mul %60, %9 overflow<nsw> : i64 loc(#loc11)
          %67 = llvm.getelementptr %1[%65] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc11)
          llvm.store %59, %67 {tbaa = [#tbaa_tag5]} : i32, !llvm.ptr loc(#loc11)
          omp.yield loc(#loc11)
        } loc(#loc11)
      } loc(#loc10)
      omp.barrier loc(#loc10)
      omp.terminator loc(#loc10)
    } loc(#loc10)
    %21 = llvm.mlir.addressof @_QQclX52fbe7047548ef5bd6c06bdeaa1341ef : !llvm.ptr loc(#loc7)
    %22 = llvm.call @_FortranAioBeginExternalListOutput(%3, %21, %2) {fastmathFlags = #llvm.fastmath<contract>, llvm.nocallback, llvm.nosync, memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = readwrite, errnoMem = none, targetMem0 = none, targetMem1 = none>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc7)
    %23 = llvm.mlir.constant(1 : i64) : i64 loc(#loc12)
    %24 = llvm.mlir.constant(0 : i64) : i64 loc(#loc12)
    %25 = llvm.sub %8, %23 overflow<nsw> : i64 loc(#loc12)
    %26 = llvm.mul %25, %23 overflow<nsw> : i64 loc(#loc12)
    %27 = llvm.mul %26, %23 overflow<nsw> : i64 loc(#loc12)
    %28 = llvm.add %27, %24 overflow<nsw> : i64 loc(#loc12)
    %29 = llvm.mul %23, %9 overflow<nsw> : i64 loc(#loc12)
    %30 = llvm.getelementptr %1[%28] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc12)
    %31 = llvm.load %30 {tbaa = [#tbaa_tag5]} : !llvm.ptr -> i32 loc(#loc12)
    %32 = llvm.call @_FortranAioOutputInteger32(%22, %31) {fastmathFlags = #llvm.fastmath<contract>, llvm.nocallback, llvm.nosync, memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = readwrite, errnoMem = none, targetMem0 = none, targetMem1 = none>} : (!llvm.ptr, i32) -> i1 loc(#loc12)
    %33 = llvm.mlir.constant(1 : i64) : i64 loc(#loc13)
    %34 = llvm.mlir.constant(0 : i64) : i64 loc(#loc13)
    %35 = llvm.sub %9, %33 overflow<nsw> : i64 loc(#loc13)
    %36 = llvm.mul %35, %33 overflow<nsw> : i64 loc(#loc13)
    %37 = llvm.mul %36, %33 overflow<nsw> : i64 loc(#loc13)
    %38 = llvm.add %37, %34 overflow<nsw> : i64 loc(#loc13)
    %39 = llvm.mul %33, %9 overflow<nsw> : i64 loc(#loc13)
    %40 = llvm.getelementptr %1[%38] : (!llvm.ptr, i64) -> !llvm.ptr, i32 loc(#loc13)
    %41 = llvm.load %40 {tbaa = [#tbaa_tag5]} : !llvm.ptr -> i32 loc(#loc13)
    %42 = llvm.call @_FortranAioOutputInteger32(%22, %41) {fastmathFlags = #llvm.fastmath<contract>, llvm.nocallback, llvm.nosync, memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = readwrite, errnoMem = none, targetMem0 = none, targetMem1 = none>} : (!llvm.ptr, i32) -> i1 loc(#loc13)
    %43 = llvm.call @_FortranAioEndIoStatement(%22) {fastmathFlags = #llvm.fastmath<contract>, llvm.nocallback, llvm.nosync, memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = readwrite, errnoMem = none, targetMem0 = none, targetMem1 = none>} : (!llvm.ptr) -> i32 loc(#loc7)
    llvm.return loc(#loc14)
  } loc(#loc21)
  llvm.mlir.global internal @_QFEgrid() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : !llvm.array<12 x f32> {
    %0 = llvm.mlir.zero : !llvm.array<12 x f32> loc(#loc3)
    llvm.return %0 : !llvm.array<12 x f32> loc(#loc3)
  } loc(#loc24)
  llvm.func @_FortranAUbound(!llvm.ptr, !llvm.ptr, i32, !llvm.ptr, i32) attributes {fir.runtime, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.mlir.global linkonce constant @_QQclX52fbe7047548ef5bd6c06bdeaa1341ef() comdat(@__llvm_comdat::@_QQclX52fbe7047548ef5bd6c06bdeaa1341ef) {addr_space = 0 : i32} : !llvm.array<34 x i8> {
    %0 = llvm.mlir.constant("/ompscope/workshare-temporary.f90\00") : !llvm.array<34 x i8> loc(#loc11)
    llvm.return %0 : !llvm.array<34 x i8> loc(#loc11)
  } loc(#loc11)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX52fbe7047548ef5bd6c06bdeaa1341ef any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc16)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramEndStatement() attributes {sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @main(%arg0: i32 loc("/ompscope/workshare-temporary.f90":14:3), %arg1: !llvm.ptr loc("/ompscope/workshare-temporary.f90":14:3), %arg2: !llvm.ptr loc("/ompscope/workshare-temporary.f90":14:3)) -> i32 attributes {target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc14)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc14)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc14)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.return %0 : i32 loc(#loc14)
  } loc(#loc20)
} loc(#loc)
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type4 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/workshare-temporary.f90":0:0)
#loc1 = loc("/ompscope/workshare-temporary.f90":1:1)
#loc2 = loc("/ompscope/workshare-temporary.f90":4:3)
#loc3 = loc("/ompscope/workshare-temporary.f90":3:11)
#loc4 = loc("/ompscope/workshare-temporary.f90":15:1)
#loc6 = loc("/ompscope/workshare-temporary.f90":9:16)
#loc7 = loc("/ompscope/workshare-temporary.f90":13:5)
#loc8 = loc(unknown)
#loc9 = loc("/ompscope/workshare-temporary.f90":8:25)
#loc10 = loc("/ompscope/workshare-temporary.f90":10:11)
#loc11 = loc("/ompscope/workshare-temporary.f90":11:5)
#loc12 = loc("/ompscope/workshare-temporary.f90":13:14)
#loc13 = loc("/ompscope/workshare-temporary.f90":13:23)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type3, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type4, #di_basic_type3, #di_basic_type1>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_basic_type3>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type1, #di_basic_type1, #di_basic_type1, #di_basic_type1>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_basic_type1, #di_basic_type1, #di_basic_type1>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 13, scopeLine = 13, subprogramFlags = Optimized, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 13, scopeLine = 13, subprogramFlags = Optimized, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 14, scopeLine = 14, subprogramFlags = Optimized, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 14, scopeLine = 14, subprogramFlags = Optimized, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 14, scopeLine = 14, subprogramFlags = "Definition|Optimized", type = #di_subroutine_type5>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type3, #di_derived_type, #di_basic_type1, #di_basic_type3, #di_basic_type1>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type1, #di_basic_type1, #di_basic_type3, #di_basic_type1>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAUbound", linkageName = "_FortranAUbound", file = #di_file1, line = 11, scopeLine = 11, subprogramFlags = Optimized, type = #di_subroutine_type7>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 13, scopeLine = 13, subprogramFlags = Optimized, type = #di_subroutine_type8>
#loc15 = loc(fused<#di_subprogram>[#loc1])
#loc16 = loc(fused<#di_subprogram1>[#loc12])
#loc17 = loc(fused<#di_subprogram2>[#loc7])
#loc18 = loc(fused<#di_subprogram3>[#loc14])
#loc19 = loc(fused<#di_subprogram4>[#loc14])
#loc20 = loc(fused<#di_subprogram5>[#loc14])
#loc21 = loc(fused<#di_subprogram6>[#loc5])
#loc22 = loc(fused<#di_subprogram7>[#loc11])
#loc23 = loc(fused<#di_subprogram8>[#loc7])
#loc24 = loc(fused<[#di_global_variable_expression]>[#loc3])
