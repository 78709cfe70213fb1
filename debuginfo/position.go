package debuginfo

import (
	"fmt"
	"path"
	"strings"

	"github.com/ompscope/ompscope/internal/mlir"
	"github.com/ompscope/ompscope/model"
)

// Position is a place in a source file. With no Line it is nowhere.
type Position struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column,omitempty"`
}

// String returns file:line:column, less a column that is not known.
func (p Position) String() string {
	if p.Column == 0 {
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// PositionOf returns the place in the source that an entity stands for: that of
// the op it came from, or else that of its own debug info. Either may be nil.
func PositionOf(e model.Entity, op *mlir.Op) Position {
	if op != nil {
		if loc := op.Loc.Find(mlir.LocFile); loc != nil && loc.Line > 0 {
			return Position{withoutDetours(loc.Name), int(loc.Line), int(loc.Col)}
		}
	}
	switch e := e.(type) {
	case *model.Instr:
		return positionIn(e.Loc(), e.Loc().Ref("scope"))
	case *model.Func:
		return positionIn(e.Subprogram(), e.Subprogram())
	case *model.MDNode:
		if e.Kind() == model.DILocation {
			return positionIn(e, e.Ref("scope"))
		}
		return positionIn(e, e)
	}
	return Position{}
}

// withoutDetours drops the "dir/.." that flang leaves in a relative path made absolute.
func withoutDetours(file string) string {
	if strings.Contains(file, "/../") {
		return path.Clean(file)
	}
	return file
}

func positionIn(node, scope *model.MDNode) Position {
	return Position{scope.Ref("file").Text("filename"), int(node.Int("line")), int(node.Int("column"))}
}
