package ui

import (
	"github.com/ompscope/ompscope/model/diff"
	"github.com/ompscope/ompscope/ui/internal/paint"
)

type comparison struct {
	diff          *diff.Diff
	before, after string
}

func (c *diffContent) story() []paint.Line { return nil }
func (x *explorer) pickComparison()        {}
