package trace

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
)

// String returns the recording as [Recording.AddLine] reads it:
//
//	6: target
//	6:   allocate x, 4 bytes, 1 reference
//	6:   launch
//	> a line of output
//	! a remark
//
// It leaves out the names of files and kernels, which differ from one machine to the next.
func (r *Recording) String() string {
	var b strings.Builder
	for _, e := range r.Events {
		switch e.Action {
		case Begin:
			fmt.Fprintf(&b, "%d: %s", e.Line, e.Name)
		case Launch:
			fmt.Fprintf(&b, "%d:   %s", e.Line, e.Action)
		default:
			fmt.Fprintf(&b, "%d:   %s %s, %s", e.Line, e.Action, e.Name, counted(e.Bytes, "byte"))
		}
		if e.References > 0 {
			b.WriteString(", " + counted(int64(e.References), "reference"))
		}
		b.WriteByte('\n')
	}
	for _, line := range r.Output {
		b.WriteString(strings.TrimRight("> "+line, " ") + "\n")
	}
	for _, remark := range r.Remarks {
		b.WriteString(strings.TrimRight("! "+remark, " ") + "\n")
	}
	return b.String()
}

func counted(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

var eventLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d{1,9}): +(?:(target|enter data|exit data|update)|(launch)|` +
		`(allocate|already present|copy to device|copy from device|release|free) (.*?), (\d{1,18}) bytes?` +
		`(?:, (\d{1,9}) references?)?)$`)
})

// AddLine adds what one line of the text form says, and reports whether it is such a line.
func (r *Recording) AddLine(line string) bool {
	line = strings.TrimSpace(line)
	if line == "" {
		return true
	}
	switch rest := strings.TrimPrefix(line[1:], " "); line[0] {
	case '>':
		r.Output = append(r.Output, rest)
		return true
	case '!':
		r.Remarks = append(r.Remarks, rest)
		return true
	}
	m := eventLine().FindStringSubmatch(line)
	if m == nil {
		return false
	}
	e := Event{Action: Action(m[3] + m[4]), Name: m[2] + m[5]}
	if m[2] != "" {
		e.Action = Begin
	}
	// The pattern bounds each number, and one that is absent is 0.
	e.Line, _ = strconv.Atoi(m[1])
	e.Bytes, _ = strconv.ParseInt(m[6], 10, 64)
	e.References, _ = strconv.Atoi(m[7])
	r.Events = append(r.Events, e)
	return true
}
