#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "logical", sizeInBits = 32, encoding = DW_ATE_boolean>
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"fallback-reads-late.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"fallback-reads-late.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc23 = loc("/ompscope/fallback-reads-late.f90":24:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type1, #di_basic_type1, #di_basic_type1>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "LATE", linkageName = "_QQmain", file = #di_file1, line = 1, scopeLine = 1, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "__omp_offloading_deadf17e_fe1e1a8e23121a09__QQmain_l15", linkageName = "__omp_offloading_deadf17e_fe1e1a8e23121a09__QQmain_l15", file = #di_file1, line = 15, scopeLine = 15, subprogramFlags = "LocalToUnit|Definition", type = #di_subroutine_type1>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "changed", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "gate", file = #di_file, line = 2, type = #di_basic_type1>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_subprogram, name = "got", file = #di_file, line = 2, type = #di_basic_type1>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram, name = "n", file = #di_file, line = 2, type = #di_basic_type1>
#di_local_variable4 = #llvm.di_local_variable<scope = #di_subprogram, name = "seen", file = #di_file, line = 3, type = #di_basic_type>
#di_local_variable5 = #llvm.di_local_variable<scope = #di_subprogram1, name = "got", file = #di_file, line = 2, type = #di_basic_type1>
#di_local_variable6 = #llvm.di_local_variable<scope = #di_subprogram1, name = "gate", file = #di_file, line = 2, type = #di_basic_type1>
#di_local_variable7 = #llvm.di_local_variable<scope = #di_subprogram1, name = "n", file = #di_file, line = 2, type = #di_basic_type1>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.requires = #omp<clause_requires none>, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = private} @_QFEseen_private_l32 : i32 loc(#loc1)
  llvm.func @_QQmain() attributes {fir.bindc_name = "LATE", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %1 = llvm.alloca %0 x i32 {bindc_name = "seen"} : (i64) -> !llvm.ptr loc(#loc1)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    %3 = llvm.alloca %2 x i32 {bindc_name = "n"} : (i64) -> !llvm.ptr loc(#loc3)
    %4 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %5 = llvm.alloca %4 x i32 {bindc_name = "got"} : (i64) -> !llvm.ptr loc(#loc4)
    %6 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    %7 = llvm.alloca %6 x i32 {bindc_name = "gate"} : (i64) -> !llvm.ptr loc(#loc5)
    %8 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    %9 = llvm.alloca %8 x i32 {bindc_name = "changed"} : (i64) -> !llvm.ptr loc(#loc6)
    %10 = llvm.mlir.constant(23 : i32) : i32 loc(#loc7)
    %11 = llvm.mlir.constant(6 : i32) : i32 loc(#loc7)
    %12 = llvm.mlir.constant(true) : i1 loc(#loc8)
    %13 = llvm.mlir.constant(2 : i32) : i32 loc(#loc8)
    %14 = llvm.mlir.constant(false) : i1 loc(#loc9)
    %15 = llvm.mlir.constant(1 : i32) : i32 loc(#loc10)
    %16 = llvm.mlir.constant(1 : i64) : i64 loc(#loc6)
    llvm.intr.dbg.declare #di_local_variable = %9 : !llvm.ptr loc(#loc6)
    %17 = llvm.mlir.constant(1 : i64) : i64 loc(#loc5)
    llvm.intr.dbg.declare #di_local_variable1 = %7 : !llvm.ptr loc(#loc5)
    %18 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable2 = %5 : !llvm.ptr loc(#loc4)
    %19 = llvm.mlir.constant(1 : i64) : i64 loc(#loc3)
    llvm.intr.dbg.declare #di_local_variable3 = %3 : !llvm.ptr loc(#loc3)
    %20 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable4 = %1 : !llvm.ptr loc(#loc1)
    llvm.store %15, %3 : i32, !llvm.ptr loc(#loc10)
    %21 = llvm.mlir.constant(0 : i64) : i32 loc(#loc9)
    llvm.store %21, %9 : i32, !llvm.ptr loc(#loc9)
    omp.parallel num_threads(%13 : i32) {
      omp.single {
        omp.task depend(taskdependout -> %7 : !llvm.ptr) private(@_QFEseen_private_l32 %1 -> %arg0 : !llvm.ptr) {
          llvm.intr.dbg.declare #di_local_variable4 = %arg0 : !llvm.ptr loc(#loc1)
          llvm.br ^bb1 loc(#loc14)
        ^bb1:  // 2 preds: ^bb0, ^bb1
          omp.atomic.read %arg0 = %9 memory_order(acquire) : !llvm.ptr, !llvm.ptr, i32 loc(#loc15)
          %31 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc16)
          %32 = llvm.mlir.constant(0 : i64) : i32 loc(#loc16)
          %33 = llvm.icmp "ne" %31, %32 : i32 loc(#loc16)
          llvm.cond_br %33, ^bb2, ^bb1 loc(#loc16)
        ^bb2:  // pred: ^bb1
          omp.terminator loc(#loc13)
        } loc(#loc13)
        %27 = omp.map.info var_ptr(%5 : !llvm.ptr, i32) map_clauses(from) capture(ByRef) -> !llvm.ptr {name = "got"} loc(#loc24)
        %28 = omp.map.info var_ptr(%7 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "gate"} loc(#loc17)
        %29 = omp.map.info var_ptr(%3 : !llvm.ptr, i32) map_clauses(implicit) capture(ByCopy) -> !llvm.ptr {name = "n"} loc(#loc17)
        omp.target depend(taskdependin -> %7 : !llvm.ptr) nowait map_entries(%27 -> %arg0, %28 -> %arg1, %29 -> %arg2 : !llvm.ptr, !llvm.ptr, !llvm.ptr) {
          llvm.intr.dbg.declare #di_local_variable5 = %arg0 : !llvm.ptr loc(#loc4)
          llvm.intr.dbg.declare #di_local_variable6 = %arg1 : !llvm.ptr loc(#loc5)
          llvm.intr.dbg.declare #di_local_variable7 = %arg2 : !llvm.ptr loc(#loc3)
          %31 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc19)
          llvm.store %31, %arg0 : i32, !llvm.ptr loc(#loc19)
          omp.terminator loc(#loc18)
        } loc(#loc26)
        llvm.store %13, %3 : i32, !llvm.ptr loc(#loc20)
        %30 = llvm.mlir.constant(1 : i64) : i32 loc(#loc21)
        omp.atomic.write %9 = %30 memory_order(release) : !llvm.ptr, i32 loc(#loc21)
        omp.terminator loc(#loc12)
      } loc(#loc12)
      omp.terminator loc(#loc11)
    } loc(#loc11)
    %22 = llvm.mlir.addressof @_QQclXe7f36d7c361f3fb21234235a3d6b5a1f : !llvm.ptr loc(#loc7)
    %23 = llvm.call @_FortranAioBeginExternalListOutput(%11, %22, %10) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc7)
    %24 = llvm.load %5 : !llvm.ptr -> i32 loc(#loc22)
    %25 = llvm.call @_FortranAioOutputInteger32(%23, %24) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc22)
    %26 = llvm.call @_FortranAioEndIoStatement(%23) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc7)
    llvm.return loc(#loc23)
  } loc(#loc25)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc32)
  llvm.mlir.global linkonce constant @_QQclXe7f36d7c361f3fb21234235a3d6b5a1f() comdat(@__llvm_comdat::@_QQclXe7f36d7c361f3fb21234235a3d6b5a1f) {addr_space = 0 : i32} : !llvm.array<34 x i8> {
    %0 = llvm.mlir.constant("/ompscope/fallback-reads-late.f90\00") : !llvm.array<34 x i8> loc(#loc7)
    llvm.return %0 : !llvm.array<34 x i8> loc(#loc7)
  } loc(#loc7)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclXe7f36d7c361f3fb21234235a3d6b5a1f any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc27)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc28)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc29)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc30)
  llvm.func @main(%arg0: i32 loc("/ompscope/fallback-reads-late.f90":24:1), %arg1: !llvm.ptr loc("/ompscope/fallback-reads-late.f90":24:1), %arg2: !llvm.ptr loc("/ompscope/fallback-reads-late.f90":24:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc23)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc23)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc23)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc23)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc23)
    llvm.return %0 : i32 loc(#loc23)
  } loc(#loc31)
} loc(#loc)
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type3 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/fallback-reads-late.f90":0:0)
#loc1 = loc("/ompscope/fallback-reads-late.f90":3:23)
#loc2 = loc("/ompscope/fallback-reads-late.f90":1:1)
#loc3 = loc("/ompscope/fallback-reads-late.f90":2:14)
#loc4 = loc("/ompscope/fallback-reads-late.f90":2:17)
#loc5 = loc("/ompscope/fallback-reads-late.f90":2:22)
#loc6 = loc("/ompscope/fallback-reads-late.f90":3:14)
#loc7 = loc("/ompscope/fallback-reads-late.f90":23:3)
#loc8 = loc(unknown)
#loc9 = loc("/ompscope/fallback-reads-late.f90":5:3)
#loc10 = loc("/ompscope/fallback-reads-late.f90":4:3)
#loc11 = loc("/ompscope/fallback-reads-late.f90":6:9)
#loc12 = loc("/ompscope/fallback-reads-late.f90":7:9)
#loc13 = loc("/ompscope/fallback-reads-late.f90":8:9)
#loc14 = loc("/ompscope/fallback-reads-late.f90":9:3)
#loc15 = loc("/ompscope/fallback-reads-late.f90":10:11)
#loc16 = loc("/ompscope/fallback-reads-late.f90":12:5)
#loc17 = loc("/ompscope/fallback-reads-late.f90":13:3)
#loc18 = loc("/ompscope/fallback-reads-late.f90":15:9)
#loc19 = loc("/ompscope/fallback-reads-late.f90":16:3)
#loc20 = loc("/ompscope/fallback-reads-late.f90":18:3)
#loc21 = loc("/ompscope/fallback-reads-late.f90":19:9)
#loc22 = loc("/ompscope/fallback-reads-late.f90":23:12)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type2, sizeInBits = 64>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type3, #di_basic_type2, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_basic_type2>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type1, #di_basic_type1, #di_basic_type1, #di_basic_type1>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type1, #di_basic_type1, #di_basic_type1, #di_basic_type1>
#loc24 = loc("got"(#loc4))
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 23, scopeLine = 23, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 23, scopeLine = 23, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 24, scopeLine = 24, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[8]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 24, scopeLine = 24, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[9]<>, id = distinct[10]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 24, scopeLine = 24, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type1, #di_basic_type2, #di_basic_type1>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[11]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 23, scopeLine = 23, type = #di_subroutine_type7>
#loc25 = loc(fused<#di_subprogram>[#loc2])
#loc26 = loc(fused<#di_subprogram1>[#loc18])
#loc27 = loc(fused<#di_subprogram2>[#loc22])
#loc28 = loc(fused<#di_subprogram3>[#loc7])
#loc29 = loc(fused<#di_subprogram4>[#loc23])
#loc30 = loc(fused<#di_subprogram5>[#loc23])
#loc31 = loc(fused<#di_subprogram6>[#loc23])
#loc32 = loc(fused<#di_subprogram7>[#loc7])
