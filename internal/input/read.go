package input

import (
	"bytes"
	"fmt"
	"io"

	"github.com/ompscope/ompscope/internal/mlir"
)

const maxSize = 256 << 20

// read reads an input whose size, if it is known, is size. It reads no further
// than the limit.
func read(name string, r io.Reader, size int64) (*mlir.File, error) {
	var data bytes.Buffer
	if size <= maxSize {
		data.Grow(int(size) + bytes.MinRead)
		var err error
		if size, err = data.ReadFrom(io.LimitReader(r, maxSize+1)); err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", name, err)
		}
	}
	if size > maxSize {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", name, maxSize>>20)
	}
	return newFile(name, data.Bytes())
}

func newFile(name string, data []byte) (*mlir.File, error) {
	return &mlir.File{Name: name, Text: string(data)}, nil
}
