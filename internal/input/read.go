package input

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/ompscope/ompscope/source"
)

// read reads an input whose size, if it is known, is size. It reads no further
// than the limit, and in pieces, so that a stream which passes it is never copied.
func read(name string, r io.Reader, size int64) (*source.File, error) {
	const leastPiece, mostPiece = 64 << 10, 16 << 20
	var pieces [][]byte
	var total int64
	for room := max(size+1, leastPiece); size <= source.MaxInput && total <= source.MaxInput; room = min(total, mostPiece) {
		piece := make([]byte, room)
		n, err := io.ReadFull(r, piece)
		pieces, total = append(pieces, piece[:n]), total+int64(n)
		switch ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); {
		case ended && len(pieces) == 1:
			return source.NewFile(name, pieces[0])
		case ended && total <= source.MaxInput:
			return source.NewFile(name, slices.Concat(pieces...))
		case !ended && err != nil:
			return nil, fmt.Errorf("cannot read %s: %w", name, err)
		}
	}
	return nil, source.CheckSize(name, max(size, total))
}
