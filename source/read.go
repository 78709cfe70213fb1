package source

import (
	"errors"
	"fmt"
	"io"
	"slices"
)

// Read reads an input, and decodes it as [NewFile] does. size is its size, or 0 if
// that is not known. It reads no further than [MaxInput], and in pieces, so that
// a stream which passes the limit is never copied.
func Read(name string, r io.Reader, size int64) (*File, error) {
	const leastPiece, mostPiece = 64 << 10, 16 << 20
	var pieces [][]byte
	var total int64
	for room := max(size+1, leastPiece); size <= MaxInput && total <= MaxInput; room = min(total, mostPiece) {
		piece := make([]byte, room)
		n, err := io.ReadFull(r, piece)
		pieces, total = append(pieces, piece[:n]), total+int64(n)
		switch ended := errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); {
		case ended && len(pieces) == 1:
			return NewFile(name, pieces[0])
		case ended && total <= MaxInput:
			return NewFile(name, slices.Concat(pieces...))
		case !ended && err != nil:
			return nil, fmt.Errorf("cannot read %s: %w", name, err)
		}
	}
	return nil, CheckSize(name, max(size, total))
}
