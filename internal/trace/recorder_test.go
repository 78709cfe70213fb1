package trace

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestARecorderKeepsWithinItsLimits(t *testing.T) {
	var r Recorder
	fmt.Fprint(&r, "one  \r\ntw")
	fmt.Fprint(&r, "o\n", strings.Repeat("x", 3*maxLine), "\n", strings.Repeat("\n", maxLines), "last")
	for range maxEvents + 2 {
		r.Add(Event{Action: Launch})
	}
	got := r.Finish(0, errors.New("it crashed"))
	remarks := []string{"4 more lines of output are left out", "2 more events are left out", "it crashed"}
	if !slices.Equal(got.Output[:3], []string{"one", "two", strings.Repeat("x", maxLine)}) ||
		len(got.Output) != maxLines || len(got.Events) != maxEvents || !slices.Equal(got.Remarks, remarks) {
		t.Errorf("it kept %d lines from %q on, %d events and %q", len(got.Output), got.Output[:3], len(got.Events),
			got.Remarks)
	}
}
