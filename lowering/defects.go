package lowering

import (
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
)

// A defect's switch is a call of one of the Defect methods, at a place where the
// answer changes the output. Meeting a defect is not suffering from it: the two
// paths may differ in text and, for this input's values, not in effect. Which
// method the switch calls says what this input suffers.

// Encounter says that the input reached the place of a known defect.
type Encounter struct {
	Defect defect.ID
	Op     *mlir.Op
	Step   int // the step that shows the result; 0 if steps are not recorded
	// Impact is what the defect costs here. It is "" if only the text differs.
	Impact defect.Impact
	// Condition, if not "", is what must hold at run time for the defect to cost that.
	Condition string
}

type encounterKey struct {
	defect defect.ID
	op     *mlir.Op
}

// Defect reports whether to replay a defect, and notes that the current op
// suffers from it in full.
func (t *Translator) Defect(id defect.ID) bool { return t.DefectIf(id, true) }

// DefectIf is Defect where the op may be unharmed, although its text differs.
func (t *Translator) DefectIf(id defect.ID, suffers bool) bool {
	if !suffers {
		return t.meet(id, "", "")
	}
	return t.meet(id, id.Info().Impact, "")
}

// DefectAs is Defect for an op that suffers another impact than the record's.
func (t *Translator) DefectAs(id defect.ID, impact defect.Impact) bool { return t.meet(id, impact, "") }

// DefectWhen is Defect where the harm needs a value that is known only at run
// time, and that most programs never have. The condition completes "only if".
// With no condition it is Defect.
func (t *Translator) DefectWhen(id defect.ID, condition string) bool {
	return t.meet(id, id.Info().Impact, condition)
}

// meet notes an encounter at the current op, which keeps the worst that it has
// with one defect, and reports whether to replay that defect.
func (t *Translator) meet(id defect.ID, impact defect.Impact, condition string) bool {
	e, key := Encounter{id, t.op, t.steps.count, impact, condition}, encounterKey{id, t.op}
	if i, met := t.met[key]; !met {
		t.met[key] = len(t.encounters)
		t.encounters = append(t.encounters, e)
	} else if e.worse(t.encounters[i]) {
		t.encounters[i] = e
	}
	return t.Replays(id)
}

func (e Encounter) worse(other Encounter) bool {
	return e.Impact.Worse(other.Impact) || e.Impact == other.Impact && e.Condition == "" && other.Condition != ""
}

// Replays reports whether to replay a defect, and notes nothing.
func (t *Translator) Replays(id defect.ID) bool {
	return t.opts.Defects[id] && (t.opts.Where == nil || t.opts.Where(t.op))
}

// Encounters returns the defects that the input has met, replayed or not.
func (t *Translator) Encounters() []Encounter { return t.encounters }
