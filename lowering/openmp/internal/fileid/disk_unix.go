//go:build unix

package fileid

import (
	"os"
	"syscall"
)

// onDisk returns a file's device and inode numbers, if it exists.
func onDisk(path string) (ID, bool) {
	info, err := os.Stat(path)
	if err != nil {
		return ID{}, false
	}
	stat, ok := info.Sys().(*syscall.Stat_t)
	if !ok {
		return ID{}, false
	}
	return ID{uint32(stat.Dev), uint32(stat.Ino)}, true
}
