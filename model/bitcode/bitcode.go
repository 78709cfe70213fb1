// Package bitcode reads one list of named metadata from LLVM bitcode, with no
// need of LLVM. A device pass learns its host's offload entries this way.
//
// It follows the bitstream only as far as such a list can refer: the module's
// types, constants and metadata. Function bodies are skipped by their length.
// The list's nodes must be tuples of strings and integers. Damaged input gives
// an error, and time and memory stay in proportion to its size.
package bitcode

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"

	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/model/llparse"
	"github.com/ompscope/ompscope/source"
)

// How bitcode starts, and how the wrapper does that some targets put around it.
const (
	magic        = "BC\xc0\xde"
	wrapperMagic = "\xde\xc0\x17\x0b"
)

// maxEntries bounds what is kept of a module.
const maxEntries = 1 << 23

// ReadNamed returns the nodes of a list of named metadata in a file, which holds
// bitcode or LLVM IR as text. A module without that list has no nodes.
func ReadNamed(path, name string) ([]*model.MDNode, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() > source.MaxInput:
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", source.MaxInput>>20)
	}
	data, err := os.ReadFile(path)
	switch {
	case err != nil:
		return nil, err
	case len(data) == 0:
		return nil, errors.New("it is empty")
	case bytes.HasPrefix(data, []byte(magic[:2])), bytes.HasPrefix(data, []byte(wrapperMagic)),
		bytes.IndexByte(data, 0) >= 0:
		return Named(data, name)
	}
	m, diagnostics := llparse.Parse(&source.File{Name: path, Text: string(bytes.TrimPrefix(data, []byte("\ufeff")))})
	for _, d := range diagnostics {
		if d.Severity == source.Error {
			line, _ := d.File.Position(d.Pos)
			return nil, fmt.Errorf("it is neither bitcode nor LLVM IR: on line %d, %s", line, d.Message)
		}
	}
	return m.Named(name).Nodes(), nil
}

// Named is [ReadNamed] for bitcode in memory.
func Named(data []byte, name string) (nodes []*model.MDNode, err error) {
	if bytes.HasPrefix(data, []byte(wrapperMagic)) {
		if data, err = unwrap(data); err != nil {
			return nil, err
		}
	}
	if !bytes.HasPrefix(data, []byte(magic)) {
		return nil, errors.New("it is not LLVM bitcode")
	}
	defer func() {
		if cause := recover(); cause != nil {
			d, ok := cause.(damage)
			if !ok {
				panic(cause)
			}
			nodes, err = nil, d.error
		}
	}()
	r := reader{m: model.NewModule(""), name: name, stream: stream{
		data: data, at: 8 * uint64(len(magic)), shared: map[uint64][]abbreviation{}, budget: 8 * int64(len(data)),
	}}
	r.module()
	nodes, ok := r.nodes()
	if !ok {
		return nil, fmt.Errorf("!%s holds more than tuples of strings and integers", name)
	}
	return nodes, nil
}

// unwrap returns the bitcode in a wrapper, whose header is five words: the
// magic, a version, an offset, a size and a processor.
func unwrap(data []byte) ([]byte, error) {
	if len(data) >= 20 {
		offset, size := uint64(binary.LittleEndian.Uint32(data[8:])), uint64(binary.LittleEndian.Uint32(data[12:]))
		if offset+size <= uint64(len(data)) {
			return data[offset : offset+size], nil
		}
	}
	return nil, errors.New("the bitcode is damaged: it is shorter than its wrapper says")
}
