package source

import (
	"fmt"
	"io"
	"strings"
)

// Read reads an input, and decodes it as [NewFile] does. size is its size, or 0 if
// that is not known. It reads no further than [MaxInput], and in pieces, so that
// neither a file of known size nor a stream which passes the limit is ever copied.
func Read(name string, r io.Reader, size int64) (*File, error) {
	const leastPiece, mostPiece = 64 << 10, 16 << 20
	var pieces []string
	var total int64
	for room := max(size+1, leastPiece); size <= MaxInput && total <= MaxInput; room = min(total, mostPiece) {
		var piece strings.Builder
		piece.Grow(int(room))
		n, err := io.Copy(&piece, io.LimitReader(r, room))
		if err != nil {
			return nil, fmt.Errorf("cannot read %s: %w", name, err)
		}
		if pieces, total = append(pieces, piece.String()), total+n; n < room && total <= MaxInput {
			return decode(name, strings.Join(pieces, ""))
		}
	}
	return nil, CheckSize(name, max(size, total))
}
