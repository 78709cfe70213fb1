; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @integers(i32 %0, i32 %1, <4 x i32> %2, ptr %3) {
  %5 = add nsw i32 %0, %1
  %6 = sub nuw i32 %0, %1
  %7 = mul nuw nsw <4 x i32> %2, %2
  %8 = shl i32 %0, %1
  %9 = sdiv exact i32 %0, %1
  %10 = udiv i32 %0, %1
  %11 = ashr exact i32 %0, %1
  %12 = lshr i32 %0, %1
  %13 = srem i32 %0, %1
  %14 = urem i32 %0, %1
  %15 = and i32 %0, %1
  %16 = or disjoint i32 %0, %1
  %17 = xor i32 %0, %1
  %18 = icmp sle i32 %0, %1
  %19 = icmp ugt <4 x i32> %2, %2
  %20 = icmp eq ptr %3, %3
  %21 = select i1 %18, i32 %0, i32 %1
  %22 = freeze i32 %0
  %23 = or i32 %0, 0
  %24 = and i32 %0, -1
  %25 = freeze i32 0
  ret void
}

define void @floats(float %0, <vscale x 2 x double> %1, i1 %2, { float, float } %3, [2 x float] %4) {
  %6 = fadd fast float %0, %0
  %7 = fsub nnan ninf float %0, %0
  %8 = fmul reassoc contract <vscale x 2 x double> %1, %1
  %9 = fdiv nsz arcp afn float %0, %0
  %10 = frem float %0, %0
  %11 = fneg nsz float %0
  %12 = fcmp ninf ule float %0, %0
  %13 = fcmp true <vscale x 2 x double> %1, %1
  %14 = select nnan i1 %2, float %0, float %0
  %15 = select nnan i1 %2, { float, float } %3, { float, float } %3
  %16 = select nnan i1 %2, [2 x float] %4, [2 x float] %4
  ret void
}

define void @casts(i32 %0, float %1, ptr %2) {
  %4 = trunc nuw nsw i32 %0 to i7
  %5 = sext i32 %0 to i128
  %6 = zext nneg i32 %0 to i64
  %7 = fpext float %1 to x86_fp80
  %8 = fptrunc float %1 to bfloat
  %9 = fptosi float %1 to i8
  %10 = fptoui float %1 to i8
  %11 = sitofp i32 %0 to fp128
  %12 = uitofp nneg i32 %0 to half
  %13 = ptrtoint ptr %2 to i64
  %14 = inttoptr i32 %0 to ptr addrspace(3), !dereferenceable_or_null !1
  %15 = addrspacecast ptr %2 to ptr addrspace(1)
  %16 = bitcast i32 %0 to <2 x half>
  store ptr %2, ptr %2, align 8
  ret void
}

define void @members({ i8, [2 x i32] } %0, <4 x i32> %1, i32 %2, <vscale x 4 x i32> %3) {
  %5 = extractvalue { i8, [2 x i32] } %0, 1, 0
  %6 = insertvalue { i8, [2 x i32] } %0, i32 %5, 1, 1
  %7 = extractelement <4 x i32> %1, i32 %2
  %8 = insertelement <4 x i32> %1, i32 %7, i32 %2
  %9 = shufflevector <4 x i32> %1, <4 x i32> %8, <3 x i32> <i32 7, i32 poison, i32 0>
  %10 = shufflevector <vscale x 4 x i32> %3, <vscale x 4 x i32> %3, <vscale x 4 x i32> zeroinitializer
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{i64 8}
