package mlir

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// splitMarker separates the modules of a file that holds several.
const splitMarker = "// -----"

// notText lists the files that are mistaken for MLIR text, by their first bytes.
var notText = []struct{ magic, advice string }{
	{"ML\xefR", "is MLIR bytecode, and only text can be read; convert it with mlir-opt --mlir-print-debuginfo"},
	{"BC\xc0\xde", "is LLVM bitcode, not MLIR text"},
	{"\xde\xc0\x17\x0b", "is LLVM bitcode, not MLIR text"},
	{"\x7fELF", "is an object file or a program, not MLIR text"},
	{"\x1f\x8b", "is compressed with gzip; unpack it first"},
	{"PK\x03\x04", "is a zip archive; unpack it first"},
	{"\xff\xfe\x00\x00", "is in UTF-32; save it as UTF-8"},
	{"\x00\x00\xfe\xff", "is in UTF-32; save it as UTF-8"},
}

// NewFile decodes the bytes of an input, which may be UTF-8 or UTF-16, with or
// without a byte-order mark. It refuses what is too large, empty or not text.
func NewFile(name string, data []byte) (*File, error) {
	if len(data) > MaxInput {
		return nil, fmt.Errorf("%s is larger than the limit of %d MiB", name, MaxInput>>20)
	}
	for _, kind := range notText {
		if bytes.HasPrefix(data, []byte(kind.magic)) {
			return nil, fmt.Errorf("%s %s", name, kind.advice)
		}
	}
	if order := utf16Order(data); order != nil {
		if len(data)%2 != 0 {
			return nil, fmt.Errorf("%s is cut off in the middle of a UTF-16 character", name)
		}
		data = fromUTF16(data, order)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, fmt.Errorf("%s is empty", name)
	}
	if bytes.IndexByte(data[:min(len(data), 512)], 0) >= 0 {
		return nil, fmt.Errorf("%s is a binary file, not MLIR text", name)
	}
	if bytes.IndexByte(data, '\n') < 0 && bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	return &File{Name: name, Text: string(data)}, nil
}

// utf16Order recognises UTF-16 by its mark, or by two leading ASCII characters.
func utf16Order(data []byte) binary.ByteOrder {
	zeros := func(i int) bool {
		return len(data) >= 4 && data[i] == 0 && data[i+2] == 0 && data[1-i] != 0 && data[3-i] != 0
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")) || zeros(1):
		return binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xfe\xff")) || zeros(0):
		return binary.BigEndian
	}
	return nil
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	text := make([]byte, 0, len(data)/2)
	for i := 0; i < len(data); i += 2 {
		r := rune(order.Uint16(data[i:]))
		if utf16.IsSurrogate(r) && i+2 < len(data) {
			if pair := utf16.DecodeRune(r, rune(order.Uint16(data[i+2:]))); pair != utf8.RuneError {
				r, i = pair, i+2
			}
		}
		text = utf8.AppendRune(text, r)
	}
	return text
}

// Split cuts a file at each "// -----", as -split-input-file does. Positions
// and line numbers in a part are those of the whole file.
func Split(f *File) []*File {
	var parts []*File
	start, lines := int(f.start), f.linesAbove
	for {
		end := nextMarker(f.Text, start)
		parts = append(parts, &File{Name: f.Name, Text: f.Text[:end], start: Pos(start), linesAbove: lines})
		if end == len(f.Text) {
			return parts
		}
		next := len(f.Text)
		if n := strings.IndexByte(f.Text[end:], '\n'); n >= 0 {
			next = end + n
		}
		lines += uint32(strings.Count(f.Text[start:next], "\n"))
		start = next
	}
}

func nextMarker(text string, from int) int {
	if n := strings.Index(text[from:], splitMarker); n >= 0 {
		return from + n
	}
	return len(text)
}
