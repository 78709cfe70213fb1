package model

// fold returns the value of an operation on constants, or nil if it must be
// emitted as an instruction.
func (b *Builder) fold(Opcode, Type, Props, []Value) Value { return nil }
