package bisect

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"

	"github.com/ompscope/ompscope/debuginfo"
	"github.com/ompscope/ompscope/defect"
	"github.com/ompscope/ompscope/engine"
	"github.com/ompscope/ompscope/mlir"
)

// Replay says which defects the engine replays, and where.
type Replay struct {
	Defects []defect.ID
	// Sites, if there are any, are the only places at which they are replayed.
	Sites []Site
}

// Site is a line of a source file or, with no Line, all of the file.
type Site struct {
	File string
	Line int
}

// siteOf returns the line of an op, or else of the nearest op around it that has one.
func siteOf(op *mlir.Op) Site {
	for ; op != nil; op = op.Parent() {
		if at := debuginfo.PositionOf(nil, op); at.Line > 0 {
			return Site{at.File, at.Line}
		}
	}
	return Site{}
}

// covers reports whether a line is among some sites.
func covers(sites []Site, line Site) bool {
	return slices.Contains(sites, line) || slices.Contains(sites, Site{File: line.File})
}

// Options returns the engine's options for the replay.
func (r Replay) Options() engine.Options {
	opts := engine.Options{Defects: defect.Set{}}
	for _, id := range r.Defects {
		opts.Defects[id] = true
	}
	if len(r.Sites) > 0 {
		opts.Where = func(op *mlir.Op) bool { return covers(r.Sites, siteOf(op)) }
	}
	return opts
}

// orderVariable names the file that holds the [Order] for each fc of a build. It has
// a variable of its own, so that a build may set the others as it likes.
const orderVariable = "OMPSCOPE_BISECT"

// Order is what a search asks of the fc commands of one build.
type Order struct {
	Replay
	// Keep is the folder for each file's MLIR.
	Keep    string
	Offload bool
}

// write stores the order in a file, and returns the variable that names it.
func (o Order) write(path string) (string, error) {
	text, err := json.Marshal(o)
	if err != nil {
		return "", err
	}
	return orderVariable + "=" + path, os.WriteFile(path, text, 0o600)
}

// ReadOrder returns the order of the search that this process is a part of, or nil.
func ReadOrder() (*Order, error) {
	path := os.Getenv(orderVariable)
	if path == "" {
		return nil, nil
	}
	var o Order
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &o)
	}
	if err != nil {
		return nil, fmt.Errorf("%s is for bisect alone to set: %w", orderVariable, err)
	}
	return &o, nil
}
