; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

declare void @f_ccc()

declare fastcc void @f_fastcc()

declare coldcc void @f_coldcc()

declare ghccc void @f_cc_10()

declare cc11 void @f_cc_11()

declare anyregcc void @f_anyregcc()

declare preserve_mostcc void @f_preserve_mostcc()

declare preserve_allcc void @f_preserve_allcc()

declare swiftcc void @f_swiftcc()

declare cxx_fast_tlscc void @f_cxx_fast_tlscc()

declare tailcc void @f_tailcc()

declare cfguard_checkcc void @f_cfguard_checkcc()

declare swifttailcc void @f_swifttailcc()

declare x86_stdcallcc void @f_x86_stdcallcc()

declare x86_fastcallcc void @f_x86_fastcallcc()

declare arm_apcscc void @f_arm_apcscc()

declare arm_aapcscc void @f_arm_aapcscc()

declare arm_aapcs_vfpcc void @f_arm_aapcs_vfpcc()

declare msp430_intrcc void @f_msp430_intrcc()

declare x86_thiscallcc void @f_x86_thiscallcc()

declare ptx_kernel void @f_ptx_kernelcc()

declare ptx_device void @f_ptx_devicecc()

declare spir_func void @f_spir_funccc()

declare spir_kernel void @f_spir_kernelcc()

declare intel_ocl_bicc void @f_intel_ocl_bicc()

declare x86_64_sysvcc void @f_x86_64_sysvcc()

declare win64cc void @f_win64cc()

declare x86_vectorcallcc void @f_x86_vectorcallcc()

declare hhvmcc void @f_hhvmcc()

declare hhvm_ccc void @f_hhvm_ccc()

declare x86_intrcc void @f_x86_intrcc()

declare avr_intrcc  void @f_avr_intrcc()

declare cc86 void @f_avr_builtincc()

declare amdgpu_vs void @f_amdgpu_vscc()

declare amdgpu_gs void @f_amdgpu_gscc()

declare amdgpu_cs void @f_amdgpu_cscc()

declare amdgpu_kernel void @f_amdgpu_kernelcc()

declare x86_regcallcc void @f_x86_regcallcc()

declare amdgpu_hs void @f_amdgpu_hscc()

declare cc94 void @f_msp430_builtincc()

declare amdgpu_ls void @f_amdgpu_lscc()

declare amdgpu_es void @f_amdgpu_escc()

declare aarch64_vector_pcs void @f_aarch64_vectorcallcc()

declare aarch64_sve_vector_pcs void @f_aarch64_sve_vectorcallcc()

declare cc99 void @f_wasm_emscripten_invokecc()

declare amdgpu_gfx void @f_amdgpu_gfxcc()

declare cc101 void @f_m68k_intrcc()

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
