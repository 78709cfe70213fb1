; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

%result = type { i32 }

declare i32 @personality(...)

; Function Attrs: convergent noinline nounwind optnone willreturn uwtable(sync)
declare !vec_type_hint !1 !work_group_size_hint !2 !reqd_work_group_size !3 !intel_reqd_sub_group_size !4 void @declared() #0 align 16 gc "shadow-stack"

; Function Attrs: convergent noinline nounwind optnone willreturn uwtable(sync) vscale_range(1,16)
define void @defined() #1 section "hot" align 16 gc "shadow-stack" personality ptr @personality !prof !5 !vec_type_hint !1 !work_group_size_hint !2 !reqd_work_group_size !3 !intel_reqd_sub_group_size !4 {
  ret void
}

; Function Attrs: alwaysinline uwtable
define internal void @local() #2 {
  ret void
}

; Function Attrs: inlinehint
define linkonce_odr hidden void @merged() local_unnamed_addr #3 {
  ret void
}

declare extern_weak protected void @optional() unnamed_addr

declare dso_local void @nearby() #4

; Function Attrs: memory(none)
declare void @pure() #5

; Function Attrs: memory(read, argmem: readwrite, errnomem: none, target_mem0: write)
declare void @reader() #6

; Function Attrs: memory(readwrite)
declare void @anything() #7

; Function Attrs: memory(errnomem: write)
declare void @errno() #8

; Function Attrs: cold noreturn allockind("alloc,zeroed") allocsize(0) memory(argmem: readwrite) alignstack(8) uwtable(sync) vscale_range(1,4)
declare void @passed(i64) #9

define void @overruled() #10 {
  ret void
}

declare void @pointers(ptr noalias sret(%result), ptr byval(double) align 8, ptr nonnull byref(i8), ptr nofree readonly captures(none) dereferenceable(12), ptr nest writeonly dereferenceable_or_null(4), ptr allocptr readnone alignstack(16), ptr preallocated(i16), ptr inalloca(i32))

declare signext range(i8 0, -56) i8 @numbers(i8 returned signext, i16 noundef zeroext, i32 allocalign inreg, i64 range(i64 -4, 9), i1 range(i1 -1, 0))

attributes #0 = { convergent noinline nounwind optnone willreturn uwtable(sync) "frame-pointer"="non-leaf" "target-features"="+avx2,-sse4a" }
attributes #1 = { convergent noinline nounwind optnone willreturn uwtable(sync) vscale_range(1,16) "aarch64_inout_za" "aarch64_pstate_sm_body" "denormal-fp-math"="ieee" "denormal-fp-math-f32"="preserve-sign" "fp-contract"="fast" "frame-pointer"="non-leaf" "instrument-function-entry"="enter" "instrument-function-exit"="leave" "no-infs-fp-math"="true" "no-nans-fp-math"="false" "no-signed-zeros-fp-math"="true" "prefer-vector-width"="256" "reciprocal-estimates"="all" "target-cpu"="znver3" "target-features"="+avx2,-sse4a" "tune-cpu"="generic" }
attributes #2 = { alwaysinline uwtable "aarch64_new_za" "aarch64_pstate_sm_enabled" }
attributes #3 = { inlinehint "frame-pointer"="none" }
attributes #4 = { "target-features" }
attributes #5 = { memory(none) }
attributes #6 = { memory(read, argmem: readwrite, errnomem: none, target_mem0: write) }
attributes #7 = { memory(readwrite) }
attributes #8 = { memory(errnomem: write) }
attributes #9 = { cold noreturn allockind("alloc,zeroed") allocsize(0) memory(argmem: readwrite) alignstack=8 uwtable(sync) vscale_range(1,4) "key"="value" "own" }
attributes #10 = { "frame-pointer"="all" "target-cpu"="b" "target-features"="+x" }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{<4 x i32> undef, i32 1}
!2 = !{i32 8, i32 1, i32 1}
!3 = !{i32 4, i32 2, i32 1}
!4 = !{i32 16}
!5 = !{!"function_entry_count", i64 42}
