//go:build unix

package ui

import (
	"os/signal"
	"syscall"

	"golang.org/x/sys/unix"
)

// hasJobControl reports whether a shell is there to resume this program. The process
// group that leads its session has none, and the system does not stop it.
func hasJobControl() bool {
	session, err := unix.Getsid(0)
	group, groupErr := unix.Getpgid(0)
	return err == nil && groupErr == nil && session != group && !signal.Ignored(syscall.SIGTSTP)
}
