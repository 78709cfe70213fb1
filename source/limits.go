package source

import "fmt"

// The limits on input, MLIR and LLVM IR alike. They bound the work of everything
// that walks a module, so that nothing downstream needs a guard of its own.
const (
	// MaxInput is the size of the largest file, in bytes.
	MaxInput = 256 << 20
	// MaxDepth is how deep regions may nest, and likewise types, attributes
	// and locations, counting what their aliases stand for.
	MaxDepth = 4096
	// MaxExpansion is how many parts a type, a list, a dictionary or a location
	// may have once its aliases are written out.
	MaxExpansion = 1 << 20
	// MaxElements is how many elements the constants of a module may expand to,
	// all told. A constant that is all zeros counts as one.
	MaxElements = 1 << 24
	// MaxIntBits is the width of the widest integer type.
	MaxIntBits = 1 << 16
)

// CheckSize refuses an input of more than [MaxInput] bytes.
func CheckSize(name string, size int64) error {
	if size > MaxInput {
		return fmt.Errorf("%s is larger than the limit of %d MiB", name, MaxInput>>20)
	}
	return nil
}
