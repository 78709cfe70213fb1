package compare

import (
	"cmp"
	"fmt"

	"github.com/ompscope/ompscope/model/diff"
)

// voice is how the notes speak of the two modules.
type voice struct {
	theirs, ours string
	// pairing is a format that sets their value against ours.
	pairing string
}

func (o Options) voice() voice {
	if o.Feature == "" {
		return voice{"theirs", "ours", "%s against our %s"}
	}
	without := "without " + o.Feature
	return voice{"the code " + without, "the code with " + o.Feature, "%s " + without + ", %s with it"}
}

// whose names the module that a row of only one of them is in.
func (v voice) whose(row diff.Row) string {
	if row.Op == diff.Removed {
		return v.theirs
	}
	return v.ours
}

func (v voice) pair(theirs, ours string) string {
	return fmt.Sprintf(v.pairing, cmp.Or(theirs, "none"), cmp.Or(ours, "none"))
}

// against words the two values that something has.
func (v voice) against(subject, theirs, ours string) string {
	return subject + ": " + v.pair(theirs, ours)
}
