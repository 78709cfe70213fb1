#group = #llvm.access_group<id = distinct[0]<>>
#then = #llvm.loop_annotation<disableNonforced = true>
#all = #llvm.loop_annotation<
  disableNonforced = false, mustProgress = true, isVectorized = false,
  vectorize = <disable = false, predicateEnable = true, scalableEnable = false, width = 8 : i32, followupVectorized = #then, followupEpilogue = #then, followupAll = #then>,
  interleave = <count = 2 : i32>,
  unroll = <disable = true, count = 4 : i64, runtimeDisable = true, full = true, followupUnrolled = #then, followupRemainder = #then, followupAll = #then>,
  unrollAndJam = <disable = false, count = 3 : i32, followupOuter = #then, followupInner = #then, followupRemainderOuter = #then, followupRemainderInner = #then, followupAll = #then>,
  licm = <disable = true, versioningDisable = true>,
  distribute = <disable = true, followupCoincident = #then, followupSequential = #then, followupFallback = #then, followupAll = #then>,
  pipeline = <disable = true, initiationinterval = 5 : i32>,
  peeled = <count = 1 : i32>,
  unswitch = <partialDisable = true>,
  parallelAccesses = #group>
#negative = #llvm.loop_annotation<isVectorized = true, unroll = <disable = false, runtimeDisable = false, full = false>, licm = <disable = false>, pipeline = <disable = false>>

#file = #llvm.di_file<"loops.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = true, emissionKind = LineTablesOnly>
#sub = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "placed", file = #file, subprogramFlags = Definition>
#start = loc(fused<#sub>["loops.c":3:5])
#end = loc(fused<#sub>["loops.c":6:1])
#placed = #llvm.loop_annotation<mustProgress = false, startLoc = #start, endLoc = #end>

llvm.func @hinted(%c: i1, %p: !llvm.ptr) {
  llvm.br ^first {loop_annotation = #all}
^first:
  %0 = llvm.load %p {access_groups = [#group]} : !llvm.ptr -> i8
  llvm.cond_br %c, ^first, ^second {loop_annotation = #all}
^second:
  llvm.cond_br %c, ^second, ^third {loop_annotation = #negative}
^third:
  llvm.br ^third {loop_annotation = #llvm.loop_annotation<>}
}

llvm.func @placed() {
  llvm.br ^loop loc(#start)
^loop:
  llvm.br ^loop {loop_annotation = #placed} loc(#end)
} loc(#start)
