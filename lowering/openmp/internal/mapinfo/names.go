package mapinfo

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/mlir"
	"github.com/ompscope/ompscope/model"
)

// mapName returns the string by which the runtime reports a map entry:
// ";name;file;line;column;;".
func (x *Reader) mapName(m *Mapping) model.Constant {
	name, loc := "unknown", m.Op.Loc
	if loc.Kind == mlir.LocName {
		name, loc = loc.Name, (&mlir.Loc{})
		if len(m.Op.Loc.Children) > 0 {
			loc = m.Op.Loc.Children[0]
		}
	}
	if x.DefectIf(defect.MapNamesSwapped, x.Offloads()) {
		return x.swappedMapName(name, loc)
	}
	if m.Op.Loc.Kind != mlir.LocName || name == "" {
		name = m.Label
	}
	if strings.HasPrefix(name, "%") { // the input's own name differs between its custom and its generic form
		name = "unknown"
	}
	if at := loc.Find(mlir.LocFile); at != nil {
		return x.runtime.SiteFrom(name, at.Name, int64(at.Line), int64(at.Col)).Text
	}
	return x.runtime.SiteFrom(name, "unknown", 0, 0).Text
}

// swappedMapName is mapName as LLVM 22 has it: the file comes first, and a
// location that is not a plain one is printed in place of both.
func (x *Reader) swappedMapName(name string, loc *mlir.Loc) model.Constant {
	if loc.Kind == mlir.LocFile {
		return x.runtime.SiteFrom(loc.Name, name, int64(loc.Line), int64(loc.Col)).Text
	}
	return x.runtime.SiteNamed("loc(" + spellLoc(loc) + ")").Text
}

// spellLoc returns a location in MLIR's syntax, less any metadata.
func spellLoc(loc *mlir.Loc) string {
	var children []string
	for _, child := range loc.Children {
		children = append(children, spellLoc(child))
	}
	switch {
	case loc.Kind == mlir.LocFile:
		return fmt.Sprintf("%q:%d:%d", loc.Name, loc.Line, loc.Col)
	case loc.Kind == mlir.LocName && len(children) > 0:
		return fmt.Sprintf("%q(%s)", loc.Name, children[0])
	case loc.Kind == mlir.LocName:
		return strconv.Quote(loc.Name)
	case loc.Kind == mlir.LocFused:
		return "fused[" + strings.Join(children, ", ") + "]"
	case loc.Kind == mlir.LocCallSite:
		return "callsite(" + strings.Join(children, " at ") + ")"
	}
	return "unknown"
}
