; ModuleID = '<stdin>'
source_filename = "<stdin>"

declare i32 @personality(...)

declare i32 @printf(ptr, ...)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.experimental.noalias.scope.decl(metadata) #0

define <4 x float> @arithmetic(i32 %a, float %"f 1", <4 x float> %v, <vscale x 2 x i64> %s) {
  %1 = add nuw nsw i32 %a, 1
  %2 = udiv exact i32 %1, %a
  %3 = or disjoint i32 %2, 8
  %4 = fneg fast float %"f 1"
  %5 = fmul nnan nsz contract float %4, 2.000000e+00
  %6 = zext nneg i32 %3 to i64
  %7 = trunc nuw i64 %6 to i8
  %8 = icmp samesign ult i8 %7, -3
  %9 = fcmp ninf uno <4 x float> %v, <float 1.000000e+00, float 2.000000e+00, float poison, float 0.000000e+00>
  %10 = select nnan i1 %8, float %5, float %4
  %11 = insertelement <4 x float> %v, float %10, i64 0
  %12 = extractelement <4 x i1> %9, i32 1
  %13 = shufflevector <4 x float> %11, <4 x float> poison, <4 x i32> <i32 3, i32 poison, i32 0, i32 7>
  %14 = shufflevector <vscale x 2 x i64> %s, <vscale x 2 x i64> poison, <vscale x 2 x i32> zeroinitializer
  %15 = add <vscale x 2 x i64> %14, splat (i64 1)
  %16 = freeze <4 x float> %13
  %17 = insertvalue { i32, [2 x i8] } undef, i8 %7, 1, 0
  %18 = extractvalue { i32, [2 x i8] } %17, 1
  ret <4 x float> %16
}

define void @memory(ptr %p, i64 %n, <2 x i64> %lanes, target("spirv.Event", i8, 1) %t) {
entry:
  %a = alloca [3 x i32], i64 %n, align 16, addrspace(5)
  %error = alloca swifterror ptr, align 8
  %x = load atomic volatile i32, ptr %p syncscope("agent") acquire, align 4, !nontemporal !0, !mine !0
  store atomic i32 %x, ptr addrspace(5) %a seq_cst, align 4
  fence syncscope("singlethread") release
  %swap = cmpxchg weak volatile ptr %p, i32 0, i32 %x acq_rel monotonic, align 4
  %old = atomicrmw fmaximum ptr %p, double 1.000000e+00 monotonic, align 8
  %q = getelementptr nusw nuw { i8, i32 }, ptr %p, i64 1, i32 1
  %qs = getelementptr inbounds i32, ptr %p, <2 x i64> %lanes
  %arg = va_arg ptr %p, i32
  %address = ptrtoaddr ptr %q to i64
  call void @llvm.experimental.noalias.scope.decl(metadata !1)
  ret void
}

define i32 @flow(i32 %x, ptr %f, ...) personality ptr @personality {
entry:
  switch i32 %x, label %"the end" [
    i32 0, label %loop
    i32 1, label %calls
    i32 2, label %loop
  ], !mine !0

loop:                                             ; preds = %loop, %entry, %entry
  %i = phi i32 [ 0, %entry ], [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  indirectbr ptr %f, [label %loop, label %calls]

calls:                                            ; preds = %"the end", %loop, %entry
  %0 = tail call noundef i32 (ptr, ...) @printf(ptr nonnull %f, double 1.000000e+00) #1 [ "tag"(i32 %x, i8 1), "none"() ]
  %1 = notail call fast coldcc float %f()
  call void asm sideeffect inteldialect "nop", "~{memory}"()
  %2 = invoke i32 %f(i32 %x)
          to label %3 unwind label %pad

3:                                                ; preds = %calls
  %4 = musttail call i32 (i32, ptr, ...) @flow(i32 %2, ptr %f, ...)
  ret i32 %4

pad:                                              ; preds = %calls
  %5 = landingpad { ptr, i32 }
          cleanup
          catch ptr null
          filter [1 x ptr] [ptr @printf]
  resume { ptr, i32 } %5

"the end":                                        ; preds = %entry
  br i1 true, label %calls, label %dead

dead:                                             ; preds = %"the end"
  unreachable

orphan:                                           ; No predecessors!
  ret i32 0
}

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #1 = { nounwind }

!0 = !{i32 1}
!1 = !{!2}
!2 = distinct !{!2, !3}
!3 = distinct !{!3}
