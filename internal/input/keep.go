package input

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/internal/toolchain"
	"github.com/ompscope/ompscope/source"
)

// FromBuild returns the input that one of flang's passes in a build has made. If
// keep is not empty, it first stores the MLIR in that folder.
func FromBuild(pass toolchain.Lowered, keep string) (in *Input, err error) {
	base := filepath.Base(pass.Source)
	stem := strings.TrimSuffix(base, filepath.Ext(base))
	name := stem + pass.Tag + mlirSuffix
	if keep != "" {
		if name, err = store(pass, keep, stem); err != nil {
			return nil, fmt.Errorf("cannot keep the MLIR of %s: %w", pass.Source, err)
		}
	}
	in = &Input{Name: base}
	if in.File, err = source.NewFile(name, pass.MLIR); err == nil && pass.Host != nil {
		in.Host, err = source.NewFile(stem+mlirSuffix, pass.Host)
	}
	return in, err
}

// mlirSuffix ends flang's name for the MLIR that is translated.
const mlirSuffix = "-llvmir.mlir"

// sourceMark starts the last line of a kept file, which names its source.
const sourceMark = "\n// Compiled from "

// store writes a pass's MLIR to a folder, and returns its path. It replaces what
// an earlier build kept of the same source. Another source of the same name gets a
// number, even if the two are compiled at once.
func store(pass toolchain.Lowered, folder, stem string) (string, error) {
	origin, err := filepath.Abs(pass.Source)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	trailer := []byte(sourceMark + strconv.Quote(origin) + "\n")
	draft := filepath.Join(folder, ".ompscope-"+rand.Text())
	defer os.Remove(draft)
	if err := os.WriteFile(draft, slices.Concat(pass.MLIR, trailer), 0o666); err != nil {
		return "", err
	}
	for n, name := 2, stem; ; n, name = n+1, stem+"-"+strconv.Itoa(n) {
		path := filepath.Join(folder, name+pass.Tag+mlirSuffix)
		if err := os.Link(draft, path); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		if old, err := os.ReadFile(path); err == nil && bytes.HasSuffix(old, trailer) {
			return path, os.Rename(draft, path)
		}
	}
}

// Kept loads the MLIR that a build has kept in a folder, which need not exist.
func Kept(folder string) (inputs []*Input, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), mlirSuffix) {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		file, err := ReadFile(path)
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, &Input{Spec: Spec{Arg: path}, Name: entry.Name(), Path: path, File: file})
	}
	return inputs, err
}

// Origin returns the path of the source that a kept file was compiled from, or "".
func (in *Input) Origin() string {
	at := strings.LastIndex(in.File.Text, sourceMark)
	if at < 0 {
		return ""
	}
	path, _ := strconv.Unquote(strings.TrimSpace(in.File.Text[at+len(sourceMark):])) // "" if the line was edited
	return path
}
