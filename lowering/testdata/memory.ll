; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

declare void @opaque()

define void @plain(ptr %0, i64 %1, <2 x ptr> %2, <2 x i32> %3) {
  %5 = alloca i64, align 8
  %6 = alloca { i8, double }, i64 %1, align 32, addrspace(5)
  %7 = alloca inalloca <{ i8, i32 }>, align 8
  %8 = getelementptr inbounds { i8, double }, ptr %0, i64 %1, i32 1
  %9 = getelementptr nusw nuw i16, ptr %0, i32 -2
  %10 = getelementptr inbounds nuw float, <2 x ptr> %2, <2 x i32> %3
  %11 = load volatile i64, ptr %0, align 1, !nontemporal !1
  %12 = load ptr, ptr %0, align 8, !invariant.load !2, !dereferenceable !3, !invariant.group !2
  %13 = load <3 x float>, ptr %0, align 16
  store volatile i64 %11, ptr %0, align 4, !nontemporal !1, !invariant.group !2
  %14 = va_arg ptr %0, double
  %15 = alloca target("spirv.Image", i32, 0), align 8
  %16 = load target("spirv.Event"), ptr %15, align 8
  %17 = alloca target("aarch64.svcount"), align 2
  %18 = alloca <vscale x 4 x float>, align 16
  %19 = load x86_amx, ptr %15, align 64
  %20 = alloca ppc_fp128, align 16
  ret void
}

define void @atomics(ptr %0, i64 %1, float %2, <2 x half> %3) {
  %5 = load atomic i64, ptr %0 syncscope("singlethread") acquire, align 8
  store atomic i64 %1, ptr %0 unordered, align 8
  %6 = atomicrmw and ptr %0, i64 %1 monotonic, align 8
  %7 = atomicrmw volatile usub_sat ptr %0, i64 %1 syncscope("agent") acq_rel, align 16
  %8 = atomicrmw fmaximum ptr %0, float %2 release, align 4
  %9 = atomicrmw fadd ptr %0, <2 x half> %3 seq_cst, align 4
  %10 = cmpxchg weak volatile ptr %0, i64 %1, i64 %1 acq_rel monotonic, align 8
  %11 = cmpxchg ptr %0, ptr %0, ptr %0 seq_cst seq_cst, align 8, !tbaa !4
  fence syncscope("workgroup") release, !mmra !9
  fence seq_cst, !mmra !10
  fence seq_cst, !mmra !11
  fence seq_cst
  ret void
}

define void @aliasing(ptr %0, i32 %1) {
  call void @llvm.experimental.noalias.scope.decl(metadata !13)
  %3 = load i32, ptr %0, align 4, !tbaa !4, !alias.scope !13, !noalias !16, !llvm.access.group !20
  store i32 %3, ptr %0, align 4, !tbaa !21, !llvm.access.group !24
  call void @opaque(), !tbaa !4, !noalias !13, !llvm.access.group !25
  call void @llvm.memcpy.p0.p0.i32(ptr align 4 %0, ptr %0, i32 %1, i1 false), !tbaa !4, !alias.scope !26
  ret void
}

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i32(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i32, i1 immarg) #1

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{i32 1}
!2 = !{}
!3 = !{i64 16}
!4 = !{!5, !6, i64 4}
!5 = !{!"pair", !6, i64 0, !6, i64 4}
!6 = !{!"int", !7, i64 0}
!7 = !{!"char", !8, i64 0}
!8 = !{!"root"}
!9 = !{!"amdgpu-as", !"local"}
!10 = !{!11, !12}
!11 = !{!"a", !"b"}
!12 = !{!"c", !"d"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"input"}
!15 = distinct !{!15, !"the domain"}
!16 = !{!17, !18}
!17 = distinct !{!17, !15}
!18 = !{!"other", !19, !""}
!19 = !{!"named"}
!20 = distinct !{}
!21 = !{!22, !22, i64 0, i64 1}
!22 = !{!"loose", !23, i64 0}
!23 = distinct !{!23}
!24 = !{!20, !25}
!25 = distinct !{}
!26 = !{!17}
