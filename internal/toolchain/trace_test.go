package toolchain

import (
	"slices"
	"strings"
	"testing"

	"github.com/ompscope/ompscope/internal/trace"
)

const info = "omptarget device 0 info: "

func event(action trace.Action, file string, line int, name string, bytes int64, references int) trace.Event {
	return trace.Event{Action: action, File: file, Line: line, Name: name, Bytes: bytes, References: references}
}

func TestTracer(t *testing.T) {
	for _, c := range []struct {
		name, stream, rest string
		events             []trace.Event
	}{{
		name: "a launch with no location takes its kernel's line",
		stream: info + "Entering OpenMP kernel at unknown:0:0 with 1 arguments:\n" +
			info + "to(x)[4] (implicit)\n" +
			info + "Creating new map entry with HstPtrBase=0x1, Size=4, DynRefCount=1, HoldRefCount=0, Name=x\n" +
			info + "Copying data from host to device, HstPtr=0x1, TgtPtr=0x2, Size=4, Name=x\n" +
			info + "Mapping exists with HstPtrBegin=0x1, Size=4, DynRefCount=2 (incremented), HoldRefCount=0, Name=x\n" +
			`"PluginInterface" device 0 info: Launching kernel k_l6 with [1,1,1] blocks and [1,1,1] threads in Generic mode` + "\n" +
			info + "Removing map entry with HstPtrBegin=0x1, TgtPtrBegin=0x2, Size=4, Name=unknown\n",
		events: []trace.Event{event(trace.Begin, "", 6, "target", 0, 0),
			event(trace.Allocate, "", 6, "x", 4, 1),
			event(trace.ToDevice, "", 6, "x", 4, 0),
			event(trace.Launch, "", 6, "k_l6", 0, 0),
			event(trace.Free, "", 6, "", 4, 0)},
	}, {
		name: "a variable that is present is reported once, by its Fortran name",
		stream: info + "Entering OpenMP data region with being_mapper at /a b/x.f90:9:8 with 1 arguments:\n" +
			strings.Repeat(info+"Mapping exists with HstPtrBegin=0x1, Size=8, DynRefCount=2 (incremented), "+
				"HoldRefCount=0, Name=_QMgridEcells\n", 2) +
			info + "Mapping exists with HstPtrBegin=0x1, Size=8, DynRefCount=1 (decremented), HoldRefCount=0\n",
		events: []trace.Event{event(trace.Begin, "/a b/x.f90", 9, "enter data", 0, 0),
			event(trace.Reuse, "/a b/x.f90", 9, "cells", 8, 2),
			event(trace.Release, "/a b/x.f90", 9, "cells", 8, 1)},
	}, {
		name: "two threads' reports interleave with the program's own text",
		stream: "own " + info + info + "Copying data from device to host, TgtPtr=0x2, HstPtr=0x1, Size=1, Name=a\n" +
			"Copying data from device to host, TgtPtr=0x2, HstPtr=0x1, Size=2, Name=b\nwords\nunfinished",
		rest:   "own words\nunfinished",
		events: []trace.Event{event(trace.FromDevice, "", 0, "a", 1, 0), event(trace.FromDevice, "", 0, "b", 2, 0)},
	}, {
		name: "an unknown report and a failure are passed on",
		stream: info + "Entering OpenMP kernel at unknown:0:0 with 0 arguments:\n" + info +
			"Something new\nomptarget error: no\n",
		rest:   info + "Something new\nomptarget error: no\n",
		events: []trace.Event{event(trace.Begin, "", 0, "target", 0, 0)},
	}} {
		t.Run(c.name, func(t *testing.T) {
			var events []trace.Event
			var rest strings.Builder
			tracer := newTracer(func(e trace.Event) { events = append(events, e) }, &rest)
			for piece := range slices.Chunk([]byte(c.stream), 7) {
				if _, err := tracer.Write(piece); err != nil {
					t.Fatal(err)
				}
			}
			tracer.close()
			if !slices.Equal(events, c.events) || rest.String() != c.rest {
				t.Errorf("got  %v and %q\nwant %v and %q", events, rest.String(), c.events, c.rest)
			}
		})
	}
}
