#di_file = #llvm.di_file<"string-map-length.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"string-map-length.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#di_string_type = #llvm.di_string_type<tag = DW_TAG_string_type, name = "", stringLengthExp = <[DW_OP_push_object_address, DW_OP_plus_uconst(8)]>, stringLocationExp = <[DW_OP_push_object_address, DW_OP_deref]>, encoding = DW_ATE_ASCII>
#loc15 = loc("/ompscope/string-map-length.f90":14:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_string_type, #di_string_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "MAP_DEFERRED_LENGTH_STRING", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_4e341815ec12cb68__QQmain_l5", linkageName = "__omp_offloading_deadf17e_4e341815ec12cb68__QQmain_l5", file = #di_file1, line = 5, scopeLine = 5, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "word", file = #di_file, line = 3, type = #di_string_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram1, name = "word", file = #di_file, line = 3, type = #di_string_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  llvm.func @_QQmain() attributes {fir.bindc_name = "MAP_DEFERRED_LENGTH_STRING", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i32) : i32 loc(#loc2)
    %1 = llvm.alloca %0 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc2)
    %2 = llvm.mlir.constant(1 : i32) : i32 loc(#loc3)
    %3 = llvm.alloca %2 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(1 : i32) : i32 loc(#loc4)
    %5 = llvm.alloca %4 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc4)
    %6 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %7 = llvm.alloca %6 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc5)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %9 = llvm.alloca %8 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {bindc_name = "word"} : (i64) -> !llvm.ptr loc(#loc5)
    %10 = llvm.mlir.constant(4 : i32) : i32 loc(#loc4)
    %11 = llvm.mlir.constant(0 : i32) : i32 loc(#loc3)
    %12 = llvm.mlir.constant(2 : index) : i64 loc(#loc6)
    %13 = llvm.mlir.constant(13 : i32) : i32 loc(#loc6)
    %14 = llvm.mlir.constant(false) : i1 loc(#loc6)
    %15 = llvm.mlir.constant(true) : i1 loc(#loc6)
    %16 = llvm.mlir.constant(1 : i32) : i32 loc(#loc6)
    %17 = llvm.mlir.constant(6 : index) : i64 loc(#loc6)
    %18 = llvm.mlir.constant(10 : i32) : i32 loc(#loc6)
    %19 = llvm.mlir.constant(6 : i32) : i32 loc(#loc6)
    %20 = llvm.mlir.constant(8 : index) : i64 loc(#loc6)
    %21 = llvm.mlir.constant(0 : index) : i64 loc(#loc5)
    %22 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %23 = llvm.mlir.zero : !llvm.ptr loc(#loc5)
    %24 = llvm.mlir.constant(40 : i32) : i32 loc(#loc5)
    %25 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %26 = llvm.mul %25, %21 : i64 loc(#loc5)
    %27 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc5)
    %28 = llvm.insertvalue %26, %27[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %29 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc5)
    %30 = llvm.insertvalue %29, %28[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %31 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %32 = llvm.trunc %31 : i32 to i8 loc(#loc5)
    %33 = llvm.insertvalue %32, %30[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %34 = llvm.trunc %24 : i32 to i8 loc(#loc5)
    %35 = llvm.insertvalue %34, %33[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %36 = llvm.mlir.constant(2 : i32) : i32 loc(#loc5)
    %37 = llvm.trunc %36 : i32 to i8 loc(#loc5)
    %38 = llvm.insertvalue %37, %35[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %39 = llvm.mlir.constant(0 : i32) : i32 loc(#loc5)
    %40 = llvm.trunc %39 : i32 to i8 loc(#loc5)
    %41 = llvm.insertvalue %40, %38[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    %42 = llvm.insertvalue %23, %41[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc5)
    llvm.store %42, %7 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc5)
    %43 = llvm.mlir.constant(24 : i32) : i32 loc(#loc5)
    "llvm.intr.memcpy"(%9, %7, %43) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc5)
    llvm.intr.dbg.declare #di_local_variable = %9 : !llvm.ptr loc(#loc5)
    %44 = llvm.mlir.addressof @_QQclX706172616C6C656C : !llvm.ptr loc(#loc4)
    %45 = llvm.mlir.constant(40 : i32) : i32 loc(#loc4)
    %46 = llvm.mlir.constant(8 : i64) : i64 loc(#loc4)
    %47 = llvm.mlir.undef : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc4)
    %48 = llvm.insertvalue %46, %47[1] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    %49 = llvm.mlir.constant(20240719 : i32) : i32 loc(#loc4)
    %50 = llvm.insertvalue %49, %48[2] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    %51 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %52 = llvm.trunc %51 : i32 to i8 loc(#loc4)
    %53 = llvm.insertvalue %52, %50[3] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    %54 = llvm.trunc %45 : i32 to i8 loc(#loc4)
    %55 = llvm.insertvalue %54, %53[4] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    %56 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %57 = llvm.trunc %56 : i32 to i8 loc(#loc4)
    %58 = llvm.insertvalue %57, %55[5] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    %59 = llvm.mlir.constant(0 : i32) : i32 loc(#loc4)
    %60 = llvm.trunc %59 : i32 to i8 loc(#loc4)
    %61 = llvm.insertvalue %60, %58[6] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    %62 = llvm.insertvalue %44, %61[0] : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>  loc(#loc4)
    llvm.store %62, %5 : !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>, !llvm.ptr loc(#loc4)
    %63 = llvm.mlir.addressof @_QQclX2F6F6D7073636F70652F737472696E672D6D61702D6C656E6774682E66393000 : !llvm.ptr loc(#loc4)
    llvm.call @_FortranAAssign(%9, %5, %63, %10) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) -> () loc(#loc4)
    %64 = llvm.getelementptr %9[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc5)
    %65 = omp.map.info var_ptr(%9 : !llvm.ptr, i8) map_clauses(tofrom) capture(ByRef) var_ptr_ptr(%64 : !llvm.ptr) -> !llvm.ptr {name = ""} loc(#loc5)
    %66 = omp.map.info var_ptr(%9 : !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)>) map_clauses(always, to) capture(ByRef) members(%65 : [0] : !llvm.ptr) -> !llvm.ptr {name = "word"} loc(#loc16)
    omp.target map_entries(%66 -> %arg0, %65 -> %arg1 : !llvm.ptr, !llvm.ptr) {
      %89 = llvm.mlir.constant(1 : i32) : i32 loc(#loc8)
      %90 = llvm.alloca %89 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc8)
      %91 = llvm.mlir.constant(1 : i32) : i32 loc(#loc9)
      %92 = llvm.alloca %91 x !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> {alignment = 8 : i64} : (i32) -> !llvm.ptr loc(#loc9)
      %93 = llvm.mlir.constant(7 : index) : i64 loc(#loc8)
      %94 = llvm.mlir.constant(0 : index) : i64 loc(#loc9)
      %95 = llvm.mlir.constant(1 : index) : i64 loc(#loc9)
      llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc5)
      %96 = llvm.mlir.addressof @_QQclX50 : !llvm.ptr loc(#loc9)
      %97 = llvm.mlir.constant(24 : i32) : i32 loc(#loc9)
      "llvm.intr.memcpy"(%92, %arg0, %97) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc9)
      %98 = llvm.getelementptr %92[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc9)
      %99 = llvm.load %98 : !llvm.ptr -> !llvm.ptr loc(#loc9)
      %100 = llvm.getelementptr %99[%94] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<1 x i8> loc(#loc9)
      %101 = llvm.load %96 : !llvm.ptr -> !llvm.array<1 x i8> loc(#loc9)
      llvm.store %101, %100 : !llvm.array<1 x i8>, !llvm.ptr loc(#loc9)
      %102 = llvm.mlir.addressof @_QQclX4C : !llvm.ptr loc(#loc8)
      %103 = llvm.mlir.constant(24 : i32) : i32 loc(#loc8)
      "llvm.intr.memcpy"(%90, %arg0, %103) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc8)
      %104 = llvm.getelementptr %90[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc8)
      %105 = llvm.load %104 : !llvm.ptr -> !llvm.ptr loc(#loc8)
      %106 = llvm.getelementptr %105[%93] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<1 x i8> loc(#loc8)
      %107 = llvm.load %102 : !llvm.ptr -> !llvm.array<1 x i8> loc(#loc8)
      llvm.store %107, %106 : !llvm.array<1 x i8>, !llvm.ptr loc(#loc8)
      omp.terminator loc(#loc7)
    } loc(#loc18)
    %67 = llvm.mlir.constant(24 : i32) : i32 loc(#loc3)
    "llvm.intr.memcpy"(%3, %9, %67) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc3)
    %68 = llvm.getelementptr %3[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc3)
    %69 = llvm.load %68 : !llvm.ptr -> !llvm.ptr loc(#loc3)
    %70 = llvm.getelementptr %3[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc3)
    %71 = llvm.load %70 : !llvm.ptr -> i64 loc(#loc3)
    %72 = llvm.mlir.addressof @_QQclX506172616C6C654C : !llvm.ptr loc(#loc3)
    %73 = llvm.call @_FortranACharacterCompareScalar1(%69, %72, %71, %20) : (!llvm.ptr, !llvm.ptr, i64, i64) -> i32 loc(#loc3)
    %74 = llvm.icmp "ne" %73, %11 : i32 loc(#loc3)
    llvm.cond_br %74, ^bb1, ^bb2 loc(#loc3)
  ^bb1:  // pred: ^bb0
    %75 = llvm.call @_FortranAioBeginExternalListOutput(%19, %63, %18) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc10)
    %76 = llvm.mlir.addressof @_QQclX776F72643A20 : !llvm.ptr loc(#loc11)
    %77 = llvm.call @_FortranAioOutputAscii(%75, %76, %17) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i64) -> i1 loc(#loc11)
    %78 = llvm.mlir.constant(24 : i32) : i32 loc(#loc2)
    "llvm.intr.memcpy"(%1, %9, %78) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> () loc(#loc2)
    %79 = llvm.getelementptr %1[0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc2)
    %80 = llvm.load %79 : !llvm.ptr -> !llvm.ptr loc(#loc2)
    %81 = llvm.getelementptr %1[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(ptr, i64, i32, i8, i8, i8, i8)> loc(#loc2)
    %82 = llvm.load %81 : !llvm.ptr -> i64 loc(#loc2)
    %83 = llvm.call @_FortranAioOutputAscii(%75, %80, %82) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i64) -> i1 loc(#loc2)
    %84 = llvm.call @_FortranAioEndIoStatement(%75) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc10)
    llvm.call @_FortranAStopStatement(%16, %15, %14) {fastmathFlags = #llvm.fastmath<contract>} : (i32, i1, i1) -> () loc(#loc12)
    llvm.unreachable loc(#loc12)
  ^bb2:  // pred: ^bb0
    %85 = llvm.call @_FortranAioBeginExternalListOutput(%19, %63, %13) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc13)
    %86 = llvm.mlir.addressof @_QQclX6F6B : !llvm.ptr loc(#loc14)
    %87 = llvm.call @_FortranAioOutputAscii(%85, %86, %12) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, !llvm.ptr, i64) -> i1 loc(#loc14)
    %88 = llvm.call @_FortranAioEndIoStatement(%85) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc13)
    llvm.return loc(#loc15)
  } loc(#loc17)
  llvm.mlir.global linkonce constant @_QQclX706172616C6C656C() comdat(@__llvm_comdat::@_QQclX706172616C6C656C) {addr_space = 0 : i32} : !llvm.array<8 x i8> {
    %0 = llvm.mlir.constant("parallel") : !llvm.array<8 x i8> loc(#loc4)
    llvm.return %0 : !llvm.array<8 x i8> loc(#loc4)
  } loc(#loc4)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX706172616C6C656C any loc(#loc)
    llvm.comdat_selector @_QQclX50 any loc(#loc)
    llvm.comdat_selector @_QQclX4C any loc(#loc)
    llvm.comdat_selector @_QQclX506172616C6C654C any loc(#loc)
    llvm.comdat_selector @_QQclX2F6F6D7073636F70652F737472696E672D6D61702D6C656E6774682E66393000 any loc(#loc)
    llvm.comdat_selector @_QQclX776F72643A20 any loc(#loc)
    llvm.comdat_selector @_QQclX6F6B any loc(#loc)
  } loc(#loc)
  llvm.mlir.global linkonce constant @_QQclX50() comdat(@__llvm_comdat::@_QQclX50) {addr_space = 0 : i32} : !llvm.array<1 x i8> {
    %0 = llvm.mlir.constant("P") : !llvm.array<1 x i8> loc(#loc9)
    llvm.return %0 : !llvm.array<1 x i8> loc(#loc9)
  } loc(#loc9)
  llvm.mlir.global linkonce constant @_QQclX4C() comdat(@__llvm_comdat::@_QQclX4C) {addr_space = 0 : i32} : !llvm.array<1 x i8> {
    %0 = llvm.mlir.constant("L") : !llvm.array<1 x i8> loc(#loc8)
    llvm.return %0 : !llvm.array<1 x i8> loc(#loc8)
  } loc(#loc8)
  llvm.mlir.global linkonce constant @_QQclX506172616C6C654C() comdat(@__llvm_comdat::@_QQclX506172616C6C654C) {addr_space = 0 : i32} : !llvm.array<8 x i8> {
    %0 = llvm.mlir.constant("ParalleL") : !llvm.array<8 x i8> loc(#loc3)
    llvm.return %0 : !llvm.array<8 x i8> loc(#loc3)
  } loc(#loc3)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc26)
  llvm.mlir.global linkonce constant @_QQclX2F6F6D7073636F70652F737472696E672D6D61702D6C656E6774682E66393000() comdat(@__llvm_comdat::@_QQclX2F6F6D7073636F70652F737472696E672D6D61702D6C656E6774682E66393000) {addr_space = 0 : i32} : !llvm.array<32 x i8> {
    %0 = llvm.mlir.constant("/ompscope/string-map-length.f90\00") : !llvm.array<32 x i8> loc(#loc10)
    llvm.return %0 : !llvm.array<32 x i8> loc(#loc10)
  } loc(#loc10)
  llvm.func @_FortranAioOutputAscii(!llvm.ptr, !llvm.ptr, i64) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.mlir.global linkonce constant @_QQclX776F72643A20() comdat(@__llvm_comdat::@_QQclX776F72643A20) {addr_space = 0 : i32} : !llvm.array<6 x i8> {
    %0 = llvm.mlir.constant("word: ") : !llvm.array<6 x i8> loc(#loc11)
    llvm.return %0 : !llvm.array<6 x i8> loc(#loc11)
  } loc(#loc11)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAStopStatement(i32, i1 {llvm.zeroext}, i1 {llvm.zeroext}) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.mlir.global linkonce constant @_QQclX6F6B() comdat(@__llvm_comdat::@_QQclX6F6B) {addr_space = 0 : i32} : !llvm.array<2 x i8> {
    %0 = llvm.mlir.constant("ok") : !llvm.array<2 x i8> loc(#loc14)
    llvm.return %0 : !llvm.array<2 x i8> loc(#loc14)
  } loc(#loc14)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc23)
  llvm.func @main(%arg0: i32 loc("/ompscope/string-map-length.f90":14:1), %arg1: !llvm.ptr loc("/ompscope/string-map-length.f90":14:1), %arg2: !llvm.ptr loc("/ompscope/string-map-length.f90":14:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc15)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc15)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc15)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc15)
    llvm.return %0 : i32 loc(#loc15)
  } loc(#loc24)
  llvm.func @_FortranACharacterCompareScalar1(!llvm.ptr, !llvm.ptr, i64, i64) -> i32 attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc25)
  llvm.func @_FortranAAssign(!llvm.ptr, !llvm.ptr, !llvm.ptr, i32) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc27)
} loc(#loc)
#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=8)", sizeInBits = 64, encoding = DW_ATE_signed>
#loc = loc("/ompscope/string-map-length.f90":0:0)
#loc1 = loc("/ompscope/string-map-length.f90":1:1)
#loc2 = loc("/ompscope/string-map-length.f90":10:24)
#loc3 = loc("/ompscope/string-map-length.f90":9:3)
#loc4 = loc("/ompscope/string-map-length.f90":4:3)
#loc5 = loc("/ompscope/string-map-length.f90":3:32)
#loc6 = loc(unknown)
#loc7 = loc("/ompscope/string-map-length.f90":5:9)
#loc8 = loc("/ompscope/string-map-length.f90":7:3)
#loc9 = loc("/ompscope/string-map-length.f90":6:3)
#loc10 = loc("/ompscope/string-map-length.f90":10:5)
#loc11 = loc("/ompscope/string-map-length.f90":10:14)
#loc12 = loc("/ompscope/string-map-length.f90":11:5)
#loc13 = loc("/ompscope/string-map-length.f90":13:3)
#loc14 = loc("/ompscope/string-map-length.f90":13:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type, sizeInBits = 64>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_null_type, sizeInBits = 64>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type, #di_basic_type, #di_basic_type3>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_basic_type>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type1, #di_basic_type2, #di_basic_type2>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type1, #di_basic_type1, #di_basic_type1, #di_basic_type1>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_basic_type1, #di_basic_type1, #di_basic_type1>
#di_subroutine_type8 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_basic_type, #di_basic_type, #di_basic_type3, #di_basic_type3>
#loc16 = loc("word"(#loc5))
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputAscii", linkageName = "_FortranAioOutputAscii", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAStopStatement", linkageName = "_FortranAStopStatement", file = #di_file1, line = 11, scopeLine = 11, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 14, scopeLine = 14, type = #di_subroutine_type6>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[10]<>, id = distinct[11]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 14, scopeLine = 14, subprogramFlags = Definition, type = #di_subroutine_type7>
#di_subprogram8 = #llvm.di_subprogram<recId = distinct[12]<>, scope = #di_file, name = "_FortranACharacterCompareScalar1", linkageName = "_FortranACharacterCompareScalar1", file = #di_file1, line = 9, scopeLine = 9, type = #di_subroutine_type8>
#di_subroutine_type9 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type1, #di_basic_type, #di_basic_type1>
#di_subroutine_type10 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_derived_type1, #di_derived_type1, #di_basic_type, #di_basic_type1>
#di_subprogram9 = #llvm.di_subprogram<recId = distinct[13]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 10, scopeLine = 10, type = #di_subroutine_type9>
#di_subprogram10 = #llvm.di_subprogram<recId = distinct[14]<>, scope = #di_file, name = "_FortranAAssign", linkageName = "_FortranAAssign", file = #di_file1, line = 4, scopeLine = 4, type = #di_subroutine_type10>
#loc17 = loc(fused<#di_subprogram>[#loc1])
#loc18 = loc(fused<#di_subprogram1>[#loc7])
#loc19 = loc(fused<#di_subprogram2>[#loc11])
#loc20 = loc(fused<#di_subprogram3>[#loc10])
#loc21 = loc(fused<#di_subprogram4>[#loc12])
#loc22 = loc(fused<#di_subprogram5>[#loc15])
#loc23 = loc(fused<#di_subprogram6>[#loc15])
#loc24 = loc(fused<#di_subprogram7>[#loc15])
#loc25 = loc(fused<#di_subprogram8>[#loc3])
#loc26 = loc(fused<#di_subprogram9>[#loc10])
#loc27 = loc(fused<#di_subprogram10>[#loc4])
