#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=8)", sizeInBits = 64, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"taskloop-copy-crash.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"taskloop-copy-crash.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#di_string_type = #llvm.di_string_type<tag = DW_TAG_string_type, name = "", sizeInBits = 32, encoding = DW_ATE_ASCII>
#loc2 = loc("/ompscope/taskloop-copy-crash.f90":3:19)
#loc4 = loc("/ompscope/taskloop-copy-crash.f90":2:1)
#loc7 = loc("/ompscope/taskloop-copy-crash.f90":8:5)
#loc14 = loc("/ompscope/taskloop-copy-crash.f90":16:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_composite_type = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_string_type, elements = #llvm.di_subrange<count = 6 : i64>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "spread_word", linkageName = "spread_word_", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = Definition, type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "WORDS", linkageName = "_QQmain", file = #di_file1, line = 12, scopeLine = 12, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "copies", file = #di_file, line = 4, arg = 2, type = #di_composite_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 5, type = #di_basic_type>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "._QFspread_wordEtext1", file = #di_file, type = #di_basic_type1, flags = Artificial>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "copies", file = #di_file, line = 13, type = #di_composite_type>
#loc15 = loc(fused<#di_subprogram>[#loc4])
#di_string_type1 = #llvm.di_string_type<tag = DW_TAG_string_type, name = "", stringLength = #di_local_variable2, encoding = DW_ATE_ASCII>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram, name = "text", file = #di_file, line = 3, arg = 1, type = #di_string_type1>
#di_local_variable5 = #llvm.di_local_variable<scope = #di_subprogram, name = "text", file = #di_file, line = 3, type = #di_string_type1>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @free(!llvm.ptr) loc(#loc1)
  llvm.func @malloc(i64) -> !llvm.ptr loc(#loc2)
  omp.private {type = private} @_QFspread_wordEi_private_i32 : i32 loc(#loc3)
  omp.private {type = firstprivate} @_QFspread_wordEtext_firstprivate_boxchar_c8xU : !llvm.struct<(ptr, i64)> init {
  ^bb0(%arg0: !llvm.struct<(ptr, i64)> loc("/ompscope/taskloop-copy-crash.f90":3:19), %arg1: !llvm.struct<(ptr, i64)> loc("/ompscope/taskloop-copy-crash.f90":3:19)):
    %0 = llvm.extractvalue %arg0[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %1 = llvm.extractvalue %arg0[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %3 = llvm.mul %2, %1 : i64 loc(#loc2)
    %4 = llvm.mlir.constant(0 : i64) : i64 loc(#loc2)
    %5 = llvm.mlir.constant(1 : i64) : i64 loc(#loc2)
    %6 = llvm.icmp "sgt" %3, %4 : i64 loc(#loc2)
    %7 = llvm.select %6, %3, %5 : i1, i64 loc(#loc2)
    %8 = llvm.call @malloc(%7) {bindc_name = "", in_type = !fir.char<1,?>, uniq_name = ""} : (i64) -> !llvm.ptr loc(#loc2)
    %9 = llvm.mlir.undef : !llvm.struct<(ptr, i64)> loc(#loc2)
    %10 = llvm.insertvalue %8, %9[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %11 = llvm.insertvalue %1, %10[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    omp.yield(%11 : !llvm.struct<(ptr, i64)>) loc(#loc2)
  } copy {
  ^bb0(%arg0: !llvm.struct<(ptr, i64)> loc("/ompscope/taskloop-copy-crash.f90":3:19), %arg1: !llvm.struct<(ptr, i64)> loc("/ompscope/taskloop-copy-crash.f90":3:19)):
    %0 = llvm.mlir.constant(0 : index) : i64 loc(#loc1)
    %1 = llvm.mlir.constant(32 : i8) : i8 loc(#loc2)
    %2 = llvm.mlir.constant(1 : index) : i64 loc(#loc1)
    %3 = llvm.extractvalue %arg0[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %4 = llvm.extractvalue %arg0[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %5 = llvm.extractvalue %arg1[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %6 = llvm.extractvalue %arg1[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %7 = llvm.icmp "slt" %6, %4 : i64 loc(#loc2)
    %8 = llvm.select %7, %6, %4 : i1, i64 loc(#loc2)
    "llvm.intr.memmove"(%5, %3, %8) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> () loc(#loc2)
    %9 = llvm.sub %6, %2 : i64 loc(#loc2)
    %10 = llvm.mlir.undef : !llvm.array<1 x i8> loc(#loc2)
    %11 = llvm.insertvalue %1, %10[0] : !llvm.array<1 x i8>  loc(#loc2)
    %12 = llvm.sub %9, %8 : i64 loc(#loc2)
    %13 = llvm.add %12, %2 : i64 loc(#loc2)
    llvm.br ^bb1(%8, %13 : i64, i64) loc(#loc2)
  ^bb1(%14: i64 loc("/ompscope/taskloop-copy-crash.f90":3:19), %15: i64 loc("/ompscope/taskloop-copy-crash.f90":3:19)):  // 2 preds: ^bb0, ^bb2
    %16 = llvm.icmp "sgt" %15, %0 : i64 loc(#loc2)
    llvm.cond_br %16, ^bb2, ^bb3 loc(#loc2)
  ^bb2:  // pred: ^bb1
    %17 = llvm.getelementptr %5[%14] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<1 x i8> loc(#loc2)
    llvm.store %11, %17 : !llvm.array<1 x i8>, !llvm.ptr loc(#loc2)
    %18 = llvm.add %14, %2 overflow<nsw> : i64 loc(#loc2)
    %19 = llvm.sub %15, %2 : i64 loc(#loc2)
    llvm.br ^bb1(%18, %19 : i64, i64) loc(#loc2)
  ^bb3:  // pred: ^bb1
    omp.yield(%arg1 : !llvm.struct<(ptr, i64)>) loc(#loc2)
  } dealloc {
  ^bb0(%arg0: !llvm.struct<(ptr, i64)> loc("/ompscope/taskloop-copy-crash.f90":3:19)):
    %0 = llvm.extractvalue %arg0[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %1 = llvm.extractvalue %arg0[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    llvm.call @free(%0) : (!llvm.ptr) -> () loc(#loc2)
    omp.yield loc(#loc2)
  } loc(#loc2)
  llvm.func @spread_word_(%arg0: !llvm.ptr {fir.bindc_name = "text", llvm.noalias} loc(fused<#di_subprogram>[#loc4]), %arg1: !llvm.ptr {fir.bindc_name = "copies", llvm.noalias} loc(fused<#di_subprogram>[#loc4]), %arg2: i64 loc(fused<#di_subprogram>[#loc4]), %arg3: i64 loc(fused<#di_subprogram>[#loc4])) attributes {fir.internal_name = "_QPspread_word", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %1 = llvm.alloca %0 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc3)
    %2 = llvm.mlir.undef : !llvm.struct<(ptr, i64)> loc(#loc15)
    %3 = llvm.insertvalue %arg1, %2[0] : !llvm.struct<(ptr, i64)>  loc(#loc15)
    %4 = llvm.insertvalue %arg3, %3[1] : !llvm.struct<(ptr, i64)>  loc(#loc15)
    %5 = llvm.mlir.undef : !llvm.struct<(ptr, i64)> loc(#loc15)
    %6 = llvm.insertvalue %arg0, %5[0] : !llvm.struct<(ptr, i64)>  loc(#loc15)
    %7 = llvm.insertvalue %arg2, %6[1] : !llvm.struct<(ptr, i64)>  loc(#loc15)
    %8 = llvm.mlir.constant(0 : index) : i64 loc(#loc1)
    %9 = llvm.mlir.constant(32 : i8) : i8 loc(#loc1)
    %10 = llvm.mlir.constant(1 : index) : i64 loc(#loc1)
    %11 = llvm.mlir.constant(6 : i32) : i32 loc(#loc4)
    %12 = llvm.mlir.constant(1 : i32) : i32 loc(#loc1)
    %13 = llvm.mlir.constant(6 : index) : i64 loc(#loc5)
    %14 = llvm.mlir.constant(4 : index) : i64 loc(#loc1)
    %15 = llvm.extractvalue %4[0] : !llvm.struct<(ptr, i64)>  loc(#loc5)
    %16 = llvm.extractvalue %4[1] : !llvm.struct<(ptr, i64)>  loc(#loc5)
    llvm.intr.dbg.declare #di_local_variable = %15 : !llvm.ptr loc(#loc5)
    %17 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc3)
    %18 = llvm.extractvalue %7[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %19 = llvm.extractvalue %7[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    llvm.intr.dbg.value #di_local_variable2 = %19 : i64 loc(#loc2)
    llvm.intr.dbg.declare #di_local_variable4 = %18 : !llvm.ptr loc(#loc2)
    %20 = llvm.mlir.undef : !llvm.struct<(ptr, i64)> loc(#loc2)
    %21 = llvm.insertvalue %18, %20[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    %22 = llvm.insertvalue %19, %21[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
    omp.taskloop private(@_QFspread_wordEtext_firstprivate_boxchar_c8xU %22 -> %arg4, @_QFspread_wordEi_private_i32 %1 -> %arg5 : !llvm.struct<(ptr, i64)>, !llvm.ptr) {
      omp.loop_nest (%arg6) : i32 = (%12) to (%11) inclusive step (%12) {
        %23 = llvm.extractvalue %arg4[0] : !llvm.struct<(ptr, i64)>  loc(#loc2)
        %24 = llvm.extractvalue %arg4[1] : !llvm.struct<(ptr, i64)>  loc(#loc2)
        llvm.intr.dbg.value #di_local_variable2 = %24 : i64 loc(#loc2)
        llvm.intr.dbg.declare #di_local_variable5 = %23 : !llvm.ptr loc(#loc2)
        llvm.intr.dbg.declare #di_local_variable1 = %arg5 : !llvm.ptr loc(#loc3)
        llvm.store %arg6, %arg5 : i32, !llvm.ptr loc(#loc6)
        %25 = llvm.load %arg5 : !llvm.ptr -> i32 loc(#loc7)
        %26 = llvm.sext %25 : i32 to i64 loc(#loc7)
        %27 = llvm.mlir.constant(1 : i64) : i64 loc(#loc7)
        %28 = llvm.mlir.constant(0 : i64) : i64 loc(#loc7)
        %29 = llvm.sub %26, %27 overflow<nsw> : i64 loc(#loc7)
        %30 = llvm.mul %29, %27 overflow<nsw> : i64 loc(#loc7)
        %31 = llvm.mul %30, %27 overflow<nsw> : i64 loc(#loc7)
        %32 = llvm.add %31, %28 overflow<nsw> : i64 loc(#loc7)
        %33 = llvm.mul %27, %13 overflow<nsw> : i64 loc(#loc7)
        %34 = llvm.getelementptr %15[%32] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x i8> loc(#loc7)
        %35 = llvm.icmp "sgt" %24, %14 : i64 loc(#loc7)
        %36 = llvm.select %35, %14, %24 : i1, i64 loc(#loc7)
        "llvm.intr.memmove"(%34, %23, %36) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> () loc(#loc7)
        %37 = llvm.mlir.undef : !llvm.array<1 x i8> loc(#loc7)
        %38 = llvm.insertvalue %9, %37[0] : !llvm.array<1 x i8>  loc(#loc7)
        %39 = llvm.sub %14, %36 : i64 loc(#loc7)
        llvm.br ^bb1(%36, %39 : i64, i64) loc(#loc7)
      ^bb1(%40: i64 loc("/ompscope/taskloop-copy-crash.f90":8:5), %41: i64 loc("/ompscope/taskloop-copy-crash.f90":8:5)):  // 2 preds: ^bb0, ^bb2
        %42 = llvm.icmp "sgt" %41, %8 : i64 loc(#loc7)
        llvm.cond_br %42, ^bb2, ^bb3 loc(#loc7)
      ^bb2:  // pred: ^bb1
        %43 = llvm.getelementptr %34[0, %40] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x array<1 x i8>> loc(#loc7)
        llvm.store %38, %43 : !llvm.array<1 x i8>, !llvm.ptr loc(#loc7)
        %44 = llvm.add %40, %10 overflow<nsw> : i64 loc(#loc7)
        %45 = llvm.sub %41, %10 : i64 loc(#loc7)
        llvm.br ^bb1(%44, %45 : i64, i64) loc(#loc7)
      ^bb3:  // pred: ^bb1
        omp.yield loc(#loc6)
      } loc(#loc6)
    } loc(#loc6)
    llvm.return loc(#loc8)
  } loc(#loc15)
  llvm.func @_QQmain() attributes {fir.bindc_name = "WORDS", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc10)
    %1 = llvm.alloca %0 x !llvm.array<6 x array<4 x i8>> {bindc_name = "copies"} : (i64) -> !llvm.ptr loc(#loc10)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
    %3 = llvm.alloca %2 x !llvm.array<4 x i8> {bindc_name = ".tmp"} : (i64) -> !llvm.ptr loc(#loc11)
    %4 = llvm.mlir.constant(4 : index) : i64 loc(#loc1)
    %5 = llvm.mlir.constant(6 : index) : i64 loc(#loc1)
    %6 = llvm.mlir.constant(6 : i32) : i32 loc(#loc12)
    %7 = llvm.mlir.constant(15 : i32) : i32 loc(#loc12)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc11)
    %9 = llvm.mlir.constant(1 : i64) : i64 loc(#loc10)
    llvm.intr.dbg.declare #di_local_variable3 = %1 : !llvm.ptr loc(#loc10)
    %10 = llvm.mlir.addressof @_QQclX706C756D : !llvm.ptr loc(#loc11)
    "llvm.intr.memmove"(%3, %10, %4) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> () loc(#loc11)
    %11 = llvm.mlir.undef : !llvm.struct<(ptr, i64)> loc(#loc11)
    %12 = llvm.insertvalue %3, %11[0] : !llvm.struct<(ptr, i64)>  loc(#loc11)
    %13 = llvm.insertvalue %4, %12[1] : !llvm.struct<(ptr, i64)>  loc(#loc11)
    %14 = llvm.mlir.undef : !llvm.struct<(ptr, i64)> loc(#loc11)
    %15 = llvm.insertvalue %1, %14[0] : !llvm.struct<(ptr, i64)>  loc(#loc11)
    %16 = llvm.insertvalue %4, %15[1] : !llvm.struct<(ptr, i64)>  loc(#loc11)
    %17 = llvm.extractvalue %13[0] : !llvm.struct<(ptr, i64)>  loc(#loc11)
    %18 = llvm.extractvalue %13[1] : !llvm.struct<(ptr, i64)>  loc(#loc11)
    %19 = llvm.extractvalue %16[0] : !llvm.struct<(ptr, i64)>  loc(#loc11)
    %20 = llvm.extractvalue %16[1] : !llvm.struct<(ptr, i64)>  loc(#loc11)
    llvm.call @spread_word_(%17, %19, %18, %20) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i64, i64) -> () loc(#loc11)
    %21 = llvm.mlir.addressof @_QQclXd1506278298cffe240d1741350c423dd : !llvm.ptr loc(#loc12)
    %22 = llvm.call @_FortranAioBeginExternalListOutput(%6, %21, %7) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc12)
    %23 = llvm.mlir.constant(1 : i64) : i64 loc(#loc13)
    %24 = llvm.mlir.constant(0 : i64) : i64 loc(#loc13)
    %25 = llvm.sub %5, %23 overflow<nsw> : i64 loc(#loc13)
    %26 = llvm.mul %25, %23 overflow<nsw> : i64 loc(#loc13)
    %27 = llvm.mul %26, %23 overflow<nsw> : i64 loc(#loc13)
    %28 = llvm.add %27, %24 overflow<nsw> : i64 loc(#loc13)
    %29 = llvm.mul %23, %5 overflow<nsw> : i64 loc(#loc13)
    %30 = llvm.getelementptr %1[%28] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x i8> loc(#loc13)
    %31 = llvm.call @_FortranAioOutputAscii(%22, %30, %4) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i64) -> i1 loc(#loc13)
    %32 = llvm.call @_FortranAioEndIoStatement(%22) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc12)
    llvm.return loc(#loc14)
  } loc(#loc16)
  llvm.mlir.global linkonce constant @_QQclX706C756D() comdat(@__llvm_comdat::@_QQclX706C756D) {addr_space = 0 : i32} : !llvm.array<4 x i8> {
    %0 = llvm.mlir.constant("plum") : !llvm.array<4 x i8> loc(#loc11)
    llvm.return %0 : !llvm.array<4 x i8> loc(#loc11)
  } loc(#loc11)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX706C756D any loc(#loc)
    llvm.comdat_selector @_QQclXd1506278298cffe240d1741350c423dd any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.mlir.global linkonce constant @_QQclXd1506278298cffe240d1741350c423dd() comdat(@__llvm_comdat::@_QQclXd1506278298cffe240d1741350c423dd) {addr_space = 0 : i32} : !llvm.array<34 x i8> {
    %0 = llvm.mlir.constant("/ompscope/taskloop-copy-crash.f90\00") : !llvm.array<34 x i8> loc(#loc12)
    llvm.return %0 : !llvm.array<34 x i8> loc(#loc12)
  } loc(#loc12)
  llvm.func @_FortranAioOutputAscii(!llvm.ptr, !llvm.ptr, i64) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc17)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @main(%arg0: i32 loc("/ompscope/taskloop-copy-crash.f90":16:1), %arg1: !llvm.ptr loc("/ompscope/taskloop-copy-crash.f90":16:1), %arg2: !llvm.ptr loc("/ompscope/taskloop-copy-crash.f90":16:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc14)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc14)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc14)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc14)
    llvm.return %0 : i32 loc(#loc14)
  } loc(#loc21)
} loc(#loc)
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/taskloop-copy-crash.f90":0:0)
#loc1 = loc(unknown)
#loc3 = loc("/ompscope/taskloop-copy-crash.f90":5:14)
#loc5 = loc("/ompscope/taskloop-copy-crash.f90":4:19)
#loc6 = loc("/ompscope/taskloop-copy-crash.f90":6:9)
#loc8 = loc("/ompscope/taskloop-copy-crash.f90":10:1)
#loc9 = loc("/ompscope/taskloop-copy-crash.f90":12:1)
#loc10 = loc("/ompscope/taskloop-copy-crash.f90":13:19)
#loc11 = loc("/ompscope/taskloop-copy-crash.f90":14:3)
#loc12 = loc("/ompscope/taskloop-copy-crash.f90":15:3)
#loc13 = loc("/ompscope/taskloop-copy-crash.f90":15:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type2, sizeInBits = 64>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type2, #di_basic_type2, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type2>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputAscii", linkageName = "_FortranAioOutputAscii", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 16, scopeLine = 16, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 16, scopeLine = 16, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type2, #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 15, scopeLine = 15, type = #di_subroutine_type7>
#loc16 = loc(fused<#di_subprogram1>[#loc9])
#loc17 = loc(fused<#di_subprogram2>[#loc13])
#loc18 = loc(fused<#di_subprogram3>[#loc12])
#loc19 = loc(fused<#di_subprogram4>[#loc14])
#loc20 = loc(fused<#di_subprogram5>[#loc14])
#loc21 = loc(fused<#di_subprogram6>[#loc14])
#loc22 = loc(fused<#di_subprogram7>[#loc12])
