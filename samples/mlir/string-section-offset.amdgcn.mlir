module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<4xi64>, !llvm.ptr<1> = dense<64> : vector<4xi64>, !llvm.ptr<2> = dense<32> : vector<4xi64>, !llvm.ptr<3> = dense<32> : vector<4xi64>, !llvm.ptr<4> = dense<64> : vector<4xi64>, !llvm.ptr<5> = dense<32> : vector<4xi64>, !llvm.ptr<6> = dense<32> : vector<4xi64>, !llvm.ptr<7> = dense<[160, 256, 256, 32]> : vector<4xi64>, !llvm.ptr<8> = dense<[128, 128, 128, 48]> : vector<4xi64>, !llvm.ptr<9> = dense<[192, 256, 256, 32]> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 32, 64>, "dlti.stack_alignment" = 32 : i64, "dlti.alloca_memory_space" = 5 : ui64, "dlti.global_memory_space" = 1 : ui64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", fir.target_cpu = "gfx90a", fir.target_features = #llvm.target_features<["+16-bit-insts", "+atomic-buffer-global-pk-add-f16-insts", "+atomic-fadd-rtn-insts", "+atomic-fmin-fmax-global-f64", "+ci-insts", "+cube-insts", "+cvt-pknorm-vop2-insts", "+dl-insts", "+dot1-insts", "+dot10-insts", "+dot2-insts", "+dot3-insts", "+dot4-insts", "+dot5-insts", "+dot6-insts", "+dot7-insts", "+dpp", "+gfx8-insts", "+gfx9-insts", "+gfx90a-insts", "+gws", "+image-insts", "+lerp-inst", "+mai-insts", "+qsad-insts", "+s-memrealtime", "+s-memtime-inst", "+sad-insts", "+vmem-to-lds-load-insts", "+wavefrontsize64"]>, llvm.data_layout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9", llvm.ident = "flang version 22.1.8", llvm.target_triple = "amdgcn-amd-amdhsa", omp.flags = #omp.flags<no_gpu_lib = true, openmp_device_version = 52>, omp.is_gpu = true, omp.is_target_device = true, omp.target_triples = [], omp.version = #omp.version<version = 52>} {
  llvm.mlir.global linkonce constant @_QQclX61616161() comdat(@__llvm_comdat::@_QQclX61616161) {addr_space = 1 : i32} : !llvm.array<4 x i8> {
    %0 = llvm.mlir.constant("aaaa") : !llvm.array<4 x i8> loc(#loc1)
    llvm.return %0 : !llvm.array<4 x i8> loc(#loc1)
  } loc(#loc1)
  llvm.comdat @__llvm_comdat {
    llvm.comdat_selector @_QQclX61616161 any loc(#loc)
    llvm.comdat_selector @_QQclX62626262 any loc(#loc)
    llvm.comdat_selector @_QQclXf73651242984c1af136aeadf27de98f3 any loc(#loc)
  } loc(#loc)
  llvm.mlir.global linkonce constant @_QQclX62626262() comdat(@__llvm_comdat::@_QQclX62626262) {addr_space = 1 : i32} : !llvm.array<4 x i8> {
    %0 = llvm.mlir.constant("bbbb") : !llvm.array<4 x i8> loc(#loc2)
    llvm.return %0 : !llvm.array<4 x i8> loc(#loc2)
  } loc(#loc2)
  llvm.mlir.global linkonce constant @_QQclXf73651242984c1af136aeadf27de98f3() comdat(@__llvm_comdat::@_QQclXf73651242984c1af136aeadf27de98f3) {addr_space = 1 : i32} : !llvm.array<36 x i8> {
    %0 = llvm.mlir.constant("/ompscope/string-section-offset.f90\00") : !llvm.array<36 x i8> loc(#loc3)
    llvm.return %0 : !llvm.array<36 x i8> loc(#loc3)
  } loc(#loc3)
} loc(#loc)
#loc = loc("/ompscope/string-section-offset.f90":0:0)
#loc1 = loc("/ompscope/string-section-offset.f90":3:3)
#loc2 = loc("/ompscope/string-section-offset.f90":5:3)
#loc3 = loc("/ompscope/string-section-offset.f90":8:3)
