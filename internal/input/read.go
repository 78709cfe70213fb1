package input

import (
	"bytes"
	"fmt"
	"io"

	"github.com/ompscope/ompscope/internal/mlir"
)

// read reads an input whose size, if it is known, is size. It reads no further
// than the limit.
func read(name string, r io.Reader, size int64) (*mlir.File, error) {
	var data bytes.Buffer
	if size <= mlir.MaxInput {
		data.Grow(int(size) + bytes.MinRead)
		var err error
		if size, err = data.ReadFrom(io.LimitReader(r, mlir.MaxInput+1)); err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", name, err)
		}
	}
	if size > mlir.MaxInput {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", name, mlir.MaxInput>>20)
	}
	return mlir.NewFile(name, data.Bytes())
}
