package debuginfo

import (
	"path"
	"strings"

	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
	"github.com/ompscope/ompscope/source"
)

// Position is a place in a source file.
type Position = source.Position

// PositionOf returns the place in the source that an entity stands for: that of
// the op it came from, or else that of its own debug info. Either may be nil.
func PositionOf(e model.Entity, op *mlir.Op) Position {
	if op != nil {
		if loc := op.Loc.Find(mlir.LocFile); loc != nil && loc.Line > 0 {
			return Position{File: withoutDetours(loc.Name), Line: int(loc.Line), Column: int(loc.Col)}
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
	return Position{File: scope.Ref("file").Text("filename"), Line: int(node.Int("line")),
		Column: int(node.Int("column"))}
}
