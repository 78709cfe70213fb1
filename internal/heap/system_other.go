//go:build !linux

package heap

func prepare(int) {}
