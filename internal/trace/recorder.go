package trace

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
)

// The most that a [Recorder] keeps of a run.
const (
	maxEvents = 2000
	maxLines  = 500
	maxLine   = 400 // bytes
)

// Recorder makes a recording of a program as it runs. Several goroutines may use it at once.
type Recorder struct {
	busy sync.Mutex
	kept Recording
	line []byte // the unfinished one
	// lostEvents and lostLines count what was past the limits.
	lostEvents, lostLines int
}

// Add records an event.
func (r *Recorder) Add(e Event) {
	r.busy.Lock()
	defer r.busy.Unlock()
	if len(r.kept.Events) == maxEvents {
		r.lostEvents++
		return
	}
	r.kept.Events = append(r.kept.Events, e)
}

// Write records output.
func (r *Recorder) Write(data []byte) (int, error) {
	r.busy.Lock()
	defer r.busy.Unlock()
	for line := range bytes.Lines(data) {
		r.line = append(r.line, line[:min(len(line), maxLine-len(r.line))]...)
		if line[len(line)-1] == '\n' {
			r.endLine()
		}
	}
	return len(data), nil
}

func (r *Recorder) endLine() {
	if len(r.kept.Output) < maxLines {
		r.kept.Output = append(r.kept.Output, strings.TrimRight(strings.ToValidUTF8(string(r.line), "�"), " \r\n"))
	} else {
		r.lostLines++
	}
	r.line = r.line[:0]
}

// Finish returns the recording of a program that has ended with a status, or else with a failure.
func (r *Recorder) Finish(status int, failure error) *Recording {
	remark := func(wanted bool, format string, arg any) {
		if wanted {
			r.kept.Remarks = append(r.kept.Remarks, fmt.Sprintf(format, arg))
		}
	}
	if len(r.line) > 0 {
		r.endLine()
	}
	remark(r.lostLines > 0, "%d more lines of output are left out", r.lostLines)
	remark(r.lostEvents > 0, "%d more events are left out", r.lostEvents)
	remark(failure != nil, "%v", failure)
	remark(status != 0, "the program's exit status was %d", status)
	return &r.kept
}
