// A syntax error ends the reading, so each has a module of its own.
llvm.func @f( { // error: expected a type, found '{'
// -----
llvm.func @f() {
  %0 = llvm.mlir.constant(300 : i8) : i8 // error: does not fit in 'i8'
}
// -----
llvm.mlir.global @g(1 : f32) : f32 // error: needs a decimal point
// -----
llvm.mlir.global @g(1.5 : i32) : i32 // error: expected an integer
// -----
llvm.mlir.global @g("a\q") // error: unknown escape
// -----
llvm.mlir.global @g("open) // error: no closing quote
// -----
llvm.mlir.global @g(dense<[1, 2]> : tensor<3xi32>) : !llvm.array<3 x i32> // error: has 2 elements, but its type asks for 3
// -----
llvm.mlir.global @g(dense<"0x01"> : tensor<3xi32>) : !llvm.array<3 x i32> // error: do not make a constant
// -----
llvm.mlir.global @g(sparse<[[9]], [1]> : tensor<3xi32>) : !llvm.array<3 x i32> // error: the index 9 is outside
// -----
llvm.mlir.global @g(dense_resource<blob> : tensor<3xi32>) : !llvm.array<3 x i32> // error: 'blob' has no data
// -----
llvm.func @f() attributes {a, a} // error: 'a' is given twice
// -----
llvm.func @f() attributes {a = #nowhere} // error: #nowhere is not defined
// -----
llvm.func @f(!nowhere) // error: !nowhere is not defined
// -----
#a = 1
#a = 2 // error: already defined
// -----
llvm.func @f() loc(#nowhere) // error: #nowhere is never defined
// -----
#a = 1
llvm.func @f() loc(#a) // error: #a is not a location
// -----
#a = distinct[0]<1>
#b = distinct[0]<2> // error: already stands for another attribute
// -----
#a = #llvm.di_lexical_block<line = 1> // error: needs the parameter 'scope'
// -----
#a = #llvm.di_lexical_block<scope = 1> // error: expected a debug scope
// -----
llvm.func @f(!llvm.struct<"s", (i32)>, !llvm.struct<"s", (i64)>) // error: already has a different body
// -----
llvm.func @f(!llvm.struct<"s", (struct<"s">)>) // error: holds itself
// -----
llvm.func @f(!llvm.array<2 x void>) // error: cannot have the type '!llvm.void'
// -----
llvm.func @f(vector<0xi32>) // error: a vector cannot be empty
// -----
llvm.func @f(%i: i32) {
  %0 = llvm.icmp "less" %i, %i : i32 // error: expected one of eq, ne
}
// -----
llvm.func @f() {
  %0 = llvm.return // error: has 0 results here, not 1
}
// -----
llvm.func @f() {
  llvm.br ^a
^a:
  llvm.br ^a
^a: // error: ^a is already defined
}
// -----
llvm.func @f() {
  omp.single nowait nowait { // error: 'nowait' is given twice
// -----
llvm.func @f(%i: i32) {
  llvm.intr.ctlz(%i) // error: has only the generic form
}
// -----
// After these errors the reading goes on, and the verifier has its say.
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  %0 = llvm.add %i, %none : i32 // error: %none is not defined
  %1 = llvm.add %i, %p : i32 // error: %p has the type '!llvm.ptr', but is used here as 'i32'
  %1 = llvm.sub %i, %i : i32 // error: %1 is already defined
  %2 = "llvm.add"(%i) : (i32) -> i32 // error: cannot take 1 operand
  %3 = "llvm.load"(%p) : (!llvm.ptr, i32) -> i32 // error: 2 types here for 1 operand
  "llvm.freeze"(%i) : (i32) -> () // error: cannot have 0 results
  "omp.master"() : () -> () // error: has 1 region, not 0
  "omp.taskwait"(%p) ({}) : (!llvm.ptr) -> () // error: has 0 regions, not 1
  "llvm.call"(%p) : (!llvm.ptr) -> () // error: needs operandSegmentSizes
  llvm.call @missing() : () -> () // error: '@missing', which is not defined
  llvm.br ^nowhere // error: ^nowhere is not defined
}
