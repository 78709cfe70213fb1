#file = #llvm.di_file<"main.c" in "/src">
#header = #llvm.di_file<"part.inc" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#main = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "main", file = #file, line = 1, subprogramFlags = Definition>
#helper = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "helper", file = #file, line = 40, subprogramFlags = Definition>
#leaf = #llvm.di_subprogram<id = distinct[3]<>, compileUnit = #unit, scope = #file, name = "leaf", file = #file, line = 50, subprogramFlags = Definition>
#outer = #llvm.di_lexical_block<scope = #main, file = #file, line = 5, column = 1>
#left = #llvm.di_lexical_block<scope = #outer, file = #file, line = 6, column = 3>
#right = #llvm.di_lexical_block<scope = #outer, file = #file, line = 8, column = 3>
#included = #llvm.di_lexical_block_file<scope = #outer, file = #header, discriminator = 0>
#again = #llvm.di_lexical_block_file<scope = #left, file = #header, discriminator = 2>
#x = #llvm.di_local_variable<scope = #helper, name = "x">

#in_helper = loc(fused<#helper>["main.c":41:3])
#later_in_helper = loc(fused<#helper>["main.c":41:9])
#in_leaf = loc(fused<#leaf>["main.c":51:3])
#call = loc("main.c":10:5)

llvm.func @main(%c: i32) -> i32 {
  %0 = llvm.freeze %c : i32 loc(unknown)
  %1 = llvm.freeze %c : i32 loc("name")
  %2 = llvm.freeze %c : i32 loc("name"("main.c":2:70000))
  %3 = llvm.freeze %c : i32 loc("main.c":3:4 to 5:6)
  %4 = llvm.freeze %c : i32 loc(fused["main.c":3:4, "main.c":3:8])
  %5 = llvm.freeze %c : i32 loc(fused["main.c":3:4, "main.c":4:4])
  %6 = llvm.freeze %c : i32 loc(fused<"note">["main.c":3:4, "name"])
  %7 = llvm.freeze %c : i32 loc(fused[fused<#left>["main.c":7:1], fused<#right>["main.c":7:1]])
  %8 = llvm.freeze %c : i32 loc(fused[fused<#included>["part.inc":1:1], fused<#right>["main.c":9:1]])
  %9 = llvm.freeze %c : i32 loc(fused[fused<#included>["part.inc":1:1], fused<#again>["part.inc":1:2]])
  %10 = llvm.freeze %c : i32 loc(callsite(#in_helper at #call))
  %11 = llvm.freeze %c : i32 loc(callsite("main.c":41:3 at #call))
  %12 = llvm.freeze %c : i32 loc(callsite(#in_helper at unknown))
  %13 = llvm.freeze %c : i32 loc(callsite(#in_leaf at callsite(#in_helper at #call)))
  %14 = llvm.freeze %c : i32 loc(callsite(callsite(#in_leaf at "main.c":41:3) at #call))
  %15 = llvm.freeze %c : i32 loc(fused[callsite(#in_helper at #call), callsite(#later_in_helper at #call)])
  %16 = llvm.freeze %c : i32 loc(fused[callsite(#in_helper at #call), callsite(#later_in_helper at "main.c":10:9)])
  %17 = llvm.freeze %c : i32 loc(fused[callsite(#in_helper at #call), callsite(#in_leaf at #call)])
  %18 = llvm.freeze %c : i32 loc(fused["main.c":10:5, #in_leaf])
  llvm.intr.dbg.value #x = %c : i32 loc(callsite(#in_helper at fused<#main>[#call]))
  llvm.br ^next(%c, %c : i32, i32) loc("main.c":20:1)
^next(%placed: i32 loc("main.c":21:2), %unplaced: i32 loc(unknown)):
  llvm.return %placed : i32 loc("main.c":22:1)
} loc("main"(fused<#main>["main.c":1:1]))

llvm.func @undescribed(%c: i32) {
  %0 = llvm.freeze %c : i32 loc("main.c":60:1)
  llvm.intr.dbg.value #x = %c : i32 loc("main.c":60:1)
  llvm.return loc("main.c":61:1)
}
