; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "E-m:o-A5-P1-S64-n16:32-Fn32-i64:32:64-i16:32-f80:128-p0:32:32:64:32-p1:64:64:64:32"
target triple = "x86_64-pc-windows-msvc"

module asm "first"
module asm "second"
module asm "third"

declare void @callee() addrspace(1)

define void @caller(i32 %0) addrspace(1) {
  %2 = alloca i64, i32 %0, align 8, addrspace(5)
  %3 = load i16, ptr addrspace(5) %2, align 4
  %4 = load ptr, ptr addrspace(5) %2, align 4
  call addrspace(1) void @callee()
  call addrspace(1) void @llvm.trap()
  ret void
}

; Function Attrs: cold noreturn nounwind memory(inaccessiblemem: write)
declare void @llvm.trap() addrspace(1) #0

attributes #0 = { cold noreturn nounwind memory(inaccessiblemem: write) }

!llvm.ident = !{!0}
!llvm.commandline = !{!1}
!llvm.dependent-libraries = !{!2, !3}
!llvm.linker.options = !{!4}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !13, !28}

!0 = !{!"a front end"}
!1 = !{!"front -O0"}
!2 = !{!"m"}
!3 = !{!"pthread"}
!4 = !{!"/DEFAULTLIB:", !"libcmt"}
!5 = !{i32 1, !"wchar_size", i32 4}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 4, !"probe-stack", !"inline-asm"}
!8 = !{i32 2, !"Debug Info Version", i32 3}
!9 = !{i32 5, !"CG Profile", !10}
!10 = distinct !{!11, !12}
!11 = !{ptr addrspace(1) @caller, ptr addrspace(1) @callee, i64 9}
!12 = !{ptr addrspace(1) @caller, null, i64 2}
!13 = !{i32 1, !"ProfileSummary", !14}
!14 = !{!15, !16, !17, !18, !19, !20, !21, !22, !23, !24}
!15 = !{!"ProfileFormat", !"InstrProf"}
!16 = !{!"TotalCount", i64 9}
!17 = !{!"MaxCount", i64 8}
!18 = !{!"MaxInternalCount", i64 7}
!19 = !{!"MaxFunctionCount", i64 6}
!20 = !{!"NumCounts", i64 5}
!21 = !{!"NumFunctions", i64 4}
!22 = !{!"IsPartialProfile", i64 0}
!23 = !{!"PartialProfileRatio", double 2.500000e-01}
!24 = !{!"DetailedSummary", !25}
!25 = !{!26, !27}
!26 = !{i64 10000, i64 3, i64 1}
!27 = !{i64 20000, i64 2, i64 2}
!28 = !{i32 2, !"CodeView", i32 1}
