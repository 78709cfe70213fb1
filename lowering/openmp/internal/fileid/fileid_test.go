package fileid

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// The wanted numbers are those in the names of LLVM 22's kernels, at each end
// of each range of lengths.
func TestMissingFileGoesByItsHash(t *testing.T) {
	path := "no/such/dir/" + strings.Repeat("abcdefghijklmnopqrstuvwxyz0123456789", 6)
	for length, want := range map[int]uint32{
		1: 0x17408a58, 3: 0x76bba734, 4: 0xde393d63, 8: 0xc3cb129e,
		9: 0x30b1f74e, 16: 0x1dfebf4, 17: 0x86715118, 32: 0x38564ec5, 33: 0xaaf410ef,
		64: 0x1fe59412, 65: 0x85edc311, 128: 0xe7be619a, 150: 0x81240032,
	} {
		if got := Of(path[:length]); got != (ID{missingDevice, want}) {
			t.Errorf("a path of %d bytes: got %x, want %x", length, got, want)
		}
	}
	if got := Of("target.f90").File; got != 0xfc41dc7b {
		t.Errorf("target.f90: got %x", got)
	}
}

func TestFileOnDiskGoesByItsInode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no inodes")
	}
	dir := t.TempDir()
	first, link, other := filepath.Join(dir, "a"), filepath.Join(dir, "b"), filepath.Join(dir, "c")
	for _, err := range []error{os.WriteFile(first, nil, 0o600), os.WriteFile(other, nil, 0o600),
		os.Link(first, link)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	if Of(first) != Of(link) || Of(first) == Of(other) {
		t.Errorf("a file is %x, its link %x and another file %x", Of(first), Of(link), Of(other))
	}
}
