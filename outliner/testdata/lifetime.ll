; One alloca lives only in the region and moves there; the other outlives it.
declare void @use(ptr)
declare void @llvm.lifetime.start.p0(ptr captures(none)) nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
define void @f() {
entry:
  %inner = alloca i32, align 4
  %outer = alloca i32, align 4
  br label %in.body
in.body:
  call void @llvm.lifetime.start.p0(ptr %inner)
  call void @llvm.lifetime.start.p0(ptr %outer)
  call void @use(ptr %inner)
  call void @use(ptr %outer)
  call void @llvm.lifetime.end.p0(ptr %inner)
  br label %after
after:
  call void @use(ptr %outer)
  call void @llvm.lifetime.end.p0(ptr %outer)
  ret void
}
