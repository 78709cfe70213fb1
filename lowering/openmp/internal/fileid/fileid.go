// Package fileid gives a source file the two numbers that the names of its
// kernels hold. The host pass and the device pass are separate runs that must
// arrive at the same names, so the numbers depend on the file alone.
package fileid

// ID identifies a source file. Both parts are cut to 32 bits, as LLVM cuts them.
type ID struct{ Device, File uint32 }

// missingDevice is the Device of a file that cannot be found.
const missingDevice = 0xdeadf17e

// Of returns the device and inode numbers of the file, or, if there is no such
// file, a marker and a hash of its path. It reads nothing from the file.
func Of(path string) ID {
	if id, ok := onDisk(path); ok {
		return id
	}
	return ID{missingDevice, uint32(hash([]byte(path)))}
}
