// Blocks, values, parameters and attribute groups that are known by their numbers, and later ones that shift them.
llvm.func @later(i32) -> i32 attributes {no_inline}

llvm.func @first(%n: i32, %p: !llvm.ptr) -> i32 attributes {no_unwind} {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^head(%zero : i32)
^head(%i: i32):
  %a = llvm.add %i, %one : i32
  %b = llvm.add %a, %a : i32
  %c = llvm.mul %b, %a : i32
  %d = llvm.mul %c, %b : i32
  %e = llvm.mul %d, %c : i32
  llvm.switch %e : i32, ^body [
    3: ^done,
    4: ^head(%a : i32)
  ]
^body:
  omp.parallel {
    %v = llvm.call @later(%e) : (i32) -> i32
    llvm.store %v, %p : i32, !llvm.ptr
    omp.terminator
  }
  %more = llvm.icmp "slt" %a, %n : i32
  llvm.cond_br %more, ^head(%a : i32), ^done
^done:
  llvm.return %i : i32
}
