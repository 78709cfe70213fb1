//go:build !linux

package heap

func useHugePages(int) {}

func room(uint64) uint64 { return unlimited }
