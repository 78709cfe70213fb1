//go:build !unix

package fileid

// onDisk finds nothing on a system without inodes, so every file goes by the
// hash of its path. Both passes still agree.
func onDisk(string) (ID, bool) { return ID{}, false }
