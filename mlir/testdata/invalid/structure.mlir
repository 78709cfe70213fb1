llvm.func @dominance(%c: i1, %i: i32) {
  %0 = llvm.add %1, %i : i32 // error: uses %1, whose definition on line 3 does not dominate it
  %1 = llvm.add %i, %i : i32
  %2 = llvm.add %2, %i : i32 // error: uses %2
  llvm.cond_br %c, ^left, ^join(%3 : i32) // error: uses %3
^left:
  %3 = llvm.add %i, %i : i32
  llvm.br ^join(%3 : i32)
^join(%4: i32):
  omp.parallel {
    %5 = llvm.add %3, %4 : i32 // error: uses %3
    %6 = llvm.add %dead, %4 : i32 // error: uses %dead
    omp.terminator
  }
  llvm.return
^unreachable:
  %dead = llvm.add %3, %later : i32 // error: uses %later
  %later = llvm.add %3, %4 : i32
  llvm.return
}

llvm.func @isolation(%p: !llvm.ptr) {
  omp.target {
    %0 = llvm.load %p : !llvm.ptr -> i32 // error: uses %p from outside the omp.target on line 23
    omp.terminator
  }
  llvm.return
}

llvm.func @terminators(%i: i32) { // error: has an empty block
  llvm.return // error: more ops follow it
  llvm.return
^a:
  %0 = llvm.add %i, %i : i32 // error: needs a terminator such as llvm.return
^b:
^c:
  omp.terminator // error: not that of llvm.func
^d:
  omp.parallel {
    llvm.return // error: cannot leave the region of omp.parallel
  }
  omp.yield // error: must stand directly in omp.loop_nest
^e:
  llvm.return %i : i32 // error: its function returns none
}

llvm.func @branches(%i: i32) -> i64 {
  llvm.br ^a // error: passes 0 values, but the block that it branches to takes 1
^a(%0: i64):
  llvm.br ^a(%i : i32) // error: passes %i of type 'i32' where the block that it branches to takes 'i64'
^b(%1: i1):
  llvm.return %i : i32 // error: must return a value of type 'i64'
}

llvm.func @entry() {
^start:
  llvm.br ^start // error: branches to the entry block
}

llvm.func @rows(%f: f32, %i: i32, %l: i64, %p: !llvm.ptr) {
  %0 = llvm.add %f, %i : i32 // error: %f has the type 'f32'
  %1 = llvm.fneg %i : i32 // error: as 'operand', but %i is 'i32' // error: must give a floating-point type
  %2 = "llvm.add"(%i, %l) : (i32, i64) -> i32 // error: needs %i and %l to have one type
  %3 = "llvm.add"(%i, %i) : (i32, i32) -> i64 // error: must give 'i32', not 'i64'
  %4 = "llvm.icmp"(%i, %i) : (i32, i32) -> i1 // error: needs the attribute 'predicate'
  %5 = llvm.load %p {alignment = "4"} : !llvm.ptr -> i32 // error: 'alignment' to be an i64
  llvm.func @inner() // error: must stand directly in a module
  llvm.return
}

llvm.func @rows() // error: defines '@rows' again, after line 60
omp.barrier // error: cannot stand directly in a module

module {
  llvm.func @nested() {
    llvm.call @entry() : () -> () // error: '@entry', which is not defined
    llvm.return
  }
}
