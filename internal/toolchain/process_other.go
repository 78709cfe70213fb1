//go:build !unix

package toolchain

import (
	"io"
	"os/exec"
)

func isolate(*exec.Cmd) {}

func killGroup(cmd *exec.Cmd) error { return cmd.Process.Kill() }

func inForeground(terminal io.Reader) io.Reader { return terminal }
