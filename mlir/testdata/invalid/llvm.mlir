llvm.func @takes(i32) -> i64
llvm.func @variadic(i32, ...)
llvm.func extern_weak @weak()
llvm.func internal @bodiless() // error: cannot have the linkage 'internal'
llvm.func @inlining() attributes {no_inline, always_inline} // error: both no_inline and always_inline
llvm.func @unoptimized() attributes {optimize_none} // error: needs no_inline
llvm.func @foreign(index) // error: which LLVM IR lacks
llvm.func @parameters(i32 {llvm.noalias}, !llvm.ptr {llvm.byval}) // error: on a value of type 'i32' // error: wrong kind of value
llvm.func @result() -> (!llvm.ptr {llvm.readonly}) // error: on its result
llvm.func @grouped() comdat(@none::@none) // error: comdat selector that is not defined
llvm.mlir.global @data(0 : i32) {addr_space = 1 : i32} : i32
llvm.mlir.global @short("abc") : !llvm.array<2 x i8> // error: from a string of 3 bytes
llvm.mlir.global common @nonzero(1 : i32) : i32 // error: must be zero
llvm.mlir.global appending @scalar() : i32 // error: needs an array type
llvm.mlir.global @odd() {alignment = 3 : i64} : i32 // error: power of 2
llvm.mlir.global @void() : !llvm.void // error: cannot have the type
llvm.mlir.global @computed() : i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  %1 = llvm.load %0 : !llvm.ptr -> i64 // error: cannot be part of an initializer
  llvm.return %1 : i64 // error: where the global takes 'i32'
}
llvm.mlir.alias common @alias : i32 { // error: cannot have the linkage 'common'
  %0 = llvm.mlir.zero : i64
  llvm.return %0 : i64 // error: must return a pointer
}
llvm.mlir.ifunc external @ifunc : !llvm.func<void ()>, !llvm.ptr @takes // error: needs a resolver that is defined here
llvm.mlir.global_ctors ctors = [@data], priorities = [], data = [1] // error: a priority // error: to be an llvm.func // error: or #llvm.zero
llvm.module_flags [#llvm.mlir.module_flag<error, "key", 1.0 : f32>] // error: an integer or a string for 'key'

llvm.func @symbols(%i: i32, %f: f32) {
  %0 = llvm.call @takes(%f) : (f32) -> i64 // error: passes %f of type 'f32' where '@takes' takes 'i32'
  llvm.call @takes(%i) : (i32) -> () // error: does not give what '@takes' returns
  llvm.call @variadic(%i, %i) : (i32, i32) -> () // error: needs vararg(!llvm.func<void (i32, ...)>)
  llvm.call @variadic() vararg(!llvm.func<void (i32, ...)>) : () -> () // error: passes 0 values
  llvm.call @data() : () -> () // error: but it is llvm.mlir.global
  llvm.call %i() : i32, () -> () // error: a pointer as its first operand
  llvm.call_intrinsic "trap"() : () -> () // error: starts with 'llvm.'
  %1 = llvm.mlir.addressof @data : !llvm.ptr // error: is in address space 1
  %2 = llvm.dso_local_equivalent @weak : !llvm.ptr // error: 'extern_weak'
  %3 = llvm.blockaddress <function = @symbols, tag = <id = 2>> : !llvm.ptr // error: names the tag 2
  llvm.blocktag <id = 1>
  llvm.blocktag <id = 1> // error: repeats the tag 1
  llvm.invoke @weak() to ^a unwind ^a : () -> () // error: starts with llvm.landingpad
^a:
  llvm.return
^b:
  %4 = llvm.landingpad : i32 // error: a personality // error: a clause or 'cleanup'
  llvm.resume %f : f32 // error: others in its function have 'i32'
}

llvm.func @types(%i: i32, %p: !llvm.ptr, %v: vector<4xi32>, %s: !llvm.struct<(i32)>, %m: vector<4xi1>) {
  %0 = llvm.sext %i : i32 to i32 // error: must widen
  %1 = llvm.trunc %i : i32 to i64 // error: must narrow
  %2 = llvm.zext %v : vector<4xi32> to i64 // error: another number of elements
  %3 = llvm.bitcast %i : i32 to f64 // error: types of one size
  %4 = llvm.bitcast %p : !llvm.ptr to i64 // error: only to a pointer
  %5 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1> // error: use llvm.addrspacecast
  %6 = llvm.select %m, %i, %i : vector<4xi1>, i32 // error: needs vectors to choose from
  %7 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32)> // error: needs a constant to index
  %8 = llvm.getelementptr %p[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32)> // error: asks for member 1
  %9 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i32 // error: too many indices
  %10 = llvm.alloca %i x !llvm.struct<"s", opaque> : (i32) -> !llvm.ptr // error: that has a size
  %11 = "llvm.extractvalue"(%s) <{position = array<i64: 0>}> : (!llvm.struct<(i32)>) -> i64 // error: must give 'i32'
  %12 = llvm.shufflevector %v, %v [8] : vector<4xi32> // error: cannot select element 8
  %13 = llvm.mlir.constant(1.0 : f32) : f64 // error: from a number of type 'f32'
  %14 = llvm.mlir.constant([1 : i32]) : !llvm.struct<(i32, i32)> // error: from a list of 1 element
  %15 = llvm.mlir.constant(dense<1> : vector<2xi32>) : vector<4xi32> // error: from the elements of
  %16 = "llvm.intr.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32)> // error: must give a struct of 'i32' and i1
  llvm.switch %i : i32, ^a [1: ^a] {branch_weights = array<i32: 1>} // error: 1 branch weight for 2 successors
^a:
  llvm.return
}

llvm.func @atomics(%p: !llvm.ptr, %i: i32, %c: i1) {
  %0 = llvm.load %p atomic release {alignment = 4 : i64} : !llvm.ptr -> i32 // error: cannot have the ordering 'release'
  llvm.store %i, %p atomic monotonic : i32, !llvm.ptr // error: needs an alignment
  llvm.store %i, %p {syncscope = "one"} : i32, !llvm.ptr // error: is not atomic
  %1 = llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32 // error: cannot apply 'fadd' to 'i32'
  %2 = llvm.cmpxchg %p, %c, %c monotonic release : !llvm.ptr, i1 // error: cannot access 'i1' // error: failure ordering 'release'
  llvm.fence monotonic // error: cannot have the ordering 'monotonic'
  llvm.return
}
