//go:build unix

package toolchain

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"
)

// isolate gives a program a process group of its own.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// killGroup kills a started program and whatever it has started.
func killGroup(cmd *exec.Cmd) error {
	err := syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
	if errors.Is(err, syscall.ESRCH) {
		return os.ErrProcessDone
	}
	return err
}

// inForeground returns a reader of a terminal that waits while this process is in
// the background, where reading the terminal itself would stop it.
func inForeground(terminal io.Reader) io.Reader {
	signal.Ignore(syscall.SIGTTIN) // which makes such a read fail
	return patientReader{terminal}
}

type patientReader struct{ terminal io.Reader }

func (r patientReader) Read(p []byte) (int, error) {
	for {
		n, err := r.terminal.Read(p)
		if !errors.Is(err, syscall.EIO) {
			return n, err
		}
		time.Sleep(100 * time.Millisecond)
	}
}
