#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 32, encoding = DW_ATE_signed>
#di_file = #llvm.di_file<"task-reduction-refused.f90" in "/ompscope">
#di_file1 = #llvm.di_file<"task-reduction-refused.f90" in "/ompscope">
#di_null_type = #llvm.di_null_type
#loc1 = loc("/ompscope/task-reduction-refused.f90":4:14)
#loc2 = loc("/ompscope/task-reduction-refused.f90":8:9)
#loc10 = loc("/ompscope/task-reduction-refused.f90":9:3)
#loc16 = loc("/ompscope/task-reduction-refused.f90":19:1)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "flang version 22.1.8", isOptimized = false, emissionKind = Full>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type>
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "TASK_REDUCTION", linkageName = "_QQmain", file = #di_file1, line = 2, scopeLine = 2, subprogramFlags = "Definition|MainSubprogram", type = #di_subroutine_type>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram, name = "i", file = #di_file, line = 4, type = #di_basic_type>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram, name = "s", file = #di_file, line = 4, type = #di_basic_type>
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "x86-64", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu", omp.is_gpu = false, omp.is_target_device = false, omp.target_triples = ["amdgcn-amd-amdhsa"], omp.version = #omp.version<version = 52>} {
  omp.private {type = firstprivate} @_QFEi_firstprivate_i32 : i32 copy {
  ^bb0(%arg0: !llvm.ptr loc("/ompscope/task-reduction-refused.f90":4:14), %arg1: !llvm.ptr loc("/ompscope/task-reduction-refused.f90":4:14)):
    %0 = llvm.load %arg0 : !llvm.ptr -> i32 loc(#loc1)
    llvm.store %0, %arg1 : i32, !llvm.ptr loc(#loc1)
    omp.yield(%arg1 : !llvm.ptr) loc(#loc1)
  } loc(#loc1)
  omp.declare_reduction @add_reduction_i32 : i32 init {
  ^bb0(%arg0: i32 loc("/ompscope/task-reduction-refused.f90":8:9)):
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc2)
    omp.yield(%0 : i32) loc(#loc2)
  } combiner {
  ^bb0(%arg0: i32 loc("/ompscope/task-reduction-refused.f90":8:9), %arg1: i32 loc("/ompscope/task-reduction-refused.f90":8:9)):
    %0 = llvm.add %arg0, %arg1 : i32 loc(#loc2)
    omp.yield(%0 : i32) loc(#loc2)
  } loc(#loc2)
  llvm.func @_QQmain() attributes {fir.bindc_name = "TASK_REDUCTION", frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    %1 = llvm.alloca %0 x i32 {bindc_name = "s"} : (i64) -> !llvm.ptr loc(#loc4)
    %2 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    %3 = llvm.alloca %2 x i32 {bindc_name = "i"} : (i64) -> !llvm.ptr loc(#loc1)
    %4 = llvm.mlir.constant(0 : index) : i64 loc(#loc5)
    %5 = llvm.mlir.constant(10 : index) : i64 loc(#loc5)
    %6 = llvm.mlir.constant(false) : i1 loc(#loc5)
    %7 = llvm.mlir.constant(true) : i1 loc(#loc5)
    %8 = llvm.mlir.constant(55 : i32) : i32 loc(#loc6)
    %9 = llvm.mlir.constant(17 : i32) : i32 loc(#loc7)
    %10 = llvm.mlir.constant(6 : i32) : i32 loc(#loc7)
    %11 = llvm.mlir.constant(1 : index) : i64 loc(#loc5)
    %12 = llvm.mlir.constant(1 : i32) : i32 loc(#loc5)
    %13 = llvm.mlir.constant(0 : i32) : i32 loc(#loc8)
    %14 = llvm.mlir.constant(1 : i64) : i64 loc(#loc1)
    llvm.intr.dbg.declare #di_local_variable = %3 : !llvm.ptr loc(#loc1)
    %15 = llvm.mlir.constant(1 : i64) : i64 loc(#loc4)
    llvm.intr.dbg.declare #di_local_variable1 = %1 : !llvm.ptr loc(#loc4)
    llvm.store %13, %1 : i32, !llvm.ptr loc(#loc8)
    omp.parallel {
      %23 = llvm.mlir.constant(1 : i64) : i64 loc(#loc10)
      %24 = llvm.alloca %23 x i32 {bindc_name = "i", pinned} : (i64) -> !llvm.ptr loc(#loc10)
      %25 = llvm.mlir.constant(1 : i64) : i64 loc(#loc10)
      llvm.intr.dbg.declare #di_local_variable = %24 : !llvm.ptr loc(#loc10)
      omp.single {
        omp.taskgroup task_reduction(@add_reduction_i32 %1 -> %arg0 : !llvm.ptr) {
          llvm.intr.dbg.declare #di_local_variable1 = %arg0 : !llvm.ptr loc(#loc4)
          %26 = llvm.trunc %11 : i64 to i32 loc(#loc10)
          llvm.br ^bb1(%26, %5 : i32, i64) loc(#loc10)
        ^bb1(%27: i32 loc("/ompscope/task-reduction-refused.f90":9:3), %28: i64 loc("/ompscope/task-reduction-refused.f90":9:3)):  // 2 preds: ^bb0, ^bb2
          %29 = llvm.icmp "sgt" %28, %4 : i64 loc(#loc10)
          llvm.cond_br %29, ^bb2, ^bb3 loc(#loc10)
        ^bb2:  // pred: ^bb1
          llvm.store %27, %24 : i32, !llvm.ptr loc(#loc10)
          omp.task in_reduction(@add_reduction_i32 %arg0 -> %arg1 : !llvm.ptr) private(@_QFEi_firstprivate_i32 %24 -> %arg2 : !llvm.ptr) {
            llvm.intr.dbg.declare #di_local_variable1 = %arg1 : !llvm.ptr loc(#loc4)
            llvm.intr.dbg.declare #di_local_variable = %arg2 : !llvm.ptr loc(#loc1)
            %33 = llvm.load %arg1 : !llvm.ptr -> i32 loc(#loc13)
            %34 = llvm.load %arg2 : !llvm.ptr -> i32 loc(#loc13)
            %35 = llvm.add %33, %34 : i32 loc(#loc13)
            llvm.store %35, %arg1 : i32, !llvm.ptr loc(#loc13)
            omp.terminator loc(#loc12)
          } loc(#loc12)
          %30 = llvm.load %24 : !llvm.ptr -> i32 loc(#loc13)
          %31 = llvm.add %30, %26 overflow<nsw> : i32 loc(#loc13)
          %32 = llvm.sub %28, %11 : i64 loc(#loc10)
          llvm.br ^bb1(%31, %32 : i32, i64) loc(#loc10)
        ^bb3:  // pred: ^bb1
          llvm.store %27, %24 : i32, !llvm.ptr loc(#loc13)
          omp.terminator loc(#loc2)
        } loc(#loc2)
        omp.terminator loc(#loc11)
      } loc(#loc11)
      omp.terminator loc(#loc9)
    } loc(#loc9)
    %16 = llvm.mlir.addressof @_QQclX6454abfd1f6bd339210a3fb076bf84f4 : !llvm.ptr loc(#loc7)
    %17 = llvm.call @_FortranAioBeginExternalListOutput(%10, %16, %9) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, i32) -> !llvm.ptr loc(#loc7)
    %18 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc14)
    %19 = llvm.call @_FortranAioOutputInteger32(%17, %18) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr, i32) -> i1 loc(#loc14)
    %20 = llvm.call @_FortranAioEndIoStatement(%17) {fastmathFlags = #llvm.fastmath<contract>} : (!llvm.ptr) -> i32 loc(#loc7)
    %21 = llvm.load %1 : !llvm.ptr -> i32 loc(#loc6)
    %22 = llvm.icmp "ne" %21, %8 : i32 loc(#loc6)
    llvm.cond_br %22, ^bb1, ^bb2 loc(#loc6)
  ^bb1:  // pred: ^bb0
    llvm.call @_FortranAStopStatement(%12, %7, %6) {fastmathFlags = #llvm.fastmath<contract>} : (i32, i1, i1) -> () loc(#loc15)
    llvm.unreachable loc(#loc15)
  ^bb2:  // pred: ^bb0
    llvm.return loc(#loc16)
  } loc(#loc17)
  llvm.func @_FortranAioBeginExternalListOutput(i32, !llvm.ptr, i32) -> !llvm.ptr attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc24)
  llvm.mlir.global linkonce constant @_QQclX6454abfd1f6bd339210a3fb076bf84f4() comdat(@__llvm_comdat::@_QQclX6454abfd1f6bd339210a3fb076bf84f4) {addr_space = 0 : i32} : !llvm.array<37 x i8> {
    %0 = llvm.mlir.constant("/ompscope/task-reduction-refused.f90\00") : !llvm.array<37 x i8> loc(#loc7)
    llvm.return %0 : !llvm.array<37 x i8> loc(#loc7)
  } loc(#loc7)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX6454abfd1f6bd339210a3fb076bf84f4 any loc(#loc)
  } loc(#loc)
  llvm.func @_FortranAioOutputInteger32(!llvm.ptr, i32) -> (i1 {llvm.zeroext}) attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc18)
  llvm.func @_FortranAioEndIoStatement(!llvm.ptr) -> i32 attributes {fir.io, fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc19)
  llvm.func @_FortranAStopStatement(i32, i1 {llvm.zeroext}, i1 {llvm.zeroext}) attributes {fir.runtime, frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc20)
  llvm.func @_FortranAProgramStart(i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc21)
  llvm.func @_FortranAProgramEndStatement() attributes {frame_pointer = #llvm.framePointerKind<all>, sym_visibility = "private", target_cpu = "x86-64"} loc(#loc22)
  llvm.func @main(%arg0: i32 loc("/ompscope/task-reduction-refused.f90":19:1), %arg1: !llvm.ptr loc("/ompscope/task-reduction-refused.f90":19:1), %arg2: !llvm.ptr loc("/ompscope/task-reduction-refused.f90":19:1)) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>, target_cpu = "x86-64"} {
    %0 = llvm.mlir.constant(0 : i32) : i32 loc(#loc16)
    %1 = llvm.mlir.zero : !llvm.ptr loc(#loc16)
    llvm.call @_FortranAProgramStart(%arg0, %arg1, %arg2, %1) {fastmathFlags = #llvm.fastmath<contract>} : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> () loc(#loc16)
    llvm.call @_QQmain() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc16)
    llvm.call @_FortranAProgramEndStatement() {fastmathFlags = #llvm.fastmath<contract>} : () -> () loc(#loc16)
    llvm.return %0 : i32 loc(#loc16)
  } loc(#loc23)
} loc(#loc)
#di_basic_type1 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=1)", sizeInBits = 8, encoding = DW_ATE_signed>
#di_basic_type2 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer(kind=0)", sizeInBits = 1, encoding = DW_ATE_signed>
#loc = loc("/ompscope/task-reduction-refused.f90":0:0)
#loc3 = loc("/ompscope/task-reduction-refused.f90":2:1)
#loc4 = loc("/ompscope/task-reduction-refused.f90":4:17)
#loc5 = loc(unknown)
#loc6 = loc("/ompscope/task-reduction-refused.f90":18:3)
#loc7 = loc("/ompscope/task-reduction-refused.f90":17:3)
#loc8 = loc("/ompscope/task-reduction-refused.f90":5:3)
#loc9 = loc("/ompscope/task-reduction-refused.f90":6:9)
#loc11 = loc("/ompscope/task-reduction-refused.f90":7:9)
#loc12 = loc("/ompscope/task-reduction-refused.f90":10:11)
#loc13 = loc("/ompscope/task-reduction-refused.f90":11:5)
#loc14 = loc("/ompscope/task-reduction-refused.f90":17:12)
#loc15 = loc("/ompscope/task-reduction-refused.f90":18:16)
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "", baseType = #di_basic_type1, sizeInBits = 64>
#di_subroutine_type1 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type2, #di_basic_type1, #di_basic_type>
#di_subroutine_type2 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type1>
#di_subroutine_type3 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type2, #di_basic_type2>
#di_subroutine_type4 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subroutine_type5 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type>
#di_subroutine_type6 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_basic_type, #di_basic_type, #di_basic_type, #di_basic_type>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[3]<>, scope = #di_file, name = "_FortranAioOutputInteger32", linkageName = "_FortranAioOutputInteger32", file = #di_file1, line = 17, scopeLine = 17, type = #di_subroutine_type1>
#di_subprogram2 = #llvm.di_subprogram<recId = distinct[4]<>, scope = #di_file, name = "_FortranAioEndIoStatement", linkageName = "_FortranAioEndIoStatement", file = #di_file1, line = 17, scopeLine = 17, type = #di_subroutine_type2>
#di_subprogram3 = #llvm.di_subprogram<recId = distinct[5]<>, scope = #di_file, name = "_FortranAStopStatement", linkageName = "_FortranAStopStatement", file = #di_file1, line = 18, scopeLine = 18, type = #di_subroutine_type3>
#di_subprogram4 = #llvm.di_subprogram<recId = distinct[6]<>, scope = #di_file, name = "_FortranAProgramStart", linkageName = "_FortranAProgramStart", file = #di_file1, line = 19, scopeLine = 19, type = #di_subroutine_type4>
#di_subprogram5 = #llvm.di_subprogram<recId = distinct[7]<>, scope = #di_file, name = "_FortranAProgramEndStatement", linkageName = "_FortranAProgramEndStatement", file = #di_file1, line = 19, scopeLine = 19, type = #di_subroutine_type5>
#di_subprogram6 = #llvm.di_subprogram<recId = distinct[8]<>, id = distinct[9]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "main", linkageName = "main", file = #di_file1, line = 19, scopeLine = 19, subprogramFlags = Definition, type = #di_subroutine_type6>
#di_subroutine_type7 = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_derived_type, #di_basic_type, #di_basic_type1, #di_basic_type>
#di_subprogram7 = #llvm.di_subprogram<recId = distinct[10]<>, scope = #di_file, name = "_FortranAioBeginExternalListOutput", linkageName = "_FortranAioBeginExternalListOutput", file = #di_file1, line = 17, scopeLine = 17, type = #di_subroutine_type7>
#loc17 = loc(fused<#di_subprogram>[#loc3])
#loc18 = loc(fused<#di_subprogram1>[#loc14])
#loc19 = loc(fused<#di_subprogram2>[#loc7])
#loc20 = loc(fused<#di_subprogram3>[#loc15])
#loc21 = loc(fused<#di_subprogram4>[#loc16])
#loc22 = loc(fused<#di_subprogram5>[#loc16])
#loc23 = loc(fused<#di_subprogram6>[#loc16])
#loc24 = loc(fused<#di_subprogram7>[#loc7])
