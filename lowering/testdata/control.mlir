llvm.mlir.global internal constant @resume_at() : !llvm.ptr {
  %0 = llvm.blockaddress <function = @jump, tag = <id = 7>> : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.global external constant @type_info() : !llvm.ptr
llvm.func @personality(...) -> i32
llvm.func @may_throw(i32) -> i32
llvm.func @print(!llvm.ptr, ...) -> i32

llvm.func @out_of_order(%c: i1, %x: i32) -> i32 {
  llvm.br ^head(%x : i32)
^exit(%r: i32):
  %twice = llvm.add %r, %next : i32
  llvm.return %twice : i32
^dead(%d: i32):
  llvm.br ^head(%d : i32)
^head(%i: i32):
  %next = llvm.add %i, %x : i32
  llvm.cond_br %c weights([3, 97]), ^exit(%i : i32), ^head(%next : i32)
}

llvm.func @same_successor(%c: i1, %x: i32, %y: i32) -> i32 {
  llvm.cond_br %c, ^pick(%x : i32), ^pick(%y : i32)
^pick(%z: i32):
  llvm.switch %z : i32, ^done(%x : i32) [
    -1: ^done(%y : i32),
    4: ^stop,
    5: ^stop,
    9: ^done(%z : i32)
  ] {branch_weights = array<i32: 1, 2, 3, 4, 5>}
^stop:
  llvm.switch %z : i32, ^never []
^never:
  llvm.unreachable
^done(%r: i32):
  llvm.return %r : i32
}

llvm.func @jump(%x: i32) -> i32 {
  %to = llvm.blockaddress <function = @jump, tag = <id = 8>> : !llvm.ptr
  llvm.indirectbr %to : !llvm.ptr, [^first(%x : i32), ^second]
^first(%y: i32):
  llvm.blocktag <id = 7>
  llvm.return %y : i32
^second:
  llvm.blocktag <id = 8>
  llvm.br ^first(%x : i32)
}

llvm.func @guarded(%x: i32, %f: !llvm.ptr) -> i32 attributes {personality = @personality} {
  %info = llvm.mlir.addressof @type_info : !llvm.ptr
  %none = llvm.mlir.zero : !llvm.array<1 x ptr>
  %0 = llvm.invoke fastcc @may_throw(%x) to ^again unwind ^pad ["deopt"(%x : i32)] {branch_weights = array<i32: 9, 1>} : (i32 {llvm.signext}) -> (i32 {llvm.noundef})
^again:
  %1 = llvm.invoke %f(%f, %0) to ^done(%0 : i32) unwind ^pad vararg(!llvm.func<i32 (ptr, ...)>) : !llvm.ptr, (!llvm.ptr, i32) -> i32
^pad:
  %2 = llvm.landingpad cleanup (catch %info : !llvm.ptr) (filter %none : !llvm.array<1 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.resume %2 : !llvm.struct<(ptr, i32)>
^done(%r: i32):
  llvm.return %r : i32
}
