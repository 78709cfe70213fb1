; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

declare float @root(float)

declare i32 @count()

declare i32 @print(ptr, ...)

declare void @fill(ptr, i8)

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare i32 @llvm.get.rounding() #0

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: write)
declare void @llvm.memset.p0.i64(ptr writeonly captures(none), i8, i64, i1 immarg) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.nvvm.read.ptx.sreg.tid.x() #2

define void @direct(float %0, ptr %1, i8 %2, ptr addrspace(1) %3) {
  %5 = call afn float @root(float %0)
  %6 = tail call i32 @count() #7
  %7 = notail call i32 (ptr, ...) @print(ptr %1, float %0) #8
  call coldcc void @fill(ptr byval(i64) align 8 %1, i8 zeroext %2) #9
  call void @fill(ptr %1, i8 %2) #10 [ "one"(float %0, i8 %2), "two"() ]
  %8 = call noundef double %1(float %0)
  call addrspace(1) void (float, ...) %3(float %0, i8 %2)
  ret void
}

define float @forward(float %0) {
  %2 = musttail call float @root(float %0)
  ret float %2
}

define void @assembly(i32 %0, ptr %1) {
  call void asm sideeffect alignstack inteldialect "nop\0A\22", "~{memory}"()
  %3 = tail call i32 asm "bswap $0", "=r,r"(i32 %0)
  call void asm "mov $1, $0", "*m,r"(ptr elementtype(i64) %1, i32 %0)
  %4 = call i32 asm "mov $1, $0", "=r,*m"(ptr elementtype(i16) %1)
  ret void
}

define void @by_name(float %0, <4 x float> %1, ptr %2, i64 %3, i8 %4) {
  %6 = call nnan float @llvm.canonicalize.f32(float %0)
  %7 = call <4 x float> @llvm.x86.sse41.round.ss(<4 x float> %1, <4 x float> %1, i32 1)
  %8 = call { float, float } @llvm.modf.f32(float %0)
  %9 = call noundef i64 @llvm.aarch64.ldxr.p0(ptr elementtype(i8) %2)
  %10 = call i32 @llvm.amdgcn.workitem.id.x()
  call void @llvm.memset.p0.i64(ptr %2, i8 %4, i64 %3, i1 false)
  call void (...) @llvm.fake.use(float %0, i64 %3)
  call void @llvm.assume(i1 true) [ "align"(ptr %2, i64 %3) ]
  call void @llvm.assume(i1 true) [ "nonnull"(ptr %2) ]
  ret void
}

; Function Attrs: nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare float @llvm.canonicalize.f32(float) #3

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(none)
declare <4 x float> @llvm.x86.sse41.round.ss(<4 x float>, <4 x float>, i32 immarg) #4

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { float, float } @llvm.modf.f32(float) #2

; Function Attrs: nofree nounwind willreturn
declare i64 @llvm.aarch64.ldxr.p0(ptr) #5

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #2

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite)
declare void @llvm.fake.use(...) #0

; Function Attrs: nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write)
declare void @llvm.assume(i1 noundef) #6

attributes #0 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: readwrite) }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(none) }
attributes #5 = { nofree nounwind willreturn }
attributes #6 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #7 = { convergent nounwind willreturn }
attributes #8 = { noinline }
attributes #9 = { alwaysinline inlinehint }
attributes #10 = { memory(argmem: write, inaccessiblemem: read) }

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
