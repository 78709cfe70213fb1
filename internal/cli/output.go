package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// output lets write fill the file at path, or standard output for "" and "-".
// Every command writes through it, so that none can replace what it has read.
func (a *app) output(path string, write func(io.Writer) error) error {
	if path == "" || path == "-" {
		_ = a.stderr.flush() // so that warnings come first
		if a.out.terminal {
			return write(a.out)
		}
		return cannotWrite("the output", write(a.out.raw))
	}
	if a.hasRead(path) {
		return fmt.Errorf("%s is the input, and would be lost; give -o another file", path)
	}
	return cannotWrite(path, replaceFile(path, write))
}

// noteRead records the file behind an INPUT argument, for [app.hasRead].
func (a *app) noteRead(arg string) {
	info, err := os.Stat(arg)
	if stdin, ok := a.stdin.(*os.File); ok && arg == "-" {
		info, err = stdin.Stat()
	}
	if err == nil && info.Mode().IsRegular() {
		a.read = append(a.read, info)
	}
}

// hasRead reports whether path is one of the command's inputs, by any name.
func (a *app) hasRead(path string) bool {
	target, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(a.read, func(in os.FileInfo) bool { return os.SameFile(in, target) })
}

func cannotWrite(what string, err error) error {
	if _, reported := errors.AsType[exitStatus](err); err == nil || reported {
		return err
	}
	return fmt.Errorf("cannot write %s: %w", what, withoutPath(err))
}

// replaceFile writes a file whole or not at all: if write fails, a file that was
// there is untouched. It keeps that file's permissions, and the links to it.
func replaceFile(path string, write func(io.Writer) error) error {
	old, err := os.Stat(path)
	exists := err == nil
	if exists && (!old.Mode().IsRegular() || strings.HasPrefix(path, "/dev/")) {
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0) // a device or a pipe cannot be replaced
		if err != nil {
			return err
		}
		return cmp.Or(write(f), f.Close())
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temporary := filepath.Join(filepath.Dir(path), ".ompscope-"+strconv.FormatUint(rand.Uint64(), 36))
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	if err := cmp.Or(write(f), f.Close()); err != nil {
		return err
	}
	if exists {
		if err := os.Chmod(temporary, old.Mode().Perm()); err != nil {
			return err
		}
	}
	return os.Rename(temporary, path)
}
