// Package trace holds what a program did when it ran: what it printed, how it ended,
// and what the offloading runtime did for it. It starts nothing; package toolchain does.
//
// A [Recording] has a text form, which lessons store. That form is part of the lesson
// format, so a later release may add to it, and must go on reading it.
package trace

// Action is a kind of [Event].
type Action string

// The actions.
const (
	// Begin starts a construct, which the event's Name names.
	Begin      Action = "begin"
	Allocate   Action = "allocate"
	Reuse      Action = "already present"
	ToDevice   Action = "copy to device"
	FromDevice Action = "copy from device"
	Launch     Action = "launch"
	// Release drops a reference that is not the last.
	Release Action = "release"
	Free    Action = "free"
)

// The names of the constructs that begin. A target data region is an EnterData and an ExitData.
const (
	Target    = "target"
	EnterData = "enter data"
	ExitData  = "exit data"
	Update    = "update"
)

// Event is something that libomptarget did.
type Event struct {
	Action Action
	// File and Line place the construct. Each is zero if the program does not say.
	File string
	Line int
	// Name is a variable's, a construct's or a kernel's; it is empty if unknown.
	Name string
	// Bytes is the size of what was allocated, found, copied or freed.
	Bytes int64
	// References is how many maps hold the variable after an Allocate, a Reuse or a Release.
	References int
}

// Recording is one run of a program.
type Recording struct {
	Events []Event
	// Output is the lines that it printed.
	Output []string
	// Remarks say how it failed, and what was left out of the recording.
	Remarks []string
}
