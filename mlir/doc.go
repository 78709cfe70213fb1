// Package mlir reads, verifies and prints MLIR text in the llvm and omp dialects.
//
// There is one [Op] struct for every operation, one [Type] and one [Attr].
// Whichever way an op was spelled (custom or generic form, by LLVM 21, 22 or a
// later release), it is held as LLVM 22's generic form has it: the same
// attribute names, and operand groups under their names in the dialect's
// definition. Users of this package therefore never see a spelling.
//
// The accessors of [Attr] accept a nil receiver and return a zero value, so an
// optional attribute needs no test before it is read.
//
// # The canonical form
//
//   - Equal types and equal attributes are the same pointer. Equal locations may not be.
//   - An op's attributes and a dictionary's entries are sorted by name.
//   - An attribute that has a default is always there: linkage, CConv,
//     TailCallKind, visibility_ and unnamed_addr (whose default word is ""),
//     addr_space, ordering, the flags, op_bundle_sizes, locationExpr,
//     collapse_num_loops, partial_map and stride_in_bytes.
//   - The attributes that only divide operands are gone. A successor's operands
//     are in [Successor.Args], and the rest are found by [Op.Group].
//   - An enum is an [AttrWord] even where the generic form has an integer. Str is
//     the custom form's keyword (_and, _false, taskdependin) and Int is MLIR's
//     number for it. The hint of an omp op stays an integer.
//   - A set of flags is an [AttrWord] too. List has a word for each flag that is
//     set, with fast and tofrom taken apart; HasWord also knows those, and the
//     generic form's del and priv. Int has the bits. inbounds implies nusw.
//   - An integer without a sign is sign-extended, except that true is 1. A float
//     holds its bits, after passing through a double if it was written in decimal;
//     a wider one also keeps its literal, in [Attr.Decimal].
//   - A sparse or dense_resource constant is dense. A complex element is a list of two.
//   - A dialect attribute has no field for an optional parameter that is 0 or
//     false, unless MLIR tells that from absence (dwarfAddressSpace, loop hints).
//   - #llvm.di_file has List [name, directory]. #llvm.di_expression and
//     #llvm.target_features have their list as At(0). A tbaa member has List
//     [type, offset], #llvm.constant_range [type, lower, upper], and
//     #llvm.mlir.module_flag [behaviour, key, value].
//   - #dlti.dl_spec has a #dlti.dl_entry for each entry in List, whose own List
//     is [key, value]. Its Fields hold the same values, under the key's text.
//   - A fused location has no unknown or repeated child, nor a fused one with the
//     same metadata. One with a single child and no metadata is that child.
//   - A later release's omp.taskloop.context and its wrapper are one omp.taskloop,
//     its kernel_type stays an attribute of that name, and the pointee type in its
//     var_ptr_ptr is var_type. A linear clause of a loop always has linear_var_types.
//   - What LLVM 22 lacks has the names of the later generic form, except that
//     num_threads, num_teams_upper and thread_limit keep theirs and may hold several
//     values. If any item of a reduction has a modifier, that is reduction_mod. An
//     omp.target whose in_reduction has no block arguments has in_reduction_mapped.
//     A map with a word about attaching keeps the type of its var_ptr in var_ptr_type.
//
// # Design
//
// An op is a row of a table (ops_*.go) that gives its operands, attributes and
// regions, and its custom form in a small notation (syntax.go). OpenMP clauses
// have a table of their own, and so do dialect attributes and enums. The parser,
// the verifier and the printer all work from those rows, which are compiled on first use.
//
// An op of another dialect can be read only in the generic form.
package mlir
